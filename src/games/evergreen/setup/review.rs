//! Checks that a file's values fit together, and gives references their canonical spelling.

use super::file::{CharacterFile, File, SceneFile};
use crate::engine::MAX_ROUNDS;
use crate::games::evergreen::terms::Move;
use crate::scenario::{Review, at};
use crate::text::{Word, fold_name, listed, suggestion, t};
use std::collections::HashMap;

pub fn review(file: &mut File, review: &mut Review) {
    let lang = review.lang;
    review.distinct(
        at!["party"],
        file.party.iter().map(|character| &character.name),
    );
    review.distinct(at!["scene"], file.scenes.iter().map(|scene| &scene.name));
    // One bond has one spelling, whoever holds it.
    let mut bonds = HashMap::new();
    for (index, character) in file.party.iter_mut().enumerate() {
        review.distinct(
            at!["party", index, "traits"],
            character.traits.iter().map(|known| &known.name),
        );
        review.distinct(
            at!["party", index, "bonds"],
            character.bonds.iter().map(|bond| &bond.name),
        );
        for bond in &mut character.bonds {
            bond.name = bonds
                .entry(fold_name(&bond.name))
                .or_insert(bond.name.clone())
                .clone();
        }
    }
    let names: Vec<String> = file
        .party
        .iter()
        .map(|character| character.name.clone())
        .collect();
    review_branches(&mut file.scenes, review);
    let mut rounds = 0;
    for (index, scene) in file.scenes.iter_mut().enumerate() {
        review_keys(scene, index, review);
        for (number, name) in scene.who.iter_mut().flatten().enumerate() {
            review.refer(
                at!["scene", index, "who", number],
                name,
                &names,
                "unknown-character",
            );
        }
        if scene.who.as_ref().is_some_and(Vec::is_empty) && scene.kind != Move::Rest {
            review.warn(
                at!["scene", index, "who"],
                t!(lang, "scene-empty"),
                t!(lang, "scene-empty-fix"),
            );
        }
        if let Some(bond) = &mut scene.bond {
            *bond = bonds.get(&fold_name(bond)).unwrap_or(bond).clone();
        }
        review_bond(scene, index, &file.party, review);
        let was_within_limit = rounds <= usize::from(MAX_ROUNDS);
        rounds += usize::from(scene.repeat);
        if was_within_limit && rounds > usize::from(MAX_ROUNDS) {
            review.error(
                at!["scene", index, "repeat"],
                t!(lang, "too-many-rounds", most = MAX_ROUNDS),
                t!(lang, "too-many-fix"),
            );
        }
    }
}

/// A scene can hang only on an earlier one that can be won.
fn review_branches(scenes: &mut [SceneFile], review: &mut Review) {
    let lang = review.lang;
    let (names, can_be_won): (Vec<String>, Vec<bool>) = scenes
        .iter()
        .map(|scene| (scene.name.clone(), scene.can_be_won()))
        .unzip();
    for (index, scene) in scenes.iter_mut().enumerate() {
        for (key, name) in [
            ("if_won", &mut scene.if_won),
            ("unless_won", &mut scene.unless_won),
        ] {
            let (Some(name), path) = (name, at!["scene", index, key]) else {
                continue;
            };
            let fault = match review.refer(path, name, &names, "unknown-scene") {
                Some(other) if other >= index => "branch-not-earlier",
                Some(other) if !can_be_won[other] => "branch-not-winnable",
                _ => continue,
            };
            review.error(
                path,
                t!(lang, fault, name = name.as_str()),
                t!(lang, format!("{fault}-fix")),
            );
        }
        if let Some(name) = scene
            .if_won
            .as_ref()
            .filter(|_| scene.if_won == scene.unless_won)
        {
            review.warn(
                at!["scene", index, "unless_won"],
                t!(lang, "branch-never", name),
                t!(lang, "branch-never-fix"),
            );
        }
    }
}

fn review_keys(scene: &SceneFile, index: usize, review: &mut Review) {
    let lang = review.lang;
    type HasUse = fn(Move) -> bool;
    let keys: [(&str, bool, HasUse); 7] = [
        ("stat", scene.stat.is_some(), Move::has_choice_of_stat),
        ("opponent", scene.opponent.is_some(), |kind| {
            matches!(kind, Move::Fight | Move::Insist)
        }),
        ("bond", scene.bond.is_some(), Move::can_name_a_bond),
        ("goal", scene.goal.is_some(), Move::makes_progress),
        ("counter", scene.counter.is_some(), |kind| {
            kind == Move::Concentrate
        }),
        ("days", scene.days.is_some(), |kind| kind != Move::Rest),
        ("stakes", scene.stakes.is_some(), Move::has_stakes),
    ];
    for (key, _, has_use) in keys
        .into_iter()
        .filter(|(_, is_given, has_use)| *is_given && !has_use(scene.kind))
    {
        let moves = listed(
            Move::ALL
                .iter()
                .filter(|&&kind| has_use(kind))
                .map(|kind| kind.spelt(lang)),
        );
        review.error(
            at!["scene", index, key],
            t!(lang, "key-not-for-move", key, kind = scene.kind.spelt(lang)),
            t!(lang, "key-not-for-move-fix", moves),
        );
    }
    if scene.treatment.is_some() && scene.kind != Move::Rest && scene.days() == 0 {
        review.error(
            at!["scene", index, "treatment"],
            t!(lang, "treatment-needs-days"),
            t!(lang, "treatment-needs-days-fix"),
        );
    }
    if scene.is_quarrel() && scene.goal.is_some() {
        review.error(
            at!["scene", index, "opponent"],
            t!(lang, "quarrel-with-goal"),
            t!(lang, "quarrel-with-goal-fix"),
        );
    }
    for (key, is_given) in [
        ("trigger_at", scene.trigger_at.is_some()),
        ("trigger_chance", scene.trigger_chance.is_some()),
    ] {
        if is_given && scene.trigger.is_none() {
            review.error(
                at!["scene", index, key],
                t!(lang, "needs-trigger", key),
                t!(lang, "needs-trigger-fix"),
            );
        }
    }
    let stats = scene.kind.stats();
    if let Some(stat) = scene
        .stat
        .filter(|stat| stats.len() > 1 && !stats.contains(stat))
    {
        let fix = t!(
            lang,
            "one-of",
            words = listed(stats.iter().map(|stat| stat.spelt(lang)))
        );
        review.error(
            at!["scene", index, "stat"],
            t!(
                lang,
                "stat-not-for-move",
                stat = stat.spelt(lang),
                kind = scene.kind.spelt(lang)
            ),
            fix,
        );
    }
}

fn review_bond(scene: &SceneFile, index: usize, party: &[CharacterFile], review: &mut Review) {
    let (lang, path) = (review.lang, at!["scene", index, "bond"]);
    let Some(bond) = &scene.bond else {
        if scene.kind == Move::UseBond {
            review.error(
                path,
                t!(lang, "missing-key", key = "bond"),
                t!(lang, "bond-missing-fix"),
            );
        }
        return;
    };
    let participants = || {
        party
            .iter()
            .filter(|character| scene.includes(&character.name))
    };
    let lacks =
        |character: &&CharacterFile| character.bonds.iter().all(|known| known.name != *bond);
    if scene.kind == Move::UseBond {
        for character in participants().filter(lacks) {
            review.error(
                path,
                t!(lang, "bond-lacking", name = character.name, bond),
                t!(lang, "bond-lacking-fix"),
            );
        }
    } else if participants().all(|character| lacks(&character)) {
        let known = party
            .iter()
            .flat_map(|character| &character.bonds)
            .map(|bond| bond.name.as_str())
            .take(50);
        review.warn(
            path,
            t!(lang, "bond-of-nobody", bond),
            suggestion(bond, known, lang),
        );
    }
}
