//! Checks that a file's values fit together, and gives references their canonical spelling.

mod characters;
mod events;
mod map;
mod progress;
mod tactics;

use super::file::File;
use crate::engine::Id;
use crate::games::daejeon::terms::Position;
use crate::scenario::{Review, at};
use crate::text::t;

const UNKNOWN_ZONE: &str = "unknown-zone";

/// A game that `is_played` may have come to a pass that nobody could write as a start.
pub fn review(file: &mut File, is_played: bool, review: &mut Review) {
    let lang = review.lang;
    review.distinct(
        at!["party"],
        file.party.iter().map(|character| &character.name),
    );
    review.distinct(at!["zone"], file.zones.iter().map(|zone| &zone.name));
    review.distinct(at!["npc"], file.groups.iter().map(|group| &group.name));
    let zones: Vec<String> = file.zones.iter().map(|zone| zone.name.clone()).collect();
    let goal = file
        .goal
        .as_mut()
        .and_then(|goal| review.refer(at!["goal"], goal, &zones, UNKNOWN_ZONE));
    let exits_are_sound = review_zones(file, &zones, review);
    tactics::review_tactics(file, &zones, review);

    for (index, character) in file.party.iter_mut().enumerate() {
        characters::review_character(character, index, file.rules.health_base, review);
        let path = at!["party", index, "zone"];
        let Some(zone) = character.zone.as_mut().map_or(Some(0), |zone| {
            review.refer(path, zone, &zones, UNKNOWN_ZONE)
        }) else {
            continue;
        };
        if Some(zone) == goal && character.fate.is_none() {
            review.error(
                path,
                t!(lang, "starts-in-goal", name = character.name),
                t!(lang, "starts-in-goal-fix"),
            );
        }
        if character.position == Some(Position::Safe)
            && character.fate.is_none()
            && !file.zones[zone].has_standing_barrier()
        {
            review.error(
                at!["party", index, "position"],
                t!(lang, "safe-needs-barrier", zone = zones[zone]),
                t!(lang, "safe-needs-barrier-fix"),
            );
        }
    }
    for (index, group) in file.groups.iter_mut().enumerate() {
        let path = at!["npc", index, "zone"];
        let zone = group.zone.as_mut().map_or(Some(0), |zone| {
            review.refer(path, zone, &zones, UNKNOWN_ZONE)
        });
        if zone.is_some() && zone == goal && !is_played {
            review.error(
                path,
                t!(lang, "starts-in-goal", name = group.name),
                t!(lang, "starts-in-goal-fix"),
            );
        }
        if group.size == 0 && group.helpless > 0 {
            let cause = t!(lang, "group-nobody-able", name = group.name);
            review.warn(
                at!["npc", index, "size"],
                cause,
                t!(lang, "group-nobody-able-fix"),
            );
        }
    }
    events::review_events(file, &zones, review);
    review_objectives(file, &zones, goal, review);
    review_avoided(file, &zones, goal, review);
    review_joining(file, is_played, review);
    review_stress_levels(file, review);
    progress::review_progress(file, is_played, review);
    if file.must_escape && file.goal.is_none() {
        review.error(
            at!["must_escape"],
            t!(lang, "escape-needs-goal"),
            t!(lang, "escape-needs-goal-fix"),
        );
    }
    if exits_are_sound {
        map::review_map(file, goal, review);
    }
}

/// The zone of an event or an objective, which may go unsaid where there is only one.
fn review_where(
    zone: &mut Option<String>,
    path: &[String],
    zones: &[String],
    review: &mut Review,
) -> Option<usize> {
    let lang = review.lang;
    match zone {
        Some(zone) => review.refer(path, zone, zones, UNKNOWN_ZONE),
        None if zones.len() > 1 => {
            review.error(
                path,
                t!(lang, "missing-key", key = "zone"),
                t!(lang, "event-zone-fix"),
            );
            None
        }
        None => Some(0),
    }
}

fn review_objectives(file: &mut File, zones: &[String], goal: Option<usize>, review: &mut Review) {
    let lang = review.lang;
    review.distinct(
        at!["objective"],
        file.objectives.iter().map(|objective| &objective.name),
    );
    let party: Vec<String> = file
        .party
        .iter()
        .map(|character| character.name.clone())
        .collect();
    for (index, objective) in file.objectives.iter_mut().enumerate() {
        let path = at!["objective", index, "zone"];
        let zone = review_where(&mut objective.zone, path, zones, review);
        if zone.is_some() && zone == goal {
            let cause = t!(lang, "objective-in-goal", name = objective.name);
            review.error(path, cause, t!(lang, "objective-in-goal-fix"));
        }
        for (number, name) in objective.who.iter_mut().flatten().enumerate() {
            review.refer(
                at!["objective", index, "who", number],
                name,
                &party,
                "unknown-character",
            );
        }
    }
}

fn review_joining(file: &mut File, is_played: bool, review: &mut Review) {
    let (lang, objectives) = (
        review.lang,
        Vec::from_iter(
            file.objectives
                .iter()
                .map(|objective| objective.name.clone()),
        ),
    );
    for (index, character) in file.party.iter_mut().enumerate() {
        let (path, name) = (at!["party", index, "joins"], &character.name);
        let Some(objective) = &mut character.joins else {
            continue;
        };
        review.refer(path, objective, &objectives, "unknown-objective");
        let given = [
            ("fate", character.fate.is_some()),
            ("bitten_in", character.bitten_in.is_some()),
        ];
        if let Some((key, _)) = given
            .into_iter()
            .find(|&(_, is_given)| is_given && !is_played)
        {
            review.error(
                path,
                t!(lang, "joins-with", name, key),
                t!(lang, "joins-with-fix", key),
            );
        }
    }
    let unfound = file
        .party
        .iter()
        .enumerate()
        .filter(|(_, character)| file.awaited_by(character).is_some());
    for (index, character) in unfound {
        let (path, name) = (at!["party", index, "joins"], &character.name);
        let mut finders = file
            .party
            .iter()
            .filter(|other| other.name != *name && other.fate.is_none());
        if is_played {
            // The game may have come to any pass.
        } else if !file.party.iter().any(|other| file.is_in_play(other)) {
            return review.error(
                path,
                t!(lang, "joins-for-all"),
                t!(lang, "joins-for-all-fix"),
            );
        } else if file
            .awaited_by(character)
            .is_some_and(|id| !finders.any(|other| file.objectives[id.index()].is_for(other)))
        {
            review.warn(
                path,
                t!(lang, "joins-never", name),
                t!(lang, "joins-never-fix"),
            );
        }
    }
}

fn review_stress_levels(file: &File, review: &mut Review) {
    let (levels, lang) = (<[i8; 4]>::from(file.rules.stress_levels), review.lang);
    if !levels.is_sorted_by(|earlier, later| earlier >= later) {
        let cause = t!(lang, "stress-levels-rise", value = format!("{levels:?}"));
        review.error(
            at!["rules", "stress.levels"],
            cause,
            t!(lang, "stress-levels-rise-fix"),
        );
    }
}

fn review_avoided(file: &mut File, zones: &[String], goal: Option<usize>, review: &mut Review) {
    let lang = review.lang;
    for (index, zone) in file.avoid.iter_mut().enumerate() {
        let path = at!["avoid", index];
        let Some(found) = review.refer(path, zone, zones, UNKNOWN_ZONE) else {
            continue;
        };
        let mut objectives = file.objectives.iter();
        let cause = match objectives
            .find(|objective| objective.zone.as_ref().unwrap_or(&zones[0]) == zone)
        {
            _ if Some(found) == goal => t!(lang, "avoids-goal", zone = zones[found]),
            Some(objective) => t!(
                lang,
                "avoids-objective",
                zone = zones[found],
                name = objective.name
            ),
            None => continue,
        };
        review.error(path, cause, t!(lang, "avoids-fix"));
    }
}

fn review_zones(file: &mut File, names: &[String], review: &mut Review) -> bool {
    let lang = review.lang;
    let mut exits_are_sound = true;
    for (index, zone) in file.zones.iter_mut().enumerate() {
        if zone.arrival == Position::Safe && zone.barrier.is_none() {
            review.error(
                at!["zone", index, "arrival"],
                t!(lang, "safe-needs-barrier", zone = zone.name),
                t!(lang, "safe-needs-barrier-fix"),
            );
        }
        if zone.cover == Position::Safe {
            review.error(
                at!["zone", index, "cover"],
                t!(lang, "not-safe", key = "cover"),
                t!(lang, "not-safe-fix"),
            );
        }
        if zone
            .barrier
            .is_some_and(|barrier| barrier.falls_to == Position::Safe)
        {
            review.error(
                at!["zone", index, "barrier", "falls_to"],
                t!(lang, "not-safe", key = "falls_to"),
                t!(lang, "not-safe-fix"),
            );
        }
        for (number, exit) in zone.exits.iter_mut().enumerate() {
            let path = at!["zone", index, "exits", number, "to"];
            match review.refer(path, &mut exit.to, names, UNKNOWN_ZONE) {
                Some(to) if to == index => review.error(
                    path,
                    t!(lang, "exit-to-itself", zone = zone.name),
                    t!(lang, "exit-to-itself-fix"),
                ),
                to => exits_are_sound &= to.is_some(),
            }
        }
    }
    exits_are_sound
}
