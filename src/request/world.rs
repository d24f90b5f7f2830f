//! What answering a request needs of its surroundings.

use crate::analysis::{CurveSpool, Refusal};
use crate::engine::{Unwatched, Watch};
use crate::scenario::{Problems, Source};
use crate::sim::Totals;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

/// What an answer is about. By this its files are kept apart from those of other answers.
#[derive(Default)]
pub struct Subject {
    pub name: String,
    /// None if a built-in scenario stands in.
    pub files: Vec<PathBuf>,
    /// If it is of only some games.
    pub condition: Option<String>,
}

pub trait World {
    /// A file wins over a bundled example of its name.
    fn is_file(&self, name: &Path) -> bool;

    fn read(&self, name: &Path) -> io::Result<Source>;

    /// The dice of a new game in this file come of it. Nobody may be able to guess it, and it must stay the same until the file changes.
    fn secret(&self, _name: &Path) -> u64 {
        0
    }

    /// Hears of the warnings about a file as soon as it is read, since the answer may take long.
    fn warn(&self, _warnings: &Problems) {}

    /// Hears of a mistake that does not end the work, as in one of several files to check.
    fn complain(&self, _refusal: Refusal) {}

    /// The request is sound, and the work is about to begin. Files that could not be kept are a reason to refuse.
    fn prepare(&self, _subject: &Subject) -> Result<(), Refusal> {
        Ok(())
    }

    /// Hears the verdict of ordinary play, while that of skilled play is still to come.
    fn foretell(&self, _verdict: &str) {}

    /// What a command that is offered to the user needs, if it is to print as this one does.
    fn output_flags(&self) -> String {
        String::new()
    }

    /// The games of a run, if other programs have played them all already.
    fn played_elsewhere(&self) -> Option<&Totals> {
        None
    }

    fn watch(&self) -> &dyn Watch {
        &Unwatched
    }

    fn spool(&self) -> CurveSpool {
        CurveSpool::new(io::Cursor::new(Vec::new()))
    }
}

/// The plainest world: texts by their names.
impl World for BTreeMap<PathBuf, String> {
    fn is_file(&self, name: &Path) -> bool {
        self.contains_key(name)
    }

    fn read(&self, name: &Path) -> io::Result<Source> {
        let text = self.get(name).ok_or(io::ErrorKind::NotFound)?;
        Ok(Source::decode(&name.display().to_string(), text.as_bytes()))
    }
}
