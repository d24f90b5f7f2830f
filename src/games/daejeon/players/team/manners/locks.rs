//! Locks and obstacles. The planner never opens one for somebody else.

use super::super::View;
use super::super::duties::Duty;
use super::super::options::plain;
use super::super::turn::Turn;
use super::{THICKEST_TO_STAY_IN, TIME_FOR_ONE_TRY, passes_the_time};

use crate::games::daejeon::rules::events::Purpose;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;

use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::{Position, ZoneId};

/// An obstacle that is harder than the crowds by this much costs about a round.
const A_ROUNDS_WORTH: i32 = 2;

impl<'game> Turn<'game, '_> {
    /// The turns that an exit costs so many `hands`, beyond those of crossing a plain one.
    pub(super) fn toil(self, from: ZoneId, exit: &Exit, hands: i32) -> i32 {
        let Situation { game, state, .. } = self.situation;
        let of_crowd = |zone: ZoneId| game.zone_sheets[zone].difficulty(state.zones[zone].pressure);
        let obstacle = i32::from(exit.obstacle) - of_crowd(from).max(of_crowd(exit.to));
        i32::from(self.situation.work_left(exit)) + hands * (obstacle.max(0) / A_ROUNDS_WORTH)
    }

    /// To stay is to be lost, so any chance at the lock is better than a wait.
    pub fn is_locked_in(self, plan: Plan) -> bool {
        matches!(plan, Plan::Work(_))
            && self.situation.game.file.must_escape
            && !self.situation.would_likely_collapse(self.who)
    }
}

impl<'game> View<'game> {
    /// A friend is in danger behind a lock, and it can be worked from this quiet place, which is nearer to the goal.
    #[inline(always)]
    pub(super) fn let_a_friend_in(&self, turn: Turn<'game, '_>) -> Option<Duty<'game>> {
        let Situation { game, state, .. } = turn.situation;
        if turn.here().pressure > 0
            || game.map.gates.is_empty()
            || self.heading.haste > TIME_FOR_ONE_TRY
        {
            return None;
        }
        let opening_for = |friend| {
            let plan = turn
                .situation
                .plan(turn.who, Work, Some(state.characters[friend].zone))?;
            let is_wanted = state.is_in_danger(friend)
                && state.characters[friend].position > Position::UnderCrowd
                && game.map.distance(state.characters[friend].zone) > game.map.distance(turn.zone)
                && !turn.courts_disaster(plan);
            is_wanted.then_some((plan, Purpose::Friend(friend)))
        };
        let friends = state.friends_elsewhere(turn.who);
        opening_for(state.worst_placed(friends.such_that(|friend| opening_for(friend).is_some()))?)
    }

    /// The lock that the rules would set people to is not on the way on, nor on that to an errand which is worth it. Or whoever asks is caught, and so is a friend.
    pub(super) fn sets_a_useless_task(&self, turn: Turn<'game, '_>) -> bool {
        let situation = turn.situation;
        let lock =
            (situation.next_zone(turn.who)).and_then(|to| situation.game.map.exit(turn.zone, to));
        lock.is_some_and(|exit| self.way != Some(exit) && !self.sets_out_on_an_errand(turn, exit))
            || turn.own().position <= Position::Pinned && self.company.has_pinned
    }

    /// In a thick crowd, those still to act could open the way to a thinner one in this round.
    #[inline(always)]
    pub(super) fn neglects_a_lock(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let (situation, pressure) = (turn.situation, turn.here().pressure);
        pressure > THICKEST_TO_STAY_IN
            && (passes_the_time(plan) || plan == Plan::HoldPosition)
            && self.candidates.contains(plain(Work))
            && turn.is_in_danger()
            && self.way.is_some_and(|exit| {
                situation.state.zones[exit.to].pressure < pressure
                    && exit.is_open_in(situation.round + 1)
                    && situation.work_left(exit) <= u16::from(self.company.hands) + 1
                    && !turn.courts_disaster(Plan::Work(exit))
            })
    }
}
