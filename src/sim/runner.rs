//! Shares trials out among threads.

use super::tally::Totals;
use super::{Playable, Stopped, Tally, Trials, Watch, chunk_size};
use crate::dice::Seed;
use crate::engine::{Results, Unit};
use crate::stats::{Estimate, most_margin_of_dice};
use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering};

pub const MAX_TRIALS: u64 = 10_000_000_000;

/// When a run has played enough.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    Trials(u64),
    /// Until every probability's interval is within ± this much.
    Precision(f64),
}

impl Effort {
    /// The trials to have played before looking again, given the widest margin so far; None when done.
    pub fn next_target(self, played: u64, margin: impl FnOnce() -> f64) -> Option<u64> {
        let target = match self {
            Self::Trials(trials) => trials,
            Self::Precision(_) if played == 0 => 2_000,
            Self::Precision(wanted) => match margin() / wanted {
                ..=1.0 => played,
                // A margin shrinks as the root of the trials; a rare event's shrinks faster.
                excess => (played as f64 * (excess * excess * 1.005).min(50.0)).ceil() as u64,
            },
        };
        Some(target.min(MAX_TRIALS)).filter(|&target| target > played)
    }
}

/// Hands out chunks of trials in order. Each chunk taken is played, so even a stopped run has
/// played the first so many trials and no others.
pub struct Queue<'a> {
    next: AtomicU64,
    end: u64,
    chunk: u64,
    watch: &'a dyn Watch,
}

impl<'a> Queue<'a> {
    pub fn new(game: &dyn Playable, trials: Trials, watch: &'a dyn Watch) -> Self {
        Self {
            next: trials.start.into(),
            end: trials.end,
            chunk: chunk_size(game),
            watch,
        }
    }

    /// Runs `work` on each thread that there are trials for.
    pub fn share<T: Send>(&self, work: impl Fn() -> T + Sync) -> Vec<T> {
        let chunks = (self.end - self.next.load(Ordering::Relaxed)).div_ceil(self.chunk);
        let threads = rayon::current_num_threads().min(chunks as usize);
        (0..threads)
            .into_par_iter()
            .with_max_len(1)
            .map(|_| work())
            .collect()
    }

    pub fn drain(&self, mut play: impl FnMut(u64)) {
        while !self.watch.is_stopped() {
            let start = self.next.fetch_add(self.chunk, Ordering::Relaxed);
            if start >= self.end {
                break;
            }
            let end = (start + self.chunk).min(self.end);
            (start..end).for_each(&mut play);
            self.watch.advance(end - start);
        }
    }
}

/// The trials after the first `played` up to `target`, in pieces that a [`Tally`] can hold.
pub fn batches(played: u64, target: u64) -> impl Iterator<Item = Trials> {
    (played..target)
        .step_by(Tally::MOST_TRIALS as usize)
        .map(move |done| done + 1..(done + Tally::MOST_TRIALS).min(target) + 1)
}

pub fn widest_margin(game: &dyn Playable, results: &Results) -> f64 {
    let chances = game
        .metrics()
        .iter()
        .filter(|(_, metric)| metric.family.unit == Unit::Probability);
    let points = chances.flat_map(|(id, metric)| {
        metric
            .curve
            .map_or(std::slice::from_ref(&results.values[id.index()]), |curve| {
                results.curve(curve)
            })
    });
    points.copied().map(Estimate::margin).fold(0.0, f64::max)
}

/// The widest margin that more games could narrow.
pub fn margin_to_narrow(game: &dyn Playable, results: &Results) -> f64 {
    widest_margin(game, results).min(most_margin_of_dice(results.trials))
}

impl Totals {
    /// If it is stopped, it has only the first of these trials.
    pub fn of(trials: Trials, game: &dyn Playable, seed: Seed, watch: &dyn Watch) -> Self {
        let mut totals = Self::default();
        for batch in batches(trials.start - 1, trials.end - 1).take_while(|_| !watch.is_stopped()) {
            let queue = Queue::new(game, batch, watch);
            let tallies = queue.share(|| {
                let mut sampler = game.sampler();
                queue.drain(|trial| {
                    sampler.play(seed, trial);
                });
                sampler.into_tally()
            });
            tallies.iter().for_each(|tally| totals.merge(tally));
        }
        totals
    }

    /// Adds the trials that come after those it has. If it is stopped, it has fewer than `target`.
    pub fn play_up_to(&mut self, target: u64, game: &dyn Playable, seed: Seed, watch: &dyn Watch) {
        watch.expect(target - self.trials);
        self.add(Self::of(self.trials + 1..target + 1, game, seed, watch));
    }
}

/// A run that is stopped after some trials gives their results, marked as partial.
pub fn run(
    game: &dyn Playable,
    seed: Seed,
    effort: Effort,
    watch: &dyn Watch,
) -> Result<Results, Stopped> {
    resume(Totals::default(), game, seed, effort, watch)
}

/// As [`run`], when its first trials have been played.
pub fn resume(
    mut totals: Totals,
    game: &dyn Playable,
    seed: Seed,
    effort: Effort,
    watch: &dyn Watch,
) -> Result<Results, Stopped> {
    while let Some(target) = effort.next_target(totals.trials, || {
        margin_to_narrow(game, &totals.results(game, seed))
    }) {
        totals.play_up_to(target, game, seed, watch);
        match totals.trials {
            0 => return Err(Stopped),
            played if played < target => {
                return Ok(Results {
                    is_partial: true,
                    ..totals.results(game, seed)
                });
            }
            _ => {}
        }
    }
    Ok(totals.results(game, seed))
}
