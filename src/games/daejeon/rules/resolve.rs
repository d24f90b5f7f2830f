//! Gaining and spending Resolve. What each use buys stands with the rule that it bends.

use super::dilemmas::{Say, Topic};
use super::{Log, Paid, ResolveUses, Trial};
use crate::dice::Dice;
use crate::engine::CharacterId;
use crate::games::daejeon::rules::events::CharacterEvent;
use crate::games::daejeon::terms::Spend;
use crate::text::Word;

impl<D: Dice, O: Log> Trial<'_, D, O> {
    /// For the uses that are spent on no roll.
    #[inline(always)]
    pub(super) fn would_spend(&mut self, who: CharacterId, on: Spend, topic: Topic) -> bool {
        self.state.characters[who].resolve > 0
            && Say::on(who, topic).agrees(&mut self.log, self.game.sheets[who].spends(on))
    }

    /// The uses of Resolve that are open on a roll, if the player is willing to pay for it.
    pub(super) fn resolve_uses(&self, who: CharacterId, is_willing: bool) -> ResolveUses {
        if is_willing && self.state.characters[who].resolve > 0 {
            self.game.sheets[who].resolve_uses
        } else {
            ResolveUses::NONE
        }
    }

    pub(super) fn pay(&mut self, who: CharacterId, roll: Paid) {
        if let Some(on) = roll.spent {
            self.spend(who, on);
        }
    }

    pub(super) fn spend(&mut self, who: CharacterId, on: Spend) {
        let character = &mut self.state.characters[who];
        character.resolve -= 1;
        self.log.add(self.game.meters.resolve_spent, 1);
        self.log
            .add(self.game.meters.resolve_by_use.of(on.index()), 1);
        self.log.tell(|| CharacterEvent::ResolveSpent {
            who,
            on,
            left: character.resolve,
        });
    }

    pub(super) fn gain_resolve(&mut self, who: CharacterId) {
        let character = &mut self.state.characters[who];
        if character.marks.resolve_gained < self.game.rules.resolve_gain_limit {
            character.marks.resolve_gained += 1;
            character.resolve += 1;
            self.log.tell(|| CharacterEvent::ResolveGained {
                who,
                now: character.resolve,
            });
        } else {
            self.log.tell(|| CharacterEvent::ResolveAtLimit { who });
        }
    }
}
