//! The watchful route: which way to go, and when, from the game as it stands.
//!
//! It knows each zone's pressure and how that tends to grow, the locks, the doors, the timetable of
//! the exits and the rounds left. It knows no event. [`forecast`] says how dangerous each zone will be
//! in each coming round, and [`search`] works backwards from the last of them.

mod forecast;
mod search;
#[cfg(test)]
mod tests;

pub use forecast::Planner;

use super::rules::Situation;
use super::setup::Exit;
use super::state::State;
use super::terms::{GateId, ObjectiveId, ZoneId};
use crate::dice::scramble;
use crate::engine::{Id, Set};
use std::cell::RefCell;

/// Where a character is making for.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    /// With no goal, or no way to it, wherever it is safest to stay.
    Goal,
    /// The goal, by way of this neighbour.
    GoalBy(ZoneId),
    /// Its zone in time, and then the goal.
    Objective(ObjectiveId),
    /// This zone, and then the goal.
    Detour(ZoneId),
}

/// The best way out of a zone, and how it looks. The judgements are coarse levels from 0 up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    /// By its place among the zone's exits.
    exit: Option<u8>,
    /// Where the other exits lead that go forward and are nearly as good.
    pub runners_up: Set<ZoneId>,
    /// The exit leads to the destination, and not only to shelter.
    pub has_path: bool,
    /// Taking it sooner or later is better than staying for good.
    pub is_worthwhile: bool,
    /// It is better taken later than now.
    pub waits: bool,
    /// The chance of coming through; for an objective or a detour, as a share of that by the direct way.
    pub prospect: u8,
    /// How much better it is to go now than a round later.
    pub lead: u8,
    /// What a delay of a few rounds would cost; with no path, what staying for good would.
    pub haste: u8,
    /// How much the crowd in this zone is expected to grow in those rounds.
    pub rise: u8,
    /// The same in the zone beyond the exit, and how long a lock or an obstacle would hold them there.
    pub rise_ahead: u8,
    pub hurdle_ahead: u8,
    /// The rounds that must be spent somewhere before the way into the goal opens.
    pub spare: u8,
    /// Exits to the destination.
    pub distance: u8,
}

impl Heading {
    /// As the prospect of a detour: it keeps half of the character's own chance, seven tenths, four fifths, and nine tenths.
    pub const EVEN_HOPE: u8 = 3;
    pub const FAIR_HOPE: u8 = 4;
    pub const GOOD_HOPE: u8 = 5;
    pub const HIGH_HOPE: u8 = 6;
    /// As a lead: a round's delay costs a hundredth of the chance to come through, and three hundredths. The next level is a tenth.
    pub const CLEAR_LEAD: u8 = 7;
    pub const URGENT: u8 = 8;

    pub const NOWHERE: Self = Self {
        exit: None,
        runners_up: Set::EMPTY,
        has_path: false,
        is_worthwhile: false,
        waits: false,
        prospect: 0,
        lead: 0,
        haste: 0,
        rise: 0,
        rise_ahead: 0,
        hurdle_ahead: 0,
        spare: 0,
        distance: 0,
    };
    /// The same outlook, for a player who has chosen another exit.
    pub fn through(self, exit: usize) -> Self {
        if self.exit == Some(exit as u8) {
            return self;
        }
        Self {
            exit: Some(exit as u8),
            is_worthwhile: true,
            waits: false,
            lead: Self::CLEAR_LEAD,
            ..self
        }
    }

    /// The same outlook and the same timing, by an exit that is nearly as good.
    pub fn by_runner_up(self, exit: usize) -> Self {
        Self {
            exit: Some(exit as u8),
            ..self
        }
    }

    /// The way into the goal is not open yet, and going on now would gain next to nothing.
    pub fn is_early(self) -> bool {
        self.spare > 0 && self.lead < search::SOME_LEAD
    }

    pub fn exit_number(self) -> Option<usize> {
        self.exit.map(usize::from)
    }
}

/// All that a plan depends on in a state, as one number. The rules keep it up to date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Terrain(u64);

#[derive(Clone, Copy)]
pub enum Landmark {
    Pressure(ZoneId),
    Barrier(ZoneId),
    Lock(GateId),
    Door(GateId),
}

impl Terrain {
    pub fn of(state: &State, zones: usize, gates: usize) -> Self {
        let mut terrain = Self::default();
        for id in ZoneId::first(zones) {
            terrain.change(Landmark::Pressure(id), 0, state.zones[id].pressure.into());
            terrain.change(Landmark::Barrier(id), 0, state.zones[id].barrier);
        }
        for id in GateId::first(gates) {
            terrain.change(Landmark::Lock(id), 0, state.gates[id].work_left);
            terrain.change(Landmark::Door(id), 0, state.gates[id].door);
        }
        terrain
    }

    #[inline]
    pub fn change(&mut self, landmark: Landmark, from: u16, to: u16) {
        let (kind, id) = match landmark {
            Landmark::Pressure(zone) => (1, zone.0),
            Landmark::Barrier(zone) => (2, zone.0),
            Landmark::Lock(gate) => (3, gate.0),
            Landmark::Door(gate) => (4, gate.0),
        };
        let change = u64::from(to).wrapping_sub(from.into());
        self.0 = self
            .0
            .wrapping_add(scramble(kind << 8 | u64::from(id)).wrapping_mul(change));
    }
}

const REMEMBERED: usize = 1 << 16;

fn slot(key: u64) -> usize {
    (key >> (u64::BITS - REMEMBERED.ilog2())) as usize
}

thread_local! {
    /// Most turns meet a terrain that was planned for before. A heading is a function of its key, so
    /// what a thread happens to remember changes no result.
    static HEADINGS: RefCell<Vec<(u64, Heading)>> = RefCell::new(vec![(0, Heading::NOWHERE); REMEMBERED]);
}

impl<'game> Situation<'game, '_> {
    #[inline]
    pub fn heading(self, from: ZoneId, destination: Destination) -> Heading {
        let key = self.key_of_heading(from, destination);
        let mut heading = Heading::NOWHERE;
        let is_known = HEADINGS.with_borrow(|headings| {
            let known = &headings[slot(key)];
            heading = known.1;
            known.0 == key
        });
        if is_known {
            heading
        } else {
            self.plan_headings(from, destination)
        }
    }

    pub fn exit_of(self, from: ZoneId, heading: Heading) -> Option<&'game Exit> {
        self.game.map.exits(from).get(heading.exit_number()?)
    }

    #[inline]
    fn key_of_heading(self, from: ZoneId, destination: Destination) -> u64 {
        let destination = match destination {
            Destination::Goal => 0,
            Destination::Objective(objective) => 0x100 | u64::from(objective.0),
            Destination::Detour(zone) => 0x200 | u64::from(zone.0),
            Destination::GoalBy(zone) => 0x300 | u64::from(zone.0),
        };
        let question = u64::from(self.round) << 18 | destination << 8 | u64::from(from.0);
        scramble(question ^ self.game.planner.id) ^ self.state.roster.terrain.0
    }

    /// One search answers for every zone, so those who are elsewhere are spared another.
    #[inline(never)]
    fn plan_headings(self, from: ZoneId, destination: Destination) -> Heading {
        let search = search::Search::run(self, destination);
        HEADINGS.with_borrow_mut(|headings| {
            for zone in self.state.roster.occupied | Set::of(from) {
                let key = self.key_of_heading(zone, destination);
                headings[slot(key)] = (key, search.heading(zone));
            }
        });
        search.heading(from)
    }
}
