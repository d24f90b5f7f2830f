//! How a party could play a scenario better, in a few lines that a GM can read out.

mod proposal;
mod search;
mod teacher;

pub use proposal::Proposal;

use super::caveats::{self, Caveat};
use super::refusal::metric_named;
use super::tradeoffs::Shift;
use super::{Approach, ByName, Refusal, Simulator, tradeoffs};
use crate::dice::Seed;
use crate::engine::{Aim, Better, Choices, Metric, MetricId, Results};
use crate::model::Loaded;
use crate::scenario::Setting;
use crate::sim::Effort;
use crate::stats::Estimate;
use crate::text::t;

use search::Search;
use serde::Serialize;
use teacher::Teacher;

const DEFAULT_TRIALS: u64 = 200_000;
/// The default search, in turns of one character.
const DEFAULT_TURNS: f64 = 5e7;

/// The weightiest part of an aim counts so many times in a game's score.
const HEAVIEST: f64 = 100.0;

#[derive(Serialize)]
pub struct Advice {
    /// The metric asked about.
    #[serde(flatten)]
    pub headline: BeforeAndAfter,
    /// The same metric when skilled play aims at it; None in a game without it, or on a budget
    /// too small for it to learn.
    pub skilled: Option<Estimate>,
    /// The advice's gain as a share of skilled play's; None if that has none beyond noise.
    pub captured: Option<f64>,
    /// As `--set` takes them.
    pub changes: ByName<String>,
    /// The actions that could be tried here and that skilled play next to never takes.
    pub never_helped: Vec<&'static str>,
    /// The file's own lines that the advice leaves nothing to do, and that `scenario` leaves out.
    pub dropped: Vec<String>,
    /// The user's file with the better play written in.
    pub scenario: String,
    #[serde(skip)]
    pub is_gain: bool,
    pub gives_up: Vec<Shift>,
    #[serde(skip)]
    pub gains: Vec<Shift>,
    /// All else that is at stake.
    #[serde(skip)]
    pub stakes: Vec<BeforeAndAfter>,
    #[serde(skip)]
    pub proposal: Proposal,
    /// With skilled play's practice.
    #[serde(rename = "searched")]
    pub trials_searched: u64,
    #[serde(skip)]
    pub trials_confirmed: u64,
    #[serde(skip)]
    pub seed: Seed,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

#[derive(Serialize)]
pub struct BeforeAndAfter {
    pub metric: Metric,
    pub before: Estimate,
    pub after: Estimate,
    pub difference: Estimate,
}

impl BeforeAndAfter {
    pub fn has_improved(&self) -> bool {
        match self.metric.family.better {
            Better::Higher => self.difference.low > 0.0,
            Better::Lower => self.difference.high < 0.0,
        }
    }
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
    /// The metric asked about; if none was, all that the players try for.
    aim: Aim,
    effort: AdviceEffort,
}

impl<'a> AdvicePlan<'a> {
    pub fn new(
        scenario: &'a Loaded,
        asked: Option<&str>,
        effort: AdviceEffort,
    ) -> Result<Self, Refusal> {
        let (metric_id, metric) = metric_named(scenario, scenario.metric_or_default(asked))?;
        let sign = if metric.family.better == Better::Higher {
            1.0
        } else {
            -1.0
        };
        Ok(Self {
            aim: asked.map_or_else(|| scenario.model.aim(), |_| vec![(metric_id, sign)]),
            scenario,
            metric_id,
            metric,
            effort,
        })
    }

    pub fn run(&self, simulator: Simulator) -> Result<Advice, Refusal> {
        let model = self.scenario.model.as_ref();
        let mut choices = model.choices();
        let confirming = match self.effort.confirmation {
            Some(trials) => trials,
            None => simulator.affordable_trials(model, DEFAULT_TRIALS, 4)?,
        };
        let budget = match self.effort.search {
            Some(trials) => trials,
            None => self.default_budget(simulator)?,
        };
        let score = self.score(&choices);
        let teacher = Teacher::ask(
            self.scenario,
            self.metric,
            &score,
            budget,
            confirming.div_ceil(2),
            simulator,
        )?;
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
        let mut search = Search::new(self.scenario, &score, budget - teacher.practised, simulator);
        let best = search.best(&choices)?;
        let mut advice = self.confirm(best, confirming, simulator)?;
        if !advice.is_gain && advice.changes.iter().next().is_some() {
            advice = self.confirm(Proposal::default(), confirming, simulator)?;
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
                .filter(|skilled| {
                    is_better(skilled) && (advice.headline.has_improved() || !advice.is_gain)
                })
                .map(|skilled| difference.value / (skilled.value - before.value) + 0.0),
            never_helped,
            trials_searched: teacher.practised + search.trials_played,
            ..advice
        })
    }

    /// The aim in whole numbers. Waiting out the clock is no way to survive.
    fn score(&self, choices: &Choices) -> Vec<(Metric, i32)> {
        let survival = self.scenario.model.survival();
        let is_of_survival = [
            survival.survivors,
            survival.any_loss,
            survival.risk(),
            survival.wipe,
        ]
        .iter()
        .any(|curve| curve.metric == self.metric_id);
        let stalling = choices
            .tactics
            .as_ref()
            .and_then(|tactics| tactics.stalling)
            .filter(|_| is_of_survival);
        let largest = self
            .aim
            .iter()
            .map(|(_, weight)| weight.abs())
            .fold(0.0, f64::max);
        let parts = self
            .aim
            .iter()
            .copied()
            .chain(stalling.map(|id| (id, -largest)));
        let whole = |(id, weight): (MetricId, f64)| {
            (
                self.scenario.model.metrics()[id].clone(),
                (weight / largest * HEAVIEST).round() as i32,
            )
        };
        parts.map(whole).collect()
    }

    fn default_budget(&self, simulator: Simulator) -> Result<u64, Refusal> {
        let (model, survival) = (self.scenario.model.as_ref(), self.scenario.model.survival());
        let pilot = simulator.results(
            model,
            Approach::trials(simulator.affordable_trials(model, 1_000, 100)?),
        )?;
        let turns = (pilot.of(survival.rounds).value + 1.0) * (survival.names.len() + 1) as f64;
        let confirming = self.effort.confirmation.unwrap_or(DEFAULT_TRIALS);
        Ok((DEFAULT_TURNS / turns * confirming as f64 / DEFAULT_TRIALS as f64) as u64)
    }

    /// The metric asked about, then all else that is at stake or aimed at, by their ids on either side.
    fn compared_metrics(&self, improved: &Loaded) -> Result<Vec<(MetricId, MetricId)>, Refusal> {
        let (model, mut ids) = (self.scenario.model.as_ref(), vec![self.metric_id]);
        for id in tradeoffs::at_stake(model)
            .into_iter()
            .chain(self.aim.iter().map(|&(id, _)| id))
        {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids.into_iter()
            .map(|id| Ok((id, metric_named(improved, &model.metrics()[id].name)?.0)))
            .collect()
    }

    /// Sets a proposal against the scenario as written, on dice that the search never used.
    fn confirm(
        &self,
        proposal: Proposal,
        trials: u64,
        simulator: Simulator,
    ) -> Result<Advice, Refusal> {
        let mut settings = proposal.settings();
        let improved = self.scenario.with(&settings)?;
        let pairs = self.compared_metrics(&improved)?;
        let paired = simulator.on_fresh_dice(0).paired(
            [self.scenario.model.as_ref(), improved.model.as_ref()],
            &pairs,
            Effort::Trials(trials),
        )?;
        let mut caveats = caveats::of_results(self.scenario, &paired.a);
        let mut dropped = Vec::new();
        if !settings.is_empty() {
            let unused = improved
                .model
                .own_lines(&paired.b)
                .into_iter()
                .filter(|line| !line.is_used);
            dropped.extend(
                unused.map(|line| {
                    format!("{}: {}", line.tactic, self.scenario.spell_line(&line.text))
                }),
            );
            drop_unused_lines(&mut settings, &improved, &paired.b);
            for warning in improved.model.warnings(&paired.b, improved.lang()) {
                if caveats.iter().all(|known| known.remark != warning.text) {
                    caveats.push(warning.text.only_in(t!(improved.lang(), "advise-after")));
                }
            }
        }
        for setting in &mut settings {
            if let Ok(lines) = serde_json::from_str::<Vec<String>>(&setting.value) {
                let lines = lines.iter().map(|line| self.scenario.spell_line(line));
                *setting = Setting::of_list(&setting.key, &Vec::from_iter(lines));
            }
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
        let least_gain = |&(id, weight): &(MetricId, f64)| {
            let change = differences[pairs.iter().position(|pair| pair.0 == id)?].estimate;
            Some((weight * change.low).min(weight * change.high))
        };
        let before = (self.scenario.model.as_ref(), &paired.a);
        let after = (improved.model.as_ref(), &paired.b);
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
            dropped,
            is_gain: self.aim.iter().filter_map(least_gain).sum::<f64>() > 0.0,
            gives_up: tradeoffs::given_up(before, after),
            gains: tradeoffs::gained(before, after),
            stakes: (1..pairs.len()).map(figures).collect(),
            proposal,
            trials_searched: 0,
            trials_confirmed: trials,
            seed: simulator.seed,
            caveats,
        })
    }
}

/// The advice may leave some of the file's own lines nothing to do. No game that was played changes.
fn drop_unused_lines(settings: &mut Vec<Setting>, improved: &Loaded, results: &Results) {
    for (key, lines) in improved.model.without_unused_lines(results) {
        settings.retain(|setting| setting.key != key);
        settings.push(Setting::of_list(&key, &lines));
    }
}
