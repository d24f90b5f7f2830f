//! The questions that take many runs to answer. Names no game.

mod advise;
mod compare;
mod nudges;
mod search;
mod sensitivity;
mod sweep;
mod tune;
mod vary;
mod zone;

pub use advise::Advise;
pub use compare::Compare;
pub use sensitivity::Sensitivity;
pub use sweep::Sweep;
pub use tune::Tune;
pub use zone::Zone;

use crate::dice::Seed;
use crate::engine::{Metric, MetricId, Results};
use crate::engine::{Stopped, Watch};
use crate::exact::Unsolved;
use crate::model::{Approach, Loaded, Model};
use crate::scenario::Problems;
use crate::sim::Effort;
use crate::text::{Lang, t};

/// Why an analysis gave no answer.
#[derive(Debug)]
pub enum Refusal {
    Input(String),
    Scenario(Problems),
    Unsolved(Unsolved),
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self::Input(message)
    }
}

impl From<Problems> for Refusal {
    fn from(problems: Problems) -> Self {
        Self::Scenario(problems)
    }
}

impl From<Unsolved> for Refusal {
    fn from(unsolved: Unsolved) -> Self {
        Self::Unsolved(unsolved)
    }
}

impl From<Stopped> for Refusal {
    fn from(stopped: Stopped) -> Self {
        Self::Unsolved(stopped.into())
    }
}

/// How an analysis is to be carried out.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// None leaves it to the analysis.
    pub approach: Option<Approach>,
    pub seed: Seed,
    pub lang: Lang,
    pub watch: &'a dyn Watch,
}

/// For work whose whole amount has been announced already.
struct AlreadyAnnounced<'a>(&'a dyn Watch);

impl Watch for AlreadyAnnounced<'_> {
    fn advance(&self, work: u64) {
        self.0.advance(work);
    }

    fn is_stopped(&self) -> bool {
        self.0.is_stopped()
    }
}

impl Job<'_> {
    fn approach_or(self, trials: u64) -> Approach {
        self.approach
            .unwrap_or(Approach::Sample(Effort::Trials(trials)))
    }

    /// Gets the results of each of many scenarios, and keeps what `keep` makes of them.
    fn run_all<Item: Sync, Kept: Send>(
        self,
        approach: Approach,
        items: &[Item],
        label: impl Fn(&Item) -> String + Sync,
        keep: impl Fn(&Item, &dyn Fn(&dyn Model) -> Result<Results, Unsolved>) -> Result<Kept, Refusal>
        + Sync,
    ) -> Result<Vec<Kept>, Refusal> {
        use rayon::prelude::*;
        let watch: &dyn Watch = match approach {
            Approach::Sample(Effort::Trials(trials)) => {
                self.watch.expect(trials * items.len() as u64);
                &AlreadyAnnounced(self.watch)
            }
            _ => self.watch,
        };
        let one = |item| {
            keep(item, &|model| {
                let results = approach.results(model, self.seed, watch)?;
                self.watch
                    .found(&|lang| model.survival().in_brief(&label(item), &results, lang));
                if results.is_partial {
                    Err(Unsolved::Stopped)
                } else {
                    Ok(results)
                }
            })
        };
        // One exact solution may take all the memory that is promised.
        if matches!(approach, Approach::Exact) {
            items.iter().map(one).collect()
        } else {
            items.par_iter().map(one).collect()
        }
    }

    /// `100,000 games each, seed 1`
    fn provenance(self, approach: Approach) -> String {
        let (lang, seed) = (self.lang, self.seed.0.to_string());
        match approach {
            Approach::Exact => t!(lang, "solved-exactly"),
            Approach::Sample(Effort::Trials(trials)) => {
                t!(lang, "sampled-each", games = lang.games(trials), seed)
            }
            Approach::Sample(Effort::Precision(margin)) => {
                t!(
                    lang,
                    "sampled-to",
                    points = lang.plain(margin * 100.0),
                    seed
                )
            }
        }
    }
}

impl Loaded {
    fn metric(&self, name: &str, lang: Lang) -> Result<(MetricId, &Metric), String> {
        let metrics = self.model.metrics();
        metrics.named(name, lang).map(|id| (id, &metrics[id]))
    }
}

/// Every key that has a number or a word to change.
#[cfg(test)]
pub fn nudged_keys(scenario: &Loaded) -> Vec<String> {
    nudges::changes(scenario)
        .into_iter()
        .map(|change| change.key)
        .collect()
}

#[cfg(test)]
mod tests;
