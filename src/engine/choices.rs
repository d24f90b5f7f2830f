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
    /// An ordered list of lines. `candidates` are those worth trying, each with its action's name.
    Tactic {
        key: String,
        current: Vec<String>,
        candidates: Arc<[(&'static str, String)]>,
    },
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
