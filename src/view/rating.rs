//! The words for rated places.

use crate::engine::Unrated;
use crate::text::{Lang, suggestion, t};

/// What a game calls the rows and the columns of its ratings.
pub struct RatingLabels {
    pub place: String,
    pub time: String,
    /// What is taken for granted in a stay.
    pub premise: String,
}

/// `Shop, at pressure 3`
pub fn place_label(name: &str, pressure: Option<u8>, lang: Lang) -> String {
    match pressure {
        Some(pressure) => t!(lang, "rating-place", name, pressure),
        None => name.to_owned(),
    }
}

impl Unrated {
    pub fn explain(&self, lang: Lang) -> String {
        match self {
            Self::NoSuchPlace { name, known } => {
                let fix = suggestion(name, known.iter().map(String::as_str), lang);
                t!(lang, "rating-no-such-place", name, fix)
            }
            Self::PressureTooHigh { most } => t!(lang, "rating-pressure-range", most),
            Self::GameHasNoPressure => t!(lang, "rating-no-pressure"),
        }
    }
}
