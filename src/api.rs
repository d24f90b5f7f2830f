//! The library's public items.

use crate::dice::Seed;
use crate::engine::Unwatched;
use crate::engine::{Metrics, Results};
use crate::exact::Unsolved;
use crate::games;
use crate::learn::Practice;
use crate::model::Loaded;
use crate::scenario::{Problems, Setting, Source};
use crate::sim::{self, Effort, MAX_TRIALS};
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
        let practised = self.practised(Seed(seed));
        let results = sim::run(
            practised.as_ref().unwrap_or(&self.0).model.as_ref(),
            Seed(seed),
            Effort::Trials(trials.clamp(1, MAX_TRIALS)),
            &Unwatched,
        );
        self.outcome(results.expect("nobody is watching who could stop it"))
    }

    /// Solves the scenario with no sampling error, if it is small enough.
    pub fn solve(&self) -> Result<Outcome, Error> {
        let practised = self.practised(Seed(1));
        match practised
            .as_ref()
            .unwrap_or(&self.0)
            .model
            .solve(Seed(1), &Unwatched)
        {
            Ok(results) => Ok(self.outcome(results)),
            Err(Unsolved::TooLarge { states, round }) => {
                Err(Error(t!(Lang::En, "exact-too-large", states, round)))
            }
            Err(Unsolved::Stopped) => unreachable!("nobody is watching who could stop it"),
        }
    }

    /// A copy whose skilled characters have learned it with this seed; None if it has none.
    fn practised(&self, seed: Seed) -> Option<Loaded> {
        self.0.model.lesson()?;
        let copy = self.0.with(&[]).expect("it has been loaded once");
        let practice = Practice {
            seed,
            games: Practice::DEFAULT_GAMES,
        };
        copy.model
            .practise(practice, &Unwatched)
            .expect("nobody is watching who could stop it");
        Some(copy)
    }

    fn outcome(&self, results: Results) -> Outcome {
        Outcome {
            metrics: self.0.model.metrics().clone(),
            results,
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
