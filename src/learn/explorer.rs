//! The learner at play: it draws each option by its score, and remembers what it did.

use crate::engine::{
    FEW_OPTIONS, Id, Judge, MAX_FEATURES, MAX_OPTIONS, OptionId, Policy, Question, Row, Scores, Set,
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

/// The decisions that were made on one set of rows, as the way in which each score should move.
pub struct Step {
    rows: [Row; MAX_FEATURES],
    features: usize,
    /// Were the game to go well.
    pub towards_what_was_taken: [f32; MAX_OPTIONS],
    /// The gradient of the entropy. It is left at 0 unless the explorer is curious.
    pub towards_even_chances: [f32; MAX_OPTIONS],
}

impl Step {
    const BLANK: Self = Self {
        rows: [Row(0); _],
        features: 0,
        towards_what_was_taken: [0.0; _],
        towards_even_chances: [0.0; _],
    };

    pub fn rows(&self) -> &[Row] {
        &self.rows[..self.features]
    }
}

pub struct Explorer<'a> {
    pub policy: &'a Policy,
    pub has_entropy_bonus: bool,
    pub trail: Mutex<Trail<'a>>,
}

pub struct Trail<'a> {
    /// The explorer's own luck, which has nothing to do with the game's dice.
    pub random: SplitMix64,
    pub steps: &'a mut Vec<Step>,
}

impl Trail<'_> {
    #[inline(always)]
    fn begin_step(&mut self, rows: &[Row]) -> (&mut Step, &mut SplitMix64) {
        let step = self.steps.push_mut(Step::BLANK);
        step.rows[..rows.len()].copy_from_slice(rows);
        step.features = rows.len();
        (step, &mut self.random)
    }
}

impl Explorer<'_> {
    #[inline(never)]
    fn draw(
        &self,
        scores: &Scores,
        options: Set<OptionId>,
        step: &mut Step,
        random: &mut SplitMix64,
    ) -> OptionId {
        let lane = |option: OptionId| option.index() % MAX_OPTIONS;
        let (mut best, mut total, mut odds) = (i16::MIN, 0.0, [0.0; MAX_OPTIONS]);
        for option in options {
            best = best.max(scores.0[lane(option)]);
        }
        for option in options {
            let behind = best.abs_diff(scores.0[lane(option)]);
            odds[lane(option)] = ODDS[usize::from(behind).min(ODDS.len() - 1)];
            total += odds[lane(option)];
        }
        let (share, mut taken) = (total.recip(), OptionId::default());
        let mut left = random.next_u32() as f32 / u32::MAX as f32;
        for option in options {
            let chance = odds[lane(option)] * share;
            taken = std::hint::select_unpredictable(left >= 0.0, option, taken);
            left -= chance;
            step.towards_what_was_taken[lane(option)] = -chance;
        }
        step.towards_what_was_taken[lane(taken)] += 1.0;
        if self.has_entropy_bonus {
            let chance = |option| odds[lane(option)] * share;
            let score = |option| f32::from(scores.0[lane(option)]) / Policy::UNIT;
            let expected: f32 = options.map(|option| chance(option) * score(option)).sum();
            for option in options {
                step.towards_even_chances[lane(option)] =
                    chance(option) * (expected - score(option));
            }
        }
        taken
    }
}

impl Judge for Explorer<'_> {
    #[inline(always)]
    fn pick<const FEATURES: usize, const WIDTH: usize>(
        &self,
        question: &Question<FEATURES, WIDTH>,
        prior: Option<&Scores>,
    ) -> OptionId {
        if !question.has_a_choice() {
            return question.advised;
        }
        let (scores, mut trail) = (
            self.policy.advised_scores(question, prior),
            self.trail.lock(),
        );
        let (step, random) = trail.begin_step(&question.rows);
        self.draw(
            &scores,
            question.options | Set::of(question.advised),
            step,
            random,
        )
    }

    /// The scores are summed once, and all the answers make one step.
    #[inline(always)]
    fn pick_each<const FEATURES: usize, const COUNT: usize>(
        &self,
        questions: [Question<FEATURES, FEW_OPTIONS>; COUNT],
    ) -> [OptionId; COUNT] {
        let mut answers = questions.each_ref().map(|question| question.advised);
        if questions.iter().any(Question::has_a_choice) {
            let (mut scores, mut trail) = (self.policy.scores(&questions[0]), self.trail.lock());
            let (step, random) = trail.begin_step(&questions[0].rows);
            for (question, answer) in questions.iter().zip(&mut answers) {
                if question.has_a_choice() {
                    scores.0[question.advised.index() % MAX_OPTIONS] +=
                        Policy::HEAD_START_OF_ADVICE;
                    *answer = self.draw(
                        &scores,
                        question.options | Set::of(question.advised),
                        step,
                        random,
                    );
                }
            }
        }
        answers
    }
}
