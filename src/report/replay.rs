//! The screen, the JSON and the file of `replay`.

use super::{Notices, OutputFile, Screen};
use crate::analysis::ByName;
use crate::dice::Seed;
use crate::model::Loaded;
use crate::text::{Lang, listed, t};
use crate::view::Replay;
use serde::Serialize;

pub struct ReplayReport<'a> {
    scenario: &'a Loaded,
    seed: Seed,
    replay: Replay,
    lang: Lang,
}

#[derive(Serialize)]
pub struct ReplayJson<'a> {
    trial: u64,
    events: Vec<ToldEvent<'a>>,
    metrics: ByName<i32>,
}

#[derive(Serialize)]
struct ToldEvent<'a> {
    round: usize,
    kind: &'static str,
    dice: &'a [u8],
    text: &'a str,
}

impl<'a> ReplayReport<'a> {
    pub fn new(scenario: &'a Loaded, seed: Seed, trial: u64, lang: Lang) -> Self {
        Self {
            scenario,
            seed,
            replay: scenario.model.replay(seed, trial, lang),
            lang,
        }
    }

    pub fn show(&self, screen: &mut Screen, notices: &Notices) {
        let (lang, survival) = (self.lang, self.scenario.model.survival());
        let is_lost = |who: usize| self.replay.values[survival.each.of(who).metric.index()] == 0;
        let lost = (0..survival.names.len()).filter(|&who| is_lost(who));
        let lost = listed(lost.map(|who| &survival.names[who]));
        let (trial, seed) = (self.replay.trial, self.seed.0.to_string());
        notices.open(
            screen,
            &self.scenario.title(),
            &t!(lang, "replay-which", trial, seed),
        );
        screen.replay(&self.replay, lang);
        screen.heading(&if lost.is_empty() {
            t!(lang, "replay-nobody-lost")
        } else {
            t!(lang, "replay-lost", lost)
        });
    }

    pub fn file(&self, notices: &Notices) -> OutputFile<'static> {
        // A post on a forum wraps itself.
        let mut unwrapped = Screen::new(10_000);
        self.show(&mut unwrapped, notices);
        notices.close(&mut unwrapped, true);
        OutputFile::new("replay.txt", format!("{}\n", unwrapped.plain().trim_end()))
    }

    pub fn json(&self) -> ReplayJson<'_> {
        let Replay {
            trial,
            rounds,
            values,
        } = &self.replay;
        let events = rounds.iter().enumerate().flat_map(|(round, sentences)| {
            sentences.iter().map(move |sentence| ToldEvent {
                round,
                kind: sentence.kind,
                dice: &sentence.dice,
                text: &sentence.text,
            })
        });
        let outcomes = self.scenario.model.metrics().outcomes();
        ReplayJson {
            trial: *trial,
            events: events.collect(),
            metrics: outcomes
                .map(|(id, metric)| (metric.name.clone(), values[id.index()]))
                .collect(),
        }
    }
}
