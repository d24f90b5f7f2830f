//! Checks a game in progress: that its past could have happened, and whom and what it names.

use crate::games::daejeon::setup::file::File;
use crate::games::daejeon::terms::Fate;
use crate::scenario::{Review, at};
use crate::text::t;
use std::collections::BTreeMap;

pub fn review_progress(file: &mut File, is_played: bool, review: &mut Review) {
    let (lang, start, rounds) = (review.lang, file.start_round, file.rounds);
    if start > rounds && !is_played {
        let cause = t!(lang, "starts-after-end", start, rounds);
        review.error(
            at!["start_round"],
            cause,
            t!(lang, "starts-after-end-fix", start),
        );
    }
    for index in 0..file.party.len() {
        review_bite(file, index, is_played, review);
        review_standing(file, index, review);
        if file.party[index].fate == Some(Fate::Escaped) && file.goal.is_none() {
            let cause = t!(lang, "fate-needs-goal", name = file.party[index].name);
            review.error(
                at!["party", index, "fate"],
                cause,
                t!(lang, "fate-needs-goal-fix"),
            );
        }
    }
    if !is_played && file.party.iter().all(|character| character.fate.is_some()) {
        let path = at!["party", file.party.len() - 1, "fate"];
        review.error(path, t!(lang, "fate-for-all"), t!(lang, "fate-for-all-fix"));
    }
    let party: Vec<String> = file
        .party
        .iter()
        .map(|character| character.name.clone())
        .collect();
    for (index, objective) in file.objectives.iter_mut().enumerate() {
        if let Some(finisher) = &mut objective.done_by {
            review.refer(
                at!["objective", index, "done_by"],
                finisher,
                &party,
                "unknown-character",
            );
        }
    }
}

fn review_bite(file: &File, index: usize, is_played: bool, review: &mut Review) {
    let (lang, character, start) = (review.lang, &file.party[index], i32::from(file.start_round));
    let (Some(bitten_in), name) = (character.bitten_in, &character.name) else {
        return;
    };
    let (path, round) = (at!["party", index, "bitten_in"], i32::from(bitten_in));
    if round >= start {
        let cause = t!(lang, "bite-to-come", name, round, start);
        review.error(path, cause, t!(lang, "bite-to-come-fix", next = round + 1));
    } else if let Some(turned) = file
        .turning_round(bitten_in)
        .filter(|&turned| turned < start && character.fate.is_none() && !is_played)
    {
        let cause = t!(lang, "bite-turned", name, round, turned);
        review.error(path, cause, t!(lang, "bite-turned-fix"));
    }
}

fn review_standing(file: &mut File, index: usize, review: &mut Review) {
    let (lang, character) = (review.lang, &mut file.party[index]);
    let Some(written) = character.standing.take() else {
        return;
    };
    let groups: Vec<String> = file.groups.iter().map(|group| group.name.clone()).collect();
    let max = (file.rules.health_base + character.social).max(0);
    let mut standing = BTreeMap::new();
    for (mut group, value) in written {
        let path = at!["party", index, "standing", group];
        review.refer(path, &mut group, &groups, "unknown-group");
        if value > max {
            let cause = t!(
                lang,
                "standing-too-high",
                name = character.name,
                group,
                value
            );
            review.error(
                path,
                cause,
                t!(
                    lang,
                    "expected",
                    kind = t!(lang, "kind-whole", min = 0, max)
                ),
            );
        }
        if standing.insert(group.clone(), value).is_some() {
            review.error(
                path,
                t!(lang, "key-twice", key = group),
                t!(lang, "key-twice-fix"),
            );
        }
    }
    character.standing = Some(standing);
}
