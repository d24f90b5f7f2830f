//! `onslaught rules`, `schema` and `completions`

use super::args::{self, Changes};
use super::{Console, Failure, help, input, output};
use crate::games::FORMATS;
use crate::model::RuleInForce;
use crate::report::json;
use crate::scenario::{json_schema, spelt};
use crate::text::{Word, t};
use crate::view::Table;
use serde_json::{Value, json};

pub fn rules(args: &args::Rules, console: Console) -> Result<(), Failure> {
    let lang = console.lang;
    let system = input::system(args.system.as_deref(), lang)?;
    let scenario = input::load(
        system.blank(),
        &Changes {
            set: args.set.clone(),
            party: None,
        },
        lang,
    )?;
    let (record, rules) = (system.format.rules(), scenario.rules());
    let row = |rule: &RuleInForce| {
        [
            rule.field.key.to_owned(),
            spelt(&rule.value),
            rule.field.origin.label(lang),
            record.meaning(rule.field, lang),
        ]
    };
    let entry = |RuleInForce { field, value }: &RuleInForce| {
        let (meaning, takes) = (record.meaning(field, lang), field.kind.expectation(lang));
        json!({ "key": field.key, "default": field.default_value(), "value": value, "origin": field.origin, "meaning": meaning, "takes": takes })
    };
    let mut screen = console.screen();
    let head = [
        "column-key",
        "column-value",
        "column-origin",
        "column-meaning",
    ]
    .map(|id| t!(lang, id));
    screen.table(&Table::new(
        system.format.title(lang),
        head,
        rules.iter().map(row),
    ));
    screen.aside(&format!(
        "{} {}",
        t!(lang, "rulings-are-ours"),
        t!(
            lang,
            "rules-how",
            key = rules[0].field.key,
            value = spelt(&rules[0].value).replace(' ', "")
        )
    ));
    console
        .show(screen, json!({ "system": system.format.system(), "rules": rules.iter().map(entry).collect::<Value>() }))
}

pub fn schema(console: Console) -> Result<(), Failure> {
    output::print(&json::text(&json_schema(&FORMATS, console.lang)))
}

pub fn completions(shell: clap_complete::Shell, console: Console) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut help::command(console.lang),
        "onslaught",
        &mut script,
    );
    output::print(&String::from_utf8_lossy(&script))
}
