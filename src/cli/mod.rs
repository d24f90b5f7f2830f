//! The command line. Each command has a file: its arguments in, one call down to `analysis`, and
//! one call out through `report`.

mod advise;
mod builds;
mod campaign;
mod charts;
mod check;
mod compare;
mod completions;
mod fit;
mod init;
mod odds;
mod options;
mod replay;
mod rules;
mod run;
mod schema;
mod sensitivity;
mod sweep;
mod tactics;
mod tune;
mod verify;
mod zone;

// On the way in.
mod commands;
mod flags;
mod help;
mod input;
mod origin;
mod parsers;

// While the work is done.
mod forecast;
mod interrupt;
mod progress;
mod workers;

// On the way out.
mod console;
mod delivery;
mod failure;
mod remake;
mod streams;

use crate::report::Format;
use crate::text::Lang;
use commands::Command;
use console::Console;
use failure::Failure;
use std::ffi::OsString;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let words: Vec<OsString> = with_flags_repeated(std::env::args_os());
    let lang = language(&words);
    interrupt::handle(lang);
    let done = help::parse(&words, lang).and_then(|line| {
        let (is_json, format) = (line.json, line.format.unwrap_or(Format::Text));
        dispatch(
            line.command,
            Console {
                lang,
                is_json,
                format,
            },
        )
    });
    done.map_or_else(|failure| failure.report(lang), |()| ExitCode::SUCCESS)
}

/// `--vary a=1 b=2` is `--vary a=1 --vary b=2`. Left to clap, such a list would swallow a
/// scenario's name.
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
        Command::Run(args) => run::execute(&args, console),
        Command::Zone(args) => zone::execute(&args, console),
        Command::Replay(args) => replay::execute(&args, console),
        Command::Options(args) => options::execute(&args, console),
        Command::Campaign(args) => campaign::execute(&args, console),
        Command::Sweep(args) => sweep::execute(&args, console),
        Command::Compare(args) => compare::execute(&args, console),
        Command::Tune(args) => tune::execute(&args, console),
        Command::Sensitivity(args) => sensitivity::execute(&args, console),
        Command::Advise(args) => advise::execute(&args, console),
        Command::Verify(args) => verify::execute(&args, console),
        Command::Fit(args) => fit::execute(&args, console),
        Command::Builds(args) => builds::execute(&args, console),
        Command::Odds(args) => odds::execute(&args, console),
        Command::Charts(args) => charts::execute(&args, console),
        Command::Init(args) => init::execute(&args, console),
        Command::Check(args) => check::execute(&args, console),
        Command::Rules(args) => rules::execute(&args, console),
        Command::Tactics(args) => tactics::execute(&args, console),
        Command::Schema(args) => schema::execute(&args, console),
        Command::Completions(args) => completions::execute(&args, help::command(console.lang)),
    }
}
