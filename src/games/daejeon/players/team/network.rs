//! The trained network: one hidden layer, in whole numbers, so that it chooses alike on every machine.

use super::facts::{Facts, ROWS};
use crate::engine::{Id, MAX_OPTIONS, OptionId, Policy, Scores, Set};
use std::array::from_fn;
use std::sync::LazyLock;
use wide::{i16x8, i32x4};

pub const WIDTH: usize = 96;
/// What 1 is stored as. A score is a product of two such numbers.
pub const UNIT: i32 = 256;

/// `weights.bin` is these rows as little-endian 16-bit numbers: one for each level of each fact, the
/// hidden layer's bias, one for each option, and the options' biases.
pub const BIAS: usize = ROWS;
pub const OPTIONS: usize = BIAS + 1;
pub const OPTION_BIASES: usize = OPTIONS + MAX_OPTIONS;
pub const ALL_ROWS: usize = OPTION_BIASES + 1;

/// The numbers are handled eight at a time.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16x8; WIDTH / 8]);

pub const STORED: &[u8] = include_bytes!("weights.bin");

/// A power of two, which spares each look-up a check of its bounds.
const PADDED_ROWS: usize = ALL_ROWS.next_power_of_two();

struct Weights {
    rows: Box<[Row; PADDED_ROWS]>,
    /// In the units of a score.
    biases: [i32; MAX_OPTIONS],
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
        biases: from_fn(|option| {
            UNIT * i32::from(rows[OPTION_BIASES].0[option / 8].as_array()[option % 8])
        }),
        rows,
        #[cfg(target_arch = "x86_64")]
        has_avx2: is_x86_feature_detected!("avx2"),
    }
});

/// What the network thinks of each option that it was asked about.
pub struct Merits([i32; MAX_OPTIONS]);

impl Merits {
    pub const EVEN: Self = Self([0; _]);

    #[inline(always)]
    pub fn weigh(&mut self, facts: &Facts, options: Set<OptionId>) {
        if options.first().is_none_or(|only| options == Set::of(only)) {
            return;
        }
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
        hidden
            .iter_mut()
            .for_each(|units| *units = units.max(i16x8::ZERO));
        for option in options.map(|option| option.index() % MAX_OPTIONS) {
            let pairs = hidden.iter().zip(&rows[OPTIONS + option].0);
            let sums = pairs.fold(i32x4::ZERO, |sums, (&units, weights)| {
                sums + weights.dot(units)
            });
            self.0[option] = sums.reduce_add() + biases[option];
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
        for option in options {
            let (option, mut sums) = (option.index() % MAX_OPTIONS, _mm256_setzero_si256());
            for (&units, &weights) in hidden.iter().zip(row(OPTIONS + option)) {
                sums = _mm256_add_epi32(sums, _mm256_madd_epi16(units, weights));
            }
            let [low, high]: [i32x4; 2] = bytemuck::cast(sums);
            self.0[option] = (low + high).reduce_add() + biases[option];
        }
    }

    pub fn lead(&self, one: OptionId, other: OptionId) -> i32 {
        self.0[one.index()] - self.0[other.index()]
    }

    pub fn raise(&mut self, option: OptionId, by: i32) {
        self.0[option.index()] += by;
    }

    /// Of equals, the first.
    #[inline(always)]
    pub fn best(&self, options: Set<OptionId>) -> Option<OptionId> {
        let (mut best, mut most) = (options.first()?, i32::MIN);
        for option in options {
            let merit = self.0[option.index() % MAX_OPTIONS];
            (best, most) = (
                std::hint::select_unpredictable(merit > most, option, best),
                most.max(merit),
            );
        }
        Some(best)
    }

    /// How far each of the `options` is behind the `best`, in the learner's units. All others are far behind.
    pub fn as_prior(&self, options: Set<OptionId>, best: OptionId) -> Scores {
        /// Training leaves the network surer of itself than practice should begin, and rules nothing out.
        const SOFTER: i32 = 2;
        const FURTHEST_BEHIND: i32 = 3 * Policy::UNIT as i32;

        let best = self.0[best.index()];
        let mut scores = Scores([-FURTHEST_BEHIND as i16; MAX_OPTIONS]);
        for option in options.map(|option| option.index() % MAX_OPTIONS) {
            let behind = (best - self.0[option]) / (UNIT * UNIT / Policy::UNIT as i32 * SOFTER);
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
        assert!(widest.0 == plain.0 && plain.0 != Merits::EVEN.0);
    }
}
