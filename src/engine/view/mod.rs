//! What there is to show, as plain data in the reader's language. `report` decides how it looks.

mod chart;
mod handout;
mod sheet;
mod story;
mod table;

pub use chart::{Axis, Bar, Chart, Lines, Panel, Plot, Scale, Section, Series, Stroke, leading_shares};
pub use handout::{Block, Column, Page, RollOdds};
pub use sheet::Sheet;
pub use story::Line;
pub(crate) use story::say;
pub use table::{Cell, Table};

use serde_json::Value;

/// A game's reading of a run.
pub struct Findings {
    pub verdict: Vec<String>,
    pub tables: Vec<Table>,
    /// Why it goes as it does, a sentence each.
    pub reasons: Vec<String>,
    /// The figures behind the reasons.
    pub details: Vec<Table>,
    /// Where a figure could mislead, and what to do about it.
    pub warnings: Vec<String>,
    /// The survival chart first.
    pub charts: Vec<Chart>,
    pub cause_charts: Vec<Chart>,
}

impl Findings {
    /// Drops the tables and charts that this scenario gives nothing to put in.
    pub fn without_blanks(mut self) -> Self {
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
            });
        }
        self
    }
}

/// What an analysis has to say.
#[derive(Default)]
pub struct Answer {
    /// How the figures were got.
    pub provenance: String,
    pub tables: Vec<Table>,
    pub conclusion: Vec<String>,
    pub notes: Vec<String>,
    pub sheets: Vec<Sheet>,
    pub charts: Vec<Chart>,
    pub json: Value,
}
