//! The games, and the one list that names them.

mod aims;
#[cfg(test)]
mod conformance;
pub mod daejeon;
pub mod evergreen;
mod examples;
#[cfg(test)]
pub mod testing;

pub use examples::{EXAMPLES, Example};

use crate::model::{Loaded, System};
use crate::scenario::{Draft, Format, Moment, Problems, Source};
use crate::text::{Lang, t};

/// The text of a game's starter in each language.
macro_rules! starter {
    ($system:literal) => {
        |lang| match lang {
            $crate::text::Lang::En => include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/locales/en/starters/",
                $system,
                ".toml"
            )),
            $crate::text::Lang::Ru => include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/locales/ru/starters/",
                $system,
                ".toml"
            )),
        }
    };
}
use starter;

/// The first is the default.
pub static SYSTEMS: [System; 2] = [daejeon::SYSTEM, evergreen::SYSTEM];
pub static FORMATS: [&Format; 2] = [SYSTEMS[0].format, SYSTEMS[1].format];

pub fn open(source: Source, lang: Lang) -> Result<Draft, Problems> {
    Ok(Draft::open(source, &FORMATS, lang)?.at(Moment::Now))
}

pub fn system_of(draft: &Draft) -> &'static System {
    let system = SYSTEMS
        .iter()
        .find(|system| system.format.system() == draft.format.system());
    system.expect("a draft has one of the systems' formats")
}

pub fn load(draft: Draft) -> Result<Loaded, Problems> {
    let lang = draft.lang();
    if draft.has("target") && !draft.has("party") {
        return Err(draft.refused(
            t!(lang, "targets-for-scenario"),
            t!(lang, "targets-for-scenario-fix"),
        ));
    }
    Loaded::new(system_of(&draft), draft)
}
