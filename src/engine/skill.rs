//! What a game and the learner say to each other. The game asks questions as numbers, and the
//! learner answers with one; neither knows what the other makes of them.

use super::{Id, MetricId, Set, id};
use std::sync::{Arc, OnceLock};

id!(OptionId);

/// The built-in tactic that has no lines, and learns each scenario by practice.
pub const SKILLED: &str = "skilled";

pub const MAX_OPTIONS: usize = 32;
pub const FEW_OPTIONS: usize = 16;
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
    pub options: Set<OptionId>,
    /// What ordinary play would do. It is an option too.
    pub advised: OptionId,
}

impl<const FEATURES: usize, const WIDTH: usize> Question<FEATURES, WIDTH> {
    pub fn has_a_choice(&self) -> bool {
        !self.options.without(self.advised).is_empty()
    }
}

/// Whoever answers the questions: a learned policy, or the learner as it practises.
pub trait Judge: Sync {
    /// `prior` is how far ordinary play puts each option behind its advice, if it has a view.
    fn pick<const FEATURES: usize, const WIDTH: usize>(
        &self,
        question: &Question<FEATURES, WIDTH>,
        prior: Option<&Scores>,
    ) -> OptionId;

    /// Small questions that have the same rows, and no option in common.
    fn pick_each<const FEATURES: usize, const COUNT: usize>(
        &self,
        questions: [Question<FEATURES, FEW_OPTIONS>; COUNT],
    ) -> [OptionId; COUNT];
}

/// A score for each option, in [`Policy::UNIT`]s.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub struct Scores(pub [i16; MAX_OPTIONS]);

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
    /// Added to the score of the advised option: where there is no prior, and on top of one.
    pub const HEAD_START_OF_ADVICE: i16 = 2 * Self::UNIT as i16;
    const HEAD_START_WITH_PRIOR: i16 = Self::UNIT as i16 / 2;

    /// The scores that decide a question.
    #[inline(always)]
    pub fn advised_scores<const FEATURES: usize, const WIDTH: usize>(
        &self,
        question: &Question<FEATURES, WIDTH>,
        prior: Option<&Scores>,
    ) -> Scores {
        let mut scores = self.scores(question);
        if let Some(prior) = prior {
            scores
                .0
                .iter_mut()
                .zip(prior.0)
                .for_each(|(score, prior)| *score += prior);
        }
        scores.0[question.advised.index() % MAX_OPTIONS] +=
            prior.map_or(Self::HEAD_START_OF_ADVICE, |_| Self::HEAD_START_WITH_PRIOR);
        scores
    }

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

/// The best option, and of equals the advice.
impl Judge for Policy {
    #[inline(always)]
    fn pick<const FEATURES: usize, const WIDTH: usize>(
        &self,
        question: &Question<FEATURES, WIDTH>,
        prior: Option<&Scores>,
    ) -> OptionId {
        let scores = self.advised_scores(question, prior);
        let score = |option: OptionId| scores.0[option.index() % MAX_OPTIONS];
        question.options.fold(question.advised, |best, option| {
            if score(option) > score(best) {
                option
            } else {
                best
            }
        })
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

/// So many parties practise apart, and share the games that are measured. How they differ shows how
/// much of a figure is the luck of learning.
pub const LEARNERS: usize = 4;

/// For each metric, and each point of its curve, the standard error that comes of that luck.
pub struct Luck(pub Vec<Vec<f64>>);

impl Luck {
    pub fn at(&self, metric: MetricId, round: usize) -> f64 {
        self.0[metric.index()].get(round).copied().unwrap_or(0.0)
    }

    pub fn at_the_end(&self, metric: MetricId) -> f64 {
        self.0[metric.index()].last().copied().unwrap_or(0.0)
    }
}

/// What a scenario's skilled characters play. Its copies share it.
#[derive(Clone, Default)]
pub struct Skill(Arc<OnceLock<(Arc<[Policy; LEARNERS]>, Luck)>>);

impl Skill {
    pub fn policies(&self) -> Option<&[Policy; LEARNERS]> {
        self.0.get().map(|(policies, _)| &**policies)
    }

    pub fn practised(&self) -> &[Policy] {
        self.policies()
            .expect("a scenario is practised before it is played")
    }

    pub fn luck(&self) -> Option<&Luck> {
        self.0.get().map(|(_, luck)| luck)
    }

    /// The first that it is given stays.
    pub fn acquire(&self, policies: [Policy; LEARNERS], luck: Luck) {
        self.0.get_or_init(|| (Arc::new(policies), luck));
    }

    /// Plays as `other` has learned to. `same` gives each of its own metrics as one of the other's.
    pub fn borrow_from(&self, other: &Self, same: impl Iterator<Item = Option<MetricId>>) {
        if let Some((policies, luck)) = other.0.get() {
            let of_each = same
                .map(|metric| metric.map_or(Vec::new(), |metric| luck.0[metric.index()].clone()));
            self.0
                .get_or_init(|| (policies.clone(), Luck(of_each.collect())));
        }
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
