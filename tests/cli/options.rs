//! `options` against the runs that define it.

use super::*;

const DUEL: &str = "rounds = 3
start_round = 2
goal = 'out'
must_escape = true
tactic = 'basic'
party = [{ name = 'A', physical = 1, resolve = 0, bargain = 'never' }, { name = 'B', position = 'pinned' }]
zone = [{ name = 'hall', pressure = 2, exits = ['out', 'side room'] }, { name = 'side room' }, { name = 'out' }]";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("duel.toml", DUEL);
    desk
}

fn options_of(result: &Value) -> &Vec<Value> {
    result["characters"][0]["options"].as_array().unwrap()
}

/// The run in which the option goes ahead of the character's tactic.
fn run_with(
    desk: &Desk,
    line: &str,
    (who, tactic, round): (&str, &str, u16),
    option: &Value,
) -> Value {
    let first = format!("{} if round == {round}", option["action"].as_str().unwrap());
    let setting = format!("party.{who}.tactic={}", serde_json::json!([first, tactic]));
    let output = desk
        .command(&format!("run {line} --json"))
        .args(["--set", &setting])
        .output();
    serde_json::from_slice::<Value>(&output.unwrap().stdout).unwrap()["metrics"].take()
}

#[test]
fn each_option_solved_exactly_is_its_run_and_only_the_possible_are_listed() {
    let desk = desk();
    let result = desk.json("options duel.toml --who a --exact");
    let options = options_of(&result);
    for option in options {
        let run = run_with(&desk, "duel.toml --exact", ("A", "basic", 2), option);
        for (figure, metric) in [("metric", "escaped"), ("survival", "escaped.A")] {
            assert!((value(&option[figure]) - value(&run[metric])).abs() < 1e-12);
        }
        let behind = value(&options[0]["metric"]) - value(&option["metric"]);
        assert!(behind > -1e-9 && (value(&option["behind_best"]) - behind).abs() < 1e-9);
        assert_eq!(option["tied"], behind < 1e-9);
    }
    let find = |action: &str| options.iter().find(|option| option["action"] == action);
    assert!(
        ["wait", "rescue", "move to out", "move to \"side room\""]
            .map(find)
            .iter()
            .all(Option::is_some)
    );
    assert!(
        ["work", "carry", "first-aid", "form-line"]
            .map(find)
            .iter()
            .all(Option::is_none)
    );
    // 3d6 + 1 beats 12 in 81 ways of 216.
    assert!((value(&find("move").unwrap()["success"]) - 0.375).abs() < 0.02);
    assert_eq!(find("move to out").unwrap()["same_as"], "move");
}

#[test]
fn each_sampled_option_agrees_with_its_run_and_those_far_behind_are_stopped() {
    let desk = Desk::new();
    let result = desk.json("options station-round-6 --who Sang-hwa --trials 12k --threads 1");
    assert_eq!(
        result,
        desk.json("options station-round-6 --who Sang-hwa --trials 12k --threads 3")
    );
    let options = options_of(&result);
    for option in options {
        let run = run_with(
            &desk,
            "station-round-6 --trials 12k",
            ("Sang-hwa", "protector", 6),
            option,
        );
        for (ours, theirs) in [("metric", "survivors"), ("survival", "survival.Sang-hwa")] {
            let width =
                option[ours]["high"].as_f64().unwrap() - option[ours]["low"].as_f64().unwrap();
            let allowed = if option["trials"] == 12_000 {
                0.0
            } else {
                width
            };
            assert!(
                (value(&option[ours]) - value(&run[theirs])).abs() <= allowed,
                "{option}"
            );
        }
    }
    assert!(options[0]["trials"] == 12_000 && options.last().unwrap()["trials"] == 2_000);
    assert!(options.is_sorted_by(|a, b| value(&a["metric"]) >= value(&b["metric"]) - 1e-9));
}

#[test]
fn a_metric_that_is_better_low_puts_the_lowest_first() {
    let result = desk().json("options duel.toml --who A --metric any_loss --trials 8k");
    let (first, last) = (&options_of(&result)[0], options_of(&result).last().unwrap());
    assert!(value(&first["metric"]) < value(&last["metric"]) && value(&last["behind_best"]) > 0.0);
}

#[test]
fn the_gap_between_self_and_party_is_pointed_out_only_where_there_is_one() {
    let desk = desk();
    let torn = desk.told(
        "options station-round-6 --who Sang-hwa --set zone.Footbridge.pressure=4 --trials 8k",
    );
    assert_says(
        &torn,
        &[
            "best for the party is “rescue: Seong-kyeong”",
            "self and party pull apart",
        ],
    );
    let alone = desk.json("options duel.toml --set party=[A] --trials 8k");
    assert!(alone["characters"][0]["conflict"].is_null());
}

#[test]
fn an_order_succeeds_as_often_as_odds_says() {
    let desk = desk();
    let group = "npc=[{name=Staff,size=9,organization=2}] party.A.standing.Staff=3";
    let result = desk.json(&format!(
        "options duel.toml --who A --trials 8k --set {group}"
    ));
    let line = options_of(&result)
        .iter()
        .find(|option| option["action"] == "form-line");
    let odds = desk.json("odds order --pressure 2")["totals"]["done"].as_f64();
    assert!((value(&line.unwrap()["success"]) - odds.unwrap()).abs() < 0.02);
}

#[test]
fn it_says_who_cannot_act_and_refuses_what_it_cannot_weigh() {
    let desk = desk();
    let helpless = desk.told("options duel.toml --trials 100 --set party.B.health.physical=0");
    assert_says(&helpless, &["B cannot choose this round"]);
    assert_says(&desk.refusal("options bad-week"), &["onslaught odds"]);
    assert_says(
        &desk.refusal("options station-round-6 --who Sanghwa"),
        &["`Sang-hwa`"],
    );
}

#[test]
fn a_tactic_at_the_limit_of_lines_has_its_options_weighed_however_it_is_written() {
    let desk = Desk::new();
    let write = |tactic: &str, count: usize| {
        let lines = serde_json::json!(vec!["hold-position"; count]);
        let tactic = tactic.replace("LINES", &lines.to_string());
        let scene = "rounds = 2\nparty = ['A']\nzone = [{ name = 'hall', pressure = 3 }]";
        desk.write("long.toml", &format!("{scene}\n{tactic}"));
    };
    for tactic in [
        "tactic = LINES",
        "tactic = 'long'\ntactics.long = LINES",
        "tactic = ['long']\ntactics.long = LINES",
    ] {
        write(tactic, 1);
        let short = desk.json("options long.toml --exact");
        write(tactic, 100);
        let long = desk.json("options long.toml --exact");
        assert!(options_of(&long).len() > 1);
        assert_eq!(options_of(&long), options_of(&short), "{tactic}");
        write(tactic, 101);
        assert_says(&desk.run("options long.toml --exact").err, &["101", "100"]);
    }
}
