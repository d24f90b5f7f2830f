//! Results to screens and files. Names no game.

// What each command has to say.
pub mod advise;
pub mod builds;
pub mod campaign;
pub mod check;
pub mod compare;
mod crossing;
pub mod fit;
mod handout;
pub mod init;
mod interim;
pub mod odds;
pub mod options;
mod ranking;
mod refusal;
pub mod replay;
pub mod rules;
mod run;
pub mod sensitivity;
mod spread;
pub mod subset;
pub mod sweep;
pub mod targets;
mod tradeoffs;
pub mod tune;
pub mod zone;

// The forms that it is said in.
mod answer;
mod chat;
pub mod csv;
mod draw;
mod folder;
mod html;
pub mod json;
mod markup;
mod notices;
pub mod skill;
pub mod tactics;
mod terminal;

pub use draw::Printer;
pub use folder::{Folder, FolderError, Home, Kept, Level, OutputFile};
pub use handout::{GmPage, Handout, Paper};
pub use markup::Format;
pub use notices::{Inputs, Notices, ScenarioInputs};
pub use run::{RunJson, RunReport};
pub use terminal::Screen;

use crate::text::Lang;
use crate::view::Chart;
use rayon::prelude::*;

/// What every chart of one report says above and below its plot.
#[derive(Clone)]
pub struct Caption {
    pub subtitle: String,
    /// What was changed, and the warnings.
    pub notes: Vec<String>,
    pub footer: String,
    /// There are intervals to draw.
    pub is_sampled: bool,
    pub lang: Lang,
}

/// A PNG of each chart.
pub fn pictures(
    charts: &[&Chart],
    caption: &Caption,
    printer: &Printer,
) -> Result<Vec<OutputFile<'static>>, String> {
    let picture = |chart: &&Chart| {
        Ok(OutputFile::new(
            format!("{}.png", chart.id),
            printer.png(&draw::chart(chart, caption, draw::WIDE), 1.5)?,
        ))
    };
    charts.par_iter().map(picture).collect()
}

impl Caption {
    pub fn new(
        subtitle: String,
        provenance: &str,
        is_exact: bool,
        notices: &Notices,
        lang: Lang,
    ) -> Self {
        Self {
            subtitle,
            notes: notices.under_a_chart(lang),
            footer: format!("Onslaught · {provenance}"),
            is_sampled: !is_exact,
            lang,
        }
    }
}
