//! What `replay` has to say.

use crate::analysis::ByName;
use crate::dice::Seed;
use crate::model::Loaded;
use crate::text::{Lang, listed, t};
use crate::view::{Content, Document, Replay, Sentence};
use serde::Serialize;

#[derive(Serialize)]
pub struct ReplayJson {
    trial: u64,
    events: Vec<ToldEvent>,
    metrics: ByName<i32>,
}

#[derive(Serialize)]
pub(super) struct ToldEvent {
    round: usize,
    kind: &'static str,
    dice: Vec<u8>,
    pub text: String,
}

impl ToldEvent {
    pub(super) fn new(
        round: usize,
        Sentence {
            kind, dice, text, ..
        }: Sentence,
    ) -> Self {
        Self {
            round,
            kind,
            dice,
            text,
        }
    }
}

pub fn document(replay: &Replay, scenario: &Loaded, seed: Seed, lang: Lang) -> Document {
    let survival = scenario.model.survival();
    let is_lost = |&who: &usize| replay.values[survival.each.of(who).metric.index()] == 0;
    let lost = listed(
        (0..survival.names.len())
            .filter(is_lost)
            .map(|who| &survival.names[who]),
    );
    let ending = t!(
        lang,
        if lost.is_empty() {
            "replay-nobody-lost"
        } else {
            "replay-lost"
        },
        lost
    );
    Document::new(
        scenario.title(),
        t!(
            lang,
            "replay-which",
            trial = replay.trial,
            seed = seed.0.to_string()
        ),
        true,
        lang,
    )
    .lead(Content::Story, [replay.told(lang)])
    .lead(Content::Heading, [ending])
    .lead(Content::Sentence, replay.epilogue.clone())
}

impl ReplayJson {
    pub fn new(
        Replay {
            trial,
            rounds,
            values,
            ..
        }: Replay,
        scenario: &Loaded,
    ) -> Self {
        let events = rounds
            .into_iter()
            .enumerate()
            .flat_map(|(round, sentences)| {
                sentences
                    .into_iter()
                    .map(move |sentence| ToldEvent::new(round, sentence))
            });
        let outcomes = scenario.model.metrics().outcomes();
        Self {
            trial,
            events: events.collect(),
            metrics: outcomes
                .map(|(id, metric)| (metric.name.clone(), values[id.index()]))
                .collect(),
        }
    }
}
