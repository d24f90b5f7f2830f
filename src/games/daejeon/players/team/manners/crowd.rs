//! Holding the crowd back and leading it away.

use super::super::View;
use super::super::options::{all, plain};
use super::super::turn::Turn;
use super::odds::{EXCELLENT, POOR, SOME_HOPE, VERY_GOOD};
use super::{BADLY_HURT, HORDE, TIME_FOR_ONE_TRY, leaving};
use crate::engine::Set;
use crate::games::daejeon::chances::ONE_ROLL;
use crate::games::daejeon::planner::Destination;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::Action::{self, *};
use crate::games::daejeon::terms::{MAX_PRESSURE, Order, Position, ZoneId};

impl<'game> View<'game> {
    /// The route says to move now, and to the very room that the crowd would be led into. In a siege, a room
    /// that would fill as soon as this one is no refuge.
    pub(super) fn spoils_a_refuge(&self, turn: Turn<'game, '_>, decoy: ZoneId) -> bool {
        !self.heading.waits
            && (self.heading.has_path || turn.could_all_take_refuge(decoy))
            && (self.heading.has_path
                || self.heading.rise_ahead == 0
                || self.heading.rise_ahead < self.heading.rise)
            && self
                .way
                .is_some_and(|exit| exit.to == decoy && turn.situation.is_passable(exit))
            && turn.situation.state.zones[decoy].pressure == 0
    }

    /// The crowd would be led onto somebody's way, or to people. The rules spare those who are left alone there, but no table would count on that.
    pub(super) fn misleads_the_crowd(&self, turn: Turn<'game, '_>, decoy: ZoneId) -> bool {
        turn.fouls_the_way(decoy)
            || self.blocks_the_others(turn, decoy)
            || turn.lies_ahead_of_a_straggler(decoy)
            || !turn.situation.state.zones[decoy].groups.is_empty()
    }

    pub(super) fn would_mislead_the_crowd(&self, turn: Turn<'game, '_>) -> bool {
        turn.decoy()
            .is_some_and(|decoy| self.misleads_the_crowd(turn, decoy))
    }

    /// The crowd would be led onto the way that a friend here is about to take, to the goal or to an errand.
    fn blocks_the_others(&self, turn: Turn<'game, '_>, decoy: ZoneId) -> bool {
        let situation = turn.situation;
        let is_the_way_on = self.heading.has_path && self.way.is_some_and(|exit| exit.to == decoy);
        let would_go_there = |who| {
            situation.next_zone(who) == Some(decoy)
                && (is_the_way_on
                    || situation
                        .game
                        .map
                        .exit(turn.zone, decoy)
                        .is_some_and(|exit| self.sets_out_on_an_errand(Turn { who, ..turn }, exit)))
        };
        is_the_way_on && !self.follows_the_route
            || situation.state.allies(turn.who).any(would_go_there)
    }

    /// A friend has begun to lead the last of the crowd away, which would do more for whoever is pinned than a rescue.
    #[inline(always)]
    pub(super) fn drops_a_joint_effort(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let (state, zone) = (turn.situation.state, turn.here());
        zone.marks.redirects > 0
            && zone.pressure == 1
            && matches!(plan, Plan::Rescue(_) | Plan::HoldPosition)
            && self.candidates.contains(plain(Redirect))
            && !state.anyone(zone.here, |someone| someone.position < Position::Pinned)
            && turn.odds(Redirect).success >= EXCELLENT
            && !self.would_mislead_the_crowd(turn)
    }

    /// One success at leading the crowd away would do it.
    pub(super) fn could_leave_the_zone_quiet(&self, turn: Turn<'game, '_>) -> bool {
        let is_one_success_away = |decoy: ZoneId| {
            turn.redirects_needed(decoy) == 1
                && !turn.fouls_the_way(decoy)
                && !self.spoils_a_refuge(turn, decoy)
        };
        turn.here().pressure == 1
            && self.candidates.contains(plain(Redirect))
            && turn.decoy().is_some_and(is_one_success_away)
    }

    /// A joint effort that a friend has begun is seen through, while it can be and harms nobody.
    #[inline(always)]
    pub(super) fn join_in(&mut self, turn: Turn<'game, '_>) {
        let marks = &turn.here().marks;
        let (action, orders) = match (marks.redirects, marks.holds) {
            (0, 0) => return,
            (0, _) => (HoldBack, FormLine),
            _ => (Redirect, Divert),
        };
        if self.candidates.contains(plain(action))
            && turn.own().position >= Position::Exposed
            && turn.own().physical > BADLY_HURT
            && !self.company.has_pinned
            && turn.odds(action).success >= SOME_HOPE
            && (action == HoldBack
                || turn
                    .decoy()
                    .is_none_or(|decoy| turn.is_of_use_to_nobody(decoy)))
        {
            let mut kept = all([action, orders, Objective, Carry]);
            if self.heading.haste > TIME_FOR_ONE_TRY || action == HoldBack {
                kept |= leaving();
            }
            self.candidates = self.candidates & kept;
        }
    }
}

impl Turn<'_, '_> {
    /// None if the crowd cannot be led away.
    pub(super) fn decoy(self) -> Option<ZoneId> {
        match self.plan(Redirect)? {
            Plan::Redirect(decoy) => Some(decoy),
            _ => None,
        }
    }

    /// The way into the room is easy, and nobody here is unable to walk.
    fn could_all_take_refuge(self, room: ZoneId) -> bool {
        let Situation { game, state, .. } = self.situation;
        { self.here().groups }.all(|id| state.groups[id].helpless == 0)
            && (game.map.exit(self.zone, room))
                .is_some_and(|exit| self.odds_of_crossing(Move, exit).success >= VERY_GOOD)
    }

    /// A friend who is two zones off will come by the decoy.
    fn lies_ahead_of_a_straggler(self, decoy: ZoneId) -> bool {
        let (situation, state) = (self.situation, self.situation.state);
        let next = |zone: ZoneId| {
            let heading = situation.heading(zone, Destination::Goal);
            let exit = situation.exit_of(zone, heading)?;
            (heading.has_path && zone != self.zone).then_some(exit.to)
        };
        (state.friends_elsewhere(self.who))
            .any(|friend| next(state.characters[friend].zone).and_then(next) == Some(decoy))
    }

    /// Nobody has begun the joint effort, and those still to act would hardly see it through.
    #[inline(never)]
    pub(super) fn begins_in_vain(self, action: Action, needed: u8) -> bool {
        let (state, zone) = (self.situation.state, self.here());
        let order = if action == Redirect {
            Order::Divert
        } else {
            Order::FormLine
        };
        if needed <= 1
            || zone.marks.redirects + zone.marks.holds > 0
            || self.orders_waiting(order) > 0
        {
            return false;
        }
        // It would take nearly everyone, and somebody will see to whoever is caught.
        if needed >= HORDE
            && state.anyone(zone.here, |someone| someone.position <= Position::Pinned)
        {
            return true;
        }
        let could_join = |who| {
            self.has_a_turn_to_come(who)
                && !self.situation.would_likely_collapse(who)
                && !Turn { who, ..self }.overreaches(action)
                && match self.situation.plan(who, action, None) {
                    // Someone who is bound elsewhere may have a thicker decoy, or one that must be kept clear.
                    Some(Plan::Redirect(decoy)) => {
                        self.redirects_needed(decoy) <= needed
                            && (self.decoy() == Some(decoy)
                                || Turn { who, ..self }.is_of_use_to_nobody(decoy))
                    }
                    plan => plan.is_some(),
                }
        };
        // By the number of successes, the chance of at least so many.
        let mut at_least = [0; MAX_PRESSURE as usize + 1];
        at_least[0] = ONE_ROLL;
        for who in state.allies(self.who).such_that(could_join) | Set::of(self.who) {
            let success = Turn { who, ..self }.odds(action).success;
            for count in (1..at_least.len()).rev() {
                at_least[count] += (at_least[count - 1] - at_least[count]) * success / ONE_ROLL;
            }
        }
        at_least[usize::from(needed)] < POOR
    }

    /// The character's people would lead the crowd away at far better odds than they would themself.
    pub(super) fn had_better_divert(self) -> bool {
        matches!(self.plan(Divert), Some(Plan::Order(_, group))
            if self.odds_of_leading(Divert, group).success >= EXCELLENT.max(self.odds(Redirect).success + SOME_HOPE))
            && !self.diverts_alone()
    }

    /// The crowd here does not grow by itself, and none can push in this round.
    pub(super) fn has_nothing_to_hold_back(self) -> bool {
        let (situation, game) = (self.situation, self.situation.game);
        let can_push = |from: ZoneId| {
            game.map.exit(from, self.zone).is_some_and(|exit| {
                situation.can_spread(from, exit) && !situation.has_standing_door(exit)
            })
        };
        game.zone_sheets[self.zone].growth.value() == 0.0 && !{ game.spreading }.any(can_push)
    }

    pub(super) fn redirects_needed(self, decoy: ZoneId) -> u8 {
        self.situation.redirects_needed(self.zone, decoy)
    }

    /// An order counts only at the onslaught, so nobody could join in one that is not enough.
    pub(super) fn diverts_alone(self) -> bool {
        self.here().marks.redirects == 0
            && self
                .decoy()
                .is_some_and(|decoy| self.redirects_needed(decoy) > 1)
            && !self.situation.state.roster.ordering.meets(self.here().here)
    }

    /// Blunter than [`View::misleads_the_crowd`], since training asks this and must not depend on how errands are judged.
    fn is_of_use_to_nobody(self, decoy: ZoneId) -> bool {
        let (situation, state) = (self.situation, self.situation.state);
        state.zones[decoy].groups.is_empty()
            && !self.fouls_the_way(decoy)
            && !(state.allies(self.who)).any(|ally| situation.next_zone(ally) == Some(decoy))
    }

    /// Someone has yet to pass through the decoy, since their other ways on are worse or lead back. A way with less of a lock or an obstacle may be a little more crowded.
    #[inline(never)]
    fn fouls_the_way(self, decoy: ZoneId) -> bool {
        let Situation { game, state, round } = self.situation;
        let is_needed_from = |from: ZoneId| {
            let is_onward = |exit: &&Exit| {
                exit.closes >= round && game.map.distance(exit.to) < game.map.distance(from)
            };
            let mut onward = game.map.exits(from).iter().filter(is_onward);
            let Some(through) = onward.clone().find(|exit| exit.to == decoy) else {
                return false;
            };
            let toil = |exit| self.toil(from, exit, 1);
            !onward.any(|exit| {
                let bearable = state.zones[decoy].pressure + u8::from(toil(exit) < toil(through));
                exit.to != decoy && state.zones[exit.to].pressure <= bearable
            })
        };
        let is_held_by_friends =
            |&zone: &ZoneId| !(state.zones[zone].here - state.roster.lost).is_empty();
        state
            .roster
            .occupied
            .filter(is_held_by_friends)
            .any(is_needed_from)
            || (state.friends_elsewhere(self.who))
                .any(|friend| self.situation.next_zone(friend) == Some(decoy))
    }
}
