//! A hidden list in the folder of the files that each command wrote, with a fingerprint of each.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{self, Write};
use std::path::{Component, Path};

pub const LEDGER: &str = ".onslaught-files.json";

/// Command → file name → fingerprint.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ledger(BTreeMap<String, BTreeMap<String, String>>);

impl Ledger {
    /// Empty if it is missing or damaged, which makes every file the user's.
    pub fn read(path: &Path) -> Self {
        let bytes = fs::read(path).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// With these as all of the command's files, and no other command's.
    pub fn with(mut self, command: &str, files: BTreeMap<String, String>) -> Self {
        for listed in self.0.values_mut() {
            listed.retain(|name, _| !files.contains_key(name));
        }
        self.0.insert(command.into(), files);
        self
    }

    /// A name that would lead out of the folder is nothing that we wrote.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        let names = self.0.values().flat_map(BTreeMap::keys);
        names.filter(|name| {
            let mut parts = Path::new(name).components().peekable();
            parts.peek().is_some() && parts.all(|part| matches!(part, Component::Normal(_)))
        })
    }

    pub fn lists(&self, name: &str, fingerprint: &String) -> bool {
        self.0
            .values()
            .any(|files| files.get(name) == Some(fingerprint))
    }
}

/// Takes the fingerprint of what passes through. FNV-1a: it only has to notice an edit, and must
/// be the same in every version.
pub struct Fingerprinting<W> {
    out: W,
    hash: fnv::FnvHasher,
}

impl<W> Fingerprinting<W> {
    pub fn new(out: W) -> Self {
        let hash = Default::default();
        Self { out, hash }
    }

    pub fn finish(self) -> String {
        format!("{:016x}", self.hash.finish())
    }
}

impl<W: Write> Write for Fingerprinting<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.hash.write(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// None unless it is a plain file. One that cannot be read is an error: it may well be ours, and
/// held by another program.
pub fn fingerprint_of(path: &Path) -> io::Result<Option<String>> {
    if !fs::symlink_metadata(path).is_ok_and(|found| found.is_file()) {
        return Ok(None);
    }
    let mut sink = Fingerprinting::new(io::sink());
    io::copy(&mut File::open(path)?, &mut sink)?;
    Ok(Some(sink.finish()))
}
