//! What the players of a scenario decide.

use crate::text::Word;
use std::sync::Arc;

/// One decision of one player. Keys and values are spelt as `--set` takes them.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Habit {
        key: String,
        current: String,
        options: Vec<String>,
    },
    /// An ordered list of lines. `candidates` are those worth trying.
    Tactic {
        key: String,
        current: Vec<TacticLine>,
        candidates: Arc<[TacticLine]>,
    },
}

/// One line of a tactic, in whichever game.
#[derive(Clone, Debug, PartialEq)]
pub struct TacticLine {
    pub action: &'static str,
    /// The place that it names, spelt as in a line.
    pub to: Option<String>,
    /// In its canonical spelling, which only the game can read.
    pub condition: Option<String>,
}

/// As a scenario file spells it.
impl std::fmt::Display for TacticLine {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.action)?;
        self.to
            .iter()
            .try_for_each(|place| write!(out, " to {place}"))?;
        self.condition
            .iter()
            .try_for_each(|condition| write!(out, " if {condition}"))
    }
}

impl Choice {
    pub fn habit<W: Word>(owner: &str, habit: &str, current: W) -> Self {
        let options = W::VOCABULARY.keys().map(String::from).collect();
        Self::Habit {
            key: format!("{owner}.{habit}"),
            current: current.key().into(),
            options,
        }
    }
}
