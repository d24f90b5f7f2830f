//! The screen and the JSON of `check`.

use super::Screen;
use crate::model::Loaded;
use crate::scenario::{ProblemEntry, Problems};
use crate::text::{Lang, listed, t};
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
    pub fn invalid(file: String, problems: Option<&Problems>) -> Self {
        Self {
            file,
            valid: false,
            problems: problems.map(Problems::entries).unwrap_or_default(),
            contents: None,
        }
    }
}

fn metric_names(scenario: &Loaded) -> Vec<String> {
    let outcomes = scenario.model.metrics().outcomes();
    outcomes.map(|(_, metric)| metric.name.clone()).collect()
}

/// Repeats a valid scenario back as it was understood.
pub fn show(screen: &mut Screen, file: &str, scenario: &Loaded, with_metrics: bool, lang: Lang) {
    let (title, game) = (scenario.title(), scenario.draft.format.title(lang));
    screen.heading(&t!(lang, "check-sound", file, title, game));
    let summary = scenario.model.summary(lang).into_iter();
    for sentence in summary.chain(scenario.changed_rules(lang)) {
        screen.item(&sentence);
    }
    screen.gap();
    if with_metrics {
        let metrics = listed(metric_names(scenario));
        screen.aside(&t!(lang, "check-metrics", metrics));
    }
}
