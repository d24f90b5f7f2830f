//! Taking along those who are frail or weak.

use super::super::View;
use super::super::options::all;
use super::super::turn::Turn;
use super::odds::{EVEN, GOOD, POOR, SOME_HOPE, VERY_GOOD};
use super::{BADLY_HURT, HORDE, ROUNDS_FOR_A_TRY};
use crate::engine::CharacterId;
use crate::games::daejeon::rules::Plan;
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::Position;

/// An escort whose roll is better by this much is worth waiting for.
const CLEARLY_BETTER: i32 = 2;

/// Whether they would hardly get through an exit by themself.
pub fn needs_a_hand(someone: &Character) -> bool {
    !someone.is_able() || someone.physical == 1
}

impl<'game> Turn<'game, '_> {
    /// The ally has a turn to come, and is free to move.
    pub(super) fn is_yet_to_act(self, ally: CharacterId) -> bool {
        self.has_a_turn_to_come(ally)
            && self.situation.state.characters[ally].position >= Position::Exposed
    }

    /// A stress reaction is about to cost the ally a turn in which they could have left.
    pub(super) fn is_overcome(self, ally: CharacterId) -> bool {
        let state = self.situation.state;
        let friend = &state.characters[ally];
        friend.marks.reaction.is_some()
            && friend.position >= Position::Exposed
            && state.seating.place(ally) > state.seating.place(self.who)
            && !state.roster.lost.contains(ally)
    }

    pub(super) fn has_a_friend_in_danger_elsewhere(self) -> bool {
        let state = self.situation.state;
        state
            .friends_elsewhere(self.who)
            .any(|friend| state.is_in_danger(friend))
    }

    /// An ally whose turn is still to come could take `led` through this exit, at far better odds than this
    /// character has once the ally's `handicap` is counted.
    pub(super) fn could_be_better_led(self, exit: &Exit, led: CharacterId, handicap: i32) -> bool {
        let Self { situation, who, .. } = self;
        let needed = self.situation.vigour(who) + handicap + CLEARLY_BETTER;
        let would_take = |ally: CharacterId| {
            self.situation.vigour(ally) >= needed
                && self.is_yet_to_act(ally)
                && situation.objective(ally) == situation.objective(who)
                && matches!(situation.plan(ally, Escort, Some(exit.to)), Some(Plan::Escort(_, taken)) if taken == led)
        };
        situation.state.allies(who).any(would_take) && self.needs_a_roll(exit)
    }

    /// A friend would hardly get through this exit alone, nobody stronger is left to take them, and this character likely could.
    pub(super) fn strands_a_friend(self, exit: &Exit) -> bool {
        let (situation, state) = (self.situation, self.situation.state);
        if !self.is_in_danger() {
            return false;
        }
        let Some(Plan::Escort(_, ally)) = situation.plan(self.who, Escort, Some(exit.to)) else {
            return false;
        };
        let is_as_strong = |other| {
            self.is_yet_to_act(other) && situation.vigour(other) >= situation.vigour(self.who)
        };
        Turn { who: ally, ..self }.best_chance_of_crossing(Move, exit) < SOME_HOPE
            && self.best_chance_of_crossing(Escort, exit) >= GOOD
            && !state.roster.lost.contains(ally)
            && !state.allies(self.who).any(is_as_strong)
            && !self.would_do_better_apart(exit, ally)
    }

    /// The escort would very likely fail, and is far worse than either could do alone.
    pub(super) fn escorts_at_long_odds(self, exit: &Exit, ally: CharacterId) -> bool {
        let alone = |who| Turn { who, ..self }.odds_of_crossing(Move, exit).success;
        self.is_in_danger()
            && !needs_a_hand(&self.situation.state.characters[ally])
            && self.best_chance_of_crossing(Escort, exit) < SOME_HOPE
            && alone(self.who) >= POOR
    }

    /// The escort would likely fail, though this character could get through alone. Or it would do no better than the ally
    /// by themself, whose turn is still to come.
    pub(super) fn would_do_better_apart(self, exit: &Exit, ally: CharacterId) -> bool {
        self.is_in_danger()
            && self.is_yet_to_act(ally)
            && !needs_a_hand(&self.situation.state.characters[ally])
            && {
                let together = self.odds_of_crossing(Escort, exit).success;
                let alone = |who| Turn { who, ..self }.odds_of_crossing(Move, exit).success;
                together < EVEN
                    && alone(self.who) >= GOOD
                    && (alone(ally) >= POOR || together < SOME_HOPE)
                    || together < VERY_GOOD && alone(ally) > together + SOME_HOPE
                    || together < EVEN && alone(ally) > together + POOR / 2
            }
    }
}

impl<'game> View<'game> {
    /// A friend's nerves have given way at the way out, and the character is fit, has the time and would likely calm them.
    #[inline(always)]
    pub(super) fn leaves_a_friend_to_their_fear(&self, turn: Turn<'game, '_>, exit: &Exit) -> bool {
        self.company.has_shaken
            && Some(exit.to) == turn.situation.game.goal
            && turn.own().physical > BADLY_HURT + 1
            && turn.here().pressure < HORDE
            && self.can_spare(turn, ROUNDS_FOR_A_TRY)
            && matches!(turn.plan(Calm), Some(Plan::Calm(ally))
                if turn.is_overcome(ally) && turn.odds_of_calming(ally).success >= GOOD)
    }

    /// The frail are taken along where it costs nothing, and the helpless before those who can walk.
    #[inline(never)]
    pub(super) fn take_the_frail_along(&mut self, turn: Turn<'game, '_>, exit: &Exit) {
        let state = turn.situation.state;
        let takes_along = |action| match turn.situation.plan(turn.who, action, Some(exit.to)) {
            Some(Plan::Carry(_, ally) | Plan::Escort(_, ally)) => {
                needs_a_hand(&state.characters[ally]) && !state.roster.lost.contains(ally)
            }
            _ => false,
        };

        let carries = takes_along(Carry);
        if carries {
            self.forbid(all([Escort]));
        }
        if !turn.needs_a_roll(exit) && (carries || takes_along(Escort)) {
            self.forbid(all([Move]));
        }
    }
}
