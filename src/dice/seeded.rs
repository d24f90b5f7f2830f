//! Random dice that are a pure function of (seed, trial, round, phase, subject).

use super::{Dice, Formula, Probability, Stream, Throw};
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

/// The seed of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed for confirming an answer on dice that played no part in finding it.
    pub fn fresh(self, purpose: u64) -> Self {
        Self(hash(hash(self.0 ^ 0x5EED) ^ purpose))
    }
}

fn hash(word: u64) -> u64 {
    SplitMix64::seed_from_u64(word).next_u64()
}

// Unrelated odd constants: the streams of a trial start far apart on SplitMix64's cycle.
const ROUND_STRIDE: u64 = 0xD1B5_4A32_D192_ED03;
const PHASE_STRIDE: u64 = 0xAEF1_7502_108E_F2D9;
const SUBJECT_STRIDE: u64 = 0xDB4F_0B91_75AE_2165;

/// rand_xoshiro's `SplitMix64`, word for word. Its own constructor cannot be inlined, and a stream
/// is started for nearly every roll.
#[derive(Clone, Copy)]
struct Words(u64);

/// The last step of SplitMix64.
#[inline]
pub fn scramble(word: u64) -> u64 {
    let word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}

impl Words {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        scramble(self.0)
    }

    #[cold]
    #[inline(never)]
    fn roll_one_by_one(&mut self, formula: &Formula) -> Throw {
        formula.roll_one_by_one(|sides| self.below(sides.into()) as u8 + 1)
    }

    /// Lemire's unbiased mapping, kept here because rand's may change between versions.
    fn below(&mut self, bound: u64) -> usize {
        let mut wide = u128::from(self.next()) * u128::from(bound);
        while (wide as u64) < bound && (wide as u64) < bound.wrapping_neg() % bound {
            std::hint::cold_path();
            wide = u128::from(self.next()) * u128::from(bound);
        }
        (wide >> 64) as usize
    }
}

#[derive(Clone)]
pub struct Seeded {
    round_key: u64,
    words: Words,
}

impl Seeded {
    /// The dice of round 0 of a trial. The seed is hashed first, so that near seeds share no trials.
    pub fn new(seed: Seed, trial: u64) -> Self {
        let round_key = hash(hash(seed.0) ^ hash(!trial));
        Self {
            round_key,
            words: Words(round_key),
        }
    }

    pub fn next_round(&mut self) {
        self.round_key = self.round_key.wrapping_add(ROUND_STRIDE);
    }
}

impl Dice for Seeded {
    fn stream(&mut self, stream: Stream) {
        let phase = PHASE_STRIDE.wrapping_mul(stream.phase.into());
        let subject = SUBJECT_STRIDE.wrapping_mul(stream.subject.into());
        self.words = Words(self.round_key.wrapping_add(phase).wrapping_add(subject));
    }

    #[inline(always)]
    fn die<T: Copy + PartialEq>(&mut self, sides: u8, judge: impl Fn(u8) -> T) -> (u8, T) {
        let face = self.words.below(sides.into()) as u8 + 1;
        (face, judge(face))
    }

    #[inline(always)]
    fn throw<T: Copy + PartialEq>(
        &mut self,
        formula: &Formula,
        _: bool,
        judge: impl Fn(Throw) -> T,
    ) -> (Throw, T) {
        let ways = formula.listed();
        let roll = match ways.get(self.words.below(ways.len() as u64)) {
            Some(&roll) => roll,
            None => self.words.roll_one_by_one(formula),
        };
        (roll, judge(roll))
    }

    fn happens(&mut self, chance: Probability) -> bool {
        self.words.next() >> 1 < chance.threshold
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use statrs::distribution::{ChiSquared, ContinuousCDF};
    use std::collections::HashSet;

    fn d6(seed: u64, trial: u64, round: u8, phase: u8, subject: u8) -> usize {
        let mut dice = Seeded::new(Seed(seed), trial);
        (0..round).for_each(|_| dice.next_round());
        dice.stream(Stream { phase, subject });
        usize::from(dice.die(6, |_| ()).0) - 1
    }

    #[test]
    fn the_dice_of_a_seed_never_change() {
        let mut dice = Seeded::new(Seed(1), 1);
        let formula = Formula::parse("3d6").unwrap();
        let faces: Vec<_> = (0..3)
            .map(|_| dice.throw(&formula, true, |_| ()).0.shown())
            .collect();
        assert_eq!(faces, [[3, 6, 5], [5, 4, 6], [1, 2, 1]]);
    }

    #[test]
    fn a_stream_is_splitmix64() {
        let (mut ours, mut theirs) = (Words(12_345), SplitMix64::seed_from_u64(12_345));
        assert!((0..100).all(|_| ours.next() == theirs.next_u64()));
    }

    #[test]
    fn near_seeds_share_no_trials() {
        let keys = (0..20)
            .flat_map(|seed| (0..500).map(move |trial| Seeded::new(Seed(seed), trial).round_key));
        assert_eq!(keys.collect::<HashSet<_>>().len(), 10_000);
    }

    #[test]
    fn neighbouring_streams_are_fair_and_independent() {
        const TRIALS: u64 = 72_000;
        let limit = ChiSquared::new(35.0).unwrap().inverse_cdf(0.9999);
        for (seed, later, round, phase, subject) in [
            (2, 0, 0, 0, 0),
            (1, 1, 0, 0, 0),
            (1, 0, 1, 0, 0),
            (1, 0, 0, 1, 0),
            (1, 0, 0, 0, 1),
        ] {
            let mut seen = [0.0_f64; 36];
            for trial in 0..TRIALS {
                seen[d6(1, trial, 0, 0, 0) * 6 + d6(seed, trial + later, round, phase, subject)] +=
                    1.0;
            }
            let expected = TRIALS as f64 / 36.0;
            let misfit: f64 = seen
                .iter()
                .map(|count| (count - expected).powi(2) / expected)
                .sum();
            assert!(misfit < limit, "{misfit}");
        }
    }

    #[test]
    fn certain_chances_are_certain() {
        let mut dice = Seeded::new(Seed(1), 1);
        assert!((0..1000).all(|_| dice.happens(1.0.into()) && !dice.happens(0.0.into())));
    }
}
