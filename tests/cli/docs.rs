//! The manual says what the command does.

use super::*;
use std::collections::BTreeSet;
use std::fmt::Write;

pub const PAGES: &[&str] = &[
    "docs/live-game.md",
    "docs/ru/live-game.md",
    "docs/in-progress.md",
    "README.md",
    "README.ru.md",
    "docs/gm.md",
    "docs/ru/gm.md",
    "docs/ru/scenario.md",
    "CHANGELOG.md",
    "docs/designer.md",
    "docs/commands.md",
    "docs/scenario.md",
    "docs/modules.md",
    "docs/skilled-play.md",
    "docs/daejeon-blues.md",
    "docs/evergreen-state.md",
    "docs/balance.md",
];

pub fn page(path: &str) -> String {
    let text = std::fs::read_to_string(project(path)).unwrap();
    text.replace("\r\n", "\n").replace("\\\n", "")
}

/// With each scenario that a page shows under its file's name.
pub fn desk_for(text: &str) -> Desk {
    let desk = Desk::new();
    let blocks = text.split("```toml\n# ").skip(1);
    for (name, rest) in blocks.filter_map(|block| block.split_once('\n')) {
        if name.ends_with(".toml") {
            desk.write(name, rest.split("```").next().unwrap());
        }
    }
    desk
}

/// The arguments, if the line is a command.
pub fn command_in(line: &str) -> Option<&str> {
    let command = line
        .strip_prefix("onslaught ")
        .or(line.strip_prefix("cargo run --release -- "))?;
    // What follows is where the shell sends its output.
    command.split(" > ").next().map(str::trim)
}

/// The fewest with which the manual's `fit` still meets its targets.
pub const FOR_FIT: &str = "--trials 6k";

pub fn takes_trials(command: &str) -> bool {
    let samplers = [
        "run",
        "options",
        "campaign",
        "zone",
        "sweep",
        "compare",
        "tune",
        "sensitivity",
        "advise",
        "builds",
        "review",
    ];
    samplers.iter().any(|name| command.starts_with(name))
        && !command.contains("--exact")
        && !command.contains("--precision")
}

/// With few trials, so a target may be missed or a rare game not found; but never bad input.
#[test]
fn every_command_and_scenario_in_the_manual_runs() {
    let mut count = 0;
    for path in PAGES {
        let text = page(path);
        let desk = desk_for(&text);
        for line in text.lines().filter_map(command_in) {
            let fewer = if takes_trials(line) {
                "--trials 50 --practice 100"
            } else if line.starts_with("fit") {
                FOR_FIT
            } else {
                ""
            };
            let json = if line.contains("--format") {
                ""
            } else {
                "--json"
            };
            let ran = desk.run(&format!("{line} {fewer} {json}"));
            assert!(
                ran.status == 0
                    || (ran.status == 1
                        && ["tune", "verify targets.toml"]
                            .iter()
                            .any(|command| line.starts_with(command) && !line.contains("--rules"))),
                "{path}: {line}\n{}",
                ran.err
            );
            count += 1;
        }
    }
    assert!(count > 40);
}

/// The words in backticks of each row of the table that has this head.
fn quoted_in_table(text: &str, head: &str) -> Vec<Vec<String>> {
    let rows = text.lines().skip_while(|line| *line != head).skip(2);
    let rows = rows.take_while(|line| line.starts_with('|'));
    let quoted = |row: &str| {
        row.split('`')
            .skip(1)
            .step_by(2)
            .map(String::from)
            .collect()
    };
    let rows: Vec<_> = rows.map(quoted).collect();
    assert!(!rows.is_empty(), "{head}");
    rows
}

#[test]
fn each_json_field_that_the_manual_lists_is_given() {
    let desk = Desk::new();
    desk.write("targets.toml", "[[target]]\nname = 'a'\nscenario = 'siege'\nmetric = 'wipe'\nexpect = '50%'\nwithin = '50%'");
    desk.ok("init game.toml");
    for row in quoted_in_table(&page("docs/commands.md"), "| command | fields |") {
        let (command, fields) = row.split_first().unwrap();
        let arguments = match command.as_str() {
            "sweep" => "siege --vary rounds=1,2 --trials 20",
            "tune" => "siege --vary rounds=1..3 --target rounds=2 --trials 20",
            "advise" => "siege --budget 1 --trials 20",
            "odds" => "check --difficulty 12",
            "check" => "siege",
            "campaign" => "siege siege --trials 20",
            "options" => "station-round-6 --who Sang-hwa --trials 4000",
            "builds" => "last-train --who Ji-ho --trials 20",
            "verify" => "targets.toml",
            "fit" => "targets.toml --vary rounds=1..9",
            "play" => "game.toml",
            "review" => "station-played --trials 200",
            "rules" | "tactics" => "",
            _ => "siege --trials 20",
        };
        let json = desk.ok(&format!("{command} {arguments} --json"));
        for field in fields {
            assert!(
                json.contains(&format!("\"{field}\":")),
                "{command}: {field}"
            );
        }
    }
}

#[test]
fn the_manual_lists_the_files_that_run_writes_and_their_columns() {
    let (desk, mut written) = (Desk::new(), BTreeMap::new());
    for example in ["evacuation", "bad-week"] {
        desk.ok(&format!(
            "run {example} --trials 500 --games 5 --out {example}"
        ));
        written.extend(desk.files(example));
    }
    desk.ok("run siege --trials 500 --skilled --practice 500 --out range");
    written.extend(desk.files("range"));
    let rows = quoted_in_table(&page("docs/commands.md"), "| file of `run` | holds |");
    for row in rows
        .iter()
        .filter(|row| row[0].ends_with(".csv") && row[0] != "games.csv")
    {
        let header = format!("{}\n", row[1]);
        assert!(written[&row[0]].starts_with(header.as_bytes()), "{row:?}");
    }
    let is_file = |word: &&String| !word.starts_with("party.") && word.find('.') > Some(0);
    let listed: BTreeSet<_> = rows.iter().flatten().filter(is_file).collect();
    assert_eq!(listed, written.keys().filter(is_file).collect());
}

fn describe(path: &str, schema: &Value, page: &KeysPage, rows: &mut String) {
    let table = schema.get("items").unwrap_or(schema);
    for (key, field) in table["properties"]
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| *key != "rules")
    {
        let mut demands = table["allOf"].as_array().into_iter().flatten();
        let is_required = demands.any(|demand| demand["then"]["required"][0] == **key);
        let default = field
            .get("default")
            .filter(|default| !default.is_object())
            .map_or(
                if is_required { page.required } else { "" }.into(),
                |default| format!("`{default}`"),
            );
        let range = field["maximum"]
            .as_i64()
            .map(|most| format!("{} {} {most}", field["minimum"], page.to));
        let words = (field.get("items").unwrap_or(field))["anyOf"][0]
            .get("enum")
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
        // In a record, these have the keys of `state` and of `actions`.
        if !["before", "before_then", "rolls", "choices"].contains(&key.as_str()) {
            describe(&format!("{path}{key}."), field, page, rows);
        }
    }
}

/// The words of the page of keys, in one language.
struct KeysPage {
    lang: &'static str,
    path: &'static str,
    opening: &'static str,
    games: [&'static str; 2],
    scenario: &'static str,
    rules: &'static str,
    readings: &'static str,
    required: &'static str,
    to: &'static str,
    origins: [&'static str; 2],
}

const KEYS_PAGES: [KeysPage; 2] = [
    KeysPage {
        lang: "en",
        path: "docs/keys.md",
        opening: "# Every key\n\nMade from the program's own declarations by `BLESS=1 cargo test`. A **book** key is a number that the rulebook\nstates. A **ruling** is ours, made where the book is silent or unclear.\n",
        games: ["Daejeon Blues", "The Evergreen State"],
        scenario: "the scenario\n\n| key | default | takes | meaning |",
        rules: "`[rules]`\n\n| key | default | origin | meaning |",
        readings: "Rulings that have no number",
        required: "required",
        to: "to",
        origins: ["book", "**ruling**"],
    },
    KeysPage {
        lang: "ru",
        path: "docs/ru/keys.md",
        opening: "# Все ключи\n\nСтраницу составляет сама программа (`BLESS=1 cargo test`). **Книга** — число из книги правил. **Трактовка** — наше\nрешение там, где книга молчит или неясна. Как писать файл, рассказано [отдельно](scenario.md).\n",
        games: ["Тэджонский блюз", "The Evergreen State"],
        scenario: "сценарий\n\n| ключ | по умолчанию | значения | смысл |",
        rules: "`[rules]`\n\n| ключ | по умолчанию | источник | смысл |",
        readings: "Трактовки без чисел",
        required: "обязателен",
        to: "…",
        origins: ["книга", "**трактовка**"],
    },
];

#[test]
fn the_pages_of_keys_are_what_the_program_declares() {
    const RULE: &str = "|---|---|---|---|";
    let desk = Desk::new();
    for words in &KEYS_PAGES {
        let schema = desk.json(&format!("schema scenario --lang {}", words.lang));
        let mut page = words.opening.to_owned();
        let systems = [("daejeon-blues", "else"), ("evergreen-state", "then")];
        for (title, (system, branch)) in words.games.iter().zip(systems) {
            writeln!(page, "\n## {title}: {}\n{RULE}", words.scenario).unwrap();
            describe("", &schema[branch], words, &mut page);
            writeln!(page, "\n## {title}: {}\n{RULE}", words.rules).unwrap();
            let rules = desk.json(&format!("rules --system {system} --lang {}", words.lang));
            for rule in rules["rules"].as_array().unwrap() {
                let text = |field: &str| rule[field].as_str().unwrap();
                let origin = words.origins[usize::from(text("origin") == "ruling")];
                writeln!(
                    page,
                    "| `{}` | `{}` | {origin} | {} |",
                    text("key"),
                    rule["default"],
                    text("meaning")
                )
                .unwrap();
            }
            writeln!(page, "\n{}:\n", words.readings).unwrap();
            for reading in rules["readings"].as_array().unwrap() {
                writeln!(page, "- {}.", reading.as_str().unwrap()).unwrap();
            }
        }
        assert_same_as_file(&page, words.path);
    }
}

#[test]
fn every_link_of_the_manual_leads_somewhere_within_the_release_archive() {
    let workflow = page(".github/workflows/release.yml");
    let packed = Vec::from_iter(
        workflow
            .lines()
            .find(|line| line.contains("cp -r"))
            .unwrap()
            .split(' '),
    );
    let root = project("").canonicalize().unwrap();
    let anchor = |heading: &str| {
        let kept = heading
            .trim_start_matches('#')
            .trim()
            .to_lowercase()
            .replace(' ', "-");
        kept.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for path in PAGES.iter().chain(&[
        "docs/architecture.md",
        "docs/performance.md",
        "docs/ru/keys.md",
    ]) {
        let text = page(path);
        let links = text
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, place) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                project(path)
            } else {
                project(path).with_file_name(file)
            };
            let target = target
                .canonicalize()
                .unwrap_or_else(|_| panic!("{path}: {link}"));
            let top = target.strip_prefix(&root).unwrap().iter().next().unwrap();
            assert!(packed.contains(&top.to_str().unwrap()), "{path}: {link}");
            let has_place = || {
                page(target.to_str().unwrap())
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == place)
            };
            assert!(place.is_empty() || has_place(), "{path}: {link}");
        }
    }
}

/// zsh refuses a pattern that matches no file, and typed at its prompt `#` begins no comment.
#[test]
fn no_command_in_the_manual_has_a_bare_sign_that_a_shell_would_act_on() {
    for path in PAGES {
        let text = page(path);
        for line in text.lines().filter(|line| command_in(line).is_some()) {
            let bare: String = line.split(['"', '\'']).step_by(2).collect();
            assert!(
                !bare.contains(['*', '?', '[', '(', '{', '#', '$', '\\', '!']),
                "{path}: {line}"
            );
        }
    }
}
