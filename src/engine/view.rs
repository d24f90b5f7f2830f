//! What there is to show, as plain data in the reader's language. `report` decides how it looks.

use super::Unit;
use crate::dice::{Fraction, Odds};
use crate::stats::Estimate;
use crate::text::{Lang, Word, listed, t};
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

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub title: String,
    pub head: Vec<String>,
    /// The first cell of a row names it.
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, Default)]
pub struct Cell {
    pub text: String,
    /// The figure at full precision.
    pub value: Option<f64>,
    /// How dark to shade it, from 0 to 1.
    pub risk: Option<f64>,
}

impl Cell {
    pub fn shaded(text: String, value: f64, risk: f64) -> Self {
        Self { text, value: Some(value), risk: Some(risk) }
    }

    /// The known chance of something wanted.
    pub fn hope(chance: f64, lang: Lang) -> Self {
        Self::shaded(lang.whole_percent(chance), chance, 1.0 - chance)
    }

    /// The known chance of something feared.
    pub fn fear(chance: f64, lang: Lang) -> Self {
        Self::shaded(lang.whole_percent(chance), chance, chance)
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self { text, value: None, risk: None }
    }
}

impl Table {
    pub fn new<Row: IntoIterator<Item: Into<Cell>>>(
        title: String,
        head: impl IntoIterator<Item = String>,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        let rows = rows.into_iter().map(|row| row.into_iter().map(Into::into).collect()).collect();
        Self { title, head: head.into_iter().collect(), rows }
    }

    /// A cell for each row and column, under `corner`.
    pub fn grid<R, C>(
        title: String,
        corner: String,
        rows: impl IntoIterator<Item = (String, R)>,
        columns: impl IntoIterator<Item = (String, C)>,
        cell: impl Fn(&R, &C) -> Cell,
    ) -> Self {
        let (labels, columns): (Vec<String>, Vec<C>) = columns.into_iter().unzip();
        let row = |(label, row): (String, R)| {
            std::iter::once(label.into()).chain(columns.iter().map(|column| cell(&row, column))).collect::<Vec<Cell>>()
        };
        Self::new(title, std::iter::once(corner).chain(labels), rows.into_iter().map(row))
    }

    /// Words are set to the left and figures to the right.
    pub fn holds_words(&self, column: usize) -> bool {
        let is_prose = |cell: &Cell| {
            cell.text.contains(|c: char| c.is_alphabetic() || c == '█') && !cell.text.contains(['%', '±'])
        };
        let filled = || self.rows.iter().filter_map(|row| row.get(column)).filter(|cell| !cell.text.is_empty());
        column == 0 || filled().filter(|cell| cell.value.is_none() && is_prose(cell)).count() * 2 > filled().count()
    }
}

#[derive(Clone)]
pub struct Chart {
    /// The file's name without its extension; never a user's text.
    pub id: &'static str,
    pub title: String,
    pub plot: Plot,
}

impl Chart {
    pub fn new(id: &'static str, title: String, plot: Plot) -> Self {
        Self { id, title, plot }
    }
}

#[derive(Clone)]
pub enum Plot {
    Lines(Lines),
    Bars(Vec<Section>),
    /// Shaded tables, with a name for what their columns count and a key to the shading.
    Heat {
        columns: String,
        maps: Vec<Table>,
        key: String,
    },
}

#[derive(Clone)]
pub struct Lines {
    pub x: Axis,
    pub y_label: String,
    pub scale: Scale,
    /// Each value holds until the next, as survival does.
    pub steps: bool,
    pub panels: Vec<Panel>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    /// From 0 to 100%.
    WholePercent,
    /// From 0% to what the data reach.
    Percent,
    /// From 0, or below, to at least this much.
    Mean(f64),
}

impl Scale {
    /// Just enough for the data.
    pub fn of(unit: Unit) -> Self {
        if unit == Unit::Probability { Self::Percent } else { Self::Mean(0.0) }
    }

    pub fn unit(self) -> Unit {
        if matches!(self, Self::Mean(_)) { Unit::Mean } else { Unit::Probability }
    }
}

#[derive(Clone)]
pub struct Axis {
    pub label: String,
    /// Where each point of a series stands, ascending.
    pub values: Vec<f64>,
    /// Names for the points, where they are not numbers.
    pub names: Vec<String>,
    /// Named stretches of the axis: from, to, name.
    pub spans: Vec<(f64, f64, String)>,
}

impl Axis {
    pub fn rounds(rounds: u16, lang: Lang) -> Self {
        Self {
            label: t!(lang, "round"),
            values: (0..=rounds).map(f64::from).collect(),
            names: Vec::new(),
            spans: Vec::new(),
        }
    }
}

#[derive(Clone)]
pub struct Panel {
    pub title: String,
    pub series: Vec<Series>,
}

impl Panel {
    pub fn untitled(series: Vec<Series>) -> Self {
        Self { title: String::new(), series }
    }
}

#[derive(Clone)]
pub struct Series {
    pub label: String,
    pub points: Vec<Estimate>,
    pub stroke: Stroke,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    /// A colour and a marker of its own.
    Own,
    /// The neutral lines that bound the others from below and from above.
    Floor,
    Ceiling,
}

impl Series {
    pub fn new(label: &str, points: &[Estimate]) -> Self {
        Self { label: label.to_owned(), points: points.to_vec(), stroke: Stroke::Own }
    }
}

/// Bars that share a scale.
#[derive(Clone)]
pub struct Section {
    pub title: String,
    /// What the length of a bar measures.
    pub measure: String,
    pub unit: Unit,
    pub bars: Vec<Bar>,
}

impl Section {
    /// The counts that happened at all, the most frequent first.
    pub fn of_counts(
        title: String,
        measure: String,
        counts: impl IntoIterator<Item = (String, Estimate)>,
        lang: Lang,
    ) -> Self {
        let bars = ranked(counts).iter().map(|(label, count)| Bar::new(label, *count, Unit::Mean, lang)).collect();
        Self { title, measure, unit: Unit::Mean, bars }
    }

    pub fn table(&self) -> Table {
        let rows = self.bars.iter().map(|bar| [bar.label.clone(), bar.text.clone()]);
        Table::new(String::new(), [self.title.clone(), self.measure.clone()], rows)
    }
}

#[derive(Clone)]
pub struct Bar {
    pub label: String,
    pub estimate: Estimate,
    pub text: String,
    /// Bars of one shade are of one kind.
    pub shade: usize,
}

impl Bar {
    pub fn new(label: &str, estimate: Estimate, unit: Unit, lang: Lang) -> Self {
        Self { label: label.to_owned(), estimate, text: unit.show(estimate, lang), shade: 0 }
    }
}

fn ranked(counts: impl IntoIterator<Item = (String, Estimate)>) -> Vec<(String, Estimate)> {
    let mut counts: Vec<_> = counts.into_iter().filter(|(_, count)| count.value > 0.0).collect();
    counts.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    counts
}

/// The three largest counts as shares of them all: `bite (61%), wounds (30%)`. None if all are 0.
pub fn leading_shares(counts: impl IntoIterator<Item = (String, Estimate)>, lang: Lang) -> Option<String> {
    let counts = ranked(counts);
    let total: f64 = counts.iter().map(|(_, count)| count.value).sum();
    let share = |(label, count): &(String, Estimate)| format!("{label} ({})", lang.percent(count.share_of(total)));
    match counts.as_slice() {
        [] => None,
        [(only, _)] => Some(only.clone()),
        _ => Some(listed(counts.iter().take(3).map(share))),
    }
}

/// One sentence of a replay.
#[derive(Clone, Debug)]
pub struct Line {
    pub kind: &'static str,
    pub dice: Vec<u8>,
    pub text: String,
    /// It follows from the line before, and is set in under it.
    pub is_consequence: bool,
}

impl Line {
    pub fn new(kind: &'static str, text: String) -> Self {
        Self { kind, dice: Vec::new(), text, is_consequence: false }
    }

    pub fn consequence(kind: &'static str, text: String) -> Self {
        Self { is_consequence: true, ..Self::new(kind, text) }
    }

    pub fn with_dice(self, dice: &[u8]) -> Self {
        Self { dice: dice.to_vec(), ..self }
    }
}

/// `say!(lang, new | consequence, "kind", blanks...)`: a [`Line`] with the message `tell-<kind>`.
macro_rules! say {
    ($lang:expr, $line:ident, $kind:literal $(, $($blanks:tt)*)?) => {
        Line::$line($kind, $crate::text::t!($lang, concat!("tell-", $kind) $(, $($blanks)*)?))
    };
}
pub(crate) use say;

/// A page of the players' handout.
pub struct Page {
    pub title: String,
    /// From top to bottom; the blocks of a row stand side by side.
    pub rows: Vec<Vec<Block>>,
    /// The rulings that its figures rest on: rule keys, or the messages of those that have no key.
    pub rulings: Vec<&'static str>,
}

/// A table that answers one question.
pub struct Block {
    /// Its files' name without the extension; never a user's text.
    pub id: String,
    pub table: Table,
    /// The columns' names in CSV, the same in every language.
    pub columns: Vec<String>,
    pub note: String,
}

/// A column of a [`Block`]: its name in CSV, its heading, and what it stands for.
pub type Column<C> = (String, String, C);

impl Block {
    /// A grid whose question and corner are the messages `ask-<id>` and `ask-<id>-rows`.
    pub fn grid<R, C>(
        id: &str,
        lang: Lang,
        rows: impl IntoIterator<Item = (String, R)>,
        columns: impl IntoIterator<Item = Column<C>>,
        cell: impl Fn(&R, &C) -> Cell,
    ) -> Self {
        let (keys, columns): (Vec<_>, Vec<_>) =
            columns.into_iter().map(|(key, label, column)| (key, (label, column))).unzip();
        let table = Table::grid(t!(lang, format!("ask-{id}")), t!(lang, format!("ask-{id}-rows")), rows, columns, cell);
        let columns = std::iter::once("row".to_owned()).chain(keys).collect();
        Self { id: id.to_owned(), table, columns, note: String::new() }
    }

    pub fn noted(self, note: String) -> Self {
        Self { note, ..self }
    }
}

/// The exact odds of one roll.
pub struct RollOdds {
    pub question: String,
    /// From worst to best: the name in JSON, the label, and the chance.
    pub outcomes: Vec<(&'static str, String, Fraction)>,
}

impl RollOdds {
    pub fn new<W: Word + PartialEq>(
        question: String,
        odds: &Odds<W>,
        worst_first: impl Iterator<Item = W>,
        label: impl Fn(W) -> String,
    ) -> Self {
        let outcome = |band: W| (band.key(), label(band), odds.fraction(|&rolled| rolled == band));
        Self { question, outcomes: worst_first.map(outcome).collect() }
    }
}

/// The contents of a CSV file, the same in every language.
pub struct Sheet {
    /// The file's name without its extension.
    pub id: String,
    pub head: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl Sheet {
    pub fn new(id: &str, head: &[&str], rows: impl IntoIterator<Item = Vec<Value>>) -> Self {
        Self {
            id: id.to_owned(),
            head: head.iter().copied().map(String::from).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    /// Each row is what it is about, then `value,low,high`.
    pub fn of_estimates(id: &str, about: &[&str], rows: impl IntoIterator<Item = (Vec<Value>, Estimate)>) -> Self {
        let row = |(about, estimate): (Vec<Value>, Estimate)| [about, estimate.cells().into()].concat();
        Self::new(id, &[about, &["value", "low", "high"]].concat(), rows.into_iter().map(row))
    }
}

impl Estimate {
    pub(crate) fn cells(self) -> [Value; 3] {
        [self.value, self.low, self.high].map(Value::from)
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
