//! `onslaught init`

use super::console::Console;
use super::failure::{Failure, explain};
use super::{input, streams};
use crate::games::{EXAMPLES, Example};
use crate::report::init::{ExampleList, StartedFile};
use crate::text::{Lang, suggestion, t};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    example: Option<String>,
    #[arg(long, conflicts_with_all = ["file", "example"])]
    list: bool,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (lang, mut screen) = (console.lang, console.screen());
    if args.list {
        let list = ExampleList::new(EXAMPLES.iter().map(|example| example.name), lang);
        list.show(&mut screen, lang);
        return console.show(&list, screen);
    }
    let (example, file) = example_and_file(args, lang)?;
    if file.as_os_str() == "-" {
        return Ok(streams::print(example.text)?);
    }
    create(&file, example.text, lang)?;
    let started = StartedFile {
        file: file.display().to_string(),
        example: example.name,
    };
    started.show(&mut screen, lang);
    console.show(&started, screen)
}

fn example_and_file(args: &Args, lang: Lang) -> Result<(&'static Example, PathBuf), Failure> {
    let mut file = args.file.clone().unwrap_or_else(|| "scenario.toml".into());
    let mut default = match lang {
        Lang::En => "first-night",
        Lang::Ru => "metro",
    };
    // A file called `siege` would hide the example of that name, which is surely what is wanted.
    if file.extension().is_none()
        && let Some(meant) = file.to_str().and_then(input::example)
    {
        default = meant.name;
        file.set_extension("toml");
    }
    let name = args.example.as_deref().unwrap_or(default);
    let example = input::example(name).ok_or_else(|| {
        let fix = suggestion(name, EXAMPLES.iter().map(|example| example.name), lang);
        Failure::Input(t!(lang, "no-such-example", name, fix))
    })?;
    Ok((example, file))
}

/// Never over a file that exists, and never in part.
fn create(file: &Path, text: &str, lang: Lang) -> Result<(), Failure> {
    let path = file.display().to_string();
    let cannot_write = |error: std::io::Error| {
        let cause = explain(&error, lang);
        Failure::Other(t!(lang, "cannot-create", path, cause))
    };
    file.parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .map_err(cannot_write)?;
    let mut created = std::fs::File::create_new(file).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::Input(t!(lang, "init-exists", path)),
        _ => cannot_write(error),
    })?;
    if let Err(error) = created.write_all(text.as_bytes()) {
        drop(created);
        drop(std::fs::remove_file(file));
        return Err(cannot_write(error));
    }
    Ok(())
}
