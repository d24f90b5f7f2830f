//! No figure is silently of something else than the user asked about.

use super::*;

#[test]
fn a_campaign_keeps_the_dead_dead_and_names_whoever_starts_afresh() {
    let desk = Desk::with_scenes(&["quiet", "pair"]);
    let with_bo = |keys: &str| {
        format!("rounds = 1\nparty = ['Ana', {{ name = 'Bo', {keys} }}]\nzone = ['Hall']")
    };
    desk.write("dead.toml", &with_bo("fate = 'dead'"))
        .write("bitten.toml", &with_bo("bitten_in = 0"));
    desk.write("alone.toml", "rounds = 1\nparty = ['Ana']\nzone = ['Hall']");
    for line in [
        "dead.toml quiet.toml",
        "quiet.toml dead.toml quiet.toml",
        "quiet.toml bitten.toml",
    ] {
        assert_eq!(
            value(&desk.json(&format!("campaign {line} --trials 100"))["metrics"]["survival.Bo"]),
            0.0,
            "{line}"
        );
    }
    for later in ["dead", "bitten"] {
        let campaign = desk.json(&format!("campaign quiet.toml {later}.toml --trials 100"));
        assert_eq!(value(&campaign["chapters"][1]["losses"]), 1.0, "{later}");
    }
    assert_says(
        &desk.told("campaign alone.toml quiet.toml --trials 100"),
        &["afresh in chapter 2, as its file gives them: Bo."],
    );
}

#[test]
fn a_fate_counts_in_a_chapter_that_nobody_is_left_to_play() {
    let desk = Desk::new();
    let chapter = |party: &str| format!("rounds = 1\nparty = [{party}]\nzone = ['Hall']");
    desk.write("1.toml", &chapter("'Ana', { name = 'Bo', fate = 'dead' }"));
    desk.write("2.toml", &chapter("{ name = 'Ana', fate = 'dead' }, 'Bo'"));
    let campaign = desk.json("campaign 1.toml 2.toml --trials 100");
    assert_eq!(
        [
            &campaign["metrics"]["survivors"],
            &campaign["chapters"][1]["played"]
        ]
        .map(value),
        [0.0, 0.0]
    );
}

#[test]
fn a_group_that_was_left_behind_is_not_in_the_next_chapter() {
    let desk = Desk::new();
    let cast = "party = ['Ana']\nnpc = [{ name = 'G', size = 9 }]\nrounds = 1\ntactic = ['move']\n";
    desk.write(
        "1.toml",
        &format!("{cast}goal = 'Out'\nzone = [{{ name = 'Hall', exits = ['Out'] }}, 'Out']"),
    );
    desk.write("2.toml", &format!("{cast}zone = ['Yard']"));
    let left = |flags: &str| {
        value(
            &desk.json(&format!("campaign 1.toml 2.toml --trials 100 {flags}"))["chapters"][1]["metrics"]
                ["npc_left.G"],
        )
    };
    assert_eq!([left(""), left("--set npc.G.organization=1")], [0.0, 9.0]);
}

#[test]
fn a_campaign_says_what_is_replaced_by_what_is_carried_over() {
    let desk = Desk::with_scenes(&["quiet", "wounded"]);
    assert_says(
        &desk.told("campaign quiet.toml wounded.toml --trials 100"),
        &["replaces what this file gives them: Bo (health.physical)."],
    );
    assert!(
        !desk
            .told("campaign wounded.toml quiet.toml --trials 100")
            .contains("replaces")
    );
}

#[test]
fn a_setting_that_would_have_no_effect_is_refused_with_the_one_that_replaces_it() {
    let desk = Desk::with_scenes(&["targets", "pair"]);
    for (line, earlier, later) in [
        (
            "verify targets.toml --set zone.0.pressure=5",
            "--set zone.0.pressure=5",
            "zone.0.pressure=2",
        ),
        (
            "fit targets.toml --set rules.bite.chance=1 --vary rules.bite.chance=0..1",
            "--set rules.bite.chance=1",
            "--vary",
        ),
        (
            "sweep pair.toml --set rounds=9 --vary rounds=9,10",
            "--set rounds=9",
            "--vary rounds",
        ),
        (
            "tune pair.toml --set rounds=9 --vary rounds=1..5 --target wipe=1%",
            "--set rounds=9",
            "--vary rounds",
        ),
        (
            "run pair.toml --set party.Bo.mental=1 --set party.*.mental=2",
            "party.Bo.mental=1",
            "party.*.mental=2",
        ),
        (
            "run pair.toml --play basic --set tactic=hold",
            "--play basic",
            "--set tactic=hold",
        ),
        (
            "campaign pair.toml pair.toml --set rounds=1 rounds=2",
            "rounds=1",
            "rounds=2",
        ),
        (
            "compare pair.toml --with rounds=1 rounds=2",
            "--with rounds=1",
            "--with rounds=2",
        ),
        (
            "zone pair.toml --set zone.Hall.pressure=1 --pressure 3",
            "zone.Hall.pressure=1",
            "--pressure 3",
        ),
        (
            "zone pair.toml --set rounds=9 --rounds 3",
            "--set rounds=9",
            "--rounds 3",
        ),
    ] {
        assert_says(&desk.refusal(line), &[earlier, "no effect", later]);
    }
    desk.json("run pair.toml --trials 10 --set party.*.mental=2 --set party.Bo.mental=1");
    desk.json("compare pair.toml --trials 10 --set rounds=2 --with rounds=1");
}

#[test]
fn a_namesake_from_a_party_file_keeps_the_state_of_the_game() {
    let desk = Desk::new();
    let state = "zone = 'Yard', bitten_in = 2, health = { physical = 3, mental = 2 }";
    desk.write("game.toml", &format!("start_round = 3\nzone = ['Hall', 'Yard']\nparty = [{{ name = 'Ana', mental = 2, {state} }}]"));
    desk.write(
        "party.toml",
        "party = [{ name = 'ana', physical = 2, health.mental = 5 }, 'Bo']",
    );
    let party =
        &desk.json("check game.toml --party party.toml")["scenarios"][0]["resolved"]["party"];
    let kept = [
        "/0/zone",
        "/0/bitten_in",
        "/0/health/physical",
        "/0/health/mental",
        "/0/physical",
        "/0/mental",
        "/1/zone",
    ];
    assert_eq!(
        Value::from_iter(kept.map(|key| party.pointer(key).unwrap().clone())),
        serde_json::json!(["Yard", 2, 3, 5, 2, 0, "Hall"])
    );
}

#[test]
fn check_gives_the_bonuses_as_they_would_be_rolled_and_metrics_only_on_request() {
    let desk = Desk::with_scenes(&["hurt", "school"]);
    let screen = desk.told("check hurt.toml");
    assert_says(
        &screen,
        &["physical −3 (injury −3), mental −2 (stress −2), social 0."],
    );
    assert!(
        !screen.contains("any_loss") && desk.told("check hurt.toml --metrics").contains("any_loss")
    );
    assert_says(
        &desk.told("check school.toml"),
        &["d6 (0 traits, hindered)"],
    );
}

#[test]
fn equal_options_share_a_place_and_the_best_is_one_that_is_recommended() {
    let desk = Desk::with_scenes(&["ten-doors"]);
    let is_split = |seed: &u32| {
        let answer = desk.json(&format!("options ten-doors.toml --trials 2k --seed {seed}"));
        let options = answer["characters"][0]["options"].as_array().unwrap();
        let most_possible = options
            .iter()
            .map(|option| value(&option["possible"]))
            .fold(0.0, f64::max);
        assert!(value(&options[0]["possible"]) >= most_possible / 2.0);
        let doors = options
            .iter()
            .filter(|option| option["action"].as_str().unwrap().starts_with("move to"));
        let ranks = Vec::from_iter(doors.map(|option| &option["rank"]));
        assert_eq!(ranks.len(), 10);
        ranks.iter().any(|rank| *rank != ranks[0])
    };
    assert!((1..=20).filter(is_split).count() <= 1);
}

#[test]
fn advice_counts_scenes_won_and_every_recommendation_says_what_it_gives_up() {
    let desk = Desk::new();
    let advise = "advise parking-lot --trials 5k --budget 100k";
    assert!(!desk.json(advise)["changes"].to_string().contains("talk"));
    assert_says(
        &desk.told(&format!("{advise} --metric survivors")),
        &["It gives up:", "The thing under the lamp"],
    );

    // The quickest way out is past the errand.
    desk.write(
        "errand.toml",
        "rounds = 3\ngoal = 'Out'\ntactic = 'basic'\nparty = ['A']\nobjective = [{ name = 'Keys', zone = 'Hall' }]\n\
         zone = [{ name = 'Hall', pressure = 2, exits = ['Out'] }, 'Out']",
    );
    assert_says(
        &desk.told("options errand.toml --trials 3k"),
        &["the best gives up: Done and brought out: Keys"],
    );
    let selfish = "run errand.toml --trials 3k --skilled --practice 20k --set aims.escaped=1";
    assert_says(
        &desk.told(selfish),
        &["Skilled play pays for it with: Done and brought out: Keys"],
    );
}

#[test]
fn a_scene_is_rated_for_the_party_as_it_arrives_in_the_games_that_come_to_it() {
    let desk = Desk::new();
    // One critical wound is borne, and a d12 fails 2 times in 3.
    let fall = "move = 'overcome', stakes = { partial = 'none', fail = 'critical' }";
    let story = |branch: &str| {
        format!(
            "system = 'evergreen-state'\nparty = [{{ name = 'A', reptile = 12, spend = 'never' }}]\n\
             scene = [{{ name = 'Wall', goal = 1, {fall} }}, {{ name = 'Roof', {branch} {fall} }}]"
        )
    };
    // With a critical wound, the roll is hindered and fails 8 times in 9.
    for (branch, risk) in [
        ("", 2.0 / 3.0 * 8.0 / 9.0),
        ("unless_won = 'Wall',", 8.0 / 9.0),
        ("if_won = 'Wall',", 0.0),
    ] {
        desk.write("story.toml", &story(branch));
        for (how, slack) in [("--exact", 1e-12), ("--trials 10k", 0.02)] {
            let roof = &desk.json(&format!("zone story.toml {how}"))["cells"][1];
            assert!(
                (value(&roof["metrics"]["any_loss"]) - risk).abs() < slack,
                "{branch} {how}"
            );
            assert_eq!(value(&roof["fresh"]["metrics"]["any_loss"]), 0.0);
            assert_eq!(roof["curves"]["any_loss"].as_array().unwrap().len(), 2);
        }
    }
}

#[test]
fn what_rests_on_next_to_nothing_is_left_out_and_sentences_agree() {
    let desk = Desk::with_scenes(&["pair"]);
    let screen =
        desk.told("run pair.toml --why --trials 2k --play idle --set \"npc=[{name=G, size=99}]\"");
    assert!(
        screen.contains("G starts in panic") && !screen.contains("breaks in"),
        "{screen}"
    );

    let calm = "run pair.toml --why --trials 3k --out calm --set zone.Hall.pressure=1 rounds=3 party.*.physical=3";
    let screen = desk.told(calm);
    assert!(
        !screen.contains("Stress reactions:") && !screen.contains("The losses come from"),
        "{screen}"
    );
    assert!(!desk.files("calm").contains_key("causes.png"));
}

#[test]
fn trials_bounds_all_the_games_of_options() {
    let desk = Desk::with_scenes(&["ten-doors"]);
    assert_says(
        &desk.told("options ten-doors.toml --trials 100 --why"),
        &["with bargains and Resolve, from 100 games"],
    );
}

#[test]
fn a_picture_says_in_words_what_was_changed_and_gives_no_advice() {
    let desk = Desk::with_scenes(&["locked-in"]);
    desk.ok("run locked-in.toml --trials 1k --out . --play basic --set zone.Room.exits.0.work=99 rules.bite.chance=0.3");
    let page = desk.read("report.html");
    let pictures = page
        .split("<svg")
        .skip(1)
        .map(|rest| rest.split_once("</svg>").unwrap().0);
    let texts = pictures.flat_map(|svg| {
        svg.split('<')
            .filter_map(|piece| Some(piece.split_once('>')?.1))
    });
    let words = single_spaced(&Vec::from_iter(texts).join(" "));
    assert_says(
        &words,
        &[
            "Everyone plays the tactic “basic”",
            "Room → Hall:",
            "now 99",
            "now 0.3",
        ],
    );
    for typed in ["--", "`", "zone.Room", "bite.chance"] {
        assert!(!words.contains(typed), "{typed} in {words}");
    }
}
