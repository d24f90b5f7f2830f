//! Resolve on any roll, strains that add up, and the order of turns.

use super::*;
use crate::games::daejeon::terms::Action;
use crate::games::daejeon::terms::Position::*;

const RECOVERING: &str = "party.Ada.position=pinned; tactic=[hold-position]";
const PAYING: &str = "party.Ada.resolve=1; party.Ada.bargain=never";
const FOR_POSITION: &str = "party.Ada.decisive=[hold-position]";

#[test]
fn resolve_goes_only_on_the_rolls_that_the_character_lists() {
    let after = |decisive| {
        let mut night = night(&[RECOVERING, PAYING, decisive]);
        (night.turn(ADA, "11").position(ADA), night.of(ADA).resolve)
    };
    assert_eq!(
        [after(""), after(FOR_POSITION)],
        [(Pinned, 1), (Exposed, 0)]
    );
}

#[test]
fn the_lowest_die_is_rerolled_only_if_half_of_its_faces_would_do() {
    let after = |script| {
        let mut night = night(&[RECOVERING, PAYING, FOR_POSITION]);
        (night.turn(ADA, script).position(ADA), night.of(ADA).resolve)
    };
    // 13 is needed, and a boost gives only 12.
    assert_eq!(after("1+4+5 d4"), (Exposed, 0));
    assert_eq!(after("1+4+5 d3"), (Pinned, 0));
    assert_eq!(after("2+4+4"), (Pinned, 1));
}

#[test]
fn a_rerolled_catastrophe_stands_as_changed() {
    let bands = "rules.check.bands=[-2, -1, 0, 2, 4]";
    let after = |script| {
        night(&[RECOVERING, PAYING, FOR_POSITION, bands])
            .turn(ADA, script)
            .position(ADA)
    };
    assert_eq!([after("1+4+5 d1"), after("1+4+5 d2")], [Grabbed, Pinned]);
}

#[test]
fn resolve_can_pass_a_check_of_fear_nerve_or_exertion() {
    let paying = |check: &str, settings: &str| {
        night(&[PAYING, settings, &format!("party.Ada.decisive=[{check}]")])
    };
    paying("fear", "zone.hall.pressure=0; zone.hall.horror=1")
        .plays("11")
        .expect("health.mental.Ada=6 resolve_use.boost=1");
    // The nerve check, the onslaught, and a defence that holds.
    paying("nerve", "party.Ada.health.mental=2")
        .plays("11 3 18")
        .expect("reactions.Ada=0 resolve_use.boost=1");
    // Injury takes 3 off both the exertion check and the action.
    let mut spent = paying(
        "exertion",
        &format!("{RECOVERING}; party.Ada.health.physical=1"),
    );
    assert_eq!(
        spent
            .turn(ADA, "14 16")
            .expect("resolve_use.boost=1")
            .position(ADA),
        Exposed
    );
}

#[test]
fn a_waiting_order_is_paid_for_only_when_it_would_cost_people() {
    let ordering = || {
        night(&[
            WITH_STAFF,
            PAYING,
            "tactic=[form-line]; party.Ada.decisive=[form-line]",
        ])
    };
    // The onslaught is 10 + 2.
    ordering()
        .plays("10 9 18")
        .expect("resolve_spent=1 npc_lost.Staff=0 organization.Staff=1");
    ordering()
        .plays("10 10 18")
        .expect("resolve_spent=0 npc_lost.Staff=0 organization.Staff=1");
}

#[test]
fn strains_add_up_on_decisive_rolls_to_the_limit() {
    let low = "party.Ada.position=grabbed; zone.hall.cover=well-covered";
    let mut night = night(&[RECOVERING, FOR_POSITION, low]);
    // Each is marginal after the strains so far.
    for (roll, position, strains) in [
        ("12", Pinned, 1),
        ("13", Exposed, 2),
        ("14", Steady, 3),
        ("15", Steady, 3),
    ] {
        night.turn(ADA, roll);
        assert_eq!(
            (night.position(ADA), night.of(ADA).strains.count()),
            (position, strains)
        );
    }
    assert_eq!(night.defence_of(ADA).unwrap().1, 1 - 3);
}

#[test]
fn the_grabbed_can_order_a_pull_out_but_nobody_under_the_crowd_can() {
    let can = |position: &str| {
        let night = night(&[WITH_STAFF, &format!("party.Ada.position={position}")]);
        Vec::from_iter(night.situation().possible_actions(ADA))
    };
    assert_eq!(
        can("grabbed"),
        [Action::Wait, Action::HoldPosition, Action::PullOut]
    );
    assert_eq!(can("under-crowd"), [Action::Wait]);
}

#[test]
fn the_order_of_turns_decides_who_acts_first_and_settles_ties() {
    let cy = CharacterId(2);
    let party = "party=[{name=Ada, tactic=[rescue]}, {name=Bo, position=pinned}, {name=Cy, position=pinned}]";
    for (turns, rescued, left) in [([ADA, BO, cy], BO, cy), ([cy, BO, ADA], cy, BO)] {
        let mut night = night(&[party]);
        night.state.seating = turns.into_iter().collect();
        night.turn(ADA, "13");
        assert_eq!(
            [night.position(rescued), night.position(left)],
            [Exposed, Pinned]
        );
    }
    let mut night = night(&[WITH_BO]);
    night.state.seating = [BO, ADA].into_iter().collect();
    // The onslaught is 12. The first defence falls 2 short, and the second holds.
    night.plays("10 9 18");
    assert_eq!([night.position(BO), night.position(ADA)], [Exposed, Steady]);
}
