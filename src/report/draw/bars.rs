//! Horizontal bars with their intervals; signed ones make a tornado chart.

use super::ticks::{self, Ticks};
use super::{Anchor, Canvas, Font, Frame, INK, MUTED, PALETTE, RULE};
use crate::text::{Lang, t};
use crate::view::{Bar, MOST_BARS, Section};
use plotters::style::RGBColor;
use std::ops::Range;

/// Dark, light and middling, so that they differ in greyscale too.
const SHADES: [RGBColor; 3] = [PALETTE[0], PALETTE[4], RGBColor(150, 150, 150)];

/// An axis any shorter than this has no room for its ticks.
const SHORTEST_AXIS: f64 = 100.0;
/// The height of the strip that a bar has to itself under its words.
const STRIP: f64 = 14.0;
const LINES_BESIDE: usize = 3;

/// Where the words of a bar go.
#[derive(Clone, Copy, PartialEq)]
enum Words {
    /// The label to its left, and the figure to its right.
    Beside,
    /// Both over it, where beside it they would leave it no room or be cut short.
    Above,
}

struct Columns {
    words: Words,
    label_width: f64,
    start: f64,
    end: f64,
    font: Font,
}

pub fn draw(canvas: &Canvas, sections: &[Section], frame: Frame, lang: Lang) -> f64 {
    let font = Font::new(if frame.is_narrow() { 12.0 } else { 13.5 });
    let bars = || sections.iter().flat_map(|section| &section.bars);
    let widest = |text: fn(&Bar) -> &String| font.widest(bars().take(MOST_BARS).map(text));
    let label_width = widest(|bar| &bar.label).min(frame.width * 0.46);
    let end = frame.left + frame.width - widest(|bar| &bar.text) - 14.0;
    let start = frame.left + label_width + 12.0;
    let is_cut =
        |bar: &Bar| font.wrap(&bar.label, label_width, LINES_BESIDE + 1).len() > LINES_BESIDE;
    let would_cut_labels = frame.is_narrow() && bars().take(MOST_BARS).any(is_cut);
    let columns = if end - start >= SHORTEST_AXIS && !would_cut_labels {
        Columns {
            words: Words::Beside,
            label_width,
            start,
            end,
            font,
        }
    } else {
        Columns {
            words: Words::Above,
            label_width: frame.width,
            start: frame.left + 18.0,
            end: frame.left + frame.width - 18.0,
            font,
        }
    };

    let (mut top, mut room) = (frame.top, MOST_BARS);
    for section in sections {
        let shown = &section.bars[..section.bars.len().min(room)];
        room -= shown.len();
        if !shown.is_empty() {
            top = canvas.paragraph(
                (frame.left, top),
                &section.title,
                Font::new(font.size + 0.5).bold(),
                frame.width,
            );
            top = columns.section(
                canvas,
                section,
                shown,
                Frame {
                    top: top + 4.0,
                    ..frame
                },
                lang,
            ) + 10.0;
        }
    }
    match bars().count().saturating_sub(MOST_BARS) {
        0 => top - 10.0,
        count => canvas.paragraph(
            (frame.left, top),
            &t!(lang, "more-in-csv", count),
            font.coloured(MUTED),
            frame.width,
        ),
    }
}

impl Columns {
    fn label(&self, bar: &Bar) -> Vec<String> {
        let (font, width) = (self.font, self.label_width);
        match self.words {
            Words::Beside => font.wrap(&bar.label, width, LINES_BESIDE),
            Words::Above => {
                let label = font.clip(&bar.label, 2.4 * width);
                font.wrap(&format!("{label}: {}", bar.text), width, 4)
            }
        }
    }

    fn x(&self, ticks: &Ticks, value: f64) -> f64 {
        ticks.place(value, self.start, self.end)
    }

    fn section(
        &self,
        canvas: &Canvas,
        section: &Section,
        bars: &[Bar],
        frame: Frame,
        lang: Lang,
    ) -> f64 {
        let (low, high) = bars.iter().fold((0.0, 0.0), |(low, high), bar| {
            (bar.estimate.low.min(low), bar.estimate.high.max(high))
        });
        let ticks = Ticks::around(low, high, ((self.end - self.start) / 60.0).min(8.0));
        let (mut bottom, mut strips) = (frame.top, Vec::new());
        for bar in bars {
            let strip = self.write_label(canvas, bar, (frame.left, bottom));
            bottom = strip.end;
            strips.push(strip);
        }
        // The grid must not run through the words that stand above a bar.
        match self.words {
            Words::Beside => self.grid(canvas, &ticks, &(frame.top..bottom)),
            Words::Above => strips
                .iter()
                .for_each(|strip| self.grid(canvas, &ticks, strip)),
        }
        for (bar, strip) in bars.iter().zip(strips) {
            self.bar(canvas, &ticks, bar, strip.start.midpoint(strip.end));
        }

        let small = Font::new(self.font.size - 1.5).coloured(MUTED);
        for tick in ticks.values() {
            canvas.text(
                (self.x(&ticks, tick), bottom + 10.0),
                &ticks::label(tick, section.unit, lang),
                small,
                Anchor::Centre,
            );
        }
        let centre = self.start.midpoint(self.end);
        let room = (frame.left + frame.width - centre) * 2.0;
        canvas.lines_of_text(
            (centre, bottom + 19.0),
            &small.wrap(&section.measure, room.min(frame.width * 0.8), 2),
            small,
            Anchor::Centre,
        )
    }

    /// Returns the heights that are left for the bar.
    fn write_label(&self, canvas: &Canvas, bar: &Bar, (left, top): (f64, f64)) -> Range<f64> {
        let (font, label) = (self.font, self.label(bar));
        let bottom = top + font.leading() * label.len().max(1) as f64 + 8.0;
        match self.words {
            Words::Beside => {
                canvas.lines_of_text((self.start - 12.0, top + 4.0), &label, font, Anchor::Right);
                top..bottom
            }
            Words::Above => {
                canvas.lines_of_text((left, top + 8.0), &label, font, Anchor::Left);
                bottom..bottom + STRIP
            }
        }
    }

    fn grid(&self, canvas: &Canvas, ticks: &Ticks, heights: &Range<f64>) {
        for tick in ticks.values() {
            let (x, colour) = (self.x(ticks, tick), if tick == 0.0 { MUTED } else { RULE });
            canvas.line(&[(x, heights.start), (x, heights.end)], colour, 1.0);
        }
    }

    fn bar(&self, canvas: &Canvas, ticks: &Ticks, bar: &Bar, middle: f64) {
        let (estimate, x) = (bar.estimate, |value| self.x(ticks, value));
        let half_height = match self.words {
            Words::Beside => 8.0,
            Words::Above => 5.0,
        };
        canvas.rect(
            (x(estimate.value.min(0.0)), middle - half_height),
            (x(estimate.value.max(0.0)), middle + half_height),
            SHADES[bar.shade % SHADES.len()],
        );
        let (low, high) = (x(estimate.low), x(estimate.high));
        if high - low > 1.5 {
            canvas.line(&[(low, middle), (high, middle)], INK, 1.5);
        }
        if self.words == Words::Beside {
            let place = (x(estimate.high.max(0.0)) + 6.0, middle);
            canvas.text(place, &bar.text, self.font, Anchor::Left);
        }
    }
}
