//! How a command can end badly, what the user is told, and the exit status.

use super::interrupt::{self, INTERRUPTED};
use super::streams::{self, Unprinted};
use crate::exact::Unsolved;
use crate::report::explain_io;
use crate::request::Refusal;
use crate::text::{Lang, t, visible};
use std::process::ExitCode;

pub enum Failure {
    Refused(Refusal),
    /// Bad usage, answered with the help.
    Help(String),
    Unprinted(std::io::Error),
    /// The user has been told all there is; only the status is left.
    AlreadyTold(u8),
}

impl Failure {
    pub fn report(self, lang: Lang) -> ExitCode {
        let line = |text: String| format!("{}: {}", t!(lang, "error"), visible(&text));
        let (status, text) = match self {
            Self::AlreadyTold(status) => return status.into(),
            Self::Help(help) => (2, help),
            Self::Unprinted(cause) => (
                1,
                line(t!(lang, "cannot-print", cause = explain_io(&cause, lang))),
            ),
            Self::Refused(Refusal::Within(place, refusal)) => {
                streams::tell(&visible(&place));
                return Self::Refused(*refusal).report(lang);
            }
            Self::Refused(Refusal::Unsolved(Unsolved::Stopped)) => {
                interrupt::acknowledge(lang);
                return INTERRUPTED.into();
            }
            Self::Refused(Refusal::Scenario(problems)) => (2, streams::rendered(&problems)),
            Self::Refused(Refusal::BadInput(text)) => (2, line(text)),
            Self::Refused(refusal) => (1, line(refusal.explain(lang))),
        };
        streams::tell(&text);
        status.into()
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Unprinted> for Failure {
    fn from(Unprinted(error): Unprinted) -> Self {
        Self::Unprinted(error)
    }
}
