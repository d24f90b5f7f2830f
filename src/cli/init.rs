//! `onslaught init`

use super::failure::explain;
use super::{Console, Failure, args, input, output};
use crate::games::EXAMPLES;
use crate::text::{Lang, suggestion, t};
use crate::view::Table;
use serde_json::{Value, json};
use std::io::{ErrorKind, Write};
use std::path::Path;

pub fn init(args: &args::Init, console: Console) -> Result<(), Failure> {
    let lang = console.lang;
    if args.list {
        return list(console);
    }
    // A file called `siege` would hide the example of that name, which is surely what is wanted.
    let meant = args
        .file
        .as_deref()
        .filter(|file| file.extension().is_none())
        .and_then(|file| input::example(file.to_str()?));
    let name = args
        .example
        .as_deref()
        .or(meant.map(|example| example.name))
        .unwrap_or(if lang == Lang::Ru {
            "metro"
        } else {
            "first-night"
        });
    let example = input::example(name).ok_or_else(|| {
        Failure::Input(t!(
            lang,
            "no-such-example",
            name,
            fix = suggestion(name, EXAMPLES.iter().map(|example| example.name), lang)
        ))
    })?;
    let file = args.file.as_deref().unwrap_or(Path::new("scenario.toml"));
    let file = &if meant.is_some() {
        file.with_extension("toml")
    } else {
        file.to_owned()
    };
    let path = file.display().to_string();
    if path == "-" {
        return output::print(example.text);
    }
    let cannot_write = |error: std::io::Error| {
        Failure::Other(t!(
            lang,
            "cannot-create",
            path,
            cause = explain(&error, lang)
        ))
    };
    file.parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .map_err(cannot_write)?;
    let mut created = std::fs::File::create_new(file).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::Input(t!(lang, "init-exists", path)),
        _ => cannot_write(error),
    })?;
    if let Err(error) = created.write_all(example.text.as_bytes()) {
        drop(created);
        drop(std::fs::remove_file(file));
        return Err(cannot_write(error));
    }
    let mut screen = console.screen();
    screen.say(&t!(lang, "init-done", path, example = example.name));
    let word = if path.contains(' ') {
        format!("\"{path}\"")
    } else {
        path.clone()
    };
    ["check", "zone", "run"]
        .into_iter()
        .for_each(|command| screen.unbroken(&format!("  onslaught {command} {word}")));
    console.show(screen, json!({ "file": path, "example": example.name }))
}

fn list(console: Console) -> Result<(), Failure> {
    let lang = console.lang;
    let examples = || {
        EXAMPLES.iter().map(|example| {
            [
                example.name.to_owned(),
                t!(lang, format!("example-{}", example.name)),
            ]
        })
    };
    let mut screen = console.screen();
    screen.table(&Table::new(
        String::new(),
        [t!(lang, "column-example"), t!(lang, "column-teaches")],
        examples(),
    ));
    console.show(screen, json!({ "examples": examples().map(|[name, about]| json!({ "name": name, "about": about })).collect::<Value>() }))
}
