//! Charts: curves, bars, heat maps and maps.

use super::{Map, Table};
use crate::engine::Unit;
use crate::stats::Estimate;
use crate::text::{Lang, listed, t};

#[derive(Clone, serde::Serialize)]
pub struct Chart {
    /// The file's name without its extension; never a user's text.
    pub id: &'static str,
    pub title: String,
    /// In place of its report's, where that names settings as they are typed.
    pub subtitle: Option<String>,
    pub plot: Plot,
}

impl Plot {
    /// In one panel.
    pub fn lines(x: Axis, y_label: String, unit: Unit, series: Vec<Series>) -> Self {
        Self::of_one_panel(x, y_label, unit, series, false)
    }

    /// Chances, each of which holds until the next.
    pub fn steps(x: Axis, y_label: String, series: Vec<Series>) -> Self {
        Self::of_one_panel(x, y_label, Unit::Probability, series, true)
    }

    fn of_one_panel(
        x: Axis,
        y_label: String,
        unit: Unit,
        series: Vec<Series>,
        steps: bool,
    ) -> Self {
        let title = String::new();
        let panels = vec![Panel { title, series }];
        Self::Lines(Lines {
            x,
            y_label,
            unit,
            steps,
            panels,
        })
    }
    /// With one scale, and no heading of its own.
    pub fn bars(measure: String, unit: Unit, bars: impl IntoIterator<Item = Bar>) -> Self {
        let (title, bars) = (String::new(), Vec::from_iter(bars));
        Self::Bars(vec![Section {
            title,
            measure,
            unit,
            bars,
        }])
    }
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

#[derive(Clone, serde::Serialize)]
#[serde(rename_all = "snake_case")]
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

#[derive(Clone, serde::Serialize)]
pub struct Lines {
    pub x: Axis,
    pub y_label: String,
    pub unit: Unit,
    /// Each value holds until the next, as survival does.
    pub steps: bool,
    pub panels: Vec<Panel>,
}

#[derive(Clone, Default, serde::Serialize)]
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
            ..Self::default()
        }
    }
}

#[derive(Clone, serde::Serialize)]
pub struct Panel {
    pub title: String,
    pub series: Vec<Series>,
}

#[derive(Clone, serde::Serialize)]
pub struct Series {
    pub label: String,
    pub points: Vec<Estimate>,
    pub stroke: Stroke,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stroke {
    /// A colour and a marker of its own.
    Own,
    /// The neutral lines that bound the others from below and from above.
    Floor,
    Ceiling,
    /// The series of a panel are one line, and take turns to draw a stretch of it. The label says all.
    Leg,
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

    /// The lines between which each character's survival lies. `all_alive` is the message for the lower one.
    pub fn bounds(
        all_alive: &str,
        any_loss: &[Estimate],
        wipe: &[Estimate],
        lang: Lang,
    ) -> [Self; 2] {
        let not = |id: &str, curve: &[Estimate], stroke| Self {
            label: t!(lang, id),
            points: curve.iter().map(|point| point.complement()).collect(),
            stroke,
        };
        [
            not(all_alive, any_loss, Stroke::Floor),
            not("anyone-alive", wipe, Stroke::Ceiling),
        ]
    }
}

/// Beyond this many a picture is no longer read; the CSV has them all.
pub const MOST_BARS: usize = 90;

/// Bars that share a scale.
#[derive(Clone, serde::Serialize)]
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

#[derive(Clone, serde::Serialize)]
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

/// The message `why-<topic>`, with the three largest counts as shares of them all: `bite (61%), wounds (30%)`.
/// None if they rest on next to nothing.
pub fn why(topic: &str, counts: Vec<(String, Estimate)>, lang: Lang) -> Option<String> {
    let counts = ranked(counts);
    let total = Some(total(counts.iter().map(|(_, count)| *count)))
        .filter(|total| total.is_telling())?
        .value;
    let is_notable = |(_, count): &&(String, Estimate)| count.share_of(total).is_telling();
    let share = |(label, count): &(String, Estimate)| {
        format!("{label} ({})", lang.percent(count.share_of(total)))
    };
    let shares = match counts.as_slice() {
        [(only, _)] => only.clone(),
        _ => listed(counts.iter().take(3).filter(is_notable).map(share)),
    };
    (!shares.is_empty()).then(|| t!(lang, format!("why-{topic}"), shares))
}
