//! 3d6 against a difficulty: the six bands, bargains, and forced checks.

use super::events::{ActionEvent, Forced, NerveEvent};
use super::{Log, Modifiers, Phase, Trial};
use crate::dice::Dice;
use crate::engine::CharacterId;
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::*;
use crate::text::Word;

/// A tie fails a forced check.
pub fn passes(margin: i32) -> bool {
    margin >= 1
}

/// Whether Resolve may go on a check. Players keep it for rescues and for getting out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Boost {
    Allowed,
    Barred,
}

/// What an action check comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(8))]
pub struct Attempt {
    pub band: Band,
    pub is_boosted: bool,
    /// None on a failure.
    pub effect: Option<u8>,
    /// The rounds of strain that a bargain brings, this one included.
    strain: u8,
    gains_resolve: bool,
}

impl Rulebook {
    pub fn band(&self, margin: i32) -> Band {
        Band::ALL[self.check_bands.iter().filter(|&&top| margin > top).count()]
    }

    fn effect(&self, band: Band, bargain: Bargain) -> Option<u8> {
        let [success, strong, critical] = self.action_effect;
        match band {
            Band::Catastrophe | Band::SeriousFailure => None,
            Band::Marginal => (bargain != Bargain::Never).then_some(1),
            Band::Success => Some(success),
            Band::StrongSuccess => Some(strong),
            Band::CriticalSuccess => Some(critical),
        }
    }

    /// `bargain` is what the player would make of a marginal result just now.
    pub fn attempt(&self, margin: i32, bargain: Bargain, can_boost: bool) -> Attempt {
        let succeeds = |band| self.effect(band, bargain).is_some();
        let (plain, boosted) = (self.band(margin), self.band(margin + self.resolve_boost));
        let is_boosted = can_boost && !succeeds(plain) && succeeds(boosted);
        let band = if is_boosted { boosted } else { plain };
        let [light, serious] = self.strain_rounds;
        let (strain, gains_resolve) = match (band, bargain) {
            (Band::Marginal, Bargain::Light) => (light + 1, false),
            (Band::Marginal, Bargain::Serious) => (serious + 1, true),
            _ => (0, false),
        };
        Attempt {
            band,
            is_boosted,
            effect: self.effect(band, bargain),
            strain,
            gains_resolve,
        }
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    /// A physical action against the zone's difficulty. Gives its effect if it succeeds.
    #[inline(always)]
    pub(super) fn physical_action(&mut self, who: CharacterId, boost: Boost) -> Option<u8> {
        if !self.exert(who) {
            return None;
        }
        let modifiers = self.begin_action(
            who,
            Stat::Physical,
            self.situation().bonus(who, Stat::Physical),
        );
        self.action_check(who, modifiers, self.situation().difficulty(who), boost)
    }

    /// A mental action against the zone's difficulty. Gives its effect if it succeeds.
    pub(super) fn mental_action(&mut self, who: CharacterId) -> Option<u8> {
        let modifiers =
            self.begin_action(who, Stat::Mental, self.situation().bonus(who, Stat::Mental));
        self.action_check(
            who,
            modifiers,
            self.situation().difficulty(who),
            Boost::Barred,
        )
    }

    /// Gives the effect if the check succeeds.
    #[inline(always)]
    pub(super) fn action_check(
        &mut self,
        who: CharacterId,
        modifiers: Modifiers,
        difficulty: i32,
        boost: Boost,
    ) -> Option<u8> {
        let game = self.game;
        let character = &self.state.characters[who];
        let stance = character.marks.stance;
        let bargain = if character.is_strained() {
            Bargain::Never
        } else {
            stance.bargain(game.sheets[who].bargain)
        };
        let can_boost = boost == Boost::Allowed
            && self.can_spend(who, Spend::Boost)
            && stance.spends_on_action();
        let needed = difficulty - modifiers.total();
        self.dice.stream(Phase::Action.of(who));
        let (roll, &attempt) = self
            .dice
            .total_3d6(|total| game.lookup.attempt(total - needed, bargain, can_boost));
        self.log.tell(|| ActionEvent::ActionCheck {
            roll,
            modifiers,
            difficulty,
            attempt,
        });

        self.state.characters[who].strain += attempt.strain;
        if attempt.strain > 0 {
            self.log.tell(|| ActionEvent::Strained {
                who,
                rounds: attempt.strain - 1,
            });
        }
        if attempt.is_boosted {
            self.spend(who, Spend::Boost);
        }
        if attempt.gains_resolve {
            self.gain_resolve(who);
        }
        if attempt.band == Band::Catastrophe && self.state.is_in_danger(who) {
            self.worsen(who, game.rules.catastrophe_steps);
        }
        attempt.effect
    }

    /// No bargain and no Resolve. `judge` is given the margin.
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
        self.log.tell(|| NerveEvent::ForcedCheck {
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
