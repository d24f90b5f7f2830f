//! Learns to play a scenario by practice. Names no game.
//!
//! The method is policy gradient. Each trial's dice are played several times with the options
//! drawn by their scores, and each game is judged against the others on the same dice, so that
//! luck cancels. Gradients are summed as whole numbers, so threads change nothing.

mod explorer;
mod validation;
mod weights;
mod worker;

#[cfg(test)]
mod tests;

use crate::dice::Seed;
use crate::engine::{Game, LEARNERS, Lesson, Policy, Stopped, Watch};
use rayon::prelude::*;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use validation::Validation;
use weights::Weights;
use worker::{GAMES_A_TRIAL, Opening, Reward, Worker};

/// What a policy depends on, besides its scenario.
#[derive(Clone, Copy, Debug)]
pub struct Practice {
    pub seed: Seed,
    pub games: u64,
}

impl Practice {
    pub const DEFAULT_GAMES: u64 = 200_000;
    /// With fewer, a policy seldom passes validation.
    pub const LEAST_USEFUL_GAMES: u64 = 10_000;

    /// What each learner, and the advice, plays in validation.
    fn validation_trials(self) -> u64 {
        (self.games / 25).clamp(500, 100_000)
    }

    /// With validation.
    pub fn most_games(self) -> u64 {
        self.games + (LEARNERS as u64 + 1) * self.validation_trials()
    }
}

/// These tell the learner's dice from each other, and from those of any run.
const PRACTICE_DICE: u64 = u64::MAX;
const VALIDATION_DICE: u64 = u64::MAX - 1;

/// What the whole way to the aim is worth, beside the aim itself. It is gone by half-way.
const PROGRESS_AT_FIRST: f32 = 0.5;
/// The weight of the entropy bonus, which keeps a habit from setting too soon. It fades to nothing.
const ENTROPY_BONUS: f32 = 0.02;

/// Gives the scenario its skill, if it has skilled characters and no skill yet.
pub fn practise<G: Game>(game: &G, practice: Practice, watch: &dyn Watch) -> Result<(), Stopped> {
    practise_from(game, &|_, _| {}, practice, watch)
}

/// As [`practise`], for games that do not all start as the file has it.
pub fn practise_from<G: Game>(
    game: &G,
    opening: Opening<G>,
    practice: Practice,
    watch: &dyn Watch,
) -> Result<(), Stopped> {
    let Some(lesson) = game
        .lesson()
        .filter(|lesson| lesson.skill.policies().is_none())
    else {
        return Ok(());
    };
    watch.includes_practice();
    watch.expect(practice.most_games());
    let mut policies = std::array::from_fn(|_| Policy::untrained());
    // Learners go side by side, since threads that share one must wait for each other at every step.
    let each = policies
        .par_iter_mut()
        .zip(0..LEARNERS as u32)
        .with_max_len(1);
    each.try_for_each(|(policy, learner)| {
        let share = Practice {
            seed: practice.seed.fresh(PRACTICE_DICE).fresh(learner.into()),
            games: (practice.games + u64::from(learner)) / LEARNERS as u64,
        };
        let workers =
            (0..rayon::current_num_threads().div_ceil(2)).map(|_| Worker::new(game, opening));
        *policy = train(game, &lesson, &mut Pool(workers.collect()), share, watch)?;
        Ok(())
    })?;
    let validation = Validation {
        game,
        opening,
        seed: practice.seed.fresh(VALIDATION_DICE),
        trials: practice.validation_trials(),
        watch,
    };
    let luck = validation.judge(&mut policies, lesson.aim)?;
    lesson.skill.acquire(policies, luck);
    Ok(())
}

/// The workers of one learner.
struct Pool<'a, G: Game>(Vec<Worker<'a, G>>);

impl<'a, G: Game> Pool<'a, G> {
    /// Has each trial played by whoever is free.
    fn share(&mut self, trials: Range<u64>, play: impl Fn(&mut Worker<'a, G>, u64) + Sync) {
        let next = AtomicU64::new(trials.start);
        self.0.par_iter_mut().with_max_len(1).for_each(|worker| {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            taken
                .take_while(|trial| trials.contains(trial))
                .for_each(|trial| play(worker, trial));
        });
    }
}

fn train<G: Game>(
    game: &G,
    lesson: &Lesson,
    pool: &mut Pool<G>,
    practice: Practice,
    watch: &dyn Watch,
) -> Result<Policy, Stopped> {
    let trials = practice.games / GAMES_A_TRIAL as u64;
    let steps = ((trials as f64).sqrt() as u64 * 2).min(trials);
    let (seed, mut weights) = (practice.seed, Weights::new());
    watch.advance(practice.games % GAMES_A_TRIAL as u64);
    for step in 0..steps {
        let left = 1.0 - step as f32 / steps as f32;
        let reward = Reward::new(
            game,
            lesson,
            PROGRESS_AT_FIRST * (2.0 * left - 1.0).max(0.0),
        );
        let batch = 1 + trials * step / steps..1 + trials * (step + 1) / steps;
        let games = (batch.end - batch.start) * GAMES_A_TRIAL as u64;

        pool.share(batch, |worker, trial| {
            if !watch.is_stopped() {
                worker.practise(&weights.policy, &reward, seed, trial, ENTROPY_BONUS * left);
            }
        });
        let mut gradients: Vec<_> = pool
            .0
            .iter_mut()
            .map(|worker| &mut worker.gradient)
            .collect();
        weights.adam_step(&mut gradients, left);
        watch.advance(games);
        if watch.is_stopped() {
            return Err(Stopped);
        }
    }
    Ok(weights.policy)
}
