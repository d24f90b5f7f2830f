//! `onslaught check`

use super::console::Console;
use super::failure::Failure;
use super::flags::ScenarioFlags;
use super::input;
use crate::report::check::{self, CheckJson, CheckedFile};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "SCENARIO")]
    scenarios: Vec<PathBuf>,
    #[arg(long)]
    metrics: bool,
    #[command(flatten)]
    flags: ScenarioFlags,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (lang, mut screen, mut checked) = (console.lang, console.screen(), CheckJson::default());
    for path in &args.scenarios {
        let file = path.display().to_string();
        match input::scenario(path, &args.flags, lang) {
            Ok(scenario) => {
                check::show(&mut screen, &file, &scenario, args.metrics, lang);
                checked.scenarios.push(CheckedFile::valid(file, &scenario));
            }
            Err(failure) => {
                checked
                    .scenarios
                    .push(CheckedFile::invalid(file, failure.problems()));
                failure.report(lang);
            }
        }
    }
    if console.is_json || !screen.styled().is_empty() {
        console.show(&checked, screen)?;
    }
    if checked.scenarios.iter().all(|file| file.valid) {
        Ok(())
    } else {
        Err(Failure::AlreadyTold(2))
    }
}
