//! Tallies changes, not states: a round in which a metric stays put costs nothing. Summing the
//! changes of a value, and of its square, gives its mean and variance at the end of every round.

use super::trial::Record;
use crate::dice::Seed;
use crate::engine::{Curve, Guide, Method, MetricId, Observer, Results};
use crate::stats::Moments;

#[derive(Clone, Copy, Default)]
struct Changes {
    sum: i64,
    squares: i64,
}

/// One thread's tally. Its 64 bits hold [`Tally::MOST_TRIALS`] of the largest scenario.
pub struct Tally {
    starts: Vec<i32>,
    values: Vec<i32>,
    /// One for each metric, then for each round one for each curve.
    changes: Vec<Changes>,
    curves: usize,
    /// Where this round's curves begin in `changes`.
    row: usize,
    trials: u64,
}

impl Tally {
    pub const MOST_TRIALS: u64 = 1 << 24;

    pub fn new(game: &dyn Guide) -> Self {
        let starts: Vec<i32> = game.metrics().iter().map(|(_, metric)| metric.start).collect();
        let curves = game.metrics().curve_count();
        let changes = vec![Changes::default(); starts.len() + (usize::from(game.rounds()) + 1) * curves];
        Self { values: starts.clone(), row: starts.len(), starts, changes, curves, trials: 0 }
    }

    /// Each metric's value in the trial being played.
    pub fn values(&self) -> &[i32] {
        &self.values
    }

    #[inline(always)]
    fn change(&mut self, metric: MetricId, cell: usize, change: i32) {
        let value = &mut self.values[metric.index()];
        let (before, after) = (*value, *value + change);
        *value = after;
        let changes = &mut self.changes[cell];
        changes.sum += i64::from(change);
        changes.squares += i64::from(change) * i64::from(before + after);
    }
}

impl<Event> Observer<Event> for Tally {
    #[inline(always)]
    fn add(&mut self, metric: MetricId, change: i32) {
        self.change(metric, metric.index(), change);
    }

    #[inline(always)]
    fn shift(&mut self, curve: Curve, change: i32) {
        self.change(curve.metric, self.row + curve.column(), change);
    }
}

impl<Event> Record<Event> for Tally {
    fn begin_trial(&mut self) {
        self.values.copy_from_slice(&self.starts);
        self.row = self.starts.len();
        self.trials += 1;
    }

    fn next_round(&mut self) {
        self.row += self.curves;
    }
}

/// Any number of tallies, merged.
#[derive(Default)]
pub struct Totals {
    changes: Vec<(i128, i128)>,
    pub trials: u64,
}

impl Totals {
    pub fn merge(&mut self, tally: &Tally) {
        self.changes.resize(tally.changes.len(), (0, 0));
        for ((sum, squares), changes) in self.changes.iter_mut().zip(&tally.changes) {
            *sum += i128::from(changes.sum);
            *squares += i128::from(changes.squares);
        }
        self.trials += tally.trials;
    }

    pub fn results(&self, game: &dyn Guide, seed: Seed) -> Results {
        let (metrics, trials) = (game.metrics(), self.trials);
        let (mut values, mut curves, mut rounds_played) = (Vec::new(), Vec::new(), 0);
        for (id, metric) in metrics.iter() {
            let start = i128::from(metric.start);
            let mut moments =
                Moments { trials, sum: start * i128::from(trials), squares: start * start * i128::from(trials) };
            let mut after = |cell: usize| {
                moments.sum += self.changes[cell].0;
                moments.squares += self.changes[cell].1;
                metric.family.unit.estimate(moments)
            };
            if let Some(curve) = metric.curve {
                let cell = |round: usize| metrics.count() + round * metrics.curve_count() + curve.column();
                let points: Vec<_> = (0..=game.rounds().into()).map(|round| after(cell(round))).collect();
                values.extend(points.last());
                curves.push(points);
            } else {
                values.push(after(id.index()));
            }
            if id == game.survival().rounds {
                rounds_played = moments.sum as u64;
            }
        }
        Results { method: Method::MonteCarlo, seed, trials, rounds_played, is_partial: false, values, curves }
    }
}
