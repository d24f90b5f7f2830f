//! The fields, statuses and help that scripts and people rely on.

use super::*;

const COMMANDS: [&str; 21] = [
    "verify",
    "fit",
    "builds",
    "run",
    "options",
    "campaign",
    "zone",
    "replay",
    "sweep",
    "compare",
    "tune",
    "sensitivity",
    "advise",
    "odds",
    "charts",
    "init",
    "check",
    "rules",
    "tactics",
    "schema",
    "completions",
];

/// Each command with JSON pointers that its result must have.
const PROMISES: [(&str, &str); 9] = [
    (
        "run EXAMPLE",
        "/format /scenario /system /method /seed /trials /rounds_played /metrics/wipe/low /curves/wipe/1/high /version /rulings /resolved",
    ),
    (
        "zone EXAMPLE",
        "/cells/0/zone /cells/0/pressure /cells/0/metrics/wipe/value /cells/0/curves/any_loss/0/value",
    ),
    (
        "sweep EXAMPLE --vary KEY=1..2",
        "/cells/1/set/KEY /cells/1/metrics/wipe/value",
    ),
    (
        "sweep EXAMPLE --vary KEY=1..2 party.0.spend=SPENDS party.1.spend=SPENDS",
        "/cells/7/set/KEY",
    ),
    (
        "compare --with KEY=2 EXAMPLE",
        "/metrics/wipe/a/value /metrics/wipe/b/value /metrics/wipe/difference/low",
    ),
    (
        "tune EXAMPLE --vary KEY=1..9 --target rounds=2",
        "/key /value /reached /metric/value",
    ),
    (
        "sensitivity EXAMPLE",
        "/metric /rows/0/key /rows/0/from /rows/0/to /rows/0/origin /rows/0/difference/value",
    ),
    (
        "advise EXAMPLE --budget 1",
        "/metric /before/value /after/value /scenario",
    ),
    (
        "replay EXAMPLE --find clean",
        "/trial /events/0/text /metrics/wipe",
    ),
];

#[test]
fn every_command_gives_its_promised_fields_and_files_for_both_games() {
    for (example, key, spends, lang) in [
        ("first-night", "rounds", "[],[boost]", "ru"),
        ("parking-lot", "scene.0.repeat", "never,best", "en"),
    ] {
        for (line, pointers) in PROMISES {
            let (desk, line) = (
                Desk::new(),
                line.replace("EXAMPLE", example)
                    .replace("KEY", key)
                    .replace("SPENDS", spends),
            );
            desk.ok(&format!("{line} --trials 200 --lang {lang}"));
            let command = line.split(' ').next().unwrap();
            let (folder, json) = if command == "run" {
                (String::new(), "summary")
            } else {
                (format!("/{command}"), command)
            };
            let files = desk.files(&format!("reports/{example}{folder}"));
            let result: Value = serde_json::from_slice(&files[&format!("{json}.json")]).unwrap();
            pointers.replace("KEY", key).split(' ').for_each(|pointer| {
                assert!(result.pointer(pointer).is_some(), "{line}: {pointer}")
            });
            assert!(
                command == "replay"
                    || [".png", ".csv"]
                        .iter()
                        .all(|kind| files.keys().any(|name| name.ends_with(kind))),
                "{line}"
            );
        }
    }
}

#[test]
fn json_alone_writes_no_file_and_a_file_wins_over_an_example() {
    let desk = Desk::new();
    assert_eq!(
        desk.json("run siege --trials 10")["scenario"],
        "The pharmacy"
    );
    assert!(!desk.path("reports").exists());
    desk.write("siege", "name = 'Mine'\nparty = ['a']\nzone = ['z']");
    assert_eq!(desk.json("run siege --trials 10")["scenario"], "Mine");
    let piped = desk
        .command("run - --json --exact")
        .stdin(std::fs::File::open(desk.path("siege")).unwrap())
        .output()
        .unwrap();
    assert!(Ran::from(piped).out.contains("\"method\": \"exact\""));
}

#[test]
fn bad_input_is_2_and_any_other_failure_1_in_either_language() {
    let desk = Desk::new();
    desk.write("file", "");
    for (line, status, told) in [
        ("run", 2, "Missing"),
        ("rnu siege", 2, "`run`"),
        ("run seige", 2, "`siege`"),
        ("run siege --trails 5", 2, "`--trials`"),
        ("run siege --trials lots", 2, "100k"),
        ("run siege --trials 5 --exact", 2, "cannot be used with"),
        ("run siege --csv word", 2, "excel-ru"),
        ("run siege --set rounds", 2, "KEY=VALUE"),
        ("sensitivity siege --metric survivers", 2, "`survivors`"),
        ("zone last-train --zone Train", 2, "never rated"),
        ("check siege file", 2, "`party` is missing"),
        ("init file", 2, "exists already"),
        (
            "run siege --out file/inside --trials 10000M",
            1,
            "a file stands",
        ),
        (
            "replay siege --find wipe --set rounds=1 --trials 100",
            1,
            "first 100",
        ),
        (
            "tune siege --vary rounds=1..2 --target wipe=90% --trials 100 --json",
            1,
            "out of reach",
        ),
    ] {
        let (english, russian) = (desk.run(line), desk.run(&format!("{line} --lang ru")));
        assert!(
            english.status == status && english.err.contains(told),
            "{line}: {}",
            english.err
        );
        assert!(
            russian.status == status && russian.err.starts_with("ошибка"),
            "{line}: {}",
            russian.err
        );
    }
}

#[test]
fn each_help_is_translated_and_ends_with_an_example() {
    let desk = Desk::new();
    for command in COMMANDS.into_iter().chain(["odds defence", "odds move"]) {
        let (english, russian) = (
            desk.ok(&format!("{command} --help")),
            desk.ok(&format!("{command} --help --lang ru")),
        );
        assert!(
            english
                .trim_end()
                .lines()
                .last()
                .unwrap()
                .starts_with(&format!("  onslaught {command}")),
            "{english}"
        );
        assert!(
            russian.contains("Пример:")
                && !russian.contains("Print")
                && !russian.contains("default"),
            "{russian}"
        );
    }
}

#[test]
fn the_screen_fits_a_narrow_terminal_and_has_no_colour_when_told_so() {
    let desk = Desk::new();
    for line in [
        "run last-train --why --trials 500 --out o --lang ru",
        "zone bad-week --trials 100 --out o",
        "rules",
        "odds defence --pressure 3",
    ] {
        let ran = Ran::from(
            desk.command(line)
                .env("COLUMNS", "60")
                .env("NO_COLOR", "1")
                .env("CLICOLOR_FORCE", "1")
                .output()
                .unwrap(),
        );
        assert!(
            ran.status == 0
                && ran
                    .out
                    .lines()
                    .all(|line| line.chars().count() <= 60 && !line.contains('\u{1b}')),
            "{}",
            ran.out
        );
    }
}

#[test]
fn results_that_would_mislead_come_with_a_warning() {
    let desk = Desk::new();
    for (change, warning) in [
        ("tactic=[move,wait,work]", "never used: `work`"),
        ("tactic=hold", "No tactic has `move`"),
        ("tactic=[move]", "no tactic has `work`"),
        ("rounds=2", "3 moves away"),
    ] {
        let warnings =
            desk.json(&format!("run last-train --trials 2000 --set {change}"))["warnings"]
                .to_string();
        assert!(warnings.contains(warning), "{change}: {warnings}");
    }
}

#[test]
fn an_objective_that_nobody_attempts_is_warned_of_and_the_order_of_turns_is_not() {
    let desk = Desk::new();
    let warnings =
        |line: &str| desk.json(&format!("run {line} --trials 20k"))["warnings"].to_string();
    assert!(warnings("daejeon-station --set party.*.tactic=run").contains("the line `objective`"));
    assert!(warnings("daejeon-station --set objective.0.until=1").contains("raise `until`"));
    assert!(
        warnings("daejeon-station --set rounds=13 --set route=quietest")
            .contains("closes for good")
    );
    assert_eq!(warnings("parking-lot"), "[]");
    assert_eq!(
        warnings("parking-lot --set rules.turn.order=rotating"),
        "[]"
    );
    desk.write(
        "apart.toml",
        "party = ['a', 'b', 'c']\ntactic = 'idle'\nzone = [{ name = 'z', pressure = 1 }]",
    );
    assert_eq!(warnings("apart.toml"), "[]");
}

#[test]
fn check_says_which_way_each_character_will_go() {
    let screen = Desk::new()
        .ok("check daejeon-station")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    assert!(screen.contains(
        "Dr Park will go: Waiting hall → Footbridge → Stairs → Platform → Train, unless"
    ));
    assert!(
        screen.contains("Sang-hwa will go: Waiting hall → Playroom (Fetch Su-an) → Waiting hall →")
    );
}
