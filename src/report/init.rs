//! The screens and the JSON of `init`.

use super::Screen;
use crate::text::{Lang, Shell, t};
use crate::view::Table;
use serde::Serialize;

#[derive(Serialize)]
pub struct StartedFile {
    pub file: String,
    pub example: &'static str,
}

impl StartedFile {
    /// Ends with the commands to try next.
    pub fn show(&self, screen: &mut Screen, lang: Lang) {
        let path = &self.file;
        screen.say(&t!(lang, "init-done", path, example = self.example));
        let word = Shell::OURS.path(path);
        for command in ["check", "zone", "run"] {
            screen.unbroken(&format!("  onslaught {command} {word}"));
        }
    }
}

#[derive(Serialize)]
pub struct ExampleList {
    examples: Vec<ListedExample>,
}

#[derive(Serialize)]
struct ListedExample {
    name: &'static str,
    about: String,
}

impl ExampleList {
    pub fn new(names: impl Iterator<Item = &'static str>, lang: Lang) -> Self {
        let listed = |name| ListedExample {
            name,
            about: t!(lang, format!("example-{name}")),
        };
        Self {
            examples: names.map(listed).collect(),
        }
    }

    pub fn show(&self, screen: &mut Screen, lang: Lang) {
        let head = [t!(lang, "column-example"), t!(lang, "column-teaches")];
        let row = |example: &ListedExample| [example.name.to_owned(), example.about.clone()];
        screen.table(&Table::new(
            String::new(),
            head,
            self.examples.iter().map(row),
        ));
    }
}
