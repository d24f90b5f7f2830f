//! Letting friends down, with the time to do otherwise.

use super::super::View;
use super::super::view::{Turn, count};
use super::odds::{EVEN, EXCELLENT, VERY_GOOD};
use super::{BADLY_HURT, THICKEST_TO_STAY_IN, TIME_IN_HAND};
use crate::engine::{CharacterId, Set};
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::{Order, Position};

impl<'game> Turn<'game, '_> {
    /// The friends here whom the plan does not take along.
    fn left_by(self, plan: Plan) -> Set<CharacterId> {
        let state = self.situation.state;
        let friends = state.allies(self.who) - state.roster.lost;
        match plan {
            Plan::Escort(_, ally) | Plan::Carry(_, ally) => friends.without(ally),
            _ => friends,
        }
    }
}

impl<'game> View<'game> {
    /// Someone who stays beside a friend in the crowd's grip, and would likely free them, sees to something that can wait.
    /// Beside one who is only pinned, that is better cover for someone who is steady.
    #[inline(always)]
    pub(super) fn overlooks_a_friend(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        if !self.company.has_pinned || turn.own().position < Position::Exposed {
            return false;
        }
        let Some(rescue @ Plan::Rescue(friend)) = turn.plan(Rescue) else {
            return false;
        };
        let state = turn.situation.state;
        let can_wait = match plan {
            Plan::HoldPosition => {
                turn.own().position >= Position::Steady
                    || state.characters[friend].position == Position::Grabbed
                        && turn.own().physical > BADLY_HURT + 1
            }
            // Whoever is under it is likely to be bitten by any crowd that is left.
            Plan::Redirect(_) => {
                state.characters[friend].position == Position::UnderCrowd
                    && state.characters[friend].physical > BADLY_HURT
                    && turn.here().pressure > 1
            }
            Plan::Work(_) | Plan::HoldBack | Plan::Organize(_) | Plan::FirstAid(_) => {
                state.characters[friend].position <= Position::Grabbed
            }
            Plan::Order(Order::ClearPassage | Order::Task | Order::HoldBarricade, _) => {
                state.characters[friend].position <= Position::Grabbed
            }
            _ => false,
        };
        can_wait
            && state.is_in_danger(friend)
            && !state.roster.lost.contains(friend)
            && turn.odds(Rescue).success >= EVEN
            && !turn.courts_disaster(rescue)
            && !turn.has_enough_fitter_rescuers()
    }

    /// A friend who is caught would be left by someone who is fit, has the time and would likely free them, and too few who are
    /// fitter are still to act.
    #[inline(always)]
    pub(super) fn walks_out_on_a_friend(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        if !self.company.has_pinned || matches!(plan, Plan::Carry(..)) {
            return false;
        }
        let (state, left) = (turn.situation.state, turn.left_by(plan));
        let can_be_freed = |id: CharacterId| {
            let friend = &state.characters[id];
            left.contains(id)
                && friend.is_able()
                && (friend.position > Position::UnderCrowd || friend.physical > BADLY_HURT + 1)
        };
        let (least, most_urgent) = match turn.here().pressure {
            ..=THICKEST_TO_STAY_IN => (EVEN, Heading::URGENT + 1),
            3 => (VERY_GOOD, Heading::URGENT),
            _ => (EXCELLENT, Heading::URGENT),
        };
        matches!(turn.plan(Rescue), Some(Plan::Rescue(friend)) if can_be_freed(friend))
            && turn.own().physical > BADLY_HURT + 1
            && self.heading.lead <= most_urgent
            && turn.odds(Rescue).success >= least
            && !turn.has_enough_fitter_rescuers()
    }

    /// A friend is caught in the very zone that the way leads through, and someone out of danger who would likely get
    /// there and free them stays out of it.
    #[inline(always)]
    pub(super) fn hangs_back(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let Situation { game, state, .. } = turn.situation;
        let is_idle = matches!(
            plan,
            Plan::Wait
                | Plan::Assess
                | Plan::PrepareRoute
                | Plan::FindAdvantage
                | Plan::Barricade(_)
                | Plan::HoldPosition
        );
        let Some(exit) = self.way.filter(|_| is_idle && !turn.is_in_danger()) else {
            return false;
        };
        let there = &state.zones[exit.to];
        let is_caught =
            |friend: &Character| (Position::Grabbed..=Position::Pinned).contains(&friend.position);
        state.anyone(there.here - state.roster.lost, is_caught) && {
            let needed = game.zone_sheets[exit.to].difficulty(there.pressure)
                - turn.situation.vigour(turn.who);
            turn.can_take(exit)
                && game.chances.success(needed, true) >= VERY_GOOD
                && turn.own().physical > BADLY_HURT + 1
        }
    }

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
