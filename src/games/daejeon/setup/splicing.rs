//! A line that is only the name of a tactic stands for that tactic's lines.

use super::built_in::{BUILT_IN, TEAM};
use super::language::Line;
use crate::engine::SKILLED;
use crate::scenario::MAX_TACTIC_LINES;
use crate::text::fold_name;
use std::collections::BTreeMap;

/// A file's own tactics, and then the built-in ones.
#[derive(Clone, Copy)]
pub struct Playbook<'a>(pub &'a BTreeMap<String, Vec<String>>);

pub struct NamedTactic<'a> {
    pub name: &'a str,
    pub lines: Vec<&'a str>,
    pub is_built_in: bool,
}

#[derive(Default)]
pub struct Spliced {
    pub lines: Vec<SplicedLine>,
    pub ending: Ending,
}

/// What decides where no line applies. A player always has an answer, so no line comes after one.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    #[default]
    Wait,
    Team,
    Skill,
}

pub struct SplicedLine {
    pub line: Line,
    /// The tactic that it is written in, and its place there; None for a built-in line.
    pub written_at: Option<(String, usize)>,
}

#[derive(Debug)]
pub enum Tangle {
    /// The names on the way round, with the first again at the end.
    Cycle(Vec<String>),
    TooLong,
}

impl<'a> Playbook<'a> {
    pub fn names(self) -> impl Iterator<Item = &'a str> + Clone {
        self.0
            .keys()
            .map(String::as_str)
            .chain(BUILT_IN.iter().map(|(name, _)| *name))
    }

    /// In any letter case. The file's own tactic hides a built-in one.
    pub fn find(self, typed: &str) -> Option<NamedTactic<'a>> {
        let folded = fold_name(typed);
        let own = self
            .0
            .get_key_value(typed)
            .or_else(|| self.0.iter().find(|(name, _)| fold_name(name) == folded));
        if let Some((name, lines)) = own {
            return Some(NamedTactic {
                name,
                lines: lines.iter().map(String::as_str).collect(),
                is_built_in: false,
            });
        }
        let (name, lines) = BUILT_IN.iter().find(|(name, _)| *name == folded)?;
        Some(NamedTactic {
            name,
            lines: lines.to_vec(),
            is_built_in: true,
        })
    }

    /// None for a line that is the name of a tactic. `rescue team` is one, if the file has a tactic of that name.
    pub fn line(self, text: &str) -> Option<Line> {
        Line::parse(text)
            .ok()
            .filter(|line| line.whom.is_none() || self.find(text).is_none())
    }

    /// The tactic's lines, with the others that it names spliced in. An action's name wins over a
    /// tactic's, and what is neither is left for the review to report.
    pub fn splice(self, tactic: &NamedTactic<'a>, most_lines: usize) -> Result<Spliced, Tangle> {
        let mut splicer = Splicer {
            playbook: self,
            within: Vec::new(),
            spliced: Spliced::default(),
            most_lines,
            visits: 0,
        };
        splicer.add(tactic)?;
        Ok(splicer.spliced)
    }
}

struct Splicer<'a> {
    playbook: Playbook<'a>,
    within: Vec<&'a str>,
    spliced: Spliced,
    most_lines: usize,
    visits: usize,
}

impl<'a> Splicer<'a> {
    /// Empty tactics add no lines, so they could name each other without end.
    const MOST_VISITS: usize = 4 * MAX_TACTIC_LINES;

    fn add(&mut self, tactic: &NamedTactic<'a>) -> Result<(), Tangle> {
        if let Some(start) = self.within.iter().position(|name| *name == tactic.name) {
            let names = self.within[start..].iter().chain([&tactic.name]);
            return Err(Tangle::Cycle(names.map(ToString::to_string).collect()));
        }
        self.within.push(tactic.name);
        self.visits += 1;
        if tactic.is_built_in && self.spliced.ending == Ending::Wait {
            self.spliced.ending = match tactic.name {
                TEAM => Ending::Team,
                SKILLED => Ending::Skill,
                _ => Ending::Wait,
            };
        }
        for (index, text) in tactic.lines.iter().enumerate() {
            if let Some(line) = self.playbook.line(text) {
                if self.spliced.ending == Ending::Wait {
                    self.spliced.lines.push(SplicedLine {
                        line,
                        written_at: (!tactic.is_built_in).then(|| (tactic.name.to_owned(), index)),
                    });
                }
            } else if let Some(other) = self.playbook.find(text) {
                self.add(&other)?;
            }
            if self.spliced.lines.len() > self.most_lines || self.visits > Self::MOST_VISITS {
                return Err(Tangle::TooLong);
            }
        }
        self.within.pop();
        Ok(())
    }
}
