//! A replay leaves out nothing that befell anyone, and tells nothing twice.

use super::*;

fn told(scene: &str, trial: u32) -> String {
    let desk = Desk::new();
    desk.write(
        "scene.toml",
        &format!("rules.turn.order = 'listed'\n{scene}"),
    );
    desk.told(&format!("replay scene.toml --trial {trial}"))
}

#[test]
fn the_ending_says_what_became_of_each_group() {
    let scene = "party = ['Ada']
        tactic = ['move']
        zone = [{ name = 'hall', exits = ['out', 'office'] }, 'office', 'out']
        npc = [{ name = 'Staff', size = 5, helpless = 2, organization = 2 }, { name = 'Guests', size = 4, zone = 'office' }]";
    assert_says(
        &told(&format!("goal = 'out'\n{scene}"), 1),
        &[
            "Staff: 5 saved, 2 lost, 0 left behind.",
            "Guests: 0 saved, 0 lost, 4 left behind.",
        ],
    );
    assert_says(
        &told(&scene.replace("'move'", "'wait'"), 1),
        &["Staff: 7 still there, 0 lost, 0 evacuated."],
    );
}

#[test]
fn all_who_are_left_in_the_crowds_grip_are_named() {
    let scene = "goal = 'out'
        party = [{ name = 'Ada', physical = 4 }, { name = 'Bo', position = 'grabbed' }, { name = 'Cy', position = 'grabbed' }]
        tactic = ['move']
        zone = [{ name = 'hall', pressure = 1, exits = ['out'] }, 'out']";
    assert_says(
        &told(scene, 1),
        &["Ada abandons those who are grabbed or helpless: Bo, Cy."],
    );
}

#[test]
fn a_second_shock_is_not_told_as_a_second_fear_check() {
    let dying = "position = 'under-crowd', health = { physical = 0 }";
    let scene = format!(
        "rounds = 1
        party = [{{ name = 'Ada', physical = 4, position = 'well-covered' }}, {{ name = 'Bo', {dying} }}, {{ name = 'Cy', {dying} }}]
        tactic = ['wait']
        zone = [{{ name = 'hall', pressure = 1, cover = 'well-covered' }}]"
    );
    let told = told(&scene, 1);
    assert_says(
        &told,
        &[
            "Bo dies. Shocked: Ada.",
            "Cy dies. Shocked again, but with only one fear check this round: Ada.",
        ],
    );
}

#[test]
fn an_order_whose_crowd_has_gone_is_told_under_its_own_name() {
    let scene = "rounds = 1
        party = [{ name = 'Ada', tactic = ['form-line'] }, { name = 'Bo', physical = 4, tactic = ['redirect'] }]
        zone = [{ name = 'hall', pressure = 1, exits = ['yard'] }, 'yard']
        npc = [{ name = 'Staff', size = 5, organization = 2 }]";
    assert_says(
        &told(scene, 1),
        &["Staff, form a line: the crowd has gone, so there is nothing to roll against. Done"],
    );
}

#[test]
fn a_group_that_stays_with_someone_who_is_caught_is_told_of() {
    let scene = "goal = 'out'
        party = [{ name = 'Ada', physical = 9 }, { name = 'Bo', position = 'pinned' }]
        tactic = ['move']
        zone = [{ name = 'hall', pressure = 1, exits = ['out'] }, 'out']
        npc = [{ name = 'Staff', size = 5, organization = 2 }]";
    let stays = "Staff: they will not leave without Bo.";
    assert_says(&told(scene, 1), &[stays]);
    for other in [
        scene.replace("'pinned'", "'steady'"),
        scene.replace("organization = 2", "organization = 0"),
    ] {
        let told = told(&format!("rounds = 1\n{other}"), 1);
        assert!(!told.contains(stays), "{told}");
    }
}

#[test]
fn an_order_that_comes_after_its_need_has_passed_says_so() {
    for (order, by_hand) in [
        ("pull-out", "rescue"),
        ("divert", "redirect"),
        ("task", "work"),
        ("evacuate", "first-aid"),
    ] {
        for (action, is_needless) in [(by_hand, true), ("wait", false)] {
            let scene = format!(
                "goal = 'out'
                rounds = 1
                party = [{{ name = 'Ada', social = 9, tactic = ['{order}'] }}, {{ name = 'Bo', physical = 9, mental = 9, tactic = ['{action}'] }}, {{ name = 'Cy', position = 'grabbed', tactic = ['wait'] }}]
                zone = [{{ name = 'hall', pressure = 1, exits = [{{ to = 'out', work = 1 }}, 'yard'] }}, 'yard', 'out']
                npc = [{{ name = 'Staff', size = 5, helpless = 1, organization = 2 }}]"
            );
            let told = told(&scene, 1);
            let says_so = told.contains("nothing left for it to do");
            assert_eq!(says_so, is_needless, "{told}");
        }
    }
}

#[test]
fn a_step_that_fails_still_names_where_it_was_to_lead() {
    let scene = "goal = 'out'
        rounds = 1
        party = [{ name = 'Ada', physical = 1 }, 'Bo']
        tactic = ['escort', 'wait']
        zone = [{ name = 'hall', exits = [{ to = 'lane', obstacle = 30 }] }, { name = 'lane', exits = ['out'] }, 'out']";
    assert_says(
        &told(&format!("route = 'shortest'\n{scene}"), 1),
        &["Ada: escort → Bo, to lane"],
    );
}

#[test]
fn whoever_waits_with_the_way_out_closed_for_good_says_so() {
    let scene = "goal = 'out'
        start_round = 3
        party = ['Ada']
        zone = [{ name = 'hall', exits = [{ to = 'out', closes = 2 }] }, 'out']";
    assert_says(&told(scene, 1), &["wait (there is no way out any more)"]);
}

#[test]
fn the_social_defence_of_someone_helpless_is_explained() {
    let scene = "rounds = 1
        party = [{ name = 'Ada', health = { physical = 0 } }]
        zone = [{ name = 'hall', pressure = 1 }]
        npc = [{ name = 'Staff', size = 5, organization = 3 }]";
    assert_says(
        &told(scene, 1),
        &[
            "Ada is helpless, and only the group can defend them. Ada, standing-based social defence",
        ],
    );
}

#[test]
fn the_helpless_who_are_lost_with_the_last_of_a_group_are_counted_apart() {
    for helpless in [0, 3] {
        let scene = format!(
            "rounds = 1
            rules.npc.idle_defence = 1
            party = ['Ada']
            tactic = ['wait']
            zone = [{{ name = 'hall', pressure = 5 }}]
            npc = [{{ name = 'Staff', size = 2, helpless = {helpless} }}]"
        );
        let told = told(&scene, 1);
        let lost = format!("Staff: {} lost, and nobody is left.", 2 + helpless);
        assert_says(&told, &[&lost]);
        assert_eq!(told.contains("includes the helpless (3)"), helpless > 0);
    }
}
