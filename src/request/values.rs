//! The values in a request. Each is checked in one way, whether it is typed or comes as data.

use crate::scenario::{parse_fraction, parse_whole, spelt};
use crate::sim::MAX_TRIALS;
use crate::text::{Lang, Vocabulary, t};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

/// A file, a bundled example, or whatever else the [`World`](super::World) can read.
#[derive(Clone, Deserialize, PartialEq)]
pub struct FileName(pub PathBuf);

impl From<OsString> for FileName {
    fn from(name: OsString) -> Self {
        Self(name.into())
    }
}

impl Serialize for FileName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0.display())
    }
}

impl FileName {
    /// Without its folder, since where a file lies must not change the bytes of a result.
    pub fn bare(&self) -> String {
        self.0
            .file_name()
            .unwrap_or(self.0.as_os_str())
            .to_string_lossy()
            .into_owned()
    }
}

macro_rules! checked {
    ($($(#[$about:meta])* $name:ident $(<$(const $bound:ident),*>)? ($inner:ty) = $parse:expr;)*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Serialize, Deserialize)]
        #[serde(try_from = "Value")]
        pub struct $name $(<$(const $bound: i32),*>)? (pub(super) $inner);

        impl $(<$(const $bound: i32),*>)? FromStr for $name $(<$($bound),*>)? {
            type Err = Expected;

            fn from_str(text: &str) -> Result<Self, Expected> {
                $parse(text).map(Self)
            }
        }

        impl $(<$(const $bound: i32),*>)? TryFrom<Value> for $name $(<$($bound),*>)? {
            type Error = Expected;

            fn try_from(value: Value) -> Result<Self, Expected> {
                spelt(&value).parse()
            }
        }
    )*};
}

checked! {
    Whole<const MIN, const MAX>(i32) = whole::<MIN, MAX>;
    /// A number of games.
    Count(u64) = trials;
    SeedNumber(u64) = seed;
    Precision(f64) = precision;
    Risk(f64) = risk;
    /// The least and the most of a stat.
    Stats(Span) = range_of_stats;
}

impl<const MIN: i32, const MAX: i32> Whole<MIN, MAX> {
    pub fn get(self) -> i32 {
        self.0
    }
}

impl Default for SeedNumber {
    fn default() -> Self {
        Self(1)
    }
}

impl Default for Risk {
    fn default() -> Self {
        Self(0.1)
    }
}

impl Default for Whole<-20, 20> {
    fn default() -> Self {
        Self(0)
    }
}

#[derive(Clone, Copy)]
pub struct Span(pub i64, pub i64);

impl Serialize for Span {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{}..{}", self.0, self.1))
    }
}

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

fn whole<const MIN: i32, const MAX: i32>(text: &str) -> Result<i32, Expected> {
    parse_whole(text)
        .and_then(|whole| i32::try_from(whole).ok())
        .filter(|whole| (MIN..=MAX).contains(whole))
        .ok_or(Expected::Whole(MIN, MAX))
}

/// `-1..2`
fn range_of_stats(text: &str) -> Result<Span, Expected> {
    let end = |text| whole::<-20, 20>(text).ok().map(i64::from);
    let range = text
        .split_once("..")
        .and_then(|(low, high)| Some(Span(end(low)?, end(high)?)));
    range
        .filter(|range| range.0 <= range.1)
        .ok_or(Expected::Message("flag-range"))
}

fn seed(text: &str) -> Result<u64, Expected> {
    text.trim()
        .replace('_', "")
        .parse()
        .map_err(|_| Expected::Message("flag-seed"))
}

/// `100000`, `100_000`, `100k`, `1e6`, `2M`.
fn trials(text: &str) -> Result<u64, Expected> {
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
fn precision(text: &str) -> Result<f64, Expected> {
    parse_fraction(text)
        .filter(|margin| (1e-5..1.0).contains(margin))
        .ok_or(Expected::Message("flag-precision"))
}

fn risk(text: &str) -> Result<f64, Expected> {
    parse_fraction(text)
        .filter(|&risk| risk > 0.0 && risk <= 1.0)
        .ok_or(Expected::Message("flag-risk"))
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
