//! `--set`, `--party`, and writing a changed scenario back.

use super::CLEAN;
use crate::games::EXAMPLES;
use crate::games::testing::{draft, load};
use crate::scenario::Source;
use serde_json::{Value, json};

#[test]
fn set_reaches_every_kind_of_key() {
    let changed = |setting: &str, pointer: &str| {
        load(CLEAN, setting)
            .resolved()
            .pointer(pointer)
            .cloned()
            .unwrap_or(Value::Null)
    };
    assert_eq!(changed("rounds=5", "/rounds"), 5);
    assert_eq!(changed("ZONE.Hall.Growth=25%", "/zone/0/growth"), 0.25);
    assert_eq!(
        changed("zone.\"Платформа й\".pressure=4", "/zone/1/pressure"),
        4
    );
    assert_eq!(changed("party.*.resolve=+2", "/party/0/resolve"), 2);
    assert_eq!(
        changed(
            "party.Ada.aspects.Boxer.bonus=2",
            "/party/0/aspects/0/bonus"
        ),
        2
    );
    assert_eq!(
        changed(
            "party.Ada.name=Dr. No; party.Dr. No.mental=1; party.'Dr. No'.mental=3",
            "/party/0/mental"
        ),
        3
    );
    assert_eq!(changed("event.0.round=3", "/event/0/round"), 3);
    assert_eq!(
        changed("zone.hall.exits.Платформа й.work=2", "/zone/0/exits/0/work"),
        2
    );
    assert_eq!(
        changed("rules.action.difficulty.3=14", "/rules/action.difficulty"),
        json!([10, 10, 12, 14, 14, 16])
    );
    assert_eq!(
        changed("rules.strain.rounds=[1,2]", "/rules/strain.rounds"),
        json!([1, 2])
    );
    assert_eq!(changed("goal=none", "/goal"), Value::Null);
    for (setting, fix) in [
        ("zone.hal.pressure=1", "`hall`"),
        ("rules.bite.chanse=1", "`bite.chance`"),
        ("bite.chance=1", "`rules.bite.chance`"),
        ("event.1.round=1", "0 to 0"),
        ("rules.bite.chance=0,3", "0.3"),
    ] {
        let told = crate::games::load(draft(CLEAN, setting))
            .err()
            .unwrap()
            .render(false, 200);
        assert!(told.contains("--set") && told.contains(fix), "{told}");
    }
}

#[test]
fn a_party_comes_with_the_tactics_it_names_and_nothing_else() {
    let mut mixed = draft(CLEAN, "");
    mixed.take_party(Source::new(
        "party.toml",
        "rounds = 3
        party = [{ name = 'Bo', tactic = 'Mine' }]
        [tactics]
        mine = ['rescue', 'inner']
        inner = ['calm']
        spare = ['wait']",
    ));
    let resolved = crate::games::load(mixed).ok().unwrap().resolved();
    assert_eq!(
        [
            &resolved["party"][0]["name"],
            &resolved["tactics"],
            &resolved["rounds"]
        ],
        [
            &json!("Bo"),
            &json!({ "inner": ["calm"], "mine": ["rescue", "inner"] }),
            &json!(10)
        ]
    );
}

#[test]
fn a_rewritten_file_keeps_every_comment_and_says_the_same() {
    for example in EXAMPLES {
        let settings = match example.text.contains("evergreen-state") {
            true => "party.*.spend=step; party.0.traits.0.compel=5%; rules.roll.bands.0=1",
            false => {
                "party.*.tactic=[move, wait]; rounds=20; rules.npc.idle_defence=9; \
                 rules.bite.chance=30%; zone.0.barrier={defence=9, integrity=1}"
            }
        };
        let changed = load(example.text, settings);
        let text = changed.draft.to_toml();
        assert_eq!(load(&text, "").resolved(), changed.resolved(), "{text}");
        assert!(
            example
                .text
                .lines()
                .filter_map(|line| line.split_once('#'))
                .all(|(_, comment)| text.contains(comment)),
            "{text}"
        );
    }
}
