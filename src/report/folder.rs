//! Writes a report's files into a folder, whole or not at all, and loses nothing of the user's.
//!
//! A hidden list in the folder names the files that each command wrote, with a fingerprint of each.
//! Only a file that is listed and unchanged is ever replaced or removed; any other in the way is
//! moved aside.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::{NamedTempFile, TempPath};

const LEDGER: &str = ".onslaught-files.json";

/// Command → file name → fingerprint.
type Ledger = BTreeMap<String, BTreeMap<String, String>>;

pub struct OutputFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl OutputFile {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.into(),
            bytes: bytes.into(),
        }
    }
}

pub struct FolderError {
    pub path: PathBuf,
    pub cause: io::Error,
}

fn at<T>(path: &Path, result: io::Result<T>) -> Result<T, FolderError> {
    result.map_err(|cause| FolderError {
        path: path.to_owned(),
        cause,
    })
}

/// FNV-1a: it only has to notice an edit, and must be the same in every version.
fn fingerprint(bytes: &[u8]) -> String {
    let hash = bytes.iter().fold(0xCBF2_9CE4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    });
    format!("{hash:016x}")
}

pub struct Folder {
    pub path: PathBuf,
    pub command: &'static str,
    /// The files that this command read, which are the user's whoever wrote them.
    inputs: Vec<PathBuf>,
}

impl Folder {
    /// Makes the folder and checks that it takes files, before any work is done.
    pub fn prepare(
        path: PathBuf,
        command: &'static str,
        inputs: &[PathBuf],
    ) -> Result<Self, FolderError> {
        at(&path, fs::create_dir_all(&path))?;
        let folder = Self {
            path,
            command,
            inputs: inputs
                .iter()
                .filter_map(|input| input.canonicalize().ok())
                .collect(),
        };
        folder.stage(&OutputFile::new("", "?"))?;
        Ok(folder)
    }

    pub fn is_input(&self, name: &str) -> bool {
        self.path
            .join(name)
            .canonicalize()
            .is_ok_and(|path| self.inputs.contains(&path))
    }

    fn stage(&self, file: &OutputFile) -> Result<TempPath, FolderError> {
        // Made as any file is, and not with the private permissions of a temporary one.
        let create = |path: &Path| fs::File::create_new(path);
        let write = |mut staged: NamedTempFile| {
            staged
                .as_file_mut()
                .write_all(&file.bytes)
                .map(|()| staged.into_temp_path())
        };
        at(
            &self.path.join(&file.name),
            tempfile::Builder::new()
                .prefix(".onslaught-")
                .make_in(&self.path, create)
                .and_then(write),
        )
    }

    fn is_ours(&self, name: &str, ledger: &Ledger) -> bool {
        let path = self.path.join(name);
        let is_plain_file = Path::new(name)
            .file_name()
            .is_some_and(|plain| plain == name)
            && fs::symlink_metadata(&path).is_ok_and(|found| found.is_file());
        let is_listed = |bytes: Vec<u8>| {
            ledger
                .values()
                .any(|files| files.get(name) == Some(&fingerprint(&bytes)))
        };
        is_plain_file && !self.is_input(name) && fs::read(path).is_ok_and(is_listed)
    }

    /// Gives the new names of the files that had to be moved aside.
    pub fn write(&self, files: &[OutputFile]) -> Result<Vec<String>, FolderError> {
        let old: Ledger = fs::read(self.path.join(LEDGER))
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default();
        let mut ledger = old.clone();
        ledger.values_mut().for_each(|listed| {
            listed.retain(|name, _| files.iter().all(|file| file.name != *name))
        });
        let stale = ledger.insert(
            self.command.into(),
            files
                .iter()
                .map(|file| (file.name.clone(), fingerprint(&file.bytes)))
                .collect(),
        );
        let ledger = OutputFile::new(LEDGER, serde_json::json!(ledger).to_string());

        // Everything is on the disk before anything old is touched.
        let staged: Vec<TempPath> = files
            .iter()
            .chain([&ledger])
            .map(|file| self.stage(file))
            .collect::<Result<_, _>>()?;
        let mut moved = Vec::new();
        for file in files {
            let path = self.path.join(&file.name);
            let is_same = || {
                fs::metadata(&path).is_ok_and(|found| found.is_file())
                    && fs::read(&path).is_ok_and(|bytes| bytes == file.bytes)
            };
            if fs::symlink_metadata(&path).is_ok() && !self.is_ours(&file.name, &old) && !is_same()
            {
                let aside = self.free_name(&file.name, "kept");
                at(&path, fs::rename(&path, self.path.join(&aside)))?;
                moved.push(aside);
            }
        }
        for (file, staged) in files.iter().chain([&ledger]).zip(staged) {
            let path = self.path.join(&file.name);
            at(
                &path,
                staged.persist(&path).map_err(|refusal| refusal.error),
            )?;
        }
        for name in stale
            .unwrap_or_default()
            .keys()
            .filter(|name| self.is_ours(name, &old))
        {
            at(&self.path.join(name), fs::remove_file(self.path.join(name)))?;
        }
        Ok(moved)
    }

    /// `survival.kept-1.png`, or the first such name that is not taken.
    pub fn free_name(&self, name: &str, mark: &str) -> String {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let mut names = (1u32..).map(|number| format!("{stem}.{mark}-{number}.{extension}"));
        names
            .find(|name| fs::symlink_metadata(self.path.join(name)).is_err())
            .unwrap_or_default()
    }
}
