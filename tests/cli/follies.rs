//! Choices that the network would make in a scene, and that `team`'s manners rule out.

use super::manners::first_choice_of;
use super::team::figure;
use super::*;

pub const ESCAPE: &str = "goal = 'out'\nrounds = 14";
pub const SIEGE: &str = "rounds = 8";

pub fn assert_never(scenes: &[(&str, &str, &str)]) {
    let desk = Desk::new();
    for (kind, scene, folly) in scenes {
        let choice = first_choice_of(&desk, &format!("{kind}\n{scene}"));
        assert!(!choice.contains(folly), "{choice}\n{scene}");
    }
}

#[test]
fn a_friend_who_is_caught_is_not_left_or_overlooked() {
    assert_never(&[
        (
            SIEGE,
            "party = [{ name = 'Ada', physical = -1 }, { name = 'Bo', physical = 2, position = 'grabbed', strained = [3, 3] }]
            zone = [{ name = 'hall', pressure = 2, exits = ['lane'] }, 'lane']",
            "move → lane",
        ),
        (
            SIEGE,
            "party = ['Ada', { name = 'Bo', physical = -1, social = 4, position = 'grabbed' }]
            zone = [{ name = 'hall', pressure = 3, exits = [{ to = 'lane', work = 2 }] }, { name = 'lane', pressure = 2 }]",
            "work on the exit → lane",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Bo', physical = 1, position = 'grabbed', zone = 'lane' }, { name = 'Ada', physical = 1, mental = 2 }]
            zone = [{ name = 'hall', growth = 0.4, exits = ['lane'] }, { name = 'lane', pressure = 3, exits = ['out'] }, 'out']",
            "prepare the route",
        ),
        (
            SIEGE,
            "party = [{ name = 'Ada', physical = -1, social = 4 }, { name = 'Bo', position = 'pinned', zone = 'lane' }]
            zone = [{ name = 'hall', exits = [{ to = 'lane', obstacle = 14 }] }, { name = 'lane', pressure = 1 }]",
            "assess",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Ada', physical = -1, social = 2, position = 'well-covered', health = { physical = 4 } }, { name = 'Bo', physical = 1, social = 4, position = 'pinned', strained = 1 }]
            zone = [{ name = 'hall', pressure = 2, exits = ['lane'] }, { name = 'lane', exits = ['out'] }, 'out']
            npc = [{ name = 'people', size = 9, organization = 3 }]",
            "rescue → Bo",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Bo', social = 4, position = 'pinned', health = { mental = 3 }, strained = 1 }, { name = 'Ada', physical = 1, position = 'pinned' }, { name = 'Cy', physical = 1, mental = 3 }]
            zone = [{ name = 'hall', pressure = 3, growth = 0.4, exits = [{ to = 'lane', work = 2 }] }, { name = 'lane', pressure = 2, exits = ['out'] }, 'out']
            npc = [{ name = 'people', size = 9, organization = 1, helpless = 3 }]",
            "rescue → Bo",
        ),
    ]);
}

#[test]
fn the_partys_people_are_not_left_or_put_at_risk() {
    assert_never(&[
        (
            SIEGE,
            "party = [{ name = 'Ada', physical = -1 }]
            zone = [{ name = 'hall', pressure = 1, exits = ['lane'] }, 'lane']
            npc = [{ name = 'people', size = 9, organization = 3, helpless = 3 }]",
            "move → lane",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Ada', physical = 3, strained = [3, 3] }]
            zone = [{ name = 'hall', pressure = 1, exits = ['lane'] }, { name = 'lane', pressure = 4, exits = ['out'] }, 'out']
            npc = [{ name = 'people', size = 9, organization = 1, helpless = 3 }]",
            "build a barricade",
        ),
        (
            SIEGE,
            "party = [{ name = 'Ada', strained = 1 }]
            zone = [{ name = 'hall', pressure = 1, exits = ['lane', 'office'] }, { name = 'lane', pressure = 2 }, { name = 'office', growth = 0.4 }]
            npc = [{ name = 'people', size = 9, organization = 1, zone = 'office' }]",
            "redirect the crowd → office",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Bo', social = 4 }, { name = 'Ada', physical = 3 }, { name = 'Cy', physical = 1, mental = 2, social = 4, health = { mental = 3 }, strained = [3, 3], zone = 'lane' }]
            zone = [{ name = 'hall', pressure = 1, exits = [{ to = 'lane', obstacle = 14 }] }, { name = 'lane', pressure = 2, growth = 0.4, exits = ['out'] }, 'out']
            npc = [{ name = 'people', size = 9, organization = 1, helpless = 3 }]",
            "escort → Bo",
        ),
        (
            ESCAPE,
            "party = ['Ada']
            zone = [{ name = 'hall', pressure = 3, exits = [{ to = 'lane', work = 2 }] }, { name = 'lane', pressure = 4, exits = ['out'] }, 'out']
            npc = [{ name = 'people', size = 9, organization = 1 }]",
            "do a task → people",
        ),
        (
            SIEGE,
            "party = [{ name = 'Ada', physical = -1, social = 4 }, 'Bo']
            zone = [{ name = 'hall', pressure = 2, exits = [{ to = 'lane', obstacle = 14 }] }, { name = 'lane', growth = 0.4 }]
            npc = [{ name = 'people', size = 9, organization = 1 }]",
            "divert the crowd → people",
        ),
    ]);
}

#[test]
fn nobody_sets_out_unready_or_for_nowhere_better() {
    assert_never(&[
        (
            ESCAPE,
            "party = [{ name = 'Ada', physical = 3, strained = 1 }]
            zone = [{ name = 'hall', exits = ['lane'] }, { name = 'lane', pressure = 1, exits = ['out'] }, 'out']",
            "move → lane",
        ),
        (
            ESCAPE,
            "party = ['Ada']
            zone = [{ name = 'hall', exits = [{ to = 'lane', obstacle = 14 }] }, { name = 'lane', exits = [{ to = 'out', work = 2 }] }, 'out']",
            "move → lane",
        ),
        (
            SIEGE,
            "party = [{ name = 'Ada', physical = 3, health = { physical = 1 } }]
            zone = [{ name = 'hall', pressure = 2, exits = ['lane'] }, { name = 'lane', pressure = 1 }]",
            "move → lane",
        ),
        (
            ESCAPE,
            "party = ['Ada', { name = 'Bo', physical = -1, strained = 1 }]
            zone = [{ name = 'hall', pressure = 2, exits = ['lane'] }, { name = 'lane', exits = [{ to = 'out', opens = 9 }] }, 'out']",
            "escort → Bo",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Ada', social = 4 }]
            zone = [{ name = 'hall', pressure = 3, exits = [{ to = 'lane', work = 2 }, { to = 'office', obstacle = 14 }] }, { name = 'lane', pressure = 4, exits = ['out'] }, 'office', 'out']",
            "retreat → office",
        ),
        (
            SIEGE,
            "party = [{ name = 'Ada', physical = 2, position = 'exposed' }]
            zone = [{ name = 'hall', growth = 0.4, exits = ['lane'] }, { name = 'lane', pressure = 1 }]",
            "move → lane",
        ),
    ]);
}

#[test]
fn nobody_passes_the_time_with_something_useful_to_do() {
    assert_never(&[
        (
            SIEGE,
            "party = [{ name = 'Ada', physical = -1, mental = 2, position = 'well-covered' }]
            zone = [{ name = 'hall', exits = ['lane'] }, { name = 'lane', growth = 0.4 }]",
            "assess",
        ),
        (
            SIEGE,
            "party = [{ name = 'Bo', physical = 2, health = { mental = 3 } }, { name = 'Ada', mental = 3 }]
            zone = [{ name = 'hall', exits = ['lane'] }, { name = 'lane', pressure = 1 }]",
            "build a barricade",
        ),
        (
            SIEGE,
            "party = [{ name = 'Ada', physical = 3 }]
            zone = [{ name = 'hall', pressure = 2, exits = ['lane', 'office'] }, 'lane', { name = 'office', pressure = 2 }]",
            "build a barricade",
        ),
        (
            SIEGE,
            "party = [{ name = 'Ada', physical = 2, mental = 2, strained = [3, 3] }]
            zone = [{ name = 'hall', pressure = 3, exits = ['lane'] }, { name = 'lane', pressure = 2 }]",
            "build a barricade",
        ),
        (
            SIEGE,
            "party = [{ name = 'Bo', physical = 2, mental = 2, health = { physical = 4 } }, { name = 'Ada', physical = 2 }]
            zone = [{ name = 'hall', pressure = 3, exits = [{ to = 'lane', work = 2 }] }, { name = 'lane', pressure = 1, growth = 0.4 }]",
            "build a barricade",
        ),
        (
            SIEGE,
            "party = [{ name = 'Ada', physical = 3, social = 2 }]
            zone = [{ name = 'hall', pressure = 1, growth = 0.4, exits = [{ to = 'lane', work = 2 }] }, { name = 'lane', pressure = 1 }]",
            "hold the crowd back",
        ),
    ]);
}

#[test]
fn an_errand_is_begun_only_by_someone_who_is_fit_to_see_it_through() {
    assert_never(&[
        (
            SIEGE,
            "party = [{ name = 'Ada', mental = 2 }, { name = 'Bo', physical = 3, social = 4, strained = 1 }, 'Cy']
            zone = [{ name = 'hall', exits = ['lane', 'office'] }, { name = 'lane', pressure = 3 }, { name = 'office', pressure = 1, growth = 0.4 }]
            objective = [{ name = 'keys', zone = 'office', stat = 'mental' }]",
            "move → office",
        ),
        (
            SIEGE,
            "party = ['Ada']
            zone = [{ name = 'hall', exits = ['lane', { to = 'office', work = 2 }] }, { name = 'lane', pressure = 3, growth = 0.4 }, { name = 'office', pressure = 3 }]
            objective = [{ name = 'keys', zone = 'office', stat = 'mental' }]",
            "work on the exit → office",
        ),
    ]);
}

#[test]
fn a_friend_whose_nerves_give_way_is_calmed_before_anyone_leaves() {
    let scene = "party = [{ name = 'Ada', mental = 3, physical = 1 }, { name = 'Bo', health = { mental = 1 }, reactions = ['freeze'], resolve = 0 }]
        zone = [{ name = 'hall', pressure = 1, exits = ['out'] }, 'out']";
    let choice = first_choice_of(&Desk::new(), &format!("{ESCAPE}\n{scene}"));
    assert_says(&choice, &["calm → Bo"]);
}

#[test]
fn a_party_opens_an_easy_lock_rather_than_walk_through_a_crowd() {
    let scene = "party = [{ name = 'Ada', physical = 1 }, 'Bo', 'Cy', 'Di']
        zone = [{ name = 'hall', exits = ['lane', { to = 'office', work = 1 }] }, { name = 'lane', pressure = 3, exits = ['yard'] },
            { name = 'office', exits = ['yard'] }, { name = 'yard', pressure = 3, growth = 0.4, exits = ['out'] }, 'out']";
    let desk = Desk::new();
    desk.write("lock.toml", &format!("{ESCAPE}\n{scene}"));
    for trial in 1..=5 {
        let told = desk.told(&format!("replay lock.toml --trial {trial}"));
        assert!(!told.contains("enters lane"), "{told}");
    }
}

#[test]
fn a_siege_goes_no_worse_for_an_empty_room_that_fills_as_fast() {
    let desk = Desk::new();
    desk.write(
        "rooms.toml",
        "rounds = 9
        party = [{ name = 'Ada', physical = 2 }, { name = 'Bo', physical = 2 }, { name = 'Cy', physical = 1 }]
        zone = [{ name = 'hall', pressure = 1, growth = 0.4, horror = 0.3, cover = 'well-covered', exits = ['lane'] },
            { name = 'lane', growth = 0.4, cover = 'covered' }]",
    );
    let [empty, crowded] = [0, 1].map(|pressure| {
        figure(
            &desk,
            &format!("rooms.toml --set zone.lane.pressure={pressure}"),
            "survivors",
        )
    });
    // One point a character.
    assert!(empty > crowded - 0.03, "{empty}, {crowded}");
}

#[test]
fn no_step_is_taken_that_the_users_own_line_would_undo() {
    let scene = "party = [{ name = 'Ada', physical = 2 }]
        zone = [{ name = 'hall', pressure = 3, exits = ['office', { to = 'out', opens = 11 }] }, 'office', 'out']";
    for (tactic, steps_aside) in [
        ("'team'", true),
        ("['move to hall if zone == office', 'team']", false),
    ] {
        let choice = first_choice_of(
            &Desk::new(),
            &format!("{ESCAPE}\ntactic = {tactic}\n{scene}"),
        );
        assert_eq!(choice.contains("→ office"), steps_aside, "{choice}");
    }
}

#[test]
fn no_way_is_taken_that_is_plainly_worse_than_another() {
    assert_never(&[
        (
            ESCAPE,
            "party = [{ name = 'Ada', physical = 1 }, 'Bo', 'Cy', 'Di']
            zone = [{ name = 'hall', exits = [{ to = 'lane', work = 2 }, { to = 'office', work = 1 }] },
                { name = 'lane', pressure = 1, growth = 0.4, exits = ['out'] }, { name = 'office', pressure = 1, growth = 0.4, exits = ['out'] }, 'out']",
            "→ lane",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Ada', physical = 1 }, { name = 'Bo', zone = 'office', position = 'pinned' }]
            zone = [{ name = 'hall', exits = [{ to = 'lane', work = 2 }, 'office'] }, { name = 'lane', pressure = 3, exits = ['out'] },
                { name = 'office', pressure = 3, growth = 0.4, exits = [{ to = 'out', work = 3 }] }, 'out']",
            "→ lane",
        ),
        (
            SIEGE,
            "start_round = 8
            party = [{ name = 'Ada', mental = 2 }, { name = 'Bo', position = 'pinned', zone = 'lane' }]
            zone = [{ name = 'hall', pressure = 3, exits = ['lane'] }, { name = 'lane', pressure = 3 }]",
            "→ lane",
        ),
    ]);
}

#[test]
fn whoever_is_caught_alone_takes_their_best_chance() {
    assert_never(&[
        (
            ESCAPE,
            "must_escape = true
            party = [{ name = 'Ada', position = 'grabbed', health = { physical = 1 } }]
            zone = [{ name = 'hall', pressure = 2, exits = ['out'] }, 'out']",
            "wait",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Ada', social = 1, position = 'grabbed' }]
            zone = [{ name = 'hall', pressure = 5, exits = ['out'] }, 'out']
            npc = [{ name = 'people', size = 6, organization = 3 }]",
            "hold position",
        ),
    ]);
}

#[test]
fn a_fine_leader_has_the_group_shield_those_who_need_it() {
    let people = "npc = [{ name = 'people', size = 9, organization = 3 }]";
    for (scene, order) in [
        (
            "party = [{ name = 'Ada', social = 4 }]
            zone = [{ name = 'hall', pressure = 1, exits = ['lane'] }, { name = 'lane', pressure = 2 }]",
            "form a line",
        ),
        (
            "party = [{ name = 'Ada', physical = 3, mental = 3, social = 4, health = { physical = 1 } }, { name = 'Bo', physical = 3, mental = 3 }]
            zone = [{ name = 'hall', pressure = 4, exits = ['lane'] }, 'lane']",
            "form a line",
        ),
        (
            "party = [{ name = 'Ada', social = 4, position = 'safe' }, { name = 'Bo', position = 'safe' }]
            zone = [{ name = 'hall', pressure = 1, barrier = { defence = 12, integrity = 1 } }]",
            "hold the barricade",
        ),
    ] {
        let choice = first_choice_of(&Desk::new(), &format!("{SIEGE}\n{scene}\n{people}"));
        assert_says(&choice, &[order]);
    }
}

#[test]
fn a_life_comes_before_a_lock_a_route_or_a_rest() {
    for (scene, help) in [
        (
            "party = [{ name = 'Bo', physical = 3, position = 'pinned', health = { physical = 1 } }, { name = 'Ada', physical = 1 }]
            zone = [{ name = 'hall', pressure = 1, exits = [{ to = 'lane', work = 2 }] }, { name = 'lane', exits = ['out'] }, 'out']",
            "rescue → Bo",
        ),
        (
            "start_round = 6
            party = [{ name = 'Ada', physical = 3, zone = 'lane' }, { name = 'Bo', position = 'grabbed' }]
            zone = [{ name = 'hall', pressure = 1, exits = [{ to = 'lane', obstacle = 12 }] }, { name = 'lane', exits = ['yard'] },
                { name = 'yard', pressure = 5, exits = [{ to = 'out', opens = 9, closes = 12 }] }, 'out']",
            "move → hall",
        ),
        (
            "must_escape = true
            party = [{ name = 'Ada', physical = 3 }, { name = 'Bo', health = { physical = 0 } }]
            zone = [{ name = 'hall', exits = ['lane'] }, { name = 'lane', pressure = 1, exits = ['out'] }, 'out']",
            "carry → Bo",
        ),
        (
            "party = [{ name = 'Bo', tactic = ['pull-out'], position = 'grabbed' }, { name = 'Ada', social = 2, position = 'grabbed', health = { physical = 1 } }]
            zone = [{ name = 'hall', pressure = 5, exits = ['out'] }, 'out']
            npc = [{ name = 'people', size = 9, organization = 2 }]",
            "pull someone out",
        ),
    ] {
        let choice = first_choice_of(&Desk::new(), &format!("{ESCAPE}\n{scene}"));
        assert_says(&choice, &[help]);
    }
}

#[test]
fn no_roll_is_made_that_could_gain_next_to_nothing() {
    assert_never(&[
        (
            SIEGE,
            "start_round = 8
            party = [{ name = 'Ada', physical = -2, position = 'exposed' }, { name = 'Cy', physical = 4 }, { name = 'Bo', position = 'grabbed' }]
            zone = [{ name = 'hall', pressure = 4 }]",
            "rescue",
        ),
        (
            ESCAPE,
            "must_escape = true
            party = [{ name = 'Ada', physical = -1, mental = 2, position = 'pinned', strained = [3, 3] }]
            zone = [{ name = 'hall', pressure = 5, exits = ['out'] }, 'out']",
            "hold position",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Ada', physical = 2, zone = 'yard' }, { name = 'Bo', physical = 2, zone = 'yard' }]
            zone = [{ name = 'hall', exits = ['yard', 'office'] }, { name = 'yard', pressure = 2, exits = [{ to = 'lane', work = 3 }] },
                { name = 'lane', pressure = 1, exits = ['out'] }, { name = 'office', pressure = 3 }, 'out']
            objective = [{ name = 'keys', zone = 'office', stat = 'mental', who = ['Bo'] }]",
            "redirect",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Ada', physical = 2, mental = 1 }, { name = 'Bo', physical = -1, health = { mental = 4 }, strained = [3, 3] }]
            zone = [{ name = 'hall', horror = 0.3, exits = [{ to = 'out', obstacle = 14 }] }, 'out']",
            "calm",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Ada', physical = 3, health = { physical = 1 } }, { name = 'Bo', social = 4, position = 'under-crowd', zone = 'office' }]
            zone = [{ name = 'hall', exits = ['lane', { to = 'office', work = 1 }] }, { name = 'lane', exits = ['out'] }, { name = 'office', pressure = 1, growth = 0.4 }, 'out']
            npc = [{ name = 'people', size = 9, organization = 3 }]
            objective = [{ name = 'keys', zone = 'office', stat = 'mental' }]",
            "do a task",
        ),
    ]);
}

#[test]
fn no_last_effort_is_made_while_a_friend_here_could_still_get_free() {
    let scene = "must_escape = true
        party = [{ name = 'Ada', physical = 1, social = 2, position = 'pinned', health = { physical = 1 } },
            { name = 'Bo', physical = -1, position = 'pinned', strained = [3, 3], health = { physical = 2 } }]
        zone = [{ name = 'hall', pressure = 1, exits = ['lane'] }, { name = 'lane', pressure = 1, exits = ['out'] }, 'out']";
    assert_never(&["hold position", "rescue"].map(|effort| (ESCAPE, scene, effort)));
}

#[test]
fn the_helpless_are_carried_from_a_quiet_place_only_into_a_thin_crowd_and_from_certain_loss() {
    for must_escape in [false, true] {
        for pressure in [1, 3, 5] {
            let scene = format!(
                "{ESCAPE}
                must_escape = {must_escape}
                party = [{{ name = 'Ada', physical = 3 }}, {{ name = 'Bo', health = {{ physical = 0 }} }}]
                zone = [{{ name = 'hall', exits = ['lane'] }}, {{ name = 'lane', pressure = {pressure}, exits = ['out'] }}, 'out']"
            );
            let desk = Desk::new();
            desk.write(
                "scene.toml",
                &format!("rules.turn.order = 'listed'\n{scene}"),
            );
            let told = desk.ok("replay scene.toml --trial 1");
            let is_a_hope = must_escape && pressure == 1;
            assert_eq!(told.contains("carry → Bo, to lane"), is_a_hope, "{told}");
        }
    }
}
