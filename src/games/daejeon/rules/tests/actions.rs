use super::*;
use crate::games::daejeon::terms::Band;

const RECOVERING: &str = "party.Ada.position=pinned; tactic=[hold-position]";

fn roll_to_recover(settings: &str) -> u8 {
    roll_needed(&[RECOVERING, settings], |night| {
        night.position(ADA) > Pinned
    })
}

#[test]
fn a_margin_falls_in_one_of_six_bands() {
    use Band::*;
    let bands = [-6, -5, -3, -2, 0, 1, 2, 3, 4, 5].map(|margin| night(&[]).game.rules.band(margin));
    assert_eq!(
        bands,
        [
            Catastrophe,
            SeriousFailure,
            SeriousFailure,
            Marginal,
            Marginal,
            Success,
            Success,
            StrongSuccess,
            StrongSuccess,
            CriticalSuccess
        ]
    );
}

#[test]
fn a_check_has_an_effect_by_its_band_and_a_catastrophe_in_danger_costs_a_step() {
    let after = |roll: u8| {
        night(&[RECOVERING])
            .turn(ADA, &roll.to_string())
            .position(ADA)
    };
    assert_eq!(
        [6, 7, 13, 16, 17].map(after),
        [Grabbed, Pinned, Exposed, Exposed, Steady]
    );
    assert_eq!(
        night(&[RECOVERING, "zone.hall.pressure=0"])
            .turn(ADA, "3")
            .position(ADA),
        Pinned
    );
}

#[test]
fn difficulty_follows_pressure_unless_the_zone_has_its_own() {
    assert_eq!(
        [0, 1, 2, 3, 4, 5]
            .map(|pressure| roll_to_recover(&format!("zone.hall.pressure={pressure}"))),
        [11, 11, 13, 13, 15, 17]
    );
    assert_eq!(roll_to_recover("zone.hall.difficulty=8"), 9);
}

#[test]
fn a_marginal_result_is_bought_with_strain_but_not_twice() {
    let mut light = night(&[RECOVERING]);
    assert_eq!(light.turn(ADA, "10").position(ADA), Exposed);
    // Strained, 13 − 1 is marginal again.
    assert_eq!(light.turn(ADA, "13").position(ADA), Exposed);
    assert_eq!(
        night(&[RECOVERING, "party.Ada.bargain=never"])
            .turn(ADA, "12")
            .position(ADA),
        Pinned
    );
}

#[test]
fn strain_lasts_two_more_rounds_or_four_with_a_point_of_resolve() {
    for (bargain, rounds, resolve) in [("light", 2, 0), ("serious", 4, 1)] {
        let mut night = night(&[
            "zone.hall.pressure=0; party.Ada.position=exposed; tactic=[hold-position]",
            &format!("party.Ada.bargain={bargain}"),
        ]);
        night.plays("10");
        for _ in 0..rounds {
            assert_eq!(night.defence_of(ADA).unwrap().1, 0);
            night.plays("");
        }
        assert_eq!(
            (night.defence_of(ADA).unwrap().1, night.of(ADA).resolve),
            (1, resolve)
        );
    }
}

#[test]
fn holding_position_stops_at_the_best_the_zone_offers() {
    assert_eq!(
        night(&[RECOVERING, "party.Ada.position=exposed"])
            .turn(ADA, "18")
            .turn(ADA, "")
            .position(ADA),
        Steady
    );
    let behind_shutter =
        "zone.hall.barrier={defence=14, integrity=3}; party.Ada.position=well-covered";
    assert_eq!(
        night(&[RECOVERING, behind_shutter])
            .turn(ADA, "13")
            .position(ADA),
        Safe
    );
}

#[test]
fn the_grabbed_can_only_struggle_and_those_under_the_crowd_not_even_that() {
    let tactic = "tactic=[predict, hold-position]";
    assert_eq!(
        night(&[tactic, "party.Ada.position=grabbed"])
            .turn(ADA, "13")
            .position(ADA),
        Pinned
    );
    night(&[tactic, "party.Ada.position=under-crowd"])
        .turn(ADA, "")
        .expect("uses.tactic.none=1");
    assert_eq!(
        night(&[
            tactic,
            "party.Ada.position=under-crowd; rules.action.self_rescue=true"
        ])
        .turn(ADA, "13")
        .position(ADA),
        Grabbed
    );
}

#[test]
fn at_the_last_point_of_health_a_physical_action_needs_exertion() {
    // The injury is −3, so 16 passes, and 12 misses by 3.
    let dying = [RECOVERING, "party.Ada.health.physical=1"];
    assert_eq!(night(&dying).turn(ADA, "16 16").position(ADA), Exposed);
    night(&dying)
        .turn(ADA, "13")
        .expect("health.physical.Ada=1");
    night(&dying)
        .turn(ADA, "12")
        .expect("health.physical.Ada=0")
        .turn(ADA, "");
    assert_eq!(
        night(&[RECOVERING, "party.Ada.physical=-5"])
            .turn(ADA, "18")
            .position(ADA),
        Exposed
    );
}

#[test]
fn rescuing_the_grabbed_heartens_the_rescuer_and_raises_their_standing() {
    let rescuer = [
        WITH_BO,
        WITH_STAFF,
        "tactic=[rescue]; party.Ada.health.mental=5",
    ]
    .join(";");
    let mut hero = night(&[&rescuer, "party.Bo.position=grabbed"]);
    hero.turn(ADA, "17").expect("health.mental.Ada=6");
    assert_eq!((hero.position(BO), hero.standing(ADA)), (Exposed, 4));
    night(&[&rescuer, "party.Bo.position=pinned"])
        .turn(ADA, "13")
        .expect("health.mental.Ada=5")
        .turn(ADA, "");
}

#[test]
fn resolve_boosts_a_rescue_only_where_that_makes_the_difference() {
    let rescuer = [
        WITH_BO,
        "tactic=[rescue, hold-position]; party.Ada.resolve=1; party.Bo.position=pinned",
    ];
    let spent = |roll: u8| {
        night(&rescuer)
            .turn(ADA, &roll.to_string())
            .metric("resolve_spent")
    };
    assert_eq!([7, 8, 9, 10].map(spent), [0, 1, 1, 0]);
    night(&[RECOVERING, "party.Ada.resolve=1"])
        .turn(ADA, "9")
        .expect("resolve_spent=0");
}

#[test]
fn as_many_successes_as_the_pressure_hold_the_crowd_back_for_a_round() {
    let mut night = night(&[WITH_BO, "tactic=[hold-back]; zone.hall.growth=1"]);
    night
        .plays("13 13 3 18 18")
        .expect("pressure.hall=2")
        .plays("13 8 3 18 18")
        .expect("pressure.hall=3");
}

#[test]
fn the_crowd_is_redirected_to_an_empty_neighbour_off_the_way() {
    let map = "zone=[{name=hall, pressure=2, exits=[yard, dock, street]}, {name=yard, pressure=3}, {name=dock, pressure=1}, street]; goal=street";
    let mut both = night(&[WITH_BO, map, "tactic=[redirect]"]);
    both.turn(ADA, "13")
        .expect("pressure.hall=2")
        .turn(BO, "13")
        .expect("pressure.hall=1 pressure.dock=2 pressure.yard=3")
        .turn(ADA, "");
    night(&[WITH_BO, map, "tactic=[redirect]; party.Bo.zone=dock"])
        .turn(ADA, "13")
        .turn(ADA, "13")
        .expect("pressure.hall=2")
        .turn(ADA, "13")
        .expect("pressure.yard=4");
}

#[test]
fn a_barricade_helps_the_worst_placed_of_those_on_their_feet() {
    let builders = [WITH_BO, "tactic=[barricade]; party.Ada.position=covered"].join(";");
    let mut built = night(&[&builders]);
    assert_eq!(built.turn(ADA, "17").position(BO), WellCovered);
    assert_eq!(
        built.turn(ADA, "17").turn(ADA, "").position(ADA),
        WellCovered
    );
    night(&[&builders, "zone.hall.materials=false"]).turn(ADA, "");
}

#[test]
fn insight_helps_the_next_check_and_is_used_up() {
    let mut night = night(&[
        WITH_BO,
        RECOVERING,
        "party.Bo.tactic=[assess]; party.Ada.bargain=never",
    ]);
    night.turn(BO, "17").turn(BO, "");
    assert_eq!(night.turn(ADA, "11").position(ADA), Exposed);
    assert_eq!(night.turn(ADA, "12").position(ADA), Exposed);
}

#[test]
fn one_prediction_a_round_helps_every_defence() {
    let mut night = night(&[WITH_BO, "tactic=[predict]"]);
    assert_eq!(night.plays("17 10 9 9").position(BO), Steady);
    assert_eq!(night.defence_of(BO).unwrap().1, 1);
}

#[test]
fn an_advantage_improves_the_cover_for_good() {
    let mut night = night(&["tactic=[find-advantage, hold-position]"]);
    assert_eq!(
        night.turn(ADA, "17").turn(ADA, "17").position(ADA),
        WellCovered
    );
}

#[test]
fn first_aid_eases_an_injury_once_and_only_out_of_danger() {
    let medic = [
        WITH_BO,
        "party.Ada.tactic=[first-aid]; party.Bo.health.physical=2",
    ]
    .join(";");
    night(&[&medic]).turn(ADA, "");
    let mut quiet = night(&[&medic, "zone.hall.pressure=0"]);
    assert_eq!(quiet.turn(ADA, "15").turn(ADA, "").of(BO).injury, 1);
    quiet.wound(BO, 1);
    assert_eq!((quiet.of(BO).injury, quiet.of(BO).is_treated), (3, false));
}

#[test]
fn a_tactic_takes_its_first_line_that_holds_and_is_possible() {
    let line_taken = |settings: &[&str], condition: &str| {
        night(
            &[
                settings,
                &[&format!("tactic=[rescue, wait if {condition}]")],
            ]
            .concat(),
        )
        .turn(ADA, "")
        .metric("uses.tactic.1")
            == 1
    };
    let holds = [
        "round == 1",
        "pressure >= 2 and position > exposed",
        "resolve < 1 or round > 5",
        "health.physical != 5",
        "health.mental <= 6",
        "barrier == 0",
    ];
    assert!(
        holds.iter().all(|condition| line_taken(&[], condition)
            && !line_taken(&[], &format!("not ({condition})")))
    );
    let about_others = [
        "ally.position != safe",
        "ally.health.physical == 6",
        "ally.health.mental > 0",
        "group.organization == 2",
        "health.social == 3",
    ];
    assert!(
        about_others
            .iter()
            .all(|condition| line_taken(&[WITH_BO, WITH_STAFF], condition)
                && !line_taken(&[], condition))
    );
}
