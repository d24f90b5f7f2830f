//! A player's departure, for one round, from their character's habits with Resolve and bargains.

use crate::games::daejeon::terms::Bargain;
use crate::text::Word;

/// The rolls on which Resolve is withheld. It is never spent on a use that the character forgoes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thrift {
    None,
    OnAction,
    OnDefence,
    OnBoth,
}

impl Thrift {
    pub const ALL: [Self; 4] = [Self::None, Self::OnAction, Self::OnDefence, Self::OnBoth];
}

/// One byte, so that a character's marks are still cleared as one word. The default keeps to habit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stance(u8);

impl Stance {
    pub fn new(thrift: Thrift, bargain: Bargain) -> Self {
        Self(thrift as u8 | (bargain.index() as u8 + 1) << 2)
    }

    pub fn spends_on_action(self) -> bool {
        self.0 & Thrift::OnAction as u8 == 0
    }

    pub fn spends_on_defence(self) -> bool {
        self.0 & Thrift::OnDefence as u8 == 0
    }

    pub fn bargain(self, habit: Bargain) -> Bargain {
        match self.0 >> 2 {
            0 => habit,
            chosen => Bargain::ALL[usize::from(chosen - 1)],
        }
    }
}
