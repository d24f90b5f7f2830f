//! The metrics of one trial, with nothing tallied.

use super::trial::{self, RoundObserver};
use crate::dice::{Seed, Seeded};
use crate::engine::{Curve, Game, Measured, MetricId, Observer, Trial};

#[derive(Clone, Default)]
pub struct Values {
    pub now: Vec<i32>,
    /// For each metric that has a curve and has changed, the last round in which it did.
    pub changed_in: Vec<u16>,
    round: u16,
}

impl Values {
    /// To be called before each trial.
    pub fn restart(&mut self, game: &dyn Measured) {
        game.metrics().starts().clone_into(&mut self.now);
        self.changed_in.resize(self.now.len(), 0);
    }
}

impl<Event> Observer<Event> for Values {
    fn add(&mut self, metric: MetricId, change: i32) {
        self.now[metric.index()] += change;
    }

    fn shift(&mut self, curve: Curve, change: i32) {
        self.now[curve.metric.index()] += change;
        self.changed_in[curve.metric.index()] = self.round;
    }
}

impl<Event> RoundObserver<Event> for Values {
    fn begin_trial(&mut self) {
        self.round = 0;
    }

    fn next_round(&mut self) {
        self.round += 1;
    }
}

/// Plays a trial that has been reset to its end.
pub fn play_out<G: Game>(trial: &mut Trial<'_, G, Seeded, Values>) {
    trial::prepare(trial);
    play_the_rest(trial);
}

/// From the end of the round that the trial is in.
#[inline(never)]
pub fn play_the_rest<G: Game>(trial: &mut Trial<'_, G, Seeded, Values>) {
    trial::play_rounds(trial, trial.game.rounds(), |trial| {
        trial.game.play_round(trial.round, trial)
    });
}

/// Plays trials on one thread, each for its own sake.
pub trait Recorder {
    fn record(&mut self, seed: Seed, trial: u64) -> &Values;
}

impl<G: Game> Recorder for Trial<'_, G, Seeded, Values> {
    fn record(&mut self, seed: Seed, number: u64) -> &Values {
        self.log.restart(self.game);
        trial::reset(self, seed, number);
        play_out(self);
        &self.log
    }
}
