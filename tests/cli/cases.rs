//! The named cases, whose expected results come from a separate implementation of the rules.

use super::*;

const TRIALS: f64 = 40_000.0;
const Z_LIMIT: f64 = 5.0;

fn check(case: &str, how: &str) {
    let path = project(&format!("tests/cases/{case}.toml"));
    compare(case, &format!("run \"{}\" {how}", path.display()));
}

fn compare(case: &str, line: &str) {
    let got = Desk::new().json(line);
    let expected = std::fs::read_to_string(project(&format!("tests/cases/{case}.json")));
    let expected: Value = serde_json::from_str(&expected.unwrap()).unwrap();
    let (theirs, ours) = (
        expected["trials"].as_f64().unwrap(),
        if got["method"] == "exact" {
            f64::INFINITY
        } else {
            TRIALS
        },
    );
    let agree = |name: &str, mine: &Value, wanted: &Value| {
        let allowed = Z_LIMIT
            * (wanted[1].as_f64().unwrap() * (1.0 + theirs / ours).sqrt() + 4.0 / theirs.min(ours));
        assert!(
            (mine["value"].as_f64().unwrap() - wanted[0].as_f64().unwrap()).abs() <= allowed,
            "{case}: {name} is {mine}, expected {wanted}"
        );
    };
    for (name, wanted) in expected["metrics"].as_object().unwrap() {
        agree(name, &got["metrics"][name], wanted);
    }
    for (name, curve) in expected["curves"].as_object().unwrap() {
        curve
            .as_array()
            .unwrap()
            .iter()
            .enumerate()
            .for_each(|(round, wanted)| agree(name, &got["curves"][name][round], wanted));
    }
}

#[test]
fn sampling_gives_the_expected_results() {
    for case in [
        "bad-week",
        "chase",
        "deeds",
        "dice",
        "dice-events",
        "items",
        "joins",
        "one-thing",
        "own-roll",
        "stress-levels",
        "evacuate-closed",
        "fall-back",
        "fetch",
        "flaws",
        "fork",
        "horde",
        "order-next-zone",
        "rotating",
        "round-six",
        "timetable",
        "lone-stand",
        "npc-decay",
        "resolve",
        "shared-roll",
        "siege",
        "station",
        "stress",
    ] {
        check(case, &format!("--trials {TRIALS}"));
    }
}

#[test]
fn campaigns_give_the_expected_results() {
    for (folder, chapters) in [
        ("campaign", 3),
        ("campaign/fear", 2),
        ("campaign/group", 3),
        ("campaign/items", 3),
        ("campaign/stronger", 2),
        ("campaign/treated", 2),
    ] {
        let file = |number| {
            format!(
                "\"{}\" ",
                project(&format!("tests/cases/{folder}/chapter-{number}.toml")).display()
            )
        };
        let files: String = (1..=chapters).map(file).collect();
        compare(
            &format!("{folder}/campaign"),
            &format!("campaign {files} --trials {TRIALS}"),
        );
    }
}

#[test]
fn the_exact_solver_gives_the_expected_results() {
    for case in ["chase", "lone-stand", "resolve"] {
        check(case, "--exact");
    }
}

#[test]
fn the_replays_are_the_golden_ones() {
    for (example, lang) in [
        ("evacuation", "en"),
        ("metro", "ru"),
        ("bad-week", "en"),
        ("parking-lot", "ru"),
    ] {
        let desk = Desk::new();
        desk.ok(&format!(
            "replay {example} --find loss --lang {lang} --out ."
        ));
        assert_same_as_file(
            &desk.read("replay.txt"),
            &format!("tests/golden/{example}.{lang}.txt"),
        );
    }
}
