//! Curves with their intervals as bands. Each has a colour, a marker and a label of its own; where
//! there are too many to tell apart, each gets a small panel instead.

mod axes;
mod curves;
mod labels;

use super::ticks::Ticks;
use super::{Anchor, Canvas, Font, Frame, MUTED, PALETTE};
use crate::text::{Lang, t};
use crate::view::{Lines, Panel, Series, Stroke};

const LABEL: Font = Font::new(13.0);
const TICK: Font = Font::new(12.0).coloured(MUTED);
/// The room for a marker and a piece of line before a label.
const KEY_WIDTH: f64 = 30.0;
const BETWEEN_PANELS: f64 = 12.0;

/// A plotting area.
#[derive(Clone, Copy)]
struct Area {
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
    x: Ticks,
    y: Ticks,
}

impl Area {
    fn x(self, value: f64) -> f64 {
        self.x.place(value, self.left, self.right)
    }

    fn y(self, value: f64) -> f64 {
        self.y.place(value, self.bottom, self.top)
    }
}

struct Painter<'a, 'b> {
    canvas: &'a Canvas<'b>,
    lines: &'a Lines,
    lang: Lang,
}

pub fn draw(canvas: &Canvas, lines: &Lines, frame: Frame, lang: Lang) -> f64 {
    let painter = Painter {
        canvas,
        lines,
        lang,
    };
    let is_crowded = |panel: &Panel| {
        panel
            .series
            .iter()
            .filter(|series| series.stroke == Stroke::Own)
            .count()
            > PALETTE.len()
    };
    let bottom = if lines.panels.iter().any(is_crowded) {
        painter.small_multiples(frame)
    } else {
        painter.stacked(frame)
    };
    if painter.y_range().0 > 0.0 {
        canvas.paragraph(
            (frame.left, bottom + 4.0),
            &t!(lang, "axis-leaves-out-zero"),
            TICK,
            frame.width,
        )
    } else {
        bottom
    }
}

impl Painter<'_, '_> {
    fn has_legs(&self) -> bool {
        self.lines
            .panels
            .iter()
            .flat_map(|panel| &panel.series)
            .any(|series| series.stroke == Stroke::Leg)
    }

    fn stacked(&self, frame: Frame) -> f64 {
        let (canvas, panels) = (self.canvas, &self.lines.panels);
        let height = match (panels.len(), frame.is_narrow()) {
            (1, false) => 380.0,
            (1, true) => 260.0,
            _ => 190.0,
        };
        let named = || {
            panels
                .iter()
                .flat_map(|panel| &panel.series)
                .filter(|series| !series.label.is_empty())
        };
        let room = if frame.is_narrow() {
            frame.width - KEY_WIDTH
        } else {
            frame.width * 0.33
        };
        let beside = named()
            .filter(|_| !frame.is_narrow())
            .map(|series| LABEL.width(&self.label(series, room)) + KEY_WIDTH + 18.0)
            .fold(14.0, f64::max);
        let (left, right) = (
            frame.left + 22.0 + self.y_gutter(height),
            frame.left + frame.width - beside,
        );
        let mut top = frame.top;
        let mut last_bottom = top;
        for (index, panel) in panels.iter().enumerate() {
            top = canvas.paragraph(
                (left, top + if index > 0 { BETWEEN_PANELS } else { 0.0 }),
                &panel.title,
                Font::new(14.0).bold(),
                right - left,
            ) + 6.0;
            let area = self.area((left, top), (right, top + height));
            last_bottom = area.bottom;
            top = self.panel(area, &panel.series, index + 1 == panels.len());
            if index + 1 == panels.len() {
                top = canvas.lines_of_text(
                    ((left + right) / 2.0, top),
                    &LABEL.wrap(&self.lines.x.label, right - left, 2),
                    LABEL,
                    Anchor::Centre,
                );
            }
            if frame.is_narrow() {
                // One label for all the panels would cross the keys between them.
                self.y_label(frame, area.top, area.bottom);
                for (number, series) in panel
                    .series
                    .iter()
                    .enumerate()
                    .filter(|(_, series)| !series.label.is_empty())
                {
                    self.key((frame.left, top + 12.0), series, number, room);
                    top += 19.0;
                }
                top += 6.0;
            } else {
                self.labels_beside(area, &panel.series, room);
            }
        }
        if !frame.is_narrow() {
            self.y_label(frame, frame.top, last_bottom);
        }
        top
    }

    fn small_multiples(&self, frame: Frame) -> f64 {
        let across = if frame.is_narrow() { 2 } else { 4 };
        let (height, width) = (84.0, (frame.width - 20.0) / across as f64);
        let mut top = frame.top;
        for panel in &self.lines.panels {
            top = self.canvas.paragraph(
                (frame.left + 20.0, top),
                &panel.title,
                Font::new(14.0).bold(),
                frame.width,
            );
            for row in panel.series.chunks(across) {
                for (index, series) in row.iter().enumerate() {
                    let left = frame.left + 20.0 + width * index as f64;
                    let name = LABEL.wrap(&self.label(series, 1.8 * width), width - 10.0, 2);
                    self.canvas.lines_of_text(
                        (left + 2.0, top + 36.0 - LABEL.leading() * name.len() as f64),
                        &name,
                        LABEL,
                        Anchor::Left,
                    );
                    let area = self.area(
                        (left + self.y_gutter(height), top + 44.0),
                        (left + width - 16.0, top + 44.0 + height),
                    );
                    self.panel(area, std::slice::from_ref(series), false);
                }
                top += height + 70.0;
            }
        }
        self.y_label(frame, frame.top, top);
        self.canvas.lines_of_text(
            (frame.left + frame.width / 2.0, top),
            std::slice::from_ref(&self.lines.x.label),
            LABEL,
            Anchor::Centre,
        )
    }

    /// Gives the bottom of what is written under the axis.
    fn panel(&self, area: Area, series: &[Series], names_spans: bool) -> f64 {
        self.axes(area);
        for series in series.iter().enumerate() {
            self.band(area, series);
        }
        // The neutral lines go underneath, and a character's own on top.
        for series in series.iter().enumerate().rev() {
            self.curve(area, series);
        }
        self.tips(area, series);
        area.bottom
            + 24.0
            + if names_spans {
                self.span_names(area)
            } else {
                0.0
            }
    }
}
