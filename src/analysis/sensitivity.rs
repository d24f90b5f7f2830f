//! Which rules, rulings and numbers of a scenario matter most: each is nudged, on the same dice.

use super::caveats::{self, Caveat};
use super::compare::exact_difference;
use super::nudges::{self, NudgedKey};
use super::refusal::metric_named;
use super::{Approach, Provenance, Refusal, Simulator};
use crate::engine::{Interim, Metric, MetricId, Results, SampleSize, Stopped, Watch};
use crate::model::Loaded;
use crate::stats::{Difference, Estimate, Moments, Span, holm};
use rayon::prelude::*;
use serde::Serialize;
use std::sync::OnceLock;

const DEFAULT_TRIALS: u64 = 20_000;
/// So many of the largest effects are played to the full.
pub const LEADERS: usize = 32;
/// An effect this many times smaller than the largest is no leader, however few there are.
const DWARFED: f64 = 30.0;

/// A point at which the nudges are weighed.
struct Look {
    trials: u64,
    /// Its share of the chance of a false effect.
    share: f64,
}

/// Whoever names a number of trials gets it for every nudge.
fn looks(trials: u64, is_asked_for: bool) -> Vec<Look> {
    let look = |trials, share| Look { trials, share };
    if is_asked_for || trials < DEFAULT_TRIALS / 2 {
        vec![look(trials, 1.0)]
    } else {
        vec![
            look(trials / 20, 0.1),
            look(trials / 5, 0.4),
            look(trials, 0.5),
        ]
    }
}

/// The least effect that is worth measuring to the full.
fn least_leader(effects: &[Difference]) -> f64 {
    let mut sizes = Vec::from_iter(effects.iter().map(|effect| effect.estimate.value.abs()));
    sizes.sort_by(|a, b| b.total_cmp(a));
    let size = |rank: usize| sizes.get(rank).copied().unwrap_or(0.0);
    size(LEADERS - 1).max(size(0) / DWARFED)
}

#[derive(Serialize)]
pub struct Sensitivity {
    pub metric: Metric,
    /// The metric as the scenario stands.
    pub base: Estimate,
    pub trials: SampleSize,
    /// Every nudge, the largest effect first.
    pub rows: Vec<NudgeEffect>,
    #[serde(skip)]
    pub provenance: Provenance,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

#[derive(Serialize)]
pub struct NudgeEffect {
    #[serde(flatten)]
    pub nudged: NudgedKey,
    pub difference: Estimate,
    pub beyond_noise: bool,
    /// 0 for a key that the scenario cannot reach.
    pub trials: SampleSize,
}

pub struct SensitivityPlan<'a> {
    scenario: &'a Loaded,
    metric_id: MetricId,
    metric: &'a Metric,
    nudges: Vec<NudgedKey>,
    /// Those that can change nothing, and are not played.
    unreached: Vec<NudgedKey>,
}

fn name_of(nudged: &NudgedKey) -> String {
    nudged.setting().to_string()
}

impl<'a> SensitivityPlan<'a> {
    /// Keeps the nudges that leave the scenario valid. A large one has enough to need a `watch`.
    pub fn new(scenario: &'a Loaded, metric: &str, watch: &dyn Watch) -> Result<Self, Refusal> {
        let (metric_id, metric) = metric_named(scenario, metric)?;
        let mut plan = Self {
            scenario,
            metric_id,
            metric,
            nudges: Vec::new(),
            unreached: Vec::new(),
        };
        let if_valid = |nudged: NudgedKey| {
            (!watch.is_stopped() && plan.variant(&nudged).is_some()).then_some(nudged)
        };
        let is_unreached = |nudged: &NudgedKey| {
            let rule = nudged.key.strip_prefix("rules.");
            rule.is_some_and(|rule| scenario.model.cannot_reach(rule))
        };
        let valid = nudges::all(scenario).into_par_iter().filter_map(if_valid);
        let (unreached, reached) = valid.partition(is_unreached);
        (plan.unreached, plan.nudges) = (unreached, reached);
        Ok(plan)
    }

    fn variant(&self, nudged: &NudgedKey) -> Option<(Loaded, MetricId)> {
        let variant = self.scenario.with(&[nudged.setting()]).ok()?;
        let metric = variant.model.metrics().find(&self.metric.name)?;
        // Learning each variant anew would add noise as large as the effects. Play that is best for the
        // scenario is nearly best for a nudge of it, so the loss from keeping it is of second order.
        self.scenario.lend_skill(&variant);
        Some((variant, metric))
    }

    pub fn run(&self, simulator: Simulator) -> Result<Sensitivity, Refusal> {
        let model = self.scenario.model.as_ref();
        let trials = simulator
            .approach_for(model, DEFAULT_TRIALS, self.nudges.len() + 1)?
            .fixed_size();
        let as_written = simulator.results(model, trials.into())?;
        let mut rows = match trials {
            SampleSize::Games(games) => self.sample(simulator, games)?,
            SampleSize::Exact => self.solve(&as_written, simulator)?,
        };
        rows.extend(self.unreached.iter().map(|nudged| NudgeEffect {
            nudged: nudged.clone(),
            difference: Estimate::exact(0.0),
            beyond_noise: false,
            trials: SampleSize::Games(0),
        }));
        let caveats = caveats::of_results(self.scenario, &as_written);
        let size = |row: &NudgeEffect| row.difference.value.abs();
        rows.sort_by(|a, b| size(b).total_cmp(&size(a)));
        Ok(Sensitivity {
            metric: self.metric.clone(),
            base: as_written.of(self.metric_id),
            trials,
            rows,
            caveats,
            provenance: simulator.provenance(trials.into()),
        })
    }

    fn sample(&self, simulator: Simulator, trials: u64) -> Result<Vec<NudgeEffect>, Refusal> {
        // A span knows the luck of learning only after practice.
        let spans: Vec<OnceLock<Span>> = vec![OnceLock::new(); self.nudges.len()];
        simulator.prepare(self.scenario.model.as_ref())?;
        let values = |&index: &usize, trials| {
            let nudged = &self.nudges[index];
            let (variant, id) = self.variant(nudged).ok_or(Stopped)?;
            let values = simulator.trial_values(variant.model.as_ref(), id, trials)?;
            spans[index].get_or_init(|| variant.model.span(id));
            simulator.watch.found(Interim::OneMetric {
                variant: name_of(nudged),
                metric: self.metric.clone(),
                value: variant.model.estimate(id, values.iter().copied().collect()),
            });
            Ok(values)
        };
        let as_written = (self.scenario.model.as_ref(), self.metric_id);
        let span = self.scenario.model.span(self.metric_id);
        let mut effects = vec![Difference::of_identical(Moments::default()); self.nudges.len()];
        let mut p_values = vec![1.0; effects.len()];
        let (mut running, mut played) = (Vec::from_iter(0..effects.len()), 0);
        for look in looks(trials, simulator.approach.is_some()) {
            let changes =
                simulator.differences(as_written, &running, values, played + 1..look.trials + 1)?;
            for (&index, mut moments) in running.iter().zip(changes) {
                moments.merge(effects[index].moments);
                effects[index] =
                    Difference::new(moments, [span, spans[index].get().copied().unwrap_or(span)]);
                p_values[index] = effects[index].p_value() / look.share;
            }
            let least = least_leader(&effects);
            running.retain(|&index| {
                let Difference {
                    moments, estimate, ..
                } = effects[index];
                let may_lead = estimate.high.max(-estimate.low) >= least;
                may_lead || played == 0 && moments.squares > 0
            });
            played = look.trials;
        }
        let measured = self
            .nudges
            .iter()
            .zip(effects)
            .zip(holm(p_values.into_iter()));
        let rows = measured.map(|((nudged, effect), beyond_noise)| NudgeEffect {
            nudged: nudged.clone(),
            difference: effect.estimate,
            beyond_noise,
            trials: SampleSize::Games(effect.moments.trials),
        });
        Ok(rows.collect())
    }

    fn solve(
        &self,
        as_written: &Results,
        simulator: Simulator,
    ) -> Result<Vec<NudgeEffect>, Refusal> {
        let base = as_written.of(self.metric_id);
        simulator.for_each_variant(
            Approach::Exact,
            &self.nudges,
            name_of,
            |_, nudged, results_of| {
                let (variant, id) = self.variant(nudged).ok_or(Stopped)?;
                let difference = exact_difference(base, results_of(variant.model.as_ref())?.of(id));
                let spans = [
                    self.scenario.model.span(self.metric_id),
                    variant.model.span(id),
                ];
                let difference =
                    difference.map(|difference| Difference::of_exact(difference, spans));
                Ok(NudgeEffect {
                    nudged: nudged.clone(),
                    difference: difference
                        .map_or(Estimate::exact(0.0), |difference| difference.estimate),
                    beyond_noise: difference
                        .is_some_and(|difference| difference.stands_out_of(self.nudges.len())),
                    trials: SampleSize::Exact,
                })
            },
        )
    }
}
