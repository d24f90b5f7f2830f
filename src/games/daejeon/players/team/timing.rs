//! Second thoughts on leaving a zone too early or too late.

use super::View;
use super::second_thoughts::{
    BADLY_HURT, GOOD_ODDS, THICKEST_TO_STAY_IN, TIME_FOR_ONE_TRY, TIME_IN_HAND,
};
use crate::engine::CharacterId;
use crate::games::daejeon::chances::ONE_ROLL;
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::Action::Objective;
use crate::games::daejeon::terms::{GroupId, Position, Stat};

/// In rounds.
const LONG_WAIT: u8 = 3;

impl View<'_> {
    /// The way on is open, and needs no roll.
    fn is_way_free(&self, situation: Situation, who: CharacterId) -> bool {
        let from = situation.state.characters[who].zone;
        self.way.is_some_and(|exit| {
            situation.is_passable(exit) && situation.crossing_difficulty(from, exit).is_none()
        })
    }

    /// It is free, and the route says to take it now.
    pub(super) fn could_walk_on(&self, situation: Situation, who: CharacterId) -> bool {
        !self.heading.waits && self.is_way_free(situation, who)
    }

    /// The way out is free, and everyone is here and fit to take it. Whoever means to go back
    /// for something may first rest off a strain.
    #[inline(never)]
    pub(super) fn lingers(&self, situation: Situation, who: CharacterId, plan: Plan) -> bool {
        let state = situation.state;
        let (own, zone) = (&state.characters[who], state.zone_of(who));
        let can_follow =
            |id: GroupId| state.groups[id].organization > 0 && state.groups[id].helpless == 0;
        let rests = plan == Plan::Wait && own.is_strained() && situation.objective(who).is_some();
        self.is_way_free(situation, who)
            && !rests
            && state.friends_elsewhere(who).is_empty()
            && state.roster.unfound.is_empty()
            && zone.groups.into_iter().all(can_follow)
            && !state.anyone(zone.here, |someone| {
                someone.position < Position::Exposed || !someone.is_able() || someone.physical == 1
            })
            && !zone
                .here
                .into_iter()
                .any(|someone| situation.plan(someone, Objective, None).is_some())
    }
}

/// The way out is not open yet, this exit leads to a far thicker crowd to wait in, and nothing calls for haste.
pub(super) fn comes_too_early(
    situation: Situation,
    who: CharacterId,
    exit: &Exit,
    heading: Heading,
) -> bool {
    let (here, there) = (
        situation.state.zone_of(who).pressure,
        situation.state.zones[exit.to].pressure,
    );
    let is_at_leisure = here == 0
        && heading.rise == 0
        && heading.rise_ahead == 0
        && heading.hurdle_ahead == 0
        && there > THICKEST_TO_STAY_IN;
    there >= here + 2 && heading.is_early() && (heading.waits || is_at_leisure)
}

/// Someone badly hurt would go from a quiet place to stand in a crowd, while the way on from there is still locked or far from opening.
pub(super) fn takes_the_wounded_to_wait_in_a_crowd(
    situation: Situation,
    who: CharacterId,
    plan: Plan,
    heading: Heading,
) -> bool {
    let Situation { game, state, .. } = situation;
    let (exit, led) = match plan {
        Plan::Move(exit) => (exit, who),
        Plan::Escort(exit, ally) => (exit, ally),
        _ => return false,
    };
    let mut onward = game
        .map
        .exits(exit.to)
        .iter()
        .filter(|next| game.map.distance(next.to) < game.map.distance(exit.to));
    let (health, crowd) = (
        state.characters[led].physical,
        state.zones[exit.to].pressure,
    );
    let is_to_a_lock = health < BADLY_HURT
        && crowd >= 2
        && heading.hurdle_ahead > 0
        && onward.all(|next| situation.work_left(next) > 0);
    let is_long_before =
        health <= BADLY_HURT && crowd > 0 && heading.spare >= LONG_WAIT && heading.rise == 0;
    (is_to_a_lock || is_long_before)
        && state.zone_of(who).pressure == 0
        && heading.haste <= TIME_FOR_ONE_TRY
        && state.anyone(state.roster.in_play - state.roster.lost, |other| {
            other.physical > 2 && other.is_able()
        })
}

/// Only a wait keeps the character from the goal next door, and no quiet place lies beyond that crowd.
#[inline(always)]
pub(super) fn turns_back_into_a_worse_crowd(
    situation: Situation,
    who: CharacterId,
    exit: &Exit,
) -> bool {
    let Situation { game, state, round } = situation;
    let from = state.characters[who].zone;
    let leads_out = |other: &Exit| {
        Some(other.to) == game.goal
            && other.closes >= round
            && other.obstacle == 0
            && situation.work_left(other) == 0
    };
    let leads_to_quiet =
        |other: &Exit| Some(other.to) != game.goal && state.zones[other.to].pressure == 0;
    state.zones[exit.to].pressure > state.zones[from].pressure
        && game.map.distance(from) == Some(1)
        && Some(exit.to) != game.goal
        && game.map.exits(from).iter().any(leads_out)
        && !game.map.exits(exit.to).iter().any(leads_to_quiet)
        && situation.objective(who).is_none()
}

/// The route says to go now, the odds are good, and there is nobody and nothing to stay for.
#[inline(never)]
pub(super) fn dawdles(situation: Situation, who: CharacterId, heading: Heading) -> bool {
    let Situation { game, state, .. } = situation;
    let (own, zone) = (&state.characters[who], state.zone_of(who));
    if game.goal.is_none() || own.position < Position::Exposed || own.physical == 1 {
        return false;
    }
    let Some(exit) = situation.exit_of(own.zone, heading).filter(|exit| {
        heading.has_path
            && heading.is_worthwhile
            && !heading.waits
            && !heading.is_early()
            && situation.is_passable(exit)
    }) else {
        return false;
    };
    let holds_them_up = |other: CharacterId| {
        let someone = &state.characters[other];
        situation.objective(other).is_some()
            && (someone.zone != own.zone || situation.plan(other, Objective, None).is_some())
            || someone.position <= Position::Pinned
            || !someone.is_able()
            || someone.zone != own.zone
                && zone.pressure <= THICKEST_TO_STAY_IN
                && game.map.distance(someone.zone) >= game.map.distance(own.zone)
    };
    let can_follow = |id: GroupId| state.groups[id].organization > 0;
    if (state.roster.in_play - state.roster.lost).any(holds_them_up)
        || !zone.groups.into_iter().all(can_follow)
    {
        return false;
    }
    let Some(difficulty) = situation.crossing_difficulty(own.zone, exit) else {
        return true;
    };
    let bonus = situation
        .for_action(who, Stat::Physical, situation.crossing_bonus(who))
        .total();
    let could_lead = |ally: CharacterId| situation.strength(ally) > situation.strength(who);
    let is_at_ease = !state.is_in_danger(who);
    let is_resting = is_at_ease
        && state.anyone(zone.here, |someone| someone.is_strained())
        && heading.haste <= TIME_IN_HAND;
    // Out of danger, a failure costs only the turn.
    let good_enough = if is_at_ease {
        GOOD_ODDS
    } else {
        ONE_ROLL * 2 / 3
    };
    game.chances.success(difficulty - bonus, true) >= good_enough
        && !is_resting
        && !state.allies(who).any(could_lead)
}
