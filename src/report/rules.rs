//! The rules in force, in words.

use crate::model::{Loaded, RuleInForce};
use crate::scenario::{Kind, spelt};
use crate::text::{Lang, listed, t};
use serde_json::Value;

impl RuleInForce {
    /// The value as a player would say it.
    pub fn worded(&self, lang: Lang) -> String {
        match (self.field.kind, &self.value) {
            (Kind::Chance, value) => format!(
                "{}%",
                lang.plain(value.as_f64().unwrap_or_default() * 100.0)
            ),
            (Kind::Word(vocabulary), Value::String(word)) => {
                t!(lang, format!("{}-{word}", vocabulary.kind))
            }
            (_, Value::Bool(holds)) => t!(lang, if *holds { "yes" } else { "no" }),
            (_, value) => spelt(value).replace(['[', ']'], ""),
        }
    }
}

impl Loaded {
    /// A sentence that lists the rules it changes, if it changes any.
    pub fn changed_rules(&self, lang: Lang) -> Option<String> {
        let changed = self.rules().into_iter().filter(RuleInForce::is_changed);
        let changed =
            listed(changed.map(|rule| format!("{} = {}", rule.field.key, spelt(&rule.value))));
        (!changed.is_empty()).then(|| t!(lang, "handout-changed", changed))
    }
}
