//! Results as JSON. These fields are a promise to scripts: add to them, never change them.

use crate::engine::{Metrics, Results};
use crate::model::Loaded;
use crate::view::Replay;
use crate::view::RollOdds;
use serde_json::{Map, Value, json};

pub const FORMAT: u32 = 1;

/// The fields that every result has, followed by its own.
pub fn stamped(result: Value) -> Value {
    let mut stamped = json!({ "format": FORMAT, "version": env!("CARGO_PKG_VERSION") });
    if let (Some(stamped), Value::Object(fields)) = (stamped.as_object_mut(), result) {
        stamped.extend(fields);
    }
    stamped
}

pub fn text(result: &Value) -> String {
    // JSON escapes only the first 32 control characters; the rest can steer a terminal too.
    let mut text = String::new();
    for c in format!("{result:#}\n").chars() {
        if c >= '\u{7F}' && c.is_control() {
            text += &format!("\\u{:04x}", u32::from(c))
        } else {
            text.push(c)
        }
    }
    text
}

pub fn run(scenario: &Loaded, results: &Results, warnings: &[String]) -> Value {
    let metrics = scenario.model.metrics();
    let rulings: Map<String, Value> = scenario
        .rules()
        .into_iter()
        .filter(|rule| rule.is_ruling())
        .map(|rule| (rule.field.key.into(), rule.value))
        .collect();
    json!({
        "scenario": scenario.title(),
        "system": scenario.draft.format.system(),
        "method": results.method,
        "seed": results.seed,
        "trials": results.trials,
        "rounds_played": results.rounds_played,
        "partial": results.is_partial,
        "metrics": results.values_by_name(metrics.outcomes()),
        "curves": results.curves_by_name(metrics.outcomes()),
        "details": results.values_by_name(metrics.details()),
        "detail_curves": results.curves_by_name(metrics.details()),
        "warnings": warnings,
        "rulings": rulings,
        "resolved": scenario.resolved(),
    })
}

pub fn odds(odds: &RollOdds) -> Value {
    let outcomes = odds.outcomes.iter().map(|(name, _, chance)| json!({ "name": name, "numerator": chance.ways, "denominator": chance.of, "value": chance.value() }));
    json!({ "outcomes": outcomes.collect::<Value>() })
}

pub fn replay(replay: &Replay, metrics: &Metrics) -> Value {
    let events = replay.rounds.iter().enumerate().flat_map(|(round, lines)| {
        lines.iter().map(move |line| json!({ "round": round, "kind": line.kind, "dice": line.dice, "text": line.text }))
    });
    let values: Map<String, Value> = metrics
        .outcomes()
        .map(|(id, metric)| (metric.name.clone(), replay.values[id.index()].into()))
        .collect();
    json!({ "trial": replay.trial, "events": events.collect::<Value>(), "metrics": values })
}
