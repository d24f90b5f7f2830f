//! Where a figure could mislead.

use crate::text::Remark;

#[derive(Clone, Debug)]
pub struct Warning {
    /// What it is about. By this the same warning is known in a variant of the scenario.
    pub subject: String,
    pub text: Remark,
}

impl Warning {
    pub fn new(subject: &str, fact: String, advice: String) -> Self {
        Self {
            subject: subject.to_owned(),
            text: Remark::new(fact, advice),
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
