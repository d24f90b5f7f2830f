//! The cheapest ways to the goal and to each objective, costed once on the file's numbers. A watchful
//! party is not bound by them: they are only where it would go if nothing changed.

use super::file::{CharacterFile, File};
use super::{Exit, Map};
use crate::engine::{Id, Per, Set};
use crate::games::daejeon::planner::Planner;
use crate::games::daejeon::terms::{MAX_ZONES, ObjectiveId, Route, ZoneId};

/// An obstacle up to this costs a quiet route nothing.
const TRIFLING_OBSTACLE: u8 = 8;

/// How to get to one destination from each zone.
#[derive(Default)]
pub struct Ways {
    /// None in the destination itself, and where no path leads there.
    pub next: Per<ZoneId, Option<Exit>, MAX_ZONES>,
    /// A neighbour that would do as well, and is passed over for coming later in the file.
    pub tied_with: Per<ZoneId, Option<ZoneId>, MAX_ZONES>,
}

pub struct Routes {
    pub to_goal: Ways,
    pub to_objectives: Vec<Ways>,
}

/// A stretch of a character's way, if all goes to plan.
pub struct Leg<'a> {
    /// None for the goal.
    pub objective: Option<ObjectiveId>,
    pub from: ZoneId,
    pub destination: ZoneId,
    pub ways: &'a Ways,
}

impl Ways {
    fn new(destination: ZoneId, file: &File, map: &Map, planner: &Planner) -> Self {
        let shunned: Set<ZoneId> = planner
            .avoided
            .chain(file.goal_id().filter(|&goal| goal != destination))
            .collect();
        let cost_of_step = |from: ZoneId, exit: &Exit| match file.route {
            Route::Watchful => planner.cost_of_step(file, map, from, exit),
            Route::Shortest => 1,
            Route::Quietest => {
                2 + 4 * u32::from(file.zones[exit.to.index()].pressure)
                    + 2 * u32::from(map.work(exit))
                    + u32::from(exit.obstacle.saturating_sub(TRIFLING_OBSTACLE))
            }
        };
        let cost_through = |from: ZoneId, exit: &Exit, costs: &[Option<u32>]| {
            let beyond = costs[exit.to.index()]
                .filter(|_| !shunned.contains(exit.to) && exit.closes >= file.start_round)?;
            Some(cost_of_step(from, exit) + beyond)
        };
        let others = || ZoneId::first(file.zones.len()).filter(|&zone| zone != destination);

        let mut costs = vec![None; file.zones.len()];
        costs[destination.index()] = Some(0);
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for zone in others() {
                let cheapest = map
                    .exits(zone)
                    .iter()
                    .filter_map(|exit| cost_through(zone, exit, &costs))
                    .min();
                has_improved |= std::mem::replace(&mut costs[zone.index()], cheapest) != cheapest;
            }
        }
        let mut ways = Self::default();
        for zone in others().filter(|zone| costs[zone.index()].is_some()) {
            let mut cheapest = map
                .exits(zone)
                .iter()
                .filter(|exit| cost_through(zone, exit, &costs) == costs[zone.index()]);
            if file.route == Route::Watchful {
                ways.next[zone] = cheapest
                    .min_by_key(|exit| planner.ranks[exit.to.index()])
                    .copied();
                continue;
            }
            ways.next[zone] = cheapest.next().copied();
            ways.tied_with[zone] = cheapest.next().map(|exit| exit.to);
        }
        ways
    }
}

impl Routes {
    pub fn new(file: &File, map: &Map, planner: &Planner) -> Self {
        let ways_to = |zone| Ways::new(zone, file, map, planner);
        let objectives = file.objectives.iter();
        Self {
            to_goal: file.goal_id().map(ways_to).unwrap_or_default(),
            to_objectives: objectives
                .map(|objective| ways_to(file.zone_id(objective.zone.as_ref())))
                .collect(),
        }
    }

    /// The same ways through a map whose locks have changed.
    pub fn on(mut self, map: &Map) -> Self {
        for ways in std::iter::once(&mut self.to_goal).chain(&mut self.to_objectives) {
            for (from, next) in ZoneId::first(MAX_ZONES).zip(&mut ways.next.0) {
                *next = next.and_then(|exit| map.exit(from, exit.to).copied());
            }
        }
        self
    }

    /// The exits that a fixed route could take from a zone.
    pub fn out_of(&self, zone: ZoneId) -> impl Iterator<Item = &Exit> {
        let all = std::iter::once(&self.to_goal).chain(&self.to_objectives);
        all.filter_map(move |ways| ways.next[zone].as_ref())
    }

    /// To each of the character's objectives in turn, and then to the goal.
    pub fn itinerary(&self, file: &File, character: &CharacterFile) -> Vec<Leg<'_>> {
        let objectives = ObjectiveId::first(file.objectives.len()).zip(&file.objectives);
        let own = objectives.filter(|(_, objective)| {
            objective.is_for(character) && objective.is_pending_in(file.start_round)
        });
        let stops = own.map(|(id, objective)| {
            (
                Some(id),
                file.zone_id(objective.zone.as_ref()),
                &self.to_objectives[id.index()],
            )
        });
        let mut from = file.zone_id(character.zone.as_ref());
        let leg = |(objective, destination, ways)| {
            let leg = Leg {
                objective,
                from,
                destination,
                ways,
            };
            if !leg.is_cut_off() {
                from = destination;
            }
            leg
        };
        stops
            .chain(file.goal_id().map(|goal| (None, goal, &self.to_goal)))
            .filter(|_| character.fate.is_none())
            .map(leg)
            .collect()
    }
}

impl Leg<'_> {
    pub fn is_cut_off(&self) -> bool {
        self.from != self.destination && self.ways.next[self.from].is_none()
    }

    /// Each exit on the way, with the zone that it leaves.
    pub fn steps(&self) -> impl Iterator<Item = (ZoneId, Exit)> {
        let step = |from: ZoneId| Some((from, self.ways.next[from]?));
        std::iter::successors(step(self.from), move |(_, exit)| step(exit.to))
    }
}
