//! What `team` does, and never does, in plights that leave a table no doubt.

use super::team::figure;
use super::*;

#[test]
fn in_a_plight_that_leaves_a_table_no_doubt_it_does_the_plain_thing() {
    let desk = Desk::new();
    let road = "{ name = 'lane', pressure = 1, exits = ['out'] }, 'out'";
    for (scene, first_choice) in [
        (
            format!(
                "party = [{{ name = 'Ada', physical = 2, position = 'exposed' }}, {{ name = 'Bo', position = 'pinned', health = {{ physical = 3 }} }}]
                zone = [{{ name = 'hall', pressure = 2, exits = ['lane'] }}, {road}]"
            ),
            "Ada: rescue",
        ),
        (
            format!(
                "party = [{{ name = 'Ada', physical = 2 }}, {{ name = 'Bo', position = 'under-crowd', health = {{ physical = 5 }} }}, 'Cy']
                zone = [{{ name = 'hall', pressure = 2, growth = 0.4, exits = ['lane'] }}, {road}]"
            ),
            "Ada: rescue",
        ),
        (
            format!(
                "party = [{{ name = 'Ada', physical = 4 }}, {{ name = 'Bo', position = 'pinned' }}, {{ name = 'Cy', position = 'pinned' }}]
                zone = [{{ name = 'hall', pressure = 3, growth = 0.4, exits = ['lane'] }}, {road}]"
            ),
            "Ada: rescue",
        ),
        (
            format!(
                "party = [{{ name = 'Ada', social = 2, position = 'grabbed', health = {{ physical = 1, social = 5 }} }}]
                zone = [{{ name = 'hall', pressure = 4, exits = ['lane'] }}, {road}]
                npc = [{{ name = 'people', size = 9, organization = 3 }}]"
            ),
            "→ people",
        ),
        (
            "party = ['Ada', { name = 'Bo', social = -1 }]
            zone = [{ name = 'hall', exits = ['out', 'lane'] }, { name = 'lane', pressure = 3, exits = ['office'] }, 'office', 'out']
            objective = [{ name = 'keys', zone = 'office', stat = 'social', who = ['Bo'] }]"
                .into(),
            "→ out",
        ),
        (
            format!(
                "party = [{{ name = 'Ada', physical = 2 }}, {{ name = 'Bo', health = {{ physical = 0 }} }}]
                zone = [{{ name = 'hall', pressure = 2, exits = ['lane', 'office'] }}, 'office', {road}]"
            ),
            "Ada: carry → Bo, to office (making for a place that looks safer)",
        ),
        (
            format!(
                "party = [{{ name = 'Ada', physical = 1, position = 'exposed' }}]
                zone = [{{ name = 'hall', pressure = 1, exits = ['lane'] }}, {road}]
                objective = [{{ name = 'keys', zone = 'hall' }}]"
            ),
            "→ keys",
        ),
        (
            format!(
                "start_round = 5
                party = [{{ name = 'Ada', bitten_in = 2 }}, 'Bo']
                zone = [{{ name = 'hall', exits = ['lane', 'office'] }}, 'office', {road}]"
            ),
            "about to turn",
        ),
        (
            format!(
                "party = [{{ name = 'Ada', social = 2, mental = 1 }}]
                zone = [{{ name = 'hall', exits = ['lane'] }}, {road}]
                npc = [{{ name = 'people', size = 9, helpless = 1, organization = 3 }}]"
            ),
            "→ people",
        ),
    (
            format!(
                "party = [{{ name = 'Ada', social = 3, mental = 1, physical = 2, health = {{ social = 6 }} }}]
                zone = [{{ name = 'hall', pressure = 1, exits = ['lane'] }}, {road}]
                npc = [{{ name = 'people', size = 14, helpless = 1, organization = 3 }}]"
            ),
            "→ people",
        ),
        (
            format!(
                "party = [{{ name = 'Ada', physical = -1, position = 'grabbed', health = {{ physical = 2 }} }}]
                zone = [{{ name = 'hall', pressure = 5, exits = ['lane'] }}, {road}]"
            ),
            "wait (a struggle is far likelier to make things worse",
        ),
    (
            "party = [{ name = 'Ada', physical = 2 }, { name = 'Bo', position = 'pinned' }, 'Cy']
            zone = [{ name = 'hall', pressure = 3, growth = 0.4, exits = [{ to = 'out', closes = 3 }] }, 'out']"
                .into(),
            "Ada: rescue",
        ),
        (
            "party = [{ name = 'Ada', position = 'covered' }, { name = 'Bo', position = 'grabbed', health = { physical = 2 } }, 'Cy']
            zone = [{ name = 'hall', pressure = 2, cover = 'covered', exits = [{ to = 'out', opens = 13 }] }, 'out']"
                .into(),
            "Ada: rescue",
        ),
        (
            "party = [{ name = 'Ada', physical = 1 }, { name = 'Bo', zone = 'cellar', position = 'grabbed', health = { physical = 2 } }]
            zone = [{ name = 'hall', pressure = 1, cover = 'covered', exits = ['out', 'lane'] }, { name = 'lane', pressure = 1, exits = ['cellar'] }, { name = 'cellar', pressure = 4 }, 'out']"
                .into(),
            "Ada: move",
        ),
    ] {
        assert_says(&first_choice_in(&desk, &scene), &[first_choice]);
    }
}

fn first_choice_in(desk: &Desk, scene: &str) -> String {
    first_choice_of(desk, &format!("goal = 'out'\nrounds = 14\n{scene}"))
}

pub fn first_choice_of(desk: &Desk, scenario: &str) -> String {
    desk.write(
        "plight.toml",
        &format!("rules.turn.order = 'listed'\n{scenario}"),
    );
    let told = desk.ok("replay plight.toml --trial 1");
    let mut played = told.lines().skip_while(|line| !line.starts_with("Round"));
    played
        .find(|line| line.trim().starts_with("Ada: "))
        .unwrap()
        .into()
}

#[test]
fn it_leads_no_crowd_into_its_own_way_and_does_not_go_early_to_wait_in_one() {
    let desk = Desk::new();
    let late = "exits = [{ to = 'out', opens = 11 }]";
    for (hall, lane, never) in [(1, 1, "redirect"), (0, 2, "→ lane"), (0, 4, "→ lane")] {
        let scene = format!(
            "party = [{{ name = 'Ada', physical = 3 }}]
            zone = [{{ name = 'hall', pressure = {hall}, exits = ['lane'] }}, {{ name = 'lane', pressure = {lane}, {late} }}, 'out']"
        );
        let choice = first_choice_in(&desk, &scene);
        assert!(!choice.contains(never), "{choice}");
    }
}

#[test]
fn whoever_goes_early_to_a_thin_crowd_leads_it_away() {
    let desk = Desk::new();
    desk.write(
        "early.toml",
        "goal = 'out'\nrounds = 14\nparty = [{ name = 'Ada', physical = 3 }]
        zone = [{ name = 'hall', exits = ['lane'] }, { name = 'lane', pressure = 1, exits = [{ to = 'out', opens = 11 }] }, 'out']",
    );
    for trial in 1..=5 {
        let told = desk.told(&format!("replay early.toml --trial {trial}"));
        assert_says(
            told.split("Round 9").next().unwrap(),
            &["lane: pressure 1 → 0"],
        );
    }
}

#[test]
fn nobody_paces_between_two_zones() {
    let desk = Desk::new();
    desk.write(
        "errand.toml",
        "goal = 'out'
        rounds = 14
        party = ['Ada']
        zone = [{ name = 'hall', exits = ['out', 'lobby'] }, { name = 'lobby', exits = ['yard'] }, { name = 'yard', exits = ['office'] }, 'office', 'out']
        objective = [{ name = 'keys', zone = 'office', stat = 'mental' }]",
    );
    for pressure in 1..=4 {
        for physical in -1..=2 {
            let told = desk.ok(&format!(
                "replay errand.toml --trial 1 --set zone.yard.pressure={pressure} --set party.Ada.physical={physical}"
            ));
            assert!(told.matches("enters hall").count() <= 1, "{told}");
        }
    }
}

#[test]
fn of_two_ways_that_are_as_good_it_takes_the_one_that_a_friend_has_taken() {
    let desk = Desk::new();
    for way in ["lane", "yard"] {
        let scene = format!(
            "party = [{{ name = 'Ada', physical = 1 }}, {{ name = 'Bo', physical = 1, zone = '{way}' }}]
            zone = [{{ name = 'hall', exits = ['lane', 'yard'] }}, {{ name = 'lane', pressure = 1, exits = ['out'] }}, {{ name = 'yard', pressure = 1, exits = ['out'] }}, 'out']"
        );
        assert_says(&first_choice_in(&desk, &scene), &[&format!("move → {way}")]);
    }
}

#[test]
fn it_makes_no_roll_that_could_hardly_help() {
    let desk = Desk::new();
    let straight = |hall: u8, lane: u8| {
        format!(
            "zone = [{{ name = 'hall', pressure = {hall}, growth = 0.4, exits = ['lane'] }}, {{ name = 'lane', pressure = {lane}, exits = ['out'] }}, 'out']"
        )
    };
    let forked = |hall: &str, office: u8, lane: u8, way_out: &str| {
        format!(
            "zone = [{{ name = 'hall', {hall}, cover = 'covered', exits = ['lane', 'office'] }}, {{ name = 'office', pressure = {office} }},
                {{ name = 'lane', pressure = {lane}, exits = [{{ to = 'out', {way_out} }}] }}, 'out']"
        )
    };
    for (party, places, never) in [
        (
            "{ name = 'Ada', physical = -1, position = 'exposed', health = { physical = 3 } }",
            straight(3, 5),
            "→ lane",
        ),
        (
            "{ name = 'Ada', physical = -1, mental = 2, position = 'pinned', health = { physical = 2 } }, { name = 'Bo', physical = 2 }",
            straight(2, 4),
            "hold position",
        ),
        (
            "{ name = 'Ada', physical = 1, social = 2, position = 'pinned' }",
            forked("pressure = 3", 3, 4, "work = 3")
                + "\nnpc = [{ name = 'people', size = 9, organization = 1 }]",
            "organize",
        ),
        (
            "{ name = 'Ada', physical = 1, social = 2, position = 'exposed' }, { name = 'Bo', physical = -2, position = 'pinned' }",
            forked("pressure = 2, growth = 0.4", 1, 4, "work = 3"),
            "redirect",
        ),
        (
            "{ name = 'Ada', social = 2, position = 'covered' }, { name = 'Bo', position = 'pinned' }",
            forked("pressure = 3", 3, 5, "opens = 11"),
            "barricade",
        ),
    ] {
        let choice = first_choice_in(&desk, &format!("party = [{party}]\n{places}"));
        assert!(!choice.contains(never), "{choice}");
    }
}

#[test]
fn no_last_chance_is_let_go_by() {
    let desk = Desk::new();
    for physical in -1..=2 {
        let party = format!(
            "party = [{{ name = 'Ada', physical = {physical}, mental = 3, social = 3 }}]
            npc = [{{ name = 'people', size = 9, helpless = 3, organization = 2 }}]"
        );
        for zones in [
            "{ name = 'hall', pressure = 3, exits = [{ to = 'out', closes = 1 }] }",
            "{ name = 'hall', exits = ['lane'] }, { name = 'lane', pressure = 4, exits = [{ to = 'out', closes = 2 }] }",
        ] {
            let scene = format!("{party}\nzone = [{zones}, 'out']");
            assert_says(&first_choice_in(&desk, &scene), &["Ada: move"]);
        }
    }
}

#[test]
fn with_time_in_hand_a_friend_who_is_caught_comes_first() {
    let desk = Desk::new();
    for (friend, hall, way_on, first_choice) in [
        ("position = 'pinned'", 2, "work = 0", "rescue"),
        ("position = 'grabbed'", 2, "work = 1", "rescue"),
        (
            "position = 'under-crowd', health = { physical = 2 }",
            2,
            "work = 1",
            "rescue",
        ),
        (
            "position = 'pinned', zone = 'lane'",
            0,
            "work = 0",
            "move → lane",
        ),
    ] {
        let scene = format!(
            "party = [{{ name = 'Ada', physical = 1, mental = 2 }}, {{ name = 'Bo', {friend} }}, {{ name = 'Cy', physical = -1, zone = 'lane' }}]
            zone = [{{ name = 'hall', pressure = {hall}, cover = 'covered', exits = [{{ to = 'lane', {way_on} }}] }},
                {{ name = 'lane', pressure = 2, exits = ['out'] }}, 'out']"
        );
        assert_says(&first_choice_in(&desk, &scene), &[first_choice]);
    }
}

#[test]
fn it_does_nothing_that_had_better_wait() {
    let desk = Desk::new();
    let quiet_lane = "{ name = 'lane', exits = ['out'] }, 'out'";
    for (ada, places, never) in [
        (
            "physical = 2, position = 'pinned'",
            format!("{{ name = 'hall', pressure = 2, exits = [{{ to = 'lane', work = 1 }}] }}, {quiet_lane}]"),
            "work",
        ),
        (
            "physical = -1, position = 'pinned', strained = 2, health = { physical = 2 }",
            format!("{{ name = 'hall', pressure = 3, exits = ['lane'] }}, {quiet_lane}]"),
            "hold position",
        ),
        (
            "social = 3, position = 'exposed'",
            format!("{{ name = 'hall', pressure = 3, exits = ['lane'] }}, {quiet_lane}]
                npc = [{{ name = 'people', size = 9, organization = 1 }}]"),
            "organize",
        ),
        (
            "strained = [1, 1, 3], position = 'exposed'",
            "{ name = 'hall', pressure = 1, exits = [{ to = 'out', obstacle = 14 }] }, 'out']".into(),
            "move",
        ),
        (
            "physical = 3",
            "{ name = 'hall', pressure = 1, exits = [{ to = 'out', opens = 9 }] }, 'out',
                { name = 'street', pressure = 5, spread = 0.7, exits = [{ to = 'hall', door = { defence = 13, integrity = 4 } }] }]".into(),
            "hold back",
        ),
        (
            "physical = 2",
            "{ name = 'hall', exits = ['lane'] }, { name = 'lane', pressure = 2, exits = [{ to = 'out', opens = 3, closes = 6 }] }, 'out']".into(),
            "→ lane",
        ),
    ] {
        let scene = format!("party = [{{ name = 'Ada', {ada} }}]\nzone = [{places}");
        let choice = first_choice_in(&desk, &scene);
        assert!(!choice.contains(never), "{choice}");
    }
}

#[test]
fn someone_pinned_who_can_bear_the_last_blow_of_a_siege_risks_nothing() {
    let desk = Desk::new();
    desk.write(
        "dawn.toml",
        "rounds = 1
        party = [{ name = 'Ada', physical = 1, position = 'pinned', health = { physical = 2 } }]
        zone = [{ name = 'shop', pressure = 3 }]",
    );
    assert_eq!(figure(&desk, "dawn.toml", "survivors"), 1.0);
}

#[test]
fn a_leader_is_not_escorted_away_from_people_who_need_them() {
    let desk = Desk::new();
    for people in ["helpless = 6, organization = 1", "organization = 0"] {
        let scene = format!(
            "party = [{{ name = 'Ada', physical = 3 }}, {{ name = 'Bo', social = 3 }}]
            zone = [{{ name = 'hall', growth = 0.4, exits = ['lane'] }}, {{ name = 'lane', pressure = 1, exits = [{{ to = 'out', work = 3 }}] }}, 'out']
            npc = [{{ name = 'people', size = 18, {people} }}]"
        );
        let choice = first_choice_in(&desk, &scene);
        assert!(!choice.contains("escort"), "{choice}");
    }
}

#[test]
fn cover_is_no_reason_to_pass_through_a_thicker_crowd() {
    let scene = "party = [{ name = 'Ada', physical = 3 }]
        zone = [{ name = 'hall', exits = ['lane', 'yard'] }, { name = 'lane', pressure = 2, exits = ['out'] },
            { name = 'yard', pressure = 3, cover = 'well-covered', exits = ['out'] }, 'out']";
    let desk = Desk::new();
    desk.write("fork.toml", &format!("goal = 'out'\n{scene}"));
    let told = desk.told("replay fork.toml --trial 1");
    assert!(told.contains("enters lane") && !told.contains("enters yard"));
}

#[test]
fn the_last_chance_is_not_given_up_for_a_friend_who_has_lost_theirs() {
    let desk = Desk::new();
    for (hall, lane) in [(1, 1), (1, 3), (2, 3)] {
        let scenario = format!(
            "goal = 'out'
            rounds = 2
            must_escape = true
            party = [{{ name = 'Bo', position = 'grabbed', physical = -2 }}, {{ name = 'Ada', physical = 2 }}]
            zone = [{{ name = 'hall', pressure = {hall}, exits = ['lane'] }}, {{ name = 'lane', pressure = {lane}, exits = ['out'] }}, 'out']"
        );
        assert_says(&first_choice_of(&desk, &scenario), &["move → lane"]);
    }
}

#[test]
fn a_long_shot_is_taken_only_where_waiting_is_worse() {
    let desk = Desk::new();
    for (scenario, first_choice) in [
        (
            "goal = 'out'
            must_escape = true
            party = [{ name = 'Ada', position = 'pinned', health = { physical = 4 } }]
            zone = [{ name = 'hall', pressure = 5, exits = ['out'] }, 'out']",
            "hold position",
        ),
        (
            "rounds = 1
            party = [{ name = 'Ada', physical = -1, position = 'well-covered' }, { name = 'Bo', position = 'grabbed' }]
            zone = [{ name = 'hall', pressure = 5, cover = 'well-covered' }]",
            "rescue",
        ),
        (
            "rounds = 1
            party = [{ name = 'Ada', physical = -1, position = 'grabbed', health = { physical = 4 } }]
            zone = [{ name = 'hall', pressure = 4 }]",
            "wait",
        ),
        (
            "rounds = 6
            party = [{ name = 'Ada', position = 'exposed', strained = [3, 3, 3], health = { physical = 4 } }]
            zone = [{ name = 'hall', pressure = 4, exits = ['lane'] }, { name = 'lane', pressure = 3 }]",
            "wait",
        ),
    ] {
        assert_says(&first_choice_of(&desk, scenario), &[first_choice]);
    }
}

#[test]
fn the_strong_take_along_a_friend_who_would_hardly_get_out_alone() {
    let scene = "party = [{ name = 'Ada', physical = 4 }, { name = 'Bo', physical = -1, position = 'exposed', health = { physical = 3 } }]
        zone = [{ name = 'hall', pressure = 5, exits = ['out'] }, 'out']";
    assert_says(&first_choice_in(&Desk::new(), scene), &["escort → Bo"]);
}

#[test]
fn a_shut_exit_is_no_reason_to_stay_in_a_worse_place_or_away_from_a_friend() {
    let desk = Desk::new();
    for (party, hall, lane, first_choice) in [
        (
            "{ name = 'Ada', physical = 2, mental = 2 }",
            "horror = 0.3",
            0,
            "move → lane",
        ),
        (
            "{ name = 'Ada', physical = 2, position = 'well-covered' }, 'Bo'",
            "pressure = 2",
            0,
            "escort → Bo",
        ),
        (
            "{ name = 'Ada', physical = 1, mental = 2 }, { name = 'Bo', position = 'pinned', zone = 'lane' }, { name = 'Cy', physical = -1, zone = 'lane' }",
            "pressure = 0",
            2,
            "move → lane",
        ),
    ] {
        let scene = format!(
            "party = [{party}]
            zone = [{{ name = 'hall', {hall}, exits = ['lane'] }}, {{ name = 'lane', pressure = {lane}, exits = [{{ to = 'out', opens = 11 }}] }}, 'out']"
        );
        assert_says(&first_choice_in(&desk, &scene), &[first_choice]);
    }
}

#[test]
fn an_errand_in_a_quiet_room_is_not_left_to_the_strongest() {
    let scene = "party = [{ name = 'Ada', social = 3, physical = -1 }, { name = 'Bo', physical = 4 }]
        zone = [{ name = 'hall', exits = ['office', 'lane'] }, 'office', { name = 'lane', exits = [{ to = 'yard', work = 2 }] },
            { name = 'yard', growth = 0.2, exits = [{ to = 'out', opens = 8 }] }, 'out']
        objective = [{ name = 'child', zone = 'office', stat = 'social', work = 3, difficulty = 13, until = 4 }]
        npc = [{ name = 'people', zone = 'yard', size = 12, helpless = 3, organization = 2 }]";
    assert_says(&first_choice_in(&Desk::new(), scene), &["move → office"]);
}

#[test]
fn a_hard_order_is_left_to_a_far_better_leader() {
    let scene = "party = [{ name = 'Ada', position = 'pinned', social = 1 }, { name = 'Bo', position = 'pinned', social = 4, health = { social = 7 } }]
        zone = [{ name = 'hall', pressure = 5, exits = ['out'] }, 'out']
        npc = [{ name = 'people', size = 12, organization = 2 }]";
    let choice = first_choice_in(&Desk::new(), scene);
    assert!(!choice.contains("→ people"), "{choice}");
}

#[test]
fn in_a_siege_the_crowd_is_led_into_a_room_that_would_fill_anyway() {
    let scenario = "rounds = 6
        party = [{ name = 'Ada', physical = 2 }, { name = 'Bo', physical = 2 }, { name = 'Cy', physical = 1 }]
        zone = [{ name = 'hall', pressure = 2, horror = 0.3, exits = ['lane'] }, { name = 'lane', growth = 0.4 }]";
    assert_says(&first_choice_of(&Desk::new(), scenario), &["redirect"]);
}
