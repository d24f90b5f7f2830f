//! What a run found: an estimate of every metric, and of every point of every curve.

use super::{Curve, MetricId};
use crate::dice::Seed;
use crate::stats::Estimate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    MonteCarlo,
    Exact,
}

/// What some figures rest on. In JSON, the games played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(into = "u64")]
pub enum SampleSize {
    Games(u64),
    Exact,
}

impl SampleSize {
    /// The exact solver plays none.
    pub fn games_played(self) -> u64 {
        match self {
            Self::Games(games) => games,
            Self::Exact => 0,
        }
    }
}

impl From<SampleSize> for u64 {
    fn from(size: SampleSize) -> Self {
        size.games_played()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub method: Method,
    pub seed: Seed,
    /// The games played. Read it through [`Results::sample_size`].
    pub trials: u64,
    pub rounds_played: u64,
    /// The run was stopped early; these are its first trials.
    pub is_partial: bool,
    pub values: Vec<Estimate>,
    pub curves: Vec<Vec<Estimate>>,
}

impl Results {
    pub fn sample_size(&self) -> SampleSize {
        match self.method {
            Method::MonteCarlo => SampleSize::Games(self.trials),
            Method::Exact => SampleSize::Exact,
        }
    }

    pub fn of(&self, metric: impl Into<MetricId>) -> Estimate {
        self.values[metric.into().index()]
    }

    /// A point for round 0 and for the end of each round.
    pub fn curve(&self, curve: Curve) -> &[Estimate] {
        &self.curves[curve.column()]
    }

    /// For a curve that rises from 0 to 1 once: the chance that it does so in each round, from
    /// round 0.
    pub fn rises(&self, curve: Curve) -> Vec<Estimate> {
        let values = self.curve(curve).iter().map(|point| point.value);
        let rises = values
            .clone()
            .zip(std::iter::once(0.0).chain(values))
            .map(|(now, before)| (now - before).max(0.0));
        rises
            .map(|rise| match self.sample_size() {
                SampleSize::Exact => Estimate::exact(rise),
                SampleSize::Games(games) => {
                    Estimate::wilson((rise * games as f64).round() as u64, games)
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
}
