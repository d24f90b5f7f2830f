//! Every command says what was changed, and gives every warning that applies.

use super::*;

const CELLAR: &str = "rounds = 3
goal = 'Street'
party = [{ name = 'Ana', physical = 1 }]
zone = [{ name = 'Cellar', pressure = 2, exits = [{ to = 'Street', work = 3 }] }, { name = 'Street' }]";

/// Each command that plays a scenario as it is written.
const ANALYSES: [&str; 7] = [
    "run FILE",
    "sweep FILE --vary KEY=1,2",
    "compare FILE --with KEY=2",
    "tune FILE --vary KEY=1..9 --target rounds=2",
    "sensitivity FILE",
    "advise FILE --budget 1",
    "charts FILE --gm",
];

fn lines(file: &str, key: &str, more: &[&str]) -> Vec<String> {
    let all = ANALYSES.iter().chain(more);
    all.map(|line| {
        format!(
            "{} --trials 200",
            line.replace("FILE", file).replace("KEY", key)
        )
    })
    .collect()
}

fn warnings(desk: &Desk, line: &str) -> String {
    let json: Value = serde_json::from_str(&desk.run(&format!("{line} --json")).out).expect(line);
    json["warnings"].to_string()
}

#[test]
fn every_analysis_warns_of_unused_lines() {
    let desk = Desk::new();
    desk.write("cellar.toml", CELLAR);
    for line in lines("cellar.toml", "party.Ana.physical", &[]) {
        let told = warnings(&desk, &format!("{line} --set tactic=[organize,team]"));
        assert_says(&told, &["never used: `organize`"]);
    }
    assert_says(
        &warnings(
            &desk,
            "zone cellar.toml --trials 50 --set tactic=[organize,team]",
        ),
        &["never used: `organize`"],
    );
    let sweep = desk.told("sweep cellar.toml --vary zone.Cellar.exits.0.work=1,50,60 --trials 200");
    assert_says(
        &sweep,
        &[
            "! In 2 of 3 variants, such as zone.Cellar.exits.0.work=50",
            "Nobody ever reached Street",
        ],
    );
}

#[test]
fn unfinished_games_count_in_the_figure_and_need_no_warning() {
    let desk = Desk::new();
    desk.write("cellar.toml", CELLAR);
    for rounds in [5, 8, 11, 14, 30] {
        let run = desk.json(&format!(
            "run cellar.toml --set rounds={rounds} --trials 2000"
        ));
        let [not_out, lost] = ["not_out", "any_loss"].map(|name| value(&run["metrics"][name]));
        let unfinished = value(&run["details"]["unfinished"]);
        assert!((not_out - lost - unfinished).abs() < 1e-9, "{rounds}");
        assert!(rounds > 5 || unfinished > 0.05);
        assert_eq!(run["warnings"].to_string(), "[]");
    }
}

#[test]
fn a_warning_about_one_side_or_one_variant_names_it() {
    let desk = Desk::new();
    let compare =
        desk.told("compare siege --with tactic=[organize,team] party.*.tactic=none --trials 200");
    assert_says(&compare, &["! B: In tactic, never used: `organize`"]);
    // A line that any variant uses is no mistake.
    let sweep =
        "sweep first-night --set \"tactic=['wait if round > 2', team]\" --trials 200 --vary";
    assert!(!warnings(&desk, &format!("{sweep} rounds=1,5")).contains("never used"));
    assert!(warnings(&desk, &format!("{sweep} rounds=1,2")).contains("never used"));
    assert_says(
        &warnings(&desk, "sweep siege --vary zone.0.growth=0,1 --trials 20"),
        &["write 0.1 with a point"],
    );
}

#[test]
fn the_other_game_is_warned_of_in_every_analysis_too() {
    let desk = Desk::new();
    desk.write("hill.toml", "system = 'evergreen-state'\nparty = [{ name = 'A', spend = 'advantage' }]\nscene = [{ name = 's', move = 'endure' }]");
    for line in lines("hill.toml", "scene.0.repeat", &[]) {
        assert_says(&warnings(&desk, &line), &["With no traits"]);
    }
}

#[test]
fn every_result_names_its_changes_and_its_seed() {
    let desk = Desk::new();
    desk.write(
        "cellar.toml",
        &format!("{CELLAR}\nrules = {{ 'bite.chance' = 0.3 }}"),
    );
    for line in lines(
        "cellar.toml",
        "party.Ana.physical",
        &["zone FILE", "replay FILE"],
    ) {
        let line = format!("{line} --seed 77 --set zone.0.pressure=3");
        let inputs = serde_json::from_str::<Value>(&desk.run(&format!("{line} --json")).out)
            .unwrap()["inputs"]
            .take();
        assert_eq!(
            (&inputs["scenario"], &inputs["seed"]),
            (&"cellar".into(), &77.into()),
            "{line}"
        );
        assert_eq!(
            (&inputs["set"][0], &inputs["rules"]["bite.chance"]),
            (&"zone.0.pressure=3".into(), &0.3.into()),
            "{line}"
        );
        let screen = single_spaced(&desk.run(&line).out);
        assert_says(&screen, &["zone.0.pressure=3", "bite.chance = 0.3"]);
        assert!(
            screen.contains("seed 77") || line.starts_with("charts"),
            "{screen}"
        );
    }
    assert_says(
        &desk.told("odds defence --pressure 2 --set rules.bite.chance=0.3"),
        &["rules.bite.chance=0.3"],
    );
    // As typed at the top of the page, and in words under each of its charts.
    let page = desk.read("reports/cellar/report.html");
    assert!(page.contains("zone.0.pressure=3"));
    assert!(page.matches("Cellar: ").count() > 4);
}

#[test]
fn a_chart_made_under_changes_is_not_the_chart_made_without() {
    let desk = Desk::new();
    // With no group in the scenario, this rule changes no figure.
    desk.ok("zone siege --pressure 1 --trials 20 --out plain");
    desk.ok("zone siege --pressure 1 --trials 20 --out changed --set rules.npc.partial=0.9");
    let (plain, changed) = (desk.files("plain"), desk.files("changed"));
    assert!(plain["zone.csv"] == changed["zone.csv"] && plain["zone.png"] != changed["zone.png"]);
}
