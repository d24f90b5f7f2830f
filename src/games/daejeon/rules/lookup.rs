//! The hottest rules, tabulated once for a scenario by calling them, so that a roll costs one
//! look-up. Nothing here decides anything.

use super::{Attempt, Blow, Leaving, ResolveUses};
use crate::engine::Set;
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::{Action, Bargain, Position};
use crate::text::Word;
use std::array::from_fn;

const SPAN: usize = 64;
/// Bands and the boost are within ±20, so nothing changes beyond the spans that start here.
const LOWEST_MARGIN: i32 = -42;
const LOWEST_GAP: i32 = -1;

pub struct Lookup {
    actions: [Set<Action>; 8],
    position_modifiers: [i32; 8],
    injuries: [u8; SPAN],
    /// By bargain, then margin.
    attempts: [[Attempt; SPAN]; 3],
    /// By the uses of Resolve and position, then gap.
    blows: [[[Blow; SPAN]; 8]; ResolveUses::COUNT],
}

fn slot(value: i32, lowest: i32) -> usize {
    ((value - lowest).max(0) as usize).min(SPAN - 1)
}

impl Lookup {
    /// `uses` are those that the party has; the rest are left blank.
    pub fn new(
        rules: &Rulebook,
        leaving: Leaving,
        uses: impl Iterator<Item = ResolveUses>,
    ) -> Self {
        let mut lookup = Self {
            actions: from_fn(|position| rules.actions_from(Position::ALL[position], leaving)),
            position_modifiers: from_fn(|position| {
                rules.position_modifier(Position::ALL[position])
            }),
            injuries: from_fn(|slot| rules.injury_at(slot as i8 - 1)),
            attempts: from_fn(|bargain| {
                from_fn(|slot| rules.attempt(LOWEST_MARGIN + slot as i32, Bargain::ALL[bargain]))
            }),
            blows: [[[rules.blow_after_resolve(Position::Safe, LOWEST_GAP, ResolveUses::NONE); SPAN];
                8]; ResolveUses::COUNT],
        };
        for uses in uses
            .chain([ResolveUses::NONE])
            .collect::<std::collections::BTreeSet<_>>()
        {
            lookup.blows[uses.index()] = from_fn(|position| {
                from_fn(|slot| {
                    rules.blow_after_resolve(
                        Position::ALL[position],
                        LOWEST_GAP + slot as i32,
                        uses,
                    )
                })
            });
        }
        lookup
    }

    /// [`Rulebook::actions_from`]
    pub fn actions_from(&self, position: Position) -> Set<Action> {
        self.actions[position.index()]
    }

    /// [`Rulebook::position_modifier`]
    pub fn position_modifier(&self, position: Position) -> i32 {
        self.position_modifiers[position.index()]
    }

    /// [`Rulebook::injury_at`], for a health of −1 or more.
    pub fn injury_at(&self, physical: i8) -> u8 {
        self.injuries[(physical + 1) as usize % SPAN]
    }

    /// [`Rulebook::attempt`]
    pub fn attempt(&self, margin: i32, bargain: Bargain) -> &Attempt {
        &self.attempts[bargain.index()][slot(margin, LOWEST_MARGIN)]
    }

    /// [`Rulebook::blow_after_resolve`]
    pub fn blow_after_resolve(&self, position: Position, gap: i32, uses: ResolveUses) -> Blow {
        self.blows[uses.index()][position.index()][slot(gap, LOWEST_GAP)]
    }
}
