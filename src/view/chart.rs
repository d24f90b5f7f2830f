//! Charts: curves, bars, heat maps and maps.

use super::{Map, Table};
use crate::engine::Unit;
use crate::stats::Estimate;
use crate::text::{Lang, listed, t};

#[derive(Clone)]
pub struct Chart {
    /// The file's name without its extension; never a user's text.
    pub id: &'static str,
    pub title: String,
    /// In place of its report's, where that names settings as they are typed.
    pub subtitle: Option<String>,
    pub plot: Plot,
}

impl Chart {
    pub fn new(id: &'static str, title: String, plot: Plot) -> Self {
        Self {
            id,
            title,
            subtitle: None,
            plot,
        }
    }

    /// Cuts a chart of rounds down to those from `first`, and the state before it.
    pub fn beginning_in(mut self, first: u16) -> Self {
        if let Plot::Lines(lines) = &mut self.plot {
            let past = usize::from(first - 1);
            lines.x.values.drain(..past);
            for series in lines.panels.iter_mut().flat_map(|panel| &mut panel.series) {
                series.points.drain(..past);
            }
        }
        self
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
    Map(Map),
}

#[derive(Clone)]
pub struct Lines {
    pub x: Axis,
    pub y_label: String,
    pub unit: Unit,
    /// Each value holds until the next, as survival does.
    pub steps: bool,
    pub panels: Vec<Panel>,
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
        Self {
            title: String::new(),
            series,
        }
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
    /// A level that was asked for. Its label gives its value.
    Target,
}

impl Series {
    pub fn new(label: &str, points: &[Estimate]) -> Self {
        Self {
            label: label.to_owned(),
            points: points.to_vec(),
            stroke: Stroke::Own,
        }
    }
}

/// Beyond this many a picture is no longer read; the CSV has them all.
pub const MOST_BARS: usize = 90;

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
        let bars = ranked(counts)
            .iter()
            .map(|(label, count)| Bar::new(label, *count, Unit::Mean, lang))
            .collect();
        Self {
            title,
            measure,
            unit: Unit::Mean,
            bars,
        }
    }

    /// Whether its bars together are worth a chart.
    pub fn is_telling(&self) -> bool {
        total(self.bars.iter().map(|bar| bar.estimate)).is_telling()
    }

    pub fn table(&self) -> Table {
        let rows = self
            .bars
            .iter()
            .map(|bar| [bar.label.clone(), bar.text.clone()]);
        Table::new(
            String::new(),
            [self.title.clone(), self.measure.clone()],
            rows,
        )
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
        Self {
            label: label.to_owned(),
            estimate,
            text: unit.show(estimate, lang),
            shade: 0,
        }
    }
}

/// Those above 0, the largest first.
pub fn ranked(counts: impl IntoIterator<Item = (String, Estimate)>) -> Vec<(String, Estimate)> {
    let mut counts: Vec<_> = counts
        .into_iter()
        .filter(|(_, count)| count.value > 0.0)
        .collect();
    counts.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    counts
}

/// The sum of counts that are about independent. One that was never seen adds no doubt.
fn total(counts: impl Iterator<Item = Estimate>) -> Estimate {
    let (sum, doubt) = counts.fold((0.0, 0.0_f64), |(sum, doubt), count| {
        (sum + count.value, doubt.hypot(count.value - count.low))
    });
    Estimate {
        value: sum,
        low: sum - doubt,
        high: sum + doubt,
    }
}

/// The three largest counts as shares of them all: `bite (61%), wounds (30%)`. None if they rest on
/// next to nothing.
pub fn leading_shares(
    counts: impl IntoIterator<Item = (String, Estimate)>,
    lang: Lang,
) -> Option<String> {
    let counts = ranked(counts);
    let total = Some(total(counts.iter().map(|(_, count)| *count)))
        .filter(|total| total.is_telling())?
        .value;
    let is_notable = |(_, count): &&(String, Estimate)| count.share_of(total).is_telling();
    let share = |(label, count): &(String, Estimate)| {
        format!("{label} ({})", lang.percent(count.share_of(total)))
    };
    match counts.as_slice() {
        [(only, _)] => Some(only.clone()),
        _ => Some(listed(counts.iter().take(3).filter(is_notable).map(share)))
            .filter(|shares| !shares.is_empty()),
    }
}
