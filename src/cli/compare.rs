//! `onslaught compare`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::AnalysisFlags;
use super::input;
use super::workers::Workers;
use crate::analysis::compare::ComparisonPlan;
use crate::report::{self, ScenarioInputs, compare::Sides};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    a: PathBuf,
    b: Option<PathBuf>,
    #[arg(long, value_name = "KEY=VALUE")]
    with: Vec<String>,
    #[arg(long)]
    metric: Option<String>,
    #[command(flatten)]
    flags: AnalysisFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let a = input::scenario(&args.a, &flags.scenario, lang)?;
    let other_file = match &args.b {
        Some(path) if *path != args.a => Some(input::scenario(path, &flags.scenario, lang)?),
        _ => None,
    };
    let changes = input::settings("--with", &args.with, lang)?;
    let b = other_file.as_ref().unwrap_or(&a).with(&changes)?;
    let workers = Workers::start(&flags.method, lang)?;
    // Getting out is the default only where both have somewhere to get to.
    let plainer = if b.model.survival().escape.is_none() {
        &b
    } else {
        &a
    };
    let plan = ComparisonPlan::new(&a, &b, plainer.metric_or_default(args.metric.as_deref()))?;
    let invocation = flags.invocation("compare", std::iter::once(&args.a).chain(&args.b));
    let mut delivery = Delivery::prepare(invocation, &a, console)?;
    delivery.inputs.with.clone_from(&args.with);
    delivery.inputs.others.push(ScenarioInputs::of(&b));
    let comparison = workers.run(|simulator| plan.run(simulator))?;
    let sides = Sides {
        a: &a,
        b: &b,
        are_two_files: other_file.is_some(),
        changes_to_b: &args.with,
    };
    delivery.answer(
        &comparison,
        &comparison.caveats,
        report::compare::answer(&comparison, &sides, lang),
    )
}
