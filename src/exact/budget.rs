//! When to give up. Work is counted, not timed, so a scenario is solved on every machine or on none.

use crate::engine::{Measured, Stopped, Watch};

/// With the handful of sets that are alive at once, these keep the solver under 2 GiB.
const MOST_BYTES_A_SET: usize = 128 << 20;
const MOST_PARTS: usize = 600_000;

/// A unit of work is one part of a state through one branch of a step.
const WORK_BEFORE_JUDGING: u64 = 700_000_000;
const MOST_WORK: u64 = 6_000_000_000;
const MANY_ROUNDS: u16 = 8;

#[derive(Clone, Copy, Debug)]
pub enum Unsolved {
    TooLarge { states: usize, round: u16 },
    Stopped,
}

impl From<Stopped> for Unsolved {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

pub struct Budget<'a> {
    watch: &'a dyn Watch,
    first_round: u16,
    rounds: u16,
    round: u16,
    cost_of_a_branch: u64,
    most_states: usize,
    peak_states: usize,
    work: u64,
    work_before_round: u64,
    work_of_last_round: u64,

    verdict: Option<Unsolved>,
}

impl<'a> Budget<'a> {
    pub fn new(game: &dyn Measured, parts: usize, watch: &'a dyn Watch) -> Self {
        let (first_round, rounds) = (game.first_round(), game.rounds());
        Self {
            watch,
            first_round,
            rounds,
            round: 0,
            cost_of_a_branch: parts as u64 + 8,
            most_states: MOST_BYTES_A_SET / (4 * parts + 16),
            peak_states: 1,
            work: 0,
            work_before_round: 0,
            work_of_last_round: 0,

            verdict: None,
        }
    }

    pub fn spend(&mut self, branches: usize) {
        self.work += branches as u64 * self.cost_of_a_branch;
    }

    pub fn is_spent(&self) -> bool {
        self.verdict.is_some()
    }

    /// Looks at the size of a set of states and at the number of distinct parts.
    pub fn judge(&mut self, states: usize, parts: usize) {
        self.peak_states = self.peak_states.max(states);
        // A hopeless case is stopped early, by supposing that the rounds to come cost as much as this one.
        let pace = (self.work - self.work_before_round).max(self.work_of_last_round);
        let foreseen = self.work_before_round + pace * u64::from(self.rounds - self.round + 1);
        let is_hopeless = self.work > WORK_BEFORE_JUDGING && foreseen > MOST_WORK;
        // States multiply from round to round, so a first round that nearly fills the room settles it.
        let is_crowded_early = self.round <= self.first_round
            && self.rounds - self.round >= MANY_ROUNDS
            && self.peak_states > self.most_states / 3;
        if self.watch.is_stopped() {
            self.verdict = Some(Unsolved::Stopped);
        } else if self.peak_states > self.most_states
            || parts > MOST_PARTS
            || is_hopeless
            || is_crowded_early
        {
            self.verdict = Some(Unsolved::TooLarge {
                states: self.peak_states,
                round: self.round,
            });
        }
    }

    pub fn end_round(&mut self) -> Result<(), Unsolved> {
        self.work_of_last_round = self.work - self.work_before_round;
        self.work_before_round = self.work;
        self.round += 1;
        self.watch.advance(1);
        self.verdict.map_or(Ok(()), Err)
    }
}
