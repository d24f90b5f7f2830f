//! Keeping to an errand. The network has no memory, so left alone it may set out, turn back and set out again.

use super::super::View;
use super::super::options::Detour;
use super::super::turn::{Turn, count};
use super::odds::{EVEN, EXCELLENT, SOME_HOPE};
use super::{
    BADLY_HURT, FAR_STRONGER, HORDE, ROUNDS_FOR_A_TRY, THICKEST_TO_STAY_IN, TIME_FOR_ONE_TRY,
};
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::planner::{Destination, Heading};
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Action, ObjectiveId, Position};

/// To go, to try and to come back.
const ROUNDS_FOR_AN_ERRAND: u16 = 3;
/// As the chance of its roll. It is more than it takes to try once there, since the way may cost a strain.
const WORTH_THE_TRIP: u32 = EVEN;
/// As a heading's prospect.
const ANY_HOPE: u8 = 1;

/// Of those who may do the objective and are fit to, and if possible would try it, the nearest, and of those the ablest.
/// Strength counts only if a crowd may be in the way.
pub fn seeker(situation: Situation, objective: ObjectiveId) -> Option<CharacterId> {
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
        let would_not_try =
            distance > 0 && !is_clear && !Turn::of(situation, who).would_try(objective);
        (would_not_try, distance, -strength - skill.total())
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

    /// The chance at its roll is worth a way through a crowd.
    fn would_try(self, objective: ObjectiveId) -> bool {
        self.chance_of_errand_on_arrival(objective) >= WORTH_THE_TRIP
            || self.is_for_a_life(objective)
    }

    /// Someone is found by it.
    fn is_for_a_life(self, objective: ObjectiveId) -> bool {
        let Situation { game, state, .. } = self.situation;
        { state.roster.unfound }.any(|missing| game.sheets[missing].awaits == Some(objective))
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
    /// The prospect at which an errand is worth going for. The planner reckons with an average character who is never
    /// alone and may not give it up, so a thin crowd next door calls for less, and a thick one or a long way for more.
    fn least_hope(&self, turn: Turn<'game, '_>, objective: ObjectiveId, heading: Heading) -> u8 {
        let (situation, state) = (turn.situation, turn.situation.state);
        let place = situation.game.objectives[objective.index()].zone;
        let (crowd, party) = (state.zones[place].pressure, state.roster.in_play);
        let is_a_step_aside = heading.distance == 1
            && crowd < THICKEST_TO_STAY_IN
            && turn.here().pressure < THICKEST_TO_STAY_IN
            && self.can_spare(turn, ROUNDS_FOR_AN_ERRAND + u16::from(crowd));
        if is_a_step_aside {
            return ANY_HOPE;
        }
        let is_quiet_next_door = heading.distance == 1 && crowd == 0;
        if is_quiet_next_door
            && turn.here().pressure <= THICKEST_TO_STAY_IN
            && self.heading.spare > 1
            && self.can_spare(turn, ROUNDS_FOR_AN_ERRAND)
        {
            return Heading::EVEN_HOPE;
        }
        if place == turn.zone
            || is_quiet_next_door && turn.here().pressure < HORDE
            || turn.is_for_a_life(objective)
        {
            return Heading::FAIR_HOPE;
        }
        if crowd >= THICKEST_TO_STAY_IN {
            let is_a_dash = heading.distance == 1
                && turn.here().pressure == 0
                && !state.allies(turn.who).is_empty()
                && crowd == THICKEST_TO_STAY_IN
                && self.can_spare(turn, 2 * ROUNDS_FOR_AN_ERRAND)
                && turn.chance_of_errand_on_arrival(objective) >= EXCELLENT;
            return if is_a_dash {
                Heading::EVEN_HOPE
            } else {
                Heading::HIGH_HOPE + 1
            };
        }
        if heading.distance > 1 || turn.here().pressure >= HORDE {
            return Heading::HIGH_HOPE;
        }
        let (own, of_all) = (
            situation.strength(turn.who),
            party.map(|who| situation.strength(who)).sum(),
        );
        let is_strong = (own - FAR_STRONGER) * count(party) >= of_all;
        Heading::GOOD_HOPE - u8::from(is_strong) - u8::from(self.heading.spare > 0)
    }

    /// This exit begins the way to an errand that looks worth its risk, and the character is the one to go.
    pub(super) fn sets_out_on_an_errand(&self, turn: Turn<'game, '_>, exit: &Exit) -> bool {
        let Turn {
            situation,
            who,
            zone,
        } = turn;
        situation.objective(who).is_some_and(|id| {
            let heading = situation.heading(zone, Destination::Objective(id));
            !heading.waits
                && situation.exit_of(zone, heading) == Some(exit)
                && heading.prospect >= self.least_hope(turn, id, heading)
                && seeker(situation, id) == Some(who)
        })
    }

    fn is_only_for_an_errand(&self, exit: &Exit) -> bool {
        let begins =
            |detour: Detour| self.detours[detour as usize].is_some_and(|(way, _)| way == exit);
        begins(Detour::Errand) && !begins(Detour::Friend) && !begins(Detour::Stray)
    }

    /// The exit is off the way, and the errand beyond it would more likely than not be the end of whoever went.
    pub(super) fn is_for_a_hopeless_errand(&self, turn: Turn<'game, '_>, exit: &Exit) -> bool {
        let heading = |id| {
            turn.situation
                .heading(turn.zone, Destination::Objective(id))
        };
        self.is_only_for_an_errand(exit)
            && turn.situation.state.zones[exit.to].pressure >= turn.here().pressure
            && turn.situation.objective(turn.who).is_some_and(|id| {
                let heading = heading(id);
                heading.prospect < Heading::EVEN_HOPE.min(self.least_hope(turn, id, heading))
                    && !turn.is_for_a_life(id)
            })
    }

    /// The exit is off the way, and leads only to an errand in a crowd. The character would have too poor a chance at it, or opens a lock without meaning to go.
    #[inline(always)]
    pub(super) fn would_not_try_the_errand(
        &self,
        turn: Turn<'game, '_>,
        plan: Plan,
        exit: &Exit,
    ) -> bool {
        let (situation, Situation { game, state, .. }) = (turn.situation, turn.situation);
        self.is_only_for_an_errand(exit)
            && game.map.distance(exit.to) >= game.map.distance(turn.zone)
            && situation.objective(turn.who).is_some_and(|id| {
                state.zones[game.objectives[id.index()].zone].pressure > 0
                    && match plan {
                        Plan::Move(_) => !turn.would_try(id),
                        Plan::Work(_) => {
                            let heading = situation.heading(turn.zone, Destination::Objective(id));
                            heading.prospect < self.least_hope(turn, id, heading)
                                || seeker(situation, id)
                                    .is_none_or(|who| !Turn::of(situation, who).would_try(id))
                        }
                        _ => false,
                    }
            })
    }

    /// The character would go alone into a crowd for an errand, though a far stronger friend beside them could do it.
    #[inline(always)]
    pub(super) fn usurps_an_errand(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        let situation = turn.situation;
        let is_far_stronger = |ally: CharacterId| {
            situation.state.allies(turn.who).contains(ally)
                && situation.strength(ally) >= situation.strength(turn.who) + FAR_STRONGER
        };
        matches!(plan, Plan::Move(_))
            && self.detours[Detour::Errand as usize].is_some_and(|(way, _)| way == exit)
            && situation.state.zones[exit.to].pressure > 0
            && (situation
                .objective(turn.who)
                .and_then(|id| seeker(situation, id)))
            .is_some_and(is_far_stronger)
    }

    /// The character would turn back a long way for an errand that somebody else is better placed to do, or that is not worth it.
    #[inline(always)]
    pub(super) fn turns_back_in_vain_for_an_errand(
        &self,
        turn: Turn<'game, '_>,
        exit: &Exit,
    ) -> bool {
        let (situation, game) = (turn.situation, turn.situation.game);
        let is_not_worth_it = |id| {
            let heading = situation.heading(turn.zone, Destination::Objective(id));
            heading.prospect < self.least_hope(turn, id, heading).min(Heading::GOOD_HOPE)
        };
        self.is_only_for_an_errand(exit)
            && game.map.distance(exit.to) > game.map.distance(turn.zone)
            && situation.objective(turn.who).is_some_and(|id| {
                game.objectives[id.index()].zone != exit.to
                    && (seeker(situation, id)
                        .is_some_and(|who| situation.state.characters[who].zone != turn.zone)
                        || is_not_worth_it(id))
            })
    }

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
        let heading = || situation.heading(zone, Destination::Objective(objective));
        let is_pressing = || {
            game.file.objectives[objective.index()].until.is_some()
                || !state.roster.unfound.is_empty()
                || heading().lead > Heading::URGENT
        };
        let way = match plan {
            Plan::Move(exit) | Plan::Escort(exit, _) | Plan::Work(exit) => Some(exit),
            Plan::Retreat(exit) if is_there => Some(exit),
            Plan::Wait | Plan::FindAdvantage | Plan::Barricade(_) => None,
            Plan::Organize(group) if turn.has_a_better_leader(group) => None,
            Plan::Assess if turn.own().insight > 0 || is_pressing() => None,
            Plan::HoldPosition
                if turn.here().pressure == 0
                    && turn.own().position >= Position::Exposed
                    && is_pressing() =>
            {
                None
            }
            Plan::Redirect(_) if is_there && state.allies(who).is_empty() => None,
            _ => return false,
        };
        let heading = heading();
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
        let is_likely =
            || turn.own().physical > BADLY_HURT && turn.odds_of_errand(objective).success >= EVEN;
        let is_one_roll_away = || {
            let has_the_time = self.heading.haste <= TIME_FOR_ONE_TRY
                || game.map.exits(zone).len() == 1 && self.can_spare(turn, ROUNDS_FOR_A_TRY);
            is_there
                && state.objectives[objective].work_left == 1
                && has_the_time
                && turn.here().pressure <= THICKEST_TO_STAY_IN + 1
                && turn.own().physical > BADLY_HURT
                && turn.odds_of_errand(objective).success >= SOME_HOPE
        };
        let is_quiet_next_door = heading.distance == 1
            && state.zones[game.objectives[objective.index()].zone].pressure == 0;
        let needs_more_hands = state.objectives[objective].work_left > 1
            && turn.here().pressure == 0
            && (is_there || is_quiet_next_door);
        is_one_roll_away()
            || heading.prospect >= self.least_hope(turn, objective, heading)
                && (turn.is_for_a_life(objective) || is_likely())
                && (needs_more_hands || seeker(situation, objective) == Some(who))
    }
}
