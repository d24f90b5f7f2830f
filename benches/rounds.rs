//! Rounds a second, beside bare 3d6 totals a second from the same run.
//!
//! `cargo bench` prints every table; `cargo bench -- station` only the rows with that word.
//! Each timing is the fastest of several, and each run's answer is checked against the expected one.

use onslaught::{Outcome, Scenario};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::hint::black_box;
use std::time::Instant;

const REPEATS: usize = 7;

fn seconds<T>(work: impl Fn() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

/// Nanoseconds for one xoshiro word mapped to 3d6 through a table.
fn bare_total() -> f64 {
    const TOTALS: u32 = 50_000_000;
    let table: Vec<u8> = (0..216)
        .map(|way| way / 36 + way / 6 % 6 + way % 6 + 3)
        .collect();
    let (time, sum) = seconds(|| {
        let mut words = Xoshiro256PlusPlus::seed_from_u64(black_box(1));
        (0..TOTALS)
            .map(|_| u64::from(table[((u128::from(words.next_u64()) * 216) >> 64) as usize]))
            .sum::<u64>()
    });
    assert!((sum as f64 / f64::from(TOTALS) - 10.5).abs() < 0.01);
    time * 1e9 / f64::from(TOTALS)
}

/// Nanoseconds for a round and for a bare total, timed in turn, and the run's outcome.
fn measure(scenario: &Scenario, trials: u64, threads: usize) -> (f64, f64, Outcome) {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .unwrap();
    let once = || {
        (
            bare_total(),
            pool.install(|| seconds(|| scenario.simulate(trials, 1))),
        )
    };
    let runs: Vec<_> = (0..REPEATS).map(|_| once()).collect();
    let total = runs.iter().map(|run| run.0).fold(f64::MAX, f64::min);
    let (time, outcome) = runs
        .into_iter()
        .map(|run| run.1)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap();
    (time * 1e9 / outcome.rounds_played() as f64, total, outcome)
}

fn row(name: &str, scenario: &Scenario, trials: u64, threads: usize) -> Outcome {
    let (round, total, outcome) = measure(scenario, trials, threads);
    println!(
        "{name:<28}{threads:>8}{round:>12.1}{:>14.2}{:>14.0}{:>16.0}",
        1e3 / round,
        1e3 / total,
        round / total
    );
    outcome
}

fn case(name: &str, threads: usize) {
    let read = |extension| {
        std::fs::read_to_string(format!(
            "{}/tests/cases/{name}.{extension}",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap()
    };
    let expected: serde_json::Value = serde_json::from_str(&read("json")).unwrap();
    let outcome = row(
        name,
        &Scenario::parse(&read("toml")).unwrap(),
        200_000,
        threads,
    );
    let (got, wanted) = (
        outcome.metric("survivors").unwrap(),
        expected["metrics"]["survivors"][0].as_f64().unwrap(),
    );
    assert!(
        (got.value - wanted).abs() <= 2.5 * (got.high - got.value) + 1e-4,
        "{name}: {got:?}, expected {wanted}"
    );
}

/// Harmless crowds, so that every trial plays every round.
fn scaled(characters: usize, zones: usize, rounds: u64) {
    let party: String = (0..characters)
        .map(|number| format!("[[party]]\nname = 'c{number}'\n"))
        .collect();
    let map: String = (0..zones)
        .map(|number| {
            format!("[[zone]]\nname = 'z{number}'\npressure = 1\ngrowth = 0.1\nmax_pressure = 2\n")
        })
        .collect();
    let rules = "[rules]\ndefence.damage = [0, 0, 0]\nunder_crowd.damage = 0\nbite.fatal = false\naction.self_rescue = true";
    let scenario = Scenario::parse(&format!(
        "rounds = {rounds}\ntactic = ['hold-position']\n{party}{map}{rules}"
    ))
    .unwrap();
    let trials = 4_000_000 / rounds / characters as u64;
    let outcome = row(
        &format!("scale {characters}c {zones}z {rounds}r"),
        &scenario,
        trials,
        1,
    );
    assert_eq!(outcome.rounds_played(), trials * rounds);
}

/// A round of `team` against one of `basic`, on one thread: on the same route, and on the quietest.
fn team() {
    for (name, text) in [
        ("last-train", include_str!("../scenarios/last-train.toml")),
        (
            "daejeon-station",
            include_str!("../scenarios/daejeon-station.toml"),
        ),
        ("first-night", include_str!("../scenarios/first-night.toml")),
        ("evacuation", include_str!("../scenarios/evacuation.toml")),
    ] {
        let scenario = Scenario::parse(text)
            .unwrap()
            .with("party.*.tactic=none")
            .unwrap();
        let basic = scenario.with("tactic=basic").unwrap();
        let kinds = [
            scenario.with("tactic=team").unwrap(),
            basic.with("route=quietest").unwrap(),
            basic,
        ];
        let [team, quietest, basic] = kinds.map(|kind| measure(&kind, 30_000, 1).0);
        println!(
            "team on {name}: {team:.0} ns a round, {:.1} times basic's {basic:.0}, and {:.1} times its {quietest:.0} on the quietest route",
            team / basic,
            team / quietest
        );
    }
}

/// Learning `last-train` against a default run of it, and a skilled round against one of `team`.
fn skill() {
    const TRIALS: u64 = 290_000;
    let team = Scenario::parse(include_str!("../scenarios/last-train.toml")).unwrap();
    let skilled = team.with("tactic=skilled").unwrap();
    let (mut fastest, mut outcomes) = ([f64::MAX; 3], Vec::new());
    for _ in 0..REPEATS {
        // Each skilled run begins by learning, so a run of one trial times that alone.
        let runs = [(&team, TRIALS), (&skilled, 1), (&skilled, TRIALS)];
        outcomes.clear();
        for (fastest, (scenario, trials)) in fastest.iter_mut().zip(runs) {
            let (time, outcome) = seconds(|| scenario.simulate(trials, 1));
            *fastest = time.min(*fastest);
            outcomes.push(outcome);
        }
    }
    let escaped = |run: usize| outcomes[run].metric("escaped").unwrap();
    assert!(escaped(2).low > escaped(0).high);
    let [run, learning, both] = fastest;
    let a_round = |time: f64, run: usize| time / outcomes[run].rounds_played() as f64;
    let dearer = a_round(both - learning, 2) / a_round(run, 0);
    println!(
        "skill: learning {learning:.2} s, a run of team {run:.2} s; a round is {dearer:.2} times team's"
    );
}

fn main() {
    let filter = std::env::args()
        .skip(1)
        .find(|word| !word.starts_with('-'))
        .unwrap_or_default();
    println!(
        "{:<28}{:>8}{:>12}{:>14}{:>14}{:>16}",
        "scenario", "threads", "ns a round", "M rounds/s", "M totals/s", "totals a round"
    );
    let cases = [
        ("station", 1),
        ("station", 2),
        ("shared-roll", 1),
        ("npc-decay", 1),
        ("lone-stand", 1),
        ("bad-week", 1),
        ("chase", 1),
    ];
    cases
        .into_iter()
        .filter(|(name, _)| name.contains(&filter))
        .for_each(|(name, threads)| case(name, threads));
    if "team".contains(&filter) {
        team();
    }
    if "skill".contains(&filter) {
        skill();
    }
    if "scale".contains(&filter) {
        for (characters, zones, rounds) in [
            (3, 5, 16),
            (30, 5, 16),
            (3, 50, 16),
            (3, 5, 160),
            (30, 50, 160),
        ] {
            scaled(characters, zones, rounds);
        }
    }
}
