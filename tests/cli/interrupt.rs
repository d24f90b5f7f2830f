//! What Ctrl-C shows is what the manual says, and it never spoils a report.
#![cfg(target_os = "linux")]

use super::*;

/// The processor time, in ticks of 10 ms, that a process has spent.
fn ticks_of(process: u32) -> u64 {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let user_time = |thread: std::fs::DirEntry| {
        let stat = std::fs::read_to_string(thread.path().join("stat")).ok()?;
        stat.rsplit_once(')')?
            .1
            .split_whitespace()
            .nth(11)?
            .parse::<u64>()
            .ok()
    };
    threads.flatten().filter_map(user_time).sum()
}

fn wait_until_busy(child: &mut std::process::Child, ticks: u64, line: &str) {
    use std::time::{Duration, Instant};
    let deadline = Instant::now() + Duration::from_secs(60);
    while ticks_of(child.id()) < ticks {
        assert!(
            child.try_wait().unwrap().is_none(),
            "`{line}` ended by itself"
        );
        if Instant::now() > deadline {
            child.kill().unwrap();
            panic!("it never began to play");
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn ctrl_c_shows_what_has_been_found_and_leaves_the_earlier_report_whole() {
    let desk = Desk::new();
    desk.write(
        "endless.toml",
        "rounds = 200\nparty = [{ name = 'A', physical = 20 }]\nzone = ['z']",
    );
    desk.write(
        "two.toml",
        "rounds = 10\nparty = ['A', 'B']\nzone = [{ name = 'z', pressure = 3 }]",
    );
    desk.ok("run siege --trials 100 --out o");
    let earlier = desk.files("o");
    for (line, found) in [
        ("run siege --trials 1e10", &["PARTIAL", "The pharmacy"][..]),
        (
            "run siege --trials 100 --skilled --practice 1e9",
            &["PARTIAL", "100 games"],
        ),
        (
            "zone siege --trials 1e10",
            &["PARTIAL", "Pharmacy, at pressure "],
        ),
        ("compare siege --trials 1e10", &["PARTIAL", " B: "]),
        (
            "replay endless.toml --find wipe",
            &["PARTIAL", "Games searched"],
        ),
        ("advise siege --budget 1e10", &[]),
        ("charts siege --gm --trials 1e10", &[]),
        ("run two.toml --exact", &[]),
    ] {
        let piped = std::process::Stdio::piped;
        let mut child = desk
            .command(&format!("{line} --threads 2 --out o"))
            .stdout(piped())
            .stderr(piped())
            .spawn()
            .unwrap();
        wait_until_busy(&mut child, 150, line);
        let signal = format!("kill -INT {}", child.id());
        assert_eq!(desk.shell(&signal).status, 0);
        let ran = Ran::from(child.wait_with_output().unwrap());
        let told = single_spaced(&[ran.out, ran.err].concat());
        assert_eq!(ran.status, 130, "{line}");
        assert_says(&format!("{line}: {told}"), found);
        assert_says(&told.to_lowercase(), &["no file was written"]);
        assert!(desk.files("o") == earlier, "{line}");
    }
}
