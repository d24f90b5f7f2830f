//! Writes a report's files into a folder, all or none, and loses nothing of the user's.
//!
//! One writer at a time holds the folder's lock. It writes every file into a hidden folder, then
//! the new ledger beside them, and only then touches what is there. A swap that fails is undone.
//! One that was killed is finished by the next writer, which that ledger tells to. Only a file
//! that is listed and unchanged is ever replaced or removed; any other in the way is moved aside.
//! So is one that users take away, such as fitted rules, unless the new one is the same.

mod home;
mod ledger;
mod swap;
#[cfg(test)]
mod tests;

use crate::engine::Watch;
use crate::report::explain_io;
use crate::request::Refusal;
use crate::text::{Lang, t};
pub use home::{Home, Level};
use ledger::{Fingerprinting, LEDGER, Ledger};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
pub use swap::Kept;

const LOCK: &str = ".onslaught.lock";
const STAGING: &str = ".onslaught-staging";

type Writer<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + Send + 'a>;

pub struct OutputFile<'a> {
    pub name: String,
    write: Writer<'a>,
}

impl<'a> OutputFile<'a> {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        Self::streamed(name, move |out| out.write_all(&bytes))
    }

    /// For one too large to hold in memory.
    pub fn streamed(
        name: impl Into<String>,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send + 'a,
    ) -> Self {
        Self {
            name: name.into(),
            write: Box::new(write),
        }
    }
}

#[derive(Debug)]
pub struct FolderError {
    pub path: PathBuf,
    pub cause: io::Error,
}

impl FolderError {
    pub fn refusal(self, lang: Lang) -> Refusal {
        Refusal::Failed(t!(
            lang,
            "cannot-write",
            path = self.path.display().to_string(),
            cause = explain_io(&self.cause, lang)
        ))
    }
}

fn at<T>(path: &Path, result: io::Result<T>) -> Result<T, FolderError> {
    result.map_err(|cause| FolderError {
        path: path.to_owned(),
        cause,
    })
}

fn lock(folder: &Path) -> Result<File, FolderError> {
    let path = folder.join(LOCK);
    let file = at(
        &path,
        File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(&path),
    )?;
    // Drives with no locks each say so in their own way, and a report is better than none.
    while file
        .lock()
        .is_err_and(|cause| cause.kind() == io::ErrorKind::Interrupted)
    {}
    Ok(file)
}

pub struct Folder {
    pub path: PathBuf,
    command: String,
    /// The files that this command read, which are the user's whoever wrote them.
    inputs: Vec<PathBuf>,
}

/// Files that are on the disk, but not yet in their places.
pub struct Staged<'a> {
    folder: &'a Folder,
    ledger: Ledger,
    kept: Vec<Kept>,
    _lock: File,
}

/// Fails once the work has been stopped, so that a long file is not written to its end.
struct Watched<'a>(File, &'a dyn Watch);

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.is_stopped() {
            return Err(io::ErrorKind::Other.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Folder {
    /// Makes the folder and checks that it takes files, before any work is done.
    pub fn prepare(
        path: PathBuf,
        command: String,
        inputs: &[PathBuf],
    ) -> Result<Self, FolderError> {
        at(&path, fs::create_dir_all(&path))?;
        at(
            &path,
            tempfile::tempfile_in(&path).and_then(|mut probe| probe.write_all(b"?")),
        )?;
        Ok(Self {
            path,
            command,
            inputs: inputs
                .iter()
                .filter_map(|input| input.canonicalize().ok())
                .collect(),
        })
    }

    pub fn is_input(&self, name: &str) -> bool {
        self.path
            .join(name)
            .canonicalize()
            .is_ok_and(|path| self.inputs.contains(&path))
    }

    /// `survival.kept-1.png`, or the first such name that is not taken.
    pub fn free_name(&self, name: &str, mark: &str) -> String {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let mut names = (1u32..).map(|number| format!("{stem}.{mark}-{number}.{extension}"));
        names
            .find(|name| fs::symlink_metadata(self.path.join(name)).is_err())
            .unwrap_or_default()
    }

    fn staging(&self, part: &str) -> PathBuf {
        self.path.join(STAGING).join(part)
    }

    /// Waits for any other writer, tidies up after one that was killed, and writes the files out.
    pub fn stage(
        &self,
        files: Vec<OutputFile>,
        watch: &dyn Watch,
    ) -> Result<Staged<'_>, FolderError> {
        let lock = lock(&self.path)?;
        let kept = self.tidy()?;
        let mut staged = Staged {
            folder: self,
            ledger: Ledger::read(&self.path.join(LEDGER)),
            kept,
            _lock: lock,
        };
        for part in ["new", "old"] {
            at(&self.path, fs::create_dir_all(self.staging(part)))?;
        }
        let mut fingerprints = BTreeMap::new();
        for OutputFile { name, write } in files {
            let path = self.staging("new").join(&name);
            let written = File::create(&path).and_then(|file| {
                let mut out = Fingerprinting::new(Watched(file, watch));
                write(&mut out).map(|()| out.finish())
            });
            let fingerprint = at(&self.path.join(&name), written)?;
            fingerprints.insert(name, fingerprint);
        }
        staged.ledger = std::mem::take(&mut staged.ledger).with(&self.command, fingerprints);
        Ok(staged)
    }

    fn tidy(&self) -> Result<Vec<Kept>, FolderError> {
        let is_half_swapped = self.staging(LEDGER).is_file();
        let kept = if is_half_swapped {
            swap::swap(self)?
        } else {
            Vec::new()
        };
        self.clear_staging();
        Ok(kept)
    }

    /// The ledger goes first, so that half of the files are never taken for a swap to finish.
    fn clear_staging(&self) {
        drop(fs::remove_file(self.staging(LEDGER)));
        drop(fs::remove_dir_all(self.path.join(STAGING)));
    }
}

impl Staged<'_> {
    pub fn put_in_place(mut self) -> Result<Vec<Kept>, FolderError> {
        self.record()?;
        let kept_now = swap::swap(self.folder)?;
        Ok(std::mem::take(&mut self.kept)
            .into_iter()
            .chain(kept_now)
            .collect())
    }

    /// From here on, the next writer would finish the swap.
    fn record(&self) -> Result<(), FolderError> {
        let (draft, text) = (
            self.folder.staging("draft"),
            serde_json::json!(self.ledger).to_string(),
        );
        let recorded =
            fs::write(&draft, text).and_then(|()| fs::rename(&draft, self.folder.staging(LEDGER)));
        at(&self.folder.path.join(LEDGER), recorded)
    }
}

impl Drop for Staged<'_> {
    fn drop(&mut self) {
        self.folder.clear_staging();
    }
}
