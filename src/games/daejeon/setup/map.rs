//! The zones and the exits between them.

use super::file::{Door, File};
use crate::engine::{Id, Set};
use crate::games::daejeon::terms::{GateId, ZoneId};
use std::collections::BTreeMap;

/// One direction of a way between two zones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exit {
    pub to: ZoneId,
    pub obstacle: u8,
    /// The first and the last round in which it is open.
    pub opens: u16,
    pub closes: u16,
    pub gate: Option<GateId>,
    /// Its place in [`Map::all_exits`].
    pub number: u16,
}

impl Exit {
    pub const NEVER_CLOSES: u16 = u16::MAX;

    pub fn is_open_in(&self, round: u16) -> bool {
        self.opens <= round && round <= self.closes
    }
}

/// The lock and the door of an exit, which its two directions share.
pub struct Gate {
    /// The earlier in the file first.
    pub between: [ZoneId; 2],
    pub work: u16,
    pub door: Option<Door>,
}

pub struct Map {
    /// For each zone, in the order of the zones they lead to.
    exits: Vec<Vec<Exit>>,
    pub gates: Vec<Gate>,
    distances: Vec<Option<usize>>,
}

/// An exit as both of its sides write it.
#[derive(Clone, Copy, Default)]
struct BothSides {
    obstacle: i32,
    work: u16,
    door: Option<Door>,
    opens: Option<u16>,
    closes: Option<u16>,
}

/// The higher numbers hold, but the earlier `closes`.
fn merged_exits(file: &File) -> BTreeMap<[usize; 2], BothSides> {
    let stronger = |one: Door, other: Door| Door {
        defence: one.defence.max(other.defence),
        integrity: one.integrity.max(other.integrity),
    };
    let mut merged = BTreeMap::<_, BothSides>::new();
    for (here, zone) in file.zones.iter().enumerate() {
        for exit in &zone.exits {
            let there = file.zone_id(Some(&exit.to)).index();
            let both = merged
                .entry([here.min(there), here.max(there)])
                .or_default();
            *both = BothSides {
                obstacle: both.obstacle.max(exit.obstacle),
                work: both.work.max(exit.work),
                door: both.door.into_iter().chain(exit.door).reduce(stronger),
                opens: both.opens.max(exit.opens),
                closes: both.closes.into_iter().chain(exit.closes).min(),
            };
        }
    }
    merged
}

impl Map {
    pub fn new(file: &File) -> Self {
        let (mut exits, mut gates) = (vec![Vec::new(); file.zones.len()], Vec::new());
        for (between, both) in merged_exits(file) {
            let between @ [one, other] = between.map(ZoneId::new);
            let gate = (both.work > 0 || both.door.is_some()).then(|| {
                gates.push(Gate {
                    between,
                    work: both.work,
                    door: both.door,
                });
                GateId::new(gates.len() - 1)
            });
            for (from, to) in [(one, other), (other, one)] {
                exits[from.index()].push(Exit {
                    to,
                    obstacle: both.obstacle as u8,
                    opens: both.opens.unwrap_or(1),
                    closes: both.closes.unwrap_or(Exit::NEVER_CLOSES),
                    gate,
                    number: 0,
                });
            }
        }
        for (exit, number) in exits.iter_mut().flatten().zip(0..) {
            exit.number = number;
        }
        let mut distances = vec![None; exits.len()];
        let mut frontier: Set<ZoneId> = file.goal_id().into_iter().collect();
        for distance in 0..exits.len() {
            frontier.for_each(|zone| distances[zone.index()] = Some(distance));
            let neighbours = frontier
                .flat_map(|zone| &exits[zone.index()])
                .map(|exit| exit.to);
            frontier = neighbours
                .filter(|zone| distances[zone.index()].is_none())
                .collect();
        }
        Self {
            exits,
            gates,
            distances,
        }
    }

    /// How many exits a zone is from the goal.
    pub fn distance(&self, from: ZoneId) -> Option<usize> {
        self.distances[from.index()]
    }

    pub fn exits(&self, from: ZoneId) -> &[Exit] {
        &self.exits[from.index()]
    }

    pub fn exit(&self, from: ZoneId, to: ZoneId) -> Option<&Exit> {
        self.exits(from).iter().find(|exit| exit.to == to)
    }

    /// Both directions of every exit, each with the zone that it leaves.
    pub fn all_exits(&self) -> impl Iterator<Item = (ZoneId, &Exit)> {
        ZoneId::first(self.exits.len())
            .flat_map(|from| self.exits(from).iter().map(move |exit| (from, exit)))
    }

    /// Every exit once, from the zone that is earlier in the file.
    pub fn each_exit_once(&self) -> impl Iterator<Item = (ZoneId, &Exit)> {
        self.all_exits()
            .filter(|(from, exit)| from.index() < exit.to.index())
    }

    /// The successes that it takes to unlock, as the game begins.
    pub fn work(&self, exit: &Exit) -> u16 {
        exit.gate.map_or(0, |gate| self.gates[gate.index()].work)
    }

    pub fn door(&self, exit: &Exit) -> Option<Door> {
        self.gates[exit.gate?.index()].door
    }
}
