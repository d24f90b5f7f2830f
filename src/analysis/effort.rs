//! How many games an analysis plays when the user has not said.

use super::{Approach, Refusal, Simulator};
use crate::model::Model;
use crate::sim::Effort;

/// In turns of one character: about a minute on two cores. No example comes near it.
const AFFORDABLE_TURNS: f64 = 1e9;
const LEAST_TRIALS: u64 = 100;
const PILOT_TRIALS: u64 = 50;

fn turns(model: &dyn Model, rounds: f64) -> f64 {
    rounds.max(1.0) * model.survival().names.len() as f64
}

/// Whether so many games take a reasonable time, even if each goes to the last round.
pub fn is_affordable(model: &dyn Model, games: u64) -> bool {
    games as f64 * turns(model, model.rounds().into()) <= AFFORDABLE_TURNS
}

impl Simulator<'_> {
    /// What the user asked for; failing that, the `usual` games for each of so many scenarios
    /// like this one, or fewer if they are large.
    pub fn approach_for(
        self,
        model: &dyn Model,
        usual: u64,
        scenarios: usize,
    ) -> Result<Approach, Refusal> {
        match self.approach {
            Some(approach) => Ok(approach),
            None => Ok(Approach::trials(
                self.affordable_trials(model, usual, scenarios)?,
            )),
        }
    }

    /// For work on the side, which `--trials` bounds too.
    pub fn at_most_asked(self, usual: u64) -> u64 {
        match self.approach {
            Some(Approach::Sample(Effort::Trials(asked))) => usual.min(asked),
            _ => usual,
        }
    }

    pub fn affordable_trials(
        self,
        model: &dyn Model,
        usual: u64,
        scenarios: usize,
    ) -> Result<u64, Refusal> {
        if is_affordable(model, usual * scenarios as u64) {
            return Ok(usual);
        }
        // Skilled play would have to practise before it could show how long its games are.
        let rounds = match model.lesson() {
            Some(_) => model.rounds().into(),
            None => {
                self.results(model, Approach::trials(PILOT_TRIALS))?
                    .of(model.survival().rounds)
                    .value
            }
        };
        let affordable = (AFFORDABLE_TURNS / turns(model, rounds) / scenarios as f64) as u64;
        let unit = 10u64.pow(affordable.max(1).ilog10());
        Ok((affordable / unit * unit).max(LEAST_TRIALS).min(usual))
    }
}
