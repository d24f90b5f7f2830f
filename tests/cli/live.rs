//! A live game through the command: the GM's file, the posts, and the other commands on a recorded game.

use super::*;
use std::process::Stdio;

fn desk_with(example: &str) -> Desk {
    let desk = Desk::new();
    desk.ok(&format!("init game.toml --example {example}"));
    desk
}

fn bytes(desk: &Desk) -> Vec<u8> {
    std::fs::read(desk.path("game.toml")).unwrap()
}

fn records(desk: &Desk) -> u64 {
    desk.json("status game.toml --for players")["round"]
        .as_u64()
        .unwrap()
        - 1
}

#[test]
fn a_file_keeps_its_encoding_its_line_ends_and_every_letter_through_play_and_undo() {
    let text = desk_with("metro")
        .read("game.toml")
        .replace('\n', "\r\n")
        .replace("# Все", "#\u{A0}Все");
    let wide = |unit: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16().flat_map(unit))
    };
    let saved = [
        text.trim_end().as_bytes().to_vec(),
        format!("\u{FEFF}{text}").into_bytes(),
        encoding_rs::WINDOWS_1251.encode(&text).0.into_owned(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
    ];
    for original in saved {
        let desk = Desk::new();
        std::fs::write(desk.path("game.toml"), &original).unwrap();
        desk.ok("play game.toml --json --do Соён=ждать --then name=밤");
        assert!(bytes(&desk).starts_with(&original[..original.len() - 4]));
        assert_eq!(
            desk.json("status game.toml --trials 10")["inputs"]["scenario"],
            "밤"
        );
        desk.ok("play game.toml --undo");
        assert!(bytes(&desk) == original);
    }
}

#[test]
fn a_dry_run_a_question_and_a_refusal_leave_the_file_alone_and_meet_the_same_dice() {
    // The dice cannot be foreseen, so the flaw makes sure of a question, and the group of rolls before it.
    let new_game = || {
        let desk = Desk::new();
        desk.write(
            "game.toml",
            "party = [{ name = 'Ada', flaws = [{ name = 'Knee', compel = 1 }] }, 'Bo', 'Cy']
            zone = [{ name = 'hall', pressure = 2 }]
            npc = [{ name = 'Staff', size = 6 }]",
        );
        desk
    };
    let desk = new_game();
    let (before, dry) = (bytes(&desk), desk.json("play game.toml --dry-run"));
    let asked = desk.json("play game.toml --ask");
    assert!(asked["question"]["answers"][1].is_string());
    let told = asked["events"].as_array().unwrap();
    assert_eq!(told[..], dry["events"].as_array().unwrap()[..told.len()]);
    desk.refusal("play game.toml --do Nobody=wait");
    assert!(bytes(&desk) == before);
    assert_eq!(desk.json("play game.toml"), dry);
    assert_ne!(new_game().json("play game.toml")["events"], dry["events"]);
    assert!(!desk.path("reports").exists());
}

#[test]
fn undo_gives_the_command_that_plays_the_round_again() {
    let desk = desk_with("first-night");
    desk.ok("play game.toml --do So-yeon=assess --roll So-yeon.action=4,5,2 --choose Shop.growth=yes --then party.Ji-ho.resolve=4");
    let (played, told) = (bytes(&desk), desk.ok("play game.toml --undo"));
    desk.ok(&told
        .lines()
        .last()
        .unwrap()
        .replace("onslaught ", "")
        .replace('\'', "\""));
    assert!(bytes(&desk) == played);
    let undone = desk.run("play game.toml --undo --for players --format bbcode");
    assert_says(&undone.err, &["--for players --format bbcode"]);
    assert_says(
        &desk.refusal("play game.toml --undo"),
        &["none to take back"],
    );
    assert_says(
        &desk.refusal("play game.toml --undo --do Ji-ho=wait"),
        &["--undo cannot be used with --do"],
    );
}

#[test]
fn of_several_plays_at_once_each_records_its_round_or_says_that_it_did_not() {
    let desk = Desk::new();
    desk.write(
        "game.toml",
        "rounds = 99\nparty = ['Ada']\nzone = ['hall']\n",
    );
    let start = |_| {
        desk.command("play game.toml --json")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let mut rounds = Vec::new();
    for _ in 0..4 {
        for child in Vec::from_iter((0..6).map(start)) {
            let ran = Ran::from(child.wait_with_output().unwrap());
            match ran.status {
                0 => rounds.push(
                    serde_json::from_str::<Value>(&ran.out).unwrap()["round"]
                        .as_u64()
                        .unwrap(),
                ),
                _ => assert_says(&ran.err, &["has changed since it was read"]),
            }
        }
    }
    rounds.sort_unstable();
    assert_eq!(rounds, Vec::from_iter(1..=records(&desk)));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_file_whole_and_one_that_works_keeps_its_link_and_its_permissions()
{
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = desk_with("daejeon-station");
    let before = bytes(&desk);
    // No file may pass a few blocks, so the system kills the command in the middle of its write.
    assert_ne!(
        desk.shell("ulimit -f 2; \"$0\" play game.toml --json")
            .status,
        0
    );
    assert!(bytes(&desk) == before);
    std::fs::set_permissions(
        desk.path("game.toml"),
        std::fs::Permissions::from_mode(0o640),
    )
    .unwrap();
    symlink("game.toml", desk.path("link.toml")).unwrap();
    desk.json("play link.toml");
    assert_eq!(records(&desk), 1);
    assert_eq!(
        desk.path("game.toml")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );
}

/// `script` gives the command a terminal.
#[cfg(target_os = "linux")]
#[test]
fn in_a_terminal_it_asks_for_everything_and_asks_again_after_a_slip() {
    let desk = Desk::new();
    desk.write(
        "game.toml",
        "party = ['Ada']\nzone = [{ name = 'hall', pressure = 2, cover = 'covered' }]\n",
    );
    desk.write(
        "replies",
        "fly\nhold position\n5 5 1\n1\nserious\n3\n18\nparty.Ada.health.mental=4\n\n",
    );
    let ran = desk.shell("script -qec \"$0 --lang en play game.toml --ask\" /dev/null < replies");
    assert_says(
        &ran.out,
        &[
            "no action `fly`",
            "Spend a point of Resolve?",
            "Round 1 is recorded",
        ],
    );
    let ada = &desk.json("status game.toml --for players")["state"]["party"][0];
    assert_eq!(
        (&ada["position"], &ada["resolve"], &ada["health"]["mental"]),
        (&"covered".into(), &2.into(), &4.into())
    );
}

#[test]
fn only_a_file_of_this_game_that_has_not_ended_is_played() {
    assert_says(
        &Desk::new().refusal("play siege"),
        &["onslaught init game.toml --example siege"],
    );
    assert_says(
        &desk_with("bad-week").refusal("play game.toml"),
        &["Only Daejeon Blues"],
    );
    let desk = desk_with("station-played");
    assert_says(
        &desk.refusal("play game.toml"),
        &["ended in round 12", "Dead: Sang-hwa"],
    );
    desk.ok("review game.toml --for players --trials 50 --json");
    desk.ok("play game.toml --undo");
    assert_says(
        &desk.refusal("review game.toml --for players"),
        &["still on"],
    );
}

#[test]
fn every_command_takes_a_game_that_is_on_or_over_and_the_dead_stay_dead() {
    let desk = desk_with("station-played");
    for _ in 0..2 {
        let run = desk.json("run game.toml --trials 200");
        assert_eq!(
            ["dead.Sang-hwa", "delivered.Fetch Su-an"]
                .map(|name| value(&run["metrics"][name]) > 0.0),
            [true; 2]
        );
        assert!(
            value(&run["metrics"]["rounds"]) >= 11.0
                && value(&run["metrics"]["resolve_spent"]) >= 1.0
        );
        let campaign = desk.json("campaign game.toml night-train --trials 200");
        assert_eq!(value(&campaign["metrics"]["survival.Sang-hwa"]), 0.0);
        for command in [
            "run game.toml --exact",
            "run game.toml --trials 50 --skilled --practice 100",
            "check game.toml",
            "replay game.toml",
            "options game.toml --trials 50",
            "charts game.toml --gm --trials 50",
            "sensitivity game.toml --trials 20",
            "sweep game.toml --vary zone.Platform.pressure=0,5 --trials 50",
            "compare game.toml --with rules.bite.chance=0 --trials 50",
            "advise game.toml --budget 1 --trials 20",
            "builds game.toml --who Jin-hee --trials 20",
        ] {
            desk.ok(command);
        }
        desk.ok("play game.toml --undo");
    }
    desk.ok("zone game.toml --trials 20 --json");
}

#[test]
fn a_status_of_five_fits_one_message_in_every_format_and_language() {
    for (example, lang) in [("night-train", "en"), ("night-train-ru", "ru")] {
        let desk = desk_with(example);
        // Nobody can have got out so soon.
        for _ in 0..2 {
            desk.json("play game.toml --seed 3");
        }
        for flags in [
            "--for players",
            "--for players --format bbcode",
            "--for players --format chat",
            "--trials 500 --format markdown",
        ] {
            let post = desk.ok(&format!("status game.toml --lang {lang} {flags}"));
            assert!(
                post.chars().count() <= 2000 && post.matches("/").count() >= 8,
                "{post}"
            );
            assert!(
                !flags.contains("players") || !post.contains(['%', '=']) && !post.contains("--"),
                "{post}"
            );
        }
    }
}

#[test]
fn options_name_whom_they_are_for_and_follow_what_the_others_have_declared() {
    let desk = Desk::new();
    let party = "party = ['Ada', { name = 'Bo', position = 'grabbed' }, { name = 'Cy', position = 'pinned' }]";
    desk.write(
        "game.toml",
        &format!(
            "rounds = 3\ntactic = 'idle'\n{party}\nzone = [{{ name = 'hall', pressure = 2 }}]\n"
        ),
    );
    let option = |flags: &str, action: &str| {
        let all = desk.json(&format!(
            "options game.toml --who Ada --trials 2000 {flags}"
        ))["characters"][0]["options"]
            .take();
        all.as_array()
            .unwrap()
            .iter()
            .find(|option| option["action"] == action)
            .unwrap()
            .clone()
    };
    assert_eq!(option("", "rescue Bo")["same_as"], "rescue");
    assert_eq!(value(&option("", "rescue Cy")["possible"]), 1.0);
    // Cy now always acts first, and gets free on 10 or more: 135 ways in 216.
    let possible = value(&option("--do Cy=hold-position", "rescue Cy")["possible"]);
    assert!((possible - 81.0 / 216.0).abs() < 0.04, "{possible}");
    let others = desk.json("options game.toml --trials 20 --do Cy=assess");
    assert_eq!(others["characters"].as_array().unwrap().len(), 2);
}

#[test]
fn a_tactic_whose_name_reads_as_an_action_for_someone_is_still_that_tactic() {
    let desk = Desk::new();
    desk.write("game.toml", "tactic = ['rescue team']\nparty = ['Ada']\nzone = ['hall']\n[tactics]\n'rescue team' = ['assess']\n");
    assert_says(&desk.ok("replay game.toml"), &["Ada: assess"]);
}
