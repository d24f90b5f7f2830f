//! A game that people play a round at a time: what the GM gives, what comes of it, and its records. Names no game.

mod ledger;
mod record;

pub use ledger::{with_record, without_last_record};
pub use record::{Entry, Record};

use crate::dice::Seed;
use crate::engine::{CharacterId, Set, TurnOption};
use crate::scenario::Setting;
use crate::sim::Trials;
use crate::text::{Lang, words};
use crate::view::Sentence;
use serde::Serialize;
use serde_json::Value;

words! {
    #[derive(Default)]
    pub enum Audience: "audience" {
        #[default]
        Gm = "gm" | "мастера" | "мастер",
        /// They must not learn what their characters could not.
        Players = "players" | "игроков" | "игроки",
    }

    /// Who settled something that the players did not.
    pub enum Mark: "mark" {
        Tactic = "tactic",
        Rolled = "rolled",
        Habit = "habit",
        /// These two tell a player who made one choice which other was left to habit.
        HabitOfResolve = "habit-resolve",
        HabitOfBargain = "habit-bargain",
        Gm = "gm",
    }
}

/// A scenario of a game that can be played live. An `Err` says, in words, what is wrong with what was given.
pub trait Live: Sync {
    fn records(&self) -> &[Record];

    /// As a record holds it.
    fn state(&self) -> Value;

    /// Each metric's value, were the game to stop here.
    fn values_so_far(&self) -> Vec<i32>;

    /// The names of those who are neither dead nor gone.
    fn in_play(&self) -> Vec<String>;

    fn status(&self, audience: Audience, lang: Lang) -> Status;

    /// The next round. The game must not have ended.
    fn play(
        &self,
        given: &Given,
        stops: Stops,
        audience: Audience,
        lang: Lang,
    ) -> Result<Round, String>;

    /// A figure at the end of each trial that begins with this round. In those, an action that turns out
    /// not to be possible is left to the character's tactic.
    fn forecast(
        &self,
        given: &Given,
        read: Reading,
        trials: Trials,
        lang: Lang,
    ) -> Result<Vec<i32>, String>;

    /// For each character, the actions that are usually possible when their turn comes in this round, and were so as it was `played`.
    fn alternatives(
        &self,
        given: &Given,
        played: Option<&Given>,
        lang: Lang,
    ) -> Result<Vec<Vec<String>>, String>;

    /// What a character in play could do as things stand, before anyone has acted.
    fn possible_now(&self, who: CharacterId) -> Vec<String>;

    /// An action that the rules do not have, as it is declared. The difficulty may be empty.
    fn improvised(&self, stat: &str, difficulty: &str, deed: &str) -> String;

    /// What a character's actions are given under.
    fn key_of(&self, who: CharacterId) -> String;

    /// These actions as lines to put ahead of their characters' tactics.
    fn declared(
        &self,
        actions: &[Setting],
        lang: Lang,
    ) -> Result<Vec<(CharacterId, TurnOption)>, String>;

    /// A recorded action as an option; None if it was improvised, so that only the GM knows its worth.
    fn option(&self, action: &str) -> Option<TurnOption>;

    /// Whether a recorded action works on an objective of the character's, or enters the zone of one.
    fn is_an_errand(&self, who: CharacterId, action: &str) -> bool;
    /// The one whom the key of an action stands for.
    fn character(&self, key: &str) -> Option<CharacterId>;

    /// A recorded roll or chance, with how it fell. None if its key means nothing now.
    fn roll_in_words(&self, roll: &Entry, lang: Lang) -> Option<String>;

    /// What the GM's word changed after the last round, so far as the players can see it.
    fn amendments(&self, lang: Lang) -> Vec<String>;

    /// The same in the words of a language; None if it cannot be read.
    fn respelt(&self, given: &Given, lang: Lang) -> Option<Given>;

    /// Takes away all that is to come and that the players cannot know of.
    fn without_surprises(&self) -> Setting;
}

/// Turns the metrics of one trial into a figure.
pub type Reading<'a> = &'a (dyn Fn(&[i32]) -> i32 + Sync);

/// What the GM has of a round. A setting with no value leaves its key to the dice, a habit or a tactic.
#[derive(Clone)]
pub struct Given {
    /// In the order of turns.
    pub actions: Vec<Setting>,
    pub rolls: Vec<Setting>,
    pub choices: Vec<Setting>,
    /// Whose dice the others are.
    pub seed: Seed,
    pub trial: u64,
}

/// Where a round breaks off to ask for what was not given.
#[derive(Clone, Copy, PartialEq)]
pub enum Stops {
    Never,
    AtChoices,
    /// At actions and dice too.
    AtEverything,
}

pub struct Round {
    /// As far as it got.
    pub told: Vec<Told>,
    pub outcome: Outcome,
}

pub enum Outcome {
    Asks(Question),
    Ends {
        record: Box<Record>,
        /// For the GM, on what was given.
        remarks: Vec<String>,
        /// Those whose action came to nothing.
        failed: Set<CharacterId>,
    },
}

pub struct Told {
    /// 0 for what comes before the first round.
    pub round: u16,
    pub sentence: Sentence,
    pub marks: Vec<Mark>,
    /// It comes of time running out, which the GM's word after the round may yet undo.
    pub is_of_the_ending: bool,
}

#[derive(Clone, Serialize)]
pub struct Question {
    pub wants: Wants,
    pub key: String,
    /// Empty where it wants dice or changes.
    pub answers: Vec<String>,
    /// The answer that would be taken for granted.
    pub habit: Option<String>,
    pub text: String,
    /// For each answer, what it leads to.
    pub outcomes: Vec<String>,
    /// The key and the answers, as the reader would type them.
    #[serde(skip)]
    pub spelt: (String, Vec<String>),
    /// Those that it wants, where they are a whole roll.
    #[serde(skip)]
    pub dice: Option<crate::dice::Formula>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Wants {
    Action,
    Dice,
    Choice,
    /// The GM's, after the round.
    Changes,
}

impl Question {
    /// One with no list of answers.
    pub fn open(wants: Wants, key: String, text: String) -> Self {
        let spelt = (key.clone(), Vec::new());
        Self {
            wants,
            key,
            answers: Vec::new(),
            habit: None,
            text,
            outcomes: Vec::new(),
            spelt,
            dice: None,
        }
    }
}

/// Where everyone stands, a line each.
pub struct Status {
    pub party: Vec<String>,
    /// The zones, the groups and the objectives.
    pub scene: Vec<String>,
    /// Those of the same lines that tell of groups and objectives.
    pub stakes: Vec<String>,
    /// None while the game is on.
    pub ending: Option<String>,
    /// The same for a program.
    pub state: Value,
}
