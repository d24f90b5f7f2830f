//! What there is to show, as plain data in the reader's language. `report` decides how it looks.

mod chart;
mod document;
mod figures;
mod handout;
mod map;
mod spreadsheet;
mod story;
mod survival;
mod table;

pub use chart::{Axis, Bar, Chart, Lines, MOST_BARS, Panel, Plot, Section, Series, Stroke, why};
pub use document::{Content, Depth, Document, Notices};
pub use figures::Range;
pub use handout::{Block, Column, Page, RollOdds};
pub use map::{Figure, Map, Mark, Passage, Place};
pub use spreadsheet::{Dialect, Spreadsheet};
pub(crate) use story::say;
pub use story::{Replay, Sentence, heading_of_round};
pub use table::{Cell, Table};

use crate::engine::{Game, OwnLine, Results, Warning};
use crate::stats::Estimate;
use crate::text::Lang;

/// What a game has to say about a scenario, so that reports need not know the game.
pub trait Present {
    /// What `check` says it understood, a sentence each.
    fn summary(&self, lang: Lang) -> Vec<String>;

    fn findings(&self, results: &Results, lang: Lang) -> Findings;

    fn warnings(&self, results: &Results, lang: Lang) -> Vec<Warning>;

    fn own_lines(&self, _results: &Results) -> Vec<OwnLine> {
        Vec::new()
    }

    /// A canonical line of a tactic, in the language of the file's own lines, or else in `lang`.
    fn spell_line(&self, line: &str, _lang: Lang) -> String {
        line.to_owned()
    }

    /// What the players did, for setting two ways of playing side by side.
    fn conduct(&self, _results: &Results, _lang: Lang) -> Conduct {
        Conduct::default()
    }

    fn rating_labels(&self, lang: Lang) -> RatingLabels;

    /// The players' tables of odds under this scenario's rules.
    fn handout(&self, lang: Lang) -> Vec<Page>;

    /// A page for each character, with their own numbers worked in.
    fn cards(&self, lang: Lang) -> Vec<Page>;
}

/// What a game calls the rows and the columns of its ratings.
pub struct RatingLabels {
    pub place: String,
    pub time: String,
    /// What is taken for granted in a stay.
    pub premise: String,
}

/// How often a game has each thing done. Each way of playing a scenario lists the same things.
#[derive(Default)]
pub struct Conduct {
    pub actions: Vec<(String, Estimate)>,
    pub ways: Vec<(String, Estimate)>,
}

/// A game that can put its events into words.
pub trait Narrate: Game {
    fn narrate(&self, event: &Self::Event, lang: Lang) -> Sentence;

    /// What became of all that is not a character, from each metric's value at the end of a game.
    fn epilogue(&self, _values: &[i32], _lang: Lang) -> Vec<String> {
        Vec::new()
    }
}

/// A game's reading of a run.
pub struct Findings {
    /// What the losses come of and where, a sentence each.
    pub causes: Vec<String>,
    pub tables: Vec<Table>,
    /// What else explains the result.
    pub reasons: Vec<String>,
    /// The figures behind the reasons.
    pub details: Vec<Table>,
    /// The survival chart first.
    pub charts: Vec<Chart>,
    pub cause_charts: Vec<Chart>,
}

impl Findings {
    /// Drops the tables and charts that this scenario gives nothing to put in, and the charts of
    /// causes that rest on next to nothing.
    pub fn without_blanks(mut self) -> Self {
        for chart in &mut self.cause_charts {
            match &mut chart.plot {
                Plot::Bars(sections) => sections.retain(Section::is_telling),
                Plot::Lines(lines) => lines.panels.iter_mut().for_each(|panel| {
                    panel
                        .series
                        .retain(|series| series.points.iter().any(|point| point.is_telling()));
                }),
                Plot::Heat { .. } | Plot::Map(_) => {}
            }
        }
        for tables in [&mut self.tables, &mut self.details] {
            tables.retain(|table| !table.rows.is_empty());
        }
        for charts in [&mut self.charts, &mut self.cause_charts] {
            charts.retain_mut(|chart| match &mut chart.plot {
                Plot::Lines(lines) => lines.panels.iter().any(|panel| !panel.series.is_empty()),
                Plot::Bars(sections) => {
                    sections.retain(|section| !section.bars.is_empty());
                    !sections.is_empty()
                }
                Plot::Heat { maps, .. } => !maps.is_empty(),
                Plot::Map(map) => map.places.len() > 1,
            });
        }
        self
    }
}
