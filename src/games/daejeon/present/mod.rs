//! What people read of this game: findings, replays, odds and the handout.

mod findings;
mod handout;
mod history;
mod narration;
mod odds;
pub use narration::replies;
mod particulars;
pub mod status;
mod summary;
mod warnings;

use super::Daejeon;
use super::rules::events::Event;
use super::terms::GroupId;
use crate::engine::{Id, OwnLine, Results, Warning};
use crate::games::daejeon::setup::language::Line;
use crate::text::{Lang, t};
use crate::view::{Conduct, Findings, Narrate, Page, Present, RatingLabels, Sentence};

impl Present for Daejeon {
    fn summary(&self, lang: Lang) -> Vec<String> {
        summary::summary(self, lang)
    }

    fn findings(&self, results: &Results, lang: Lang) -> Findings {
        findings::findings(self, results, lang)
    }

    fn warnings(&self, results: &Results, lang: Lang) -> Vec<Warning> {
        warnings::warnings(self, results, lang)
    }

    fn spell_line(&self, line: &str, lang: Lang) -> String {
        let lang = self.lines_written_in.unwrap_or(lang);
        Line::parse(line).map_or(line.to_owned(), |line| line.spelt(lang))
    }

    fn own_lines(&self, results: &Results) -> Vec<OwnLine> {
        warnings::own_lines(self, results)
    }

    fn conduct(&self, results: &Results, lang: Lang) -> Conduct {
        findings::conduct(self, results, lang)
    }

    fn rating_labels(&self, lang: Lang) -> RatingLabels {
        RatingLabels {
            place: t!(lang, "pressure"),
            time: t!(lang, "rounds-stayed"),
            premise: t!(lang, "rating-nobody-leaves"),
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

    fn epilogue(&self, values: &[i32], lang: Lang) -> Vec<String> {
        let meters = &self.meters;
        let message = if self.goal.is_some() {
            "epilogue-of-an-escape"
        } else {
            "epilogue-of-a-siege"
        };
        let fate = |id: GroupId| {
            let [saved, lost, left] = [meters.npc_saved, meters.npc_lost, meters.npc_left]
                .map(|people| values[people.of(id.index()).index()]);
            t!(
                lang,
                message,
                group = self.group_name(id),
                saved,
                lost,
                left
            )
        };
        self.groups().map(fate).collect()
    }
}
