//! `onslaught run`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::{AnalysisFlags, RangeFlags};
use super::input;
use super::interrupt::INTERRUPTED;
use super::workers::Workers;
use crate::analysis::run::{Run, run};
use crate::engine::SampleSize;
use crate::games;
use crate::model::Loaded;
use crate::report::RunReport;
use crate::report::csv::Dialect;
use crate::text::{Lang, Shell, Word};
use std::path::{Path, PathBuf};

const LEAST_TRIALS_FOR_RANGE: u64 = 100_000;

#[derive(clap::Args)]
pub struct Args {
    scenario: PathBuf,
    #[arg(long)]
    why: bool,
    #[command(flatten)]
    flags: AnalysisFlags,
    #[command(flatten)]
    range: RangeFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let scenario = input::scenario(&args.scenario, &flags.scenario, lang)?;
    let skilled = args
        .range
        .skilled_scenario(&scenario, flags, LEAST_TRIALS_FOR_RANGE, console)?;
    let invocation = flags.invocation("run", [&args.scenario]);
    let mut delivery = Delivery::prepare(invocation, &scenario, console)?;
    let run = Workers::start(&flags.method, lang)?
        .run(|simulator| run(&scenario, skilled.as_ref(), simulator))?;
    if run.partial {
        delivery.cancel_files();
    }
    let report = RunReport::new(&run, &scenario, skilled.as_ref(), lang);
    let notices = delivery.notices(&run.caveats);
    delivery.deliver(
        &report.json(),
        &notices,
        |screen| report.show(screen, &notices, args.why),
        |csv| {
            report.files(
                &notices,
                &remake(args, &scenario, &run, lang),
                csv,
                &delivery.printer(),
            )
        },
    )?;
    if run.partial {
        Err(Failure::AlreadyTold(INTERRUPTED))
    } else {
        Ok(())
    }
}

/// The command that makes the same files. It leaves out what may differ between two runs that
/// must give the same bytes: the threads, the destination, and where on the disk the files lie.
fn remake(args: &Args, loaded: &Loaded, run: &Run, lang: Lang) -> String {
    let AnalysisFlags {
        scenario, files, ..
    } = &args.flags;
    let portable = |path: &Path| {
        let name = path.file_name().filter(|_| path.is_absolute());
        Shell::OURS.path(&name.map_or(path, Path::new).display().to_string())
    };
    let mut words = vec![
        "onslaught".to_owned(),
        "run".into(),
        portable(&args.scenario),
    ];
    let mut flag = |name: &str, value: String| words.extend([name.to_owned(), value]);
    scenario
        .party
        .iter()
        .for_each(|party| flag("--party", portable(party)));
    scenario
        .play
        .iter()
        .for_each(|tactic| flag("--play", Shell::OURS.word(tactic)));
    scenario
        .set
        .iter()
        .for_each(|setting| flag("--set", Shell::OURS.word(setting)));
    flag("--seed", run.seed.0.to_string());
    flag("--lang", lang.code().into());
    args.flags
        .method
        .trial
        .practice
        .iter()
        .for_each(|games| flag("--practice", games.to_string()));
    if files.csv != Dialect::Plain {
        flag("--csv", files.csv.key().into());
    }
    match run.trials {
        SampleSize::Games(games) => flag("--trials", games.to_string()),
        SampleSize::Exact => words.push("--exact".into()),
    }
    if run.skilled.is_some() {
        words.push("--skilled".into());
    } else if games::system_of(&loaded.draft).has_tactics() {
        words.push("--no-skilled".into());
    }
    words.join(" ")
}
