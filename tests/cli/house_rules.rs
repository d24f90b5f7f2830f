//! Other dice, items and someone to be found, through the commands.

use super::*;

#[test]
fn dice_that_cannot_be_are_refused_with_the_forms_that_can() {
    for dice in [
        "0d6", "7d6", "3d6kh4", "d1", "3d21", "3d6kh0", "3d6+1", "six",
    ] {
        let refusal = Desk::new().refusal(&format!("check siege --set rules.dice.check={dice}"));
        assert_says(&refusal, &[dice, "2d10", "3d6!", "4d6kh3"]);
    }
}

#[test]
fn a_character_cannot_wait_for_an_unknown_objective_or_leave_nobody_in_play() {
    let desk = Desk::new();
    assert_says(
        &desk.refusal("check lost-child --set party.Su-an.joins=Find"),
        &["Find Su-an"],
    );
    desk.refusal("check lost-child --set party.Su-an.fate=dead");
    desk.refusal("check lost-child --set \"party.*.joins=Find Su-an\"");
}

#[test]
fn both_kinds_of_play_go_for_the_child_and_use_the_item() {
    for play in ["team", "skilled --practice 8k"] {
        let run = Desk::new().json(&format!("run lost-child --trials 4k --play {play}"));
        let figure = |metric: &str| value(&run["metrics"][metric]);
        assert!(figure("escaped.Su-an") > 0.75, "{play}");
        assert!(figure("used.Dong-su") > 0.2, "{play}");
    }
}

#[test]
fn the_players_hear_nothing_of_someone_who_is_not_yet_found() {
    let desk = Desk::new();
    desk.ok("init game.toml --example lost-child");
    desk.write(
        "game.toml",
        &desk.read("game.toml").replace("Find Su-an", "Search"),
    );
    let waiting = "--do Yuna=wait --do Dong-su=wait --do Seo=wait";
    for line in [&format!("play game.toml {waiting}"), "status game.toml"] {
        let post = desk.told(&format!("{line} --for players"));
        assert!(post.contains("Yuna") && !post.contains("Su-an"), "{post}");
    }
    assert_says(&desk.told("status game.toml"), &["Su-an"]);
}

#[test]
fn ordinary_play_takes_its_odds_from_the_dice_in_force() {
    // No roll of 3d6 beats 18, so with those dice there is nothing to try.
    let desk = Desk::new();
    desk.write(
        "wall.toml",
        "rounds = 6\ngoal = 'out'\nparty = [{ name = 'Ada', bargain = 'never' }]\n\
         zone = [{ name = 'hall', exits = [{ to = 'out', obstacle = 21 }] }, 'out']",
    );
    let escaped = |dice: &str| {
        let line = format!("run wall.toml --exact --set rules.dice.check={dice}");
        value(&desk.json(&line)["metrics"]["escaped"])
    };
    assert!(escaped("3d20") > 0.99);
    assert!(escaped("3d6") < 0.1);
}
