//! Why a request got no answer.

use crate::engine::{CharacterId, Id, Metric, MetricId, Stopped};
use crate::exact::Unsolved;
use crate::live::Live;
use crate::model::Loaded;
use crate::scenario::{Draft, Problems};
use crate::text::{fold_name, listed, nearest, suggestion, t};

#[derive(Debug)]
pub enum Refusal {
    /// A variant of the scenario is not valid.
    Scenario(Problems),
    Unsolved(Unsolved),
    /// A temporary file could not be written.
    NoRoom(std::io::Error),
    /// Any other mistake in what was given, in words.
    BadInput(String),
    /// What went wrong through no such mistake, already in words.
    Failed(String),
    /// With a line that says which of several inputs it is about.
    Within(String, Box<Self>),
}

/// A [`Refusal::BadInput`] in the words of a message, which is given as to `t!`.
macro_rules! bad_input {
    ($($message:tt)*) => { $crate::analysis::Refusal::BadInput($crate::text::t!($($message)*)) };
}
pub(crate) use bad_input;

/// A result must not claim a change that a later setting has replaced.
pub fn refuse_overridden(drafts: &[&Draft]) -> Result<(), Refusal> {
    refuse_overridden_among(drafts, &["--set", "--play"])
}

pub fn refuse_overridden_among(drafts: &[&Draft], flags: &[&str]) -> Result<(), Refusal> {
    let Some([earlier, later]) = Draft::overridden(drafts, flags) else {
        return Ok(());
    };
    let id = if later.flag.starts_with("--") {
        "overridden"
    } else {
        "overridden-by-targets"
    };
    let (earlier, later) = (earlier.as_typed(), later.as_typed());
    Err(bad_input!(drafts[0].lang(), id, earlier, later))
}

/// The metric that a user means by `name`.
pub fn metric_named<'a>(
    scenario: &'a Loaded,
    name: &str,
) -> Result<(MetricId, &'a Metric), Refusal> {
    let metrics = scenario.model.metrics();
    let found = metrics.find_as_typed(name).map(|id| (id, &metrics[id]));
    found.ok_or_else(|| unknown_metric(scenario, name))
}

pub fn unknown_metric(scenario: &Loaded, name: &str) -> Refusal {
    let (metrics, lang) = (scenario.model.metrics(), scenario.lang());
    let known = || metrics.outcomes().map(|(_, metric)| metric.name.as_str());
    let fix = match nearest(name, known()) {
        Some(word) => t!(lang, "did-you-mean", word),
        None => t!(lang, "some-metrics", names = listed(known().take(8))),
    };
    bad_input!(lang, "unknown-metric", name, fix)
}

pub fn live_game(scenario: &Loaded) -> Result<&dyn Live, Refusal> {
    scenario
        .live()
        .ok_or_else(|| bad_input!(scenario.lang(), "live-other-game"))
}

/// The character that a user means by `name`.
pub fn character_named(scenario: &Loaded, name: &str) -> Result<CharacterId, Refusal> {
    let (known, lang) = (&scenario.model.survival().names, scenario.lang());
    let fix = || suggestion(name, known.iter().map(String::as_str), lang);
    let found = known
        .iter()
        .position(|known| fold_name(known) == fold_name(name));
    found
        .map(CharacterId::new)
        .ok_or_else(|| bad_input!(lang, "who-unknown", name, fix = fix()))
}

impl From<Problems> for Refusal {
    fn from(problems: Problems) -> Self {
        Self::Scenario(problems)
    }
}

impl From<Unsolved> for Refusal {
    fn from(unsolved: Unsolved) -> Self {
        Self::Unsolved(unsolved)
    }
}

impl From<Stopped> for Refusal {
    fn from(stopped: Stopped) -> Self {
        Self::Unsolved(stopped.into())
    }
}
