//! From the names and changes in a request to loaded scenarios.

use super::values::FileName;
use super::{Asking, Refusal};
use crate::analysis::bad_input;
use crate::analysis::campaign::MAX_CHAPTERS;
use crate::analysis::refuse_overridden;
use crate::games::{self, EXAMPLES, Example, SYSTEMS};
use crate::link::{self, Linked};
use crate::model::{Loaded, System, everyone_plays};
use crate::records::Filter;
use crate::report::explain_io;
use crate::scenario::{Draft, Setting, Source};
use crate::targets::{self, Targets};
use crate::text::{Lang, fold_word, listed, nearest, suggestion, t};
use std::io::{self, ErrorKind};
use std::path::Path;

const STANDARD: &str = "standard";
pub const STANDARD_PARTY_SIZE: usize = 4;

question! {
    /// They apply in this order: the party, the rules, the tactic, and then each setting.
    #[derive(Default)]
    pub struct Changes {
        takes {
            #[arg(long, value_name = "FILE")] party: Option<FileName>,
            #[arg(long, value_name = "FILE")] rules: Option<FileName>,
            #[arg(long, value_name = "TACTIC")] play: Option<String>,
            #[arg(long, value_name = "KEY=VALUE")] set: Vec<String>,
        }
    }
}

impl Changes {
    /// For a command that takes rules and no party.
    pub(super) fn of_rules(rules: &Option<FileName>, set: Vec<String>) -> Self {
        Self {
            set,
            rules: rules.clone(),
            ..Self::default()
        }
    }
}

pub fn example(name: &str) -> Option<&'static Example> {
    let name = fold_word(name.strip_suffix(".toml").unwrap_or(name));
    EXAMPLES.iter().find(|example| example.name == name)
}

/// A party of this size in one plain place.
pub fn standard(party_size: usize, lang: Lang) -> Source {
    let write = SYSTEMS.iter().find_map(|system| system.standard_scenario);
    let text = write.map(|write| write(party_size, lang));
    Source::new(STANDARD, &text.unwrap_or_default())
}

impl Asking<'_> {
    /// The file at `path`, or if there is none, the built-in scenario called `name`.
    fn file_or_built_in(self, path: &Path, name: &str) -> io::Result<Source> {
        match example(name).filter(|_| !name.ends_with(".toml")) {
            _ if self.world.is_file(path) => self.world.read(path),
            Some(example) => Ok(Source::new(example.name, example.text)),
            None if name == STANDARD => Ok(standard(STANDARD_PARTY_SIZE, self.lang)),
            None => self.world.read(path),
        }
    }

    pub fn read(self, FileName(file): &FileName) -> Result<Source, Refusal> {
        let (path, lang) = (file.display().to_string(), self.lang);
        if let Some(fragment) = link::fragment_of(&path).filter(|_| !self.world.is_file(file)) {
            return match link::read(fragment, lang).map_err(Refusal::BadInput)? {
                Linked::Scenario { name, text } => Ok(Source::new(&format!("{name}.toml"), &text)),
                Linked::ForPlayers(_) => Err(bad_input!(lang, "link-is-for-players")),
            };
        }
        self.file_or_built_in(file, &path).map_err(|error| {
            if error.kind() != ErrorKind::NotFound {
                return bad_input!(lang, "cannot-read", path, cause = explain_io(&error, lang));
            }
            // Notepad adds `.txt`, and Explorer hides it.
            let longer =
                [".toml", ".txt", ".toml.txt"].map(|extension| format!("{path}{extension}"));
            let beside = longer
                .iter()
                .find(|other| self.world.is_file(Path::new(other)));
            let examples = || EXAMPLES.iter().map(|example| example.name);
            let fix = match beside
                .map(String::as_str)
                .or_else(|| nearest(&path, examples()))
            {
                Some(word) => t!(lang, "did-you-mean", word),
                None => t!(lang, "examples-are", names = listed(examples())),
            };
            bad_input!(lang, "no-such-scenario", path, fix)
        })
    }

    pub fn settings(self, flag: &'static str, texts: &[String]) -> Result<Vec<Setting>, Refusal> {
        texts
            .iter()
            .map(|text| Setting::parse(flag, text, self.lang).map_err(Refusal::BadInput))
            .collect()
    }

    /// Each file is read once, since it may be standard input.
    pub fn read_changes(self, changes: &Changes) -> Result<targets::Changes, Refusal> {
        let read = |file: &Option<FileName>| file.as_ref().map(|file| self.read(file)).transpose();
        Ok(targets::Changes {
            party: read(&changes.party)?,
            rules: read(&changes.rules)?,
            play: changes.play.clone(),
            settings: self.settings("--set", &changes.set)?,
        })
    }

    /// With all the changes made but the settings.
    fn draft(self, source: Source, changes: &targets::Changes) -> Result<Draft, Refusal> {
        self.with_changes(games::open(source, self.lang)?, changes)
    }

    pub fn with_changes(
        self,
        mut draft: Draft,
        changes: &targets::Changes,
    ) -> Result<Draft, Refusal> {
        draft.speaks_plainly = self.request.in_plain_words;
        changes
            .party
            .iter()
            .for_each(|party| draft.take_party(party.clone()));
        changes
            .rules
            .iter()
            .for_each(|rules| draft.take_rules(rules.clone()));
        if let Some(tactic) = &changes.play {
            for setting in everyone_plays("--play", tactic) {
                draft.set(&setting);
            }
        }
        Ok(draft)
    }

    fn finish(self, draft: Draft) -> Result<Loaded, Refusal> {
        Ok(games::load(draft).inspect(|scenario| self.world.warn(&scenario.warnings))?)
    }

    pub fn load(self, source: Source, changes: &Changes) -> Result<Loaded, Refusal> {
        self.load_with(source, &self.read_changes(changes)?)
    }

    pub fn load_with(self, source: Source, changes: &targets::Changes) -> Result<Loaded, Refusal> {
        let mut draft = self.draft(source, changes)?;
        for setting in &changes.settings {
            draft.set(setting);
        }
        refuse_overridden(&[&draft])?;
        self.finish(draft)
    }

    pub fn scenario(self, file: &FileName, changes: &Changes) -> Result<Loaded, Refusal> {
        self.load(self.read(file)?, changes)
    }

    /// A refusal names its chapter.
    pub fn chapters(self, files: &[FileName], changes: &Changes) -> Result<Vec<Loaded>, Refusal> {
        if files.len() > MAX_CHAPTERS {
            return Err(bad_input!(
                self.lang,
                "too-many-chapters",
                count = files.len(),
                most = MAX_CHAPTERS
            ));
        }
        let within = |index: usize| {
            let place = t!(
                self.lang,
                "in-chapter",
                number = index + 1,
                file = files[index].0.display().to_string()
            );
            |refusal| Refusal::Within(place, Box::new(refusal))
        };
        let (changes, mut drafts) = (self.read_changes(changes)?, Vec::new());
        for (index, file) in files.iter().enumerate() {
            let opened = self
                .read(file)
                .and_then(|source| self.draft(source, &changes));
            drafts.push(opened.map_err(within(index))?);
        }
        for setting in &changes.settings {
            Draft::set_where_it_fits(&mut drafts, setting);
        }
        refuse_overridden(&Vec::from_iter(&drafts))?;
        let finish = |(index, draft)| self.finish(draft).map_err(within(index));
        drafts.into_iter().enumerate().map(finish).collect()
    }

    pub fn targets(self, file: &FileName, changes: &Changes) -> Result<Targets, Refusal> {
        let (changes, lang) = (self.read_changes(changes)?, self.lang);
        let read_beside = |name: &str| {
            let beside = file.0.parent().unwrap_or(Path::new("")).join(name);
            let unread = |error| {
                t!(
                    lang,
                    "target-unread",
                    path = beside.display().to_string(),
                    cause = explain_io(&error, lang)
                )
            };
            self.file_or_built_in(&beside, name).map_err(unread)
        };
        let (targets, warnings) = Targets::load(self.read(file)?, changes, &read_beside, lang)?;
        refuse_overridden(&Vec::from_iter(
            targets.scenarios.iter().map(|each| &each.draft),
        ))?;
        self.world.warn(&warnings);
        targets
            .scenarios
            .iter()
            .for_each(|scenario| self.world.warn(&scenario.warnings));
        Ok(targets)
    }

    pub fn filter(
        self,
        condition: Option<&str>,
        scenario: &Loaded,
    ) -> Result<Option<Filter>, Refusal> {
        Ok(condition
            .map(|text| Filter::parse(text, scenario.model.as_ref(), self.lang))
            .transpose()?)
    }

    pub fn system(self, name: Option<&str>) -> Result<&'static System, Refusal> {
        let Some(word) = name else {
            return Ok(&SYSTEMS[0]);
        };
        let known = SYSTEMS
            .iter()
            .find(|system| system.format.names.find(word).is_some());
        known.ok_or_else(|| {
            let fix = suggestion(
                word,
                SYSTEMS.iter().map(|system| system.format.system()),
                self.lang,
            );
            Refusal::BadInput(format!(
                "--system: {}; {fix}",
                t!(self.lang, "unknown-system", word)
            ))
        })
    }
}
