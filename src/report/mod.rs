//! Each result as a [`Document`](crate::view::Document), and a document as text, a page or drawings. Names no game.

// What each command has to say.
pub mod advise;
pub mod builds;
pub mod campaign;
pub mod check;
pub mod compare;
pub mod fit;
pub mod handout;
pub mod init;
pub mod live;
pub mod odds;
pub mod options;
pub mod replay;
pub mod review;
pub mod rules;
pub mod run;
pub mod sensitivity;
pub mod sweep;
pub mod tactics;
pub mod targets;
pub mod tune;
pub mod zone;

// What several of them say.
mod crossing;
mod interim;
mod notices;
mod ranking;
mod refusal;
pub mod skill;
mod spread;
mod tradeoffs;

// The forms that it is said in.
mod chat;
mod csv;
pub mod draw;
mod html;
mod markup;
mod screen;

pub use markup::Format;
pub use notices::{Inputs, ScenarioInputs};
pub use refusal::explain_io;
pub use screen::Layout;

use crate::analysis::{Approach, Provenance};
use crate::dice::Seed;
use crate::engine::SampleSize;
use crate::sim::Effort;
use crate::text::{Lang, t};
use crate::view::Document;

impl SampleSize {
    /// An empty document that says how its figures were got: exactly, or as the message `sampled` has it.
    fn document(self, title: String, sampled: &str, Seed(seed): Seed, lang: Lang) -> Document {
        let how = match self {
            Self::Exact => t!(lang, "solved-exactly"),
            Self::Games(games) => t!(
                lang,
                sampled,
                games = lang.games(games),
                seed = seed.to_string()
            ),
        };
        Document::new(title, how, self == Self::Exact, lang)
    }
}

impl Provenance {
    /// An empty document that says `100,000 games each, seed 1`.
    fn document(self, title: String, lang: Lang) -> Document {
        let Approach::Sample(Effort::Precision(margin)) = self.approach else {
            let size = self.approach.fixed_size();
            return size.document(title, "sampled-each", self.seed, lang);
        };
        let (points, seed) = (lang.plain(margin * 100.0), self.seed.0.to_string());
        Document::new(title, t!(lang, "sampled-to", points, seed), false, lang)
    }
}
