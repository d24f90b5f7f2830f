use super::*;

const MOVE: &str = "tactic=[carry, move]";

fn roll_to_leave(settings: &[&str]) -> u8 {
    roll_needed(&[&[ROUTE, MOVE], settings].concat(), |night| {
        night.of(ADA).zone != HALL
    })
}

#[test]
fn a_clear_way_needs_no_check_and_the_goal_is_escape() {
    let mut night = night(&[
        ROUTE,
        MOVE,
        "zone.hall.pressure=0; zone.yard.arrival=covered",
    ]);
    assert_eq!(night.plays("").position(ADA), Covered);
    night
        .plays("")
        .expect("escaped.Ada=1 escaped=1 all_escaped=1 unfinished=0 survivors=1");
}

#[test]
fn a_move_is_against_the_hardest_of_the_two_crowds_and_the_obstacle() {
    assert_eq!(roll_to_leave(&[]), 13);
    assert_eq!(roll_to_leave(&["zone.yard.pressure=4"]), 15);
    assert_eq!(roll_to_leave(&["zone.yard.difficulty=17"]), 13);
    assert_eq!(
        roll_to_leave(&["zone.hall.pressure=0; zone.hall.exits.yard.obstacle=8"]),
        9
    );
    assert_eq!(
        roll_to_leave(&[
            "zone.hall.exits.yard.obstacle=14; zone.yard.exits=[street, {to=hall, obstacle=16}]"
        ]),
        17
    );
}

#[test]
fn panic_and_a_burden_hinder_a_move_and_a_ready_route_helps() {
    assert_eq!(roll_to_leave(&[WITH_STAFF, "npc.Staff.organization=0"]), 14);
    assert_eq!(roll_to_leave(&[WITH_BO, "party.Bo.health.physical=0"]), 15);
    let mut prepared = night(&[
        ROUTE,
        "tactic=[prepare-route, move]; party.Ada.bargain=never",
    ]);
    assert_ne!(prepared.turn(ADA, "13").turn(ADA, "11").of(ADA).zone, HALL);
}

#[test]
fn the_pinned_cannot_move_nor_anyone_through_a_locked_exit() {
    night(&[ROUTE, MOVE, "party.Ada.position=pinned"]).turn(ADA, "");
    let mut locked = night(&[ROUTE, "tactic=[move, work]; zone.hall.exits.yard.work=3"]);
    assert_eq!(locked.turn(ADA, "17").turn(ADA, "13").of(ADA).zone, HALL);
    assert_ne!(locked.turn(ADA, "13").of(ADA).zone, HALL);
}

#[test]
fn the_next_zone_is_the_first_that_is_nearer_the_goal() {
    let map = "zone=[{name=hall, exits=[left, right, attic]}, attic, {name=right, exits=[street]}, {name=left, exits=[street]}, street]; goal=street";
    assert_eq!(
        night(&[map, MOVE, "route=shortest"])
            .turn(ADA, "")
            .of(ADA)
            .zone,
        ZoneId(2)
    );
}

#[test]
fn carrying_takes_both_and_leaving_someone_helpless_is_a_shock_and_a_disgrace() {
    let wounded = [ROUTE, WITH_BO, WITH_STAFF, "party.Bo.health.physical=0"].join(";");
    let mut carried = night(&[&wounded, MOVE]);
    carried.turn(ADA, "15");
    assert_eq!(
        (
            carried.of(BO).zone,
            carried.is_shocked(ADA),
            carried.standing(ADA)
        ),
        (ZoneId(1), false, 3)
    );
    let mut left = night(&[&wounded, "tactic=[move]"]);
    left.turn(ADA, "13");
    assert_eq!(
        (left.of(BO).zone, left.is_shocked(ADA), left.standing(ADA)),
        (HALL, true, 2)
    );
}

#[test]
fn an_organized_group_follows_the_last_able_character_and_leaves_its_helpless() {
    let crowd = [
        ROUTE,
        WITH_BO,
        WITH_STAFF,
        MOVE,
        "npc.Staff.helpless=3; zone.hall.pressure=0",
    ]
    .join(";");
    let mut led = night(&[&crowd]);
    led.turn(ADA, "")
        .expect("npc_lost.Staff=0")
        .turn(BO, "")
        .expect("npc_lost.Staff=3")
        .plays("")
        .expect("npc_saved.Staff=10 all_escaped=1");
    night(&[&crowd, "npc.Staff.organization=0"])
        .plays("")
        .plays("")
        .expect("npc_lost.Staff=0 npc_saved.Staff=0");
}

#[test]
fn arriving_safe_needs_the_barrier_to_stand() {
    let shelter = [
        ROUTE,
        MOVE,
        "zone.yard.arrival=safe; zone.yard.barrier={defence=9, integrity=1, falls_to=exposed}",
    ]
    .join(";");
    assert_eq!(night(&[&shelter]).plays("13").position(ADA), Safe);
    assert_eq!(
        night(&[&shelter, "event=[{round=1, zone=yard, breach=true}]"])
            .plays("13")
            .position(ADA),
        Exposed
    );
}

#[test]
fn the_bitten_who_reach_the_goal_have_not_escaped() {
    let mut night = night(&[ROUTE, MOVE, "party.Ada.position=grabbed"]);
    night.plays("10 9 hit 18");
    night.set_position(ADA, Steady);
    night
        .plays("18")
        .plays("")
        .expect("escaped.Ada=0 all_escaped=0 survivors=0");
    assert!(night.state.roster.in_play.is_empty());
}
