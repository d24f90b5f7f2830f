//! Items: aspects that help certain actions, and only so many times.

use super::events::ActionEvent;
use super::{Log, Modifiers, Situation, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::terms::{Action, AspectId, Stat};
use std::cmp::Reverse;

impl Situation<'_, '_> {
    /// The item that this action would use up, and how far it betters the aspect that counts otherwise.
    #[inline(never)]
    fn item_for(self, who: CharacterId, action: Action, stat: Stat) -> Option<(AspectId, i32)> {
        let items = self.game.file.party[who.index()].items();
        let at_hand = items.filter(|(id, item, _)| {
            self.state.kits[who][*id] > 0 && item.helps.contains(&action.into())
        });
        let (id, best, _) = at_hand.min_by_key(|(_, item, _)| Reverse(item.bonus))?;
        let gain = best.bonus - self.game.sheets[who].bonus_on(action.into(), stat).aspect;
        (gain > 0).then_some((id, gain.into()))
    }

    /// The stat with whichever aspect or item this action would get.
    #[inline(always)]
    pub fn equipped(self, who: CharacterId, action: Action, stat: Stat) -> Modifiers {
        let gain = match self.game.sheets[who].equipped.contains(action) {
            true => self.item_for(who, action, stat).map_or(0, |(_, gain)| gain),
            false => 0,
        };
        self.bonus_on(who, action, stat).with_item(gain)
    }

    /// The higher of mental and social. An item is not used up unless it makes the higher one higher.
    pub fn stat_to_calm_with(self, who: CharacterId) -> Stat {
        let merit = |stat| {
            (
                self.equipped(who, Action::Calm, stat).total(),
                self.bonus_on(who, Action::Calm, stat).total(),
            )
        };
        if merit(Stat::Social) > merit(Stat::Mental) {
            Stat::Social
        } else {
            Stat::Mental
        }
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    /// As [`Situation::equipped`], for a check that is about to be rolled, so that a use is spent.
    #[inline(always)]
    pub(super) fn equip(&mut self, who: CharacterId, action: Action, stat: Stat) -> Modifiers {
        let gain = match self.game.sheets[who].equipped.contains(action) {
            true => self.use_item(who, action, stat),
            false => 0,
        };
        self.situation().bonus_on(who, action, stat).with_item(gain)
    }

    #[cold]
    #[inline(never)]
    fn use_item(&mut self, who: CharacterId, action: Action, stat: Stat) -> i32 {
        let Some(((item, gain), used)) = self
            .situation()
            .item_for(who, action, stat)
            .zip(self.game.meters.used[who])
        else {
            return 0;
        };
        let left = &mut self.state.kits[who][item];
        *left -= 1;
        self.log.add(used, 1);
        self.log.tell(|| ActionEvent::UsesItem {
            who,
            item,
            left: *left,
        });
        gain
    }
}
