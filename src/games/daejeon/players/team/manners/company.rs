//! Keeping the party together.

use super::super::View;
use super::super::turn::{Turn, count};
use super::odds::EVEN;
use super::{
    BADLY_HURT, HORDE, LONG_WAIT, ROUNDS_FOR_A_TRY, THICKEST_TO_STAY_IN, TIME_IN_HAND,
    passes_the_time,
};
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::Action::Move;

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
    /// Someone who is fit would turn back out of a thin crowd, with no long wait ahead, and leave friends in it.
    #[inline(always)]
    pub(super) fn backs_out_alone(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        let game = turn.situation.game;
        (matches!(plan, Plan::Retreat(_))
            || matches!(plan, Plan::Move(_)) && self.way == Some(exit))
            && game.map.distance(exit.to) > game.map.distance(turn.zone)
            && (1..=THICKEST_TO_STAY_IN).contains(&turn.here().pressure)
            && turn.own().injury == 0
            && turn.own().strains.count() <= 1
            && (self.heading.spare < LONG_WAIT || matches!(plan, Plan::Retreat(_)))
            && !turn.left_by(plan).is_empty()
            && !turn.is_bound_for_an_errand(exit)
    }

    /// A friend has come up in this very round, and the character would turn back past them.
    #[inline(always)]
    pub(super) fn passes_a_friend_in_the_door(
        &self,
        turn: Turn<'game, '_>,
        plan: Plan,
        exit: &Exit,
    ) -> bool {
        let Situation { game, state, .. } = turn.situation;
        game.map.distance(exit.to) > game.map.distance(turn.zone)
            && turn.here().pressure <= THICKEST_TO_STAY_IN
            && self.way == Some(exit)
            && turn.own().physical > BADLY_HURT
            && state.anyone(turn.left_by(plan), |ally| ally.marks.has_changed_zone)
    }

    /// With a long wait ahead and the party in parts, someone would go on alone into a crowd, though a quiet room is next door.
    #[inline(always)]
    pub(super) fn goes_off_to_wait_alone(&self, turn: Turn<'game, '_>, exit: &Exit) -> bool {
        let state = turn.situation.state;
        let there = &state.zones[exit.to];
        self.heading.spare >= LONG_WAIT
            && self.heading.is_early()
            && self.way == Some(exit)
            && there.pressure >= THICKEST_TO_STAY_IN
            && there.here.is_empty()
            && !state.friends_elsewhere(turn.who).is_empty()
            && turn.has_a_refuge()
    }

    /// From a quiet place, someone would be the first into a thick crowd, or into any if they are badly hurt, while a stronger friend who could lead them has spent the turn here.
    #[inline(always)]
    pub(super) fn goes_ahead_of_the_strong(
        &self,
        turn: Turn<'game, '_>,
        plan: Plan,
        exit: &Exit,
    ) -> bool {
        let (situation, state) = (turn.situation, turn.situation.state);
        let there = &state.zones[exit.to];
        let is_badly_hurt = turn.own().physical <= BADLY_HURT;
        let could_lead = |ally: CharacterId| {
            state.characters[ally].is_free()
                && (situation.strength(ally) > situation.strength(turn.who)
                    || is_badly_hurt && state.characters[ally].physical > BADLY_HURT + 1)
        };
        matches!(plan, Plan::Move(_) | Plan::Escort(..))
            && turn.here().pressure == 0
            && there.pressure
                > if is_badly_hurt {
                    0
                } else {
                    THICKEST_TO_STAY_IN
                }
            && there.here.is_empty()
            && self.way == Some(exit)
            && self.heading.lead <= Heading::URGENT
            && self.can_spare(turn, ROUNDS_FOR_A_TRY)
            && turn
                .left_by(plan)
                .any(|ally| could_lead(ally) && !turn.has_a_turn_to_come(ally))
            && !self.sets_out_on_an_errand(turn, exit)
    }

    /// Most of the party have gone on into a crowd in this round, and someone who could follow sits idle.
    #[inline(always)]
    pub(super) fn lags_behind(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let state = turn.situation.state;
        passes_the_time(plan)
            && self.way.is_some_and(|exit| {
                let there = &state.zones[exit.to];
                there.pressure > 0
                    && count(there.here) > count(turn.here().here)
                    && self.heading.has_path
                    && turn.can_take(exit)
                    && turn.situation.objective(turn.who).is_none()
                    && turn.odds_of_crossing(Move, exit).success >= EVEN
                    && turn.own().physical > BADLY_HURT + 1
                    && !self.company.has_pinned
                    && self.could_go(turn)
            })
    }

    /// Most of the party have spent their turn here, in little danger, and nothing presses. Whoever went now would be in the crowd without them.
    #[inline(always)]
    pub(super) fn breaks_ranks(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        let Situation { game, state, .. } = turn.situation;
        let there = &state.zones[exit.to];
        let bearable = if there.pressure >= HORDE { 1 } else { 0 };
        if turn.here().pressure > bearable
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
            && (self.heading.haste <= TIME_IN_HAND
                || (self.heading.lead <= Heading::CLEAR_LEAD || staying == state.allies(turn.who))
                    && self.can_spare(turn, ROUNDS_FOR_A_TRY))
            && state.friends_elsewhere(turn.who).is_empty()
            && 2 * count(staying) > count(turn.here().here)
            && !self.sets_out_on_an_errand(turn, exit)
    }
}
