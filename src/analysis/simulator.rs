//! The one place where an analysis has a scenario played or solved.

use super::Refusal;
use crate::dice::Seed;
use crate::engine::{Interim, MetricId, Results, SampleSize, Stopped, VariantName, Watch};
use crate::exact::Unsolved;
use crate::learn::Practice;
use crate::model::Model;
use crate::sim::{self, Effort, Paired, Trials, Wanted};
use crate::stats::{Moments, Z_95};
use rayon::prelude::*;

/// How to get a scenario's results.
#[derive(Clone, Copy, Debug)]
pub enum Approach {
    Sample(Effort),
    Exact,
}

impl Approach {
    pub fn trials(trials: u64) -> Self {
        Self::Sample(Effort::Trials(trials))
    }

    /// For work that must know its size in advance: a precision becomes the trials that are
    /// surely enough for it.
    pub fn fixed_size(self) -> SampleSize {
        match self {
            Self::Sample(Effort::Trials(trials)) => SampleSize::Games(trials),
            Self::Sample(Effort::Precision(margin)) => {
                SampleSize::Games((*Z_95 / margin / 2.0).powi(2).ceil() as u64)
            }
            Self::Exact => SampleSize::Exact,
        }
    }
}

impl From<SampleSize> for Approach {
    fn from(size: SampleSize) -> Self {
        match size {
            SampleSize::Games(trials) => Self::trials(trials),
            SampleSize::Exact => Self::Exact,
        }
    }
}

/// How the figures of a result were got.
#[derive(Clone, Copy, Debug)]
pub struct Provenance {
    pub approach: Approach,
    pub seed: Seed,
}

/// Plays scenarios as the user asked, under a watch.
#[derive(Clone, Copy)]
pub struct Simulator<'a> {
    /// None leaves it to the analysis.
    pub approach: Option<Approach>,
    pub seed: Seed,
    /// It keeps the user's seed, whatever dice are played.
    pub practice: Practice,
    pub watch: &'a dyn Watch,
}

/// Gives the results of one of the scenarios of [`Simulator::for_each_variant`].
pub type ResultsOf<'a> = &'a dyn Fn(&dyn Model) -> Result<Results, Unsolved>;

/// For work whose whole amount has been announced already.
struct AlreadyAnnounced<'a>(&'a dyn Watch);

impl Watch for AlreadyAnnounced<'_> {
    fn advance(&self, work: u64) {
        self.0.advance(work);
    }

    fn is_stopped(&self) -> bool {
        self.0.is_stopped()
    }
}

fn whole(results: Results) -> Result<Results, Unsolved> {
    if results.is_partial {
        Err(Unsolved::Stopped)
    } else {
        Ok(results)
    }
}

impl Simulator<'_> {
    pub fn approach_or(self, trials: u64) -> Approach {
        self.approach.unwrap_or(Approach::trials(trials))
    }

    pub fn provenance(self, approach: Approach) -> Provenance {
        Provenance {
            approach,
            seed: self.seed,
        }
    }

    /// The same on dice that nothing else has used; each `purpose` gets its own.
    pub fn on_fresh_dice(self, purpose: u64) -> Self {
        Self {
            seed: self.seed.fresh(purpose),
            ..self
        }
    }

    /// Has the scenario's skilled characters learn it, unless they have.
    pub fn prepare(self, model: &dyn Model) -> Result<(), Stopped> {
        model.practise(self.practice, self.watch)
    }

    /// A run that is stopped gives the results of its first trials.
    pub fn results_so_far(
        self,
        model: &dyn Model,
        approach: Approach,
    ) -> Result<Results, Unsolved> {
        self.prepare(model)?;
        match approach {
            Approach::Sample(effort) => Ok(sim::run(model, self.seed, effort, self.watch)?),
            Approach::Exact => model.solve(self.seed, self.watch),
        }
    }

    /// For where part of a run is of no use.
    pub fn results(self, model: &dyn Model, approach: Approach) -> Result<Results, Unsolved> {
        self.results_so_far(model, approach).and_then(whole)
    }

    /// Keeps what `measure` makes of each variant. It builds the scenario itself, so that
    /// thousands of them do not sit in memory together.
    pub fn for_each_variant<Variant: Sync, Measured: Send>(
        self,
        approach: Approach,
        variants: &[Variant],
        name: impl Fn(&Variant) -> VariantName + Sync,
        measure: impl Fn(&Variant, ResultsOf) -> Result<Measured, Refusal> + Sync,
    ) -> Result<Vec<Measured>, Refusal> {
        let watch: &dyn Watch = match approach {
            Approach::Sample(Effort::Trials(trials)) => {
                self.watch.expect(trials * variants.len() as u64);
                &AlreadyAnnounced(self.watch)
            }
            _ => self.watch,
        };
        let one = |variant| {
            measure(variant, &|model| {
                self.prepare(model)?;
                let results = Simulator { watch, ..self }.results_so_far(model, approach)?;
                let interim = Interim::survival(name(variant), model.survival(), &results);
                self.watch.found(interim);
                whole(results)
            })
        };
        // One exact solution may take all the memory that is promised.
        if matches!(approach, Approach::Exact) {
            variants.iter().map(one).collect()
        } else {
            variants.par_iter().map(one).collect()
        }
    }

    /// Two scenarios on the same dice.
    pub fn paired(
        self,
        [a, b]: [&dyn Model; 2],
        metrics: &[(MetricId, MetricId)],
        effort: Effort,
    ) -> Result<Paired, Stopped> {
        self.prepare(a)?;
        self.prepare(b)?;
        sim::paired([a, b], metrics, self.seed, effort, self.watch)
    }

    /// One metric's value in each trial. The caller announces this work to the watch.
    pub fn trial_values(
        self,
        model: &dyn Model,
        metric: MetricId,
        trials: Trials,
    ) -> Result<Vec<i32>, Stopped> {
        self.trial_scores(model, &[(metric, 1)], trials)
    }

    /// As [`Simulator::trial_values`], for a sum of metrics, each so many times.
    pub fn trial_scores(
        self,
        model: &dyn Model,
        metrics: &[(MetricId, i32)],
        trials: Trials,
    ) -> Result<Vec<i32>, Stopped> {
        self.prepare(model)?;
        sim::scores(model, metrics, self.seed, trials, self.watch)
    }

    /// A metric in one scenario, and how each variant's `values` differ from it on the same dice.
    pub fn differences<Variant: Sync>(
        self,
        (model, metric): (&dyn Model, MetricId),
        variants: &[Variant],
        values: impl Fn(&Variant, Trials) -> Result<Vec<i32>, Stopped> + Sync,
        trials: u64,
    ) -> Result<(Moments, Vec<Moments>), Stopped> {
        self.prepare(model)?;
        sim::differences(
            (model, metric),
            variants,
            values,
            (self.seed, trials),
            self.watch,
        )
    }

    /// The first game of that kind among the first `limit`.
    pub fn find_trial(
        self,
        model: &dyn Model,
        wanted: Wanted,
        limit: u64,
    ) -> Result<Option<u64>, Stopped> {
        self.prepare(model)?;
        sim::find(model, wanted, self.seed, limit, self.watch)
    }
}
