//! The hottest rules, tabulated once for a scenario by calling them, so that a roll costs one
//! look-up and no unpredictable branch. Nothing here decides anything.

use super::{Attempt, Blow, Means};
use crate::games::daejeon::rulebook::Rulebook;
use crate::games::daejeon::terms::{Bargain, Position};
use crate::text::Word;
use std::array::from_fn;

const SPAN: usize = 64;
/// Bands and the boost are within ±20, so nothing changes beyond the spans that start here.
const LOWEST_MARGIN: i32 = -42;
const LOWEST_GAP: i32 = -1;

pub struct Lookup {
    pub position_modifiers: [i32; 8],
    injuries: [u8; SPAN],
    /// By bargain and boost, then margin.
    attempts: [[[Attempt; SPAN]; 2]; 3],
    /// By means and position, then gap.
    blows: [[[Blow; SPAN]; 8]; Means::COUNT],
}

#[inline(always)]
fn slot(value: i32, lowest: i32) -> usize {
    ((value - lowest).max(0) as usize).min(SPAN - 1)
}

impl Lookup {
    /// `means` are those that the party has; the rest are left blank.
    pub fn new(rules: &Rulebook, means: impl Iterator<Item = Means>) -> Self {
        let attempts =
            |bargain, can_boost| from_fn(|slot| rules.attempt(LOWEST_MARGIN + slot as i32, bargain, can_boost));
        let mut lookup = Self {
            position_modifiers: from_fn(|position| rules.position_modifier(Position::ALL[position])),
            injuries: from_fn(|slot| rules.injury_at(slot as i8 - 1)),
            attempts: from_fn(|bargain| [false, true].map(|can_boost| attempts(Bargain::ALL[bargain], can_boost))),
            blows: [[[rules.answer(Position::Safe, LOWEST_GAP, Means::NONE); SPAN]; 8]; Means::COUNT],
        };
        for means in means.chain([Means::NONE]).collect::<std::collections::BTreeSet<_>>() {
            lookup.blows[means.index()] = from_fn(|position| {
                from_fn(|slot| rules.answer(Position::ALL[position], LOWEST_GAP + slot as i32, means))
            });
        }
        lookup
    }

    /// [`Rulebook::injury_at`], for a health of −1 or more.
    #[inline(always)]
    pub fn injury_at(&self, physical: i8) -> u8 {
        self.injuries[(physical + 1) as usize % SPAN]
    }

    /// [`Rulebook::attempt`]
    #[inline(always)]
    pub fn attempt(&self, margin: i32, bargain: Bargain, can_boost: bool) -> &Attempt {
        &self.attempts[bargain.index()][usize::from(can_boost)][slot(margin, LOWEST_MARGIN)]
    }

    /// [`Rulebook::answer`]
    #[inline(always)]
    pub fn answer(&self, position: Position, gap: i32, means: Means) -> Blow {
        self.blows[means.index()][position.index()][slot(gap, LOWEST_GAP)]
    }
}
