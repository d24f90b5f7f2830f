//! `onslaught fit`

use super::console::Console;
use super::delivery::Delivery;
use super::failure::Failure;
use super::flags::AnalysisFlags;
use super::workers::Workers;
use super::{input, verify};
use crate::analysis::fit::FitPlan;
use crate::report::{self, OutputFile};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    targets: PathBuf,
    #[arg(long, value_name = "KEY=LOW..HIGH", required = true)]
    vary: Vec<String>,
    #[command(flatten)]
    flags: AnalysisFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (flags, lang) = (&args.flags, console.lang);
    let (targets, files) = input::targets(&args.targets, &flags.scenario, lang)?;
    let workers = Workers::start(&flags.method, lang)?;
    let plan = FitPlan::new(&targets, &args.vary)?;
    let delivery =
        Delivery::prepare_for_targets(flags.invocation("fit", &files), &targets, console)?;
    let fit = workers.run(|simulator| plan.run(simulator))?;
    let (mut names, mut rules) = (Vec::new(), Vec::new());
    for file in &fit.rules_files {
        let name = delivery.name_sparing_inputs(&if rules.is_empty() {
            "rules.toml".into()
        } else {
            format!("rules-{}.toml", file.system)
        });
        rules.push(OutputFile::new(
            &name,
            report::fit::rules_text(file, fit.verification.all_hold(), lang),
        ));
        names.extend(
            delivery
                .path_of(&name)
                .map(|path| path.display().to_string()),
        );
    }
    let answer = report::fit::answer(&fit, delivery.title(), &names, lang);
    delivery.answer_with_files(&fit, &fit.verification.caveats, answer, rules)?;
    verify::status(&fit.verification, console)
}
