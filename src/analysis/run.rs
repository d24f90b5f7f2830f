//! What happens in a scenario as it is written.

use super::by_name::{curves, final_values};
use super::turn_order::{OrderEffect, order_effect};
use super::{ByName, Refusal, Simulator};
use crate::dice::Seed;
use crate::engine::{Method, Results, SampleSize};
use crate::model::Loaded;
use crate::stats::Estimate;
use serde::Serialize;

const DEFAULT_TRIALS: u64 = 1_000_000;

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
    /// The same figures as the game's own findings read them.
    #[serde(skip)]
    pub results: Results,
    #[serde(skip)]
    pub order_effect: Option<OrderEffect>,
}

pub fn run(scenario: &Loaded, simulator: Simulator) -> Result<Run, Refusal> {
    let (model, metrics) = (scenario.model.as_ref(), scenario.model.metrics());
    let results = simulator.results_so_far(model, simulator.approach_or(DEFAULT_TRIALS))?;
    let order_effect = if results.is_partial {
        None
    } else {
        order_effect(model, results.sample_size(), simulator)?
    };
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
    })
}
