//! `--games`, `--where` and the distributions.

use super::*;

/// By column; an empty cell is left out.
type Game = BTreeMap<String, f64>;

type Question = fn(&Game) -> bool;

fn games(desk: &Desk, line: &str) -> Vec<Game> {
    desk.ok(&format!("run {line} --out out"));
    let text = desk.read("out/games.csv");
    let head = Vec::from_iter(text.lines().next().unwrap().split(','));
    let game = |row: &str| {
        let cells = head.iter().zip(row.split(','));
        cells
            .filter(|(_, cell)| !cell.is_empty())
            .map(|(name, cell)| (name.to_string(), cell.parse().unwrap()))
            .collect()
    };
    text.lines().skip(1).map(game).collect()
}

#[test]
fn where_agrees_with_a_count_over_the_games() {
    let early = |game: &Game| game.get("first_loss").is_some_and(|&round| round <= 4.0);
    let slow = |game: &Game| {
        game.get("escaped_in.Ji-ho")
            .is_some_and(|&round| round > 5.0)
            && game["survivors"] != 4.0
    };
    let grim = |game: &Game| game["wipe"] == 1.0 || game["survivors"] < 2.0;
    let questions: [(&str, &str, Question); 3] = [
        ("first-night", "first_loss <= 4", early),
        (
            "last-train",
            "escaped_in.Ji-ho > 5 and survivors != 4",
            slow,
        ),
        ("bad-week", "wipe == 1 or survivors < 2", grim),
    ];
    for (example, condition, holds) in questions {
        let (desk, line) = (Desk::new(), format!("{example} --trials 3000"));
        let all = games(&desk, &format!("{line} --games 3000"));
        let matching = Vec::from_iter(all.iter().filter(|game| holds(game)).cloned());
        assert!(all.len() == 3000 && matching.len() > 5, "{condition}");

        let filter = format!("--where \"{condition}\"");
        let run = desk.json(&format!("run {line} {filter}"));
        assert_eq!(run["where"]["matched"], matching.len());
        assert_eq!(
            value(&run["where"]["share"]),
            matching.len() as f64 / 3000.0
        );
        for (name, estimate) in run["metrics"].as_object().unwrap() {
            let mean = matching.iter().map(|game| game[name]).sum::<f64>() / matching.len() as f64;
            assert!((value(estimate) - mean).abs() < 1e-9, "{condition}: {name}");
        }
        assert_eq!(
            games(&desk, &format!("{line} {filter} --games 5")),
            matching[..5]
        );
        assert_eq!(
            desk.json(&format!("replay {example} {filter}"))["trial"].as_f64(),
            Some(matching[0]["trial"])
        );
    }
}

#[test]
fn the_distribution_of_escapes_is_a_count_over_the_games() {
    let desk = Desk::new();
    let all = games(&desk, "last-train --trials 2000 --games 2000");
    let text = desk.read("out/distributions.csv");
    let rows = text
        .lines()
        .filter_map(|row| row.strip_prefix("escaped_in,Ji-ho,"));
    let mut total = 0;
    for row in rows.map(|row| Vec::from_iter(row.split(','))) {
        let round = row[0].parse::<f64>().ok();
        let escape = |game: &Game| {
            game.get("escaped_in.Ji-ho")
                .copied()
                .filter(|_| game["survival.Ji-ho"] == 1.0)
        };
        let count = all.iter().filter(|game| escape(game) == round).count();
        assert_eq!(row[1].parse(), Ok(count as f64 / 2000.0), "{row:?}");
        total += count;
    }
    assert_eq!(total, 2000);

    let distributions = |flags: &str| {
        desk.json(&format!("run last-train --trials 2000 {flags}"))["distributions"].take()
    };
    assert_eq!(distributions("--out out")[0]["games"], 2000);
    assert!(distributions("").is_null());
}

#[test]
fn none_or_few_matching_games_and_a_bad_condition_are_told_plainly() {
    let desk = Desk::new();
    let told =
        |condition: &str| desk.told(&format!("run siege --trials 500 --where \"{condition}\""));
    desk.ok("run siege --trials 10");
    assert_says(&told("survivors > 9"), &["Not one of the 500 games"]);
    assert!(desk.path("reports/siege/report.html").is_file());
    assert_says(&told("trial <= 7"), &["! ", " 7 "]);
    for (condition, phrase) in [
        ("first_los <= 3", "first_loss"),
        ("survivors <", "--where"),
        ("loss_cause.bit > 0", "loss_cause.bite"),
        ("survivors < 50%", "50%"),
    ] {
        assert_says(
            &desk.refusal(&format!("run siege --where \"{condition}\"")),
            &[phrase],
        );
    }
}

#[test]
fn every_analysis_writes_a_page_that_stands_alone_and_names_its_command() {
    let desk = Desk::new();
    desk.write("targets.toml", "[[target]]\nname = '<b>x'\nscenario = 'siege'\nmetric = 'wipe'\nexpect = '50%'\nwithin = '50%'");
    for line in [
        "zone siege",
        "options siege",
        "campaign siege siege",
        "sweep siege --vary rounds=1,2",
        "compare siege --with rounds=2",
        "tune siege --vary rounds=1..3 --target rounds=2",
        "sensitivity parking-lot",
        "advise siege --budget 1",
        "verify targets.toml",
        "fit targets.toml --vary rounds=1..9",
        "builds last-train --who Ji-ho",
    ] {
        let command = line.split(' ').next().unwrap();
        desk.ok(&format!("{line} --trials 50 --seed 77 --out {command}"));
        let page = desk.read(&format!("{command}/{command}.html"));
        let page = page.replace("</span><span>", "");
        assert_says(&page, &[&format!("onslaught {line}"), "--seed 77", "<svg"]);
        for outside in ["src=", "stylesheet", "url(http", "<b>x"] {
            assert!(!page.contains(outside), "{command}: {outside}");
        }
    }
}

#[test]
fn any_name_can_be_quoted_in_a_condition() {
    let desk = Desk::new();
    let names = [
        ("Kim (old)", r#"survival."Kim (old)""#),
        ("Tom and Jerry", r#"survival."Tom and Jerry""#),
        ("not A.B <= 2", "survival.'not A.B <= 2'"),
        ("Том и Джерри (мл.)", "survival.«Том и Джерри (мл.)»"),
        (r#"Al "or" Bo"#, r#"survival."Al \"or\" Bo""#),
        ("Al or Bo", r#""survival.Al or Bo" + 0"#),
    ];
    let party = Value::from_iter(names.map(|(name, _)| name));
    desk.write(
        "s.toml",
        &format!("rounds = 4\nparty = {party}\nzone = [{{ name = 'z', pressure = 4 }}]"),
    );
    let all = desk.json("run s.toml --trials 200");
    for (name, typed) in names {
        let ask = |command: &str| {
            let mut command =
                desk.command(&format!("{command} s.toml --trials 200 --json --where"));
            let ran = Ran::from(command.arg(format!("({typed} == 0)")).output().unwrap());
            serde_json::from_str::<Value>(&ran.out).expect(&ran.err)
        };
        let (metric, subset) = (format!("survival.{name}"), ask("run"));
        let lost = 200.0 * (1.0 - value(&all["metrics"][&metric]));
        assert_eq!(subset["where"]["matched"], lost.round() as u64, "{name}");
        assert_eq!(value(&subset["metrics"][&metric]), 0.0, "{name}");
        assert_eq!(ask("replay")["metrics"][&metric], 0, "{name}");
    }
}

#[test]
fn a_condition_can_ask_about_a_detail() {
    let desk = Desk::new();
    for (example, detail) in [
        ("siege --set rounds=20", "loss_cause.bite"),
        ("bad-week", "survivors_exactly.2"),
    ] {
        let line = format!("run {example} --trials 500");
        let mean = |run: &Value| value(&run["details"][detail]);
        let subset = desk.json(&format!("{line} --where {detail}>0"));
        let share = value(&subset["where"]["share"]);
        assert!(mean(&subset) >= 1.0 && share < 1.0, "{detail}");
        assert!(
            (mean(&subset) * share - mean(&desk.json(&line))).abs() < 1e-9,
            "{detail}"
        );
        desk.json(&format!("replay {example} --where {detail}>0"));
    }
}
