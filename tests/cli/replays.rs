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
            "Cy dies. Shocked again, with no second check: Ada.",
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
