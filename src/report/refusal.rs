//! What is wrong with a question, and how to put it right.

use crate::analysis::Refusal;
use crate::exact::Unsolved;
use crate::text::{Lang, t};
use std::io::{self, ErrorKind};

impl Refusal {
    /// Mistakes in a file come with their lines quoted.
    pub fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Scenario(problems) => problems.render(false, 100),
            Self::Unsolved(Unsolved::Stopped) => t!(lang, "interrupted"),
            Self::Unsolved(Unsolved::TooLarge { states, round }) => t!(
                lang,
                "exact-too-large",
                states = lang.count(*states as u64),
                round
            ),
            Self::NoRoom(cause) => t!(lang, "no-room", cause = explain_io(cause, lang)),
            Self::BadInput(text) | Self::Failed(text) => text.clone(),
            Self::Within(place, refusal) => format!("{place}\n{}", refusal.explain(lang)),
        }
    }
}

/// The system's own words are in its language and name no fix, so the usual causes have ours.
pub fn explain_io(error: &io::Error, lang: Lang) -> String {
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
