//! The manual says what the command does.

use super::*;
use std::fmt::Write;

const PAGES: [&str; 9] = [
    "README.md",
    "docs/gm.md",
    "docs/ru/gm.md",
    "docs/designer.md",
    "docs/commands.md",
    "docs/scenario.md",
    "docs/daejeon-blues.md",
    "docs/evergreen-state.md",
    "docs/balance.md",
];

/// With few trials, so a target may be missed or a rare game not found; but never bad input.
#[test]
fn every_command_and_scenario_in_the_manual_runs() {
    let mut count = 0;
    for page in PAGES {
        let (desk, text) = (
            Desk::new(),
            std::fs::read_to_string(project(page))
                .unwrap()
                .replace("\r\n", "\n"),
        );
        for block in text
            .split("```toml\n# ")
            .skip(1)
            .filter_map(|block| block.split_once('\n'))
            .filter(|(name, _)| name.ends_with(".toml"))
        {
            desk.write(block.0, block.1.split("```").next().unwrap());
        }
        for line in text.replace("\\\n", "").lines().filter_map(|line| {
            line.strip_prefix("onslaught ")
                .or(line.strip_prefix("cargo run --release -- "))
        }) {
            let line = line.split(['#', '>']).next().unwrap();
            let samples = [
                "run",
                "zone",
                "sweep",
                "compare",
                "tune",
                "sensitivity",
                "advise",
            ]
            .iter()
            .any(|command| line.starts_with(command));
            let fewer = if samples && !line.contains("--exact") && !line.contains("--precision") {
                "--trials 50"
            } else {
                ""
            };
            let ran = desk.run(&format!("{line} {fewer} --json"));
            assert!(
                ran.status == 0 || (ran.status == 1 && line.starts_with("tune")),
                "{page}: {line}\n{}",
                ran.err
            );
            count += 1;
        }
    }
    assert!(count > 40);
}

fn describe(path: &str, schema: &Value, rows: &mut String) {
    let table = schema["items"]["anyOf"]
        .get(0)
        .or(schema.get("items"))
        .unwrap_or(schema);
    for (key, field) in table["properties"]
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| *key != "rules")
    {
        let is_required = table["required"]
            .as_array()
            .is_some_and(|keys| keys.contains(&key.as_str().into()));
        let default = field
            .get("default")
            .filter(|default| !default.is_object())
            .map_or(
                if is_required { "required" } else { "" }.into(),
                |default| format!("`{default}`"),
            );
        let range = field["maximum"]
            .as_i64()
            .map(|most| format!("{} to {most}", field["minimum"]));
        let words = field
            .get("enum")
            .or(field["items"].get("enum"))
            .and_then(Value::as_array)
            .map(|words| {
                let words: Vec<_> = words
                    .iter()
                    .filter_map(Value::as_str)
                    .filter(|word| {
                        word.is_ascii() && !word.starts_with(|c: char| c.is_ascii_digit())
                    })
                    .collect();
                words.join(", ")
            });
        writeln!(
            rows,
            "| `{path}{key}` | {default} | {} | {} |",
            range.or(words).unwrap_or_default(),
            field["description"].as_str().unwrap()
        )
        .unwrap();
        describe(&format!("{path}{key}."), field, rows);
    }
}

#[test]
fn the_page_of_keys_is_what_the_program_declares() {
    let desk = Desk::new();
    let schema = desk.json("schema");
    let mut page = "# Every key\n\nMade from the program's own declarations by `BLESS=1 cargo test`. A **book** key is a number that the rulebook\n\
        states. A **ruling** is ours, made where the book is silent or unclear.\n"
        .to_owned();
    for (title, system, branch) in [
        ("Daejeon Blues", "daejeon-blues", "else"),
        ("The Evergreen State", "evergreen-state", "then"),
    ] {
        write!(
            page,
            "\n## {title}: the scenario\n\n| key | default | takes | meaning |\n|---|---|---|---|\n"
        )
        .unwrap();
        describe("", &schema[branch], &mut page);
        write!(
            page,
            "\n## {title}: `[rules]`\n\n| key | default | origin | meaning |\n|---|---|---|---|\n"
        )
        .unwrap();
        for rule in desk.json(&format!("rules --system {system}"))["rules"]
            .as_array()
            .unwrap()
        {
            let text = |field: &str| rule[field].as_str().unwrap();
            writeln!(
                page,
                "| `{}` | `{}` | {} | {} |",
                text("key"),
                rule["default"],
                text("origin").replace("ruling", "**ruling**"),
                text("meaning")
            )
            .unwrap();
        }
    }
    assert_same_as_file(&page, "docs/keys.md");
}
