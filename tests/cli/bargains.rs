//! Who decides what a marginal result becomes.

use super::*;

/// Every action here is against 10, so a total of 9 is marginal with one strain and with none.
const HALL: &str = "goal = 'out'
    rounds = 9
    party = [{ name = 'Ada', resolve = 0 }]
    zone = [{ name = 'hall', pressure = 1, exits = ['lane'] }, { name = 'lane', pressure = 1, exits = ['out'] }, 'out']";

/// What became of Ada's marginal result: the rounds of strain after this one, or None if she failed.
fn strain_taken(changes: &str, flags: &str) -> Option<u8> {
    let desk = Desk::new();
    desk.write("hall.toml", &format!("{changes}\n{HALL}"));
    let told = desk.told(&format!(
        "play hall.toml --dry-run --seed 1 --roll Ada.action=9 {flags}"
    ));
    let Some((_, rest)) = told.split_once("for this round and ") else {
        assert_says(&told, &["a marginal failure"]);
        return None;
    };
    rest[..1].parse().ok()
}

#[test]
fn a_habit_in_the_file_binds_team_too() {
    for (habit, rounds) in [("never", None), ("light", Some(2)), ("serious", Some(4))] {
        let flags = format!("--set party.Ada.bargain={habit}");
        assert_eq!(strain_taken("", &flags), rounds, "{habit}");
    }
}

#[test]
fn a_tactic_of_lines_and_an_action_declared_at_the_table_take_a_light_consequence() {
    // With so little between them, the serious one is the better, since it brings Resolve.
    let cheap = "rules.strain.rounds = [2, 3]";
    assert_eq!(strain_taken(cheap, ""), Some(3));
    assert_eq!(strain_taken(cheap, "--play basic"), Some(2));
    assert_eq!(strain_taken(cheap, "--do Ada=move"), Some(2));
}

#[test]
fn in_the_crowds_grip_team_takes_a_second_strain_that_habit_would_not() {
    let caught = "--set party.Ada.position=grabbed --set party.Ada.strained=2";
    assert!(strain_taken("", caught).is_some());
    for flags in ["--set party.Ada.bargain=light", "--play basic"] {
        assert_eq!(strain_taken("", &format!("{caught} {flags}")), None);
    }
}

#[test]
fn an_action_that_a_line_asks_for_is_not_given_up() {
    for action in ["assess", "find-advantage", "barricade", "prepare-route"] {
        let tactic = format!("tactic = ['{action}', 'team']");
        assert!(strain_taken(&tactic, "").is_some(), "{action}");
    }
}

#[test]
fn no_resolve_is_earned_by_idle_rolls_in_a_quiet_room() {
    let desk = Desk::new();
    desk.write(
        "wait.toml",
        "goal = 'out'
        rounds = 16
        tactic = ['assess', 'barricade', 'find-advantage', 'team']
        party = ['Ada', 'Bo', 'Cy']
        zone = [{ name = 'hall', exits = [{ to = 'lane', opens = 12 }] }, { name = 'lane', pressure = 3, exits = ['out'] }, 'out']",
    );
    let waits = (1..=8).map(|trial| {
        let told = desk.told(&format!("replay wait.toml --trial {trial}"));
        told.split("Round 12").next().unwrap().to_owned()
    });
    let told: String = waits.collect();
    assert!(told.contains("is strained") && !told.contains("gains Resolve"));
}

#[test]
fn weighing_them_does_no_worse_than_any_habit_whatever_a_strain_costs() {
    let desk = Desk::new();
    for rule in ["rounds=[2,4]", "rounds=[2,9]", "rounds=[0,1]", "penalty=2"] {
        let [best, habits @ ..] = ["best", "never", "light", "serious"].map(|habit| {
            let json = desk.json(&format!(
                "run first-night --play team --trials 6k --set rules.strain.{rule} --set party.*.bargain={habit}"
            ));
            value(&json["metrics"]["survivors"])
        });
        // One point a character.
        let is_no_worse = habits.iter().all(|habit| best > habit - 0.03);
        assert!(is_no_worse, "{rule}: {best}, {habits:?}");
    }
}

#[test]
fn on_the_way_out_nobody_stays_pinned_to_spare_themself_a_strain() {
    let pinned =
        "--set party.Ada.position=pinned --set party.Ada.strained=2 --set zone.hall.pressure=0";
    assert_eq!(strain_taken("", pinned), Some(2));
}
