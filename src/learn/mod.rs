//! Learns to play a scenario by practice. Names no game.
//!
//! The method is policy gradient. Each trial's dice are played several times with the options
//! drawn by their scores, and each game is judged against the others on the same dice, so that
//! luck cancels. Gradients are summed as whole numbers, so threads change nothing.

mod explorer;
mod pupil;
mod weights;

#[cfg(test)]
mod tests;

use crate::dice::Seed;
use crate::engine::{Game, Lesson, Policy, Stopped, Watch};
use crate::stats::Moments;
use pupil::{GAMES_A_TRIAL, Opening, Pupil, Reward};
use rayon::prelude::*;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use weights::Weights;

/// What a policy depends on, besides its scenario.
#[derive(Clone, Copy, Debug)]
pub struct Practice {
    pub seed: Seed,
    pub games: u64,
}

impl Practice {
    pub const DEFAULT_GAMES: u64 = 200_000;
    /// With fewer, a policy seldom passes its exam.
    pub const LEAST_USEFUL_GAMES: u64 = 10_000;

    /// With every try and every exam.
    pub fn most_games(self) -> u64 {
        let (exam, _) = LOOKS[LOOKS.len() - 1];
        CURIOSITY_AT_FIRST.len() as u64 * (self.games + 2 * exam)
    }
}

/// These tell the learner's dice from each other, and from those of any run.
const PRACTICE_DICE: u64 = u64::MAX;
const EXAM_DICE: u64 = u64::MAX - 1;

/// What the whole way to the aim is worth, beside the aim itself. It is gone by half-way.
const PROGRESS_AT_FIRST: f32 = 0.5;
/// The weight of the entropy bonus, which keeps a habit from setting too soon. It fades to nothing.
/// A first try that finds nothing better than the advice may have set too soon, so a second follows.
const CURIOSITY_AT_FIRST: [f32; 2] = [0.07, 0.3];

/// The trials of an exam played before each look, and the standard errors that then decide.
const LOOKS: [(u64, f64); 3] = [(2_000, 3.0), (8_000, 2.5), (32_000, 1.0)];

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
        .filter(|lesson| lesson.skill.policy().is_none())
    else {
        return Ok(());
    };
    watch.includes_practice();
    let mut class = Class(
        (0..rayon::current_num_threads())
            .map(|_| Pupil::new(game, opening))
            .collect(),
    );
    let aim = Reward::new(game, &lesson, 0.0);
    let mut policy = Policy::untrained();
    for curiosity in CURIOSITY_AT_FIRST {
        let learned = train(game, &lesson, &mut class, practice, curiosity, watch)?;
        if beats_advice(&learned, &aim, &mut class, practice.seed, watch)? {
            policy = learned;
            break;
        }
    }
    lesson.skill.acquire(Arc::new(policy));
    Ok(())
}

/// A pupil for each thread.
struct Class<'a, G: Game>(Vec<Pupil<'a, G>>);

impl<'a, G: Game> Class<'a, G> {
    /// Has each trial played by whoever is free, and adds up the whole numbers that come of them.
    fn share(
        &mut self,
        trials: Range<u64>,
        play: impl Fn(&mut Pupil<'a, G>, u64) -> Moments + Sync,
    ) -> Moments {
        let next = AtomicU64::new(trials.start);
        let work = |pupil: &mut Pupil<'a, G>| {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            taken
                .take_while(|trial| trials.contains(trial))
                .map(|trial| play(pupil, trial))
                .sum::<Moments>()
        };
        self.0.par_iter_mut().with_max_len(1).map(work).sum()
    }
}

fn train<G: Game>(
    game: &G,
    lesson: &Lesson,
    class: &mut Class<G>,
    practice: Practice,
    curiosity: f32,
    watch: &dyn Watch,
) -> Result<Policy, Stopped> {
    let trials = practice.games / GAMES_A_TRIAL as u64;
    let steps = ((trials as f64).sqrt() as u64 * 2).min(trials);
    let (seed, mut weights) = (practice.seed.fresh(PRACTICE_DICE), Weights::new());
    watch.expect(trials * GAMES_A_TRIAL as u64);
    for step in 0..steps {
        let left = 1.0 - step as f32 / steps as f32;
        let reward = Reward::new(
            game,
            lesson,
            PROGRESS_AT_FIRST * (2.0 * left - 1.0).max(0.0),
        );
        let batch = 1 + trials * step / steps..1 + trials * (step + 1) / steps;
        let games = (batch.end - batch.start) * GAMES_A_TRIAL as u64;

        class.share(batch, |pupil, trial| {
            if !watch.is_stopped() {
                pupil.practise(&weights.policy, &reward, seed, trial, curiosity * left);
            }
            Moments::default()
        });
        let mut gradients: Vec<_> = class
            .0
            .iter_mut()
            .map(|pupil| &mut pupil.gradient)
            .collect();
        weights.climb(&mut gradients, left);
        watch.advance(games);
        if watch.is_stopped() {
            return Err(Stopped);
        }
    }
    Ok(weights.policy)
}

/// Sets the policy against the advice alone, on dice of their own, until the better is clear.
fn beats_advice<G: Game>(
    policy: &Policy,
    aim: &Reward,
    class: &mut Class<G>,
    seed: Seed,
    watch: &dyn Watch,
) -> Result<bool, Stopped> {
    let (advice, seed) = (Policy::untrained(), seed.fresh(EXAM_DICE));
    let mut gain = Moments::default();
    for (trials, errors) in LOOKS {
        watch.expect(2 * (trials - gain.trials));
        gain.merge(class.share(gain.trials + 1..trials + 1, |pupil, trial| {
            if watch.is_stopped() {
                return Moments::default();
            }
            watch.advance(2);
            let [learned, advised] =
                [policy, &advice].map(|policy| pupil.perform(policy, aim, seed, trial));
            Moments::from_iter([learned.saturating_sub(advised)])
        }));
        if watch.is_stopped() {
            return Err(Stopped);
        }
        if gain.average().abs() >= errors * gain.standard_error() {
            return Ok(gain.sum > 0);
        }
    }
    Ok(false)
}
