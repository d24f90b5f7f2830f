//! How a party could play a scenario better, in a few lines that a GM can read out.

mod proposal;
mod search;

pub use proposal::Proposal;

use super::refusal::metric_named;
use super::{Approach, ByName, Refusal, Simulator};
use crate::engine::{Better, Choices, Metric, MetricId, Results};
use crate::learn::Practice;
use crate::model::Loaded;
use crate::scenario::{Setting, key_of};
use crate::sim::Effort;
use crate::stats::{Estimate, beyond_noise};
use proposal::list_setting;
use search::Search;
use serde::Serialize;

const DEFAULT_TRIALS: u64 = 200_000;
/// The default search, in turns of one character.
const DEFAULT_TURNS: f64 = 5e7;
/// An action that skilled play takes less often than this in a game is not searched.
const RARELY: f64 = 0.01;

#[derive(Serialize)]
pub struct Advice {
    /// The metric asked about.
    #[serde(flatten)]
    pub headline: BeforeAndAfter,
    /// The same metric when skilled play aims at it; None in a game without it.
    pub skilled: Option<Estimate>,
    /// The advice's gain as a share of skilled play's; None if that has none beyond noise.
    pub captured: Option<f64>,
    /// As `--set` takes them.
    pub changes: ByName<String>,
    /// The actions that could be tried here and that skilled play next to never takes.
    pub never_helped: Vec<&'static str>,
    /// The user's file with the better play written in.
    pub scenario: String,
    #[serde(skip)]
    pub is_gain: bool,
    /// Each character's survival, unless it is the headline.
    #[serde(skip)]
    pub survival: Vec<BeforeAndAfter>,
    #[serde(skip)]
    pub proposal: Proposal,
    #[serde(skip)]
    pub trials_searched: u64,
    #[serde(skip)]
    pub trials_confirmed: u64,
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

/// What skilled play shows of a scenario.
#[derive(Default)]
struct Teacher {
    metric: Option<Estimate>,
    shunned: Vec<&'static str>,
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
        let mut choices = self.scenario.model.choices();
        let budget = match self.search_trials {
            Some(trials) => trials,
            None => self.default_budget(simulator)?,
        };
        let score = self.score(&choices);
        // Practice is part of the search, and may take a tenth of it.
        let practice = Practice {
            games: simulator.practice.games.min(budget / 10),
            ..simulator.practice
        };
        let teacher = self.ask_teacher(
            &score,
            Simulator {
                practice,
                ..simulator
            },
        )?;
        let practised = if teacher.metric.is_some() {
            practice.games
        } else {
            0
        };
        let mut never_helped = Vec::new();
        if let Some(tactics) = &mut choices.tactics {
            let shunned = tactics
                .lines
                .extract_if(.., |line| teacher.shunned.contains(&line.action));
            never_helped.extend(
                shunned
                    .filter(|line| line.to.is_none())
                    .map(|line| line.action),
            );
            never_helped.dedup();
        }
        let mut search = Search::new(self.scenario, &score, budget - practised, simulator);
        let best = search.best(&choices)?;
        let mut advice = self.confirm(best, simulator)?;
        if !advice.is_gain && advice.changes.iter().next().is_some() {
            advice = self.confirm(Proposal::default(), simulator)?;
        }
        let BeforeAndAfter {
            before, difference, ..
        } = advice.headline;
        let is_better = |skilled: &Estimate| match self.metric.family.better {
            Better::Higher => skilled.low > before.high,
            Better::Lower => skilled.high < before.low,
        };
        Ok(Advice {
            skilled: teacher.metric,
            captured: teacher
                .metric
                .filter(is_better)
                .map(|skilled| difference.value / (skilled.value - before.value) + 0.0),
            never_helped,
            trials_searched: practised + search.trials_played,
            ..advice
        })
    }

    /// The metric, signed so that more is better. Waiting out the clock is no way to survive.
    fn score(&self, choices: &Choices) -> Vec<(Metric, i32)> {
        let sign = if self.metric.family.better == Better::Higher {
            1
        } else {
            -1
        };
        let survival = self.scenario.model.survival();
        let is_of_survival = [survival.survivors, survival.any_loss, survival.wipe]
            .iter()
            .any(|curve| curve.metric == self.metric_id);
        let stalling = choices
            .tactics
            .as_ref()
            .and_then(|tactics| tactics.stalling)
            .filter(|_| is_of_survival);
        let stalling = stalling.map(|id| (self.scenario.model.metrics()[id].clone(), -1));
        std::iter::once((self.metric.clone(), sign))
            .chain(stalling)
            .collect()
    }

    /// Has skilled play aim at the same score, on the dice that will confirm the advice.
    fn ask_teacher(
        &self,
        score: &[(Metric, i32)],
        simulator: Simulator,
    ) -> Result<Teacher, Refusal> {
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
        // A metric that counts the lines of a written tactic does not exist under skilled play.
        let Some(Ok(skilled)) = self
            .scenario
            .with_skilled_play()
            .map(|skilled| skilled?.with(&aims))
        else {
            return Ok(Teacher::default());
        };
        let results = simulator.on_fresh_dice(0).results(
            skilled.model.as_ref(),
            Approach::trials(self.confirming_trials.div_ceil(2)),
        )?;
        let uses = skilled
            .model
            .choices()
            .tactics
            .into_iter()
            .flat_map(|tactics| tactics.skilled_uses);
        let is_rare = |(_, uses): &(_, Vec<MetricId>)| {
            uses.iter().map(|&id| results.of(id).value).sum::<f64>() < RARELY
        };
        Ok(Teacher {
            metric: Some(results.of(metric_named(&skilled, &self.metric.name)?.0)),
            shunned: uses.filter(is_rare).map(|(action, _)| action).collect(),
        })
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

    /// Sets a proposal against the scenario as written, on dice that the search never used.
    fn confirm(&self, proposal: Proposal, simulator: Simulator) -> Result<Advice, Refusal> {
        let mut settings = proposal.settings();
        let improved = self.scenario.with(&settings)?;
        let pairs = self.compared_metrics(&improved)?;
        let paired = simulator.on_fresh_dice(0).paired(
            [self.scenario.model.as_ref(), improved.model.as_ref()],
            &pairs,
            Effort::Trials(self.confirming_trials),
        )?;
        if !settings.is_empty() {
            drop_unused_lines(&mut settings, &improved, &paired.b);
        }
        let differences = self
            .scenario
            .differences(&improved, &pairs, &paired.differences);
        let figures = |index: usize| {
            let (before, after) = pairs[index];
            BeforeAndAfter {
                metric: self.scenario.model.metrics()[before].clone(),
                before: paired.a.of(before),
                after: paired.b.of(after),
                difference: differences[index].estimate,
            }
        };
        let gain = paired.differences[0];
        let wants_more = self.metric.family.better == Better::Higher;
        Ok(Advice {
            headline: figures(0),
            skilled: None,
            captured: None,
            scenario: self.scenario.with(&settings)?.draft.to_toml(),
            changes: settings
                .into_iter()
                .map(|setting| (setting.key, setting.value))
                .collect(),
            never_helped: Vec::new(),
            is_gain: beyond_noise(&differences[..1])[0] && (gain.sum > 0) == wants_more,
            survival: (1..pairs.len()).map(figures).collect(),
            proposal,
            trials_searched: 0,
            trials_confirmed: self.confirming_trials,
        })
    }
}

/// The advice may leave some of the file's own lines nothing to do. No game that was played changes.
fn drop_unused_lines(settings: &mut Vec<Setting>, improved: &Loaded, results: &Results) {
    for (key, lines) in improved.model.without_unused_lines(results) {
        settings.retain(|setting| setting.key != key);
        settings.push(list_setting(&key, &lines));
    }
}
