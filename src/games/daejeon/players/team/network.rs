//! The trained network: one hidden layer, in whole numbers, so that it chooses alike on every machine.

use super::facts::{Facts, ROWS};
use crate::engine::{Id, MAX_OPTIONS, OptionId, Policy, Scores, Set};
use std::sync::LazyLock;

pub const WIDTH: usize = 96;
/// What 1 is stored as. A score is a product of two such numbers.
pub const UNIT: i32 = 256;

/// `weights.bin` is these rows as little-endian 16-bit numbers: one for each level of each fact, the
/// hidden layer's bias, one for each option, and the options' biases.
pub const BIAS: usize = ROWS;
pub const OPTIONS: usize = BIAS + 1;
pub const OPTION_BIASES: usize = OPTIONS + MAX_OPTIONS;
pub const ALL_ROWS: usize = OPTION_BIASES + 1;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

impl Row {
    /// Inlined, it is done one product at a time, which doubles the cost of a round.
    #[inline(never)]
    fn dot(&self, other: &Self) -> i32 {
        let pairs = self.0.iter().zip(&other.0);
        pairs.fold(0, |sum: i32, (&one, &other)| {
            sum.wrapping_add(i32::from(one) * i32::from(other))
        })
    }
}

pub const STORED: &[u8] = include_bytes!("weights.bin");

static WEIGHTS: LazyLock<[Row; ALL_ROWS]> = LazyLock::new(|| {
    // Training must be able to start when the facts have changed, so a file of the wrong size is left to a test.
    let mut numbers = STORED
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| i16::from_le_bytes(bytes));
    std::array::from_fn(|_| Row(std::array::from_fn(|_| numbers.next().unwrap_or(0))))
});

pub struct Hidden {
    units: Row,
    weights: &'static [Row; ALL_ROWS],
}

impl Hidden {
    /// Apart from its callers, the sums are done eight at a time.
    #[inline(never)]
    pub fn of(facts: &Facts) -> Self {
        let weights = &*WEIGHTS;
        let mut units = weights[BIAS].0;
        for row in facts.rows() {
            for (unit, weight) in units.iter_mut().zip(&weights[row].0) {
                *unit = unit.wrapping_add(*weight);
            }
        }
        Self {
            units: Row(units.map(|unit| unit.max(0))),
            weights,
        }
    }

    #[inline(always)]
    pub fn score(&self, option: OptionId) -> i32 {
        let option = option.index() % MAX_OPTIONS;
        self.units.dot(&self.weights[OPTIONS + option])
            + UNIT * i32::from(self.weights[OPTION_BIASES].0[option])
    }
}

/// How far each option is behind the best, in the learner's units, and that best.
pub fn scores(facts: &Facts, options: Set<OptionId>) -> (Scores, OptionId) {
    /// Training leaves the network surer of itself than practice should begin, and rules nothing out.
    const SOFTER: i32 = 2;
    const FURTHEST_BEHIND: i32 = 3 * Policy::UNIT as i32;

    let (hidden, mut raw) = (Hidden::of(facts), [0; MAX_OPTIONS]);
    options.for_each(|option| raw[option.index()] = hidden.score(option));
    let best = options
        .min_by_key(|option| -raw[option.index()])
        .unwrap_or_default();
    let mut scores = Scores([-FURTHEST_BEHIND as i16; MAX_OPTIONS]);
    for option in options {
        let behind = (raw[best.index()] - raw[option.index()])
            / (UNIT * UNIT / Policy::UNIT as i32 * SOFTER);
        scores.0[option.index()] = -behind.min(FURTHEST_BEHIND) as i16;
    }
    (scores, best)
}
