//! The learner at play: it draws each option by its score, and remembers what it did.

use crate::engine::{
    Id, Judge, MAX_FEATURES, MAX_OPTIONS, OptionId, Policy, Question, Row, Scores, Set,
};
use parking_lot::Mutex;
use rand::Rng;
use rand_xoshiro::SplitMix64;

/// An option's odds against the best, by how far behind it scores: e to the minus that. A table is
/// quicker than `exp`, and the same on every platform.
static ODDS: [f32; 2048] = {
    let (mut odds, mut behind) = ([1.0; _], 1);
    while behind < odds.len() {
        odds[behind] = odds[behind - 1] * (Policy::UNIT - 0.5) / (Policy::UNIT + 0.5);
        behind += 1;
    }
    odds
};

/// One decision that had more than one option.
pub struct Step {
    rows: [Row; MAX_FEATURES],
    features: usize,
    pub options: Set<OptionId>,
    /// How likely each was; 0 for the impossible.
    pub chances: [f32; MAX_OPTIONS],
    pub scores: Scores,
    pub taken: OptionId,
}

impl Step {
    pub fn rows(&self) -> &[Row] {
        &self.rows[..self.features]
    }
}

pub struct Explorer<'a> {
    pub policy: &'a Policy,
    pub trail: Mutex<Trail<'a>>,
}

pub struct Trail<'a> {
    /// The explorer's own luck, which has nothing to do with the game's dice.
    pub random: SplitMix64,
    pub steps: &'a mut Vec<Step>,
}

impl Judge for Explorer<'_> {
    #[inline(always)]
    fn pick<const FEATURES: usize, const WIDTH: usize>(
        &self,
        question: &Question<FEATURES, WIDTH>,
        prior: Option<&Scores>,
    ) -> OptionId {
        let options = question.options.without(question.advised);
        if options.is_empty() {
            return question.advised;
        }
        let options = options | Set::of(question.advised);
        let lane = |option: OptionId| option.index() % MAX_OPTIONS;
        let scores = self.policy.advised_scores(question, prior);
        let best = options
            .map(|option| scores.0[lane(option)])
            .max()
            .unwrap_or_default();
        let (mut chances, mut total) = ([0.0; MAX_OPTIONS], 0.0);
        for option in options {
            let behind = best.abs_diff(scores.0[lane(option)]);
            chances[lane(option)] = *ODDS.get(usize::from(behind)).unwrap_or(&0.0);
            total += chances[lane(option)];
        }
        let share = total.recip();
        chances.iter_mut().for_each(|chance| *chance *= share);

        let Trail { random, steps } = &mut *self.trail.lock();
        let mut left = random.next_u32() as f32 / u32::MAX as f32;
        let is_drawn = |&option: &OptionId| {
            left -= chances[lane(option)];
            left < 0.0
        };
        let taken = options
            .into_iter()
            .find(is_drawn)
            .unwrap_or(question.advised);
        let mut rows = [Row::default(); MAX_FEATURES];
        rows[..FEATURES].copy_from_slice(&question.rows);
        steps.push(Step {
            rows,
            features: FEATURES,
            options,
            chances,
            scores,
            taken,
        });
        taken
    }
}
