//! A table, and the shape that it takes on a phone.

use crate::report::draw::Font;
use crate::text::visible;
use crate::view::Table;
use maud::{Markup, html};

// As `page.css` sets a table on a screen 390 px wide. Few fonts are wider than ours.
const ROOM: f64 = 370.0;
const CELL: Font = Font::new(13.6);
const HEADING: Font = Font::new(11.6).bold();
const PADDING: f64 = 10.0;
/// Prose in a narrower column than this is a word to a line.
const NARROWEST_PROSE: f64 = 130.0;
/// A grid with more columns than this scrolls, since a card would not show its shape.
const MOST_IN_A_CARD: usize = 14;

/// Where a cell goes when its row is a card.
#[derive(Clone, Copy)]
enum Slot {
    Title,
    /// A title that is a bare number, and so needs its heading.
    NumberedTitle,
    /// One of a run of figures, under the number that heads it.
    Step,
    HalfLine,
    WholeLine,
}

impl Slot {
    fn class(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::NumberedTitle => "title numbered",
            Self::Step => "step",
            Self::HalfLine => "half",
            Self::WholeLine => "whole",
        }
    }
}

struct Column<'a> {
    heading: &'a str,
    cells: Vec<&'a str>,
    holds_words: bool,
}

impl Column<'_> {
    fn widest_cell(&self) -> f64 {
        CELL.widest(self.cells.iter())
    }

    /// With no word and no figure broken. A heading that is a key may break after its dots.
    fn least_width(&self) -> f64 {
        let cells = if self.holds_words {
            let words = self.cells.iter().flat_map(|cell| cell.split(' '));
            CELL.widest(words)
                .max(self.widest_cell().min(NARROWEST_PROSE))
        } else {
            self.widest_cell()
        };
        let heading = HEADING.widest(self.heading.split_inclusive([' ', '.']));
        cells.max(heading) + PADDING
    }

    fn slot(&self, is_first: bool) -> Slot {
        let is_number = |text: &str| !text.is_empty() && !text.contains(char::is_alphabetic);
        if is_first && is_number(&self.cells.concat()) && !self.heading.is_empty() {
            Slot::NumberedTitle
        } else if is_first {
            Slot::Title
        } else if is_number(self.heading) {
            Slot::Step
        } else if CELL.width(self.heading) + self.widest_cell() + 2.0 * PADDING <= ROOM / 2.0 {
            Slot::HalfLine
        } else {
            Slot::WholeLine
        }
    }
}

pub fn table(table: &Table) -> Markup {
    let columns = Vec::from_iter(table.head.iter().enumerate().map(|(index, heading)| {
        let cells = table.rows.iter().filter_map(|row| row.get(index));
        Column {
            heading,
            cells: cells.map(|cell| cell.text.as_str()).collect(),
            holds_words: table.holds_words(index),
        }
    }));
    let is_stacked = columns.len() <= MOST_IN_A_CARD
        && columns.iter().map(Column::least_width).sum::<f64>() > ROOM;
    let class = |(index, column): (usize, &Column)| {
        let slot = is_stacked.then(|| column.slot(index == 0).class());
        let classes = Vec::from_iter(
            column
                .holds_words
                .then_some("words")
                .into_iter()
                .chain(slot),
        );
        (!classes.is_empty()).then(|| classes.join(" "))
    };
    let classes = Vec::from_iter(columns.iter().enumerate().map(class));
    html! {
        @if !table.title.is_empty() { h3 { (visible(&table.title)) } }
        div.table { table.stacked[is_stacked] {
            thead { tr {
                @for column in &columns {
                    th.words[column.holds_words] scope="col" {
                        @for part in visible(column.heading).split_inclusive('.') {
                            (part) @if part.ends_with('.') { wbr; }
                        }
                    }
                }
            } }
            tbody { @for row in &table.rows { tr {
                @for ((cell, class), column) in row.iter().zip(&classes).zip(&columns) {
                    td class=[class] data-head=[is_stacked.then(|| visible(column.heading))] { (visible(&cell.text)) }
                }
            } } }
        } }
        @if !table.note.is_empty() { p.aside { (visible(&table.note)) } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(head: &[&str], row: &[&str]) -> String {
        let owned = |texts: &[&str]| Vec::from_iter(texts.iter().map(ToString::to_string));
        table(&Table::new(String::new(), owned(head), [owned(row)])).into_string()
    }

    #[test]
    fn a_table_that_fits_a_phone_stays_a_table() {
        let head = ["zone.Pharmacy.barrier.defence", "1", "2", "3", "4"];
        let page = page(&head, &["12", "7%", "57%", "91%", "98%"]);
        assert!(!page.contains("stacked"), "{page}");
    }

    #[test]
    fn a_card_names_its_number_and_gives_a_long_figure_a_line() {
        let head = ["Pressure", "2", "4", "6", "Rating", "Against the best"];
        let row = ["3", "<1%", "15%", "57%", "Hopeless", "−0.221 ± 0.008"];
        let page = page(&head, &row);
        for cell in [
            r#"title numbered" data-head="Pressure""#,
            r#"step" data-head="4""#,
            r#"half" data-head="Rating""#,
            r#"whole" data-head="Against the best""#,
        ] {
            assert!(page.contains(cell), "{cell} in {page}");
        }
    }
}
