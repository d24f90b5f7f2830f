//! Dice that fall as a test says.

use super::{Dice, Formula, Probability, Throw};
use std::collections::VecDeque;

/// Single dice in the order they are asked for; an uncertain chance takes 1 (hit) or 0 (miss).
#[derive(Default)]
pub struct Scripted(VecDeque<u8>);

impl Scripted {
    pub fn new(faces: &[u8]) -> Self {
        Self(faces.iter().copied().collect())
    }

    #[track_caller]
    pub fn assert_used_up(&self) {
        assert!(self.0.is_empty(), "dice left over: {:?}", self.0);
    }

    fn next(&mut self, faces: std::ops::RangeInclusive<u8>) -> u8 {
        let face = self
            .0
            .pop_front()
            .expect("the rules rolled more dice than the script has");
        assert!(faces.contains(&face), "{face} is not in {faces:?}");
        face
    }
}

impl Dice for Scripted {
    fn die<T: Copy + PartialEq>(&mut self, sides: u8, judge: impl Fn(u8) -> T) -> (u8, T) {
        let face = self.next(1..=sides);
        (face, judge(face))
    }

    fn throw<T: Copy + PartialEq>(
        &mut self,
        formula: &Formula,
        _: bool,
        judge: impl Fn(Throw) -> T,
    ) -> (Throw, T) {
        let roll = formula.roll_one_by_one(|sides| self.next(1..=sides));
        (roll, judge(roll))
    }

    fn happens(&mut self, chance: Probability) -> bool {
        chance.foregone().unwrap_or_else(|| self.next(0..=1) == 1)
    }
}
