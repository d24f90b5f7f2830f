//! What happens in a scenario as it is written.

use super::by_name::{curves, final_values};
use super::caveats::{self, Caveat, Scope};
use super::skilled::{SkilledPlay, aim_of};
use super::turn_order;
use super::{Approach, ByName, Refusal, Simulator};
use crate::dice::Seed;
use crate::engine::{Method, Results, SampleSize};
use crate::exact::Unsolved;
use crate::model::Loaded;
use crate::stats::Estimate;
use serde::Serialize;

const DEFAULT_TRIALS: u64 = 1_000_000;
/// More games would not sharpen a figure that moves more than that with the luck of practice.
const MOST_SKILLED_TRIALS: u64 = 200_000;

#[derive(Serialize)]
pub struct Run {
    pub scenario: String,
    pub system: &'static str,
    pub method: Method,
    pub seed: Seed,
    pub trials: SampleSize,
    pub rounds_played: u64,
    /// It was stopped early, and these are the figures of its first trials.
    pub partial: bool,
    pub metrics: ByName<Estimate>,
    pub curves: ByName<Vec<Estimate>>,
    pub details: ByName<Estimate>,
    pub detail_curves: ByName<Vec<Estimate>>,
    /// What the skilled characters here aimed at, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aim: Option<ByName<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skilled: Option<SkilledPlay>,
    /// The same figures as the game's own findings read them.
    #[serde(skip)]
    pub results: Results,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

/// `skilled` is the same scenario under skilled play, if its figures are wanted too.
pub fn run(
    scenario: &Loaded,
    skilled: Option<&Loaded>,
    simulator: Simulator,
) -> Result<Run, Refusal> {
    let (model, metrics) = (scenario.model.as_ref(), scenario.model.metrics());
    let approach = simulator.approach_or(DEFAULT_TRIALS);
    let results = simulator.results_so_far(model, approach)?;
    let (mut caveats, size) = (
        caveats::of_results(scenario, &results),
        results.sample_size(),
    );
    let mut finish = || {
        caveats.extend(turn_order::caveat(model, Scope::All, size, simulator)?);
        skilled
            .map(|skilled| {
                SkilledPlay::of(skilled.model.as_ref(), sample_for_skill(size), simulator)
            })
            .transpose()
    };
    // The ordinary figures are worth showing even if what comes after them is stopped.
    let (skilled, partial) = match (!results.is_partial).then(&mut finish) {
        None | Some(Err(Refusal::Unsolved(Unsolved::Stopped))) => (None, true),
        Some(skilled) => (skilled?, false),
    };
    Ok(Run {
        scenario: scenario.title(),
        system: scenario.draft.format.system(),
        method: results.method,
        seed: results.seed,
        trials: results.sample_size(),
        rounds_played: results.rounds_played,
        partial,
        metrics: final_values(metrics.outcomes(), &results),
        curves: curves(metrics.outcomes(), &results),
        details: final_values(metrics.details(), &results),
        detail_curves: curves(metrics.details(), &results),
        results,
        caveats,
        aim: aim_of(model),
        skilled,
    })
}

fn sample_for_skill(ordinary: SampleSize) -> Approach {
    match ordinary {
        SampleSize::Games(games) => Approach::trials(games.min(MOST_SKILLED_TRIALS)),
        SampleSize::Exact => Approach::Exact,
    }
}
