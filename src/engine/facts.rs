//! How a game turns a situation into the rows of a [`Question`](super::Question): a few small facts to each row.

use super::Row;

/// One of `kinds` values.
#[derive(Clone, Copy)]
pub struct Fact {
    value: usize,
    kinds: usize,
}

/// A number, with all above `most` taken as one.
#[inline(always)]
pub fn up_to(most: usize, value: impl Into<usize>) -> Fact {
    Fact {
        value: value.into().min(most),
        kinds: most + 1,
    }
}

#[inline(always)]
pub fn one_of(kinds: usize, value: usize) -> Fact {
    Fact { value, kinds }
}

#[inline(always)]
pub fn whether(holds: bool) -> Fact {
    one_of(2, holds.into())
}

/// Gives each set of facts the next free rows. It folds to constants.
pub struct RowAllocator {
    pub used: usize,
    pub end: usize,
}

impl RowAllocator {
    #[inline(always)]
    pub fn row<const FACTS: usize>(&mut self, facts: [Fact; FACTS]) -> Row {
        let (mut index, mut kinds) = (0, 1);
        for fact in facts {
            debug_assert!(fact.value < fact.kinds);
            (index, kinds) = (index * fact.kinds + fact.value, kinds * fact.kinds);
        }
        let row = Row((self.used + index) as u16);
        self.used += kinds;
        debug_assert!(self.used <= self.end);
        row
    }
}
