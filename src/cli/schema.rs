//! `onslaught schema`

use super::console::Console;
use super::failure::{Failure, explain};
use super::{parsers, streams};
use crate::games::FORMATS;
use crate::report::json;
use crate::scenario::{FileKind, Schemas};
use crate::targets::TargetsFile;
use crate::text::{Lang, Word, t};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = parsers::word::<FileKind>())]
    kind: Option<FileKind>,
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (lang, mut screen) = (console.lang, console.screen());
    let schemas = Schemas {
        games: &FORMATS,
        targets: TargetsFile::RECORD,
        lang,
    };
    for (kind, file) in args.out.iter().flat_map(|out| files(args.kind, out)) {
        write(&schemas.of(kind), &file, lang)?;
        screen.unbroken(&t!(lang, "file-written", path = file.display().to_string()));
    }
    if args.out.is_none() || console.is_json {
        Ok(streams::print_json(&schemas.of(args.kind))?)
    } else {
        Ok(streams::print(&screen.finished())?)
    }
}

/// `out` is one file if it ends in `.json`, and otherwise a folder, as it is for other commands.
fn files(kind: Option<FileKind>, out: &Path) -> Vec<(Option<FileKind>, PathBuf)> {
    if out
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("json"))
    {
        return vec![(kind, out.to_owned())];
    }
    let others = FileKind::ALL.iter().filter(|_| kind.is_none());
    let kinds = std::iter::once(kind).chain(others.copied().map(Some));
    let name =
        |kind: Option<FileKind>| format!("{}.schema.json", kind.map_or("onslaught", Word::key));
    kinds.map(|kind| (kind, out.join(name(kind)))).collect()
}

/// Over nothing but an earlier schema, which PowerShell may have saved as UTF-16.
fn write(schema: &Value, file: &Path, lang: Lang) -> Result<(), Failure> {
    let path = file.display().to_string();
    let earlier = String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).replace('\0', "");
    if !earlier.is_empty() && !earlier.contains("json-schema.org") {
        return Err(Failure::Input(t!(lang, "init-exists", path)));
    }
    let written = file
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| json::write(schema, &mut fs::File::create(file)?));
    written.map_err(|error| {
        Failure::Other(t!(
            lang,
            "cannot-create",
            path,
            cause = explain(&error, lang)
        ))
    })
}
