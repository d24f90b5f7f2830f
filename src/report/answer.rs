//! The screen and the files of any analysis's [`Answer`].

use super::csv::{self, Dialect};
use super::{Caption, OutputFile, Printer, Screen, pictures};
use crate::analysis::{Approach, Provenance};
use crate::sim::Effort;
use crate::text::{Lang, t};
use crate::view::Answer;

impl Answer {
    pub fn show(&self, screen: &mut Screen) {
        screen.heading(&self.title);
        screen.aside(&self.provenance);
        self.tables.iter().for_each(|table| screen.table(table));
        screen.gap();
        self.conclusion
            .iter()
            .for_each(|sentence| screen.say(sentence));
        screen.gap();
        self.notes.iter().for_each(|note| screen.aside(note));
    }

    /// A picture of each chart, then each spreadsheet.
    pub fn files(
        &self,
        dialect: Dialect,
        printer: &Printer,
        lang: Lang,
    ) -> Result<Vec<OutputFile>, String> {
        let caption = Caption::new(self.title.clone(), &self.provenance, self.is_exact, lang);
        let mut files = pictures(&Vec::from_iter(&self.charts), &caption, printer)?;
        files.extend(csv::files(&self.sheets, dialect)?);
        Ok(files)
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
