//! Dice, choices and actions as they are given.

use super::*;

#[test]
fn a_defence_is_made_and_paid_for_as_the_player_says() {
    // The onslaught is 14, and the physical defence 8 + 2: short by 4.
    for (choices, after) in [
        ("", "exposed 7 6 0"),
        ("choose Ada.defence.spend=none", "exposed 6 6 1"),
        ("choose Ada.defence.spend=boost", "exposed 7 6 0"),
        ("choose Ada.defence.spend=hold", "steady 6 6 0"),
        (
            "choose Ada.defence.spend=reroll; roll Ada.defence.reroll=5",
            "steady 7 6 0",
        ),
        (
            "choose Ada.defence.spend=reroll; roll Ada.defence.reroll=1",
            "exposed 6 6 0",
        ),
        (
            "choose Ada.defence=mental; choose Ada.defence.spend=none",
            "pinned 5 6 1",
        ),
        (
            "choose Ada.защита=менталка; choose ada.защита.решимость=бонус",
            "exposed 6 6 0",
        ),
    ] {
        let round = hall("").plays(&format!(
            "roll hall.onslaught=12; roll Ada.defence=4,3,1; {choices}"
        ));
        assert_eq!(first_of(&round), after, "{choices}");
    }
}

#[test]
fn a_marginal_action_comes_to_what_the_player_makes_of_it() {
    // 10 + 1 against 12.
    for (choices, after, strains) in [
        ("", "covered 7 6 1", "strained = [2]"),
        (
            "choose Ada.bargain=serious",
            "covered 7 6 2",
            "strained = [4]",
        ),
        ("choose Ada.bargain=never", "steady 7 6 1", ""),
        ("choose Ada.action.spend=boost", "covered 7 6 0", ""),
        (
            "choose Ada.action.spend=reroll; roll Ada.action.reroll=6",
            "covered 7 6 0",
            "",
        ),
    ] {
        let mut game = hall("");
        let round = game.plays(&format!(
            "{CALM}; do Ada=hold-position; roll Ada.action=5,4,1; {choices}"
        ));
        assert_eq!(first_of(&round), after, "{choices}");
        assert!(
            game.0.contains(strains) && game.0.contains("strained") != strains.is_empty(),
            "{choices}"
        );
    }
}

#[test]
fn the_choices_of_a_shaken_mind_are_the_players() {
    for (keys, flags, after) in [
        ("pending = true", "", "steady 7 6 0"),
        (
            "pending = true",
            "choose Ada.override=no; choose Ada.reaction=impulse",
            "exposed 7 6 1",
        ),
        (
            "health.mental = 2",
            "roll Ada.nerve=11; choose Ada.nerve.spend=boost",
            "steady 7 2 0",
        ),
        (
            "flaws = [{ name = 'x', compel = 0.5 }]",
            "choose Ada.compelled=no",
            "steady 7 6 1",
        ),
        (
            "flaws = [{ name = 'x', compel = 0.5 }]",
            "choose Ada.compelled=yes",
            "exposed 7 6 2",
        ),
        (
            "flaws = [{ name = 'x', compel = 1 }]",
            "choose Ada.compels=refuse",
            "steady 7 5 1",
        ),
        (
            "flaws = [{ name = 'x', compel = 1 }]\nhealth.mental = 3",
            "choose Ada.compels=refuse",
            "steady 7 3 0",
        ),
        (
            "flaws = [{ name = 'x', compel = 1 }]\nhealth.mental = 3",
            "choose Ada.compels=refuse; choose Ada.steel=no; roll Ada.nerve=18",
            "steady 7 2 1",
        ),
    ] {
        assert_eq!(
            first_of(&hall_with(keys).plays(&format!("{CALM}; {flags}"))),
            after,
            "{keys}: {flags}"
        );
    }
}

#[test]
fn the_gm_may_settle_a_chance() {
    for (bite, growth) in [("yes", "no"), ("no", "yes")] {
        let mut game = Table(
            hall_with("position = 'grabbed'\nresolve = 0")
                .0
                .replace("pressure = 2", "pressure = 2\ngrowth = 0.5"),
        );
        let round = game.plays(&format!("roll hall.onslaught=18; roll Ada.defence=3; choose Ada.bite={bite}; choose hall.growth={growth}"));
        assert_eq!(round["state"]["party"][0]["bitten"], bite == "yes");
        assert_eq!(
            round["state"]["zones"][0]["pressure"],
            if growth == "yes" { 3 } else { 2 }
        );
    }
}

#[test]
fn characters_act_in_the_order_given_and_for_whom_they_say() {
    let party = || {
        hall_with(
            "[[party]]\nname = 'Bo'\nposition = 'grabbed'\n[[party]]\nname = 'Dr Cy'\nposition = 'pinned'\n",
        )
    };
    let calm = "roll hall.onslaught=3; roll Ada.defence=18; roll Bo.defence=18; roll Dr Cy.defence=18; roll Ada.action=12";
    let positions =
        |round: Value| [1, 2].map(|who| round["state"]["party"][who]["position"].clone());
    assert_eq!(
        positions(party().plays(&format!("{calm}; do Ada=rescue"))),
        ["pinned", "pinned"]
    );
    assert_eq!(
        positions(party().plays(&format!("{calm}; do Ada=спасать dr cy"))),
        ["grabbed", "exposed"]
    );
    let too_late = party().given(&format!(
        "{calm}; do Dr Cy=hold-position; roll Dr Cy.action=13; do Ada=rescue Dr Cy"
    ));
    assert!(
        too_late
            .unwrap_err()
            .contains("Possible then: wait, hold-position, rescue Bo")
    );
}

#[test]
fn an_improvised_action_only_rolls_and_the_gm_supplies_its_effect() {
    let round = hall("").plays(&format!(
        "{CALM}; do Ada=check physical 14; roll Ada.action=6,6,4; then party.Ada.health.physical=4"
    ));
    assert!(
        round["events"]
            .to_string()
            .contains("17 against 14: strong success")
    );
    assert_eq!(first_of(&round), "steady 4 6 1");
}

#[test]
fn what_cannot_be_is_refused_and_what_never_came_up_is_said() {
    for (flags, told) in [
        ("do Eve=wait", "use one of: Ada"),
        ("do Ada=fly", "no action `fly`"),
        ("do Ada=wait if round > 1", "no condition"),
        ("do Ada=check luck 12", "check physical 14"),
        ("do Ada=wait; do ada=assess", "given twice"),
        ("roll Ada.action=7,1,1", "from 1 to 6"),
        ("roll Ada.action=19", "from 3 to 18"),
        ("roll Ada.action=4,5", "its 3 dice"),
        ("roll Ada.action.reroll=7", "one die"),
        ("roll Ada.attack=9", "Ada.action"),
        ("roll hal.onslaught=9", "`hall.onslaught`?"),
        ("choose Ada.action.spend=hold", "boost, reroll, none"),
        ("choose Ada.defence=social", "Possible: physical, mental"),
        ("then party.Ada.health.physical=9", "from 0 to 7"),
        ("then start_round=5", "cannot be set"),
        ("then played.0.round=5", "--undo"),
        ("then zone.hall.pressure=+1", "not how much to add"),
        ("then party.Ada.health.physical=-1", "party.NAME.fate=dead"),
        ("do Ada=check physical 0: fly", "check physical 14"),
    ] {
        let mut game = hall("");
        let cause = game.given(flags).unwrap_err();
        assert!(
            cause.contains(told) && game.0 == hall("").0,
            "{flags}: {cause}"
        );
    }
    let round = hall_with("pending = true\nresolve = 0")
        .plays("do Ada=assess; choose Ada.reaction=freeze; roll Ada.fear=9");
    assert_eq!(
        round["warnings"],
        json!(["Given, but never came up: Ada=assess; Ada.fear=9."])
    );
}

#[test]
fn a_word_of_a_name_serves_where_it_is_nobody_elses() {
    let game =
        || hall_with("[[party]]\nname = 'Dr Cy'\nposition = 'pinned'\n[[party]]\nname = 'Dr Di'\n");
    let round = |name: &str| {
        game().given(&format!(
            "do Ada=rescue {name}; do {name}=wait; roll {name}.defence=9"
        ))
    };
    assert_eq!(round("cy").unwrap(), round("Dr Cy").unwrap());
    assert!(round("Dr").is_err());
}

#[test]
fn other_dice_and_a_roll_for_each_are_typed_like_any_other() {
    let rules = "rules = { dice.check = '2d10', dice.onslaught = 'd20', onslaught.roll = 'each' }";
    // The onslaught is 12 + 2, and Ada defends at +2.
    let after = |defence: &str| {
        hall(rules).given(&format!(
            "roll Ada.onslaught=12; roll Ada.defence={defence}; choose Ada.defence.spend=none"
        ))
    };
    assert_eq!(first_of(&after("10,2").unwrap()), "steady 7 6 1");
    assert_eq!(first_of(&after("11").unwrap()), "exposed 7 6 1");
    assert!(after("4,4,4").is_err() && after("11,1").is_err() && after("21").is_err());
}

#[test]
fn to_answer_every_question_as_habit_would_gives_the_round_that_was_not_asked_about() {
    let mut keys = std::collections::BTreeSet::new();
    for (trial, mut game) in scenarios().take(30) {
        for _ in 0..4 {
            let (mut asked, mut choices) = (game.clone(), Vec::<String>::new());
            let Ok(unasked) = game.try_round(json!({ "trial": trial })) else {
                break;
            };
            let answered = loop {
                let round = asked
                    .try_round(json!({ "trial": trial, "ask": true, "choose": choices }))
                    .unwrap();
                let Some(key) = round["question"]["key"].as_str() else {
                    break round;
                };
                keys.insert(key.split_once('.').unwrap().1.to_owned());
                choices.push(format!(
                    "{key}={}",
                    round["question"]["habit"].as_str().unwrap()
                ));
            };
            assert_eq!(
                answered["state"], unasked["state"],
                "{choices:?}\n{}",
                game.0
            );
        }
    }
    for key in [
        "action.spend",
        "defence",
        "defence.spend",
        "bargain",
        "reaction",
        "compels",
        "override",
        "steel",
        "fear.spend",
    ] {
        assert!(keys.contains(key), "{key}");
    }
}
