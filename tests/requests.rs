//! Every command as a request, with no command line. `cargo test --no-default-features --test requests` runs these too.

use onslaught::request::{Answer, Depth, Format, Layout, Request};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::PathBuf;

fn world() -> BTreeMap<PathBuf, String> {
    let hall = "party = ['Ada', 'Bo']\nrounds = 3\nzone = [{ name = 'hall', pressure = 3 }]";
    let targets = "[[target]]\nname = 'a'\nscenario = 'hall.toml'\nmetric = 'rounds'\nexpect = '2'\nwithin = '0.5'";
    [("mine/hall.toml", hall), ("mine/targets.toml", targets)]
        .map(|(name, text)| (name.into(), text.into()))
        .into()
}

fn answer(question: Value) -> Result<Answer, String> {
    let request = json!({ "question": question, "with_files": true });
    let request: Request = serde_json::from_value(request).map_err(|error| error.to_string())?;
    let sent = serde_json::to_string(&request).unwrap();
    let received: Request = serde_json::from_str(&sent).unwrap();
    assert_eq!(serde_json::to_string(&received).unwrap(), sent);
    received
        .answer(&world())
        .map_err(|refusal| refusal.explain(received.lang))
}

/// Each with a field of its result.
fn questions() -> Vec<(Value, &'static str)> {
    let (hall, targets, sampling) = (
        "mine/hall.toml",
        "mine/targets.toml",
        json!({ "trials": 200 }),
    );
    let setup = json!({ "sampling": sampling });
    vec![
        (
            json!({ "command": "run", "scenario": hall, "games": 3, "setup": setup }),
            "/metrics/survival.Ada",
        ),
        (
            json!({ "command": "zone", "pressure": 2, "setup": setup }),
            "/cells/0/rating",
        ),
        (
            json!({ "command": "replay", "scenario": "siege", "find": "loss" }),
            "/events/0/text",
        ),
        (
            json!({ "command": "options", "scenario": hall, "who": "Bo", "setup": setup }),
            "/characters/0/options/0",
        ),
        (
            json!({ "command": "campaign", "chapters": [hall, hall], "setup": setup }),
            "/chapters/1",
        ),
        (
            json!({ "command": "sweep", "scenario": hall, "vary": ["rounds=1,2"], "setup": setup }),
            "/cells/1",
        ),
        (
            json!({ "command": "compare", "a": hall, "with": ["rounds=9"], "setup": setup }),
            "/metrics/wipe/difference",
        ),
        (
            json!({ "command": "tune", "scenarios": [hall], "vary": ["rounds=1..3"], "target": "rounds=2", "setup": setup }),
            "/reached",
        ),
        (
            json!({ "command": "sensitivity", "scenario": hall, "setup": setup }),
            "/rows/0",
        ),
        (
            json!({ "command": "advise", "scenario": hall, "budget": 1, "sampling": sampling }),
            "/after",
        ),
        (
            json!({ "command": "verify", "targets": targets, "setup": setup }),
            "/targets/0/status",
        ),
        (
            json!({ "command": "fit", "targets": targets, "vary": ["rounds=1..4"], "setup": setup }),
            "/set/rounds",
        ),
        (
            json!({ "command": "builds", "scenario": hall, "who": "Bo", "range": "-1..1", "setup": setup }),
            "/builds/0",
        ),
        (
            json!({ "command": "odds", "roll": { "roll": "check", "difficulty": 12 } }),
            "/outcomes/5",
        ),
        (
            json!({ "command": "charts", "system": "evergreen-state" }),
            "/tables/0/rows",
        ),
        (json!({ "command": "init", "example": "siege" }), "/example"),
        (
            json!({ "command": "check", "scenarios": [hall] }),
            "/scenarios/0/resolved",
        ),
        (
            json!({ "command": "rules", "set": ["rules.bite.chance=0.1"] }),
            "/rules/0/meaning",
        ),
        (json!({ "command": "tactics" }), "/tactics/0/name"),
        (
            json!({ "command": "link", "scenario": "siege", "base": "https://example.org/" }),
            "/link",
        ),
        (json!({ "command": "schema" }), "/$schema"),
        (
            json!({ "command": "play", "game": hall, "do": ["Bo=assess"] }),
            "/state/party/1/zone",
        ),
        (
            json!({ "command": "status", "game": hall, "for": "players" }),
            "/state/zones/0/pressure",
        ),
        (
            json!({ "command": "review", "game": "station-played", "sampling": sampling }),
            "/rounds/11/luck",
        ),
    ]
}

#[test]
fn a_request_for_any_command_is_sent_as_data_and_answered() {
    let commands = answer(json!({ "command": "none" })).err().unwrap();
    assert_eq!(
        commands.matches(", ").count(),
        questions().len(),
        "{commands}"
    );
    for (question, field) in questions() {
        let answer = answer(question.clone()).unwrap_or_else(|cause| panic!("{question}: {cause}"));
        assert!(json!(answer.json()).pointer(field).is_some(), "{question}");
        let document = &answer.document;
        let has_parts = json!(document).pointer("/parts/0/depth").is_some();
        assert_eq!(has_parts, question["command"] != "schema", "{question}");
        assert!(document.page().contains(&document.title), "{question}");
        for (name, drawing) in document.drawings() {
            assert!(
                drawing.svg().contains("<text") && !drawing.svg().contains(" --"),
                "{name}"
            );
        }
    }
}

#[test]
fn advice_is_data_that_only_text_spells_as_flags() {
    let question = questions()
        .into_iter()
        .find(|(question, _)| question["command"] == "fit");
    let document = answer(question.unwrap().0).unwrap().document;
    let parts = json!(document.parts).to_string();
    assert!(
        parts.contains(r#"{"set":"rounds=2"}"#) && !parts.contains("--"),
        "{parts}"
    );
    assert!(
        document
            .text(Layout::Post(Format::Text), Depth::Lead)
            .contains("--set rounds=2")
    );
}

#[test]
fn a_request_that_the_command_line_would_refuse_is_refused_as_data_too() {
    for (question, cause) in [
        (json!({ "command": "zone", "pressure": 6 }), "from 0 to 5"),
        (json!({ "command": "zone", "presure": 1 }), "presure"),
        (
            json!({ "command": "zone", "setup": { "sampling": { "trials": 0 } } }),
            "from 1",
        ),
        (
            json!({ "command": "run", "scenario": "siege", "where": "wipe == 1", "setup": { "exact": true } }),
            "--where cannot be used with --exact",
        ),
        (json!({ "command": "campaign", "chapters": [] }), "Missing"),
        (
            json!({ "command": "sweep", "scenario": "siege", "vary": [] }),
            "Missing: --vary",
        ),
        (
            json!({ "command": "run", "scenario": "mine/hall" }),
            "mine/hall.toml",
        ),
    ] {
        let told = answer(question).err().unwrap();
        assert!(told.contains(cause), "{told}");
    }
}
