//! What is drawn and where: every place, and as many passages as can be followed.

use super::arrows::Arrows;
use super::cards::{Card, Style};
use super::layout::{Graph, Layout, Link, Size};
use crate::report::draw::{Font, Frame};
use crate::text::{Lang, t};
use crate::view::{Map, Mark};
use std::cmp::Reverse;

/// Enough for a grid of 8 by 8.
const MOST_PASSAGES: usize = 112;

/// Wide boxes are low and narrow ones go more to a row, so both are tried.
const WIDE_BOXES: [f64; 2] = [220.0, 166.0];
const NARROW_BOXES: [f64; 3] = [190.0, 150.0, 122.0];

pub struct Plan {
    pub style: Style,
    /// One for each place.
    pub cards: Vec<Card>,
    /// The passage that each of the layout's lines stands for.
    pub drawn: Vec<usize>,
    pub layout: Layout,
}

/// The passages, those that matter most first: the routes, then whatever keeps the map in one
/// piece, then those with something to say.
fn by_importance(map: &Map, arrows: &[Arrows]) -> Vec<usize> {
    let traffic = |index: usize| {
        let ways = map.passages[index].traffic.iter();
        ways.map(|way| way.value).sum::<f64>()
    };
    let mut order: Vec<usize> = (0..map.passages.len()).collect();
    order.sort_by_key(|&index| map.passages[index].facts.is_empty());
    order.sort_by(|&a, &b| traffic(b).total_cmp(&traffic(a)));
    let mut pieces: Vec<usize> = (0..map.places.len()).collect();
    let mut joins = vec![false; order.len()];
    for &index in &order {
        let [one, other] = map.passages[index].ends.map(|end| pieces[end]);
        joins[index] = one != other;
        let joined = pieces.iter_mut().filter(|piece| **piece == other);
        joined.for_each(|piece| *piece = one);
    }
    order.sort_by_key(|&index| {
        let is_route = arrows[index].count() > 0;
        (!is_route, !is_route && !joins[index])
    });
    order
}

impl Plan {
    /// Of the styles, the one that shows the most, then cuts the fewest words, then is lowest.
    pub fn new(map: &Map, arrows: &[Arrows], frame: Frame, lang: Lang) -> Self {
        let (size, widths) = if frame.is_narrow() {
            (11.0, NARROW_BOXES.as_slice())
        } else {
            (12.5, WIDE_BOXES.as_slice())
        };
        let mut wanted = by_importance(map, arrows);
        wanted.truncate(MOST_PASSAGES);
        let plan = |&width: &f64| {
            Self::in_style(
                map,
                arrows,
                &wanted,
                Style { size, width },
                frame.width,
                lang,
            )
        };
        let plans = widths.iter().map(plan);
        plans
            .min_by_key(|plan| {
                let cut = plan.cards.iter().filter(|card| card.is_cut).count();
                (Reverse(plan.drawn.len()), cut, plan.layout.height as u32)
            })
            .expect("there is a style")
    }

    fn in_style(
        map: &Map,
        arrows: &[Arrows],
        wanted: &[usize],
        style: Style,
        width: f64,
        lang: Lang,
    ) -> Self {
        let places = map.places.iter();
        let whole = Vec::from_iter(places.map(|place| Card::of_place(place, style, lang)));
        let link = |&index: &usize| Link {
            ends: map.passages[index].ends,
            breadth: arrows[index].breadth(),
            label: Card::of_passage(&map.passages[index], arrows[index], 0, style)
                .map(|card| card.size),
        };
        let mut links: Vec<Link> = wanted.iter().map(link).collect();
        let first = (map.places.iter()).position(|place| place.marks.contains(&Mark::Start));
        // It ends, since boxes with no lines always fit.
        loop {
            let cards = with_missing_noted(&whole, map, &links, style, lang);
            let widest = cards.iter().map(|card| card.size.width).fold(0.0, f64::max);
            let size = |card: &Card| Size {
                width: widest,
                ..card.size
            };
            let graph = Graph {
                boxes: cards.iter().map(size).collect(),
                links: links.clone(),
                first: first.unwrap_or(0),
            };
            if let Some(layout) = Layout::new(&graph, width) {
                return Self {
                    style,
                    cards,
                    drawn: wanted[..links.len()].to_vec(),
                    layout,
                };
            }
            links.truncate(links.len() - links.len().div_ceil(12));
        }
    }
}

/// A place whose passages are left out must not pass for a dead end.
fn with_missing_noted(
    cards: &[Card],
    map: &Map,
    links: &[Link],
    style: Style,
    lang: Lang,
) -> Vec<Card> {
    let mut missing = vec![0_usize; cards.len()];
    let all = map.passages.iter().flat_map(|passage| passage.ends);
    all.for_each(|end| missing[end] += 1);
    let drawn = links.iter().flat_map(|link| link.ends);
    drawn.for_each(|end| missing[end] -= 1);
    let mut cards = cards.to_vec();
    for (card, count) in cards.iter_mut().zip(missing).filter(|pair| pair.1 > 0) {
        let font = Font::new(style.size - 0.5);
        card.add(&t!(lang, "map-more-exits", count), font, style.width, 2);
    }
    cards
}
