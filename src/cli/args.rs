//! The commands and their flags. Their help comes from the catalogue: see `help.rs`.

use super::numbers;
use crate::games::daejeon::Position;
use crate::games::evergreen::Die;
use crate::report::Paper;
use crate::report::csv::Dialect;
use crate::sim::Wanted;
use clap::{Args, Parser, Subcommand};
use std::path::PathBuf;

#[derive(Parser)]
#[command(
    name = "onslaught",
    bin_name = "onslaught",
    version,
    arg_required_else_help = true,
    args_override_self = true
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, value_parser = ["en", "ru"], ignore_case = true, display_order = 900)]
    pub lang: Option<String>,
    #[arg(long, global = true, display_order = 901)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    Run(Run),
    Zone(Zone),
    Replay(Replay),
    Sweep(Sweep),
    Compare(Compare),
    Tune(Tune),
    Sensitivity(Sensitivity),
    Advise(Advise),
    Odds(Odds),
    Charts(Charts),
    Init(Init),
    Check(Check),
    Rules(Rules),
    Schema,
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Default)]
pub struct Changes {
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    #[arg(long, value_name = "FILE")]
    pub party: Option<PathBuf>,
}

#[derive(Args)]
pub struct Playing {
    #[arg(long, value_name = "N", value_parser = numbers::trials, allow_negative_numbers = true)]
    pub trials: Option<u64>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = numbers::seed, allow_negative_numbers = true)]
    pub seed: u64,
    #[arg(long, value_name = "N", value_parser = numbers::whole::<1, 1024>, allow_negative_numbers = true)]
    pub threads: Option<i32>,
}

#[derive(Args)]
pub struct Sampling {
    #[command(flatten)]
    pub playing: Playing,
    #[arg(long, value_name = "P", value_parser = numbers::precision, conflicts_with = "trials", allow_negative_numbers = true)]
    pub precision: Option<f64>,
    #[arg(long, conflicts_with_all = ["trials", "precision"])]
    pub exact: bool,
}

#[derive(Args)]
pub struct Files {
    #[arg(long, value_name = "DIR", global = true)]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "DIALECT", default_value = "plain", value_parser = numbers::word::<Dialect>(), global = true)]
    pub csv: Dialect,
}

#[derive(Args)]
pub struct Common {
    #[command(flatten)]
    pub changes: Changes,
    #[command(flatten)]
    pub sampling: Sampling,
    #[command(flatten)]
    pub files: Files,
}

#[derive(Args)]
pub struct Run {
    pub scenario: PathBuf,
    #[arg(long)]
    pub why: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Zone {
    pub scenario: Option<PathBuf>,
    #[arg(long, value_name = "NAME", alias = "scene")]
    pub zone: Option<String>,
    #[arg(long, value_name = "N", value_parser = numbers::whole::<0, 5>, allow_negative_numbers = true)]
    pub pressure: Option<i32>,
    #[arg(long, value_name = "N", value_parser = numbers::whole::<1, 32>, conflicts_with_all = ["scenario", "party"], allow_negative_numbers = true)]
    pub party_size: Option<i32>,
    #[arg(long, value_name = "N", value_parser = numbers::whole::<1, 1000>, allow_negative_numbers = true)]
    pub rounds: Option<i32>,
    #[arg(long, value_name = "P", default_value = "10%", value_parser = numbers::risk, allow_negative_numbers = true)]
    pub risk: f64,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Replay {
    pub scenario: PathBuf,
    #[arg(long, value_name = "N", value_parser = numbers::trials, conflicts_with = "find", allow_negative_numbers = true)]
    pub trial: Option<u64>,
    #[arg(long, value_name = "KIND", value_parser = numbers::word::<Wanted>())]
    pub find: Option<Wanted>,
    #[command(flatten)]
    pub changes: Changes,
    #[command(flatten)]
    pub playing: Playing,
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Sweep {
    pub scenario: PathBuf,
    #[arg(long, value_name = "KEY=VALUES", required = true)]
    pub vary: Vec<String>,
    #[arg(long, default_value = "survivors")]
    pub metric: String,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Compare {
    pub a: PathBuf,
    pub b: Option<PathBuf>,
    #[arg(long, value_name = "KEY=VALUE")]
    pub with: Vec<String>,
    #[arg(long, default_value = "survivors")]
    pub metric: String,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Tune {
    pub scenario: PathBuf,
    #[arg(long, value_name = "KEY=LOW..HIGH", required = true)]
    pub vary: Vec<String>,
    #[arg(long, value_name = "METRIC=VALUE")]
    pub target: String,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Sensitivity {
    pub scenario: PathBuf,
    #[arg(long, default_value = "survivors")]
    pub metric: String,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Advise {
    pub scenario: PathBuf,
    #[arg(long, default_value = "survivors")]
    pub metric: String,
    #[arg(long, value_name = "N", value_parser = numbers::trials)]
    pub budget: Option<u64>,
    #[command(flatten)]
    pub changes: Changes,
    #[command(flatten)]
    pub playing: Playing,
    #[command(flatten)]
    pub files: Files,
}

#[derive(Args)]
pub struct Odds {
    #[command(subcommand)]
    pub roll: Roll,
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    #[command(flatten)]
    pub files: Files,
}

#[derive(Args)]
pub struct Bonus {
    #[arg(long, value_name = "N", default_value = "0", value_parser = numbers::whole::<-20, 20>, allow_negative_numbers = true)]
    pub bonus: i32,
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

#[derive(Subcommand)]
pub enum Roll {
    Check {
        #[command(flatten)]
        own: Bonus,
        #[arg(long, value_name = "N", value_parser = numbers::whole::<0, 60>, allow_negative_numbers = true)]
        difficulty: i32,
    },
    Opposed {
        #[command(flatten)]
        own: Bonus,
        #[arg(long, value_name = "N", default_value = "0", value_parser = numbers::whole::<-20, 20>, allow_negative_numbers = true)]
        against: i32,
    },
    #[command(alias = "defense")]
    Defence {
        #[command(flatten)]
        own: Bonus,
        #[arg(long, default_value = "steady", value_parser = numbers::word::<Position>())]
        position: Position,
        #[arg(long, value_name = "N", value_parser = numbers::whole::<0, 5>, allow_negative_numbers = true)]
        pressure: i32,
    },
    Order {
        #[command(flatten)]
        own: Bonus,
        #[arg(long, value_name = "N", value_parser = numbers::whole::<0, 5>, allow_negative_numbers = true)]
        pressure: i32,
    },
    Move {
        #[arg(long, value_parser = numbers::word::<Die>())]
        die: Die,
        #[arg(long, value_name = "N", default_value = "0", value_parser = numbers::whole::<0, 20>, allow_negative_numbers = true)]
        advantage: i32,
        #[arg(long)]
        hindrance: bool,
        #[arg(long)]
        step: bool,
        #[arg(long, value_name = "KEY=VALUE")]
        set: Vec<String>,
    },
}

#[derive(Args)]
pub struct Charts {
    pub scenario: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    pub system: Option<String>,
    #[arg(long, default_value = "a4", value_parser = numbers::word::<Paper>())]
    pub paper: Paper,
    #[arg(long, requires = "scenario")]
    pub gm: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Init {
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    pub example: Option<String>,
    #[arg(long, conflicts_with_all = ["file", "example"])]
    pub list: bool,
}

#[derive(Args)]
pub struct Check {
    #[arg(required = true, value_name = "SCENARIO")]
    pub scenarios: Vec<PathBuf>,
    #[command(flatten)]
    pub changes: Changes,
}

#[derive(Args)]
pub struct Rules {
    #[arg(long, value_name = "NAME")]
    pub system: Option<String>,
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}
