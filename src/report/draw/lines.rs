//! Curves with their intervals as bands. Each has a colour, a marker and a label of its own; where
//! there are too many to tell apart, each gets a small panel instead.

use super::canvas::Point;
use super::ticks::{self, Ticks};
use super::{Anchor, Canvas, Font, Frame, INK, MUTED, PALETTE, RULE};
use crate::stats::Estimate;
use crate::text::Lang;
use crate::view::{Lines, Panel, Scale, Series, Stroke};
use plotters::style::RGBColor;

const LABEL: Font = Font::new(13.0);
const TICK: Font = Font::new(12.0).coloured(MUTED);
const MOST_TIPS: usize = 100;
/// The room for a marker and a piece of line before a label.
const KEY_WIDTH: f64 = 30.0;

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
    if lines.panels.iter().any(is_crowded) {
        painter.small_multiples(frame)
    } else {
        painter.stacked(frame)
    }
}

impl Painter<'_, '_> {
    fn area(&self, (left, top): Point, (right, bottom): Point) -> Area {
        let values = &self.lines.x.values;
        let are_whole = values.iter().all(|value| value.fract() == 0.0);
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

    fn y_ticks(&self, height: f64) -> Ticks {
        let points = || {
            self.lines
                .panels
                .iter()
                .flat_map(|panel| &panel.series)
                .flat_map(|series| &series.points)
        };
        let (lowest, highest) = points().fold((0.0, 0.0), |(low, high), point| {
            (point.value.min(low), point.high.max(high))
        });
        let most = (height / 40.0).clamp(2.0, 8.0);
        match self.lines.scale {
            Scale::WholePercent => Ticks::around(0.0, 1.0, most),
            Scale::Percent => Ticks::around(0.0, highest, most),
            Scale::Mean(least) => Ticks::around(lowest, highest.max(least), most),
        }
    }

    fn y_gutter(&self, height: f64) -> f64 {
        self.y_ticks(height)
            .values()
            .map(|tick| TICK.width(&ticks::label(tick, self.lines.scale.unit(), self.lang)))
            .fold(0.0, f64::max)
            + 8.0
    }

    fn value(&self, point: Estimate) -> String {
        self.lines.scale.unit().show(point, self.lang)
    }

    /// The name, clipped to `width`, and where the curve ends.
    fn label(&self, series: &Series, width: f64) -> String {
        let last = series
            .points
            .last()
            .map_or(String::new(), |&point| self.value(point));
        format!(
            "{}: {last}",
            LABEL.clip(&series.label, width - LABEL.width(&last) - 10.0)
        )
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
            frame.width * 0.27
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
                (left, top),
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
        self.y_label(frame, last_bottom);
        top
    }

    fn y_label(&self, frame: Frame, bottom: f64) {
        let (text, room) = (&self.lines.y_label, bottom - frame.top + 20.0);
        let font = LABEL.shrunk_to(text, room);
        self.canvas.upright_text(
            (frame.left + 7.0, (frame.top + bottom) / 2.0),
            &font.clip(text, room),
            font,
            Anchor::Centre,
        );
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
        self.y_label(frame, top);
        self.canvas.lines_of_text(
            (frame.left + frame.width / 2.0, top),
            std::slice::from_ref(&self.lines.x.label),
            LABEL,
            Anchor::Centre,
        )
    }

    /// Gives the bottom of what is written under the axis.
    fn panel(&self, area: Area, series: &[Series], names_spans: bool) -> f64 {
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
                &ticks::label(tick, self.lines.scale.unit(), self.lang),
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
            canvas.text(
                (area.x(tick), area.bottom + 14.0),
                &name,
                TICK,
                Anchor::Centre,
            );
        }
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

    /// Across if they all fit, else upright. Gives the height used.
    fn span_names(&self, area: Area) -> f64 {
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
        let height = spans
            .iter()
            .map(|span| font.width(&span.2))
            .fold(0.0, f64::max)
            .min(130.0);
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

    fn path(&self, area: Area, series: &Series, value: fn(&Estimate) -> f64) -> Vec<Point> {
        let mut path: Vec<Point> = Vec::new();
        for (&x, point) in self.lines.x.values.iter().zip(&series.points) {
            if let Some(&(_, level)) = path.last().filter(|_| self.lines.steps) {
                path.push((area.x(x), level));
            }
            path.push((area.x(x), area.y(value(point))));
        }
        path.dedup();
        path
    }

    fn band(&self, area: Area, (number, series): (usize, &Series)) {
        let mut outline = self.path(area, series, |point| point.high);
        outline.extend(self.path(area, series, |point| point.low).into_iter().rev());
        self.canvas.polygon(&outline, colour(series, number), 0.2);
    }

    fn stroke(&self, path: &[Point], series: &Series, number: usize) {
        match series.stroke {
            Stroke::Own => self.canvas.line(path, colour(series, number), 2.2),
            Stroke::Floor => self.canvas.dashed_line(path, INK, 1.8, (7.0, 4.0)),
            Stroke::Ceiling => self.canvas.dashed_line(path, INK, 1.8, (2.0, 3.0)),
        }
    }

    fn curve(&self, area: Area, (number, series): (usize, &Series)) {
        self.stroke(
            &self.path(area, series, |point| point.value),
            series,
            number,
        );
        let every = (series.points.len() as f64 * 26.0 / (area.right - area.left)).ceil() as usize;
        for (&x, point) in self
            .lines
            .x
            .values
            .iter()
            .zip(&series.points)
            .rev()
            .step_by(every.max(1))
        {
            self.marker((area.x(x), area.y(point.value)), series, number);
        }
    }

    fn marker(&self, (x, y): Point, series: &Series, number: usize) {
        // Corners, the angle of the first, and how far the corners and the points between them reach.
        let (corners, turn, reach): (u8, f64, [f64; 2]) = match number % PALETTE.len() {
            _ if series.stroke != Stroke::Own => return,
            0 => return self.canvas.disc((x, y), 3.8, colour(series, number)),
            1 => (4, 0.125, [5.0, 3.54]),
            2 => (3, 0.0, [5.6, 2.8]),
            3 => (4, 0.0, [5.2, 3.68]),
            4 => (3, 0.5, [5.6, 2.8]),
            5 => (5, 0.0, [6.2, 2.6]),
            _ => (4, 0.125, [6.2, 2.0]),
        };
        let point = |index: u8| {
            let angle = std::f64::consts::TAU * (turn + f64::from(index) / f64::from(2 * corners));
            (
                x + reach[usize::from(index % 2)] * angle.sin(),
                y - reach[usize::from(index % 2)] * angle.cos(),
            )
        };
        self.canvas.polygon(
            &(0..2 * corners).map(point).collect::<Vec<_>>(),
            colour(series, number),
            1.0,
        );
    }

    fn key(&self, (x, y): Point, series: &Series, number: usize, room: f64) {
        self.stroke(&[(x, y), (x + KEY_WIDTH - 6.0, y)], series, number);
        self.marker((x + KEY_WIDTH / 2.0 - 3.0, y), series, number);
        self.canvas.text(
            (x + KEY_WIDTH, y),
            &self.label(series, room),
            LABEL,
            Anchor::Left,
        );
    }

    fn labels_beside(&self, area: Area, series: &[Series], room: f64) {
        let ends = series
            .iter()
            .enumerate()
            .filter(|(_, series)| !series.label.is_empty());
        let mut ends: Vec<(f64, usize)> = ends
            .filter_map(|(number, series)| Some((area.y(series.points.last()?.value), number)))
            .collect();
        ends.sort_by(|a, b| a.0.total_cmp(&b.0));
        let heights = spread(ends.iter().map(|end| end.0).collect(), 19.0, area.bottom);
        for ((end, number), height) in ends.into_iter().zip(heights) {
            self.canvas.line(
                &[(area.right + 6.0, end), (area.right + 16.0, height)],
                RGBColor(170, 170, 170),
                0.8,
            );
            self.key((area.right + 18.0, height), &series[number], number, room);
        }
    }

    fn tips(&self, area: Area, series: &[Series]) {
        let axis = &self.lines.x;
        let every = axis
            .values
            .len()
            .div_ceil(if area.right - area.left > 250.0 {
                MOST_TIPS
            } else {
                MOST_TIPS / 5
            });
        let reach = (area.right - area.left) * every as f64
            / axis.values.len().saturating_sub(1).max(1) as f64
            / 2.0;
        for (index, &x) in axis.values.iter().enumerate().step_by(every) {
            let span = axis
                .spans
                .iter()
                .find(|span| span.0 < x && x <= span.1)
                .map_or(String::new(), |span| format!(" · {}", span.2));
            let values = series.iter().filter_map(|series| {
                Some(format!(
                    "{} {}",
                    series.label,
                    self.value(*series.points.get(index)?)
                ))
            });
            let heading = format!("{} {}{span}", axis.label, self.lang.plain(x));
            self.canvas.tip(
                ((area.x(x) - reach).max(area.left), area.top),
                ((area.x(x) + reach).min(area.right + 8.0), area.bottom),
                std::iter::once(heading).chain(values),
            );
        }
    }
}

fn colour(series: &Series, number: usize) -> RGBColor {
    if series.stroke == Stroke::Own {
        PALETTE[number % PALETTE.len()]
    } else {
        INK
    }
}

/// Moves ascending heights apart until each is `gap` from the next and none is below `floor`.
fn spread(mut heights: Vec<f64>, gap: f64, floor: f64) -> Vec<f64> {
    for index in 1..heights.len() {
        heights[index] = heights[index].max(heights[index - 1] + gap);
    }
    let mut limit = floor;
    for height in heights.iter_mut().rev() {
        *height = height.min(limit);
        limit = *height - gap;
    }
    heights
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #![proptest_config(crate::games::testing::seeded(200))]

        #[test]
        fn labels_never_overlap(mut ends in proptest::collection::vec(0.0..190.0, 1..10)) {
            ends.sort_by(f64::total_cmp);
            let heights = super::spread(ends, 19.0, 190.0);
            assert!(heights.windows(2).all(|pair| pair[1] - pair[0] > 18.99));
            assert!(heights.iter().all(|height| (0.0..=190.0).contains(height)));
        }
    }
}
