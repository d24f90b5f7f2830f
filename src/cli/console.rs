//! Prints a command's result, as a screen or as JSON, and writes its files.

use super::failure::Failure;
use super::interrupt::Listener;
use super::{interrupt, streams};
use crate::engine::Stopped;
use crate::report::json::{self, Stamped};
use crate::report::{Folder, Format, OutputFile, Screen};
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
        let moved = match save(folder, files) {
            // The work is done, so its result is worth showing even with no files.
            Err(failure @ Failure::Folder(_)) => {
                return self.print(result, &screen).and(Err(failure));
            }
            saved => saved?,
        };
        if !moved.is_empty() {
            streams::warn(
                &t!(self.lang, "moved-aside", names = listed(&moved)),
                self.lang,
            );
        }
        let written = if count == 0 {
            t!(self.lang, "file-written", path)
        } else {
            t!(self.lang, "files-written", path, count)
        };
        if self.is_for_a_post() {
            streams::tell(&visible(&written));
        } else {
            screen.gap();
            screen.unbroken(&written);
        }
        self.print(result, &screen)
    }

    pub fn print<T: Serialize>(self, result: &Stamped<T>, screen: &Screen) -> Result<(), Failure> {
        if self.is_json {
            Ok(streams::print_json(result)?)
        } else {
            Ok(streams::print(&format!(
                "{}\n",
                screen.styled().trim_end()
            ))?)
        }
    }
}

/// Gives the new names of the files that had to be moved aside.
fn save(folder: &Folder, files: Vec<OutputFile>) -> Result<Vec<String>, Failure> {
    let listener = Listener::new();
    let staged = folder.stage(files, &listener);
    if interrupt::is_stopped() {
        return Err(Stopped.into());
    }
    let staged = staged?;
    Ok(interrupt::uninterrupted(|| staged.put_in_place())??)
}
