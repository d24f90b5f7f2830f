//! Sampling: plays trials in parallel. A trial is a function of (scenario, seed, trial number) and
//! tallies are whole numbers, so the result does not depend on the number of threads.

mod paired;
mod replay;
mod runner;
mod tally;
mod trial;

pub use paired::{Paired, differences, outcomes, paired};
pub use replay::{Replay, Wanted, find};
pub use runner::{Effort, MAX_TRIALS, run, widest_margin};
pub use tally::Tally;

use crate::dice::Seed;
use crate::engine::{Game, Guide};
use crate::text::Lang;
use std::ops::Range;

/// Trial numbers, which count from 1.
pub type Trials = Range<u64>;

/// A scenario of any game, ready to be sampled.
pub trait Playable: Guide {
    fn sampler(&self) -> Box<dyn Sampler + '_>;

    fn replay(&self, seed: Seed, trial: u64, lang: Lang) -> Replay;
}

/// One thread's means of playing trials.
pub trait Sampler {
    /// Plays a trial, tallies it, and gives each metric's value at its end.
    fn play(&mut self, seed: Seed, trial: u64) -> &[i32];

    fn into_tally(self: Box<Self>) -> Tally;
}

impl<G: Game> Playable for G {
    fn sampler(&self) -> Box<dyn Sampler + '_> {
        Box::new(trial::start(self, Tally::new(self)))
    }

    fn replay(&self, seed: Seed, trial: u64, lang: Lang) -> Replay {
        replay::replay(self, seed, trial, lang)
    }
}

/// Hears how long work is going, and may stop it.
pub trait Watch: Sync {
    /// This much more work has come into view.
    fn expect(&self, _work: u64) {}

    fn advance(&self, _work: u64) {}

    /// A sentence worth showing if the work is stopped before it has an answer.
    fn found(&self, _sentence: &dyn Fn(Lang) -> String) {}

    fn is_stopped(&self) -> bool {
        false
    }
}

pub struct Unwatched;

impl Watch for Unwatched {}

/// The [`Watch`] stopped the work.
#[derive(Debug)]
pub struct Stopped;

/// How many trials to play between looks at the [`Watch`]: a few milliseconds' worth.
fn chunk_size(game: &dyn Playable) -> u64 {
    (65_536 / (u64::from(game.rounds()) * game.survival().names.len() as u64)).clamp(1, 2048)
}
