//! What earlier rounds have left, read back from the file of a game in progress.

use crate::engine::{CharacterId, Id};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::setup::file::EventFile;
use crate::games::daejeon::terms::Fate;
use crate::text::{Lang, listed, t};

/// For a character who has a history.
pub fn of_character(game: &Daejeon, who: CharacterId, lang: Lang) -> String {
    let (file, given) = (&game.file, &game.file.party[who.index()]);
    let injury = game.start.characters[who].injury;
    if let Some(fate) = given.fate {
        let is_bitten = given.bitten_in.is_some() && file.rules.bite_fatal;
        let message = match fate {
            Fate::Dead => "history-dead",
            Fate::Turned => "history-turned",
            Fate::Escaped if is_bitten => "history-escaped-bitten",
            Fate::Escaped => "history-escaped",
        };
        return t!(lang, message, name = given.name);
    }
    let strains = given.strained.strains();
    let ends = strains
        .rounds_left()
        .iter()
        .rev()
        .map(|&rounds| (file.start_round - 1 + u16::from(rounds)).to_string());
    let bite = given.bitten_in.map(|bitten_in| {
        let round = i32::from(bitten_in);
        match file.turning_round(bitten_in) {
            Some(turns) => t!(lang, "history-bite-fatal", round, turns),
            None => t!(lang, "history-bite", round),
        }
    });
    let facts = [
        bite,
        given.has_own_injury().then(|| {
            t!(
                lang,
                if given.treated {
                    "history-treated"
                } else {
                    "history-injury"
                },
                injury
            )
        }),
        (strains.count() > 0).then(|| {
            t!(
                lang,
                "history-strained",
                count = strains.count(),
                until = listed(ends)
            )
        }),
        (given.insight > 0).then(|| t!(lang, "history-insight", bonus = given.insight)),
        given.steadied.then(|| t!(lang, "history-steadied")),
        given.pending.then(|| t!(lang, "history-pending")),
        (given.fear_failed > 0).then(|| t!(lang, "history-fears", count = given.fear_failed)),
    ];
    format!(
        "{}: {}.",
        given.name,
        Vec::from_iter(facts.into_iter().flatten()).join("; ")
    )
}

/// For a character who has not been found.
pub fn awaited(game: &Daejeon, who: CharacterId, lang: Lang) -> String {
    let given = &game.file.party[who.index()];
    t!(
        lang,
        "history-unfound",
        name = given.name,
        objective = given.joins.clone().unwrap_or_default()
    )
}

pub fn of_party(game: &Daejeon, lang: Lang) -> impl Iterator<Item = String> {
    let sentences = game
        .party()
        .zip(&game.file.party)
        .flat_map(move |(who, given)| {
            let standing = given
                .standing
                .as_ref()
                .filter(|standing| !standing.is_empty())
                .map(|standing| {
                    let groups = listed(
                        standing
                            .iter()
                            .map(|(group, value)| format!("{group} — {value}")),
                    );
                    t!(lang, "history-standing", name = given.name, groups)
                });
            [
                given.has_history().then(|| of_character(game, who, lang)),
                standing,
            ]
        });
    sentences.flatten()
}

/// The events that are over, and those that the file cannot know to have happened.
pub fn of_events(game: &Daejeon, lang: Lang) -> impl Iterator<Item = String> {
    let (events, start) = (&game.file.events, game.file.start_round);
    let name = move |event: &EventFile| match &event.name {
        Some(text) => t!(lang, "quoted", text),
        None => t!(lang, "history-event-of", round = event.round),
    };
    let past = listed(
        events
            .iter()
            .filter(|event| event.last_round() < start)
            .map(name),
    );
    let undecided = events
        .iter()
        .filter(move |event| event.once && event.round < start && start <= event.last_round());
    let past = (!past.is_empty()).then(|| t!(lang, "history-events-past", names = past));
    let doubts = past
        .into_iter()
        .chain(undecided.map(move |event| t!(lang, "history-event-once", name = name(event))));
    // Records leave neither in doubt.
    doubts.filter(|_| game.past.is_none())
}
