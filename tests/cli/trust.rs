//! No command claims more than it has measured.

use super::*;

#[test]
fn a_percentage_is_refused_as_the_target_of_a_mean() {
    let desk = Desk::new();
    assert_says(
        &desk.refusal("tune first-night --vary zone.Shop.growth=0..1 --target survivors=80%"),
        &["not a chance", "survivors=2.4"],
    );
    assert_says(
        &desk.refusal("tune first-night --vary rounds=1..5 --target resolve_spent=50%"),
        &["plain number"],
    );
}

#[test]
fn tune_says_how_far_off_the_nearest_value_is() {
    let desk = Desk::new();
    let line = "tune first-night --vary zone.Shop.pressure=0..5 --trials 4000 --target";
    let tuning = desk.json(&format!("{line} any_loss=60%"));
    let miss = tuning["miss"].as_f64().unwrap();
    assert!(
        miss.abs() > 0.04 && miss == value(&tuning["metric"]) - 0.6,
        "{miss}"
    );
    assert_says(
        &desk.told(&format!("{line} any_loss=60%")),
        &["no value gives 60%", "is off by"],
    );
    assert_says(
        &desk.told(&format!("{line} any_loss={}", value(&tuning["metric"]))),
        &["Use zone.Shop.pressure="],
    );
}

#[test]
fn a_defence_is_told_from_its_position_with_the_crush_and_the_bite() {
    let desk = Desk::new();
    let totals = |position: &str| {
        desk.json(&format!(
            "odds defence --bonus 0 --pressure 3 --position {position}"
        ))["totals"]
            .take()
    };
    let total = |position, name: &str| totals(position)[name].as_f64().unwrap();
    // Under the crowd, even a defence that holds costs the crush.
    assert!((total("under-crowd", "harm") - 1.0).abs() < 1e-12);
    assert!(total("grabbed", "bite") > 0.0 && total("covered", "bite") == 0.0);
    let screen = desk.told("odds defence --bonus 0 --pressure 3 --position under-crowd");
    assert_says(
        &screen,
        &["the crush, a bite", "A bite:", "The defence holds:"],
    );
    assert!(
        !screen.contains("−0") && !screen.contains("position −"),
        "{screen}"
    );
    // 3d6 beats 10 half the time.
    assert_eq!(
        desk.json("odds check --difficulty 10")["totals"]["success"],
        0.5
    );
}

#[test]
fn the_totals_of_a_defence_are_those_of_a_round_played() {
    let desk = Desk::new();
    for position in ["under-crowd", "grabbed", "pinned", "exposed"] {
        desk.write("one.toml", &format!("rounds = 1\ntactic = 'idle'\nparty = [{{ name = 'A', position = '{position}', resolve = 0, defence = 'physical' }}]\nzone = [{{ name = 'z', pressure = 3 }}]"));
        let played = value(&desk.json("run one.toml --exact")["metrics"]["bitten.A"]);
        let odds = desk.json(&format!("odds defence --pressure 3 --position {position}"));
        assert!(
            (odds["totals"]["bite"].as_f64().unwrap() - played).abs() < 1e-9,
            "{position}"
        );
    }
}

#[test]
fn advise_keeps_to_its_budget_and_claims_nothing_of_what_it_did_not_try() {
    let desk = Desk::new();
    let line = "advise first-night --set party.*.tactic=idle --trials 2000 --budget";
    for budget in [1, 10, 5_000, 30_000] {
        let advice = desk.json(&format!("{line} {budget}"));
        assert!(
            advice["searched"].as_u64().unwrap() <= budget,
            "{budget}: {}",
            advice["searched"]
        );
        assert_eq!(advice["never_helped"], serde_json::json!([]));
    }
    assert_says(&desk.told(&format!("{line} 1")), &["too small to try"]);
}

#[test]
fn default_stakes_are_rulings_with_keys_and_reports_name_those_without() {
    let desk = Desk::new();
    let rows = desk.json("sensitivity bad-week --trials 500")["rows"].take();
    let of_stakes = rows
        .as_array()
        .unwrap()
        .iter()
        .filter(|row| row["key"].as_str().unwrap().starts_with("rules.stakes."));
    assert!(of_stakes.clone().all(|row| row["origin"] != "scenario"));
    assert!(
        of_stakes
            .clone()
            .all(|row| row["from"] != "minor" || row["to"] != "critical")
    );
    assert!(
        of_stakes
            .clone()
            .any(|row| row["origin"] == "ruling" && value(&row["difference"]).abs() > 0.2)
    );
    let run = desk.json("run bad-week --trials 20 --out o");
    assert!(run["rulings"].get("stakes.overcome.fail").is_some());
    assert_says(
        &desk.read("o/report.html"),
        &[run["readings"][0].as_str().unwrap()],
    );
}

#[test]
fn only_what_is_certain_has_an_interval_of_no_width() {
    let desk = Desk::new();
    let width =
        |estimate: &Value| estimate["high"].as_f64().unwrap() - estimate["low"].as_f64().unwrap();
    let calm = desk.json("run first-night --set zone.Shop.pressure=0 --trials 100");
    let survivors = &calm["metrics"]["survivors"];
    assert!(
        width(survivors) > 0.03 && survivors["high"].as_f64() <= Some(3.0),
        "{survivors}"
    );
    for (name, estimate) in calm["metrics"].as_object().unwrap() {
        assert!(
            estimate["low"].as_f64()
                >= Some(if name.starts_with("health") {
                    -1.0
                } else {
                    0.0
                }),
            "{name}"
        );
    }
    let difference = |with: &str| {
        desk.json(&format!("compare first-night --set rules.bite.chance=0.3 --with {with} --metric wipe --trials 200"))["metrics"]["wipe"]["difference"].take()
    };
    assert!(width(&difference("rules.bite.chance=0.2999")) > 0.0);
    assert_eq!(width(&difference("rules.bite.chance=30%")), 0.0);
}

#[test]
fn a_run_says_that_its_columns_overlap_and_has_one_base_for_first_to_fall() {
    let desk = Desk::new();
    let screen = desk.told("run first-night --trials 5000 --why");
    assert_says(&screen, &["The columns overlap"]);
    let first = screen.split("as a share of the games: ").nth(1).unwrap();
    let (name, share) = first.split_once(')').unwrap().0.split_once(" (").unwrap();
    assert_says(
        screen.split("First to fall Share of games").nth(1).unwrap(),
        &[&format!("{name} {share}")],
    );
}

#[test]
fn a_replay_tells_only_what_happened() {
    let desk = Desk::new();
    let party =
        "party = [{ name = 'A', social = 20 }, { name = 'B', health = { mental = 2 }, FLAWS }]";
    let replay = |flaws: &str, pressure: u8| {
        desk.write(
            "calm.toml",
            &format!(
                "rounds = 1\ntactic = ['calm']\nzone = [{{ name = 'z', pressure = {pressure} }}]\n{}",
                party.replace("FLAWS", flaws)
            ),
        );
        desk.told("replay calm.toml --trial 1 --set party.A.mental=20")
    };
    let quiet = replay("flaws = []", 0);
    assert!(
        quiet.contains("B is steadied") && !quiet.contains("reaction ends"),
        "{quiet}"
    );
    assert_says(
        &replay("flaws = [{ name = 'Coward', compel = 1 }]", 1),
        &["“Coward” works against B"],
    );
}

#[test]
fn one_thing_cannot_be_varied_twice_with_however_few_values() {
    let desk = Desk::new();
    for flags in [
        "rounds=5 rounds=6,7",
        "rounds=5,6 rounds=7 --json",
        "zone.0.pressure=1 zone.Pharmacy.pressure=2",
    ] {
        assert_says(
            &desk.refusal(&format!("sweep siege --vary {flags}")),
            &["A later --vary sets the same thing"],
        );
    }
}
