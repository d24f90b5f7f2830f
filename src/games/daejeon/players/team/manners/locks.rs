//! Locks and obstacles. The planner reckons that the whole party is at hand for each, and never opens one for somebody else.

use super::super::View;
use super::super::duties::Duty;
use super::super::options::plain;
use super::super::turn::{Turn, count};
use super::{LONG_WAIT, THICKEST_TO_STAY_IN, TIME_FOR_ONE_TRY, passes_the_time};
use crate::engine::Id;
use crate::games::daejeon::rules::events::Purpose;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::{Position, Route, ZoneId};

/// An obstacle that is harder than the crowds by this much costs about a round.
const A_ROUNDS_WORTH: i32 = 2;
/// What another way must save, to be worth a crowd that is thicker by one.
const ROUNDS_SAVED: i32 = 2;

impl<'game> Turn<'game, '_> {
    /// The turns that an exit costs so many `hands`, beyond those of crossing a plain one.
    pub(super) fn toil(self, from: ZoneId, exit: &Exit, hands: i32) -> i32 {
        let Situation { game, state, .. } = self.situation;
        let of_crowd = |zone: ZoneId| game.zone_sheets[zone].difficulty(state.zones[zone].pressure);
        let obstacle = i32::from(exit.obstacle) - of_crowd(from).max(of_crowd(exit.to));
        i32::from(self.situation.work_left(exit)) + hands * (obstacle.max(0) / A_ROUNDS_WORTH)
    }

    /// To stay is to be lost, so any chance at the lock is better than a wait.
    pub fn is_locked_in(self, plan: Plan) -> bool {
        matches!(plan, Plan::Work(_))
            && self.situation.game.file.must_escape
            && !self.situation.would_likely_collapse(self.who)
    }

    pub(super) fn leads_on(self, from: ZoneId, exit: &Exit) -> bool {
        let Situation { game, round, .. } = self.situation;
        exit.closes > round
            && game.map.distance(exit.to) < game.map.distance(from)
            && !game.planner.avoided.contains(exit.to)
    }

    fn ways_on(self, from: ZoneId) -> impl Iterator<Item = &'game Exit> {
        let exits = self.situation.game.map.exits(from).iter();
        exits.filter(move |exit| self.leads_on(from, exit))
    }

    /// With that of the easiest exit beyond it.
    pub(super) fn toil_by(self, exit: &Exit, hands: i32) -> i32 {
        let beyond = self
            .ways_on(exit.to)
            .map(|next| self.toil(exit.to, next, hands));
        self.toil(self.zone, exit, hands) + beyond.min().unwrap_or(0)
    }

    /// Of the open ways on that `will_do`, the least crowded, by its place among the exits.
    fn quietest_way_on(self, will_do: impl Fn(&Exit) -> bool) -> Option<usize> {
        let Situation { game, state, round } = self.situation;
        let exits = game.map.exits(self.zone).iter().enumerate();
        exits
            .filter(|(_, exit)| {
                self.leads_on(self.zone, exit) && exit.is_open_in(round) && will_do(exit)
            })
            .min_by_key(|(_, exit)| {
                (
                    state.zones[exit.to].pressure,
                    game.planner.ranks[exit.to.index()],
                )
            })
            .map(|(place, _)| place)
    }
}

impl<'game> View<'game> {
    /// In little danger, another way on is less crowded than the route's, and its lock would take only some of those here a turn.
    /// It is given by its place among the exits.
    #[inline(always)]
    pub(super) fn quieter_way(&self, turn: Turn<'game, '_>) -> Option<usize> {
        let Situation { game, state, .. } = turn.situation;
        let crowd = |exit: &Exit| state.zones[exit.to].pressure;
        let way = self.way.filter(|way| {
            crowd(way) >= THICKEST_TO_STAY_IN
                && self.follows_the_route
                && (!turn.is_in_danger()
                    || turn.here().pressure == 1 && crowd(way) > THICKEST_TO_STAY_IN)
                && game.file.route == Route::Watchful
                && turn.leads_on(turn.zone, way)
                && state.zones[way.to].here.is_empty()
        })?;
        let hands = count(state.those(turn.here().here, Character::is_able));
        let crowd_beyond = |exit: &Exit| {
            turn.ways_on(exit.to)
                .map(|next| (crowd(next), turn.toil(exit.to, next, hands)))
                .min()
        };
        let toil = |exit: &Exit| {
            turn.toil(turn.zone, exit, hands) + crowd_beyond(exit).map_or(0, |(_, toil)| toil)
        };
        turn.quietest_way_on(|exit| {
            let more_toil = toil(exit) - toil(way);
            let is_a_place_to_wait = crowd(exit) == 0 && self.heading.spare >= LONG_WAIT;
            crowd(exit) < crowd(way)
                && (2 * more_toil < hands || is_a_place_to_wait && more_toil < hands)
                && crowd_beyond(exit).is_some_and(|beyond| Some(beyond) <= crowd_beyond(way))
        })
    }

    /// The planner gives any lock a round at the least, so it cannot tell small ones apart. Of ways that it finds nearly
    /// as good, this one has less of a lock and no more of a crowd.
    #[inline(always)]
    pub(super) fn lesser_lock(&self, turn: Turn<'game, '_>) -> Option<usize> {
        let (situation, zones) = (turn.situation, &turn.situation.state.zones);
        let way = self.way.filter(|way| {
            !self.heading.runners_up.is_empty()
                && self.follows_the_route
                && situation.work_left(way) > 1
        })?;
        turn.quietest_way_on(|exit| {
            self.heading.runners_up.contains(exit.to)
                && (1..situation.work_left(way)).contains(&situation.work_left(exit))
                && zones[exit.to].pressure <= zones[way.to].pressure
                && turn.toil_by(exit, 1) < turn.toil_by(way, 1)
        })
    }

    /// For those who are here, another way on is far less work than the route's and hardly more crowded, or leads out of a thick crowd
    /// with less work and is no more crowded. It is given by its place among the exits.
    #[inline(always)]
    pub(super) fn plainer_way(&self, turn: Turn<'game, '_>) -> Option<usize> {
        let Situation { game, state, .. } = turn.situation;
        let way = self.way?;

        if way.gate.is_none() && way.obstacle == 0 && self.heading.hurdle_ahead == 0
            || !self.follows_the_route
            || !turn.is_in_danger()
            || !turn.leads_on(turn.zone, way)
            || game.file.route != Route::Watchful
        {
            return None;
        }
        let helpers = turn.here().here | state.zones[way.to].here;
        let hands = count(state.those(helpers, Character::is_able)).max(1);
        let most = turn.toil_by(way, hands) - ROUNDS_SAVED * hands;
        turn.quietest_way_on(|exit| {
            let (crowd, toil) = (state.zones[exit.to].pressure, turn.toil_by(exit, hands));
            let is_as_quiet =
                turn.here().pressure > THICKEST_TO_STAY_IN && crowd <= state.zones[way.to].pressure;
            crowd <= state.zones[way.to].pressure + 1 && toil <= most
                || is_as_quiet && toil <= most + hands && state.zones[way.to].here.is_empty()
        })
    }

    /// A friend is in danger behind a lock, and it can be worked from this quiet place, which is nearer to the goal.
    #[inline(always)]
    pub(super) fn let_a_friend_in(&self, turn: Turn<'game, '_>) -> Option<Duty<'game>> {
        let Situation { game, state, .. } = turn.situation;
        if turn.here().pressure > 0
            || game.map.gates.is_empty()
            || self.heading.haste > TIME_FOR_ONE_TRY
        {
            return None;
        }
        let opening_for = |friend| {
            let plan = turn
                .situation
                .plan(turn.who, Work, Some(state.characters[friend].zone))?;
            let is_wanted = state.is_in_danger(friend)
                && state.characters[friend].position > Position::UnderCrowd
                && game.map.distance(state.characters[friend].zone) > game.map.distance(turn.zone)
                && !turn.courts_disaster(plan);
            is_wanted.then_some((plan, Purpose::Friend(friend)))
        };
        let friends = state.friends_elsewhere(turn.who);
        opening_for(state.worst_placed(friends.such_that(|friend| opening_for(friend).is_some()))?)
    }

    /// The lock that the rules would set people to is not on the way on, nor on that to an errand which is worth it. Or whoever asks is caught.
    pub(super) fn sets_a_useless_task(&self, turn: Turn<'game, '_>) -> bool {
        let situation = turn.situation;
        let lock =
            (situation.next_zone(turn.who)).and_then(|to| situation.game.map.exit(turn.zone, to));
        lock.is_some_and(|exit| self.way != Some(exit) && !self.sets_out_on_an_errand(turn, exit))
            || turn.own().position <= Position::Pinned && self.company.has_pinned
    }

    /// In a thick crowd, those still to act could open the way to a thinner one in this round.
    #[inline(always)]
    pub(super) fn neglects_a_lock(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let (situation, pressure) = (turn.situation, turn.here().pressure);
        pressure > THICKEST_TO_STAY_IN
            && (passes_the_time(plan) || plan == Plan::HoldPosition)
            && self.candidates.contains(plain(Work))
            && turn.is_in_danger()
            && self.way.is_some_and(|exit| {
                situation.state.zones[exit.to].pressure < pressure
                    && exit.is_open_in(situation.round + 1)
                    && situation.work_left(exit) <= u16::from(self.company.hands) + 1
                    && !turn.courts_disaster(Plan::Work(exit))
            })
    }
}
