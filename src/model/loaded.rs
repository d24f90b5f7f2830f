//! A valid scenario, and the variants that can be made of it.

use super::Model;
use crate::engine::{MetricId, SKILLED};
use crate::live::Live;
use crate::scenario::{Draft, Field, Format, Origin, Problems, Setting, Source};
use crate::stats::{Difference, Moments};
use crate::text::{Lang, Vocabulary};
use serde_json::Value;

/// Checks a draft and makes it playable. Also gives the warnings.
type Load = fn(&Draft) -> Result<(Box<dyn Model>, Problems), Problems>;

/// A game as the rest of the program knows it.
pub struct System {
    pub format: &'static Format,
    pub load: Load,
    /// The smallest valid scenario, for commands that need only the rules.
    pub blank: &'static str,
    /// A small scenario for someone to make their own.
    pub starter: fn(Lang) -> &'static str,
    /// The rulings that have no key, as messages.
    pub readings: &'static [&'static str],
    /// The keys of a character that a build shares out.
    pub stats: &'static Vocabulary,
    /// The keys of a character that an earlier chapter decides.
    pub carried: &'static [&'static str],
    /// Each built-in tactic, with its lines.
    pub tactics: &'static [(&'static str, &'static [&'static str])],
    /// A party of this size in one place, for `zone` with no file.
    pub standard_scenario: Option<fn(usize, Lang) -> String>,
    /// One of its scenarios as a game to be played round by round; None if it cannot be.
    pub live: Option<fn(&dyn Model) -> &dyn Live>,
}

impl System {
    /// Its tactics are lists of lines, which a file can add to.
    pub fn has_tactics(&self) -> bool {
        !self.tactics.is_empty()
    }

    pub fn blank(&self) -> Source {
        Source::new(self.format.system(), self.blank)
    }
}

/// The settings that give the whole party one tactic.
pub fn everyone_plays(flag: &'static str, tactic: &str) -> [Setting; 2] {
    [("tactic", tactic), ("party.*.tactic", "none")]
        .map(|(key, value)| Setting::new(flag, key, value))
}

/// A valid scenario, with the draft that its variants are made from.
pub struct Loaded {
    pub system: &'static System,
    pub draft: Draft,
    pub model: Box<dyn Model>,
    pub warnings: Problems,
}

/// A rule key with the value that a scenario gives it.
pub struct RuleInForce {
    pub field: &'static Field,
    pub value: Value,
}

impl RuleInForce {
    pub fn is_changed(&self) -> bool {
        let default = self.field.default_value();
        // 1 and 1.0 are one chance.
        default.is_none_or(|default| {
            default != self.value
                && default
                    .as_f64()
                    .is_none_or(|number| Some(number) != self.value.as_f64())
        })
    }

    pub fn is_ruling(&self) -> bool {
        self.field.origin == Origin::Ruling
    }
}

impl Loaded {
    pub fn new(system: &'static System, draft: Draft) -> Result<Self, Problems> {
        let (model, warnings) = (system.load)(&draft)?;
        Ok(Self {
            system,
            draft,
            model,
            warnings,
        })
    }

    pub fn with(&self, settings: &[Setting]) -> Result<Self, Problems> {
        let mut draft = self.draft.clone();
        for setting in settings {
            draft.set(setting);
        }
        Self::new(self.system, draft)
    }

    pub fn live(&self) -> Option<&dyn Live> {
        self.system.live.map(|live| live(self.model.as_ref()))
    }

    /// The same with everyone playing by skill.
    pub fn with_skilled_play(&self) -> Result<Self, Problems> {
        self.with(&everyone_plays("--skilled", SKILLED))
    }

    /// Has the skilled characters of a variant play as this scenario's have learned to.
    pub fn lend_skill(&self, variant: &Self) {
        self.lend_skill_to(variant.model.as_ref());
    }

    pub fn lend_skill_to(&self, variant: &dyn Model) {
        if let (Some(ours), Some(theirs)) = (self.model.lesson(), variant.lesson()) {
            let metrics = variant.metrics().iter();
            theirs.skill.borrow_from(
                ours.skill,
                metrics.map(|(_, metric)| self.model.metrics().find(&metric.name)),
            );
        }
    }

    /// Unless one is asked for: those who get out, or with no goal those who survive.
    pub fn metric_or_default<'a>(&'a self, asked: Option<&'a str>) -> &'a str {
        asked.unwrap_or(&self.model.metrics()[self.model.survival().come_through()].name)
    }

    /// The scenario with every default filled in; a key with no value is left out.
    pub fn resolved(&self) -> Value {
        let mut resolved = self.model.resolved();
        drop_nulls(&mut resolved);
        resolved
    }

    /// Whether the two differ in nothing but their titles.
    pub fn plays_the_same_as(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|scenario| {
            let mut resolved = scenario.model.resolved();
            resolved["name"] = Value::Null;
            resolved
        });
        ours == theirs
    }

    /// What these changes from game to game come to, for a metric with these ids here and `after`.
    pub fn differences(
        &self,
        after: &Self,
        ids: &[(MetricId, MetricId)],
        changes: &[Moments],
    ) -> Vec<Difference> {
        let is_identical = self.plays_the_same_as(after);
        let difference = |(&(ours, theirs), &moments): (&(MetricId, MetricId), &Moments)| {
            if is_identical {
                Difference::of_identical(moments)
            } else {
                Difference::new(moments, [self.model.span(ours), after.model.span(theirs)])
            }
        };
        ids.iter().zip(changes).map(difference).collect()
    }

    /// A canonical line of a tactic, as this scenario's user would write it.
    pub fn spell_line(&self, line: &str) -> String {
        self.model.spell_line(line, self.draft.lang())
    }

    /// The language of its user.
    pub fn lang(&self) -> Lang {
        self.draft.lang()
    }

    pub fn title(&self) -> String {
        self.model.resolved()["name"]
            .as_str()
            .map_or_else(|| self.stem(), str::to_owned)
    }

    /// The name of its file, without folder or extension.
    pub fn stem(&self) -> String {
        let name = &self.draft.source().name;
        std::path::Path::new(name)
            .file_stem()
            .map_or(name.clone(), |stem| stem.to_string_lossy().into_owned())
    }

    pub fn readings(&self, lang: Lang) -> Vec<String> {
        self.system
            .readings
            .iter()
            .map(|id| lang.say(id, &[]))
            .collect()
    }

    pub fn house_rules(&self) -> impl Iterator<Item = RuleInForce> + use<> {
        self.rules().into_iter().filter(RuleInForce::is_changed)
    }

    pub fn rules(&self) -> Vec<RuleInForce> {
        let resolved = self.model.resolved();
        let rule = |field: &'static Field| RuleInForce {
            field,
            value: resolved["rules"][field.key].clone(),
        };
        self.draft.format.rules().fields.iter().map(rule).collect()
    }
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(table) => {
            table.retain(|_, value| !value.is_null());
            table.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}
