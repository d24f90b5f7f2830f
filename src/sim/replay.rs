//! The events of one trial of a run.

use super::Values;
use super::trial::{self, RoundObserver};
use crate::dice::Seed;
use crate::engine::{Curve, Game, MetricId, Observer, Seating};

/// All that happened in one trial.
pub struct Transcript<Event> {
    /// The events of each round played, from round 0.
    pub rounds: Vec<Vec<Event>>,
    /// Each metric's value at the end.
    pub values: Vec<i32>,
    pub seating: Seating,
}

struct Diary<Event> {
    values: Values,
    rounds: Vec<Vec<Event>>,
}

impl<Event> Observer<Event> for Diary<Event> {
    const LISTENS: bool = true;

    fn add(&mut self, metric: MetricId, change: i32) {
        Observer::<Event>::add(&mut self.values, metric, change);
    }

    fn shift(&mut self, curve: Curve, change: i32) {
        self.add(curve.metric, change);
    }

    fn tell<Told: Into<Event>>(&mut self, event: impl FnOnce() -> Told) {
        if let Some(round) = self.rounds.last_mut() {
            round.push(event().into());
        }
    }
}

impl<Event> RoundObserver<Event> for Diary<Event> {
    fn begin_trial(&mut self) {
        self.rounds = vec![Vec::new()];
    }

    fn next_round(&mut self) {
        self.rounds.push(Vec::new());
    }
}

/// The trial as far as round `last`.
pub fn transcript<G: Game>(game: &G, seed: Seed, number: u64, last: u16) -> Transcript<G::Event> {
    let mut trial = trial::start(
        game,
        Diary {
            values: Values::default(),
            rounds: Vec::new(),
        },
    );
    trial.log.values.restart(game);
    trial::reset(&mut trial, seed, number);
    trial::play_on(&mut trial, last, |trial| {
        trial.game.play_round(trial.round, trial)
    });
    Transcript {
        seating: *G::seating(&mut trial.state),
        values: trial.log.values.now,
        rounds: trial.log.rounds,
    }
}

crate::text::words! {
    /// A kind of game to look for.
    pub enum Wanted: "wanted" {
        Wipe = "wipe",
        Loss = "loss",
        Clean = "clean",
        Typical = "typical",
    }
}
