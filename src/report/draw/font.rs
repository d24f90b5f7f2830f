//! The embedded font, and how much room text takes in it.

use super::INK;
use crate::text::visible;
use ab_glyph::{Font as _, FontRef, ScaleFont};
use plotters::style::{FontDesc, FontFamily, FontStyle, RGBColor};
use std::sync::LazyLock;
use unicode_width::UnicodeWidthChar;

/// A browser that lacks DejaVu Sans takes Verdana, which is about as wide.
const FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";

/// plotters' font size is this many times the em that it writes into SVG...
const SIZE_PER_EM: f64 = 1.24;
/// ...and a font is measured by its height, which is this many ems.
const HEIGHT_PER_EM: f64 = 1.164;

/// The measures of regular and bold, from `build.rs`. plotters cannot measure them, since in WebAssembly it would ask a page to.
static FACES: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
    let regular: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf"));
    [
        regular,
        include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf")),
    ]
    .map(|bytes| FontRef::try_from_slice(bytes).expect("it is built in"))
});

/// What stands for a letter that no font has. It needs no escaping in SVG.
#[cfg(feature = "cli")]
pub fn in_latin(letter: char) -> String {
    any_ascii::any_ascii_char(letter).replace(['<', '>', '&', '"', '\''], "?")
}

/// A browser has fonts for every letter.
#[cfg(not(feature = "cli"))]
fn in_latin(_: char) -> String {
    String::new()
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f64,
    pub colour: RGBColor,
    style: FontStyle,
}

impl Font {
    pub const fn new(size: f64) -> Self {
        Self {
            size,
            colour: INK,
            style: FontStyle::Normal,
        }
    }

    pub const fn bold(self) -> Self {
        Self {
            style: FontStyle::Bold,
            ..self
        }
    }

    pub const fn coloured(self, colour: RGBColor) -> Self {
        Self { colour, ..self }
    }

    pub fn leading(self) -> f64 {
        self.size * 1.28
    }

    pub(super) fn description(self, scale: f64) -> FontDesc<'static> {
        FontDesc::new(
            FontFamily::Name(FAMILY),
            self.size * scale * SIZE_PER_EM,
            self.style,
        )
    }

    pub fn widest(self, texts: impl Iterator<Item = impl AsRef<str>>) -> f64 {
        let widths = texts.map(|text| self.width(text.as_ref()));
        widths.fold(0.0, f64::max)
    }

    pub fn width(self, text: &str) -> f64 {
        const MAGNIFIED: f64 = 16.0;
        // A wide letter, as of Hangul, comes from another font, or else is spelt in Latin.
        let text = visible(text);
        let is_wide = |letter: &char| letter.width() == Some(2);
        let face = &FACES[usize::from(matches!(self.style, FontStyle::Bold))];
        let face = face.as_scaled((self.size * MAGNIFIED * SIZE_PER_EM) as f32);
        let measure = |text: &str| {
            let (mut width, mut before) = (0.0, None);
            for glyph in text.chars().map(|letter| face.glyph_id(letter)) {
                width += face.h_advance(glyph);
                width += before
                    .replace(glyph)
                    .map_or(0.0, |before| face.kern(before, glyph));
            }
            f64::from(width.trunc()) / MAGNIFIED * HEIGHT_PER_EM / SIZE_PER_EM
        };
        let wide = text.chars().filter(is_wide);
        let wide: f64 = wide
            .map(|letter| measure(&in_latin(letter)).max(self.size * 1.05))
            .sum();
        measure(&text.replace(|letter| is_wide(&letter), "")) + wide
    }

    /// The longest start of `text` that fits, as a length in bytes; at least one letter.
    fn fitting(self, text: &str, width: f64) -> usize {
        let ends: Vec<usize> = text
            .char_indices()
            .map(|(start, c)| start + c.len_utf8())
            .collect();
        let count = ends.partition_point(|&end| self.width(&text[..end]) <= width);
        ends.get(count.saturating_sub(1)).copied().unwrap_or(0)
    }

    pub fn clip(self, text: &str, width: f64) -> String {
        if self.width(text) <= width + 0.01 {
            text.to_owned()
        } else {
            format!(
                "{}…",
                text[..self.fitting(text, width - self.size)].trim_end()
            )
        }
    }

    /// Smaller if `text` would not fit otherwise, down to a limit.
    pub fn shrunk_to(self, text: &str, width: f64) -> Self {
        Self {
            size: self.size * (width * 0.99 / self.width(text).max(0.01)).clamp(0.7, 1.0),
            ..self
        }
    }

    /// Breaks at spaces where it can, and clips the last line if there are too many.
    pub fn wrap(self, text: &str, width: f64, most_lines: usize) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while lines.len() + 1 < most_lines && self.width(rest) > width + 0.01 && !rest.is_empty() {
            let fits = self.fitting(rest, width);
            let cut = if rest[fits..].starts_with(' ') {
                fits
            } else {
                rest[..fits].rfind(' ').unwrap_or(fits)
            };
            lines.push(rest[..cut].to_owned());
            rest = rest[cut..].trim_start();
        }
        lines.extend((!rest.is_empty()).then(|| self.clip(rest, width)));
        lines
    }
}
