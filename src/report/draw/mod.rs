//! Charts, drawn once as SVG and then turned into PNG, PDF or part of a page.

mod bars;
mod canvas;
mod font;
mod grid;
mod lines;
mod map;
mod ticks;

use crate::text::t;
use crate::view::{Chart, Document, Plot};
pub use canvas::{Anchor, Canvas, Drawing};
pub use font::Font;
#[cfg(feature = "cli")]
pub use font::in_latin;
pub use grid::{Grid, grey};
use plotters::style::RGBColor;
use rayon::prelude::*;

pub const WIDE: f64 = 960.0;
pub const NARROW: f64 = 400.0;

pub const INK: RGBColor = RGBColor(26, 26, 26);
pub const MUTED: RGBColor = RGBColor(89, 89, 89);
const RULE: RGBColor = RGBColor(224, 224, 224);

/// After Okabe and Ito, so that the colour-blind can tell them apart.
const PALETTE: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(110, 70, 30),
];

/// Where a plot goes: it starts at `top` and takes the height it needs.
#[derive(Clone, Copy)]
struct Frame {
    left: f64,
    top: f64,
    width: f64,
}

impl Frame {
    fn is_narrow(self) -> bool {
        self.width < 500.0
    }
}

impl Document {
    /// Each of its charts with its name, as a picture that can travel alone.
    pub fn drawings(&self) -> Vec<(String, Drawing)> {
        let notes = self.notices.under_a_picture(self.lang);
        let drawn = |one: &&Chart| (one.id.to_owned(), chart(one, self, &notes, WIDE));
        Vec::from_iter(self.charts())
            .par_iter()
            .map(drawn)
            .collect()
    }
}

/// The `notes` stand under the plot.
pub fn chart(chart: &Chart, document: &Document, notes: &[String], width: f64) -> Drawing {
    let lang = document.lang;
    let (left, title_size) = if width < 500.0 {
        (4.0, 16.0)
    } else {
        (22.0, 20.0)
    };
    let inner = width - 2.0 * left;
    Canvas::draw(width, |canvas| {
        let top = canvas.paragraph(
            (left, 14.0),
            &chart.title,
            Font::new(title_size).bold(),
            inner,
        );
        let top = canvas.paragraph(
            (left, top),
            chart.subtitle.as_ref().unwrap_or(&document.title),
            Font::new(13.5).coloured(MUTED),
            inner,
        );
        let frame = Frame {
            left,
            top: top + 12.0,
            width: inner,
        };
        let bottom = match &chart.plot {
            Plot::Lines(lines) => lines::draw(canvas, lines, frame, lang),
            Plot::Bars(sections) => bars::draw(canvas, sections, frame, lang),
            Plot::Heat { columns, maps, key } => {
                grid::heat_maps(canvas, maps, (columns, key), frame, lang)
            }
            Plot::Map(map) => map::draw(canvas, map, frame, lang),
        };
        let mut footer = format!("Onslaught · {}", document.source);
        if !document.is_exact && matches!(chart.plot, Plot::Lines(_) | Plot::Bars(_)) {
            footer += &format!(" · {}", t!(lang, "intervals-shown"));
        }
        let bottom = notes.iter().fold(bottom, |top, note| {
            canvas.paragraph((left, top + 6.0), note, Font::new(12.0), inner)
        });
        canvas.paragraph(
            (left, bottom + 8.0),
            &footer,
            Font::new(11.0).coloured(MUTED),
            inner,
        ) + 10.0
    })
}
