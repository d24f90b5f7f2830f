//! When to give up. Work is counted, not timed, so a scenario is solved on every machine or on none.

use crate::engine::{Stopped, Watch};

/// With the handful of sets that are alive at once, these keep the solver under 2 GiB.
const MOST_BYTES_A_SET: usize = 128 << 20;
const MOST_PARTS: usize = 600_000;

/// A unit of work is one part of a state through one branch of a step: about 12 ns.
const WORK_BEFORE_JUDGING: u64 = 700_000_000;
const MOST_WORK: u64 = 6_000_000_000;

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
    rounds: u16,
    round: u16,
    cost_of_a_branch: u64,
    most_states: usize,
    peak_states: usize,
    work: u64,
    work_before_round: u64,
    work_of_last_round: u64,
    next_look: u64,
    verdict: Option<Unsolved>,
}

impl<'a> Budget<'a> {
    pub fn new(rounds: u16, parts: usize, watch: &'a dyn Watch) -> Self {
        watch.expect(u64::from(rounds) + 1);
        Self {
            watch,
            rounds,
            round: 0,
            cost_of_a_branch: parts as u64 + 8,
            most_states: MOST_BYTES_A_SET / (4 * parts + 16),
            peak_states: 1,
            work: 0,
            work_before_round: 0,
            work_of_last_round: 0,
            next_look: 0,
            verdict: None,
        }
    }

    pub fn spend(&mut self, branches: usize) {
        self.work += branches as u64 * self.cost_of_a_branch;
    }

    pub fn is_spent(&self) -> bool {
        self.verdict.is_some()
    }

    /// Counts one branch, and tells whether to go on.
    pub fn allows(&mut self, states: usize, parts: usize) -> bool {
        self.spend(1);
        self.peak_states = self.peak_states.max(states);
        if self.work >= self.next_look {
            self.next_look = self.work + 20_000;
            self.look(parts);
        }
        !self.is_spent()
    }

    fn look(&mut self, parts: usize) {
        // A hopeless case is stopped early, by supposing that the rounds to come cost as much as this one.
        let pace = (self.work - self.work_before_round).max(self.work_of_last_round);
        let foreseen = self.work_before_round + pace * u64::from(self.rounds - self.round + 1);
        let is_hopeless = self.work > WORK_BEFORE_JUDGING && foreseen > MOST_WORK;
        if self.watch.is_stopped() {
            self.verdict = Some(Unsolved::Stopped);
        } else if self.peak_states > self.most_states || parts > MOST_PARTS || is_hopeless {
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
