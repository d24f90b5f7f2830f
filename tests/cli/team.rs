//! Ordinary play, in scenes that it was not trained on.

use super::*;

fn desk() -> Desk {
    Desk::with_scenes(&["late-train", "ambush", "free-point"])
}

pub fn figure(desk: &Desk, run: &str, metric: &str) -> f64 {
    value(&desk.json(&format!("run {run} --trials 20k"))["metrics"][metric])
}

#[test]
fn the_party_waits_for_the_train_where_it_is_quiet_and_the_replay_says_why() {
    let desk = desk();
    let json = desk.json("run late-train.toml --trials 20k");
    let not_out = value(&json["metrics"]["not_out"]);
    let blindly = figure(
        &desk,
        "late-train.toml --play basic --set route=quietest",
        "not_out",
    );
    assert!(not_out < 0.35 && blindly > 0.8, "{not_out}, {blindly}");
    assert_eq!(value(&json["curves"]["any_loss"][6]), 0.0);
    assert_says(
        &desk.told("replay late-train.toml"),
        &["the way to Train opens only in round 8"],
    );
}

#[test]
fn a_horde_in_plain_sight_is_avoided_whatever_the_file_said_of_its_zone() {
    let desk = desk();
    let [as_written, eased] = ["", "--set zone.Lobby.pressure=0"]
        .map(|set| figure(&desk, &format!("ambush.toml {set}"), "survivors"));
    assert!(
        as_written > 0.93 && eased == as_written,
        "{as_written}, {eased}"
    );
}

#[test]
fn a_free_point_leaves_the_partys_aim_no_worse() {
    let desk = desk();
    let [without, with] = [0, 1].map(|social| {
        let metrics = &desk.json(&format!(
            "run free-point.toml --set party.A.social={social} --trials 50k"
        ))["metrics"];
        value(&metrics["survivors"]) - value(&metrics["npc_lost.G"]) / 12.0
    });
    // Half a point a character, for the dice.
    assert!(with > without - 0.01, "{without}, {with}");
}

#[test]
fn a_leader_takes_their_people_along() {
    let desk = Desk::new();
    desk.write(
        "leader.toml",
        "goal = 'out'
        party = [{ name = 'Ada', social = 4 }, { name = 'Bo', physical = 1 }]
        zone = [{ name = 'hall', exits = ['yard'] }, { name = 'yard', exits = ['out'] }, 'out']
        npc = [{ name = 'people', size = 12 }]",
    );
    let saved = figure(&desk, "leader.toml", "npc_saved.people");
    assert!(saved > 11.5, "{saved}");
}

#[test]
fn it_goes_back_for_a_friend_whom_it_can_save() {
    let desk = Desk::new();
    desk.write(
        "friend.toml",
        "goal = 'out'
        rounds = 12
        party = [{ name = 'Ada', physical = 3, zone = 'hall' }, { name = 'Bo', position = 'grabbed', physical = -1 }]
        zone = [{ name = 'yard', pressure = 1, exits = ['hall'] }, { name = 'hall', exits = ['out'] }, 'out']",
    );
    let [helped, alone] = ["", "--set party.Ada.tactic=run"]
        .map(|set| figure(&desk, &format!("friend.toml {set}"), "escaped.Bo"));
    assert!(helped > alone + 0.3, "{helped}, {alone}");
    assert_says(&desk.told("replay friend.toml"), &["Bo needs help"]);
}

#[test]
fn the_frail_are_taken_along_where_that_costs_nothing() {
    let desk = Desk::new();
    for health in ["{ physical = 1 }", "{ physical = 0 }", "{ mental = 0 }"] {
        desk.write(
            "frail.toml",
            &format!(
                "goal = 'bus'
                party = ['Ada', {{ name = 'Bo', physical = 2 }}, {{ name = 'Kid', health = {health} }}]
                zone = [{{ name = 'depot', exits = ['bus'] }}, 'bus']"
            ),
        );
        let escapes = figure(&desk, "frail.toml", "escaped.Kid");
        assert!(escapes > 0.95, "{health}: {escapes}");
    }
}

#[test]
fn a_wait_behind_a_barrier_is_put_down_to_the_barrier() {
    let desk = Desk::new();
    desk.write(
        "shop.toml",
        "party = ['Ada', 'Bo', 'Cy']
        zone = [{ name = 'shop', pressure = 1, arrival = 'safe', barrier = { defence = 20, integrity = 9 } }]",
    );
    assert_says(
        &desk.told("replay shop.toml --trial 1"),
        &["wait (is safe for as long as the barrier stands)"],
    );
}

#[test]
fn it_decides_what_the_lines_above_it_leave_open() {
    let desk = desk();
    let json =
        desk.json("run ambush.toml --trials 500 --set \"tactic=['wait if round <= 2', 'team']\"");
    let details = json["details"].as_object().unwrap();
    let line = details
        .iter()
        .find(|(name, _)| name.starts_with("uses.") && name.ends_with(".0"));
    assert_eq!(value(line.unwrap().1), 2.0);
    assert!(value(&details["team.move"]) >= 1.9);
}

#[test]
fn a_line_after_it_is_warned_of() {
    let told = |lines: &str| desk().told(&format!("check ambush.toml --set tactic=[{lines}]"));
    assert_says(
        &told("team,calm"),
        &["the lines after it are never reached"],
    );
    assert!(!told("calm,team").contains("never reached"));
}

#[test]
fn the_exact_answer_is_the_sampled_one() {
    let desk = desk();
    let exact = value(&desk.json("run ambush.toml --exact")["metrics"]["escaped"]);
    assert!((exact - figure(&desk, "ambush.toml", "escaped")).abs() < 0.006);
}
