//! A shaded table as a picture: the handout's tables, and heat maps.

use super::canvas::Point;
use super::{Anchor, Canvas, Font, Frame, INK, MUTED};
use crate::text::{Lang, t};
use crate::view::Table;
use plotters::style::{RGBColor, WHITE};

const MOST_MAPS: usize = 24;
const MOST_LINES_OF_KEY: usize = 12;

/// Five steps that a cheap printer keeps apart, all light enough for black figures.
pub fn grey(risk: f64) -> RGBColor {
    let level = [255, 236, 214, 190, 164][((risk * 5.0) as usize).min(4)];
    RGBColor(level, level, level)
}

/// Ever darker, so that it reads the same in greyscale.
pub(super) fn heat(risk: f64) -> RGBColor {
    const STOPS: [[f64; 3]; 4] = [
        [255.0, 250.0, 235.0],
        [253.0, 190.0, 110.0],
        [205.0, 75.0, 40.0],
        [90.0, 10.0, 25.0],
    ];
    let along = risk.clamp(0.0, 1.0) * 3.0;
    let stop = (along as usize).min(2);
    let channel = |index: usize| {
        (STOPS[stop][index] + (STOPS[stop + 1][index] - STOPS[stop][index]) * (along - stop as f64))
            as u8
    };
    RGBColor(channel(0), channel(1), channel(2))
}

/// A range such as 12…14 stays whole if it fits a line, and else breaks after its dots, not inside a number.
fn with_wide_ranges_parted(text: &str, font: Font, room: f64) -> String {
    let part = |word: &str| match font.width(word.trim_end()) > room {
        true => word.replace('…', "… "),
        false => word.to_owned(),
    };
    text.split_inclusive(' ').map(part).collect()
}

pub struct Grid<'a> {
    pub table: &'a Table,
    pub width: f64,
    pub row_height: f64,
    pub size: f64,
    pub shade: fn(f64) -> RGBColor,
}

impl Grid<'_> {
    const PADDING: f64 = 4.0;

    /// The first column is as wide as its labels; figures share the rest equally, words by their length.
    fn widths(&self) -> Vec<f64> {
        let (table, font) = (self.table, Font::new(self.size));
        let need = |column: usize, font: Font| {
            font.widest(table.rows.iter().map(|row| &row[column].text)) + 2.0 * Self::PADDING
        };
        let corner = self.heading_font();
        let corner_lines = table.head[0].split_inclusive('↓').map(str::trim);
        let corner_need = (corner.widest(corner_lines) + 2.0 * Self::PADDING).min(self.width * 0.3);
        let first = need(0, font.bold()).max(corner_need).min(self.width * 0.42);
        let has_words = (1..table.head.len()).any(|column| table.holds_words(column));
        let share = |column: usize| {
            if has_words {
                need(column, font)
                    .max(font.width(&table.head[column]).min(self.size * 6.0) + 2.0 * Self::PADDING)
            } else {
                1.0
            }
        };
        let shares: Vec<f64> = (1..table.head.len()).map(share).collect();
        let unit = (self.width - first) / shares.iter().sum::<f64>();
        std::iter::once(first)
            .chain(shares.iter().map(|share| share * unit))
            .collect()
    }

    fn heading_font(&self) -> Font {
        Font::new(self.size * 0.88).coloured(MUTED)
    }

    /// Gives the bottom of the table.
    pub fn draw(&self, canvas: &Canvas, (left, top): Point) -> f64 {
        let (table, widths) = (self.table, self.widths());
        let lefts: Vec<f64> = widths
            .iter()
            .scan(left, |edge, width| {
                Some(std::mem::replace(edge, *edge + width))
            })
            .collect();
        let words: Vec<bool> = (0..widths.len())
            .map(|column| table.holds_words(column))
            .collect();
        let anchor = |column: usize| {
            if words[column] {
                (lefts[column] + Self::PADDING, Anchor::Left)
            } else {
                (lefts[column] + widths[column] / 2.0, Anchor::Centre)
            }
        };
        // Where cells are too small for figures, only the shading and some labels are drawn.
        let pitch = widths[widths.len() - 1];
        let every_column = if pitch >= self.size * 2.6 {
            1
        } else {
            let widest = table.head[1..]
                .iter()
                .map(|text| Font::new(self.size).bold().width(text));
            ((widest.fold(self.size * 2.0, f64::max).min(self.size * 8.0) + 2.0 * Self::PADDING)
                / pitch)
                .ceil() as usize
        };
        let every_row = (self.size * 1.15 / self.row_height).ceil() as usize;

        let heading = |column: usize| {
            let (text, room) = (
                &table.head[column],
                widths[column]
                    * if column == 0 {
                        1.0
                    } else {
                        every_column as f64
                    }
                    - Self::PADDING,
            );
            let font = if column == 0 {
                self.heading_font()
            } else {
                Font::new(self.size * if text.chars().count() > 5 { 0.88 } else { 1.0 }).bold()
            };
            let text = with_wide_ranges_parted(text, font, room);
            let font = font.shrunk_to(
                text.split(' ')
                    .max_by_key(|word| word.chars().count())
                    .unwrap_or_default(),
                room,
            );
            (
                font,
                text.split_inclusive('↓')
                    .flat_map(|part| font.wrap(part, room, 3))
                    .collect::<Vec<_>>(),
            )
        };
        let headings: Vec<_> = (0..widths.len()).map(heading).collect();
        let height = |(font, lines): &(Font, Vec<String>)| font.leading() * lines.len() as f64;
        let body = top + headings.iter().map(height).fold(0.0, f64::max) + 3.0;
        for (column, heading) in headings
            .iter()
            .enumerate()
            .filter(|(column, _)| column.saturating_sub(1) % every_column == 0)
        {
            // A heading wider than its column begins at it, clear of the corner.
            let (x, side) = if every_column > 1 && column > 0 {
                (lefts[column], Anchor::Left)
            } else {
                anchor(column)
            };
            let is_cut_off = column > 0 && column + every_column > widths.len();
            if !is_cut_off {
                canvas.lines_of_text(
                    (x, body - 2.0 - height(heading)),
                    &heading.1,
                    heading.0,
                    side,
                );
            }
        }

        for (index, row) in table.rows.iter().enumerate() {
            let row_top = body + self.row_height * index as f64;
            for (column, cell) in row.iter().enumerate() {
                let shade = cell.risk.map_or(WHITE, self.shade);
                if shade != WHITE {
                    canvas.rect(
                        (lefts[column], row_top),
                        (
                            lefts[column] + widths[column] + 0.3,
                            row_top + self.row_height + 0.3,
                        ),
                        shade,
                    );
                }
                let is_shown = if column == 0 {
                    index % every_row == every_row / 2
                } else {
                    every_row == 1 && every_column == 1
                };
                if is_shown {
                    let font = if column == 0 {
                        Font::new(self.size).bold()
                    } else {
                        Font::new(self.size).coloured(if shade.1 < 110 { WHITE } else { INK })
                    };
                    let room =
                        widths[column] - Self::PADDING * if words[column] { 1.9 } else { 0.5 };
                    let font = font.shrunk_to(&cell.text, room);
                    canvas.text(
                        (anchor(column).0, row_top + self.row_height / 2.0),
                        &font.clip(&cell.text, room),
                        font,
                        anchor(column).1,
                    );
                }
            }
            if every_row == 1 && index > 0 {
                canvas.line(
                    &[(left, row_top), (left + self.width, row_top)],
                    RGBColor(150, 150, 150),
                    0.25,
                );
            }
        }
        let bottom = body + self.row_height * table.rows.len() as f64;
        for edge in [body, bottom] {
            canvas.line(&[(left, edge), (left + self.width, edge)], INK, 0.6);
        }
        bottom
    }
}

pub(super) fn heat_maps(
    canvas: &Canvas,
    maps: &[Table],
    (columns, key): (&str, &str),
    frame: Frame,
    lang: Lang,
) -> f64 {
    let are_small = maps.iter().all(|map| map.head.len() <= 8);
    let (side_by_side, size) = match frame.is_narrow() {
        true => (1, 11.0),
        false if maps.len() > 1 && are_small => (2, 13.5),
        false => (1, 13.5),
    };
    let width = (frame.width + 24.0) / side_by_side as f64 - 24.0;
    let small = Font::new(12.0).coloured(MUTED);
    let bottom =
        maps[..maps.len().min(MOST_MAPS)]
            .chunks(side_by_side)
            .fold(frame.top, |top, row| {
                let bottoms = row.iter().enumerate().map(|(index, table)| {
                    let (left, bold) = (
                        frame.left + (width + 24.0) * index as f64,
                        Font::new(14.5).bold(),
                    );
                    let top = canvas.lines_of_text(
                        (left, top),
                        &bold.wrap(&table.title, width, 2),
                        bold,
                        Anchor::Left,
                    );
                    let top = canvas.lines_of_text(
                        (left + width / 2.0, top),
                        &small.wrap(columns, width, 1),
                        small,
                        Anchor::Centre,
                    );
                    let row_height = (1500.0 / table.rows.len() as f64).min(27.0);
                    Grid {
                        table,
                        width,
                        row_height,
                        size,
                        shade: heat,
                    }
                    .draw(canvas, (left, top))
                });
                bottoms.fold(top, f64::max) + 16.0
            });
    let left_out =
        (maps.len() > MOST_MAPS).then(|| t!(lang, "more-in-csv", count = maps.len() - MOST_MAPS));
    let key = format!("{key} {}", left_out.unwrap_or_default());
    let lines = small.wrap(&key, frame.width, MOST_LINES_OF_KEY);
    canvas.lines_of_text((frame.left, bottom - 6.0), &lines, small, Anchor::Left)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_in_a_heading_breaks_only_if_it_fits_no_line() {
        let font = Font::new(10.0);
        let lines = |text: &str, widest_line: &str| {
            let room = font.width(widest_line);
            font.wrap(&with_wide_ranges_parted(text, font, room), room, 3)
        };
        assert_eq!(lines("провал −5…−3", "провал −5…"), ["провал", "−5…−3"]);
        assert_eq!(lines("120…140", "120…1"), ["120…", "140"]);
    }
}
