//! A character's defence against the onslaught, and what failing it costs.

use super::blow::{Bite, FirstBlow};
use super::dilemmas::{Answer, Prospect, Say, Topic};
use super::events::OnslaughtEvent;
use super::{Blow, Log, Modifier, Modifiers, Phase, ResolveUses, Situation, Trial, onslaught_of};
use crate::dice::{Dice, Throw};
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::terms::*;
use crate::text::Word;

/// The social defence adds the standing above this.
const NEUTRAL_STANDING: i32 = 3;

impl Situation<'_, '_> {
    /// The part of the modifier that depends on which defence it is; None if it cannot be made.
    #[inline(always)]
    fn defence(self, who: CharacterId, stat: Stat) -> Option<Modifiers> {
        let character = &self.state.characters[who];
        let bonus = match stat {
            Stat::Physical if character.is_helpless() => return None,
            Stat::Mental if !character.can_think_clearly() => return None,
            Stat::Physical | Stat::Mental => self.bonus_on(who, Occasion::DEFENCE, stat),
            Stat::Social => self.aspect(who, Occasion::DEFENCE, Stat::Social).with(
                Modifier::Standing,
                i32::from(self.standing_with_protectors(who)?) - NEUTRAL_STANDING,
            ),
        };
        Some(self.with_injury_and_stress(who, stat, bonus))
    }

    /// The best standing among the groups here that are organized enough to help.
    fn standing_with_protectors(self, who: CharacterId) -> Option<i8> {
        let protectors = self.state.zone_of(who).groups & self.state.roster.protective;
        protectors
            .map(|group| self.state.ties[who].standing[group])
            .max()
    }

    /// Adds the part that is the same for every defence.
    fn with_position_and_support(self, who: CharacterId, modifiers: Modifiers) -> Modifiers {
        let position = self.state.characters[who].position;
        let marks = &self.state.zone_of(who).marks;
        self.with_strain_and_clinging(who, modifiers)
            .with(
                Modifier::Position,
                self.game.lookup.position_modifier(position),
            )
            .with(Modifier::Foresight, marks.foresight.into())
            .with(Modifier::Support, marks.support[position.index()].into())
    }

    /// The defence of the character's habit if they can make it, or else the best that they can,
    /// with its whole modifier.
    #[inline(always)]
    pub fn choose_defence(self, who: CharacterId) -> Option<(Stat, i32)> {
        let habitual = match self.game.sheets[who].defence {
            DefenceHabit::Best => None,
            DefenceHabit::Physical => self.if_better(who, Stat::Physical, None),
            DefenceHabit::Mental => self.if_better(who, Stat::Mental, None),
            DefenceHabit::Social => self.if_better(who, Stat::Social, None),
        };
        let (stat, own) = match habitual {
            Some(defence) => defence,
            None => {
                let best = self.if_better(who, Stat::Physical, None);
                let best = self.if_better(who, Stat::Mental, best);
                self.if_better(who, Stat::Social, best)?
            }
        };
        Some((
            stat,
            own + self
                .with_position_and_support(who, Modifiers::default())
                .total(),
        ))
    }

    /// This defence, if it can be made and beats the best so far.
    #[inline(always)]
    fn if_better(
        self,
        who: CharacterId,
        stat: Stat,
        best: Option<(Stat, i32)>,
    ) -> Option<(Stat, i32)> {
        match self.defence(who, stat).map(|modifiers| modifiers.total()) {
            Some(own) if best.is_none_or(|(_, best)| own > best) => Some((stat, own)),
            _ => best,
        }
    }

    fn itemised_defence(self, who: CharacterId, stat: Stat) -> Modifiers {
        self.with_position_and_support(who, self.defence(who, stat).unwrap_or_default())
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(always)]
    pub(super) fn defend(
        &mut self,
        who: CharacterId,
        crowds_roll: impl FnOnce(&mut Self) -> Throw,
    ) {
        let position = self.state.characters[who].position;
        if position == Position::UnderCrowd {
            self.log.tell(|| OnslaughtEvent::Crushed { who });
            if !self.wound(who, self.game.rules.crush_damage) {
                return self.die(who, Cause::Crush, position);
            }
        }
        let onslaught = onslaught_of(
            crowds_roll(self).total(),
            self.state.roster.onslaught_pressure,
        );
        let blow = self.roll_defence(who, onslaught);
        if blow.costs_only_position {
            self.set_position(who, blow.position);
        } else {
            self.take_blow(who, blow);
        }
    }

    /// With no defence to make, the worst band is taken without a roll or Resolve.
    #[inline(always)]
    fn roll_defence(&mut self, who: CharacterId, onslaught: i32) -> Blow {
        let (game, character) = (self.game, &self.state.characters[who]);
        let position = character.position;
        let Some((mut stat, modifier)) = self.situation().choose_defence(who) else {
            self.log.tell(|| OnslaughtEvent::Defenceless { who });
            return game.rules.blow(position, Shortfall::Severe, None);
        };
        let uses = self.resolve_uses(who, character.marks.stance.spends_on_defence());
        let needed = onslaught - modifier;
        let blow_for = |gap| game.lookup.blow_after_resolve(position, gap, uses);
        self.dice.stream(Phase::Defence.of(who));
        let by_habit = |roll| FirstBlow::by_habit(roll, needed, blow_for);
        let (roll, mut first) =
            self.dice
                .throw(&game.rules.check_dice, uses.allow(Spend::Reroll), by_habit);
        if self.log.has_players() {
            (stat, first) = self.defend_as_told(who, stat, roll, onslaught, uses);
        }
        let (blow, reroll) = game.rules.land(&mut self.dice, position, first);
        if O::LISTENS {
            if stat == Stat::Social && self.state.characters[who].is_helpless() {
                self.log.tell(|| OnslaughtEvent::Shielded { who });
            }
            let modifiers = self.situation().itemised_defence(who, stat);
            self.log.tell(|| OnslaughtEvent::Defends {
                who,
                stat,
                modifiers,
                onslaught,
                blow,
                roll,
                reroll,
            });
        }
        blow
    }

    /// The player says which defence it is, and then what to spend on it.
    fn defend_as_told(
        &mut self,
        who: CharacterId,
        habit: Stat,
        roll: Throw,
        onslaught: i32,
        uses: ResolveUses,
    ) -> (Stat, FirstBlow) {
        let now = Situation {
            game: self.game,
            state: &self.state,
            round: self.round,
        };
        let (rules, own) = (&now.game.rules, &now.state.characters[who]);
        let needed = |stat| onslaught - now.itemised_defence(who, stat).total();
        let prospect =
            |gap, spend| Prospect::from(rules.blow(own.position, rules.shortfall(gap), spend));

        let kinds = Stat::ALL
            .iter()
            .copied()
            .filter(|&stat| now.defence(who, stat).is_some());
        let kinds = || {
            kinds
                .map(|stat| (stat, vec![prospect(needed(stat) - roll.total(), None)]))
                .collect()
        };
        let say = Say::on(who, Topic::Defence).after(roll, 0, onslaught);
        let stat = say.weigh(&mut self.log, habit, Answer::Defence, kinds);

        let (needed, gap) = (needed(stat), needed(stat) - roll.total());
        let mut ways = rules.ways_to_pay(own.resolve, roll, |total| prospect(needed - total, None));
        if own.resolve > 0 && rules.shortfall(gap).pick(rules.defence_steps) > 0 {
            ways.push((Some(Spend::Hold), vec![prospect(gap, Some(Spend::Hold))]));
        }
        let habit = FirstBlow::by_habit(roll, needed, |gap| {
            rules.blow_after_resolve(own.position, gap, uses)
        });
        let say =
            Say::on(who, Topic::Spend(OwnRoll::Defence)).after(roll, onslaught - needed, onslaught);
        let spend = say.weigh(&mut self.log, habit.spent(), Answer::Spend, || ways);
        (stat, rules.first_blow(own.position, roll, needed, spend))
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
        if blow.goes_under {
            self.shock(Set::of(who));
        }
        // Only the first bite counts.
        if blow.bite != Bite::None && !self.state.characters[who].is_bitten {
            self.dice.stream(Phase::Bite.of(who));
            if self.game.rules.bites(&mut self.dice, blow.bite) {
                self.be_bitten(who, from);
            } else {
                self.log.tell(|| OnslaughtEvent::BiteMisses { who });
            }
        }
    }

    #[inline(never)]
    fn be_bitten(&mut self, who: CharacterId, position: Position) {
        let rules = &self.game.rules;
        self.log.tell(|| OnslaughtEvent::Bitten { who });
        self.log.add(self.game.meters.bitten.of(who.index()), 1);
        self.state.characters[who].is_bitten = true;
        self.shock(self.state.zone_of(who).here);
        if rules.bite_fatal {
            self.state.characters[who].turns_in = rules.incubation;
            self.state.roster.infected.insert(who);
            self.lose(who, Cause::Bite, position);
        }
    }
}
