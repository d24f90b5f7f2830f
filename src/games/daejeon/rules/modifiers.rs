//! What is added to a roll.

use super::{Log, Situation, Trial};
use crate::dice::Dice;
use crate::engine::CharacterId;
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::*;
use crate::text::{Word, words};

words! {
    pub enum Modifier: "modifier" {
        Stat = "stat",
        Aspect = "aspect",
        Item = "item",
        Flaw = "flaw",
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
    items: [i16; Modifier::ALL.len()],
    total: i32,
}

impl Modifiers {
    pub fn with(mut self, modifier: Modifier, value: i32) -> Self {
        self.items[modifier.index()] = value as i16;
        self.total += value;
        self
    }

    pub fn with_if(self, condition: bool, modifier: Modifier, value: i32) -> Self {
        self.with(modifier, if condition { value } else { 0 })
    }

    /// An item that is better by `gain` takes the aspect's place.
    #[inline(always)]
    pub(super) fn with_item(mut self, gain: i32) -> Self {
        if gain > 0 {
            self.items[Modifier::Item.index()] =
                std::mem::take(&mut self.items[Modifier::Aspect.index()]) + gain as i16;
        }
        self.total += gain;
        self
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    pub fn items(&self) -> impl Iterator<Item = (Modifier, i32)> {
        Modifier::ALL
            .iter()
            .copied()
            .zip(self.items.map(i32::from))
            .filter(|(_, value)| *value != 0)
    }
}

impl Rulebook {
    pub fn position_modifier(&self, position: Position) -> i32 {
        match position {
            Position::UnderCrowd => self.under_crowd,
            Position::Grabbed => self.grabbed,
            Position::Pinned => self.pinned,
            Position::Exposed => self.exposed,
            Position::Steady => self.steady,
            Position::Covered => self.covered,
            Position::WellCovered => self.well_covered,
            Position::Safe => 0,
        }
    }

    /// For a standing of 1 or more.
    pub fn modifier_of_standing(&self, standing: i8) -> i32 {
        self.standing_modifier[standing.clamp(1, 6) as usize - 1]
    }
}

impl Situation<'_, '_> {
    /// The best aspect that counts when a stat is rolled on this occasion, less the worst flaw.
    #[inline(always)]
    pub(super) fn aspect(self, who: CharacterId, occasion: Occasion, stat: Stat) -> Modifiers {
        let bonus = self.game.sheets[who].bonus_on(occasion, stat);
        Modifiers::default()
            .with(Modifier::Aspect, bonus.aspect.into())
            .with(Modifier::Flaw, -i32::from(bonus.flaw))
    }

    /// The stat with those two.
    #[inline(always)]
    pub fn bonus_on(
        self,
        who: CharacterId,
        occasion: impl Into<Occasion>,
        stat: Stat,
    ) -> Modifiers {
        let (sheet, occasion) = (&self.game.sheets[who], occasion.into());
        Modifiers {
            total: sheet.bonus_on(occasion, stat).total.into(),
            ..self
                .aspect(who, occasion, stat)
                .with(Modifier::Stat, sheet.stat(stat))
        }
    }

    /// For a roll that no aspect can name.
    #[inline(always)]
    pub fn bonus(self, who: CharacterId, stat: Stat) -> Modifiers {
        self.bonus_on(who, stat, stat)
    }

    /// Adds what injury and stress take from an action or a defence of this kind.
    #[inline(always)]
    pub(super) fn with_injury_and_stress(
        self,
        who: CharacterId,
        kind: Stat,
        modifiers: Modifiers,
    ) -> Modifiers {
        let character = &self.state.characters[who];
        let injury_counts =
            kind == Stat::Physical || self.game.rules.injury_applies == InjuryScope::All;
        modifiers
            .with_if(
                injury_counts,
                Modifier::Injury,
                -i32::from(character.injury),
            )
            .with_if(
                kind == Stat::Mental || self.game.rules.stress_applies == StressScope::All,
                Modifier::Stress,
                -i32::from(character.stress),
            )
    }

    /// Adds what weighs on every action and defence.
    #[inline(always)]
    pub(super) fn with_strain_and_clinging(
        self,
        who: CharacterId,
        modifiers: Modifiers,
    ) -> Modifiers {
        let (rules, character) = (&self.game.rules, &self.state.characters[who]);
        modifiers
            .with(
                Modifier::Strain,
                -i32::from(rules.strain_penalty) * i32::from(character.strains.count()),
            )
            .with(Modifier::Cling, -i32::from(character.marks.cling_penalty))
    }

    /// Adds all that an action of this kind gets.
    #[inline(always)]
    pub fn for_action(self, who: CharacterId, kind: Stat, modifiers: Modifiers) -> Modifiers {
        let is_shunned = self.state.ties[who]
            .hostile
            .meets(self.state.zone_of(who).groups);
        self.with_strain_and_clinging(who, self.with_injury_and_stress(who, kind, modifiers))
            .with_if(
                is_shunned,
                Modifier::Hostility,
                -self.game.rules.hostile_penalty,
            )
            .with(Modifier::Insight, self.state.characters[who].insight.into())
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    /// As [`Situation::for_action`], and the actor's insight is used up.
    #[inline(always)]
    pub(super) fn begin_action(
        &mut self,
        who: CharacterId,
        kind: Stat,
        modifiers: Modifiers,
    ) -> Modifiers {
        let modifiers = self.situation().for_action(who, kind, modifiers);
        self.state.characters[who].insight = 0;
        modifiers
    }
}
