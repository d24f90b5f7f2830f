//! What a game tells reports and analyses about a scenario, so that they need not know the game.

use super::view::{Findings, Page};
use super::{Metrics, Results, Survival};
use crate::text::{Lang, Word, fold_name, suggestion, t};
use std::sync::Arc;

pub trait Guide: Send + Sync {
    /// The most rounds that a trial can last.
    fn rounds(&self) -> u16;

    fn metrics(&self) -> &Metrics;

    fn survival(&self) -> &Survival;

    /// The scenario with every default filled in and every word in its canonical spelling.
    fn resolved(&self) -> serde_json::Value;

    /// What `check` says it understood, a sentence each.
    fn summary(&self, lang: Lang) -> Vec<String>;

    fn findings(&self, results: &Results, lang: Lang) -> Findings;

    /// What the players decide, for `advise` to search.
    fn choices(&self) -> Vec<Choice>;

    /// The players' tables of odds under this scenario's rules.
    fn handout(&self, lang: Lang) -> Vec<Page>;

    /// A page for each character, with their own numbers worked in.
    fn cards(&self, lang: Lang) -> Vec<Page>;
}

/// One decision of one player. Keys and values are spelt as `--set` takes them.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Habit {
        key: String,
        current: String,
        options: Vec<String>,
    },
    /// An ordered list of lines. `candidates` are those worth trying, each with its action's name.
    Tactic {
        key: String,
        current: Vec<String>,
        candidates: Arc<[(&'static str, String)]>,
    },
}

#[derive(Default)]
pub struct RatingRequest {
    /// Only the place of this name.
    pub only: Option<String>,
    pub pressure: Option<u8>,
    /// In place of the scenario's own length.
    pub rounds: Option<u16>,
}

/// The places of a scenario, each set up to be played on its own.
pub struct Rating<Game> {
    /// What a place and a round are called in this game.
    pub place_label: String,
    pub time_label: String,
    pub places: Vec<RatedPlace<Game>>,
}

pub struct RatedPlace<Game> {
    pub name: String,
    /// None in a game without pressure.
    pub pressure: Option<u8>,
    /// Whether this is the pressure that the scenario gives the place.
    pub as_written: bool,
    pub game: Game,
}

impl<Game> RatedPlace<Game> {
    pub fn label(&self, lang: Lang) -> String {
        self.pressure.map_or(self.name.clone(), |pressure| t!(lang, "rating-place", name = self.name, pressure))
    }
}

impl<Game> Rating<Game> {
    pub fn map<Other>(self, convert: impl Fn(Game) -> Other) -> Rating<Other> {
        let place = |RatedPlace { name, pressure, as_written, game }| RatedPlace {
            name,
            pressure,
            as_written,
            game: convert(game),
        };
        Rating {
            place_label: self.place_label,
            time_label: self.time_label,
            places: self.places.into_iter().map(place).collect(),
        }
    }
}

impl RatingRequest {
    /// The place asked for, or all of them.
    pub fn choose<'a, T>(
        &self,
        places: impl Iterator<Item = (&'a str, T)> + Clone,
        lang: Lang,
    ) -> Result<Vec<T>, String> {
        let is_wanted = |name: &str| self.only.as_ref().is_none_or(|only| fold_name(only) == fold_name(name));
        let chosen: Vec<T> = places.clone().filter(|(name, _)| is_wanted(name)).map(|(_, place)| place).collect();
        match &self.only {
            Some(name) if chosen.is_empty() => {
                Err(t!(lang, "rating-no-such-place", name, fix = suggestion(name, places.map(|(name, _)| name), lang)))
            }
            _ => Ok(chosen),
        }
    }
}

impl Choice {
    pub fn habit<W: Word>(owner: &str, habit: &str, current: W) -> Self {
        let options = W::VOCABULARY.keys().map(String::from).collect();
        Self::Habit { key: format!("{owner}.{habit}"), current: current.key().into(), options }
    }
}
