//! Other dice, a roll for each, stress levels, aspects for one thing, items, and someone to be found.

use super::*;

const CHILD: &str = "party=[Ada, {name=Bo, joins=child}]; objective=[{name=child, zone=hall}]; party.Ada.tactic=[objective]; party.*.bargain=never";
const ROPE: &str = "tactic=[move]; party.*.bargain=never; party.Ada.aspects=[{name=rope, bonus=3, helps=[move], uses=1}]";

fn gets_through(night: &mut Night) -> bool {
    night.of(ADA).zone != HALL
}

#[test]
fn a_check_and_the_crowd_each_roll_their_own_dice() {
    let after = |setting, script| night(&[setting]).plays(script).position(ADA);
    // The onslaught is 10 + 2, and steady adds 1, so 11 ties.
    assert_eq!(after("rules.dice.check=2d10", "10 10+1"), Steady);
    assert_eq!(after("rules.dice.check=2d10", "10 9+1"), Exposed);
    assert_eq!(after("rules.dice.onslaught=d20", "d10 11"), Steady);
    assert_eq!(after("rules.dice.onslaught=d20", "d11 11"), Exposed);
}

#[test]
fn dropped_dice_do_not_count_and_a_top_face_is_rolled_again_only_once() {
    let after = |dice, script| {
        night(&[&format!("rules.dice.check='{dice}'")])
            .plays(script)
            .position(ADA)
    };
    assert_eq!(after("4d6kh3", "10 4+3+4+3"), Steady);
    assert_eq!(after("4d6kl3", "10 4+3+4+3"), Exposed);
    assert_eq!(after("d6!", "10 6+6"), Steady);
    assert_eq!(after("d6!", "10 6+4"), Exposed);
}

#[test]
fn a_reroll_takes_the_lowest_die_that_was_kept_and_rolls_one_of_the_same_sides() {
    let rerolled = |script| {
        let mut night =
            night(&["rules.dice.check=3d10kh2; party.Ada.resolve=1; party.Ada.spend=[reroll]"]);
        night.plays(script).position(ADA)
    };
    // 5 + 2 would cost health. The 2 is rolled again, and the 1 stays dropped.
    assert_eq!(rerolled("10 5+1+2 d10"), Steady);
    assert_eq!(rerolled("10 5+1+2 d5"), Exposed);
}

#[test]
fn with_a_roll_for_each_the_same_defence_can_hold_for_one_and_fail_for_another() {
    let mut night = night(&[WITH_BO, "rules.onslaught.roll=each"]);
    night.plays("10 11 11 11");
    assert_eq!([ADA, BO].map(|who| night.position(who)), [Steady, Exposed]);
}

#[test]
fn the_stress_levels_move_the_penalties() {
    let stress = |levels: &str| {
        [6, 5, 4, 3, 2].map(|mental| {
            let health = format!("party.Ada.mental=1; party.Ada.health.mental={mental}");
            night(&[levels, &health]).of(ADA).stress
        })
    };
    assert_eq!(stress(""), [0, 0, 1, 1, 2]);
    assert_eq!(stress("rules.stress.levels=[5,4,3,1]"), [0, 1, 1, 2, 2]);
}

#[test]
fn the_second_level_says_when_damage_leaves_a_reaction_pending() {
    let haunted = "zone.hall.pressure=0; zone.hall.horror=1; party.*.reactions=[freeze]; party.Ada.health.mental=4";
    night(&[haunted, "rules.stress.levels=[4,4,2,1]"])
        .plays("3")
        .plays("18")
        .expect("reactions.Ada=1");
}

#[test]
fn stress_weighs_on_a_physical_action_only_if_it_applies_to_all() {
    let shaken = "tactic=[move]; party.Ada.health.mental=4";
    let needed = |setting| roll_needed(&[ROUTE, shaken, setting], gets_through);
    assert_eq!(["", "rules.stress.applies=all"].map(needed), [13, 14]);
}

#[test]
fn an_aspect_or_a_flaw_for_one_thing_counts_for_that_alone() {
    let needed = |setting| roll_needed(&[ROUTE, "tactic=[move]", setting], gets_through);
    let sheets = [
        "party.Ada.aspects=[{name=a, bonus=2, helps=[move]}]",
        "party.Ada.aspects=[{name=a, bonus=2, helps=[rescue, defence]}]",
        "party.Ada.aspects=[{name=a, bonus=2, helps=[move]}, {name=b, bonus=1, helps=[physical]}]",
        "party.Ada.flaws=[{name=a, penalty=2, hinders=[move]}, {name=b, penalty=1, hinders=[physical]}]",
    ];
    assert_eq!(sheets.map(needed), [11, 13, 11, 15]);
    assert_eq!(
        sheets.map(|sheet| night(&[sheet, "party.Ada.defence=physical"])
            .defence_of(ADA)
            .unwrap()
            .1),
        [1, 3, 2, 0]
    );
}

#[test]
fn an_item_helps_until_it_is_used_up_even_by_a_failure() {
    assert_eq!(roll_needed(&[ROUTE, ROPE], gets_through), 10);
    let mut night = night(&[ROUTE, ROPE]);
    night.turn(ADA, "9").turn(ADA, "12").expect("used.Ada=1");
    assert!(!gets_through(&mut night));
}

#[test]
fn no_use_is_spent_without_a_check_or_where_an_aspect_is_as_good() {
    night(&[ROUTE, ROPE, "zone.hall.pressure=0"])
        .turn(ADA, "")
        .expect("used.Ada=0");
    let with_legs = "party.Ada.aspects=[{name=rope, bonus=3, helps=[move], uses=1}, {name=legs, bonus=3, helps=[physical]}]";
    let mut night = night(&[ROUTE, "tactic=[move]", with_legs]);
    night.turn(ADA, "10").expect("used.Ada=0");
    assert!(gets_through(&mut night));
}

#[test]
fn someone_found_enters_play_only_when_that_round_has_ended() {
    let mut night = night(&[CHILD]);
    // Each script has an action, the onslaught and the defences. Bo has none until the third.
    night.plays("11 10 18").expect("done.child=0 survivors=2");
    night.plays("13 10 18").expect("done.child=1");
    night.plays("10 18 10");
    assert_eq!(night.position(BO), Exposed);
}

#[test]
fn someone_never_found_is_stranded_and_lost_only_if_all_must_escape() {
    let left = |setting| {
        let hasty =
            "party.Ada.tactic=['move to street', 'move to yard']; zone.hall.pressure=0; rounds=2";
        let mut night = night(&[ROUTE, CHILD, hasty, setting]);
        night.plays("").plays("");
        ["escaped", "stranded.Bo", "survivors"].map(|metric| night.metric(metric))
    };
    assert_eq!(left("must_escape=false"), [1, 1, 2]);
    assert_eq!(left("must_escape=true"), [1, 1, 1]);
}
