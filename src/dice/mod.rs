//! Every random draw goes through [`Dice`], so one body of rules can be sampled, scripted in a
//! test, or enumerated.

mod enumerate;
mod formula;
#[cfg(test)]
mod scripted;
mod seeded;

pub use enumerate::{Enumerator, Fraction, Odds};
pub use formula::{Formula, Throw};
#[cfg(test)]
pub use scripted::Scripted;
pub use seeded::{Seed, Seeded, scramble};

use serde::{Deserialize, Serialize};

/// A source of dice.
///
/// A roll takes a `judge` that turns it into whatever the rule cares about, such as a band. The
/// enumerator follows one branch for each distinct verdict, so a rule must act on the verdict
/// alone and use the dice only to tell the story.
pub trait Dice {
    /// Names what the next draws are for, so that one changed roll does not shift all later ones.
    fn stream(&mut self, _stream: Stream) {}

    fn die<T: Copy + PartialEq>(&mut self, sides: u8, judge: impl Fn(u8) -> T) -> (u8, T);

    /// `sees_lowest` may be false if the verdict rests on the total alone; enumerating is then quicker.
    fn throw<T: Copy + PartialEq>(
        &mut self,
        formula: &Formula,
        sees_lowest: bool,
        judge: impl Fn(Throw) -> T,
    ) -> (Throw, T);

    /// As [`Dice::throw`], for a rule that looks only at the sum.
    #[inline(always)]
    fn total<T: Copy + PartialEq>(
        &mut self,
        formula: &Formula,
        judge: impl Fn(i32) -> T,
    ) -> (Throw, T) {
        self.throw(formula, false, |roll| judge(roll.total()))
    }

    /// Rolls a pool and judges the die that is kept. Gives the faces, with 0 for dice not rolled.
    #[inline(always)]
    fn pool<T: Copy + PartialEq>(&mut self, pool: Pool, judge: impl Fn(u8) -> T) -> (Faces, T) {
        let mut faces = Faces::default();
        let mut kept = self.die(pool.first, |face| face).0;
        faces[0] = kept;
        for face in &mut faces[1..pool.count.into()] {
            *face = self.die(pool.others, |face| face).0;
            kept = if pool.keeps_highest {
                kept.max(*face)
            } else {
                kept.min(*face)
            };
        }
        (faces, judge(kept))
    }

    fn happens(&mut self, chance: Probability) -> bool;
}

impl<D: Dice> Dice for &mut D {
    fn stream(&mut self, stream: Stream) {
        D::stream(self, stream);
    }

    fn die<T: Copy + PartialEq>(&mut self, sides: u8, judge: impl Fn(u8) -> T) -> (u8, T) {
        D::die(self, sides, judge)
    }

    fn throw<T: Copy + PartialEq>(
        &mut self,
        formula: &Formula,
        sees_lowest: bool,
        judge: impl Fn(Throw) -> T,
    ) -> (Throw, T) {
        D::throw(self, formula, sees_lowest, judge)
    }

    fn pool<T: Copy + PartialEq>(&mut self, pool: Pool, judge: impl Fn(u8) -> T) -> (Faces, T) {
        D::pool(self, pool, judge)
    }

    fn happens(&mut self, chance: Probability) -> bool {
        D::happens(self, chance)
    }
}

/// Dice of which only the lowest, or the highest, counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pool {
    /// The sides of the first die, which is no larger than the others.
    pub first: u8,
    pub others: u8,
    pub count: u8,
    pub keeps_highest: bool,
}

pub const MAX_POOL: usize = 6;

pub type Faces = [u8; MAX_POOL];

/// The purpose of a run of draws within a round: a phase of the game and whom it concerns.
#[derive(Clone, Copy, PartialEq)]
pub struct Stream {
    pub phase: u8,
    pub subject: u8,
}

/// A chance from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Probability {
    value: f64,
    /// A 63-bit word below this is a hit; 63 bits leave room for certainty.
    threshold: u64,
}

impl Probability {
    pub fn value(self) -> f64 {
        self.value
    }

    pub fn is_possible(self) -> bool {
        self.threshold > 0
    }

    /// The outcome, where it needs no draw.
    pub fn foregone(self) -> Option<bool> {
        (!self.is_possible() || self.value >= 1.0).then_some(self.is_possible())
    }
}

impl From<f64> for Probability {
    fn from(value: f64) -> Self {
        Self {
            value,
            threshold: (value * (1u64 << 63) as f64) as u64,
        }
    }
}

impl From<Probability> for f64 {
    fn from(chance: Probability) -> Self {
        chance.value
    }
}
