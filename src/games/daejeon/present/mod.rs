//! What people read of this game: findings, replays, odds and the handout.

mod findings;
mod handout;
mod narration;
mod odds;
mod summary;
mod warnings;

use super::Daejeon;
use super::rules::events::Event;
use crate::engine::Results;
use crate::text::{Lang, t};
use crate::view::{Conduct, Findings, Narrate, Page, Present, RatingLabels, Sentence};

impl Present for Daejeon {
    fn summary(&self, lang: Lang) -> Vec<String> {
        summary::summary(self, lang)
    }

    fn findings(&self, results: &Results, lang: Lang) -> Findings {
        findings::findings(self, results, lang)
    }

    fn conduct(&self, results: &Results, lang: Lang) -> Conduct {
        findings::conduct(self, results, lang)
    }

    fn rating_labels(&self, lang: Lang) -> RatingLabels {
        RatingLabels {
            place: t!(lang, "pressure"),
            time: t!(lang, "rounds-stayed"),
        }
    }

    fn handout(&self, lang: Lang) -> Vec<Page> {
        handout::pages(&self.rules, lang)
    }

    fn cards(&self, lang: Lang) -> Vec<Page> {
        handout::cards(self, lang)
    }
}

impl Narrate for Daejeon {
    fn narrate(&self, event: &Event, lang: Lang) -> Sentence {
        narration::narrate(self, event, lang)
    }
}
