//! Follies too rare for training to have much to say about them. They are looked for only in a choice
//! that is about to be played, so a change here needs no training.

use crate::engine::{CharacterId, Id};
use crate::games::daejeon::chances::ONE_ROLL;
use crate::games::daejeon::planner::Destination;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Action, GroupId, Position, Stat, ZoneId};

/// An escort whose roll is better by this much is worth waiting for.
const CLEARLY_BETTER: i32 = 2;
/// The most haste at which there is time to let a strain wear off.
const CAN_SPARE_A_ROUND: u8 = 3;
const THICKEST_TO_GO_BACK_INTO: u8 = 2;
/// As a heading's prospect: four chances in five.
const LIKELY_TO_RETURN: u8 = 5;

#[inline]
pub fn is_folly(situation: Situation, who: CharacterId, plan: Plan) -> bool {
    let state = situation.state;
    if let Some(exit) = way_to_a_friend_in_need(situation, who) {
        return !matches!(plan, Plan::Move(way) if way == exit) && !matches!(plan, Plan::Rescue(_));
    }
    match plan {
        // The helpless have no defence, so the first onslaught kills them.
        Plan::Carry(exit, ally) => {
            let there = &state.zones[exit.to];
            let is_sheltered =
                there.barrier > 0 && situation.game.zone_sheets[exit.to].arrival == Position::Safe;
            state.characters[ally].is_helpless()
                && !state.is_in_danger(ally)
                && there.pressure > 0
                && !is_sheltered
                && Some(exit.to) != situation.game.goal
        }
        Plan::Move(exit) => spurns_an_escort(situation, who, exit),
        Plan::Work(_) => matches!(
            situation.plan(who, Action::Rescue, None),
            Some(Plan::Rescue(ally)) if state.characters[ally].position == Position::Grabbed && !state.roster.lost.contains(ally)
        ),
        Plan::Wait | Plan::Predict | Plan::FindAdvantage | Plan::Barricade(_) => {
            dawdles(situation, who)
        }
        _ => false,
    }
}

/// Next door, a friend is caught with nobody to help, and the one here who is fittest to go would very
/// likely free them and still get out.
#[inline]
fn way_to_a_friend_in_need<'game>(
    situation: Situation<'game, '_>,
    who: CharacterId,
) -> Option<&'game Exit> {
    let Situation { game, state, .. } = situation;
    let own = &state.characters[who];
    let elsewhere = state.roster.in_play - state.roster.lost - state.zones[own.zone].here;
    let friend = state.first(elsewhere, |other| {
        (Position::Grabbed..=Position::Pinned).contains(&other.position)
    })?;
    let (zone, there) = (state.characters[friend].zone, state.zone_of(friend));
    let exit = game.map.exit(own.zone, zone)?;
    let needed = game.zone_sheets[zone].difficulty(there.pressure) - situation.strength(who)
        + i32::from(own.strains.count());
    let is_worth_it = there.pressure <= THICKEST_TO_GO_BACK_INTO
        && 5 * game.chances.success(needed, true) >= 4 * ONE_ROLL
        && own.position >= Position::Exposed
        && situation.is_passable(exit)
        && !state.anyone(there.here, |other| {
            other.is_able() && other.position >= Position::Exposed
        })
        && state
            .allies(who)
            .all(|ally| situation.strength(ally) <= situation.strength(who))
        && situation
            .heading(own.zone, Destination::Detour(zone))
            .prospect
            >= LIKELY_TO_RETURN;
    is_worth_it.then_some(exit)
}

/// A far stronger ally, whose turn is still to come, could take this very character along.
fn spurns_an_escort(situation: Situation, who: CharacterId, exit: &Exit) -> bool {
    let Situation { game, state, .. } = situation;
    let needed = situation.strength(who) + game.rules.carry_penalty + CLEARLY_BETTER;
    let would_take = |ally: CharacterId| {
        let own = &state.characters[ally];
        situation.strength(ally) - i32::from(own.strains.count()) >= needed
            && state.seating.place(ally) > state.seating.place(who)
            && own.is_able()
            && own.marks.reaction.is_none()
            && !own.marks.was_escorted
            && situation.objective(ally) == situation.objective(who)
            && matches!(situation.plan(ally, Action::Escort, Some(exit.to)), Some(Plan::Escort(_, led)) if led == who)
    };
    state.allies(who).any(would_take)
        && situation
            .crossing_difficulty(state.characters[who].zone, exit)
            .is_some()
}

/// The route says to go now, the odds are good, and there is nobody and nothing to stay for.
#[inline(never)]
fn dawdles(situation: Situation, who: CharacterId) -> bool {
    let Situation { game, state, .. } = situation;
    let (own, zone) = (&state.characters[who], state.zone_of(who));
    if game.goal.is_none() || own.position < Position::Exposed || own.physical == 1 {
        return false;
    }
    let heading = situation.heading(own.zone, Destination::Goal);
    let Some(exit) = situation.exit_of(own.zone, heading).filter(|exit| {
        heading.has_path && heading.is_worthwhile && !heading.waits && situation.is_passable(exit)
    }) else {
        return false;
    };
    let distance = |zone: ZoneId| game.map.distances[zone.index()];
    let holds_them_up = |other: CharacterId| {
        let someone = &state.characters[other];
        situation.objective(other).is_some()
            || someone.position <= Position::Pinned
            || !someone.is_able()
            || someone.zone != own.zone && distance(someone.zone) >= distance(own.zone)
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
    let is_resting = !state.is_in_danger(who)
        && state.anyone(zone.here, |someone| someone.is_strained())
        && heading.haste <= CAN_SPARE_A_ROUND;
    3 * game.chances.success(difficulty - bonus, true) >= 2 * ONE_ROLL
        && !is_resting
        && !state.allies(who).any(could_lead)
}
