//! The crowd spreads, and doors hold it.

use super::*;

/// Ada is out of the way, in the hall. A crowd in the street leads through a lobby to an office.
const STREET: &str = "zone=[hall, {name=street, pressure=3, spread=0.5, exits=[lobby]}, \
    {name=lobby, spread=0.5, exits=[office]}, office]";
const DOOR: &str = "zone.street.exits.lobby.door={defence=13, integrity=3}";

#[test]
fn a_crowd_pushes_into_a_neighbour_two_lower_by_the_pressures_as_they_stood() {
    let mut night = night(&[STREET]);
    night
        .plays("miss")
        .plays("hit")
        .expect("pressure.street=3 pressure.lobby=1");
    night
        .plays("hit")
        .expect("pressure.lobby=2 pressure.office=0");
    night
        .plays("hit")
        .expect("pressure.lobby=2 pressure.office=1")
        .plays("");
}

#[test]
fn a_pushed_zone_gains_one_and_no_more_unless_it_is_full_or_held() {
    night(&[STREET, "zone.lobby.growth=1"])
        .plays("hit")
        .expect("pressure.lobby=1");
    night(&[STREET, "zone.lobby.max_pressure=0"])
        .plays("hit")
        .expect("pressure.lobby=0");
    let guard = "party.Ada.zone=lobby; zone.lobby.pressure=1; tactic=[hold-back]";
    night(&[STREET, guard])
        .plays("11 3 18 hit")
        .expect("pressure.lobby=1");
    night(&[STREET, guard])
        .plays("6 3 18 hit")
        .expect("pressure.lobby=2");
    night(&[STREET, guard, "zone.*.spread=0"]).turn(ADA, "");
}

#[test]
fn no_crowd_spreads_into_the_goal_or_through_a_closed_or_locked_exit() {
    for barred in [
        "goal=lobby",
        "zone.street.exits.lobby.opens=2",
        "zone.street.exits.lobby.work=1",
    ] {
        night(&[STREET, barred])
            .plays("")
            .expect("pressure.lobby=0");
    }
    night(&[STREET, "goal=street"])
        .plays("hit")
        .expect("pressure.lobby=1");
    night(&[STREET, "zone.street.spread=none; rules.crowd.spread=1"])
        .plays("")
        .expect("pressure.lobby=1");
}

#[test]
fn a_door_is_battered_as_a_barrier_is_and_lets_the_crowd_through_the_round_after_it_falls() {
    let mut night = night(&[STREET, DOOR, "zone.street.exits.lobby.work=5"]);
    assert_eq!(
        night.plays("hit 10").plays("hit 11").state.gates.0[0].door,
        2
    );
    night
        .plays("hit 15")
        .expect("door_fallen.street.lobby=1 pressure.lobby=0");
    night.plays("hit").expect("pressure.lobby=1");
}

#[test]
fn a_door_is_battered_though_the_zone_behind_is_full_and_people_pass_it_freely() {
    night(&[
        STREET,
        DOOR,
        "zone.lobby.max_pressure=0; zone.street.exits.lobby.door.integrity=2",
    ])
    .plays("hit 15")
    .expect("door_fallen.street.lobby=1");
    let mut night = night(&[
        STREET,
        DOOR,
        "party.Ada.zone=street; tactic=[move to lobby]",
    ]);
    assert_eq!(night.turn(ADA, "13").of(ADA).zone, ZoneId(2));
}

#[test]
fn a_decoy_lies_behind_no_standing_door_and_holds_no_pending_objective() {
    let lure = [
        STREET,
        WITH_BO,
        "party.Ada.zone=street; zone.street.pressure=1; tactic=[redirect]",
    ]
    .join(";");
    night(&[&lure]).turn(ADA, "11").expect("pressure.lobby=1");
    night(&[&lure, DOOR]).turn(ADA, "");
    night(&[&lure, "objective=[{name=o, zone=lobby, who=[Bo]}]"]).turn(ADA, "");
}

#[test]
fn nobody_flees_or_is_evacuated_through_a_closed_exit() {
    let closed = "zone.hall.exits.yard.opens=2";
    let wounded = [
        ROUTE,
        WITH_BO,
        WITH_STAFF,
        "party.Bo.health.physical=0; tactic=[evacuate]",
    ]
    .join(";");
    night(&[&wounded]).turn(ADA, "").expect("uses.tactic.0=1");
    night(&[&wounded, closed])
        .turn(ADA, "")
        .expect("uses.tactic.0=0");
    let mut night = night(&[
        ROUTE,
        closed,
        "party.Ada.health.mental=0; party.Ada.reactions=[flee]",
    ]);
    assert_eq!(night.plays("3 18").of(ADA).zone, HALL);
    assert_ne!(night.plays("13").of(ADA).zone, HALL);
}
