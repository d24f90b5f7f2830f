//! Runs a scenario at every combination of some keys' values.

use super::by_name::final_values;
use super::refusal::metric_named;
use super::simulator::ResultsOf;
use super::vary::{MAX_CELLS, VariedKey};
use super::{BadRequest, ByName, Provenance, Refusal, Simulator};
use crate::engine::{Metric, SampleSize, VariantName};
use crate::model::Loaded;
use crate::scenario::Setting;
use crate::stats::Estimate;
use crate::text::listed;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
pub struct Sweep {
    /// The last key changes fastest.
    pub cells: Vec<SweepCell>,
    #[serde(skip)]
    pub keys: Vec<SweptKey>,
    #[serde(skip)]
    pub metric: Metric,
    #[serde(skip)]
    pub provenance: Provenance,
}

pub struct SweptKey {
    pub key: String,
    pub values: Vec<Value>,
}

#[derive(Serialize)]
pub struct SweepCell {
    pub set: ByName<Value>,
    pub trials: SampleSize,
    pub metrics: ByName<Estimate>,
    /// `set`, as the user spelt it.
    #[serde(skip)]
    pub settings: Vec<Setting>,
    /// The metric that was asked about.
    #[serde(skip)]
    pub headline: Estimate,
}

impl Sweep {
    /// The cells with the lowest and the highest headline.
    pub fn extremes(&self) -> [&SweepCell; 2] {
        let by_value =
            |a: &&SweepCell, b: &&SweepCell| a.headline.value.total_cmp(&b.headline.value);
        [
            self.cells.iter().min_by(by_value),
            self.cells.iter().max_by(by_value),
        ]
        .map(|cell| cell.expect("a sweep has at least one cell"))
    }

    /// Whether no cell differs from another beyond noise.
    pub fn is_flat(&self) -> bool {
        let [lowest, highest] = self.extremes();
        highest.headline.low <= lowest.headline.high + 1e-12
    }
}

pub struct SweepPlan<'a> {
    scenario: &'a Loaded,
    /// Each key with its values as the user spelt them.
    axes: Vec<(VariedKey, Vec<String>)>,
    /// For each cell, the index of its value on each axis.
    cells: Vec<Vec<usize>>,
    metric: Metric,
}

impl<'a> SweepPlan<'a> {
    /// Checks every cell before any is played.
    pub fn new(scenario: &'a Loaded, varied: &[String], metric: &str) -> Result<Self, Refusal> {
        let (mut axes, mut cells) = (Vec::new(), vec![Vec::new()]);
        for text in varied {
            let key = VariedKey::parse(text, scenario)?;
            let values = key.values()?;
            if cells.len() * values.len() > MAX_CELLS {
                return Err(BadRequest::TooManyCells { most: MAX_CELLS }.into());
            }
            cells = cells
                .iter()
                .flat_map(|cell| {
                    (0..values.len()).map(move |index| [cell.as_slice(), &[index]].concat())
                })
                .collect();
            axes.push((key, values));
        }
        let plan = Self {
            scenario,
            axes,
            cells,
            metric: metric_named(scenario, metric)?.1.clone(),
        };
        let check = |cell: &[usize]| -> Result<(), Refusal> {
            metric_named(&plan.variant(cell)?, metric)?;
            Ok(())
        };
        if let Some(refusal) = plan
            .cells
            .par_iter()
            .find_map_first(|cell| check(cell).err())
        {
            return Err(refusal);
        }
        if let Some(axis) = (0..plan.axes.len()).find(|&axis| plan.is_overridden(axis)) {
            let key = plan.axes[axis].0.key.clone();
            return Err(BadRequest::VariedTwice { key }.into());
        }
        Ok(plan)
    }

    /// Whether a later `--vary` sets the same thing, however it is spelt.
    fn is_overridden(&self, axis: usize) -> bool {
        let first = &self.cells[0];
        let mut other = first.clone();
        other[axis] = self.axes[axis].1.len() - 1;
        let differ = |keys: usize| {
            let resolved = |cell: &[usize]| Some(self.variant(&cell[..keys]).ok()?.resolved());
            resolved(first) != resolved(&other)
        };
        differ(axis + 1) && !differ(self.axes.len())
    }

    fn values_in(&self, cell: &[usize]) -> impl Iterator<Item = (&VariedKey, &str)> {
        let indexed = self.axes.iter().zip(cell);
        indexed.map(|((key, values), &index)| (key, values[index].as_str()))
    }

    fn settings(&self, cell: &[usize]) -> Vec<Setting> {
        self.values_in(cell)
            .map(|(key, value)| key.setting(value))
            .collect()
    }

    fn variant(&self, cell: &[usize]) -> Result<Loaded, Refusal> {
        Ok(self.scenario.with(&self.settings(cell))?)
    }

    pub fn run(&self, simulator: Simulator) -> Result<Sweep, Refusal> {
        let thousands_a_cell = (4_000 / self.cells.len() as u64).clamp(10, 200);
        let approach = simulator.approach_or(thousands_a_cell * 1000);
        let cells = simulator.for_each_variant(
            approach,
            &self.cells,
            |cell| VariantName::Literal(listed(self.settings(cell).iter().map(Setting::to_string))),
            |cell, results_of| self.measure(cell, results_of),
        )?;
        let swept = |(varied, values): &(VariedKey, Vec<String>)| SweptKey {
            key: varied.key.clone(),
            values: values.iter().map(|value| varied.typed(value)).collect(),
        };
        Ok(Sweep {
            cells,
            keys: self.axes.iter().map(swept).collect(),
            metric: self.metric.clone(),
            provenance: simulator.provenance(approach),
        })
    }

    fn measure(&self, cell: &[usize], results_of: ResultsOf) -> Result<SweepCell, Refusal> {
        let variant = self.variant(cell)?;
        let results = results_of(variant.model.as_ref())?;
        let (headline, _) = metric_named(&variant, &self.metric.name)?;
        let metrics = variant.model.metrics().iter();
        let wanted = metrics.filter(|(id, metric)| !metric.family.is_detail || *id == headline);
        let set = self
            .values_in(cell)
            .map(|(varied, value)| (varied.key.clone(), varied.typed(value)));
        Ok(SweepCell {
            set: set.collect(),
            trials: results.sample_size(),
            metrics: final_values(wanted, &results),
            settings: self.settings(cell),
            headline: results.of(headline),
        })
    }
}
