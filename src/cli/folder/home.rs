//! Finds the default folder of a result, so that results of different things never share one.
//!
//! A hidden mark in each folder tells whose it is. It is a fingerprint, so it names no path, and
//! it covers the folder's name, so a copy that the user has put by is nobody's.

use super::ledger::Fingerprinting;
use super::lock;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

const MARK: &str = ".onslaught-owner";

/// One folder of a path: `name`, or `name-2` and so on where that is another owner's.
pub struct Level {
    pub name: String,
    /// The same whenever the same thing is asked again.
    pub owner: String,
}

/// The folders within `reports`, the outermost first.
pub struct Home(pub Vec<Level>);

impl Home {
    /// Where it would be now. Nothing is written.
    pub fn find(&self) -> PathBuf {
        let inner = |parent: PathBuf, level: &Level| parent.join(level.name_in(&parent));
        self.0.iter().fold("reports".into(), inner)
    }

    /// Marks the folders as taken. Another command may have taken those that `find` gave.
    pub fn claim(&self) -> PathBuf {
        let inner = |parent: PathBuf, level: &Level| level.claim_in(&parent);
        self.0.iter().fold("reports".into(), inner)
    }
}

fn mark_in(folder: &Path) -> Option<String> {
    let mark = fs::read_to_string(folder.join(MARK)).ok();
    mark.filter(|mark| !mark.is_empty())
}

fn holds_files(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.any(|entry| entry.path().is_file() || holds_files(&entry.path()))
}

impl Level {
    fn mark(&self, name: &str) -> String {
        let mut mark = Fingerprinting::new(std::io::sink());
        drop(write!(mark, "{name}/{}", self.owner));
        mark.finish()
    }

    /// The folder that it has already, or else the first that is nobody's.
    fn name_in(&self, parent: &Path) -> String {
        let entries = fs::read_dir(parent).into_iter().flatten().flatten();
        let mut present = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let is_own = |name: &String| mark_in(&parent.join(name)) == Some(self.mark(name));
        let is_free = |name: &String| mark_in(&parent.join(name)).is_none() || is_own(name);
        let numbered = (2u32..).map(|number| format!("{}-{number}", self.name));
        // One with a number and no mark may be a report that the user has put by.
        let mut numbered = numbered.filter(|name| !holds_files(&parent.join(name)));
        present
            .find(|name| name.starts_with(&self.name) && is_own(name))
            .or_else(|| Some(self.name.clone()).filter(is_free))
            .or_else(|| numbered.find(is_free))
            .unwrap_or_default()
    }

    /// A folder that takes no mark will take no report either, and that is what the user is told.
    fn claim_in(&self, parent: &Path) -> PathBuf {
        loop {
            let name = self.name_in(parent);
            let (path, mark) = (parent.join(&name), self.mark(&name));
            drop(fs::create_dir_all(&path));
            let _lock = lock(&path);
            match mark_in(&path) {
                None => drop(fs::write(path.join(MARK), mark)),
                Some(found) if found != mark => continue,
                Some(_) => {}
            }
            return path;
        }
    }
}
