//! The files' shapes as JSON Schema, which gives editors completion and help.

use super::shape::{Field, Format, Kind, MAX_WEIGHT, Preset, Record};
use super::values::{MAX_NAME_CHARS, MAX_TACTIC_LINES};
use crate::text::Lang;
use serde_json::{Map, Value, json};

/// A file is of the first format unless its `system` says otherwise.
pub fn json_schema(formats: &[&Format], lang: Lang) -> Value {
    let mut schema = record(formats[0].record, lang);
    for format in &formats[1..] {
        let names_it = json!({ "properties": { "system": { "const": format.system() } }, "required": ["system"] });
        schema = json!({ "if": names_it, "then": record(format.record, lang), "else": schema });
    }
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = crate::text::t!(lang, "schema-title").into();
    schema["type"] = "object".into();
    schema
}

fn object(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn record(record: &Record, lang: Lang) -> Value {
    let mut schema = object(Map::new());
    for field in record.fields {
        // A dotted key is a table within a table to an editor.
        let mut slot = &mut schema;
        for part in field.key.split('.') {
            if slot.is_null() {
                *slot = object(Map::new());
            }
            slot = &mut slot["properties"][part];
        }
        *slot = described(record, field, lang);
    }
    let required: Vec<_> = record
        .fields
        .iter()
        .filter(|field| field.preset == Preset::Required)
        .map(|field| field.key)
        .collect();
    if !required.is_empty() {
        schema["required"] = required.into();
    }
    schema
}

fn described(record: &Record, field: &Field, lang: Lang) -> Value {
    let mut schema = kind(field.kind, lang);
    schema["description"] = record.meaning(field, lang).into();
    if let Some(preset) = field.default_value() {
        schema["default"] = preset;
    }
    schema
}

impl Field {
    pub fn default_value(&self) -> Option<Value> {
        let text = self.default_text()?;
        let words = |list: &str| super::split_list(list.trim_matches(['[', ']'])).into();
        Some(serde_json::from_str(text).unwrap_or_else(|_| {
            if text.starts_with('[') {
                words(text)
            } else {
                text.into()
            }
        }))
    }
}

fn kind(of: Kind, lang: Lang) -> Value {
    let list = |item: Kind| json!({ "type": "array", "items": kind(item, lang) });
    let lines =
        json!({ "type": "array", "items": { "type": "string" }, "maxItems": MAX_TACTIC_LINES });
    match of {
        Kind::Whole { min, max } => json!({ "type": "integer", "minimum": min, "maximum": max }),
        Kind::Chance => {
            json!({ "type": ["number", "string"], "minimum": 0, "maximum": 1, "pattern": "^[0-9.]+ ?%$" })
        }
        Kind::Weight => json!({ "type": "number", "minimum": -MAX_WEIGHT, "maximum": MAX_WEIGHT }),
        Kind::Weights => {
            json!({ "type": "object", "additionalProperties": kind(Kind::Weight, lang) })
        }
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Name => json!({ "type": "string", "minLength": 1, "maxLength": MAX_NAME_CHARS }),
        Kind::Word(vocabulary) => json!({ "enum": vocabulary.spellings.concat() }),
        Kind::Words(vocabulary) => list(Kind::Word(vocabulary)),
        Kind::Names => list(Kind::Name),
        Kind::Numbers { len, min, max, .. } => {
            json!({ "type": "array", "items": kind(Kind::Whole { min, max }, lang), "minItems": len, "maxItems": len })
        }
        Kind::Record(fields) | Kind::Rules(fields) => record(fields, lang),
        Kind::Records {
            record: fields,
            most,
        } => {
            let table = record(fields, lang);
            let item = if fields.identity().is_some() {
                json!({ "anyOf": [table, kind(Kind::Name, lang)] })
            } else {
                table
            };
            json!({ "type": "array", "items": item, "maxItems": most })
        }
        Kind::Tactic => json!({ "anyOf": [kind(Kind::Name, lang), lines] }),
        Kind::Tactics => json!({ "type": "object", "additionalProperties": lines }),
    }
}
