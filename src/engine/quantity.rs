//! What a target is set on: one metric, or the difference of two.

use super::{Metric, MetricId, Metrics, Results, Unit};

#[derive(Clone, Debug)]
pub struct Quantity {
    pub metric: Metric,
    pub less: Option<Metric>,
}

impl Quantity {
    /// `survivors`, or `survival.Ada - survival.Bo`. A name may have a hyphen of its own, so each is tried as the
    /// minus. The `Err` is the name that `find` does not know.
    pub fn parse(typed: &str, find: impl Fn(&str) -> Option<Metric>) -> Result<Self, &str> {
        let sides = typed
            .match_indices(['-', '−', '–'])
            .map(|(at, minus)| (&typed[..at], &typed[at + minus.len()..]));
        let difference = |(left, right): (&str, &str)| {
            Some(Self {
                metric: find(left.trim())?,
                less: Some(find(right.trim())?),
            })
        };
        let found = find(typed)
            .map(|metric| Self { metric, less: None })
            .or_else(|| sides.clone().find_map(difference));
        found.ok_or_else(|| {
            match sides
                .clone()
                .find(|(left, _)| left.ends_with(' ') || find(left).is_some())
            {
                Some((left, right)) if find(left.trim()).is_some() => right.trim(),
                Some((left, _)) => left.trim(),
                None => typed,
            }
        })
    }

    pub fn name(&self) -> String {
        match &self.less {
            Some(less) => format!("{} - {}", self.metric.name, less.name),
            None => self.metric.name.clone(),
        }
    }

    /// A difference is in points of a chance only if both its metrics are chances.
    pub fn unit(&self) -> Unit {
        self.less
            .iter()
            .map(|less| less.family.unit)
            .find(|&unit| unit == Unit::Mean)
            .unwrap_or(self.metric.family.unit)
    }

    /// The least and the most that it can be; None if it has no set limit.
    pub fn limits(&self) -> Option<[i32; 2]> {
        let of = |metric: &Metric| {
            if metric.family.unit == Unit::Probability {
                Some([0, 1])
            } else {
                metric.family.limits
            }
        };
        let ([least, most], [least_less, most_less]) = (
            of(&self.metric)?,
            self.less.as_ref().map_or(Some([0, 0]), of)?,
        );
        Some([least - most_less, most - least_less])
    }

    pub fn metrics(&self) -> impl Iterator<Item = &Metric> {
        std::iter::once(&self.metric).chain(&self.less)
    }

    /// In a variant of its scenario; None if that lacks a metric of it.
    pub fn value(&self, metrics: &Metrics, results: &Results) -> Option<f64> {
        let of = |metric: &Metric| {
            metrics
                .find(&metric.name)
                .map(|id: MetricId| results.of(id).value)
        };
        Some(of(&self.metric)? - self.less.as_ref().map_or(Some(0.0), of)?)
    }
}

/// In JSON it is its name.
impl serde::Serialize for Quantity {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Better, Family};
    use super::*;

    #[test]
    fn a_minus_is_told_from_the_hyphen_of_a_name() {
        let mut metrics = Metrics::default();
        metrics.counters(
            Family::chance("survival", Better::Higher),
            ["Su-an", "Su", "Min - jun"],
        );
        let parse = |typed| {
            Quantity::parse(typed, |name| Some(metrics[metrics.find(name)?].clone()))
                .map(|found| found.name())
        };
        for typed in [
            "survival.Su-an-survival.Su",
            "survival.Su-an − survival.Su",
            "survival.Su-an - survival.Su",
        ] {
            assert_eq!(parse(typed).unwrap(), "survival.Su-an - survival.Su");
        }
        assert_eq!(parse("survival.Min - jun").unwrap(), "survival.Min - jun");
        assert_eq!(parse("survival.Bo - survival.Su"), Err("survival.Bo"));
        assert_eq!(parse("survival.Su - survival.Bo"), Err("survival.Bo"));
        assert_eq!(parse("survival.Bo-ra"), Err("survival.Bo-ra"));
    }
}
