//! The command line: a file for each command, and what they share.

mod analyses;
mod args;
mod charts;
mod check;
mod failure;
mod help;
mod init;
mod input;
mod numbers;
mod odds;
mod output;
mod progress;
mod reference;
mod replay;
mod run;

use crate::text::Lang;
use args::Command;
use failure::Failure;
use output::Console;
use std::ffi::OsString;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let words: Vec<OsString> = with_flags_repeated(std::env::args_os());
    let lang = language(&words);
    let outcome = help::parse(&words, lang).and_then(|args| {
        dispatch(
            args.command,
            Console {
                lang,
                is_json: args.json,
            },
        )
    });
    outcome.map_or_else(|failure| failure.report(lang), |()| ExitCode::SUCCESS)
}

/// `--vary a=1 b=2` is `--vary a=1 --vary b=2`. Left to clap, such a list would swallow a scenario's name.
fn with_flags_repeated(typed: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut words: Vec<OsString> = Vec::new();
    for word in typed {
        let is_setting = word.to_str().is_some_and(|text| {
            text.contains('=') && !text.starts_with('-') && !std::path::Path::new(text).exists()
        });
        if let [.., flag, _] = words.as_slice()
            && is_setting
            && ["--vary", "--with", "--set"]
                .iter()
                .any(|listing| flag == listing)
        {
            words.push(flag.clone());
        }
        words.push(word);
    }
    words
}

/// Found before the rest is parsed, so that a mistake in the rest is told in the right language.
fn language(words: &[OsString]) -> Lang {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let named =
        |(index, word): (usize, &std::borrow::Cow<str>)| match word.strip_prefix("--lang")? {
            "" => words.get(index + 1).map(ToString::to_string),
            joined => joined.strip_prefix('=').map(String::from),
        };
    let code = words
        .iter()
        .enumerate()
        .rev()
        .find_map(named)
        .or_else(sys_locale::get_locale)
        .unwrap_or_default();
    if code.to_lowercase().starts_with("ru") {
        Lang::Ru
    } else {
        Lang::En
    }
}

fn dispatch(command: Command, console: Console) -> Result<(), Failure> {
    match command {
        Command::Run(args) => run::run(&args, console),
        Command::Zone(args) => analyses::zone(&args, console),
        Command::Replay(args) => replay::replay(&args, console),
        Command::Sweep(args) => analyses::sweep(&args, console),
        Command::Compare(args) => analyses::compare(&args, console),
        Command::Tune(args) => analyses::tune(&args, console),
        Command::Sensitivity(args) => analyses::sensitivity(&args, console),
        Command::Advise(args) => analyses::advise(&args, console),
        Command::Odds(args) => odds::odds(&args, console),
        Command::Charts(args) => charts::charts(&args, console),
        Command::Init(args) => init::init(&args, console),
        Command::Check(args) => check::check(&args, console),
        Command::Rules(args) => reference::rules(&args, console),
        Command::Schema => reference::schema(console),
        Command::Completions { shell } => reference::completions(shell, console),
    }
}
