//! The library's public items.

use crate::analysis::{Approach, Simulator};
use crate::dice::Seed;
use crate::engine::{Metrics, Results, Unwatched};
use crate::exact::Unsolved;
use crate::games;
use crate::learn::Practice;
use crate::model::Loaded;
use crate::scenario::{Problems, Setting, Source};
use crate::sim::MAX_TRIALS;
use crate::stats::Estimate;
use crate::text::{Lang, t};

/// A valid scenario of either game.
pub struct Scenario(Loaded);

/// The figures of a run.
pub struct Outcome {
    metrics: Metrics,
    results: Results,
}

/// What went wrong, in English and ready to be shown.
#[derive(Debug)]
pub struct Error(String);

impl Scenario {
    /// Reads the text of a scenario file. The error lists every mistake in it.
    pub fn parse(toml: &str) -> Result<Self, Error> {
        games::open(Source::decode("scenario", toml.as_bytes()), Lang::En)
            .and_then(games::load)
            .map(Self)
            .map_err(listing)
    }

    /// A copy with one `KEY=VALUE` changed, as by `--set`.
    pub fn with(&self, setting: &str) -> Result<Self, Error> {
        self.0
            .with(&[Setting::parse("--set", setting, Lang::En).map_err(Error)?])
            .map(Self)
            .map_err(listing)
    }

    /// Plays the first `trials` games of a seed, from 1 to 10¹⁰ of them, on rayon's current threads.
    pub fn simulate(&self, trials: u64, seed: u64) -> Outcome {
        let outcome = self.outcome(Approach::trials(trials.clamp(1, MAX_TRIALS)), Seed(seed));
        outcome.expect("no scenario is too large to sample")
    }

    /// Solves the scenario with no sampling error, if it is small enough.
    pub fn solve(&self) -> Result<Outcome, Error> {
        self.outcome(Approach::Exact, Seed(1))
    }

    fn outcome(&self, approach: Approach, seed: Seed) -> Result<Outcome, Error> {
        // Skilled characters learn once and for one seed, so it is a copy that practises.
        let copy = self.0.model.lesson().map(|_| self.0.with(&[]));
        let copy = copy.transpose().map_err(listing)?;
        let (model, games) = (
            &copy.as_ref().unwrap_or(&self.0).model,
            Practice::DEFAULT_GAMES,
        );
        let simulator = Simulator {
            approach: None,
            seed,
            practice: Practice { seed, games },
            watch: &Unwatched,
        };
        match simulator.results(model.as_ref(), approach) {
            Ok(results) => Ok(Outcome {
                metrics: model.metrics().clone(),
                results,
            }),
            Err(Unsolved::TooLarge { states, round }) => {
                Err(Error(t!(Lang::En, "exact-too-large", states, round)))
            }
            Err(Unsolved::Stopped) => unreachable!("nobody is watching who could stop it"),
        }
    }
}

impl Outcome {
    /// A metric at the end of the game, such as `survivors` or `survival.Ada`.
    pub fn metric(&self, name: &str) -> Option<Estimate> {
        self.metrics.find(name).map(|id| self.results.of(id))
    }

    /// A metric at the start and at the end of each round, if it has a curve.
    pub fn curve(&self, name: &str) -> Option<&[Estimate]> {
        Some(
            self.results
                .curve(self.metrics[self.metrics.find(name)?].curve?),
        )
    }

    /// The rounds of all the trials together; 0 for an exact solution.
    pub fn rounds_played(&self) -> u64 {
        self.results.rounds_played
    }
}

fn listing(problems: Problems) -> Error {
    Error(problems.render(false, 100))
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
