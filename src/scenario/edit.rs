//! `--set KEY=VALUE`: finds the key in the tree by the file's shape, and replaces its value.

use super::shape::{Field, Kind, Preset, Record};
use super::tidy::Tidier;
use super::tree::{Location, Node, Value};
use super::{Draft, Source};
use crate::text::suggestion;
use crate::text::{Lang, fold_name, t};
use std::sync::Arc;

/// One change to a scenario.
#[derive(Clone, Debug)]
pub struct Setting {
    /// The flag it came from, for errors.
    pub flag: &'static str,
    pub key: String,
    pub value: String,
}

impl Setting {
    pub fn new(flag: &'static str, key: &str, value: &str) -> Self {
        Self {
            flag,
            key: key.trim().to_owned(),
            value: value.trim().to_owned(),
        }
    }

    /// None unless the text is `KEY=VALUE`.
    pub fn split(flag: &'static str, text: &str) -> Option<Self> {
        let mut quote = Quote::default();
        let equals = text.find(|c| quote.is_outside(c) && c == '=')?;
        Some(Self::new(flag, &text[..equals], &text[equals + 1..]))
    }

    pub fn parse(flag: &'static str, text: &str, lang: Lang) -> Result<Self, String> {
        Self::split(flag, text).ok_or_else(|| t!(lang, "setting-form", flag, text))
    }
}

impl std::fmt::Display for Setting {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}={}", self.key, self.value)
    }
}

/// Follows the quotes round the parts of a key. A quote inside a part, as in O'Neil, is a letter.
#[derive(Default)]
struct Quote {
    closer: Option<char>,
    within_part: bool,
    escaped: bool,
}

impl Quote {
    fn is_outside(&mut self, c: char) -> bool {
        match self.closer {
            Some(closer) if c == closer && !self.escaped => self.closer = None,
            Some(closer) => self.escaped = closer == '"' && c == '\\' && !self.escaped,
            None if !self.within_part && matches!(c, '"' | '\'' | '«' | '“') => {
                self.closer = Some(match c {
                    '«' => '»',
                    '“' => '”',
                    same => same,
                });
            }
            None => self.within_part = c != '.' && (self.within_part || c != ' '),
        }
        self.closer.is_none()
    }
}

/// Joins names into a key that `--set` reads back as the same names.
pub fn key_of(parts: &[&str]) -> String {
    let part = |part: &&str| {
        let is_plain = part
            .chars()
            .all(|c| c.is_alphanumeric() || c == '_' || c == '-');
        if is_plain {
            (*part).to_owned()
        } else {
            serde_json::Value::from(*part).to_string()
        }
    };
    parts.iter().map(part).collect::<Vec<_>>().join(".")
}

/// A part of a key between dots.
struct Part {
    is_quoted: bool,
    name: String,
}

/// Why a key leads nowhere: the cause and the fix.
type Miss = (String, String);

struct Editor<'a> {
    tidier: Tidier<'a>,
    value: Node,
}

impl Draft {
    /// Applies the change, and tells what kind of value the key holds. A bad key is reported
    /// with the other problems when the draft is finished.
    pub fn set(&mut self, setting: &Setting) -> Option<Kind> {
        let source = Arc::new(Source::new(setting.flag, &setting.to_string()));
        let key = Source::new("", &setting.key).text;
        let key_location = Location::new(&source, 0..key.len());
        let value_text = source.text.get(key.len() + 1..).unwrap_or_default();
        let value = Node::loose(
            value_text,
            &Location::new(&source, key.len() + 1..source.text.len()),
        );
        let mut quote = Quote::default();
        let part = |typed: &str| {
            let is_quoted = typed.trim_start().starts_with(['"', '\'', '«', '“']);
            let unquoted = is_quoted
                .then(|| Node::loose(typed, &key_location).text())
                .flatten();
            Part {
                is_quoted,
                name: unquoted.unwrap_or_else(|| typed.to_owned()),
            }
        };
        let parts: Vec<Part> = key
            .split(|c| quote.is_outside(c) && c == '.')
            .take(MOST_PARTS)
            .map(part)
            .collect();

        let tidier = Tidier {
            format: self.format,
            formats: self.formats,
            problems: &mut self.problems,
            lang: self.lang,
        };
        let found =
            Editor { tidier, value }.set(&mut self.root, Kind::Record(self.format.record), &parts);
        found
            .map_err(|(cause, fix)| self.problems.error(&key_location, cause, fix))
            .ok()
    }
}

/// More parts than a name of nothing but dots could give.
const MOST_PARTS: usize = 512;

fn joined(parts: &[Part]) -> String {
    parts
        .iter()
        .map(|part| part.name.as_str())
        .collect::<Vec<_>>()
        .join(".")
}

impl Editor<'_> {
    fn set(&mut self, node: &mut Node, kind: Kind, parts: &[Part]) -> Result<Kind, Miss> {
        let lang = self.tidier.lang;
        let Some((first, rest)) = parts.split_first() else {
            *node = self.tidier.tidy(self.value.clone(), kind);
            return Ok(kind);
        };
        match kind {
            Kind::Record(record) | Kind::Rules(record) => self.set_field(node, record, parts),
            Kind::Records { record, .. } => {
                self.set_in_list(node, Kind::Record(record), record.identity(), parts)
            }
            Kind::Numbers { min, max, .. } => {
                self.set_in_list(node, Kind::Whole { min, max }, None, parts)
            }
            Kind::Words(vocabulary) => self.set_in_list(node, Kind::Word(vocabulary), None, parts),
            Kind::Names | Kind::Tactic => self.set_in_list(node, Kind::Name, None, parts),
            Kind::Weights => {
                let weight = node.get_or(&joined(parts), || self.value.clone());
                self.set(weight, Kind::Weight, &[])
            }
            Kind::Tactics => {
                let known = node
                    .entries()
                    .iter()
                    .find(|entry| fold_name(&entry.key) == fold_name(&first.name));
                let name = known.map_or(&first.name, |entry| &entry.key).clone();
                self.set(
                    node.get_or(&name, || Node::loose("[]", &self.value.location)),
                    Kind::Tactic,
                    rest,
                )
            }
            _ => Err((
                t!(lang, "setting-too-deep", part = first.name),
                t!(lang, "setting-too-deep-fix"),
            )),
        }
    }

    fn set_field(
        &mut self,
        table: &mut Node,
        record: &'static Record,
        parts: &[Part],
    ) -> Result<Kind, Miss> {
        let lang = self.tidier.lang;
        let field = (1..=parts.len().min(2))
            .find_map(|used| Some((record.find(&joined(&parts[..used]))?, &parts[used..])));
        let Some((field, rest)) = field else {
            let is_dotted = record.keys().any(|key| key.contains('.'));
            let key = joined(&parts[..if is_dotted { parts.len().min(2) } else { 1 }]);
            let whole_key = joined(parts);
            let fix = match self.tidier.format.rules().find(&whole_key) {
                Some(rule) => t!(lang, "did-you-mean", word = format!("rules.{}", rule.key)),
                None => suggestion(&key, record.keys(), lang),
            };
            return Err((t!(lang, "unknown-key", key), fix));
        };
        if rest.is_empty() && self.clears(field) {
            table.remove(|key| key == field.key);
            return Ok(field.kind);
        }
        let blank = if matches!(field.kind, Kind::Record(_) | Kind::Weights) {
            "{}"
        } else {
            "[]"
        };
        let node = table.get_or(field.key, || {
            Node::loose(field.default_text().unwrap_or(blank), &self.value.location)
        });
        self.set(node, field.kind, rest)
    }

    /// `none` takes away a key that need not be there, such as a goal or a barrier.
    fn clears(&self, field: &Field) -> bool {
        let has_no_such_word =
            !matches!(field.kind, Kind::Word(vocabulary) if vocabulary.find("none").is_some());
        field.preset == Preset::Absent
            && has_no_such_word
            && self.value.text().is_some_and(|text| text == "none")
    }

    /// Picks items by `*`, by name or by an index from 0.
    fn set_in_list(
        &mut self,
        list: &mut Node,
        kind: Kind,
        identity: Option<&str>,
        parts: &[Part],
    ) -> Result<Kind, Miss> {
        let lang = self.tidier.lang;
        let name = |item: &Node| {
            identity
                .and_then(|key| item.get(key)?.text())
                .unwrap_or_default()
        };
        let names: Vec<String> = list.items().iter().map(name).collect();
        let folded: Vec<String> = names.iter().map(|name| fold_name(name)).collect();
        let by_name = (1..=parts.len())
            .rev()
            .filter(|_| identity.is_some())
            .find_map(|used| {
                let wanted = fold_name(&joined(&parts[..used]));
                folded
                    .iter()
                    .position(|name| *name == wanted)
                    .map(|index| (index..index + 1, used))
            });
        let bare = if parts[0].is_quoted {
            ""
        } else {
            parts[0].name.trim()
        };
        let by_index = bare
            .parse::<usize>()
            .ok()
            .filter(|&index| index < names.len());
        let every = (bare == "*").then_some((0..names.len(), 1));
        let (chosen, used) = every
            .or(by_name)
            .or(by_index.map(|index| (index..index + 1, 1)))
            .unwrap_or((0..0, 1));

        let mut outcomes = Vec::new();
        if let Value::List(items) = &mut list.value {
            outcomes.extend(
                items[chosen]
                    .iter_mut()
                    .map(|item| self.set(item, kind, &parts[used..])),
            );
        }
        // Under `*`, a key that only some of them have changes those.
        outcomes.into_iter().reduce(Result::or).unwrap_or_else(|| {
            let fix = match names
                .len()
                .checked_sub(1)
                .filter(|_| names.iter().any(String::is_empty))
            {
                Some(last) => t!(lang, "index-range", last),
                None => suggestion(&parts[0].name, names.iter().map(String::as_str), lang),
            };
            Err((t!(lang, "setting-no-such", part = parts[0].name), fix))
        })
    }
}
