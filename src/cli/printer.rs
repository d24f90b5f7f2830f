//! Drawings to PNG and PDF, with the embedded font.

use crate::report::draw::{Drawing, in_latin};
use crate::text::Lang;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{Options, Tree};
use std::collections::BTreeSet;
use std::sync::Arc;

pub struct Printer {
    fonts: Arc<Database>,
    /// Letters that no font has; they are drawn in Latin ones.
    pub missing: BTreeSet<char>,
}

fn drop_covered(letters: &mut BTreeSet<char>, fonts: &Database) {
    for face in fonts.faces() {
        fonts.with_face_data(face.id, |bytes, index| {
            if let Ok(face) = ttf_parser::Face::parse(bytes, index) {
                letters.retain(|&letter| face.glyph_index(letter).is_none());
            }
        });
    }
}

/// At the usual level, compressing takes longer than drawing.
fn encoded(pixmap: Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    encoder
        .write_header()?
        .write_image_data(&pixmap.take_demultiplied())?;
    Ok(file)
}

impl Printer {
    /// The system's fonts are opened only if the drawings need them, since that is slow and makes
    /// pictures differ between machines.
    pub fn new<'a>(drawings: impl IntoIterator<Item = &'a Drawing>) -> Self {
        let mut fonts = Database::new();
        for bytes in [dejavu::sans::regular(), dejavu::sans::bold()] {
            fonts.load_font_source(resvg::usvg::fontdb::Source::Binary(Arc::new(bytes)));
        }
        let mut missing = BTreeSet::new();
        for drawing in drawings {
            missing.extend(drawing.svg().chars().filter(|letter| !letter.is_ascii()));
        }
        drop_covered(&mut missing, &fonts);
        if !missing.is_empty() {
            fonts.load_system_fonts();
            drop_covered(&mut missing, &fonts);
        }
        Self {
            fonts: Arc::new(fonts),
            missing,
        }
    }

    fn tree(&self, drawing: &Drawing) -> Result<Tree, String> {
        let mut svg = drawing.svg();
        for &letter in &self.missing {
            svg = svg.replace(letter, &in_latin(letter));
        }
        Tree::from_str(
            &svg,
            &Options {
                fontdb: Arc::clone(&self.fonts),
                ..Options::default()
            },
        )
        .map_err(|error| error.to_string())
    }

    pub fn png(&self, drawing: &Drawing, scale: f64) -> Result<Vec<u8>, String> {
        let pixels = |length: f64| (length * scale).floor() as u32;
        let mut pixmap = Pixmap::new(pixels(drawing.width), pixels(drawing.height)).ok_or("PNG")?;
        resvg::render(
            &self.tree(drawing)?,
            Transform::from_scale(scale as f32, scale as f32),
            &mut pixmap.as_mut(),
        );
        encoded(pixmap).map_err(|error| error.to_string())
    }

    /// A page for each drawing, whose units are points. The text stays text.
    pub fn pdf(&self, pages: &[Drawing], title: &str, lang: Lang) -> Result<Vec<u8>, String> {
        let mut document = krilla::Document::new();
        document.set_metadata(
            Metadata::new()
                .title(title.to_owned())
                .language(lang.code().to_owned()),
        );
        for drawing in pages {
            let size = Size::from_wh(drawing.width as f32, drawing.height as f32).ok_or("PDF")?;
            let mut page = document.start_page_with(PageSettings::new(size));
            let mut surface = page.surface();
            surface.draw_svg(&self.tree(drawing)?, size, SvgSettings::default());
            surface.finish();
            page.finish();
        }
        document.finish().map_err(|error| format!("{error:?}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::draw::{Anchor, Canvas, Font};

    #[test]
    fn two_names_in_hangul_differ_where_no_font_has_it() {
        let printer = Printer {
            missing: "민준서연".chars().collect(),
            ..Printer::new([])
        };
        let picture = |name| {
            let drawing = Canvas::draw(100.0, |canvas| {
                canvas.text((5.0, 10.0), name, Font::new(12.0), Anchor::Left);
                20.0
            });
            printer.png(&drawing, 1.0).unwrap()
        };
        assert!(picture("민준") != picture("서연") && picture("민준") == picture("MinJun"));
    }
}
