//! Which rules, rulings and numbers of a scenario matter most: each is nudged, on the same dice.

use super::compare::ROUNDING;
use super::nudges::{Change, changes};
use super::{Job, Refusal};
use crate::engine::Stopped;
use crate::engine::{Metric, MetricId};
use crate::model::{Approach, Loaded};
use crate::scenario::{Origin, spelt};
use crate::sim::{self};
use crate::stats::{Estimate, beyond_noise};
use crate::text::{Lang, Word, t};
use crate::view::{Answer, Bar, Chart, Plot, Section, Spreadsheet, Table};
use rayon::prelude::*;
use serde_json::{Value, json};

const DEFAULT_TRIALS: u64 = 20_000;
const MOST_ROWS_SHOWN: usize = 24;

pub struct Sensitivity<'a> {
    scenario: &'a Loaded,
    metric: (MetricId, &'a Metric),
    changes: Vec<Change>,
}

struct Row<'a> {
    change: &'a Change,
    difference: Estimate,
    is_real: bool,
}

impl Row<'_> {
    fn shift(&self) -> String {
        format!("{} → {}", spelt(&self.change.from), spelt(&self.change.to))
    }
}

impl<'a> Sensitivity<'a> {
    pub fn new(scenario: &'a Loaded, metric: &str, job: Job) -> Result<Self, Refusal> {
        let mut sensitivity = Self {
            scenario,
            metric: scenario.metric(metric, job.lang)?,
            changes: Vec::new(),
        };
        let is_valid =
            |change: &Change| !job.watch.is_stopped() && sensitivity.variant(change).is_some();
        sensitivity.changes = changes(scenario).into_par_iter().filter(is_valid).collect();
        Ok(sensitivity)
    }

    fn variant(&self, change: &Change) -> Option<(Loaded, MetricId)> {
        let variant = self.scenario.with(&[change.setting()]).ok()?;
        let metric = variant.model.metrics().find(&self.metric.1.name)?;
        Some((variant, metric))
    }

    /// The metric as the scenario stands, and the rows in no order.
    fn measure(&self, job: Job, trials: u64) -> Result<(Estimate, Vec<Row<'_>>), Refusal> {
        let (model, (id, metric)) = (self.scenario.model.as_ref(), self.metric);
        if trials == 0 {
            let base = model.solve(job.seed, job.watch)?.of(id);
            let changes: Vec<&Change> = self.changes.iter().collect();
            let rows = job.run_all(
                Approach::Exact,
                &changes,
                |change| change.setting().to_string(),
                |&change, run| {
                    let (variant, id) = self.variant(change).ok_or(Stopped)?;
                    let difference = Some(run(variant.model.as_ref())?.of(id).value - base.value)
                        .filter(|difference| difference.abs() > ROUNDING);
                    Ok(Row {
                        change,
                        difference: Estimate::exact(difference.unwrap_or(0.0)),
                        is_real: difference.is_some(),
                    })
                },
            )?;
            return Ok((base, rows));
        }
        let play = |change: &Change, trials| {
            let (variant, id) = self.variant(change).ok_or(Stopped)?;
            let values = sim::outcomes(variant.model.as_ref(), id, job.seed, trials, job.watch)?;
            job.watch.found(&|lang| {
                let value = metric.family.unit.show(
                    metric
                        .family
                        .unit
                        .estimate(values.iter().copied().collect()),
                    lang,
                );
                format!("{}: {} {value}", change.setting(), metric.name)
            });
            Ok(values)
        };
        let (base, differences) = sim::differences(
            (model, id),
            &self.changes,
            play,
            (job.seed, trials),
            job.watch,
        )?;
        let rows = self
            .changes
            .iter()
            .zip(&differences)
            .zip(beyond_noise(&differences));
        Ok((
            metric.family.unit.estimate(base),
            rows.map(|((change, moments), is_real)| Row {
                change,
                difference: moments.mean(),
                is_real,
            })
            .collect(),
        ))
    }

    pub fn answer(&self, job: Job) -> Result<Answer, Refusal> {
        let (lang, metric, trials) = (
            job.lang,
            self.metric.1,
            job.approach_or(DEFAULT_TRIALS).fixed_trials(),
        );
        let (base, mut rows) = self.measure(job, trials)?;
        rows.sort_by(|a, b| {
            b.difference
                .value
                .abs()
                .total_cmp(&a.difference.value.abs())
        });
        let real: Vec<&Row> = rows.iter().filter(|row| row.is_real).collect();
        let shown = &real[..real.len().min(MOST_ROWS_SHOWN)];
        let effect = |row: &Row| metric.family.unit.show_difference(row.difference, lang);
        let largest = |origin: Origin| {
            let row = real.iter().find(|row| row.change.origin == origin)?;
            Some(t!(
                lang,
                format!("sensitivity-{}", origin.key()),
                key = row.change.key,
                shift = row.shift(),
                effect = effect(row)
            ))
        };
        let standing = t!(
            lang,
            "sensitivity-base",
            metric = metric.label(lang),
            value = metric.family.unit.show(base, lang)
        );
        let head = [
            t!(lang, "column-key"),
            t!(lang, "column-change"),
            t!(lang, "column-origin"),
            metric.label(lang),
        ];
        let table = Table::new(
            String::new(),
            head,
            shown.iter().map(|row| {
                [
                    row.change.key.clone(),
                    row.shift(),
                    row.change.origin.label(lang),
                    effect(row),
                ]
            }),
        );
        let unshown = (real.len() > shown.len())
            .then(|| t!(lang, "more-in-csv", count = real.len() - shown.len()));
        let about = |Row {
                         change, is_real, ..
                     }: &Row| {
            vec![
                json!(change.key),
                change.from.clone(),
                change.to.clone(),
                json!(change.origin),
                json!(is_real),
            ]
        };
        let entry = |Row {
                         change,
                         difference,
                         is_real,
                     }: &Row| json!({ "key": change.key, "from": change.from, "to": change.to, "origin": change.origin, "difference": difference, "beyond_noise": is_real });
        Ok(Answer {
            provenance: job.provenance(if trials == 0 {
                Approach::Exact
            } else {
                Approach::Sample(sim::Effort::Trials(trials))
            }),
            tables: (!shown.is_empty()).then_some(table).into_iter().collect(),
            conclusion: std::iter::once(standing)
                .chain(Origin::ALL.iter().copied().filter_map(largest))
                .collect(),
            notes: unshown
                .into_iter()
                .chain([t!(
                    lang,
                    "sensitivity-quiet",
                    count = rows.len() - real.len(),
                    all = rows.len()
                )])
                .collect(),
            sheets: vec![Spreadsheet::of_estimates(
                "sensitivity",
                &["key", "from", "to", "origin", "beyond_noise"],
                rows.iter().map(|row| (about(row), row.difference)),
            )],
            charts: vec![self.tornado(&real, lang)],
            json: json!({ "metric": metric.name, "base": base, "trials": trials, "rows": rows.iter().map(entry).collect::<Value>() }),
        })
    }

    /// Keys by their largest effect, with a key's two directions together.
    fn tornado(&self, real: &[&Row], lang: Lang) -> Chart {
        let (metric, unit) = (self.metric.1.label(lang), self.metric.1.family.unit);
        let mut rows = real.to_vec();
        rows.sort_by_cached_key(|row| {
            real.iter()
                .position(|other| other.change.key == row.change.key)
        });
        let bar = |row: &&Row| Bar {
            label: format!(
                "{}: {} ({})",
                row.change.key,
                row.shift(),
                row.change.origin.label(lang)
            ),
            estimate: row.difference,
            text: unit.show_difference(row.difference, lang),
            shade: row.change.origin.index(),
        };
        let section = Section {
            title: String::new(),
            measure: t!(lang, "sensitivity-axis", metric),
            unit,
            bars: rows.iter().take(32).map(bar).collect(),
        };
        Chart::new(
            "sensitivity",
            t!(lang, "sensitivity-title", metric),
            Plot::Bars(vec![section]),
        )
    }
}
