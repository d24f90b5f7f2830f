//! The choke, the keys for a fight's options, and the habit `best`.

use super::*;
use crate::dice::{Dice, Seed, Seeded};
use crate::engine::Unwatched;
use crate::games::testing::load;
use crate::sim::{self, Effort};

const CHOKING: &str = "party.Casey.fight=choke; party.Casey.spend=never";

#[test]
fn a_choke_takes_two_rolls_and_the_option_left_over_strikes() {
    week("fight", &[CHOKING])
        .plays(&[1])
        .expect("won.S=0")
        .plays(&[3])
        .expect("won.S=1");
    week("fight", &[CHOKING])
        .plays(&[1])
        .plays(&[5])
        .plays(&[1])
        .expect("won.S=0");
    week("fight", &[CHOKING, "rules.fight.hold_limit=3"])
        .plays(&[1])
        .expect("won.S=1");
    week(
        "fight",
        &[
            CHOKING,
            "party.Casey.weapon=true; scene.S.opponent.toughness=1",
        ],
    )
    .plays(&[1])
    .expect("won.S=1");
}

#[test]
fn the_options_of_each_outcome_are_keys() {
    let attack = "party.Casey.fight=attack; party.Casey.spend=never";
    week("fight", &[attack, "rules.fight.options=[4, 2, 0]"])
        .plays(&[1])
        .expect("won.S=1");
    week(
        "fight",
        &["party.Casey.fight=guard; rules.fight.options=[3, 2, 1]"],
    )
    .plays(&[8])
    .expect("burden.wound.Casey=0");
    for kind in ["insist", "analyze"] {
        let options = format!("scene.S.goal=2; rules.{kind}.options=[3, 2, 0]");
        week(kind, &[&options]).plays(&[3]).expect("won.S=1");
    }
}

#[test]
fn talk_is_an_attack_on_what_does_not_listen() {
    let deaf = "party.Casey.fight=talk; scene.S.opponent={listens=false, toughness=1}";
    week("fight", &[deaf])
        .plays(&[3])
        .expect("won.S=1 defused.S=0");
}

fn random_fight(seed: u64) -> String {
    let mut dice = Seeded::new(Seed(seed), 0);
    let mut pick = |choices: &[&'static str]| {
        choices[usize::from(dice.die(choices.len() as u8, |_| ()).0) - 1]
    };
    let size: usize = pick(&["1", "2", "3", "4"]).parse().unwrap();
    let character = |number| {
        let (die, traits) = (
            pick(&["4", "6", "8", "10", "12"]),
            pick(&["", "'a'", "'a', 'b'"]),
        );
        let (weapon, wounds) = (
            pick(&["false", "false", "true"]),
            pick(&["0", "0", "2", "4"]),
        );
        format!(
            "{{ name = '{number}', reptile = {die}, traits = [{traits}], weapon = {weapon}, conditions.wound.serious = {wounds} }},"
        )
    };
    let party: String = (0..size).map(character).collect();
    format!(
        "system = 'evergreen-state'\nparty = [{party}]\n\
         scene = [{{ name = 'S', move = 'fight', repeat = {}, opponent = {{ toughness = {}, harm = '{}' }} }}]",
        pick(&["1", "2", "3", "5", "8"]),
        pick(&["1", "2", "3", "5", "7", "12"]),
        pick(&["minor", "serious", "serious", "critical"]),
    )
}

#[test]
fn best_is_within_5_points_of_every_habit_that_fights_to_win() {
    let mut shortfalls = Vec::new();
    for fight in (0..150).map(random_fight) {
        let played = |habit: &str| {
            let model = load(&fight, &format!("party.*.fight={habit}")).model;
            let results =
                sim::run(model.as_ref(), Seed(1), Effort::Trials(3_000), &Unwatched).unwrap();
            ["won.S", "survivors"].map(|name| results.of(model.metrics().find(name).unwrap()).value)
        };
        let [won, survivors] = played("best");
        for habit in ["attack", "guard", "choke", "aim"] {
            let [its_won, its_survivors] = played(habit);
            let shortfall = its_won + its_survivors - won - survivors;
            if shortfall > 0.05 {
                shortfalls.push(format!("{shortfall:.3} behind {habit} in\n{fight}"));
            }
        }
    }
    assert!(shortfalls.is_empty(), "{}", shortfalls.join("\n"));
}
