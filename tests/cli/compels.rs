//! Who decides whether a compel is accepted.

use super::*;

/// Whether Ada, whose flaw works against her at once, goes along with it.
fn accepts(ada: &str, flags: &str) -> bool {
    let desk = Desk::new();
    desk.write(
        "hall.toml",
        &format!(
            "rounds = 1
            party = [{{ name = 'Ada', flaws = [{{ name = 'Pride', compel = 1.0 }}], {ada} }}]
            zone = [{{ name = 'hall', pressure = 1 }}]"
        ),
    );
    let told = desk.told(&format!("replay hall.toml --trial 1 {flags}"));
    let has_accepted = told.contains("goes along with it");
    assert_ne!(has_accepted, told.contains("refuses"), "{told}");
    has_accepted
}

#[test]
fn team_gives_up_cover_for_resolve_but_does_not_let_itself_be_caught() {
    for (position, is_accepted) in [
        ("covered", true),
        ("steady", true),
        ("exposed", false),
        ("pinned", false),
        ("grabbed", false),
    ] {
        let ada = format!("position = '{position}'");
        assert_eq!(accepts(&ada, ""), is_accepted, "{position}");
    }
}

#[test]
fn frayed_nerves_are_risked_only_to_keep_out_of_the_crowds_grip() {
    for (position, mental, is_accepted) in [
        ("exposed", 3, true),
        ("pinned", 3, false),
        ("pinned", 1, true),
    ] {
        let ada = format!("position = '{position}', health = {{ mental = {mental} }}");
        assert_eq!(accepts(&ada, ""), is_accepted, "{ada}");
    }
}

#[test]
fn a_habit_in_the_file_binds_team_and_a_tactic_of_lines_accepts() {
    assert!(accepts("position = 'exposed', compels = 'accept'", ""));
    assert!(!accepts("position = 'covered', compels = 'refuse'", ""));
    assert!(accepts("position = 'exposed'", "--play basic"));
}
