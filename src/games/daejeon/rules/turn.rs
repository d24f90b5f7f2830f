//! A character's turn: the first line of their tactic that holds and is possible.

use super::{Log, Table};
use crate::dice::Chance;
use crate::engine::CharacterId;
use crate::games::daejeon::events::{Event, Target, Turn};
use crate::games::daejeon::file::File;
use crate::games::daejeon::setup::Place;
use crate::games::daejeon::terms::{Action, Position};

/// An action gives None, having changed nothing, if it is not possible; otherwise it takes the
/// turn, whether it succeeds or not.
pub type Taken = Option<()>;

pub const TAKEN: Taken = Some(());

/// `possible_when(condition)?`
#[inline(always)]
pub fn possible_when(condition: bool) -> Option<()> {
    condition.then_some(())
}

impl<C: Chance, O: Log> Table<'_, C, O> {
    #[inline(always)]
    pub(super) fn take_turn(&mut self, who: CharacterId, round: u16) {
        let (tactics, character) = (&self.game.tactics, &self.state.characters[who]);
        if character.is_helpless() {
            return self.log.tell(|| Event::LosesTurn { who, reaction: None });
        }
        if let Some(reaction) = character.marks.reaction {
            self.log.tell(|| Event::LosesTurn { who, reaction: Some(reaction) });
            return self.act_out(who, reaction);
        }
        for option in tactics.options(who, character.zone, character.position) {
            if tactics.holds(option, &self.state, who, round)
                && self.act(Turn { who, action: option.action, line: option.line }).is_some()
            {
                return self.log.add(option.uses, 1);
            }
        }
    }

    /// Takes the turn. Out of line, or the compiler would prepare for every action on every turn.
    #[inline(never)]
    pub(super) fn perform(&mut self, deed: impl FnOnce(&mut Self)) -> Taken {
        deed(self);
        TAKEN
    }

    /// What position and place rule out is gone before this: see `Action::is_open_to`.
    #[inline(always)]
    fn act(&mut self, turn: Turn) -> Taken {
        match turn.action {
            Action::Wait => {
                self.log.tell(|| Event::Acts { turn, target: Target::Nothing });
                TAKEN
            }
            Action::HoldPosition => self.hold_position(turn),
            Action::Move => self.move_on(turn),
            Action::Carry => self.carry(turn),
            Action::Rescue => self.rescue(turn),
            Action::HoldBack => self.hold_back(turn),
            Action::Redirect => self.redirect(turn),
            Action::Barricade => self.barricade(turn),
            Action::Work => self.work(turn),
            Action::Assess => self.assess(turn),
            Action::PrepareRoute => self.prepare_route(turn),
            Action::Predict => self.predict(turn),
            Action::FindAdvantage => self.find_advantage(turn),
            Action::FirstAid => self.first_aid(turn),
            Action::Calm => self.calm(turn),
            Action::Organize => self.organize(turn),
            Action::FormLine
            | Action::HoldBarricade
            | Action::ClearPassage
            | Action::PullOut
            | Action::Divert
            | Action::Evacuate
            | Action::Task => self.give_order(turn),
        }
    }
}

impl Action {
    /// The part of "possible when" that depends only on the actor's position and on what never
    /// changes about the zone. Tactics are sifted by it once, when they are compiled.
    pub fn is_open_to(self, position: Position, place: &Place, file: &File) -> bool {
        let is_free = match position {
            Position::UnderCrowd => self == Self::HoldPosition && file.rules.self_rescue,
            Position::Grabbed => self == Self::HoldPosition,
            _ => true,
        };
        let is_possible_here = match self {
            _ if self.is_social() && file.groups.is_empty() => false,
            Self::Move | Self::Carry => place.onward.is_some() && position >= Position::Exposed,
            Self::PrepareRoute => place.onward.is_some(),
            Self::Work | Self::Task => place.onward.is_some_and(|exit| exit.work > 0),
            Self::HoldBack => place.growth.is_possible(),
            Self::Barricade => place.materials,
            _ => true,
        };
        self == Self::Wait || (is_free && is_possible_here)
    }
}
