//! Named figures in a fixed order.

use crate::engine::{Metric, MetricId, Results};
use crate::stats::Estimate;
use serde::{Serialize, Serializer};
use std::collections::HashMap;

/// Serializes as an object whose keys keep their order.
#[derive(Debug, PartialEq)]
pub struct ByName<T>(Vec<(String, T)>);

impl<T> ByName<T> {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().map(|(name, item)| (name.as_str(), item))
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|(_, item)| item)
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        let found = self.iter().find(|(known, _)| *known == name);
        found.map(|(_, item)| item)
    }
}

impl<T> FromIterator<(String, T)> for ByName<T> {
    fn from_iter<I: IntoIterator<Item = (String, T)>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T: Serialize> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A sweep may set one key twice. An object holds it once, with the value that won.
        let mut latest: HashMap<&str, &T> = self.iter().collect();
        let names = self.iter().map(|(name, _)| name);
        serializer.collect_map(names.filter_map(|name| latest.remove_entry(name)))
    }
}

/// Each metric at the end of the game.
pub fn final_values<'a>(
    metrics: impl Iterator<Item = (MetricId, &'a Metric)>,
    results: &Results,
) -> ByName<Estimate> {
    metrics
        .map(|(id, metric)| (metric.name.clone(), results.of(id)))
        .collect()
}

/// Each metric that has a curve, from round 0.
pub fn curves<'a>(
    metrics: impl Iterator<Item = (MetricId, &'a Metric)>,
    results: &Results,
) -> ByName<Vec<Estimate>> {
    let curve = |(_, metric): (MetricId, &Metric)| {
        Some((metric.name.clone(), results.curve(metric.curve?).to_vec()))
    };
    metrics.filter_map(curve).collect()
}
