//! Days that pass outside a rest, and concentrating with points to spend.

use super::*;

const HURT: &str = "party.Casey.conditions={wound={minor=1, serious=1}, addiction={serious=1}}; scene.S.stakes={partial=none, fail=none}";

#[test]
fn a_day_of_school_runs_the_clocks_but_heals_nothing_minor_and_no_addiction() {
    week("school", &[HURT])
        .plays(&[3, 3, 3, 2])
        .expect("burden.wound.Casey=4")
        .plays(&[3, 3, 3])
        .expect("burden.wound.Casey=1 burden.addiction.Casey=3");
}

#[test]
fn days_pass_for_those_who_take_no_part_and_after_the_scene_is_won() {
    let project = "scene.S.days=2; scene.S.goal=1; scene.S.who=[Robin]; scene.S.treatment=true; rules.heal.dice=[4, 12]";
    week("project", &[WITH_ROBIN, HURT, project])
        .plays(&[1, 4, 2])
        .expect("won.S=1 burden.wound.Casey=4 burden.addiction.Casey=0")
        .plays(&[])
        .expect("burden.wound.Casey=1 rounds=1");
}

#[test]
fn no_day_passes_in_a_scene_that_is_not_played() {
    let story = "scene=[{name=A, move=analyze, goal=1}, {name=S, move=school, if_won=A}]";
    week("school", &[story, HURT])
        .plays(&[5])
        .plays(&[])
        .expect("burden.wound.Casey=4");
}

#[test]
fn overcome_makes_progress_on_any_success() {
    week("overcome", &["scene.S.goal=2"])
        .plays(&[3])
        .plays(&[5])
        .expect("won.S=0")
        .plays(&[1])
        .expect("won.S=1");
}

#[test]
fn the_die_of_concentration_is_fixed_before_points_are_spent() {
    let gifted =
        "party.Casey.counters.stress=4; party.Casey.traits=[a]; party.Casey.spend=advantage";
    // Two d10, though the 3 points left would give a d12.
    week("concentrate", &[gifted])
        .plays(&[10, 2])
        .expect("won.S=1 strength.Casey=3 advantages_bought=1");
    week("concentrate", &[gifted, "rules.concentrate.spends=false"])
        .plays(&[2])
        .expect("strength.Casey=4");
}

#[test]
fn nobody_concentrates_after_the_winner() {
    week("concentrate", &[WITH_ROBIN])
        .plays(&[1])
        .expect("won.S=1 powers.Casey=1 backfires.Robin=0");
}
