//! `onslaught verify`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::AnalysisFlags;
use super::input;
use super::workers::Workers;
use crate::analysis::verify::{Verification, verify};
use crate::report;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    targets: PathBuf,
    #[command(flatten)]
    flags: AnalysisFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let (targets, files) = input::targets(&args.targets, &flags.scenario, lang)?;
    let workers = Workers::start(&flags.method, lang)?;
    let delivery =
        Delivery::prepare_for_targets(flags.invocation("verify", &files), &targets, console)?;
    let verification = workers.run(|simulator| verify(&targets, &targets.scenarios, simulator))?;
    let answer = report::targets::answer("verify", &verification, delivery.title(), lang);
    delivery.answer(&verification, &verification.caveats, answer)?;
    status(&verification, console)
}

/// It fails unless every target holds.
pub fn status(verification: &Verification, console: Console) -> Result<(), Failure> {
    match verification.all_hold() {
        true => Ok(()),
        false if console.is_json => Err(Failure::Other(report::targets::conclusion(
            verification,
            console.lang,
        ))),
        false => Err(Failure::AlreadyTold(1)),
    }
}
