//! `onslaught sensitivity`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::AnalysisFlags;
use super::input;
use super::workers::Workers;
use crate::analysis::sensitivity::SensitivityPlan;
use crate::report;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    scenario: PathBuf,
    #[arg(long)]
    metric: Option<String>,
    #[command(flatten)]
    flags: AnalysisFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let scenario = input::scenario(&args.scenario, &flags.scenario, lang)?;
    let workers = Workers::start(&flags.method, lang)?;
    let plan = SensitivityPlan::new(
        &scenario,
        scenario.metric_or_default(args.metric.as_deref()),
        workers.watch(),
    )?;
    let invocation = flags.invocation("sensitivity", [&args.scenario]);
    let delivery = Delivery::prepare(invocation, &scenario, console)?;
    let sensitivity = workers.run(|simulator| plan.run(simulator))?;
    let answer = report::sensitivity::answer(&sensitivity, &scenario, lang);
    delivery.answer(&sensitivity, &sensitivity.caveats, answer)
}
