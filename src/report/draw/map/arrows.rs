//! The line of a passage: an arrow for each direction that is taken, as heavy as its traffic.

use super::layout::{Line, STUB};
use crate::report::draw::canvas::Point;
use crate::report::draw::{Canvas, PALETTE};
use crate::view::{Map, Passage};
use plotters::style::{RGBColor, WHITE};

/// Less traffic than this gets no arrow, so that a rare flight does not look like a route.
pub const LEAST_TRAFFIC: f64 = 0.05;

pub const TAKEN: RGBColor = PALETTE[0];
const UNTAKEN: RGBColor = RGBColor(140, 140, 140);

const THINNEST: f64 = 1.2;
const THICKEST: f64 = 8.0;
const BETWEEN_DIRECTIONS: f64 = 3.5;
/// How far an arrowhead stands out on each side.
const BARB: f64 = 3.2;

/// The thickness of the arrow from each end of a passage, where it has one.
#[derive(Clone, Copy)]
pub struct Arrows(pub [Option<f64>; 2]);

impl Arrows {
    /// For each of the map's passages, on one scale.
    pub fn of(map: &Map) -> Vec<Self> {
        let traffic = map.passages.iter().flat_map(|passage| &passage.traffic);
        let full = traffic.fold(map.party_size as f64, |most, way| most.max(way.value));
        let arrows = |passage: &Passage| {
            Self(passage.traffic.each_ref().map(|way| {
                (way.value >= LEAST_TRAFFIC).then(|| (THICKEST * way.value / full).max(THINNEST))
            }))
        };
        map.passages.iter().map(arrows).collect()
    }

    pub fn count(self) -> usize {
        self.0.iter().flatten().count()
    }

    fn thickness(self) -> f64 {
        match self.0 {
            [Some(one), Some(other)] => one + BETWEEN_DIRECTIONS + other,
            [one, other] => one.or(other).unwrap_or(THINNEST),
        }
    }

    /// With room for the heads.
    pub fn breadth(self) -> f64 {
        self.thickness() + 2.0 * BARB
    }

    pub fn draw(self, canvas: &Canvas, line: &Line) {
        if self.count() == 0 {
            return canvas.line(&line.points, UNTAKEN, THINNEST);
        }
        // A white edge shows which of two lines that cross goes on where.
        canvas.line(&line.points, WHITE, self.thickness() + 2.0);
        let mut points = line.points.clone();
        for end in [line.upper_end, 1 - line.upper_end] {
            if let Some(thickness) = self.0[end] {
                let aside = (self.thickness() - thickness) / 2.0;
                arrow(canvas, shifted(&points, aside), thickness);
            }
            points.reverse();
        }
    }
}

fn direction(from: Point, to: Point) -> Point {
    let length = (to.0 - from.0).hypot(to.1 - from.1).max(1e-9);
    ((to.0 - from.0) / length, (to.1 - from.1) / length)
}

/// A parallel line, to the right of whoever follows it.
fn shifted(points: &[Point], distance: f64) -> Vec<Point> {
    let last = points.len() - 1;
    let shift = |(index, &(x, y)): (usize, &Point)| {
        let (dx, dy) = direction(points[index.saturating_sub(1)], points[last.min(index + 1)]);
        (x - dy * distance, y + dx * distance)
    };
    points.iter().enumerate().map(shift).collect()
}

fn arrow(canvas: &Canvas, mut points: Vec<Point>, thickness: f64) {
    let last = points.len() - 1;
    let (tip, (dx, dy)) = (points[last], direction(points[last - 1], points[last]));
    let back = |length: f64| (tip.0 - dx * length, tip.1 - dy * length);
    let ((x, y), half) = (back(STUB), thickness / 2.0 + BARB);
    points[last] = back(STUB - 1.0);
    canvas.line(&points, TAKEN, thickness);
    let head = [
        tip,
        (x - dy * half, y + dx * half),
        (x + dy * half, y - dx * half),
    ];
    canvas.polygon(&head, TAKEN, 1.0);
}
