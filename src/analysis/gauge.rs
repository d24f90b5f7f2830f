//! A [`Quantity`] in one scenario: how it is found, and its interval.

use super::refusal::metric_named;
use super::{Refusal, Simulator};
use crate::engine::{MetricId, Quantity, Results, SampleSize};
use crate::model::{Loaded, Model};
use crate::stats::{Estimate, Moments, Z_95};

pub struct Gauge<'a> {
    model: &'a dyn Model,
    metric: MetricId,
    less: Option<MetricId>,
    /// Of a difference, over the first trials. Its two metrics come of the same games, so their own intervals would mislead.
    gaps: Moments,
}

impl<'a> Gauge<'a> {
    pub fn new(quantity: &Quantity, scenario: &'a Loaded) -> Result<Self, Refusal> {
        let id = |name| Ok::<_, Refusal>(metric_named(scenario, name)?.0);
        Ok(Self {
            model: scenario.model.as_ref(),
            metric: id(&quantity.metric.name)?,
            less: quantity
                .less
                .as_ref()
                .map(|less| id(&less.name))
                .transpose()?,
            gaps: Moments::default(),
        })
    }

    /// Over the first so many trials, with an interval of `z` standard errors. `of_one` gives a plain metric's.
    pub fn sampled(
        &mut self,
        trials: u64,
        z: f64,
        of_one: impl FnOnce(MetricId) -> Estimate,
        simulator: Simulator,
    ) -> Result<Estimate, Refusal> {
        let Some(less) = self.less else {
            return Ok(of_one(self.metric));
        };
        self.gaps.merge(simulator.gaps(
            self.model,
            [self.metric, less],
            self.gaps.trials + 1..trials + 1,
        )?);
        Ok(self
            .gaps
            .mean_within(self.model.span(self.metric).less(self.model.span(less)), z))
    }

    /// `results` are the scenario's on the simulator's dice.
    pub fn estimate(
        &mut self,
        results: &Results,
        simulator: Simulator,
    ) -> Result<Estimate, Refusal> {
        match (results.sample_size(), self.less) {
            (SampleSize::Games(trials), _) => {
                self.sampled(trials, *Z_95, |id| results.of(id), simulator)
            }
            (SampleSize::Exact, Some(less)) => Ok(results.of(self.metric).less(results.of(less))),
            (SampleSize::Exact, None) => Ok(results.of(self.metric)),
        }
    }
}
