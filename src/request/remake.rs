//! A request as the words of a command line.

use super::{Refusal, Request};
use crate::scenario::spelt;
use crate::text::{Shell, Word, t};
use crate::view::Dialect;
use serde_json::Value;
use std::path::Path;

/// The fields that stand without a flag.
const OPERANDS: [&str; 12] = [
    "command",
    "game",
    "roll",
    "scenario",
    "scenarios",
    "chapters",
    "targets",
    "a",
    "b",
    "file",
    "name",
    "kind",
];
const FILES: [&str; 3] = ["party", "rules", "with_rules"];

const CLASHES: [(&str, &[&str]); 7] = [
    (
        "undo",
        &["do", "roll", "choose", "then", "ask", "seed", "trial"],
    ),
    ("precision", &["trials", "exact"]),
    ("exact", &["trials", "games"]),
    ("where", &["exact", "skilled", "trial", "find"]),
    ("trial", &["find"]),
    ("party_size", &["scenario", "party"]),
    ("list", &["file", "example"]),
];
/// The lists that mean nothing when they are empty.
const NEVER_EMPTY: [&str; 3] = ["vary", "chapters", "scenarios"];

/// Each field with its value, out of whatever group it is in.
fn fields(value: Value) -> Vec<(String, Value)> {
    let Value::Object(table) = value else {
        return Vec::new();
    };
    let within = |(key, value): (String, Value)| match value {
        Value::Null | Value::Bool(false) => Vec::new(),
        Value::Object(_) => fields(value),
        _ => vec![(key, value)],
    };
    table.into_iter().flat_map(within).collect()
}

fn flag(key: &str) -> String {
    // `odds` has a roll for its operand, and that clashes with nothing.
    if OPERANDS.contains(&key) && key != "roll" {
        key.to_uppercase()
    } else {
        format!("--{}", key.replace('_', "-"))
    }
}

impl Request {
    fn given(&self) -> Vec<(String, Value)> {
        fields(serde_json::json!(self.question))
    }

    pub fn command(&self) -> String {
        spelt(&self.given()[0].1)
    }

    pub(super) fn refuse_clashes(&self) -> Result<(), Refusal> {
        let (given, lang) = (self.given(), self.lang);
        let has = |wanted: &&str| {
            given.iter().any(|(key, value)| {
                key == wanted && value.as_array().is_none_or(|list| !list.is_empty())
            })
        };
        let clash = CLASHES
            .iter()
            .filter(|(one, _)| has(one))
            .find_map(|(one, others)| {
                Some(t!(
                    lang,
                    "usage-conflict",
                    flag = flag(one),
                    other = flag(others.iter().copied().find(has)?)
                ))
            });
        let empty = given
            .iter()
            .find(|(key, value)| NEVER_EMPTY.contains(&key.as_str()) && value[0].is_null());
        let missing = empty.map(|(key, _)| t!(lang, "usage-missing", flag = flag(key)));
        clash
            .or(missing)
            .map_or(Ok(()), |fault| Err(Refusal::BadInput(fault)))
    }

    /// The command that gives the same files. It says nothing of where a file lies, since that must not change their bytes.
    pub fn remake(&self) -> String {
        let (mut words, mut given) = (vec!["onslaught".to_owned()], self.given());
        given.sort_by_key(|(key, _)| !OPERANDS.contains(&key.as_str()));
        given.push(("lang".into(), self.lang.code().into()));
        given.extend((self.csv != Dialect::Plain).then(|| ("csv".into(), self.csv.key().into())));
        for (key, value) in given {
            let is_operand = OPERANDS.contains(&key.as_str());
            for item in value
                .as_array()
                .map_or(std::slice::from_ref(&value), Vec::as_slice)
            {
                let text = spelt(item);
                let name = Path::new(&text)
                    .file_name()
                    .filter(|_| Path::new(&text).is_absolute());
                let path =
                    Shell::OURS.path(&name.map_or(text.clone(), |name| name.display().to_string()));
                words.push(match item {
                    _ if is_operand => path,
                    _ if FILES.contains(&key.as_str()) => format!("{} {path}", flag(&key)),
                    Value::Bool(_) => flag(&key),
                    _ if text.starts_with('-') => {
                        format!("{}={}", flag(&key), Shell::OURS.word(&text))
                    }
                    _ => format!("{} {}", flag(&key), Shell::OURS.word(&text)),
                });
            }
        }
        words.join(" ")
    }
}
