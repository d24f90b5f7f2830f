//! How long work reports its progress, and is stopped.

use super::{Metric, Results, SampleSize, Survival};
use crate::dice::Seed;
use crate::stats::Estimate;

/// Hears how long work is going, and may stop it.
pub trait Watch: Sync {
    /// This much more work has come into view.
    fn expect(&self, _work: u64) {}

    /// This much of it has turned out not to be needed.
    fn forgo(&self, _work: u64) {}
    fn advance(&self, _work: u64) {}

    /// Some of the work is skilled play's practice.
    fn includes_practice(&self) {}

    fn found(&self, _interim: Interim) {}

    fn is_stopped(&self) -> bool {
        false
    }
}

pub struct Unwatched;

impl Watch for Unwatched {}

/// The [`Watch`] stopped the work.
#[derive(Debug)]
pub struct Stopped;

/// Figures worth showing if the work is stopped before it has an answer. A `variant` names the scenario that they are of.
pub enum Interim {
    Survival {
        variant: String,
        survivors: Estimate,
        any_loss: Estimate,
        size: SampleSize,
        seed: Seed,
    },
    OneMetric {
        variant: String,
        metric: Metric,
        value: Estimate,
    },
    /// The best play found, as settings.
    BestPlay(Vec<String>),
    /// The best fit found, as settings.
    BestValues(Vec<String>),
    /// So many games hold none of the kind wanted.
    Searched(u64),
}

impl Interim {
    pub fn survival(variant: String, survival: &Survival, results: &Results) -> Self {
        Self::Survival {
            variant,
            survivors: results.of(survival.survivors),
            any_loss: results.of(survival.risk()),
            size: results.sample_size(),
            seed: results.seed,
        }
    }
}
