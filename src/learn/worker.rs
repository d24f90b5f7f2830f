//! One thread's share of the practice.

use super::explorer::{Explorer, Step, Trail};
use super::weights::Gradient;
use crate::dice::{Seed, Seeded};
use crate::engine::{Changes, Game, Lesson, MetricId, Policy, Trial};
use crate::sim::trial::{self, RoundObserver};
use parking_lot::Mutex;
use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

/// How often each trial's dice are played.
pub const GAMES_A_TRIAL: usize = 4;

/// What each metric is worth, in whole numbers.
pub struct Reward(Vec<i32>);

impl Reward {
    /// What the weightiest part of the aim is worth.
    pub const UNIT: f64 = 4096.0;

    /// The aim, and this much of the progress towards it.
    pub fn new(game: &impl Game, lesson: &Lesson, progress: f32) -> Self {
        let largest = lesson
            .aim
            .iter()
            .map(|(_, weight)| weight.abs())
            .fold(f64::MIN_POSITIVE, f64::max);
        let mut worth = vec![0; game.metrics().count()];
        for (parts, scale) in [
            (lesson.aim, largest.recip()),
            (&lesson.progress, progress.into()),
        ] {
            for (metric, weight) in parts {
                worth[metric.index()] += (weight * scale * Self::UNIT).round() as i32;
            }
        }
        Self(worth)
    }
}

impl<Event> RoundObserver<Event> for Changes {
    fn begin_trial(&mut self) {
        self.0.clear();
    }

    fn next_round(&mut self) {}
}

/// Changes the state that the trial of this number starts in.
pub type Opening<'a, G> = &'a (dyn Fn(&mut <G as Game>::State, u64) + Sync);

/// Plays games from their openings.
struct Rollouts<'a, G: Game> {
    opening: Opening<'a, G>,
    trial: Trial<'a, G, Seeded, Changes>,
}

impl<G: Game> Rollouts<'_, G> {
    #[inline(never)]
    fn play(&mut self, explorer: &Explorer, reward: &Reward, seed: Seed, number: u64) -> i32 {
        trial::reset(&mut self.trial, seed, number);
        (self.opening)(&mut self.trial.state, number);
        let last = self.trial.game.rounds();
        trial::play_on(&mut self.trial, last, |trial| {
            trial
                .game
                .practise_round(trial.round, std::slice::from_ref(explorer), trial)
        });
        let worth = |&(metric, change): &(MetricId, i32)| {
            i64::from(reward.0[metric.index()]) * i64::from(change)
        };
        self.trial
            .log
            .0
            .iter()
            .map(worth)
            .sum::<i64>()
            .clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
}

pub struct Worker<'a, G: Game> {
    rollouts: Rollouts<'a, G>,
    steps: [Vec<Step>; GAMES_A_TRIAL],
    pub gradient: Gradient,
}

impl<'a, G: Game> Worker<'a, G> {
    pub fn new(game: &'a G, opening: Opening<'a, G>) -> Self {
        Self {
            rollouts: Rollouts {
                opening,
                trial: trial::start(game, Changes::default()),
            },
            steps: Default::default(),
            gradient: Gradient::new(),
        }
    }

    /// Plays one trial several ways, and leans towards those that did better than the rest.
    pub fn practise(
        &mut self,
        policy: &Policy,
        reward: &Reward,
        seed: Seed,
        number: u64,
        mut entropy_bonus: f32,
    ) {
        let mut seeds = SplitMix64::seed_from_u64(seed.fresh(number).0);
        let mut has_entropy_bonus = true;
        let rewards = self.steps.each_mut().map(|steps| {
            steps.clear();
            let trail = Mutex::new(Trail {
                random: SplitMix64::from_rng(&mut seeds),
                steps,
            });
            f64::from(self.rollouts.play(
                &Explorer {
                    policy,
                    has_entropy_bonus: std::mem::take(&mut has_entropy_bonus),
                    trail,
                },
                reward,
                seed,
                number,
            ))
        });
        let mean = rewards.iter().sum::<f64>() / GAMES_A_TRIAL as f64;
        for (steps, reward) in self.steps.iter().zip(rewards) {
            let advantage = ((reward - mean) / Reward::UNIT) as f32;
            if advantage != 0.0 || entropy_bonus > 0.0 {
                steps
                    .iter()
                    .for_each(|step| self.gradient.add(step, advantage, entropy_bonus));
            }
            // One game of the trial is enough for that, and the others can often be skipped.
            entropy_bonus = 0.0;
        }
    }
}
