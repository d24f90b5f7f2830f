//! The fixed words of scenario files, and matching them as people type them.

use super::{Lang, listed, t};
use unicode_normalization::UnicodeNormalization;

/// The words of one kind. Each has its spellings, the canonical one first.
#[derive(Debug)]
pub struct Vocabulary {
    /// How the messages of its labels begin.
    pub kind: &'static str,
    pub spellings: &'static [&'static [&'static str]],
}

impl Vocabulary {
    pub fn keys(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.spellings.iter().map(|spellings| spellings[0])
    }

    pub fn find(&self, text: &str) -> Option<usize> {
        self.keys().position(|key| key == text).or_else(|| {
            let typed = fold_word(text);
            self.spellings
                .iter()
                .position(|spellings| spellings.iter().any(|own| folds_to(own, &typed)))
        })
    }

    /// A word as a file in this language would have it.
    pub fn spelt(&self, index: usize, lang: Lang) -> &'static str {
        let spellings = self.spellings[index];
        let is_russian = |spelling: &&&str| spelling.contains(|c| ('а'..='я').contains(&c));
        let russian = spellings.iter().find(is_russian);
        russian
            .filter(|_| lang == Lang::Ru)
            .unwrap_or(&spellings[0])
    }

    /// Every word, as a file in this language would have it.
    pub fn listed(&self, lang: Lang) -> String {
        listed((0..self.spellings.len()).map(|index| self.spelt(index, lang)))
    }

    /// How a word is shown to people, given its canonical spelling.
    pub fn label(&self, key: &str, lang: Lang) -> String {
        lang.say(&format!("{}-{key}", self.kind), &[])
    }

    pub fn nearest(&self, text: &str) -> Option<&'static str> {
        nearest(text, self.spellings.iter().copied().flatten().copied())
    }
}

/// An enum whose values are words of a scenario file. Declare one with [`words!`].
pub trait Word: Copy + 'static {
    const VOCABULARY: &'static Vocabulary;
    const ALL: &'static [Self];

    fn index(self) -> usize;

    /// The spelling in files, JSON and CSV.
    fn key(self) -> &'static str {
        Self::VOCABULARY.spellings[self.index()][0]
    }

    fn spelt(self, lang: Lang) -> &'static str {
        Self::VOCABULARY.spelt(self.index(), lang)
    }

    fn label(self, lang: Lang) -> String {
        Self::VOCABULARY.label(self.key(), lang)
    }

    fn parse(text: &str) -> Option<Self> {
        Self::VOCABULARY.find(text).map(|index| Self::ALL[index])
    }
}

/// Declares a [`Word`] enum: `pub enum Stat: "stat" { Physical = "physical" | "физика", ... }`.
macro_rules! words {
    ($(
        $(#[$attribute:meta])*
        pub enum $name:ident: $kind:literal {
            $($(#[$variant_attribute:meta])* $variant:ident = $key:literal $(| $spelling:literal)*,)+
        }
    )+) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$variant_attribute])* #[serde(rename = $key)] $variant,)+
        }

        impl $crate::text::Word for $name {
            const VOCABULARY: &'static $crate::text::Vocabulary =
                &$crate::text::Vocabulary { kind: $kind, spellings: &[$(&[$key $(, $spelling)*]),+] };
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    )+};
}
pub(crate) use words;

/// A name as it is kept: composed, with single plain spaces and none at the ends.
pub fn tidy_name(text: &str) -> String {
    let composed: String = text
        .nfc()
        .filter(|c| !matches!(c, '\u{200B}' | '\u{FEFF}'))
        .collect();
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Two names are the same if this makes them equal. A word processor curls quotes and lengthens
/// dashes unasked, so those are taken as typed.
pub fn fold_name(text: &str) -> String {
    if text
        .bytes()
        .all(|byte| byte.is_ascii_graphic() && byte != b'`')
    {
        return text.to_ascii_lowercase();
    }
    let as_typed = |c: char| match c {
        '‘' | '’' | 'ʼ' | '´' | '`' | '′' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '‐' | '‑' | '–' | '—' => Some('-'),
        '\u{AD}' | '\u{200E}' | '\u{200F}' => None,
        other => Some(other),
    };
    let folded = tidy_name(text).to_lowercase();
    folded.chars().filter_map(as_typed).collect()
}

/// As [`fold_name`], and `_`, `-` and a space are one thing, as are `е` and `ё`.
pub fn fold_word(text: &str) -> String {
    let folded = fold_name(text).replace('ё', "е");
    let parts = folded
        .split([' ', '_', '-'])
        .filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("-")
}

/// `fold_word(own) == folded`, for a spelling of our own. Those are tidy already, and a search
/// loads thousands of scenarios that would each fold them all again.
fn folds_to(own: &str, folded: &str) -> bool {
    let letters = own.chars().flat_map(char::to_lowercase).map(|c| match c {
        ' ' | '_' => '-',
        'ё' => 'е',
        other => other,
    });
    letters.eq(folded.chars())
}

/// The candidate that `text` is most likely a misspelling of, if any is close.
pub fn nearest<'a>(text: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = fold_word(text).chars().take(200).collect();
    let likeness = |candidate: &str| {
        let candidate = fold_word(candidate);
        let shortened = typed.chars().count() >= 3
            && (candidate.starts_with(&typed) || candidate.ends_with(&typed));
        strsim::normalized_damerau_levenshtein(&typed, &candidate).max(if shortened {
            0.6
        } else {
            0.0
        })
    };
    let close = candidates
        .into_iter()
        .map(|candidate| (likeness(candidate), candidate))
        .filter(|pair| pair.0 >= 0.5);
    close.min_by(|a, b| b.0.total_cmp(&a.0)).map(|pair| pair.1)
}

/// The nearest valid word, or else all of them.
pub fn suggestion<'a>(
    typed: &str,
    valid: impl Iterator<Item = &'a str> + Clone,
    lang: Lang,
) -> String {
    match nearest(typed, valid.clone()) {
        Some(word) => t!(lang, "did-you-mean", word),
        None if valid.clone().next().is_none() => t!(lang, "none-to-choose"),
        None => t!(
            lang,
            "one-of",
            words = listed(
                valid
                    .clone()
                    .take(40)
                    .chain(valid.skip(40).take(1).map(|_| "…"))
            )
        ),
    }
}
