//! `onslaught advise`

use super::console::Console;
use super::delivery::{Delivery, Invocation};
use super::failure::Failure;
use super::flags::{FileFlags, ScenarioFlags, TrialFlags};
use super::workers::Workers;
use super::{input, parsers};
use crate::analysis::advise::{AdviceEffort, AdvicePlan};
use crate::report::{self, OutputFile};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    scenario: PathBuf,
    #[arg(long)]
    metric: Option<String>,
    #[arg(long, value_name = "N", value_parser = parsers::trials)]
    budget: Option<u64>,
    #[command(flatten)]
    scenario_flags: ScenarioFlags,
    #[command(flatten)]
    trial_flags: TrialFlags,
    #[command(flatten)]
    file_flags: FileFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let lang = console.lang;
    let scenario = input::scenario(&args.scenario, &args.scenario_flags, lang)?;
    let workers = Workers::for_trials(&args.trial_flags, lang)?.shortened_by("--budget, --trials");
    let effort = AdviceEffort {
        search: args.budget,
        confirmation: args.trial_flags.trials,
    };
    let plan = AdvicePlan::new(&scenario, args.metric.as_deref(), effort)?;
    let invocation = Invocation {
        command: "advise",
        paths: vec![&args.scenario],
        condition: None,
        flags: &args.scenario_flags,
        trial_flags: &args.trial_flags,
        out: args.file_flags.out.as_deref(),
        csv: args.file_flags.csv,
    };
    let delivery = Delivery::prepare(invocation, &scenario, console)?;
    let advice = workers.run(|simulator| plan.run(simulator))?;
    let name = delivery.name_sparing_inputs("advised.toml");
    let advised = OutputFile::new(name, advice.scenario.as_str());
    let answer = report::advise::answer(&advice, &scenario, lang);
    delivery.answer_with_files(&advice, &advice.caveats, answer, vec![advised])
}
