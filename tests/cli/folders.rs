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

const SCENARIO: &str = "rounds = 1\nparty = ['Ada']\nzone = ['z']\n";

/// The folder that the screen names.
#[track_caller]
fn written_to(screen: &str) -> String {
    let (_, path) = screen.split_once("Written: ").expect(screen);
    let path = path.lines().next().unwrap().replace('\\', "/");
    path.rsplit_once('/').unwrap().0.to_owned()
}

fn desk_with_namesakes() -> Desk {
    let desk = Desk::new();
    for folder in ["a", "b"] {
        std::fs::create_dir(desk.path(folder)).unwrap();
        desk.write(&format!("{folder}/siege.toml"), SCENARIO);
        desk.write(&format!("{folder}/t.toml"), TARGETS);
    }
    desk
}

#[test]
fn each_source_and_subset_has_a_folder_of_its_own_and_comes_back_to_it() {
    let desk = desk_with_namesakes();
    let folder_of = |line: &str| written_to(&desk.ok(&format!("{line} --trials 20")));
    for (line, folder) in [
        ("run a/siege.toml", "siege"),
        ("run b/siege.toml", "siege-2"),
        ("replay siege", "siege-3/replay"),
        ("replay b/../a/siege.toml --set rounds=2", "siege/replay"),
        ("run a/siege.toml --where trial<5", "siege/where"),
        ("run a/siege.toml --where trial>5", "siege/where-2"),
        ("run a/siege.toml --where trial<5", "siege/where"),
        (
            "replay b/siege.toml --where trial>5",
            "siege-2/replay-where",
        ),
        ("campaign a/siege.toml b/siege.toml", "siege/campaign"),
        ("campaign a/siege.toml a/siege.toml", "siege/campaign-2"),
        ("compare a/siege.toml b/siege.toml", "siege/compare"),
        ("compare a/siege.toml siege", "siege/compare-2"),
        ("verify a/t.toml", "t/verify"),
        ("verify b/t.toml", "t-2/verify"),
    ] {
        assert_eq!(folder_of(line), format!("reports/{folder}"), "{line}");
    }
    let [first, second] = ["reports/siege", "reports/siege-2"].map(|folder| desk.files(folder));
    assert!(first["summary.json"] == second["summary.json"]);

    std::fs::remove_dir_all(desk.path("reports/siege")).unwrap();
    desk.write("b/siege.toml", &SCENARIO.replace("Ada", "Bo"));
    assert_eq!(folder_of("replay b/siege.toml"), "reports/siege-2/replay");
}

#[test]
fn standard_input_is_known_by_its_text() {
    let desk = Desk::new();
    for (name, folder) in [("Ada", "stdin"), ("Bo", "stdin-2"), ("Ada", "stdin")] {
        desk.write("piped", &SCENARIO.replace("Ada", name));
        let piped = std::fs::File::open(desk.path("piped")).unwrap();
        let ran = desk.command("replay - --trial 1").stdin(piped).output();
        assert_eq!(
            written_to(&Ran::from(ran.unwrap()).out),
            format!("reports/{folder}/replay")
        );
    }
}

#[test]
fn namesakes_that_are_run_at_once_do_not_share_a_folder() {
    let desk = desk_with_namesakes();
    let started = ["a/siege.toml", "b/siege.toml", "siege"].map(|file| {
        let mut command = desk.command(&format!("replay {file} --trial 1"));
        command
            .stdout(std::process::Stdio::piped())
            .spawn()
            .unwrap()
    });
    let mut folders =
        started.map(|child| written_to(&Ran::from(child.wait_with_output().unwrap()).out));
    folders.sort();
    assert_eq!(
        folders,
        ["siege-2", "siege-3", "siege"].map(|name| format!("reports/{name}/replay"))
    );
}

#[test]
fn a_default_folder_is_the_same_bytes_wherever_the_project_lies() {
    let [one, other] = [(); 2].map(|()| {
        let desk = desk_with_namesakes();
        let mut command = desk.command("replay --trial 1");
        command.arg(desk.path("a/siege.toml")).output().unwrap();
        [
            desk.files("reports/siege"),
            desk.files("reports/siege/replay"),
        ]
    });
    assert!(one == other);
}
