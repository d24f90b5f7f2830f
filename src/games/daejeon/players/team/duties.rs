//! What anyone at a table would do at once, so that the network is not asked. These plights are too
//! rare for training to have much to say about them.

use super::turn::Turn;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::chances::ONE_ROLL;
use crate::games::daejeon::planner::{Destination, Heading};
use crate::games::daejeon::rules::events::Purpose;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action;

const THICKEST_TO_GO_BACK_INTO: u8 = 4;

pub type Duty<'game> = (Plan<'game>, Purpose);

#[inline(always)]
pub fn duty<'game>(
    situation: Situation<'game, '_>,
    who: CharacterId,
    has_unable_ally: bool,
) -> Option<Duty<'game>> {
    let state = situation.state;
    if state.roster.infected.contains(who)
        && let Some(duty) = turn_alone(situation, who)
    {
        return Some(duty);
    }
    if has_unable_ally && let Some(duty) = shelter_the_helpless(situation, who) {
        return Some(duty);
    }
    let friend = state.first(state.friends_elsewhere(who), Character::is_within_reach)?;
    go_back_for(situation, who, friend)
}

/// Whoever turns this round goes away from the others, rather than bring the crowd to a quiet place.
#[inline(never)]
fn turn_alone<'game>(situation: Situation<'game, '_>, who: CharacterId) -> Option<Duty<'game>> {
    let Situation { game, state, .. } = situation;
    let (own, living) = (
        &state.characters[who],
        state.roster.in_play - state.roster.lost,
    );
    let is_due = own.turns_in == 0
        && state.zones[own.zone].pressure == 0
        && state.anyone(state.allies(who) & living, |ally| ally.is_able());
    let is_lonely = |exit: &&Exit| {
        let there = &state.zones[exit.to];
        Some(exit.to) != game.goal
            && !there.here.meets(living)
            && there.groups.is_empty()
            && (there.pressure > 0 || game.map.distance(exit.to) >= game.map.distance(own.zone))
    };
    let exits = game
        .map
        .exits(own.zone)
        .iter()
        .filter(|exit| is_due && is_lonely(exit) && situation.is_passable(exit));
    let easiest = exits.min_by_key(|exit| {
        (
            situation.crossing_difficulty(own.zone, exit),
            game.planner.ranks[exit.to.index()],
        )
    })?;
    Some((
        situation.plan(who, Action::Move, Some(easiest.to))?,
        Purpose::AboutToTurn,
    ))
}

/// The helpless have no defence, so they are carried out of a crowd to any place that has none.
#[inline(never)]
fn shelter_the_helpless<'game>(
    situation: Situation<'game, '_>,
    who: CharacterId,
) -> Option<Duty<'game>> {
    let Situation { game, state, .. } = situation;
    let is_quiet = |exit: &&Exit| {
        (Some(exit.to) == game.goal || state.zones[exit.to].pressure == 0)
            && situation.is_passable(exit)
    };
    let exits = game
        .map
        .exits(state.characters[who].zone)
        .iter()
        .filter(is_quiet);
    let nearest = exits.min_by_key(|exit| {
        (
            game.map.distance(exit.to),
            game.planner.ranks[exit.to.index()],
        )
    })?;
    match situation.plan(who, Action::Carry, Some(nearest.to))? {
        plan @ Plan::Carry(_, ally)
            if state.characters[ally].is_helpless()
                && state.is_in_danger(ally)
                && !state.roster.lost.contains(ally) =>
        {
            Some((
                plan,
                if Some(nearest.to) == game.goal {
                    Purpose::Goal
                } else {
                    Purpose::Shelter
                },
            ))
        }
        _ => None,
    }
}

/// Next door, a friend is caught with nobody to help, and the one here who is fittest to go would very
/// likely free them and still get out.
#[inline(never)]
fn go_back_for<'game>(
    situation: Situation<'game, '_>,
    who: CharacterId,
    friend: CharacterId,
) -> Option<Duty<'game>> {
    let state = situation.state;
    let (own, zone, there) = (
        &state.characters[who],
        state.characters[friend].zone,
        state.zone_of(friend),
    );
    let plan = situation.plan(who, Action::Move, Some(zone))?;
    let is_worth_it = there.pressure <= THICKEST_TO_GO_BACK_INTO
        && 5 * Turn::of(situation, who).chance_of_a_rescue_in(zone) >= 4 * ONE_ROLL
        && situation.plan(who, Action::Rescue, None).is_none()
        && !state.anyone(there.here, Character::is_free)
        && state
            .allies(who)
            .all(|ally| situation.strength(ally) <= situation.strength(who))
        && situation
            .heading(own.zone, Destination::Detour(zone))
            .prospect
            >= Heading::FAIR_HOPE;
    is_worth_it.then_some((plan, Purpose::Friend(friend)))
}
