//! The loader, on files as people type them.

use super::{Setting, Source};
use crate::dice::Seed;
use crate::engine::Unwatched;
use crate::games::testing::{draft, load, seeded};
use crate::games::{self, EXAMPLES};
use crate::model::Loaded;
use crate::sim::{self, Effort};
use crate::text::Lang;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

const CLEAN: &str = r#"name = "Йонг"
goal = "Платформа й"
tactic = ["hold-position if position <= grabbed", "move"]
[[party]]
name = "Ada"
physical = 2
position = "exposed"
aspects = [{ name = "Boxer", helps = ["physical"] }]
[[zone]]
name = "hall"
growth = 0.5
exits = ["Платформа й"]
[[zone]]
name = "Платформа й"
[[event]]
round = 2
zone = "hall"
"#;

fn read(bytes: &[u8], lang: Lang) -> Result<Loaded, String> {
    games::open(Source::decode("test.toml", bytes), lang)
        .and_then(games::load)
        .map_err(|problems| problems.render(false, 200))
}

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
fn every_encoding_and_line_ending_gives_the_same_scenario() {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{CLEAN}")
            .encode_utf16()
            .flat_map(to_bytes)
            .collect::<Vec<u8>>()
    };
    let legacy = encoding_rs::WINDOWS_1251.encode(CLEAN).0.into_owned();
    let texts = [
        format!("\u{FEFF}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(" = ", "\t=\t"),
        CLEAN.replace(' ', "\u{A0}"),
    ];
    let files = texts.map(String::into_bytes).into_iter().chain([
        utf16(u16::to_le_bytes, "\u{FEFF}"),
        utf16(u16::to_be_bytes, "\u{FEFF}"),
        utf16(u16::to_le_bytes, ""),
        legacy.clone(),
    ]);
    for bytes in files {
        let scenario = read(&bytes, Lang::En).unwrap();
        assert_eq!(scenario.resolved(), load(CLEAN, "").resolved());
        assert_eq!(
            scenario
                .warnings
                .render(false, 100)
                .contains("Windows-1251"),
            bytes == legacy
        );
    }
}

#[test]
fn loose_spellings_give_the_same_scenario() {
    for (clean, loose) in [
        ("physical = 2", "PHYSICAL = \"+2\""),
        ("physical = 2", "\"Физика\" = 2.0"),
        ("growth = 0.5", "Growth = \"50 %\""),
        ("[[party]]", "[[ Party ]]"),
        ("[[zone]]\nname = \"hall\"", "[[Zone]]\nname = \"hall\""),
        ("\"exposed\"", "\" Открыт \""),
        ("[\"physical\"]", "\"физика\""),
        (
            "hold-position if position <= grabbed",
            "Hold_Position IF Position<=схвачен",
        ),
        ("\"move\"", "\"прорываться\""),
        ("goal = \"Платформа й\"", "goal = \" ПЛАТФОРМА  и\u{306}\""),
        ("name = \"Йонг\"", "name = \"И\u{306}онг \""),
    ] {
        assert_eq!(
            load(&CLEAN.replace(clean, loose), "").resolved(),
            load(CLEAN, "").resolved(),
            "{loose}"
        );
    }
    for die in ["8", "'D8'", "'к8'"] {
        let scenario = load(
            &format!(
                "system = 'Evergreen State'\nparty = [{{ name = 'a', limbic = {die} }}]\nscene = [{{ name = 's', move = 'Выстоять' }}]"
            ),
            "",
        );
        assert_eq!(
            [
                &scenario.resolved()["party"][0]["limbic"],
                &scenario.resolved()["scene"][0]["move"]
            ],
            ["d8", "endure"]
        );
    }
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
        ("physical = 2", "physical = 21", 6, "from -20 to 20"),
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
    assert!(scene("move = 'overcome'\ngoal = 3").contains("no use for `goal`"));
    assert!(scene("move = 'fight'\nstakes.fail = 'minor'").contains("no use for `stakes`"));
    assert!(scene("move = 'endure'\nstat = 'neocortex'").contains("cannot be rolled"));
    assert!(scene("move = 'use-bond'\nbond = 'Mom'").contains("has no bond"));
    assert!(!scene("move = 'fihgt'\nopponent.harm = 'minor'").contains("no use"));
}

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
        "rounds = 3\nparty = [{ name = 'Bo', tactic = 'Mine' }]\n[tactics]\nmine = ['rescue']\nspare = ['wait']",
    ));
    let resolved = crate::games::load(mixed).ok().unwrap().resolved();
    assert_eq!(
        [
            &resolved["party"][0]["name"],
            &resolved["tactics"],
            &resolved["rounds"]
        ],
        [&json!("Bo"), &json!({ "mine": ["rescue"] }), &json!(10)]
    );
}

#[test]
fn a_rewritten_file_keeps_every_comment_and_says_the_same() {
    for example in EXAMPLES {
        let settings = match example.text.contains("evergreen-state") {
            true => "party.*.spend=step; party.0.traits.0.compel=5%; rules.roll.bands.0=1",
            false => {
                "party.*.tactic=[move, wait]; rounds=20; rules.npc.idle_defence=9; rules.bite.chance=30%; zone.0.barrier={defence=9, integrity=1}"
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

const SCRAPS: [&str; 30] = [
    "",
    "0",
    "-1",
    "20",
    "-20",
    "1000",
    "99999999999999999999",
    "1e308",
    "nan",
    "0,5",
    "\"\"",
    "\"safe\"",
    "[]",
    "[[]]",
    "{}",
    "[",
    "\"",
    "«я»",
    "true",
    "none",
    "\n",
    ".",
    "*",
    "=",
    "\u{1b}",
    "é",
    "1979-05-27",
    "not (",
    " if ",
    "[1, 2, 3]",
];

/// Whatever loads must play and be reported; whatever does not must say why.
fn plays_or_explains(loaded: Result<Loaded, super::Problems>) {
    match loaded {
        Ok(scenario) => {
            let results = sim::run(
                scenario.model.as_ref(),
                Seed(1),
                Effort::Trials(20),
                &Unwatched,
            )
            .unwrap();
            assert!(
                !scenario
                    .model
                    .findings(&results, Lang::Ru)
                    .verdict
                    .is_empty()
            );
            assert!(
                !scenario
                    .model
                    .replay(Seed(1), 1, Lang::Ru)
                    .rounds
                    .is_empty()
            );
        }
        Err(problems) => assert!(problems.render(false, 80).contains("help")),
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_mutated_file_never_panics(example in any::<Index>(), edits in proptest::collection::vec((any::<Index>(), select(&SCRAPS)), 1..4)) {
        let mut words: Vec<&str> = example.get(EXAMPLES).text.split_inclusive([' ', '\n', '"']).collect();
        for (location, scrap) in edits {
            *location.get_mut(&mut words) = scrap;
        }
        plays_or_explains(games::open(Source::new("test.toml", &words.concat()), Lang::En).and_then(games::load));
    }

    #[test]
    fn a_mutated_setting_never_panics(example in any::<Index>(), edits in proptest::collection::vec((any::<Index>(), any::<Index>(), select(&SCRAPS)), 1..3)) {
        let scenario = load(example.get(EXAMPLES).text, "");
        let keys = crate::analysis::nudged_keys(&scenario);
        let setting = |(key, cut, scrap): (Index, Index, &str)| {
            let parts: Vec<&str> = key.get(&keys).split('.').collect();
            Setting::new("--set", &parts[..(cut.index(20) + 1).min(parts.len())].join("."), scrap)
        };
        plays_or_explains(scenario.with(&edits.into_iter().map(setting).collect::<Vec<_>>()));
    }

    #[test]
    fn a_jumbled_tactic_or_key_never_panics(words in proptest::collection::vec(select(&["move", "if", "not", "(", ")", "and", "or", "round", "ally.position", "<=", "!=", "3", "safe", "\"", ".", "=", "party", "*"]), 0..9)) {
        let scenario = load(CLEAN, "");
        plays_or_explains(scenario.with(&[Setting::new("--set", "tactic", &json!([format!("move {}", words.join(" "))]).to_string())]));
        plays_or_explains(scenario.with(&[Setting::new("--set", &words.concat(), "1")]));
    }

    #[test]
    fn every_rule_at_the_end_of_its_range_plays(example in any::<Index>(), ends in proptest::collection::vec((any::<Index>(), any::<bool>()), 1..25)) {
        let scenario = load(example.get(EXAMPLES).text, "");
        let setting = |(rule, is_high): (Index, bool)| {
            let field = rule.get(scenario.draft.format.rules().fields);
            let value = match field.kind {
                super::Kind::Whole { min, max } => json!(if is_high { max } else { min }),
                super::Kind::Numbers { len, min, max, ascending } => {
                    (0..len as i64).map(|index| if is_high { max - (len as i64 - 1 - index) * i64::from(ascending) } else { min + index * i64::from(ascending) }).collect()
                }
                _ => field.default_value().unwrap(),
            };
            Setting::new("--set", &format!("rules.{}", field.key), &super::spelt(&value))
        };
        plays_or_explains(scenario.with(&ends.into_iter().map(setting).collect::<Vec<_>>()));
    }
}
