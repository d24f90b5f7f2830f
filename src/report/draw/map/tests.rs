use super::*;
use crate::report::draw::{NARROW, WIDE};
use crate::view::Figure;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

const WIDTHS: [f64; 2] = [WIDE - 44.0, NARROW - 8.0];

/// Names, facts and traffic of all sizes on these passages.
fn map(places: usize, ends: impl IntoIterator<Item = [usize; 2]>, seed: u64) -> Map {
    let mut dice = SplitMix64::seed_from_u64(seed);
    let figure = |value: f64| Figure {
        value,
        text: format!("{value:.2}"),
    };
    let place = |index: usize| Place {
        name: "Waiting hall ".repeat(dice.random_range(1..5)),
        marks: vec![Mark::Group("Commuters".into()); index % 7],
        facts: vec!["pressure 0 → 1.25".into()],
        losses: Some(figure(dice.random_range(0.0..1.0))),
    };
    let places = (0..places).map(place).collect();
    let passage = |ends| Passage {
        ends,
        facts: vec!["door: defence 15, integrity 3".into(); dice.random_range(0..5) / 2],
        traffic: [0; 2].map(|_| figure(dice.random_range(-12.0..4.0_f64).max(0.0))),
    };
    Map {
        places,
        passages: ends.into_iter().map(passage).collect(),
        party_size: 4,
        notes: Vec::new(),
    }
}

fn pairs(places: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..places).flat_map(|later| (0..later).map(move |earlier| [earlier, later]))
}

fn planned(map: &Map, width: f64) -> Plan {
    let frame = Frame {
        left: 0.0,
        top: 0.0,
        width,
    };
    Plan::new(map, &Arrows::of(map), frame, Lang::En)
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

/// Gives the number of passages drawn.
#[track_caller]
fn assert_tidy(map: &Map, width: f64) -> usize {
    let Plan { layout, drawn, .. } = planned(map, width);
    let labels = layout.lines.iter().flat_map(|line| line.label);
    let rects: Vec<Rect> = layout.boxes.iter().copied().chain(labels).collect();
    assert_eq!(layout.boxes.len(), map.places.len());
    for (index, &rect) in rects.iter().enumerate() {
        assert!(rect.left > -0.01 && rect.right < width + 0.01, "{rect:?}");
        assert!(rect.top > -0.01 && rect.bottom < layout.height + 0.01);
        assert!(!rects[..index].iter().any(|&other| overlap(rect, other)));
    }
    for (line, &index) in layout.lines.iter().zip(&drawn) {
        let ends = map.passages[index].ends;
        let [upper, lower] =
            [line.upper_end, 1 - line.upper_end].map(|end| layout.boxes[ends[end]]);
        let (from, to) = (line.points[0], line.points[line.points.len() - 1]);
        assert!(from.1 == upper.bottom && (upper.left..upper.right).contains(&from.0));
        assert!(to.1 == lower.top && (lower.left..lower.right).contains(&to.0));
        for pair in line.points.windows(2) {
            let stretch = Rect {
                left: pair[0].0.min(pair[1].0) - 2.0,
                right: pair[0].0.max(pair[1].0) + 2.0,
                top: pair[0].1,
                bottom: pair[1].1,
            };
            let mut others = rects.iter().filter(|&&rect| Some(rect) != line.label);
            assert!(stretch.top < stretch.bottom && !others.any(|&rect| overlap(rect, stretch)));
        }
    }
    drawn.len()
}

#[test]
fn on_random_maps_nothing_overlaps_or_leaves_the_picture() {
    for seed in 0..24 {
        let mut dice = SplitMix64::seed_from_u64(seed);
        let places = dice.random_range(2..30);
        let chance = (dice.random_range(0.5..5.0) / places as f64).min(1.0);
        let map = map(
            places,
            pairs(places).filter(|_| dice.random_bool(chance)),
            seed,
        );
        for width in WIDTHS {
            assert_tidy(&map, width);
        }
    }
}

#[test]
fn twenty_places_keep_every_passage_in_the_usual_shapes() {
    let shapes: [fn(&[usize; 2]) -> bool; 5] = [
        |[a, b]| b - a == 1,
        |[a, _]| *a == 0,
        |[a, b]| b - a == 5 || (b - a == 1 && b % 5 != 0),
        |[a, b]| *a == (b - 1) / 2 || (b - a == 7 && b % 2 == 0),
        |_| false,
    ];
    for (shape, is_joined) in shapes.into_iter().enumerate() {
        let map = map(20, pairs(20).filter(is_joined), 1);
        for width in WIDTHS {
            assert_eq!(
                assert_tidy(&map, width),
                map.passages.len(),
                "{shape} {width}"
            );
            assert_eq!(planned(&map, width).layout, planned(&map, width).layout);
        }
    }
}

#[test]
fn the_densest_map_keeps_its_busiest_passage_and_says_what_is_left_out() {
    let mut map = map(64, pairs(64), 1);
    map.passages[2_000].traffic[0].value = 9.0;
    for width in WIDTHS {
        let shown = assert_tidy(&map, width);
        assert_eq!(planned(&map, width).drawn[0], 2_000);
        let frame = Frame {
            left: 0.0,
            top: 0.0,
            width,
        };
        let svg = Canvas::draw(width, |canvas| draw(canvas, &map, frame, Lang::En)).svg();
        assert!(svg.contains(&format!("{shown} of 2,016")) && svg.contains("not drawn"));
    }
}
