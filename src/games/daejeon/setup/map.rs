//! The zones and the exits between them.

use super::file::File;
use crate::engine::{Id, Set};
use crate::games::daejeon::terms::ZoneId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exit {
    pub to: ZoneId,
    pub obstacle: i32,
    pub work: u16,
}

pub struct Map {
    /// For each zone, in the order of the zones they lead to.
    pub exits: Vec<Vec<Exit>>,
    /// How many exits each zone is from the goal.
    pub distances: Vec<Option<usize>>,
}

impl Map {
    pub fn new(file: &File) -> Self {
        let mut exits = vec![Vec::<Exit>::new(); file.zones.len()];
        for (here, zone) in ZoneId::first(file.zones.len()).zip(&file.zones) {
            for exit in &zone.exits {
                let there = file.zone_id(Some(&exit.to));
                for (from, to) in [(here, there), (there, here)] {
                    let exits = &mut exits[from.index()];
                    match exits.binary_search_by_key(&to.index(), |exit| exit.to.index()) {
                        Ok(same) => {
                            exits[same] = Exit {
                                to,
                                obstacle: exits[same].obstacle.max(exit.obstacle),
                                work: exits[same].work.max(exit.work),
                            };
                        }
                        Err(place) => exits.insert(
                            place,
                            Exit {
                                to,
                                obstacle: exit.obstacle,
                                work: exit.work,
                            },
                        ),
                    }
                }
            }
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
        Self { exits, distances }
    }

    pub fn onward(&self, zone: usize) -> Option<Exit> {
        let nearer = self.distances[zone]?.checked_sub(1);
        self.exits[zone]
            .iter()
            .copied()
            .find(|exit| self.distances[exit.to.index()] == nearer)
    }
}
