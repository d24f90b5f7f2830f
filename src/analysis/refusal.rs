//! Why an analysis gave no answer. `report` puts it into words.

use crate::engine::{CharacterId, Id, Metric, MetricId, Stopped, Unrated};
use crate::exact::Unsolved;
use crate::model::Loaded;
use crate::scenario::{Draft, Overridden, Problems};
use crate::text::fold_name;

#[derive(Debug)]
pub enum Refusal {
    Request(BadRequest),
    /// A variant of the scenario is not valid.
    Scenario(Problems),
    Unsolved(Unsolved),
    /// A temporary file could not be written.
    NoRoom(std::io::Error),
}

/// A mistake in the question itself. Each `text` is what the user typed.
#[derive(Debug)]
pub enum BadRequest {
    UnknownMetric {
        name: String,
        known: Vec<String>,
    },
    Unrated(Unrated),
    Overridden(Box<Overridden>),
    DifferentGames,
    /// The first chapter that is not of the first one's game.
    ChapterOfAnotherGame {
        file: String,
    },
    CampaignNotExact,
    NoTurns,
    /// Points were given for a game of dice, or dice for a game of points.
    WrongAllowance {
        takes_dice: bool,
    },
    NoBuilds {
        takes_dice: bool,
    },
    TooManyKeys {
        most: usize,
    },
    /// Every target sets it itself.
    KeyOverridden {
        key: String,
    },
    UnknownCharacter {
        name: String,
        known: Vec<String>,
    },
    NotASetting {
        flag: &'static str,
        text: String,
    },
    UnreadableValues {
        text: String,
    },
    DecimalComma {
        text: String,
    },
    BackwardsRange {
        text: String,
    },
    StepWiderThanRange {
        text: String,
    },
    RangeNeedsStep {
        text: String,
        suggested: f64,
    },
    TooManyCells {
        most: usize,
    },
    VariedTwice {
        key: String,
    },
    NotANumber {
        key: String,
    },
    NotARange {
        key: String,
    },
    UnreadableTarget {
        text: String,
    },
    TargetIsNoChance {
        metric: String,
        text: String,
    },
    /// `meant` is that share of the most that the mean can be, if it has a most.
    TargetIsNoPercentage {
        metric: String,
        text: String,
        meant: Option<f64>,
    },
}

/// A result must not claim a change that a later setting has replaced.
pub fn refuse_overridden<'a>(
    drafts: impl IntoIterator<Item = &'a Draft, IntoIter: Clone>,
) -> Result<(), BadRequest> {
    refuse_overridden_among(drafts, &["--set", "--play"])
}

pub fn refuse_overridden_among<'a>(
    drafts: impl IntoIterator<Item = &'a Draft, IntoIter: Clone>,
    flags: &[&str],
) -> Result<(), BadRequest> {
    Draft::overridden(drafts.into_iter(), flags)
        .map_or(Ok(()), |pair| Err(BadRequest::Overridden(Box::new(pair))))
}

/// The metric that a user means by `name`.
pub fn metric_named<'a>(
    scenario: &'a Loaded,
    name: &str,
) -> Result<(MetricId, &'a Metric), BadRequest> {
    let metrics = scenario.model.metrics();
    let unknown = || BadRequest::UnknownMetric {
        name: name.to_owned(),
        known: metrics
            .outcomes()
            .map(|(_, metric)| metric.name.clone())
            .collect(),
    };
    let id = metrics.find_as_typed(name).ok_or_else(unknown)?;
    Ok((id, &metrics[id]))
}

/// The character that a user means by `name`.
pub fn character_named(scenario: &Loaded, name: &str) -> Result<CharacterId, BadRequest> {
    let known = &scenario.model.survival().names;
    let found = known
        .iter()
        .position(|known| fold_name(known) == fold_name(name));
    found
        .map(CharacterId::new)
        .ok_or_else(|| BadRequest::UnknownCharacter {
            name: name.to_owned(),
            known: known.clone(),
        })
}

impl From<BadRequest> for Refusal {
    fn from(request: BadRequest) -> Self {
        Self::Request(request)
    }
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
