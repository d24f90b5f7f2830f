//! What a table would object to in a choice that is about to be played. Unlike common sense, this is no
//! part of training, so a change here leaves the weights as they are.

use super::View;
use super::options::all;
use super::timing::{
    comes_too_early, dawdles, takes_the_wounded_to_wait_in_a_crowd, turns_back_into_a_worse_crowd,
};
use crate::engine::{CharacterId, Id, OptionId, Set};
use crate::games::daejeon::chances::ONE_ROLL;
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Patient, Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::{Action, GroupId, Order, Position, Stat, ZoneId};

/// An escort whose roll is better by this much is worth waiting for.
const CLEARLY_BETTER: i32 = 2;
/// As a heading's haste: a few rounds' delay costs under a twentieth of the chance to come through, and under a third.
pub(super) const TIME_IN_HAND: u8 = 3;
pub(super) const TIME_FOR_ONE_TRY: u8 = 5;
/// As a heading's rise: less than a point of pressure in a few rounds.
const SLOW_RISE: u8 = 2;
pub(super) const THICKEST_TO_STAY_IN: u8 = 2;
/// In physical health.
pub(super) const BADLY_HURT: i8 = 3;
/// In the ways of one roll.
const POOR_ODDS: u32 = ONE_ROLL / 6;
const EVEN_ODDS: u32 = ONE_ROLL / 2;
pub(super) const GOOD_ODDS: u32 = ONE_ROLL * 3 / 5;
const NEAR_CERTAINTY: u32 = ONE_ROLL * 9 / 10;

impl View<'_> {
    /// The options that are ruled out on finding that this one is the best: none, it, or all but what is called for.
    #[inline(always)]
    pub(super) fn objection(
        &self,
        situation: Situation,
        who: CharacterId,
        option: OptionId,
        plan: Plan,
    ) -> Set<OptionId> {
        let haste = self.heading.haste;
        let toil = all([HoldPosition, HoldBack, Redirect, Barricade, Rescue, Work]);
        if situation.would_likely_collapse(who) && (toil.contains(option) || plan == Plan::Wait) {
            let can_shout = plan == Plan::Wait
                && situation.state.characters[who].position == Position::Grabbed
                && situation.plan(who, PullOut, None).is_some();
            return if can_shout { toil | all([Wait]) } else { toil };
        }
        let called_for = match plan {
            _ if self.company.has_pinned && looks_on(situation, who, plan, self.heading) => {
                all([Rescue, PullOut, ClearPassage, Redirect, Divert])
            }
            _ if !situation.state.roster.unfound.is_empty()
                && let search = self.search(situation, who, plan)
                && !search.is_empty() =>
            {
                search
            }
            Plan::Wait => useful_at_good_odds(situation, who),
            Plan::Redirect(_)
                if situation.state.allies(who).is_empty() && drops_an_errand(situation, who) =>
            {
                all([Objective])
            }
            _ if plan.exit().is_none() => Set::EMPTY,
            _ if haste <= TIME_FOR_ONE_TRY && drops_an_errand(situation, who) => all([Objective]),
            _ if haste <= TIME_IN_HAND
                && self.heading.rise <= SLOW_RISE
                && deserts_a_group(situation, who, plan) =>
            {
                all([Organize, Evacuate, FirstAid])
            }
            _ => Set::EMPTY,
        };
        if called_for.meets(self.candidates) {
            self.candidates - called_for
        } else if self.is_folly(situation, who, plan) {
            Set::of(option)
        } else {
            Set::EMPTY
        }
    }

    #[inline(always)]
    fn is_folly(&self, situation: Situation, who: CharacterId, plan: Plan) -> bool {
        let Situation { game, state, .. } = situation;
        let is_at_the_goal = self.way.is_some_and(|exit| Some(exit.to) == game.goal);
        if let Some(exit) = plan.exit()
            && self.way == Some(exit)
            && state.roster.unfound.is_empty()
            && (turns_back_into_a_worse_crowd(situation, who, exit)
                || comes_too_early(situation, who, exit, self.heading)
                || takes_the_wounded_to_wait_in_a_crowd(situation, who, plan, self.heading))
        {
            return true;
        }
        match plan {
            Plan::Wait
            | Plan::Assess
            | Plan::PrepareRoute
            | Plan::FindAdvantage
            | Plan::Barricade(_)
            | Plan::HoldPosition
                if is_at_the_goal && self.lingers(situation, who, plan) =>
            {
                true
            }
            Plan::Rescue(_) | Plan::Work(_) if courts_a_catastrophe(situation, who, plan) => true,
            Plan::Organize(group) => organizes_in_vain(situation, who, group),
            Plan::PrepareRoute if self.could_walk_on(situation, who) => true,
            Plan::HoldBack if situation.round == game.file.rounds => true,
            Plan::Redirect(decoy) if self.spoils_a_better_way(situation, who, decoy) => true,
            // The helpless have no defence, so the first onslaught kills them.
            Plan::Carry(exit, ally) => {
                state.characters[ally].is_helpless()
                    && !state.is_in_danger(ally)
                    && state.zones[exit.to].pressure > 0
                    && !situation.is_sheltered(exit.to)
                    && Some(exit.to) != game.goal
            }
            Plan::Move(exit) => {
                could_be_better_led(situation, who, exit, who, game.rules.carry_penalty)
            }
            Plan::Escort(exit, ally) => could_be_better_led(situation, who, exit, ally, 0),
            Plan::FirstAid(Patient::Character(patient)) => {
                state.roster.infected.contains(patient) && state.characters[patient].turns_in == 0
            }
            Plan::Work(_) => matches!(
                situation.plan(who, Rescue, None),
                Some(Plan::Rescue(ally)) if state.characters[ally].position == Position::Grabbed && !state.roster.lost.contains(ally)
            ),
            Plan::Wait | Plan::Predict | Plan::FindAdvantage | Plan::Barricade(_) => {
                dawdles(situation, who, self.heading)
            }
            Plan::Assess if state.is_in_danger(who) => dawdles(situation, who, self.heading),
            Plan::HoldPosition if is_at_the_goal => dawdles(situation, who, self.heading),
            Plan::HoldBack | Plan::Redirect(_) => {
                is_at_the_goal
                    && state.allies(who).is_empty()
                    && dawdles(situation, who, self.heading)
            }
            // With nobody else to gain by it, trying the exit is quicker than getting ready to.
            Plan::Assess | Plan::PrepareRoute => {
                state.allies(who).is_empty() && dawdles(situation, who, self.heading)
            }
            _ => false,
        }
    }

    /// The decoy lies ahead and is far quieter than the route's own zone, or a friend must come through it.
    fn spoils_a_better_way(&self, situation: Situation, who: CharacterId, decoy: ZoneId) -> bool {
        let Situation { game, state, .. } = situation;
        let is_ahead = game.map.distance(decoy) < game.map.distance(state.characters[who].zone);
        let is_far_worse =
            |way: &Exit| state.zones[way.to].pressure >= state.zones[decoy].pressure + 2;
        let mut friends = match is_ahead {
            true => state.roster.in_play - state.roster.lost,
            false => state.friends_elsewhere(who),
        };
        is_ahead && self.way.is_some_and(is_far_worse)
            || friends.any(|friend| situation.next_zone(friend) == Some(decoy))
    }
}

/// What there is to do in place of nothing.
fn useful_at_good_odds(situation: Situation, who: CharacterId) -> Set<OptionId> {
    let (state, zone) = (situation.state, situation.state.zone_of(who));
    let chance = |action: Action| {
        odds(
            situation,
            who,
            (action, action.stats()[0]),
            situation.difficulty(who),
            false,
        )
    };
    if zone.pressure == 0 {
        return all((chance(Work) >= EVEN_ODDS).then_some(Work));
    }
    let is_anyone_exposed =
        (zone.here - state.roster.lost).any(|someone| state.is_in_danger(someone));

    let would_help = [
        (
            Redirect,
            zone.marks.redirects > 0 && chance(Redirect) >= EVEN_ODDS,
        ),
        (Predict, is_anyone_exposed && chance(Predict) >= GOOD_ODDS),
        (
            HoldBack,
            chance(HoldBack) >= GOOD_ODDS || !state.is_in_danger(who),
        ),
    ];
    let helpful = would_help
        .into_iter()
        .filter(|&(action, helps)| helps && situation.plan(who, action, None).is_some());
    all(helpful.map(|(action, _)| action))
}

fn odds(
    situation: Situation,
    who: CharacterId,
    (action, stat): (Action, Stat),
    difficulty: i32,
    bargains: bool,
) -> u32 {
    let bonus = situation
        .for_action(who, stat, situation.equipped(who, action, stat))
        .total();
    situation
        .game
        .chances
        .success(difficulty - bonus, bargains && situation.can_bargain(who))
}

/// The roll would likely cost the character their footing, or the group would follow as it is, and the others are waiting.
fn organizes_in_vain(situation: Situation, who: CharacterId, group: GroupId) -> bool {
    let Situation { game, state, .. } = situation;
    let bonus = situation.for_action(who, Stat::Social, situation.social_bonus(who, group));
    let needed = situation.difficulty(who) - bonus.total();
    let (own, is_alone) = (&state.groups[group], state.allies(who).is_empty());
    let keeps_them_waiting = is_alone
        && own.organization > 0
        && own.helpless == 0
        && game.goal.is_some()
        && state
            .friends_elsewhere(who)
            .any(|friend| state.is_in_danger(friend));
    keeps_them_waiting || state.is_in_danger(who) && game.chances.success(needed, true) < POOR_ODDS
}

/// The roll would very likely fail, and put someone who is pinned in the crowd's hands.
fn courts_a_catastrophe(situation: Situation, who: CharacterId, plan: Plan) -> bool {
    let roll = (plan.declared().0, Stat::Physical);
    situation.state.characters[who].position <= Position::Pinned
        && odds(situation, who, roll, situation.difficulty(who), true) < POOR_ODDS
}

fn odds_of_a_rescue(situation: Situation, who: CharacterId) -> u32 {
    let difficulty = situation.difficulty(who);
    odds(situation, who, (Rescue, Stat::Physical), difficulty, true)
}

/// The ally's turn is still to come, and they are fit to use it.
fn is_yet_to_act(situation: Situation, ally: CharacterId, after: CharacterId) -> bool {
    let (state, own) = (situation.state, &situation.state.characters[ally]);
    state.seating.place(ally) > state.seating.place(after)
        && own.is_able()
        && own.marks.reaction.is_none()
        && !own.marks.was_escorted
}

/// A friend who can hardly get free alone is caught here, and this plan walks off or fusses, though a
/// rescue would likely work.
#[inline(never)]
fn looks_on(situation: Situation, who: CharacterId, plan: Plan, heading: Heading) -> bool {
    let (state, own) = (situation.state, &situation.state.characters[who]);
    let Some(Plan::Rescue(id)) = situation.plan(who, Rescue, None) else {
        return false;
    };
    let friend = &state.characters[id];
    let is_unhelpful = match plan {
        Plan::Move(_) | Plan::Retreat(_) | Plan::Escort(..) => {
            heading.haste <= TIME_FOR_ONE_TRY
                && own.physical > 2
                && (friend.position > Position::UnderCrowd || friend.physical > BADLY_HURT)
        }
        Plan::HoldPosition => own.position >= Position::Steady,
        Plan::Wait
        | Plan::Assess
        | Plan::PrepareRoute
        | Plan::FindAdvantage
        | Plan::Organize(_)
        | Plan::Order(Order::FormLine, _) => true,
        _ => false,
    };
    let could_do_it = |ally: CharacterId| {
        is_yet_to_act(situation, ally, who)
            && state.characters[ally].position >= Position::Exposed
            && situation.strength(ally) > situation.strength(who)
    };
    is_unhelpful
        && own.position >= Position::Exposed
        && !state.roster.lost.contains(id)
        && !friend.is_helpless()
        && (friend.position <= Position::Grabbed
            || situation.strength(id) < situation.strength(who)
            || heading.spare > 0 && plan.exit().is_some())
        && match state
            .zone_of(who)
            .pressure
            .saturating_sub(THICKEST_TO_STAY_IN)
        {
            0 => odds_of_a_rescue(situation, who) >= GOOD_ODDS,
            1 => odds_of_a_rescue(situation, who) >= NEAR_CERTAINTY,
            _ => false,
        }
        && !state.allies(who).any(could_do_it)
}

/// The errand is right here, one likely success from done.
#[inline(always)]
fn drops_an_errand(situation: Situation, who: CharacterId) -> bool {
    let Situation { game, state, .. } = situation;
    let Some(Plan::Objective(id)) = situation.plan(who, Objective, None) else {
        return false;
    };
    let sheet = &game.objectives[id.index()];
    state.objectives[id].work_left == 1
        && state.zone_of(who).pressure <= THICKEST_TO_STAY_IN
        && state.characters[who].physical > 2
        && !state.roster.lost.contains(who)
        && odds(
            situation,
            who,
            (Objective, sheet.stat),
            sheet.difficulty.unwrap_or(situation.difficulty(who)),
            true,
        ) >= EVEN_ODDS
}

/// The last to leave a quiet place would lose people who cannot follow yet.
#[inline(always)]
fn deserts_a_group(situation: Situation, who: CharacterId, plan: Plan) -> bool {
    let (state, zone) = (situation.state, situation.state.zone_of(who));
    let led = if let Plan::Escort(_, ally) = plan {
        ally
    } else {
        who
    };
    let is_left = |id: GroupId| state.groups[id].helpless > 0 || state.groups[id].organization == 0;
    zone.pressure == 0
        && zone.groups.into_iter().any(is_left)
        && !state.anyone(state.allies(who).without(led), |ally| ally.is_able())
}

/// An ally whose turn is still to come could take `led` through this exit, at far better odds than `who`
/// has once the ally's `handicap` is counted.
fn could_be_better_led(
    situation: Situation,
    who: CharacterId,
    exit: &Exit,
    led: CharacterId,
    handicap: i32,
) -> bool {
    let state = situation.state;
    let vigour = |who: CharacterId| {
        situation.strength(who) - i32::from(state.characters[who].strains.count())
    };
    let needed = vigour(who) + handicap + CLEARLY_BETTER;
    let would_take = |ally: CharacterId| {
        vigour(ally) >= needed
            && is_yet_to_act(situation, ally, who)
            && situation.objective(ally) == situation.objective(who)
            && matches!(situation.plan(ally, Escort, Some(exit.to)), Some(Plan::Escort(_, taken)) if taken == led)
    };
    state.allies(who).any(would_take)
        && situation
            .crossing_difficulty(state.characters[who].zone, exit)
            .is_some()
}
