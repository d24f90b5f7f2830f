//! Puts staged files in their places. It can be begun again from wherever it was killed.

use super::ledger::{LEDGER, Ledger, fingerprint_of};
use super::{Folder, FolderError, at};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

/// The renames made so far: from, to.
#[derive(Default)]
struct Moves(Vec<(PathBuf, PathBuf)>);

impl Moves {
    fn make(&mut self, from: PathBuf, to: PathBuf) -> std::io::Result<()> {
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::rename(&from, &to)?;
        self.0.push((from, to));
        Ok(())
    }

    fn undo(self) {
        for (from, to) in self.0.into_iter().rev() {
            drop(fs::rename(to, from));
        }
    }
}

/// A file that was in the folder, and was neither replaced nor removed.
#[derive(Debug, PartialEq)]
pub enum Kept {
    /// The user's, which was in the way, under its new name.
    Foreign(String),
    /// One to take away, which had to make room for other contents.
    Earlier { name: String, now: String },
    /// One to take away, which this run has not written.
    Left(String),
}

/// Users go on to use these, and a search or a seed that is forgotten cannot make them again.
fn is_to_take_away(name: &str) -> bool {
    name.ends_with(".toml") || name == "games.csv"
}

pub fn swap(folder: &Folder) -> Result<Vec<Kept>, FolderError> {
    let mut moves = Moves::default();
    let swapped = try_to_swap(folder, &mut moves);
    if swapped.is_err() {
        moves.undo();
    }
    swapped
}

/// All the old files leave before any new one comes, so the folder never holds two runs.
fn try_to_swap(folder: &Folder, moves: &mut Moves) -> Result<Vec<Kept>, FolderError> {
    let (old, new) = (
        Ledger::read(&folder.path.join(LEDGER)),
        Ledger::read(&folder.staging(LEDGER)),
    );
    let kept: BTreeSet<&String> = new.names().collect();
    let waiting: BTreeSet<&String> = new
        .names()
        .filter(|name| folder.staging("new").join(name).is_file())
        .collect();
    let stale = old.names().filter(|name| !kept.contains(name));

    let mut spared = Vec::new();
    for name in stale.chain(waiting.iter().copied()) {
        let path = folder.path.join(name);
        let found = at(&path, fingerprint_of(&path))?;
        let is_ours = |found: &String| {
            let is_spared = folder.is_input(name) || is_to_take_away(name);
            new.lists(name, found) || (old.lists(name, found) && !is_spared)
        };
        if found.as_ref().is_some_and(is_ours) {
            at(
                &path,
                moves.make(path.clone(), folder.staging("old").join(name)),
            )?;
        } else if waiting.contains(name) && fs::symlink_metadata(&path).is_ok() {
            let aside = folder.free_name(name, "kept");
            at(&path, moves.make(path.clone(), folder.path.join(&aside)))?;
            spared.push(if is_to_take_away(name) {
                Kept::Earlier {
                    name: name.clone(),
                    now: aside,
                }
            } else {
                Kept::Foreign(aside)
            });
        } else if found.is_some() && is_to_take_away(name) {
            spared.push(Kept::Left(name.clone()));
        }
    }
    for name in waiting {
        let path = folder.path.join(name);
        at(
            &path,
            moves.make(folder.staging("new").join(name), path.clone()),
        )?;
    }
    let path = folder.path.join(LEDGER);
    at(&path, fs::rename(folder.staging(LEDGER), &path))?;
    // A folder goes with the last of the files that the ledger had in it.
    for (inner, _) in old.names().filter_map(|name| name.rsplit_once('/')) {
        drop(fs::remove_dir(folder.path.join(inner)));
    }
    Ok(spared)
}
