//! `--vary KEY=VALUES`: `1..5`, `0..1:0.25` or `a,b,c`.

use super::{Refusal, bad_input};
use crate::model::Loaded;
use crate::scenario::{Kind, Setting, parse_flag, parse_fraction, split_list};
use crate::text::Lang;
use serde_json::Value;

const MAX_CELLS: usize = 10_000;
const FLAG: &str = "--vary";

pub struct VariedKey {
    pub key: String,
    pub kind: Kind,
    pub lang: Lang,
    text: String,
}

pub struct Range {
    pub low: f64,
    pub high: f64,
    pub step: Option<f64>,
}

/// `0.30000000000000004` is `0.3`.
pub fn tidy(number: f64) -> f64 {
    format!("{number:.10}").parse::<f64>().unwrap_or(number) + 0.0
}

pub fn refuse_too_many(cells: usize, lang: Lang) -> Result<(), Refusal> {
    let most = lang.count(MAX_CELLS as u64);
    match cells {
        ..=MAX_CELLS => Ok(()),
        _ => Err(bad_input!(lang, "too-many-cells", most)),
    }
}

impl VariedKey {
    pub fn parse(text: &str, scenario: &Loaded) -> Result<Self, Refusal> {
        let (mut draft, lang) = (scenario.draft.clone(), scenario.lang());
        let setting = Setting::parse(FLAG, text, lang).map_err(Refusal::BadInput)?;
        let Some(kind) = draft.set(&Setting {
            value: "none".into(),
            ..setting.clone()
        }) else {
            scenario.with(std::slice::from_ref(&setting))?;
            return Err(bad_input!(lang, "vary-form", text));
        };
        let vary = Self {
            key: setting.key,
            kind,
            lang,
            text: setting.value.replace('…', ".."),
        };
        // `0,5` is two values, unless the second could be no chance.
        let is_decimal = |pair: &[&str]| {
            pair[0] == "0" && pair[1].parse::<u32>().is_ok() && !matches!(pair[1], "0" | "1")
        };
        let has_decimal_comma = matches!(kind, Kind::Chance)
            && vary
                .text
                .split(',')
                .collect::<Vec<_>>()
                .windows(2)
                .any(is_decimal);
        if has_decimal_comma || (vary.text.contains("..") && vary.text.contains(',')) {
            return Err(bad_input!(lang, "vary-decimal-comma", text));
        }
        Ok(vary)
    }

    pub fn setting(&self, value: &str) -> Setting {
        Setting::new(FLAG, &self.key, value)
    }

    fn misread(&self) -> Refusal {
        bad_input!(
            self.lang,
            "vary-form",
            text = self.setting(&self.text).to_string()
        )
    }

    /// For a search, which can only move along numbers. A word, such as a degree or a die, stands as its place among the others.
    pub fn range_of_numbers(&self) -> Result<Range, Refusal> {
        let refusal = |id: &str| bad_input!(self.lang, id, key = self.key);
        match self.kind {
            Kind::Whole { .. } | Kind::Chance => {
                self.range()?.ok_or_else(|| refusal("tune-needs-range"))
            }
            Kind::Word(vocabulary) => {
                let [first, last] = self.ends_of_words().ok_or_else(|| {
                    let range = format!(
                        "{}..{}",
                        vocabulary.spelt(0, self.lang),
                        vocabulary.spelt(vocabulary.spellings.len() - 1, self.lang)
                    );
                    bad_input!(
                        self.lang,
                        "tune-needs-words",
                        key = self.key,
                        range,
                        words = vocabulary.listed(self.lang)
                    )
                })?;
                Ok(Range {
                    low: first as f64,
                    high: last as f64,
                    step: None,
                })
            }
            _ => Err(refusal("tune-needs-number")),
        }
    }

    /// A number of that range as `--set` takes it.
    pub fn spelt(&self, number: f64) -> String {
        match self.kind {
            Kind::Word(vocabulary) => vocabulary.spellings[number as usize][0].into(),
            _ => number.to_string(),
        }
    }

    pub fn number_of(&self, value: &Value) -> Option<f64> {
        match self.kind {
            Kind::Word(vocabulary) => Some(vocabulary.find(value.as_str()?)? as f64),
            _ => value.as_f64(),
        }
    }

    /// None if the values are a list.
    fn range(&self) -> Result<Option<Range>, Refusal> {
        let Some((low, rest)) = self.text.split_once("..") else {
            return Ok(None);
        };
        let (high, step) = rest
            .split_once(':')
            .map_or((rest, None), |(high, step)| (high, Some(step)));
        let number = |text: &str| {
            parse_fraction(text)
                .filter(|number| number.abs() < 1e9)
                .ok_or_else(|| self.misread())
        };
        let range = Range {
            low: number(low)?,
            high: number(high)?,
            step: step.map(number).transpose()?,
        };
        if range
            .step
            .is_some_and(|step| range.low < range.high && step > range.high - range.low + 1e-9)
        {
            return Err(bad_input!(self.lang, "vary-wide-step", text = self.text));
        }
        if range.low > range.high || range.step.is_some_and(|step| step < 1e-9) {
            return Err(bad_input!(self.lang, "vary-backwards", text = self.text));
        }
        Ok(Some(range))
    }

    /// The values stand for a continuum.
    pub fn is_continuous(&self) -> bool {
        matches!(self.kind, Kind::Chance) && !self.text.contains(':')
    }

    /// The step between the values that a search may try, and how many steps the range has.
    pub fn notches(&self, range: &Range) -> (f64, i64) {
        let width = range.high - range.low;
        let finest = 10f64.powf((width.max(1e-6) / 500.0).log10().floor());
        let (usual, rounding) = if self.is_continuous() {
            (finest, 0.999)
        } else {
            (1.0, 1e-9)
        };
        let step = range.step.unwrap_or(usual);
        (step, (width / step + rounding).floor() as i64)
    }

    /// `d4..d12` or `pinned..covered`.
    fn ends_of_words(&self) -> Option<[usize; 2]> {
        let (Kind::Word(vocabulary), Some((first, last))) = (self.kind, self.text.split_once(".."))
        else {
            return None;
        };
        let (first, last) = (vocabulary.find(first)?, vocabulary.find(last)?);
        (first <= last).then_some([first, last])
    }

    pub fn values(&self) -> Result<Vec<String>, Refusal> {
        if let Some([first, last]) = self.ends_of_words() {
            return Ok((first..=last)
                .map(|place| self.spelt(place as f64))
                .collect());
        }
        let Some(Range { low, high, step }) = self.range()? else {
            let values: Vec<String> = split_list(&self.text)
                .into_iter()
                .map(String::from)
                .collect();
            return if values.is_empty() {
                Err(self.misread())
            } else {
                Ok(values)
            };
        };
        if step.is_none() && (low.fract() != 0.0 || high.fract() != 0.0) {
            let (text, step) = (&self.text, tidy((high - low) / 4.0).to_string());
            return Err(bad_input!(self.lang, "vary-needs-step", text, step));
        }
        let step = step.unwrap_or(1.0);
        let count = ((high - low) / step + 1e-9).floor() + 1.0;
        refuse_too_many(count as usize, self.lang)?;
        Ok((0..count as u32)
            .map(|index| tidy(low + step * f64::from(index)).to_string())
            .collect())
    }

    /// A value as JSON and CSV give it.
    pub fn typed(&self, text: &str) -> Value {
        let as_written = || serde_json::from_str(text).unwrap_or_else(|_| text.into());
        match (self.kind, parse_fraction(text)) {
            (Kind::Whole { .. }, Some(whole)) => (whole as i64).into(),
            (Kind::Chance, Some(chance)) => chance.into(),
            (Kind::Flag, _) => parse_flag(text).into(),
            (Kind::Word(vocabulary), _) => vocabulary
                .find(text)
                .map_or_else(as_written, |word| vocabulary.spellings[word][0].into()),
            _ => as_written(),
        }
    }
}
