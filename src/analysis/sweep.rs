//! Runs a scenario at every combination of some keys' values.

use super::vary::{MAX_CELLS, Vary};
use super::{Job, Refusal};
use crate::engine::{Better, Metric, Unit};
use crate::model::Loaded;
use crate::scenario::{Setting, spelt};
use crate::stats::Estimate;
use crate::text::{Lang, listed, t};
use crate::view::{
    Answer, Axis, Cell, Chart, Lines, Panel, Plot, Scale, Series, Spreadsheet, Table,
};
use rayon::prelude::*;
use serde_json::{Map, Value, json};

const MOST_ROWS_SHOWN: usize = 60;

pub struct Sweep<'a> {
    scenario: &'a Loaded,
    axes: Vec<(Vary, Vec<String>)>,
    /// For each cell, the index of its value on each axis. The last axis changes fastest.
    cells: Vec<Vec<usize>>,
    metric: Metric,
}

struct Outcome {
    headline: Estimate,
    metrics: Vec<(String, Estimate)>,
    trials: u64,
}

impl<'a> Sweep<'a> {
    /// Checks every cell before any is played.
    pub fn new(
        scenario: &'a Loaded,
        varied: &[String],
        metric: &str,
        lang: Lang,
    ) -> Result<Self, Refusal> {
        let (mut axes, mut cells) = (Vec::<(Vary, Vec<String>)>::new(), vec![Vec::new()]);
        for text in varied {
            let vary = Vary::parse(text, scenario, lang)?;
            let values = vary.values(lang)?;
            if cells.len() * values.len() > MAX_CELLS {
                return Err(t!(lang, "too-many-cells", most = lang.count(MAX_CELLS as u64)).into());
            }
            cells = cells
                .iter()
                .flat_map(|cell| {
                    (0..values.len()).map(move |index| [cell.as_slice(), &[index]].concat())
                })
                .collect();
            axes.push((vary, values));
        }
        let sweep = Self {
            scenario,
            axes,
            cells,
            metric: scenario.metric(metric, lang)?.1.clone(),
        };
        let fault = |cell: &Vec<usize>| {
            sweep
                .variant(cell)
                .and_then(|variant| Ok(variant.metric(metric, lang).map(drop)?))
                .err()
        };
        sweep
            .cells
            .par_iter()
            .find_map_first(fault)
            .map_or(Ok(()), Err)?;
        match (0..sweep.axes.len()).find(|&axis| sweep.is_overridden(axis)) {
            Some(axis) => Err(t!(lang, "vary-twice", key = sweep.axes[axis].0.key).into()),
            None => Ok(sweep),
        }
    }

    /// Whether a later `--vary` sets the same thing, however it is spelt.
    fn is_overridden(&self, axis: usize) -> bool {
        let first = &self.cells[0];
        let other = [
            &first[..axis],
            &[self.axes[axis].1.len() - 1],
            &first[axis + 1..],
        ]
        .concat();
        let differ = |keys: usize| {
            let resolved = |cell: &[usize]| {
                self.variant(&cell[..keys])
                    .ok()
                    .map(|variant| variant.resolved())
            };
            resolved(first) != resolved(&other)
        };
        differ(axis + 1) && !differ(self.axes.len())
    }

    fn settings(&self, cell: &[usize]) -> Vec<Setting> {
        self.axes
            .iter()
            .zip(cell)
            .map(|((vary, values), &index)| vary.setting(&values[index]))
            .collect()
    }

    fn label(&self, cell: &[usize]) -> String {
        listed(self.settings(cell).iter().map(Setting::to_string))
    }

    fn variant(&self, cell: &[usize]) -> Result<Loaded, Refusal> {
        Ok(self.scenario.with(&self.settings(cell))?)
    }

    fn typed(&self, cell: &[usize]) -> Vec<Value> {
        self.axes
            .iter()
            .zip(cell)
            .map(|((vary, values), &index)| vary.typed(&values[index]))
            .collect()
    }

    pub fn answer(&self, job: Job) -> Result<Answer, Refusal> {
        let lang = job.lang;
        let approach = job.approach_or((4_000 / self.cells.len() as u64).clamp(10, 200) * 1000);
        let outcomes = job.run_all(
            approach,
            &self.cells,
            |cell| self.label(cell),
            |cell, run| {
                let variant = self.variant(cell)?;
                let (results, (headline, _)) = (
                    run(variant.model.as_ref())?,
                    variant.metric(&self.metric.name, lang)?,
                );
                let wanted = variant
                    .model
                    .metrics()
                    .iter()
                    .filter(|(id, metric)| !metric.family.is_detail || *id == headline);
                let metrics = wanted
                    .map(|(id, metric)| (metric.name.clone(), results.of(id)))
                    .collect();
                Ok(Outcome {
                    headline: results.of(headline),
                    metrics,
                    trials: results.trials,
                })
            },
        )?;

        let keys: Vec<&str> = self
            .axes
            .iter()
            .map(|(vary, _)| vary.key.as_str())
            .collect();
        let rows = self
            .cells
            .iter()
            .zip(&outcomes)
            .flat_map(|(cell, outcome)| {
                outcome.metrics.iter().map(|(name, estimate)| {
                    ([self.typed(cell), vec![json!(name)]].concat(), *estimate)
                })
            });
        let cells = self.cells.iter().zip(&outcomes).map(|(cell, outcome)| {
            let set: Map<String, Value> = keys
                .iter()
                .map(|&key| key.to_owned())
                .zip(self.typed(cell))
                .collect();
            let metrics: Map<String, Value> = outcome
                .metrics
                .iter()
                .map(|(name, estimate)| (name.clone(), json!(estimate)))
                .collect();
            json!({ "set": set, "trials": outcome.trials, "metrics": metrics })
        });
        let by_value = |a: &usize, b: &usize| {
            outcomes[*a]
                .headline
                .value
                .total_cmp(&outcomes[*b].headline.value)
        };
        let ends = [
            (0..outcomes.len()).min_by(by_value),
            (0..outcomes.len()).max_by(by_value),
        ]
        .map(Option::unwrap_or_default);
        let (mut tables, plot) = if self.axes.len() == 1 {
            self.line(&outcomes, lang)
        } else {
            self.maps(&outcomes, ends, lang)
        };
        let is_too_long = tables
            .iter()
            .map(|table| table.rows.len() * table.head.len().div_ceil(12))
            .sum::<usize>()
            > MOST_ROWS_SHOWN;
        tables.retain(|_| !is_too_long);
        Ok(Answer {
            provenance: job.provenance(approach),
            tables,
            conclusion: vec![self.conclusion(&outcomes, ends, lang)],
            notes: is_too_long
                .then(|| t!(lang, "sweep-too-long", count = outcomes.len()))
                .into_iter()
                .collect(),
            sheets: vec![Spreadsheet::of_estimates(
                "sweep",
                &[keys.as_slice(), &["metric"]].concat(),
                rows,
            )],
            charts: vec![Chart::new(
                "sweep",
                t!(
                    lang,
                    "sweep-title",
                    metric = self.metric.label(lang),
                    keys = listed(&keys)
                ),
                plot,
            )],
            json: json!({ "cells": cells.collect::<Value>() }),
        })
    }

    fn show(&self, estimate: Estimate, lang: Lang) -> String {
        self.metric.family.unit.show(estimate, lang)
    }

    fn conclusion(
        &self,
        outcomes: &[Outcome],
        [lowest, highest]: [usize; 2],
        lang: Lang,
    ) -> String {
        let (low, high, metric) = (
            outcomes[lowest].headline,
            outcomes[highest].headline,
            self.metric.label(lang),
        );
        let at = |cell: usize| self.label(&self.cells[cell]);
        if high.low <= low.high + 1e-12 {
            return t!(lang, "sweep-flat", metric, value = self.show(low, lang));
        }
        t!(
            lang,
            "sweep-range",
            metric,
            low = self.show(low, lang),
            low_at = at(lowest),
            high = self.show(high, lang),
            high_at = at(highest)
        )
    }

    fn line(&self, outcomes: &[Outcome], lang: Lang) -> (Vec<Table>, Plot) {
        let ((vary, texts), survival, metrics) = (
            &self.axes[0],
            self.scenario.model.survival(),
            self.scenario.model.metrics(),
        );
        let values: Vec<Value> = texts.iter().map(|text| vary.typed(text)).collect();
        let beside = [survival.survivors, survival.any_loss, survival.wipe]
            .map(|curve| &metrics[curve.metric]);
        let columns = std::iter::once(&self.metric).chain(
            beside
                .into_iter()
                .filter(|metric| metric.name != self.metric.name),
        );
        let table = Table::grid(
            String::new(),
            vary.key.clone(),
            values.iter().map(spelt).zip(outcomes),
            columns.map(|metric| (metric.label(lang), metric)),
            |outcome, metric| {
                let found = outcome
                    .metrics
                    .iter()
                    .find(|(name, _)| *name == metric.name);
                found.map_or(Cell::default(), |(_, estimate)| {
                    metric.family.unit.show(*estimate, lang).into()
                })
            },
        );
        let numbers = values
            .iter()
            .map(Value::as_f64)
            .collect::<Option<Vec<f64>>>()
            .filter(|numbers| numbers.is_sorted_by(|a, b| a < b));
        let names = if numbers.is_some() {
            Vec::new()
        } else {
            values.iter().map(spelt).collect()
        };
        let x = Axis {
            label: vary.key.clone(),
            values: numbers
                .unwrap_or_else(|| (0..values.len()).map(|index| index as f64).collect()),
            names,
            spans: Vec::new(),
        };
        let points: Vec<Estimate> = outcomes.iter().map(|outcome| outcome.headline).collect();
        let panels = vec![Panel::untitled(vec![Series::new("", &points)])];
        (
            vec![table],
            Plot::Lines(Lines {
                x,
                y_label: self.metric.label(lang),
                scale: Scale::of(self.metric.family.unit),
                steps: false,
                panels,
            }),
        )
    }

    /// The first key down, the second across, and a map for each combination of the rest.
    fn maps(&self, outcomes: &[Outcome], ends: [usize; 2], lang: Lang) -> (Vec<Table>, Plot) {
        let [low, high] = ends.map(|cell| outcomes[cell].headline);
        let (family, across) = (self.metric.family, self.axes[1].1.len());
        let count = self.cells.len() / (self.axes[0].1.len() * across);
        let labels = |axis: usize| {
            self.axes[axis]
                .1
                .iter()
                .map(move |text| spelt(&self.axes[axis].0.typed(text)))
                .zip(0..)
        };
        let map = |index: usize| {
            let title = listed(
                self.settings(&self.cells[index])[2..]
                    .iter()
                    .map(Setting::to_string),
            );
            Table::grid(
                title,
                self.axes[0].0.key.clone(),
                labels(0),
                labels(1),
                |row, column| {
                    let estimate = outcomes[(row * across + column) * count + index].headline;
                    // Noise alone must not paint a pattern.
                    let along = (estimate.value - low.value)
                        / (high.value - low.value).max(20.0 * high.margin()).max(1e-9);
                    let text = if family.unit == Unit::Probability {
                        lang.brief_percent(estimate)
                    } else {
                        lang.mean(estimate)
                    };
                    Cell::shaded(
                        text,
                        estimate.value,
                        if family.better == Better::Lower {
                            along
                        } else {
                            1.0 - along
                        },
                    )
                },
            )
        };
        let maps: Vec<Table> = (0..count).map(map).collect();
        let columns = self.axes[1].0.key.clone();
        let titled = |map: &Table| Table {
            title: t!(
                lang,
                "sweep-across",
                metric = self.metric.label(lang),
                key = columns,
                rest = map.title
            ),
            ..map.clone()
        };
        let key = t!(
            lang,
            if family.better == Better::Lower {
                "sweep-darker-higher"
            } else {
                "sweep-darker-lower"
            },
            low = self.show(low, lang),
            high = self.show(high, lang)
        );
        (
            maps.iter().map(titled).collect(),
            Plot::Heat { columns, maps, key },
        )
    }
}
