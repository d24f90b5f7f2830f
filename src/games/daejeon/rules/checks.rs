//! 3d6 against a difficulty: the six bands, bargains, and forced checks.

use super::{Log, Modifiers, Phase, Table};
use crate::dice::Chance;
use crate::engine::CharacterId;
use crate::games::daejeon::events::{Event, Forced, Target, Turn};
use crate::games::daejeon::rulebook::Rulebook;
use crate::games::daejeon::terms::*;
use crate::text::Word;
use std::hint::select_unpredictable;

/// A tie fails a forced check.
#[inline(always)]
pub fn passes(margin: i32) -> bool {
    margin >= 1
}

/// What an action check comes to.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(8))]
pub struct Attempt {
    pub band: Band,
    pub is_boosted: bool,
    pub succeeds: bool,
    /// 0 on a failure.
    effect: u8,
    /// The rounds of strain that it brings, this one included.
    strain: u8,
    strain_penalty: u8,
    gains_resolve: bool,
    /// It spends or gains Resolve, or is a catastrophe.
    has_sequel: bool,
}

impl Rulebook {
    pub fn band(&self, margin: i32) -> Band {
        Band::ALL[self.check_bands.iter().filter(|&&top| margin > top).count()]
    }

    /// `bargain` is what the player would make of a marginal result just now.
    pub fn attempt(&self, margin: i32, bargain: Bargain, can_boost: bool) -> Attempt {
        let succeeds = |band: Band| band > Band::Marginal || (band == Band::Marginal && bargain != Bargain::Never);
        let (plain, boosted) = (self.band(margin), self.band(margin + self.resolve_boost));
        let is_boosted = can_boost && !succeeds(plain) && succeeds(boosted);
        let band = if is_boosted { boosted } else { plain };
        let is_bargain = band == Band::Marginal && succeeds(band);
        let gains_resolve = is_bargain && bargain == Bargain::Serious;
        let [success, strong, critical] = self.action_effect;
        Attempt {
            band,
            is_boosted,
            succeeds: succeeds(band),
            effect: [0, 0, is_bargain.into(), success, strong, critical][band.index()],
            strain: if is_bargain { self.strain_rounds[usize::from(gains_resolve)] + 1 } else { 0 },
            strain_penalty: if is_bargain { self.strain_penalty } else { 0 },
            gains_resolve,
            has_sequel: is_boosted || gains_resolve || band == Band::Catastrophe,
        }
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
        let game = self.game;
        let bargain =
            select_unpredictable(self.state.characters[who].strain == 0, game.sheets[who].bargain, Bargain::Never);
        let can_boost =
            matches!(action, Action::Rescue | Action::Move | Action::Carry) && self.can_spend(who, Spend::Boost);
        let needed = difficulty - modifiers.total();
        self.dice.stream(Phase::Action.of(who));
        let (roll, attempt) = self.dice.total_3d6(|total| game.lookup.attempt(total - needed, bargain, can_boost));
        self.log.tell(|| Event::ActionCheck { roll, modifiers, difficulty, attempt: *attempt });
        let character = &mut self.state.characters[who];
        character.strain += attempt.strain;
        character.marks.strain += attempt.strain_penalty;
        if attempt.strain > 0 {
            self.log.tell(|| Event::Strained { who, rounds: attempt.strain - 1 });
        }
        if attempt.has_sequel {
            self.sequel(who, attempt);
        }
        select_unpredictable(attempt.succeeds, Some(attempt.effect), None)
    }

    fn sequel(&mut self, who: CharacterId, attempt: &Attempt) {
        if attempt.is_boosted {
            self.spend(who, Spend::Boost);
        }
        if attempt.gains_resolve {
            self.gain_resolve(who);
        }
        if attempt.band == Band::Catastrophe && self.state.is_in_danger(who) {
            self.worsen(who, self.game.rules.catastrophe_steps);
        }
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
