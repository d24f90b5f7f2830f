//! The built-in tactics, ready to be copied into a file.

use crate::text::{Lang, t};
use crate::view::{Content, Document};
use serde::Serialize;

#[derive(Serialize)]
pub struct TacticList {
    tactics: Vec<ListedTactic>,
}

#[derive(Serialize)]
struct ListedTactic {
    name: &'static str,
    about: String,
    lines: &'static [&'static str],
}

impl TacticList {
    pub fn new(tactics: &[(&'static str, &'static [&'static str])], lang: Lang) -> Self {
        let listed = |&(name, lines)| ListedTactic {
            name,
            about: t!(lang, format!("built-in-{name}")),
            lines,
        };
        Self {
            tactics: tactics.iter().map(listed).collect(),
        }
    }

    pub fn document(&self, spell: impl Fn(&str) -> String, lang: Lang) -> Document {
        self.tactics
            .iter()
            .fold(Document::titled(String::new(), lang), |document, tactic| {
                let lines = tactic
                    .lines
                    .iter()
                    .map(|line| format!("  \"{}\",", spell(line)));
                let list = [format!("{} = [", tactic.name)]
                    .into_iter()
                    .chain(lines)
                    .chain(["]".into()]);
                document
                    .lead(Content::Heading, [tactic.name.to_owned()])
                    .lead(Content::Note, [tactic.about.clone()])
                    .lead(Content::Code, list.filter(|_| !tactic.lines.is_empty()))
            })
    }
}
