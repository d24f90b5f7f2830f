//! `onslaught run`

use super::failure::INTERRUPTED;
use super::output::Delivery;
use super::{Console, Failure, args, input};
use crate::dice::Seed;
use crate::engine::{Method, Results};
use crate::model::Approach;
use crate::report::RunReport;
use crate::report::csv::Dialect;
use crate::sim::Effort;
use crate::text::{Lang, Word};
use std::path::Path;

const DEFAULT: Approach = Approach::Sample(Effort::Trials(1_000_000));

pub fn run(args: &args::Run, console: Console) -> Result<(), Failure> {
    let (
        args::Common {
            changes,
            sampling,
            files,
        },
        lang,
    ) = (&args.common, console.lang);
    let scenario = input::scenario(&args.scenario, changes, lang)?;
    let folder = console.folder(
        "run",
        files.out.as_deref(),
        Some(&scenario),
        &changes.inputs(&[Some(&args.scenario)]),
    )?;
    let progress = sampling.playing.start(lang)?;
    let results = sampling.approach().unwrap_or(DEFAULT).results(
        scenario.model.as_ref(),
        Seed(sampling.playing.seed),
        &progress,
    )?;
    drop(progress);

    let report = RunReport::new(&scenario, &results, lang);
    let mut screen = console.screen();
    report.show(&mut screen, args.why);
    if results.is_partial {
        console.show(screen, report.json())?;
        return Err(Failure::Told(INTERRUPTED));
    }
    let written = folder.as_ref().map(|_| {
        report.files(
            &remake(args, &results, lang),
            files.csv,
            &console.printer(&scenario),
        )
    });
    let files = written
        .transpose()
        .map_err(Failure::Other)?
        .unwrap_or_default();
    console.deliver(
        Delivery {
            screen,
            json: report.json(),
            files,
        },
        folder.as_ref(),
        "summary.json",
    )
}

/// The command that makes the same files. It leaves out what may differ between two runs that
/// must give the same bytes: the threads, the destination, and where on the disk the files lie.
fn remake(args: &args::Run, results: &Results, lang: Lang) -> String {
    let args::Common { changes, files, .. } = &args.common;
    let portable = |path: &Path| {
        path.file_name()
            .filter(|_| path.is_absolute())
            .map_or(path, Path::new)
            .display()
            .to_string()
    };
    let mut words = vec![
        "onslaught".to_owned(),
        "run".into(),
        portable(&args.scenario),
    ];
    let mut flag = |name: &str, value: String| words.extend([name.to_owned(), value]);
    changes
        .party
        .iter()
        .for_each(|party| flag("--party", portable(party)));
    changes
        .set
        .iter()
        .for_each(|setting| flag("--set", setting.clone()));
    flag("--seed", results.seed.0.to_string());
    flag("--lang", lang.code().into());
    if files.csv != Dialect::Plain {
        flag("--csv", files.csv.key().into());
    }
    match results.method {
        Method::MonteCarlo => flag("--trials", results.trials.to_string()),
        Method::Exact => words.push("--exact".into()),
    }
    words
        .iter()
        .map(|word| quoted(word))
        .collect::<Vec<_>>()
        .join(" ")
}

/// Double quotes where they are enough, since every shell takes those.
fn quoted(word: &str) -> String {
    if word
        .chars()
        .all(|c| c.is_alphanumeric() || "-_./=".contains(c))
    {
        word.to_owned()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', "'\\''"))
    } else {
        format!("\"{word}\"")
    }
}
