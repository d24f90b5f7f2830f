//! Results to screens and files. Names no game.

pub mod csv;
mod draw;
mod folder;
mod handout;
mod html;
pub mod json;
mod rules;
mod run;
mod terminal;

pub use draw::Printer;
pub use folder::{Folder, FolderError, OutputFile};
pub use handout::{Handout, Paper};
pub use run::RunReport;
pub use terminal::Screen;

use crate::text::Lang;
use crate::view::Chart;
use rayon::prelude::*;

/// What every chart of one report says above and below its plot.
pub struct Caption {
    pub subtitle: String,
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
) -> Result<Vec<OutputFile>, String> {
    let picture = |chart: &&Chart| {
        Ok(OutputFile::new(
            format!("{}.png", chart.id),
            printer.png(&draw::chart(chart, caption, draw::WIDE), 1.5)?,
        ))
    };
    charts.par_iter().map(picture).collect()
}

impl Caption {
    pub fn new(subtitle: String, provenance: &str, is_exact: bool, lang: Lang) -> Self {
        Self {
            subtitle,
            footer: format!("Onslaught · {provenance}"),
            is_sampled: !is_exact,
            lang,
        }
    }
}
