//! Words for people: the message catalogue, the vocabulary of scenario files, and figures.

mod figures;
mod remark;
mod shell;
mod words;

pub use remark::{Change, Remark, Remedy};
pub use shell::Shell;
pub(crate) use words::words;
pub use words::{Vocabulary, Word, fold_name, fold_word, nearest, suggestion, tidy_name};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Ru,
}

macro_rules! catalogue {
    ($lang:literal) => {
        catalogue!($lang: "analysis", "command", "daejeon", "evergreen", "live", "report", "scenario", "workbench")
    };
    ($lang:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../locales/", $lang, "/", $file, ".ftl"))),*)
    };
}

const ENGLISH: &str = catalogue!("en");
const RUSSIAN: &str = catalogue!("ru");

fn bundle(code: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    let resource =
        FluentResource::try_new(source.to_owned()).expect("the built-in catalogue parses");
    bundle
        .add_resource(resource)
        .expect("the built-in catalogue repeats no message");
    bundle
}

impl Lang {
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static EN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle("en", ENGLISH));
        static RU: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle("ru", RUSSIAN));
        match self {
            Self::En => &EN,
            Self::Ru => &RU,
        }
    }

    pub fn knows(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// The message `id` with its blanks filled in. Call it through [`t!`].
    pub fn say(self, id: &str, blanks: &[(&str, &dyn Blank)]) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id}");
        let Some(pattern) = pattern else {
            return id.to_owned();
        };
        let args: FluentArgs = blanks
            .iter()
            .map(|(name, blank)| (*name, blank.value()))
            .collect();
        let mut faults = Vec::new();
        let text = bundle
            .format_pattern(pattern, Some(&args), &mut faults)
            .into_owned();
        debug_assert!(faults.is_empty(), "{id}: {faults:?}");
        // The stop of an abbreviation ends the sentence too.
        text.replace("п.п..", "п.п.")
    }
}

/// What can fill a blank in a message. Whole numbers choose the plural form.
pub trait Blank {
    fn value(&self) -> FluentValue<'_>;
}

impl Blank for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Blank for &str {
    fn value(&self) -> FluentValue<'_> {
        (*self).into()
    }
}

impl<T: Blank> Blank for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

macro_rules! number_blanks {
    ($($number:ty),*) => {
        $(impl Blank for $number {
            fn value(&self) -> FluentValue<'_> {
                (*self).into()
            }
        })*
    };
}
number_blanks!(u8, u16, u32, u64, usize, i8, i32, i64);

/// `t!(lang, "id", blank = value, same_name)`: a message from the catalogue.
macro_rules! t {
    ($lang:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $lang.say(&$id, &[$((stringify!($name), &$crate::text::t!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use t;

/// A user's text with control and direction-changing characters spelt out, so that it cannot
/// steer a terminal or break a page.
pub fn visible(text: &str) -> String {
    let hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if hidden(c) {
            shown.extend(c.escape_unicode())
        } else {
            shown.push(c)
        }
    }
    shown
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .map(|first| first.to_uppercase().chain(letters).collect())
        .unwrap_or_default()
}

/// The items with commas between them.
pub fn listed<S: AsRef<str>>(items: impl IntoIterator<Item = S>) -> String {
    let items: Vec<S> = items.into_iter().collect();
    items.iter().map(S::as_ref).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests;
