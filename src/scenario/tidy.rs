//! Gives every key its canonical spelling, expands shorthands, and reports keys that do not belong.

use super::Problems;
use super::shape::{Format, Kind, Record};
use super::stray::{Place, home};
use super::tree::{Entry, Location, Node, Value};
use crate::text::{Lang, fold_name, t, tidy_name};
use std::collections::HashSet;

pub struct Tidier<'a> {
    pub format: &'static Format,
    pub formats: &'static [&'static Format],
    pub problems: &'a mut Problems,
    pub lang: Lang,
    /// The tables that are being tidied, the outermost first.
    pub places: Vec<Place>,
}

impl Tidier<'_> {
    pub fn document(&mut self, root: Node) -> Node {
        self.tidy(root, Kind::Record(self.format.record))
    }

    pub fn tidy(&mut self, node: Node, kind: Kind) -> Node {
        let Node { value, location } = node;
        let value = match (kind, value) {
            (Kind::Record(record), Value::Table(entries)) => {
                Value::Table(self.record(entries, record, &location))
            }
            (Kind::Rules(record), Value::Table(entries)) => {
                Value::Table(self.record(flattened(entries), record, &location))
            }
            (Kind::Weights | Kind::Wholes { .. }, Value::Table(entries)) => {
                Value::Table(flattened(entries))
            }
            (Kind::Tactics, Value::Table(entries)) => Value::Table(self.tactics(entries)),
            (Kind::Records { record, .. }, Value::List(items)) => Value::List(
                items
                    .into_iter()
                    .map(|item| self.tidy(item, Kind::Record(record)))
                    .collect(),
            ),
            (Kind::Record(record), word @ (Value::Text(_) | Value::Bare(_))) => {
                match record.identity() {
                    Some(key) => {
                        let node = Node {
                            value: word,
                            location: location.clone(),
                        };
                        Value::Table(vec![Entry {
                            key: key.to_owned(),
                            key_location: location.clone(),
                            node,
                        }])
                    }
                    None => word,
                }
            }
            (Kind::Numbers { .. } | Kind::Words(_), Value::Text(text)) if text.contains(',') => {
                Node::loose(&format!("[{text}]"), &location).value
            }
            (
                Kind::Records { .. } | Kind::Words(_) | Kind::Names | Kind::Texts,
                word @ Value::Text(_),
            ) => {
                let only = Node {
                    value: word,
                    location: location.clone(),
                };
                return self.tidy(
                    Node {
                        value: Value::List(vec![only]),
                        location,
                    },
                    kind,
                );
            }
            (_, value) => value,
        };
        Node { value, location }
    }

    fn record(
        &mut self,
        entries: Vec<Entry>,
        record: &'static Record,
        location: &Location,
    ) -> Vec<Entry> {
        self.places.push(Place::new(record, &entries, location));
        let mut tidied: Vec<Entry> = Vec::new();
        for Entry {
            key,
            key_location,
            node,
        } in entries
        {
            if self.problems.is_full() {
                break;
            }
            match record.find(&key) {
                None => self.problems.error(
                    &key_location,
                    t!(self.lang, "unknown-key", key),
                    self.advice_on_stray(&key, &node),
                ),
                Some(field) if tidied.iter().any(|entry| entry.key == field.key) => {
                    let again = self.tidy(node, field.kind).value;
                    match (
                        field.kind,
                        tidied
                            .iter_mut()
                            .find(|entry| entry.key == field.key)
                            .map(|entry| &mut entry.node.value),
                        again,
                    ) {
                        // To TOML, [[party]] and [[Party]] are two lists.
                        (Kind::Records { .. }, Some(Value::List(items)), Value::List(more))
                            if record.topic == self.format.record.topic =>
                        {
                            items.extend(more);
                            items.sort_by_key(|item| item.location.span.start);
                        }
                        _ => self.problems.error(
                            &key_location,
                            t!(self.lang, "key-twice", key = field.key),
                            t!(self.lang, "key-twice-fix"),
                        ),
                    }
                }
                Some(field) => tidied.push(Entry {
                    key: field.key.to_owned(),
                    key_location,
                    node: self.tidy(node, field.kind),
                }),
            }
        }
        self.places.pop();
        tidied
    }

    fn tactics(&mut self, mut entries: Vec<Entry>) -> Vec<Entry> {
        let mut seen = HashSet::new();
        entries.retain_mut(|entry| {
            entry.key = tidy_name(&entry.key);
            let (key, lang) = (&entry.key, self.lang);
            // Any key may name a tactic, so a key that slipped in under [tactics] shows by its value.
            let has_strayed =
                fold_name(key) == "tactic" || !matches!(entry.node.value, Value::List(_));
            let home = || home(key, self.format.record, "", lang);
            if let Some(home) = (has_strayed && !self.problems.is_full())
                .then(home)
                .flatten()
            {
                self.problems
                    .error(&entry.key_location, t!(lang, "key-in-tactics", key), home);
                return false;
            }
            let is_new = seen.insert(fold_name(key));
            if !is_new {
                self.problems.error(
                    &entry.key_location,
                    t!(lang, "name-twice", name = key),
                    t!(lang, "name-twice-fix"),
                );
            }
            is_new
        });
        entries
    }
}

pub fn flattened(entries: Vec<Entry>) -> Vec<Entry> {
    let flatten = |entry: Entry| match entry.node.value {
        Value::Table(inner) => flattened(inner)
            .into_iter()
            .map(|leaf| Entry {
                key: format!("{}.{}", entry.key, leaf.key),
                ..leaf
            })
            .collect(),
        _ => vec![entry],
    };
    entries.into_iter().flat_map(flatten).collect()
}
