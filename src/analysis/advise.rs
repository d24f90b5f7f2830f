//! How well a party can play a scenario, and how.

use super::refusal::metric_named;
use super::search::{self, Search};
use super::{Approach, ByName, Refusal, Simulator};
use crate::engine::{Better, Choice, Metric, MetricId, Results};
use crate::model::Loaded;
use crate::sim::Effort;
use crate::stats::Estimate;
use serde::Serialize;

const DEFAULT_TRIALS: u64 = 200_000;
/// The default search, in turns of one character: about 20 seconds on two cores.
const DEFAULT_TURNS: f64 = 4e8;

#[derive(Serialize)]
pub struct Advice {
    /// The metric asked about.
    #[serde(flatten)]
    pub headline: BeforeAndAfter,
    /// As `--set` takes them.
    pub changes: ByName<String>,
    /// The actions that the search could try and that have no place in the best play.
    pub never_helped: Vec<&'static str>,
    /// The user's file with the better play written in.
    pub scenario: String,
    #[serde(skip)]
    pub is_gain: bool,
    /// Each character's survival, unless it is the headline.
    #[serde(skip)]
    pub survival: Vec<BeforeAndAfter>,
    #[serde(skip)]
    pub changed_choices: Vec<Choice>,
    #[serde(skip)]
    pub trials_searched: u64,
    #[serde(skip)]
    pub trials_confirmed: u64,
    #[serde(skip)]
    pub improved: Loaded,
    /// Of the scenario as written, and as improved.
    #[serde(skip)]
    pub results: [Results; 2],
}

#[derive(Serialize)]
pub struct BeforeAndAfter {
    pub metric: Metric,
    pub before: Estimate,
    pub after: Estimate,
    pub difference: Estimate,
}

/// How many games to spend. None leaves it to the analysis.
#[derive(Clone, Copy)]
pub struct AdviceEffort {
    /// By default, in proportion to those that confirm it.
    pub search: Option<u64>,
    pub confirmation: Option<u64>,
}

pub struct AdvicePlan<'a> {
    scenario: &'a Loaded,
    metric_id: MetricId,
    metric: &'a Metric,
    search_trials: Option<u64>,
    confirming_trials: u64,
}

impl<'a> AdvicePlan<'a> {
    pub fn new(scenario: &'a Loaded, metric: &str, effort: AdviceEffort) -> Result<Self, Refusal> {
        let (metric_id, metric) = metric_named(scenario, metric)?;
        Ok(Self {
            scenario,
            metric_id,
            metric,
            search_trials: effort.search,
            confirming_trials: effort.confirmation.unwrap_or(DEFAULT_TRIALS),
        })
    }

    pub fn run(&self, simulator: Simulator) -> Result<Advice, Refusal> {
        let written = self.scenario.model.choices();
        let budget = match self.search_trials {
            Some(trials) => trials,
            None => self.default_budget(simulator)?,
        };
        let mut search = Search::new(self.scenario, self.metric, simulator);
        let best = search.best(&written, budget)?;
        let confirm = |play| self.confirm(play, &written, search.trials_played, simulator);
        let advice = confirm(&best)?;
        if advice.is_gain || best == written {
            Ok(advice)
        } else {
            confirm(&written)
        }
    }

    fn default_budget(&self, simulator: Simulator) -> Result<u64, Refusal> {
        let (model, survival) = (self.scenario.model.as_ref(), self.scenario.model.survival());
        let pilot = simulator.results(model, Approach::trials(1_000))?;
        let turns = (pilot.of(survival.rounds).value + 1.0) * (survival.names.len() + 1) as f64;
        Ok((DEFAULT_TURNS / turns * self.confirming_trials as f64 / DEFAULT_TRIALS as f64) as u64)
    }

    /// The metric asked about, then each character's survival, by their ids on either side.
    fn compared_metrics(&self, improved: &Loaded) -> Result<Vec<(MetricId, MetricId)>, Refusal> {
        let (metrics, survival) = (
            self.scenario.model.metrics(),
            self.scenario.model.survival(),
        );
        let each = (0..survival.names.len()).map(|who| survival.each.of(who).metric);
        std::iter::once(self.metric_id)
            .chain(each.filter(|&id| id != self.metric_id))
            .map(|id| Ok((id, metric_named(improved, &metrics[id].name)?.0)))
            .collect()
    }

    /// Sets `play` against the scenario as written, on dice that the search never used.
    fn confirm(
        &self,
        play: &[Choice],
        written: &[Choice],
        trials_searched: u64,
        simulator: Simulator,
    ) -> Result<Advice, Refusal> {
        let changed = play.iter().zip(written).filter(|(now, was)| now != was);
        let changed_choices: Vec<Choice> = changed.map(|(now, _)| now.clone()).collect();
        let settings: Vec<_> = changed_choices.iter().map(search::setting).collect();
        let improved = self.scenario.with(&settings)?;
        let pairs = self.compared_metrics(&improved)?;
        let paired = simulator.on_fresh_dice(0).paired(
            [self.scenario.model.as_ref(), improved.model.as_ref()],
            &pairs,
            Effort::Trials(self.confirming_trials),
        )?;

        let figures = |index: usize| {
            let (before, after) = pairs[index];
            BeforeAndAfter {
                metric: self.scenario.model.metrics()[before].clone(),
                before: paired.a.of(before),
                after: paired.b.of(after),
                difference: paired.differences[index].mean(),
            }
        };
        let gain = paired.differences[0];
        let wants_more = self.metric.family.better == Better::Higher;
        Ok(Advice {
            headline: figures(0),
            changes: settings
                .into_iter()
                .map(|setting| (setting.key, setting.value))
                .collect(),
            never_helped: never_helped(play),
            scenario: improved.draft.to_toml(),
            is_gain: gain.p_value() < 0.05 && (gain.sum > 0) == wants_more,
            survival: (1..pairs.len()).map(figures).collect(),
            changed_choices,
            trials_searched,
            trials_confirmed: self.confirming_trials,
            improved,
            results: [paired.a, paired.b],
        })
    }
}

fn never_helped(play: &[Choice]) -> Vec<&'static str> {
    let tactics = || {
        play.iter().filter_map(|choice| match choice {
            Choice::Tactic {
                current,
                candidates,
                ..
            } => Some((current, candidates)),
            Choice::Habit { .. } => None,
        })
    };
    let is_used = |action: &str| {
        tactics()
            .flat_map(|(lines, _)| lines)
            .any(|line| line.action == action)
    };
    // Every tactic has the same candidates.
    let mut actions: Vec<&str> = tactics()
        .take(1)
        .flat_map(|(_, candidates)| candidates.iter())
        .map(|line| line.action)
        .filter(|action| !is_used(action))
        .collect();
    actions.dedup();
    actions
}
