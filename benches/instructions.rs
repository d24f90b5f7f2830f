//! The instructions of a round, which do not vary as times do. It needs valgrind.
//!
//! A short run's count is taken from a longer one's, so that starting and reporting cancel.

use std::process::Command;

const BAR_OF_STATION: u64 = 2_200;

/// Callgrind's count, and the rounds played.
fn counts(case: &str, trials: &str) -> std::io::Result<[u64; 2]> {
    let folder = tempfile::tempdir()?;
    let ran = Command::new("valgrind")
        .args(["--tool=callgrind", "--callgrind-out-file=counts"])
        .args([env!("CARGO_BIN_EXE_onslaught"), "run"])
        .arg(format!(
            "{}/tests/cases/{case}.toml",
            env!("CARGO_MANIFEST_DIR")
        ))
        .args(["--json", "--threads", "1", "--trials", trials])
        .current_dir(&folder)
        .output()?;
    let run: serde_json::Value = serde_json::from_slice(&ran.stdout)?;
    let counts = std::fs::read_to_string(folder.path().join("counts"))?;
    let total = counts
        .lines()
        .find_map(|line| line.strip_prefix("summary: ")?.parse().ok());
    Ok([total.unwrap(), run["rounds_played"].as_u64().unwrap()])
}

fn main() {
    for case in [
        "station",
        "shared-roll",
        "npc-decay",
        "lone-stand",
        "bad-week",
    ] {
        let [few, many] = ["2000", "22000"]
            .map(|trials| counts(case, trials).expect("valgrind should be installed"));
        let each = (many[0] - few[0]) / (many[1] - few[1]);
        let verdict = match (case, each) {
            ("station", ..=BAR_OF_STATION) => format!("holds {BAR_OF_STATION}"),
            ("station", _) => format!("MISSES {BAR_OF_STATION}"),
            _ => String::new(),
        };
        println!("{case:<14}{each:>6} instructions a round  {verdict}");
    }
}
