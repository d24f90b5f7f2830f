//! What conditions see, and tactics that name others.

use super::*;

fn holds(condition: &str, settings: &[&str]) -> bool {
    let line = format!("party.Ada.tactic=[wait if {condition}]");
    let mut night = night(&[settings, &[&line]].concat());
    night.turn(ADA, "").metric("uses.party.Ada.tactic.0") == 1
}

#[test]
fn each_variable_has_the_value_that_the_manual_gives_it() {
    let party = "party=[{name=Ada, physical=2, mental=1, social=-1, aspects=[x], \
        flaws=[{name=y, penalty=2, hinders=[mental]}], health={physical=4}, zone=yard}, \
        {name=Bo, physical=-1, zone=yard}, Cy]";
    let scene = [
        ROUTE,
        party,
        WITH_STAFF,
        "npc.Staff.zone=yard; npc.Staff.helpless=4",
        "zone.street.pressure=3; rounds=7",
    ];
    for fact in [
        "zone == yard",
        "difficulty == 10",
        "next.pressure == 3",
        "physical == 2",
        "mental == 0",
        "social == 0",
        "ally.physical == -1",
        "strained == 0",
        "bitten == 0",
        "allies == 1",
        "behind == 1",
        "rounds_left == 7",
        "group.helpless == 4",
        "ally.physical + 3 == physical",
        "ally.position == position",
    ] {
        assert!(
            holds(fact, &scene) && !holds(&fact.replace("==", "!="), &scene),
            "{fact}"
        );
    }
}

#[test]
fn a_comparison_is_false_if_either_side_has_no_value() {
    for variable in ["next.pressure", "ally.physical", "behind", "group.helpless"] {
        for condition in [
            format!("{variable} != 99"),
            format!("round + 99 != {variable}"),
        ] {
            assert!(
                !holds(&condition, &[]) && holds(&format!("not {condition}"), &[]),
                "{condition}"
            );
        }
    }
}

#[test]
fn strain_and_a_bite_show_in_their_variables() {
    let mut strained = night(&["tactic=[wait if strained == 1, assess]"]);
    strained
        .turn(ADA, "12")
        .turn(ADA, "")
        .expect("uses.tactic.0=1");
    let mut bitten = night(&["tactic=[wait if bitten == 1]; party.Ada.position=grabbed"]);
    bitten
        .plays("10 6 hit 18")
        .expect("uses.tactic.0=0")
        .turn(ADA, "")
        .expect("uses.tactic.0=1");
}

#[test]
fn a_line_that_names_a_tactic_stands_for_its_lines() {
    let lines = |settings: &str| {
        let lines = night(&[settings]).game.tactics.of(ADA).lines.iter();
        lines
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join("; ")
    };
    assert_eq!(
        lines("tactics.a=[assess, B]; tactics.b=[calm, idle]; tactic=[a, move]"),
        "assess; calm; wait; move"
    );
    assert_eq!(
        lines("tactics.hold=[calm]; tactics.move=[calm]; tactic=[hold, move]"),
        "calm; move"
    );
    assert_eq!(
        lines("tactic=[basic]"),
        "hold-position if position <= pinned; redirect if pressure <= 1; \
         rescue if pressure <= 2 and (ally.position <= grabbed or position >= steady); \
         objective; carry; move; task; work; rescue; calm if ally.health.mental <= 0; \
         barricade if position >= steady; hold-position; \
         hold-back if pressure <= 2 or barrier > 0 and pressure <= 3; first-aid; predict; calm"
    );
}
