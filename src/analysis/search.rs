//! A search for better play: many small changes race on the same dice, the field is cut as the
//! trials mount, and a winner is kept only if it wins again on dice of its own.

use super::Simulator;
use crate::engine::{Better, Choice, Metric, Stopped, TacticLine};
use crate::model::Loaded;
use crate::scenario::Setting;
use crate::sim::Trials;
use crate::stats::Moments;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

/// How many changes are left in each heat, and the trials that each then plays.
const HEATS: [(usize, u64); 4] = [(48, 400), (16, 1_200), (5, 4_000), (1, 16_000)];
const TRIALS_TO_PRUNE: u64 = 5_000;
const MOST_LINES: usize = 30;
/// The search ends early after this many races in a row with no winner, for each choice there is.
const PATIENCE: usize = 4;

/// A decision for each of the game's choices.
pub type Decisions = Vec<Choice>;

pub fn setting(choice: &Choice) -> Setting {
    match choice {
        Choice::Habit { key, current, .. } => Setting::new("--set", key, current),
        Choice::Tactic { key, current, .. } => {
            let lines: serde_json::Value = current.iter().map(ToString::to_string).collect();
            Setting::new("--set", key, &lines.to_string())
        }
    }
}

pub struct Search<'a> {
    scenario: &'a Loaded,
    metric: &'a Metric,
    simulator: Simulator<'a>,
    random: Xoshiro256PlusPlus,
    races: u64,
    pub trials_played: u64,
}

impl<'a> Search<'a> {
    pub fn new(scenario: &'a Loaded, metric: &'a Metric, simulator: Simulator<'a>) -> Self {
        Self {
            scenario,
            metric,
            simulator,
            random: Xoshiro256PlusPlus::seed_from_u64(simulator.seed.0),
            races: 0,
            trials_played: 0,
        }
    }

    pub fn best(&mut self, start: &Decisions, budget: u64) -> Result<Decisions, Stopped> {
        self.simulator.watch.expect(budget);
        let (mut best, mut fruitless) = (start.clone(), 0);
        while self.trials_played < budget && fruitless < PATIENCE * start.len() {
            match self.race(&best)? {
                Some(better) => (best, fruitless) = (better, 0),
                None => fruitless += 1,
            }
        }
        self.prune(best, start, self.trials_played + budget / 2)
    }

    fn fresh_dice(&mut self) -> Simulator<'a> {
        self.races += 1;
        self.simulator.on_fresh_dice(self.races)
    }

    /// Each trial's value, signed so that more is better. Nothing if the play is not valid.
    fn scores(
        &self,
        play: &Decisions,
        simulator: Simulator,
        trials: Trials,
    ) -> Result<Vec<i32>, Stopped> {
        let variant = self
            .scenario
            .with(&play.iter().map(setting).collect::<Vec<_>>())
            .ok();
        let Some((variant, metric)) = variant
            .as_ref()
            .and_then(|variant| Some((variant, variant.model.metrics().find(&self.metric.name)?)))
        else {
            return Ok(Vec::new());
        };
        let sign = if self.metric.family.better == Better::Higher {
            1
        } else {
            -1
        };
        let values = simulator.trial_values(variant.model.as_ref(), metric, trials)?;
        Ok(values.iter().map(|value| sign * value).collect())
    }

    /// How each challenger does against the holder, on dice that neither has seen.
    fn gains(
        &mut self,
        holder: &Decisions,
        challengers: &[&Decisions],
        trials: u64,
    ) -> Result<Vec<Moments>, Stopped> {
        let simulator = self.fresh_dice();
        self.trials_played += trials * (challengers.len() as u64 + 1);
        let scores: Vec<Vec<i32>> = [&[holder], challengers]
            .concat()
            .par_iter()
            .map(|play| self.scores(play, simulator, 1..trials + 1))
            .collect::<Result<_, _>>()?;
        Ok(scores[1..]
            .iter()
            .map(|after| Moments::of_differences(&scores[0], after))
            .collect())
    }

    fn race(&mut self, holder: &Decisions) -> Result<Option<Decisions>, Stopped> {
        let mut field: Vec<(Decisions, Moments)> = Vec::new();
        for _ in 0..HEATS[0].0 {
            let changed = self.changed(holder);
            if changed != *holder && field.iter().all(|(known, _)| *known != changed) {
                field.push((changed, Moments::default()));
            }
        }
        let mut last = Moments::default();
        for (places, trials) in HEATS {
            field.truncate(places);
            let gains = self.gains(
                holder,
                &field.iter().map(|(play, _)| play).collect::<Vec<_>>(),
                trials,
            )?;
            last = gains.first().copied().unwrap_or_default();
            field
                .iter_mut()
                .zip(gains)
                .for_each(|((_, total), gain)| total.merge(gain));
            field.retain(|(_, total)| total.sum > 0);
            field.sort_by_key(|(_, total)| -total.sum);
            if field.is_empty() {
                return Ok(None);
            }
        }
        Ok(field
            .pop()
            .filter(|_| last.sum > 0 && last.p_value() < 0.05)
            .map(|(play, _)| play))
    }

    fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.random.next_u64()) * bound as u128) >> 64) as usize
    }

    /// The play with one decision changed; a change of tactic is sometimes made by everyone.
    fn changed(&mut self, play: &Decisions) -> Decisions {
        let mut play = play.clone();
        let tactics: Vec<usize> = (0..play.len())
            .filter(|&index| matches!(play[index], Choice::Tactic { .. }))
            .collect();
        let chosen = if tactics.is_empty() || self.below(6) == 0 {
            self.below(play.len())
        } else {
            tactics[self.below(tactics.len())]
        };
        let (lines, candidates) = match &mut play[chosen] {
            Choice::Habit {
                current, options, ..
            } => {
                current.clone_from(&options[self.below(options.len())]);
                return play;
            }
            Choice::Tactic {
                current,
                candidates,
                ..
            } => (current.clone(), candidates.clone()),
        };
        let own = (!lines.is_empty()).then(|| lines[self.below(lines.len())].clone());
        // Early lines matter most, so new ones go there more often.
        let place = self.below(lines.len() + 1).min(self.below(lines.len() + 1));
        let mut draw = |fits: &dyn Fn(&TacticLine) -> bool| {
            let fitting: Vec<_> = candidates
                .iter()
                .filter(|candidate| fits(candidate))
                .collect();
            fitting
                .get(self.below(fitting.len()))
                .map(|&line| line.clone())
        };
        let edits = [
            (None, draw(&|_| true)),
            (None, draw(&|_| true)),
            (None, draw(&|line| line.condition.is_none())),
            (own.clone(), None),
            (own.clone(), own.clone()),
            (
                own.clone(),
                draw(&|line| own.as_ref().is_some_and(|own| own.action == line.action)),
            ),
        ];
        let (removed, added) = edits[self.below(edits.len())].clone();
        let by_everyone = self.below(3) == 0;
        for index in tactics
            .into_iter()
            .filter(|&index| by_everyone || index == chosen)
        {
            let Choice::Tactic { current, .. } = &mut play[index] else {
                continue;
            };
            // A line that only changes its condition keeps its place.
            let place = current
                .iter()
                .position(|line| Some(line) == removed.as_ref())
                .filter(|_| removed != added)
                .unwrap_or(place);
            current.retain(|line| Some(line) != removed.as_ref() && Some(line) != added.as_ref());
            if let Some(line) = added
                .clone()
                .filter(|_| current.len() < MOST_LINES.max(lines.len()))
            {
                current.insert(place.min(current.len()), line);
            }
        }
        play
    }

    /// Drops from changed tactics the lines that make no difference, so that advice can be read.
    fn prune(
        &mut self,
        mut best: Decisions,
        start: &Decisions,
        budget: u64,
    ) -> Result<Decisions, Stopped> {
        for index in (0..start.len())
            .filter(|&index| best[index] != start[index])
            .collect::<Vec<_>>()
        {
            let Choice::Tactic { current: lines, .. } = best[index].clone() else {
                continue;
            };
            for line in (0..lines.len()).rev() {
                let mut shorter = best.clone();
                if let Choice::Tactic { current, .. } = &mut shorter[index] {
                    current.remove(line);
                }
                if self.trials_played < budget
                    && self.gains(&best, &[&shorter], TRIALS_TO_PRUNE)?[0].sum >= 0
                {
                    best = shorter;
                }
            }
        }
        Ok(best)
    }
}
