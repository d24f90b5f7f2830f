use super::*;

/// Ada gives an order, which is done: the onslaught is 5, and she rolls 18.
fn ordered(order: &str, settings: &[&str], defences: &str) -> Night {
    let mut night = night(
        &[
            &[WITH_STAFF],
            settings,
            &[
                "party.*.recognised=false",
                &format!("party.Ada.tactic=[{order}]"),
            ],
        ]
        .concat(),
    );
    night.plays(&format!("3 18 {defences}"));
    night
}

#[test]
fn recognition_adds_the_social_stat_to_standing() {
    let famous = "npc=[{name=Staff, size=5}]; party.Ada.social=2";
    assert_eq!(
        ["10", "11"].map(|roll| night_after(&[famous], roll).standing(ADA)),
        [3, 5]
    );
    assert_eq!(
        night(&[famous, "party.Ada.recognised=true; party.Ada.social=-4"]).standing(ADA),
        0
    );
    assert_eq!(
        night(&[famous, "party.Ada.health.social=8"]).standing(ADA),
        8
    );
}

#[test]
fn organizing_goes_by_standing_and_stops_at_3() {
    let needed = |standing| {
        roll_needed(
            &[
                WITH_STAFF,
                &format!("tactic=[organize]; party.Ada.health.social={standing}"),
            ],
            |night| night.metric("organization.Staff") == 3,
        )
    };
    assert_eq!([1, 2, 3, 4, 5, 6].map(needed), [16, 15, 13, 13, 12, 11]);
    night(&[WITH_STAFF, "tactic=[organize]"])
        .turn(ADA, "18")
        .expect("organization.Staff=3")
        .turn(ADA, "");
}

#[test]
fn a_hostile_group_takes_no_orders_and_hinders_every_action() {
    let outcast = [
        WITH_STAFF,
        "party.Ada.health.social=0; party.Ada.position=pinned; tactic=[organize, form-line, hold-position]",
    ];
    assert_eq!(
        roll_needed(&outcast, |night| night.position(ADA) > Pinned),
        14
    );
}

#[test]
fn an_order_meets_the_risk_table() {
    let line = [WITH_STAFF, "tactic=[form-line]"];
    // The onslaught is 12. Her defence of 9 holds only if the line adds its 2.
    for (script, metrics, position, standing) in [
        (
            "10 12 9",
            "organization.Staff=2 npc_lost.Staff=0",
            Steady,
            3,
        ),
        (
            "10 10 9",
            "organization.Staff=1 npc_lost.Staff=0",
            Steady,
            3,
        ),
        (
            "10 9 hit 9 18",
            "organization.Staff=1 npc_lost.Staff=2",
            Steady,
            3,
        ),
        (
            "10 8 miss 9 18",
            "organization.Staff=1 npc_lost.Staff=2",
            Exposed,
            3,
        ),
        (
            "10 7 9 18",
            "organization.Staff=0 npc_lost.Staff=5 panic.Staff=1 group_broke.Staff=1",
            Exposed,
            2,
        ),
    ] {
        let mut night = night(&line);
        night.plays(script).expect(metrics);
        assert_eq!(
            (night.position(ADA), night.standing(ADA)),
            (position, standing),
            "{script}"
        );
    }
}

#[test]
fn a_group_takes_as_many_orders_as_its_organization_and_they_lapse_if_it_breaks() {
    let both = [WITH_BO, WITH_STAFF, "tactic=[form-line]"].join(";");
    night(&[&both, "npc.Staff.organization=1"])
        .plays("3 18 18 18")
        .expect("uses.tactic.0=1")
        .plays("3 18 18 18")
        .expect("uses.tactic.0=2");
    night(&[&both])
        .plays("10 3 18 18 18 18")
        .expect("uses.tactic.0=2 npc_lost.Staff=5");
}

#[test]
fn a_group_that_loses_its_last_able_person_loses_its_helpless() {
    night(&[
        WITH_STAFF,
        "tactic=[form-line]; npc.Staff.size=3; npc.Staff.helpless=4",
    ])
    .plays("10 3 18 18")
    .expect("npc_lost.Staff=7")
    .plays("3 18");
}

#[test]
fn out_of_the_crowd_an_order_is_a_check_which_a_leader_is_spared() {
    let quiet = [
        WITH_STAFF,
        "tactic=[evacuate]; zone.hall.pressure=0; npc.Staff.helpless=4",
    ]
    .join(";");
    night(&[&quiet])
        .plays("5")
        .expect("npc_saved.Staff=0")
        .plays("11")
        .expect("npc_saved.Staff=3")
        .plays("11")
        .expect("npc_saved.Staff=4")
        .plays("");
    night(&[&quiet, "party.Ada.health.social=6"])
        .plays("")
        .expect("npc_saved.Staff=3");
}

#[test]
fn a_line_counts_towards_holding_the_crowd() {
    ordered(
        "form-line",
        &["zone.hall.pressure=1; zone.hall.growth=1"],
        "18",
    )
    .expect("pressure.hall=1");
}

#[test]
fn holding_the_barricade_helps_the_barrier_and_the_covered() {
    let siege = [
        WITH_BO,
        WITH_STAFF,
        "zone.hall.barrier={defence=10, integrity=1}; party.Ada.position=safe; party.Bo.position=covered; tactic=[hold-barricade]",
    ];
    let mut night = night(&siege);
    assert_eq!(
        night
            .plays("10 18 18 8")
            .expect("barrier_fell.hall=0")
            .position(BO),
        Covered
    );
}

#[test]
fn orders_free_the_pinned_and_pull_out_the_worst_placed() {
    let cleared = ordered(
        "clear-passage",
        &[WITH_BO, "party.Bo.position=pinned"],
        "18 18",
    );
    assert_eq!(
        (
            cleared.position(BO),
            cleared.state.zones[HALL].is_route_ready
        ),
        (Exposed, true)
    );
    let pulled = ordered(
        "pull-out",
        &["party=[Ada, {name=Bo, position=grabbed}, {name=Cy, position=under-crowd}]"],
        "18 18 18",
    );
    assert_eq!(
        [BO, CharacterId(2)].map(|who| pulled.position(who)),
        [Grabbed, Grabbed]
    );
}

#[test]
fn orders_work_on_an_exit_and_divert_the_crowd_after_its_roll() {
    assert_eq!(
        ordered("task", &[ROUTE, "zone.hall.exits.yard.work=2"], "18")
            .state
            .gates
            .0[0]
            .work_left,
        1
    );
    ordered(
        "divert",
        &["zone=[{name=hall, pressure=1, exits=[yard]}, yard]"],
        "18",
    )
    .expect("pressure.hall=0 pressure.yard=1");
}

#[test]
fn an_order_is_simply_done_if_the_crowd_has_gone_by_then() {
    let map = "zone=[{name=hall, pressure=1, exits=[yard]}, yard]; npc.Staff.helpless=1; party.Ada.tactic=[evacuate]; party.Bo.tactic=[redirect]";
    // The zone's roll is drawn, and nothing meets it.
    night(&[WITH_BO, WITH_STAFF, map])
        .plays("11 18")
        .expect("npc_saved.Staff=1 organization.Staff=2");
}

#[test]
fn an_evacuated_character_is_passed_over_by_this_rounds_defences() {
    let night = ordered(
        "evacuate",
        &[
            WITH_BO,
            ROUTE,
            "party.Bo.health.physical=0; zone.yard.pressure=1",
        ],
        "18 18",
    );
    assert_eq!(
        (night.of(BO).zone, night.metric("survivors")),
        (ZoneId(1), 2)
    );
}

#[test]
fn first_aid_puts_the_helpless_back_on_their_feet() {
    let mut night = night(&[WITH_STAFF, "tactic=[first-aid]; npc.Staff.helpless=5"]);
    assert_eq!(night.turn(ADA, "17").state.groups.0[0].size, 14);
    assert_eq!(
        night.turn(ADA, "17").turn(ADA, "").state.groups.0[0].size,
        15
    );
}

#[test]
fn an_idle_group_is_at_risk_unless_a_ruling_spares_it() {
    night(&[WITH_STAFF, "rules.npc.idle_defence=0"])
        .plays("16 18")
        .expect("npc_lost.Staff=0 group_idle.Staff=1");
    assert_eq!(
        night(&[WITH_STAFF, "rules.npc.idle_defence=11"])
            .plays("16 18 18")
            .expect("npc_lost.Staff=5 organization.Staff=0")
            .standing(ADA),
        3
    );
}
