//! What goes with every figure that rests on a scenario: what was changed, and the warnings.

use super::Screen;
use crate::analysis::ByName;
use crate::analysis::caveats::{Caveat, Scope, Trouble};
use crate::dice::Seed;
use crate::engine::Id;
use crate::learn::Practice;
use crate::model::{Loaded, RuleInForce};
use crate::scenario::spelt;
use crate::text::{Lang, listed, t};
use crate::view::place_label;
use serde::Serialize;
use serde_json::Value;
use std::collections::HashSet;

/// More warnings than this would crowd a chart out of its picture.
const MOST_ON_A_CHART: usize = 3;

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
    /// The second scenario of a comparison, or the later chapters of a campaign.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<ScenarioInputs>,
    /// The others are unrelated scenarios, so only what they share is put into words.
    #[serde(skip)]
    pub is_of_targets: bool,
}

#[derive(Clone, Serialize)]
pub struct ScenarioInputs {
    pub scenario: String,
    /// Those that are not at their defaults.
    rules: ByName<Value>,
}

impl ScenarioInputs {
    pub fn of(scenario: &Loaded) -> Self {
        let changed = scenario.rules().into_iter().filter(RuleInForce::is_changed);
        Self {
            scenario: scenario.title(),
            rules: changed
                .map(|rule| (rule.field.key.to_owned(), rule.value))
                .collect(),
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
            others: Vec::new(),
            is_of_targets: false,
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
            .filter_map(|inputs| {
                let changed = self.house_rules(inputs);
                (!changed.is_empty())
                    .then(|| t!(lang, "inputs-rules-of", scenario = inputs.scenario, changed))
            });
        changes.into_iter().chain(each).collect()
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

#[derive(Serialize)]
pub struct Notices {
    inputs: Inputs,
    /// Those about the files first.
    pub warnings: Vec<String>,
    /// How many are about the files. A terminal has shown them already, with their lines.
    #[serde(skip)]
    about_files: usize,
    #[serde(skip)]
    pub changes: Vec<String>,
}

impl Notices {
    /// There is more than one scenario where the result rests on each alike, as on chapters.
    pub fn new(inputs: Inputs, scenarios: &[Loaded], caveats: &[Caveat], lang: Lang) -> Self {
        let of_file = |scenario: &Loaded| {
            let named = |(_, text)| match scenarios {
                [_] => text,
                _ => t!(lang, "warn-in-one", variant = scenario.title(), text),
            };
            Vec::from_iter(scenario.warnings.sentences().map(named))
        };
        let mut warnings: Vec<String> = scenarios.iter().flat_map(of_file).collect();
        let mut told = HashSet::new();
        warnings.retain(|warning| told.insert(warning.clone()));
        let about_files = warnings.len();
        let little_practice = inputs
            .practice
            .filter(|&games| games < Practice::LEAST_USEFUL_GAMES);
        warnings.extend(
            little_practice
                .map(|games| t!(lang, "warn-little-practice", games = lang.games(games))),
        );
        warnings.extend(caveats.iter().map(|caveat| caveat.worded(lang)));
        let mut changes = if inputs.is_of_targets {
            Vec::new()
        } else {
            in_progress(&scenarios[0], lang)
        };
        changes.extend(inputs.worded(lang));
        Self {
            changes,
            inputs,
            warnings,
            about_files,
        }
    }

    /// The top of a screen.
    pub fn open(&self, screen: &mut Screen, title: &str, provenance: &str) {
        screen.heading(title);
        screen.aside(provenance);
        self.changes
            .iter()
            .for_each(|sentence| screen.say(sentence));
    }

    /// The foot of a screen. One that is to be read elsewhere repeats what the terminal has shown.
    pub fn close(&self, screen: &mut Screen, is_for_elsewhere: bool) {
        let shown = if is_for_elsewhere {
            0
        } else {
            self.about_files
        };
        screen.gap();
        self.warnings[shown..]
            .iter()
            .for_each(|warning| screen.warn(warning));
    }

    /// A picture travels alone, so it carries them too, those about its figures first.
    pub(super) fn under_a_chart(&self, lang: Lang) -> Vec<String> {
        let (of_files, of_figures) = self.warnings.split_at(self.about_files);
        let shown = of_figures
            .iter()
            .chain(of_files)
            .take(MOST_ON_A_CHART)
            .map(|warning| format!("! {warning}"));
        let count = self.warnings.len().saturating_sub(MOST_ON_A_CHART);
        let more = (count > 0).then(|| t!(lang, "more-warnings", count));
        self.changes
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
    let sentences = [
        (round > 1).then(|| t!(lang, "in-progress-round", round)),
        survival
            .further_loss
            .map(|_| t!(lang, "in-progress-lost", names)),
    ];
    sentences.into_iter().flatten().collect()
}

impl Caveat {
    fn worded(&self, lang: Lang) -> String {
        let text = self.trouble.worded(lang);
        match &self.scope {
            Scope::All => text,
            Scope::Only(variant) => t!(lang, "warn-in-one", variant, text),
            Scope::Several { count, of, worst } => {
                t!(lang, "warn-in-several", count, of, worst, text)
            }
            Scope::UnderAdvice => t!(
                lang,
                "warn-in-one",
                variant = t!(lang, "advise-after"),
                text
            ),
        }
    }
}

impl Trouble {
    fn worded(&self, lang: Lang) -> String {
        match self {
            Self::Worded(text) => text.clone(),
            Self::UnusedLines { tactic, lines, fix } => {
                let lines = listed(lines.iter().map(|line| format!("`{line}`")));
                t!(lang, "warn-unused", tactic, lines, fix = t!(lang, *fix))
            }
            Self::TurnOrder(effect) => {
                let [low, high] =
                    [effect.lowest, effect.highest].map(|chance| lang.percent(chance));
                t!(lang, "warn-turn-order", name = effect.name, low, high)
            }
            Self::NearNamesakes { new, known } => t!(lang, "warn-namesakes", new, known),
            Self::FewGames(count) => t!(lang, "where-few", count),
            Self::RuleDiffers { key } => t!(lang, "fit-rule-differs", key),
            Self::OnlyNeverAndAlways { key } => t!(lang, "warn-never-and-always", key),
            Self::UnfinishedCrossing {
                count,
                zone,
                pressure,
                share,
            } => t!(
                lang,
                "warn-crossing-unfinished",
                count,
                place = place_label(zone, *pressure, lang),
                share = lang.percent(*share)
            ),
        }
    }
}
