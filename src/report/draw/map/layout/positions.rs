//! From ordered rows to coordinates, with lines as straight as the room allows.

use super::rows::{MARGIN, Path, Rows};
use super::{Graph, Layout, Line, Rect, STUB};
use crate::report::draw::canvas::Point;

const PASSES: usize = 120;
const POINTS_IN_A_BEND: u8 = 14;

/// Something that would like its centre at `x`.
struct Wish {
    x: f64,
    weight: f64,
    width: f64,
}

/// The centres nearest to the wishes that keep them in order, apart, and within the bounds.
/// Neighbours that would overlap are pooled, and move as one.
fn side_by_side(wishes: &[Wish], left: f64, right: f64) -> Vec<f64> {
    struct Pool {
        shift: f64,
        weight: f64,
        count: usize,
    }
    let (mut packed, mut end, mut pools) = (Vec::new(), left, Vec::<Pool>::new());
    for wish in wishes {
        let centre = end + wish.width / 2.0;
        packed.push(centre);
        end += wish.width;
        let mut pool = Pool {
            shift: wish.x - centre,
            weight: wish.weight,
            count: 1,
        };
        while let Some(before) = pools.pop_if(|before| before.shift > pool.shift) {
            let weight = before.weight + pool.weight;
            pool = Pool {
                shift: (before.shift * before.weight + pool.shift * pool.weight) / weight,
                weight,
                count: before.count + pool.count,
            };
        }
        pools.push(pool);
    }
    let shifts = pools
        .iter()
        .flat_map(|pool| std::iter::repeat_n(pool.shift.min(right - end).max(0.0), pool.count));
    shifts.zip(packed).map(|(shift, x)| x + shift).collect()
}

/// The centre of each slot.
fn centres(rows: &Rows, width: f64) -> Vec<f64> {
    let mut xs = vec![width / 2.0; rows.slots.len()];
    for pass in 0..PASSES {
        let mut order: Vec<_> = rows.rows.iter().collect();
        if pass % 2 == 1 {
            order.reverse();
        }
        for row in order {
            let wish = |&index: &usize| {
                let slot = &rows.slots[index];
                // A faint pull to the middle, which is all that a lone box feels.
                let (mut sum, mut weight) = (1e-4 * width / 2.0, 1e-4);
                for &other in slot.above.iter().chain(&slot.below) {
                    // Later passes favour what is nearly in line: one bend reads better than many.
                    let pull = if pass < PASSES / 2 {
                        1.0
                    } else {
                        1.0 / (xs[other] - xs[index]).abs().max(1.0)
                    };
                    sum += pull * xs[other];
                    weight += pull;
                }
                Wish {
                    x: sum / weight,
                    weight,
                    width: slot.size.width,
                }
            };
            let wishes: Vec<_> = row.iter().map(wish).collect();
            let placed = side_by_side(&wishes, -MARGIN / 2.0, width + MARGIN / 2.0);
            row.iter().zip(placed).for_each(|(&slot, x)| xs[slot] = x);
        }
    }
    let edges = |side: f64| {
        let slots = xs.iter().zip(&rows.slots);
        slots.map(move |(x, slot)| x + side * slot.size.width / 2.0)
    };
    let middle = (edges(-1.0).fold(f64::MAX, f64::min) + edges(1.0).fold(f64::MIN, f64::max)) / 2.0;
    xs.iter().map(|x| x + width / 2.0 - middle).collect()
}

/// Where each line is in each row of its path. At a box, the lines spread along its side.
fn courses(graph: &Graph, rows: &Rows, xs: &[f64]) -> Vec<Vec<f64>> {
    let course = |path: &Path| Vec::from_iter(path.slots.iter().map(|&slot| xs[slot]));
    let mut courses: Vec<_> = rows.paths.iter().map(course).collect();
    for is_leaving in [true, false] {
        // The step of a path that is at the box, and the one next to it.
        let steps = |link: usize| match rows.paths[link].slots.len() {
            _ if is_leaving => (0, 1),
            length => (length - 1, length - 2),
        };
        for (index, &centre) in xs.iter().enumerate().take(graph.boxes.len()) {
            let mut links: Vec<usize> = (0..rows.paths.len())
                .filter(|&link| rows.paths[link].slots[steps(link).0] == index)
                .collect();
            let towards = |link: usize| courses[link][steps(link).1];
            links.sort_by(|&a, &b| towards(a).total_cmp(&towards(b)));
            let side = rows.slots[index].size.width - MARGIN;
            let needed: f64 = links.iter().map(|&link| graph.links[link].breadth).sum();
            let spare = ((side - needed) / links.len() as f64).min(16.0);
            let wish = |&link: &usize| Wish {
                x: towards(link),
                weight: 1.0,
                width: graph.links[link].breadth + spare,
            };
            let wishes: Vec<_> = links.iter().map(wish).collect();
            let placed = side_by_side(&wishes, centre - side / 2.0, centre + side / 2.0);
            for (link, x) in links.into_iter().zip(placed) {
                courses[link][steps(link).0] = x;
            }
        }
    }
    courses
}

/// The heights at which a row begins and ends, and between which its lines stay straight.
struct Band {
    top: f64,
    bottom: f64,
    stub: f64,
}

fn bands(graph: &Graph, rows: &Rows, row_of: &[usize], courses: &[Vec<f64>]) -> Vec<Band> {
    let mut shifts = vec![Vec::new(); rows.rows.len()];
    for (path, course) in rows.paths.iter().zip(courses) {
        for (&slot, pair) in path.slots[1..].iter().zip(course.windows(2)) {
            shifts[row_of[slot]].push((pair[1] - pair[0]).abs());
        }
    }
    let mut bands: Vec<Band> = Vec::new();
    for (row, shifts) in rows.rows.iter().zip(shifts) {
        // Many lines that go far sideways would run together in a shallow gap.
        let bending = shifts.iter().filter(|&&shift| shift > 12.0).count() as f64;
        let furthest = shifts.into_iter().fold(0.0, f64::max);
        let gap = (6.0 + furthest.sqrt() * (2.0 + 0.5 * bending)).min(150.0);
        let has_boxes = row.iter().any(|&slot| slot < graph.boxes.len());
        let stub = if has_boxes { STUB } else { 1.0 };
        let top = (bands.last()).map_or(0.0, |above| above.bottom + above.stub + gap + stub);
        let heights = row.iter().map(|&slot| rows.slots[slot].size.height);
        let bottom = top + heights.fold(0.0, f64::max);
        bands.push(Band { top, bottom, stub });
    }
    bands
}

/// An S that is upright at both ends.
fn bend(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let is_straight = (to.0 - from.0).abs() < 0.5;
    let steps = if is_straight { 1 } else { POINTS_IN_A_BEND };
    (0..=steps).map(move |step| {
        let t = f64::from(step) / f64::from(steps);
        let across = t * t * (3.0 - 2.0 * t);
        let down = t * (1.3 - 0.9 * t + 0.6 * t * t);
        (
            from.0 + (to.0 - from.0) * across,
            from.1 + (to.1 - from.1) * down,
        )
    })
}

pub fn place(graph: &Graph, rows: &Rows, width: f64) -> Layout {
    let mut row_of = vec![0; rows.slots.len()];
    for (index, row) in rows.rows.iter().enumerate() {
        row.iter().for_each(|&slot| row_of[slot] = index);
    }
    let xs = centres(rows, width);
    let courses = courses(graph, rows, &xs);
    let bands = bands(graph, rows, &row_of, &courses);
    let rect = |slot: usize| {
        let (size, band) = (rows.slots[slot].size, &bands[row_of[slot]]);
        let top = (band.top + band.bottom - size.height) / 2.0;
        Rect {
            left: xs[slot] - (size.width - MARGIN) / 2.0,
            right: xs[slot] + (size.width - MARGIN) / 2.0,
            top,
            bottom: top + size.height,
        }
    };
    let line = |index: usize| {
        let (Path { slots, label }, course) = (&rows.paths[index], &courses[index]);
        let last = slots.len() - 1;
        let mut points = vec![(course[0], rect(slots[0]).bottom)];
        for step in 0..last {
            let [above, below] = [step, step + 1].map(|step| &bands[row_of[slots[step]]]);
            points.extend(bend(
                (course[step], above.bottom + above.stub),
                (course[step + 1], below.top - below.stub),
            ));
        }
        points.push((course[last], rect(slots[last]).top));
        Line {
            upper_end: usize::from(graph.links[index].ends[0] != slots[0]),
            points,
            label: label.map(rect),
        }
    };
    Layout {
        boxes: (0..graph.boxes.len()).map(rect).collect(),
        lines: (0..graph.links.len()).map(line).collect(),
        height: bands.last().map_or(0.0, |band| band.bottom),
    }
}
