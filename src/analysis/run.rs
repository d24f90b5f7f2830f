//! What happens in a scenario as it is written.

use super::by_name::{curves, final_values};
use super::skilled::{SkilledPlay, aim_of};
use super::turn_order::{OrderEffect, order_effect};
use super::{Approach, ByName, Refusal, Simulator};
use crate::dice::Seed;
use crate::engine::{Method, Results, SampleSize};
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
    pub order_effect: Option<OrderEffect>,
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
    let order_effect = if results.is_partial {
        None
    } else {
        order_effect(model, results.sample_size(), simulator)?
    };
    let skilled = skilled.filter(|_| !results.is_partial);
    let skilled = skilled.map(|skilled| {
        SkilledPlay::of(
            skilled.model.as_ref(),
            sample_for_skill(results.sample_size()),
            simulator,
        )
    });
    Ok(Run {
        scenario: scenario.title(),
        system: scenario.draft.format.system(),
        method: results.method,
        seed: results.seed,
        trials: results.sample_size(),
        rounds_played: results.rounds_played,
        partial: results.is_partial,
        metrics: final_values(metrics.outcomes(), &results),
        curves: curves(metrics.outcomes(), &results),
        details: final_values(metrics.details(), &results),
        detail_curves: curves(metrics.details(), &results),
        results,
        order_effect,
        aim: aim_of(model),
        skilled: skilled.transpose()?,
    })
}

fn sample_for_skill(ordinary: SampleSize) -> Approach {
    match ordinary {
        SampleSize::Games(games) => Approach::trials(games.min(MOST_SKILLED_TRIALS)),
        SampleSize::Exact => Approach::Exact,
    }
}
