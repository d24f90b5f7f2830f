//! `onslaught options`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::AnalysisFlags;
use super::input;
use super::workers::Workers;
use crate::analysis::options::OptionsPlan;
use crate::report;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    scenario: PathBuf,
    #[arg(long, value_name = "NAME")]
    who: Option<String>,
    #[arg(long)]
    metric: Option<String>,
    #[command(flatten)]
    flags: AnalysisFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let scenario = input::scenario(&args.scenario, &flags.scenario, lang)?;
    let workers = Workers::start(&flags.method, lang)?;
    let plan = OptionsPlan::new(
        &scenario,
        args.who.as_deref(),
        scenario.metric_or_default(args.metric.as_deref()),
    )?;
    let delivery = Delivery::prepare(
        flags.invocation("options", [&args.scenario]),
        &scenario,
        console,
    )?;
    let options = workers.run(|simulator| plan.run(simulator))?;
    delivery.answer(
        &options,
        &options.caveats,
        report::options::answer(&options, &scenario, lang),
    )
}
