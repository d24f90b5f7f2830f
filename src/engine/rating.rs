//! The places of a scenario, each set up to be played on its own.

use super::MetricId;
use crate::text::fold_name;

#[derive(Default)]
pub struct RatingRequest {
    /// Only the place of this name.
    pub only: Option<String>,
    pub pressure: Option<u8>,
    /// In place of the scenario's own length.
    pub rounds: Option<u16>,
}

/// One place at one pressure.
#[derive(Clone)]
pub struct RatedPlace {
    pub name: String,
    /// Its place in the file.
    pub index: usize,
    /// None in a game without pressure.
    pub pressure: Option<u8>,
    /// Whether this is the pressure that the scenario gives the place.
    pub as_written: bool,
    /// The length of the stay, in place of the scenario's own.
    pub rounds: Option<u16>,
    /// The next place on the way to the goal, if there is one.
    pub way_on: Option<String>,
    pub has_events: bool,
    /// Each flag of the request that replaces a key of the file in every rating, with that key and its value.
    pub replaces: Vec<(&'static str, String, u16)>,
}

/// What a party is put through in a place.
#[derive(Clone, Copy, PartialEq)]
pub enum RatingKind {
    Stay,
    StayWithoutEvents,
    /// A stay by the party as the file starts it, in a place that follows others.
    Fresh,
    /// Getting from it to the next.
    Crossing,
}

/// The first rounds of a game that only bring the party to a rated place, and change no metric.
#[derive(Clone, Copy)]
pub struct LeadIn {
    pub rounds: u16,
    /// The party gets there. In other games no metric changes at all.
    pub reached: MetricId,
}

/// Why a request names nothing that can be rated.
#[derive(Debug)]
pub enum Unrated {
    NoSuchPlace { name: String, known: Vec<String> },
    PressureTooHigh { most: u8 },
    GameHasNoPressure,
    GameHasEnded,
}

impl RatingRequest {
    /// The place asked for, or all of them.
    pub fn choose<'a, T>(
        &self,
        places: impl Iterator<Item = (&'a str, T)> + Clone,
    ) -> Result<Vec<T>, Unrated> {
        let is_wanted = |name: &str| {
            self.only
                .as_ref()
                .is_none_or(|only| fold_name(only) == fold_name(name))
        };
        let chosen: Vec<T> = places
            .clone()
            .filter(|(name, _)| is_wanted(name))
            .map(|(_, place)| place)
            .collect();
        match &self.only {
            Some(name) if chosen.is_empty() => Err(Unrated::NoSuchPlace {
                name: name.clone(),
                known: places.map(|(name, _)| name.to_owned()).collect(),
            }),
            _ => Ok(chosen),
        }
    }
}
