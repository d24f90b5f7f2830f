//! A scenario as a form. It is made from the declarations of the keys, so it knows no game.

use super::{Choice, plain};
use crate::engine::SKILLED;
use crate::games;
use crate::scenario::{
    Draft, Field, Kind, Origin, PLAYED, Preset, Record, Written, parse_flag, parse_fraction,
    split_list,
};
use crate::text::{Lang, Vocabulary, Word, fold_name, t};

crossing! { Serialize:
    pub struct RuleGroup {
        title: String,
        controls: Vec<Control>,
    }

    pub struct Control {
        path: Vec<String>,
        label: String,
        hint: String,
        is_basic: bool,
        /// It is in the file, and not at its default.
        is_given: bool,
        /// The game's records have the last word on it.
        is_settled: bool,
        /// Of a rule.
        origin: Option<String>,
        input: Input,
    }

    /// A value is as it is written, or else the default, or else empty.
    #[serde(tag = "kind", rename_all_fields = "camelCase")]
    pub enum Input {
        Text { value: String },
        /// `start` is where stepping from no value leads.
        Whole { value: String, min: i64, max: i64, start: i64 },
        Percent { value: String },
        Wholes { values: Vec<Choice>, min: i64, max: i64 },
        Flag { value: bool },
        /// The empty value stands for no choice.
        One { value: String, choices: Vec<Choice> },
        Several { values: Vec<String>, choices: Vec<Choice>, is_optional: bool },
        /// With no controls, it is not there.
        Table { controls: Vec<Control>, is_optional: bool },
        List { items: Vec<Item>, one: String, has_room: bool },
    }

    pub struct Item {
        path: Vec<String>,
        title: String,
        controls: Vec<Control>,
    }
}

pub fn choices(words: &'static Vocabulary, lang: Lang) -> Vec<Choice> {
    let choice = |key: &str| Choice {
        value: key.to_owned(),
        label: Kind::Word(words).labelled(key, lang),
    };
    words.keys().map(choice).collect()
}

/// The names of what is in a list at the top of the file.
pub fn names(draft: &Draft, list: &str) -> Vec<Choice> {
    let items = draft
        .written()
        .get(list)
        .into_iter()
        .flat_map(Written::items);
    items
        .filter_map(|item| item.get("name")?.text())
        .map(|name| Choice {
            label: name.clone(),
            value: name,
        })
        .collect()
}

pub fn percent(chance: f64) -> String {
    ((chance * 1e8).round() / 1e6).to_string()
}

pub struct Form<'a> {
    draft: &'a Draft,
    /// The names in the last record of the game.
    in_play: Vec<String>,
    lang: Lang,
}

/// A table of the file.
#[derive(Clone, Copy)]
struct Place<'a> {
    record: &'static Record,
    written: Option<Written<'a>>,
    path: &'a [String],
    is_in_play: bool,
}

impl<'a> Form<'a> {
    pub fn new(draft: &'a Draft) -> Self {
        let state = draft
            .written()
            .get(PLAYED)
            .and_then(|records| records.items().next_back()?.get("state"));
        let in_play = state
            .into_iter()
            .flat_map(Written::entries)
            .flat_map(|(_, list)| list.items());
        Self {
            draft,
            lang: draft.lang(),
            in_play: in_play
                .filter_map(|item| Some(fold_name(&item.get("name")?.text()?)))
                .collect(),
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.in_play.is_empty()
    }

    /// All but the rules.
    pub fn of_the_scenario(&self) -> Vec<Control> {
        self.controls(Place {
            record: self.draft.format.record,
            written: Some(self.draft.written()),
            path: &[],
            is_in_play: false,
        })
    }

    fn controls(&self, place: Place) -> Vec<Control> {
        let fields = place
            .record
            .fields
            .iter()
            .filter(|field| !["system", PLAYED].contains(&field.key));
        fields
            .filter_map(|field| self.control(field, place))
            .collect()
    }

    /// None for what only the text can hold, and for what has no use where it stands.
    fn control(&self, field: &'static Field, place: Place) -> Option<Control> {
        let (lang, beside) = (self.lang, |key: &str| place.written?.get(key));
        let (written, path) = (
            beside(field.key),
            [place.path, &[field.key.to_owned()]].concat(),
        );
        if written.is_none()
            && !(field.has_use)(&|key| Some(beside(key)?.text().unwrap_or_default()))
        {
            return None;
        }
        let (label, meaning) = (
            place.record.label(field, lang),
            place.record.meaning(field, lang),
        );
        let is_default = written.is_some_and(|written| {
            let default = field.default_text().unwrap_or_default();
            written.text().map_or_else(
                || texts(written) == listed_in(default) && written.entries().next().is_none(),
                |text| text == default,
            )
        });
        Some(Control {
            hint: if meaning == label {
                String::new()
            } else {
                plain::words(&meaning, &[self.draft.format], lang)
            },
            label,
            is_basic: field.is_basic || field.preset == Preset::Required,
            is_given: written.is_some() && !is_default,
            is_settled: field.is_state && place.is_in_play,
            origin: (field.origin != Origin::Scenario).then(|| field.origin.label(lang)),
            input: self.input(
                field,
                Place {
                    written,
                    path: &path,
                    ..place
                },
            )?,
            path,
        })
    }

    /// The place is the value's own, in the field's table.
    fn input(
        &self,
        field: &'static Field,
        place @ Place {
            written, record, ..
        }: Place,
    ) -> Option<Input> {
        let (lang, default, is_optional) = (
            self.lang,
            field.default_text().unwrap_or_default(),
            field.preset == Preset::Absent,
        );
        let value = written.map_or(Some(default.to_owned()), Written::text);
        let values = written.map_or(listed_in(default), texts);
        let one_of = |mut choices: Vec<Choice>, value: Option<String>| {
            let typed = value.unwrap_or_default();
            let known = choices
                .iter()
                .find(|choice| fold_name(&choice.value) == fold_name(&typed));
            let value = known.map_or(typed, |choice| choice.value.clone());
            if !value.is_empty() && choices.iter().all(|choice| choice.value != value) {
                choices.push(Choice {
                    value: value.clone(),
                    label: value.clone(),
                });
            }
            if is_optional || value.is_empty() {
                let is_in_the_text = written.is_some() && value.is_empty();
                choices.insert(
                    0,
                    Choice {
                        value: String::new(),
                        label: t!(
                            lang,
                            if is_in_the_text {
                                "choice-in-text"
                            } else {
                                "choice-none"
                            }
                        ),
                    },
                );
            }
            Input::One { value, choices }
        };
        let canonical = |words: &Vocabulary, word: String| {
            words
                .find(&word)
                .map_or(word, |index| words.spellings[index][0].to_owned())
        };
        Some(match (field.kind, field.refers_to) {
            (Kind::Name, Some(list)) => one_of(names(self.draft, list), value),
            (Kind::Name | Kind::Text | Kind::Dice, _) => Input::Text {
                value: value.unwrap_or_default(),
            },
            (Kind::Whole { min, max } | Kind::OneOrMore { min, max, .. }, _) => {
                let start = field
                    .sample
                    .and_then(|sample| sample.parse().ok())
                    .unwrap_or(0_i64.clamp(min, max));
                Input::Whole {
                    value: value?,
                    min,
                    max,
                    start,
                }
            }
            (Kind::Chance, _) => Input::Percent {
                value: value
                    .map(|text| parse_fraction(&text).map_or(text, percent))
                    .unwrap_or_default(),
            },
            (Kind::Numbers { min, max, .. }, _) => {
                let labelled = |(index, value)| Choice {
                    value,
                    label: record.label_of_place(field, index, lang),
                };
                Input::Wholes {
                    values: values.into_iter().enumerate().map(labelled).collect(),
                    min,
                    max,
                }
            }
            (Kind::Flag, _) if is_optional => {
                let answers = [("true", "yes"), ("false", "no")].map(|(value, id)| Choice {
                    value: value.into(),
                    label: t!(lang, id),
                });
                one_of(
                    answers.into(),
                    value.map(|text| parse_flag(&text).map_or(text, |flag| flag.to_string())),
                )
            }
            (Kind::Flag, _) => Input::Flag {
                value: value.and_then(|text| parse_flag(&text)).unwrap_or(false),
            },
            (Kind::Word(words), _) => one_of(
                choices(words, lang),
                value.map(|word| canonical(words, word)),
            ),
            (Kind::Words(words), _) => Input::Several {
                values: values
                    .into_iter()
                    .map(|word| canonical(words, word))
                    .collect(),
                choices: choices(words, lang),
                is_optional,
            },
            (Kind::Names, Some(list)) => {
                let choices = names(self.draft, list);
                let known = |name: String| {
                    choices
                        .iter()
                        .find(|choice| fold_name(&choice.value) == fold_name(&name))
                        .map_or(name, |choice| choice.value.clone())
                };
                Input::Several {
                    values: values.into_iter().map(known).collect(),
                    choices,
                    is_optional,
                }
            }
            (Kind::Tactic, _) => one_of(self.tactics(), value),
            (Kind::Record(record), _) => {
                let is_there = written.is_some() || !is_optional;
                let controls = is_there.then(|| {
                    self.controls(Place {
                        record,
                        is_in_play: place.is_in_play,
                        ..place
                    })
                });
                Input::Table {
                    controls: controls.unwrap_or_default(),
                    is_optional,
                }
            }
            (Kind::Records { record, most }, _) => {
                let items = written.into_iter().flat_map(Written::items).enumerate();
                let items = Vec::from_iter(items.map(|(index, item)| {
                    self.item(
                        index,
                        Place {
                            record,
                            written: Some(item),
                            ..place
                        },
                    )
                }));
                Input::List {
                    has_room: items.len() < most,
                    items,
                    one: record.one(lang),
                }
            }
            _ => return None,
        })
    }

    /// The place has the path of the list.
    fn item(
        &self,
        index: usize,
        place @ Place {
            record, written, ..
        }: Place,
    ) -> Item {
        let name = written.and_then(|item| item.get(record.identity().unwrap_or("name"))?.text());
        let is_in_play = place.is_in_play
            || name
                .as_ref()
                .is_some_and(|name| self.in_play.contains(&fold_name(name)));
        let path = [place.path, &[index.to_string()]].concat();
        Item {
            title: name.unwrap_or_else(|| format!("{} {}", record.one(self.lang), index + 1)),
            controls: self.controls(Place {
                path: &path,
                is_in_play,
                ..place
            }),
            path,
        }
    }

    fn tactics(&self) -> Vec<Choice> {
        let built_in = games::system_of(self.draft)
            .tactics
            .iter()
            .map(|(name, _)| *name)
            .filter(|name| *name != SKILLED)
            .chain([SKILLED]);
        let built_in = built_in.map(|name| Choice {
            value: name.into(),
            label: t!(self.lang, format!("choice-tactic-{name}")),
        });
        let own = self
            .draft
            .written()
            .get("tactics")
            .into_iter()
            .flat_map(Written::entries);
        built_in
            .chain(own.map(|(name, _)| Choice {
                label: name.clone(),
                value: name,
            }))
            .collect()
    }

    /// By the first part of their keys.
    pub fn rules(&self) -> Vec<RuleGroup> {
        let place = Place {
            record: self.draft.format.rules(),
            written: self.draft.written().get("rules"),
            path: &["rules".into()],
            is_in_play: false,
        };
        let topic = |control: &Control| {
            control.path[1]
                .split('.')
                .next()
                .unwrap_or_default()
                .replace('_', "-")
        };
        let group = |controls: &[Control]| {
            let id = format!("rules-of-{}", topic(&controls[0]));
            RuleGroup {
                title: t!(
                    self.lang,
                    if self.lang.knows(&id) {
                        id.as_str()
                    } else {
                        "rules-of-other"
                    }
                ),
                controls: controls.to_vec(),
            }
        };
        self.controls(place)
            .chunk_by(|a, b| topic(a) == topic(b))
            .map(group)
            .collect()
    }
}

fn texts(written: Written) -> Vec<String> {
    written
        .items()
        .filter_map(Written::text)
        .chain(written.text())
        .chain(
            written
                .items()
                .filter(|item| item.text().is_none())
                .map(|_| String::new()),
        )
        .collect()
}

fn listed_in(default: &str) -> Vec<String> {
    split_list(default.trim_matches(['[', ']', '{', '}']))
        .into_iter()
        .map(String::from)
        .collect()
}
