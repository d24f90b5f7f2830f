//! Passing the time where something useful could be done.

use super::super::View;
use super::super::options::{Detour, all, plain};
use super::super::turn::Turn;
use super::odds::{EVEN, EXCELLENT, GOOD, POOR};
use super::{BADLY_HURT, HORDE, LONG_WAIT, THICKEST_TO_STAY_IN, fortifying};
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Patient, Plan};
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::{self, *};
use crate::games::daejeon::terms::Position;

impl<'game> View<'game> {
    /// An assessment would use up the character's own insight. In a thick crowd that is wanted for the way on, or would
    /// go to nobody. Elsewhere, it is a good one that an urgent crossing needs.
    pub(super) fn squanders_insight(&self, turn: Turn<'game, '_>) -> bool {
        let insight = turn.own().insight;
        insight > 0
            && turn.is_in_danger()
            && turn.here().pressure > THICKEST_TO_STAY_IN
            && (self.way.is_some() || self.company.hands == 0)
            || insight > 1
                && self.heading.spare == 0
                && self.heading.lead >= Heading::URGENT
                && self.way.is_some_and(|exit| turn.needs_a_roll(exit))
    }

    /// Cover in a quiet place would use up the insight that a hard crossing is about to need.
    pub(super) fn spends_insight_on_cover(&self, turn: Turn<'game, '_>) -> bool {
        turn.own().insight > 0
            && turn.here().pressure == 0
            && self.heading.has_path
            && self.heading.spare <= 1
            && self.way.is_some_and(|exit| {
                turn.can_take(exit) && turn.odds_of_crossing(Move, exit).clean < GOOD
            })
    }

    /// Everyone has insight already. Or in a quiet place, there is nothing in sight to use it on, or a friend needs calming.
    pub(super) fn assesses_idly(&self, turn: Turn<'game, '_>) -> bool {
        let (state, zone) = (turn.situation.state, turn.here());
        let is_all_over = || {
            turn.situation.game.goal.is_none()
                && self.heading.rise == 0
                && state.friends_elsewhere(turn.who).is_empty()
                && turn.situation.objective(turn.who).is_none()
                && !state.anyone(zone.here, |someone| someone.stress + someone.injury > 0)
        };
        !state.anyone(zone.here, |someone| someone.insight == 0)
            || zone.pressure == 0 && (is_all_over() || self.could_calm_a_friend(turn))
            || zone.pressure > 0
                && zone.barrier > 0
                && turn.own().insight > 0
                && self.could_hold_the_crowd_back(turn)
    }

    fn could_hold_the_crowd_back(&self, turn: Turn<'game, '_>) -> bool {
        self.candidates.contains(plain(HoldBack))
            && !turn.has_nothing_to_hold_back()
            && !turn.begins_in_vain(HoldBack, turn.here().pressure)
    }

    /// A friend's nerves cost them something, and the character could try to calm them.
    pub(super) fn could_calm_a_friend(&self, turn: Turn<'game, '_>) -> bool {
        self.candidates.contains(plain(Calm))
            && matches!(turn.plan(Calm), Some(Plan::Calm(ally)) if turn.situation.state.characters[ally].stress > 0)
    }

    /// Someone exposed, who will likely be here when the crowd is, could as easily see to that.
    pub(super) fn puts_off_taking_cover(&self, turn: Turn<'game, '_>) -> bool {
        turn.own().position == Position::Exposed
            && (self.heading.spare >= LONG_WAIT
                || self
                    .way
                    .is_none_or(|exit| turn.odds_of_crossing(Move, exit).success < EVEN))
            && (turn.is_in_danger() || self.heading.rise > 0)
            && self.candidates.contains(plain(HoldPosition))
            && turn.odds(HoldPosition).success >= GOOD
    }

    /// Out of danger, wounds are seen to, and nobody digs in who is about to go.
    #[inline(always)]
    pub(super) fn mind_the_quiet(&mut self, turn: Turn<'game, '_>) {
        let heading = self.heading;
        let is_passing_through =
            heading.has_path && !heading.waits && turn.here().pressure == 0 && heading.rise == 0;
        if is_passing_through || self.detours[Detour::Friend as usize].is_some() {
            self.forbid(fortifying());
        }
        if (turn.own().injury > 0 || self.company.has_injured) && turn.plan(FirstAid).is_some() {
            self.forbid(all([Wait]) | all((turn.own().insight > 0).then_some(Assess)));
            let state = turn.situation.state;
            let is_grave =
                |someone: &Character| someone.physical <= BADLY_HURT && !someone.is_treated;
            let is_shaken = |ally: &Character| ally.stress > 0 || ally.marks.reaction.is_some();
            if state.anyone(turn.here().here, is_grave)
                && !state.anyone(state.allies(turn.who), is_shaken)
            {
                self.forbid(all([Calm]));
            }
        }
    }

    /// Something useful could be done at good odds.
    #[inline(never)]
    pub(super) fn has_better_to_do(&self, turn: Turn<'game, '_>) -> bool {
        let (state, zone) = (turn.situation.state, turn.here());
        let plan = |action: Action| {
            let plan = self
                .candidates
                .contains(plain(action))
                .then(|| turn.plan(action));
            plan.flatten().filter(|&plan| {
                !(turn.courts_disaster(plan)
                    || plan == Plan::HoldBack && turn.has_nothing_to_hold_back())
            })
        };
        let is_easy =
            |action: Action, least: u32| plan(action).is_some() && turn.odds(action).clean >= least;
        let can_order = |action, least| self.can_order(turn, action, least);
        if !zone.groups.is_empty()
            && (can_order(Evacuate, GOOD)
                || matches!(plan(FirstAid), Some(Plan::FirstAid(Patient::Group(_))))
                    && is_easy(FirstAid, EVEN))
        {
            return true;
        }
        if zone.pressure == 0 {
            let has_long_to_wait = self.way.is_none() || self.heading.spare >= LONG_WAIT;

            let is_exposed =
                || turn.own().position < Position::Steady && plan(HoldPosition).is_some();

            return is_easy(Work, EVEN)
                || self.could_calm_a_friend(turn)
                || has_long_to_wait
                    && (!turn.own().is_strained() || self.heading.rise > 0)
                    && is_exposed();
        }
        let is_anyone_exposed =
            (zone.here - state.roster.lost).any(|someone| state.is_in_danger(someone));
        let is_likely =
            |action: Action| plan(action).is_some() && turn.odds(action).success >= EVEN;
        let is_in_a_horde =
            zone.pressure > THICKEST_TO_STAY_IN && turn.own().position <= Position::Steady;
        let is_a_relief = |retreat: Plan| {
            retreat.exit().is_some_and(|exit| {
                (zone.pressure >= HORDE || is_in_a_horde && state.zones[exit.to].pressure == 0)
                    && !self.leaves_the_gate(turn, retreat, exit)
            })
        };
        let can_try_anything = || {
            plan(Work).is_some()
                || plan(Predict).is_some()
                || plan(HoldPosition).is_some() && turn.odds(HoldPosition).success >= POOR
        };
        (zone.marks.redirects > 0 || self.could_leave_the_zone_quiet(turn))
            && is_easy(Redirect, EVEN)
            || is_in_a_horde && can_try_anything()
            || turn.is_in_danger() && plan(Retreat).is_some_and(is_a_relief)
            || is_anyone_exposed
                && (is_easy(Predict, GOOD)
                    || is_easy(HoldPosition, EVEN)
                    || is_easy(HoldBack, EVEN)
                    || is_easy(Barricade, GOOD))
            || !turn.is_in_danger() && plan(HoldBack).is_some()
            || is_likely(Rescue)
            || turn.is_in_danger() && self.company.hands > 0 && is_easy(Assess, GOOD)
            || zone.pressure >= HORDE
                && is_in_a_horde
                && turn.is_in_danger()
                && can_order(FormLine, EVEN)
            || turn.own().position < Position::Steady && is_likely(HoldPosition)
            || turn.own().position == Position::Exposed
                && self.way.is_none()
                && is_easy(HoldPosition, POOR)
            || turn.own().position == Position::Pinned
                && (plan(Predict).is_some()
                    || can_order(ClearPassage, 0)
                    || !turn.could_be_helped() && plan(HoldPosition).is_some())
            || (zone.barrier > 0 || is_anyone_exposed) && can_order(HoldBarricade, EXCELLENT)
    }
}
