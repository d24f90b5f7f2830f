//! Estimates and their 95% intervals, always over whole trials.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};
use std::sync::LazyLock;

/// The chance that an interval misses, or that noise passes for an effect.
const ERROR_RATE: f64 = 0.05;

pub static Z_95: LazyLock<f64> =
    LazyLock::new(|| Normal::standard().inverse_cdf(1.0 - ERROR_RATE / 2.0));

/// A figure with its 95% interval: Wilson for a probability, normal for a mean.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The best estimate.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Estimate {
    pub(crate) fn exact(value: f64) -> Self {
        // Adding 0 turns −0 into 0.
        Self {
            value: value + 0.0,
            low: value + 0.0,
            high: value + 0.0,
        }
    }

    pub(crate) fn wilson(hits: u64, trials: u64) -> Self {
        let (n, z) = (trials as f64, *Z_95);
        let value = hits as f64 / n;
        let scale = 1.0 + z * z / n;
        let centre = (value + z * z / (2.0 * n)) / scale;
        let reach = z * (value * (1.0 - value) / n + z * z / (4.0 * n * n)).sqrt() / scale;
        Self {
            value,
            low: if hits == 0 { 0.0 } else { centre - reach },
            high: if hits == trials { 1.0 } else { centre + reach },
        }
    }

    /// The longer arm of the interval.
    pub(crate) fn margin(self) -> f64 {
        (self.high - self.value).max(self.value - self.low)
    }

    /// The chance that it does not happen.
    pub(crate) fn complement(self) -> Self {
        Self {
            value: 1.0 - self.value,
            low: 1.0 - self.high,
            high: 1.0 - self.low,
        }
    }

    /// This count as a share of a total that includes it. Leaving out the total's own error
    /// errs on the wide side, since the two rise and fall together.
    pub(crate) fn share_of(self, total: f64) -> Self {
        let share = |count: f64| (count / total).clamp(0.0, 1.0);
        Self {
            value: share(self.value),
            low: share(self.low),
            high: share(self.high),
        }
    }

    /// The sum, with an interval wide enough however the two are correlated.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            value: self.value + other.value,
            low: self.low + other.low,
            high: self.high + other.high,
        }
    }

    pub(crate) fn excludes(self, value: f64) -> bool {
        value < self.low || value > self.high
    }
}

/// Sums of whole numbers, which merge exactly in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moments {
    pub trials: u64,
    pub sum: i128,
    pub squares: i128,
}

impl Moments {
    pub fn record(&mut self, value: i32) {
        self.trials += 1;
        self.sum += i128::from(value);
        self.squares += i128::from(value) * i128::from(value);
    }

    /// The moments of `after − before`, trial by trial.
    pub fn of_differences(before: &[i32], after: &[i32]) -> Self {
        before
            .iter()
            .zip(after)
            .map(|(before, after)| after - before)
            .collect()
    }

    pub fn merge(&mut self, other: Self) {
        self.trials += other.trials;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    pub fn average(self) -> f64 {
        self.sum as f64 / self.trials as f64
    }

    pub fn variance(self) -> f64 {
        let n = self.trials as f64;
        let spread = self.squares * i128::from(self.trials) - self.sum * self.sum;
        if spread == 0 {
            0.0
        } else {
            spread as f64 / (n * (n - 1.0))
        }
    }

    pub fn standard_error(self) -> f64 {
        (self.variance() / self.trials as f64).sqrt()
    }

    pub fn mean(self) -> Estimate {
        let (value, reach) = (self.average(), *Z_95 * self.standard_error());
        Estimate {
            value,
            low: value - reach,
            high: value + reach,
        }
    }

    pub fn proportion(self) -> Estimate {
        Estimate::wilson(self.sum as u64, self.trials)
    }

    /// The chance of a mean this far from 0 if the true one is 0.
    pub fn p_value(self) -> f64 {
        if self.sum == 0 {
            return 1.0;
        }
        // The spread is taken about 0, so that a few trials that happen to agree prove nothing.
        2.0 * Normal::standard().cdf(-(self.sum as f64 / (self.squares as f64).sqrt()).abs())
    }
}

impl std::iter::Sum for Moments {
    fn sum<Parts: Iterator<Item = Self>>(parts: Parts) -> Self {
        let mut whole = Self::default();
        parts.for_each(|part| whole.merge(part));
        whole
    }
}

impl FromIterator<i32> for Moments {
    fn from_iter<Values: IntoIterator<Item = i32>>(values: Values) -> Self {
        let mut moments = Self::default();
        values.into_iter().for_each(|value| moments.record(value));
        moments
    }
}

/// Which of many differences are real, by Holm's method: the chance of even one false alarm is 5%.
pub fn beyond_noise(differences: &[Moments]) -> Vec<bool> {
    let mut ranked: Vec<_> = differences
        .iter()
        .map(|difference| difference.p_value())
        .enumerate()
        .collect();
    ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut real = vec![false; ranked.len()];
    for (rank, &(index, p_value)) in ranked.iter().enumerate() {
        if p_value * (ranked.len() - rank) as f64 > ERROR_RATE {
            break;
        }
        real[index] = true;
    }
    real
}

#[cfg(test)]
mod tests {
    use super::*;

    fn near(estimate: Estimate, low: f64, high: f64) -> bool {
        (estimate.low - low).abs() < 1e-4 && (estimate.high - high).abs() < 1e-4
    }

    #[test]
    fn wilson_matches_worked_values() {
        assert!(near(Estimate::wilson(50, 100), 0.4038, 0.5962));
        assert!(near(Estimate::wilson(0, 20), 0.0, 0.1611));
        assert!(near(Estimate::wilson(20, 20), 0.8389, 1.0));
    }

    #[test]
    fn a_mean_uses_the_sample_variance() {
        let moments = Moments::of_differences(&[0; 4], &[1, 2, 3, 4]);
        assert!(near(moments.mean(), 2.5 - 1.2652, 2.5 + 1.2652));
        assert_eq!(
            Moments::of_differences(&[1], &[3]).mean(),
            Estimate::exact(2.0)
        );
    }

    #[test]
    fn a_weak_effect_stands_alone_but_not_among_many() {
        let weak = Moments {
            trials: 10_000,
            sum: 220,
            squares: 10_000,
        };
        let strong = Moments { sum: 900, ..weak };
        assert_eq!(beyond_noise(&[weak]), [true]);
        assert_eq!(
            beyond_noise(&[weak, strong, Moments { sum: 0, ..weak }]),
            [false, true, false]
        );
    }
}
