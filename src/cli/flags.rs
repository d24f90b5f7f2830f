//! The flags that several commands share.

use super::console::Console;
use super::failure::Failure;
use super::parsers;
use crate::analysis::Approach;
use crate::model::Loaded;
use crate::report::csv::Dialect;
use crate::sim::Effort;
use crate::text::t;
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct ScenarioFlags {
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    #[arg(long, value_name = "FILE")]
    pub party: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    #[arg(long, value_name = "TACTIC")]
    pub play: Option<String>,
}

#[derive(Args)]
pub struct TrialFlags {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::trials)]
    pub trials: Option<u64>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::seed, default_value = "1")]
    pub seed: u64,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::whole::<1, 1024>)]
    pub threads: Option<i32>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::trials)]
    pub practice: Option<u64>,
}

/// Whether to give the figures under skilled play too.
#[derive(Args)]
pub struct RangeFlags {
    #[arg(long, overrides_with = "no_skilled")]
    pub skilled: bool,
    #[arg(long)]
    no_skilled: bool,
}

impl RangeFlags {
    /// The scenario under skilled play, if its figures are wanted. Unasked, they are given only
    /// where a person reads the answer and has not asked for a quick one.
    pub fn skilled_scenario(
        &self,
        scenario: &Loaded,
        flags: &AnalysisFlags,
        least_trials: u64,
        console: Console,
    ) -> Result<Option<Loaded>, Failure> {
        let is_quick = flags
            .method
            .trial
            .trials
            .is_some_and(|trials| trials < least_trials);
        let is_chosen = flags.scenario.play.is_some() || scenario.model.lesson().is_some();
        let by_default = !(console.is_json || flags.method.exact || is_quick || is_chosen);
        if self.no_skilled || !(self.skilled || by_default) {
            return Ok(None);
        }
        match scenario.with_skilled_play() {
            None if self.skilled => Err(Failure::Input(t!(
                console.lang,
                "no-tactics",
                flag = "--skilled"
            ))),
            skilled => Ok(skilled.transpose()?),
        }
    }
}

#[derive(Args)]
pub struct MethodFlags {
    #[command(flatten)]
    pub trial: TrialFlags,
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    #[arg(value_parser = parsers::precision, conflicts_with = "trials")]
    pub precision: Option<f64>,
    #[arg(long, conflicts_with_all = ["trials", "precision"])]
    pub exact: bool,
}

#[derive(Args)]
pub struct FileFlags {
    #[arg(long, value_name = "DIR", global = true)]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "DIALECT", global = true)]
    #[arg(value_parser = parsers::word::<Dialect>(), default_value = "plain")]
    pub csv: Dialect,
}

#[derive(Args)]
pub struct AnalysisFlags {
    #[command(flatten)]
    pub scenario: ScenarioFlags,
    #[command(flatten)]
    pub method: MethodFlags,
    #[command(flatten)]
    pub files: FileFlags,
}

impl ScenarioFlags {
    /// For a command that takes rules and no party.
    pub fn only_rules(rules: Option<PathBuf>, set: Vec<String>) -> Self {
        Self {
            set,
            rules,
            party: None,
            play: None,
        }
    }
}

impl MethodFlags {
    /// None if the user left it to the command.
    pub fn approach(&self) -> Option<Approach> {
        match self.precision {
            _ if self.exact => Some(Approach::Exact),
            Some(margin) => Some(Approach::Sample(Effort::Precision(margin))),
            None => self.trial.trials.map(Approach::trials),
        }
    }
}
