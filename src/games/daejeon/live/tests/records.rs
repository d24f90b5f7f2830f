//! The file as the record of a game.

use super::*;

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
