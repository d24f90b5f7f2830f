//! The screens and the JSON of `init`.

use crate::text::{Lang, Shell, t};
use crate::view::{Content, Document, Table};
use serde::Serialize;

#[derive(Serialize)]
pub struct StartedFile {
    pub file: String,
    pub example: &'static str,
}

impl StartedFile {
    /// Ends with the commands to try next.
    pub fn document(&self, lang: Lang) -> Document {
        let word = Shell::OURS.path(&self.file);
        Document::titled(String::new(), lang)
            .lead(
                Content::Sentence,
                [t!(
                    lang,
                    "init-done",
                    path = self.file,
                    example = self.example
                )],
            )
            .lead(
                Content::Code,
                ["check", "zone", "run"].map(|command| format!("  onslaught {command} {word}")),
            )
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

    pub fn document(&self, lang: Lang) -> Document {
        let head = [t!(lang, "column-example"), t!(lang, "column-teaches")];
        let row = |example: &ListedExample| [example.name.to_owned(), example.about.clone()];
        let table = Table::new(String::new(), head, self.examples.iter().map(row));
        Document::titled(String::new(), lang).lead(Content::Table, [table.with_words([1])])
    }
}
