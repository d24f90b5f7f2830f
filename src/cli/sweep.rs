//! `onslaught sweep`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::AnalysisFlags;
use super::input;
use super::workers::Workers;
use crate::analysis::sweep::SweepPlan;
use crate::report;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    scenario: PathBuf,
    #[arg(long, value_name = "KEY=VALUES", required = true)]
    vary: Vec<String>,
    #[arg(long)]
    metric: Option<String>,
    #[command(flatten)]
    flags: AnalysisFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let scenario = input::scenario(&args.scenario, &flags.scenario, lang)?;
    let workers = Workers::start(&flags.method, lang)?;
    let plan = SweepPlan::new(
        &scenario,
        &args.vary,
        scenario.metric_or_default(args.metric.as_deref()),
    )?;
    let invocation = flags.invocation("sweep", [&args.scenario]);
    let delivery = Delivery::prepare(invocation, &scenario, console)?;
    let sweep = workers.run(|simulator| plan.run(simulator))?;
    delivery.answer(
        &sweep,
        &sweep.caveats,
        report::sweep::answer(&sweep, &scenario, lang),
    )
}
