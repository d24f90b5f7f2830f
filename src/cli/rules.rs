//! `onslaught rules`

use super::console::Console;
use super::failure::Failure;
use super::flags::ScenarioFlags;
use super::input;
use crate::report::rules::RuleList;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "NAME")]
    system: Option<String>,
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    #[arg(long, value_name = "FILE")]
    rules: Option<std::path::PathBuf>,
}

pub fn execute(args: &Args, console: Console) -> Result<(), Failure> {
    let (lang, mut screen) = (console.lang, console.screen());
    let system = input::system(args.system.as_deref(), lang)?;
    let flags = ScenarioFlags::only_rules(args.rules.clone(), args.set.clone());
    let rules = RuleList::new(&input::load(system.blank(), &flags, lang)?, lang);
    rules.show(&mut screen, lang);
    console.show(&rules, screen)
}
