//! How to read the map.

use super::arrows::{Arrows, LEAST_TRAFFIC};
use super::cards::{GROUP, OBJECTIVE};
use super::layout::Line;
use super::shades::Shades;
use crate::report::draw::{Anchor, Canvas, Font, Frame, INK, MUTED};
use crate::text::{Lang, t};
use crate::view::{Map, Mark};

const SAMPLE_WIDTH: f64 = 56.0;
const STEPS_OF_SHADE: u8 = 14;

/// Gives the bottom of the key.
pub fn draw(canvas: &Canvas, map: &Map, shades: Shades, frame: Frame, lang: Lang) -> f64 {
    let font = Font::new(if frame.is_narrow() { 11.0 } else { 12.0 }).coloured(MUTED);
    let (left, indent) = (frame.left, SAMPLE_WIDTH + 8.0);
    let explain = |top: f64, text: String| {
        canvas.paragraph((left + indent, top), &text, font, frame.width - indent) + 3.0
    };

    let step = SAMPLE_WIDTH / f64::from(STEPS_OF_SHADE);
    for index in (0..STEPS_OF_SHADE).map(f64::from) {
        canvas.rect(
            (left + step * index, frame.top + 1.0),
            (left + SAMPLE_WIDTH, frame.top + font.leading() - 1.0),
            shades.colour(shades.most * index / f64::from(STEPS_OF_SHADE - 1)),
        );
    }
    let most = lang.plain(shades.most);
    let mut top = explain(frame.top, t!(lang, "map-key-losses", most));

    let least = lang.plain(LEAST_TRAFFIC);
    for (thickness, text) in [
        (Some(4.0), t!(lang, "map-key-taken")),
        (None, t!(lang, "map-key-untaken", least)),
    ] {
        let y = top + font.leading() / 2.0;
        let sample = Line {
            upper_end: 0,
            points: vec![(left, y), (left + SAMPLE_WIDTH, y)],
            label: None,
        };
        Arrows([thickness, None]).draw(canvas, &sample);
        top = explain(top, text);
    }

    let marks = || map.places.iter().flat_map(|place| &place.marks);
    let has_objectives = marks().any(|mark| matches!(mark, Mark::Objective(_)));
    let has_groups = marks().any(|mark| matches!(mark, Mark::Group(_)));
    let signs = [
        has_objectives.then(|| (OBJECTIVE, t!(lang, "map-key-objective"))),
        has_groups.then(|| (GROUP, t!(lang, "map-key-group"))),
    ];
    for (sign, text) in signs.into_iter().flatten() {
        let at = (left + SAMPLE_WIDTH / 2.0, top + font.leading() / 2.0);
        canvas.text(at, sign, font.coloured(INK), Anchor::Centre);
        top = explain(top, text);
    }
    canvas.paragraph((left, top), &map.notes.join(" "), font, frame.width)
}
