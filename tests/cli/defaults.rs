//! With no setting at all, the books' rules are played and the figure is the right one.

use super::*;

#[test]
fn the_order_of_the_file_changes_nothing() {
    let solved = |party: &str| {
        let desk = Desk::new();
        desk.write(
            "a.toml",
            &format!("rounds = 1\nparty = [{party}]\nzone = [{{ name = 'z', pressure = 3 }}]"),
        );
        value(&desk.json("run a.toml --exact")["metrics"]["health.physical.B"])
    };
    let (a, b) = (
        "{ name = 'A', physical = 2 }",
        "{ name = 'B', position = 'grabbed' }",
    );
    assert!((solved(&format!("{a}, {b}")) - solved(&format!("{b}, {a}"))).abs() < 1e-12);
}

#[test]
fn resolve_is_spent_on_an_objective_in_ordinary_and_in_skilled_play() {
    let desk = Desk::with_scenes(&["radio"]);
    let done = |flags: &str| {
        value(&desk.json(&format!("run radio.toml --exact {flags}"))["metrics"]["done.Radio"])
    };
    assert!((done("") - 114.0 / 216.0).abs() < 1e-12);
    // Skill takes bargains too, so 8 is enough with the boost.
    assert!(
        done("--play skilled --practice 20k --set party.A.decisive=[]") >= 181.0 / 216.0 - 1e-12
    );
}

#[test]
fn a_group_that_stands_idle_in_a_horde_loses_people() {
    let desk = Desk::with_scenes(&["pair"]);
    let run = desk.json("run pair.toml --trials 1k --play idle --set \"npc=[{name=G, size=9}]\"");
    assert!(value(&run["metrics"]["npc_lost.G"]) > 5.0);
    assert_eq!(run["warnings"], serde_json::json!([]));
}

#[test]
fn wounds_heal_at_school_and_nobody_concentrates_after_the_winner() {
    let desk = Desk::with_scenes(&["school", "won-already"]);
    assert_eq!(
        value(&desk.json("run school.toml --trials 2k")["metrics"]["critical.wound.A"]),
        0.0
    );
    let won = desk.json(
        "run won-already.toml --trials 2k --set rules.turn.order=listed --where \"powers.A == 1\"",
    );
    assert_eq!(value(&won["metrics"]["survival.B"]), 1.0);
}

#[test]
fn the_default_habits_spend_points_and_fight_as_well_as_the_best_fixed_ones() {
    let desk = Desk::new();
    let played = |flags: &str| {
        let metrics = &desk.json(&format!("run parking-lot --trials 20k {flags}"))["metrics"];
        ["any_loss", "won.The thing under the lamp"].map(|name| value(&metrics[name]))
    };
    let [loss, won] = played("");
    for habit in ["attack", "guard", "choke", "aim"] {
        let [its_loss, its_won] = played(&format!("--set party.*.fight={habit}"));
        assert!(loss <= its_loss + 0.05 && won >= its_won - 0.05, "{habit}");
    }
    desk.write("plain.toml", "system = 'evergreen-state'\nparty = ['A']\nscene = [{ name = 'S', move = 'overcome', repeat = 9 }]");
    assert!(value(&desk.json("run plain.toml --trials 1k")["details"]["steps_bought"]) > 1.0);
}

#[test]
fn every_default_stake_is_a_ruling() {
    let rulings = &Desk::new().json("run parking-lot --trials 10")["rulings"];
    for stake in [
        "overcome.partial",
        "overcome.fail",
        "endure.partial",
        "endure.fail",
    ] {
        assert!(rulings[format!("stakes.{stake}")].is_string(), "{stake}");
    }
}

#[test]
fn with_a_goal_verdicts_ratings_and_the_default_metric_go_by_getting_out() {
    let desk = Desk::with_scenes(&["locked-in"]);
    let shut = "locked-in.toml --trials 2k --set zone.Room.exits.0.work=8";
    assert_says(
        &desk.told(&format!("run {shut}")),
        &[
            "Hopeless. The chance that A gets out",
            "only the rounds running out",
        ],
    );
    let run = desk.json(&format!("run {shut}"));
    let [out, not_out, loss] =
        ["escaped", "not_out", "any_loss"].map(|name| value(&run["metrics"][name]));
    let parts = ["not_out_by.loss", "not_out_by.time"].map(|name| value(&run["details"][name]));
    assert!((out + not_out - 1.0).abs() < 1e-12 && (parts[0] + parts[1] - not_out).abs() < 1e-12);
    assert!(loss < 0.02 && parts[0] == loss);
    let room = &desk.json(&format!("zone {shut} --zone Room --pressure 0"))["cells"][0];
    assert_eq!(room["crossing"]["rating"], "hopeless");

    let builds = desk.json(
        "builds locked-in.toml --who A --points 1 --trials 2k --set zone.Room.exits.0.work=3",
    );
    assert!(builds["builds"][0]["set"]["party.A.physical"].as_i64() >= Some(2));
    for command in ["builds --who A", "options", "sensitivity", "advise"] {
        assert_eq!(
            desk.json(&format!("{command} locked-in.toml --trials 100"))["metric"],
            "escaped",
            "{command}"
        );
    }
}

#[test]
fn builds_tries_all_that_the_points_can_buy() {
    let desk = Desk::with_scenes(&["hurt"]);
    let builds = desk.json("builds hurt.toml --who A --points 3 --trials 200");
    let physical = builds["builds"]
        .as_array()
        .unwrap()
        .iter()
        .map(|build| build["set"]["party.A.physical"].as_i64());
    assert_eq!(
        (physical.clone().min(), physical.max()),
        (Some(Some(-1)), Some(Some(5)))
    );
}

#[test]
fn a_table_that_rises_by_default_rises_in_a_fit() {
    let desk = Desk::new();
    // The first wants the harder actions at the lower pressure.
    let target = |pressure, expect| {
        format!(
            "[[target]]\nname = '{pressure}'\nscenario = 'standard'\nset = ['zone.0.pressure={pressure}', 'rounds=6']\n\
             metric = 'any_loss'\nexpect = '{expect}%'\nwithin = '3%'\n"
        )
    };
    desk.write("t.toml", &(target(2, 40) + &target(3, 15)));
    let line = "fit t.toml --vary rules.action.difficulty.2=8..20 rules.action.difficulty.3=8..20 --trials 3k --json";
    let fit: Value = serde_json::from_str(&desk.run(line).out).unwrap();
    let fitted = |index: u8| {
        fit["set"][format!("rules.action.difficulty.{index}")]
            .as_i64()
            .unwrap()
    };
    assert!([10, fitted(2), fitted(3), 14].is_sorted(), "{}", fit["set"]);
}

#[test]
fn a_default_run_plays_two_million_rounds_and_is_good_to_a_fifth_of_a_point() {
    for (rounds, games) in [(4, 500_000..600_000), (12, 250_000..250_001)] {
        let desk = Desk::with_scenes(&["pair"]);
        let run = desk.json(&format!(
            "run pair.toml --play hold --set rounds={rounds} --set zone.*.pressure=1"
        ));
        assert!(games.contains(&run["trials"].as_u64().unwrap()), "{rounds}");
        assert!(run["rounds_played"].as_u64() >= Some(2_000_000));
        let loss = &run["metrics"]["any_loss"];
        assert!(loss["high"].as_f64().unwrap() - value(loss) <= 0.002);
    }
}

#[test]
fn a_first_verdict_comes_only_where_skilled_play_is_waited_for_and_changes_no_figure() {
    let desk = Desk::with_scenes(&["pair"]);
    let run = "run pair.toml --trials 30k --practice 1k";
    for line in [run, "campaign pair.toml --trials 1k --practice 1k"] {
        let foretells = |flags: &str| {
            let ran = desk.run(&format!("{line} {flags}"));
            assert!(
                ran.status == 0 && !ran.out.contains("So far"),
                "{}",
                ran.err
            );
            ran.err.contains("So far, with ordinary play: ")
        };
        assert!(foretells("--skilled"), "{line}");
        assert!(!foretells("--no-skilled") && !foretells("--skilled --json"));
    }
    // `compare` plays the same games in one go.
    let whole = desk.json("compare pair.toml --with rounds=1 --trials 30k");
    assert_eq!(
        value(&desk.json(run)["metrics"]["survivors"]),
        value(&whole["metrics"]["survivors"]["a"])
    );
}
