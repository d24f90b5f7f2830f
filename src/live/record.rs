//! One `[[played]]` table, and its text.

use super::Given;
use crate::dice::Seed;
use crate::scenario::fields::*;
use crate::scenario::{self, Kind, PLAYED, Setting, record};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Each game declares its shape, since the states are the game's own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub round: u16,
    /// Text, since TOML's numbers stop short of the largest seeds.
    pub seed: String,
    pub trial: u64,
    pub set: Vec<String>,
    /// Its other changes for this round alone, as `rules=house.toml`.
    pub with: Vec<String>,
    /// None if the round began as the last one ended.
    pub before: Option<Value>,
    /// In the order of turns.
    pub actions: Vec<Entry>,
    /// Chances too, in the order in which they came up.
    pub rolls: Vec<Entry>,
    pub choices: Vec<Entry>,
    pub unused: Vec<String>,
    /// None if the GM changed nothing in it.
    pub before_then: Option<Value>,
    pub then: Vec<String>,
    /// Those of `then` that no state holds.
    pub lasting: Vec<String>,
    pub state: Value,
}

record! {
    pub struct Entry: "played-entry" {
        key: String = of_kind(Kind::Text),
        value: String = of_kind(Kind::Text).or(""),
        typed: bool = FLAG.or("false"),
    }
}

impl Entry {
    pub fn setting(&self, flag: &'static str) -> Setting {
        Setting::new(flag, &self.key, &self.value)
    }
}

impl Record {
    pub fn seed(&self) -> Seed {
        Seed(self.seed.parse().expect("the review has read every seed"))
    }

    /// The actions as they were given. One that was left to a tactic has no value, and only keeps its place.
    pub fn declared(&self) -> impl Iterator<Item = Setting> {
        self.actions.iter().map(|entry| {
            Setting::new(
                "--do",
                &entry.key,
                if entry.typed { &entry.value } else { "" },
            )
        })
    }

    /// What was typed for the round.
    pub fn given(&self) -> Given {
        let mut actions = Vec::from_iter(self.declared());
        let named = actions.iter().rposition(|action| !action.value.is_empty());
        actions.truncate(named.map_or(0, |last| last + 1));
        let typed = |flag, entries: &[Entry]| {
            entries
                .iter()
                .filter(|entry| entry.typed)
                .map(|entry| entry.setting(flag))
                .collect()
        };
        Given {
            actions,
            rolls: typed("--roll", &self.rolls),
            choices: typed("--choose", &self.choices),
            seed: self.seed(),
            trial: self.trial,
        }
    }

    /// Its lines. It has no header but its own, so it ends where the next begins. Defaults are left out.
    pub fn lines(&self, shape: &scenario::Record) -> Vec<String> {
        let mut lines = vec![format!("[[{PLAYED}]]")];
        add_lines(&mut lines, "", &json!(self), shape);
        lines
    }
}

fn given<'a>(
    table: &'a Value,
    shape: &scenario::Record,
) -> impl Iterator<Item = (&'static str, Kind, &'a Value)> {
    let fields = shape
        .fields
        .iter()
        .filter(|field| !table[field.key].is_null());
    let own = fields.filter(|field| field.default_value().as_ref() != Some(&table[field.key]));
    own.map(|field| (field.key, field.kind, &table[field.key]))
}

fn add_lines(lines: &mut Vec<String>, prefix: &str, table: &Value, shape: &scenario::Record) {
    for (key, kind, value) in given(table, shape) {
        match (kind, value) {
            (Kind::Record(inner), _) => add_lines(lines, &format!("{prefix}{key}."), value, inner),
            (Kind::Records { record, .. }, Value::Array(rows)) => {
                let row = |row| {
                    Vec::from_iter(
                        given(row, record)
                            .map(|(key, _, value)| format!("{key} = {}", inline(value))),
                    )
                };
                lines.push(format!("{prefix}{key} = ["));
                lines.extend(
                    rows.iter()
                        .map(|each| format!("  {{ {} }},", row(each).join(", "))),
                );
                lines.push("]".into());
            }
            _ => lines.push(format!("{prefix}{key} = {}", inline(value))),
        }
    }
}

/// Text is always in double quotes, where any letter can be written as its number.
fn inline(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(inline)).join(", ")),
        Value::Object(table) => {
            let pairs = table
                .iter()
                .map(|(key, value)| format!("{} = {}", json!(key), inline(value)));
            format!("{{ {} }}", Vec::from_iter(pairs).join(", "))
        }
        other => other.to_string(),
    }
}
