//! The built-in tactics, ready to be copied into a file.

use super::Screen;
use crate::text::{Lang, t};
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

    pub fn show(&self, screen: &mut Screen, spell: impl Fn(&str) -> String) {
        for tactic in &self.tactics {
            screen.heading(tactic.name);
            screen.aside(&tactic.about);
            if !tactic.lines.is_empty() {
                screen.unbroken(&format!("{} = [", tactic.name));
                tactic
                    .lines
                    .iter()
                    .for_each(|line| screen.unbroken(&format!("  \"{}\",", spell(line))));
                screen.unbroken("]");
            }
        }
    }
}
