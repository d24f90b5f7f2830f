//! Warnings, and what to do about a result.

use super::Shell;
use serde::Serialize;
use std::fmt::{self, Display, Formatter};

/// A warning in two parts, since a picture carries the first alone.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Remark {
    pub fact: String,
    pub advice: Remedy,
}

impl Remark {
    pub fn new(fact: String, advice: impl Into<Remedy>) -> Self {
        let advice = advice.into();
        Self { fact, advice }
    }
}

/// Advice whose words name no flag. The changes are data, so that a terminal can spell them as flags
/// and a page can offer a button.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Remedy {
    pub text: String,
    pub changes: Vec<Change>,
}

/// A change to the request.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    MoreTrials,
    MorePractice,
    MoreBudget,
    /// `KEY=VALUE`
    Set(String),
    /// The name of a file of rules.
    Rules(String),
}

impl Change {
    pub fn advised(self, text: String) -> Remedy {
        Remedy {
            text,
            changes: vec![self],
        }
    }
}

impl From<String> for Remedy {
    fn from(text: String) -> Self {
        Self {
            text,
            changes: Vec::new(),
        }
    }
}

/// `More games would tell (--trials).`, or `To try it, add: --set rounds=5`
impl Display for Remedy {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let flag = |change: &Change| match change {
            Change::MoreTrials => "--trials".into(),
            Change::MorePractice => "--practice".into(),
            Change::MoreBudget => "--budget".into(),
            Change::Set(setting) => format!("--set {}", Shell::OURS.word(setting)),
            Change::Rules(file) => format!("--rules {}", Shell::OURS.word(file)),
        };
        let flags = Vec::from_iter(self.changes.iter().map(flag)).join(" ");
        match self.text.strip_suffix('.') {
            _ if flags.is_empty() => out.write_str(&self.text),
            Some(sentence) => write!(out, "{sentence} ({flags})."),
            None => write!(out, "{} {flags}", self.text),
        }
    }
}

impl Display for Remark {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(format!("{} {}", self.fact, self.advice).trim_end())
    }
}
