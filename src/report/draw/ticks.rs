//! An axis: its range, its round-numbered ticks, and where a value falls on it.

use crate::engine::Unit;
use crate::text::Lang;

#[derive(Clone, Copy)]
pub struct Ticks {
    pub low: f64,
    pub high: f64,
    step: f64,
}

impl Ticks {
    /// At most `most` steps of 1, 2 or 5 times a power of ten, none smaller than `finest`.
    pub fn within(low: f64, high: f64, most: f64, finest: f64) -> Self {
        let high = if high > low { high } else { low + 1.0 };
        let rough = ((high - low) / most.max(1.0)).max(finest);
        let power = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .find(|factor| factor * power >= rough * 0.999_999)
            .unwrap_or(10.0)
            * power;
        Self { low, high, step }
    }

    /// As [`Ticks::within`], widened to end on ticks.
    pub fn around(low: f64, high: f64, most: f64) -> Self {
        let Self { low, high, step } = Self::within(low, high, most, 1e-6);
        Self {
            low: (low / step + 1e-9).floor() * step,
            high: (high / step - 1e-9).ceil() * step,
            step,
        }
    }

    pub fn values(self) -> impl Iterator<Item = f64> {
        let (first, last) = (
            (self.low / self.step - 1e-9).ceil() as i64,
            (self.high / self.step + 1e-9).floor() as i64,
        );
        (first..=last).map(move |count| count as f64 * self.step)
    }

    /// Where `value` falls when the axis runs from `start` to `end`.
    pub fn place(self, value: f64, start: f64, end: f64) -> f64 {
        start + (end - start) * ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }
}

pub fn label(value: f64, unit: Unit, lang: Lang) -> String {
    match unit {
        Unit::Probability => format!("{}%", lang.plain(value * 100.0)),
        Unit::Mean => lang.plain(value),
    }
}
