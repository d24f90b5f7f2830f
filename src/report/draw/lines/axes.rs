//! A panel's scales, grid and ticks.

use super::{Area, LABEL, Painter, TICK};
use crate::engine::Unit;
use crate::report::draw::canvas::Point;
use crate::report::draw::ticks::{self, Ticks};
use crate::report::draw::{Anchor, Font, Frame, MUTED, RULE};
use plotters::style::RGBColor;

impl Painter<'_, '_> {
    pub(super) fn area(&self, (left, top): Point, (right, bottom): Point) -> Area {
        let values = &self.lines.x.values;
        let are_whole = self.has_legs() || values.iter().all(|value| value.fract() == 0.0);
        let x = Ticks::within(
            values[0],
            values[values.len() - 1],
            (right - left) / 42.0,
            if are_whole { 1.0 } else { 1e-6 },
        );
        Area {
            left,
            right,
            top,
            bottom,
            x,
            y: self.y_ticks(bottom - top),
        }
    }

    /// What the curves span. It takes in 0 unless that would leave much of the plot empty.
    pub(super) fn y_range(&self) -> (f64, f64) {
        const MOST_EMPTY: f64 = 1.0 / 3.0;
        const NARROWEST: f64 = 0.01;
        let points = self
            .lines
            .panels
            .iter()
            .flat_map(|panel| &panel.series)
            .flat_map(|series| &series.points);
        let (lowest, highest) = points.fold((f64::MAX, 0.0), |(low, high), point| {
            (point.low.min(low), point.high.max(high))
        });
        match self.lines.unit {
            _ if lowest <= MOST_EMPTY * highest || lowest == highest => (lowest.min(0.0), highest),
            Unit::Probability => (lowest.min(highest - NARROWEST).max(0.0), highest),
            Unit::Mean => (lowest.min(highest * (1.0 - NARROWEST)), highest),
        }
    }

    fn y_ticks(&self, height: f64) -> Ticks {
        let (lowest, highest) = self.y_range();
        Ticks::around(lowest, highest, (height / 30.0).clamp(2.0, 10.0))
    }

    pub(super) fn y_gutter(&self, height: f64) -> f64 {
        let label = |tick| ticks::label(tick, self.lines.unit, self.lang);
        TICK.widest(self.y_ticks(height).values().map(label)) + 8.0
    }

    pub(super) fn y_label(&self, frame: Frame, top: f64, bottom: f64) {
        let (text, room) = (&self.lines.y_label, bottom - top + 20.0);
        let font = LABEL.shrunk_to(text, room);
        self.canvas.upright_text(
            (frame.left + 7.0, (top + bottom) / 2.0),
            &font.clip(text, room),
            font,
            Anchor::Centre,
        );
    }

    /// The shaded spans, the grid and the ticks.
    pub(super) fn axes(&self, area: Area) {
        let (canvas, axis) = (self.canvas, &self.lines.x);
        let is_visible = |span: &&(f64, f64, String)| area.x(span.1) - area.x(span.0) > 2.0;
        for (from, to, _) in axis.spans.iter().step_by(2).filter(is_visible) {
            canvas.rect(
                (area.x(*from), area.top),
                (area.x(*to), area.bottom),
                RGBColor(244, 244, 244),
            );
        }
        for tick in area.y.values() {
            canvas.line(
                &[(area.left, area.y(tick)), (area.right, area.y(tick))],
                if tick == 0.0 { MUTED } else { RULE },
                1.0,
            );
            canvas.text(
                (area.left - 7.0, area.y(tick)),
                &ticks::label(tick, self.lines.unit, self.lang),
                TICK,
                Anchor::Right,
            );
        }
        let pitch = area
            .x
            .values()
            .take(2)
            .map(|tick| area.x(tick))
            .reduce(|first, second| second - first)
            .unwrap_or(42.0);
        let mut free_from = f64::MIN;
        for tick in area.x.values() {
            canvas.line(
                &[
                    (area.x(tick), area.bottom),
                    (area.x(tick), area.bottom + 4.0),
                ],
                MUTED,
                1.0,
            );
            let name = axis.names.get(tick as usize).map_or_else(
                || self.lang.plain(tick),
                |name| TICK.clip(name, pitch.min(150.0) - 4.0),
            );
            let reach = TICK.width(&name) / 2.0;
            if area.x(tick) - reach < free_from {
                continue;
            }
            free_from = area.x(tick) + reach + 3.0;
            canvas.text(
                (area.x(tick), area.bottom + 14.0),
                &name,
                TICK,
                Anchor::Centre,
            );
        }
    }

    /// Across if they all fit, else upright. Gives the height used.
    pub(super) fn span_names(&self, area: Area) -> f64 {
        let (spans, font) = (&self.lines.x.spans, Font::new(11.5));
        let middle = |span: &(f64, f64, String)| area.x((span.0 + span.1) / 2.0);
        if spans
            .iter()
            .all(|(from, to, name)| font.width(name) + 4.0 <= area.x(*to) - area.x(*from))
        {
            spans.iter().for_each(|span| {
                self.canvas.text(
                    (middle(span), area.bottom + 32.0),
                    &span.2,
                    font,
                    Anchor::Centre,
                )
            });
            return if spans.is_empty() { 0.0 } else { 20.0 };
        }
        let height = font.widest(spans.iter().map(|span| &span.2)).min(130.0);
        let mut free_from = 0.0;
        for span in spans {
            if middle(span) >= free_from {
                self.canvas.upright_text(
                    (middle(span), area.bottom + 26.0),
                    &font.clip(&span.2, height),
                    font,
                    Anchor::Right,
                );
                free_from = middle(span) + font.size + 1.0;
            }
        }
        height + 6.0
    }
}
