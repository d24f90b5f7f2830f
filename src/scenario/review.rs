//! Where a game reports values that are each valid and do not fit together.

use super::changes::Change;
use super::played::RECORDED;
use super::tree::{Location, Node};
use super::{Draft, Kind, Moment, Problems};
use crate::text::{Lang, fold_name, suggestion, t};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// `at!["zone", 2, "exits"]`: the path to a value in the file.
macro_rules! at {
    ($($step:expr),*) => { &[$($step.to_string()),*] };
}
pub(crate) use at;

pub struct Review<'a> {
    pub lang: Lang,
    /// In one tactic.
    pub most_lines: usize,
    pub(super) problems: Problems,
    pub moment: Moment,
    root: &'a Node,
    changes: &'a [Change],
    /// Values that were bad and have been replaced. What is said of a replacement is dropped.
    replaced: HashSet<Vec<String>>,
}

impl<'a> Review<'a> {
    pub(super) fn new(draft: &'a Draft) -> Self {
        Self {
            lang: draft.lang,
            most_lines: draft.most_lines,
            problems: draft.problems.clone(),
            moment: draft.moment,
            root: &draft.root,
            changes: &draft.changes,
            replaced: HashSet::new(),
        }
    }

    pub(super) fn into_problems(self) -> Problems {
        self.problems
    }

    pub(super) fn mark_replaced(&mut self, path: &[String]) {
        self.replaced.insert(path.to_vec());
    }

    /// The value at `path`, or the nearest table round it that the file has.
    fn location(&self, path: &[String]) -> Option<&'a Location> {
        if self.problems.is_full()
            || (0..=path.len()).any(|length| self.replaced.contains(&path[..length]))
        {
            return None;
        }
        let nearest = (0..=path.len())
            .rev()
            .find_map(|length| self.written(&path[..length]));
        nearest.map(|node| &node.location)
    }

    fn written(&self, path: &[String]) -> Option<&'a Node> {
        path.iter().try_fold(self.root, |node, step| {
            let item = || node.items().get(step.parse::<usize>().ok()?);
            node.get(step).or_else(item)
        })
    }

    /// Whether the value is the user's, and not a default.
    pub fn is_given(&self, path: &[String]) -> bool {
        self.written(path).is_some()
    }

    /// Whether a flag has set or cleared this value or a part of it, or has given it within a table.
    pub fn is_set(&self, path: &[String]) -> bool {
        let typed = self
            .changes
            .iter()
            .filter(|change| change.setting.flag != RECORDED);
        typed
            .flat_map(|change| &change.paths)
            .any(|set| set.starts_with(path) || path.starts_with(set) && self.is_given(path))
    }

    pub fn is_from_a_flag(&self, path: &[String]) -> bool {
        self.written(path)
            .is_some_and(|node| node.location.source.is_flag)
    }

    /// For a whole number whose range depends on other keys: if it has been refused, the advice
    /// becomes the range that it has here.
    pub fn narrow(&mut self, path: &[String], range: RangeInclusive<i64>) {
        if let Some(node) = self.written(path).filter(|_| self.replaced.contains(path)) {
            let (min, max) = range.into_inner();
            let kind = Kind::Whole { min, max }.expectation(self.lang);
            self.problems
                .advise(&node.location, t!(self.lang, "expected", kind));
        }
    }

    pub fn error(&mut self, path: &[String], cause: String, fix: String) {
        if let Some(location) = self.location(path) {
            self.problems.error(location, cause, fix);
        }
    }

    /// Reports the errors of a file that this one names, each at its own place.
    pub fn include(&mut self, problems: Problems) {
        self.problems.include(problems);
    }

    pub fn warn(&mut self, path: &[String], cause: String, fix: String) {
        if let Some(location) = self.location(path) {
            self.problems.warn(location, cause, fix);
        }
    }

    /// Whether further errors would go unreported.
    pub fn is_full(&self) -> bool {
        self.problems.is_full()
    }

    pub fn has_errors(&self) -> bool {
        self.problems.has_errors()
    }

    /// Reports each name that an earlier record of the list at `path` has too, in any letter case.
    pub fn distinct<'n>(&mut self, path: &[String], names: impl IntoIterator<Item = &'n String>) {
        self.distinct_among(path, names.into_iter().enumerate());
    }

    /// As [`Review::distinct`], where only some records have a name; each comes with its index.
    pub fn distinct_among<'n>(
        &mut self,
        path: &[String],
        names: impl Iterator<Item = (usize, &'n String)>,
    ) {
        let mut seen = HashSet::new();
        for (index, name) in names {
            if !seen.insert(fold_name(name)) {
                let path = [path, at![index, "name"]].concat();
                self.error(
                    &path,
                    t!(self.lang, "name-twice", name),
                    t!(self.lang, "name-twice-fix"),
                );
            }
        }
    }

    /// Finds what `name` refers to and gives it that spelling, or reports the message `unknown`.
    pub fn refer(
        &mut self,
        path: &[String],
        name: &mut String,
        known: &[String],
        unknown: &str,
    ) -> Option<usize> {
        let folded = fold_name(name);
        let index = known
            .iter()
            .position(|known| known == name)
            .or_else(|| known.iter().position(|known| fold_name(known) == folded));
        match index {
            Some(index) => name.clone_from(&known[index]),
            None if self.is_full() => {}
            None => {
                let fix = suggestion(name, known.iter().map(String::as_str), self.lang);
                self.error(path, t!(self.lang, unknown, name = name.as_str()), fix);
            }
        }
        index
    }
}
