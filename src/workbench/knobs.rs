//! The numbers that a designer can turn, what the GM's word can change, and the figures to judge by.

use super::forms::{choices, names, percent};
use super::{Bench, Choice, ScenarioFile};
use crate::engine::Unit;
use crate::model::Loaded;
use crate::request::Refusal;
use crate::scenario::{Field, Kind, Nudge, Origin, PLAYED, Preset, Record, key_of, spelt};
use crate::text::t;
use serde_json::Value;

/// A whole number is first tried this far to each side, or over all its range if that is no wider.
const REACH: i64 = 4;

crossing! { Deserialize:
    pub struct KnobsAsk {
        file: ScenarioFile,
    }
}

crossing! { Serialize:
    #[derive(Default)]
    pub struct Knobs {
        numbers: Vec<Knob>,
        /// The key of the one to offer first.
        suggested: Option<String>,
        /// What play changes.
        states: Vec<Knob>,
        /// The one that ratings go by comes first.
        metrics: Vec<Gauge>,
    }

    pub struct Knob {
        key: String,
        /// Whose it is.
        group: String,
        label: String,
        /// Empty if it has none. A chance is in percent, here and in its range.
        value: String,
        is_percent: bool,
        min: i64,
        max: i64,
        from: i64,
        to: i64,
        /// Empty for a number.
        choices: Vec<Choice>,
    }

    pub struct Gauge {
        value: String,
        label: String,
        is_percent: bool,
    }
}

/// A way into the scenario: by indices, and by the names that a key uses.
#[derive(Clone, Default)]
struct Way {
    path: Vec<String>,
    names: Vec<String>,
    is_state: bool,
}

impl Way {
    fn then(&self, step: &str, name: &str) -> Self {
        let with = |steps: &[String], step: &str| [steps, &[step.to_owned()]].concat();
        let name = if name == "*" || name == step {
            name.to_owned()
        } else {
            key_of(&[name])
        };
        Self {
            path: with(&self.path, step),
            names: with(&self.names, &name),
            ..*self
        }
    }
}

impl Knobs {
    fn gather(&mut self, scenario: &Loaded, record: &'static Record, table: &Value, way: &Way) {
        for field in record.fields.iter().filter(|field| field.key != PLAYED) {
            let (value, way) = (
                &table[field.key],
                Way {
                    is_state: way.is_state || field.is_state,
                    ..way.then(field.key, field.key)
                },
            );
            let beside = |key: &str| {
                Some(&table[key])
                    .filter(|value| !value.is_null())
                    .map(|value| {
                        if value.is_object() {
                            String::new()
                        } else {
                            spelt(value)
                        }
                    })
            };
            match (field.kind, value) {
                _ if !(field.has_use)(&beside) => {}
                (Kind::Record(inner) | Kind::Rules(inner), Value::Object(_)) => {
                    self.gather(scenario, inner, value, &way)
                }
                (Kind::Records { record, .. }, Value::Array(items)) => {
                    if way.path.len() == 1 && items.len() > 1 && record.identity().is_some() {
                        let of_all = record
                            .fields
                            .iter()
                            .filter(|field| field.is_basic || field.sample.is_some());
                        of_all.for_each(|field| {
                            self.add(
                                scenario,
                                field,
                                &Value::Null,
                                &way.then("*", "*").then(field.key, field.key),
                            )
                        });
                    }
                    for (index, item) in items.iter().enumerate() {
                        let index = index.to_string();
                        let name = record.identity().and_then(|key| item[key].as_str());
                        self.gather(
                            scenario,
                            record,
                            item,
                            &way.then(&index, name.unwrap_or(&index)),
                        );
                    }
                }
                (Kind::Numbers { min, max, .. }, Value::Array(numbers)) => {
                    let each = Field {
                        kind: Kind::Whole { min, max },
                        ..*field
                    };
                    for (index, number) in numbers.iter().enumerate() {
                        self.add(
                            scenario,
                            &each,
                            number,
                            &way.then(&index.to_string(), &index.to_string()),
                        );
                    }
                }
                _ => self.add(scenario, field, value, &way),
            }
        }
    }

    fn add(&mut self, scenario: &Loaded, field: &Field, value: &Value, way: &Way) {
        let (draft, lang) = (&scenario.draft, scenario.lang());
        let group = match way.path.len() {
            _ if field.origin != Origin::Scenario => t!(lang, "knobs-of-rules"),
            1 => t!(lang, "knobs-of-scenario"),
            _ => draft.path_in_words(&way.path[..2]),
        };
        let mut knob = Knob {
            key: way.names.join("."),
            label: draft.path_in_words(&way.path),
            group,
            value: if value.is_null() {
                String::new()
            } else {
                spelt(value)
            },
            is_percent: false,
            min: 0,
            max: 100,
            from: 0,
            to: 100,
            choices: Vec::new(),
        };
        match (field.kind, field.refers_to) {
            (Kind::Chance, _) => {
                (knob.is_percent, knob.value) =
                    (true, value.as_f64().map_or(String::new(), percent))
            }
            (Kind::Whole { min, max }, _) => {
                let middle = value
                    .as_i64()
                    .or(field.sample.and_then(|sample| sample.parse().ok()))
                    .unwrap_or(0);
                (knob.min, knob.max) = (min, max);
                (knob.from, knob.to) = if max - min <= 2 * REACH {
                    (min, max)
                } else {
                    (
                        (middle - REACH).clamp(min, max),
                        (middle + REACH).clamp(min, max),
                    )
                };
            }
            (Kind::Word(words), _) => knob.choices = choices(words, lang),
            (Kind::Name, Some(list)) => knob.choices = names(draft, list),
            (Kind::Flag, _) => {
                knob.choices = [("true", "yes"), ("false", "no")]
                    .map(|(value, id)| Choice {
                        value: value.into(),
                        label: t!(lang, id),
                    })
                    .into()
            }
            _ => return,
        }
        // A number that is left to the rules unless it is given, as a difficulty is, is the usual one to tune.
        let is_of_the_party = knob.key.starts_with("party.");
        if field.preset == Preset::Absent && field.sample.is_some() && !is_of_the_party {
            self.suggested.get_or_insert_with(|| knob.key.clone());
        }
        self.states.extend(way.is_state.then(|| knob.clone()));
        self.numbers
            .extend((field.nudge != Nudge::Never && knob.choices.is_empty()).then_some(knob));
    }
}

impl KnobsAsk {
    pub(super) fn answer(self, Bench { lang, .. }: Bench) -> Result<Knobs, Refusal> {
        let (scenario, mut knobs) = (self.file.load(lang)?, Knobs::default());
        knobs.gather(
            &scenario,
            scenario.draft.format.record,
            &scenario.resolved(),
            &Way::default(),
        );
        let (metrics, danger) = (scenario.model.metrics(), scenario.model.survival().danger());
        let others = metrics
            .outcomes()
            .filter(|(id, _)| *id != danger)
            .map(|(_, metric)| metric);
        let gauges = [&metrics[danger]]
            .into_iter()
            .chain(others)
            .map(|metric| Gauge {
                value: metric.name.clone(),
                label: metric.label(lang),
                is_percent: metric.family.unit == Unit::Probability,
            });
        Ok(Knobs {
            metrics: gauges.collect(),
            ..knobs
        })
    }
}
