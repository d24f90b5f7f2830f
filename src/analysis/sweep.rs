//! Runs a scenario at every combination of some keys' values.

use super::by_name::final_values;
use super::caveats::{Caveat, Gathering};
use super::refusal::metric_named;
use super::vary::{VariedKey, refuse_too_many};
use super::{ByName, Provenance, Refusal, Simulator, bad_input, refuse_overridden};
use crate::engine::{Metric, Results, SampleSize};
use crate::model::Loaded;
use crate::scenario::{Kind, Setting};
use crate::stats::Estimate;
use crate::text::{Remark, listed, t};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;
use std::sync::Arc;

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
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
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
            refuse_too_many(cells.len() * values.len(), scenario.lang())?;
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
        let settings = plan.settings(&plan.cells[0]);
        for (axis, setting) in settings.iter().enumerate() {
            if scenario.draft.is_undone(setting, &settings[axis + 1..]) {
                return Err(bad_input!(scenario.lang(), "vary-twice", key = setting.key));
            }
        }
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
        refuse_overridden(&[&plan.variant(&plan.cells[0])?.draft])?;
        Ok(plan)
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
        let model = self.scenario.model.as_ref();
        let approach = simulator.approach_for(model, thousands_a_cell * 1000, self.cells.len())?;
        let gathering = Gathering::new(self.scenario);
        let names: Arc<[String]> = model
            .metrics()
            .outcomes()
            .map(|(_, metric)| metric.name.clone())
            .collect();
        let cells = simulator.for_each_variant(
            approach,
            &self.cells,
            |cell| self.name(cell),
            |number, cell, results_of| {
                let variant = self.variant(cell)?;
                let results = results_of(variant.model.as_ref())?;
                gathering.add(number, &self.name(cell), &variant, &results);
                self.measure(cell, &variant, &results, &names)
            },
        )?;

        let caveats = self.coarse_chances().chain(gathering.finish()).collect();
        let swept = |(varied, values): &(VariedKey, Vec<String>)| SweptKey {
            key: varied.key.clone(),
            values: values.iter().map(|value| varied.typed(value)).collect(),
        };
        Ok(Sweep {
            cells,
            keys: self.axes.iter().map(swept).collect(),
            metric: self.metric.clone(),
            provenance: simulator.provenance(approach),
            caveats,
        })
    }

    fn name(&self, cell: &[usize]) -> String {
        listed(self.settings(cell).iter().map(Setting::to_string))
    }

    fn coarse_chances(&self) -> impl Iterator<Item = Caveat> {
        let coarse = self.axes.iter().filter(|(varied, values)| {
            matches!(varied.kind, Kind::Chance) && *values == ["0", "1"]
        });
        // `KEY=0,1` may have been meant as one tenth, and `0..1` as all that lies between.
        coarse.map(|(VariedKey { key, lang, .. }, _)| {
            let fact = t!(lang, "warn-never-and-always", key);
            Remark::new(fact, t!(lang, "warn-never-and-always-fix")).everywhere()
        })
    }

    fn measure(
        &self,
        cell: &[usize],
        variant: &Loaded,
        results: &Results,
        names: &Arc<[String]>,
    ) -> Result<SweepCell, Refusal> {
        let (headline, _) = metric_named(variant, &self.metric.name)?;
        let metrics = variant.model.metrics().iter();
        let wanted = metrics.filter(|(id, metric)| !metric.family.is_detail || *id == headline);
        let set = self
            .values_in(cell)
            .map(|(varied, value)| (varied.key.clone(), varied.typed(value)));
        Ok(SweepCell {
            set: set.collect(),
            trials: results.sample_size(),
            metrics: final_values(wanted, results).sharing_names(names),
            settings: self.settings(cell),
            headline: results.of(headline),
        })
    }
}
