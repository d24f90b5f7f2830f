//! What the players of a scenario decide. Keys and values are spelt as `--set` takes them.

use super::MetricId;
use crate::text::Word;

pub struct Choices {
    pub habits: Vec<Habit>,
    /// None in a game without tactics.
    pub tactics: Option<TacticChoices>,
}

/// One decision of one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub who: String,
    /// Its key in the character's table.
    pub name: &'static str,
    pub current: String,
    pub options: Vec<String>,
}

/// Advice is a few lines that everyone puts ahead of some base.
pub struct TacticChoices {
    /// The first is the scenario's own play, unless that has no lines to build on.
    pub bases: Vec<Base>,
    /// Those worth trying, each with no condition or a simple one.
    pub lines: Vec<TacticLine>,
    /// Counts those who only wait out the clock, where that would pass for surviving.
    pub stalling: Option<MetricId>,
    /// For each action, the metrics that count its use by skilled characters.
    pub skilled_uses: Vec<(&'static str, Vec<MetricId>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Base {
    /// The tactic that it gives everyone; None if each keeps what they have.
    pub shared: Option<String>,
    /// Each key that gives somebody a tactic, and the lines that it is to end with.
    pub owners: Vec<(String, Vec<String>)>,
    /// The keys to take away, so that those characters share the party's tactic.
    pub cleared: Vec<String>,
    /// Where lines can be written once for several owners: its name, and its key.
    pub common: (String, String),
}

/// One line of a tactic, in whichever game.
#[derive(Clone, Debug, PartialEq)]
pub struct TacticLine {
    pub action: &'static str,
    /// The place that it names, spelt as in a line.
    pub to: Option<String>,
    /// All must hold. Each is in its canonical spelling, which only the game can read.
    pub conditions: Vec<String>,
}

/// As a scenario file spells it.
impl std::fmt::Display for TacticLine {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.action)?;
        if let Some(place) = &self.to {
            write!(out, " to {place}")?;
        }
        if !self.conditions.is_empty() {
            write!(out, " if {}", self.conditions.join(" and "))?;
        }
        Ok(())
    }
}

impl Habit {
    pub fn of_words<W: Word>(who: &str, name: &'static str, current: W) -> Self {
        Self {
            who: who.into(),
            name,
            current: current.key().into(),
            options: W::VOCABULARY.keys().map(String::from).collect(),
        }
    }
}
