//! Skilled play in The Evergreen State.

use super::*;

/// The default aim, and how far it may be off.
fn aim(example: &str, flags: &str) -> (f64, f64) {
    let run = Desk::new().json(&format!("run {example} --trials 40k {flags}"));
    let metrics = run["metrics"].as_object().unwrap().iter();
    metrics
        .filter(|(name, _)| *name == "survivors" || name.starts_with("won."))
        .map(|(_, one)| (value(one), one["high"].as_f64().unwrap() - value(one)))
        .fold((0.0, 0.0), |sum, one| (sum.0 + one.0, sum.1 + one.1))
}

#[test]
fn on_each_example_skilled_play_is_as_good_as_every_fixed_habit() {
    let habits = [
        ("spend", "never step advantage best"),
        ("fight", "attack guard choke aim flee talk"),
        ("force_bonds", "true false"),
        ("reserve", "2 4"),
    ];
    for example in ["bad-week", "parking-lot"] {
        let (skilled, _) = aim(example, "--play skilled");
        for (key, values) in habits {
            for habit in values.split(' ') {
                let (fixed, noise) = aim(example, &format!("--set party.*.{key}={habit}"));
                assert!(
                    skilled >= fixed - noise,
                    "{example}: {skilled} against {fixed} with {key}={habit}"
                );
            }
        }
    }
}

#[test]
fn the_range_is_what_each_kind_of_play_gives_alone_on_any_threads() {
    let (desk, run) = (Desk::new(), "run bad-week --trials 4k --practice 8k");
    let both = desk.json(&format!("{run} --skilled --threads 1"));
    let skilled = desk.json(&format!("{run} --play skilled --threads 3"));
    assert_eq!(both["metrics"], desk.json(run)["metrics"]);
    assert_eq!(both["skilled"]["metrics"], skilled["metrics"]);
    assert_ne!(both["metrics"], skilled["metrics"]);
}

#[test]
fn skilled_play_serves_the_aims_that_it_is_given() {
    let survivors = |aims: &str| {
        let line = format!("run bad-week --trials 10k --practice 40k --play skilled {aims}");
        value(&Desk::new().json(&line)["metrics"]["survivors"])
    };
    assert!(survivors("--set aims={survivors=1}") > survivors("") + 0.03);
}
