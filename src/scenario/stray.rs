//! What to tell a user whose key is not one of its table's.

use super::PLAYED;
use super::shape::{Field, Format, Kind, Preset, Record, fold_key};
use super::tidy::{Tidier, flattened};
use super::tree::{Entry, Location, Node};
use crate::text::{Lang, capitalised, listed, nearest, suggestion, t};

/// A table as the file has it.
pub struct Place {
    record: &'static Record,
    given: Vec<&'static str>,
    /// It takes in every line down to the next header, so a key can land in it unawares. One in
    /// braces holds only what was put there.
    is_under_header: bool,
}

impl Place {
    pub fn new(record: &'static Record, entries: &[Entry], location: &Location) -> Self {
        let text = location.source.text.get(location.span.clone());
        let fields = entries.iter().filter_map(|entry| record.find(&entry.key));
        Self {
            record,
            given: fields.map(|field| field.key).collect(),
            is_under_header: text.is_some_and(|text| text.starts_with('[')),
        }
    }

    fn lacks(&self, key: &str) -> bool {
        let field = self.record.find(key);
        field.is_some_and(|field| !self.given.contains(&field.key))
    }
}

/// Nobody writes records by hand, so no key has strayed from them.
fn record_of(field: &Field) -> Option<&'static Record> {
    match field.kind {
        _ if field.key == PLAYED => None,
        Kind::Record(record) | Kind::Records { record, .. } | Kind::Rules(record) => Some(record),
        _ => None,
    }
}

/// The keys of `outer` that hold a table with this key. Nearly every table has a name, so that
/// one points to none.
fn holders<'a>(key: &'a str, outer: &Record) -> impl Iterator<Item = &'static Field> + 'a {
    outer.fields.iter().filter(move |field| {
        let inner = record_of(field).and_then(|record| record.find(key));
        inner.is_some_and(|found| found.key != "name")
    })
}

impl Tidier<'_> {
    /// For a key of the table that is being tidied.
    pub fn advice_on_stray(&self, key: &str, value: &Node) -> String {
        let (lang, record) = (self.lang, self.places[self.places.len() - 1].record);
        if record.topic == self.format.record.topic {
            let knows = |other: &&&Format| home(key, other.record, "", lang).is_some();
            let other_game = || {
                self.formats
                    .iter()
                    .find(knows)
                    .map(|other| self.switch_to(other))
            };
            return home(key, record, "", lang)
                .or_else(other_game)
                .unwrap_or_else(|| suggestion(key, record.keys(), lang));
        }
        let misspelt = || nearest(key, record.keys()).map(|word| t!(lang, "did-you-mean", word));
        let keys = keys_beside(key, record, lang);
        match self.likely_home(key, value).or_else(misspelt) {
            Some(advice) => {
                let stop = if advice.ends_with('?') { "" } else { "." };
                format!("{advice}{stop} {}", capitalised(&keys))
            }
            None => keys,
        }
    }

    fn switch_to(&self, other: &Format) -> String {
        t!(self.lang, "home-other-game", system = other.system())
    }

    /// Only where a slip would explain how the key came here: many tables share a word.
    fn likely_home(&self, key: &str, value: &Node) -> Option<String> {
        let (lang, (here, around)) = (self.lang, self.places.split_last()?);
        if let Some(inner) = holders(key, here.record).next() {
            return Some(t!(lang, "home-inside", key, table = inner.key));
        }
        let parent = around.last()?;
        let is_here = |field: &&Field| {
            record_of(field).is_some_and(|record| record.topic == here.record.topic)
        };
        let table = parent.record.fields.iter().find(is_here)?.key;
        let has_it_here =
            |other: &&&Format| holders(key, other.record).any(|field| field.key == table);
        if let ([_], Some(other)) = (around, self.formats.iter().find(has_it_here)) {
            return Some(self.switch_to(other));
        }
        if !here.is_under_header {
            return None;
        }
        if around.len() > 1 {
            return parent
                .lacks(key)
                .then(|| t!(lang, "home-above", key, table));
        }
        // In an event, `rounds` is more likely its `round` than the scenario's length.
        let is_plural = key.strip_suffix('s').is_some_and(|one| here.lacks(one));
        if parent.lacks(key) && !is_plural {
            return Some(t!(lang, "home-top", key));
        }
        // `bite.chance` reads as `bite`, with a table in it.
        let whole = match flattened(value.entries().to_vec()).first() {
            Some(leaf) => format!("{key}.{}", leaf.key),
            None => key.to_owned(),
        };
        let advice = |field: &Field| match field.kind {
            Kind::Rules(_) => Some(t!(
                lang,
                "home-table",
                key,
                table = format!("[{}]", field.key)
            )),
            _ => {
                (field.preset == Preset::Required || parent.given.contains(&field.key)).then(|| {
                    t!(
                        lang,
                        "home-beside",
                        key,
                        table = format!("[[{}]]", field.key)
                    )
                })
            }
        };
        let mut homes = holders(&whole, parent.record).chain(holders(key, parent.record));
        homes.find_map(advice)
    }
}

/// The rules are too many to list, so for them it is those of the same topic.
fn keys_beside(key: &str, record: &Record, lang: Lang) -> String {
    let are_rules = record.keys().any(|known| known.contains('.'));
    let topic = |key: &str| fold_key(key.split('.').next().unwrap_or_default());
    match listed(
        record
            .keys()
            .filter(|known| !are_rules || topic(known) == topic(key)),
    ) {
        keys if keys.is_empty() => t!(lang, "keys-of-rules"),
        keys => t!(lang, "keys-here", keys),
    }
}

/// Tells where `key` belongs, looking in `record`, which the file spells `table`, and below it.
pub fn home(key: &str, record: &Record, table: &str, lang: Lang) -> Option<String> {
    let prefix = format!("{}.", fold_key(key));
    if record.find(key).is_some()
        || record
            .keys()
            .any(|known| fold_key(known).starts_with(&prefix))
    {
        return Some(if table.is_empty() {
            t!(lang, "home-top", key)
        } else {
            t!(lang, "home-table", key, table)
        });
    }
    let inner = record
        .fields
        .iter()
        .filter_map(|field| match (field.kind, table) {
            _ if field.key == PLAYED => None,
            (Kind::Records { record, .. }, "") => Some((record, format!("[[{}]]", field.key))),
            (Kind::Rules(record), _) => Some((record, format!("[{}]", field.key))),
            (Kind::Record(record) | Kind::Records { record, .. }, _) => {
                Some((record, format!("{table} → {}", field.key)))
            }
            _ => None,
        });
    let (direct, deeper): (Vec<_>, Vec<_>) =
        inner.partition(|(record, _)| record.find(key).is_some());
    direct
        .iter()
        .chain(&deeper)
        .find_map(|(record, table)| home(key, record, table, lang))
}
