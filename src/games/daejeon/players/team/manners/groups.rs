//! Caring for the people whom the party leads.

use super::super::View;
use super::super::view::Turn;
use super::odds::{EXCELLENT, GOOD, POOR, SOME_HOPE};
use super::{BADLY_HURT, THICKEST_TO_STAY_IN, TIME_IN_HAND};
use crate::games::daejeon::rules::{Patient, Plan};
use crate::games::daejeon::state::Group;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::{GroupId, Order, Position};

/// With nobody left behind.
pub fn can_follow(group: &Group) -> bool {
    group.organization > 0 && group.helpless == 0
}

impl Turn<'_, '_> {
    /// The group takes orders already and its leader is caught, or it would follow as it is and friends are waiting in danger.
    pub(super) fn organizes_in_vain(self, group: GroupId) -> bool {
        let state = self.situation.state;
        let is_caught = self.own().position <= Position::Pinned && self.is_in_danger();
        is_caught && state.groups[group].organization > 0
            || state.allies(self.who).is_empty()
                && can_follow(&state.groups[group])
                && self.situation.game.goal.is_some()
                && self.has_a_friend_in_danger_elsewhere()
    }

    /// A line would cover nobody, and with so many `hands` still to act it is too little to hold the crowd back.
    pub(super) fn lines_up_for_nobody(self, hands: u8) -> bool {
        let (state, zone) = (self.situation.state, self.here());
        let orders = (state.roster.ordering & zone.here).size() as u8;
        let most_holds = zone.marks.holds + orders + hands + 1;
        (state.placed(self.zone, Position::Exposed..=Position::Steady)).is_empty()
            && (self.plan(HoldBack).is_none() || most_holds < zone.pressure)
    }

    /// The order would very likely cost lives, or an ally has just given it, and it does no more for being given twice.
    #[inline(never)]
    pub(super) fn wastes_people(self, order: Order, group: GroupId) -> bool {
        let state = self.situation.state;
        let mut waiting =
            (state.roster.ordering & self.here().here).flat_map(|ally| state.ties[ally].order);
        let is_repeated = matches!(order, Order::HoldBarricade | Order::ClearPassage)
            && waiting.any(|waiting| waiting.order == order);
        is_repeated
            || order != Order::PullOut
                && self.here().pressure > 0
                && self.odds_of_leading(order.action(), group).success < POOR
    }
}

impl<'game> View<'game> {
    /// The last to leave would lose people whom there is the time and a fair chance to save. There is no time while
    /// a friend elsewhere is under attack.
    #[inline(always)]
    pub(super) fn deserts_a_group(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let (state, zone) = (turn.situation.state, turn.here());
        if zone
            .groups
            .into_iter()
            .all(|id| can_follow(&state.groups[id]))
        {
            return false;
        }
        let (least, most_haste) = match zone.pressure {
            0 => (SOME_HOPE, TIME_IN_HAND + 1),
            1 => (GOOD, TIME_IN_HAND + 1),
            THICKEST_TO_STAY_IN => (EXCELLENT, TIME_IN_HAND),
            _ => return false,
        };
        let could_help = |action| match turn.plan(action) {
            Some(Plan::Organize(group)) if state.groups[group].organization > 0 => false,
            Some(Plan::Organize(group) | Plan::Order(_, group)) => {
                turn.odds_of_leading(action, group).success >= least
            }
            Some(Plan::FirstAid(Patient::Group(_))) => turn.odds(action).success >= least,
            _ => false,
        };
        let mut staying = state.allies(turn.who);
        if let Plan::Escort(_, ally) = plan {
            staying.remove(ally);
        }
        self.heading.haste <= most_haste
            && !matches!(plan, Plan::Carry(..))
            && !turn.has_a_friend_in_danger_elsewhere()
            && (zone.pressure == 0 || turn.own().physical > BADLY_HURT)
            && !state.anyone(staying, |ally| ally.is_able())
            && [Organize, Evacuate, FirstAid].into_iter().any(could_help)
    }
}
