//! The time to each command's answer, in default runs of the same scenario.

use std::process::{Command, Stdio};
use std::time::Instant;

const REPEATS: usize = 3;
const TWO_WHO_HOLD: &str = "run first-night --exact --set rounds=10 --set rules.turn.order=listed \
    --set party=[A,B] --set tactic=[hold-position] --set zone=[{name=z,pressure=3}]";

/// A command's words, its scenario, and its exit status.
const COMMANDS: [(&str, &str, i32); 6] = [
    ("sensitivity last-train", "last-train", 0),
    (
        "tune siege --vary zone.Pharmacy.growth=0..1 --target any_loss=15%",
        "siege",
        0,
    ),
    ("advise last-train --metric escaped", "last-train", 0),
    (
        "options daejeon-station --who Sang-hwa",
        "daejeon-station",
        0,
    ),
    (TWO_WHO_HOLD, "last-train", 0),
    (
        "run tests/cases/station.toml --exact",
        "tests/cases/station.toml",
        1,
    ),
];

/// As a GM types them, with the odds and the files. The first round is the slowest, since the most is still to come.
const LIVE: [&str; 5] = [
    "play scenarios/daejeon-station.toml --dry-run",
    "play scenarios/night-train.toml --dry-run",
    "status daejeon-station",
    "status night-train",
    "review station-played --out target/review",
];

fn seconds(line: &str, status: i32) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_onslaught"));
    command.args(line.split(' ')).stdout(Stdio::null());
    let start = Instant::now();
    let ran = command.output().unwrap();
    assert_eq!(
        ran.status.code(),
        Some(status),
        "{line}: {}",
        String::from_utf8_lossy(&ran.stderr)
    );
    start.elapsed().as_secs_f64()
}

fn main() {
    println!("{:>8}{:>8}  command", "seconds", "runs");
    for line in LIVE {
        let least = (0..REPEATS)
            .map(|_| seconds(line, 0))
            .fold(f64::MAX, f64::min);
        println!("{least:>8.2}{:>8}  {line}", "");
    }
    for (line, scenario, status) in COMMANDS {
        let (mut run, mut answer) = (f64::MAX, f64::MAX);
        for _ in 0..REPEATS {
            run = run.min(seconds(&format!("run {scenario} --json"), 0));
            answer = answer.min(seconds(&format!("{line} --json"), status));
        }
        println!("{answer:>8.2}{:>8.1}  {line}", answer / run);
    }
}
