//! What tells one input from another of the same name.

use crate::scenario::Source;
use crate::text::fold_word;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// What has been read from anything but a file, by the name that it was asked for by.
static PIPED: Mutex<BTreeMap<PathBuf, String>> = Mutex::new(BTreeMap::new());

/// A pipe has no place, and can be read only once, so it is known by what came through it.
pub fn note_piped(path: &Path, source: &Source) {
    let mut piped = PIPED.lock().unwrap_or_else(PoisonError::into_inner);
    piped.insert(path.to_owned(), source.text.clone());
}

/// A file stays the same when it is edited, or named by another path.
pub fn of(path: &Path) -> String {
    let piped = PIPED.lock().unwrap_or_else(PoisonError::into_inner);
    match (piped.get(path), path.canonicalize()) {
        (Some(text), _) => format!("piped {text}"),
        (None, Ok(file)) if file.is_file() => format!("file {}", from_here(&file).display()),
        _ => format!("example {}", fold_word(&path.to_string_lossy())),
    }
}

/// Counted from the folder that holds `reports`, so that the two can be moved together.
fn from_here(file: &Path) -> PathBuf {
    let here = Path::new(".").canonicalize().unwrap_or_default();
    let way = here.ancestors().enumerate().find_map(|(steps_up, above)| {
        let up = PathBuf::from_iter(std::iter::repeat_n("..", steps_up));
        Some(up.join(file.strip_prefix(above).ok()?))
    });
    way.unwrap_or_else(|| file.to_owned())
}
