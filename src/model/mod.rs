//! A scenario of whichever game, behind one interface. Everything above this names no game.

mod loaded;

pub use loaded::{Loaded, RuleInForce, System};

use crate::dice::Seed;
use crate::engine::Watch;
use crate::engine::{Choice, Game, RatedPlace, RatingRequest, Results, Unrated};
use crate::exact::{self, Unsolved};
use crate::sim::{self, Effort, Playable};
use crate::text::Lang;
use crate::view::{Narrate, Present, Replay};

/// A [`Game`] with its types hidden.
pub trait Model: Playable + Present {
    fn resolved(&self) -> serde_json::Value;

    fn choices(&self) -> Vec<Choice>;

    fn rated_places(
        &self,
        request: &RatingRequest,
    ) -> Result<Vec<RatedPlace<Box<dyn Model>>>, Unrated>;

    fn solve(&self, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved>;

    fn replay(&self, seed: Seed, trial: u64, lang: Lang) -> Replay;
}

impl<G: Present + Narrate> Model for G {
    fn resolved(&self) -> serde_json::Value {
        Game::resolved(self)
    }

    fn choices(&self) -> Vec<Choice> {
        Game::choices(self)
    }

    fn rated_places(
        &self,
        request: &RatingRequest,
    ) -> Result<Vec<RatedPlace<Box<dyn Model>>>, Unrated> {
        let places = Game::rated_places(self, request)?.into_iter();
        Ok(places
            .map(|place| place.map(|game| Box::new(game) as Box<dyn Model>))
            .collect())
    }

    fn solve(&self, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved> {
        exact::solve(self, seed, watch)
    }

    fn replay(&self, seed: Seed, trial: u64, lang: Lang) -> Replay {
        let transcript = sim::transcript(self, seed, trial);
        let tell = |events: &Vec<G::Event>| {
            events
                .iter()
                .map(|event| self.narrate(event, lang))
                .collect()
        };
        Replay {
            trial,
            rounds: transcript.rounds.iter().map(tell).collect(),
            values: transcript.values,
        }
    }
}

/// How to get a scenario's results.
#[derive(Clone, Copy, Debug)]
pub enum Approach {
    Sample(Effort),
    Exact,
}

impl Approach {
    pub fn results(
        self,
        model: &dyn Model,
        seed: Seed,
        watch: &dyn Watch,
    ) -> Result<Results, Unsolved> {
        match self {
            Self::Sample(effort) => Ok(sim::run(model, seed, effort, watch)?),
            Self::Exact => model.solve(seed, watch),
        }
    }

    /// For work that must know its size in advance: the trials that are surely enough; 0 if exact.
    pub fn fixed_trials(self) -> u64 {
        match self {
            Self::Sample(Effort::Trials(trials)) => trials,
            Self::Sample(Effort::Precision(margin)) => {
                (*crate::stats::Z_95 / margin / 2.0).powi(2).ceil() as u64
            }
            Self::Exact => 0,
        }
    }

    /// As [`Approach::results`], where part of a run is of no use.
    pub fn whole_results(
        self,
        model: &dyn Model,
        seed: Seed,
        watch: &dyn Watch,
    ) -> Result<Results, Unsolved> {
        self.results(model, seed, watch).and_then(|results| {
            if results.is_partial {
                Err(Unsolved::Stopped)
            } else {
                Ok(results)
            }
        })
    }
}
