//! `onslaught tune`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::AnalysisFlags;
use super::input;
use super::workers::Workers;
use crate::analysis::tune::{Reach, TuningPlan};
use crate::report;
use crate::text::t;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    scenario: PathBuf,
    #[arg(long, value_name = "KEY=LOW..HIGH", required = true)]
    vary: Vec<String>,
    #[arg(long, value_name = "METRIC=VALUE")]
    target: String,
    #[command(flatten)]
    flags: AnalysisFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let [varied] = args.vary.as_slice() else {
        return Err(Failure::Input(t!(lang, "tune-one-key")));
    };
    let scenario = input::scenario(&args.scenario, &flags.scenario, lang)?;
    let workers = Workers::start(&flags.method, lang)?;
    let plan = TuningPlan::new(&scenario, varied, &args.target)?;
    let invocation = flags.invocation("tune", [&args.scenario]);
    let delivery = Delivery::prepare(invocation, &scenario, console)?;
    let tuning = workers.run(|simulator| plan.run(simulator))?;
    delivery.answer(
        &tuning,
        &tuning.caveats,
        report::tune::answer(&tuning, &scenario, lang),
    )?;
    match tuning.reached {
        Reach::Reached => Ok(()),
        Reach::OutOfReach { .. } if console.is_json => {
            Err(Failure::Other(report::tune::conclusion(&tuning, lang)))
        }
        Reach::OutOfReach { .. } => Err(Failure::AlreadyTold(1)),
    }
}
