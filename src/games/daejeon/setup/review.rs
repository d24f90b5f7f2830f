//! Checks that a file's values fit together, and gives references their canonical spelling.

use super::Map;
use super::built_in::BUILT_IN;
use super::file::{CharacterFile, File, TacticRef};
use super::language::Line;
use crate::engine::Id;
use crate::games::daejeon::terms::{Position, Reaction, Stat};
use crate::scenario::{Review, at};
use crate::text::{Word, fold_name, t};

const UNKNOWN_ZONE: &str = "unknown-zone";

pub fn review(file: &mut File, review: &mut Review) {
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
    review_tactics(file, review);

    for (index, character) in file.party.iter_mut().enumerate() {
        review_character(character, index, file.rules.health_base, review);
        let path = at!["party", index, "zone"];
        let Some(zone) = character.zone.as_mut().map_or(Some(0), |zone| {
            review.refer(path, zone, &zones, UNKNOWN_ZONE)
        }) else {
            continue;
        };
        if Some(zone) == goal {
            review.error(
                path,
                t!(lang, "starts-in-goal", name = character.name),
                t!(lang, "starts-in-goal-fix"),
            );
        }
        if character.position == Some(Position::Safe) && file.zones[zone].barrier.is_none() {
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
        if zone.is_some() && zone == goal {
            review.error(
                path,
                t!(lang, "starts-in-goal", name = group.name),
                t!(lang, "starts-in-goal-fix"),
            );
        }
    }
    for (index, event) in file.events.iter_mut().enumerate() {
        let path = at!["event", index, "zone"];
        match &mut event.zone {
            Some(zone) => drop(review.refer(path, zone, &zones, UNKNOWN_ZONE)),
            None if zones.len() > 1 => review.error(
                path,
                t!(lang, "missing-key", key = "zone"),
                t!(lang, "event-zone-fix"),
            ),
            None => {}
        }
        if event.round > file.rounds {
            let cause = t!(
                lang,
                "event-too-late",
                round = event.round,
                rounds = file.rounds
            );
            review.warn(
                at!["event", index, "round"],
                cause,
                t!(lang, "event-too-late-fix"),
            );
        }
    }
    if let Some(goal) = goal.filter(|_| exits_are_sound) {
        review_way_to_goal(file, goal, review);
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

fn review_way_to_goal(file: &File, goal: usize, review: &mut Review) {
    let (lang, map, goal_name) = (review.lang, Map::new(file), &file.zones[goal].name);
    if map.exits[goal].is_empty() {
        return review.error(
            at!["goal"],
            t!(lang, "goal-without-exit", goal = goal_name),
            t!(lang, "goal-without-exit-fix", goal = goal_name),
        );
    }
    for (index, character) in file.party.iter().enumerate() {
        if !review.has_errors()
            && map.distances[file.zone_id(character.zone.as_ref()).index()].is_none()
        {
            let cause = t!(
                lang,
                "goal-cut-off",
                name = character.name,
                goal = goal_name
            );
            review.warn(
                at!["party", index, "zone"],
                cause,
                t!(lang, "goal-cut-off-fix"),
            );
        }
    }
}

fn review_character(character: &CharacterFile, index: usize, health_base: i8, review: &mut Review) {
    let (lang, name) = (review.lang, &character.name);
    review.distinct(
        at!["party", index, "aspects"],
        character.aspects.iter().map(|aspect| &aspect.name),
    );
    if character.reactions.len() > usize::from(u8::MAX) {
        let cause = t!(
            lang,
            "too-many",
            key = "reactions",
            count = character.reactions.len(),
            most = u8::MAX
        );
        review.error(
            at!["party", index, "reactions"],
            cause,
            t!(lang, "too-many-fix"),
        );
    }
    if character.reactions.is_empty() {
        review.error(
            at!["party", index, "reactions"],
            t!(lang, "no-reactions"),
            t!(lang, "no-reactions-fix"),
        );
    }
    if Reaction::VOCABULARY.keys().any(|reaction| reaction == name) {
        review.error(
            at!["party", index, "name"],
            t!(lang, "name-of-reaction", name),
            t!(lang, "name-of-reaction-fix"),
        );
    }
    let health = &character.health;
    for (stat, given, min) in [
        (Stat::Physical, health.physical, 0),
        (Stat::Mental, health.mental, -1),
        (Stat::Social, health.social, 0),
    ] {
        let (key, max) = (stat.key(), health_base + character.stat(stat));
        if max < 1 && stat != Stat::Social {
            review.error(
                at!["party", index, key],
                t!(lang, "no-health", name, key, max),
                t!(lang, "no-health-fix", least = 1 - health_base),
            );
        } else if let Some(value) = given.filter(|value| !(min..=max.max(0)).contains(value)) {
            let fix = t!(
                lang,
                "expected",
                kind = t!(lang, "kind-whole", min, max = max.max(0))
            );
            review.error(
                at!["party", index, "health", key],
                t!(lang, "health-out-of-range", name, key, value),
                fix,
            );
        }
    }
}

fn review_tactics(file: &mut File, review: &mut Review) {
    let lang = review.lang;
    let own = file.tactics.keys().cloned();
    let known: Vec<String> = own
        .chain(BUILT_IN.iter().map(|(name, _)| (*name).to_owned()))
        .collect();
    // The file's own tactic hides a built-in one of the same name, in whatever letter case.
    let is_hidden = |index: usize| {
        known[..file.tactics.len().min(index)]
            .iter()
            .any(|own| fold_name(own) == known[index])
    };
    let known: Vec<String> = (0..known.len())
        .filter(|&index| index < file.tactics.len() || !is_hidden(index))
        .map(|index| known[index].clone())
        .collect();

    for (name, lines) in &mut file.tactics {
        review_lines(at!["tactics", name], lines, review);
    }
    let of_characters = file
        .party
        .iter_mut()
        .enumerate()
        .filter_map(|(index, character)| {
            Some((
                at!["party", index, "tactic"].to_vec(),
                character.tactic.as_mut()?,
            ))
        });
    for (path, tactic) in of_characters.chain([(at!["tactic"].to_vec(), &mut file.tactic)]) {
        match tactic {
            TacticRef::Lines(lines) => review_lines(&path, lines, review),
            TacticRef::Named(name)
                if !known
                    .iter()
                    .any(|known| fold_name(known) == fold_name(name))
                    && Line::parse(name).is_ok() =>
            {
                review.error(
                    &path,
                    t!(lang, "line-for-tactic", name = name.as_str()),
                    t!(lang, "write-this", line = format!("tactic = [\"{name}\"]")),
                );
            }
            TacticRef::Named(name) => drop(review.refer(&path, name, &known, "unknown-tactic")),
        }
    }
}

fn review_lines(path: &[String], lines: &mut [String], review: &mut Review) {
    for (index, text) in lines.iter_mut().enumerate() {
        match Line::parse(text) {
            Ok(line) => *text = line.to_string(),
            Err(_) if review.is_full() => return,
            Err(fault) => {
                let (cause, fix) = fault.explain(review.lang);
                review.error(&[path, at![index]].concat(), cause, fix);
            }
        }
    }
}
