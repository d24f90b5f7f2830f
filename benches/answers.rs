//! The time to each command's answer, as its user types it, in seconds and in units.
//!
//! The unit is timed before and after each run, since a shared machine changes its pace. Each figure is
//! a median. `cargo bench --bench answers -- zone` times only the commands with that word.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

const REPEATS: usize = 5;
const UNIT: &str = "run last-train --play basic --set route=quietest --trials 1M --json";

#[derive(Clone, Copy)]
enum Wait {
    ForTheEnd,
    ForTheFirstVerdict,
}

#[derive(Clone, Copy)]
enum Bar {
    Units(f64),
    Seconds(f64),
    None,
}

/// A live game is timed in its first round, since the most is then still to come.
const COMMANDS: [(&str, Wait, Bar); 14] = {
    use {Bar::*, Wait::*};
    [
        ("run last-train", ForTheEnd, Units(2.5)),
        ("run last-train", ForTheFirstVerdict, Units(1.0)),
        ("zone last-train", ForTheEnd, Units(2.5)),
        (
            "options daejeon-station --who Sang-hwa",
            ForTheEnd,
            Units(2.5),
        ),
        (CAMPAIGN, ForTheEnd, Units(2.5)),
        (CAMPAIGN, ForTheFirstVerdict, None),
        ("charts", ForTheEnd, Units(2.5)),
        ("play game.toml --dry-run", ForTheEnd, Seconds(1.0)),
        ("status daejeon-station", ForTheEnd, Seconds(1.0)),
        ("review station-played", ForTheEnd, Seconds(10.0)),
        ("sensitivity last-train", ForTheEnd, None),
        (
            "tune siege --vary zone.Pharmacy.growth=0..1 --target any_loss=15%",
            ForTheEnd,
            None,
        ),
        ("advise last-train", ForTheEnd, None),
        (
            "run first-night --exact --set rounds=10 --set rules.turn.order=listed --set party=[A,B] \
             --set tactic=[hold-position] --set zone=[{name=z,pressure=3}]",
            ForTheEnd,
            None,
        ),
    ]
};
const CAMPAIGN: &str = "campaign daejeon-station night-train busan-tunnel";

fn seconds(line: &str, wait: Wait) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let game = include_str!("../scenarios/daejeon-station.toml");
    std::fs::write(folder.path().join("game.toml"), game).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_onslaught"));
    command
        .args(line.split(' '))
        .current_dir(&folder)
        .env("LC_ALL", "en_US.UTF-8")
        .env_remove("LANGUAGE");
    command.stdout(Stdio::null()).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = command.spawn().unwrap();
    let mut told = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    match wait {
        Wait::ForTheEnd => {
            let told = Vec::from_iter(told).join("\n");
            assert!(child.wait().unwrap().success(), "{line}: {told}");
            start.elapsed().as_secs_f64()
        }
        Wait::ForTheFirstVerdict => {
            let has_come = told.any(|line| line.starts_with("So far"));
            let time = start.elapsed().as_secs_f64();
            child.kill().and_then(|()| child.wait()).unwrap();
            assert!(has_come, "{line}");
            time
        }
    }
}

fn median(mut values: [f64; REPEATS]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[REPEATS / 2]
}

fn main() {
    let filter = std::env::args()
        .skip(1)
        .find(|word| !word.starts_with('-'))
        .unwrap_or_default();
    let mut before = seconds(UNIT, Wait::ForTheEnd);
    println!("{:>8}{:>8}{:>16}  command", "seconds", "units", "bar");
    println!("{before:>8.2}{:>8.2}{:>16}  {UNIT}", 1.0, "");
    for (line, wait, bar) in COMMANDS.into_iter().filter(|row| row.0.contains(&filter)) {
        let runs = [(); REPEATS].map(|()| {
            let (time, after) = (seconds(line, wait), seconds(UNIT, Wait::ForTheEnd));
            let unit = after.midpoint(std::mem::replace(&mut before, after));
            (time, time / unit)
        });
        let (time, units) = (median(runs.map(|run| run.0)), median(runs.map(|run| run.1)));
        let verdict = |holds: bool| if holds { "holds" } else { "MISSES" };
        let bar = match bar {
            Bar::Units(most) => format!("{} {most}", verdict(units <= most)),
            Bar::Seconds(most) => format!("{} {most} s", verdict(time <= most)),
            Bar::None => String::new(),
        };
        let until = match wait {
            Wait::ForTheEnd => "",
            Wait::ForTheFirstVerdict => ", to its first verdict",
        };
        println!("{time:>8.2}{units:>8.2}{bar:>16}  {line}{until}");
    }
}
