//! Looking for someone who is still to be found. The network takes that for an errand like any other, but a life
//! hangs on it, and no table walks past that while there is a fair hope.

use super::View;
use super::options::{Detour, all, of_detour};
use crate::engine::{CharacterId, Id, OptionId, Set};
use crate::games::daejeon::planner::Destination;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::terms::{Action, ObjectiveId};

/// As a heading's prospect: the detour keeps seven tenths of the seeker's own chance.
const FAIR_HOPE: u8 = 4;

/// Of those who may do the objective and are fit to, the nearest, and of those the ablest.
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
        (
            distance,
            -situation.strength(who)
                - situation
                    .equipped(who, Action::Objective, sheet.stat)
                    .total(),
        )
    };
    state.seating.lowest(
        fit.filter(|&who| situation.objective(who) == Some(objective)),
        unfitness,
    )
}

impl View<'_> {
    /// What the search calls for in place of this plan; empty if it has nothing against it.
    #[cold]
    #[inline(never)]
    pub(super) fn search(
        &self,
        situation: Situation,
        who: CharacterId,
        plan: Plan,
    ) -> Set<OptionId> {
        let Situation { game, state, .. } = situation;
        let is_awaited = |&id: &ObjectiveId| {
            { state.roster.unfound }.any(|missing| game.sheets[missing].awaits == Some(id))
        };
        let Some(objective) = situation
            .objective(who)
            .filter(is_awaited)
            .filter(|&id| seeker(situation, id) == Some(who))
        else {
            return Set::EMPTY;
        };
        let zone = state.characters[who].zone;
        let heading = situation.heading(zone, Destination::Objective(objective));
        let is_there = game.objectives[objective.index()].zone == zone;
        let is_idle = matches!(
            plan,
            Plan::Wait | Plan::Assess | Plan::FindAdvantage | Plan::Barricade(_)
        );
        let goes_on = match plan {
            Plan::Work(exit) => self.way == Some(exit),
            _ => plan.exit().is_some() && (is_there || plan.exit() == self.way),
        };
        let is_on_the_way = self.way.is_some() && situation.exit_of(zone, heading) == self.way;
        let called_for = match () {
            _ if heading.prospect < FAIR_HOPE || matches!(plan, Plan::Carry(..)) => Set::EMPTY,
            _ if is_there => all((goes_on || is_idle).then_some(Action::Objective)),
            _ if is_on_the_way && is_idle && !heading.waits => {
                all([Action::Move, Action::Escort, Action::Work])
            }
            _ if goes_on || is_idle && !heading.waits => of_detour(Detour::Errand),
            _ => Set::EMPTY,
        };
        self.allowed(situation, who, called_for & self.candidates)
    }
}
