//! What a review makes of a game.

use super::*;

#[test]
fn a_review_never_calls_work_on_an_objective_a_mistake() {
    // The objective is all but hopeless, and the way out closes after this round.
    let errand = "rounds = 2\ngoal = 'out'\nparty = [{ name = 'Ada', physical = 3 }]\n\
        zone = [{ name = 'hall', exits = [{ to = 'out', opens = 1 }] }, 'out']\n\
        objective = [{ name = 'safe', zone = 'hall', difficulty = 19, work = 5 }]\n";
    let verdict_on = |action: &str| {
        let mut game = Table(errand.into());
        game.plays("do Ada=wait");
        game.plays(&format!("do Ada={action}"));
        let review = game.json("review", json!({ "sampling": { "trials": 500 } }));
        review["rounds"][1]["characters"][0].clone()
    };
    assert_eq!(verdict_on("wait")["mistake"], true);
    assert_eq!(verdict_on("objective")["excuse"], "for-the-cause");
}

#[test]
fn a_review_of_the_past_outlasts_later_edits_of_the_file() {
    let more = "goal = 'out'\nrounds = 3";
    let mut game = Table(
        hall(more).0.replace(
            "cover = 'covered'",
            "exits = [{ to = 'out', obstacle = 16 }]",
        ) + "[[zone]]\nname = 'out'\n",
    );
    game.0 = game.0.replace("'idle'", "'run'");
    let bo = "[[party]]\nname = 'Bo'\nposition = 'grabbed'\n";
    game.0 += bo;
    game.plays(&format!("{CALM}; do Ada=rescue Bo"));
    game.plays(&format!("{CALM}; do Ada=wait"));
    let opening = |text: String| {
        Table(text).json("review", json!({ "sampling": { "trials": 200 } }))["rounds"][0]["before"]
            ["value"]
            .as_f64()
            .unwrap()
    };
    let as_played = opening(game.0.clone());
    assert_eq!(
        opening(game.0.clone() + "\n[[zone]]\nname = 'stairs'\nexits = ['hall', 'out']\n"),
        as_played
    );
    assert_eq!(
        opening(game.0.clone() + "\n[[party]]\nname = 'Di'\nbitten_in = 2\n"),
        as_played
    );
    assert!(opening(game.0.replacen("rounds = 3", "rounds = 1", 1)) < as_played);
    assert!(opening(game.0.replacen(bo, "", 1)) <= 1.0);
}

fn value(estimate: &Value) -> f64 {
    estimate["value"].as_f64().unwrap()
}

#[test]
fn the_steps_of_a_review_add_up_and_over_many_games_luck_comes_to_nothing() {
    let siege = "rounds = 3\nparty = [{ name = 'A', health.physical = 3 }, { name = 'B', health.physical = 2 }]\nzone = [{ name = 'z', pressure = 3 }]\n";
    let luck_of = |trial: u64| {
        let mut game = Table(siege.into());
        // The choices are far from ordinary play, so luck would show any of them that it was charged with.
        while game
            .try_round(json!({ "trial": trial, "do": ["B=wait"] }))
            .is_ok()
        {}
        let review = game.json(
            "review",
            json!({ "sampling": { "trials": 200, "seed": trial + 1 } }),
        );
        let (rounds, whole) = (review["rounds"].as_array().unwrap(), &review["whole_game"]);
        for steps in rounds.iter().chain([whole]) {
            let sum: f64 = ["before", "choices", "luck", "changes"]
                .iter()
                .map(|step| value(&steps[step]))
                .sum();
            assert!((sum - value(&steps["after"])).abs() < 1e-9, "{steps}");
        }
        assert!(
            rounds
                .windows(2)
                .all(|pair| pair[0]["after"] == pair[1]["before"])
        );
        [value(&whole["luck"]), value(&whole["choices"])]
    };
    let games = Vec::from_iter((1..=300).map(luck_of));
    let mean =
        |of: &dyn Fn(&[f64; 2]) -> f64| games.iter().map(of).sum::<f64>() / games.len() as f64;
    let error = (mean(&|[luck, _]| luck * luck) / games.len() as f64).sqrt();
    assert!(
        mean(&|[luck, _]| *luck).abs() < 3.0 * error,
        "{} ± {error}",
        mean(&|[luck, _]| *luck)
    );
    assert!(error > 0.01 && mean(&|[_, choices]| *choices) < 0.0);
}

#[test]
fn a_mistake_is_named_unless_it_could_not_have_been_known_or_nothing_would_have_helped() {
    let judged = |zones: &str, more: &str, action: &str| {
        let mut game = Table(format!(
            "rounds = 2\ngoal = 'out'\ntactic = 'run'\nparty = ['Ada']\nzone = [{zones}, 'out']\n{more}\n"
        ));
        game.plays(&format!("do Ada={action}"));
        let own = game.json("review", json!({ "sampling": { "trials": 4000 } }))["rounds"][0]["characters"][0].take();
        (
            own["best"].as_str().unwrap().to_owned(),
            own["mistake"] == true,
            own["excuse"].as_str().unwrap_or("").to_owned(),
        )
    };
    let fork = "{ name = 'hall', exits = ['left', 'right'] }, { name = 'left', exits = ['out'] }, { name = 'right', exits = ['out'] }";
    let ambush = "event = [{ round = 2, zone = 'right', pressure = 5 }]";
    let long_shot = "{ name = 'hall', exits = ['left'] }, { name = 'left', exits = [{ to = 'out', obstacle = 17 }] }";
    assert_eq!(
        judged(fork, ambush, "move to left"),
        ("move to left".into(), false, "".into())
    );
    assert_eq!(
        judged(fork, ambush, "wait"),
        ("move to left".into(), true, "".into())
    );
    assert_eq!(
        judged(fork, ambush, "move to right"),
        ("move to left".into(), false, "unforeseeable".into())
    );
    assert_eq!(
        judged(long_shot, "rules.resolve.start = 0", "wait"),
        ("move to left".into(), false, "lost-position".into())
    );
    assert_eq!(
        judged(fork, "", "check mental 12"),
        ("check mental 12".into(), false, "improvised".into())
    );
}

#[test]
fn a_review_offers_only_what_could_have_been_done_and_blames_nobody_for_getting_out() {
    // Bo seldom gets through alone, but did, so that Ada had nobody to escort.
    let way_out = |order: &str| {
        let mut game = Table("rounds = 1\ngoal = 'out'\ntactic = 'idle'\nparty = [{ name = 'Ada', physical = 4 }, { name = 'Bo', physical = -3 }]\n\
            zone = [{ name = 'hall', exits = [{ to = 'out', obstacle = 14 }] }, 'out']\n".into());
        game.plays(order);
        game.json("review", json!({ "sampling": { "trials": 2000 } }))["rounds"][0]["characters"][1]
            .take()
    };
    assert_eq!(
        way_out("do Bo=move; roll Bo.action=3; do Ada=wait")["best"],
        "escort Bo to out"
    );
    assert_eq!(
        way_out("do Bo=move; roll Bo.action=18; do Ada=wait")["best"],
        "move to out"
    );
    let leaves = way_out("do Bo=move; roll Bo.action=3; do Ada=move");
    assert_eq!(
        [&leaves["best"], &leaves["excuse"]],
        ["escort Bo to out", "for-oneself"]
    );
}

#[test]
fn a_lucky_roll_that_failed_is_said_to_have_failed() {
    let trap = "rounds = 3\ngoal = 'out'\nparty = [{ name = 'Ada', resolve = 0 }]\n\
        zone = [{ name = 'hall', exits = ['out', 'pit'] }, { name = 'pit', pressure = 4, difficulty = 12, arrival = 'exposed' }, 'out']\n";
    let mut game = Table(trap.into());
    game.plays("do Ada=move to pit; roll Ada.action=2,3,2");
    let review = game.ask("review", json!({ "sampling": { "trials": 2000 } }));
    let review = json!(review.unwrap().document).to_string();
    assert!(
        review.contains("failed, which turned out for the best"),
        "{review}"
    );
}
