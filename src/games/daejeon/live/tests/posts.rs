//! What the table is told.

use super::*;
use crate::games::daejeon::live::declaration::Declaration;
use crate::games::daejeon::live::hindrance::why_not;
use crate::games::daejeon::present::status::in_sight;
use crate::games::daejeon::rules::Situation;
use crate::games::daejeon::setup::language::Line;
use crate::games::daejeon::terms::Action;
use crate::text::Word;

#[test]
fn the_post_names_an_improvised_action_and_what_the_gm_made_of_it() {
    let mut game = hall_with("[[zone]]\nname = 'cellar'\n");
    let changes = [
        "zone.hall.pressure=1",
        "zone.cellar.pressure=4",
        "party.Ada.bitten_in=1",
        "party.Ada.resolve=3",
    ];
    let round = json!({ "do": ["Ada=check mental 12: jam the door"], "then": changes, "for": "players", "seed": 1 });
    let post = json!(game.ask("play", round.clone()).unwrap().document).to_string();
    for told in [
        "Ada: jam the door (mental).",
        "hall: pressure 2 → 1.",
        " → 3.",
    ] {
        assert!(post.contains(told), "{told}: {post}");
    }
    assert!(
        !post.contains("cellar") && !post.contains("itten"),
        "{post}"
    );
    game.try_round(round).unwrap();
    assert!(game.0.contains("check mental 12: jam the door"));
}

#[test]
fn an_impossible_action_is_told_with_what_came_before_it() {
    let mut game = hall_with("position = 'pinned'\nflaws = [{ name = 'Knee', compel = 1 }]\n");
    let cause = game.given("do Ada=assess").unwrap_err();
    assert!(
        cause.contains("Knee") && cause.contains("--choose Ada.compelled=no"),
        "{cause}"
    );
}

#[test]
fn a_post_gives_the_cause_of_each_thing_that_befalls_a_group() {
    let told = |organization: u8, flags: &str| {
        let group = format!(
            "npc = [{{ name = 'Staff', size = 6, helpless = 2, organization = {organization} }}]\ngoal = 'out'"
        );
        let exit = hall(&group)
            .0
            .replace("cover = 'covered'", "exits = ['out']");
        Table(exit + "[[zone]]\nname = 'out'\n").plays(flags)["events"].to_string()
    };
    let leaves = "do Ada=move; roll Ada.action=16";
    assert!(told(2, leaves).contains("the helpless cannot walk"));
    assert!(told(0, leaves).contains("too panicked to follow"));
    let order = |roll| {
        format!(
            "do Ada=form-line; roll hall.onslaught=10; roll Ada.order={roll}; choose Ada.order.spend=none; roll Ada.recognition.Staff=3"
        )
    };
    assert!(told(2, &order(11)).contains("all the same"));
    assert!(!told(2, &order(18)).contains("all the same"));
    assert!(told(2, &order(11)).contains("organization 2 → 1."));
    assert!(told(1, &order(10)).contains("organization 1 → 0, and they panic."));
}

#[test]
fn every_chance_has_words_for_both_ways_in_which_it_can_fall() {
    let station = EXAMPLES.iter().find(|one| one.name == "daejeon-station");
    let game = Table(station.unwrap().text.into()).load();
    let chances = Key::all(&game)
        .into_iter()
        .filter(|key| key.draw().is_some() && !key.takes_dice());
    for (key, lang) in chances.flat_map(|key| [(key, Lang::En), (key, Lang::Ru)]) {
        let [yes, no] = [true, false].map(|happens| key.outcome(happens, &game, lang));
        assert!(
            yes != no && yes.contains(' ') && no.contains(' '),
            "{yes}; {no}"
        );
    }
}

#[test]
fn the_players_are_told_of_no_bite_and_no_far_zone() {
    let (mut bites, mut far_zones) = (0, 0);
    for (trial, mut game) in scenarios().take(40) {
        while let Ok(answer) = game.ask("play", json!({ "trial": trial, "for": "players" })) {
            let (post, before) = (
                format!("{}{}", json!(answer.json()), json!(answer.document)),
                game.load(),
            );
            game.0.clone_from(&answer.rewrite.unwrap().now.text);
            let after = game.load();
            assert!(
                !post.contains("bite")
                    && !post.contains("bitten")
                    && !post.contains("seed")
                    && !post.contains('%'),
                "{post}"
            );
            bites += after
                .file
                .party
                .iter()
                .filter(|own| own.bitten_in.is_some())
                .count();
            let visited = after
                .party()
                .map(|who| after.start.characters[who].zone)
                .chain(before.start.roster.occupied);
            let seen = in_sight(&after, visited.collect());
            for zone in after.zones().filter(|&zone| !seen.contains(zone)) {
                assert!(!post.contains(after.zone_name(zone)), "{post}");
                far_zones += 1;
            }
        }
    }
    assert!(bites > 10 && far_zones > 10);
}

#[test]
fn an_impossible_action_is_refused_with_its_cause() {
    let game = Table("tactic = 'idle'\ngoal = 'out'\n\
        party = [{ name = 'Ada', physical = 1 }, { name = 'Bo', physical = 2 }, { name = 'Cy', position = 'pinned' }, { name = 'Di', zone = 'attic' }]\n\
        npc = [{ name = 'Staff', size = 6 }]\n\
        zone = [{ name = 'hall', exits = [{ to = 'out', work = 1 }, { to = 'yard', opens = 5 }] }, { name = 'yard', exits = ['attic'] }, 'attic', 'out']\n".into());
    for (flags, cause) in [
        ("do Cy=move to yard", "pinned cannot leave"),
        ("do Ada=move to out", "still locked"),
        ("do Ada=move to yard", "not open in this round"),
        ("do Ada=move to attic", "no exit leads there"),
        (
            "do Bo=work to out; roll Bo.action=18; do Ada=work to out",
            "already unlocked",
        ),
        ("do Ada=escort Bo to out", "lower than one's own"),
        ("do Ada=rescue Di", "not in this zone"),
        ("do Ada=rescue Bo", "pinned, grabbed or under the crowd"),
        ("do Ada=task", "takes no orders"),
        ("do Di=organize", "no such group"),
        ("do Ada=redirect to yard", "names no zone"),
        ("do Ada=pull-out Cy", "given to a group"),
    ] {
        let told = game.clone().given(flags).unwrap_err();
        assert!(
            told.contains(cause) && !told.contains('\n'),
            "{flags}: {told}"
        );
    }
}

#[test]
fn whatever_cannot_be_done_has_a_cause_in_both_languages() {
    let mut causes = std::collections::BTreeSet::new();
    for (_, table) in scenarios() {
        let game = table.load();
        let now = Situation {
            game: &game,
            state: &game.start,
            round: game.file.start_round,
        };
        for who in game.start.roster.in_play {
            let lines = Action::ALL
                .iter()
                .map(|&action| Declaration::Action(Line::bare(action)));
            for line in lines.filter(|line| line.plan(now, who).is_none()) {
                let [en, ru] = [Lang::En, Lang::Ru].map(|lang| why_not(now, who, &line, lang));
                assert!(en != ru && en.contains(' '), "{en}");
                causes.insert(en);
            }
        }
    }
    assert!(causes.len() > 20);
}

#[test]
fn the_ending_says_if_the_finisher_of_an_objective_was_lost() {
    let mut seen = [0; 2];
    for (finisher, fate) in [("Ada", "escaped"), ("Ada", "dead"), ("Bo", "dead")] {
        let mut game = Table("rounds = 1\ngoal = 'out'\ntactic = 'idle'\nparty = ['Ada', 'Bo']\nzone = [{ name = 'hall', exits = ['out'] }, 'out']\nobjective = [{ name = 'safe', zone = 'hall' }]\n".into());
        let round = game.plays(&format!(
            "do {finisher}=objective; roll {finisher}.action=18; then party.Ada.fate={fate}"
        ));
        let counts = round["metrics"]["delivered.safe"] == 1;
        seen[usize::from(counts)] += 1;
        for audience in ["gm", "players"] {
            let status = json!(
                game.ask("status", json!({ "for": audience }))
                    .unwrap()
                    .document
            )
            .to_string();
            assert_eq!(status.contains("did not come through"), !counts, "{status}");
        }
    }
    assert_eq!(seen, [2, 1]);
}

#[test]
fn nobody_faces_their_fear_without_being_told_of_a_shock() {
    let mut checks = 0;
    for (trial, game) in scenarios() {
        let replay = game.json("replay", json!({ "trial": trial }));
        for round in replay["events"]
            .as_array()
            .unwrap()
            .chunk_by(|a, b| a["round"] == b["round"])
        {
            let text = |event: &Value| event["text"].as_str().unwrap().to_owned();
            let shocked = String::from_iter(
                round
                    .iter()
                    .filter(|event| event["kind"] == "shocked")
                    .map(text),
            );
            for check in round
                .iter()
                .map(text)
                .filter(|text| text.contains("is shocked by"))
            {
                let (name, _) = check.split_once(", in ").unwrap();
                assert!(shocked.contains(name), "{check}");
                checks += 1;
            }
        }
    }
    assert!(checks > 50);
}

#[test]
fn a_post_says_what_is_in_a_bonus_and_what_the_gm_did_to_a_door() {
    let game = Table("tactic = 'idle'\nparty = [{ name = 'Ada', health = { physical = 4, mental = 4 } }]\n\
        zone = [{ name = 'hall', exits = [{ to = 'yard', door = { defence = 12, integrity = 2 } }] }, { name = 'yard', exits = ['attic'] }, 'attic']\n\
        npc = [{ name = 'Staff', size = 6, zone = 'attic' }]\n".into());
    let post = |game: &Table, mut round: Value| {
        round["for"] = "players".into();
        json!(game.ask("play", round).unwrap().document).to_string()
    };
    let first = post(
        &game,
        json!({ "do": ["Ada=assess"], "roll": ["Ada.action=12"], "then": ["zone.hall.exits.yard.door.integrity=4"] }),
    );
    for told in [
        "−1 injury, −1 stress, +1 insight (for one action)",
        "integrity 2 → 4",
    ] {
        assert!(first.contains(told), "{told}: {first}");
    }
    let mut later = game.clone();
    later.plays("");
    assert!(!first.contains("Staff"));
    assert!(
        post(&later, json!({ "do": ["Ada=move to yard"] }))
            .contains("rolled beforehand. Standing: Ada 3.")
    );
}

#[test]
fn a_question_on_an_improvised_roll_names_its_bands_and_no_effect() {
    let asked = |action: &str, dice: &str| {
        let round = json!({ "do": [format!("Ada={action}")], "roll": [format!("Ada.action={dice}")], "ask": true, "for": "players", "seed": 1 });
        json!(hall("").ask("play", round).unwrap().document).to_string()
    };
    let improvised = asked("check physical 12", "5,5,4");
    assert!(improvised.contains("a success already"), "{improvised}");
    assert!(improvised.contains("strong success") && improvised.contains("critical success"));
    assert!(!improvised.contains("counts as"), "{improvised}");
    assert!(asked("check physical 12", "5,5,1").contains("a success takes 13"));
}

#[test]
fn work_with_no_zone_is_on_the_only_lock_though_the_route_goes_round_it() {
    let text = hall("goal = 'out'").0.replace(
        "cover = 'covered'",
        "exits = ['out', { to = 'safe', work = 2 }]",
    );
    let round = Table(text + "[[zone]]\nname = 'out'\n[[zone]]\nname = 'safe'\n")
        .plays("do Ada=work; roll Ada.action=13");
    assert!(round["events"].to_string().contains("→ safe"), "{round}");
}

#[test]
fn the_posts_are_the_same_whether_or_not_someone_bears_a_bite() {
    let text = "rounds = 4\ngoal = 'out'\nmust_escape = true\nrules.bite.incubation = 9\ntactic = 'idle'\n\
        party = ['Ada', 'Bo']\nzone = [{ name = 'hall', exits = ['out'] }, 'out']\n\
        objective = [{ name = 'Radio', zone = 'hall' }]\n";
    let does = |action: &str| json!({ "do": [format!("Ada={action}")], "roll": ["Ada.action=16"] });
    let dies = json!({ "then": ["party.Ada.fate=dead"] });
    for fate in [does("move"), does("assess"), dies] {
        let posts = |secret: Value| {
            let mut game = Table(text.into());
            let rounds = [secret, does("objective"), fate.clone(), json!({})];
            rounds.map(|mut round| {
                (round["for"], round["seed"]) = ("players".into(), 1.into());
                let answer = game.ask("play", round).unwrap();
                let post = json!(answer.document).to_string();
                game.0 = answer.rewrite.unwrap().now.text;
                post
            })
        };
        let bitten = posts(json!({ "then": ["party.Ada.bitten_in=1"] }));
        assert!(bitten[1].contains("Radio"));
        assert_eq!(bitten, posts(json!({})));
    }
}
