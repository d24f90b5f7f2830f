//! `builds`.

use super::*;
use std::collections::BTreeSet;

fn builds(desk: &Desk, line: &str) -> Vec<Value> {
    desk.json(&format!("builds {line}"))["builds"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn every_spread_is_listed_once_best_first_and_the_best_is_its_run() {
    let desk = Desk::new();
    let all = builds(
        &desk,
        "last-train --who Ji-ho --points 3 --range=-1..2 --trials 3000",
    );
    // Three each of (2, 2, −1), six of (2, 1, 0), and (1, 1, 1).
    assert_eq!(
        BTreeSet::from_iter(all.iter().map(|build| build["set"].to_string())).len(),
        10
    );
    assert_eq!(all.len(), 10);
    assert!(all.iter().map(|build| -value(&build["metric"])).is_sorted());
    let set = all[0]["set"].as_object().unwrap().iter();
    let flags: String = set
        .map(|(key, value)| format!(" --set {key}={value}"))
        .collect();
    let run = desk.json(&format!("run last-train --trials 3000{flags}"));
    assert_eq!(all[0]["metric"], run["metrics"]["escaped"]);
    assert_eq!(all[0]["survival"], run["metrics"]["survival.Ji-ho"]);
    for build in &all {
        if let Some(better) = build["dominated_by"].as_u64() {
            for side in ["metric", "survival"] {
                assert!(value(&all[better as usize][side]) > value(&build[side]));
            }
        }
    }
    assert!(all[0]["dominated_by"].is_null() && all[9]["dominated_by"].is_u64());
}

#[test]
fn builds_that_play_alike_are_tied() {
    let desk = Desk::new();
    desk.write("calm.toml", "rounds = 2\nparty = ['Ada']\nzone = ['hall']");
    let all = builds(&desk, "calm.toml --who Ada --trials 500");
    assert!(
        all.len() > 1
            && all
                .iter()
                .all(|build| build["tied"] == true && build["dominated_by"].is_null())
    );
}

#[test]
fn dice_are_assigned_in_every_order_and_points_are_refused() {
    let desk = Desk::new();
    let who =
        desk.json("check parking-lot")["scenarios"][0]["resolved"]["party"][0]["name"].to_string();
    let line = format!("parking-lot --who {who} --trials 200");
    assert_eq!(builds(&desk, &format!("{line} --dice d6,d8,d10")).len(), 6);
    assert_eq!(builds(&desk, &format!("{line} --dice d6,d6,d10")).len(), 3);
    assert_says(
        &desk.refusal(&format!("builds {line} --points 3")),
        &["--dice"],
    );
}
