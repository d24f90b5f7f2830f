//! Every small change that can be made to a scenario, found by walking its declared shape.

use super::vary::tidy;
use crate::model::Loaded;
use crate::scenario::{Field, Kind, Nudge, Origin, Record, Setting, key_of, spelt};
use serde_json::Value;

/// One key moved by one step.
#[derive(Clone, serde::Serialize)]
pub struct NudgedKey {
    /// As `--set` takes it.
    pub key: String,
    pub from: Value,
    pub to: Value,
    pub origin: Origin,
    #[serde(skip)]
    pub kind: Kind,
}

impl NudgedKey {
    pub fn setting(&self) -> Setting {
        Setting::new("--set", &self.key, &spelt(&self.to))
    }
}

/// Some may not be valid, such as a band moved onto its neighbour.
pub fn all(scenario: &Loaded) -> Vec<NudgedKey> {
    let mut found = Vec::new();
    walk(
        scenario.draft.format.record,
        &scenario.resolved(),
        "",
        &mut found,
    );
    for (key, rule) in scenario.model.left_to_rules() {
        if let Some(rule) = scenario.draft.format.rules().find(rule) {
            let of_key = found.iter_mut().filter(|nudged| nudged.key == *key);
            of_key.for_each(|nudged| nudged.origin = rule.origin);
        }
    }
    found
}

fn walk(record: &Record, table: &Value, prefix: &str, found: &mut Vec<NudgedKey>) {
    for field in record.fields {
        let Some(value) = table.get(field.key) else {
            continue;
        };
        let (key, items) = (
            format!("{prefix}{}", field.key),
            value.as_array().into_iter().flatten().enumerate(),
        );
        match field.kind {
            Kind::Record(inner) | Kind::Rules(inner) => {
                walk(inner, value, &format!("{key}."), found)
            }
            Kind::Records { record: inner, .. } => {
                for (index, item) in items {
                    let name = inner
                        .identity()
                        .and_then(|identity| item[identity].as_str())
                        .map_or(index.to_string(), |name| key_of(&[name]));
                    walk(inner, item, &format!("{key}.{name}."), found);
                }
            }
            Kind::Numbers { min, max, .. } => items.for_each(|(index, item)| {
                nudge(
                    field,
                    Kind::Whole { min, max },
                    &format!("{key}.{index}"),
                    item,
                    found,
                )
            }),
            kind => nudge(field, kind, &key, value, found),
        }
    }
}

fn nudge(field: &Field, kind: Kind, key: &str, from: &Value, found: &mut Vec<NudgedKey>) {
    let others: Vec<Value> = match (field.nudge, kind, from) {
        (Nudge::Never, ..) => Vec::new(),
        (Nudge::To(values), ..) => values
            .iter()
            .map(|&value| serde_json::from_str(value).unwrap_or_else(|_| value.into()))
            .collect(),
        (_, Kind::Whole { min, max }, from) => {
            let steps = from
                .as_i64()
                .into_iter()
                .flat_map(|whole| [whole - 1, whole + 1]);
            steps
                .filter(|whole| (min..=max).contains(whole))
                .map(Value::from)
                .collect()
        }
        (_, Kind::Chance, from) => from
            .as_f64()
            .into_iter()
            .flat_map(|chance| [chance - 0.1, chance + 0.1])
            .map(|chance| tidy(chance).clamp(0.0, 1.0).into())
            .collect(),
        (_, Kind::Flag, Value::Bool(flag)) => vec![(!flag).into()],
        (_, Kind::Word(vocabulary), Value::String(word)) => {
            let is_wanted = |index: usize| {
                field.origin == Origin::Ruling && field.nudge != Nudge::Degrees
                    || vocabulary
                        .find(word)
                        .is_some_and(|own| own.abs_diff(index) == 1)
            };
            vocabulary
                .keys()
                .enumerate()
                .filter(|&(index, _)| is_wanted(index))
                .map(|(_, word)| word.into())
                .collect()
        }
        _ => Vec::new(),
    };
    found.extend(
        others
            .into_iter()
            .filter(|to| to != from)
            .map(|to| NudgedKey {
                key: key.to_owned(),
                from: from.clone(),
                to,
                origin: field.origin,
                kind,
            }),
    );
}
