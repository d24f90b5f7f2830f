//! A key in the wrong table.

use super::*;

const DAEJEON: &str = "[[party]]\nname = 'A'\n[[zone]]\nname = 'y'\n[[zone]]\nname = 'z'\n";
const EVERGREEN: &str =
    "system = 'evergreen-state'\nparty = ['A']\n[[scene]]\nname = 's'\nmove = 'fight'\n";

/// What is advised for the first mistake.
fn fix(text: &str, lang: &str) -> String {
    let desk = Desk::new();
    let ran = desk
        .write("s.toml", text)
        .run(&format!("check s.toml --json --lang {lang}"));
    let checked: Value = serde_json::from_str(&ran.out).unwrap();
    checked["scenarios"][0]["problems"][0]["fix"]
        .as_str()
        .expect(text)
        .into()
}

#[test]
fn a_key_that_only_shares_a_word_with_another_table_gets_the_keys_of_its_own() {
    for (file, stray, keys) in [
        (
            DAEJEON,
            "exits = [{ to = 'y', door = { name = 'x' } }]",
            "defence, integrity",
        ),
        (
            DAEJEON,
            "exits = [{ to = 'y', door = { rounds = 3 } }]",
            "defence, integrity",
        ),
        (
            DAEJEON,
            "exits = [{ to = 'y', stat = 'mental' }]",
            "to, obstacle, work, door",
        ),
        (
            DAEJEON,
            "exits = [{ to = 'y', difficulty = 9 }]",
            "to, obstacle, work, door",
        ),
        (
            DAEJEON,
            "[zone.barrier]\nrounds = 3",
            "defence, integrity, falls_to",
        ),
        (DAEJEON, "stat = 'mental'", "name, pressure, growth"),
        (EVERGREEN, "opponent = { name = 'x' }", "toughness, harm"),
        (EVERGREEN, "opponent = { pressure = 2 }", "toughness, harm"),
    ] {
        for (lang, opening) in [
            ("en", "the keys that belong here are"),
            ("ru", "здесь можно писать такие ключи"),
        ] {
            let fix = fix(&format!("{file}{stray}"), lang);
            assert!(
                fix.starts_with(&format!("{opening}: {keys}")),
                "{stray}: {fix}"
            );
        }
    }
}

#[test]
fn a_key_that_has_slipped_is_also_told_where_to_go() {
    for (file, stray, phrases) in [
        (
            DAEJEON,
            "rounds = 3",
            ["top of the file", "pressure, growth"],
        ),
        (
            DAEJEON,
            "bite.chance = 0",
            ["under [rules]", "pressure, growth"],
        ),
        (
            DAEJEON,
            "[zone.barrier]\npressure = 3",
            ["above that header", "defence, integrity"],
        ),
        (
            DAEJEON,
            "exits = [{ to = 'y', integrity = 3 }]",
            ["a key of `door`", "to, obstacle"],
        ),
        (
            DAEJEON,
            "[[event]]\nrounds = 3",
            ["did you mean `round`?", "round, until"],
        ),
        (
            DAEJEON,
            "[[party]]\nreptile = 'd8'",
            ["evergreen-state", "physical, mental"],
        ),
        (
            DAEJEON,
            "[rules]\nrounds = 3",
            ["top of the file", "onslaught rules"],
        ),
        (
            DAEJEON,
            "[rules.bite]\nchanse = 0",
            ["did you mean `bite.chance`?", "bite.incubation"],
        ),
        (
            EVERGREEN,
            "toughness = 3",
            ["a key of `opponent`", "move, who"],
        ),
    ] {
        assert_says(&fix(&format!("{file}{stray}"), "en"), &phrases);
    }
}
