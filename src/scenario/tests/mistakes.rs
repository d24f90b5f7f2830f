//! What is refused, and what the user is told.

use super::{CLEAN, read};
use crate::text::Lang;

#[track_caller]
fn errors(text: &str) -> String {
    assert!(
        read(text.as_bytes(), Lang::Ru)
            .err()
            .unwrap()
            .starts_with("ошибка")
    );
    read(text.as_bytes(), Lang::En).err().unwrap()
}

#[test]
fn a_mistake_gets_its_line_its_cause_and_its_fix() {
    for (clean, wrong, line, fix) in [
        ("growth = 0.5", "growth = 0,5", 11, "write: growth = 0.5"),
        ("growth = 0.5", "growth = \"0,5\"", 11, "write: 0.5"),
        ("growth = 0.5", "growth = 50", 11, "0.5 or \"50%\""),
        (
            "growth = 0.5",
            "growth = 50%",
            11,
            "write: growth = \"50%\"",
        ),
        ("growth = 0.5", "growth = .5", 11, "write: growth = 0.5"),
        ("growth = 0.5", "growth = 0.5;", 11, "write: growth = 0.5"),
        (
            "growth = 0.5",
            "growth = 0.5 // slow",
            11,
            "write: growth = 0.5 # slow",
        ),
        ("growth = 0.5", "grоwth = 0.5", 11, "look-alike"),
        ("growth = 0.5", "```toml", 11, "remove this line"),
        ("growth = 0.5", "growth = nan", 11, "a chance from 0 to 1"),
        ("growth = 0.5", "grwoth = 0.5", 11, "did you mean `growth`"),
        ("growth = 0.5", "rounds = 5", 11, "top of the file"),
        ("growth = 0.5", "bite.chance = 0.5", 11, "[rules]"),
        ("growth = 0.5", "arrival = \"safe\"", 11, "barrier"),
        ("\"Ada\"", "“Ada”", 5, "write: name = \"Ada\""),
        ("\"Ada\"", "«Ada»", 5, "write: name = \"Ada\""),
        ("\"Ada\"", "\"Ada", 5, "not closed"),
        ("\"exposed\"", "exposed", 7, "write: position = \"exposed\""),
        ("\"exposed\"", "\"exposd\"", 7, "did you mean `exposed`"),
        ("physical = 2", "физика = 2", 6, "write: \"физика\" = 2"),
        ("physical = 2", "physical = –2", 6, "write: physical = -2"),
        ("physical = 2", "physical = 21", 6, "from -5 to 20"),
        ("physical = 2", "pressure = 2", 6, "[[zone]]"),
        (
            "physical = 2",
            "health = { physical = 7 }",
            6,
            "from 0 to 6",
        ),
        ("physical = 2", "reactions = []", 6, "at least one"),
        (
            "physical = 2",
            "zone = \"Платформа й\"",
            6,
            "starts in the goal",
        ),
        ("[[party]]", "[party]", 4, "[[party]]"),
        (
            "[[zone]]\nname = \"Платформа й\"",
            "[[zone]]\nname = \"HALL\"",
            14,
            "used twice",
        ),
        ("exits = [\"Платформа й\"]", "", 2, "no exit leads"),
        ("\"move\"", "\"mvoe\"", 3, "did you mean `move`"),
        (
            "zone = \"hall\"",
            "[tactics]\ntactic = [\"move\"]",
            18,
            "top of the file",
        ),
        (
            "zone = \"hall\"",
            "[rules]\ncheck.bands = [1, 0, 2, 3, 4]",
            18,
            "must ascend",
        ),
    ] {
        let told = errors(&CLEAN.replacen(clean, wrong, 1));
        assert!(
            told.contains(&format!("test.toml:{line}:")) && told.contains(fix),
            "{wrong}:\n{told}"
        );
    }
}

#[test]
fn every_mistake_is_told_at_once_and_only_once() {
    let text = CLEAN
        .replace("physical = 2", "physcal = 2\nmental = 'lots'")
        .replace("\"move\"", "\"fly\"")
        .replace("zone = \"hall\"", "zone = \"hal\"");
    assert!(errors(&text).ends_with("4 errors in all."));
    assert!(
        errors(
            &CLEAN
                .replace("0.5", "0,5")
                .replace("\"Ada\"", "Ada")
                .replace("round =", "rund = 1\nround =")
        )
        .ends_with("3 errors in all.")
    );
}

#[test]
fn a_key_on_a_move_that_has_no_use_for_it_is_an_error() {
    let scene = |keys: &str| {
        errors(&format!(
            "system = 'evergreen-state'\nparty = ['a']\n[[scene]]\nname = 's'\n{keys}"
        ))
    };
    assert!(scene("move = 'endure'\ngoal = 3").contains("no use for `goal`"));
    assert!(scene("move = 'fight'\nstakes.fail = 'minor'").contains("no use for `stakes`"));
    assert!(scene("move = 'endure'\nstat = 'neocortex'").contains("cannot be rolled"));
    assert!(scene("move = 'use-bond'\nbond = 'Mom'").contains("has no bond"));
    assert!(!scene("move = 'fihgt'\nopponent.harm = 'minor'").contains("no use"));
}
