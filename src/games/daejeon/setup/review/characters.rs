//! Checks a character's sheet: health against stats, and aspects that do not do what they seem to.

use crate::games::daejeon::setup::file::CharacterFile;
use crate::games::daejeon::terms::{Action, Fate, Occasion, Reaction, Stat};
use crate::scenario::fields::MAX_MODIFIER;
use crate::scenario::{Review, at};
use crate::text::{Word, t};

pub fn review_character(
    character: &CharacterFile,
    index: usize,
    health_base: i8,
    review: &mut Review,
) {
    let (lang, name) = (review.lang, &character.name);
    review.distinct(
        at!["party", index, "aspects"],
        character.aspects.iter().map(|aspect| &aspect.name),
    );
    review.distinct(
        at!["party", index, "flaws"],
        character.flaws.iter().map(|flaw| &flaw.name),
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
    review_aspects(character, index, review);
    let health = &character.health;
    for (stat, given, min) in [
        (
            Stat::Physical,
            health.physical,
            -i8::from(character.fate == Some(Fate::Dead)),
        ),
        (Stat::Mental, health.mental, -1),
        (Stat::Social, health.social, 0),
    ] {
        let (key, max) = (stat.key(), health_base + character.stat(stat));
        if stat != Stat::Social {
            review.narrow(
                at!["party", index, key],
                (1 - health_base).into()..=MAX_MODIFIER,
            );
        }
        review.narrow(
            at!["party", index, "health", key],
            min.into()..=max.max(0).into(),
        );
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

/// An aspect only ever helps, so a weakness written as one goes missing or even helps.
fn review_aspects(character: &CharacterFile, index: usize, review: &mut Review) {
    let lang = review.lang;
    for (number, aspect) in character.aspects.iter().enumerate() {
        let (path, name) = (at!["party", index, "aspects", number], &aspect.name);
        let is_given = |key: &str| review.is_given(&[&path[..], at![key]].concat());
        let is_outdone = |&occasion: &Occasion| {
            occasion
                .stats()
                .iter()
                .any(|&stat| character.best_aspect(occasion, stat) > aspect.bonus)
        };
        let is_no_use = |occasion: &&Occasion| occasion.action().is_none_or(Action::is_order);
        if aspect.uses.is_some() && (!is_given("helps") || aspect.helps.is_empty()) {
            review.error(
                &[&path[..], at!["uses"]].concat(),
                t!(lang, "item-helps-nothing", name),
                t!(lang, "item-helps-fix"),
            );
        } else if let Some(word) = aspect
            .helps
            .iter()
            .find(is_no_use)
            .filter(|_| aspect.uses.is_some())
        {
            review.error(
                &[&path[..], at!["helps"]].concat(),
                t!(lang, "item-helps-no-action", name, word = word.spelt(lang)),
                t!(lang, "item-helps-fix"),
            );
        } else if aspect.bonus < 0 && aspect.helps.iter().any(is_outdone) {
            let fix = t!(lang, "aspect-outdone-fix", name, penalty = -aspect.bonus);
            review.warn(path, t!(lang, "aspect-outdone", name), fix);
        } else if aspect.compel.is_possible() && !is_given("bonus") && !is_given("helps") {
            let fix = t!(lang, "aspect-only-compels-fix");
            review.warn(path, t!(lang, "aspect-only-compels", name), fix);
        }
    }
}
