//! A character's defence against the onslaught, and what failing it costs.

use super::blow::Bite;
use super::{Blow, Log, Means, Modifier, Modifiers, Phase, Table, onslaught_of};
use crate::dice::{Chance, ThreeD6};
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::events::Event;
use crate::games::daejeon::terms::*;
use crate::text::Word;
use std::hint::select_unpredictable;

/// The social defence adds the standing above this.
const NEUTRAL_STANDING: i32 = 3;

impl<C: Chance, O: Log> Table<'_, C, O> {
    #[inline(always)]
    pub(super) fn defend(&mut self, who: CharacterId, crowds_roll: ThreeD6) {
        let game = self.game;
        let position = self.state.characters[who].position;
        let onslaught = onslaught_of(crowds_roll.total(), self.state.roster.onslaught_pressure);
        if position == Position::UnderCrowd && !self.survives_crush(who) {
            return;
        }
        let blow = if let Some((stat, modifier)) = self.choose_defence(who) {
            let means =
                select_unpredictable(self.state.characters[who].resolve > 0, game.sheets[who].means, Means::NONE);
            self.dice.stream(Phase::Defence.of(who));
            let answer = |gap| game.lookup.answer(position, gap, means);
            let (blow, roll, reroll) =
                game.rules.roll_blow(&mut self.dice, position, onslaught - modifier, means, answer);
            if O::LISTENS {
                let modifiers = self.in_place(who, self.own_defence(who, stat));
                self.log.tell(|| Event::Defends { who, stat, modifiers, onslaught, blow, roll, reroll });
            }
            blow
        } else {
            self.log.tell(|| Event::Defenceless { who });
            game.rules.blow(position, Shortfall::Severe, None)
        };
        if blow.is_grave { self.take_blow(who, blow) } else { self.set_position(who, blow.position) }
    }

    #[inline(always)]
    fn survives_crush(&mut self, who: CharacterId) -> bool {
        self.log.tell(|| Event::Crushed { who });
        let lives = self.wound(who, self.game.rules.crush_damage);
        if !lives {
            self.die(who, Cause::Crush, Position::UnderCrowd);
        }
        lives
    }

    #[inline(always)]
    fn take_blow(&mut self, who: CharacterId, blow: Blow) {
        let from = self.state.characters[who].position;
        if let Some(on) = blow.spent {
            self.spend(who, on);
        }
        self.set_position(who, blow.position);
        if !self.wound(who, blow.damage) {
            return self.die(who, Cause::Wounds, from);
        }
        self.state.roster.shocked |= Set::when(blow.goes_under, who);
        if (blow.bite != Bite::None) & !self.state.characters[who].is_bitten {
            self.dice.stream(Phase::Bite.of(who));
            if self.game.rules.bites(&mut self.dice, blow.bite) {
                self.be_bitten(who, from);
            } else {
                self.log.tell(|| Event::BiteMisses { who });
            }
        }
    }

    /// The best standing among the groups here that are organized enough to help.
    #[inline(always)]
    fn backing(&self, who: CharacterId) -> Option<i8> {
        let able = self.state.zone_of(who).groups & self.state.roster.protective;
        able.map(|group| self.state.ties[who].standing[group]).max()
    }

    /// The part of a defence's modifier that depends on which defence it is.
    #[inline(always)]
    fn own_defence(&self, who: CharacterId, stat: Stat) -> Modifiers {
        let bonus = match stat {
            Stat::Social => Modifiers::default()
                .with(Modifier::Standing, self.backing(who).map_or(0, i32::from) - NEUTRAL_STANDING)
                .with(Modifier::Aspect, self.game.sheets[who].aspect(Stat::Social)),
            _ => self.bonus(who, stat),
        };
        self.ailing(who, stat, bonus)
    }

    /// Adds the part that is the same for every defence.
    #[inline(always)]
    fn in_place(&self, who: CharacterId, modifiers: Modifiers) -> Modifiers {
        let (position, marks) = (self.state.characters[who].position, &self.state.zone_of(who).marks);
        self.hampered(who, modifiers)
            .with(Modifier::Position, self.game.lookup.position_modifiers[position.index()])
            .with(Modifier::Foresight, marks.foresight.into())
            .with(Modifier::Support, marks.support[position.index()].into())
    }

    /// The defence that the character makes and its modifier; None if they can make none.
    #[inline(always)]
    pub(super) fn choose_defence(&self, who: CharacterId) -> Option<(Stat, i32)> {
        const UNAVAILABLE: i32 = i32::MIN;
        let character = &self.state.characters[who];
        let is_denying = character.marks.reaction == Some(Reaction::Deny);
        let can_think = character.is_able() & !is_denying & (character.position > Position::Grabbed);
        let option =
            |stat, is_available| select_unpredictable(is_available, self.own_defence(who, stat).total(), UNAVAILABLE);
        let physical = option(Stat::Physical, !character.is_helpless());
        let mental = option(Stat::Mental, can_think);
        let social = if self.backing(who).is_some() { option(Stat::Social, true) } else { UNAVAILABLE };
        let best = physical.max(mental).max(social);
        let (stat, own) = match self.game.sheets[who].defence {
            DefenceHabit::Best => None,
            habit => Some((Stat::ALL[habit.index()], [physical, mental, social][habit.index()]))
                .filter(|chosen| chosen.1 != UNAVAILABLE),
        }
        .unwrap_or((
            if physical == best {
                Stat::Physical
            } else if mental == best {
                Stat::Mental
            } else {
                Stat::Social
            },
            best,
        ));
        (own != UNAVAILABLE).then(|| (stat, own + self.in_place(who, Modifiers::default()).total()))
    }

    #[inline(never)]
    fn be_bitten(&mut self, who: CharacterId, position: Position) {
        let rules = &self.game.rules;
        self.log.tell(|| Event::Bitten { who });
        self.log.add(self.game.meters.bitten.of(who.index()), 1);
        self.state.characters[who].is_bitten = true;
        self.state.roster.shocked |= self.state.zone_of(who).here;
        if rules.bite_fatal {
            self.state.characters[who].turns_in = rules.incubation;
            self.state.roster.infected.insert(who);
            self.lose(who, Cause::Bite, position);
        }
    }
}
