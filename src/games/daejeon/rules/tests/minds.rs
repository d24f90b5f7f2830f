use super::*;
use crate::games::daejeon::terms::Reaction;

/// A shock every round, and no crowd.
const HAUNTED: &str = "zone.hall.pressure=0; zone.hall.horror=1; party.*.reactions=[freeze]";

fn broken(reaction: &str, settings: &[&str]) -> Night {
    let mut night = night(
        &[
            settings,
            &[&format!(
                "party.Ada.health.mental=0; party.Ada.reactions=[{reaction}]"
            )],
        ]
        .concat(),
    );
    night.with(&[], |night| night.nerve(ADA, &night.game.tactics));
    night
}

#[test]
fn a_shock_is_one_fear_check_which_a_tie_fails() {
    night(&[HAUNTED]).plays("13").expect("health.mental.Ada=6");
    night(&[HAUNTED, "event=[{round=1, shock=true}]"])
        .plays("12")
        .expect("health.mental.Ada=5");
    night(&[HAUNTED, "party.Ada.health.physical=0"])
        .plays("")
        .expect("health.mental.Ada=6");
    night(&[HAUNTED, "zone.hall.horror=0.5"])
        .plays("miss")
        .plays("hit 3")
        .expect("health.mental.Ada=5");
}

#[test]
fn each_failed_fear_check_hardens_up_to_a_limit() {
    let mut night = night(&[HAUNTED, "rules.health.base=12"]);
    night
        .plays("12")
        .plays("12")
        .expect("health.mental.Ada=11")
        .plays("3")
        .plays("3")
        .plays("3");
    night
        .plays("10")
        .expect("health.mental.Ada=8")
        .plays("9")
        .expect("health.mental.Ada=7");
}

#[test]
fn damage_at_3_or_less_brings_a_reaction_next_round_and_minus_1_a_disorder() {
    night(&[HAUNTED, "party.Ada.health.mental=4"])
        .plays("3")
        .plays("18")
        .expect("reactions.Ada=0");
    let mut worn = night(&[HAUNTED, "party.Ada.health.mental=3"]);
    worn.plays("3")
        .expect("reactions.Ada=0")
        .plays("3")
        .expect("reactions.Ada=1 reaction.freeze.damage=1 breakdown.Ada=0");
    worn.plays("3")
        .expect("breakdown.Ada=1 disorder.Ada=0")
        .plays("3")
        .plays("3")
        .expect("disorder.Ada=1 health.mental.Ada=-1");
}

#[test]
fn steel_ignores_damage_only_at_3_or_less() {
    night(&[HAUNTED, "party.Ada.resolve=1; party.Ada.health.mental=4"])
        .plays("3")
        .expect("resolve_spent=0")
        .plays("3")
        .expect("resolve_use.steel=1 health.mental.Ada=3");
}

#[test]
fn danger_tests_the_nerve_at_2_and_forces_a_reaction_at_1() {
    let brink = "party.Ada.health.mental=2";
    night(&[brink])
        .plays("13 3 18")
        .expect("reactions.Ada=0")
        .plays("12 d6 3 18")
        .expect("reactions.babble=1 reaction_trigger.nerve=1");
    night(&["party.Ada.health.mental=1"])
        .plays("d1 3 18")
        .expect("reaction.freeze.cornered=1");
    night(&["party.Ada.health.mental=1; zone.hall.pressure=0"])
        .plays("")
        .expect("reactions.Ada=0");
}

#[test]
fn resolve_overrides_a_reaction_in_danger_but_not_a_breakdown() {
    night(&["party.Ada.health.mental=1; party.Ada.resolve=1"])
        .plays("3 18")
        .expect("reactions.Ada=0 resolve_use.override=1");
    broken("freeze", &["party.Ada.resolve=1"])
        .expect("reaction_trigger.breakdown=1 resolve_spent=0");
}

#[test]
fn each_reaction_takes_the_place_of_the_action() {
    assert_eq!(
        broken("freeze", &["tactic=[predict]"])
            .turn(ADA, "")
            .position(ADA),
        Steady
    );
    assert_eq!(
        broken("rage", &["party.Ada.position=covered"])
            .turn(ADA, "")
            .position(ADA),
        Exposed
    );
    assert_eq!(
        broken("rage", &[WITH_STAFF, "zone.hall.pressure=0"])
            .turn(ADA, "")
            .standing(ADA),
        2
    );
    assert_eq!(
        broken("babble", &[WITH_STAFF]).turn(ADA, "").standing(ADA),
        2
    );
    assert_eq!(broken("impulse", &[]).turn(ADA, "").position(ADA), Exposed);
    assert_eq!(
        broken("impulse", &["zone.hall.pressure=0"])
            .turn(ADA, "")
            .position(ADA),
        Steady
    );
    assert_eq!(broken("cling", &[WITH_BO]).defence_of(BO).unwrap().1, 0);
}

#[test]
fn denial_forfeits_the_mental_defence() {
    let mut night = night(&["party.Ada.mental=3"]);
    night.set_reaction(ADA, Some(Reaction::Deny), None);
    assert_eq!(night.defence_of(ADA).unwrap().1, 1);
}

#[test]
fn flight_is_a_move_to_the_quietest_open_neighbour_and_no_group_follows() {
    let map = "zone=[{name=hall, pressure=2, exits=[yard, {to=vault, work=1}]}, vault, {name=yard, pressure=1}]";
    let mut fled = broken("flee", &[map, WITH_STAFF]);
    assert_eq!(fled.turn(ADA, "13").of(ADA).zone, ZoneId(2));
    assert!(!fled.state.zones[HALL].groups.is_empty());
    broken("flee", &[map, "zone.yard.pressure=2"]).turn(ADA, "");
    broken("flee", &[map, "party.Ada.position=pinned"]).turn(ADA, "");
}

#[test]
fn calming_ends_a_reaction_and_steadies_against_the_next() {
    // Against 14, on the better of mental and social.
    let friend = [
        WITH_BO,
        "party.Bo.tactic=[calm]; party.Bo.social=2; party.Bo.bargain=never",
    ];
    let mut night = broken("cling", &friend);
    night
        .turn(BO, "13")
        .expect("health.mental.Ada=0")
        .turn(BO, "14")
        .expect("health.mental.Ada=1");
    assert_eq!(
        (
            night.of(ADA).marks.reaction,
            night.of(BO).marks.cling_penalty
        ),
        (None, 0)
    );
    night.with(&[], |night| night.nerve(ADA, &night.game.tactics));
    night
        .expect("reactions.Ada=1")
        .with(&[], |night| night.nerve(ADA, &night.game.tactics));
    night.expect("reactions.Ada=2");
}

#[test]
fn calming_restores_a_point_only_out_of_danger_and_helps_against_fear() {
    let friend = [WITH_BO, "party.Bo.tactic=[calm]; party.Ada.health.mental=4"].join(";");
    night(&[&friend]).turn(BO, "");
    night(&[&friend, HAUNTED])
        .plays("11 11 18")
        .expect("health.mental.Ada=5");
    night(&[&friend, "party.Ada.health.mental=2"])
        .turn(BO, "13")
        .expect("health.mental.Ada=2");
}

const SWORN: &str =
    "party.Ada.aspects=[{name=Sworn, bonus=0, compel=0.5}]; party.Ada.health.mental=3";

#[test]
fn an_accepted_compel_costs_a_step_and_gives_resolve_heart_and_standing() {
    let mut night = night(&[
        SWORN,
        WITH_STAFF,
        "tactic=[hold-position]; party.Ada.bargain=serious",
    ]);
    // The serious bargain that wins the step back gives no second point in one round.
    night.plays("hit 10 3 18").expect("health.mental.Ada=4");
    assert_eq!(
        (
            night.of(ADA).resolve,
            night.standing(ADA),
            night.position(ADA)
        ),
        (1, 4, Steady)
    );
}

#[test]
fn a_refused_compel_costs_heart_and_standing_and_its_reaction_comes_next_round() {
    let mut night = night(&[SWORN, WITH_STAFF, "party.Ada.compels=refuse"]);
    assert_eq!(
        night
            .plays("hit 13 3 18")
            .expect("health.mental.Ada=2 reactions.Ada=0")
            .standing(ADA),
        2
    );
    night.plays("miss d1 3 18").expect("reactions.Ada=1");
}

#[test]
fn relief_heals_up_to_the_maximum() {
    night(&["zone.hall.pressure=0; party.Ada.health.mental=5; event=[{round=1, relief=true}, {round=1, relief=true}]"])
        .plays("")
        .expect("health.mental.Ada=6");
}
