//! Errors and warnings that name the place, the cause and the fix.

use super::Source;
use super::tree::Location;
use crate::text::{Lang, Remark, capitalised, t, visible};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use std::sync::Arc;

/// A file with more mistakes than this is not a scenario, and listing them all would be slow.
const MOST_LISTED: usize = 100;

#[derive(Clone, Debug)]
struct Problem {
    is_error: bool,
    location: Location,
    cause: String,
    fix: String,
}

/// A problem as JSON lists it.
#[derive(serde::Serialize)]
pub struct ProblemEntry {
    level: &'static str,
    file: String,
    line: usize,
    cause: String,
    fix: String,
}

/// A problem for an editor to mark.
pub struct Placed {
    pub is_error: bool,
    /// In bytes; None if it is not in the file itself.
    pub span: Option<std::ops::Range<usize>>,
    pub cause: String,
    pub fix: String,
}

#[derive(Clone, Debug)]
pub struct Problems {
    list: Vec<Problem>,
    errors: usize,
    lang: Lang,
}

impl Problems {
    pub(super) fn new(lang: Lang) -> Self {
        Self {
            list: Vec::new(),
            errors: 0,
            lang,
        }
    }

    /// One error in the text given to a flag, at the `culprit` in it.
    pub fn in_flag(
        flag: &str,
        text: &str,
        culprit: &str,
        cause: String,
        fix: String,
        lang: Lang,
    ) -> Self {
        let (source, mut problems) = (Arc::new(Source::of_flag(flag, text)), Self::new(lang));
        let span = source
            .text
            .find(culprit)
            .map_or(0..source.text.len(), |start| start..start + culprit.len());
        problems.error(&Location::new(&source, span), cause, fix);
        problems
    }

    /// The cause and the fix of each error.
    pub fn errors(&self) -> impl Iterator<Item = (String, String)> {
        let errors = self.list.iter().filter(|problem| problem.is_error);
        errors.map(|problem| (problem.cause.clone(), problem.fix.clone()))
    }

    /// Takes over another file's errors.
    pub(super) fn include(&mut self, other: Self) {
        for problem in other.list.into_iter().filter(|problem| problem.is_error) {
            self.error(&problem.location, problem.cause, problem.fix);
        }
    }

    pub(super) fn error(&mut self, location: &Location, cause: String, fix: String) {
        if !self.is_full()
            && self.add(Problem {
                is_error: true,
                location: location.clone(),
                cause,
                fix,
            })
        {
            self.errors += 1;
        }
    }

    pub(super) fn warn(&mut self, location: &Location, cause: String, fix: String) {
        if self.list.len() < MOST_LISTED {
            self.add(Problem {
                is_error: false,
                location: location.clone(),
                cause,
                fix,
            });
        }
    }

    /// One `--set party.*...` reaches many characters, and is reported once.
    fn add(&mut self, problem: Problem) -> bool {
        let is_new = !self.list.iter().any(|known| {
            known.location.span == problem.location.span
                && known.location.source.name == problem.location.source.name
                && known.cause == problem.cause
        });
        if is_new {
            self.list.push(problem);
        }
        is_new
    }

    /// Gives the error at this place a better fix.
    pub(super) fn advise(&mut self, location: &Location, fix: String) {
        let is_there = |problem: &&mut Problem| {
            problem.location.span == location.span
                && Arc::ptr_eq(&problem.location.source, &location.source)
        };
        if let Some(problem) = self.list.iter_mut().find(is_there) {
            problem.fix = fix;
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.errors >= MOST_LISTED
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Each cause with its fix, for where no line of the file can be quoted. With it comes its
    /// place, by which the same problem is known in a variant of the scenario.
    pub fn sentences(&self) -> impl Iterator<Item = (String, Remark)> {
        let sentence = |problem: &Problem| {
            let (Location { source, span }, fix) = (&problem.location, capitalised(&problem.fix));
            let stop = if fix.ends_with(['?', '.']) { "" } else { "." };
            let fact = format!("{}.", capitalised(&problem.cause));
            let place = format!("{}:{}", source.name, span.start);
            (place, Remark::new(fact, fix + stop))
        };
        self.list.iter().map(sentence)
    }

    /// In the order of the file, each with its line quoted.
    pub fn render(&self, coloured: bool, width: usize) -> String {
        let lang = self.lang;
        let renderer = if coloured {
            Renderer::styled()
        } else {
            Renderer::plain()
        }
        .term_width(width.max(40));
        let mut problems: Vec<&Problem> = self.list.iter().collect();
        problems
            .sort_by_key(|problem| (&problem.location.source.name, problem.location.span.start));
        let mut blocks: Vec<String> = problems
            .iter()
            .map(|problem| problem.render(&renderer, lang))
            .collect();
        if self.errors > 1 {
            blocks.push(t!(
                lang,
                if self.is_full() {
                    "errors-cut"
                } else {
                    "errors-found"
                },
                count = self.errors
            ));
        }
        blocks.join("\n\n")
    }

    pub fn placed(&self) -> impl Iterator<Item = Placed> {
        self.list.iter().map(
            |Problem {
                 is_error,
                 location,
                 cause,
                 fix,
             }| Placed {
                is_error: *is_error,
                span: (!location.source.is_flag).then(|| location.span.clone()),
                cause: cause.clone(),
                fix: fix.clone(),
            },
        )
    }

    pub fn entries(&self) -> Vec<ProblemEntry> {
        let entry = |problem: &Problem| ProblemEntry {
            level: if problem.is_error { "error" } else { "warning" },
            file: problem.location.source.name.clone(),
            line: problem.line().0,
            cause: problem.cause.clone(),
            fix: problem.fix.clone(),
        };
        self.list.iter().map(entry).collect()
    }
}

impl Problem {
    /// The number of the line where it starts, and that line's extent.
    fn line(&self) -> (usize, std::ops::Range<usize>) {
        let text = &self.location.source.text;
        let start = text.floor_char_boundary(self.location.span.start);
        let from = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let to = text[start..]
            .find('\n')
            .map_or(text.len(), |newline| start + newline);
        (text[..from].matches('\n').count() + 1, from..to)
    }

    fn render(&self, renderer: &Renderer, lang: Lang) -> String {
        let (number, line) = self.line();
        let text = &self.location.source.text;
        let within = |offset: usize| text.floor_char_boundary(offset.clamp(line.start, line.end));
        let (start, end) = (
            within(self.location.span.start),
            within(self.location.span.end),
        );
        let shown = |part: &str| visible(&part.replace('\t', " "));
        let before =
            shown(&text[text.ceil_char_boundary(start.saturating_sub(400).max(line.start))..start]);
        let marked = shown(&clipped(&text[start..end], 60));
        let quoted = [
            before.as_str(),
            &marked,
            &shown(&clipped(&text[end..line.end], 100)),
        ]
        .concat();
        let (level, name) = if self.is_error {
            (Level::ERROR, "error")
        } else {
            (Level::WARNING, "warning")
        };
        let snippet = Snippet::source(quoted)
            .path(visible(&self.location.source.name))
            .line_start(number)
            .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked.len()));
        let help = Level::HELP
            .with_name(t!(lang, "help"))
            .message(visible(&clipped(&self.fix, 900)));
        let title = level
            .with_name(t!(lang, name))
            .primary_title(visible(&clipped(&self.cause, 500)));
        renderer.render(&[title.element(snippet).element(help)])
    }
}

fn clipped(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}
