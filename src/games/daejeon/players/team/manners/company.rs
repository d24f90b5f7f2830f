//! Keeping the party together.

use super::super::View;
use super::super::turn::{Turn, count};
use super::{THICKEST_TO_STAY_IN, TIME_IN_HAND};
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;

impl Turn<'_, '_> {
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

    /// The friends here whom the plan does not take along.
    pub(super) fn left_by(self, plan: Plan) -> Set<CharacterId> {
        let state = self.situation.state;
        let friends = state.allies(self.who) - state.roster.lost;
        match plan {
            Plan::Escort(_, ally) | Plan::Carry(_, ally) => friends.without(ally),
            _ => friends,
        }
    }
}

impl<'game> View<'game> {
    /// Most of the party have spent their turn here, out of danger, and nothing presses. Whoever went now would be in the crowd without them.
    #[inline(always)]
    pub(super) fn breaks_ranks(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        let Situation { game, state, .. } = turn.situation;
        let there = &state.zones[exit.to];
        if turn.here().pressure > 0
            || there.pressure < THICKEST_TO_STAY_IN
            || Some(exit.to) == game.goal
        {
            return false;
        }
        let left = turn.left_by(plan);
        let staying = left.such_that(|ally| {
            state.characters[ally].is_able()
                && state.seating.place(ally) < state.seating.place(turn.who)
        });
        self.way == Some(exit)
            && self.heading.haste <= TIME_IN_HAND
            && state.friends_elsewhere(turn.who).is_empty()
            && 2 * count(staying) > count(turn.here().here)
    }
}
