//! A game in progress, in every command.

use super::*;

const FILE: &str = "rounds = 6
start_round = 4
tactic = 'hold'
party = [{ name = 'A', bitten_in = 2, strained = 1 }, { name = 'B', resolve = 0 }]
zone = [{ name = 'z', pressure = 2 }]
event = [{ round = 2, pressure = 3 }]";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("now.toml", FILE);
    desk
}

#[test]
fn it_is_the_same_game_as_one_with_its_rounds_renumbered() {
    let desk = desk();
    let now = desk.json("run now.toml --exact");
    let renumbered = desk
        .json("run now.toml --exact --set rounds=3 start_round=1 event=[] party.A.bitten_in=-1");
    assert_eq!(now["metrics"], renumbered["metrics"]);
    let curve: Vec<f64> = now["curves"]["survivors"]
        .as_array()
        .unwrap()
        .iter()
        .map(value)
        .collect();
    assert!(
        curve.len() == 7 && curve[..4] == [1.0; 4] && curve[6] < 1.0,
        "{curve:?}"
    );
    let sampled = desk.json("run now.toml --trials 40k");
    assert!((value(&sampled["metrics"]["survivors"]) - curve[6]).abs() < 0.01);
    assert_eq!(sampled["metrics"]["survival.A"]["high"], 0.0);
}

#[test]
fn those_lost_already_do_not_make_every_rating_hopeless() {
    let desk = desk();
    for line in [
        "run now.toml --set zone.z.pressure=0 party.A.bitten_in=3",
        "zone now.toml --pressure 0 --set party.A.bitten_in=3",
    ] {
        let screen = desk.told(&format!("{line} --trials 2000"));
        assert_says(
            &screen,
            &["Safe. The chance", "Lost already: A.", "from round 4"],
        );
    }
    let cell = &desk.json("zone now.toml --pressure 0 --rounds 2 --trials 2000")["cells"][0];
    assert_eq!(
        (&cell["longest_stay"], value(&cell["metrics"]["rounds"])),
        (&2.into(), 2.0)
    );
    assert_says(&desk.told("replay now.toml --find loss"), &["Lost: A, B."]);
}

#[test]
fn check_and_a_replay_read_the_state_back_and_charts_begin_at_the_present() {
    let desk = desk();
    let state = "A: bitten in round 2 and so lost, turning at the end of round 5; strained until the end of round 4.";
    assert_says(
        &desk.told("check now.toml"),
        &[
            "round 4 of 6",
            "for 3 rounds",
            state,
            "Past, and not played: the event of round 2",
        ],
    );
    let replay = desk.told("replay now.toml --trial 1");
    assert!(
        replay.contains(state) && replay.contains("Round 4") && !replay.contains("Round 3"),
        "{replay}"
    );
    desk.ok("run now.toml --trials 100 --out o");
    let page = desk.read("o/report.html");
    assert!(page.contains("data-tip=\"Round 3") && !page.contains("data-tip=\"Round 2"));
}

#[test]
fn a_past_that_cannot_be_is_refused_with_its_fix() {
    let desk = desk();
    for (setting, told) in [
        ("start_round=7", "not how many are left"),
        ("party.A.bitten_in=4", "start_round = 5"),
        ("party.A.bitten_in=0", "turned already, in round 3"),
        ("party.A.standing.Staff=2", "no group called `Staff`"),
        (
            "npc=[{name=Staff,size=1}] party.A.standing.Staff=7",
            "from 0 to 6",
        ),
        ("party.A.standing=3", "Commuters = 5"),
        (
            "objective=[{name=o,done_by=C}]",
            "nobody in the party is called `C`",
        ),
    ] {
        assert_says(
            &desk.refusal(&format!("check now.toml --set {setting}")),
            &[told],
        );
    }
}
