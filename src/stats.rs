//! Estimates and their 95% intervals, always over whole trials.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};
use std::sync::LazyLock;

/// The chance that an interval misses, or that noise passes for an effect.
const ERROR_RATE: f64 = 0.05;

pub static Z_95: LazyLock<f64> = LazyLock::new(|| errors_for(ERROR_RATE));

/// The standard errors that an interval needs each way, to miss with no more than this chance.
pub fn errors_for(chance: f64) -> f64 {
    Normal::standard().inverse_cdf(1.0 - chance / 2.0)
}

const FEW_HITS: u64 = 3;
/// Once in 200 games.
const LEAST_TELLING: f64 = 0.005;

/// A mean's allowance for the unseen is halved once it rests on this many events.
const SOME_EVENTS: f64 = 30.0;

/// The values that one trial can give.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    least: f64,
    most: f64,
    /// How far a trial of a kind not yet seen may lie from the rest.
    leap: f64,
    /// A standard error that no number of trials shrinks: that of what skilled play happened to learn.
    luck: f64,
}

/// The widest margin that dice alone can leave a chance with. The luck of learning can leave more,
/// but no further game would narrow that.
pub fn most_margin_of_dice(trials: u64) -> f64 {
    *Z_95 * 0.5 / (trials as f64).sqrt()
}

impl Span {
    pub fn between(least: i32, most: i32) -> Self {
        Self {
            least: least.into(),
            most: most.into(),
            leap: f64::from(most - least),
            luck: 0.0,
        }
    }

    /// A count with no set limit.
    pub fn open(leap: u16) -> Self {
        Self {
            least: 0.0,
            most: f64::INFINITY,
            leap: leap.into(),
            luck: 0.0,
        }
    }

    pub fn with_luck(self, luck: f64) -> Self {
        Self { luck, ..self }
    }

    /// Widens an interval of so many standard errors by as many of the luck of learning.
    pub fn widen(self, estimate: Estimate, z: f64) -> Estimate {
        if self.luck == 0.0 {
            return estimate;
        }
        let Estimate { value, low, high } = estimate;
        let arm = |end: f64| in_quadrature(end - value, z * self.luck);
        Estimate {
            value,
            low: (value - arm(low)).max(self.least),
            high: (value + arm(high)).min(self.most),
        }
    }

    /// As [`Span::open`], for one that may go below 0.
    pub fn at_least(least: i32, leap: u16) -> Self {
        Self {
            least: least.into(),
            ..Self::open(leap)
        }
    }

    /// The values of either.
    pub fn or(self, other: Self) -> Self {
        Self {
            least: self.least.min(other.least),
            most: self.most.max(other.most),
            luck: self.luck.max(other.luck),
            leap: self.leap.max(other.leap),
        }
    }

    /// The span of a value of this one less a value of the other.
    pub fn less(self, other: Self) -> Self {
        Self {
            least: self.least - other.most,
            most: self.most - other.least,
            luck: in_quadrature(self.luck, other.luck),
            leap: self.leap.max(other.leap),
        }
    }
}

/// Two independent errors together. The last digit of `hypot` differs between the command and the page, and this one's does not.
pub fn in_quadrature(one: f64, other: f64) -> f64 {
    (one * one + other * other).sqrt()
}

/// A figure with its 95% interval: Wilson for a probability; for a mean, normal, but wider where
/// it rests on few events.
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
        Self::wilson_within(hits, trials, *Z_95)
    }

    /// With an interval of so many standard errors.
    pub(crate) fn wilson_within(hits: u64, trials: u64, z: f64) -> Self {
        let n = trials as f64;
        let value = hits as f64 / n;
        let scale = 1.0 + z * z / n;
        let centre = (value + z * z / (2.0 * n)) / scale;
        let reach = z * (value * (1.0 - value) / n + z * z / (4.0 * n * n)).sqrt() / scale;
        // Wilson's ends lie too far from 0 and 1 when there are few hits or misses. The chance of
        // `count` or more where λ are expected is at most λ^count / count!, which gives a safe end.
        let safe_end = |count: u64| match count {
            1..=FEW_HITS => {
                let orders = (1..=count).product::<u64>() as f64;
                (2.0 * Normal::standard().cdf(-z) * orders).powf((count as f64).recip()) / n
            }
            _ => 1.0,
        };
        Self {
            value,
            low: if hits == 0 {
                0.0
            } else {
                (centre - reach).min(safe_end(hits))
            },
            high: if hits == trials {
                1.0
            } else {
                (centre + reach).max(1.0 - safe_end(trials - hits))
            },
        }
    }

    pub(crate) fn within(self, span: Span) -> Self {
        let [value, low, high] =
            [self.value, self.low, self.high].map(|figure| figure.clamp(span.least, span.most));
        Self { value, low, high }
    }

    /// Whether it happens often enough, and has been seen often enough, to be worth explaining.
    pub(crate) fn is_telling(self) -> bool {
        self.value >= LEAST_TELLING && self.low >= self.value / 2.0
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

    /// The difference, with an interval wide enough however the two are correlated.
    pub(crate) fn less(self, other: Self) -> Self {
        Self {
            value: self.value - other.value,
            low: self.low - other.high,
            high: self.high - other.low,
        }
    }

    /// This figure moved by a difference that was measured apart from it.
    pub(crate) fn moved_by(self, difference: Self, span: Span) -> Self {
        let value = (self.value + difference.value).clamp(span.least, span.most);
        let reach = in_quadrature(self.margin(), difference.margin());
        Self {
            value,
            low: (value - reach).max(span.least),
            high: (value + reach).min(span.most),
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

    /// The moments of the same values with their signs changed.
    pub fn negated(self) -> Self {
        Self {
            sum: -self.sum,
            ..self
        }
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

    /// At least how many trials differed from the usual value, as far as two sums can tell.
    fn events(self, leap: f64) -> f64 {
        let (usual, trials) = (self.average().round() as i128, i128::from(self.trials));
        let sum = (self.sum - usual * trials) as f64;
        let squares = (self.squares - usual * (2 * self.sum - usual * trials)) as f64;
        if squares > 0.0 {
            (sum * sum / squares).max(squares / (leap * leap))
        } else {
            0.0
        }
    }

    /// Wilson's argument, for a mean: were the truth further out, rare trials would have pulled it
    /// there, and they would add to the variance. That allowance fades as events are seen.
    pub fn mean(self, span: Span) -> Estimate {
        self.mean_within(span, *Z_95)
    }

    /// With an interval of so many standard errors.
    pub fn mean_within(self, span: Span, z: f64) -> Estimate {
        let value = self.average();
        let doubt = SOME_EVENTS / (SOME_EVENTS + self.events(span.leap));
        let arm = |room: f64| {
            let pull = z * z * room.min(span.leap) * doubt / (2.0 * self.trials as f64);
            pull + in_quadrature(pull, z * self.standard_error())
        };
        let of_dice = Estimate {
            value,
            low: (value - arm(value - span.least)).max(span.least),
            high: (value + arm(span.most - value)).min(span.most),
        };
        span.widen(of_dice, z)
    }

    pub fn proportion(self) -> Estimate {
        Estimate::wilson(self.sum as u64, self.trials)
    }

    /// The chance of a mean this far from 0 if the true one is 0.
    pub fn p_value(self) -> f64 {
        self.p_value_with(0.0)
    }

    fn p_value_with(self, luck: f64) -> f64 {
        if self.sum == 0 {
            return 1.0;
        }
        // The spread is taken about 0, so that a few trials that happen to agree prove nothing.
        let spread = in_quadrature((self.squares as f64).sqrt(), luck * self.trials as f64);
        2.0 * Normal::standard().cdf(-(self.sum as f64 / spread).abs())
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

/// How one scenario differed from another on the same dice.
#[derive(Clone, Copy, Debug)]
pub struct Difference {
    pub moments: Moments,
    pub estimate: Estimate,
    luck: f64,
}

impl Difference {
    pub fn new(moments: Moments, [before, after]: [Span; 2]) -> Self {
        Self {
            moments,
            estimate: moments.mean(after.less(before)),
            luck: after.less(before).luck,
        }
    }

    /// Between two exact solutions, which are sure but for the luck of learning.
    pub fn of_exact(value: f64, [before, after]: [Span; 2]) -> Self {
        let span = after.less(before);
        Self {
            moments: Moments::default(),
            estimate: span.widen(Estimate::exact(value), *Z_95),
            luck: span.luck,
        }
    }

    /// Between a scenario and itself, where there is nothing to be unsure of.
    pub fn of_identical(moments: Moments) -> Self {
        Self {
            moments,
            estimate: Estimate::exact(0.0),
            luck: 0.0,
        }
    }

    /// A difference whose own interval holds 0 is never called real.
    pub fn p_value(&self) -> f64 {
        match self.moments.trials {
            _ if !self.estimate.excludes(0.0) => 1.0,
            0 => 2.0 * Normal::standard().cdf(-(self.estimate.value / self.luck).abs()),
            _ => self.moments.p_value_with(self.luck),
        }
    }

    /// Whether it is real, if it is the largest of so many that might have been picked.
    pub fn stands_out_of(&self, count: usize) -> bool {
        self.p_value() * count as f64 <= ERROR_RATE
    }
}

/// Which of many differences are real, by Holm's method: the chance of even one false alarm is 5%.
pub fn beyond_noise(differences: &[Difference]) -> Vec<bool> {
    holm(differences.iter().map(Difference::p_value))
}

pub fn holm(p_values: impl Iterator<Item = f64>) -> Vec<bool> {
    let mut ranked: Vec<_> = p_values.enumerate().collect();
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
    fn the_interval_of_any_chance_covers_it_90_times_in_100() {
        use statrs::distribution::{Binomial, Discrete};
        for trials in [1, 2, 3, 5, 10, 20, 50, 100, 1_000, 1_000_000] {
            let expected = (1..=1_500).map(|hundredths| f64::from(hundredths) / 100.0);
            for chance in expected
                .map(|hits| hits / trials as f64)
                .filter(|&chance| chance < 1.0)
            {
                let binomial = Binomial::new(chance, trials).unwrap();
                let covering = (0..=trials.min(60))
                    .filter(|&hits| !Estimate::wilson(hits, trials).excludes(chance));
                let coverage: f64 = covering.map(|hits| binomial.pmf(hits)).sum();
                assert!(coverage >= 0.9, "{chance} in {trials}: {coverage}");
            }
            let [rare, usual] = [1, trials - 1].map(|hits| Estimate::wilson(hits, trials));
            assert!((rare.low - usual.complement().low).abs() < 1e-12);
        }
    }

    #[test]
    fn a_mean_of_many_events_has_the_normal_interval() {
        let moments: Moments = (0..400_000).map(|trial| trial % 4 + 1).collect();
        let reach = 1.96 * (1.25f64 / 400_000.0).sqrt();
        let mean = moments.mean(Span::between(0, 5));
        assert!((mean.high - 2.5 - reach).abs() < 1e-6 && (2.5 - mean.low - reach).abs() < 1e-6);
    }

    #[test]
    fn a_mean_that_never_varied_allows_for_the_unseen_and_stays_possible() {
        let all_three = Moments::from_iter([3; 100]).mean(Span::between(0, 3));
        assert!(near(all_three, 3.0 - 3.0 * 0.038415, 3.0));
        let one_event = Moments::from_iter([0, 0, 0, 1]).mean(Span::open(4));
        assert!(one_event.low == 0.0 && one_event.high > 2.0);
    }

    /// Each kind of trial is a usual value, and the others that a rare event gives, equally often.
    #[test]
    fn intervals_of_rare_means_and_rare_differences_cover_93_times_in_100() {
        use rand::{Rng, SeedableRng};
        const TRIALS: u32 = 300;
        const SAMPLES: usize = 2_000;
        let difference = |most| Span::between(0, most).less(Span::between(0, most));
        let kinds: [(i32, &[i32], Span); 6] = [
            (4, &[3, 3, 3, 0], Span::between(0, 4)),
            (0, &[2, 2, 5, 12], Span::between(0, 12)),
            (0, &[1, 1, 1, 6], Span::open(8)),
            (0, &[1], difference(1)),
            (0, &[-1, -1, 1], difference(1)),
            (0, &[-3, -1, -1, -1, 1], difference(3)),
        ];
        let mut luck = rand_xoshiro::SplitMix64::seed_from_u64(1);
        for (usual, rare, span) in kinds {
            for expected in [0.2, 1.0, 3.0, 5.0, 10.0, 25.0, 60.0] {
                let chance = expected / f64::from(TRIALS);
                let of_event = f64::from(rare.iter().sum::<i32>()) / rare.len() as f64;
                let truth = f64::from(usual) * (1.0 - chance) + of_event * chance;
                let mut trial = || match f64::from(luck.next_u32()) / f64::from(u32::MAX) {
                    draw if draw < chance => rare[luck.next_u32() as usize % rare.len()],
                    _ => usual,
                };
                let covered = (0..SAMPLES)
                    .map(|_| (0..TRIALS).map(|_| trial()).collect::<Moments>().mean(span))
                    .filter(|mean| !mean.excludes(truth))
                    .count();
                assert!(
                    covered * 100 >= SAMPLES * 93,
                    "{rare:?} × {expected}: {covered}"
                );
            }
        }
    }

    #[test]
    fn a_weak_effect_stands_alone_but_not_among_many() {
        let weak = Moments {
            trials: 10_000,
            sum: 220,
            squares: 10_000,
        };
        let [weak, strong, none] = [220, 900, 0]
            .map(|sum| Difference::new(Moments { sum, ..weak }, [Span::between(0, 1); 2]));
        assert_eq!(beyond_noise(&[weak]), [true]);
        assert_eq!(beyond_noise(&[weak, strong, none]), [false, true, false]);
    }
}
