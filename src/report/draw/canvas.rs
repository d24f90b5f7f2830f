//! Drawing with plotters in fractional units. Its coordinates are whole numbers, so everything is
//! drawn magnified, and the SVG's view box scales it back for smooth lines.

use super::Font;
use crate::text::visible;
use maud::html;
use plotters::coord::Shift;
use plotters::element::{
    Circle, DashedPathElement, Drawable, PathElement, PointCollection, Polygon, Rectangle, Text,
};
use plotters::prelude::{Color, DrawingArea, FontTransform, IntoDrawingArea, RGBColor, SVGBackend};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::cell::RefCell;

const MAGNIFIED: f64 = 8.0;

pub type Point = (f64, f64);

#[derive(Clone, Copy)]
pub enum Anchor {
    Left,
    Centre,
    Right,
}

pub struct Drawing {
    pub width: f64,
    pub height: f64,
    body: String,
    tips: String,
}

pub struct Canvas<'a> {
    area: Option<DrawingArea<SVGBackend<'a>, Shift>>,
    tips: RefCell<String>,
}

fn magnify((x, y): Point) -> (i32, i32) {
    (
        (x * MAGNIFIED).round() as i32,
        (y * MAGNIFIED).round() as i32,
    )
}

fn magnify_all(points: &[Point]) -> Vec<(i32, i32)> {
    points.iter().copied().map(magnify).collect()
}

fn whole(length: f64) -> u32 {
    (length * MAGNIFIED).round() as u32
}

impl Canvas<'_> {
    /// `draw` gives the height that it has used.
    pub fn draw(width: f64, draw: impl FnOnce(&Canvas) -> f64) -> Drawing {
        let mut svg = String::new();
        let area = SVGBackend::with_string(&mut svg, (whole(width), 1 << 24)).into_drawing_area();
        let canvas = Canvas {
            area: Some(area),
            tips: RefCell::default(),
        };
        let (height, tips) = (draw(&canvas), canvas.tips.take());
        drop(canvas);
        let body = svg
            .split_once('>')
            .map_or("", |(_, body)| body)
            .trim_end()
            .trim_end_matches("</svg>");
        Drawing {
            width,
            height,
            body: body.replace(" opacity=\"1\"", ""),
            tips,
        }
    }

    /// Draws nothing; for finding out how much room a layout takes.
    pub fn dry() -> Self {
        Self {
            area: None,
            tips: RefCell::default(),
        }
    }

    fn put<E: for<'b> Drawable<SVGBackend<'b>>>(&self, element: E)
    where
        for<'e> &'e E: PointCollection<'e, (i32, i32)>,
    {
        if let Some(area) = &self.area {
            area.draw(&element)
                .expect("drawing into a string cannot fail");
        }
    }

    pub fn rect(&self, from: Point, to: Point, colour: RGBColor) {
        self.put(Rectangle::new(
            [magnify(from), magnify(to)],
            colour.filled(),
        ));
    }

    pub fn line(&self, points: &[Point], colour: RGBColor, width: f64) {
        self.put(PathElement::new(
            magnify_all(points),
            colour.stroke_width(whole(width)),
        ));
    }

    pub fn dashed_line(
        &self,
        points: &[Point],
        colour: RGBColor,
        width: f64,
        (dash, gap): (f64, f64),
    ) {
        self.put(DashedPathElement::new(
            magnify_all(points),
            whole(dash),
            whole(gap),
            colour.stroke_width(whole(width)),
        ));
    }

    pub fn polygon(&self, points: &[Point], colour: RGBColor, opacity: f64) {
        self.put(Polygon::new(magnify_all(points), colour.mix(opacity)));
    }

    pub fn disc(&self, centre: Point, radius: f64, colour: RGBColor) {
        self.put(Circle::new(magnify(centre), whole(radius), colour.filled()));
    }

    fn turned_text(&self, at: Point, text: &str, font: Font, anchor: Anchor, turn: FontTransform) {
        let horizontal = match anchor {
            Anchor::Left => HPos::Left,
            Anchor::Centre => HPos::Center,
            Anchor::Right => HPos::Right,
        };
        if self.area.is_some() && !text.is_empty() {
            let style = font
                .description(MAGNIFIED)
                .transform(turn)
                .color(&font.colour)
                .pos(Pos::new(horizontal, VPos::Center));
            self.put(Text::new(visible(text), magnify(at), style));
        }
    }

    /// One line, centred on the height of `at`.
    pub fn text(&self, (x, y): Point, text: &str, font: Font, anchor: Anchor) {
        // plotters centres the small letters; figures and capitals stand higher.
        self.turned_text(
            (x, y + font.size * 0.08),
            text,
            font,
            anchor,
            FontTransform::None,
        );
    }

    /// One line that reads upwards.
    pub fn upright_text(&self, at: Point, text: &str, font: Font, anchor: Anchor) {
        self.turned_text(at, text, font, anchor, FontTransform::Rotate270);
    }

    /// Gives the bottom of the last line.
    pub fn lines_of_text(
        &self,
        (x, top): Point,
        lines: &[String],
        font: Font,
        anchor: Anchor,
    ) -> f64 {
        lines.iter().fold(top, |top, line| {
            self.text((x, top + font.leading() / 2.0), line, font, anchor);
            top + font.leading()
        })
    }

    pub fn paragraph(&self, top_left: Point, text: &str, font: Font, width: f64) -> f64 {
        self.lines_of_text(top_left, &font.wrap(text, width, 4), font, Anchor::Left)
    }

    /// Lines to show on a page when the pointer is over this rectangle.
    pub fn tip(&self, from: Point, to: Point, lines: impl Iterator<Item = String>) {
        let ((x, y), (right, bottom)) = (magnify(from), magnify(to));
        let text = lines
            .map(|line| visible(&line))
            .collect::<Vec<_>>()
            .join("\n");
        let rect =
            html! { rect x=(x) y=(y) width=(right - x) height=(bottom - y) data-tip=(text) {} };
        self.tips.borrow_mut().push_str(&rect.into_string());
    }
}

impl Drawing {
    fn wrapped(&self, attributes: &str, extra: &str) -> String {
        let (width, height) = magnify((self.width, self.height));
        let paper = format!("<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>");
        format!(
            "<svg {attributes} viewBox=\"0 0 {width} {height}\" stroke-linejoin=\"round\">{paper}{}{extra}</svg>\n",
            self.body
        )
    }

    pub fn svg(&self) -> String {
        self.wrapped(
            &format!(
                "xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.2}\" height=\"{:.2}\"",
                self.width, self.height
            ),
            "",
        )
    }

    /// For a page, with its tips.
    pub fn interactive(&self, title: &str) -> String {
        self.wrapped(
            &format!(
                "role=\"img\" aria-label=\"{}\"",
                html! { (visible(title)) }.into_string()
            ),
            &self.tips,
        )
    }

    pub fn inset(&mut self, other: &Self, at: Point, scale: f64) {
        let (x, y) = magnify(at);
        self.body += &format!(
            "<g transform=\"translate({x} {y}) scale({scale:.4})\">{}</g>",
            other.body
        );
    }
}
