//! The upper end of an answer: the same scenario under skilled play.

use super::by_name::{curves, final_values};
use super::tradeoffs::Shift;
use super::{Approach, ByName, Refusal, Simulator};
use crate::engine::{Results, SampleSize};
use crate::model::Model;
use crate::stats::Estimate;
use serde::Serialize;

#[derive(Serialize)]
pub struct SkilledPlay {
    pub aim: ByName<f64>,
    /// The games that it learned from.
    pub practice: u64,
    pub trials: SampleSize,
    pub metrics: ByName<Estimate>,
    pub curves: ByName<Vec<Estimate>>,
    /// Against ordinary play. Only a run looks for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gives_up: Vec<Shift>,
    /// The chance that ratings go by.
    #[serde(skip)]
    pub danger: Estimate,
    #[serde(skip)]
    pub results: Results,
}

impl SkilledPlay {
    pub fn of(
        model: &dyn Model,
        approach: Approach,
        simulator: Simulator,
    ) -> Result<Self, Refusal> {
        Ok(Self::new(
            model,
            simulator.results(model, approach)?,
            simulator,
        ))
    }

    pub fn new(model: &dyn Model, results: Results, simulator: Simulator) -> Self {
        Self {
            aim: aim_of(model).unwrap_or_default(),
            practice: simulator.practice.games,
            trials: results.sample_size(),
            metrics: final_values(model.metrics().outcomes(), &results),
            curves: curves(model.metrics().outcomes(), &results),
            gives_up: Vec::new(),
            danger: results.of(model.survival().danger()),
            results,
        }
    }
}

/// None if nobody plays by skill.
pub fn aim_of(model: &dyn Model) -> Option<ByName<f64>> {
    let parts = model.lesson()?.aim.iter();
    Some(
        parts
            .map(|&(id, weight)| (model.metrics()[id].name.clone(), weight))
            .collect(),
    )
}
