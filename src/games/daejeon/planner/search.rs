//! Works backwards from the last round to the chance of coming through from each zone, by each exit.

use super::forecast::{ByZone, Forecast, Stay, higher};
use super::{Destination, Heading};
use crate::engine::{Id, Set};
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::setup::routes::Ways;
use crate::games::daejeon::terms::{Route, ZoneId};

const MOST_ROUNDS_AHEAD: usize = 32;
/// Each round on the way is worth this much, for all that cannot be foreseen.
pub const PATIENCE: f32 = 0.998;
/// An obstacle costs strains and Resolve, even where there is all the time to get past it.
const AFTER_AN_OBSTACLE: f32 = 0.997;
/// What it is worth to be alive and short of the goal when the rounds end, and where the search does.
const STRANDED: f32 = 1e-4;
const UNFINISHED: f32 = 0.5;
/// Each exit still to go then multiplies that by this, so that a party with no time left still presses on.
const ONE_EXIT_SHORT: f32 = 0.9;
/// The chance that a round finishes whatever a detour is for.
const ERRAND_DONE: f32 = 0.6;

/// A way forward is kept to while it gives this share of the best chance.
const AS_GOOD: f32 = 0.999;
/// Another with this share of it will do, for the sake of keeping together.
const NEARLY_AS_GOOD: f32 = 0.975;

/// Where the levels of a [`Heading`] begin.
const CHANCES: [f32; 8] = [0.01, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98];
const LEADS: [f32; 10] = [-0.1, -0.03, -0.01, -0.002, 0.0, 0.004, 0.01, 0.03, 0.1, 0.3];
const COSTS: [f32; 7] = [0.002, 0.01, 0.02, 0.05, 0.1, 0.3, 0.7];
const RISES: [f32; 4] = [0.1, 0.5, 1.0, 1.7];
pub const SOME_LEAD: u8 = 6;

fn level<const LEVELS: usize>(value: f32, starts: [f32; LEVELS]) -> u8 {
    starts.into_iter().filter(|&start| value >= start).count() as u8
}

/// One exit, for a character who has settled on it and picks only the moment.
struct Passage<'game> {
    from: ZoneId,
    /// Its place among the zone's exits.
    place: u8,
    exit: &'game Exit,
    /// The chance of getting past its obstacle.
    clears: f32,
    /// What the rest of the way is worth after that effort.
    ease: f32,
    work: u16,
    /// The chance of coming through once it is unlocked, and as it is.
    unlocked: f32,
    value: f32,
    /// The first of those, for a party that has settled in.
    settled: f32,
    /// What setting about it now gains over a round's wait.
    lead: f32,
}

/// The way to one destination, at one round.
struct Leg<'game> {
    to: Option<ZoneId>,
    passages: Vec<Passage<'game>>,
    /// By zone: the chance of coming through by the best exit, and by staying for good.
    values: ByZone<f32>,
    staying: ByZone<f32>,
    /// The values of [`Forecast::SOON`] rounds from now.
    delayed: ByZone<f32>,
    distances: ByZone<Option<u8>>,
}

impl<'game> Leg<'game> {
    /// `fixed` is the only way that a party with a fixed route takes.
    fn new(
        situation: Situation<'game, '_>,
        to: Option<ZoneId>,
        fixed: Option<&Ways>,
        at_the_end: f32,
    ) -> Self {
        let game = situation.game;
        let may_take = |from: ZoneId, exit: &Exit| {
            exit.closes >= situation.round
                && !game.planner.avoided.contains(exit.to)
                && Some(from) != game.goal
                && Some(from) != to
                && (Some(exit.to) != game.goal || to == game.goal)
                && fixed
                    .and_then(|ways| ways.next[from])
                    .is_none_or(|next| next == *exit)
        };
        let mut passages = Vec::with_capacity(game.planner.clears.len());
        for from in game.zones() {
            let exits = (0..).zip(game.map.exits(from));
            passages.extend(
                exits
                    .filter(|(_, exit)| may_take(from, exit))
                    .map(|(place, exit)| Passage {
                        from,
                        place,
                        exit,
                        clears: game.planner.clears[usize::from(exit.number)],
                        ease: if exit.obstacle > 0 {
                            AFTER_AN_OBSTACLE
                        } else {
                            1.0
                        },
                        work: situation.work_left(exit),
                        unlocked: 0.0,
                        settled: 0.0,
                        value: 0.0,
                        lead: 0.0,
                    }),
            );
        }

        let (mut distances, mut values) = (ByZone::filled(None), ByZone::filled(at_the_end));
        let (mut frontier, mut distance, mut worth): (Set<ZoneId>, _, _) =
            (to.into_iter().collect(), 0, at_the_end);
        while !frontier.is_empty() {
            for zone in frontier {
                (distances[zone], values[zone]) = (Some(distance), worth);
            }
            let nearer = passages
                .iter()
                .filter(|passage| frontier.contains(passage.exit.to));
            frontier = nearer
                .map(|passage| passage.from)
                .filter(|&from| distances[from].is_none())
                .collect();
            (distance, worth) = (distance + 1, worth * ONE_EXIT_SHORT);
        }
        // A fixed route or an avoided zone can make a way one-way, and a dead end must not look like shelter.
        passages.retain(|passage| {
            distances[passage.from].is_some() == distances[passage.exit.to].is_some()
        });
        for passage in &mut passages {
            [passage.unlocked, passage.value, passage.settled] = [values[passage.from]; 3];
        }
        Self {
            to,
            passages,
            staying: values,
            delayed: values,
            values,
            distances,
        }
    }

    /// Goes back to the start of `round`, where being in the destination is worth `arrived`.
    fn step_back(&mut self, situation: Situation, round: u16, forecast: &Forecast, arrived: f32) {
        let (game, stays, mut entering) = (situation.game, &forecast.stays, self.values);
        let patience = if game.goal.is_some() { PATIENCE } else { 1.0 };
        for zone in game.zones() {
            entering[zone] *= stays[zone].arrives * patience;
            self.staying[zone] *= stays[zone].lives * patience;
            self.values[zone] = self.staying[zone];
        }
        if let Some(goal) = game.goal {
            entering[goal] = 1.0;
        }
        for passage in &mut self.passages {
            let (here, to) = (stays[passage.from], passage.exit.to);
            let lives = here.lives * patience;
            let (is_open, clears, beyond) = (
                passage.exit.is_open_in(round),
                passage.clears,
                entering[to] * passage.ease,
            );
            let trying = |here: Stay, waiting: f32| match is_open {
                true => waiting + here.gets_through(stays[to], clears) * (beyond - waiting),
                false => 0.0,
            };
            let mut waiting = lives * passage.unlocked;
            if let Some(settled) = forecast.settled[passage.from] {
                waiting += lives * here.settles * higher(0.0, passage.settled - passage.unlocked);
                let waiting = settled.lives * patience * passage.settled;
                passage.settled = higher(waiting, trying(settled, waiting));
            }
            let trying = trying(here, waiting);
            passage.unlocked = higher(waiting, trying);
            if passage.work == 0 {
                (passage.value, passage.lead) = (passage.unlocked, trying - waiting);
            } else {
                let idling = lives * passage.value;
                passage.lead = (waiting - idling) / game.planner.rounds_of_work(passage.work, here);
                passage.value = idling + passage.lead;
            }
            self.values[passage.from] = higher(self.values[passage.from], passage.value);
        }
        if let Some(to) = self.to {
            self.values[to] = arrived;
        }
    }
}

pub struct Search<'game> {
    direct: Leg<'game>,
    detour: Option<Leg<'game>>,
    /// The zones that a first step may lead to.
    first_steps: Set<ZoneId>,
    rises: ByZone<f32>,
    ranks: &'game [usize],
    rounds_until_open: u16,
}

impl<'game> Search<'game> {
    pub fn run(situation: Situation<'game, '_>, destination: Destination) -> Self {
        let Situation { game, round, .. } = situation;
        let rounds_left = usize::from(game.file.rounds + 1 - round);
        let rounds = rounds_left.min(MOST_ROUNDS_AHEAD);
        let mut forecast = Forecast::new(situation, rounds);
        let short_of_it = if rounds < rounds_left {
            UNFINISHED
        } else {
            STRANDED
        };
        let fixed = |ways| (game.file.route != Route::Watchful).then_some(ways);

        let at_the_end = if game.goal.is_some() {
            short_of_it
        } else {
            1.0
        };
        let mut direct = Leg::new(
            situation,
            game.goal,
            fixed(&game.routes.to_goal),
            at_the_end,
        );
        let (via, ways, until) = match destination {
            Destination::Goal | Destination::GoalBy(_) => (None, None, None),
            Destination::Detour(zone) => (Some(zone), None, None),
            Destination::Objective(objective) => (
                Some(game.objectives[objective.index()].zone),
                fixed(&game.routes.to_objectives[objective.index()]),
                game.file.objectives[objective.index()].until,
            ),
        };
        let mut detour =
            via.map(|via| Leg::new(situation, Some(via), ways, short_of_it * STRANDED));

        for step in (0..rounds).rev() {
            let round = round + step as u16;
            forecast.step_back();
            if let Some((leg, via)) = detour.as_mut().zip(via) {
                let done = if until.is_none_or(|until| round <= until) {
                    ERRAND_DONE
                } else {
                    0.0
                };
                let arrived = forecast.stays[via].lives
                    * (leg.values[via] + done * (direct.values[via] - leg.values[via]));
                leg.step_back(situation, round, &forecast, arrived);
            }
            direct.step_back(situation, round, &forecast, 1.0);
            if step == Forecast::SOON {
                for leg in detour.iter_mut().chain([&mut direct]) {
                    leg.delayed = leg.values;
                }
            }
        }
        let ways_in = direct
            .passages
            .iter()
            .filter(|passage| Some(passage.exit.to) == game.goal);
        let opens = ways_in.map(|passage| passage.exit.opens).min();
        Self {
            rounds_until_open: opens.unwrap_or(0).saturating_sub(round),
            direct,
            detour,
            first_steps: match destination {
                Destination::GoalBy(zone) => Set::of(zone),
                _ => Set::ANY,
            },
            rises: forecast.rises,
            ranks: &game.planner.ranks,
        }
    }

    pub fn heading<'s>(&'s self, zone: ZoneId) -> Heading {
        let leg = self.detour.as_ref().unwrap_or(&self.direct);
        // Where staying is best, all exits are worth the same, and the least bad to take now is named.
        let merit = |passage: &Passage| {
            (
                passage.value,
                passage.lead,
                std::cmp::Reverse(self.ranks[passage.exit.to.index()]),
            )
        };
        let is_forward = |passage: &Passage| leg.distances[passage.exit.to] < leg.distances[zone];
        let (value, staying) = (leg.values[zone].max(f32::MIN_POSITIVE), leg.staying[zone]);
        let has_path = leg.distances[zone].is_some();
        let candidates = leg.passages.iter().filter(|passage| {
            passage.from == zone
                && self.first_steps.contains(passage.exit.to)
                && (value > staying || !has_path || is_forward(passage))
        });
        // With rounds to spare, a step back and forth again costs nothing, and is no better for that.
        let is_as_good =
            |passage: &&Passage| is_forward(passage) && passage.value >= value * AS_GOOD;
        let better = |best: &'s Passage<'game>, other| {
            if merit(other) > merit(best) {
                other
            } else {
                best
            }
        };
        let best = candidates
            .clone()
            .filter(is_as_good)
            .reduce(better)
            .or_else(|| candidates.clone().reduce(better));
        let is_runner_up = |passage: &&Passage| {
            best.is_some_and(|best| is_forward(best) && best.place != passage.place)
                && is_forward(passage)
                && passage.value >= value * NEARLY_AS_GOOD
        };
        let runners_up = candidates.filter(is_runner_up);
        let lead = best.map_or(-1.0, |best| best.lead / value);
        let whole = if self.detour.is_some() {
            self.direct.values[zone].max(value)
        } else {
            1.0
        };
        let ahead = best.map(|best| best.exit.to);
        let onward = leg
            .passages
            .iter()
            .filter(|passage| Some(passage.from) == ahead && passage.exit.to != zone);
        let onward = onward.reduce(better);
        let distance = leg.distances[zone].unwrap_or(0);
        Heading {
            rise_ahead: ahead.map_or(0, |ahead| level(self.rises[ahead], RISES)),
            hurdle_ahead: onward.map_or(0, |onward| {
                onward.work.min(4) as u8 + onward.exit.obstacle.saturating_sub(11) / 2
            }),
            spare: (self.rounds_until_open + 1)
                .saturating_sub(distance.max(1).into())
                .min(16) as u8,
            exit: best.map(|best| best.place),
            runners_up: runners_up.map(|passage| passage.exit.to).collect(),
            has_path,
            is_worthwhile: best.is_some_and(|best| best.value > staying),
            waits: lead < 0.0,
            prospect: level(value / whole, CHANCES),
            lead: level(lead, LEADS),
            haste: level(
                1.0 - if has_path { leg.delayed[zone] } else { staying } / value,
                COSTS,
            ),
            rise: level(self.rises[zone], RISES),
            distance,
        }
    }
}
