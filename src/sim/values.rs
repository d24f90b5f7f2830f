//! The metrics of one trial, with nothing tallied.

use super::trial::RoundObserver;
use crate::engine::{Curve, Measured, MetricId, Observer};

/// Each metric's value. Whoever begins a trial sets them to their starts.
#[derive(Clone, Default)]
pub struct Values(pub Vec<i32>);

impl Values {
    pub fn at_the_start(game: &dyn Measured) -> Self {
        Self(
            game.metrics()
                .iter()
                .map(|(_, metric)| metric.start)
                .collect(),
        )
    }
}

impl<Event> Observer<Event> for Values {
    fn add(&mut self, metric: MetricId, change: i32) {
        self.0[metric.index()] += change;
    }

    fn shift(&mut self, curve: Curve, change: i32) {
        self.0[curve.metric.index()] += change;
    }
}

impl<Event> RoundObserver<Event> for Values {
    fn begin_trial(&mut self) {}

    fn next_round(&mut self) {}
}
