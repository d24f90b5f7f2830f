//! `onslaught builds`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::AnalysisFlags;
use super::workers::Workers;
use super::{input, parsers};
use crate::analysis::builds::{Allowance, BuildsPlan};
use crate::report;
use std::ops::RangeInclusive;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    scenario: PathBuf,
    #[arg(long, value_name = "NAME")]
    who: String,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parsers::whole::<-60, 60>)]
    points: Option<i32>,
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true, value_parser = parsers::range_of_stats)]
    range: Option<RangeInclusive<i64>>,
    #[arg(long, value_name = "DICE", value_delimiter = ',')]
    dice: Option<Vec<String>>,
    #[arg(long)]
    metric: Option<String>,
    #[command(flatten)]
    flags: AnalysisFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let scenario = input::scenario(&args.scenario, &flags.scenario, lang)?;
    let workers = Workers::start(&flags.method, lang)?;
    let allowance = Allowance {
        points: args.points.map(i64::from),
        range: args.range.clone(),
        dice: args.dice.clone(),
    };
    let plan = BuildsPlan::new(
        &scenario,
        &args.who,
        allowance,
        scenario.metric_or_default(args.metric.as_deref()),
    )?;
    let delivery = Delivery::prepare(
        flags.invocation("builds", [&args.scenario]),
        &scenario,
        console,
    )?;
    let builds = workers.run(|simulator| plan.run(simulator))?;
    delivery.answer(
        &builds,
        &builds.caveats,
        report::builds::answer(&builds, &scenario, lang),
    )
}
