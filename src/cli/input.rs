//! From the command line's words to a loaded scenario.

use super::args::Changes;
use super::failure::explain;
use super::{Failure, output};
use crate::games::{self, EXAMPLES, Example, SYSTEMS};
use crate::model::{Loaded, System};
use crate::scenario::{Draft, MAX_FILE_BYTES, Setting, Source};
use crate::text::{Lang, fold_word, listed, nearest, suggestion, t};
use std::io::{self, Read};
use std::path::Path;

pub fn example(name: &str) -> Option<&'static Example> {
    EXAMPLES
        .iter()
        .find(|example| example.name == fold_word(name.strip_suffix(".toml").unwrap_or(name)))
}

/// A file, `-` for standard input, or else a bundled example.
pub fn read(path: &Path, lang: Lang) -> Result<Source, Failure> {
    let name = path.display().to_string();
    let decode = |name: &str, reader: &mut dyn Read| {
        let mut bytes = Vec::new();
        reader
            .take(MAX_FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map(|_| Source::decode(name, &bytes))
    };
    let read = match example(&name).filter(|_| !path.is_file() && !name.ends_with(".toml")) {
        _ if name == "-" => decode("stdin", &mut io::stdin()),
        Some(example) => Ok(Source::new(example.name, example.text)),
        None => std::fs::File::open(path).and_then(|mut file| decode(&name, &mut file)),
    };
    read.map_err(|error| {
        if error.kind() != io::ErrorKind::NotFound {
            return Failure::Input(t!(
                lang,
                "cannot-read",
                path = name,
                cause = explain(&error, lang)
            ));
        }
        // Notepad adds `.txt`, and Explorer hides it.
        let beside = [".toml", ".txt", ".toml.txt"]
            .into_iter()
            .map(|extension| format!("{name}{extension}"))
            .find(|other| Path::new(other).is_file());
        let examples = || EXAMPLES.iter().map(|example| example.name);
        let fix = match beside.as_deref().or_else(|| nearest(&name, examples())) {
            Some(word) => t!(lang, "did-you-mean", word),
            None => t!(lang, "examples-are", names = listed(examples())),
        };
        Failure::Input(t!(lang, "no-such-scenario", path = name, fix))
    })
}

pub fn settings(flag: &'static str, texts: &[String], lang: Lang) -> Result<Vec<Setting>, Failure> {
    texts
        .iter()
        .map(|text| Setting::parse(flag, text, lang).map_err(Failure::Input))
        .collect()
}

pub fn draft(source: Source, changes: &Changes, lang: Lang) -> Result<Draft, Failure> {
    let mut draft = games::open(source, lang)?;
    if let Some(party) = &changes.party {
        draft.take_party(read(party, lang)?);
    }
    for setting in settings("--set", &changes.set, lang)? {
        draft.set(&setting);
    }
    Ok(draft)
}

/// Loads a scenario and shows its warnings.
pub fn load(source: Source, changes: &Changes, lang: Lang) -> Result<Loaded, Failure> {
    let scenario = games::load(draft(source, changes, lang)?)?;
    if !scenario.warnings.is_empty() {
        output::tell(&format!("{}\n", output::rendered(&scenario.warnings)));
    }
    Ok(scenario)
}

pub fn scenario(path: &Path, changes: &Changes, lang: Lang) -> Result<Loaded, Failure> {
    load(read(path, lang)?, changes, lang)
}

pub fn system(name: Option<&str>, lang: Lang) -> Result<&'static System, Failure> {
    let Some(word) = name else {
        return Ok(&SYSTEMS[0]);
    };
    SYSTEMS
        .iter()
        .find(|system| system.format.names.find(word).is_some())
        .ok_or_else(|| {
            let fix = suggestion(
                word,
                SYSTEMS.iter().map(|system| system.format.system()),
                lang,
            );
            Failure::Input(format!(
                "--system: {}; {fix}",
                t!(lang, "unknown-system", word)
            ))
        })
}
