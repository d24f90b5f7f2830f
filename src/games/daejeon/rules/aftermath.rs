//! After the onslaught: the bitten turn, horrors are seen, and the shocked face their fear.

use super::{Log, Modifier, Phase, Trial, passes};
use crate::dice::Dice;
use crate::engine::CharacterId;
use crate::games::daejeon::rules::events::{CharacterEvent, NerveEvent};
use crate::games::daejeon::terms::{Forced, ZoneId};

impl<D: Dice, O: Log> Trial<'_, D, O> {
    pub(super) fn incubate(&mut self, who: CharacterId) {
        let character = &mut self.state.characters[who];
        if character.turns_in > 0 {
            character.turns_in -= 1;
            return;
        }
        let zone = character.zone;
        self.log.tell(|| CharacterEvent::Turns {
            who,
            character: *character,
        });
        self.shock_allies(who);
        self.leave_play(who);
        if self.state.zones[zone].pressure == 0 {
            self.change_pressure(zone, 1);
        }
    }

    pub(super) fn horror(&mut self, zone: ZoneId) {
        self.dice.stream(Phase::Horror.of(zone));
        if self.dice.happens(self.game.zone_sheets[zone].horror) {
            self.log.tell(|| NerveEvent::Horror { zone });
            self.shock(self.state.zones[zone].here);
        }
    }

    /// One check, however many shocks there were.
    #[inline(always)]
    pub(super) fn fear(&mut self, who: CharacterId) {
        self.state.roster.shocked.remove(who);
        if self.state.characters[who].is_helpless() {
            return;
        }
        let (rules, failed) = (&self.game.rules, self.state.characters[who].fears_failed);
        let habituation = failed
            .saturating_mul(rules.habituation)
            .min(rules.habituation_limit);
        let modifiers = self
            .against_fear(who, Forced::Fear)
            .with(Modifier::Habituation, habituation.into());
        self.dice.stream(Phase::Fear.of(who));
        if !self.forced_check(who, Forced::Fear, modifiers, rules.fear, passes) {
            self.state.characters[who].fears_failed += u8::from(failed < self.game.most_fears);
            self.shake(who);
        }
    }
}
