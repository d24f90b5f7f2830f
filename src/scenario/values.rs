//! Checks each value against its declaration and fills in defaults. A bad value is reported and
//! replaced, so that checking goes on and every mistake is found in one pass.

use super::Review;
use super::shape::{Field, Kind, MAX_WEIGHT, Preset, Record};
use super::tree::{Entry, Node, Value};
use crate::dice::Formula;
use crate::text::{Lang, Vocabulary, fold_word, t, tidy_name};
use serde_json::{Map, Value as Json};

pub const MAX_NAME_CHARS: usize = 200;
pub const MAX_TACTIC_LINES: usize = 100;

/// None if the file is too far from a scenario for its parts to be checked against each other.
pub fn check(root: &Node, record: &'static Record, review: &mut Review) -> Option<Json> {
    let mut checker = Checker {
        lang: review.lang,
        review,
        path: Vec::new(),
        is_whole: true,
    };
    let checked = checker.record(root, record);
    checker.is_whole.then_some(checked)
}

/// `2`, `+2`, `−2`, `2.0`.
pub fn parse_whole(text: &str) -> Option<i64> {
    parse_number(text)
        .filter(|number| number.fract() == 0.0)
        .map(|number| number as i64)
}

/// `0.5` or `50%`.
pub fn parse_fraction(text: &str) -> Option<f64> {
    match text.trim().strip_suffix('%') {
        // Moving the point in the text gives exactly the number that `0.123` would.
        Some(percent) => parse_number(&format!("{}e-2", percent.trim())),
        None => parse_number(text),
    }
}

fn parse_number(text: &str) -> Option<f64> {
    text.trim()
        .replace(['−', '–'], "-")
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite())
        .map(|number| number + 0.0)
}

pub fn parse_flag(text: &str) -> Option<bool> {
    match fold_word(text).as_str() {
        "true" | "yes" | "да" => Some(true),
        "false" | "no" | "нет" => Some(false),
        _ => None,
    }
}

struct Checker<'a, 'b> {
    review: &'a mut Review<'b>,
    path: Vec<String>,
    is_whole: bool,
    lang: Lang,
}

impl Checker<'_, '_> {
    fn key(&self) -> &str {
        self.path
            .iter()
            .rev()
            .find(|step| step.parse::<usize>().is_err())
            .map_or("", String::as_str)
    }

    fn refuse<T>(&mut self, node: &Node, cause: String, fix: String) -> Option<T> {
        self.review.problems.error(&node.location, cause, fix);
        None
    }

    fn mismatch<T>(&mut self, node: &Node, kind: Kind) -> Option<T> {
        let (lang, key) = (self.lang, self.key());
        let cause = match node.text() {
            Some(value) => t!(lang, "bad-value", key, value),
            None => t!(lang, "bad-shape", key),
        };
        self.refuse(
            node,
            cause,
            t!(lang, "expected", kind = kind.expectation(lang)),
        )
    }

    fn inside<T>(&mut self, step: impl ToString, check: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(step.to_string());
        let checked = check(self);
        self.path.pop();
        checked
    }

    fn record(&mut self, table: &Node, record: &'static Record) -> Json {
        let mut checked = Map::new();
        for field in record.fields {
            let is_empty =
                |node: &Node| matches!(&node.value, Value::List(items) if items.is_empty());
            let given = table
                .get(field.key)
                .filter(|node| field.preset != Preset::Required || !is_empty(node));
            let value = self.inside(field.key, |this| {
                let value = given.and_then(|node| this.value(node, field.kind));
                if given.is_some() && value.is_none() {
                    this.review.mark_replaced(&this.path);
                }
                value.or_else(|| {
                    this.value(
                        &Node::loose(field.default_text()?, &table.location),
                        field.kind,
                    )
                })
            });
            if let Some(value) = value.or_else(|| self.stand_in(table, field, given.is_some())) {
                checked.insert(field.key.to_owned(), value);
            }
        }
        checked.into()
    }

    /// Something of the right type for a required field that is missing or bad.
    fn stand_in(&mut self, table: &Node, field: &Field, was_given: bool) -> Option<Json> {
        if field.preset != Preset::Required {
            return None;
        }
        let (lang, key) = (self.lang, field.key);
        if !was_given {
            let fix = match field.kind {
                Kind::Records { record, .. } => match Vec::from_iter(record.required_keys()) {
                    keys if keys.len() > 1 => {
                        t!(lang, "add-record-with", key, keys = keys.join(", "))
                    }
                    _ => t!(lang, "add-record", key),
                },
                kind => t!(lang, "add-key", key, kind = kind.expectation(lang)),
            };
            self.review
                .problems
                .error(&table.location, t!(lang, "missing-key", key), fix);
        }
        self.review.mark_replaced(&self.path);
        match field.kind {
            Kind::Whole { min, .. } => Some(min.into()),
            Kind::Word(vocabulary) => Some(vocabulary.spellings[0][0].into()),
            Kind::Name | Kind::Text => Some(self.path.join(".").into()),
            _ => {
                self.is_whole = false;
                None
            }
        }
    }

    fn value(&mut self, node: &Node, kind: Kind) -> Option<Json> {
        let lang = self.lang;
        match (kind, &node.value) {
            (Kind::OneOrMore { min, max, .. }, Value::Bare(text) | Value::Text(text)) => {
                self.scalar(node, text, Kind::Whole { min, max })
            }
            (Kind::OneOrMore { min, max, most }, Value::List(items)) if items.len() <= most => {
                self.each(items, Kind::Whole { min, max })
            }
            (_, Value::Bare(text) | Value::Text(text)) => self.scalar(node, text, kind),
            (Kind::Record(record) | Kind::Rules(record), Value::Table(_)) => {
                Some(self.record(node, record))
            }
            (Kind::Records { record, most }, Value::List(items)) => {
                let checked = self.records(items, record, most);
                self.is_whole &= checked.is_some();
                checked
            }
            (Kind::Records { .. }, Value::Table(_)) => {
                self.is_whole = false;
                let key = self.key();
                let fix = t!(
                    lang,
                    if self.path.len() == 1 {
                        "double-brackets"
                    } else {
                        "square-brackets"
                    },
                    key
                );
                self.refuse(node, t!(lang, "one-table-for-list", key), fix)
            }
            (Kind::Words(vocabulary), Value::List(items)) => {
                self.each(items, Kind::Word(vocabulary))
            }
            (Kind::Texts, Value::List(items)) => self.each(items, Kind::Text),
            (Kind::Names, Value::List(items)) => self.each(items, Kind::Name),
            (
                Kind::Numbers {
                    len,
                    min,
                    max,
                    ascending,
                },
                Value::List(items),
            ) if items.len() == len => {
                let numbers = self.each(items, Kind::Whole { min, max })?;
                if ascending
                    && !numbers
                        .as_array()?
                        .is_sorted_by(|a, b| a.as_i64() < b.as_i64())
                {
                    let cause = t!(
                        lang,
                        "not-ascending",
                        key = self.key(),
                        value = super::spelt(&numbers)
                    );
                    return self.refuse(
                        node,
                        cause,
                        t!(lang, "expected", kind = kind.expectation(lang)),
                    );
                }
                Some(numbers)
            }
            (Kind::Weights | Kind::Wholes { .. }, Value::Table(entries)) => {
                let each = kind.of_each_name()?;
                let number = |entry: &Entry| {
                    let number = self.inside(&entry.key, |this| this.value(&entry.node, each));
                    Some((entry.key.clone(), number?))
                };
                let numbers: Vec<_> = entries.iter().map(number).collect();
                numbers
                    .into_iter()
                    .collect::<Option<Map<_, _>>>()
                    .map(Json::from)
            }
            (Kind::Tactic, Value::List(_)) => self.lines(node),
            (Kind::Tactics, Value::Table(entries)) => {
                let mut tactics = Map::new();
                for entry in entries {
                    self.name(
                        &Node {
                            value: Value::Text(String::new()),
                            location: entry.key_location.clone(),
                        },
                        &entry.key,
                    );
                    let lines = self.inside(&entry.key, |this| this.lines(&entry.node));
                    tactics.insert(entry.key.clone(), lines.unwrap_or(Json::Array(Vec::new())));
                }
                Some(tactics.into())
            }
            _ => self.mismatch(node, kind),
        }
    }

    fn each(&mut self, items: &[Node], kind: Kind) -> Option<Json> {
        let checked: Vec<_> = items
            .iter()
            .enumerate()
            .map(|(index, item)| self.inside(index, |this| this.value(item, kind)))
            .collect();
        checked.into_iter().collect()
    }

    fn records(&mut self, items: &[Node], record: &'static Record, most: usize) -> Option<Json> {
        let (lang, key) = (self.lang, self.key());
        match items.get(most) {
            Some(extra) => self.refuse(
                extra,
                t!(lang, "too-many", key, count = items.len(), most),
                t!(lang, "too-many-fix"),
            ),
            None => self.each(items, Kind::Record(record)),
        }
    }

    fn lines(&mut self, node: &Node) -> Option<Json> {
        let (lang, most) = (self.lang, self.review.most_lines);
        let lines: Option<Vec<String>> = node.items().iter().map(Node::text).collect();
        match lines.filter(|_| matches!(node.value, Value::List(_))) {
            Some(lines) if lines.len() > most => {
                let cause = t!(lang, "too-many-lines", count = lines.len(), most);
                self.refuse(node, cause, t!(lang, "too-many-fix"))
            }
            Some(lines) => Some(lines.into()),
            None => self.refuse(
                node,
                t!(lang, "bad-shape", key = self.key()),
                t!(lang, "expected", kind = t!(lang, "kind-lines")),
            ),
        }
    }

    fn scalar(&mut self, node: &Node, text: &str, kind: Kind) -> Option<Json> {
        let lang = self.lang;
        let pointed = text.replacen(',', ".", 1);
        if matches!(kind, Kind::Chance | Kind::Weight | Kind::Whole { .. })
            && pointed != text
            && parse_fraction(&pointed).is_some()
        {
            let fix = match kind {
                Kind::Chance | Kind::Weight => t!(lang, "write-this", line = pointed),
                _ => t!(lang, "expected", kind = kind.expectation(lang)),
            };
            return self.refuse(node, t!(lang, "syntax-decimal-comma"), fix);
        }
        let value = match kind {
            Kind::Whole { min, max } => parse_whole(text)
                .filter(|whole| (min..=max).contains(whole))
                .map(Json::from),
            Kind::Chance => match parse_fraction(text) {
                Some(percent) if percent > 1.0 && percent <= 100.0 && !text.contains('%') => {
                    let fraction = parse_fraction(&format!("{percent}%"))
                        .unwrap_or_default()
                        .to_string();
                    let fix = t!(
                        lang,
                        "chance-as-percent",
                        fraction,
                        percent = percent.to_string()
                    );
                    return self.refuse(
                        node,
                        t!(lang, "chance-above-one", key = self.key(), value = text),
                        fix,
                    );
                }
                chance => chance
                    .filter(|chance| (0.0..=1.0).contains(chance))
                    .map(Json::from),
            },
            Kind::Weight => parse_fraction(text)
                .filter(|weight| weight.abs() <= MAX_WEIGHT.into())
                .map(Json::from),
            Kind::Text => Some(text.into()),
            Kind::Dice => Formula::parse(text).map(|dice| dice.to_string().into()),
            Kind::Flag => parse_flag(text).map(Json::from),
            Kind::Name | Kind::Tactic => return self.name(node, text),
            Kind::Word(vocabulary) => return self.word(node, text, vocabulary),
            _ => None,
        };
        value.or_else(|| self.mismatch(node, kind))
    }

    fn name(&mut self, node: &Node, text: &str) -> Option<Json> {
        let (lang, name) = (self.lang, tidy_name(text));
        match name.chars().count() {
            0 => self.refuse(
                node,
                t!(lang, "empty-name"),
                t!(lang, "expected", kind = t!(lang, "kind-name")),
            ),
            1..=MAX_NAME_CHARS => Some(name.into()),
            count => self.refuse(
                node,
                t!(lang, "long-name", count, most = MAX_NAME_CHARS),
                t!(lang, "long-name-fix"),
            ),
        }
    }

    fn word(&mut self, node: &Node, text: &str, vocabulary: &Vocabulary) -> Option<Json> {
        if let Some(index) = vocabulary.find(text) {
            return Some(vocabulary.spellings[index][0].into());
        }
        if self.review.problems.is_full() {
            return None;
        }
        let lang = self.lang;
        let fix = match vocabulary
            .nearest(text)
            .filter(|_| text.chars().count() > 3)
        {
            Some(word) => t!(lang, "did-you-mean", word),
            None => t!(lang, "one-of", words = vocabulary.listed(lang)),
        };
        self.refuse(
            node,
            t!(lang, "bad-value", key = self.key(), value = text),
            fix,
        )
    }
}
