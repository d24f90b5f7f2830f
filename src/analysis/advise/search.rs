//! Builds advice a line at a time. Candidates race on the same dice, the field is cut as the trials
//! mount, and a winner is kept only if it wins again on dice of its own.

use super::proposal::Proposal;
use crate::analysis::Simulator;
use crate::engine::{Choices, Interim, Metric, Stopped, TacticChoices, TacticLine};
use crate::model::Loaded;
use crate::stats::Moments;
use rayon::prelude::*;

/// More lines than this are not read.
const MOST_LINES: usize = 6;
const MOST_CONDITIONS: usize = 3;
const MOST_HABITS: usize = 4;
/// The budget is shared as if there were to be so many races.
const RACES: u64 = 12;
/// One candidate in so many goes on to the next heat.
const CUT: usize = 4;
/// With fewer trials than this a heat tells nothing, so a small budget shortens the field instead.
const LEAST_TRIALS: u64 = 100;
/// A change must give this share of a standard deviation of the score, to be worth a reader's time.
const LEAST_GAIN: f64 = 0.005;

pub struct Search<'a> {
    scenario: &'a Loaded,
    /// The score of a game is the sum of these, each so many times.
    score: &'a [(Metric, i32)],
    simulator: Simulator<'a>,
    budget: u64,
    heats: u64,
    pub trials_played: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        scenario: &'a Loaded,
        score: &'a [(Metric, i32)],
        budget: u64,
        simulator: Simulator<'a>,
    ) -> Self {
        simulator.watch.expect(budget);
        Self {
            scenario,
            score,
            simulator,
            budget,
            heats: 0,
            trials_played: 0,
        }
    }

    pub fn best(&mut self, choices: &Choices) -> Result<Proposal, Stopped> {
        let mut best = Proposal::default();
        if let Some(tactics) = &choices.tactics {
            best = self.best_tactic(tactics)?;
        }
        let most_habits = if choices.tactics.is_some() {
            MOST_HABITS
        } else {
            choices.habits.len()
        };
        while best.habits.len() < most_habits
            && let Some(better) = self.race(&best, changed_habits(&best, choices))?
        {
            best = better;
        }
        Ok(best)
    }

    fn best_tactic(&mut self, tactics: &TacticChoices) -> Result<Proposal, Stopped> {
        let mut on_each_base = tactics.bases.iter().map(|base| Proposal {
            base: Some(base.clone()),
            ..Proposal::default()
        });
        let first = on_each_base.next().unwrap_or_default();
        let mut best = self.race(&first, on_each_base.collect())?.unwrap_or(first);
        // A race can miss a good line by bad luck in its first heat, so it takes two to stop.
        let mut fruitless = 0;
        while best.lines.len() < MOST_LINES && fruitless < 2 {
            let place = if fruitless == 0 { best.lines.len() } else { 0 };
            let is_new = |line: &&TacticLine| !best.lines.contains(line);
            let longer = tactics
                .lines
                .iter()
                .filter(is_new)
                .map(|line| best.with_line(place, line.clone()));
            let Some(longer) = self.race(&best, longer.collect())? else {
                fruitless += 1;
                continue;
            };
            let refined = self.race(&longer, refinements(&longer, place, tactics))?;
            (best, fruitless) = (refined.unwrap_or(longer), 0);
        }
        self.prune(best)
    }

    /// Each trial's score. Nothing if the proposal is not valid.
    fn scores(
        &self,
        proposal: &Proposal,
        dice: Simulator,
        trials: u64,
    ) -> Result<Vec<i32>, Stopped> {
        let Ok(variant) = self.scenario.with(&proposal.settings()) else {
            return Ok(Vec::new());
        };
        let find = |(metric, times): &(Metric, i32)| {
            Some((variant.model.metrics().find(&metric.name)?, *times))
        };
        match self.score.iter().map(find).collect::<Option<Vec<_>>>() {
            Some(score) => {
                let sum = |values: &[i32]| {
                    score
                        .iter()
                        .map(|(id, times)| values[id.index()] * times)
                        .sum()
                };
                dice.readings(variant.model.as_ref(), sum, 1..trials + 1)
            }
            None => Ok(Vec::new()),
        }
    }

    /// The holder's scores, and how each challenger does against it, on dice that none has seen.
    fn heat(
        &mut self,
        holder: &Proposal,
        challengers: &[&Proposal],
        trials: u64,
    ) -> Result<(Moments, Vec<Moments>), Stopped> {
        self.heats += 1;
        self.trials_played += trials * (challengers.len() as u64 + 1);
        let dice = self.simulator.on_fresh_dice(self.heats);
        let before = self.scores(holder, dice, trials)?;
        let gain = |challenger: &&Proposal| {
            Ok(Moments::of_differences(
                &before,
                &self.scores(challenger, dice, trials)?,
            ))
        };
        let gains = challengers.par_iter().map(gain).collect::<Result<_, _>>()?;
        Ok((before.into_iter().collect(), gains))
    }

    /// The games that one race may play; 0 once the budget is spent.
    fn allowance(&self) -> u64 {
        (self.budget / RACES).min(self.budget.saturating_sub(self.trials_played))
    }

    fn race(
        &mut self,
        holder: &Proposal,
        field: Vec<Proposal>,
    ) -> Result<Option<Proposal>, Stopped> {
        let heats = u64::from(field.len().max(1).ilog(CUT)) + 2;
        // A short field needs no more than a few thousand trials a head.
        let a_heat = (self.allowance() / heats).min(self.budget / 1000 * (field.len() as u64 + 12));
        let places = (a_heat / LEAST_TRIALS).saturating_sub(1) as usize;
        if places == 0 {
            return Ok(None);
        }
        let thinning = field.len().div_ceil(places).max(1);
        let field = field.into_iter().step_by(thinning);
        let mut field: Vec<(Proposal, Moments)> = field
            .map(|proposal| (proposal, Moments::default()))
            .collect();
        while field.len() > 1 {
            let runners: Vec<&Proposal> = field.iter().map(|(proposal, _)| proposal).collect();
            let (_, gains) = self.heat(holder, &runners, a_heat / (field.len() as u64 + 1))?;
            let places = field.len().div_ceil(CUT);
            field
                .iter_mut()
                .zip(gains)
                .for_each(|((_, total), gain)| total.merge(gain));
            // What changes no game would otherwise outrank what has only been unlucky.
            field.retain(|(_, total)| total.squares > 0);
            field.sort_by_key(|(_, total)| -total.sum);
            field.truncate(places);
        }
        let Some((winner, _)) = field
            .pop()
            .filter(|(_, total)| total.sum > 0 || total.trials == 0)
        else {
            return Ok(None);
        };
        let (held, gains) = self.heat(holder, &[&winner], a_heat / 2)?;
        let has_won = is_worthwhile(gains[0], held) && gains[0].p_value() < 0.05;
        if has_won {
            let settings = winner.settings().iter().map(ToString::to_string).collect();
            self.simulator.watch.found(Interim::BestPlay(settings));
        }
        Ok(has_won.then_some(winner))
    }

    /// Drops the lines that later ones have made needless.
    fn prune(&mut self, mut best: Proposal) -> Result<Proposal, Stopped> {
        for place in (0..best.lines.len()).rev() {
            let (shorter, trials) = (best.without_line(place), self.allowance() / 24);
            if trials >= LEAST_TRIALS {
                let (held, gains) = self.heat(&shorter, &[&best], trials)?;
                if !is_worthwhile(gains[0], held) {
                    best = shorter;
                }
            }
        }
        Ok(best)
    }
}

fn is_worthwhile(gain: Moments, held: Moments) -> bool {
    gain.sum > 0 && gain.average() >= LEAST_GAIN * held.variance().sqrt()
}

/// The same with one more condition on a line, or with that line elsewhere.
fn refinements(proposal: &Proposal, place: usize, tactics: &TacticChoices) -> Vec<Proposal> {
    let (rest, line) = (proposal.without_line(place), &proposal.lines[place]);
    let of_its_action = tactics
        .lines
        .iter()
        .filter(|other| other.action == line.action && other.to.is_none());
    let conditions = of_its_action
        .flat_map(|other| &other.conditions)
        .filter(|condition| !line.conditions.contains(condition));
    let narrower = conditions
        .filter(|_| line.conditions.len() < MOST_CONDITIONS)
        .map(|condition| {
            let mut line = line.clone();
            line.conditions.push(condition.clone());
            rest.with_line(place, line)
        });
    let moved = (0..=rest.lines.len())
        .filter(|&other| other != place)
        .map(|other| rest.with_line(other, line.clone()));
    narrower.chain(moved).collect()
}

fn changed_habits(proposal: &Proposal, choices: &Choices) -> Vec<Proposal> {
    let unchanged = choices
        .habits
        .iter()
        .filter(|habit| proposal.new_value(habit).is_none());
    let changes = unchanged.flat_map(|habit| {
        habit
            .options
            .iter()
            .filter(|&option| *option != habit.current)
            .map(|option| proposal.with_habit(habit, option))
    });
    changes.collect()
}
