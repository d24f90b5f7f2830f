//! Horizontal bars with their intervals; signed ones make a tornado chart.

use super::ticks::{self, Ticks};
use super::{Anchor, Canvas, Font, Frame, INK, MUTED, PALETTE, RULE};
use crate::text::{Lang, t};
use crate::view::{Bar, MOST_BARS, Section};
use plotters::style::RGBColor;

/// Dark, light and middling, so that they differ in greyscale too.
const SHADES: [RGBColor; 3] = [PALETTE[0], PALETTE[4], RGBColor(150, 150, 150)];

/// An axis any shorter than this has no room for its ticks.
const SHORTEST_AXIS: f64 = 100.0;
/// The height of the strip that a bar has to itself under its words.
const STRIP: f64 = 14.0;

/// Where the words of a bar go.
#[derive(Clone, Copy, PartialEq)]
enum Words {
    /// The label to its left, and the figure to its right.
    Beside,
    /// Both over it, where beside it they would leave it no room.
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
    let widest = |text: fn(&Bar) -> &String| {
        bars()
            .take(MOST_BARS)
            .map(|bar| font.width(text(bar)))
            .fold(0.0, f64::max)
    };
    let label_width = widest(|bar| &bar.label).min(frame.width * 0.46);
    let end = frame.left + frame.width - widest(|bar| &bar.text) - 14.0;
    let start = frame.left + label_width + 12.0;
    let columns = if end - start >= SHORTEST_AXIS {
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
            Words::Beside => font.wrap(&bar.label, width, 3),
            Words::Above => {
                let label = font.clip(&bar.label, 1.5 * width);
                font.wrap(&format!("{label} · {}", bar.text), width, 4)
            }
        }
    }

    fn section(
        &self,
        canvas: &Canvas,
        section: &Section,
        bars: &[Bar],
        frame: Frame,
        lang: Lang,
    ) -> f64 {
        let (font, small) = (self.font, Font::new(self.font.size - 1.5).coloured(MUTED));
        let (low, high) = bars.iter().fold((0.0, 0.0), |(low, high), bar| {
            (bar.estimate.value.min(low), bar.estimate.high.max(high))
        });
        let ticks = Ticks::around(low, high, ((self.end - self.start) / 60.0).min(8.0));
        let x = |value: f64| ticks.place(value, self.start, self.end);
        let mut bottom = frame.top;
        for bar in bars {
            let (label, top, estimate) = (self.label(bar), bottom, bar.estimate);
            bottom += font.leading() * label.len().max(1) as f64 + 8.0;
            let (grid_top, half_height) = match self.words {
                Words::Beside => {
                    canvas.lines_of_text(
                        (self.start - 12.0, top + 4.0),
                        &label,
                        font,
                        Anchor::Right,
                    );
                    (top, 8.0)
                }
                Words::Above => {
                    canvas.lines_of_text((frame.left, top + 8.0), &label, font, Anchor::Left);
                    bottom += STRIP;
                    (bottom - STRIP, 5.0)
                }
            };
            for tick in ticks.values() {
                canvas.line(
                    &[(x(tick), grid_top), (x(tick), bottom)],
                    if tick == 0.0 { MUTED } else { RULE },
                    1.0,
                );
            }
            let middle = (grid_top + bottom) / 2.0;
            canvas.rect(
                (x(estimate.value.min(0.0)), middle - half_height),
                (x(estimate.value.max(0.0)), middle + half_height),
                SHADES[bar.shade % SHADES.len()],
            );
            if x(estimate.high) - x(estimate.low) > 1.5 {
                canvas.line(
                    &[(x(estimate.low), middle), (x(estimate.high), middle)],
                    INK,
                    1.5,
                );
            }
            if self.words == Words::Beside {
                canvas.text(
                    (x(estimate.high.max(0.0)) + 6.0, middle),
                    &bar.text,
                    font,
                    Anchor::Left,
                );
            }
        }
        for tick in ticks.values() {
            canvas.text(
                (x(tick), bottom + 10.0),
                &ticks::label(tick, section.unit, lang),
                small,
                Anchor::Centre,
            );
        }
        let room = (frame.left + frame.width - (self.start + self.end) / 2.0) * 2.0;
        canvas.lines_of_text(
            ((self.start + self.end) / 2.0, bottom + 19.0),
            &small.wrap(&section.measure, room.min(frame.width * 0.8), 2),
            small,
            Anchor::Centre,
        )
    }
}
