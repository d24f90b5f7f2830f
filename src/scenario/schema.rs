//! The files' shapes as JSON Schema, which gives editors completion and help. It offers the
//! canonical spellings, and lets pass whatever the loader forgives.

use super::shape::{Field, Format, Kind, MAX_WEIGHT, Preset, Record};
use super::values::{MAX_NAME_CHARS, MAX_TACTIC_LINES};
use crate::text::{Lang, Vocabulary, fold_word, t};
use serde_json::{Value, json};

/// A file is of the first format unless its `system` names the second.
pub fn json_schema([usual, other]: &[&Format; 2], lang: Lang) -> Value {
    let system = pattern(["system"]);
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": t!(lang, "schema-title"),
        "type": "object",
        "if": { "not": lacks(&system), "patternProperties": { system: word(other.names) } },
        "then": record(other.record, "#/then", lang),
        "else": record(usual.record, "#/else", lang),
        // This asks nothing. It is for taplo, which does not look for help inside `then` and `else`.
        "anyOf": [{ "$ref": "#/else" }, { "$ref": "#/then" }, {}],
    })
}

/// Matches the spellings as [`fold_word`] does.
fn pattern<'a>(spellings: impl IntoIterator<Item = &'a str>) -> String {
    let either_case = |c: char| format!("[{c}{}]", c.to_uppercase());
    let letter = |c: char| match c {
        '-' => "[ _-]+".to_owned(),
        '.' => "\\.".to_owned(),
        'е' => "([еЕ]\u{308}?|[ёЁ])".to_owned(),
        'й' => "([йЙ]|[иИ]\u{306})".to_owned(),
        _ if c.is_alphabetic() => either_case(c),
        _ => c.to_string(),
    };
    let spelt = |spelling| fold_word(spelling).chars().map(letter).collect::<String>();
    let all: Vec<String> = spellings.into_iter().map(spelt).collect();
    format!("^ *({}) *$", all.join("|"))
}

/// A table that has no such key.
fn lacks(key_pattern: &str) -> Value {
    json!({ "propertyNames": { "not": { "pattern": key_pattern } } })
}

/// `at` is where in the whole schema this part will stand.
fn record(record: &Record, at: &str, lang: Lang) -> Value {
    let object = || json!({ "type": "object", "properties": {}, "additionalProperties": false });
    let (mut schema, mut required) = (object(), Vec::new());
    for field in record.fields {
        // A dotted key is a table within a table to an editor.
        let (mut slot, mut at) = (&mut schema, at.to_owned());
        for part in field.key.split('.') {
            if slot.is_null() {
                *slot = object();
            }
            at = format!("{at}/properties/{part}");
            let spellings = pattern(std::iter::once(part).chain(field.aliases.iter().copied()));
            if field.preset == Preset::Required {
                required.push(json!({ "if": lacks(&spellings), "then": { "required": [part] } }));
            }
            slot["patternProperties"][spellings] = json!({ "$ref": at });
            slot = &mut slot["properties"][part];
        }
        *slot = described(record, field, &at, lang);
        if field.key.contains('.') {
            schema["patternProperties"][pattern([field.key])] = json!({ "$ref": at });
        }
    }
    if !required.is_empty() {
        schema["allOf"] = required.into();
    }
    schema
}

fn described(record: &Record, field: &Field, at: &str, lang: Lang) -> Value {
    let mut schema = kind(field.kind, at, lang);
    schema["description"] = record.meaning(field, lang).into();
    if let Some(preset) = field.default_value() {
        schema["default"] = preset;
    }
    schema
}

fn word(vocabulary: &Vocabulary) -> Value {
    let spellings = vocabulary.spellings.concat();
    let numbers = spellings
        .iter()
        .filter_map(|spelling| spelling.parse::<i64>().ok());
    let words = spellings.iter().map(|&spelling| Value::from(spelling));
    let listed: Vec<Value> = words.chain(numbers.map(Value::from)).collect();
    json!({ "anyOf": [{ "enum": listed }, { "type": "string", "pattern": pattern(spellings) }] })
}

fn kind(of: Kind, at: &str, lang: Lang) -> Value {
    let plain = |of: Kind| kind(of, at, lang);
    let lines =
        json!({ "type": "array", "items": { "type": "string" }, "maxItems": MAX_TACTIC_LINES });
    match of {
        Kind::Whole { min, max } => json!({
            "type": ["integer", "string"], "minimum": min, "maximum": max,
            "pattern": "^ *[+−–-]?[0-9]+ *$",
        }),
        Kind::Chance => json!({
            "type": ["number", "string"], "minimum": 0, "maximum": 1,
            "pattern": "^ *([0-9.]+ *%|[01](\\.[0-9]+)?) *$",
        }),
        Kind::Weight => json!({
            "type": ["number", "string"], "minimum": -MAX_WEIGHT, "maximum": MAX_WEIGHT,
            "pattern": "^ *[+−–-]?[0-9.]+ *%? *$",
        }),
        // A metric's name may be written as nested tables.
        Kind::Weights => json!({
            "type": "object",
            "additionalProperties": { "anyOf": [plain(Kind::Weight), { "type": "object" }] },
        }),
        Kind::Wholes { min, max } => json!({
            "type": "object",
            "additionalProperties": plain(Kind::Whole { min, max }),
        }),
        Kind::OneOrMore { min, max, most } => {
            let one = plain(Kind::Whole { min, max });
            json!({ "anyOf": [one, { "type": "array", "items": one, "maxItems": most }] })
        }
        Kind::Flag => json!({
            "type": ["boolean", "string"],
            "pattern": pattern(["true", "false", "yes", "no", "да", "нет"]),
        }),
        Kind::Name => json!({ "type": "string", "minLength": 1, "maxLength": MAX_NAME_CHARS }),
        Kind::Word(vocabulary) => word(vocabulary),
        // One word stands for a list of one.
        Kind::Words(vocabulary) => json!({
            "type": ["array", "string"], "items": word(vocabulary),
            "pattern": pattern(vocabulary.spellings.concat()),
        }),
        Kind::Text => json!({ "type": "string" }),
        Kind::Texts => json!({ "type": ["array", "string"], "items": plain(Kind::Text) }),
        Kind::Names => json!({ "type": ["array", "string"], "items": plain(Kind::Name) }),
        Kind::Numbers { len, min, max, .. } => json!({
            "type": "array", "items": plain(Kind::Whole { min, max }),
            "minItems": len, "maxItems": len,
        }),
        Kind::Record(fields) | Kind::Rules(fields) => record(fields, at, lang),
        Kind::Records {
            record: fields,
            most,
        } => {
            let mut table = record(fields, &format!("{at}/items"), lang);
            let mut list = json!({ "type": "array", "maxItems": most });
            // A bare name stands for its table.
            if fields.identity().is_some() {
                table["type"] = json!(["object", "string"]);
                list["type"] = json!(["array", "string"]);
            }
            list["items"] = table;
            list
        }
        Kind::Tactic => json!({ "anyOf": [plain(Kind::Name), lines] }),
        Kind::Tactics => json!({ "type": "object", "additionalProperties": lines }),
    }
}
