//! Prints a command's result, as a screen or as JSON, and writes its files.

use super::failure::Failure;
use super::{interrupt, streams};
use crate::report::{Folder, OutputFile, Screen, json};
use crate::text::{Lang, listed, t};
use serde::Serialize;

#[derive(Clone, Copy)]
pub struct Console {
    pub lang: Lang,
    pub is_json: bool,
}

impl Console {
    pub fn screen(self) -> Screen {
        Screen::new(streams::width())
    }

    /// For a command that writes no files.
    pub fn show(self, result: &impl Serialize, screen: Screen) -> Result<(), Failure> {
        self.print(|| json::stamped(result), &screen)
    }

    /// Writes the files, with the result's JSON among them, and then prints. The screen names the
    /// first file.
    pub fn save_and_show(
        self,
        result: &impl Serialize,
        mut screen: Screen,
        folder: &Folder,
        mut files: Vec<OutputFile>,
    ) -> Result<(), Failure> {
        let (lang, json) = (self.lang, json::stamped(result));
        let json_name = match folder.command {
            "run" => "summary.json".to_owned(),
            command => format!("{command}.json"),
        };
        files.push(OutputFile::new(json_name, json.as_str()));
        let moved = interrupt::uninterrupted(|| folder.write(&files))??;
        if !moved.is_empty() {
            streams::warn(&t!(lang, "moved-aside", names = listed(&moved)), lang);
        }
        let path = folder.path.join(&files[0].name).display().to_string();
        screen.gap();
        screen.unbroken(&t!(lang, "files-written", path, count = files.len() - 1));
        self.print(|| json, &screen)
    }

    fn print(self, json: impl FnOnce() -> String, screen: &Screen) -> Result<(), Failure> {
        if self.is_json {
            Ok(streams::print_verbatim(&json())?)
        } else {
            Ok(streams::print(&format!(
                "{}\n",
                screen.styled().trim_end()
            ))?)
        }
    }
}
