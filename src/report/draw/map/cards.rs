//! The words in a place's box and on a passage's label, wrapped and measured.

use super::arrows::{Arrows, TAKEN};
use super::layout::{Rect, Size};
use crate::report::draw::{Anchor, Canvas, Font};
use crate::text::{Lang, t};
use crate::view::{Mark, Passage, Place};

pub const OBJECTIVE: &str = "★";
pub const GROUP: &str = "●";

const MOST_MARKS: usize = 4;

/// The size of the text, and the widest that a box may be.
#[derive(Clone, Copy)]
pub struct Style {
    pub size: f64,
    pub width: f64,
}

/// Centred lines of text.
#[derive(Clone)]
pub struct Card {
    lines: Vec<(String, Font)>,
    /// Around the text, on each side.
    padding: f64,
    pub size: Size,
    /// Some word is broken or clipped.
    pub is_cut: bool,
}

pub fn mark_text(mark: &Mark, lang: Lang) -> String {
    match mark {
        Mark::Start => format!("► {}", t!(lang, "map-start")),
        Mark::Goal => format!("⚑ {}", t!(lang, "map-goal")),
        Mark::Avoided => format!("✕ {}", t!(lang, "map-avoided")),
        Mark::Objective(name) => format!("{OBJECTIVE} {name}"),
        Mark::Group(name) => format!("{GROUP} {name}"),
    }
}

pub fn losses_text(place: &Place, lang: Lang) -> Option<String> {
    let losses = place.losses.as_ref()?;
    Some(t!(lang, "map-losses", mean = losses.text))
}

impl Card {
    fn blank(padding: f64) -> Self {
        Self {
            lines: Vec::new(),
            padding,
            is_cut: false,
            size: Size {
                width: 0.0,
                height: 2.0 * padding,
            },
        }
    }

    pub fn add(&mut self, text: &str, font: Font, width: f64, most_lines: usize) {
        let margins = 2.0 * (self.padding + 1.0);
        let lines = font.wrap(text, width - margins, most_lines);
        let words = lines.iter().flat_map(|line| line.split_whitespace());
        self.is_cut |= !words.eq(text.split_whitespace());
        for line in lines {
            self.size.width = self.size.width.max(font.width(&line) + margins);
            self.size.height += font.leading();
            self.lines.push((line, font));
        }
    }

    pub fn of_place(place: &Place, Style { size, width }: Style, lang: Lang) -> Self {
        let (mut card, font) = (Self::blank(5.0), Font::new(size));
        // Better a little smaller than broken in the middle of a word.
        let words = place.name.split(' ');
        let longest = words.max_by_key(|word| word.chars().count());
        let shrunk = (Font::new(size + 1.5).bold()).shrunk_to(longest.unwrap_or(""), width - 12.0);
        card.add(
            &place.name,
            Font::new(shrunk.size.max(size - 1.0)).bold(),
            width,
            3,
        );
        let is_crowded = place.marks.len() > MOST_MARKS;
        let shown = place.marks.len().min(MOST_MARKS - usize::from(is_crowded));
        for mark in &place.marks[..shown] {
            let is_role = matches!(mark, Mark::Start | Mark::Goal);
            let font = if is_role { font.bold() } else { font };
            card.add(&mark_text(mark, lang), font, width, 2);
        }
        if is_crowded {
            let count = place.marks.len() - shown;
            card.add(&t!(lang, "map-more-marks", count), font, width, 1);
        }
        for fact in place.facts.iter().chain(&losses_text(place, lang)) {
            card.add(fact, font, width, 3);
        }
        card
    }

    /// None if there is nothing to say. It is the same size whichever end is the upper.
    pub fn of_passage(
        passage: &Passage,
        arrows: Arrows,
        upper_end: usize,
        Style { size, width }: Style,
    ) -> Option<Self> {
        let (mut card, font) = (Self::blank(2.5), Font::new(size - 0.5));
        for (end, sign) in [(upper_end, '↓'), (1 - upper_end, '↑')] {
            if arrows.0[end].is_some() {
                let text = format!("{sign} {}", passage.traffic[end].text);
                card.add(&text, font.bold().coloured(TAKEN), width, 1);
            }
        }
        for fact in &passage.facts {
            card.add(fact, font, width, 3);
        }
        (!card.lines.is_empty()).then_some(card)
    }

    pub fn draw(&self, canvas: &Canvas, rect: Rect) {
        let (middle, mut top) = ((rect.left + rect.right) / 2.0, rect.top + self.padding);
        for (line, font) in &self.lines {
            let at = (middle, top + font.leading() / 2.0);
            canvas.text(at, line, *font, Anchor::Centre);
            top += font.leading();
        }
    }
}
