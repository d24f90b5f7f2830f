//! An answer in the pieces that the page lays out, with the files that it can be saved as.

use super::{Bench, plain};
use crate::engine::Danger;
use crate::games::FORMATS;
use crate::request::{Answer, Depth, Document, Format, Layout};
use crate::text::{Change, Lang, Remedy, Word, t};
use crate::view::{Content, Dialect, Spreadsheet};
use std::iter::once;

/// A longer sheet is for the command to write.
const MOST_ROWS: usize = 100_000;

crossing! { Serialize:
    #[derive(Default)]
    pub struct Shown {
        pub title: String,
        pub provenance: String,
        pub verdict: Vec<String>,
        /// The rating's place among the five, for its colour.
        pub danger: Option<usize>,
        /// Where the game stands, and which rules are not the usual ones.
        pub premises: Vec<String>,
        pub warnings: Vec<String>,
        pub offers: Vec<Offer>,
        /// More games would say more.
        pub wants_more_games: bool,
        /// This and the next two are HTML, in which the user's text is escaped.
        pub lead: String,
        pub details: String,
        pub map: String,
        pub files: Vec<SavedFile>,
    }

    /// Advice that one press can follow.
    pub struct Offer {
        text: String,
        settings: Vec<String>,
    }

    pub struct SavedFile {
        name: String,
        label: String,
        /// A picture is given as SVG, for the page to turn into PNG.
        text: String,
    }

    /// The same text for each place where it may be pasted.
    pub struct Post {
        text: String,
        bbcode: String,
        markdown: String,
        chat: String,
    }
}

impl Post {
    pub fn of(document: &Document) -> Self {
        let [text, bbcode, markdown, chat] =
            [Format::Text, Format::Bbcode, Format::Markdown, Format::Chat]
                .map(|format| document.text(Layout::Post(format), Depth::Lead));
        Self {
            text,
            bbcode,
            markdown,
            chat,
        }
    }
}

impl Shown {
    pub fn rated(self, danger: Danger) -> Self {
        Self {
            danger: Some(danger.index()),
            ..self
        }
    }

    /// Gives whether it has become a button.
    fn take_up(&mut self, remedy: &Remedy, lang: Lang) -> bool {
        let settings = Vec::from_iter(remedy.changes.iter().filter_map(|change| match change {
            Change::Set(setting) => Some(setting.clone()),
            _ => None,
        }));
        self.wants_more_games |= remedy.changes.contains(&Change::MoreTrials);
        let is_an_offer = !settings.is_empty();
        self.offers.extend(is_an_offer.then(|| Offer {
            text: plain::words(&remedy.text, &FORMATS, lang),
            settings,
        }));
        is_an_offer
    }
}

fn is_the_map(content: &Content) -> bool {
    matches!(content, Content::Chart(chart) if chart.id == "map")
}

impl Bench<'_> {
    /// Its lead and its map alone, which are quick to draw.
    pub(super) fn lead_of(self, document: &Document) -> Shown {
        let lang = self.lang;
        let mut shown = Shown {
            title: document.title.clone(),
            provenance: document.provenance.clone(),
            premises: document.notices.changes_in_words.clone(),
            ..Shown::default()
        };
        // The warnings about the file stand in its form.
        for remark in &document.notices.about_figures {
            let advice = if shown.take_up(&remark.advice, lang) {
                ""
            } else {
                &remark.advice.text
            };
            shown
                .warnings
                .push(plain::problem(&remark.fact, advice, &FORMATS, lang));
        }
        let mut lead = Vec::new();
        for content in document.down_to(Depth::Lead) {
            match content {
                Content::Verdict(text) => shown.verdict.push(text.clone()),
                Content::Remedy(remedy) => drop(shown.take_up(remedy, lang)),
                Content::Code(_) | Content::Link(_) | Content::Gallery(_) => {}
                _ => lead.push(content),
            }
        }
        let map = Vec::from_iter(
            document
                .down_to(Depth::Appendix)
                .filter(|content| is_the_map(content)),
        );
        Shown {
            lead: document.fragment(&lead, self.width),
            map: document.fragment(&map, self.width),
            ..shown
        }
    }

    /// All of it, and its files.
    pub(super) fn shown(self, answer: &Answer) -> Shown {
        let (document, lang) = (&answer.document, self.lang);
        let details = document
            .parts
            .iter()
            .filter(|part| matches!(part.depth, Depth::Detail | Depth::Appendix))
            .map(|part| &part.content);
        let details = details.filter(|content| {
            !is_the_map(content) && !matches!(content, Content::Remedy(_) | Content::Code(_))
        });

        let page = SavedFile {
            name: "report.html".into(),
            label: t!(lang, "save-page"),
            text: document.page(),
        };
        let pictures = document.drawings().into_iter().zip(document.charts()).map(
            |((name, drawing), chart)| SavedFile {
                name: format!("{name}.png"),
                label: chart.title.clone(),
                text: drawing.svg(),
            },
        );
        let sheets = answer
            .found
            .sheets()
            .into_iter()
            .filter_map(|sheet| spreadsheet(sheet, lang));
        Shown {
            details: document.fragment(&Vec::from_iter(details), self.width),
            files: once(page).chain(pictures).chain(sheets).collect(),
            ..self.lead_of(document)
        }
    }
}

/// As Excel opens it in the reader's country.
fn spreadsheet(sheet: Spreadsheet, lang: Lang) -> Option<SavedFile> {
    let dialect = if lang == Lang::Ru {
        Dialect::ExcelRu
    } else {
        Dialect::Excel
    };
    let rows =
        once(sheet.head.into_iter().map(Into::into).collect()).chain(sheet.rows.take(MOST_ROWS));
    let line = |row: Vec<serde_json::Value>| {
        Vec::from_iter(row.iter().map(|cell| dialect.cell(cell)))
            .join(&dialect.separator().to_string())
    };
    let (lines, name) = (Vec::from_iter(rows.map(line)), format!("{}.csv", sheet.id));
    (lines.len() <= MOST_ROWS).then(|| SavedFile {
        label: t!(lang, "save-sheet", name),
        name,
        text: format!("\u{FEFF}{}\n", lines.join("\n")),
    })
}
