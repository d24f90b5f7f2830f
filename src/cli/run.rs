//! `onslaught run`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::{AnalysisFlags, RangeFlags};
use super::input;

use super::remake::portable;
use super::workers::Workers;
use crate::analysis::run::{Run, run};
use crate::engine::{SampleSize, Stopped};
use crate::games;
use crate::model::Loaded;
use crate::report::RunReport;
use crate::report::csv::Dialect;
use crate::text::{Lang, Shell, Word};
use std::path::PathBuf;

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
        Err(Stopped.into())
    } else {
        Ok(())
    }
}

/// The command that makes the same files, with all that was left to a default spelt out.
fn remake(args: &Args, loaded: &Loaded, run: &Run, lang: Lang) -> String {
    let AnalysisFlags {
        scenario, files, ..
    } = &args.flags;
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
        .rules
        .iter()
        .for_each(|rules| flag("--rules", portable(rules)));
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
