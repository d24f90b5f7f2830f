//! A game in progress, and a chapter's start.

use super::*;
use crate::engine::{Chapter, Game};

const QUIET: &str = "zone.hall.pressure=0; start_round=6";

#[test]
fn someone_bitten_is_lost_with_no_shock_and_turns_on_time() {
    let mut night = night(&[QUIET, WITH_BO, "party.Ada.bitten_in=4"]);
    night.expect("survivors=1 bitten.Ada=1 any_loss=1 further_loss=0 first_lost.Ada=0");
    assert!(!night.is_shocked(BO));
    night.round(6, &[]);
    assert!(night.state.roster.in_play.contains(ADA));
    // She turns in round 4 + 3. Bo passes his fear check, and she is a crowd.
    night
        .round(7, &dice("13"))
        .expect("pressure.hall=1 rounds=2");
    assert!(!night.state.roster.in_play.contains(ADA));
}

#[test]
fn a_bite_that_is_not_fatal_loses_nobody_however_old() {
    let mut night = night(&[QUIET, "rules.bite.fatal=false; party.Ada.bitten_in=-9"]);
    night.round(6, &[]).expect("survivors=1 bitten.Ada=1");
}

#[test]
fn strain_insight_injury_and_a_ready_route_count_from_the_first_round() {
    let gets_through = |night: &mut Night| night.of(ADA).zone != HALL;
    let needed = |setting| roll_needed(&[ROUTE, "tactic=[move]", setting], gets_through);
    // 13 beats the difficulty of 12.
    let settings = [
        "",
        "party.Ada.strained=1",
        "party.Ada.insight=2",
        "party.Ada.injury=3",
        "zone.hall.route_ready=true",
    ];
    assert_eq!(settings.map(needed), [13, 14, 11, 16, 11]);

    let mut night = night(&[QUIET, "party.Ada.strained=2"]);
    assert!(night.round(6, &[]).of(ADA).is_strained());
    assert!(!night.round(7, &[]).of(ADA).is_strained());
}

#[test]
fn a_treated_injury_cannot_be_treated_again() {
    let hurt = [QUIET, "tactic=[first-aid]; party.Ada.injury=2"];
    assert_eq!(night(&hurt).turn(ADA, "11").of(ADA).injury, 1);
    assert_eq!(
        night(&[hurt[0], hurt[1], "party.Ada.treated=true"])
            .turn(ADA, "")
            .of(ADA)
            .injury,
        2
    );
}

#[test]
fn failed_fear_checks_and_being_steadied_help_the_next() {
    let passes_on = |setting| {
        (3..=18).find(|total| {
            let mut night = night(&[QUIET, "zone.hall.horror=1", setting]);
            night.round(6, &dice(&total.to_string())).of(ADA).mental == 6
        })
    };
    let settings = [
        "",
        "party.Ada.fear_failed=2",
        "party.Ada.fear_failed=900",
        "party.Ada.steadied=true",
    ];
    assert_eq!(settings.map(passes_on), [13, 11, 10, 11].map(Some));
}

#[test]
fn a_pending_reaction_comes_in_the_first_round_only() {
    let mut night = night(&[
        QUIET,
        "party.Ada.pending=true; party.Ada.reactions=[freeze]",
    ]);
    night.round(6, &[]).round(7, &[]).expect("reactions.Ada=1");
}

#[test]
fn standing_with_a_group_takes_the_place_of_recognition_for_that_group_alone() {
    let groups = "npc=[{name=Staff, size=5}, {name=Police, size=5}]; party.Ada.social=2";
    let night = night_after(&[groups, "party.Ada.standing.staff=1"], "18");
    assert_eq!(night.state.ties[ADA].standing.0[..2], [1, 5]);
}

#[test]
fn an_objective_that_is_done_is_delivered_by_its_finisher_getting_out() {
    let done = "objective=[{name=Keys, zone=hall, done_by=Ada}]; tactic=[objective, move]";
    let mut escaping = night(&[ROUTE, QUIET, done]);
    escaping
        .round(6, &[])
        .expect("done.Keys=1 delivered.Keys=0");
    escaping.round(7, &[]).expect("delivered.Keys=1");
    night(&[QUIET, done]).expect("delivered.Keys=1");
    night(&[QUIET, done, "party.Ada.bitten_in=5"]).expect("done.Keys=1 delivered.Keys=0");
}

#[test]
fn nobody_heads_for_a_past_objective_or_an_exit_that_has_closed_for_good() {
    let fork = "zone=[{name=hall, exits=[{to=street, closes=5}, yard, attic]}, {name=yard, exits=[street]}, attic, street]; goal=street";
    let next = |settings: &str| {
        night(&[fork, "route=quietest", settings])
            .situation()
            .next_zone(ADA)
            .unwrap()
            .0
    };
    assert_eq!([next("start_round=5"), next("start_round=6")], [3, 1]);
    let objective = "objective=[{name=Keys, zone=attic, until=5}]";
    assert_eq!(
        [5, 6].map(|round| next(&format!("{objective}; start_round={round}"))),
        [2, 1]
    );
}

#[test]
fn a_chapter_caps_what_is_carried_after_the_rest_and_leaves_the_rest_to_its_file() {
    let earlier = night(&[
        "party.Ada={name=Ada, physical=3, mental=1, resolve=4, injury=1, treated=true, fear_failed=2, insight=2, health={physical=8, mental=3}}",
    ]);
    let mut kept = Default::default();
    earlier.game.keep(&earlier.state, ADA, &mut kept);
    let arrival = |settings| {
        let later = night(&["party.Ada.strained=1", settings]).game;
        let mut state = later.start().clone();
        later.admit(&mut state, ADA, &kept, &mut ());
        state.characters[ADA]
    };
    let ada = arrival("");
    assert_eq!(
        (
            ada.physical,
            ada.mental,
            ada.resolve,
            ada.injury,
            ada.is_treated,
            ada.fears_failed
        ),
        (6, 4, 4, 1, true, 2)
    );
    assert_eq!((ada.insight, ada.strains.count()), (0, 1));
    assert_eq!(arrival("rules.campaign.rest=9").mental, 6);
}

#[test]
fn a_higher_maximum_in_a_later_chapter_raises_the_health_by_as_much() {
    let earlier = night(&["party.Ada.health={physical=3, mental=2}"]);
    let mut kept = Default::default();
    earlier.game.keep(&earlier.state, ADA, &mut kept);
    let later = night(&["party.Ada.physical=2; party.Ada.mental=1"]).game;
    let mut state = later.start().clone();
    later.admit(&mut state, ADA, &kept, &mut ());
    let ada = state.characters[ADA];
    assert_eq!(
        (ada.physical, ada.mental, ada.injury),
        (3 + 2, 2 + 1 + 1, 2)
    );
}

#[test]
fn the_dead_and_the_escaped_are_out_of_play_shock_nobody_and_count_as_such() {
    let party = "party=[Ada, Bo, {name=Cy, fate=escaped}, {name=Di, fate=escaped, bitten_in=-9}]; party.Ada.fate=dead";
    let keys = "objective=[{name=Keys, zone=hall, done_by=Cy}]; tactic=[move]";
    let mut night = night(&[ROUTE, QUIET, party, keys]);
    night.expect("dead.Ada=1 health.physical.Ada=-1 survivors=2 escaped.Cy=1 escaped.Di=0 bitten.Di=1 delivered.Keys=1");
    assert!(!night.is_shocked(BO));
    night
        .round(6, &[])
        .round(7, &[])
        .expect("escaped=2 further_loss=0 not_out=0 all_escaped=0");
}

#[test]
fn each_listed_strain_runs_out_in_its_own_time() {
    let mut night = night(&[QUIET, "party.Ada.strained=[1, 3, 3]"]);
    let mut defences = vec![night.defence_of(ADA).unwrap().1];
    defences.extend((6..=8).map(|round| night.round(round, &[]).defence_of(ADA).unwrap().1));
    // Steady is +1.
    assert_eq!(defences, [-2, -1, -1, 1]);
}
