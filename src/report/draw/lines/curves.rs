//! One series: its band, its line and its markers.

use super::{Area, Painter};
use crate::report::draw::canvas::Point;
use crate::report::draw::{INK, PALETTE};
use crate::stats::Estimate;
use crate::view::{Series, Stroke};
use plotters::style::RGBColor;

/// So that the legs of a line differ in greyscale too.
const LEG_WIDTHS: [f64; 3] = [3.0, 5.5, 1.6];

impl Painter<'_, '_> {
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

    pub(super) fn band(&self, area: Area, (number, series): (usize, &Series)) {
        if series.stroke == Stroke::Leg && number > 0 {
            return;
        }
        let mut outline = self.path(area, series, |point| point.high);
        outline.extend(self.path(area, series, |point| point.low).into_iter().rev());
        self.canvas.polygon(&outline, colour(series, number), 0.2);
    }

    pub(super) fn stroke(&self, path: &[Point], series: &Series, number: usize) {
        match series.stroke {
            Stroke::Own => self.canvas.line(path, colour(series, number), 2.2),
            Stroke::Leg => self.canvas.line(
                path,
                colour(series, number),
                LEG_WIDTHS[number % LEG_WIDTHS.len()],
            ),
            Stroke::Floor | Stroke::Target => self.canvas.dashed_line(path, INK, 1.8, (7.0, 4.0)),
            Stroke::Ceiling => self.canvas.dashed_line(path, INK, 1.8, (2.0, 3.0)),
        }
    }

    pub(super) fn curve(&self, area: Area, (number, series): (usize, &Series)) {
        if series.stroke == Stroke::Leg {
            let path = self.path(area, series, |point| point.value);
            let own = path
                .windows(2)
                .skip(number)
                .step_by(self.lines.panels[0].series.len());
            return own.for_each(|leg| self.stroke(leg, series, number));
        }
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

    pub(super) fn marker(&self, (x, y): Point, series: &Series, number: usize) {
        // Corners, the angle of the first, and how far the corners and the points between them
        // reach.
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
}

fn colour(series: &Series, number: usize) -> RGBColor {
    if matches!(series.stroke, Stroke::Own | Stroke::Leg) {
        PALETTE[number % PALETTE.len()]
    } else {
        INK
    }
}
