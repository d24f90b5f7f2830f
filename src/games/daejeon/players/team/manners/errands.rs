//! Keeping to an errand. The network has no memory, so left alone it may set out, turn back and set out again.

use super::super::View;
use super::super::turn::Turn;
use super::odds::EVEN;
use super::{BADLY_HURT, THICKEST_TO_STAY_IN, TIME_FOR_ONE_TRY};
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::planner::{Destination, Heading};
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Action, ObjectiveId};

/// Of those who may do the objective and are fit to, the nearest, and of those the ablest. Strength counts only if a crowd may be in the way.
fn seeker(situation: Situation, objective: ObjectiveId) -> Option<CharacterId> {
    let Situation { game, state, .. } = situation;
    let sheet = &game.objectives[objective.index()];
    let fit = state.those(state.roster.in_play - state.roster.lost, |someone| {
        someone.is_able() && someone.physical > 1
    });
    let unfitness = |who: CharacterId| {
        let zone = state.characters[who].zone;
        let distance = if zone == sheet.zone {
            0
        } else {
            situation
                .heading(zone, Destination::Objective(objective))
                .distance
        };
        let skill = situation.equipped(who, Action::Objective, sheet.stat);
        let is_clear =
            distance <= 1 && state.zones[sheet.zone].pressure + state.zones[zone].pressure == 0;
        let strength = if is_clear { 0 } else { situation.strength(who) };
        (distance, -strength - skill.total())
    };
    state.seating.lowest(
        fit.filter(|&who| situation.objective(who) == Some(objective)),
        unfitness,
    )
}

impl Turn<'_, '_> {
    /// Beyond this exit lies the character's errand, or a way to it that looks too good to give up.
    pub(super) fn is_bound_for_an_errand(self, exit: &Exit) -> bool {
        let Self { situation, who, .. } = self;
        situation.objective(who).is_some_and(|id| {
            if situation.game.objectives[id.index()].zone == exit.to {
                return true;
            }
            let heading = situation.heading(self.zone, Destination::Objective(id));
            heading.prospect > Heading::HIGH_HOPE
                && situation.exit_of(self.zone, heading) == Some(exit)
        })
    }

    /// This exit begins the way to an errand that looks worth its risk, and the character is the one to go.
    pub(super) fn sets_out_on_an_errand(self, exit: &Exit) -> bool {
        let Self { situation, who, .. } = self;
        situation.objective(who).is_some_and(|id| {
            let heading = situation.heading(self.zone, Destination::Objective(id));
            heading.prospect >= Heading::GOOD_HOPE
                && !heading.waits
                && situation.exit_of(self.zone, heading) == Some(exit)
                && seeker(situation, id) == Some(who)
        })
    }

    pub(super) fn has_an_errand_in_reach(self) -> bool {
        let heading = |id| {
            self.situation
                .heading(self.zone, Destination::Objective(id))
        };
        self.situation
            .objective(self.who)
            .is_some_and(|id| heading(id).prospect >= Heading::FAIR_HOPE)
    }
}

impl<'game> View<'game> {
    #[inline(always)]
    pub(super) fn shirks_an_errand(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let shirks = |who| {
            let objective = turn.situation.objective(who);
            objective.is_some_and(|objective| self.shirks(Turn { who, ..turn }, plan, objective))
        };
        shirks(turn.who) || matches!(plan, Plan::Escort(_, ally) if shirks(ally))
    }

    /// The plan idles, or leads away from an errand that looks well worth its risk. The nearer it is, the worse
    /// it may look, and a life is worth any fair hope.
    #[inline(never)]
    fn shirks(&self, turn: Turn<'game, '_>, plan: Plan, objective: ObjectiveId) -> bool {
        let Turn {
            situation,
            who,
            zone,
        } = turn;
        let Situation { game, state, .. } = situation;
        let is_there = game.objectives[objective.index()].zone == zone;
        let is_pressing = game.file.objectives[objective.index()].until.is_some()
            || !state.roster.unfound.is_empty();
        let way = match plan {
            Plan::Move(exit) | Plan::Escort(exit, _) | Plan::Work(exit) => Some(exit),
            Plan::Retreat(exit) if is_there => Some(exit),
            Plan::Wait | Plan::FindAdvantage | Plan::Barricade(_) => None,
            Plan::Assess if turn.own().insight > 0 || is_pressing => None,
            Plan::Redirect(_) if is_there && state.allies(who).is_empty() => None,
            _ => return false,
        };
        let heading = situation.heading(zone, Destination::Objective(objective));
        let is_off_course = is_there
            || situation
                .exit_of(zone, heading)
                .is_some_and(|exit| match way {
                    Some(way) => way != exit && Some(way) == self.way,
                    None => !heading.waits && exit.is_open_in(situation.round),
                });
        if !is_off_course || state.roster.lost.contains(who) {
            return false;
        }
        let is_a_life =
            { state.roster.unfound }.any(|missing| game.sheets[missing].awaits == Some(objective));
        let is_likely =
            || turn.own().physical > BADLY_HURT && turn.odds_of_errand(objective).success >= EVEN;
        let is_one_roll_away = || {
            is_there
                && state.objectives[objective].work_left == 1
                && self.heading.haste <= TIME_FOR_ONE_TRY
                && turn.here().pressure <= THICKEST_TO_STAY_IN + 1
        };
        let is_quiet_next_door = heading.distance == 1
            && state.zones[game.objectives[objective.index()].zone].pressure == 0;
        let least = if is_a_life || is_there || is_quiet_next_door {
            Heading::FAIR_HOPE
        } else {
            Heading::GOOD_HOPE
        };
        let needs_more_hands = state.objectives[objective].work_left > 1
            && turn.here().pressure == 0
            && (is_there || is_quiet_next_door);
        is_one_roll_away() && is_likely()
            || heading.prospect >= least
                && (is_a_life || is_likely())
                && (needs_more_hands || seeker(situation, objective) == Some(who))
    }
}
