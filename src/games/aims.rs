//! A scenario's own `aims`, in either game.

use crate::engine::{Aim, Better, Metrics};
use crate::scenario::{Review, at};
use crate::text::{suggestion, t};
use std::collections::BTreeMap;

/// Weights by the names of metrics.
pub type Aims = BTreeMap<String, f64>;

pub fn resolve(aims: &Aims, metrics: &Metrics) -> Aim {
    aims.iter()
        .filter_map(|(name, &weight)| Some((metrics.find_as_typed(name)?, weight)))
        .collect()
}

pub fn review(aims: Option<&Aims>, metrics: &Metrics, review: &mut Review) {
    let (Some(aims), lang) = (aims, review.lang) else {
        return;
    };
    if aims.values().all(|&weight| weight == 0.0) {
        review.error(
            at!["aims"],
            t!(lang, "aims-empty"),
            t!(lang, "aims-empty-fix"),
        );
    }
    for (name, &weight) in aims {
        let path = at!["aims", name];
        match metrics.find_as_typed(name).map(|id| &metrics[id]) {
            Some(metric) if metric.family.better == Better::Lower && weight > 0.0 => {
                review.warn(
                    path,
                    t!(lang, "aim-backwards", name),
                    t!(lang, "aim-backwards-fix"),
                );
            }
            Some(_) => {}
            None => {
                let known: Vec<&str> = metrics
                    .outcomes()
                    .map(|(_, metric)| metric.name.as_str())
                    .collect();
                review.error(
                    path,
                    t!(lang, "aim-unknown", name),
                    suggestion(name, known.into_iter(), lang),
                );
            }
        }
    }
}
