//! The game as a player sees it: everything on the table, and no dice.

use super::{Log, Trial};
use crate::dice::Dice;
use crate::engine::CharacterId;
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::state::State;

/// The rules that only look, such as what is possible and what a roll would add, are methods of this.
#[derive(Clone, Copy)]
pub struct Situation<'game, 'state> {
    pub game: &'game Daejeon,
    pub state: &'state State,
    pub round: u16,
}

impl<'game, D: Dice, O: Log> Trial<'game, D, O> {
    pub fn situation(&self) -> Situation<'game, '_> {
        Situation {
            game: self.game,
            state: &self.state,
            round: self.round,
        }
    }
}

impl Situation<'_, '_> {
    /// The difficulty of an action where `who` stands.
    pub fn difficulty(self, who: CharacterId) -> i32 {
        let zone = self.state.characters[who].zone;
        self.game.zone_sheets[zone].difficulty(self.state.zones[zone].pressure)
    }
}
