//! Sampling: plays trials in parallel. A trial is a function of (scenario, seed, trial number) and
//! tallies are whole numbers, so the result does not depend on the number of threads.

mod paired;
mod replay;
mod runner;
mod tally;
pub mod trial;
mod values;

pub use paired::{Paired, paired, readings};
pub use replay::{Wanted, transcript};
pub use runner::{
    Effort, MAX_TRIALS, Queue, batches, margin_to_narrow, resume, run, widest_margin,
};
pub use tally::{Tally, Totals};
pub use values::{Recorder, Values, play_out, play_the_rest};

use crate::dice::Seed;
use crate::engine::{Game, Measured, Stopped, Watch};
use std::ops::Range;

/// Trial numbers, which count from 1.
pub type Trials = Range<u64>;

/// A scenario of any game, ready to be sampled.
pub trait Playable: Measured {
    fn sampler(&self) -> Box<dyn Sampler + '_>;
    fn recorder(&self) -> Box<dyn Recorder + '_>;
}

/// Plays trials on one thread.
pub trait Sampler {
    /// Plays a trial, tallies it, and gives each metric's value at its end.
    fn play(&mut self, seed: Seed, trial: u64) -> &[i32];

    fn into_tally(self: Box<Self>) -> Tally;
}

impl<G: Game> Playable for G {
    fn recorder(&self) -> Box<dyn Recorder + '_> {
        Box::new(trial::start(self, Values::default()))
    }
    fn sampler(&self) -> Box<dyn Sampler + '_> {
        Box::new(trial::start(self, Tally::new(self)))
    }
}

/// How many trials to play between looks at the [`Watch`]: a few milliseconds' worth.
fn chunk_size(game: &dyn Playable) -> u64 {
    (65_536 / (u64::from(game.rounds()) * game.survival().names.len() as u64)).clamp(1, 2048)
}
