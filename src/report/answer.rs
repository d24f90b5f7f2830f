//! The screen and the files of any analysis's [`Answer`].

use super::{Caption, Notices, OutputFile, Printer, Screen, html, pictures};
use crate::analysis::{Approach, Provenance};
use crate::sim::Effort;
use crate::text::{Lang, t};
use crate::view::Answer;

impl Answer<'_> {
    pub fn show(&self, screen: &mut Screen, notices: &Notices) {
        notices.open(screen, &self.title, &self.provenance);
        screen.gap();
        self.lead.iter().for_each(|sentence| screen.say(sentence));
        self.tables.iter().for_each(|table| screen.table(table));
        screen.gap();
        self.conclusion
            .iter()
            .for_each(|sentence| screen.say(sentence));
        screen.gap();
        self.notes.iter().for_each(|note| screen.aside(note));
    }

    pub(super) fn caption(&self, notices: &Notices, lang: Lang) -> Caption {
        Caption::new(
            self.title.clone(),
            &self.provenance,
            self.is_exact,
            notices,
            lang,
        )
    }

    /// `command` is the one that remakes it.
    pub fn page(&self, notices: &Notices, command: &str, lang: Lang) -> String {
        html::answer::page(self, notices, command, lang)
    }

    pub fn pictures(
        &self,
        notices: &Notices,
        printer: &Printer,
        lang: Lang,
    ) -> Result<Vec<OutputFile<'static>>, String> {
        pictures(
            &Vec::from_iter(&self.charts),
            &self.caption(notices, lang),
            printer,
        )
    }
}

impl Provenance {
    /// `100,000 games each, seed 1`
    pub(super) fn worded(self, lang: Lang) -> String {
        let seed = self.seed.0.to_string();
        match self.approach {
            Approach::Exact => t!(lang, "solved-exactly"),
            Approach::Sample(Effort::Trials(trials)) => {
                t!(lang, "sampled-each", games = lang.games(trials), seed)
            }
            Approach::Sample(Effort::Precision(margin)) => {
                let points = lang.plain(margin * 100.0);
                t!(lang, "sampled-to", points, seed)
            }
        }
    }

    pub(super) fn is_exact(self) -> bool {
        matches!(self.approach, Approach::Exact)
    }
}
