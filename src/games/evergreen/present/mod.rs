//! What people read of this game: findings, replays, odds and the handout.

mod findings;
mod handout;
mod narration;
mod odds;
mod warnings;

use super::Evergreen;
use super::rules::events::Event;
use super::terms::Choice;
use crate::engine::{Results, Warning};
use crate::text::{Lang, Word, t};
use crate::view::{Conduct, Findings, Narrate, Page, Present, RatingLabels, Sentence};

impl Present for Evergreen {
    fn summary(&self, lang: Lang) -> Vec<String> {
        findings::summary(self, lang)
    }

    fn findings(&self, results: &Results, lang: Lang) -> Findings {
        findings::findings(self, results, lang)
    }

    fn warnings(&self, results: &Results, lang: Lang) -> Vec<Warning> {
        warnings::warnings(self, results, lang)
    }

    fn conduct(&self, results: &Results, lang: Lang) -> Conduct {
        let bought = [
            ("choice-advantage", self.meters.advantages),
            ("choice-step", self.meters.steps),
        ];
        let chosen = Choice::ALL
            .iter()
            .map(|choice| (choice.label(lang), self.meters.choices.of(choice.index())));
        let counts = bought
            .into_iter()
            .map(|(id, metric)| (t!(lang, id), metric))
            .chain(chosen);
        Conduct {
            actions: counts
                .map(|(label, metric)| (label, results.of(metric)))
                .collect(),
            ways: Vec::new(),
        }
    }

    fn rating_labels(&self, lang: Lang) -> RatingLabels {
        RatingLabels {
            place: t!(lang, "scene"),
            time: t!(lang, "repeats"),
            premise: t!(lang, "rating-scenes-in-order"),
        }
    }

    fn handout(&self, lang: Lang) -> Vec<Page> {
        handout::pages(&self.rules, lang)
    }

    fn cards(&self, lang: Lang) -> Vec<Page> {
        self.everyone
            .map(|who| handout::card(self, who, lang))
            .collect()
    }
}

impl Narrate for Evergreen {
    fn narrate(&self, event: &Event, lang: Lang) -> Sentence {
        narration::narrate(self, event, lang)
    }
}
