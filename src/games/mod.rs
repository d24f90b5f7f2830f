//! The games, and the one list that names them.

#[cfg(test)]
mod conformance;
pub mod daejeon;
pub mod evergreen;
mod examples;
#[cfg(test)]
pub mod testing;

pub use examples::{EXAMPLES, Example};

use crate::model::Model;
use crate::scenario::{Draft, Format, Problems, Source};
use crate::text::Lang;

type Load = fn(&Draft) -> Result<(Box<dyn Model>, Problems), Problems>;

/// A game as the rest of the program knows it.
pub struct System {
    pub format: &'static Format,
    load: Load,
    /// The smallest valid scenario, for commands that need only the rules.
    blank: &'static str,
    /// A party of this size in one place, for `zone` with no file.
    pub standard_scenario: Option<fn(usize, Lang) -> String>,
}

/// The first is the default.
pub static SYSTEMS: [System; 2] = [daejeon::SYSTEM, evergreen::SYSTEM];
pub static FORMATS: [&Format; 2] = [SYSTEMS[0].format, SYSTEMS[1].format];

impl System {
    pub fn blank(&self) -> Source {
        Source::new(self.format.system(), self.blank)
    }
}

pub fn open(source: Source, lang: Lang) -> Result<Draft, Problems> {
    Draft::open(source, &FORMATS, lang)
}

pub fn load(draft: &Draft) -> Result<(Box<dyn Model>, Problems), Problems> {
    let system = SYSTEMS.iter().find(|system| system.format.system() == draft.format.system());
    (system.expect("a draft has one of the systems' formats").load)(draft)
}
