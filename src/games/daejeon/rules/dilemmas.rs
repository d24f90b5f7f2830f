//! What a player decides in the middle of a round. A habit decides it, unless there are people at the table.

use super::{Bite, Blow, Log, gain_of_reroll};
use crate::dice::Throw;
use crate::engine::CharacterId;
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Spend(OwnRoll),
    Defence,
    Bargain,
    Reaction,
    /// Whom to cling to.
    Cling,
    Compels,
    Override,
    Steel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Spend(Option<Spend>),
    Defence(Stat),
    Bargain(Bargain),
    Reaction(Reaction),
    Ally(CharacterId),
    Compels(Consent),
    Yes,
    No,
}

/// What a roll comes to, as far as that makes a difference.
#[derive(Clone, Copy, PartialEq)]
pub enum Prospect {
    Catastrophe,
    Failure,
    /// The player may make it a success with consequences.
    Marginal,
    Effect(u8),
    /// Of an improvised action, where the GM says what each band is worth.
    Band(Band),
    Pass,
    /// An exertion costs the last point of health.
    Collapse,
    Risk(Shortfall),
    Blow {
        position: Position,
        damage: u8,
        bite: Bite,
    },
}

impl From<Blow> for Prospect {
    fn from(
        Blow {
            position,
            damage,
            bite,
            ..
        }: Blow,
    ) -> Self {
        Self::Blow {
            position,
            damage,
            bite,
        }
    }
}

/// The roll so far.
#[derive(Clone, Copy)]
pub struct Cast {
    pub dice: Throw,
    pub bonus: i32,
    pub against: i32,
}

/// Each answer with what it leads to: one prospect, or one for each face of a reroll, or none where the answer says it all.
pub type Answers = Vec<(Answer, Vec<Prospect>)>;

pub struct Dilemma {
    pub who: CharacterId,
    pub topic: Topic,
    pub cast: Option<Cast>,
    pub habit: Answer,
    pub answers: Answers,
}

impl Dilemma {
    /// Habit names the defence, or keeps its Resolve after a success. Nobody would remark on that.
    pub fn goes_without_saying(&self) -> bool {
        let is_a_success = matches!(self.answers[0].1[..], [Prospect::Effect(_)]);
        self.topic == Topic::Defence || is_a_success && self.habit == Answer::Spend(None)
    }

    /// Whether the answer could change the outcome.
    pub fn matters(&self) -> bool {
        let mut prospects = self.answers.iter().flat_map(|(_, prospects)| prospects);
        let first = prospects.next();
        self.answers.len() > 1 && (first.is_none() || prospects.any(|other| Some(other) != first))
    }
}

/// One character's player, on one topic.
#[derive(Clone, Copy)]
pub struct Say {
    pub who: CharacterId,
    pub topic: Topic,
    pub cast: Option<Cast>,
}

impl Say {
    pub fn on(who: CharacterId, topic: Topic) -> Self {
        Self {
            who,
            topic,
            cast: None,
        }
    }

    pub fn after(self, dice: Throw, bonus: i32, against: i32) -> Self {
        Self {
            cast: Some(Cast {
                dice,
                bonus,
                against,
            }),
            ..self
        }
    }

    /// With nobody at the table this compiles to `habit`.
    #[inline(always)]
    pub fn weigh<T: Copy>(
        self,
        log: &mut impl Log,
        habit: T,
        as_answer: fn(T) -> Answer,
        options: impl FnOnce() -> Vec<(T, Vec<Prospect>)>,
    ) -> T {
        if !log.has_players() {
            return habit;
        }
        let (Self { who, topic, cast }, options) = (self, options());
        let answers = options
            .iter()
            .map(|(option, prospects)| (as_answer(*option), prospects.clone()));
        let dilemma = Dilemma {
            who,
            topic,
            cast,
            habit: as_answer(habit),
            answers: answers.collect(),
        };
        log.consult(dilemma.into())
            .map_or(habit, |picked| options[picked].0)
    }

    /// Among options that speak for themselves.
    #[inline(always)]
    pub fn pick<T: Copy>(
        self,
        log: &mut impl Log,
        habit: T,
        as_answer: fn(T) -> Answer,
        options: impl IntoIterator<Item = T>,
    ) -> T {
        let bare = || {
            options
                .into_iter()
                .map(|option| (option, Vec::new()))
                .collect()
        };
        self.weigh(log, habit, as_answer, bare)
    }

    #[inline(always)]
    pub fn agrees(self, log: &mut impl Log, habit: bool) -> bool {
        self.pick(
            log,
            habit,
            |yes| if yes { Answer::Yes } else { Answer::No },
            [true, false],
        )
    }
}

impl Rulebook {
    /// What a player with so much Resolve can do about a roll. `prospect` is given the total of the dice.
    pub fn ways_to_pay(
        &self,
        resolve: u16,
        dice: Throw,
        prospect: impl Fn(i32) -> Prospect,
    ) -> Vec<(Option<Spend>, Vec<Prospect>)> {
        let with = |gain| prospect(dice.total() + gain);
        let rerolled =
            (1..=self.check_dice.sides()).map(|face| with(gain_of_reroll(dice.lowest(), face)));
        let mut ways = vec![(None, vec![with(0)])];
        if resolve > 0 {
            ways.push((Some(Spend::Boost), vec![with(self.resolve_boost)]));
            ways.push((Some(Spend::Reroll), rerolled.collect()));
        }
        ways
    }
}
