//! Powers that need points, quarrels, talking a fight down, and scenes that branch.

use super::*;

#[test]
fn a_trigger_needs_its_points_and_then_has_its_chance() {
    let gated = "scene.S.trigger=stress; scene.S.trigger_at=3; scene.S.trigger_chance=0.5";
    let mut week = week("overcome", &[gated]);
    week.plays(&[3])
        .expect("counter.stress.Casey=2 powers.Casey=0");
    week.plays(&[3, 0])
        .expect("counter.stress.Casey=3 powers.Casey=0");
    week.plays(&[3, 1])
        .expect("counter.stress.Casey=0 powers.Casey=1 strength.Casey=4");
}

#[test]
fn strength_counts_what_powers_burn_and_not_what_backfires_do() {
    week("concentrate", &["party.Casey.counters.stress=5"])
        .plays(&[9])
        .expect("backfires.Casey=1 strength.Casey=0")
        .plays(&[1])
        .expect("strength.Casey=1");
}

#[test]
fn a_habit_spends_only_the_points_above_the_reserve() {
    let thrifty = "party.Casey.traits=[a, b]; party.Casey.counters.stress=5; party.Casey.reserve=4";
    week("overcome", &[thrifty])
        .plays(&[8, 1])
        .expect("counter.stress.Casey=4")
        .plays(&[1]);
}

#[test]
fn a_quarrel_deals_a_critical_or_a_minor_condition_and_has_the_usual_stakes() {
    let mut week = week(
        "insist",
        &["scene.S.opponent={toughness=4}; party.Casey.weapon=true"],
    );
    week.plays(&[1]).plays(&[3]).plays(&[8]).plays(&[4]);
    week.expect("won.S=0 burden.emotion.Casey=1 burden.wound.Casey=0")
        .plays(&[4])
        .expect("won.S=1")
        .plays(&[]);
}

#[test]
fn talking_rolls_the_smallest_die_and_a_success_ends_the_fight_after_that_round() {
    let talker =
        "party.Casey.fight=talk; party.Casey.limbic=d6; scene.S.repeat=3; scene.S.reward=2";
    let mut week = week("fight", &[WITH_ROBIN, talker]);
    week.plays(&[5, 8])
        .expect("defused.S=0 burden.wound.Casey=3 counter.emotion.Casey=2");
    week.plays(&[4, 8])
        .expect("defused.S=1 won.S=0 burden.wound.Casey=3 burden.wound.Robin=6");
    week.plays(&[])
        .expect("defused.S=1 rounds=2 counter.stress.Casey=4");
}

#[test]
fn on_a_tie_a_talker_rolls_neocortex_and_a_fight_won_that_round_is_not_defused() {
    let talker = "party.Casey.fight=talk; scene.S.opponent.toughness=1";
    week("fight", &[talker])
        .plays(&[8])
        .expect("counter.tension.Casey=2 counter.emotion.Casey=1");
    week("fight", &[WITH_ROBIN, talker])
        .plays(&[1, 3])
        .expect("won.S=1 defused.S=0");
}

#[test]
fn a_branch_that_is_not_taken_has_no_rolls_rest_or_reward() {
    let scenes = "scene=[{name=S, move=analyze, goal=1}, {name=A, move=overcome, if_won=S, reward=5}, \
        {name=B, move=rest, unless_won=S}]; party.Casey.conditions.wound.minor=1";
    week("analyze", &[scenes])
        .plays(&[1])
        .plays(&[1])
        .plays(&[])
        .expect("rounds=2 counter.stress.Casey=6 burden.wound.Casey=1");
    week("analyze", &[scenes])
        .plays(&[8])
        .plays(&[])
        .plays(&[])
        .expect("rounds=2 counter.stress.Casey=1 burden.wound.Casey=0");
}
