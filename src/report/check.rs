//! The screen and the JSON of `check`.

use crate::analysis::Refusal;
use crate::model::Loaded;
use crate::scenario::ProblemEntry;
use crate::text::{listed, t};
use crate::view::{Content, Document};
use serde::Serialize;
use serde_json::Value;

#[derive(Default, Serialize)]
pub struct CheckJson {
    pub scenarios: Vec<CheckedFile>,
}

#[derive(Serialize)]
pub struct CheckedFile {
    file: String,
    pub valid: bool,
    problems: Vec<ProblemEntry>,
    #[serde(flatten)]
    contents: Option<Contents>,
}

/// What a valid file was understood to say.
#[derive(Serialize)]
struct Contents {
    metrics: Vec<String>,
    resolved: Value,
}

impl CheckedFile {
    pub fn valid(file: String, scenario: &Loaded) -> Self {
        Self {
            file,
            valid: true,
            problems: scenario.warnings.entries(),
            contents: Some(Contents {
                metrics: metric_names(scenario),
                resolved: scenario.resolved(),
            }),
        }
    }

    /// A file that could not even be read has no `problems`.
    pub fn invalid(file: String, refusal: &Refusal) -> Self {
        Self {
            file,
            valid: false,
            problems: match refusal {
                Refusal::Scenario(problems) => problems.entries(),
                _ => Vec::new(),
            },
            contents: None,
        }
    }
}

fn metric_names(scenario: &Loaded) -> Vec<String> {
    let outcomes = scenario.model.metrics().outcomes();
    outcomes.map(|(_, metric)| metric.name.clone()).collect()
}

/// Repeats a valid scenario back as it was understood.
pub fn with_summary(
    document: Document,
    file: &str,
    scenario: &Loaded,
    with_metrics: bool,
) -> Document {
    let lang = document.lang;
    let (title, game) = (scenario.title(), scenario.draft.format.title(lang));
    document
        .lead(
            Content::Heading,
            [t!(lang, "check-sound", file, title, game)],
        )
        .lead(
            Content::Item,
            scenario
                .model
                .summary(lang)
                .into_iter()
                .chain(scenario.changed_rules(lang)),
        )
        .lead(
            Content::Note,
            with_metrics.then(|| {
                t!(
                    lang,
                    "check-metrics",
                    metrics = listed(metric_names(scenario))
                )
            }),
        )
}
