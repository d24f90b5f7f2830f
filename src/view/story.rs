//! The sentences of a replay.

use crate::text::{Lang, t};

/// One trial, told.
pub struct Replay {
    pub trial: u64,
    /// What happened in each round played, from round 0.
    pub rounds: Vec<Vec<Sentence>>,
    /// What the ending says beside who is lost.
    pub epilogue: Vec<String>,
    /// Each metric's value in this trial.
    pub values: Vec<i32>,
}

impl Replay {
    /// Each round that was played, under its heading.
    pub fn told(&self, lang: Lang) -> Vec<(String, Vec<Sentence>)> {
        let rounds = (0..)
            .map(|round| heading_of_round(round, lang))
            .zip(self.rounds.clone());
        rounds.filter(|(_, told)| !told.is_empty()).collect()
    }
}

pub fn heading_of_round(round: u16, lang: Lang) -> String {
    t!(
        lang,
        if round == 0 {
            "replay-start"
        } else {
            "replay-round"
        },
        round
    )
}

/// One sentence of a replay.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Sentence {
    pub kind: &'static str,
    pub dice: Vec<u8>,
    pub text: String,
    /// It follows from the line before, and is set in under it.
    pub is_consequence: bool,
}

impl Sentence {
    pub fn new(kind: &'static str, text: String) -> Self {
        Self {
            kind,
            dice: Vec::new(),
            text,
            is_consequence: false,
        }
    }

    pub fn consequence(kind: &'static str, text: String) -> Self {
        Self {
            is_consequence: true,
            ..Self::new(kind, text)
        }
    }

    pub fn with_dice(self, dice: &[u8]) -> Self {
        Self {
            dice: dice.to_vec(),
            ..self
        }
    }
}

/// `say!(lang, new | consequence, "kind", blanks...)`: a [`Sentence`] with the message `tell-<kind>`.
macro_rules! say {
    ($lang:expr, $line:ident, $kind:literal $(, $($blanks:tt)*)?) => {
        Sentence::$line($kind, $crate::text::t!($lang, concat!("tell-", $kind) $(, $($blanks)*)?))
    };
}

pub(crate) use say;
