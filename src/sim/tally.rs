//! Tallies changes, not states: a round in which a metric stays put costs nothing. Summing the
//! changes of a value, and of its square, gives its mean and variance at the end of every round.

use super::trial::RoundObserver;
use crate::dice::Seed;
use crate::engine::{Curve, Measured, Method, MetricId, Observer, Results};
use crate::stats::{Moments, Z_95};

#[derive(Clone, Copy, Default)]
struct Changes {
    sum: i64,
    squares: i64,
}

impl Changes {
    fn record(&mut self, value: &mut i32, change: i32) {
        let (before, after) = (*value, *value + change);
        *value = after;
        self.sum += i64::from(change);
        self.squares += i64::from(change) * i64::from(before + after);
    }
}

/// More than the largest scenario has. A fixed size spares each change two bounds checks.
const MOST_METRICS: usize = 16_384;

struct ByMetric {
    values: [i32; MOST_METRICS],
    changes: [Changes; MOST_METRICS],
}

/// One thread's tally. Its 64 bits hold [`Tally::MOST_TRIALS`] of the largest scenario.
pub struct Tally {
    starts: Vec<i32>,
    by_metric: Box<ByMetric>,
    /// For each round, one for each curve.
    by_round: Vec<Changes>,
    curves: usize,
    /// Where this round begins in `by_round`.
    row: usize,
    pub trials: u64,
}

impl Tally {
    pub const MOST_TRIALS: u64 = 1 << 24;

    pub fn new(game: &dyn Measured) -> Self {
        let starts = game.metrics().starts().to_vec();
        let mut by_metric = Box::new(ByMetric {
            values: [0; MOST_METRICS],
            changes: [Changes::default(); MOST_METRICS],
        });
        by_metric.values[..starts.len()].copy_from_slice(&starts);
        let curves = game.metrics().curve_count();
        let by_round = vec![Changes::default(); (usize::from(game.rounds()) + 1) * curves];
        Self {
            starts,
            by_metric,
            by_round,
            curves,
            row: 0,
            trials: 0,
        }
    }

    /// Each metric's value in the trial being played.
    pub fn values(&self) -> &[i32] {
        &self.by_metric.values[..self.starts.len()]
    }
}

impl<Event> Observer<Event> for Tally {
    fn add(&mut self, metric: MetricId, change: i32) {
        let (ByMetric { values, changes }, index) =
            (&mut *self.by_metric, metric.index() % MOST_METRICS);
        changes[index].record(&mut values[index], change);
    }

    fn shift(&mut self, curve: Curve, change: i32) {
        self.by_round[self.row + curve.column()].record(
            &mut self.by_metric.values[curve.metric.index() % MOST_METRICS],
            change,
        );
    }
}

impl<Event> RoundObserver<Event> for Tally {
    fn begin_trial(&mut self) {
        self.by_metric.values[..self.starts.len()].copy_from_slice(&self.starts);
        self.row = 0;
        self.trials += 1;
    }

    fn next_round(&mut self) {
        self.row += self.curves;
    }
}

/// Any number of tallies, merged. They serialise, so that separate programs can share the trials of a run.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub struct Totals {
    /// One for each metric, then for each round one for each curve.
    changes: Vec<(i128, i128)>,
    pub trials: u64,
}

impl Totals {
    pub fn merge(&mut self, tally: &Tally) {
        let all = tally.by_metric.changes[..tally.starts.len()]
            .iter()
            .chain(&tally.by_round);
        let changes = all
            .map(|changes| (changes.sum.into(), changes.squares.into()))
            .collect();
        self.add(Self {
            changes,
            trials: tally.trials,
        });
    }

    /// Adds other trials of the same scenario.
    pub fn add(&mut self, other: Self) {
        self.changes
            .resize(self.changes.len().max(other.changes.len()), (0, 0));
        for ((sum, squares), more) in self.changes.iter_mut().zip(other.changes) {
            (*sum, *squares) = (*sum + more.0, *squares + more.1);
        }
        self.trials += other.trials;
    }

    /// A metric at the end of each round if it has a curve, and otherwise at the end of the game.
    pub fn moments(&self, game: &dyn Measured, id: MetricId) -> impl Iterator<Item = Moments> {
        let metrics = game.metrics();
        let (start, trials) = (i128::from(metrics[id].start), self.trials);
        let mut moments = Moments {
            trials,
            sum: start * i128::from(trials),
            squares: start * start * i128::from(trials),
        };
        let (first, count) = match metrics[id].curve {
            Some(curve) => (
                metrics.count() + curve.column(),
                usize::from(game.rounds()) + 1,
            ),
            None => (id.index(), 1),
        };
        let changes = self.changes[first..].iter().step_by(metrics.curve_count());
        changes.take(count).map(move |(sum, squares)| {
            moments.sum += sum;
            moments.squares += squares;
            moments
        })
    }

    pub fn at_the_end(&self, game: &dyn Measured, id: MetricId) -> Moments {
        self.moments(game, id).last().unwrap_or_default()
    }

    pub fn results(&self, game: &dyn Measured, seed: Seed) -> Results {
        let (mut values, mut curves) = (Vec::new(), Vec::new());
        for (id, metric) in game.metrics().iter() {
            let points = self.moments(game, id).enumerate();
            let points = points.map(|(round, sums)| {
                game.estimate_within(id, sums, game.span_at(id, round), *Z_95)
            });
            let points: Vec<_> = points.collect();
            values.extend(points.last());
            curves.extend(metric.curve.map(|_| points));
        }
        Results {
            method: Method::MonteCarlo,
            seed,
            trials: self.trials,
            rounds_played: self.at_the_end(game, game.survival().rounds).sum as u64,
            is_partial: false,
            values,
            curves,
        }
    }
}
