//! Two scenarios on the same dice.

use super::{Job, Refusal};
use crate::engine::{Metric, MetricId, Results, Unit};
use crate::model::{Approach, Loaded};
use crate::sim::{self, Paired};
use crate::stats::{Estimate, Moments, Z_95, beyond_noise};
use crate::text::{Lang, listed, t};
use crate::view::{
    Answer, Axis, Bar, Chart, Lines, Panel, Plot, Scale, Section, Series, Spreadsheet, Table,
};
use serde_json::{Map, Value, json};

const DEFAULT_TRIALS: u64 = 500_000;
const MOST_ROWS_SHOWN: usize = 16;
/// Two exact results closer than this differ only by rounding.
pub(super) const ROUNDING: f64 = 1e-10;

pub struct Compare<'a> {
    sides: [&'a Loaded; 2],
    /// The metrics that both sides have, the one asked about first.
    pairs: Vec<(MetricId, MetricId)>,
}

struct Row<'a> {
    metric: &'a Metric,
    a: Estimate,
    b: Estimate,
    difference: Estimate,
    is_real: bool,
    /// How many times more trials two separate runs would need.
    saving: Option<f64>,
}

/// The variance of one trial's value.
fn variance(estimate: Estimate, unit: Unit, trials: u64) -> f64 {
    match unit {
        Unit::Probability => estimate.value * (1.0 - estimate.value),
        Unit::Mean => (estimate.margin() / *Z_95).powi(2) * trials as f64,
    }
}

impl<'a> Compare<'a> {
    pub fn new(a: &'a Loaded, b: &'a Loaded, metric: &str, lang: Lang) -> Result<Self, Refusal> {
        if a.draft.format.system() != b.draft.format.system() {
            return Err(t!(lang, "compare-games").into());
        }
        let asked = (a.metric(metric, lang)?.0, b.metric(metric, lang)?.0);
        let shared = a
            .model
            .metrics()
            .outcomes()
            .filter_map(|(id, metric)| Some((id, b.model.metrics().find(&metric.name)?)));
        Ok(Self {
            sides: [a, b],
            pairs: std::iter::once(asked)
                .chain(shared.filter(|&pair| pair != asked))
                .collect(),
        })
    }

    pub fn answer(&self, job: Job) -> Result<Answer, Refusal> {
        let (lang, approach, [a, b]) = (
            job.lang,
            job.approach_or(DEFAULT_TRIALS),
            self.sides.map(|side| side.model.as_ref()),
        );
        let paired = match approach {
            Approach::Sample(effort) => {
                sim::paired([a, b], &self.pairs, job.seed, effort, job.watch)?
            }
            Approach::Exact => Paired {
                a: a.solve(job.seed, job.watch)?,
                b: b.solve(job.seed, job.watch)?,
                differences: Vec::new(),
            },
        };
        let rows = self.rows(&paired);
        let mut shown: Vec<&Row> = rows[1..].iter().filter(|row| row.is_real).collect();
        let unshown = shown.len().saturating_sub(MOST_ROWS_SHOWN - 1);
        let quiet = rows.len() - 1 - shown.len();
        shown.truncate(MOST_ROWS_SHOWN - 1);
        shown.insert(0, &rows[0]);
        let cells = |row: &&Row| {
            let unit = row.metric.family.unit;
            [
                row.metric.label(lang),
                unit.show(row.a, lang),
                unit.show(row.b, lang),
                unit.show_difference(row.difference, lang),
            ]
        };
        let notes = [
            (unshown > 0).then(|| t!(lang, "more-in-csv", count = unshown)),
            (quiet > 0).then(|| t!(lang, "compare-quiet", count = quiet)),
            Some(self.unshared())
                .filter(|names| !names.is_empty())
                .map(|names| t!(lang, "compare-unshared", names)),
        ];
        let entry = |row: &Row| json!({ "a": row.a, "b": row.b, "difference": row.difference, "beyond_noise": row.is_real, "pairing_saved": row.saving });
        let head = [
            "metric",
            "a",
            "a_low",
            "a_high",
            "b",
            "b_low",
            "b_high",
            "difference",
            "difference_low",
            "difference_high",
            "beyond_noise",
        ];
        let data = rows.iter().map(|row| {
            [
                &[json!(row.metric.name)][..],
                &row.a.cells(),
                &row.b.cells(),
                &row.difference.cells(),
                &[json!(row.is_real)],
            ]
            .concat()
        });
        Ok(Answer {
            provenance: job.provenance(approach),
            tables: vec![Table::new(
                String::new(),
                [
                    t!(lang, "column-metric"),
                    "A".into(),
                    "B".into(),
                    "B − A".into(),
                ],
                shown.iter().map(cells),
            )],
            conclusion: conclusion(&rows[0], paired.differences.first().copied(), lang),
            notes: notes.into_iter().flatten().collect(),
            sheets: vec![Spreadsheet::new("compare", &head, data)],
            charts: vec![
                differences(&shown, lang),
                self.curves([&paired.a, &paired.b], lang),
            ],
            json: json!({ "trials": paired.a.trials, "metrics": rows.iter().map(|row| (row.metric.name.clone(), entry(row))).collect::<Map<String, Value>>() }),
        })
    }

    fn rows(&self, paired: &Paired) -> Vec<Row<'_>> {
        // The metric asked about is one question; the others are many, and are held to more.
        let (asked, others) = paired.differences.split_at(paired.differences.len().min(1));
        let real = [beyond_noise(asked), beyond_noise(others)].concat();
        let row = |(index, &(in_a, in_b)): (usize, &(MetricId, MetricId))| {
            let (metric, a, b) = (
                &self.sides[0].model.metrics()[in_a],
                paired.a.of(in_a),
                paired.b.of(in_b),
            );
            let Some(&moments) = paired.differences.get(index) else {
                let is_real = (b.value - a.value).abs() > ROUNDING;
                return Row {
                    metric,
                    a,
                    b,
                    difference: Estimate::exact(if is_real { b.value - a.value } else { 0.0 }),
                    is_real,
                    saving: None,
                };
            };
            let unpaired: f64 = [a, b]
                .map(|side| variance(side, metric.family.unit, moments.trials))
                .iter()
                .sum();
            let saving = (moments.variance() > 0.0).then(|| unpaired / moments.variance());
            Row {
                metric,
                a,
                b,
                difference: moments.mean(),
                is_real: real[index],
                saving,
            }
        };
        self.pairs.iter().enumerate().map(row).collect()
    }

    fn unshared(&self) -> String {
        let [a, b] = self.sides.map(|side| side.model.metrics());
        let only = [(a, b), (b, a)].into_iter().flat_map(|(ours, theirs)| {
            ours.outcomes()
                .filter(|(_, metric)| theirs.find(&metric.name).is_none())
        });
        listed(only.map(|(_, metric)| &metric.name).take(6))
    }

    fn curves(&self, results: [&Results; 2], lang: Lang) -> Chart {
        let rounds = self
            .sides
            .map(|side| side.model.rounds())
            .into_iter()
            .max()
            .unwrap_or(1);
        let series = |((side, results), name): ((&Loaded, &Results), &str)| {
            Series::new(name, results.curve(side.model.survival().any_loss))
        };
        let panels = vec![Panel::untitled(
            self.sides
                .into_iter()
                .zip(results)
                .zip(["A", "B"])
                .map(series)
                .collect(),
        )];
        let lines = Lines {
            x: Axis::rounds(rounds, lang),
            y_label: t!(lang, "rating-title"),
            scale: Scale::WholePercent,
            steps: true,
            panels,
        };
        Chart::new(
            "compare-losses",
            t!(lang, "compare-curves-title"),
            Plot::Lines(lines),
        )
    }
}

fn conclusion(row: &Row, moments: Option<Moments>, lang: Lang) -> Vec<String> {
    let (metric, difference) = (
        row.metric.label(lang),
        row.metric.family.unit.show_difference(row.difference, lang),
    );
    let verdict = match moments {
        None if row.is_real => t!(lang, "compare-exact", metric, difference),
        Some(_) if row.is_real => t!(lang, "compare-real", metric, difference),
        Some(moments) if moments.squares > 0 => t!(lang, "compare-noise", metric, difference),
        Some(moments) => t!(
            lang,
            "compare-unseen",
            metric,
            games = lang.games(moments.trials)
        ),
        None => t!(lang, "compare-same", metric),
    };
    let saving = row.saving.zip(moments).map(|(saving, moments)| {
        let separate = saving * moments.trials as f64;
        let unit = 10f64.powf(separate.log10().floor() - 1.0).max(1.0);
        t!(
            lang,
            "compare-saving",
            times = lang.decimal(saving, i32::from(saving < 10.0)),
            games = lang.games(((separate / unit).round() * unit) as u64)
        )
    });
    std::iter::once(verdict).chain(saving).collect()
}

fn differences(rows: &[&Row], lang: Lang) -> Chart {
    let section = |(unit, measure): (Unit, &str)| {
        let bar = |row: &&Row| Bar {
            label: row.metric.label(lang),
            estimate: row.difference,
            text: unit.show_difference(row.difference, lang),
            shade: 0,
        };
        Section {
            title: String::new(),
            measure: t!(lang, measure),
            unit,
            bars: rows
                .iter()
                .filter(|row| row.metric.family.unit == unit)
                .map(bar)
                .collect(),
        }
    };
    Chart::new(
        "compare",
        t!(lang, "compare-title"),
        Plot::Bars(
            [
                (Unit::Probability, "compare-chances"),
                (Unit::Mean, "compare-means"),
            ]
            .map(section)
            .into(),
        ),
    )
}
