//! What a game and the learner say to each other. The game asks questions as numbers, and the
//! learner answers with one; neither knows what the other makes of them.

use super::{Id, MetricId, Set, id};
use std::sync::{Arc, OnceLock};

id!(OptionId);

/// The built-in tactic that has no lines, and learns each scenario by practice.
pub const SKILLED: &str = "skilled";

pub const MAX_OPTIONS: usize = 32;
pub const FEW_OPTIONS: usize = 8;
pub const MAX_FEATURES: usize = 24;
/// A policy has this many rows, of which a scenario uses few.
pub const ROWS: usize = 1 << 14;

/// One value of one feature of a situation, such as "pinned at pressure 3".
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Row(pub u16);

impl Row {
    pub fn index(self) -> usize {
        usize::from(self.0) % ROWS
    }
}

/// A decision to be made among the first `WIDTH` options.
pub struct Question<const FEATURES: usize, const WIDTH: usize = MAX_OPTIONS> {
    pub rows: [Row; FEATURES],
    /// Those that may be possible; the rest surely are not.
    pub options: Set<OptionId>,
    /// What ordinary play would do. It is possible.
    pub advised: OptionId,
}

/// Whoever answers the questions: a learned policy, or the learner as it practises.
pub trait Judge: Sync {
    fn pick<const FEATURES: usize, const WIDTH: usize>(
        &self,
        question: &Question<FEATURES, WIDTH>,
        is_possible: impl Fn(OptionId) -> bool,
    ) -> OptionId;

    /// Small questions that have the same rows, and whose options are all possible.
    #[inline(always)]
    fn pick_each<const FEATURES: usize, const COUNT: usize>(
        &self,
        questions: [Question<FEATURES, FEW_OPTIONS>; COUNT],
    ) -> [OptionId; COUNT] {
        questions.map(|question| self.pick(&question, |_| true))
    }
}

/// A score for each option, in [`Policy::UNIT`]s.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub struct Scores(pub [i16; MAX_OPTIONS]);

impl Scores {
    /// Inlined, the comparisons would not be done eight at a time.
    #[inline(never)]
    fn above<const WIDTH: usize>(&self, bar: i16) -> Set<OptionId> {
        let bits = (0..WIDTH).fold(0, |bits, lane| bits | u32::from(self.0[lane] > bar) << lane);
        Set::from_bits(bits.into())
    }
}

/// An option's score is the sum of its weights in the rows of the situation. With no weights, the
/// advice is always taken.
#[derive(Clone, PartialEq)]
pub struct Policy {
    pub rows: Box<[Scores; ROWS]>,
}

impl Policy {
    /// A lead of one unit makes an option e times as likely in practice.
    pub const UNIT: f32 = 128.0;
    /// Small enough that no sum overflows.
    pub const LARGEST_WEIGHT: f32 = 10.0;
    /// Added to the score of the advised option.
    pub const HEAD_START_OF_ADVICE: i16 = 2 * Self::UNIT as i16;

    pub fn untrained() -> Self {
        let rows = vec![Scores::default(); ROWS].into_boxed_slice().try_into();
        Self {
            rows: rows.unwrap_or_else(|_| unreachable!("there are as many as were asked for")),
        }
    }

    /// Only in this shape, and apart from its callers, are the sums done eight at a time.
    #[inline(never)]
    pub fn scores<const FEATURES: usize, const WIDTH: usize>(
        &self,
        question: &Question<FEATURES, WIDTH>,
    ) -> Scores {
        let mut scores = Scores::default();
        let rows = question.rows.map(|row| &self.rows[row.index()].0);
        for (lane, score) in scores.0[..WIDTH].iter_mut().enumerate() {
            *score = rows.iter().map(|row| row[lane]).sum();
        }

        scores
    }
}

/// The best that is possible. Few options beat the advice, so few need be asked about.
impl Judge for Policy {
    #[inline(always)]
    fn pick<const FEATURES: usize, const WIDTH: usize>(
        &self,
        question: &Question<FEATURES, WIDTH>,
        is_possible: impl Fn(OptionId) -> bool,
    ) -> OptionId {
        let scores = self.scores(question);
        let score = |option: OptionId| scores.0[option.index() % MAX_OPTIONS];
        let (mut best, mut most) = (
            question.advised,
            score(question.advised) + Self::HEAD_START_OF_ADVICE,
        );
        for option in question.options & scores.above::<WIDTH>(most) {
            if score(option) > most && is_possible(option) {
                (best, most) = (option, score(option));
            }
        }
        best
    }

    /// The scores are summed once, and the best is found without a branch.
    #[inline(always)]
    fn pick_each<const FEATURES: usize, const COUNT: usize>(
        &self,
        questions: [Question<FEATURES, FEW_OPTIONS>; COUNT],
    ) -> [OptionId; COUNT] {
        let scores = self.scores(&questions[0]).0;
        let score = |option: OptionId| scores[option.index() % FEW_OPTIONS];
        questions.map(
            |Question {
                 options, advised, ..
             }| {
                let mut best = (score(advised) + Self::HEAD_START_OF_ADVICE, advised);
                for rival in options.map(|option| (score(option), option)) {
                    best = std::hint::select_unpredictable(rival.0 > best.0, rival, best);
                }
                best.1
            },
        )
    }
}

/// What a scenario's skilled characters play. Its copies share it.
#[derive(Clone, Default)]
pub struct Skill(Arc<OnceLock<Arc<Policy>>>);

impl Skill {
    pub fn policy(&self) -> Option<&Arc<Policy>> {
        self.0.get()
    }

    /// The first policy given stays.
    pub fn acquire(&self, policy: Arc<Policy>) {
        self.0.get_or_init(|| policy);
    }
}

/// A sum of metrics, each with its weight.
pub type Aim = Vec<(MetricId, f64)>;

/// What there is to learn in a scenario.
pub struct Lesson<'a> {
    pub aim: &'a Aim,
    /// Steps towards the aim. Early practice is rewarded for them too, since the aim itself may
    /// be too rare to learn from.
    pub progress: Aim,
    pub skill: &'a Skill,
}
