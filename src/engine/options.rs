//! What a character might do with their next turn.

pub struct TurnOptions {
    /// The key that gives the character a tactic of their own, as `--set` spells it.
    pub key: String,
    /// The lines that they play now.
    pub lines: Vec<String>,
    /// Some may turn out not to be possible.
    pub options: Vec<TurnOption>,
}

#[derive(Clone)]
pub struct TurnOption {
    /// Its label is the message `action-<action>`.
    pub action: &'static str,
    /// The character, group or objective that it names.
    pub whom: Option<String>,
    /// The exit that it names.
    pub to: Option<String>,
    /// As a tactic's line, with no condition.
    pub spelt: String,
    /// The line that takes it in the first round only.
    pub line: String,
}

/// An option, taken in one game.
#[derive(PartialEq)]
pub struct Deed {
    pub has_succeeded: bool,
    /// The name of whoever or whatever it was aimed at.
    pub target: Option<String>,
}
