//! The rules in force, in words.

use super::Screen;
use crate::model::{Loaded, RuleInForce};
use crate::scenario::{Origin, spelt};
use crate::text::{Lang, Shell, Word, listed, t};
use crate::view::Table;
use serde::Serialize;
use serde_json::Value;

impl Loaded {
    pub(super) fn rule_in_words(
        &self,
        RuleInForce { field, value }: &RuleInForce,
        lang: Lang,
    ) -> String {
        let meaning = self.draft.format.rules().meaning(field, lang);
        t!(
            lang,
            "change-to",
            meaning,
            value = field.kind.worded(&spelt(value), lang)
        )
    }

    /// As [`Loaded::changed_rules`], for readers who know no keys.
    pub(super) fn changed_rules_in_words(&self, lang: Lang) -> Option<String> {
        let changed = self.rules().into_iter().filter(RuleInForce::is_changed);
        let changed =
            Vec::from_iter(changed.map(|rule| self.rule_in_words(&rule, lang))).join("; ");
        (!changed.is_empty()).then(|| t!(lang, "handout-changed", changed))
    }
    /// A sentence that lists the rules it changes, if it changes any.
    pub fn changed_rules(&self, lang: Lang) -> Option<String> {
        let changed = self.rules().into_iter().filter(RuleInForce::is_changed);
        let changed =
            listed(changed.map(|rule| format!("{} = {}", rule.field.key, spelt(&rule.value))));
        (!changed.is_empty()).then(|| t!(lang, "handout-changed", changed))
    }
}

/// The screen and the JSON of `rules`.
#[derive(Serialize)]
pub struct RuleList {
    system: &'static str,
    rules: Vec<ListedRule>,
    /// The rulings that have no key.
    readings: Vec<String>,
    #[serde(skip)]
    game: String,
}

#[derive(Serialize)]
struct ListedRule {
    key: &'static str,
    default: Option<Value>,
    value: Value,
    origin: Origin,
    meaning: String,
    takes: String,
}

impl RuleList {
    pub fn new(scenario: &Loaded, lang: Lang) -> Self {
        let format = scenario.draft.format;
        let entry = |RuleInForce { field, value }| ListedRule {
            key: field.key,
            default: field.default_value(),
            value,
            origin: field.origin,
            meaning: format.rules().meaning(field, lang),
            takes: field.kind.expectation(lang),
        };
        Self {
            system: format.system(),
            rules: scenario.rules().into_iter().map(entry).collect(),
            readings: scenario.readings(lang),
            game: format.title(lang),
        }
    }

    pub fn show(&self, screen: &mut Screen, lang: Lang) {
        let head = [
            "column-key",
            "column-value",
            "column-origin",
            "column-meaning",
        ];
        let rows = self.rules.iter().map(|rule| {
            [
                rule.key.to_owned(),
                spelt(&rule.value),
                rule.origin.label(lang),
                rule.meaning.clone(),
            ]
        });
        screen.table(&Table::new(
            self.game.clone(),
            head.map(|id| t!(lang, id)),
            rows,
        ));
        screen.heading(&t!(lang, "readings-heading"));
        self.readings
            .iter()
            .for_each(|reading| screen.item(reading));
        screen.gap();
        let (key, value) = (
            self.rules[0].key,
            spelt(&self.rules[0].value).replace(' ', ""),
        );
        let setting = Shell::OURS.word(&format!("rules.{key}={value}"));
        let how = t!(lang, "rules-how", setting);
        screen.aside(&format!("{} {how}", t!(lang, "rulings-are-ours")));
    }
}
