//! The values of flags, as people type them.

use crate::scenario::{parse_fraction, parse_whole};
use crate::sim::MAX_TRIALS;
use crate::text::{Lang, Vocabulary, Word, t};
use clap::builder::{PossibleValue, TypedValueParser};
use std::marker::PhantomData;
use std::ops::RangeInclusive;

/// What a flag wanted. It is put into words once the language is at hand.
#[derive(Debug)]
pub enum Expected {
    Whole(i32, i32),
    Word(&'static Vocabulary),
    Message(&'static str),
}

impl Expected {
    pub fn explain(&self, lang: Lang) -> String {
        match *self {
            Self::Whole(min, max) => t!(lang, "kind-whole", min, max),
            Self::Word(vocabulary) => t!(lang, "kind-word", words = vocabulary.listed(lang)),
            Self::Message(id) => t!(lang, id),
        }
    }
}

impl std::fmt::Display for Expected {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.explain(Lang::En))
    }
}

impl std::error::Error for Expected {}

pub fn whole<const MIN: i32, const MAX: i32>(text: &str) -> Result<i32, Expected> {
    parse_whole(text)
        .and_then(|whole| i32::try_from(whole).ok())
        .filter(|whole| (MIN..=MAX).contains(whole))
        .ok_or(Expected::Whole(MIN, MAX))
}

/// `-1..2`
pub fn range_of_stats(text: &str) -> Result<RangeInclusive<i64>, Expected> {
    let end = |text| whole::<-20, 20>(text).ok().map(i64::from);
    let range = text
        .split_once("..")
        .and_then(|(low, high)| Some(end(low)?..=end(high)?));
    range
        .filter(|range| !range.is_empty())
        .ok_or(Expected::Message("flag-range"))
}

pub fn seed(text: &str) -> Result<u64, Expected> {
    text.trim()
        .replace('_', "")
        .parse()
        .map_err(|_| Expected::Message("flag-seed"))
}

/// `100000`, `100_000`, `100k`, `1e6`, `2M`.
pub fn trials(text: &str) -> Result<u64, Expected> {
    let text = text.to_lowercase().replace(['_', ' ', '\u{A0}'], "");
    let scaled = [(['k', 'к'], "e3"), (['m', 'м'], "e6")]
        .iter()
        .find_map(|(suffixes, power)| Some(format!("{}{power}", text.strip_suffix(suffixes)?)));
    // `1.000` is a thousand to some and one to others.
    let is_ambiguous = scaled.is_none() && text.contains('.') && !text.contains('e');
    let count = parse_whole(&scaled.unwrap_or(text))
        .filter(|_| !is_ambiguous)
        .and_then(|count| u64::try_from(count).ok());
    count
        .filter(|count| (1..=MAX_TRIALS).contains(count))
        .ok_or(Expected::Message("flag-trials"))
}

/// Any finer would take more trials than the limit.
pub fn precision(text: &str) -> Result<f64, Expected> {
    parse_fraction(text)
        .filter(|margin| (1e-5..1.0).contains(margin))
        .ok_or(Expected::Message("flag-precision"))
}

pub fn risk(text: &str) -> Result<f64, Expected> {
    parse_fraction(text)
        .filter(|&risk| risk > 0.0 && risk <= 1.0)
        .ok_or(Expected::Message("flag-risk"))
}

/// Takes any spelling of a word, and offers the canonical ones to help and completion.
#[derive(Clone)]
pub struct WordParser<W>(PhantomData<W>);

pub fn word<W>() -> WordParser<W> {
    WordParser(PhantomData)
}

impl<W: Word + Send + Sync> TypedValueParser for WordParser<W> {
    type Value = W;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<W, clap::Error> {
        (|text: &str| W::parse(text).ok_or(Expected::Word(W::VOCABULARY)))
            .parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(W::VOCABULARY.keys().map(PossibleValue::new)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trials_are_read_in_every_promised_form() {
        for text in [
            "100000", "100_000", "100k", "1e5", "0.1M", "100 000", "100К",
        ] {
            assert_eq!(trials(text).unwrap(), 100_000, "{text}");
        }
        for text in [
            "0", "-5", "1.5", "100.000", "1,5M", "1e11", "many", "nan", "",
        ] {
            assert!(trials(text).is_err(), "{text}");
        }
    }
}
