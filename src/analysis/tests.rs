use super::*;
use crate::engine::RatingRequest;
use crate::engine::Unwatched;
use crate::games::EXAMPLES;
use crate::games::testing::load;
use serde_json::{Value, json};

const LONE: &str = "rounds = 4\ntactic = ['hold-position']\nparty = ['Ada']\nzone = [{ name = 'hall', pressure = 3, max_pressure = 5 }]";
const STATION: &str = include_str!("../../tests/cases/station.toml");

fn job(trials: u64, seed: u64) -> Job<'static> {
    Job {
        approach: Some(Approach::Sample(Effort::Trials(trials))),
        seed: Seed(seed),
        lang: Lang::En,
        watch: &Unwatched,
    }
}

fn exactly(settings: &str, metric: &str) -> f64 {
    let scenario = load(LONE, settings);
    scenario
        .model
        .solve(Seed(1), &Unwatched)
        .unwrap()
        .of(scenario.model.metrics().find(metric).unwrap())
        .value
}

fn outcomes(scenario: &Loaded, trials: u64) -> Value {
    let results = crate::sim::run(
        scenario.model.as_ref(),
        Seed(1),
        Effort::Trials(trials),
        &Unwatched,
    )
    .unwrap();
    results
        .values_by_name(scenario.model.metrics().outcomes())
        .into()
}

fn compare(toml: &str, change: &str, job: Job) -> Value {
    Compare::new(&load(toml, ""), &load(toml, change), "survivors", Lang::En)
        .unwrap()
        .answer(job)
        .unwrap()
        .json["metrics"]
        .take()
}

fn tune(settings: &str, vary: &str, target: &str) -> Value {
    Tune::new(&load(LONE, settings), vary, target, Lang::En)
        .unwrap()
        .answer(job(100_000, 1))
        .unwrap()
        .0
        .json
}

#[test]
fn a_scenario_against_itself_differs_by_exactly_0() {
    let metrics = compare(STATION, "", job(2_000, 1));
    assert!(
        metrics
            .as_object()
            .unwrap()
            .values()
            .all(|metric| metric["difference"] == json!({ "value": 0.0, "low": 0.0, "high": 0.0 }))
    );
}

#[test]
fn compares_intervals_cover_the_exact_difference_about_95_times_in_100() {
    let change = "party.Ada.physical=1";
    let truth = exactly(change, "survivors") - exactly("", "survivors");
    let covers = |seed: &u64| {
        let difference = &compare(LONE, change, job(1_000, *seed))["survivors"]["difference"];
        (difference["low"].as_f64().unwrap()..=difference["high"].as_f64().unwrap())
            .contains(&truth)
    };
    // 380 is expected, give or take 4.4.
    let covered = (1..=400).filter(covers).count();
    assert!((367..=393).contains(&covered), "{covered}");
}

#[test]
fn pairing_saves_trials_on_the_station() {
    for (change, least) in [
        ("party.Минджун.physical=3", 2.0),
        ("zone.Переход.pressure=3", 2.0),
        ("rules.bite.chance=0.3", 50.0),
    ] {
        let saved = compare(STATION, change, job(30_000, 1))["survivors"]["pairing_saved"]
            .as_f64()
            .unwrap();
        assert!(saved >= least, "{change}: {saved}");
    }
}

#[test]
fn a_cell_of_a_sweep_is_the_run_with_those_settings() {
    let (scenario, varied) = (
        load(LONE, ""),
        [
            "zone.hall.growth=0..1:50%".to_owned(),
            "party.Ada.position=открыт,Covered".to_owned(),
        ],
    );
    let cells = Sweep::new(&scenario, &varied, "wipe", Lang::En)
        .unwrap()
        .answer(job(1_000, 1))
        .unwrap()
        .json["cells"]
        .take();
    assert_eq!(cells.as_array().unwrap().len(), 6);
    assert_eq!(
        cells[2]["set"],
        json!({ "zone.hall.growth": 0.5, "party.Ada.position": "exposed" })
    );
    assert_eq!(
        cells[2]["metrics"],
        outcomes(
            &load(LONE, "zone.hall.growth=0.5; party.Ada.position=exposed"),
            1_000
        )
    );
}

#[test]
fn a_sweep_with_a_bad_cell_or_range_is_refused_before_any_work() {
    for vary in [
        "zone.hall.pressure=1..6",
        "zone.hall.growth=0,5",
        "zone.hall.growth=0,01",
        "zone.hall.growth=0..100%:25",
        "zone.hall.growth=0.1..0.5",
        "rounds=5..1",
        "rounds=1..5:0",
        "rounds=",
        "round=1",
        "zone.hall.growth=0..1:0.00001",
    ] {
        assert!(
            Sweep::new(&load(LONE, ""), &[vary.to_owned()], "survivors", Lang::En).is_err(),
            "{vary}"
        );
    }
}

#[test]
fn a_sweep_refuses_two_keys_for_one_thing() {
    let varied = [
        "party.0.physical=0,3".to_owned(),
        "party.*.physical=1,2".to_owned(),
    ];
    assert!(Sweep::new(&load(LONE, ""), &varied, "survivors", Lang::En).is_err());
}

#[test]
fn tune_recovers_a_planted_value() {
    let fraction = tune(
        "",
        "zone.hall.growth=0..1",
        &format!("wipe={}", exactly("zone.hall.growth=0.37", "wipe")),
    );
    assert!(
        (fraction["value"].as_f64().unwrap() - 0.37).abs() < 0.04 && fraction["reached"] == true,
        "{fraction}"
    );
    for range in ["-3..5", "-5..20"] {
        let whole = tune(
            "",
            &format!("party.Ada.physical={range}"),
            &format!("wipe={}", exactly("party.Ada.physical=2", "wipe")),
        );
        assert_eq!(
            (
                &whole["value"],
                &whole["reached"],
                whole["neighbours"].as_array().unwrap().len()
            ),
            (&json!(2), &json!(true), 2)
        );
    }
}

#[test]
fn tune_finds_a_target_that_neither_end_of_the_range_brackets() {
    // The weak are hit too hard for Resolve to help, and the strong never need it.
    let habit = "party.Ada.spend=[boost]; party.Ada.resolve=9; party.Ada.defence=physical";
    let spent = |bonus: i32| {
        exactly(
            &format!("{habit}; rules.position.steady={bonus}; rounds=1"),
            "resolve_spent",
        )
    };
    assert!(spent(-20).max(spent(20)) < 0.1 && spent(0) > 0.2);
    let found = tune(
        &format!("{habit}; rounds=1"),
        "rules.position.steady=-20..20",
        "resolve_spent=0.15",
    );
    assert!(
        found["reached"] == true
            && (spent(found["value"].as_i64().unwrap() as i32) - 0.15).abs() < 0.03,
        "{found}"
    );
}

#[test]
fn tune_says_when_a_target_is_out_of_reach() {
    let found = tune("", "zone.hall.pressure=1..3", "wipe=99%");
    assert_eq!(
        (&found["reached"], &found["value"]),
        (&json!(false), &json!(3))
    );
}

#[test]
fn sensitivity_lists_every_nudge_largest_first_and_each_can_be_repeated() {
    let scenario = load(LONE, "");
    let rows = Sensitivity::new(&scenario, "survivors", job(2_000, 1))
        .unwrap()
        .answer(job(2_000, 1))
        .unwrap()
        .json["rows"]
        .take();
    let rows = rows.as_array().unwrap();
    assert!(
        rows.iter()
            .map(|row| -row["difference"]["value"].as_f64().unwrap().abs())
            .is_sorted()
    );
    for field in scenario.draft.format.rules().fields {
        assert!(
            rows.iter().any(|row| row["key"]
                .as_str()
                .unwrap()
                .starts_with(&format!("rules.{}", field.key))),
            "{}",
            field.key
        );
    }
    let row = |key: &str, to: Value| {
        rows.iter()
            .find(|row| row["key"] == key && row["to"] == to)
            .unwrap()
    };
    assert_eq!(
        row("party.Ada.physical", json!(1))["difference"],
        compare(LONE, "party.Ada.physical=1", job(2_000, 1))["survivors"]["difference"]
    );
    assert_eq!(
        (
            &row("rules.bite.contact", json!("after"))["origin"],
            &row("rules.npc.partial", json!(0.6))["beyond_noise"]
        ),
        (&json!("ruling"), &json!(false))
    );
}

#[test]
fn advice_beats_idleness_repeats_and_loads() {
    let scenario = load(&format!("# Mine.\n{LONE}"), "tactic=idle; rounds=8");
    let advise = || {
        Advise::new(&scenario, "wipe", Some(300_000), Lang::En)
            .unwrap()
            .answer(job(20_000, 1))
            .unwrap()
    };
    let advice = advise();
    let (before, after) = (&advice.answer.json["before"], &advice.answer.json["after"]);
    assert!(after["high"].as_f64() < before["low"].as_f64());
    let replayed = outcomes(&load(&advice.scenario, ""), 20_000)["wipe"]["value"]
        .as_f64()
        .unwrap();
    assert!((replayed - after["value"].as_f64().unwrap()).abs() < 0.02);
    assert!(advice.scenario.starts_with("# Mine.") && advice.scenario == advise().scenario);
}

#[test]
fn a_rated_cell_is_the_scenario_with_everyone_holding_out_there() {
    let request = RatingRequest {
        only: Some("переход".into()),
        pressure: Some(3),
        rounds: None,
    };
    let cells = Zone::new(&load(STATION, ""), &request, 0.1, Lang::En)
        .unwrap()
        .answer(job(1_000, 1))
        .unwrap()
        .json["cells"]
        .take();
    let by_hand = load(
        STATION,
        "goal=none; party.*.zone=Переход; npc.*.zone=Переход; zone.Переход.pressure=3",
    );
    assert_eq!(cells[0]["metrics"], outcomes(&by_hand, 1_000));
    let (stay, losses) = (
        cells[0]["longest_stay"].as_u64().unwrap() as usize,
        &cells[0]["curves"]["any_loss"],
    );
    assert!(
        losses[stay]["high"].as_f64() < Some(0.1) && losses[stay + 1]["high"].as_f64() >= Some(0.1)
    );
}

#[test]
fn the_goal_is_not_rated_and_scenes_are_rated_alone() {
    let count = |toml: &str| {
        Zone::new(&load(toml, ""), &RatingRequest::default(), 0.1, Lang::En)
            .unwrap()
            .answer(job(10, 1))
            .unwrap()
            .json["cells"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(count(STATION), 4 * 6);
    assert_eq!(
        count(
            EXAMPLES
                .iter()
                .find(|example| example.name == "bad-week")
                .unwrap()
                .text
        ),
        8
    );
}
