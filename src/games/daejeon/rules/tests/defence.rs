use super::*;
use crate::games::daejeon::terms::Stat;

fn defence_of(settings: &[&str]) -> Option<(Stat, i32)> {
    night(settings).defence_of(ADA)
}

#[test]
fn a_failed_defence_costs_what_its_band_says() {
    // The onslaught is 10 + 2, and steady adds 1: a roll of 11 ties.
    for (roll, position, health) in [
        (11, Steady, 6),
        (10, Exposed, 6),
        (9, Exposed, 6),
        (8, Exposed, 5),
        (7, Exposed, 5),
        (6, Pinned, 4),
    ] {
        let mut night = night(&[]);
        night.plays(&format!("10 {roll}"));
        assert_eq!(
            (night.position(ADA), night.of(ADA).physical),
            (position, health),
            "{roll}"
        );
    }
    assert_eq!(
        night(&["rules.defence.tie_holds=false"])
            .plays("10 11")
            .position(ADA),
        Exposed
    );
}

#[test]
fn one_onslaught_serves_the_whole_zone_and_none_comes_at_pressure_0() {
    let mut night_of_two = night(&[WITH_BO]);
    night_of_two.plays("10 11 10");
    assert_eq!(
        [ADA, BO].map(|who| night_of_two.position(who)),
        [Steady, Exposed]
    );
    night(&["zone.hall.pressure=0"])
        .plays("")
        .expect("rounds=1");
}

#[test]
fn each_position_has_its_modifier() {
    for (position, modifier) in [
        ("under-crowd", -3),
        ("grabbed", -2),
        ("pinned", -1),
        ("exposed", 0),
        ("steady", 1),
        ("covered", 2),
        ("well-covered", 3),
    ] {
        assert_eq!(
            defence_of(&[&format!("party.Ada.position={position}")]),
            Some((Stat::Physical, modifier))
        );
    }
}

#[test]
fn only_the_best_aspect_that_helps_counts() {
    let aspects = "party.Ada.aspects=[{name=a, bonus=2, helps=[physical]}, {name=b}, {name=c, bonus=5, helps=[social]}]";
    assert_eq!(
        defence_of(&[aspects, "party.Ada.physical=1"]),
        Some((Stat::Physical, 4))
    );
}

#[test]
fn the_best_defence_is_chosen_unless_a_habit_is_possible() {
    let clever = "party.Ada.mental=2";
    assert_eq!(defence_of(&[clever]), Some((Stat::Mental, 3)));
    assert_eq!(
        defence_of(&[clever, "party.Ada.defence=physical"]),
        Some((Stat::Physical, 1))
    );
    assert_eq!(
        defence_of(&[clever, "party.Ada.defence=social"]),
        Some((Stat::Mental, 3))
    );
    assert_eq!(
        defence_of(&[clever, "party.Ada.position=grabbed"]),
        Some((Stat::Physical, -2))
    );
    assert_eq!(
        defence_of(&["party.Ada.mental=5", "party.Ada.health.mental=0"]),
        Some((Stat::Physical, 1))
    );
}

#[test]
fn a_social_defence_needs_an_organized_group_and_adds_standing_but_not_the_stat() {
    let loved = "party.Ada.social=2; party.Ada.health.social=6; party.Ada.aspects=[{name=a, helps=[social]}]";
    assert_eq!(defence_of(&[WITH_STAFF, loved]), Some((Stat::Social, 5)));
    assert_eq!(
        defence_of(&[WITH_STAFF, loved, "npc.Staff.organization=0"]),
        Some((Stat::Physical, 1))
    );
    assert_eq!(
        defence_of(&[WITH_STAFF, loved, "party.Ada.health.physical=0"]),
        Some((Stat::Social, 5))
    );
}

#[test]
fn injury_and_stress_come_only_with_lost_health() {
    for (health, modifier) in [(5, 1), (4, 0), (3, -1), (2, -2), (1, -2)] {
        assert_eq!(
            defence_of(&[
                "party.Ada.defence=physical",
                &format!("party.Ada.health.physical={health}")
            ])
            .unwrap()
            .1,
            modifier
        );
    }
    for (health, modifier) in [(5, 1), (4, 0), (3, 0), (2, -1), (1, -1)] {
        assert_eq!(
            defence_of(&[
                "party.Ada.defence=mental",
                &format!("party.Ada.health.mental={health}")
            ])
            .unwrap()
            .1,
            modifier
        );
    }
    assert_eq!(
        defence_of(&["party.Ada.physical=-3; party.Ada.mental=-3"])
            .unwrap()
            .1,
        -2
    );
    assert_eq!(
        defence_of(&["party.Ada.health.physical=3"]),
        Some((Stat::Mental, 1))
    );
    assert_eq!(
        defence_of(&["party.Ada.health.physical=3; rules.injury.applies=all"])
            .unwrap()
            .1,
        -1
    );
}

#[test]
fn the_helpless_take_the_worst_without_a_roll_and_die_below_0() {
    night(&["party.Ada.health.physical=0; party.Ada.resolve=3"])
        .plays("3")
        .expect(
            "dead.Ada=1 health.physical.Ada=-1 wipe=1 resolve_spent=0 loss.wounds.steady.hall=1",
        );
}

#[test]
fn under_the_crowd_costs_health_first_and_a_serious_failure_bites() {
    let under = "party.Ada.position=under-crowd";
    night(&[under])
        .plays("10 13")
        .expect("health.physical.Ada=5 bitten.Ada=0");
    night(&[under])
        .plays("10 12 18")
        .expect("health.physical.Ada=4 bitten.Ada=1 survival.Ada=0 dead.Ada=0");
    night(&[under, "party.Ada.health.physical=0"])
        .plays("3")
        .expect("dead.Ada=1 loss_cause.crush=1");
}

#[test]
fn the_worst_failure_in_contact_may_bite_the_living() {
    let grabbed = "party.Ada.position=grabbed";
    night(&[grabbed])
        .plays("10 9 hit 18")
        .expect("bitten.Ada=1");
    night(&[grabbed])
        .plays("10 9 miss 18")
        .expect("bitten.Ada=0");
    night(&[grabbed, "party.Ada.health.physical=1"])
        .plays("10 9")
        .expect("bitten.Ada=0 dead.Ada=1");
    night(&["party.Ada.position=exposed"])
        .plays("10 7")
        .expect("bitten.Ada=0");
    night(&["party.Ada.position=exposed; rules.bite.contact=after"])
        .plays("10 7 hit 18")
        .expect("bitten.Ada=1");
}

#[test]
fn the_bitten_turn_three_rounds_later_and_bring_the_crowd() {
    let bitten = [
        WITH_BO,
        "party.Ada.position=grabbed; event=[{round=2, pressure=-2}]",
    ];
    let mut fatal = night(&bitten);
    fatal
        .plays("10 9 hit 18 18 18")
        .plays("")
        .plays("")
        .expect("pressure.hall=0 survivors=1 first_lost.Ada=1");
    fatal
        .plays("3")
        .expect("pressure.hall=1 health.mental.Bo=5");
    assert!(!fatal.state.roster.in_play.contains(ADA));

    let mut harmless = night(&[&bitten.join(";"), "rules.bite.fatal=false"]);
    harmless
        .plays("10 9 hit 18 18 18")
        .plays("")
        .plays("")
        .plays("")
        .expect("bitten.Ada=1 survivors=2 pressure.hall=0");
}

#[test]
fn a_death_shocks_the_allies() {
    night(&[WITH_BO, "party.Ada.health.physical=0"])
        .plays("3 18 12")
        .expect("health.mental.Bo=5 any_loss=1 wipe=0");
}

#[test]
fn resolve_boosts_a_defence_that_would_hurt() {
    let resolute = "party.Ada.resolve=2";
    night(&[resolute])
        .plays("10 7")
        .expect("health.physical.Ada=6 resolve_spent=1 resolve_use.boost=1");
    night(&[resolute]).plays("10 9").expect("resolve_spent=0");
    assert_eq!(
        night(&[resolute, "party.Ada.position=pinned"])
            .plays("10 11")
            .position(ADA),
        Pinned
    );
}

#[test]
fn resolve_rerolls_the_lowest_die_when_a_boost_would_not_do_and_keeps_the_higher() {
    // Short by 7: +2 is still the worst band, but a 6 for the 1 would not be.
    night(&["party.Ada.resolve=2"])
        .plays("16 1+4+5 d6")
        .expect("health.physical.Ada=6 resolve_use.reroll=1 resolve_spent=1");
    night(&["party.Ada.resolve=1; party.Ada.spend=[reroll]"])
        .plays("14 3+4+4 d1")
        .expect("health.physical.Ada=5 resolve_spent=1");
    night(&["party.Ada.resolve=1"])
        .plays("18 4+4+4")
        .expect("health.physical.Ada=4 resolve_spent=0");
}

#[test]
fn resolve_holds_one_step_of_a_dire_failure() {
    let holding = "party.Ada.resolve=1; party.Ada.spend=[hold]";
    assert_eq!(
        night(&[holding, "party.Ada.position=exposed"])
            .plays("18 3")
            .expect("health.physical.Ada=4 resolve_spent=1")
            .position(ADA),
        Pinned
    );
    night(&[holding]).plays("18 3").expect("resolve_spent=0");
    // Two steps or one, the grabbed go under all the same.
    night(&[holding, "party.Ada.position=grabbed"])
        .plays("18 3 miss 18")
        .expect("resolve_spent=0");
}

const SHUTTER: &str = "zone.hall.barrier={defence=14, integrity=3}; party.Ada.position=safe";

#[test]
fn a_barrier_takes_the_onslaught_for_the_safe_until_it_falls() {
    let mut night = night(&[SHUTTER]);
    assert_eq!(night.plays("12").state.zones[HALL].barrier, 3);
    assert_eq!(night.plays("16").state.zones[HALL].barrier, 2);
    assert_eq!(
        night
            .plays("17")
            .expect("barrier_fell.hall=1 health.physical.Ada=6")
            .position(ADA),
        Covered
    );
}

#[test]
fn a_barrier_with_nobody_behind_it_is_spared() {
    assert_eq!(
        night(&[SHUTTER, "party.Ada.position=well-covered"])
            .plays("18 18")
            .state
            .zones[HALL]
            .barrier,
        3
    );
}

#[test]
fn events_shift_pressure_within_its_range_and_breach_at_once() {
    let mut night = night(&[
        SHUTTER,
        "event=[{round=2, pressure=9, breach=true}, {round=3, pressure=-9}]",
    ]);
    night.plays("3").expect("pressure.hall=2");
    assert_eq!(
        night
            .plays("3 18")
            .expect("pressure.hall=5 barrier_fell.hall=1")
            .position(ADA),
        Covered
    );
    night.plays("").expect("pressure.hall=0");
}

#[test]
fn pressure_grows_up_to_its_limit() {
    let mut night = night(&["zone.hall.growth=0.5; zone.hall.max_pressure=3"]);
    night
        .plays("3 18 miss")
        .expect("pressure.hall=2")
        .plays("3 18 hit")
        .expect("pressure.hall=3")
        .plays("3 18");
}
