//! The command makes links, and takes them for scenarios.

use super::*;

const BASE: &str = "https://example.org/onslaught/";

#[test]
fn a_link_serves_wherever_a_scenario_does_and_can_be_saved_as_its_file() {
    let desk = Desk::new();
    let link = desk.ok(&format!("link metro --base {BASE}#/start"));
    let link = link.trim();
    assert!(link.starts_with(&format!("{BASE}#s1.")) && !link.contains(char::is_whitespace));
    for command in [
        "run {} --trials 300",
        "campaign {} siege --trials 100",
        "status {} --trials 100",
    ] {
        let [by_link, by_name] =
            [link, "metro"].map(|scenario| desk.json(&command.replace("{}", scenario)));
        assert_eq!(by_link, by_name);
    }
    assert_says(
        &desk.refusal(&format!("play {link}")),
        &["init game.toml --example"],
    );
    desk.ok(&format!("init game.toml --example {link}"));
    assert_eq!(
        desk.read("game.toml"),
        include_str!("../../scenarios/metro.toml")
    );
}

#[test]
fn what_is_no_sound_link_of_a_scenario_is_refused_with_the_cause() {
    let desk = Desk::new();
    let for_players = desk.ok(&format!("link metro --base {BASE} --for players"));
    assert_says(
        &desk.refusal(&format!("run {}", for_players.trim())),
        &["players' link"],
    );
    assert_says(&desk.refusal(&format!("run {BASE}#s1.eNpL")), &["damaged"]);
    assert_says(
        &desk.refusal("link metro --base example.org"),
        &["https://"],
    );
}
