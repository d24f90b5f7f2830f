//! Whether each target holds: played until that is clear, allowing for the repeated looks.

use super::caveats::{self, Caveat};
use super::gauge::Gauge;
use super::{Approach, Refusal, Simulator};
use crate::dice::Seed;
use crate::engine::{Interim, Quantity, Results, SampleSize};
use crate::model::Loaded;
use crate::sim::Totals;
use crate::stats::{Estimate, errors_for};
use crate::targets::{Target, Targets};
use crate::text::words;
use serde::Serialize;

const DEFAULT_MOST_TRIALS: u64 = 2_000_000;
const FIRST_LOOK: u64 = 4_000;
/// The chance that a target gets a wrong verdict at any look, however near its band's edge it is.
const ERROR_RATE: f64 = 0.01;

words! {
    pub enum Status: "status" {
        Holds = "holds",
        Misses = "misses",
        Undecided = "undecided",
    }
}

#[derive(Serialize)]
pub struct Verification {
    pub targets: Vec<Verdict>,
    /// What an undecided target was played to.
    #[serde(skip)]
    pub most: SampleSize,
    #[serde(skip)]
    pub seed: Seed,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

#[derive(Clone, Serialize)]
pub struct Verdict {
    pub name: String,
    #[serde(rename = "metric_name")]
    pub metric: Quantity,
    #[serde(rename = "metric")]
    pub estimate: Estimate,
    pub expect: f64,
    pub within: f64,
    pub status: Status,
    pub trials: SampleSize,
}

impl Verification {
    pub fn count(&self, status: Status) -> usize {
        self.targets
            .iter()
            .filter(|verdict| verdict.status == status)
            .count()
    }

    pub fn all_hold(&self) -> bool {
        self.count(Status::Holds) == self.targets.len()
    }
}

fn status(target: &Target, bounds: Estimate) -> Status {
    let band = target.band();
    if band.contains(&bounds.low) && band.contains(&bounds.high) {
        Status::Holds
    } else if bounds.high < *band.start() || bounds.low > *band.end() {
        Status::Misses
    } else {
        Status::Undecided
    }
}

/// `scenarios` has one for each setup.
pub fn verify(
    targets: &Targets,
    scenarios: &[Loaded],
    simulator: Simulator,
) -> Result<Verification, Refusal> {
    let (mut verdicts, mut caveats, mut most) = (
        vec![None; targets.targets.len()],
        Vec::new(),
        SampleSize::Exact,
    );
    for (setup, scenario) in scenarios.iter().enumerate() {
        let own = targets
            .targets
            .iter()
            .enumerate()
            .filter(|(_, target)| target.setup == setup);
        let (places, own): (Vec<usize>, Vec<&Target>) = own.unzip();
        most = simulator
            .approach_for(scenario.model.as_ref(), DEFAULT_MOST_TRIALS, 1)?
            .fixed_size();
        let (found, results) = judge(&own, scenario, most, simulator)?;
        caveats.push((own[0].name.clone(), caveats::of_results(scenario, &results)));
        for (place, verdict) in places.into_iter().zip(found) {
            if verdict.metric.less.is_none() {
                simulator.watch.found(Interim::OneMetric {
                    variant: verdict.name.clone(),
                    metric: verdict.metric.metric.clone(),
                    value: verdict.estimate,
                });
            }
            verdicts[place] = Some(verdict);
        }
    }
    Ok(Verification {
        targets: verdicts.into_iter().flatten().collect(),
        most,
        seed: simulator.seed,
        caveats: caveats::of_named(caveats),
    })
}

/// The targets of one scenario, on the same games.
fn judge(
    targets: &[&Target],
    scenario: &Loaded,
    most: SampleSize,
    simulator: Simulator,
) -> Result<(Vec<Verdict>, Results), Refusal> {
    let (model, mut sample) = (scenario.model.as_ref(), Totals::default());
    let gauges = targets
        .iter()
        .map(|target| Gauge::new(&target.metric, scenario));
    let mut gauges = gauges.collect::<Result<Vec<_>, _>>()?;
    let mut statuses = Vec::new();
    let results = match most {
        SampleSize::Exact => simulator.results(model, Approach::Exact)?,
        SampleSize::Games(most) => {
            let looks: Vec<u64> = std::iter::successors(Some(FIRST_LOOK.min(most)), |&games| {
                (games < most).then(|| most.min(2 * games))
            })
            .collect();
            let errors = errors_for(ERROR_RATE / looks.len() as f64);
            for games in looks {
                simulator.extend(&mut sample, model, games)?;
                let bounds = |id| {
                    model.estimate_within(id, sample.at_the_end(model, id), model.span(id), errors)
                };
                let judged = |(target, gauge): (&&Target, &mut Gauge)| {
                    Ok(status(
                        target,
                        gauge.sampled(games, errors, bounds, simulator)?,
                    ))
                };
                statuses = targets
                    .iter()
                    .zip(&mut gauges)
                    .map(judged)
                    .collect::<Result<_, Refusal>>()?;
                if !statuses.contains(&Status::Undecided) {
                    break;
                }
            }
            sample.results(model, simulator.seed)
        }
    };
    let mut verdicts = Vec::new();
    for (place, (target, gauge)) in targets.iter().zip(&mut gauges).enumerate() {
        let estimate = gauge.estimate(&results, simulator)?;
        verdicts.push(Verdict {
            name: target.name.clone(),
            metric: target.metric.clone(),
            estimate,
            expect: target.expect,
            within: target.within,
            // An exact figure needs no allowance for repeated looks.
            status: statuses
                .get(place)
                .copied()
                .unwrap_or_else(|| status(target, estimate)),
            trials: results.sample_size(),
        });
    }
    Ok((verdicts, results))
}
