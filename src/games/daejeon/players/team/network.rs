//! The trained network: one hidden layer, in whole numbers, so that it chooses alike on every machine.

use super::facts::{Facts, ROWS};
use crate::engine::{Id, MAX_OPTIONS, OptionId, Policy, Scores, Set};
use crate::games::daejeon::terms::{Action, Bargain};
use crate::text::Word;
use std::array::from_fn;
use std::sync::LazyLock;
use wide::{i16x8, i32x4};

pub const WIDTH: usize = 96;
/// What 1 is stored as. A score is a product of two such numbers.
pub const UNIT: i32 = 256;

/// `weights.bin` is these rows as little-endian 16-bit numbers: one for each level of each fact, the
/// hidden layer's bias, one for each score, and the scores' biases.
pub const BIAS: usize = ROWS;
pub const OUTPUTS: usize = BIAS + 1;
pub const OUTPUT_BIASES: usize = OUTPUTS + SCORES;
pub const ALL_ROWS: usize = OUTPUT_BIASES + SCORES.div_ceil(WIDTH);

/// There is one for each option, and then one for each bargain on each action.
const SCORES: usize = MAX_OPTIONS + Action::ALL.len() * Bargain::ALL.len();

pub fn first_score_of_bargains(action: Action) -> usize {
    MAX_OPTIONS + action as usize * Bargain::ALL.len()
}

/// The numbers are handled eight at a time.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16x8; WIDTH / 8]);

impl Row {
    #[inline(always)]
    fn dot(&self, other: &Self) -> i32 {
        let pairs = self.0.iter().zip(&other.0);
        let sums = pairs.fold(i32x4::ZERO, |sums, (one, &other)| sums + one.dot(other));
        sums.reduce_add()
    }
}

pub const STORED: &[u8] = include_bytes!("weights.bin");

/// A power of two, which spares each look-up a check of its bounds.
const PADDED_ROWS: usize = ALL_ROWS.next_power_of_two();

struct Weights {
    rows: Box<[Row; PADDED_ROWS]>,
    /// In the units of a score.
    biases: [i32; SCORES],
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    // Training must be able to start when the facts have changed, so a file of the wrong size is left to a test.
    let mut numbers = STORED
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| i16::from_le_bytes(bytes));
    let rows = Box::new(from_fn(|_| {
        Row(from_fn(|_| {
            i16x8::from_array(from_fn(|_| numbers.next().unwrap_or(0)))
        }))
    }));
    Weights {
        biases: from_fn(|score| {
            let row = &rows[OUTPUT_BIASES + score / WIDTH];
            UNIT * i32::from(row.0[score % WIDTH / 8].as_array()[score % 8])
        }),
        rows,
        #[cfg(target_arch = "x86_64")]
        has_avx2: is_x86_feature_detected!("avx2"),
    }
});

/// What the network thinks of each option that it was asked about.
pub struct Merits {
    scores: [i32; MAX_OPTIONS],
    /// Kept for the bargain, which is weighed once the action is known.
    hidden: Row,
}

impl Merits {
    pub const EVEN: Self = Self {
        scores: [0; _],
        hidden: Row([i16x8::ZERO; _]),
    };

    #[inline(always)]
    pub fn weigh(&mut self, facts: &Facts, options: Set<OptionId>) {
        #[cfg(target_arch = "x86_64")]
        if WEIGHTS.has_avx2 {
            // SAFETY: the processor has AVX2, which is all that the function asks. `docs/performance.md` has the gain.
            #[expect(unsafe_code)]
            return unsafe { self.weigh_by_sixteens(facts, options) };
        }
        self.weigh_by_eights(facts, options);
    }

    #[inline(never)]
    fn weigh_by_eights(&mut self, facts: &Facts, options: Set<OptionId>) {
        let Weights { rows, biases, .. } = &*WEIGHTS;
        let mut hidden = rows[BIAS].0;
        facts.for_each_row(
            #[inline(always)]
            |row| {
                for (units, weights) in hidden.iter_mut().zip(&rows[row % PADDED_ROWS].0) {
                    *units += *weights;
                }
            },
        );
        self.hidden = Row(hidden.map(|units| units.max(i16x8::ZERO)));
        for option in options.map(|option| option.index() % MAX_OPTIONS) {
            self.scores[option] = self.hidden.dot(&rows[OUTPUTS + option]) + biases[option];
        }
    }

    /// The same sums. The compiler does not find these instructions by itself.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn weigh_by_sixteens(&mut self, facts: &Facts, options: Set<OptionId>) {
        use std::arch::x86_64::*;
        let Weights { rows, biases, .. } = &*WEIGHTS;
        let row = |row: usize| -> &[__m256i; WIDTH / 16] {
            bytemuck::cast_ref(&rows[row % PADDED_ROWS].0)
        };
        let mut hidden = *row(BIAS);
        facts.for_each_row(|fact| {
            for (units, &weights) in hidden.iter_mut().zip(row(fact)) {
                *units = _mm256_add_epi16(*units, weights);
            }
        });
        for units in &mut hidden {
            *units = _mm256_max_epi16(*units, _mm256_setzero_si256());
        }
        self.hidden = Row(bytemuck::cast(hidden));
        for option in options {
            let (option, mut sums) = (option.index() % MAX_OPTIONS, _mm256_setzero_si256());
            for (&units, &weights) in hidden.iter().zip(row(OUTPUTS + option)) {
                sums = _mm256_add_epi32(sums, _mm256_madd_epi16(units, weights));
            }
            let [low, high]: [i32x4; 2] = bytemuck::cast(sums);
            self.scores[option] = (low + high).reduce_add() + biases[option];
        }
    }

    pub fn lead(&self, one: OptionId, other: OptionId) -> i32 {
        self.scores[one.index()] - self.scores[other.index()]
    }

    pub fn raise(&mut self, option: OptionId, by: i32) {
        self.scores[option.index()] += by;
    }

    /// Of equals, the first.
    #[inline(always)]
    pub fn best(&self, options: Set<OptionId>) -> Option<OptionId> {
        let (mut best, mut most) = (options.first()?, i32::MIN);
        for option in options {
            let merit = self.scores[option.index() % MAX_OPTIONS];
            (best, most) = (
                std::hint::select_unpredictable(merit > most, option, best),
                most.max(merit),
            );
        }
        Some(best)
    }

    /// Of those that are `open`.
    #[inline(always)]
    pub fn best_bargain(&self, action: Action, open: Set<Bargain>) -> Option<Bargain> {
        let only = open.first()?;
        if open == Set::of(only) {
            return Some(only);
        }
        let (Weights { rows, biases, .. }, first) = (&*WEIGHTS, first_score_of_bargains(action));
        open.max_by_key(|&bargain| {
            let score = first + bargain as usize;
            self.hidden.dot(&rows[OUTPUTS + score]) + biases[score]
        })
    }

    /// How far each of the `options` is behind the `best`, in the learner's units. All others are far behind.
    pub fn as_prior(&self, options: Set<OptionId>, best: OptionId) -> Scores {
        /// Training leaves the network surer of itself than practice should begin, and rules nothing out.
        const SOFTER: i32 = 2;
        const FURTHEST_BEHIND: i32 = 3 * Policy::UNIT as i32;

        let best = self.scores[best.index()];
        let mut scores = Scores([-FURTHEST_BEHIND as i16; MAX_OPTIONS]);
        for option in options.map(|option| option.index() % MAX_OPTIONS) {
            let behind =
                (best - self.scores[option]) / (UNIT * UNIT / Policy::UNIT as i32 * SOFTER);
            scores.0[option] = -behind.min(FURTHEST_BEHIND) as i16;
        }
        scores
    }
}

#[cfg(test)]
#[test]
fn the_merits_are_the_same_whichever_instructions_sum_them() {
    for step in 1..40 {
        let (facts, options) = (Facts::varied(step), Set::first_few(MAX_OPTIONS));
        let [mut widest, mut plain] = [Merits::EVEN; 2];
        widest.weigh(&facts, options);
        plain.weigh_by_eights(&facts, options);
        assert!(widest.scores == plain.scores && plain.scores != Merits::EVEN.scores);
        assert_eq!(widest.hidden.0, plain.hidden.0);
    }
}
