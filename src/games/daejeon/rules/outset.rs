//! A character's own modifiers as the game begins, for their card.

use super::Table;
use crate::dice::Enumerator;
use crate::engine::{CharacterId, Set};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::terms::{Position, Stat};

impl Daejeon {
    /// The start, with no group there to help or hinder.
    fn alone(&self, who: CharacterId) -> Table<'_, Enumerator, ()> {
        let mut state = self.start.clone();
        state.zones[state.characters[who].zone].groups = Set::EMPTY;
        Table { game: self, state, dice: Enumerator::default(), log: () }
    }

    pub(crate) fn action_bonus(&self, who: CharacterId, stat: Stat) -> i32 {
        let mut table = self.alone(who);
        table.for_action(who, stat, table.bonus(who, stat)).total()
    }

    /// None if the character could make no defence.
    pub(crate) fn defence_modifier(&self, who: CharacterId, position: Position) -> Option<i32> {
        let mut table = self.alone(who);
        table.state.characters[who].position = position;
        table.choose_defence(who).map(|(_, modifier)| modifier)
    }
}
