//! Leaving a zone too early, in the wrong company, or for nowhere better.

use super::super::View;
use super::super::options::plain;
use super::super::turn::{Turn, count, steps_below};
use super::odds::{EVEN, GOOD, SOME_HOPE, VERY_GOOD};
use super::{
    BADLY_HURT, FAR_STRONGER, HORDE, LONG_WAIT, ROUNDS_FOR_A_TRY, THICKEST_TO_STAY_IN,
    TIME_FOR_ONE_TRY,
};
use crate::engine::{CharacterId, Set};
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::events::Purpose;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::ZoneId;

/// As a heading's rise: half a point of pressure in a few rounds.
const NOTABLE_RISE: u8 = 2;
/// What it adds to an escort's claim that they are about to set out, since the better one may have other plans.
const READY_TO_GO: i32 = 1;
const SPARE_TRIES: u16 = 2;

impl<'game> Turn<'game, '_> {
    /// How bad a place is to wait in. Horror counts for less than any crowd.
    pub(super) fn unease(self, zone: ZoneId) -> u8 {
        let Situation { game, state, .. } = self.situation;
        let crowd = if self.situation.is_sheltered(zone) {
            0
        } else {
            state.zones[zone].pressure
        };
        2 * crowd + u8::from(game.horrifying.contains(zone))
    }

    /// The best place to wait in from this zone on, by ways that lead to the goal. The thinnest crowd does not count,
    /// since those who come early lead it away and then keep the place clear.
    fn least_unease_from(self, zone: ZoneId) -> u8 {
        let Situation { game, state, .. } = self.situation;
        let once_settled = |zone: ZoneId| match state.zones[zone].pressure {
            ..THICKEST_TO_STAY_IN => u8::from(game.horrifying.contains(zone)),
            _ => self.unease(zone),
        };
        let (mut ahead, mut least) = (Set::of(zone), u8::MAX);
        while !ahead.is_empty() {
            least = ahead.map(once_settled).fold(least, u8::min);
            let onward = ahead.flat_map(|from| {
                let exits = game.map.exits(from).iter().map(|exit| exit.to);
                exits.filter(move |&to| {
                    Some(to) != game.goal && game.map.distance(to) < game.map.distance(from)
                })
            });
            ahead = onward.collect();
        }
        least
    }

    /// A retreat would lead to a room with no crowd.
    pub(super) fn has_a_refuge(self) -> bool {
        matches!(self.plan(Retreat), Some(Plan::Retreat(exit)) if self.situation.state.zones[exit.to].pressure == 0)
    }

    /// How late a party can afford to be at the way into the goal, and still have a few tries at it.
    fn rounds_of_grace(self) -> u8 {
        let game = self.situation.game;
        let ways_in = game.goal.iter().flat_map(|&goal| game.map.exits(goal));
        let grace =
            ways_in.map(|exit| exit.closes.min(game.file.rounds).saturating_sub(exit.opens));
        let grace = grace.min().unwrap_or(0).saturating_sub(SPARE_TRIES);
        grace.try_into().unwrap_or(u8::MAX)
    }

    /// Only a wait keeps the character from the goal next door, and no quiet place lies beyond that crowd.
    fn turns_back_into_a_worse_crowd(self, exit: &Exit) -> bool {
        let Situation { game, state, round } = self.situation;
        let leads_out = |other: &Exit| {
            Some(other.to) == game.goal
                && other.closes >= round
                && other.obstacle == 0
                && self.situation.work_left(other) == 0
        };
        let leads_to_quiet =
            |other: &Exit| Some(other.to) != game.goal && state.zones[other.to].pressure == 0;
        state.zones[exit.to].pressure > self.here().pressure
            && game.map.distance(self.zone) == Some(1)
            && game.map.exits(self.zone).iter().any(leads_out)
            && !game.map.exits(exit.to).iter().any(leads_to_quiet)
            && self.situation.objective(self.who).is_none()
    }
}

impl<'game> View<'game> {
    /// With no way to a goal, nobody makes for a thicker crowd or opens the door to one, or gives up more cover than the move saves.
    pub(super) fn leads_nowhere_better(&self, turn: Turn<'game, '_>, exit: &Exit) -> bool {
        let (here, there) = (
            turn.here().pressure,
            turn.situation.state.zones[exit.to].pressure,
        );
        let is_dug_in = || {
            turn.situation.state.anyone(turn.here().here, |someone| {
                someone.position > turn.here().cover
            })
        };
        let cover_lost = steps_below(turn.situation.arrival_in(exit.to), turn.own().position);
        !self.heading.has_path
            && self.way == Some(exit)
            && (there > here
                || there > THICKEST_TO_STAY_IN && cover_lost > i32::from(here - there)
                || there == here
                    && here > 0
                    && (is_dug_in() || self.heading.rise_ahead >= self.heading.rise))
            && !turn.situation.is_sheltered(exit.to)
            && turn.situation.objective(turn.who).is_none()
    }

    /// With no way to a goal, nobody stands in a crowd to open a lock while an empty room is open.
    pub(super) fn passes_over_a_refuge(&self, turn: Turn<'game, '_>) -> bool {
        !self.heading.has_path
            && turn.is_in_danger()
            && turn.here().pressure >= THICKEST_TO_STAY_IN
            && turn.situation.objective(turn.who).is_none()
            && turn.has_a_refuge()
    }

    /// Nor does anyone make for another crowd then.
    pub(super) fn prefers_a_crowd_to_a_refuge(&self, turn: Turn<'game, '_>, exit: &Exit) -> bool {
        self.way == Some(exit)
            && turn.situation.state.zones[exit.to].pressure >= THICKEST_TO_STAY_IN
            && !turn.situation.is_sheltered(exit.to)
            && self.passes_over_a_refuge(turn)
    }

    #[inline(never)]
    pub(super) fn leaves_badly(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        let Situation { game, state, .. } = turn.situation;
        let is_out = Some(exit.to) == game.goal;
        let (led, is_in_the_wrong_company) = match plan {
            Plan::Move(_) => (
                turn.who,
                turn.could_be_better_led(exit, turn.who, game.rules.carry_penalty)
                    && turn.odds_of_crossing(Move, exit).success < VERY_GOOD
                    || self.company.has_weaker
                        && self.way == Some(exit)
                        && turn.strands_a_friend(exit),
            ),
            Plan::Escort(_, ally) => (
                ally,
                turn.could_be_better_led(exit, ally, READY_TO_GO)
                    || turn.would_do_better_apart(exit, ally)
                    || self.heading.lead <= Heading::URGENT && turn.takes_the_leader_away(ally)
                    || turn.escorts_at_long_odds(exit, ally)
                    || self.takes_a_bystander_on_an_errand(turn, exit, ally),
            ),
            // The helpless have no defence, so the first onslaught is likely to kill them. That is a hope only if staying is certain loss.
            Plan::Carry(_, ally) => (
                ally,
                state.characters[ally].is_helpless()
                    && !state.is_in_danger(ally)
                    && state.zones[exit.to].pressure > 0
                    && !turn.situation.is_sheltered(exit.to)
                    && !(game.file.must_escape
                        && self.heading.spare == 0
                        && state.zones[exit.to].pressure <= THICKEST_TO_STAY_IN)
                    && !is_out,
            ),
            _ => return self.is_a_hopeless_dash(turn, plan, exit),
        };
        is_in_the_wrong_company
            || turn.could_cross_later(plan, exit)
            || !is_out
                && (self.sets_out_worn(turn, exit)
                    || self.cuts_a_rest_short(turn, exit)
                    || self.sets_out_unprepared(turn, plan, exit))
            || self.way != Some(exit) && turn.charges_a_horde(exit)
            || !is_out && self.is_a_hopeless_dash(turn, plan, exit)
            || self.way == Some(exit)
                && !is_out
                && state.roster.unfound.is_empty()
                && !turn.could_free_a_friend_beyond(exit)
                && (turn.turns_back_into_a_worse_crowd(exit)
                    || self.leads_nowhere_better(turn, exit)
                    || self.comes_too_early(turn, exit) && !self.sets_out_on_an_errand(turn, exit)
                    || !matches!(plan, Plan::Carry(..))
                        && self.takes_the_wounded_to_wait_in_a_crowd(turn, exit, led))
    }

    /// One more strain would be the last that can be borne, and nothing presses or calls from the far thicker crowd ahead.
    fn sets_out_worn(&self, turn: Turn<'game, '_>, exit: &Exit) -> bool {
        let Situation { game, state, .. } = turn.situation;
        let strains = turn.own().strains.count();
        let (here, there) = (turn.here().pressure, state.zones[exit.to].pressure);
        strains > 1
            && strains + 1 >= game.rules.most_strains
            && there >= here + 2
            && self.heading.haste <= TIME_FOR_ONE_TRY
            && !turn.has_a_friend_in_danger_elsewhere()
    }

    /// From a quiet place and with time in hand, the crossing would likely go wrong, and the character could first prepare the route.
    fn sets_out_unprepared(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        let could_prepare = |who| Turn { who, ..turn }.odds(PrepareRoute).success >= EVEN;
        turn.here().pressure == 0
            && !turn.here().is_route_ready
            && self.may_rest(turn)
            && self.heading.lead <= Heading::URGENT
            && self.candidates.contains(plain(PrepareRoute))
            && turn.odds_of_crossing(plan.declared().0, exit).clean < SOME_HOPE
            && (could_prepare(turn.who)
                || turn
                    .situation
                    .state
                    .allies(turn.who)
                    .any(|ally| turn.is_yet_to_act(ally) && could_prepare(ally)))
    }

    /// In a quiet place, the last strain of someone here ends with this round, and there is the time to enter the crowd without it.
    fn cuts_a_rest_short(&self, turn: Turn<'game, '_>, exit: &Exit) -> bool {
        let state = turn.situation.state;
        let there = state.zones[exit.to].pressure;
        let is_nearly_rested = |someone: &Character| someone.strains.longest() == 1;
        let can_get_no_worse = there >= HORDE
            && self.heading.rise_ahead == 0
            && self.can_spare(turn, ROUNDS_FOR_A_TRY + 1);
        turn.here().pressure == 0
            && there > 0
            && self.way == Some(exit)
            && state.anyone(turn.here().here, is_nearly_rested)
            && (self.may_rest(turn) && self.heading.lead <= Heading::CLEAR_LEAD
                || can_get_no_worse
                    && is_nearly_rested(turn.own())
                    && state.friends_elsewhere(turn.who).is_empty())
    }

    /// The way on is open, no harder than this retreat, and leads to the goal or to a place that is as quiet.
    #[inline(always)]
    pub(super) fn turns_from_the_way_out(
        &self,
        turn: Turn<'game, '_>,
        plan: Plan,
        exit: &Exit,
    ) -> bool {
        let odds = |exit| turn.odds_of_crossing(Move, exit).success;
        let crowd = |exit: &Exit| turn.situation.state.zones[exit.to].pressure;
        matches!(plan, Plan::Retreat(_))
            && self.way.is_some_and(|way| {
                (Some(way.to) == turn.situation.game.goal
                    || way != exit && self.heading.has_path && crowd(way) <= crowd(exit))
                    && turn.can_take(way)
                    && odds(way) >= odds(exit)
            })
    }

    /// The character would turn back over an obstacle that has to be crossed again, with no wait ahead to pass behind it.
    #[inline(always)]
    pub(super) fn retreats_in_vain(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        let map = &turn.situation.game.map;
        matches!(plan, Plan::Retreat(_))
            && i32::from(exit.obstacle) > turn.situation.difficulty(turn.who)
            && self.heading.has_path
            && self.heading.spare == 0
            && map.distance(exit.to) > map.distance(turn.zone)
            && turn.own().physical > BADLY_HURT + 1
            && !turn.is_bound_for_an_errand(exit)
    }

    /// The way out opens from here by the next round, and the character would leave it for a crowd that is nearly as thick.
    /// Or only its lock holds them up, and to be left outside it is to be lost.
    #[inline(always)]
    pub(super) fn leaves_the_gate(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        let Situation { game, state, .. } = turn.situation;
        matches!(plan, Plan::Retreat(_))
            && self.heading.distance == 1
            && match self.heading.spare {
                0 => {
                    game.file.must_escape
                        && turn.own().physical > BADLY_HURT
                        && self
                            .way
                            .is_some_and(|way| turn.situation.work_left(way) > 0)
                }
                1 => {
                    state.zones[exit.to].pressure
                        >= THICKEST_TO_STAY_IN.max(turn.here().pressure.saturating_sub(1))
                }
                _ => false,
            }
    }

    /// The ally has no part in the errand, and would be taken into a thicker crowd before it is their own time to go.
    fn takes_a_bystander_on_an_errand(
        &self,
        turn: Turn<'game, '_>,
        exit: &Exit,
        ally: CharacterId,
    ) -> bool {
        let is_for_an_errand = self.way != Some(exit)
            || self.heading.spare > 1
                && (matches!(self.purpose, Purpose::Objective(_))
                    || self.sets_out_on_an_errand(turn, exit));
        is_for_an_errand
            && turn.situation.objective(ally).is_none()
            && turn.situation.state.zones[exit.to].pressure > turn.here().pressure
    }

    /// The way out is not open yet, and there is no better place to wait in beyond this exit. Only a lock or an
    /// obstacle there, or a crowd that is about to block the way, is a reason to set out early.
    #[inline(always)]
    fn comes_too_early(&self, turn: Turn<'game, '_>, exit: &Exit) -> bool {
        let (heading, Situation { game, state, .. }) = (self.heading, turn.situation);
        if heading.spare == 0 {
            return false;
        }
        let (here, there) = (turn.here().pressure, state.zones[exit.to].pressure);
        if game.map.distance(exit.to) > game.map.distance(turn.zone) {
            return here == 0
                && (heading.spare <= LONG_WAIT
                    || game.growing.contains(exit.to) && !game.growing.contains(turn.zone)
                    || turn.unease(exit.to) >= turn.unease(turn.zone));
        }
        let fills_fast = !heading.waits && heading.rise_ahead > NOTABLE_RISE;
        if there < THICKEST_TO_STAY_IN && (!heading.is_early() || fills_fast)
            || there == THICKEST_TO_STAY_IN && heading.lead >= Heading::URGENT
        {
            return false;
        }
        if here < THICKEST_TO_STAY_IN
            && there >= HORDE
            && heading.rise == 0
            && heading.spare > LONG_WAIT + heading.hurdle_ahead
            && turn.least_unease_from(exit.to) / 2 > here
        {
            return true;
        }
        let is_far_worse = there >= here + 2;
        let is_a_horde_at_the_gate = there >= HORDE && here < there && heading.distance == 2;
        if is_a_horde_at_the_gate
            && heading.spare > u8::from(!is_far_worse)
            && heading.hurdle_ahead == 0
        {
            return true;
        }
        if is_far_worse && heading.is_early() && heading.waits
            || there >= here && heading.spare >= LONG_WAIT && self.company.has_pinned
        {
            return true;
        }
        let is_about_to_be_blocked = heading.distance > 2
            && heading.rise_ahead >= NOTABLE_RISE
            && !heading.is_early()
            && turn.least_unease_from(exit.to) / 2 <= THICKEST_TO_STAY_IN;
        let for_misses = u8::from(turn.odds_of_crossing(Move, exit).success < GOOD);
        // A crowd that can be led away as it comes is no reason to leave.
        let coming = heading.rise / (NOTABLE_RISE + u8::from(here == 0));
        // A party seldom crosses a zone in a single round.
        let for_the_road = heading.distance.saturating_sub(2);
        let for_mishaps = for_misses + for_the_road + u8::from(there <= THICKEST_TO_STAY_IN);
        let slack = (heading.hurdle_ahead + for_mishaps)
            .saturating_sub(turn.rounds_of_grace())
            .max(heading.hurdle_ahead);
        heading.spare > slack
            && !is_about_to_be_blocked
            && self.purpose == Purpose::Evident
            && turn.least_unease_from(exit.to) > turn.unease(turn.zone) + 2 * coming
            && (state.roster.in_play - state.roster.lost).all(|friend| {
                game.map.distance(state.characters[friend].zone) >= game.map.distance(turn.zone)
            })
    }

    /// Someone badly hurt would go from a quiet place to stand in a crowd, while the way on from there is still locked or far from opening.
    fn takes_the_wounded_to_wait_in_a_crowd(
        &self,
        turn: Turn<'game, '_>,
        exit: &Exit,
        led: CharacterId,
    ) -> bool {
        let (heading, Situation { game, state, .. }) = (self.heading, turn.situation);
        let mut onward = (game.map.exits(exit.to).iter())
            .filter(|next| game.map.distance(next.to) < game.map.distance(exit.to));
        let (health, crowd) = (
            state.characters[led].physical,
            state.zones[exit.to].pressure,
        );
        let is_far_stronger = |other: CharacterId| {
            let someone = &state.characters[other];
            (someone.zone == turn.zone || someone.zone == exit.to)
                && someone.is_able()
                && turn.situation.vigour(other) >= turn.situation.vigour(led) + FAR_STRONGER
        };
        // One who is stronger should not be left to open it alone.
        let is_outmatched = || {
            crowd > THICKEST_TO_STAY_IN
                && count((state.roster.in_play - state.roster.lost).such_that(is_far_stronger)) > 1
        };
        let is_to_a_lock = (health <= BADLY_HURT && crowd >= 2 || is_outmatched())
            && heading.hurdle_ahead > 0
            && onward.all(|next| turn.situation.work_left(next) > 0);
        let is_long_before = health <= BADLY_HURT + 1
            && crowd > 0
            && heading.spare >= LONG_WAIT
            && heading.rise == 0;
        (is_to_a_lock || is_long_before)
            && turn.here().pressure == 0
            && heading.haste <= TIME_FOR_ONE_TRY
            && state.anyone(state.roster.in_play - state.roster.lost, |other| {
                other.physical > BADLY_HURT && other.is_able()
            })
    }
}
