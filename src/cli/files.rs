//! The files of an answer.

use super::folder::OutputFile;
use super::printer::Printer;
use super::{csv, json, streams};
use crate::report::handout::PDF;
use crate::request::{Answer, Found, Request};
use crate::text::{t, visible};
use rayon::prelude::*;

/// Any but the JSON. A run has none if no game meets its condition.
pub fn has_any(answer: &Answer) -> bool {
    !answer.attachments.is_empty() || !answer.found.sheets().is_empty()
}

/// The one to open comes first.
pub fn of<'a>(answer: &'a Answer, request: &Request) -> Result<Vec<OutputFile<'a>>, String> {
    let (document, command, lang) = (&answer.document, request.command(), request.lang);
    let (page_name, json_name) = match &answer.found {
        Found::Run(found) => (found.run.results.as_ref().map(|_| "report"), "summary"),
        Found::Charts(_) => (Some("index"), "charts"),
        Found::Replay(_) | Found::Odds(_) => (None, command.as_str()),
        _ => (Some(command.as_str()), command.as_str()),
    };
    let (drawings, pages, scale) = match &answer.found {
        Found::Charts(handout) => (handout.drawings(), handout.printed(), 2.0),
        _ => (document.drawings(), Vec::new(), 1.5),
    };
    let printer = Printer::new(drawings.iter().map(|(_, drawing)| drawing).chain(&pages));
    if !printer.missing.is_empty() {
        let letters = visible(&String::from_iter(printer.missing.iter().take(20)));
        streams::warn(&t!(lang, "missing-glyphs", letters), lang);
    }
    let pictures = drawings.par_iter().map(|(name, drawing)| {
        Ok(OutputFile::new(
            format!("{name}.png"),
            printer.png(drawing, scale)?,
        ))
    });
    let pdf = || (!pages.is_empty()).then(|| printer.pdf(&pages, &document.title, lang));
    let page = || page_name.map(|name| OutputFile::new(format!("{name}.html"), document.page()));
    let ((pdf, page), pictures) = rayon::join(
        || (pdf(), page()),
        || pictures.collect::<Result<Vec<_>, String>>(),
    );

    let attached = answer
        .attachments
        .iter()
        .map(|file| OutputFile::new(file.name.display().to_string(), file.text.as_str()));
    let mut files = Vec::from_iter(attached);
    files.extend(
        pdf.transpose()?
            .map(|pdf| OutputFile::new(PDF, pdf))
            .into_iter()
            .chain(page)
            .chain(pictures?),
    );
    let for_print = drawings.iter().filter(|_| !pages.is_empty());
    files.extend(
        for_print.map(|(name, drawing)| OutputFile::new(format!("{name}.svg"), drawing.svg())),
    );
    files.extend(csv::files(answer.found.sheets(), request.csv));
    let result = answer.json();
    files.push(OutputFile::streamed(
        format!("{json_name}.json"),
        move |out| json::write(&result, out),
    ));
    Ok(files)
}
