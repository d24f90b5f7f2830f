//! What a run found: an estimate of every metric, and of every point of every curve.

use super::{Curve, Metric, MetricId};
use crate::dice::Seed;
use crate::stats::Estimate;
use serde_json::{Map, Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    MonteCarlo,
    Exact,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub method: Method,
    pub seed: Seed,
    /// 0 when exact.
    pub trials: u64,
    pub rounds_played: u64,
    /// The run was stopped early; these are its first trials.
    pub is_partial: bool,
    pub values: Vec<Estimate>,
    pub curves: Vec<Vec<Estimate>>,
}

impl Results {
    pub fn of(&self, metric: impl Into<MetricId>) -> Estimate {
        self.values[metric.into().index()]
    }

    /// A point for round 0 and for the end of each round.
    pub fn curve(&self, curve: Curve) -> &[Estimate] {
        &self.curves[curve.column()]
    }

    /// For a curve that rises from 0 to 1 once: the chance that it does so in each round, from round 0.
    pub fn rises(&self, curve: Curve) -> Vec<Estimate> {
        let values = self.curve(curve).iter().map(|point| point.value);
        let rises = values
            .clone()
            .zip(std::iter::once(0.0).chain(values))
            .map(|(now, before)| (now - before).max(0.0));
        rises
            .map(|rise| match self.method {
                Method::Exact => Estimate::exact(rise),
                Method::MonteCarlo => {
                    Estimate::wilson((rise * self.trials as f64).round() as u64, self.trials)
                }
            })
            .collect()
    }

    /// The round by which a rising curve has made half of its whole rise.
    pub fn median_round(&self, curve: Curve) -> Option<usize> {
        let whole = self.of(curve).value;
        self.curve(curve)
            .iter()
            .position(|point| whole > 0.0 && point.value >= whole / 2.0)
    }

    pub fn values_by_name<'a>(
        &self,
        metrics: impl Iterator<Item = (MetricId, &'a Metric)>,
    ) -> Map<String, Value> {
        metrics
            .map(|(id, metric)| (metric.name.clone(), json!(self.of(id))))
            .collect()
    }

    pub fn curves_by_name<'a>(
        &self,
        metrics: impl Iterator<Item = (MetricId, &'a Metric)>,
    ) -> Map<String, Value> {
        metrics
            .filter_map(|(_, metric)| Some((metric.name.clone(), json!(self.curve(metric.curve?)))))
            .collect()
    }
}
