//! The files' shapes as JSON Schema, which gives editors completion and help. It offers the
//! canonical spellings, and lets pass whatever the loader forgives.

use super::shape::{Field, Format, Kind, MAX_WEIGHT, Preset, Record};
use super::values::{MAX_NAME_CHARS, MAX_TACTIC_LINES};
use crate::dice::Formula;
use crate::text::{Lang, Vocabulary, Word, fold_word, t, words};
use serde_json::{Value, json};

words! {
    pub enum FileKind: "schema" {
        Scenario = "scenario",
        Party = "party",
        Rules = "rules",
        Targets = "targets",
    }
}

/// All that `--party` and `--rules` take from a file, and what may label it.
const KEYS_OF_A_PART: [&str; 6] = ["name", "system", "party", "tactic", "tactics", "rules"];

pub struct Schemas<'a> {
    pub games: &'a [&'a Format; 2],
    pub targets: &'a Record,
    pub lang: Lang,
}

impl Schemas<'_> {
    /// With no kind, a schema for any file, which tells the kind by its keys.
    pub fn of(&self, kind: Option<FileKind>) -> Value {
        let (title, body) = match kind {
            Some(kind) => (kind.label(self.lang), self.of_kind(kind, "#")),
            None => (t!(self.lang, "schema-title"), self.of_any_kind()),
        };
        let mut schema = json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": title, "type": "object" });
        for (keyword, argument) in body.as_object().into_iter().flatten() {
            schema[keyword] = argument.clone();
        }
        schema
    }

    fn of_any_kind(&self) -> Value {
        let at = |kind: FileKind| format!("#/definitions/{}", kind.key());
        let to = |kind: FileKind| json!({ "$ref": at(kind) });
        let defined = |&kind: &FileKind| (kind.key(), self.of_kind(kind, &at(kind)));
        let has = |key: &str| json!({ "not": lacks(&pattern([key])) });
        let is_part = |key: &str| json!({ "allOf": [has(key), { "propertyNames": { "pattern": pattern(KEYS_OF_A_PART) } }] });
        let signs = [
            (FileKind::Rules, is_part("rules")),
            (FileKind::Party, is_part("party")),
            (FileKind::Targets, has("target")),
        ];
        let unless =
            |otherwise, (kind, sign)| json!({ "if": sign, "then": to(kind), "else": otherwise });
        let mut schema = signs.into_iter().fold(to(FileKind::Scenario), unless);
        schema["anyOf"] = for_help(
            ["scenario/else", "scenario/then", "targets"]
                .map(|part| format!("#/definitions/{part}")),
        );
        schema["definitions"] = Value::from_iter(FileKind::ALL.iter().map(defined));
        schema
    }

    /// A file is of the first game unless its `system` names the second.
    fn of_kind(&self, kind: FileKind, at: &str) -> Value {
        if kind == FileKind::Targets {
            return record(self.targets, at, self.lang);
        }
        let ([usual, other], system) = (self.games, pattern(["system"]));
        let [if_other, if_usual] = ["then", "else"].map(|branch| format!("{at}/{branch}"));
        let mut schema = json!({
            "if": { "not": lacks(&system), "patternProperties": { &system: word(other.names) } },
            "then": record(other.record, &if_other, self.lang),
            "else": record(usual.record, &if_usual, self.lang),
            "anyOf": for_help([&if_usual, &if_other]),
        });
        if kind != FileKind::Scenario {
            // It may be a whole scenario, and needs only the key that it is named for. With no
            // `system`, it is of whichever game it is given to.
            for branch in ["then", "else"] {
                schema[branch]["allOf"] = json!([demand(kind.key(), &pattern([kind.key()]))]);
            }
            schema["if"] = json!({ "anyOf": [schema["if"].take(), { "$ref": if_other }] });
        }
        schema
    }
}

/// This asks nothing. It is for taplo, which does not look for help inside `then` and `else`.
fn for_help(places: impl IntoIterator<Item: serde::Serialize>) -> Value {
    let places = places.into_iter().map(|at| json!({ "$ref": at }));
    places.chain([json!({})]).collect()
}

/// A table that has this key, in one of its spellings.
fn demand(key: &str, spellings: &str) -> Value {
    json!({ "if": lacks(spellings), "then": { "required": [key] } })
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
                required.push(demand(part, &spellings));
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
        Kind::Dice => json!({ "type": "string", "pattern": Formula::PATTERN }),
        Kind::Name => json!({ "type": "string", "minLength": 1, "maxLength": MAX_NAME_CHARS }),
        Kind::Word(vocabulary) => word(vocabulary),
        // One word stands for a list of one.
        Kind::Words(vocabulary) => json!({
            "type": ["array", "string"], "items": word(vocabulary),
            "pattern": pattern(vocabulary.spellings.concat()),
        }),
        Kind::Text => json!({ "type": ["string", "number"] }),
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
