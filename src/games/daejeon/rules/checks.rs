//! 3d6 against a difficulty: the six bands, bargains, and forced checks.

use super::{Log, Modifiers, Phase, Table};
use crate::dice::{Chance, ThreeD6};
use crate::engine::CharacterId;
use crate::games::daejeon::events::{Event, Forced, Target, Turn};
use crate::games::daejeon::rulebook::Rulebook;
use crate::games::daejeon::terms::*;
use crate::text::Word;

/// A tie fails a forced check.
#[inline(always)]
pub fn passes(margin: i32) -> bool {
    margin >= 1
}

/// An action check about to be rolled.
#[derive(Clone, Copy)]
pub struct Check {
    pub bonus: i32,
    pub difficulty: i32,
    /// The player would take a marginal result as a success, and is not strained already.
    pub can_bargain: bool,
    pub can_boost: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Attempt {
    pub band: Band,
    pub is_boosted: bool,
    pub succeeds: bool,
}

impl Rulebook {
    #[inline(always)]
    pub fn band(&self, margin: i32) -> Band {
        Band::ALL[self.check_bands.iter().map(|&top| usize::from(margin > top)).sum::<usize>()]
    }

    /// How much a success in this band achieves.
    #[inline(always)]
    fn effect(&self, band: Band) -> u8 {
        let [success, strong, critical] = self.action_effect;
        [0, 0, 1, success, strong, critical][band.index()]
    }
}

impl Check {
    #[inline(always)]
    pub fn roll(self, rules: &Rulebook, dice: &mut impl Chance) -> (ThreeD6, Attempt) {
        let succeeds = |band: Band| band.index() + usize::from(self.can_bargain) > Band::Marginal.index();
        dice.total_3d6(|total| {
            let margin = total + self.bonus - self.difficulty;
            let plain = rules.band(margin);
            if self.can_boost {
                let boosted = rules.band(margin + rules.resolve_boost);
                if !succeeds(plain) & succeeds(boosted) {
                    return Attempt { band: boosted, is_boosted: true, succeeds: true };
                }
            }
            Attempt { band: plain, is_boosted: false, succeeds: succeeds(plain) }
        })
    }
}

impl<C: Chance, O: Log> Table<'_, C, O> {
    /// The difficulty of an action where `who` stands.
    #[inline(always)]
    pub(super) fn difficulty_for(&self, who: CharacterId) -> i32 {
        let zone = self.state.characters[who].zone;
        self.game.places[zone].difficulty(self.state.zones[zone].pressure)
    }

    /// An ordinary physical or mental action. Gives its effect if it succeeds.
    #[inline(always)]
    pub(super) fn attempt(&mut self, turn: Turn, target: Target, stat: Stat) -> Option<u8> {
        self.log.tell(|| Event::Acts { turn, target });
        if stat == Stat::Physical && !self.exert(turn.who) {
            return None;
        }
        let modifiers = self.for_action(turn.who, stat, self.bonus(turn.who, stat));
        self.action_check(turn, modifiers, self.difficulty_for(turn.who))
    }

    /// Gives the effect if the check succeeds.
    #[inline(always)]
    pub(super) fn action_check(
        &mut self,
        Turn { who, action, .. }: Turn,
        modifiers: Modifiers,
        difficulty: i32,
    ) -> Option<u8> {
        let (rules, habit) = (&self.game.rules, self.game.sheets[who].bargain);
        let check = Check {
            bonus: modifiers.total(),
            difficulty,
            can_bargain: (habit != Bargain::Never) & (self.state.characters[who].strain == 0),
            can_boost: matches!(action, Action::Rescue | Action::Move | Action::Carry)
                && self.can_spend(who, Spend::Boost),
        };
        self.dice.stream(Phase::Action.of(who));
        let (roll, attempt) = check.roll(rules, &mut self.dice);
        self.log.tell(|| Event::ActionCheck { roll, modifiers, difficulty, attempt });
        if attempt.is_boosted {
            self.spend(who, Spend::Boost);
        }

        let bargained = attempt.succeeds & (attempt.band == Band::Marginal);
        let rounds = rules.strain_rounds[usize::from(habit == Bargain::Serious)];
        self.state.characters[who].strain += (rounds + 1) * u8::from(bargained);
        if bargained {
            self.log.tell(|| Event::Strained { who, rounds });
        }
        if (habit == Bargain::Serious) & bargained {
            self.gain_resolve(who);
        }
        let stumbles = (attempt.band == Band::Catastrophe) & self.state.is_in_danger(who);
        self.worsen(who, rules.catastrophe_steps * u8::from(stumbles));
        attempt.succeeds.then(|| rules.effect(attempt.band))
    }

    /// No bargain and no Resolve. `judge` is given the margin.
    #[inline(always)]
    pub(super) fn forced_check<T: Copy + PartialEq>(
        &mut self,
        who: CharacterId,
        check: Forced,
        modifiers: Modifiers,
        difficulty: i32,
        judge: impl Fn(i32) -> T,
    ) -> T {
        let margin = |total: i32| total + modifiers.total() - difficulty;
        let (roll, verdict) = self.dice.total_3d6(|total| judge(margin(total)));
        self.log.tell(|| Event::ForcedCheck {
            who,
            check,
            roll,
            modifiers,
            difficulty,
            passed: passes(margin(roll.total())),
        });
        verdict
    }
}
