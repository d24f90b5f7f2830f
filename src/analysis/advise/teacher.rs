//! What skilled play shows of a scenario, for the search to go by.

use crate::analysis::refusal::metric_named;
use crate::analysis::{Approach, Refusal, Simulator};
use crate::engine::{Metric, MetricId, Watch};
use crate::learn::Practice;
use crate::model::Loaded;
use crate::scenario::{Setting, key_of};
use crate::stats::Estimate;
use std::sync::atomic::{AtomicU64, Ordering};

/// An action that skilled play takes less often than this in a game is not searched.
const RARELY: f64 = 0.01;
/// With less practice than this, what it shuns says nothing about the action.
const LEAST_PRACTICE: u64 = 20_000;

#[derive(Default)]
pub struct Teacher {
    /// The metric asked about.
    pub metric: Option<Estimate>,
    pub shunned: Vec<&'static str>,
    /// The games of the budget that it took.
    pub practised: u64,
}

struct Counting<'a> {
    watch: &'a dyn Watch,
    games: AtomicU64,
}

impl Watch for Counting<'_> {
    fn expect(&self, work: u64) {
        self.watch.expect(work);
    }

    fn advance(&self, work: u64) {
        self.games.fetch_add(work, Ordering::Relaxed);
        self.watch.advance(work);
    }

    fn is_stopped(&self) -> bool {
        self.watch.is_stopped()
    }
}

impl Teacher {
    /// Has skilled play aim at the score, and measures it in `trials` of the dice that will
    /// confirm the advice. It has nothing to show unless the budget leaves room for its practice.
    pub fn ask(
        scenario: &Loaded,
        headline: &Metric,
        score: &[(Metric, i32)],
        budget: u64,
        trials: u64,
        simulator: Simulator,
    ) -> Result<Self, Refusal> {
        let asked = simulator.practice;
        let practice = Practice {
            games: asked.games.min((budget / 10).max(LEAST_PRACTICE)),
            ..asked
        };
        let aims = score.iter().map(|(metric, times)| {
            Setting::new(
                "--set",
                &key_of(&["aims", &metric.name]),
                &times.to_string(),
            )
        });
        let aims: Vec<Setting> = std::iter::once(Setting::new("--set", "aims", "none"))
            .chain(aims)
            .collect();
        let skilled =
            (practice.most_games() <= budget / 4 * 3).then(|| scenario.with_skilled_play());
        // A metric that counts the lines of a written tactic does not exist under skilled play.
        let Some(Ok(skilled)) = skilled.map(|skilled| skilled?.with(&aims)) else {
            return Ok(Self::default());
        };
        let counting = Counting {
            watch: simulator.watch,
            games: AtomicU64::new(0),
        };
        Simulator {
            practice,
            watch: &counting,
            ..simulator
        }
        .prepare(skilled.model.as_ref())?;
        let results = simulator
            .on_fresh_dice(0)
            .results(skilled.model.as_ref(), Approach::trials(trials))?;
        let uses = skilled
            .model
            .choices()
            .tactics
            .into_iter()
            .flat_map(|tactics| tactics.skilled_uses);
        let is_rare = |(_, uses): &(_, Vec<MetricId>)| {
            practice.games >= LEAST_PRACTICE
                && uses.iter().map(|&id| results.of(id).value).sum::<f64>() < RARELY
        };
        Ok(Self {
            metric: Some(results.of(metric_named(&skilled, &headline.name)?.0)),
            shunned: uses.filter(is_rare).map(|(action, _)| action).collect(),
            practised: counting.games.into_inner(),
        })
    }
}
