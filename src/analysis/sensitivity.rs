//! Which rules, rulings and numbers of a scenario matter most: each is nudged, on the same dice.

use super::caveats::{self, Caveat, Scope};
use super::compare::exact_difference;
use super::nudges::{self, NudgedKey};
use super::refusal::metric_named;
use super::turn_order;
use super::{Approach, Provenance, Refusal, Simulator};
use crate::engine::{Interim, Metric, MetricId, Results, SampleSize, Stopped, VariantName, Watch};
use crate::model::Loaded;
use crate::stats::{Difference, Estimate, Span, beyond_noise};
use rayon::prelude::*;
use serde::Serialize;

const DEFAULT_TRIALS: u64 = 20_000;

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
}

pub struct SensitivityPlan<'a> {
    scenario: &'a Loaded,
    metric_id: MetricId,
    metric: &'a Metric,
    nudges: Vec<NudgedKey>,
    /// What the metric can be after each nudge.
    spans: Vec<Span>,
}

fn name_of(nudged: &NudgedKey) -> VariantName {
    VariantName::Literal(nudged.setting().to_string())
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
            spans: Vec::new(),
        };
        let if_valid = |nudged: NudgedKey| {
            let (variant, id) = (!watch.is_stopped()).then(|| plan.variant(&nudged))??;
            Some((nudged, variant.model.span(id)))
        };
        (plan.nudges, plan.spans) = nudges::all(scenario)
            .into_par_iter()
            .filter_map(if_valid)
            .unzip();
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
        let mut caveats = caveats::of_results(self.scenario, &as_written);
        caveats.extend(turn_order::caveat(model, Scope::All, trials, simulator)?);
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
        let values = |nudged: &NudgedKey, trials| {
            let (variant, id) = self.variant(nudged).ok_or(Stopped)?;
            let values = simulator.trial_values(variant.model.as_ref(), id, trials)?;
            simulator.watch.found(Interim::OneMetric {
                variant: name_of(nudged),
                metric: self.metric.clone(),
                value: variant.model.estimate(id, values.iter().copied().collect()),
            });
            Ok(values)
        };
        let as_written = (self.scenario.model.as_ref(), self.metric_id);
        let changes = simulator.differences(as_written, &self.nudges, values, trials)?;
        let span = self.scenario.model.span(self.metric_id);
        let differences: Vec<Difference> = (changes.into_iter().zip(&self.spans))
            .map(|(moments, &after)| Difference::new(moments, [span, after]))
            .collect();
        let measured = self
            .nudges
            .iter()
            .zip(&differences)
            .zip(beyond_noise(&differences));
        let effects = measured.map(|((nudged, difference), beyond_noise)| NudgeEffect {
            nudged: nudged.clone(),
            difference: difference.estimate,
            beyond_noise,
        });
        Ok(effects.collect())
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
                Ok(NudgeEffect {
                    nudged: nudged.clone(),
                    difference: Estimate::exact(difference.unwrap_or(0.0)),
                    beyond_noise: difference.is_some(),
                })
            },
        )
    }
}
