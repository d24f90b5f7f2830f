//! Skilled play, as each command shows it.

use super::*;

const DOOR: &str = "rounds = 3
goal = 'out'
party = [{ name = 'Ada', physical = 1, mental = 2, bargain = 'never' }]
zone = [{ name = 'hall', exits = [{ to = 'out', obstacle = 19 }] }, 'out']";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("door.toml", DOOR);
    desk
}

fn escaped(json: &Value) -> f64 {
    json["metrics"]["escaped"]["value"].as_f64().unwrap()
}

#[test]
fn the_range_is_what_each_kind_of_play_gives_alone() {
    let (desk, run) = (desk(), "run door.toml --trials 4000 --practice 4000");
    let (plain, both) = (desk.json(run), desk.json(&format!("{run} --skilled")));
    let skilled = desk.json(&format!("{run} --play skilled"));
    assert!(plain.get("skilled").is_none() && plain["metrics"] == both["metrics"]);
    assert_eq!(both["skilled"]["metrics"], skilled["metrics"]);
    assert_eq!(both["skilled"]["curves"], skilled["curves"]);
    assert!(escaped(&skilled) > escaped(&plain) + 0.03);

    let exact = desk.json("run door.toml --exact --practice 4000 --play skilled");
    assert!((escaped(&exact) - escaped(&skilled)).abs() < 0.03);
}

#[test]
fn a_report_gives_the_range_the_aim_and_the_caveat() {
    let desk = Desk::new();
    let run = "run last-train --trials 2000 --practice 8000 --skilled --why --out";
    for (lang, phrases) in [
        (
            "en",
            ["with ordinary play, and", "aims at", "knows its timetable"],
        ),
        ("ru", ["при обычной игре и", "Умелая игра", "расписание"]),
    ] {
        let screen = single_spaced(&desk.ok(&format!("{run} {lang} --lang {lang}")));
        let page = desk.read(&format!("{lang}/report.html"));
        for phrase in phrases {
            assert!(
                screen.contains(phrase) && page.contains(phrase),
                "{phrase}\n{screen}"
            );
        }
    }
    assert!(desk.read("en/skilled.csv").contains("any_loss"));
}

#[test]
fn every_analysis_plays_skilled_and_gives_the_same_bytes_on_any_threads() {
    let desk = desk();
    for line in [
        "run door.toml --trials 500",
        "zone door.toml --trials 100",
        "sweep door.toml --vary rounds=2,3 --trials 500",
        "compare door.toml --with rounds=2 --trials 500",
        "tune door.toml --vary rounds=1..3 --target rounds=1 --trials 500",
        "sensitivity door.toml --trials 100",
        "advise door.toml --budget 1 --trials 500",
    ] {
        let on = |threads| {
            desk.json(&format!(
                "{line} --play skilled --practice 1000 --threads {threads}"
            ))
        };
        assert_eq!(on(1), on(3), "{line}");
    }
    let replay = desk.ok("replay door.toml --play skilled --practice 4000");
    assert!(
        replay.contains("Ada: ") && !replay.contains("tactic line"),
        "{replay}"
    );
}

/// So little practice leaves much to luck, and so many trials leave little to the dice.
const LUCKY: &str = "first-night --play skilled --practice 8k --trials 10k";

#[test]
fn the_intervals_of_different_seeds_cover_their_mean() {
    let desk = Desk::new();
    let estimate =
        |seed| desk.json(&format!("run {LUCKY} --seed {seed}"))["metrics"]["survivors"].take();
    let estimates = Vec::from_iter((1..=10).map(estimate));
    let mean = estimates.iter().map(value).sum::<f64>() / 10.0;
    let covers = |estimate: &&Value| {
        estimate["low"].as_f64() <= Some(mean) && Some(mean) <= estimate["high"].as_f64()
    };
    assert!(
        estimates.iter().filter(covers).count() >= 9,
        "{estimates:?}"
    );
}

#[test]
fn a_precision_finer_than_the_luck_of_learning_still_ends() {
    let desk = desk();
    for command in [
        "run door.toml",
        "compare door.toml --with rounds=2",
        "campaign door.toml door.toml",
    ] {
        let json = desk.json(&format!(
            "{command} --play skilled --practice 200 --precision 0.5%"
        ));
        // A chance of a half needs 38,416.
        assert!(json["trials"].as_u64().unwrap() < 40_000, "{command}");
    }
}

#[test]
fn an_aim_that_is_no_metric_is_refused_with_the_nearest() {
    let ran = desk().run("check door.toml --set aims={escapd=1}");
    assert!(
        ran.status == 2 && ran.err.contains("did you mean `escaped`"),
        "{}",
        ran.err
    );
}

#[test]
fn the_printed_lines_of_a_built_in_tactic_play_as_it_does() {
    let desk = Desk::new();

    for lang in ["en", "ru"] {
        let printed = desk.ok(&format!("tactics basic --lang {lang}"));
        let lines = &printed[printed.find(" = [").unwrap() + 3..=printed.rfind(']').unwrap()];
        let party = "party = ['Ada', { name = 'Bo', mental = 2 }]\nzone = [{ name = 'hall', pressure = 3 }]";
        desk.write("copy.toml", &format!("tactic = {lines}\n{party}"));
        let copy = "run copy.toml --trials 1000";
        assert_eq!(
            desk.json(copy)["metrics"],
            desk.json(&format!("{copy} --play basic"))["metrics"]
        );
    }
}
