//! The keys of a file as data. One declaration feeds parsing, `--set`, `rules`, `schema`,
//! `sensitivity` and the manual.

use crate::text::{Lang, Vocabulary, fold_word, listed, t, words};
use serde_json::Value;

pub const MAX_WEIGHT: i32 = 1000;

/// The scenario file of one game.
pub struct Format {
    /// The spellings of its `system`.
    pub names: &'static Vocabulary,
    pub record: &'static Record,
}

impl Format {
    pub fn system(&self) -> &'static str {
        self.names.spellings[0][0]
    }

    pub fn title(&self, lang: Lang) -> String {
        t!(lang, format!("system-{}", self.system()))
    }

    pub fn rules(&self) -> &'static Record {
        let rules = self.record.fields.iter().find_map(|field| {
            if let Kind::Rules(rules) = field.kind {
                Some(rules)
            } else {
                None
            }
        });
        rules.expect("every game has rule keys")
    }

    /// The keys of one of the party.
    pub fn character(&self) -> &'static Record {
        match self.record.find("party").map(|party| party.kind) {
            Some(Kind::Records { record, .. }) => record,
            _ => unreachable!("every game has a party"),
        }
    }
}

/// The keys of one kind of table.
pub struct Record {
    /// A key's meaning is the message `<topic>-<key>`.
    pub topic: &'static str,
    pub fields: &'static [Field],
}

impl Record {
    pub fn find(&self, key: &str) -> Option<&'static Field> {
        self.fields
            .iter()
            .find(|field| field.key == key)
            .or_else(|| {
                let typed = fold_key(key);
                self.fields.iter().find(|field| {
                    [field.key]
                        .iter()
                        .chain(field.aliases)
                        .any(|spelling| fold_key(spelling) == typed)
                })
            })
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.fields.iter().map(|field| field.key)
    }

    pub fn meaning(&self, field: &Field, lang: Lang) -> String {
        t!(
            lang,
            format!("{}-{}", self.topic, field.key.replace(['.', '_'], "-"))
        )
    }

    /// What a form calls it: the message `label-<topic>-<key>`, or else its meaning.
    pub fn label(&self, field: &Field, lang: Lang) -> String {
        let id = format!(
            "label-{}-{}",
            self.topic,
            field.key.replace(['.', '_'], "-")
        );
        if lang.knows(&id) {
            t!(lang, id)
        } else {
            self.meaning(field, lang)
        }
    }

    /// What one such table is called: `Zone`.
    pub fn one(&self, lang: Lang) -> String {
        let id = format!("one-{}", self.topic);
        t!(
            lang,
            if lang.knows(&id) {
                id.as_str()
            } else {
                "one-item"
            }
        )
    }

    /// What a form calls the number in this place of a list.
    pub fn label_of_place(&self, field: &Field, index: usize, lang: Lang) -> String {
        let id = format!(
            "place-{}-{}",
            self.topic,
            field.key.replace(['.', '_'], "-")
        );
        t!(
            lang,
            if lang.knows(&id) {
                id.as_str()
            } else {
                "place-in-list"
            },
            index,
            number = index + 1
        )
    }

    pub fn required_keys(&self) -> impl Iterator<Item = &'static str> + use<> {
        let is_required = |field: &&Field| field.preset == Preset::Required;
        self.fields
            .iter()
            .filter(is_required)
            .map(|field| field.key)
    }

    /// Whether one key alone cannot make such a table.
    pub fn has_required_keys(&self) -> bool {
        self.required_keys().next().is_some()
    }

    /// The key that tells one such record from another, and that a bare word stands for.
    pub fn identity(&self) -> Option<&'static str> {
        self.fields
            .first()
            .filter(|field| matches!(field.kind, Kind::Name))
            .map(|field| field.key)
    }
}

pub fn fold_key(key: &str) -> String {
    key.split('.').map(fold_word).collect::<Vec<_>>().join(".")
}

#[derive(Clone, Copy)]
pub struct Field {
    pub key: &'static str,
    pub aliases: &'static [&'static str],
    pub kind: Kind,
    pub preset: Preset,
    pub origin: Origin,
    pub nudge: Nudge,
    /// Play changes it. Of a character, it says how they stand in this game, and not who they are.
    pub is_state: bool,
    /// Of a character: it belongs to this scenario, and not to the party, though play does not change it.
    pub is_of_the_scenario: bool,
    /// A form shows it at once, and not among the rest.
    pub is_basic: bool,
    /// The list, at the top of the file, whose items it names.
    pub refers_to: Option<&'static str>,
    /// What a form starts it at, where it has no default.
    pub sample: Option<&'static str>,
    /// Whether the key has a use beside the others of its table. A `*` passes over where not.
    pub has_use: fn(Neighbours) -> bool,
}

/// Gives what is written for another key of the same table; for a list or a table, an empty text.
pub type Neighbours<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Clone, Copy)]
pub enum Kind {
    Whole {
        min: i64,
        max: i64,
    },
    Chance,
    /// Any number, whole or not.
    Weight,
    /// Weights by name. A name may have dots, however the file nests it.
    Weights,
    /// One whole number, or a short list of them.
    OneOrMore {
        min: i64,
        max: i64,
        most: usize,
    },
    /// Whole numbers by name, in the same way.
    Wholes {
        min: i64,
        max: i64,
    },
    Flag,
    /// Such as `3d6`.
    Dice,
    Name,
    /// Kept as it is written, such as a path.
    Text,
    Texts,
    Word(&'static Vocabulary),
    Words(&'static Vocabulary),
    Names,
    Numbers {
        len: usize,
        min: i64,
        max: i64,
        ascending: bool,
    },
    Record(&'static Record),
    Records {
        record: &'static Record,
        most: usize,
    },
    /// A tactic's name, or its lines.
    Tactic,
    /// Tactics by name.
    Tactics,
    /// A record whose keys are dotted, however the file nests them.
    Rules(&'static Record),
}

impl Kind {
    /// A value as a form shows it.
    pub fn labelled(self, value: &str, lang: Lang) -> String {
        match self {
            Self::Word(words) if lang.knows(&format!("{}-{value}", words.kind)) => {
                words.label(value, lang)
            }
            _ => self.worded(value, lang),
        }
    }

    /// A value as `--set` takes it, with its words in the reader's language.
    pub fn worded(self, value: &str, lang: Lang) -> String {
        let word = |words: &Vocabulary, word: &str| {
            let known = words.find(word).map(|index| words.spelt(index, lang));
            known.unwrap_or(word).to_owned()
        };
        match (self, value) {
            (Self::Word(words), _) => word(words, value),
            (Self::Words(words), _) => {
                let items = super::split_list(value.trim_matches(['[', ']']));
                listed(items.into_iter().map(|item| word(words, item)))
            }
            (Self::Flag, "true") => t!(lang, "yes"),
            (Self::Flag, "false") => t!(lang, "no"),
            _ => value.to_owned(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Preset {
    Required,
    Absent,
    /// Spelt as `--set` takes it.
    Value(&'static str),
}

words! {
    /// Who chose a number: the rulebook, we where the book is silent, or the scenario's author.
    pub enum Origin: "origin" {
        Book = "book",
        Ruling = "ruling",
        Scenario = "scenario",
    }
}

/// What `sensitivity` tries in place of a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nudge {
    Never,
    /// A step each way: 1, a tenth of a chance, or the next word; for a ruling, every other word.
    Steps,
    /// The next word each way, even for a ruling, since the words are degrees of one thing.
    Degrees,
    To(&'static [&'static str]),
}

impl Field {
    pub const fn keyed(self, key: &'static str) -> Self {
        Self { key, ..self }
    }

    pub const fn or(self, preset: &'static str) -> Self {
        Self {
            preset: Preset::Value(preset),
            ..self
        }
    }

    pub const fn optional(self) -> Self {
        Self {
            preset: Preset::Absent,
            ..self
        }
    }

    pub const fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn of_use(self, has_use: fn(Neighbours) -> bool) -> Self {
        Self { has_use, ..self }
    }

    pub const fn state(self) -> Self {
        Self {
            is_state: true,
            ..self
        }
    }

    pub const fn of_the_scenario(self) -> Self {
        Self {
            is_of_the_scenario: true,
            ..self
        }
    }

    pub const fn basic(self) -> Self {
        Self {
            is_basic: true,
            ..self
        }
    }

    pub const fn naming(self, list: &'static str) -> Self {
        Self {
            refers_to: Some(list),
            ..self
        }
    }

    pub const fn such_as(self, sample: &'static str) -> Self {
        Self {
            sample: Some(sample),
            ..self
        }
    }

    pub const fn nudged(self) -> Self {
        match self.nudge {
            Nudge::Degrees => self,
            _ => Self {
                nudge: Nudge::Steps,
                ..self
            },
        }
    }

    pub const fn by_degrees(self) -> Self {
        Self {
            nudge: Nudge::Degrees,
            ..self
        }
    }

    pub const fn unnudged(self) -> Self {
        Self {
            nudge: Nudge::Never,
            ..self
        }
    }

    pub const fn alternatives(self, values: &'static [&'static str]) -> Self {
        Self {
            nudge: Nudge::To(values),
            ..self
        }
    }

    pub const fn book(self, preset: &'static str) -> Self {
        Self {
            origin: Origin::Book,
            ..self.or(preset).nudged()
        }
    }

    pub const fn ruling(self, preset: &'static str) -> Self {
        Self {
            origin: Origin::Ruling,
            ..self.or(preset).nudged()
        }
    }

    pub fn default_value(&self) -> Option<Value> {
        let text = self.default_text()?;
        let words = |list: &str| super::split_list(list.trim_matches(['[', ']'])).into();
        Some(serde_json::from_str(text).unwrap_or_else(|_| {
            if text.starts_with('[') {
                words(text)
            } else {
                text.into()
            }
        }))
    }

    pub fn default_text(&self) -> Option<&'static str> {
        if let Preset::Value(text) = self.preset {
            Some(text)
        } else {
            None
        }
    }
}

impl Kind {
    /// Whether a number is within the range of this kind. A word stands as its place.
    pub fn allows(self, number: f64) -> bool {
        match self {
            Self::Whole { min, max } => (min as f64..=max as f64).contains(&number),
            Self::Word(words) => (0.0..words.spellings.len() as f64).contains(&number),
            _ => (0.0..=1.0).contains(&number),
        }
    }

    /// For a table of numbers by name, the kind of each.
    pub fn of_each_name(self) -> Option<Self> {
        match self {
            Self::Weights => Some(Self::Weight),
            Self::Wholes { min, max } => Some(Self::Whole { min, max }),
            _ => None,
        }
    }
    /// What a value of this kind looks like, for a person.
    pub fn expectation(self, lang: Lang) -> String {
        let words = |vocabulary: &Vocabulary| vocabulary.listed(lang);
        match self {
            Self::Whole { min, max } => t!(lang, "kind-whole", min, max),
            Self::Chance => t!(lang, "kind-chance"),
            Self::Weight => t!(lang, "kind-weight", most = MAX_WEIGHT),
            Self::Weights => t!(lang, "kind-weights"),
            Self::Wholes { min, max } => t!(lang, "kind-wholes", min, max),
            Self::OneOrMore { min, max, most } => t!(lang, "kind-one-or-more", min, max, most),
            Self::Flag => t!(lang, "kind-flag"),
            Self::Dice => t!(lang, "kind-dice"),
            Self::Name => t!(lang, "kind-name"),
            Self::Word(vocabulary) => t!(lang, "kind-word", words = words(vocabulary)),
            Self::Words(vocabulary) => t!(lang, "kind-words", words = words(vocabulary)),
            Self::Text => t!(lang, "kind-text"),
            Self::Texts => t!(lang, "kind-texts"),
            Self::Names => t!(lang, "kind-names"),
            Self::Numbers {
                len,
                min,
                max,
                ascending,
            } => {
                t!(
                    lang,
                    if ascending {
                        "kind-ascending"
                    } else {
                        "kind-numbers"
                    },
                    len,
                    min,
                    max
                )
            }
            Self::Record(record) => t!(
                lang,
                "kind-record",
                keys = crate::text::listed(record.keys())
            ),
            Self::Records { most, .. } => t!(lang, "kind-records", most),
            Self::Tactic => t!(lang, "kind-tactic"),
            Self::Tactics | Self::Rules(_) => t!(lang, "kind-table"),
        }
    }
}

/// The starts of field declarations. A field is required until it is given a default.
pub mod fields {
    use super::{Field, Kind, Nudge, Origin, Preset, Record};
    use crate::text::Word;

    pub const MAX_MODIFIER: i64 = 20;

    pub const fn of_kind(kind: Kind) -> Field {
        Field {
            key: "",
            aliases: &[],
            kind,
            preset: Preset::Required,
            origin: Origin::Scenario,
            nudge: Nudge::Never,
            is_state: false,
            is_of_the_scenario: false,
            is_basic: false,
            refers_to: None,
            sample: None,
            has_use: |_| true,
        }
    }

    pub const NAME: Field = of_kind(Kind::Name);
    pub const CHANCE: Field = of_kind(Kind::Chance);
    pub const FLAG: Field = of_kind(Kind::Flag);
    pub const MODIFIER: Field = whole(-MAX_MODIFIER, MAX_MODIFIER);
    pub const AMOUNT: Field = whole(0, MAX_MODIFIER);

    pub const fn whole(min: i64, max: i64) -> Field {
        of_kind(Kind::Whole { min, max })
    }

    pub const fn numbers(len: usize, min: i64, max: i64) -> Field {
        of_kind(Kind::Numbers {
            len,
            min,
            max,
            ascending: false,
        })
    }

    pub const fn ascending(len: usize, min: i64, max: i64) -> Field {
        of_kind(Kind::Numbers {
            len,
            min,
            max,
            ascending: true,
        })
    }

    pub const fn word<W: Word>() -> Field {
        of_kind(Kind::Word(W::VOCABULARY))
    }

    pub const fn words<W: Word>() -> Field {
        of_kind(Kind::Words(W::VOCABULARY))
    }

    pub const fn table(record: &'static Record) -> Field {
        of_kind(Kind::Record(record))
    }

    pub const fn tables(record: &'static Record, most: usize) -> Field {
        of_kind(Kind::Records { record, most })
    }
}

/// Declares a struct and its [`Record`] together: `field as "key": Type = declaration,`.
macro_rules! record {
    ($(
        $(#[$attribute:meta])*
        pub struct $name:ident: $topic:literal {
            $($field:ident $(as $key:literal)?: $type:ty = $declaration:expr,)+
        }
    )+) => {$(
        $(#[$attribute])*
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        pub struct $name {
            $($(#[serde(rename = $key)])? pub $field: $type,)+
        }

        impl $name {
            pub const RECORD: &'static $crate::scenario::Record = &$crate::scenario::Record {
                topic: $topic,
                fields: &[$($declaration.keyed([$($key,)? stringify!($field)][0])),+],
            };
        }
    )+};
}
pub(crate) use record;
