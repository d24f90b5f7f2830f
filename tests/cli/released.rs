//! What a release promised to scripts: flags, JSON fields, files and CSV columns.
//!
//! `tests/released/promises.txt` lists them, a command at a time. Later work may add and never
//! remove, so `BLESS` leaves that file alone. At a release, `RELEASE=1` adds what is new.

use super::*;
use std::collections::BTreeSet;

const PROMISES: &str = "tests/released/promises.txt";

/// A command line, and what it has promised.
type Promises = BTreeMap<String, BTreeSet<String>>;

fn read_promises() -> Promises {
    let text = std::fs::read_to_string(project(PROMISES)).unwrap();
    let text = text.replace("\r\n", "\n");
    let section = |section: &str| {
        let mut lines = section.lines().map(str::to_owned);
        (lines.next().unwrap(), lines.collect())
    };
    text.split("\n\n").map(section).collect()
}

/// A line for each field, with its type. The items of a list are `*`.
fn fields(path: &str, value: &Value, found: &mut BTreeSet<String>) {
    let is_estimate = ["value", "low", "high"]
        .iter()
        .all(|key| value[key].is_number());
    let kind = match value {
        Value::Object(_) if is_estimate => "estimate",
        Value::Object(table) => {
            for (key, inner) in table {
                fields(&format!("{path}/{key}"), inner, found);
            }
            return;
        }
        Value::Array(items) => {
            for item in items {
                fields(&format!("{path}/*"), item, found);
            }
            if !items.is_empty() {
                return;
            }
            "list"
        }
        Value::String(_) => "text",
        Value::Number(_) => "number",
        Value::Bool(_) => "flag",
        Value::Null => "null",
    };
    found.insert(format!("json {path} {kind}"));
}

fn flags(help: &str) -> BTreeSet<String> {
    let words = help.split(|c: char| !c.is_ascii_lowercase() && c != '-');
    let flags = words.filter(|word| word.starts_with("--"));
    flags.map(|flag| format!("flag {flag}")).collect()
}

/// What a command line gives today.
fn observe(line: &str) -> BTreeSet<String> {
    let desk = Desk::new();
    if line.ends_with("--help") {
        return flags(&desk.ok(line));
    }
    for game in ["daejeon.toml", "evergreen.toml"] {
        std::fs::copy(project(&format!("tests/released/{game}")), desk.path(game)).unwrap();
    }
    let ran = desk.run(&format!("{line} --json"));
    let mut found = BTreeSet::from([format!("status {}", ran.status)]);
    fields("", &serde_json::from_str(&ran.out).expect(line), &mut found);
    if line.contains("--out o") {
        for (name, bytes) in desk.files("o") {
            let text = String::from_utf8_lossy(&bytes);
            found.insert(match text.lines().next() {
                Some(header) if name.ends_with(".csv") => format!("csv {name} {header}"),
                _ => format!("file {name}"),
            });
        }
    }
    found
}

/// A CSV file may gain columns at its end, and a list that was empty may gain items.
fn is_kept(promise: &str, today: &BTreeSet<String>) -> bool {
    // Whether a field is null depends on the dice, so that promises only the field.
    let longer = match (promise.strip_suffix(" list"), promise.strip_suffix("null")) {
        (Some(list), _) => format!("{list}/*"),
        (_, Some(field)) => field.to_owned(),
        _ => format!("{promise},"),
    };
    today
        .iter()
        .any(|found| found == promise || found.starts_with(&longer))
}

#[test]
fn every_released_flag_field_file_and_column_is_still_there() {
    let mut promises = read_promises();
    for (line, promised) in &mut promises {
        let today = observe(line);
        let broken: Vec<_> = promised
            .iter()
            .filter(|promise| !is_kept(promise, &today))
            .collect();
        assert!(broken.is_empty(), "`{line}` has lost {broken:#?}");
        promised.extend(today);
    }
    if std::env::var_os("RELEASE").is_some() {
        let section = |(line, promised): (String, BTreeSet<String>)| {
            std::iter::once(line)
                .chain(promised)
                .map(|line| line + "\n")
                .collect::<String>()
        };
        let sections: Vec<String> = promises.into_iter().map(section).collect();
        std::fs::write(project(PROMISES), sections.join("\n")).unwrap();
    }
}

#[test]
fn a_lost_column_or_a_changed_type_breaks_a_promise() {
    let today = ["csv a.csv x,y,z", "json /n text", "json /w/* text"]
        .map(String::from)
        .into();
    let kept = |promise| is_kept(promise, &today);
    assert!(kept("csv a.csv x,y") && kept("json /w list"));
    assert!(!kept("csv a.csv x,z") && !kept("json /n number") && !kept("file a.png"));
}
