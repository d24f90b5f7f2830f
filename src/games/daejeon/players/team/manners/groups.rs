//! Caring for the people whom the party leads.

use super::super::View;
use super::super::options::plain;
use super::super::turn::{Turn, count};
use super::friends::needs_a_hand;
use super::odds::{EVEN, EXCELLENT, GOOD, NEARLY_SURE, POOR, SOME_HOPE};
use super::{
    BADLY_HURT, LONG_WAIT, ROUNDS_FOR_A_TRY, THICKEST_TO_STAY_IN, TIME_IN_HAND, TIME_TO_REST,
    passes_the_time,
};
use crate::engine::CharacterId;
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Patient, Plan};
use crate::games::daejeon::state::{Character, Group};
use crate::games::daejeon::terms::Action::{self, *};
use crate::games::daejeon::terms::{GroupId, Order, Position};

const FAR_BETTER: i32 = 3;
/// In eighths of the people that a group began with.
const A_HANDFUL: i32 = 2;

/// With nobody left behind.
pub fn can_follow(group: &Group) -> bool {
    group.organization > 0 && group.helpless == 0
}

impl Turn<'_, '_> {
    /// Behind a barrier, any crowd leaves as much time as the thinnest does.
    fn felt_pressure(self) -> u8 {
        let pressure = self.here().pressure;
        if self.is_in_danger() {
            pressure
        } else {
            pressure.min(1)
        }
    }

    /// Someone's bonus to organizing these people, and to orders.
    fn sway(self, who: CharacterId, group: GroupId) -> i32 {
        self.situation.social_bonus(who, group).total()
    }

    /// Nobody whom the plan leaves here could see to the people nearly as well.
    fn is_the_last_leader(self, plan: Plan) -> bool {
        let state = self.situation.state;
        let left = state.those(self.left_by(plan), Character::is_able);
        self.here().groups.into_iter().any(|group| {
            let skill = |who| self.sway(who, group);
            { left }.all(|ally| skill(ally) + FAR_BETTER <= skill(self.who))
        })
    }

    pub(super) fn has_a_better_leader(self, group: GroupId) -> bool {
        let state = self.situation.state;
        (state.those(state.allies(self.who), Character::is_able))
            .any(|ally| self.sway(ally, group) > self.sway(self.who, group))
    }

    /// The leader is caught, and the group takes orders already or is down to a handful, or it would follow as it is and friends are waiting in danger.
    pub(super) fn organizes_in_vain(self, group: GroupId) -> bool {
        let state = self.situation.state;
        let is_caught = self.own().position <= Position::Pinned && self.is_in_danger();
        is_caught
            && (state.groups[group].organization > 0
                || self.eighths(group, state.groups[group].size) <= A_HANDFUL)
            || state.allies(self.who).is_empty()
                && can_follow(&state.groups[group])
                && self.situation.game.goal.is_some()
                && self.has_a_friend_in_danger_elsewhere()
    }

    /// In the thick crowd of a siege, the character is not likely to organize people without a strain, and could first get into better cover.
    pub(super) fn organizes_before_taking_cover(self, group: GroupId) -> bool {
        self.here().pressure > THICKEST_TO_STAY_IN
            && (Position::Steady..=Position::Covered).contains(&self.own().position)
            && self.situation.game.goal.is_none()
            && self.odds_of_leading(Organize, group).clean < GOOD
            && (self.plan(Barricade).is_some() || self.plan(HoldPosition).is_some())
    }

    /// Under attack, the character would likely fail with these people, and a far better leader is still to act.
    pub(super) fn speaks_out_of_turn(self, action: Action, group: GroupId) -> bool {
        let skill = |who| self.sway(who, group);
        let is_far_better =
            |ally| self.has_a_turn_to_come(ally) && skill(ally) >= skill(self.who) + FAR_BETTER;
        self.here().pressure > 0
            && self.own().position > Position::Grabbed
            && self.situation.state.allies(self.who).any(is_far_better)
            && self.odds_of_leading(action, group).success < GOOD
    }

    /// The people here could not follow yet, and the ally is the one who could best see to them.
    pub(super) fn takes_the_leader_away(self, ally: CharacterId) -> bool {
        let (situation, zone) = (self.situation, self.here());
        let is_needed_by = |group: GroupId| {
            let skill = |who| self.sway(who, group);
            !can_follow(&situation.state.groups[group])
                && (zone.here.without(ally)).all(|other| skill(other) < skill(ally))
        };
        self.felt_pressure() < THICKEST_TO_STAY_IN
            && !needs_a_hand(&situation.state.characters[ally])
            && zone.groups.into_iter().any(is_needed_by)
    }

    /// A line would cover nobody, and with so many `hands` still to act it is too little to hold the crowd back.
    pub(super) fn lines_up_for_nobody(self, hands: u8) -> bool {
        let (state, zone) = (self.situation.state, self.here());
        let orders = (state.roster.ordering & zone.here).size() as u8;
        let most_holds = zone.marks.holds + orders + hands + 1;
        (state.placed(self.zone, Position::Exposed..=Position::Steady)).is_empty()
            && (self.plan(HoldBack).is_none() || most_holds < zone.pressure)
    }

    /// The order has a fair chance of costing lives, and what it is for can be had by hand, or is being seen to.
    pub(super) fn stakes_people_needlessly(self, order: Order, group: GroupId) -> bool {
        let (state, own) = (self.situation.state, self.own());
        if self.here().pressure == 0 {
            return false;
        }
        let is_likely = |action| self.plan(action).is_some() && self.odds(action).success >= EVEN;
        let pinned = count(state.placed(self.zone, Position::Pinned..=Position::Pinned));
        let by_hand = if own.position <= Position::Pinned {
            HoldPosition
        } else {
            Rescue
        };
        let least = match order {
            Order::PullOut
                if i32::from(self.orders_waiting(order))
                    >= count(state.placed(self.zone, Position::UnderCrowd..=Position::Grabbed))
                    || self.has_a_rescuer_to_come()
                    || is_likely(by_hand) =>
            {
                EVEN
            }
            Order::ClearPassage if pinned == 1 && is_likely(by_hand) => GOOD,
            Order::PullOut | Order::Evacuate => return false,
            Order::ClearPassage if pinned > 0 => return false,
            _ => EVEN,
        };
        self.odds_of_leading(order.action(), group).success < least
    }

    /// The order would very likely cost lives, or would be for someone who is lost. Or an ally has just given it, and it does no more for being given twice.
    #[inline(never)]
    pub(super) fn wastes_people(self, order: Order, group: GroupId) -> bool {
        let state = self.situation.state;
        let is_repeated = matches!(order, Order::HoldBarricade | Order::ClearPassage)
            && self.orders_waiting(order) > 0;
        let is_for_the_lost = || {
            state
                .worst_placed(self.here().here)
                .is_some_and(|worst| state.roster.lost.contains(worst))
        };
        let is_the_only_hope = order == Order::ClearPassage
            && self.own().position == Position::Pinned
            && self.odds(HoldPosition).success < POOR / 2;
        let least = if is_the_only_hope { POOR / 2 } else { POOR };
        is_repeated
            || order == Order::PullOut && is_for_the_lost()
            || order != Order::PullOut
                && self.here().pressure > 0
                && self.odds_of_leading(order.action(), group).success < least
    }
}

impl<'game> View<'game> {
    /// The order is open, is theirs to give, wastes nobody, and has at `least` this chance.
    pub(super) fn can_order(&self, turn: Turn<'game, '_>, action: Action, least: u32) -> bool {
        self.candidates.contains(plain(action))
            && matches!(turn.plan(action), Some(Plan::Order(order, group))
                if turn.odds_of_leading(action, group).success >= least
                    && !turn.wastes_people(order, group)
                    && !turn.speaks_out_of_turn(action, group))
    }

    /// The order with which a fine leader would all but surely shield those who need it most, in place of a small gain by hand.
    #[inline(always)]
    pub(super) fn overlooked_order(&self, turn: Turn<'game, '_>, plan: Plan) -> Option<Action> {
        let (state, zone) = (turn.situation.state, turn.here());
        if zone.groups.is_empty()
            || zone.pressure == 0
            || !(passes_the_time(plan)
                || plan == Plan::Predict
                || matches!(plan, Plan::Calm(ally) if state.characters[ally].stress == 0))
        {
            return None;
        }
        let in_the_open =
            state.placed(turn.zone, Position::Exposed..=Position::Steady) - state.roster.lost;
        let (order, least) = match zone.barrier {
            0 if in_the_open.is_empty() => return None,
            0 if state.anyone(in_the_open, |someone| someone.physical <= BADLY_HURT) => {
                (Order::FormLine, EXCELLENT)
            }
            0 => (Order::FormLine, NEARLY_SURE),
            1 => (Order::HoldBarricade, EXCELLENT),
            _ => (Order::HoldBarricade, NEARLY_SURE),
        };
        (turn.orders_waiting(order) == 0 && self.can_order(turn, order.action(), least))
            .then_some(order.action())
    }

    /// Only people who cannot walk keep the party here, and someone who would likely help them passes the time.
    #[inline(always)]
    pub(super) fn neglects_the_helpless(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let state = turn.situation.state;
        let could_treat_them = || {
            self.candidates.contains(plain(FirstAid))
                && matches!(turn.plan(FirstAid), Some(Plan::FirstAid(Patient::Group(_))))
                && turn.odds(FirstAid).success >= EVEN
        };
        { turn.here().groups }.any(|id| state.groups[id].helpless > 0)
            && match plan {
                Plan::Assess | Plan::Barricade(_) | Plan::FindAdvantage => self.heading.spare == 0,
                Plan::Organize(group) => state.groups[group].organization > 1,
                _ => false,
            }
            && self.heading.has_path
            && (self.can_order(turn, Evacuate, GOOD) || could_treat_them())
    }

    /// The last who could lead them would lose people whom there is the time and a fair chance to save. There is no time while
    /// a friend elsewhere is hard pressed.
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
        let pressure = turn.felt_pressure();
        let least = match pressure {
            _ if !turn.is_in_danger() => SOME_HOPE,
            1 if self.heading.haste <= TIME_IN_HAND => SOME_HOPE,
            1 => GOOD,
            THICKEST_TO_STAY_IN => EXCELLENT,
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
        let is_hard_pressed = |friend| {
            state.is_in_danger(friend)
                && (state.zone_of(friend).pressure >= THICKEST_TO_STAY_IN
                    && self.heading.spare < LONG_WAIT
                    || state.characters[friend].position <= Position::Pinned)
        };
        let is_worth_a_round = pressure < THICKEST_TO_STAY_IN
            && (self.heading.spare >= LONG_WAIT
                || self.heading.lead <= Heading::URGENT && self.can_spare(turn, ROUNDS_FOR_A_TRY));
        (self.heading.haste <= TIME_TO_REST || is_worth_a_round)
            && !matches!(plan, Plan::Carry(..))
            && !state.friends_elsewhere(turn.who).any(is_hard_pressed)
            && (zone.pressure == 0 || turn.own().physical > BADLY_HURT)
            && turn.is_the_last_leader(plan)
            && [Organize, Evacuate, FirstAid].into_iter().any(could_help)
    }
}
