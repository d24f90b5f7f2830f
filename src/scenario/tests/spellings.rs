//! What is forgiven.

use super::{CLEAN, read};
use crate::games::testing::load;
use crate::text::Lang;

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
        legacy.clone(),
    ]);
    let unmarked = read(&utf16(u16::to_le_bytes, ""), Lang::En).err().unwrap();
    assert!(unmarked.contains("UTF-8"));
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
                "system = 'Evergreen State'
                party = [{{ name = 'a', limbic = {die} }}]
                scene = [{{ name = 's', move = 'Выстоять' }}]"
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
