//! Rolls that are not worth making, and idling where one is.

use super::super::View;
use super::super::options::{Detour, all, plain};
use super::super::view::Turn;
use super::odds::{EVEN, EXCELLENT, GOOD, NEXT_TO_NONE, Odds, POOR};
use super::{BADLY_HURT, LONG_WAIT, THICKEST_TO_STAY_IN, fortifying, preparing};
use crate::games::daejeon::rules::{Patient, Plan};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::{self, *};
use crate::games::daejeon::terms::Position;

/// How many times likelier than a success a catastrophe may be: for a small gain, for most rolls, and for a struggle to get free.
const SMALL_GAIN: u32 = 1;
const LONG_SHOT: u32 = 3;
const LAST_RESORT: u32 = 6;

impl<'game> Turn<'game, '_> {
    /// A catastrophe would cost a position, and is several times as likely as a success.
    fn is_hopeless(self, odds: Odds, times: u32) -> bool {
        odds.catastrophe > times * odds.success
            && self.own().position > Position::UnderCrowd
            && self.situation.game.rules.catastrophe_steps > 0
    }

    /// A friend here is free to come to the rescue, or a group to be called on.
    fn could_be_helped(self) -> bool {
        let state = self.situation.state;
        self.plan(PullOut).is_some()
            || state.anyone(state.allies(self.who), |ally| {
                ally.is_able() && ally.position >= Position::Exposed
            })
    }

    fn has_a_rescuer_to_come(self) -> bool {
        let is_likely = |who| Turn { who, ..self }.odds(Rescue).success >= EVEN;
        (self.situation.state.allies(self.who))
            .any(|ally| self.is_yet_to_act(ally) && is_likely(ally))
    }

    /// A crossing that would very likely go wrong, and lead into a thicker crowd if it did not.
    pub(super) fn is_a_hopeless_dash(self, plan: Plan, exit: &Exit) -> bool {
        self.situation.state.zones[exit.to].pressure > self.here().pressure
            && self.is_in_danger()
            && self.is_hopeless(self.odds_of_crossing(plan.declared().0, exit), LONG_SHOT)
    }

    /// The roll is hopeless, or the effort would likely cost the last point of health. A way out is worth any chance,
    /// and a struggle with no help at hand nearly any.
    #[inline(always)]
    pub(super) fn courts_disaster(self, plan: Plan) -> bool {
        let action = plan.declared().0;
        if self.situation.would_likely_collapse(self.who)
            && all([HoldPosition, HoldBack, Redirect, Barricade, Rescue, Work])
                .contains(plain(action))
        {
            return true;
        }
        self.is_in_danger()
            && match plan {
                Plan::Wait | Plan::Order(..) | Plan::Calm(_) => false,
                Plan::Objective(objective) => {
                    self.is_hopeless(self.odds_of_errand(objective), LONG_SHOT)
                }
                Plan::Organize(group) => {
                    self.is_hopeless(self.odds_of_leading(action, group), LONG_SHOT)
                }
                Plan::HoldPosition => {
                    let odds = self.odds(action);
                    self.is_hopeless(odds, LONG_SHOT) && self.has_a_rescuer_to_come()
                        || self.is_hopeless(odds, LAST_RESORT)
                            && (odds.success < NEXT_TO_NONE || self.could_be_helped())
                }
                Plan::FindAdvantage => self.odds(action).success < EVEN,
                Plan::PrepareRoute => {
                    let odds = self.odds(action);
                    odds.success < POOR || self.is_hopeless(odds, SMALL_GAIN)
                }
                Plan::Predict | Plan::Assess | Plan::HoldBack | Plan::Redirect(_) => {
                    self.is_hopeless(self.odds(action), SMALL_GAIN)
                }
                Plan::Rescue(_)
                    if self.own().position <= Position::Pinned && self.has_a_rescuer_to_come() =>
                {
                    self.is_hopeless(self.odds(action), SMALL_GAIN)
                }
                _ => plan.exit().is_none() && self.is_hopeless(self.odds(action), LONG_SHOT),
            }
    }
}

impl<'game> View<'game> {
    /// Whoever is caught fights, runs a group or helps a friend, as long as there is hope in it.
    #[inline(never)]
    pub(super) fn struggle(&mut self, turn: Turn<'game, '_>) {
        self.forbid(fortifying() | preparing());
        if turn.plan(HoldPosition).is_some() && !turn.courts_disaster(Plan::HoldPosition) {
            self.forbid(all([Wait, Predict]) | all((!turn.is_in_danger()).then_some(Calm)));
            let is_far_from_open = |exit| turn.situation.work_left(exit) > 2;
            if turn.is_in_danger() && self.way.is_some_and(is_far_from_open) {
                self.forbid(all([Work]));
            }
            // It takes a round to get free, and another to leave.
            if turn.situation.round + 1 == turn.situation.game.file.rounds
                && self.heading.distance == 1
            {
                self.forbid(all([Organize]));
            }
        } else if turn.own().position == Position::Grabbed && turn.plan(PullOut).is_some() {
            self.forbid(all([Wait]));
        }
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
            plan.flatten().filter(|&plan| !turn.courts_disaster(plan))
        };
        let is_easy =
            |action: Action, least: u32| plan(action).is_some() && turn.odds(action).clean >= least;
        let can_order = |action: Action, least: u32| match plan(action) {
            Some(Plan::Order(order, group)) => {
                turn.odds_of_leading(action, group).clean >= least
                    && !turn.wastes_people(order, group)
            }
            _ => false,
        };
        if !zone.groups.is_empty()
            && (can_order(Evacuate, GOOD)
                || matches!(plan(FirstAid), Some(Plan::FirstAid(Patient::Group(_))))
                    && is_easy(FirstAid, EVEN))
        {
            return true;
        }
        if zone.pressure == 0 {
            let has_long_to_wait = self.way.is_none() || self.heading.spare >= LONG_WAIT;
            let is_shaken =
                |plan| matches!(plan, Plan::Calm(ally) if state.characters[ally].stress > 0);
            let can_recover = || {
                plan(Calm).is_some_and(is_shaken)
                    || turn.own().position < Position::Steady && plan(HoldPosition).is_some()
            };
            return is_easy(Work, EVEN)
                || has_long_to_wait && !turn.own().is_strained() && can_recover();
        }
        let is_anyone_exposed =
            (zone.here - state.roster.lost).any(|someone| state.is_in_danger(someone));
        let is_likely =
            |action: Action| plan(action).is_some() && turn.odds(action).success >= EVEN;
        let is_in_a_horde =
            zone.pressure > THICKEST_TO_STAY_IN && turn.own().position <= Position::Steady;
        let can_try_anything = || {
            plan(Work).is_some()
                || plan(Predict).is_some()
                || plan(HoldPosition).is_some() && turn.odds(HoldPosition).success >= POOR
        };
        (zone.marks.redirects > 0 || self.could_leave_the_zone_quiet(turn))
            && is_easy(Redirect, EVEN)
            || is_in_a_horde && can_try_anything()
            || is_anyone_exposed
                && (is_easy(Predict, GOOD)
                    || is_easy(HoldPosition, GOOD)
                    || is_easy(Barricade, GOOD))
            || is_easy(HoldBack, if turn.is_in_danger() { GOOD } else { 0 })
            || is_likely(Rescue)
            || turn.own().position < Position::Steady && is_likely(HoldPosition)
            || turn.own().position == Position::Pinned
                && (plan(Predict).is_some() || can_order(ClearPassage, POOR))
            || zone.barrier > 0 && can_order(HoldBarricade, EXCELLENT)
    }
}
