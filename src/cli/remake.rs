//! The command that makes the same files again. It leaves out what may differ between two runs
//! that must give the same bytes: the threads, the screen, the destination, and where the files lie.

use crate::text::{Lang, Shell};
use std::path::Path;

const LEFT_OUT: [&str; 4] = ["--threads", "--out", "--format", "--lang"];

pub fn portable(path: &Path) -> String {
    let name = path.file_name().filter(|_| path.is_absolute());
    Shell::OURS.path(&name.map_or(path, Path::new).display().to_string())
}

/// From the words that this program was started with.
pub fn as_typed(lang: Lang) -> String {
    let mut typed = std::env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned());
    let mut words = vec!["onslaught".to_owned()];
    while let Some(word) = typed.next() {
        let (flag, value) = match word.split_once('=').filter(|_| word.starts_with("--")) {
            Some((flag, value)) => (Some(flag), value),
            None => (None, word.as_str()),
        };
        if LEFT_OUT.contains(&value) && flag.is_none() {
            typed.next();
        } else if word != "--json" && !flag.is_some_and(|flag| LEFT_OUT.contains(&flag)) {
            let path = Path::new(value);
            let value = if path.is_absolute() {
                portable(path)
            } else {
                Shell::OURS.word(value)
            };
            words.push(flag.map_or(value.clone(), |flag| format!("{flag}={value}")));
        }
    }
    words.extend(["--lang".into(), lang.code().into()]);
    words.join(" ")
}
