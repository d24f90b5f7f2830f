//! `onslaught campaign`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::AnalysisFlags;
use super::input;
use super::workers::Workers;
use crate::analysis::campaign::{CampaignPlan, MAX_CHAPTERS};
use crate::report;
use crate::text::t;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "SCENARIO")]
    chapters: Vec<PathBuf>,
    #[command(flatten)]
    flags: AnalysisFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang, count) = (&args.flags, console.lang, args.chapters.len());
    if count > MAX_CHAPTERS {
        return Err(Failure::Input(t!(
            lang,
            "too-many-chapters",
            count,
            most = MAX_CHAPTERS
        )));
    }
    let chapters = input::chapters(&args.chapters, &flags.scenario, lang)?;
    let workers = Workers::start(&flags.method, lang)?;
    let plan = CampaignPlan::new(&chapters)?;
    let delivery = Delivery::prepare_for_all(
        flags.invocation("campaign", &args.chapters),
        &chapters,
        console,
    )?;
    let campaign = workers.run(|simulator| plan.run(simulator))?;
    delivery.answer(
        &campaign,
        &campaign.caveats,
        report::campaign::answer(&campaign, &chapters, lang),
    )
}
