//! Where a command's answer goes: the terminal, JSON, and a folder.

use super::args::Changes;
use super::{Failure, progress};
use crate::model::Loaded;
use crate::report::{Folder, OutputFile, Printer, Screen, json};
use crate::scenario::Problems;
use crate::text::{Lang, listed, t};
use serde_json::Value;
use std::io::Write;
use std::path::{Path, PathBuf};

fn width() -> usize {
    let from_environment = std::env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok())
        .filter(|&columns| columns > 0);
    from_environment
        .or_else(|| {
            terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| width.0.into())
        })
        .unwrap_or(100)
        .min(120)
}

/// Styles are dropped if the output is not a terminal, or `NO_COLOR` is set.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())
        .and_then(|()| out.flush())
        .map_err(Failure::Output)
}

/// To standard error; if even that fails, there is nobody left to tell.
pub fn tell(text: &str) {
    drop(writeln!(anstream::stderr(), "{text}"));
}

pub fn rendered(problems: &Problems) -> String {
    problems.render(true, width())
}

#[derive(Clone, Copy)]
pub struct Console {
    pub lang: Lang,
    pub is_json: bool,
}

/// A command's answer in each of its forms.
pub struct Delivery {
    pub screen: Screen,
    pub json: Value,
    pub files: Vec<OutputFile>,
}

impl Console {
    pub fn screen(self) -> Screen {
        Screen::new(width())
    }

    /// The folder for a command's files, checked; None if there are to be no files.
    pub fn folder(
        self,
        command: &'static str,
        out: Option<&Path>,
        scenario: Option<&Loaded>,
        inputs: &[PathBuf],
    ) -> Result<Option<Folder>, Failure> {
        let default = || {
            // A file called `..toml` has the stem `.`, which is no folder of its own.
            let stem = scenario
                .map(|scenario| scenario.stem().replace(char::is_control, "_"))
                .map(|stem| {
                    if stem.trim_matches(['.', ' ']).is_empty() {
                        "_".into()
                    } else {
                        stem
                    }
                });
            std::iter::once("reports")
                .chain(stem.as_deref())
                .chain((command != "run").then_some(command))
                .collect()
        };
        let path = out
            .map(Path::to_owned)
            .or_else(|| (!self.is_json).then(default));
        Ok(path
            .map(|path| Folder::prepare(path, command, inputs))
            .transpose()?)
    }

    /// Warns of letters in the scenario that pictures cannot show.
    pub fn printer(self, scenario: &Loaded) -> Printer {
        let printer = Printer::new(&format!("{}{}", scenario.title(), scenario.resolved()));
        if !printer.missing.is_empty() {
            let letters =
                crate::text::visible(&printer.missing.iter().take(20).collect::<String>());
            tell(&format!(
                "{}: {}",
                t!(self.lang, "warning"),
                t!(self.lang, "missing-glyphs", letters)
            ));
        }
        printer
    }

    /// Writes the files, with the JSON among them under `json_name`, and then prints.
    pub fn deliver(
        self,
        delivery: Delivery,
        folder: Option<&Folder>,
        json_name: &str,
    ) -> Result<(), Failure> {
        let Delivery {
            mut screen,
            json,
            mut files,
        } = delivery;
        let json = if self.is_json || folder.is_some() {
            json::text(&json::stamped(json))
        } else {
            String::new()
        };
        if let Some(folder) = folder {
            files.push(OutputFile::new(json_name, json.as_str()));
            let moved = progress::uninterrupted(|| folder.write(&files))?;
            if !moved.is_empty() {
                tell(&format!(
                    "{}: {}",
                    t!(self.lang, "warning"),
                    t!(self.lang, "moved-aside", names = listed(&moved))
                ));
            }
            screen.gap();
            screen.unbroken(&t!(
                self.lang,
                "files-written",
                path = folder.path.join(&files[0].name).display().to_string(),
                count = files.len() - 1
            ));
        }
        if self.is_json {
            // Past the filter for styles, which would also drop some of a user's characters.
            let mut out = std::io::stdout().lock();
            return out
                .write_all(json.as_bytes())
                .and_then(|()| out.flush())
                .map_err(Failure::Output);
        }
        print(&format!("{}\n", screen.styled().trim_end()))
    }

    /// For a command that writes no files.
    pub fn show(self, screen: Screen, json: Value) -> Result<(), Failure> {
        self.deliver(
            Delivery {
                screen,
                json,
                files: Vec::new(),
            },
            None,
            "",
        )
    }
}

impl Changes {
    /// The files that a command reads.
    pub fn inputs(&self, scenarios: &[Option<&PathBuf>]) -> Vec<PathBuf> {
        scenarios
            .iter()
            .copied()
            .flatten()
            .chain(&self.party)
            .cloned()
            .collect()
    }
}
