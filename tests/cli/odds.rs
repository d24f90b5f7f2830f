//! `odds` against known counts, and the handout against `odds`.

use super::*;

/// The ways for each outcome, worst first, and the ways in all.
fn ways(line: &str) -> (Vec<u64>, u64) {
    let odds = Desk::new().json(&format!("odds {line}"));
    let outcomes = odds["outcomes"].as_array().unwrap();
    (
        outcomes
            .iter()
            .map(|outcome| outcome["numerator"].as_u64().unwrap())
            .collect(),
        outcomes[0]["denominator"].as_u64().unwrap(),
    )
}

fn chance(line: &str, outcomes: std::ops::Range<usize>) -> f64 {
    let (ways, of) = ways(line);
    ways[outcomes].iter().sum::<u64>() as f64 / of as f64
}

#[test]
fn single_rolls_have_the_known_counts() {
    assert_eq!(
        ways("check --bonus 2 --difficulty 14"),
        (vec![20, 61, 79, 36, 16, 4], 216)
    );
    assert_eq!(
        ways("check --bonus -1 --difficulty 9 --set rules.check.bands.2=1").0[3],
        25
    );
    for (bonus, wins) in [21_162, 25_494, 29_715, 33_621].into_iter().enumerate() {
        let (ways, of) = ways(&format!("opposed --bonus {bonus} --against 0"));
        assert_eq!((ways[3..].iter().sum::<u64>(), of), (wins, 46_656));
    }
    // Level with the crowd, and a tie holds: as good as winning at +1.
    assert_eq!(
        ways("defence --bonus 2 --position устойчив --pressure 3").0[3],
        25_494
    );
    assert_eq!(
        ways("defence --bonus 2 --pressure 3 --set rules.defence.tie_holds=false").0[3],
        21_162
    );
    assert_eq!(ways("order --bonus 2 --pressure 3").0[3], 21_162);
    assert_eq!(ways("move --die d8"), (vec![4, 2, 2], 8));
    assert_eq!(
        ways("move --die 8 --advantage 1 --step"),
        (vec![8, 16, 24], 48)
    );
    assert_eq!(ways("move --die D8 --hindrance"), (vec![48, 12, 4], 64));
    assert_eq!(
        ways("move --die d8 --hindrance --advantage 1"),
        ways("move --die d8")
    );
}

/// Checks the first and last figure of every third row of a table.
#[track_caller]
fn agrees(handout: &Value, name: &str, expected: impl Fn(&str, &str) -> f64) {
    let table = handout["tables"]
        .as_array()
        .unwrap()
        .iter()
        .find(|table| table["name"] == name)
        .unwrap();
    let columns = table["columns"].as_array().unwrap();
    for row in table["rows"].as_array().unwrap().iter().step_by(3) {
        for column in [1, columns.len() - 1] {
            let wanted = expected(
                row[0].to_string().trim_matches('"'),
                columns[column]
                    .as_str()
                    .unwrap()
                    .rsplit('_')
                    .next()
                    .unwrap(),
            );
            assert!(
                (row[column].as_f64().unwrap() - wanted).abs() < 1e-12,
                "{name}: {row}"
            );
        }
    }
}

#[test]
fn the_handouts_figures_are_those_of_odds_under_the_same_changes() {
    let set = "--set rules.check.bands.2=1 --set rules.defence.bands=[1,5] --set rules.npc.bands=[3,6] --set rules.bite.chance=0.3";
    let handout = Desk::new().json(&format!("charts first-night {set}"));
    let check = |bonus: &str, difficulty: &str, bands| {
        chance(
            &format!("check --bonus {bonus} --difficulty {difficulty} {set}"),
            bands,
        )
    };
    let defence = |total: &str, pressure: &str, bands| {
        chance(
            &format!("defence --bonus {total} --position exposed --pressure {pressure} {set}"),
            bands,
        )
    };
    let order = |bonus: &str, pressure: &str, bands| {
        chance(
            &format!("order --bonus {bonus} --pressure {pressure} {set}"),
            bands,
        )
    };
    agrees(&handout, "check", |bonus, difficulty| {
        check(bonus, difficulty, 3..6)
    });
    agrees(&handout, "bargain", |bonus, difficulty| {
        check(bonus, difficulty, 2..6)
    });
    agrees(&handout, "bands", |target, band| {
        check("0", target, if band == "catastrophe" { 0..1 } else { 5..6 })
    });
    agrees(&handout, "opposed", |_, lead| {
        chance(&format!("opposed --bonus {lead} {set}"), 3..6)
    });
    agrees(&handout, "hold", |total, pressure| {
        defence(total, pressure, 3..4)
    });
    agrees(&handout, "hurt", |total, pressure| {
        defence(total, pressure, 0..2)
    });
    agrees(&handout, "bite", |total, pressure| {
        defence(total, pressure, 0..1) * 0.3
    });
    agrees(&handout, "bite-under", |total, pressure| {
        defence(total, pressure, 0..2)
    });
    agrees(&handout, "order", |bonus, pressure| {
        order(bonus, pressure, 2..4) + order(bonus, pressure, 1..2) / 2.0
    });
    agrees(&handout, "order-rout", |bonus, pressure| {
        order(bonus, pressure, 0..1)
    });
    // Min-jun has physical +2 and an aspect of +1.
    agrees(&handout, "card-check-1", |_, difficulty| {
        check("3", difficulty, 3..6)
    });
    agrees(&handout, "card-hold-1", |row, pressure| {
        defence(row.rsplit(' ').next().unwrap(), pressure, 3..4)
    });

    let set = "--set rules.roll.bands=[1,5]";
    let handout = Desk::new().json(&format!("charts --system evergreen-state {set}"));
    let terms = |column: &str| {
        if column == "hindered" {
            "--hindrance"
        } else {
            "--advantage 2 --step"
        }
    };
    agrees(&handout, "fail", |die, column| {
        chance(&format!("move --die {die} {} {set}", terms(column)), 0..1)
    });
    agrees(&handout, "full", |die, column| {
        chance(&format!("move --die {die} {} {set}", terms(column)), 2..3)
    });
    agrees(&handout, "bond", |die, outcome| {
        chance(
            &format!("move --die {die} {set}"),
            if outcome == "full" { 2..3 } else { 0..1 },
        )
    });
}

#[test]
fn no_table_of_a_handout_is_clipped_or_left_in_english() {
    for (example, lang) in [
        ("metro", "ru"),
        ("metro", "en"),
        ("parking-lot", "ru"),
        ("bad-week", "en"),
    ] {
        let desk = Desk::new();
        desk.ok(&format!(
            "charts {example} --lang {lang} --paper letter --gm --trials 100 --out ."
        ));
        let files = desk.files(".");
        assert!(files["handout.pdf"].starts_with(b"%PDF"));
        for name in files.keys().filter(|name| name.ends_with(".svg")) {
            let svg = desk.read(name);
            assert!(
                !svg.contains("…\n") && (lang == "en" || !svg.contains(" I ")),
                "{example} {lang} {name}"
            );
            assert!(
                [".png", ".csv"]
                    .iter()
                    .all(|kind| files.contains_key(&name.replace(".svg", kind)))
            );
        }
    }
}
