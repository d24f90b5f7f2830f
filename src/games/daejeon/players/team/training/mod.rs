//! Trains `team`, by actor-critic policy gradient on modules that are each played a few times and dropped.
//!
//! The actor draws each option by its score. The critic, a second network on the same facts, says what
//! each character in play is still worth to the party's aim, and a round's choices are judged by how much
//! better the rounds from there went than it expected (generalised advantage estimation).

mod actor;
mod model;
pub mod modules;

use super::View;
use super::facts::Facts;
use crate::dice::Seed;
use crate::engine::{Changes, Measured};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::{self, Leaving};
use crate::sim::trial;
use actor::Actor;
use model::{Gradient, Layers, Learner, Row};
use modules::Author;
use parking_lot::Mutex;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

/// A batch is split into so many parts, however many threads there are, and summed in their order.
const PARTS: u64 = 4;
const MODULES_A_PART: u64 = 10;
const GAMES_A_MODULE: u64 = 16;
const GAMES_A_BATCH: u64 = PARTS * MODULES_A_PART * GAMES_A_MODULE;

/// Both fall as training goes on.
const LEARNING_RATE: f32 = 0.004;
const ENTROPY_BONUS: f32 = 0.024;
/// How much a later round's surprise counts for the round before it. It rises as training goes on:
/// the critic's word is quick to learn from, and what really happened is truer.
const LAMBDA_AT_FIRST: f32 = 0.45;
const LAMBDA_AT_LAST: f32 = 0.85;
/// In characters. It does not matter against a life, and it keeps play from dawdling.
const COST_OF_A_ROUND: f32 = 0.0005;

/// A player that cannot yet finish an errand would learn never to start one, so at first starting pays.
const BONUS_FOR_VENTURES: f32 = 0.1;

/// What changes as training goes on.
#[derive(Clone, Copy)]
struct Stage {
    lambda: f32,
    /// These are added to the aim.
    entropy: f32,
    ventures: f32,
}

/// The critic has a single score.
const WORTH: usize = 0;

/// One look at a turn.
struct Look {
    facts: Facts,
    hidden: Row,
}

/// One round, and how many of the game's looks and choices had been made by its end.
struct Round {
    expected: f32,
    reward: f32,
    looks: usize,
    choices: usize,
}

/// What some games have taught the actor and the critic, and what the party scored in them.
struct Lesson {
    gradients: [Gradient; 2],
    score: f32,
}

impl Lesson {
    fn learn_from(
        &mut self,
        game: &Daejeon,
        [actor, critic]: [&Layers; 2],
        seed: Seed,
        stage: Stage,
    ) {
        let mut worth = vec![0.0; game.metrics().count()];
        game.aim
            .iter()
            .for_each(|&(metric, weight)| worth[metric.index()] = weight as f32);
        let mut player = Actor {
            weights: actor,
            trail: Mutex::new((Xoshiro256PlusPlus::seed_from_u64(seed.0), Vec::new())),
        };
        let (mut trial, mut looks, mut rounds) = (
            trial::start(game, Changes::default()),
            Vec::new(),
            Vec::new(),
        );
        for number in 1..=GAMES_A_MODULE {
            trial::reset(&mut trial, seed, number);
            trial::play_on(&mut trial, game.rounds(), |trial| {
                let (in_play, mut expected) = (trial.state.roster.in_play, 0.0);
                for who in in_play {
                    let facts = View::of(trial.situation(), who).facts;
                    let hidden = critic.hidden(&facts);
                    expected += critic.score(&hidden, WORTH);
                    looks.push(Look { facts, hidden });
                }
                trial.log.0.clear();
                rules::play_round(game, trial.round, &player, trial);
                let gain: f32 = trial
                    .log
                    .0
                    .iter()
                    .map(|&(metric, change)| worth[metric.index()] * change as f32)
                    .sum();
                self.score += gain / game.file.party.len() as f32;
                let on_the_way = if game.goal.is_some() {
                    in_play.size() as f32
                } else {
                    0.0
                };
                let choices = player.trail.lock().1.len();
                rounds.push(Round {
                    expected,
                    reward: gain - COST_OF_A_ROUND * on_the_way,
                    looks: looks.len(),
                    choices,
                });
            });
            self.score += f32::from(game.goal.is_none());

            let choices = &mut player.trail.get_mut().1;
            let (mut advantage, mut later) = (0.0, 0.0);
            while let Some(round) = rounds.pop() {
                advantage = round.reward + later - round.expected + stage.lambda * advantage;
                later = round.expected;
                let (first_look, first_choice) = rounds
                    .last()
                    .map_or((0, 0), |before| (before.looks, before.choices));
                for Look { facts, hidden } in looks.drain(first_look..) {
                    critic.propagate(
                        &facts,
                        &hidden,
                        [(WORTH, advantage)].into_iter(),
                        &mut self.gradients[1],
                    );
                }
                for choice in choices.drain(first_choice..) {
                    let slopes = choice.slopes(advantage, stage);
                    actor.propagate(
                        &choice.look.facts,
                        &choice.look.hidden,
                        slopes,
                        &mut self.gradients[0],
                    );
                }
            }
        }
    }
}

/// Gives the contents of `weights.bin` after so many games. `report` is told the share done and the mean
/// score a character since it was last told.
pub fn train(games: u64, report: &dyn Fn(f32, f32)) -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut actor, mut critic) = (Learner::new(&mut random), Learner::new(&mut random));
    let (blank, batches) = (modules::blank(), games.div_ceil(GAMES_A_BATCH));
    let (reports_every, mut score) = (batches.div_ceil(20), 0.0);
    for batch in 0..batches {
        let left = 1.0 - batch as f32 / batches as f32;
        let stage = Stage {
            lambda: LAMBDA_AT_LAST + (LAMBDA_AT_FIRST - LAMBDA_AT_LAST) * left,
            entropy: ENTROPY_BONUS * (0.1 + 0.9 * left * left),
            ventures: BONUS_FOR_VENTURES * (6.0 * left - 5.0).max(0.0),
        };
        let part = |part: u64| {
            let mut lesson = Lesson {
                gradients: [Gradient::zero(), Gradient::zero()],
                score: 0.0,
            };
            for module in 0..MODULES_A_PART {
                let seed = Seed(1).fresh((batch * PARTS + part) * MODULES_A_PART + module);
                let game = Daejeon::new(Author::new(&blank, seed).module(), Leaving::Allowed);
                lesson.learn_from(&game, [&actor.weights, &critic.weights], seed, stage);
            }
            lesson
        };
        let mut lessons: Vec<Lesson> = (0..PARTS).into_par_iter().map(part).collect();
        let mut whole = lessons.remove(0);
        for lesson in lessons {
            whole.score += lesson.score;
            whole
                .gradients
                .iter_mut()
                .zip(&lesson.gradients)
                .for_each(|(sum, part)| sum.merge(part));
        }
        let ([of_actor, of_critic], rate) = (whole.gradients, LEARNING_RATE * left);
        rayon::join(
            || actor.adam_step(of_actor, rate),
            || critic.adam_step(of_critic, rate * 0.5),
        );
        score += whole.score;
        if (batch + 1) % reports_every == 0 {
            report(
                1.0 - left,
                std::mem::take(&mut score) / (reports_every * GAMES_A_BATCH) as f32,
            );
        }
    }
    actor.weights.stored()
}
