//! A player's departure, for one round, from their character's habits with Resolve and bargains.

use crate::games::daejeon::terms::Bargain;
use crate::text::Word;

/// One byte, so that a character's marks are still cleared as one word. The default keeps to habit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stance(u8);

impl Stance {
    const PAYS_FOR_ACTION: u8 = 1;
    const SPARES_DEFENCE: u8 = 2;
    const BARGAIN: u8 = 4 | 8;
    const MINDS_FORCED_CHECKS: u8 = 16;
    const PAYS_FOR_FORCED_CHECKS: u8 = 32;

    /// Resolve is still never spent on a use that the character forgoes.
    pub fn new(bargain: Bargain, pays_for_action: bool, pays_for_defence: bool) -> Self {
        let action = Self::PAYS_FOR_ACTION * u8::from(pays_for_action);
        let defence = Self::SPARES_DEFENCE * u8::from(!pays_for_defence);
        Self(action | defence | (bargain.index() as u8 + 1) << 2)
    }

    /// The bargain, and whether Resolve may go on the action; None to keep to habit.
    pub fn on_action(self) -> Option<(Bargain, bool)> {
        let bargain = usize::from((self.0 & Self::BARGAIN) >> 2).checked_sub(1)?;
        Some((Bargain::ALL[bargain], self.0 & Self::PAYS_FOR_ACTION != 0))
    }

    /// With a say in the checks of fear, nerve and exertion too.
    pub fn on_forced_checks(self, pays: bool) -> Self {
        Self(self.0 | Self::MINDS_FORCED_CHECKS | (Self::PAYS_FOR_FORCED_CHECKS * u8::from(pays)))
    }

    /// None to keep to habit.
    pub fn pays_for_forced_checks(self) -> Option<bool> {
        (self.0 & Self::MINDS_FORCED_CHECKS != 0)
            .then_some(self.0 & Self::PAYS_FOR_FORCED_CHECKS != 0)
    }

    pub fn spends_on_defence(self) -> bool {
        self.0 & Self::SPARES_DEFENCE == 0
    }
}
