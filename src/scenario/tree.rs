//! A TOML tree in which every key and value knows where it was written.

use super::Source;
use std::ops::Range;
use std::sync::Arc;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

#[derive(Clone, Debug)]
pub struct Location {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Location {
    pub fn new(source: &Arc<Source>, span: Range<usize>) -> Self {
        Self {
            source: Arc::clone(source),
            span,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub location: Location,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// A number or a date. Like text, it is read by what its key expects.
    Bare(String),
    Text(String),
    List(Vec<Node>),
    Table(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub key_location: Location,
    pub node: Node,
}

impl Node {
    pub fn empty_table(location: &Location) -> Self {
        Self {
            value: Value::Table(Vec::new()),
            location: location.clone(),
        }
    }

    pub fn from_table(
        table: &DeTable,
        location: Location,
        locate: &impl Fn(Range<usize>) -> Location,
    ) -> Self {
        let entry = |(key, value): (&Spanned<toml::de::DeString>, &Spanned<DeValue>)| Entry {
            key: key.get_ref().to_string(),
            key_location: locate(key.span()),
            node: Self::from_toml(value, locate),
        };
        Self {
            value: Value::Table(table.iter().map(entry).collect()),
            location,
        }
    }

    fn from_toml(toml: &Spanned<DeValue>, locate: &impl Fn(Range<usize>) -> Location) -> Self {
        let location = locate(toml.span());
        let value = match toml.get_ref() {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(whole) => Value::Bare(
                i64::from_str_radix(whole.as_str(), whole.radix())
                    .map_or_else(|_| whole.to_string(), |whole| whole.to_string()),
            ),
            DeValue::Float(fraction) => Value::Bare(fraction.as_str().to_owned()),
            DeValue::Boolean(flag) => Value::Bare(flag.to_string()),
            DeValue::Datetime(date) => Value::Bare(date.to_string()),
            DeValue::Array(items) => Value::List(
                items
                    .iter()
                    .map(|item| Self::from_toml(item, locate))
                    .collect(),
            ),
            DeValue::Table(table) => return Self::from_table(table, location, locate),
        };
        Self { value, location }
    }

    /// A value typed on a command line: TOML, but for the quotes, which a shell may have eaten.
    pub fn loose(text: &str, location: &Location) -> Self {
        Self::loose_within(text, location, 8)
    }

    fn loose_within(text: &str, location: &Location, depth: u8) -> Self {
        let text = text.trim();
        if text.contains(['"', '\'', '{'])
            && let Ok(toml) = DeValue::parse(text)
        {
            return Self::from_toml(&toml, &|_| location.clone());
        }
        let inside = |open: char, close: char| {
            text.strip_prefix(open)?
                .strip_suffix(close)
                .filter(|_| depth > 0)
        };
        let part = |text: &str| Self::loose_within(text, location, depth - 1);
        let entry = |pair: &str| {
            let (key, value) = pair.split_once('=')?;
            Some(Entry {
                key: key.trim().to_owned(),
                key_location: location.clone(),
                node: part(value),
            })
        };
        let value = if let Some(items) = inside('[', ']') {
            Value::List(split_list(items).into_iter().map(part).collect())
        } else if let Some(entries) =
            inside('{', '}').and_then(|pairs| split_list(pairs).into_iter().map(entry).collect())
        {
            Value::Table(entries)
        } else {
            Value::Text(
                inside('«', '»')
                    .or(inside('“', '”'))
                    .unwrap_or(text)
                    .to_owned(),
            )
        };
        Self {
            value,
            location: location.clone(),
        }
    }

    pub fn text(&self) -> Option<String> {
        match &self.value {
            Value::Bare(text) | Value::Text(text) => Some(text.clone()),
            _ => None,
        }
    }

    pub fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value {
            items
        } else {
            &[]
        }
    }

    pub fn entries(&self) -> &[Entry] {
        if let Value::Table(entries) = &self.value {
            entries
        } else {
            &[]
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries()
            .iter()
            .find(|entry| entry.key == key)
            .map(|entry| &entry.node)
    }

    /// The value at `key`, made first if there is none. What is not a table is its own answer.
    pub fn get_or(&mut self, key: &str, make: impl FnOnce() -> Self) -> &mut Self {
        if !matches!(self.value, Value::Table(_)) {
            return self;
        }
        let Value::Table(entries) = &mut self.value else {
            unreachable!("checked above")
        };
        let index = entries
            .iter()
            .position(|entry| entry.key == key)
            .unwrap_or_else(|| {
                let node = make();
                entries.push(Entry {
                    key: key.to_owned(),
                    key_location: node.location.clone(),
                    node,
                });
                entries.len() - 1
            });
        &mut entries[index].node
    }

    pub fn put(&mut self, key: &str, node: Self) {
        if matches!(self.value, Value::Table(_)) {
            let slot = self.get_or(key, || node.clone());
            *slot = node;
        }
    }

    pub fn remove(&mut self, unwanted: impl Fn(&str) -> bool) {
        if let Value::Table(entries) = &mut self.value {
            entries.retain(|entry| !unwanted(&entry.key));
        }
    }
}

/// Splits at the commas that are outside quotes and brackets, and drops empty pieces.
pub fn split_list(text: &str) -> Vec<&str> {
    let (mut depth, mut quoted) = (0, false);
    let pieces = text.split(|c| {
        match c {
            '"' => quoted = !quoted,
            '[' | '{' if !quoted => depth += 1,
            ']' | '}' if !quoted => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0 && !quoted
    });
    pieces
        .map(str::trim)
        .filter(|piece| !piece.is_empty())
        .collect()
}

/// A checked value as `--set` takes it.
pub fn spelt(value: &serde_json::Value) -> String {
    match value {
        serde_json::Value::String(word) => word.clone(),
        serde_json::Value::Array(items) => {
            format!("[{}]", crate::text::listed(items.iter().map(spelt)))
        }
        other => other.to_string(),
    }
}
