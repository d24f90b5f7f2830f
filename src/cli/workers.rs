//! The threads that play a command's games, set up as its flags ask.

use super::failure::Failure;
use super::flags::{MethodFlags, TrialFlags};
use super::progress::Progress;
use crate::analysis::{Approach, Simulator};
use crate::dice::Seed;
use crate::engine::Watch;
use crate::learn::Practice;
use crate::text::{Lang, t};

pub struct Workers {
    approach: Option<Approach>,
    seed: Seed,
    practice_games: u64,
    progress: Progress,
}

impl Workers {
    /// Call it before any parallel work, which would start threads of its own.
    pub fn start(flags: &MethodFlags, lang: Lang) -> Result<Self, Failure> {
        let workers = Self {
            approach: flags.approach(),
            ..Self::for_trials(&flags.trial, lang)?
        };
        Ok(workers.shortened_by(match flags.precision {
            Some(_) => "--precision",
            None if flags.exact => "--exact",
            None => "--trials",
        }))
    }

    /// Names the flag to change if the work turns out long.
    pub fn shortened_by(mut self, flag: &'static str) -> Self {
        self.progress.effort_flag = flag;
        self
    }

    /// For a command that can only sample.
    pub fn for_trials(flags: &TrialFlags, lang: Lang) -> Result<Self, Failure> {
        rayon::ThreadPoolBuilder::new()
            .num_threads(flags.threads.unwrap_or(0) as usize)
            .build_global()
            .map_err(|error| Failure::Other(t!(lang, "no-threads", cause = error.to_string())))?;
        Ok(Self {
            approach: flags.trials.map(Approach::trials),
            seed: Seed(flags.seed),
            practice_games: flags.practice.unwrap_or(Practice::DEFAULT_GAMES),
            progress: Progress::new(lang),
        })
    }

    pub fn watch(&self) -> &dyn Watch {
        &self.progress
    }

    /// Does the command's work, and takes the progress bar away before anything is printed.
    pub fn run<T>(self, work: impl FnOnce(Simulator) -> T) -> T {
        work(Simulator {
            approach: self.approach,
            seed: self.seed,
            practice: Practice {
                seed: self.seed,
                games: self.practice_games,
            },
            watch: &self.progress,
        })
    }
}
