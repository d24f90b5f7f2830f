//! The command, run as its users run it.

mod bargains;
mod builds;
mod campaign;
mod cases;
mod compels;
mod contract;
mod defaults;
mod docs;
mod evergreen_players;
mod files;
mod folders;
mod follies;
mod forgiven;
mod games;
mod handout;
mod house_rules;
mod interrupt;
mod limits;
mod links;
mod live;
mod manners;
mod misleading;
mod notices;
mod odds;
mod options;
mod page;
mod posts;
mod progress;
mod questions;
mod quotes;
mod released;
mod replays;
mod russian;
mod schema;
mod screens;
mod skill;
mod strays;
mod targets;
mod team;
mod trust;
mod ways;
mod zone;

use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// An empty folder to run the command in.
struct Desk(tempfile::TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Splits at spaces that are outside double quotes.
fn words(line: &str) -> Vec<String> {
    let mut quoted = false;
    let words = line.split(|c| {
        quoted ^= c == '"';
        c == ' ' && !quoted
    });
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.replace('"', ""))
        .collect()
}

/// A screen with its wrapping undone.
fn single_spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no `{phrase}` in:\n{text}");
    }
}

/// The value of an estimate.
#[track_caller]
fn value(estimate: &Value) -> f64 {
    estimate["value"].as_f64().unwrap()
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With copies of these files of `tests/scenes/`.
    fn with_scenes(names: &[&str]) -> Self {
        let desk = Self::new();
        for file in names.iter().map(|name| format!("{name}.toml")) {
            std::fs::copy(project(&format!("tests/scenes/{file}")), desk.path(&file)).unwrap();
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> &Self {
        std::fs::write(self.path(name), text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = std::fs::read_dir(self.path(folder))
            .unwrap()
            .map(Result::unwrap)
            .filter(|entry| entry.path().is_file());
        entries
            .map(|entry| {
                (
                    entry.file_name().into_string().unwrap(),
                    std::fs::read(entry.path()).unwrap(),
                )
            })
            .collect()
    }

    fn prepared(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("LC_ALL", "en_US.UTF-8")
            .env_remove("LANGUAGE")
            .env_remove("COLUMNS")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    /// English is asked for first, since not every system takes its language from the environment.
    fn command(&self, line: &str) -> Command {
        let mut command = self.prepared(env!("CARGO_BIN_EXE_onslaught"));
        command.args(["--lang", "en"]).args(words(line));
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.command(line).output().unwrap().into()
    }

    #[track_caller]
    fn ok(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.status, 0, "{line}\n{}", ran.err);
        ran.out
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json"))).unwrap()
    }

    /// All that a user sees of a command that succeeds, with its wrapping undone.
    #[track_caller]
    fn told(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.status, 0, "{line}\n{}", ran.err);
        single_spaced(&[ran.err, ran.out].concat())
    }

    /// What it says of bad input.
    #[track_caller]
    fn refusal(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.status, 2, "{line}\n{}", ran.err);
        single_spaced(&ran.err)
    }

    /// Runs the command from a shell script, as `$0`.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> Ran {
        self.prepared("sh")
            .args(["-c", script, env!("CARGO_BIN_EXE_onslaught")])
            .output()
            .unwrap()
            .into()
    }
}

/// Compares with a file of the project; with `BLESS` set, rewrites the file instead.
#[track_caller]
fn assert_same_as_file(text: &str, path: &str) {
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(project(path), text).unwrap();
    }
    let kept = std::fs::read_to_string(project(path))
        .unwrap()
        .replace("\r\n", "\n");
    assert!(
        text == kept,
        "{path} is out of date; if the change is meant, run the tests with BLESS=1"
    );
}
