//! What a recommendation gives up: whatever the party cares about that it makes clearly worse.

use crate::engine::{Better, Metric, MetricId, Results};
use crate::model::Model;
use crate::stats::Estimate;
use serde::Serialize;

/// A smaller change in a chance, or in a number of people, decides nothing.
const LEAST_CHANGE: f64 = 0.01;

#[derive(Clone, Serialize)]
pub struct Shift {
    pub metric: Metric,
    pub before: Estimate,
    pub after: Estimate,
}

/// A way of playing a scenario, and what came of it.
pub type Played<'a> = (&'a dyn Model, &'a Results);

/// The party's lives, whatever else it can win or lose, and then each character's life.
pub fn at_stake(model: &dyn Model) -> Vec<MetricId> {
    let survival = model.survival();
    let mut party = vec![survival.come_through(), survival.survivors.metric];
    party.dedup();
    let each = (0..survival.names.len()).filter(|_| survival.names.len() > 1);
    party
        .into_iter()
        .chain(model.stakes())
        .chain(each.map(|who| survival.each.of(who).metric))
        .collect()
}

pub fn given_up(before: Played, after: Played) -> Vec<Shift> {
    shifts(before, after, Better::Lower)
}

pub fn gained(before: Played, after: Played) -> Vec<Shift> {
    shifts(before, after, Better::Higher)
}

/// Those that clearly rise where a rise is the `rising` thing to want, and fall elsewhere.
fn shifts((model, results): Played, (changed, its_results): Played, rising: Better) -> Vec<Shift> {
    let shift = |id: MetricId| {
        let metric = &model.metrics()[id];
        let (before, after) = (
            results.of(id),
            its_results.of(changed.metrics().find(&metric.name)?),
        );
        let rise = if metric.family.better == rising {
            after.less(before)
        } else {
            before.less(after)
        };
        (rise.low > 0.0 && rise.value >= LEAST_CHANGE).then(|| Shift {
            metric: metric.clone(),
            before,
            after,
        })
    };
    at_stake(model).into_iter().filter_map(shift).collect()
}
