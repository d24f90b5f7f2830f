//! Going to a friend who is caught in another zone.

use super::super::View;
use super::super::options::Detour;
use super::super::turn::Turn;
use super::odds::{EVEN, GOOD, SOME_HOPE, VERY_GOOD};
use super::{BADLY_HURT, HORDE, LONG_WAIT, THICKEST_TO_STAY_IN, TIME_IN_HAND, passes_the_time};
use crate::engine::CharacterId;
use crate::games::daejeon::rules::events::Purpose;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::{Position, ZoneId};

impl Turn<'_, '_> {
    /// A step off the way into a horde, for a friend who is past help or could hardly be freed.
    pub(super) fn charges_a_horde(self, exit: &Exit) -> bool {
        let (state, there) = (self.situation.state, &self.situation.state.zones[exit.to]);
        there.pressure >= HORDE.max(self.here().pressure + 1)
            && !there.here.is_empty()
            && self.situation.objective(self.who).is_none()
            && !(state.anyone(there.here, Character::is_within_reach)
                && self.chance_of_a_rescue_in(exit.to) >= EVEN)
    }

    /// A friend is caught beyond this exit, and the character is fit and would likely free them.
    pub(super) fn could_free_a_friend_beyond(self, exit: &Exit) -> bool {
        self.could_free_a_friend_in(exit.to, VERY_GOOD)
    }

    fn could_free_a_friend_in(self, zone: ZoneId, least: u32) -> bool {
        let state = self.situation.state;
        state.anyone(
            state.zones[zone].here - state.roster.lost,
            Character::is_within_reach,
        ) && self.own().physical > BADLY_HURT + 1
            && self.chance_of_a_rescue_in(zone) >= least
    }
}

impl<'game> View<'game> {
    /// A friend is caught in the very zone that the way leads through, and someone out of danger stays out of it. They would
    /// likely free the friend, or will have to go in and can be no readier than they are.
    #[inline(always)]
    pub(super) fn hangs_back(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let is_idle =
            passes_the_time(plan) || matches!(plan, Plan::PrepareRoute | Plan::HoldPosition);
        let is_as_ready_as_ever = |exit: &Exit| {
            turn.could_free_a_friend_in(exit.to, 0)
                && self.heading.has_path
                && !self.heading.waits
                && self.heading.spare == 0
                && turn.here().is_route_ready
                && !turn.own().is_strained()
                && (plan != Plan::Assess || turn.own().insight > 0)
                && self.could_go(turn)
        };
        is_idle
            && !turn.is_in_danger()
            && self.way.is_some_and(|exit| {
                (turn.could_free_a_friend_beyond(exit) || is_as_ready_as_ever(exit))
                    && turn.can_take(exit)
            })
    }

    /// A friend is caught on another way on, which is open and no more crowded than this one.
    #[inline(always)]
    pub(super) fn parts_from_a_friend(&self, turn: Turn<'game, '_>, exit: &Exit) -> bool {
        let Situation { game, state, .. } = turn.situation;
        self.detours[Detour::Friend as usize].is_some_and(|(theirs, _)| {
            self.way == Some(exit)
                && game.map.distance(theirs.to) <= game.map.distance(exit.to)
                && game.map.distance(exit.to) < game.map.distance(turn.zone)
                && state.zones[theirs.to].pressure <= state.zones[exit.to].pressure
                && turn.can_take(theirs)
                && turn.could_free_a_friend_in(theirs.to, SOME_HOPE)
        })
    }

    /// Off the way, a friend is caught in a thin crowd with nobody fit to help, next door or beyond a quiet zone. The strongest
    /// here, who is in little danger, has the time and would likely free them, does something else.
    #[inline(always)]
    pub(super) fn leaves_a_friend_nearby(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let (situation, state) = (turn.situation, turn.situation.state);
        let Some((exit, Purpose::Friend(friend))) = self.detours[Detour::Friend as usize] else {
            return false;
        };
        let (zone, there) = (state.characters[friend].zone, state.zone_of(friend));
        let is_near = zone == exit.to
            || state.zones[exit.to].pressure == 0
                && situation
                    .game
                    .map
                    .exit(exit.to, zone)
                    .is_some_and(|next| situation.is_passable(next));
        let is_fit_to_help = |who: CharacterId| {
            state.characters[who].is_free() && Turn::of(situation, who).odds(Rescue).success >= GOOD
        };
        plan != Plan::Move(exit)
            && is_near
            && (!turn.is_in_danger()
                || turn.here().pressure == 1
                    && turn.own().position >= Position::Steady
                    && !self.company.has_pinned)
            && there.pressure <= THICKEST_TO_STAY_IN
            && (self.heading.haste <= TIME_IN_HAND
                || self.heading.waits && zone == exit.to && self.can_spare(turn, LONG_WAIT.into()))
            && turn.can_take(exit)
            && turn.could_free_a_friend_in(zone, GOOD)
            && !{ there.here }.any(is_fit_to_help)
            && (state.allies(turn.who))
                .all(|ally| situation.vigour(ally) <= situation.vigour(turn.who))
    }
}
