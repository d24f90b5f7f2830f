//! Two scenarios on the same dice.

use super::caveats::{self, Caveat, Gathering};
use super::refusal::{metric_named, refuse_overridden_among};
use super::{Approach, ByName, Provenance, Refusal, Simulator, bad_input};
use crate::engine::{Metric, MetricId, Results, SampleSize};
use crate::model::Loaded;
use crate::sim::Effort;
use crate::stats::{Difference, Estimate, beyond_noise};
use serde::Serialize;

const DEFAULT_TRIALS: u64 = 500_000;
/// Two exact results closer than this differ only by rounding.
const ROUNDING: f64 = 1e-10;
/// With fewer differences than about this many, their variance is a guess.
const ENOUGH_DIFFERENCES: i128 = 20;

#[derive(Serialize)]
pub struct Comparison {
    pub trials: SampleSize,
    /// Those that both sides have, the one asked about first.
    pub metrics: ByName<ComparedMetric>,
    /// On the metric asked about.
    #[serde(skip)]
    pub verdict: Verdict,
    /// The metrics that only one side has.
    #[serde(skip)]
    pub unshared: Vec<String>,
    /// Each side's chance of losing anyone, from round 0.
    #[serde(skip)]
    pub losses: [Vec<Estimate>; 2],
    #[serde(skip)]
    pub provenance: Provenance,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

#[derive(Serialize)]
pub struct ComparedMetric {
    #[serde(skip)]
    pub metric: Metric,
    pub a: Estimate,
    pub b: Estimate,
    /// b − a.
    pub difference: Estimate,
    pub beyond_noise: bool,
    /// How many times more trials two separate runs would need.
    pub pairing_saved: Option<f64>,
    /// Enough games differed for that to be worth saying.
    #[serde(skip)]
    pub is_saving_sure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    BeyondNoise,
    WithinNoise,
    SameInEveryGame,
    /// They are one scenario.
    Identical,
    ExactlyDifferent,
    ExactlySame,
}

/// b − a of two exact results; None if they are the same.
pub(super) fn exact_difference(a: Estimate, b: Estimate) -> Option<f64> {
    Some(b.value - a.value).filter(|difference| difference.abs() > ROUNDING)
}

pub struct ComparisonPlan<'a> {
    sides: [&'a Loaded; 2],
    /// Each shared metric's id on either side, the one asked about first.
    pairs: Vec<(MetricId, MetricId)>,
}

/// What sampling or solving both sides gives.
struct Measurements {
    results: [Results; 2],
    metrics: Vec<ComparedMetric>,
    verdict: Verdict,
}

impl<'a> ComparisonPlan<'a> {
    pub fn new(a: &'a Loaded, b: &'a Loaded, metric: &str) -> Result<Self, Refusal> {
        if a.draft.format.system() != b.draft.format.system() {
            return Err(bad_input!(a.lang(), "compare-games"));
        }
        refuse_overridden_among(&[&b.draft], &["--with"])?;
        let asked = (metric_named(a, metric)?.0, metric_named(b, metric)?.0);
        let outcomes = a.model.metrics().outcomes();
        let others = outcomes
            .filter_map(|(id, metric)| Some((id, b.model.metrics().find(&metric.name)?)))
            .filter(|&pair| pair != asked);
        Ok(Self {
            sides: [a, b],
            pairs: std::iter::once(asked).chain(others).collect(),
        })
    }

    pub fn run(&self, simulator: Simulator) -> Result<Comparison, Refusal> {
        let approach = simulator.approach_for(self.sides[0].model.as_ref(), DEFAULT_TRIALS, 2)?;
        let Measurements {
            results,
            metrics,
            verdict,
        } = match approach {
            Approach::Sample(effort) => self.sample(simulator, effort)?,
            Approach::Exact => self.solve(simulator)?,
        };
        let losses = |side: usize| {
            let any_loss = self.sides[side].model.survival().risk();
            results[side].curve(any_loss).to_vec()
        };
        let named = |compared: ComparedMetric| (compared.metric.name.clone(), compared);
        Ok(Comparison {
            trials: results[0].sample_size(),
            metrics: metrics.into_iter().map(named).collect(),
            verdict,
            unshared: self.unshared(),
            losses: [0, 1].map(losses),
            provenance: simulator.provenance(approach),
            caveats: self.caveats(&results),
        })
    }

    fn caveats(&self, results: &[Results; 2]) -> Vec<Caveat> {
        caveats::of_sides([0, 1].map(|side| {
            let gathering = Gathering::new(self.sides[0]);
            gathering.add(0, "", self.sides[side], &results[side]);
            gathering.finish()
        }))
    }

    fn sample(&self, simulator: Simulator, effort: Effort) -> Result<Measurements, Refusal> {
        let models = self.sides.map(|side| side.model.as_ref());
        let paired = simulator.paired(models, &self.pairs, effort)?;
        // The metric asked about is one question; the others are many, and are held to more.
        let [a, b] = self.sides;
        let differences = a.differences(b, &self.pairs, &paired.differences);
        let (asked, others) = differences.split_at(1);
        let is_real = [beyond_noise(asked), beyond_noise(others)].concat();
        let compared = |(index, &(in_a, in_b)): (usize, &(MetricId, MetricId))| {
            let (metric, moments) = (&models[0].metrics()[in_a], paired.differences[index]);
            let (a, b) = (paired.a.of(in_a), paired.b.of(in_b));
            ComparedMetric {
                metric: metric.clone(),
                a,
                b,
                difference: differences[index].estimate,
                beyond_noise: is_real[index],
                is_saving_sure: moments.squares >= ENOUGH_DIFFERENCES,
                pairing_saved: (moments.variance() > 0.0)
                    .then(|| paired.unpaired_variances[index] / moments.variance()),
            }
        };
        let verdict = if is_real[0] {
            Verdict::BeyondNoise
        } else if asked[0].moments.squares > 0 {
            Verdict::WithinNoise
        } else if a.plays_the_same_as(b) {
            Verdict::Identical
        } else {
            Verdict::SameInEveryGame
        };
        Ok(Measurements {
            metrics: self.pairs.iter().enumerate().map(compared).collect(),
            results: [paired.a, paired.b],
            verdict,
        })
    }

    fn solve(&self, simulator: Simulator) -> Result<Measurements, Refusal> {
        let solve = |side: &Loaded| simulator.results(side.model.as_ref(), Approach::Exact);
        let results = [solve(self.sides[0])?, solve(self.sides[1])?];
        let compared = |&(in_a, in_b): &(MetricId, MetricId)| {
            let (a, b) = (results[0].of(in_a), results[1].of(in_b));
            let spans = [
                self.sides[0].model.span(in_a),
                self.sides[1].model.span(in_b),
            ];
            let difference = exact_difference(a, b)
                .map(|difference| Difference::of_exact(difference, spans).estimate);
            ComparedMetric {
                metric: self.sides[0].model.metrics()[in_a].clone(),
                a,
                b,
                difference: difference.unwrap_or(Estimate::exact(0.0)),
                beyond_noise: difference.is_some_and(|difference| difference.excludes(0.0)),
                pairing_saved: None,
                is_saving_sure: false,
            }
        };
        let metrics: Vec<_> = self.pairs.iter().map(compared).collect();
        // Only skilled play leaves an exact difference in any doubt.
        let verdict = match (
            metrics[0].beyond_noise,
            metrics[0].difference.margin() > 0.0,
        ) {
            (true, false) => Verdict::ExactlyDifferent,
            (false, false) => Verdict::ExactlySame,
            (true, true) => Verdict::BeyondNoise,
            (false, true) => Verdict::WithinNoise,
        };
        Ok(Measurements {
            results,
            metrics,
            verdict,
        })
    }

    fn unshared(&self) -> Vec<String> {
        let [a, b] = self.sides.map(|side| side.model.metrics());
        let only = [(a, b), (b, a)].into_iter().flat_map(|(ours, theirs)| {
            ours.outcomes()
                .filter(|(_, metric)| theirs.find(&metric.name).is_none())
        });
        only.map(|(_, metric)| metric.name.clone()).collect()
    }
}
