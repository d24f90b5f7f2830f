//! Standing by those who are caught, frail or weak.

use super::super::View;
use super::super::options::all;
use super::super::view::{Turn, count, steps_below};
use super::odds::{EVEN, EXCELLENT, GOOD, VERY_GOOD};
use super::{BADLY_HURT, THICKEST_TO_STAY_IN, TIME_IN_HAND, fortifying, leaving, preparing};
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::planner::Heading;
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
    /// The ally has a turn to come, and is free to move.
    pub(super) fn is_yet_to_act(self, ally: CharacterId) -> bool {
        self.has_a_turn_to_come(ally)
            && self.situation.state.characters[ally].position >= Position::Exposed
    }

    pub(super) fn has_a_friend_in_danger_elsewhere(self) -> bool {
        let state = self.situation.state;
        state
            .friends_elsewhere(self.who)
            .any(|friend| state.is_in_danger(friend))
    }

    /// Of ways that are nearly as good, the one that most friends have taken. Those with an errand may be on a detour.
    #[inline(always)]
    pub fn keep_with_the_party(self, heading: Heading) -> Heading {
        let Situation { game, state, .. } = self.situation;
        let ahead = (state.friends_elsewhere(self.who))
            .such_that(|friend| self.situation.objective(friend).is_none());
        let friends = |exit: &Exit| count(state.zones[exit.to].here & ahead);
        let by_the_best = self
            .situation
            .exit_of(self.zone, heading)
            .map_or(0, friends);
        let exits = game.map.exits(self.zone).iter().enumerate();
        let runners_up = exits.filter(|(_, exit)| {
            heading.runners_up.contains(exit.to)
                && friends(exit) > by_the_best
                && self.situation.is_passable(exit)
        });
        runners_up
            .max_by_key(|(_, exit)| (friends(exit), game.planner.ranks[exit.to.index()]))
            .map_or(heading, |(place, _)| heading.by_runner_up(place))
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

    /// Those who are still to act and would do it better could free all who are caught, with a try to spare for the badly hurt.
    pub(super) fn has_enough_fitter_rescuers(self) -> bool {
        let Self { situation, who, .. } = self;
        let (state, allies) = (situation.state, situation.state.allies(who));
        let tries = |ally: CharacterId| {
            let Character {
                position, physical, ..
            } = state.characters[ally];
            match steps_below(position, Position::Exposed) {
                ..=0 => 0,
                steps => steps + i32::from(physical <= BADLY_HURT),
            }
        };
        let fitter = allies.such_that(|ally| {
            self.is_yet_to_act(ally) && situation.vigour(ally) > situation.vigour(who)
        });
        count(fitter) >= (allies - state.roster.lost).map(tries).sum()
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
    /// either, unless they would soon be caught too, and a friend in the crowd's grip comes before all else.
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
        if own.position < Position::Exposed {
            return;
        }
        let (pressure, chance) = (turn.here().pressure, turn.odds(Rescue).success);
        let is_next_in_line = own.position == Position::Exposed;
        let is_free_to_try = chance >= EVEN && !is_next_in_line;
        if is_free_to_try {
            self.forbid(fortifying());
        }
        if turn.has_enough_fitter_rescuers() {
            return;
        }
        if is_free_to_try && is_in_its_grip {
            self.forbid(preparing() | all([Predict]));
        }
        let least = match pressure {
            0..THICKEST_TO_STAY_IN => GOOD,
            THICKEST_TO_STAY_IN => VERY_GOOD,
            _ => EXCELLENT,
        };
        if chance < least {
            return;
        }

        let is_past_help = friend.is_helpless()
            || friend.position == Position::UnderCrowd && friend.physical <= BADLY_HURT;
        let is_thinner = |exit: &Exit| state.zones[exit.to].pressure < pressure;
        let is_a_gamble =
            pressure > THICKEST_TO_STAY_IN || pressure == THICKEST_TO_STAY_IN && chance < EXCELLENT;
        let would_be_caught_too = is_next_in_line
            && (friend.position == Position::UnderCrowd
                || is_a_gamble && self.way.is_some_and(is_thinner));
        let may_go = own.physical <= BADLY_HURT
            || is_past_help
            || would_be_caught_too
            || self.has_no_time_for_a_rescue(turn, chance, is_in_its_grip);
        let mut helpful = all([Rescue, PullOut, Carry])
            | all((is_next_in_line && pressure >= THICKEST_TO_STAY_IN).then_some(HoldPosition));
        let is_near_enough =
            |decoy| turn.redirects_needed(decoy) <= turn.here().marks.redirects + MOST_REDIRECTS;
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

    /// Even one round's delay would cost much, and the way on is little worse than staying.
    fn has_no_time_for_a_rescue(&self, turn: Turn<'game, '_>, chance: u32, is_dire: bool) -> bool {
        let Situation { game, state, round } = turn.situation;
        let (heading, pressure, is_sure) =
            (self.heading, turn.here().pressure, chance >= EXCELLENT);
        if !heading.has_path {
            return pressure > THICKEST_TO_STAY_IN + 1;
        }
        let cannot_wait = |exit: &Exit| match Some(exit.to) == game.goal {
            true => !is_sure || exit.closes.min(game.file.rounds) <= round + 1,
            false if is_sure => state.zones[exit.to].pressure < pressure,
            false => state.zones[exit.to].pressure <= pressure + u8::from(!is_dire),
        };
        let is_safe_to_stay = is_sure && turn.own().position >= Position::Steady;
        heading.lead >= Heading::URGENT + u8::from(is_safe_to_stay)
            && heading.haste > TIME_IN_HAND + u8::from(is_sure)
            && self.way.is_some_and(cannot_wait)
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
