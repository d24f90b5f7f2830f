//! A scenario of whichever game, behind one interface. Everything above this names no game.

use crate::dice::Seed;
use crate::engine::{Game, Rating, RatingRequest, Results};
use crate::exact::{self, Unsolved};
use crate::games;
use crate::scenario::{Draft, Field, Kind, Origin, Problems, Setting, spelt};
use crate::sim::{self, Effort, Playable, Stopped, Watch};
use crate::text::{Lang, listed, t};
use serde_json::Value;

pub trait Model: Playable {
    fn solve(&self, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved>;

    fn places(&self, request: &RatingRequest, lang: Lang) -> Result<Rating<Box<dyn Model>>, String>;
}

impl<G: Game> Model for G {
    fn solve(&self, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved> {
        exact::solve(self, seed, watch)
    }

    fn places(&self, request: &RatingRequest, lang: Lang) -> Result<Rating<Box<dyn Model>>, String> {
        Ok(self.rating(request, lang)?.map(|game| Box::new(game) as Box<dyn Model>))
    }
}

/// How to get a scenario's results.
#[derive(Clone, Copy, Debug)]
pub enum Approach {
    Sample(Effort),
    Exact,
}

impl Approach {
    pub fn results(self, model: &dyn Model, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved> {
        match self {
            Self::Sample(effort) => Ok(sim::run(model, seed, effort, watch)?),
            Self::Exact => model.solve(seed, watch),
        }
    }

    /// For work that must know its size in advance: the trials that are surely enough; 0 if exact.
    pub fn fixed_trials(self) -> u64 {
        match self {
            Self::Sample(Effort::Trials(trials)) => trials,
            Self::Sample(Effort::Precision(margin)) => (*crate::stats::Z_95 / margin / 2.0).powi(2).ceil() as u64,
            Self::Exact => 0,
        }
    }

    /// As [`Approach::results`], where part of a run is of no use.
    pub fn whole_results(self, model: &dyn Model, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved> {
        self.results(model, seed, watch)
            .and_then(|results| if results.is_partial { Err(Unsolved::Stopped) } else { Ok(results) })
    }
}

impl From<Stopped> for Unsolved {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

/// A valid scenario, with the draft that its variants are made from.
pub struct Loaded {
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
            default != self.value && default.as_f64().is_none_or(|number| Some(number) != self.value.as_f64())
        })
    }

    /// The value as a player would say it.
    pub fn worded(&self, lang: Lang) -> String {
        match (self.field.kind, &self.value) {
            (Kind::Chance, value) => format!("{}%", lang.plain(value.as_f64().unwrap_or_default() * 100.0)),
            (Kind::Word(vocabulary), Value::String(word)) => t!(lang, format!("{}-{word}", vocabulary.kind)),
            (_, Value::Bool(holds)) => t!(lang, if *holds { "yes" } else { "no" }),
            (_, value) => spelt(value).replace(['[', ']'], ""),
        }
    }

    pub fn is_ruling(&self) -> bool {
        self.field.origin == Origin::Ruling
    }
}

impl Loaded {
    pub fn new(draft: Draft) -> Result<Self, Problems> {
        let (model, warnings) = games::load(&draft)?;
        Ok(Self { draft, model, warnings })
    }

    pub fn with(&self, settings: &[Setting]) -> Result<Self, Problems> {
        let mut draft = self.draft.clone();
        for setting in settings {
            draft.set(setting);
        }
        Self::new(draft)
    }

    /// The scenario with every default filled in; a key with no value is left out.
    pub fn resolved(&self) -> Value {
        let mut resolved = self.model.resolved();
        drop_nulls(&mut resolved);
        resolved
    }

    pub fn title(&self) -> String {
        self.model.resolved()["name"].as_str().map_or_else(|| self.stem(), str::to_owned)
    }

    /// The name of its file, without folder or extension.
    pub fn stem(&self) -> String {
        let name = &self.draft.source().name;
        std::path::Path::new(name).file_stem().map_or(name.clone(), |stem| stem.to_string_lossy().into_owned())
    }

    /// A sentence that lists the rules it changes, if it changes any.
    pub fn changed_rules(&self, lang: Lang) -> Option<String> {
        let changed = self.rules().into_iter().filter(RuleInForce::is_changed);
        let changed = listed(changed.map(|rule| format!("{} = {}", rule.field.key, spelt(&rule.value))));
        (!changed.is_empty()).then(|| t!(lang, "handout-changed", changed))
    }

    pub fn rules(&self) -> Vec<RuleInForce> {
        let resolved = self.model.resolved();
        let rule = |field: &'static Field| RuleInForce { field, value: resolved["rules"][field.key].clone() };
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
