//! The calls as the page makes them. The page itself is tested in `web/tests/`.

use super::reply;
use crate::dice::scramble;
use crate::games::EXAMPLES;
use regex_lite::Regex;
use serde_json::{Value, json};

fn call_in(lang: &str, name: &str, ask: Value) -> Result<Value, String> {
    let call = json!({ "name": name, "lang": lang, "width": 600, "ask": ask });
    let mut outcome: Value = serde_json::from_str(&reply(&call.to_string(), &|_| ())).unwrap();
    assert_eq!(outcome["fault"], Value::Null, "{name}");
    match outcome["refusal"].as_str() {
        Some(refusal) => Err(refusal.to_owned()),
        None => Ok(outcome["reply"].take()),
    }
}

#[track_caller]
fn call(name: &str, ask: Value) -> Value {
    call_in("en", name, ask).unwrap()
}

fn file(text: &str) -> Value {
    json!({ "name": "game", "text": text })
}

fn amended(text: &str, amendment: Value) -> Result<String, String> {
    call_in(
        "en",
        "amend",
        json!({ "file": file(text), "amendment": amendment }),
    )
    .map(|text| text.as_str().unwrap().to_owned())
}

fn set(path: &str, value: &str) -> Value {
    json!({ "kind": "set", "path": Vec::from_iter(path.split('/')), "value": value })
}

fn at(kind: &str, path: &str) -> Value {
    json!({ "kind": kind, "path": Vec::from_iter(path.split('/')) })
}

fn example(name: &str) -> &'static str {
    EXAMPLES
        .iter()
        .find(|example| example.name == name)
        .unwrap()
        .text
}

fn is_sound(text: &str) -> bool {
    call("outline", json!({ "file": file(text) }))["isSound"] == true
}

/// Every object in it that has this field.
fn having<'a>(value: &'a Value, field: &str) -> Vec<&'a Value> {
    let inner = value.as_array().into_iter().flatten().chain(
        value
            .as_object()
            .into_iter()
            .flat_map(|table| table.values()),
    );
    value
        .get(field)
        .map(|_| value)
        .into_iter()
        .chain(inner.flat_map(|inner| having(inner, field)))
        .collect()
}

const FORK: &str = "# Mine
goal = 'Out'
avoid = 'yard'
party = ['1', { name = '0', zone = 'Yard' }]

# Dark
[[zone]]
name = 'Hall'
Pressure = 2 # thick
exits = ['Yard', 'Out']

[[zone]]
name = 'Yard' # open air

[[zone]]
name = 'Out'
";

#[test]
fn an_edit_changes_its_own_line_and_no_other() {
    for (amendment, from, to) in [
        (set("zone/0/pressure", "4"), "= 2 #", "= 4 #"),
        (set("zone/1/growth", "25%"), "air\n", "air\ngrowth = 0.25\n"),
        (
            set("zone/0/exits/1/opens", "3"),
            "'Out']",
            "{ to = \"Out\", opens = 3 }]",
        ),
        (
            set("party/0/physical", "2"),
            "['1',",
            "[{ name = \"1\", physical = 2 },",
        ),
        (
            at("remove", "zone/0/pressure"),
            "Pressure = 2 # thick",
            "# thick",
        ),
        (at("remove", "zone/0/exits/1"), ", 'Out']", "]"),
        (
            at("add", "zone"),
            "name = 'Out'\n",
            "name = 'Out'\n\n[[zone]]\nname = \"Zone 1\"\n",
        ),
        (
            at("add", "zone/1/exits"),
            "air\n",
            "air\nexits = [{ to = \"Out\" }]\n",
        ),
    ] {
        assert_eq!(amended(FORK, amendment).unwrap(), FORK.replace(from, to));
    }
}

#[test]
fn whatever_names_a_thing_follows_its_new_name_or_its_removal() {
    let renamed = amended(FORK, set("zone/1/name", "Court \"B\"")).unwrap();
    assert!(
        is_sound(&renamed) && !renamed.to_lowercase().contains("yard"),
        "{renamed}"
    );
    let removed = amended(FORK, at("remove", "zone/1")).unwrap();
    assert!(
        is_sound(&removed)
            && !removed.to_lowercase().contains("yard")
            && removed.contains("# open air"),
        "{removed}"
    );
    assert!(
        amended(FORK, set("zone/1/name", "hall"))
            .unwrap_err()
            .contains("is taken")
    );

    let played = amended(example("station-played"), set("party/0/name", "Dong-seok")).unwrap();
    let table = call("table", json!({ "file": file(&played) }));
    assert!(
        table["post"]["text"]
            .as_str()
            .unwrap()
            .contains("Dead: Dong-seok")
    );
}

#[test]
fn a_character_can_be_replaced_in_the_middle_of_a_game() {
    let without = amended(example("station-played"), at("remove", "party/3")).unwrap();
    assert!(is_sound(&amended(&without, at("add", "party")).unwrap()));
}

#[test]
fn a_move_of_the_risk_is_told_only_where_an_edit_made_it() {
    let moved = |before: &str, after: &str| {
        call(
            "moved",
            json!({ "before": file(before), "after": file(after), "games": 2000 }),
        )
    };
    let harder = FORK.replace("= 2", "= 5");
    assert!(
        moved(FORK, &harder)
            .as_str()
            .unwrap()
            .contains("raised the risk (+")
    );
    assert!(
        moved(FORK, &FORK.replace("goal = 'Out'", ""))
            .as_str()
            .unwrap()
            .contains("another question")
    );
    assert_eq!(moved(FORK, &format!("start_round = 3\n{FORK}")), "");
}

#[test]
fn any_run_of_edits_leaves_a_file_that_can_be_read_with_all_its_comments() {
    let comments = |text: &str| text.lines().filter(|line| line.contains("# ")).count();
    for (seed, name) in (1..).zip(["daejeon-station", "metro", "siege", "bad-week"]) {
        let mut text = example(name).to_owned();
        for step in 0..30 {
            let outline = call("outline", json!({ "file": file(&text) }));
            let (places, draw) = (
                having(&outline, "path"),
                scramble(seed << 8 | step) as usize,
            );
            assert_ne!(outline["controls"], json!([]), "{text}");
            let places = Vec::from_iter(
                places
                    .into_iter()
                    .filter(|place| place.get("cause").is_none() && place["isError"].is_null()),
            );
            let given = Vec::from_iter(places.iter().filter(|place| place["isGiven"] != false));
            let place = if step % 2 == 0 {
                places[draw % places.len()]
            } else {
                given[draw % given.len()]
            };
            let (path, input) = (&place["path"], &place["input"]);
            let amendment = match input["kind"].as_str() {
                Some("list" | "table") => json!({ "kind": "add", "path": path }),
                Some("text" | "whole" | "percent") if draw % 3 > 0 => {
                    json!({ "kind": "set", "path": path, "value": "1" })
                }
                Some("several" | "wholes") => {
                    json!({ "kind": "setList", "path": path, "values": [] })
                }
                _ => json!({ "kind": "remove", "path": path }),
            };
            text = amended(&text, amendment).unwrap_or(text);
            assert_eq!(comments(&text), comments(example(name)), "{text}");
        }
    }
}

#[test]
fn whatever_is_added_to_a_starter_is_sound_as_it_comes() {
    for lang in ["en", "ru"] {
        for starter in call_in(lang, "catalogue", json!({})).unwrap()["starters"]
            .as_array()
            .unwrap()
        {
            let (text, outline) = (
                starter["file"]["text"].as_str().unwrap(),
                call("outline", json!({ "file": starter["file"] })),
            );
            assert_eq!(outline["problems"], json!([]));
            let controls = having(&outline["controls"], "input");
            for control in controls.into_iter().filter(|control| {
                ["list", "table"].contains(&control["input"]["kind"].as_str().unwrap())
            }) {
                let added =
                    amended(text, json!({ "kind": "add", "path": control["path"] })).unwrap();
                assert!(is_sound(&added), "{added}");
            }
        }
    }
}

#[test]
fn a_mistake_is_placed_in_the_text_and_in_the_form() {
    let text = "name = '𝄞'\nparty = ['Ада']\nzone = [{ name = 'Зал', growth = 7 }]";
    let problem = &call("outline", json!({ "file": file(text) }))["problems"][0];
    assert_eq!(problem["from"], text.encode_utf16().count() - 4);
    assert_eq!(
        [&problem["path"], &problem["place"]],
        [&json!(["zone", "0", "growth"]), &json!("Зал → Growth")]
    );
    assert!(
        problem["inWords"]
            .as_str()
            .unwrap()
            .starts_with("“Growth” is a chance")
    );
}

#[test]
fn a_run_in_shares_is_the_run_played_whole() {
    for name in ["last-train", "bad-week"] {
        let file = file(example(name));
        let share = |(after, games)| {
            call(
                "share",
                json!({ "file": file, "after": after, "games": games }),
            )
        };
        let verdict = |shares| {
            call(
                "verdict",
                json!({ "file": file, "games": 900, "shares": shares, "withDetails": true, "withSkilledPlay": false }),
            )
        };
        assert_eq!(
            verdict(json!([(400, 500), (0, 400)].map(share))),
            verdict(json!([]))
        );
    }
}

#[test]
fn no_reply_shows_a_flag_a_key_or_the_name_of_a_metric() {
    let (typed, tag) = (
        Regex::new(r"\s--[a-z]|`|\b[a-z]{2,}[._][a-zA-Z]{2,}").unwrap(),
        Regex::new("<[^>]*>").unwrap(),
    );
    for (lang, name) in [
        ("en", "siege"),
        ("ru", "station-round-6-ru"),
        ("en", "bad-week"),
        ("ru", "parking-lot"),
    ] {
        let (file, ask) = (file(example(name)), |name, ask| {
            call_in(lang, name, ask).unwrap()
        });
        let knobs = ask("knobs", json!({ "file": file }));
        let (knob, metric) = (&knobs["numbers"][2], &knobs["metrics"][0]["value"]);
        let dial = json!({ "key": knob["key"], "from": knob["from"], "to": knob["to"], "isPercent": knob["isPercent"] });
        let study = |study| {
            ask(
                "tuning",
                json!({ "file": file, "metric": metric, "games": 30, "study": study }),
            )
        };
        let replies = json!([
            ask("outline", json!({ "file": file })),
            ask(
                "verdict",
                json!({ "file": file, "games": 200, "shares": [], "withDetails": true, "withSkilledPlay": false })
            ),
            ask("zones", json!({ "file": file, "games": 20 })),
            ask("campaign", json!({ "chapters": [file, file], "games": 20 })),
            study(json!({ "kind": "sweep", "dial": dial })),
            study(json!({ "kind": "tune", "dial": dial, "target": "20%" })),
            study(json!({ "kind": "sensitivity" })),
            knobs["numbers"],
        ]);
        for field in [
            "hint", "label", "readings", "verdict", "warnings", "lead", "details",
        ] {
            for owner in having(&replies, field)
                .into_iter()
                .filter(|owner| owner.get("name").is_none())
            {
                let text = owner[field].to_string();
                // The lines of a tactic are the user's own text.
                let text = tag.replace_all(&text, " ").replace("ally.", "");
                assert_eq!(
                    typed.find(&text).map(|found| &text[found.start()..]),
                    None,
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn links_of_the_first_version_still_open_and_a_damaged_one_is_never_misread() {
    let open = |fragment: &str| call_in("en", "unlink", json!({ "fragment": fragment }));
    let [scenario, for_players] = [
        include_str!("../../tests/released/link-s1.txt"),
        include_str!("../../tests/released/link-p1.txt"),
    ]
    .map(str::trim);
    let opened = open(scenario).unwrap();
    assert_eq!(
        opened["file"],
        json!({ "name": "лавка", "text": "# Первая ночь\nparty = [\"Ада\"]\nzone = [{ name = \"Зал\", pressure = 3 }]\n" })
    );
    let view = open(for_players).unwrap();
    assert!(
        view["status"][1].as_str().unwrap().starts_with("Ада: Зал")
            && view["cards"][0]["html"]
                .as_str()
                .unwrap()
                .contains("<table")
    );
    for place in 3..scenario.len() {
        for damaged in [
            scenario[..place].to_owned(),
            format!("{}_{}", &scenario[..place], &scenario[place + 1..]),
        ] {
            assert!(
                open(&damaged)
                    .map_or_else(|cause| cause.contains("damaged"), |found| found == opened),
                "{damaged}"
            );
        }
    }
}
