//! Where a figure could mislead.

#[derive(Clone, Debug)]
pub struct Warning {
    /// What it is about. By this the same warning is known in a variant of the scenario.
    pub subject: String,
    /// Of two variants with the same warning, the graver is the one quoted.
    pub gravity: f64,
    /// The trouble, and what to do about it.
    pub text: String,
}

impl Warning {
    /// From this share of games, those that the clock cuts short distort the figures.
    pub const UNFINISHED_SHARE: f64 = 0.05;

    /// The subject of the warning about them.
    pub const UNFINISHED: &str = "unfinished";

    pub fn new(subject: &str, text: String) -> Self {
        Self {
            subject: subject.to_owned(),
            gravity: 0.0,
            text,
        }
    }
}

/// A line of a tactic that the user wrote.
#[derive(Clone, Debug)]
pub struct OwnLine {
    /// The key of its list, as `--set` spells it.
    pub tactic: String,
    pub text: String,
    pub is_used: bool,
    /// The message that says what to do if it is not.
    pub fix: &'static str,
}
