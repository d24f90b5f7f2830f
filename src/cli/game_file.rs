//! Saves the GM's file. It is replaced whole by a rename, so a kill leaves either the old file or the new.

use crate::report::explain_io;
use crate::request::{Refusal, Rewrite};
use crate::scenario::Source;
use crate::text::{Lang, t};
use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};

pub fn save(rewrite: &Rewrite, lang: Lang) -> Result<(), Refusal> {
    let path = rewrite.file.display().to_string();
    match replace(rewrite) {
        Ok(true) => Ok(()),
        Ok(false) => Err(Refusal::Failed(t!(lang, "game-changed", path))),
        Err(error) => Err(Refusal::Failed(t!(
            lang,
            "game-unsaved",
            path,
            cause = explain_io(&error, lang)
        ))),
    }
}

/// False if the file is no longer what was read.
fn replace(Rewrite { file, was, now }: &Rewrite) -> io::Result<bool> {
    // Through a link, it is the file at the far end that changes.
    let path = file.canonicalize()?;
    let mut old = File::options().read(true).write(true).open(&path)?;
    old.lock()?;
    let mut bytes = Vec::new();
    old.read_to_end(&mut bytes)?;
    // Whoever held the lock before may have put another file in this one's place.
    let stamp = |of: Metadata| (of.len(), of.modified().ok());
    if stamp(old.metadata()?) != stamp(fs::metadata(&path)?)
        || Source::decode("", &bytes).saved.text != was.text
    {
        return Ok(false);
    }
    let folder = path.parent().unwrap_or(&path);
    let mut new = tempfile::Builder::new()
        .prefix(".onslaught-")
        .tempfile_in(folder)?;
    new.write_all(&now.bytes())?;
    new.as_file()
        .set_permissions(old.metadata()?.permissions())?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(true)
}
