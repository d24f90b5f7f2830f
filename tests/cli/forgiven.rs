//! A file means what its writer sees, and what may not is warned of.

use super::*;

const CLEAN: &str =
    "rounds = 3\n[[party]]\nname = 'Ana'\n[[zone]]\nname = 'Hall' # the way in\npressure = 5\n";

fn understood(desk: &Desk, text: &str) -> Value {
    desk.write("file.toml", text).json("check file.toml")["scenarios"][0]["resolved"].take()
}

#[test]
fn every_kind_of_line_end_and_space_reads_as_the_clean_file() {
    let desk = Desk::new();
    let clean = understood(&desk, CLEAN);
    for end in ["\u{2028}", "\u{2029}", "\u{85}", "\u{B}"] {
        assert_eq!(
            understood(&desk, &CLEAN.replace("in\n", &format!("in{end}"))),
            clean,
            "{end:?}"
        );
    }
    for space in ["\u{A0}", "\u{2003}", "\u{3000}", "\u{202F}", " \u{200B}"] {
        assert_eq!(
            understood(&desk, &CLEAN.replace(" = ", &format!("{space}={space}"))),
            clean,
            "{space:?}"
        );
    }
    for unseen in ["\u{200B}", "\u{FEFF}", "\u{AD}", "\u{2060}"] {
        assert_eq!(
            understood(
                &desk,
                &CLEAN.replace("pressure", &format!("pres{unseen}sure"))
            ),
            clean,
            "{unseen:?}"
        );
    }
}

#[test]
fn a_curly_apostrophe_and_a_straight_one_make_one_name() {
    let desk = Desk::new();
    let text = "system = 'evergreen-state'\nparty = [{ name = 'A', bonds = [{ name = \"Mom’s friend\" }] }]\nscene = [{ name = 's', move = 'use-bond', bond = \"Mom's friend\" }]";
    assert_eq!(understood(&desk, text)["scene"][0]["bond"], "Mom’s friend");
}

#[test]
fn a_star_passes_over_what_lacks_the_key() {
    let desk = Desk::new();
    desk.write("two.toml", "party = ['A']\nzone = [{ name = 'a', barrier = { defence = 12, integrity = 2 } }, { name = 'b' }]");
    let zones = desk.json("check two.toml --set zone.*.barrier.defence=15")["scenarios"][0]["resolved"]["zone"].take();
    assert_eq!(
        (&zones[0]["barrier"]["defence"], &zones[1]["barrier"]),
        (&15.into(), &Value::Null)
    );
}

#[test]
fn what_is_valid_but_surely_not_meant_is_warned_of() {
    let desk = Desk::new();
    desk.write("file.toml", CLEAN);
    for (setting, warning) in [
        (
            "event=[{round=1,pressure=3},{round=1,pressure=-3}]",
            "The order of two events matters",
        ),
        (
            "party.Ana.aspects=[{name=Fit},{name=Lame,bonus=-2}]",
            "Make it a flaw",
        ),
        (
            "party.Ana.aspects=[{name=Coward,compel=0.3}]",
            "move it to `flaws`",
        ),
        ("tactics.teem=[wait]", "Nobody plays the tactic `teem`"),
    ] {
        assert_says(
            &desk.json(&format!("run file.toml --trials 1 --set {setting}"))["warnings"]
                .to_string(),
            &[warning],
        );
    }
    assert_eq!(
        desk.run("check file.toml --set event=[{round=1,pressure=1},{round=1,pressure=2}]")
            .err,
        ""
    );
}

#[test]
fn a_range_that_an_error_advises_is_accepted_at_both_ends() {
    let desk = Desk::new();
    for stat in ["physical", "mental", "social"] {
        let line = format!("check first-night --set party.0.health.{stat}");
        let advice = desk.refusal(&format!("{line}=2.3"));
        let range: Vec<&str> = advice
            .rsplit_once("from ")
            .unwrap()
            .1
            .split([' ', ','])
            .collect();
        for end in [range[0], range[2]] {
            desk.ok(&format!("{line}={end}"));
        }
    }
}
