//! Checks the tactics: their lines, the zones they name, and how they name each other.

use super::UNKNOWN_ZONE;
use crate::games::daejeon::setup::file::{File, TacticRef};
use crate::games::daejeon::setup::language::Line;
use crate::games::daejeon::setup::splicing::{Ending, NamedTactic, Playbook, Tangle};
use crate::games::daejeon::terms::Action;
use crate::scenario::{Review, at};
use crate::text::{Word, nearest, suggestion, t};
use std::collections::BTreeSet;

/// What a line may name.
#[derive(Clone, Copy)]
struct Known<'a> {
    playbook: Playbook<'a>,
    zones: &'a [String],
    /// By action.
    whom: &'a [Vec<String>],
}

pub fn review_tactics(file: &mut File, zones: &[String], review: &mut Review) {
    let (lang, as_written) = (review.lang, file.tactics.clone());
    let playbook = Playbook(&as_written);
    let whom = Vec::from_iter(Action::ALL.iter().map(|&action| file.names_for(action)));
    let known = Known {
        playbook,
        zones,
        whom: &whom,
    };
    for (name, lines) in &mut file.tactics {
        review_lines(at!["tactics", name], name, lines, known, review);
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
            TacticRef::Lines(lines) => review_lines(&path, "", lines, known, review),
            TacticRef::Named(name) => match playbook.find(name) {
                Some(found) => found.name.clone_into(name),
                None if Line::parse(name).is_ok() => review.error(
                    &path,
                    t!(lang, "line-for-tactic", name = name.as_str()),
                    t!(lang, "write-this", line = format!("tactic = [{name:?}]")),
                ),
                None => review.error(
                    &path,
                    t!(lang, "unknown-tactic", name = name.as_str()),
                    suggestion(name, playbook.names(), lang),
                ),
            },
        }
    }
    review_unplayed(file, review);
}

/// A file may keep spare tactics, but one that a flag defines and nobody plays is a slip.
fn review_unplayed(file: &File, review: &mut Review) {
    let (lang, playbook) = (review.lang, Playbook(&file.tactics));
    let own = file
        .party
        .iter()
        .map(|character| character.tactic.as_ref().unwrap_or(&file.tactic));
    let mut unread: Vec<&str> = own
        .flat_map(|tactic| match tactic {
            TacticRef::Named(name) => std::slice::from_ref(name),
            TacticRef::Lines(lines) => lines,
        })
        .map(String::as_str)
        .collect();
    let mut played = BTreeSet::new();
    while let Some(line) = unread.pop() {
        if let Some(tactic) = playbook
            .find(line)
            .filter(|tactic| played.insert(tactic.name))
        {
            unread.extend(tactic.lines.into_iter().filter(|_| !tactic.is_built_in));
        }
    }
    for name in file
        .tactics
        .keys()
        .filter(|name| !played.contains(name.as_str()))
    {
        if review.is_from_a_flag(at!["tactics", name]) {
            let fix = match nearest(name, played.iter().copied()) {
                Some(word) => t!(lang, "did-you-mean", word),
                None => t!(lang, "tactic-unplayed-fix", name),
            };
            review.warn(at!["tactics", name], t!(lang, "tactic-unplayed", name), fix);
        }
    }
}

fn review_lines(
    path: &[String],
    name: &str,
    lines: &mut [String],
    Known {
        playbook,
        zones,
        whom,
    }: Known,
    review: &mut Review,
) {
    let lang = review.lang;
    let (mut names_others, last) = (false, lines.len().saturating_sub(1));
    for (index, text) in lines.iter_mut().enumerate() {
        if review.is_full() {
            return;
        }
        let path = [path, at![index]].concat();
        if let Some(mut line) = playbook.line(text) {
            if let Some(name) = &mut line.whom {
                review.refer(&path, name, &whom[line.action.index()], "unknown-whom");
            }
            for zone in line.zones_mut() {
                review.refer(&path, zone, zones, UNKNOWN_ZONE);
            }
            *text = line.to_string();
        } else if let Some(other) = playbook.find(text) {
            other.name.clone_into(text);
            names_others = true;
            let spliced = playbook.splice(&other, review.most_lines);
            if index < last && spliced.is_ok_and(|spliced| spliced.ending != Ending::Wait) {
                let name = other.name;
                review.warn(
                    &path,
                    t!(lang, "tactic-not-last", name),
                    t!(lang, "tactic-not-last-fix", name),
                );
            }
        } else if let Some(word) = misspelt_tactic(text, playbook) {
            review.error(
                &path,
                t!(lang, "unknown-tactic", name = text.as_str()),
                t!(lang, "did-you-mean", word),
            );
        } else if let Err(fault) = Line::parse(text) {
            let (cause, fix) = fault.explain(lang);
            review.error(&path, cause, fix);
        }
    }
    if !names_others {
        return;
    }
    let lines = lines.iter().map(String::as_str).collect();
    let tactic = NamedTactic {
        name,
        lines,
        is_built_in: false,
    };
    match playbook.splice(&tactic, review.most_lines) {
        // A cycle is reported where it is written, not in every tactic that leads to it.
        Err(Tangle::Cycle(names)) if names[0] == name => {
            review.error(
                path,
                t!(lang, "tactic-cycle", names = names.join(" → ")),
                t!(lang, "tactic-cycle-fix"),
            );
        }
        Err(Tangle::TooLong) => review.error(
            path,
            t!(lang, "tactic-too-long", most = review.most_lines),
            t!(lang, "too-many-fix"),
        ),
        Ok(_) | Err(Tangle::Cycle(_)) => {}
    }
}

/// The tactic whose name is nearer to the text than any action's is.
fn misspelt_tactic<'a>(text: &str, playbook: Playbook<'a>) -> Option<&'a str> {
    let actions = Action::VOCABULARY
        .spellings
        .iter()
        .copied()
        .flatten()
        .copied();
    nearest(text, actions.chain(playbook.names())).filter(|word| Action::parse(word).is_none())
}
