//! What is added to a roll.

use super::{Log, Table};
use crate::dice::Chance;
use crate::engine::CharacterId;
use crate::games::daejeon::rulebook::Rulebook;
use crate::games::daejeon::terms::*;
use crate::text::{Word, words};

words! {
    pub enum Modifier: "modifier" {
        Stat = "stat",
        Aspect = "aspect",
        Standing = "standing",
        Position = "position",
        Injury = "injury",
        Stress = "stress",
        Strain = "strain",
        Cling = "cling",
        Hostility = "hostility",
        Panic = "panic",
        Insight = "insight",
        Route = "route",
        Burden = "burden",
        Foresight = "foresight",
        Support = "support",
        Steadied = "steadied",
        Habituation = "habituation",
    }
}

/// Itemised for a replay. Anywhere else the compiler folds it into a sum.
#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    items: [i8; Modifier::ALL.len()],
    total: i32,
}

impl Modifiers {
    #[inline(always)]
    pub fn with(mut self, modifier: Modifier, value: i32) -> Self {
        self.items[modifier.index()] = value as i8;
        self.total += value;
        self
    }

    #[inline(always)]
    pub fn with_if(self, condition: bool, modifier: Modifier, value: i32) -> Self {
        self.with(modifier, value & -i32::from(condition))
    }

    #[inline(always)]
    pub fn total(&self) -> i32 {
        self.total
    }

    pub fn items(&self) -> impl Iterator<Item = (Modifier, i32)> {
        Modifier::ALL.iter().copied().zip(self.items.map(i32::from)).filter(|(_, value)| *value != 0)
    }
}

impl Rulebook {
    pub fn position_modifier(&self, position: Position) -> i32 {
        [self.under_crowd, self.grabbed, self.pinned, self.exposed, self.steady, self.covered, self.well_covered, 0]
            [position.index()]
    }

    /// For a standing of 1 or more.
    pub fn modifier_of_standing(&self, standing: i8) -> i32 {
        self.standing_modifier[standing.clamp(1, 6) as usize - 1]
    }
}

impl<C: Chance, O: Log> Table<'_, C, O> {
    /// The stat and the best aspect that helps it.
    #[inline(always)]
    pub(super) fn bonus(&self, who: CharacterId, stat: Stat) -> Modifiers {
        let sheet = &self.game.sheets[who];
        Modifiers::default().with(Modifier::Stat, sheet.stat(stat)).with(Modifier::Aspect, sheet.aspect(stat))
    }

    /// Adds what injury and stress take from an action or a defence of this kind.
    #[inline(always)]
    pub(super) fn ailing(&self, who: CharacterId, kind: Stat, modifiers: Modifiers) -> Modifiers {
        let character = &self.state.characters[who];
        let is_hurt = kind == Stat::Physical || self.game.rules.injury_applies == InjuryScope::All;
        modifiers.with_if(is_hurt, Modifier::Injury, -i32::from(character.injury)).with_if(
            kind == Stat::Mental,
            Modifier::Stress,
            -i32::from(character.stress),
        )
    }

    /// Adds what weighs on every action and defence.
    #[inline(always)]
    pub(super) fn hampered(&self, who: CharacterId, modifiers: Modifiers) -> Modifiers {
        let character = &self.state.characters[who];
        modifiers
            .with(Modifier::Strain, -i32::from(character.marks.strain))
            .with(Modifier::Cling, -i32::from(character.marks.cling))
    }

    /// Adds all that an action of this kind gets, and uses up the actor's insight.
    #[inline(always)]
    pub(super) fn for_action(&mut self, who: CharacterId, kind: Stat, modifiers: Modifiers) -> Modifiers {
        let is_shunned = !(self.state.ties[who].hostile & self.state.zone_of(who).groups).is_empty();
        let insight = std::mem::take(&mut self.state.characters[who].insight);
        self.hampered(who, self.ailing(who, kind, modifiers))
            .with_if(is_shunned, Modifier::Hostility, -self.game.rules.hostile_penalty)
            .with(Modifier::Insight, insight.into())
    }
}
