//! `verify` and `fit`.

use super::*;

const LONE: &str = "rounds = 4\nparty = ['Ada']\nzone = [{ name = 'hall', pressure = 3 }]";

pub fn target(name: &str, scenario: &str, set: &str, expect: f64, within: f64) -> String {
    format!(
        "[[target]]\nname = '{name}'\nscenario = '{scenario}'\nset = [{set}]\n\
         metric = 'any_loss'\nexpect = '{expect}'\nwithin = '{within}'\n"
    )
}

/// The status, and the JSON whatever the status.
fn judged(desk: &Desk, line: &str) -> (i32, Value) {
    let ran = desk.run(&format!("{line} --json"));
    (ran.status, serde_json::from_str(&ran.out).expect(&ran.err))
}

fn statuses(result: &Value) -> Vec<&str> {
    let targets = result["targets"].as_array().unwrap().iter();
    targets
        .map(|target| target["status"].as_str().unwrap())
        .collect()
}

fn exact_risk(desk: &Desk, flags: &str) -> f64 {
    value(&desk.json(&format!("run lone.toml --exact {flags}"))["metrics"]["any_loss"])
}

#[test]
fn the_examples_meet_their_targets_until_a_change_is_planted() {
    let desk = Desk::new();
    desk.write("targets.toml", include_str!("../../scenarios/targets.toml"));
    let (status, result) = judged(&desk, "verify targets.toml");
    assert_eq!(status, 0, "{result}");
    assert!(statuses(&result).len() >= 10);

    // Only one of the games has this key.
    let (status, result) = judged(
        &desk,
        "verify targets.toml --set rules.position.steady=-1 --trials 8k",
    );
    assert_eq!(status, 1);
    let status_of = |name: &str| {
        let mut targets = result["targets"].as_array().unwrap().iter();
        targets
            .find(|target| target["name"].as_str().unwrap().starts_with(name))
            .unwrap()["status"]
            .clone()
    };
    assert_eq!(status_of("The last train"), "misses");
    assert_eq!(status_of("A bad week"), "holds");
}

#[test]
fn a_target_on_the_edge_of_its_band_is_undecided_and_a_clear_one_stops_early() {
    let desk = Desk::new();
    let truth = exact_risk(desk.write("lone.toml", LONE), "");
    let targets = [
        target("edge", "lone.toml", "", truth + 0.05, 0.05),
        target("clear", "lone.toml", "'rounds=4'", truth, 0.05),
    ];
    desk.write("targets.toml", &targets.concat());
    for seed in 1..=8 {
        let (status, result) = judged(
            &desk,
            &format!("verify targets.toml --trials 60k --seed {seed}"),
        );
        assert_eq!((status, statuses(&result)), (1, vec!["undecided", "holds"]));
        assert_eq!(result["targets"][0]["trials"], 60_000);
        assert!(result["targets"][1]["trials"].as_u64() < Some(10_000));
    }
}

#[test]
fn fit_recovers_a_planted_table_and_its_file_of_rules_verifies() {
    let (desk, planted) = (Desk::new(), [10, 15, 15, 15, 16, 16]);
    let mut targets = String::new();
    let mut line = "fit targets.toml --out fit --trials 12k".to_owned();
    for pressure in 1..=5 {
        let set = format!("zone.0.pressure={pressure}");
        let table = format!("{planted:?}").replace(' ', "");
        let run = desk.json(&format!(
            "run standard --set tactic=basic --set rounds=6 --set {set} --set rules.action.difficulty={table} --trials 20k --seed 9"
        ));
        let risk = value(&run["metrics"]["any_loss"]);
        targets += &target(
            &set,
            "standard",
            &format!("'{set}', 'rounds=6', 'tactic=basic'"),
            risk,
            0.025,
        );
        line += &format!(" --vary rules.action.difficulty.{pressure}=8..20");
    }
    desk.write("targets.toml", &targets);
    assert_eq!(desk.run("verify targets.toml").status, 1);
    let fit = desk.json(&line);
    let found = Vec::from_iter(fit["set"].as_object().unwrap().values().cloned());
    assert_eq!(found, planted[1..]);
    assert_eq!(
        desk.json("verify targets.toml --rules fit/rules.toml --trials 12k")["targets"],
        fit["targets"]
    );
}

#[test]
fn fit_finds_a_chance_leaves_alone_what_it_need_not_change_and_says_how_to_use_it() {
    let desk = Desk::new();
    let risk = exact_risk(desk.write("lone.toml", LONE), "--set zone.hall.growth=0.6");
    desk.write("targets.toml", &target("risk", "lone.toml", "", risk, 0.01));
    let fit =
        desk.json("fit targets.toml --vary zone.hall.growth=0..1 --vary rules.npc.partial=0..1");
    assert_eq!(
        fit["set"]["rules.npc.partial"],
        fit["from"]["rules.npc.partial"]
    );
    let growth = &fit["set"]["zone.hall.growth"];
    assert!((exact_risk(&desk, &format!("--set zone.hall.growth={growth}")) - risk).abs() <= 0.01);

    let screen = desk.told("fit targets.toml --vary zone.hall.growth=0..1 --vary rules.npc.partial=0..1 --set party.Ada.resolve=0");
    let flags = screen
        .split("with these values: ")
        .nth(1)
        .unwrap()
        .split(" Every target")
        .next()
        .unwrap();
    desk.ok(&format!("verify targets.toml {flags}"));
}

#[test]
fn fit_names_the_targets_that_conflict_and_no_other() {
    let desk = Desk::new();
    let targets = [
        target("calm", "lone.toml", "", 0.16, 0.02),
        target("empty", "lone.toml", "'zone.hall.pressure=0'", 0.0, 0.05),
        target("grim", "lone.toml", "'rounds=4'", 0.26, 0.03),
    ];
    desk.write("lone.toml", LONE)
        .write("targets.toml", &targets.concat());
    let (status, fit) = judged(&desk, "fit targets.toml --vary rules.position.steady=-8..8");
    assert_eq!(
        (status, &fit["conflicts"]),
        (1, &serde_json::json!([["calm", "grim"]]))
    );
    assert_eq!(statuses(&fit)[1], "holds");
}

#[test]
fn a_bad_target_or_file_of_rules_is_told_with_its_place() {
    let desk = Desk::new();
    let good = target("a", "siege", "'rounds=3'", 0.2, 0.1);
    for (from, to, phrases) in [
        ("siege", "seige", ["targets.toml:3", "seige"]),
        ("rounds=3", "round=3", ["targets.toml:4", "rounds"]),
        ("any_loss", "any_los", ["targets.toml:5", "any_loss"]),
        ("'0.2'", "'20'", ["targets.toml:6", "expect"]),
        ("'0.1'", "'0'", ["targets.toml:7", "within"]),
        ("'0.1'", "1", ["targets.toml:7", "within"]),
        ("within", "witin", ["targets.toml:7", "within"]),
    ] {
        desk.write("targets.toml", &good.replace(from, to));
        assert_says(&desk.refusal("verify targets.toml"), &phrases);
    }
    let many: String = (0..201)
        .map(|name| target(&name.to_string(), "siege", "", 0.2, 0.1))
        .collect();
    assert_says(
        &desk.write("many.toml", &many).refusal("verify many.toml"),
        &["200"],
    );
    let told = desk.write("empty.toml", "").refusal("verify empty.toml");
    assert_says(&told, &["empty.toml:1", "[[target]]", "expect"]);
    assert!(!told.contains("init"), "it writes no targets: {told}");
    desk.write("rules.toml", "[rules]\nbite.chanse = 0.3");
    assert_says(
        &desk.refusal("run siege --rules rules.toml"),
        &["rules.toml:2", "bite.chance"],
    );
}

#[test]
fn a_file_of_rules_comes_after_the_scenarios_own_and_before_set() {
    let desk = Desk::new();
    desk.write(
        "lone.toml",
        &format!("{LONE}\nrules = {{ bite.chance = 0.1, stress.fear = 9 }}"),
    );
    desk.write(
        "rules.toml",
        "[rules]\nbite.chance = 0.2\nposition.steady = 1",
    );
    let run =
        desk.json("run lone.toml --trials 10 --rules rules.toml --set rules.position.steady=2");
    let rules = serde_json::json!({"bite.chance": 0.2, "stress.fear": 9, "position.steady": 2});
    assert_eq!(run["inputs"]["rules"], rules);
    assert_ne!(
        desk.json("charts --rules rules.toml")["tables"],
        desk.json("charts")["tables"]
    );
}

#[test]
fn a_file_of_rules_applies_to_the_targets_of_its_own_game() {
    let desk = Desk::new();
    let targets = [
        target("a", "siege", "", 0.26, 0.1),
        target("b", "parking-lot", "", 0.14, 0.1),
    ];
    desk.write("both.toml", &targets.concat()).write(
        "rules.toml",
        "[rules]\nposition.steady = -9\nbarrier.damage = [9, 9, 9]",
    );
    assert_eq!(
        statuses(&judged(&desk, "verify both.toml --rules rules.toml").1),
        ["misses", "holds"]
    );
}

#[test]
fn a_file_of_the_wrong_kind_is_told_so_and_nothing_else() {
    let desk = Desk::new();
    desk.write("targets.toml", &target("a", "siege", "", 0.2, 0.1));
    for (line, cause) in [
        ("verify siege", "not a file of targets"),
        ("run targets.toml", "not a scenario"),
    ] {
        let told = desk.refusal(line);
        assert!(
            told.contains(cause) && told.matches("error:").count() == 1,
            "{told}"
        );
    }
}
