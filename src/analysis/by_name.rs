//! Named figures in a fixed order.

use crate::engine::{Metric, MetricId, Results};
use crate::stats::Estimate;
use serde::{Serialize, Serializer};
use std::collections::HashMap;
use std::sync::Arc;

/// Serializes as an object whose keys keep their order.
#[derive(Clone, Debug, PartialEq)]
pub struct ByName<T> {
    names: Arc<[String]>,
    items: Vec<T>,
}

impl<T> ByName<T> {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.names.iter().map(String::as_str).zip(&self.items)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.items.iter()
    }

    /// Thousands of these with the same names need only one list of them.
    pub fn sharing_names(mut self, names: &Arc<[String]>) -> Self {
        if self.names == *names {
            self.names = Arc::clone(names);
        }
        self.items.shrink_to_fit();
        self
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        let found = self.iter().find(|(known, _)| *known == name);
        found.map(|(_, item)| item)
    }
}

impl<T> Default for ByName<T> {
    fn default() -> Self {
        Self::from_iter([])
    }
}

impl<T> FromIterator<(String, T)> for ByName<T> {
    fn from_iter<I: IntoIterator<Item = (String, T)>>(items: I) -> Self {
        let (names, items): (Vec<String>, Vec<T>) = items.into_iter().unzip();
        Self {
            names: names.into(),
            items,
        }
    }
}

impl<T: Serialize> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Names with dots in them can coincide. An object holds each once, with its last value.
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
