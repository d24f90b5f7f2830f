//! Standing by those who are caught, frail or weak.

use super::super::View;
use super::super::options::all;
use super::super::view::{Turn, count};
use super::odds::{EVEN, EXCELLENT, GOOD, VERY_GOOD};
use super::{BADLY_HURT, THICKEST_TO_STAY_IN, TIME_IN_HAND, fortifying, leaving};
use crate::engine::CharacterId;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::Position;

/// An escort whose roll is better by this much is worth waiting for.
const CLEARLY_BETTER: i32 = 2;
/// Leading the crowd away helps a friend only if it takes no more successes than this.
const MOST_REDIRECTS: u8 = 2;

/// Whether they would hardly get through an exit by themself.
pub fn needs_a_hand(someone: &Character) -> bool {
    !someone.is_able() || someone.physical == 1
}

impl<'game> Turn<'game, '_> {
    /// The ally's turn is still to come, and they are fit to use it.
    pub(super) fn is_yet_to_act(self, ally: CharacterId) -> bool {
        let state = self.situation.state;
        let own = &state.characters[ally];
        state.seating.place(ally) > state.seating.place(self.who)
            && own.is_able()
            && own.position >= Position::Exposed
            && own.marks.reaction.is_none()
            && !own.marks.was_escorted
    }

    pub(super) fn has_a_friend_in_danger_elsewhere(self) -> bool {
        let state = self.situation.state;
        state
            .friends_elsewhere(self.who)
            .any(|friend| state.is_in_danger(friend))
    }

    /// What they would add to a physical action, but for what helps everyone here alike.
    fn vigour(self, who: CharacterId) -> i32 {
        self.situation.strength(who)
            - i32::from(self.situation.state.characters[who].strains.count())
    }

    /// An ally whose turn is still to come could take `led` through this exit, at far better odds than this
    /// character has once the ally's `handicap` is counted.
    pub(super) fn could_be_better_led(self, exit: &Exit, led: CharacterId, handicap: i32) -> bool {
        let Self { situation, who, .. } = self;
        let needed = self.vigour(who) + handicap + CLEARLY_BETTER;
        let would_take = |ally: CharacterId| {
            self.vigour(ally) >= needed
                && self.is_yet_to_act(ally)
                && situation.objective(ally) == situation.objective(who)
                && matches!(situation.plan(ally, Escort, Some(exit.to)), Some(Plan::Escort(_, taken)) if taken == led)
        };
        situation.state.allies(who).any(would_take) && self.needs_a_roll(exit)
    }

    /// The escort would likely fail, though this character could get through alone and the ally has a turn to come.
    pub(super) fn would_do_better_apart(self, exit: &Exit, ally: CharacterId) -> bool {
        self.is_in_danger()
            && self.is_yet_to_act(ally)
            && !needs_a_hand(&self.situation.state.characters[ally])
            && self.odds_of_crossing(Escort, exit).success < EVEN
            && self.odds_of_crossing(Move, exit).success >= GOOD
    }
}

impl<'game> View<'game> {
    /// Nobody looks on while a friend is caught beside them. Where a rescue is likely to work, nobody walks off
    /// either, and a friend in the crowd's grip comes before all else.
    #[inline(never)]
    pub(super) fn stand_by_the_caught(&mut self, turn: Turn<'game, '_>) {
        let (state, own) = (turn.situation.state, turn.own());
        let Some(plan @ Plan::Rescue(id)) = turn.plan(Rescue) else {
            return;
        };
        let friend = &state.characters[id];
        if state.roster.lost.contains(id) || turn.courts_disaster(plan) {
            return;
        }
        let is_in_its_grip = friend.position <= Position::Grabbed;
        if is_in_its_grip {
            self.forbid(fortifying() | all([Wait]));
        }
        let pressure = turn.here().pressure;
        let least = if pressure <= THICKEST_TO_STAY_IN {
            VERY_GOOD
        } else {
            EXCELLENT
        };
        let allies = state.allies(turn.who);
        let caught = state.those(allies - state.roster.lost, |ally| {
            ally.position <= Position::Pinned
        });
        let fitter = allies.such_that(|ally| {
            turn.is_yet_to_act(ally) && turn.vigour(ally) > turn.vigour(turn.who)
        });
        if own.position < Position::Exposed || count(fitter) >= count(caught) {
            return;
        }
        let chance = turn.odds(Rescue).success;
        if chance < least {
            return;
        }

        let is_past_help = friend.is_helpless()
            || friend.position == Position::UnderCrowd && friend.physical <= BADLY_HURT;
        let Situation { game, round, .. } = turn.situation;
        let is_no_horde = |exit: &Exit| {
            Some(exit.to) == game.goal || state.zones[exit.to].pressure <= pressure + 1
        };
        // Haste is the cost of a few rounds, which a timetable makes large. So sure a rescue takes only one.
        let has_a_round_in_hand = |exit: &Exit| {
            self.heading.spare > 0
                || Some(exit.to) == game.goal && exit.closes.min(game.file.rounds) > round + 1
        };
        let must_hurry = match self.heading.has_path {
            true if chance >= EXCELLENT && self.way.is_some_and(has_a_round_in_hand) => false,
            true => {
                self.heading.haste > TIME_IN_HAND + u8::from(chance >= EXCELLENT)
                    && self.way.is_some_and(is_no_horde)
            }
            false => pressure > THICKEST_TO_STAY_IN + 1,
        };
        let may_go = must_hurry || own.physical <= BADLY_HURT || is_past_help;
        let mut helpful = all([Rescue, PullOut, Carry]);
        let is_near_enough = |decoy| {
            pressure.max(state.zones[decoy].pressure)
                <= turn.here().marks.redirects + MOST_REDIRECTS
        };
        if self.candidates.meets(all([Redirect])) && turn.decoy().is_some_and(is_near_enough) {
            helpful |= all([Redirect, Divert]);
        }
        if !is_in_its_grip || is_past_help {
            helpful |= all([ClearPassage, Evacuate, Work, Task, Objective, Calm]);
        }
        let unhelpful = self.candidates - helpful;
        self.forbid(if may_go {
            unhelpful - leaving()
        } else {
            unhelpful
        });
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
