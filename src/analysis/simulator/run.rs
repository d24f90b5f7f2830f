//! The games of a run: a glimpse for a first verdict, and then as many as make millions of rounds.

use super::{Approach, Simulator};
use crate::engine::Results;
use crate::exact::Unsolved;
use crate::model::Model;
use crate::sim::{self, Effort, Totals};
use std::ops::RangeInclusive;

/// A run plays whole steps of games, until they come to two million rounds with some to spare. The fewest give any chance to within ±0.2 points.
const ROUNDS_OF_A_RUN: f64 = 2.02e6;
const STEP_OF_A_RUN: u64 = 10_000;
const TRIALS_OF_A_RUN: RangeInclusive<u64> = 250_000..=1_000_000;
/// Enough for a first verdict, to within a point.
const GLIMPSE: u64 = 20_000;

fn default_of_a_run(model: &dyn Model, first: &Totals) -> u64 {
    let rounds =
        (first.trials > 0).then(|| first.at_the_end(model, model.survival().rounds).average());
    let trials = (ROUNDS_OF_A_RUN / rounds.unwrap_or(1.0).max(1.0)) as u64;
    trials
        .next_multiple_of(STEP_OF_A_RUN)
        .clamp(*TRIALS_OF_A_RUN.start(), *TRIALS_OF_A_RUN.end())
}

impl Simulator<'_> {
    /// As [`Simulator::results_so_far`], with the default of a run. `foretell` is given the results of the first games.
    pub fn run(
        self,
        model: &dyn Model,
        foretell: Option<&dyn Fn(&Results)>,
    ) -> Result<Results, Unsolved> {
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
        if let Some(foretell) = foretell.filter(|_| totals.trials == GLIMPSE) {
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
}
