//! The way that `team` takes where the route alone would split the party or cost it an errand.

use super::follies::{ESCAPE, SIEGE, assert_never};
use super::team::figure;
use super::*;

#[test]
fn a_thinner_crowd_on_the_other_way_does_not_cost_the_errand() {
    let desk = Desk::new();
    desk.write(
        "fork.toml",
        "goal = 'out'
        rounds = 12
        party = [{ name = 'Ada', physical = 1 }, { name = 'Bo', mental = 2 }, 'Cy']
        zone = [{ name = 'hall', exits = ['lane', 'yard'] }, { name = 'lane', pressure = 2, exits = ['out'] },
            { name = 'yard', pressure = 1, exits = ['out', 'office'] }, 'office', 'out']
        objective = [{ name = 'keys', zone = 'office', stat = 'mental', who = ['Bo'] }]",
    );
    for pressure in 0..=2 {
        let scenario = format!("fork.toml --set zone.lane.pressure={pressure}");
        let delivered = figure(&desk, &scenario, "delivered.keys");
        assert!(delivered > 0.9, "{pressure}: {delivered}");
        let told = desk.ok(&format!("replay {scenario} --trial 1"));
        assert!(!told.contains("enters lane"), "{told}");
    }
}

#[test]
fn a_character_takes_the_way_that_the_others_have_taken() {
    assert_never(&[(
        ESCAPE,
        "party = [{ name = 'Ada', physical = 1 }, { name = 'Bo', zone = 'office' }, { name = 'Cy', zone = 'office' }]
        zone = [{ name = 'hall', pressure = 2, exits = ['lane', 'office'] }, { name = 'lane', pressure = 2, exits = [{ to = 'out', work = 2 }] },
            { name = 'office', pressure = 3, growth = 0.4, exits = [{ to = 'out', work = 1 }] }, 'out']",
        "→ lane",
    )]);
}

#[test]
fn under_attack_nobody_makes_for_the_harder_way() {
    assert_never(&[
        (
            ESCAPE,
            "party = [{ name = 'Ada', physical = 3 }, { name = 'Bo', physical = 1 }, { name = 'Cy', physical = 1 }]
            zone = [{ name = 'hall', pressure = 1, exits = ['lane', { to = 'office', work = 2 }] },
                { name = 'lane', pressure = 3, cover = 'well-covered', exits = [{ to = 'yard', obstacle = 14 }] },
                { name = 'office', growth = 0.2, horror = 0.3, exits = ['yard'] }, { name = 'yard', pressure = 3, growth = 0.4, exits = ['gate'] },
                { name = 'gate', pressure = 2, growth = 0.4, exits = ['out'] }, 'out']",
            " lane",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Ada', physical = 1 }]
            zone = [{ name = 'hall', pressure = 3, growth = 0.4, exits = ['lane', { to = 'office', obstacle = 14 }] },
                { name = 'lane', pressure = 1, growth = 0.4, exits = [{ to = 'out', opens = 9 }] },
                { name = 'office', pressure = 1, exits = [{ to = 'out', opens = 9 }] }, 'out']",
            "→ office",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Ada', physical = 3 }, { name = 'Bo', physical = 2 }, 'Cy']
            zone = [{ name = 'hall', pressure = 2, growth = 0.4, exits = ['lane', { to = 'office', work = 2 }] },
                { name = 'lane', pressure = 1, growth = 0.4, horror = 0.3, exits = [{ to = 'out', opens = 9, closes = 12 }] },
                { name = 'office', pressure = 3, exits = [{ to = 'out', opens = 9, closes = 12 }] }, 'out']",
            "→ office",
        ),
    ]);
}

#[test]
fn nobody_turns_back_for_nothing() {
    assert_never(&[
        (
            ESCAPE,
            "must_escape = true
            party = [{ name = 'Ada', position = 'exposed', strained = 3, zone = 'lane' }, { name = 'Bo', physical = 2, zone = 'lane' }]
            zone = [{ name = 'hall', exits = ['lane'] }, { name = 'lane', pressure = 5, exits = [{ to = 'out', work = 1 }] }, 'out']",
            "→ hall",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Ada', mental = 3, zone = 'lane' }]
            zone = [{ name = 'hall', growth = 0.2, exits = ['lane'] }, { name = 'lane', horror = 0.3, exits = [{ to = 'out', opens = 12 }] }, 'out']",
            "→ hall",
        ),
        (
            ESCAPE,
            "party = [{ name = 'Bo', physical = 2, tactic = ['move to lane'] }, { name = 'Ada', physical = 2, zone = 'lane' }, { name = 'Cy', zone = 'lane' }]
            zone = [{ name = 'hall', exits = ['lane'] }, { name = 'lane', pressure = 2, growth = 0.4, exits = [{ to = 'out', opens = 9 }] }, 'out']",
            " hall",
        ),
        (
            SIEGE,
            "party = [{ name = 'Ada', physical = 2 }]
            zone = [{ name = 'hall', pressure = 5, growth = 0.2, exits = ['lane'] }, { name = 'lane', pressure = 5, cover = 'well-covered' }]",
            "→ lane",
        ),
    ]);
}
