//! How many games an analysis plays when the user has not said.

use super::{Approach, Refusal, Simulator};
use crate::engine::Results;
use crate::exact::Unsolved;
use crate::model::Model;
use crate::sim::{self, Effort, Totals};
use std::ops::RangeInclusive;

/// In turns of one character: about a minute on two cores. No example comes near it.
const AFFORDABLE_TURNS: f64 = 1e9;
const LEAST_TRIALS: u64 = 100;
const PILOT_TRIALS: u64 = 50;
/// A run plays whole steps of games, until they come to two million rounds with some to spare. The fewest give any chance to within ±0.2 points.
const ROUNDS_OF_A_RUN: f64 = 2.02e6;
const STEP_OF_A_RUN: u64 = 10_000;
const TRIALS_OF_A_RUN: RangeInclusive<u64> = 250_000..=1_000_000;
/// Enough for a first verdict, to within a point.
const GLIMPSE: u64 = 20_000;

fn turns(model: &dyn Model, rounds: f64) -> f64 {
    rounds.max(1.0) * model.survival().names.len() as f64
}

fn default_of_a_run(model: &dyn Model, first: &Totals) -> u64 {
    let rounds =
        (first.trials > 0).then(|| first.at_the_end(model, model.survival().rounds).average());
    let trials = (ROUNDS_OF_A_RUN / rounds.unwrap_or(1.0).max(1.0)) as u64;
    trials
        .next_multiple_of(STEP_OF_A_RUN)
        .clamp(*TRIALS_OF_A_RUN.start(), *TRIALS_OF_A_RUN.end())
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

    /// As [`Simulator::results_so_far`], with the default of a run. `foretell` is given the results of the first games.
    pub fn run(self, model: &dyn Model, foretell: &dyn Fn(&Results)) -> Result<Results, Unsolved> {
        let asked = match self.approach {
            None => None,
            Some(Approach::Sample(Effort::Trials(trials @ GLIMPSE..))) => Some(trials),
            Some(approach) => return self.results_so_far(model, approach),
        };
        self.prepare(model)?;
        // Announced now, so that the progress bar does not fill and begin again.
        let rest = asked.unwrap_or(*TRIALS_OF_A_RUN.start()) - GLIMPSE;
        self.watch.expect(rest);
        let mut totals = Totals::default();
        totals.play_up_to(GLIMPSE, model, self.seed, self.watch);
        self.watch.forgo(rest);
        if totals.trials == GLIMPSE {
            foretell(&totals.results(model, self.seed));
        }
        let trials = asked.unwrap_or_else(|| default_of_a_run(model, &totals));
        Ok(sim::resume(
            totals,
            model,
            self.seed,
            Effort::Trials(trials),
            self.watch,
        )?)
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
