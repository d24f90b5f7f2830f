//! What a request gets back.

use super::run::RunResult;
use crate::analysis::caveats::Caveat;
use crate::analysis::{
    advise, builds, campaign, compare, fit, options, review, sensitivity, sweep, tune, verify, zone,
};
use crate::report::{self, Inputs, check, handout, init, live, odds, replay, rules, tactics};
use crate::scenario::Saved;
use crate::view::{Document, Spreadsheet};
use serde::Serialize;
use std::path::PathBuf;

const FORMAT: u32 = 1;

pub struct Answer {
    pub found: Found,
    pub document: Document,
    pub attachments: Vec<Attachment>,
    /// The front end must save it before it shows the answer.
    pub rewrite: Option<Rewrite>,
    /// For whoever asked, and no part of what they may post.
    pub asides: Vec<String>,
    /// It is meant to be posted as it is.
    pub is_for_players: bool,
    pub ending: Ending,
    /// None if it rests on no scenario.
    pub(super) inputs: Option<Inputs>,
}

/// A file for the user to take away.
pub struct Attachment {
    pub name: PathBuf,
    pub text: String,
}

/// New contents for a file that was read. They hold only if nobody has changed it since.
pub struct Rewrite {
    pub file: PathBuf,
    pub was: Saved,
    pub now: Saved,
}

#[derive(PartialEq)]
pub enum Ending {
    Done,
    /// The figures are of the games played until then.
    Stopped,
    /// A target was not met, as this sentence says.
    Missed(String),
    /// A file that was checked has mistakes.
    Mistakes,
}

/// Each command's result. Its serialized fields are a promise to scripts.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Found {
    Run(Box<RunResult>),
    Zone(zone::Ratings),
    Replay(replay::ReplayJson),
    Options(options::Options),
    Campaign(Box<campaign::CampaignResult>),
    Play(Box<live::PlayJson>),
    /// Of `play --undo` too.
    Status(live::StatusJson),
    Review(Box<review::Review>),
    Sweep(sweep::Sweep),
    Compare(compare::Comparison),
    Tune(Box<tune::Tuning>),
    Sensitivity(sensitivity::Sensitivity),
    Advise(Box<advise::Advice>),
    Verify(verify::Verification),
    Fit(fit::Fit),
    Builds(builds::Builds),
    Odds(odds::OddsJson),
    Charts(Box<handout::Handout>),
    Examples(init::ExampleList),
    Init(init::StartedFile),
    Check(check::CheckJson),
    Rules(rules::RuleList),
    Tactics(tactics::TacticList),
    Link {
        link: String,
    },
    Schema(serde_json::Value),
}

impl Found {
    pub(super) fn caveats(&self) -> &[Caveat] {
        match self {
            Self::Run(found) => &found.run.caveats,
            Self::Zone(found) => &found.caveats,
            Self::Options(found) => &found.caveats,
            Self::Campaign(found) => &found.caveats,
            Self::Sweep(found) => &found.caveats,
            Self::Compare(found) => &found.caveats,
            Self::Tune(found) => &found.caveats,
            Self::Sensitivity(found) => &found.caveats,
            Self::Advise(found) => &found.caveats,
            Self::Verify(found) => &found.caveats,
            Self::Fit(found) => &found.verification.caveats,
            Self::Builds(found) => &found.caveats,
            _ => &[],
        }
    }

    pub fn sheets(&self) -> Vec<Spreadsheet<'_>> {
        match self {
            Self::Run(found) => found.sheets(),
            Self::Zone(found) => report::zone::sheets(found),
            Self::Options(found) => vec![report::options::sheet(found)],
            Self::Campaign(found) => report::campaign::sheets(found),
            Self::Review(found) => vec![report::review::sheet(found)],
            Self::Sweep(found) => vec![report::sweep::sheet(found)],
            Self::Compare(found) => vec![report::compare::sheet(found)],
            Self::Tune(found) => vec![report::tune::sheet(found)],
            Self::Sensitivity(found) => vec![report::sensitivity::sheet(found)],
            Self::Advise(found) => vec![report::advise::sheet(found)],
            Self::Verify(found) => vec![report::targets::sheet("verify", &found.targets)],
            Self::Fit(found) => report::fit::sheets(found),
            Self::Builds(found) => vec![report::builds::sheet(found)],
            Self::Odds(found) => vec![found.sheet()],
            Self::Charts(found) => found.sheets(),
            _ => Vec::new(),
        }
    }
}

/// The fields that every result has, around its own.
#[derive(Serialize)]
struct Stamped<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<&'static str>,
    #[serde(flatten)]
    found: &'a Found,
    #[serde(skip_serializing_if = "Option::is_none")]
    inputs: Option<&'a Inputs>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warnings: Option<Vec<String>>,
}

impl Answer {
    pub(super) fn new(found: Found, document: Document) -> Self {
        Self {
            found,
            document,
            attachments: Vec::new(),
            rewrite: None,
            asides: Vec::new(),
            is_for_players: false,
            ending: Ending::Done,
            inputs: None,
        }
    }

    pub(super) fn attach(&mut self, name: impl Into<PathBuf>, text: String) {
        self.attachments.push(Attachment {
            name: name.into(),
            text,
        });
    }

    pub fn json(&self) -> impl Serialize + Sync {
        // A schema's fields are its standard's.
        let is_ours = !matches!(self.found, Found::Schema(_));
        let warnings = self.document.notices.warnings().map(ToString::to_string);
        Stamped {
            format: is_ours.then_some(FORMAT),
            version: is_ours.then_some(env!("CARGO_PKG_VERSION")),
            found: &self.found,
            inputs: self.inputs.as_ref(),
            warnings: self.inputs.as_ref().map(|_| warnings.collect()),
        }
    }
}
