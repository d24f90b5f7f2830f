//! Live rounds with typed dice, against values worked out from the book; and what must hold of any game.

use super::keys::Key;
use crate::dice::{Seed, Seeded};
use crate::engine::{Game, Measured, Seating};
use crate::games::EXAMPLES;
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::testing::Author;
use crate::games::testing::draft;
use crate::request::{Answer, Request};
use crate::sim::{self, Playable, Values, trial};
use crate::text::Lang;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// A game in a file that is kept in memory.
#[derive(Clone)]
struct Table(String);

impl Table {
    fn ask(&self, command: &str, mut question: Value) -> Result<Answer, String> {
        let file = if command == "replay" {
            "scenario"
        } else {
            "game"
        };
        (question["command"], question[file]) = (command.into(), "game.toml".into());
        let request: Request =
            serde_json::from_value(json!({ "question": question, "for_a_program": true })).unwrap();
        let world = BTreeMap::from([("game.toml".into(), self.0.clone())]);
        request
            .answer(&world)
            .map_err(|refusal| refusal.explain(request.lang))
    }

    #[track_caller]
    fn json(&self, command: &str, question: Value) -> Value {
        json!(
            self.ask(command, question)
                .unwrap_or_else(|cause| panic!("{cause}\n{}", self.0))
                .json()
        )
    }

    fn try_round(&mut self, question: Value) -> Result<Value, String> {
        let answer = self.ask("play", question)?;
        answer
            .rewrite
            .iter()
            .for_each(|rewrite| self.0.clone_from(&rewrite.now.text));
        Ok(json!(answer.json()))
    }

    /// `"do Ada=wait; roll hall.onslaught=9; ask"`
    fn given(&mut self, flags: &str) -> Result<Value, String> {
        let mut question = json!({ "do": [], "roll": [], "choose": [], "then": [], "seed": 1 });
        for flag in flags
            .split(';')
            .map(str::trim)
            .filter(|flag| !flag.is_empty())
        {
            match flag.split_once(' ') {
                Some((flag, value)) => question[flag].as_array_mut().unwrap().push(value.into()),
                None => question[flag] = true.into(),
            }
        }
        self.try_round(question)
    }

    #[track_caller]
    fn plays(&mut self, flags: &str) -> Value {
        self.given(flags).unwrap_or_else(|cause| panic!("{cause}"))
    }

    fn load(&self) -> Daejeon {
        Daejeon::load(&draft(&self.0, "")).unwrap().0
    }
}

/// Ada has +1 to physical and a point of Resolve, and so defends at +2 when steady. Actions are against 12.
fn hall(more: &str) -> Table {
    Table(format!(
        "tactic = 'idle'\n{more}\n[[zone]]\nname = 'hall'\npressure = 2\ncover = 'covered'\n[[party]]\nname = 'Ada'\nphysical = 1\n"
    ))
}

fn hall_with(keys: &str) -> Table {
    Table(hall("").0 + keys)
}

/// `steady 7 6 1`: the position, both healths, and Resolve.
fn first_of(round: &Value) -> String {
    let own = &round["state"]["party"][0];
    format!(
        "{} {} {} {}",
        own["position"].as_str().unwrap(),
        own["health"]["physical"],
        own["health"]["mental"],
        own["resolve"]
    )
}

const CALM: &str = "roll hall.onslaught=3; roll Ada.defence=18";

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
fn an_impossible_action_is_told_with_what_came_before_it() {
    let mut game = hall_with("position = 'pinned'\nflaws = [{ name = 'Knee', compel = 1 }]\n");
    let cause = game.given("do Ada=assess").unwrap_err();
    assert!(
        cause.contains("Knee") && cause.contains("--choose Ada.compelled=no"),
        "{cause}"
    );
}

#[test]
fn a_change_touches_only_what_was_there_and_counts_as_play_would() {
    let more = "goal = 'out'\nmust_escape = true\nrounds = 1\nnpc = [{ name = 'Com', size = 9, helpless = 2 }]";
    let mut game = Table(
        hall(more).0.replace("cover = 'covered'", "exits = ['out']") + "[[zone]]\nname = 'out'\n",
    );
    let round = game.plays(&format!("{CALM}; do Ada=wait; then rounds=5; then party.*.physical=2; then party.Ada.standing={{Com=1}}"));
    assert!(!round["events"].to_string().contains("stranded"));
    game.0 += "\n[[party]]\nname = 'Bo'\nphysical = 3\n";
    let party = game.load().file.party;
    assert_eq!([party[0].physical, party[1].physical], [2, 3]);
    assert_eq!(party[0].standing.as_ref().unwrap()["Com"], 1);

    let metrics = &game.plays(&format!(
        "{CALM}; do Ada=wait; do Bo=wait; then npc.Com.size=6; then npc.Com.zone=out"
    ))["metrics"];
    assert_eq!(
        [&metrics["npc_saved.Com"], &metrics["npc_lost.Com"]],
        [6, 5]
    );
}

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

#[test]
fn a_renamed_event_that_has_happened_is_pointed_out_and_a_barrier_is_never_mended() {
    let mut game = Table(
        hall("event = [{ name = 'Alarm', round = 1, until = 9, once = true }]")
            .0
            .replace(
                "cover = 'covered'",
                "barrier = { defence = 12, integrity = 3 }",
            ),
    );
    game.plays(&format!("{CALM}; then zone.hall.barrier.integrity=1"));
    let renamed = Daejeon::load(&draft(&game.0.replacen("Alarm", "Siren", 1), "")).unwrap();
    assert!(!renamed.1.is_empty() && Daejeon::load(&draft(&game.0, "")).unwrap().1.is_empty());
    game.try_round(json!({ "changes": { "set": ["zone.hall.barrier=none"] } }))
        .unwrap();
    assert_eq!(game.load().file.zones[0].barrier.unwrap().integrity, 1);
}

#[test]
fn the_past_is_fact_and_a_setting_changes_the_present() {
    let mut game = hall("");
    game.plays("roll hall.onslaught=12; roll Ada.defence=8; choose Ada.defence.spend=hold; then zone.hall.pressure=4; then rounds=3");
    game.0 = game
        .0
        .replacen("pressure = 2", "pressure = 0", 1)
        .replace("physical = 1\n", "physical = 1\nresolve = 5\n")
        + "\n[[party]]\nname = 'Bo'\nhealth.physical = 3\n[rules]\ndefence.damage = [5, 5, 5]\n";
    let status = |set: &[&str]| {
        game.json(
            "status",
            json!({ "changes": { "set": set }, "sampling": { "trials": 10 } }),
        )
    };
    let (now, changed) = (
        status(&[]),
        status(&["zone.hall.pressure=1", "party.Ada.health={mental=2}"]),
    );
    assert_eq!(
        [first_of(&now), first_of(&changed)],
        ["steady 6 6 0", "steady 6 2 0"]
    );
    assert_eq!(
        [&now, &changed].map(|one| &one["state"]["zones"][0]["pressure"]),
        [4, 1]
    );
    assert_eq!(now["state"]["party"][1]["health"]["physical"], 3);
    let whole = game.json(
        "replay",
        json!({ "trial": 1, "changes": { "set": ["zone.hall.pressure=0"] } }),
    );
    assert_eq!(
        ["rounds", "resolve_spent"].map(|name| &whole["metrics"][name]),
        [3, 1]
    );
    game.0 = game.0.replacen("'Ada'", "'Adela'", 1);
    assert!(
        game.given("")
            .unwrap_err()
            .contains("replace the old one in the records")
    );
}

/// Random ones, half of them played by `team`, and the bundled ones.
fn scenarios() -> impl Iterator<Item = (u64, Table)> {
    let random = (0..60).map(|seed| {
        let text = Author::new(seed).scenario(1 + seed as i32 % 4, 7);
        let kept = text.lines().filter(|line| {
            !line.starts_with("rules.turn.order") && (seed % 2 == 0 || !line.starts_with("tactic"))
        });
        let route = ["watchful", "quietest", "shortest"][seed as usize % 3];
        format!(
            "route = '{route}'\nrules.turn.order = 'listed'\n{}\n",
            Vec::from_iter(kept).join("\n")
        )
    });
    let names = [
        "daejeon-station",
        "last-train",
        "siege",
        "evacuation",
        "station-round-6",
    ];
    let bundled = EXAMPLES
        .iter()
        .filter(move |example| names.contains(&example.name))
        .map(|example| {
            let mut listed = draft(example.text, "rules.turn.order=listed").to_toml();
            listed.push('\n');
            listed
        });
    (1..).zip(random.chain(bundled).map(Table))
}

#[test]
fn round_after_round_through_the_file_is_the_replay_and_undo_unwinds_it() {
    for (trial, mut game) in scenarios() {
        let replay = game.json(
            "replay",
            json!({ "trial": trial, "sampling": { "seed": 5 } }),
        );
        let mut texts = vec![game.0.clone()];
        let mut round = game
            .try_round(json!({ "seed": 5, "trial": trial }))
            .unwrap();
        let mut events = round["events"].as_array().unwrap().clone();
        while round["over"] == false {
            texts.push(game.0.clone());
            round = game
                .try_round(json!({}))
                .unwrap_or_else(|cause| panic!("{cause}\n{}", game.0));
            events.extend(round["events"].as_array().unwrap().clone());
        }
        assert_eq!(json!(events), replay["events"], "{}", game.0);
        let begins_with_a_loss = !replay["metrics"]["further_loss"].is_null();
        for (name, value) in replay["metrics"].as_object().unwrap() {
            let is_of_the_rest =
                begins_with_a_loss && ["further_loss", "not_out"].contains(&name.as_str());
            assert!(
                is_of_the_rest || round["metrics"][name] == *value,
                "{name}\n{}",
                game.0
            );
        }
        assert_eq!(game.0.matches("before.party").count(), 1, "{}", game.0);
        while let Some(text) = texts.pop() {
            game.try_round(json!({ "undo": true })).unwrap();
            assert_eq!(game.0, text);
        }
    }
}

#[test]
fn a_game_goes_on_from_its_record_as_from_the_engines_own_state() {
    for (number, mut table) in scenarios() {
        let game = table.load();
        let mut own = trial::start(&game, Values::default());
        own.log.restart(&game);
        trial::reset(&mut own, Seed(5), number);
        trial::prepare(&mut own);
        for _ in 0..3 {
            let Ok(_) = table.try_round(json!({ "seed": 5, "trial": number })) else {
                break;
            };
            let next = own.round + 1;
            trial::play_rounds(&mut own, next, |own| game.play_round(next, own));
            let recorded = table.load();
            let mut recorder = recorded.recorder();
            for later in 1..=8 {
                let mut rest = trial::start(&game, own.log.clone());
                (rest.state, rest.round, rest.dice) =
                    (own.state.clone(), next, Seeded::new(Seed(6), later));
                rest.state.seating = Seating::listed(game.file.party.len());
                (0..next).for_each(|_| rest.dice.next_round());
                sim::play_the_rest(&mut rest);
                let values = &recorder.record(Seed(6), later).now;
                for (id, metric) in game
                    .metrics
                    .outcomes()
                    .filter(|(_, metric)| metric.name != "further_loss")
                {
                    let theirs = recorded
                        .survival()
                        .of_whole_game(recorded.metrics.find(&metric.name).unwrap(), values);
                    assert_eq!(
                        game.survival().of_whole_game(id, &rest.log.now),
                        theirs,
                        "{}\n{}",
                        metric.name,
                        table.0
                    );
                }
            }
        }
    }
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
            let seen = super::status::in_sight(&after, visited.collect());
            for zone in after.zones().filter(|&zone| !seen.contains(zone)) {
                assert!(!post.contains(after.zone_name(zone)), "{post}");
                far_zones += 1;
            }
        }
    }
    assert!(bites > 10 && far_zones > 10);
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
