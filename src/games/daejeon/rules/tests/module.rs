//! Routes, timed exits, objectives, escorts, retreats, flaws, chance events and the stranded.

use super::*;

const MOVE: &str = "tactic=[move]";
/// Two ways from the hall to the street, each of two exits.
const FORK: &str = "zone=[{name=hall, exits=[left, right]}, {name=left, exits=[street]}, \
    {name=right, exits=[street]}, street]; goal=street";
const CHILD: &str = "objective=[{name=child, zone=hall}]; tactic=[objective, move]";

fn zone_of(night: &Night, who: CharacterId) -> &str {
    night.game.zone_name(night.of(who).zone)
}

fn next_zone(settings: &[&str]) -> Option<&'static str> {
    let night = night(&[&[FORK, "route=quietest"], settings].concat());
    Some(night.game.zone_name(night.situation().next_zone(ADA)?))
}

#[test]
fn the_quietest_route_weighs_pressure_by_4_work_by_2_and_an_obstacle_above_8_by_1() {
    for (changes, way) in [
        ("", "left"),
        ("zone.left.pressure=1", "right"),
        ("zone.left.pressure=1; route=shortest", "left"),
        (
            "zone.left.pressure=1; zone.hall.exits.right.work=1",
            "right",
        ),
        ("zone.left.pressure=1; zone.hall.exits.right.work=2", "left"),
        (
            "zone.left.pressure=1; zone.right.exits.street.obstacle=11",
            "right",
        ),
        (
            "zone.left.pressure=1; zone.right.exits.street.obstacle=12",
            "left",
        ),
        (
            "zone.hall.exits.left.obstacle=8; zone.hall.exits.left.opens=9",
            "left",
        ),
        ("zone.hall.exits=[left, {to=street, work=1}]", "left"),
        ("zone.hall.exits=[left, {to=street, obstacle=9}]", "street"),
        ("avoid=[left]; zone.right.pressure=5", "right"),
    ] {
        assert_eq!(next_zone(&[changes]), Some(way), "{changes}");
    }
    assert_eq!(next_zone(&["avoid=[left, right]"]), None);
}

#[test]
fn a_character_heads_for_their_first_pending_objective_and_never_through_the_goal() {
    let two = "objective=[{name=a, zone=right, until=1}, {name=b, zone=hall}]";
    assert_eq!(next_zone(&[two]), Some("right"));
    assert_eq!(next_zone(&[two, WITH_BO, "objective.a.who=[Bo]"]), None);
    assert_eq!(next_zone(&[two, "zone.hall.exits=[left]"]), None);
    let mut late = night(&[FORK, "objective=[{name=a, zone=right, until=1}]", MOVE]);
    assert_eq!(zone_of(late.plays(""), ADA), "right");
    late.plays("").expect("escaped=1 done.a=0");
}

#[test]
fn an_exit_is_passed_only_while_open_but_worked_on_at_any_time() {
    let timed = "zone.hall.exits=[{to=left, opens=3, closes=3, work=1}]; tactic=[move, work]";
    let mut in_time = night(&[FORK, timed]);
    assert_eq!(zone_of(in_time.plays("11").plays(""), ADA), "hall");
    assert_eq!(zone_of(in_time.plays(""), ADA), "left");
    let mut late = night(&[FORK, timed]);
    assert_eq!(
        zone_of(late.plays("5").plays("5").plays("11").plays(""), ADA),
        "hall"
    );
}

#[test]
fn both_sides_of_an_exit_share_its_work_and_give_the_later_opening_and_earlier_closing() {
    let mut night = night(&[
        FORK,
        "zone.hall.exits=[{to=left, work=1, opens=2, closes=9}]",
        "zone.left.exits=[street, {to=hall, work=2, closes=4}]",
        WITH_BO,
        "party.Bo.zone=left; party.Bo.tactic=[work to hall]; tactic=[work]",
    ]);
    let exit = night.game.map.exits(HALL)[0];
    assert_eq!(
        (exit.opens, exit.closes, night.situation().work_left(&exit)),
        (2, 4, 2)
    );
    assert_eq!(night.plays("11 11").situation().work_left(&exit), 0);
}

#[test]
fn a_named_zone_stands_in_for_the_next_if_it_is_a_neighbour_avoided_or_not() {
    let mut night = night(&[
        FORK,
        "avoid=[right]; tactic=[move to street, move to right]",
    ]);
    assert_eq!(zone_of(night.plays(""), ADA), "right");
    night
        .plays("")
        .expect("escaped=1 crossing.hall.right=1 crossing.hall.left=0");
}

#[test]
fn a_retreat_is_a_move_to_the_quietest_passable_neighbour_but_the_goal() {
    let retreats_to = |changes: &str, script: &str| {
        let mut night = night(&[FORK, "tactic=[retreat]; zone.hall.pressure=2", changes]);
        zone_of(night.turn(ADA, script), ADA).to_owned()
    };
    assert_eq!(retreats_to("", "13"), "left");
    assert_eq!(retreats_to("", "8"), "hall");
    assert_eq!(retreats_to("zone.left.pressure=1", "13"), "right");
    assert_eq!(retreats_to("zone.hall.exits.left.opens=2", "13"), "right");
    assert_eq!(retreats_to("zone.*.pressure=2", ""), "hall");
    assert_eq!(retreats_to("zone.hall.exits=[street]", ""), "hall");
    assert_eq!(retreats_to("party.Ada.position=pinned", ""), "hall");
    let mut led = night(&[FORK, WITH_STAFF, "tactic=[retreat]; zone.hall.pressure=2"]);
    assert!(led.turn(ADA, "13").state.zones[HALL].groups.is_empty());
}

const ESCORT: &str = "party=[{name=Ada, physical=1, tactic=[escort]}, {name=Bo, tactic=[move]}]";

#[test]
fn an_escort_is_a_carry_that_costs_the_ally_their_turn_only_if_it_succeeds() {
    let has_left = |night: &mut Night| night.of(BO).zone != HALL;
    assert_eq!(roll_needed(&[ROUTE, ESCORT], has_left), 14);
    let mut led = night(&[ROUTE, ESCORT]);
    assert_eq!(zone_of(led.plays("14"), BO), "yard");
    let mut alone = night(&[ROUTE, ESCORT]);
    alone.turn(ADA, "9").turn(BO, "13");
    assert_eq!(
        (zone_of(&alone, ADA), zone_of(&alone, BO)),
        ("hall", "yard")
    );
}

#[test]
fn only_a_weaker_able_free_ally_going_the_same_way_is_escorted() {
    let errand = "objective=[{name=o, zone=hall, who=[Bo]}]";
    for unfit in [
        "party.Bo.physical=1",
        "party.Ada.health.physical=4",
        "party.Bo.position=pinned",
        "party.Bo.health.mental=0",
        errand,
    ] {
        night(&[ROUTE, ESCORT, unfit]).turn(ADA, "");
    }
    let mut named = night(&[ROUTE, ESCORT, errand, "party.Ada.tactic=[escort to yard]"]);
    assert_eq!(zone_of(named.turn(ADA, "14"), BO), "yard");
    night(&[ROUTE, ESCORT, WITH_STAFF, "party.Bo.tactic=[form-line]"])
        .turn(BO, "")
        .turn(ADA, "");
    night(&[ROUTE, ESCORT, "party.Ada.zone=yard"])
        .turn(BO, "13")
        .turn(ADA, "");
    let three = "party=[{name=Ada, physical=2, tactic=[escort]}, {name=Bo, physical=1}, Cy]";
    assert_eq!(
        zone_of(night(&[ROUTE, three]).turn(ADA, "13"), CharacterId(2)),
        "yard"
    );
}

#[test]
fn an_objective_is_an_action_of_its_stat_that_is_boosted_if_decisive() {
    let needed = |changes: &[&str]| {
        roll_needed(&[&[CHILD], changes].concat(), |night| {
            night.metric("done.child") == 1
        })
    };
    let ailing = "party.Ada.health={physical=4, mental=2}";
    assert_eq!(
        needed(&["party.Ada.resolve=1; party.Ada.position=pinned; party.Ada.decisive=[]"]),
        13
    );
    assert_eq!(
        needed(&["party.Ada.resolve=1; party.Ada.spend=[boost]"]),
        11
    );
    assert_eq!(needed(&["objective.child.difficulty=9"]), 10);
    assert_eq!(needed(&[ailing]), 14);
    assert_eq!(needed(&[ailing, "objective.child.stat=mental"]), 15);
    assert_eq!(
        needed(&[
            ailing,
            WITH_STAFF,
            "objective.child.stat=social; party.Ada.health.social=1"
        ]),
        13
    );
    assert_eq!(needed(&["objective.child.work=2"]), 17);
    night(&[CHILD, "party.Ada.position=grabbed"]).turn(ADA, "");
    night(&[CHILD, "party.Ada.health.physical=1"])
        .turn(ADA, "14")
        .expect("done.child=0");
}

#[test]
fn an_objective_is_delivered_when_its_finisher_escapes_or_with_no_goal_survives() {
    let mut fetched = night(&[ROUTE, CHILD, "zone.hall.pressure=0"]);
    fetched
        .plays("11")
        .plays("")
        .expect("done.child=1 delivered.child=0");
    fetched.plays("").expect("delivered.child=1");
    let mut held = night(&[CHILD]);
    held.turn(ADA, "13").expect("delivered.child=1");
    held.set_position(ADA, Grabbed);
    held.plays("10 6 hit 18")
        .expect("done.child=1 delivered.child=0 survivors=0");
}

#[test]
fn the_worst_flaw_is_taken_off_wherever_an_aspect_is_added_and_can_compel() {
    let flaws = "party.Ada.aspects=[x]; party.Ada.flaws=[{name=a, penalty=1}, {name=b, penalty=3, hinders=[physical]}]";
    let needed = |stat: &str| {
        roll_needed(
            &[CHILD, flaws, &format!("objective.child.stat={stat}")],
            |night| night.metric("done.child") == 1,
        )
    };
    assert_eq!((needed("physical"), needed("mental")), (15, 13));
    let defence = |habit: &str| {
        night(&[flaws, WITH_STAFF, &format!("party.Ada.defence={habit}")])
            .defence_of(ADA)
            .unwrap()
            .1
    };
    assert_eq!((defence("physical"), defence("social")), (-1, 1));
    let mut compelled = night(&["party.Ada.flaws=[{name=a, compel=0.5}]"]);
    assert_eq!(compelled.plays("hit 3 18").position(ADA), Exposed);
}

#[test]
fn an_event_has_its_chance_in_each_of_its_rounds_and_with_once_happens_once() {
    let event = "zone=[hall, yard]; event=[{round=2, until=4, chance=0.5, zone=yard, pressure=1}]";
    let mut repeated = night(&[event]);
    repeated
        .plays("")
        .plays("hit")
        .plays("miss")
        .plays("hit")
        .plays("")
        .expect("pressure.yard=2");
    let mut once = night(&[event, "event.0.once=true"]);
    once.plays("")
        .plays("miss")
        .plays("hit")
        .plays("")
        .expect("pressure.yard=1");
}

#[test]
fn those_short_of_the_goal_at_the_end_are_stranded_and_lost_if_they_must_escape() {
    let short = [FORK, WITH_BO, "rounds=2; party.Bo.tactic=[move]"].join(";");
    night(&[&short])
        .plays("")
        .expect("stranded=0")
        .plays("")
        .expect("stranded.Ada=1 stranded=1 survivors=2");
    night(&[&short, "must_escape=true"]).plays("").plays("").expect("stranded=1 survival.Ada=0 survivors=1 loss_cause.stranded=1 first_lost.Ada=0 unfinished=0");
    night(&["rounds=1; zone.hall.pressure=0"])
        .plays("")
        .expect("stranded=0");
}

#[test]
fn people_who_are_neither_lost_nor_saved_are_left() {
    let crowd = [FORK, WITH_STAFF, MOVE, "npc.Staff.helpless=3"].join(";");
    night(&[&crowd])
        .expect("npc_left.Staff=13")
        .plays("")
        .expect("npc_left.Staff=10")
        .plays("")
        .expect("npc_left.Staff=0");
    night(&[&crowd, "npc.Staff.organization=0"])
        .plays("")
        .plays("")
        .expect("npc_left.Staff=13");
}
