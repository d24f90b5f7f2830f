//! What names a series and gives its values: keys, labels beside the curves, and tips.

use super::{Area, KEY_WIDTH, LABEL, Painter};
use crate::report::draw::Anchor;
use crate::report::draw::canvas::Point;
use crate::stats::Estimate;
use crate::view::{Series, Stroke};
use plotters::style::RGBColor;

const MOST_TIPS: usize = 100;

impl Painter<'_, '_> {
    fn value(&self, point: Estimate) -> String {
        self.lines.unit.show(point, self.lang)
    }

    /// The name, clipped to `width`, and where the curve ends.
    pub(super) fn label(&self, series: &Series, width: f64) -> String {
        if matches!(series.stroke, Stroke::Target | Stroke::Leg) {
            return series.label.clone();
        }
        let last = series
            .points
            .last()
            .map_or(String::new(), |&point| self.value(point));
        format!(
            "{}: {last}",
            LABEL.clip(&series.label, width - LABEL.width(&last) - 10.0)
        )
    }

    pub(super) fn key(&self, (x, y): Point, series: &Series, number: usize, room: f64) {
        self.stroke(&[(x, y), (x + KEY_WIDTH - 6.0, y)], series, number);
        self.marker((x + KEY_WIDTH / 2.0 - 3.0, y), series, number);
        self.canvas.text(
            (x + KEY_WIDTH, y),
            &self.label(series, room),
            LABEL,
            Anchor::Left,
        );
    }

    pub(super) fn labels_beside(&self, area: Area, series: &[Series], room: f64) {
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

    pub(super) fn tips(&self, area: Area, series: &[Series]) {
        let axis = &self.lines.x;
        if self.has_legs() {
            return;
        }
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
