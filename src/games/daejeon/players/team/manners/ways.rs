//! Ways on that a table would take in place of the route's. The planner reckons with an average character, who has
//! no errand and the whole party at hand for each lock.

use super::super::View;
use super::super::turn::{Turn, count};
use super::errands::seeker;
use super::{HORDE, LONG_WAIT, THICKEST_TO_STAY_IN};
use crate::engine::Id;
use crate::games::daejeon::planner::{Destination, Heading};
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::{ObjectiveId, Route, ZoneId};

/// What another way must save, to be worth a crowd that is thicker by one.
const ROUNDS_SAVED: i32 = 2;

impl<'game> Turn<'game, '_> {
    fn crowd_behind(self, exit: &Exit) -> u8 {
        self.situation.state.zones[exit.to].pressure
    }

    fn leads_on(self, from: ZoneId, exit: &Exit) -> bool {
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
    fn toil_by(self, exit: &Exit, hands: i32) -> i32 {
        let beyond = self
            .ways_on(exit.to)
            .map(|next| self.toil(exit.to, next, hands));
        self.toil(self.zone, exit, hands) + beyond.min().unwrap_or(0)
    }

    /// Of the open ways on that `will_do`, the least crowded.
    fn quietest_way_on(self, will_do: impl Fn(&Exit) -> bool) -> Option<&'game Exit> {
        let Situation { game, round, .. } = self.situation;
        self.ways_on(self.zone)
            .filter(|exit| exit.is_open_in(round) && will_do(exit))
            .min_by_key(|exit| (self.crowd_behind(exit), game.planner.ranks[exit.to.index()]))
    }

    /// It leads past an errand that looks worth its risk, so that whoever runs that is not left to go alone.
    #[inline(always)]
    fn way_past_an_errand(self, way: &Exit) -> Option<&'game Exit> {
        let (situation, Situation { game, state, .. }) = (self.situation, self.situation);
        if self.here().pressure > THICKEST_TO_STAY_IN {
            return None;
        }
        let way_past = |id: ObjectiveId| {
            let heading = situation.heading(self.zone, Destination::Objective(id));
            let exit = situation.exit_of(self.zone, heading).filter(|&exit| {
                let is_far_worse =
                    self.crowd_behind(exit) > self.crowd_behind(way).max(THICKEST_TO_STAY_IN);
                exit != way
                    && self.leads_on(self.zone, exit)
                    && heading.prospect >= Heading::GOOD_HOPE + u8::from(is_far_worse)
            })?;
            let seeker = &state.characters[seeker(situation, id)?];
            [self.zone, exit.to, game.objectives[id.index()].zone]
                .contains(&seeker.zone)
                .then_some(exit)
        };
        { state.roster.pending_objectives }.find_map(way_past)
    }

    /// Nobody is on the route's way, and as many as are here have taken this one, which is no more work and hardly more crowded.
    #[inline(always)]
    fn way_of_the_others(self, way: &Exit) -> Option<&'game Exit> {
        let state = self.situation.state;
        let elsewhere = state.friends_elsewhere(self.who);
        if elsewhere.is_empty() || !state.zones[way.to].here.is_empty() {
            return None;
        }
        self.quietest_way_on(|exit| {
            count(state.zones[exit.to].here & elsewhere) >= count(self.here().here)
                && self.situation.is_passable(exit)
                && self.crowd_behind(exit) <= (self.crowd_behind(way) + 1).min(HORDE - 1)
                && self.toil_by(exit, 1) <= self.toil_by(way, 1)
        })
    }
}

impl<'game> View<'game> {
    /// None where the route's way will do, or the file or practice has settled on one.
    #[inline(always)]
    pub(super) fn other_way(&self, turn: Turn<'game, '_>) -> Option<Heading> {
        let game = turn.situation.game;
        let way = self.way.filter(|way| {
            self.follows_the_route
                && game.file.route == Route::Watchful
                && turn.leads_on(turn.zone, way)
        })?;
        let heading = |destination| turn.situation.heading(turn.zone, destination);
        if let Some(exit) = turn
            .way_past_an_errand(way)
            .or_else(|| turn.way_of_the_others(way))
        {
            return Some(heading(Destination::GoalBy(exit.to)));
        }
        let exit = self
            .plainer_way(turn, way)
            .or_else(|| self.quieter_way(turn, way))
            .or_else(|| self.lesser_lock(turn, way))?;
        // The planner misjudges these, so it is not asked when to take them.
        let place = game
            .map
            .exits(turn.zone)
            .iter()
            .position(|own| own == exit)?;
        Some(heading(Destination::Goal).through(place))
    }

    /// For those who are here and in danger, it is far less work and hardly more crowded. Out of a thick crowd, it need
    /// only be less work and no more crowded.
    #[inline(always)]
    fn plainer_way(&self, turn: Turn<'game, '_>, way: &Exit) -> Option<&'game Exit> {
        let state = turn.situation.state;
        if way.gate.is_none() && way.obstacle == 0 && self.heading.hurdle_ahead == 0
            || !turn.is_in_danger()
        {
            return None;
        }
        let (there, is_pressed) = (
            &state.zones[way.to],
            turn.here().pressure > THICKEST_TO_STAY_IN,
        );
        let hands = count(state.those(turn.here().here | there.here, Character::is_able)).max(1);
        let by_the_route = turn.toil_by(way, hands);
        turn.quietest_way_on(|exit| {
            let (crowd, saved) = (
                turn.crowd_behind(exit),
                by_the_route - turn.toil_by(exit, hands),
            );
            crowd <= there.pressure + 1 && saved >= ROUNDS_SAVED * hands
                || is_pressed && crowd <= there.pressure && saved >= hands && there.here.is_empty()
        })
    }

    /// It is less crowded, and its lock would take only some of those here a turn. In danger, it is looked for only in place of a thick crowd.
    #[inline(always)]
    fn quieter_way(&self, turn: Turn<'game, '_>, way: &Exit) -> Option<&'game Exit> {
        let (situation, state) = (turn.situation, turn.situation.state);
        let least = match turn.is_in_danger() {
            false => THICKEST_TO_STAY_IN,
            true if turn.here().pressure == 1 || situation.work_left(way) > 0 => {
                THICKEST_TO_STAY_IN + 1
            }
            true => return None,
        };
        if turn.crowd_behind(way) < least || !state.zones[way.to].here.is_empty() {
            return None;
        }
        let hands = count(state.those(turn.here().here, Character::is_able));
        let beyond = |exit: &Exit| {
            turn.ways_on(exit.to)
                .map(|next| (turn.crowd_behind(next), turn.toil(exit.to, next, hands)))
                .min()
        };
        let toil = |exit: &Exit| {
            turn.toil(turn.zone, exit, hands) + beyond(exit).map_or(0, |(_, toil)| toil)
        };
        turn.quietest_way_on(|exit| {
            let more_toil = toil(exit) - toil(way);
            let is_a_place_to_wait =
                turn.crowd_behind(exit) == 0 && self.heading.spare >= LONG_WAIT;
            turn.crowd_behind(exit) < turn.crowd_behind(way)
                && (2 * more_toil < hands || is_a_place_to_wait && more_toil < hands)
                && beyond(exit).is_some_and(|own| Some(own) <= beyond(way))
        })
    }

    /// The planner gives any lock a round at the least, so it cannot tell small ones apart. Of ways that it finds nearly
    /// as good, this one has less of a lock and no more of a crowd.
    #[inline(always)]
    fn lesser_lock(&self, turn: Turn<'game, '_>, way: &Exit) -> Option<&'game Exit> {
        let work = turn.situation.work_left(way);
        if self.heading.runners_up.is_empty() || work <= 1 {
            return None;
        }
        turn.quietest_way_on(|exit| {
            self.heading.runners_up.contains(exit.to)
                && (1..work).contains(&turn.situation.work_left(exit))
                && turn.crowd_behind(exit) <= turn.crowd_behind(way)
                && turn.toil_by(exit, 1) < turn.toil_by(way, 1)
        })
    }
}
