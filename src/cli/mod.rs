//! The command: arguments to a [`Request`](crate::request::Request), and its answer to the terminal and to files.

// On the way in.
mod commands;
mod help;
mod machine;
mod prompts;

// While the work is done.
mod forecast;
mod interrupt;
mod progress;

// On the way out.
mod csv;
mod delivery;
mod failure;
mod files;
mod folder;
mod game_file;
mod json;
mod printer;
mod single_files;
mod streams;

use crate::request::{Question, Refusal};
use crate::text::{Lang, t};
use commands::{Command, Invocation};
use failure::Failure;
use machine::Machine;
use std::ffi::OsString;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let words: Vec<OsString> = with_flags_repeated(std::env::args_os());
    let lang = language(&words);
    interrupt::handle(lang);
    execute(&words, lang).map_or_else(|failure| failure.report(lang), |()| ExitCode::SUCCESS)
}

fn execute(words: &[OsString], lang: Lang) -> Result<(), Failure> {
    let (line, matches) = help::parse(words, lang)?;
    let question = match line.command {
        Command::Ask(question) => *question,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut help::command(lang), "onslaught", &mut script);
            return Ok(streams::print(&String::from_utf8_lossy(&script))?);
        }
    };
    let invocation = Invocation::new(question, line.json, line.format, &matches, lang);
    if let Some(threads) = invocation.threads {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build_global();
        pool.map_err(|error| Refusal::Failed(t!(lang, "no-threads", cause = error.to_string())))?;
    }
    let mut machine = Machine::new(&invocation);
    let answer = match &invocation.request.question {
        Question::Play(play) if prompts::are_wanted(play, &invocation) => {
            prompts::converse(play, &invocation, &mut machine)
        }
        _ => invocation.request.answer(&machine),
    };
    // The progress bar goes before anything is printed.
    let (destination, answer) = (machine.into_destination(), answer?);
    match invocation.request.question {
        Question::Init(_) => single_files::start_scenario(&invocation, answer),
        Question::Schema(_) => single_files::give_schema(&invocation, answer),
        _ => delivery::deliver(&invocation, answer, destination),
    }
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
            && [
                "--vary", "--with", "--set", "--do", "--roll", "--choose", "--then",
            ]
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
