//! A later command does not cost the user an earlier result.

use super::*;

/// Any result meets them.
const TARGETS: &str =
    "[[target]]\nname = 'a'\nscenario = 'siege'\nmetric = 'wipe'\nexpect = '50%'\nwithin = '50%'\n";

#[test]
fn fitted_rules_outlast_a_fit_of_other_keys_and_a_fit_that_fails() {
    let desk = Desk::new();
    let fit = |flags: &str| desk.run(&format!("fit t.toml --trials 50 --out o --vary {flags}"));
    desk.write("t.toml", TARGETS);
    assert_eq!(fit("rules.bite.incubation=2..3").status, 0);
    let rules = desk.read("o/rules.toml");

    assert_says(
        &fit("party.*.physical=2..3").out,
        &["rules.toml is from an earlier run"],
    );
    assert_eq!(desk.read("o/rules.toml"), rules);

    desk.write(
        "t.toml",
        &TARGETS
            .replace("'wipe'", "'rounds'")
            .replace("'50%'\nwithin = '50%'", "900\nwithin = 1"),
    );
    let failed = fit("rules.bite.incubation=4..5 --lang ru");
    assert_eq!(failed.status, 1);
    assert_says(&failed.out, &["Прежний rules.toml", "rules.kept-1.toml"]);
    assert_eq!(desk.read("o/rules.kept-1.toml"), rules);
}

#[test]
fn advice_and_games_are_kept_when_they_differ_and_only_then() {
    for (line, change, name, kept) in [
        (
            "advise parking-lot --budget 1",
            "--set scene.0.repeat=2",
            "advised.toml",
            "advised.kept-1.toml",
        ),
        (
            "run parking-lot --games 9",
            "--seed 2",
            "games.csv",
            "games.kept-1.csv",
        ),
    ] {
        let (desk, line) = (Desk::new(), format!("{line} --trials 20 --out ."));
        desk.ok(&line);
        let first = desk.read(name);
        assert!(!desk.told(&line).contains("earlier") && !desk.path(kept).exists());
        assert_says(&desk.run(&format!("{line} {change} --json")).err, &[kept]);
        assert!(
            desk.read(kept) == first && desk.read(name) != first,
            "{line}"
        );
    }
}
