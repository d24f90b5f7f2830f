//! `onslaught zone`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::{AnalysisFlags, RangeFlags};
use super::input;
use super::parsers;
use super::workers::Workers;
use crate::analysis::zone::{RatingPlan, SkilledRange};
use crate::engine::RatingRequest;
use crate::report::{self, zone::RatedParty};
use std::path::PathBuf;

const LEAST_TRIALS_FOR_RANGE: u64 = 30_000;

#[derive(clap::Args)]
pub struct Args {
    scenario: Option<PathBuf>,
    #[arg(long, value_name = "NAME", alias = "scene")]
    zone: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::whole::<0, 5>)]
    pressure: Option<i32>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::whole::<1, 32>, conflicts_with_all = ["scenario", "party"])]
    party_size: Option<i32>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::whole::<1, 1000>)]
    rounds: Option<i32>,
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::risk, default_value = "10%")]
    risk: f64,
    #[command(flatten)]
    flags: AnalysisFlags,
    #[command(flatten)]
    range: RangeFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let size = args
        .party_size
        .map_or(input::STANDARD_PARTY_SIZE, |size| size as usize);
    let (source, party) = match (&args.scenario, &flags.scenario.party) {
        (Some(path), _) => (input::read(path, lang)?, RatedParty::OfScenario),
        (None, Some(_)) => (input::standard(size, lang), RatedParty::OfOwnFile),
        (None, None) => (input::standard(size, lang), RatedParty::Standard { size }),
    };
    let scenario = input::load(source, &flags.scenario, lang)?;
    let request = RatingRequest {
        only: args.zone.clone(),
        pressure: args.pressure.map(|pressure| pressure as u8),
        rounds: args.rounds.map(|rounds| rounds as u16),
    };
    let workers = Workers::start(&flags.method, lang)?;
    let mut plan = RatingPlan::new(&scenario, &request, args.risk)?;
    if args.scenario.is_none() {
        plan.ignore_written_pressure();
    }
    let skilled = args
        .range
        .skilled_scenario(&scenario, flags, LEAST_TRIALS_FOR_RANGE, console)?;
    plan.skilled = skilled.map(|scenario| SkilledRange {
        scenario,
        is_asked_for: args.range.skilled,
    });
    let invocation = flags.invocation("zone", &args.scenario);
    let delivery = Delivery::prepare(invocation, &scenario, console)?;
    let ratings = workers.run(|simulator| plan.run(simulator))?;
    delivery.answer(
        &ratings,
        &ratings.caveats,
        report::zone::answer(&ratings, &scenario, party, lang),
    )
}
