//! From the command line's words to a loaded scenario.

use super::failure::{Failure, explain};
use super::flags::ScenarioFlags;
use super::{origin, streams};
use crate::analysis::refuse_overridden;
use crate::games::{self, EXAMPLES, Example, SYSTEMS};
use crate::model::{Loaded, System, everyone_plays};
use crate::records::Filter;
use crate::scenario::{Draft, MAX_FILE_BYTES, Setting, Source};
use crate::targets::{Changes, Targets};
use crate::text::{Lang, fold_word, listed, nearest, suggestion, t};
use std::cell::RefCell;
use std::collections::HashSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const STANDARD: &str = "standard";
pub const STANDARD_PARTY_SIZE: usize = 4;

pub fn example(name: &str) -> Option<&'static Example> {
    EXAMPLES
        .iter()
        .find(|example| example.name == fold_word(name.strip_suffix(".toml").unwrap_or(name)))
}

/// A bundled example, or the standard party and place.
fn built_in(name: &str, lang: Lang) -> Option<Source> {
    match example(name).filter(|_| !name.ends_with(".toml")) {
        Some(example) => Some(Source::new(example.name, example.text)),
        None => (name == STANDARD).then(|| standard(STANDARD_PARTY_SIZE, lang)),
    }
}

fn decode(name: &str, reader: impl Read) -> io::Result<Source> {
    let mut bytes = Vec::new();
    reader
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(Source::decode(name, &bytes))
}

fn read_file(path: &Path) -> io::Result<Source> {
    decode(&path.display().to_string(), std::fs::File::open(path)?)
}

/// A file, `-` for standard input, or else a built-in scenario.
pub fn read(path: &Path, lang: Lang) -> Result<Source, Failure> {
    let name = path.display().to_string();
    let note_piped = |source: &Source| origin::note_piped(path, source);
    let read = match built_in(&name, lang).filter(|_| !path.is_file()) {
        _ if name == "-" => decode("stdin", io::stdin()).inspect(note_piped),
        Some(source) => Ok(source),
        None if path.is_file() => read_file(path),
        None => read_file(path).inspect(note_piped),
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

/// A party of this size in one plain place.
pub fn standard(party_size: usize, lang: Lang) -> Source {
    let write = SYSTEMS.iter().find_map(|system| system.standard_scenario);
    let text = write.map(|write| write(party_size, lang));
    Source::new(STANDARD, &text.unwrap_or_default())
}

pub fn settings(flag: &'static str, texts: &[String], lang: Lang) -> Result<Vec<Setting>, Failure> {
    texts
        .iter()
        .map(|text| Setting::parse(flag, text, lang).map_err(Failure::Input))
        .collect()
}

/// The files that flags name. Each is read once, since it may be standard input.
struct Companions {
    party: Option<Source>,
    rules: Option<Source>,
}

impl Companions {
    fn read(flags: &ScenarioFlags, lang: Lang) -> Result<Self, Failure> {
        let [party, rules] = [&flags.party, &flags.rules]
            .map(|path| path.as_ref().map(|path| read(path, lang)).transpose());
        Ok(Self {
            party: party?,
            rules: rules?,
        })
    }
}

/// With all the flags applied but `--set`.
fn draft(
    source: Source,
    companions: &Companions,
    play: Option<&String>,
    lang: Lang,
) -> Result<Draft, Failure> {
    let mut draft = games::open(source, lang)?;
    if let Some(party) = &companions.party {
        draft.take_party(party.clone());
    }
    if let Some(rules) = &companions.rules {
        draft.take_rules(rules.clone());
    }
    if let Some(tactic) = play {
        if !games::system_of(&draft).has_tactics() {
            return Err(Failure::Input(t!(lang, "no-tactics", flag = "--play")));
        }
        for setting in everyone_plays("--play", tactic) {
            draft.set(&setting);
        }
    }
    Ok(draft)
}

/// Loads a draft and shows its warnings.
fn finish(draft: Draft) -> Result<Loaded, Failure> {
    let scenario = games::load(draft)?;
    if !scenario.warnings.is_empty() {
        streams::tell(&format!("{}\n", streams::rendered(&scenario.warnings)));
    }
    Ok(scenario)
}

pub fn load(source: Source, flags: &ScenarioFlags, lang: Lang) -> Result<Loaded, Failure> {
    let mut draft = draft(
        source,
        &Companions::read(flags, lang)?,
        flags.play.as_ref(),
        lang,
    )?;
    for setting in settings("--set", &flags.set, lang)? {
        draft.set(&setting);
    }
    refuse_overridden([&draft])?;
    finish(draft)
}

/// The scenarios of a campaign. A failure names its chapter.
pub fn chapters(
    paths: &[PathBuf],
    flags: &ScenarioFlags,
    lang: Lang,
) -> Result<Vec<Loaded>, Failure> {
    let within = |index: usize| {
        move |failure| {
            let place = t!(
                lang,
                "in-chapter",
                number = index + 1,
                file = paths[index].display().to_string()
            );
            Failure::Within(place, Box::new(failure))
        }
    };
    let (companions, mut drafts) = (Companions::read(flags, lang)?, Vec::new());
    for (index, path) in paths.iter().enumerate() {
        let opened = read(path, lang)
            .and_then(|source| draft(source, &companions, flags.play.as_ref(), lang));
        drafts.push(opened.map_err(within(index))?);
    }
    for setting in settings("--set", &flags.set, lang)? {
        Draft::set_where_it_fits(&mut drafts, &setting);
    }
    refuse_overridden(&drafts)?;
    drafts
        .into_iter()
        .enumerate()
        .map(|(index, draft)| finish(draft).map_err(within(index)))
        .collect()
}

pub fn scenario(path: &Path, flags: &ScenarioFlags, lang: Lang) -> Result<Loaded, Failure> {
    load(read(path, lang)?, flags, lang)
}

/// A file of targets, and every file that was read for it.
pub fn targets(
    path: &Path,
    flags: &ScenarioFlags,
    lang: Lang,
) -> Result<(Targets, Vec<PathBuf>), Failure> {
    let Companions { party, rules } = Companions::read(flags, lang)?;
    let changes = Changes {
        party,
        rules,
        play: flags.play.clone(),
        settings: settings("--set", &flags.set, lang)?,
    };
    let files = RefCell::new(vec![path.to_owned()]);
    let read_beside = |name: &str| {
        let beside = path.parent().unwrap_or(Path::new("")).join(name);
        files.borrow_mut().push(beside.clone());
        match built_in(name, lang) {
            Some(source) if !beside.is_file() => Ok(source),
            _ => read_file(&beside).map_err(|error| {
                t!(
                    lang,
                    "target-unread",
                    path = beside.display().to_string(),
                    cause = explain(&error, lang)
                )
            }),
        }
    };
    let (targets, warnings) = Targets::load(read(path, lang)?, changes, &read_beside, lang)?;
    refuse_overridden(targets.scenarios.iter().map(|scenario| &scenario.draft))?;
    let of_scenarios = targets.scenarios.iter().map(|scenario| &scenario.warnings);
    let mut told = HashSet::new();
    for text in std::iter::once(&warnings)
        .chain(of_scenarios)
        .map(streams::rendered)
    {
        if !text.is_empty() && told.insert(text.clone()) {
            streams::tell(&format!("{text}\n"));
        }
    }
    Ok((targets, files.into_inner()))
}

pub fn filter(
    condition: Option<&str>,
    scenario: &Loaded,
    lang: Lang,
) -> Result<Option<Filter>, Failure> {
    Ok(condition
        .map(|text| Filter::parse(text, scenario.model.as_ref(), lang))
        .transpose()?)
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
