//! A map as a picture: a box for each place, and a line for each passage.

mod arrows;
mod cards;
mod key;
mod layout;
mod plan;
mod shades;

use super::{Canvas, Font, Frame, INK, MUTED};
use crate::text::{Lang, t};
use crate::view::{Map, Mark, Passage, Place};
use arrows::Arrows;
use cards::{Card, losses_text, mark_text};
use layout::Rect;
use plan::Plan;
use plotters::style::{RGBColor, WHITE};
use shades::Shades;

const LABEL: RGBColor = RGBColor(234, 240, 246);

pub(super) fn draw(canvas: &Canvas, map: &Map, frame: Frame, lang: Lang) -> f64 {
    let (arrows, shades) = (Arrows::of(map), Shades::of(map));
    let mut plan = Plan::new(map, &arrows, frame, lang);
    plan.layout.move_by((frame.left, frame.top));

    // The busiest last, so that they lie on top.
    let lines = || plan.drawn.iter().zip(&plan.layout.lines).rev();
    lines().for_each(|(&index, line)| arrows[index].draw(canvas, line));
    for (&index, line) in lines() {
        let passage = &map.passages[index];
        let card = Card::of_passage(passage, arrows[index], line.upper_end, plan.style);
        if let Some((card, rect)) = card.zip(line.label) {
            let (from, to) = rect.corners();
            canvas.rect(from, to, LABEL);
            card.draw(canvas, rect);
            canvas.tip(from, to, passage_in_full(passage, map));
        }
    }
    for ((place, card), &rect) in map.places.iter().zip(&plan.cards).zip(&plan.layout.boxes) {
        let (from, to) = rect.corners();
        let losses = place.losses.as_ref();
        canvas.rect(
            from,
            to,
            losses.map_or(WHITE, |losses| shades.colour(losses.value)),
        );
        outline(canvas, place, rect);
        card.draw(canvas, rect);
        canvas.tip(from, to, place_in_full(place, lang));
    }

    let mut top = frame.top + plan.layout.height + 20.0;
    let (shown, all) = (plan.drawn.len(), map.passages.len());
    if shown < all {
        let [shown, all] = [shown, all].map(|count| lang.count(count as u64));
        let text = t!(lang, "map-left-out", shown, all);
        top = canvas.paragraph((frame.left, top), &text, Font::new(12.0), frame.width) + 6.0;
    }
    key::draw(canvas, map, shades, Frame { top, ..frame }, lang)
}

fn outline(canvas: &Canvas, place: &Place, rect: Rect) {
    let ((left, top), (right, bottom)) = rect.corners();
    // Begun in the middle of a side, so that all four corners are joined.
    let start = ((left + right) / 2.0, top);
    let points = [
        start,
        (right, top),
        (right, bottom),
        (left, bottom),
        (left, top),
        start,
    ];
    let has = |mark| place.marks.contains(&mark);
    if has(Mark::Start) || has(Mark::Goal) {
        canvas.line(&points, INK, 2.2);
    } else if has(Mark::Avoided) {
        canvas.dashed_line(&points, MUTED, 1.0, (4.0, 3.0));
    } else {
        canvas.line(&points, MUTED, 1.0);
    }
}

/// For the page's tip, where nothing is clipped.
fn place_in_full(place: &Place, lang: Lang) -> impl Iterator<Item = String> {
    std::iter::once(place.name.clone())
        .chain(place.marks.iter().map(move |mark| mark_text(mark, lang)))
        .chain(place.facts.iter().cloned())
        .chain(losses_text(place, lang))
}

fn passage_in_full(passage: &Passage, map: &Map) -> impl Iterator<Item = String> {
    let names = passage.ends.map(|end| &map.places[end].name);
    let way = |end: usize| {
        let traffic = &passage.traffic[end].text;
        format!("{} → {}: {traffic}", names[end], names[1 - end])
    };
    [way(0), way(1)].into_iter().chain(passage.facts.clone())
}

#[cfg(test)]
mod tests;
