//! The one way out for every result that rests on a scenario. What all such results must carry is
//! attached in [`Delivery::deliver`].

use super::console::Console;
use super::failure::Failure;
use super::flags::{AnalysisFlags, ScenarioFlags};
use super::streams;
use crate::model::Loaded;
use crate::report::csv::Dialect;
use crate::report::{self, Folder, OutputFile, Printer, Screen};
use crate::text::{t, visible};
use crate::view::Answer;
use serde::Serialize;
use std::path::{Path, PathBuf};

/// What the command line says of where a result comes from and where it goes.
pub struct Invocation<'a> {
    pub command: &'static str,
    /// The scenarios that it names; none if a built-in one stands in.
    pub paths: Vec<&'a PathBuf>,
    pub flags: &'a ScenarioFlags,
    pub out: Option<&'a Path>,
    pub csv: Dialect,
}

impl AnalysisFlags {
    pub fn invocation<'a>(
        &'a self,
        command: &'static str,
        paths: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Invocation<'a> {
        Invocation {
            command,
            paths: paths.into_iter().collect(),
            flags: &self.scenario,
            out: self.files.out.as_deref(),
            csv: self.files.csv,
        }
    }
}

impl Invocation<'_> {
    fn default_folder(&self, scenario: &Loaded) -> PathBuf {
        let mut path = PathBuf::from("reports");
        if !self.paths.is_empty() {
            let stem = scenario.stem().replace(char::is_control, "_");
            // A file called `..toml` has the stem `.`, which is no folder of its own.
            let is_nameless = stem.trim_matches(['.', ' ']).is_empty();
            path.push(if is_nameless { "_" } else { &stem });
        }
        if self.command != "run" {
            path.push(self.command);
        }
        path
    }

    fn files_read(&self) -> Vec<PathBuf> {
        self.paths
            .iter()
            .copied()
            .chain(&self.flags.party)
            .cloned()
            .collect()
    }
}

pub struct Delivery<'a> {
    scenario: &'a Loaded,
    console: Console,
    csv: Dialect,
    /// None if there are to be no files.
    folder: Option<Folder>,
}

impl<'a> Delivery<'a> {
    /// Checks the folder, so that no work is done for files that cannot be written.
    pub fn prepare(
        invocation: Invocation,
        scenario: &'a Loaded,
        console: Console,
    ) -> Result<Self, Failure> {
        let default = || (!console.is_json).then(|| invocation.default_folder(scenario));
        let path = invocation.out.map(Path::to_owned).or_else(default);
        let prepare = |path| Folder::prepare(path, invocation.command, &invocation.files_read());
        Ok(Self {
            scenario,
            console,
            csv: invocation.csv,
            folder: path.map(prepare).transpose()?,
        })
    }

    pub fn cancel_files(&mut self) {
        self.folder = None;
    }

    /// `name`, unless that would put a file over one that the command read.
    pub fn name_sparing_inputs(&self, name: &str) -> String {
        match &self.folder {
            Some(folder) if folder.is_input(name) => folder.free_name(name, "again"),
            _ => name.to_owned(),
        }
    }

    /// Warns of letters in the scenario that pictures cannot show.
    pub fn printer(&self) -> Printer {
        let (scenario, lang) = (self.scenario, self.console.lang);
        let printer = Printer::new(&format!("{}{}", scenario.title(), scenario.resolved()));
        if !printer.missing.is_empty() {
            let letters = visible(&printer.missing.iter().take(20).collect::<String>());
            streams::warn(&t!(lang, "missing-glyphs", letters), lang);
        }
        printer
    }

    /// `files` is called only if they are wanted.
    pub fn deliver(
        &self,
        result: &impl Serialize,
        show: impl FnOnce(&mut Screen),
        files: impl FnOnce(Dialect) -> Result<Vec<OutputFile>, String>,
    ) -> Result<(), Failure> {
        let mut screen = self.console.screen();
        show(&mut screen);
        let Some(folder) = &self.folder else {
            return self.console.show(result, screen);
        };
        let files = files(self.csv).map_err(Failure::Other)?;
        self.console.save_and_show(result, screen, folder, files)
    }

    pub fn answer(&self, result: &impl Serialize, answer: &Answer) -> Result<(), Failure> {
        self.answer_with_files(result, answer, Vec::new())
    }

    /// The command's `own` files come ahead of the answer's.
    pub fn answer_with_files(
        &self,
        result: &impl Serialize,
        answer: &Answer,
        mut own: Vec<OutputFile>,
    ) -> Result<(), Failure> {
        let note = report::skill::note_on_variants(self.scenario, self.console.lang);
        let files = |csv| {
            own.extend(answer.files(csv, &self.printer(), self.console.lang)?);
            Ok(own)
        };
        self.deliver(
            result,
            |screen| {
                answer.show(screen);
                note.iter().for_each(|note| screen.aside(note));
            },
            files,
        )
    }
}
