//! What each round opens with.

use super::file::File;
use super::{Exit, Map};
use crate::engine::Id;
use crate::games::daejeon::terms::{ObjectiveId, OnceId, ZoneId};

#[derive(Clone, Copy)]
pub enum Entry {
    /// The last round to try it in has passed.
    Deadline(ObjectiveId),
    Opening([ZoneId; 2]),
    Closing([ZoneId; 2]),
    Event {
        /// Its place in the file.
        index: u16,
        zone: ZoneId,
        once: Option<OnceId>,
    },
}

/// The entries of each round, from round 0.
pub fn timetable(file: &File, map: &Map) -> Vec<Vec<Entry>> {
    let mut rounds = vec![Vec::new(); usize::from(file.rounds) + 1];
    let mut enter = |round: u16, entry| {
        if let Some(entries) = rounds.get_mut(usize::from(round)) {
            entries.push(entry);
        }
    };
    for (id, objective) in ObjectiveId::first(file.objectives.len()).zip(&file.objectives) {
        if let Some(until) = objective.until {
            enter(until + 1, Entry::Deadline(id));
        }
    }
    for (from, exit) in map.each_exit_once() {
        if exit.opens > 1 {
            enter(exit.opens, Entry::Opening([from, exit.to]));
        }
        if exit.closes != Exit::NEVER_CLOSES {
            enter(exit.closes + 1, Entry::Closing([from, exit.to]));
        }
    }
    let mut once_ids = OnceId::first(file.events.len());
    for (event, index) in file.events.iter().zip(0..) {
        let zone = file.zone_id(event.zone.as_ref());
        let once = if event.once { once_ids.next() } else { None };
        for round in event.round..=event.last_round() {
            enter(round, Entry::Event { index, zone, once });
        }
    }
    rounds
}
