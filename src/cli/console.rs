//! Prints a command's result, as a screen or as JSON, and writes its files.

use super::failure::Failure;
use super::interrupt::Listener;
use super::{interrupt, streams};
use crate::engine::Stopped;
use crate::report::json::{self, Stamped};
use crate::report::{Folder, Format, Kept, OutputFile, Screen};
use crate::text::{Lang, listed, t, visible};
use serde::Serialize;

#[derive(Clone, Copy)]
pub struct Console {
    pub lang: Lang,
    pub is_json: bool,
    pub format: Format,
}

impl Console {
    pub fn screen(self) -> Screen {
        match self.format {
            Format::Text => Screen::new(streams::width()),
            format => Screen::for_a_post(format),
        }
    }

    /// The screen is to be pasted elsewhere, away from what the terminal has shown.
    pub fn is_for_a_post(self) -> bool {
        self.format != Format::Text
    }

    /// For a result that rests on no scenario, and has no files.
    pub fn show(self, result: &impl Serialize, screen: Screen) -> Result<(), Failure> {
        self.print(&Stamped::new(result, None), &screen)
    }

    /// Writes the files, with the result's JSON among them, and then prints. The screen names the
    /// first file.
    pub fn save_and_print<'a, T: Serialize + Sync>(
        self,
        result: &'a Stamped<T>,
        mut screen: Screen,
        folder: &Folder,
        mut files: Vec<OutputFile<'a>>,
    ) -> Result<(), Failure> {
        let json_name = match folder.command {
            "run" => "summary.json".to_owned(),
            command => format!("{command}.json"),
        };
        files.push(OutputFile::streamed(json_name, |out| {
            json::write(result, out)
        }));
        let (path, count) = (
            folder.path.join(&files[0].name).display().to_string(),
            files.len() - 1,
        );
        let kept = match save(folder, files) {
            // The work is done, so its result is worth showing even with no files.
            Err(failure @ Failure::Folder(_)) => {
                return self.print(result, &screen).and(Err(failure));
            }
            saved => saved?,
        };
        let written = if count == 0 {
            t!(self.lang, "file-written", path)
        } else {
            t!(self.lang, "files-written", path, count)
        };
        let earlier = self.account_for(kept, folder);
        if self.is_json {
            earlier
                .iter()
                .for_each(|line| streams::tell(&visible(line)));
        }
        screen.gap();
        for line in std::iter::once(&written).chain(&earlier) {
            if self.is_for_a_post() {
                streams::tell(&visible(line));
            } else {
                screen.unbroken(line);
            }
        }
        self.print(result, &screen)
    }

    /// Warns of the user's files that were moved, and gives a sentence for each earlier result.
    fn account_for(self, kept: Vec<Kept>, folder: &Folder) -> Vec<String> {
        let (lang, mut foreign, mut earlier) = (self.lang, Vec::new(), Vec::new());
        let path = |name: &str| folder.path.join(name).display().to_string();
        for file in kept {
            match file {
                Kept::Foreign(name) => foreign.push(name),
                Kept::Earlier { name, now } => {
                    earlier.push(t!(lang, "earlier-kept", name, path = path(&now)));
                }
                Kept::Left(name) => earlier.push(t!(lang, "earlier-left", path = path(&name))),
            }
        }
        if !foreign.is_empty() {
            streams::warn(&t!(lang, "moved-aside", names = listed(&foreign)), lang);
        }
        earlier
    }

    pub fn print<T: Serialize>(self, result: &Stamped<T>, screen: &Screen) -> Result<(), Failure> {
        if self.is_json {
            Ok(streams::print_json(result)?)
        } else {
            Ok(streams::print(&screen.finished())?)
        }
    }
}

fn save(folder: &Folder, files: Vec<OutputFile>) -> Result<Vec<Kept>, Failure> {
    let listener = Listener::new();
    let staged = folder.stage(files, &listener);
    if interrupt::is_stopped() {
        return Err(Stopped.into());
    }
    let staged = staged?;
    Ok(interrupt::uninterrupted(|| staged.put_in_place())??)
}
