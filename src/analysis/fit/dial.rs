//! One key of a fit, with the values that it may take.

use crate::analysis::Refusal;
use crate::analysis::vary::{VariedKey, tidy};
use crate::scenario::{Kind, Setting};
use crate::targets::Targets;
use serde_json::Value;

/// The place of a value among those of its key, from 0.
pub type Notch = i64;

/// A chance moved by this much is as great a change as a whole number moved by 1.
const STEP_OF_A_CHANCE: f64 = 0.1;

pub struct Dial {
    pub varied: VariedKey,
    low: f64,
    high: f64,
    step: f64,
    pub last: Notch,
    /// None if the targets leave it unset, or differ in it.
    pub present: Option<f64>,
    /// For each setup, whether it has the key.
    pub reaches: Vec<bool>,
}

impl Dial {
    pub fn parse(text: &str, targets: &Targets) -> Result<Self, Refusal> {
        let unset = Setting::split("--vary", text).map(|setting| Setting {
            value: "none".into(),
            ..setting
        });
        let reaches: Vec<bool> = targets
            .setups
            .iter()
            .map(|setup| {
                unset
                    .as_ref()
                    .is_some_and(|unset| setup.base.has_key(unset))
            })
            .collect();
        let varied = VariedKey::parse(
            text,
            &targets.scenarios[reaches.iter().position(|&has_key| has_key).unwrap_or(0)],
        )?;
        let range = varied.range_of_numbers()?;
        let (step, last) = varied.notches(&range);
        let mut values = Vec::new();
        for (setup, _) in targets
            .setups
            .iter()
            .zip(&reaches)
            .filter(|(_, has_key)| **has_key)
        {
            let resolved = setup
                .without_own()
                .map(|scenario| scenario.resolved())
                .unwrap_or_default();
            let paths = setup.base.paths_of(&varied.setting("none"));
            values.extend(
                paths
                    .iter()
                    .map(|path| varied.number_of(&value_at(&resolved, path)?)),
            );
        }
        let present = values
            .first()
            .copied()
            .flatten()
            .filter(|&first| values.iter().all(|&value| value == Some(first)));
        Ok(Self {
            varied,
            low: range.low,
            high: range.high,
            step,
            last,
            present,
            reaches,
        })
    }

    /// The notch nearest to the present value is that value itself, if it is in the range.
    pub fn value(&self, notch: Notch) -> f64 {
        match self.present {
            Some(present)
                if notch == self.start()
                    && self.varied.is_continuous()
                    && (self.low..=self.high).contains(&present) =>
            {
                present
            }
            _ => tidy(self.low + self.step * notch as f64).min(self.high),
        }
    }

    pub fn setting(&self, notch: Notch) -> Setting {
        self.varied.setting(&self.varied.spelt(self.value(notch)))
    }

    pub fn typed(&self, value: f64) -> Value {
        self.varied.typed(&self.varied.spelt(value))
    }

    pub fn start(&self) -> Notch {
        self.present.map_or(self.last / 2, |present| {
            (((present - self.low) / self.step).round() as Notch).clamp(0, self.last)
        })
    }

    /// How great a change from the start a notch is.
    pub fn change(&self, notch: Notch) -> f64 {
        let unit = if matches!(self.varied.kind, Kind::Chance) {
            STEP_OF_A_CHANCE
        } else {
            1.0
        };
        self.present.map_or(0.0, |_| {
            (notch - self.start()).abs() as f64 * self.step / unit
        })
    }
}

fn value_at(resolved: &Value, path: &[String]) -> Option<Value> {
    let step = |value: &'_ Value, step: &String| {
        value
            .get(step)
            .or_else(|| value.get(step.parse::<usize>().ok()?))
            .cloned()
    };
    path.iter()
        .try_fold(resolved.clone(), |value, next| step(&value, next))
}
