//! The list of commands. Their help comes from the catalogue: see `help.rs`.

use super::{
    advise, builds, campaign, charts, check, compare, completions, fit, init, odds, options,
    parsers, replay, rules, run, schema, sensitivity, sweep, tactics, tune, verify, zone,
};
use crate::report::Format;
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(
    name = "onslaught",
    bin_name = "onslaught",
    version,
    arg_required_else_help = true,
    args_override_self = true
)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, display_order = 900)]
    #[arg(value_parser = ["en", "ru"], ignore_case = true)]
    pub lang: Option<String>,
    #[arg(long, global = true, display_order = 901)]
    pub json: bool,
    #[arg(long, global = true, display_order = 902, conflicts_with = "json")]
    #[arg(value_parser = parsers::word::<Format>())]
    pub format: Option<Format>,
}

#[derive(Subcommand)]
pub enum Command {
    Run(run::Args),
    Zone(zone::Args),
    Replay(replay::Args),
    Options(options::Args),
    Campaign(campaign::Args),
    Sweep(sweep::Args),
    Compare(compare::Args),
    Tune(tune::Args),
    Sensitivity(sensitivity::Args),
    Advise(advise::Args),
    Verify(verify::Args),
    Fit(fit::Args),
    Builds(builds::Args),
    Odds(odds::Args),
    Charts(charts::Args),
    Init(init::Args),
    Check(check::Args),
    Rules(rules::Args),
    Tactics(tactics::Args),
    Schema(schema::Args),
    Completions(completions::Args),
}
