//! How a command can end badly, what the user is told, and the exit status.

use super::interrupt::{self, INTERRUPTED};
use super::streams::{self, Unprinted};
use crate::analysis::{BadRequest, Refusal};
use crate::engine::Stopped;
use crate::exact::Unsolved;
use crate::report::FolderError;
use crate::scenario::Problems;
use crate::text::{Lang, t, visible};
use std::io::{self, ErrorKind};
use std::process::ExitCode;

pub enum Failure {
    /// Bad usage or bad input.
    Input(String),
    Request(BadRequest),
    /// Bad usage, answered with the help.
    Help(String),
    Scenario(Problems),
    Unsolved(Unsolved),
    Folder(FolderError),
    Output(io::Error),
    Other(String),
    /// With a line that says which of several inputs it is about.
    Within(String, Box<Self>),
    /// The user has been told all there is; only the status is left.
    AlreadyTold(u8),
}

impl Failure {
    pub fn problems(&self) -> Option<&Problems> {
        match self {
            Self::Scenario(problems) => Some(problems),
            _ => None,
        }
    }

    pub fn report(self, lang: Lang) -> ExitCode {
        let line = |text: String| format!("{}: {}", t!(lang, "error"), visible(&text));
        let (status, text) = match self {
            Self::AlreadyTold(status) => return status.into(),
            Self::Within(place, failure) => {
                streams::tell(&visible(&place));
                return failure.report(lang);
            }
            Self::Input(text) => (2, line(text)),
            Self::Request(request) => (2, line(request.explain(lang))),
            Self::Help(help) => (2, help),
            Self::Scenario(problems) => (2, streams::rendered(&problems)),
            Self::Unsolved(Unsolved::Stopped) => {
                interrupt::acknowledge(lang);
                return INTERRUPTED.into();
            }
            Self::Unsolved(Unsolved::TooLarge { states, round }) => (
                1,
                line(t!(
                    lang,
                    "exact-too-large",
                    states = lang.count(states as u64),
                    round
                )),
            ),
            Self::Folder(FolderError { path, cause }) => (
                1,
                line(t!(
                    lang,
                    "cannot-write",
                    path = path.display().to_string(),
                    cause = explain(&cause, lang)
                )),
            ),
            Self::Output(cause) => (
                1,
                line(t!(lang, "cannot-print", cause = explain(&cause, lang))),
            ),
            Self::Other(text) => (1, line(text)),
        };
        streams::tell(&text);
        status.into()
    }
}

/// The system's own words are in its language and name no fix, so the usual causes have ours.
pub fn explain(error: &io::Error, lang: Lang) -> String {
    let id = match error.kind() {
        ErrorKind::NotFound => "io-not-found",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "io-denied",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "io-full",
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => "io-file-in-the-way",
        ErrorKind::IsADirectory => "io-folder",
        // Windows' words for a file that another program holds.
        _ if cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33)) => "io-denied",
        _ => return error.to_string(),
    };
    t!(lang, id)
}

impl From<BadRequest> for Failure {
    fn from(request: BadRequest) -> Self {
        Self::Request(request)
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Scenario(problems)
    }
}

impl From<Unsolved> for Failure {
    fn from(unsolved: Unsolved) -> Self {
        Self::Unsolved(unsolved)
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        Self::Unsolved(stopped.into())
    }
}

impl From<Unprinted> for Failure {
    fn from(Unprinted(error): Unprinted) -> Self {
        Self::Output(error)
    }
}

impl From<FolderError> for Failure {
    fn from(error: FolderError) -> Self {
        Self::Folder(error)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Request(request) => Self::Request(request),
            Refusal::Scenario(problems) => Self::Scenario(problems),
            Refusal::Unsolved(unsolved) => Self::Unsolved(unsolved),
            Refusal::NoRoom(cause) => Self::Folder(FolderError {
                path: std::env::temp_dir(),
                cause,
            }),
        }
    }
}
