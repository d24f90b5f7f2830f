//! The words for rated places.

use crate::engine::{RatedPlace, Unrated};
use crate::text::{Lang, suggestion, t};

/// What a game calls the rows and the columns of its ratings.
pub struct RatingLabels {
    pub place: String,
    pub time: String,
}

impl<Game> RatedPlace<Game> {
    pub fn label(&self, lang: Lang) -> String {
        self.pressure.map_or(self.name.clone(), |pressure| {
            t!(lang, "rating-place", name = self.name, pressure)
        })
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
