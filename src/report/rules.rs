//! The rules in force, in words.

use crate::model::{Loaded, RuleInForce};
use crate::scenario::{Origin, spelt};
use crate::text::{Change, Lang, Word, listed, t};
use crate::view::{Content, Document, Table};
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
        let worded = |rule| self.rule_in_words(&rule, lang);
        let changed = Vec::from_iter(self.house_rules().map(worded)).join("; ");
        (!changed.is_empty()).then(|| t!(lang, "handout-changed", changed))
    }
    /// A sentence that lists the rules it changes, if it changes any.
    pub fn changed_rules(&self, lang: Lang) -> Option<String> {
        let typed = |rule: RuleInForce| format!("{} = {}", rule.field.key, spelt(&rule.value));
        let changed = listed(self.house_rules().map(typed));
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

    pub fn document(&self, lang: Lang) -> Document {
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
        // A list is the hardest kind of value to type.
        let rule = self
            .rules
            .iter()
            .find(|rule| rule.value.is_array())
            .unwrap_or(&self.rules[0]);
        let setting = format!("rules.{}={}", rule.key, spelt(&rule.value).replace(' ', ""));
        Document::titled(self.game.clone(), lang)
            .lead(
                Content::Table,
                [Table::new(String::new(), head.map(|id| t!(lang, id)), rows).with_words([2, 3])],
            )
            .lead(Content::Heading, [t!(lang, "readings-heading")])
            .lead(Content::Item, self.readings.clone())
            .lead(Content::Note, [t!(lang, "rulings-are-ours")])
            .lead(
                Content::Remedy,
                [Change::Set(setting).advised(t!(lang, "rules-how"))],
            )
    }
}
