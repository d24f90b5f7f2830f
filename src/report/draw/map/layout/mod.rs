//! A layered layout of boxes and the lines between them, in a fixed width. It knows only sizes.
//!
//! Boxes stand in rows, and every line runs downwards. A line has a slot of its own in each row
//! that it passes, and so has its label; it moves sideways only between rows. So no line can meet
//! a box or another's label.

mod order;
mod positions;
mod rows;

use crate::report::draw::canvas::Point;
use rows::Rows;

/// With more crossings than this, the eye cannot follow a line.
const MOST_CROSSINGS: usize = 60;

/// A line leaves and meets a box straight for this long, to make room for an arrowhead.
pub const STUB: f64 = 10.0;

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn corners(self) -> (Point, Point) {
        ((self.left, self.top), (self.right, self.bottom))
    }
}

#[derive(Clone, Copy)]
pub struct Link {
    pub ends: [usize; 2],
    /// The room that its line needs, with a clearance.
    pub breadth: f64,
    pub label: Option<Size>,
}

pub struct Graph {
    /// A box is widened if its lines need more room.
    pub boxes: Vec<Size>,
    pub links: Vec<Link>,
    /// The box at the top.
    pub first: usize,
}

#[derive(Debug, PartialEq)]
pub struct Line {
    /// Which of its link's two ends is the upper.
    pub upper_end: usize,
    /// From top to bottom.
    pub points: Vec<Point>,
    pub label: Option<Rect>,
}

#[derive(Debug, PartialEq)]
pub struct Layout {
    pub boxes: Vec<Rect>,
    pub lines: Vec<Line>,
    pub height: f64,
}

impl Layout {
    /// None if the lines are too many for the width, or too tangled to follow.
    pub fn new(graph: &Graph, width: f64) -> Option<Self> {
        let mut rows = Rows::new(graph, width)?;
        let crossings = order::untangle(&mut rows);
        (crossings <= MOST_CROSSINGS).then(|| positions::place(graph, &rows, width))
    }

    pub fn move_by(&mut self, (x, y): Point) {
        let labels = self.lines.iter_mut().flat_map(|line| &mut line.label);
        for rect in self.boxes.iter_mut().chain(labels) {
            (rect.left, rect.right) = (rect.left + x, rect.right + x);
            (rect.top, rect.bottom) = (rect.top + y, rect.bottom + y);
        }
        for point in self.lines.iter_mut().flat_map(|line| &mut line.points) {
            *point = (point.0 + x, point.1 + y);
        }
    }
}
