//! `onslaught replay`

use super::console::Console;
use super::delivery::{Delivery, Invocation};
use super::failure::Failure;
use super::flags::{ScenarioFlags, TrialFlags};
use super::workers::Workers;
use super::{input, parsers};
use crate::dice::Seed;
use crate::model::Loaded;
use crate::records::Filter;
use crate::report::csv::Dialect;
use crate::report::replay::ReplayReport;
use crate::sim::Wanted;
use crate::text::{Lang, Word, t};
use std::path::PathBuf;

/// As many as `run` plays by default.
const SEARCHED: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    scenario: PathBuf,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::trials, conflicts_with = "find")]
    trial: Option<u64>,
    #[arg(long, value_name = "KIND", value_parser = parsers::word::<Wanted>())]
    find: Option<Wanted>,
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true, conflicts_with_all = ["trial", "find"])]
    condition: Option<String>,
    #[command(flatten)]
    scenario_flags: ScenarioFlags,
    #[command(flatten)]
    trial_flags: TrialFlags,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let lang = console.lang;
    let scenario = input::scenario(&args.scenario, &args.scenario_flags, lang)?;
    let filter = input::filter(args.condition.as_deref(), &scenario, lang)?;
    let invocation = Invocation {
        command: "replay",
        paths: vec![&args.scenario],
        condition: args.condition.as_deref(),
        flags: &args.scenario_flags,
        trial_flags: &args.trial_flags,
        out: args.out.as_deref(),
        csv: Dialect::Plain,
    };
    let delivery = Delivery::prepare(invocation, &scenario, console)?;
    let trial = match args.trial {
        Some(trial) => {
            Workers::for_trials(&args.trial_flags, lang)?
                .run(|simulator| simulator.prepare(scenario.model.as_ref()))?;
            trial
        }
        None => find(args, &scenario, filter.as_ref(), lang)?,
    };
    let report = ReplayReport::new(&scenario, Seed(args.trial_flags.seed), trial, lang);
    let notices = delivery.notices(&[]);
    delivery.deliver(
        &report.json(),
        &notices,
        |screen| report.show(screen, &notices),
        |_| Ok(vec![report.file(&notices)]),
    )
}

fn find(
    args: &Args,
    scenario: &Loaded,
    filter: Option<&Filter>,
    lang: Lang,
) -> Result<u64, Failure> {
    let (model, wanted) = (
        scenario.model.as_ref(),
        args.find.unwrap_or(Wanted::Typical),
    );
    let limit = args.trial_flags.trials.unwrap_or(SEARCHED);
    let found = Workers::for_trials(&args.trial_flags, lang)?.run(|simulator| match filter {
        Some(filter) => simulator.find_match(model, filter, limit),
        None => simulator.find_trial(model, wanted, limit),
    })?;
    found.ok_or_else(|| {
        let (kind, count) = (
            filter.map_or(wanted.key(), |filter| &filter.text),
            lang.count(limit),
        );
        Failure::Other(t!(lang, "replay-not-found", kind, count))
    })
}
