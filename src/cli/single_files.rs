//! The files that go where the user says, and into no folder of reports: a new scenario, and schemas.

use super::commands::Invocation;
use super::failure::Failure;
use super::machine::Machine;
use super::{delivery, json, streams};
use crate::report::explain_io;
use crate::request::{Answer, Attachment, Question, Refusal, Request, Schema};
use crate::scenario::FileKind;
use crate::text::{Lang, Word, t, visible};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Makes its folder first.
fn create(file: &Path, lang: Lang, write: impl FnOnce() -> io::Result<()>) -> Result<(), Refusal> {
    let path = file.display().to_string();
    let failed = |error| {
        Refusal::Failed(t!(
            lang,
            "cannot-create",
            path,
            cause = explain_io(&error, lang)
        ))
    };
    file.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(failed)?;
    write().map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Refusal::BadInput(t!(lang, "init-exists", path)),
        _ => failed(error),
    })
}

/// Never over a file that exists, and never in part.
pub fn start_scenario(invocation: &Invocation, answer: Answer) -> Result<(), Failure> {
    for Attachment { name, text } in &answer.attachments {
        if name == "-" {
            return Ok(streams::print(text)?);
        }
        create(name, invocation.request.lang, || {
            let written = fs::File::create_new(name)?.write_all(text.as_bytes());
            written.inspect_err(|_| drop(fs::remove_file(name)))
        })?;
    }
    delivery::print(invocation, &answer, &[])
}

/// `--out` is one file if it ends in `.json`, and otherwise a folder, which gets a file for each kind.
pub fn give_schema(invocation: &Invocation, answer: Answer) -> Result<(), Failure> {
    let (request, lang) = (&invocation.request, invocation.request.lang);
    let (Some(out), Question::Schema(Schema { kind: asked })) =
        (&invocation.out, &request.question)
    else {
        return Ok(streams::print_json(&answer.json())?);
    };
    let is_one = out
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    let others = FileKind::ALL.iter().filter(|_| asked.is_none() && !is_one);
    let mut told = String::new();
    for kind in std::iter::once(*asked).chain(others.copied().map(Some)) {
        let file = if is_one {
            out.clone()
        } else {
            out.join(format!(
                "{}.schema.json",
                kind.map_or("onslaught", Word::key)
            ))
        };
        let schema = Request {
            question: Question::Schema(Schema { kind }),
            ..*request
        }
        .answer(&Machine::new(invocation))?;
        create(&file, lang, || {
            // Over nothing but an earlier schema, which PowerShell may have saved as UTF-16.
            let earlier =
                String::from_utf8_lossy(&fs::read(&file).unwrap_or_default()).replace('\0', "");
            if !earlier.is_empty() && !earlier.contains("json-schema.org") {
                return Err(ErrorKind::AlreadyExists.into());
            }
            json::write(&schema.json(), &mut fs::File::create(&file)?)
        })?;
        told += &format!(
            "{}\n",
            visible(&t!(lang, "file-written", path = file.display().to_string()))
        );
    }
    Ok(if request.for_a_program {
        streams::print_json(&answer.json())
    } else {
        streams::print(&told)
    }?)
}
