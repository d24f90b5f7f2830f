//! What goes with every figure that rests on a scenario: what was changed, and the warnings.

use crate::analysis::ByName;
use crate::analysis::caveats::{Caveat, Scope};
use crate::dice::Seed;
use crate::engine::Id;
use crate::learn::Practice;
use crate::model::{Loaded, RuleInForce};
use crate::scenario::spelt;
use crate::text::{Change, Lang, Remark, listed, t};
use crate::view::Notices;
use serde::Serialize;
use serde_json::Value;
use std::collections::HashSet;

/// More warnings than this would crowd a chart out of its picture.
const MOST_ON_A_CHART: usize = 3;
const MOST_CHANGES_ON_A_CHART: usize = 6;

/// What a result was made from.
#[derive(Clone, Serialize)]
pub struct Inputs {
    #[serde(flatten)]
    pub scenario: ScenarioInputs,
    /// None where no dice are rolled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    pub set: Vec<String>,
    /// The name of the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub party: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules_file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub play: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with_rules: Option<String>,
    /// The second scenario of a comparison, or the later chapters of a campaign.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<ScenarioInputs>,
    /// The others are unrelated scenarios, so only what they share is put into words.
    #[serde(skip)]
    pub is_of_targets: bool,
    /// The answer is itself about where a game stands.
    #[serde(skip)]
    pub is_live: bool,
}

#[derive(Clone, Serialize)]
pub struct ScenarioInputs {
    pub scenario: String,
    /// Those that are not at their defaults.
    rules: ByName<Value>,
}

impl ScenarioInputs {
    pub fn of(scenario: &Loaded) -> Self {
        let named = |rule: RuleInForce| (rule.field.key.to_owned(), rule.value);
        Self {
            scenario: scenario.title(),
            rules: scenario.house_rules().map(named).collect(),
        }
    }
}

impl Inputs {
    pub fn new(scenario: &Loaded, set: &[String]) -> Self {
        Self {
            scenario: ScenarioInputs::of(scenario),
            seed: None,
            set: set.to_vec(),
            party: None,
            rules_file: None,
            play: None,
            practice: None,
            with: Vec::new(),
            with_rules: None,
            others: Vec::new(),
            is_of_targets: false,
            is_live: false,
        }
    }

    /// Makes them those of a file of targets, with the rules that all its scenarios share.
    pub fn make_of_targets(&mut self, file: String) {
        self.others.insert(0, self.scenario.clone());
        let is_shared = |&(key, value): &(&str, &Value)| {
            self.others
                .iter()
                .all(|other| other.rules.get(key) == Some(value))
        };
        let rules = self
            .scenario
            .rules
            .iter()
            .filter(is_shared)
            .map(|(key, value)| (key.to_owned(), value.clone()));
        (self.scenario, self.is_of_targets) = (
            ScenarioInputs {
                scenario: file,
                rules: rules.collect(),
            },
            true,
        );
    }

    /// A sentence for what the command line changed, and one for the rest of the house rules.
    fn worded(&self, lang: Lang) -> Vec<String> {
        let flags = [
            ("--party", self.party.clone()),
            ("--rules", self.rules_file.clone()),
            ("--play", self.play.clone()),
            ("--practice", self.practice.map(|games| games.to_string())),
        ];
        let flags = flags
            .into_iter()
            .filter_map(|(flag, value)| Some(format!("{flag} {}", value?)));
        let changes = listed(flags.chain(self.set.iter().cloned()));
        let changes = (!changes.is_empty()).then(|| t!(lang, "inputs-changed", changes));

        let own = self.house_rules(&self.scenario);
        let differs = |other: &&ScenarioInputs| self.house_rules(other) != own;
        if self.is_of_targets || !self.others.iter().any(|other| differs(&other)) {
            return changes
                .into_iter()
                .chain((!own.is_empty()).then(|| t!(lang, "handout-changed", changed = own)))
                .collect();
        }
        let each = std::iter::once(&self.scenario)
            .chain(&self.others)
            .enumerate()
            .filter_map(|(place, inputs)| {
                let changed = self.house_rules(inputs);
                // The two sides of a comparison may be one scenario.
                let is_namesake = self
                    .others
                    .iter()
                    .any(|other| other.scenario == self.scenario.scenario);
                let scenario = if is_namesake && self.others.len() == 1 {
                    ["A", "B"][place]
                } else {
                    &inputs.scenario
                };
                (!changed.is_empty()).then(|| t!(lang, "inputs-rules-of", scenario, changed))
            });
        changes.into_iter().chain(each).collect()
    }

    /// The same for a picture, which names no flag or key.
    fn in_plain_words(&self, scenarios: &[Loaded], lang: Lang) -> Option<String> {
        let flags = [
            self.party
                .as_ref()
                .map(|file| t!(lang, "change-party", file)),
            self.play
                .as_ref()
                .map(|tactic| t!(lang, "change-play", tactic)),
            self.practice
                .map(|games| t!(lang, "change-practice", games = lang.games(games))),
        ];
        let rules = |scenario: &Loaded| {
            let told = scenario.house_rules().filter(|rule| {
                !self.is_of_targets || self.scenario.rules.get(rule.field.key).is_some()
            });
            Vec::from_iter(told.map(|rule| scenario.rule_in_words(&rule, lang)))
        };
        let of_each = scenarios.iter().flat_map(|scenario| {
            scenario
                .draft
                .changes_in_words("--set", lang)
                .chain(rules(scenario))
        });
        let mut told = HashSet::new();
        let mut changes: Vec<String> = flags
            .into_iter()
            .flatten()
            .chain(of_each)
            .filter(|change| told.insert(change.clone()))
            .collect();
        if let count @ 1.. = changes.len().saturating_sub(MOST_CHANGES_ON_A_CHART) {
            changes.truncate(MOST_CHANGES_ON_A_CHART);
            changes.push(t!(lang, "change-more", count));
        }
        (!changes.is_empty()).then(|| t!(lang, "changes-in-words", changes = changes.join(". ")))
    }

    /// Those that no flag names already.
    fn house_rules(&self, inputs: &ScenarioInputs) -> String {
        let is_named = |key: &str| {
            self.set
                .iter()
                .chain(&self.with)
                .any(|setting| setting.starts_with(&format!("rules.{key}=")))
        };
        let unnamed = inputs.rules.iter().filter(|(key, _)| !is_named(key));
        listed(unnamed.map(|(key, value)| format!("{key} = {}", spelt(value))))
    }
}

impl Notices {
    /// There is more than one scenario where the result rests on each alike, as on chapters.
    pub fn new(inputs: &Inputs, scenarios: &[Loaded], caveats: &[Caveat], lang: Lang) -> Self {
        let of_file = |scenario: &Loaded| {
            let named = |(_, remark): (_, Remark)| match scenarios {
                [_] => remark,
                _ => Remark {
                    fact: t!(
                        lang,
                        "warn-in-one",
                        variant = scenario.title(),
                        text = remark.fact
                    ),
                    ..remark
                },
            };
            Vec::from_iter(scenario.warnings.sentences().map(named))
        };
        let mut about_files: Vec<Remark> = scenarios.iter().flat_map(of_file).collect();
        let mut told = HashSet::new();
        about_files.retain(|warning| told.insert(warning.to_string()));
        let little_practice = inputs
            .practice
            .filter(|&games| games < Practice::LEAST_USEFUL_GAMES);
        let little_practice = little_practice.map(|games| {
            let advice = Change::MorePractice.advised(t!(lang, "warn-little-practice-fix"));
            Remark::new(
                t!(lang, "warn-little-practice", games = lang.games(games)),
                advice,
            )
        });
        let about_figures = little_practice
            .into_iter()
            .chain(caveats.iter().map(|caveat| caveat.worded(lang)))
            .collect();
        let mut changes = if inputs.is_of_targets || inputs.is_live {
            Vec::new()
        } else {
            in_progress(&scenarios[0], lang)
        };
        let changes_in_words = changes
            .iter()
            .cloned()
            .chain(inputs.in_plain_words(scenarios, lang))
            .collect();
        changes.extend(inputs.worded(lang));
        let lasting = Vec::from_iter(
            scenarios[0]
                .draft
                .lasting_changes()
                .map(ToString::to_string),
        )
        .join("; ");
        changes
            .extend((!lasting.is_empty()).then(|| t!(lang, "inputs-lasting", changes = lasting)));
        Self {
            changes_in_words,
            changes,
            about_files,
            about_figures,
        }
    }

    /// One more sentence on what the figures are of.
    pub fn add(&mut self, sentence: String) {
        self.changes_in_words.push(sentence.clone());
        self.changes.push(sentence);
    }

    /// A picture travels alone, so it carries them too, those about its figures first, but no advice.
    pub(super) fn under_a_picture(&self, lang: Lang) -> Vec<String> {
        let shown = self
            .about_figures
            .iter()
            .chain(&self.about_files)
            .take(MOST_ON_A_CHART)
            .map(|warning| format!("! {}", warning.fact.replace('`', "")));
        let count = self.warnings().count().saturating_sub(MOST_ON_A_CHART);
        let more = (count > 0).then(|| t!(lang, "more-warnings", count));
        self.changes_in_words
            .iter()
            .cloned()
            .chain(shown)
            .chain(more)
            .collect()
    }
}

/// Where a game in progress stands.
fn in_progress(scenario: &Loaded, lang: Lang) -> Vec<String> {
    let (round, survival) = (scenario.model.first_round(), scenario.model.survival());
    let names = listed(
        survival
            .already_lost
            .map(|who| &survival.names[who.index()]),
    );
    let is_recorded = scenario
        .live()
        .is_some_and(|live| !live.records().is_empty());
    let progress = match is_recorded {
        true if scenario.model.has_ended() => "in-progress-ended",
        true => "in-progress-recorded",
        false => "in-progress-round",
    };
    let sentences = [
        (round > 1).then(|| t!(lang, progress, round)),
        survival
            .further_loss
            .map(|_| t!(lang, "in-progress-lost", names)),
    ];
    sentences.into_iter().flatten().collect()
}

impl Caveat {
    fn worded(&self, lang: Lang) -> Remark {
        let Remark { fact: text, advice } = self.remark.clone();
        let fact = match &self.scope {
            Scope::All => text,
            Scope::Only(variant) => t!(lang, "warn-in-one", variant, text),
            Scope::Several { count, of, worst } => {
                t!(lang, "warn-in-several", count, of, worst, text)
            }
        };
        Remark { fact, advice }
    }
}
