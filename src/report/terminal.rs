//! Paragraphs and tables for a terminal of a given width, or to be pasted elsewhere.

use super::chat;
use super::markup::{self, Format, Role};
use crate::text::{Lang, visible};
use crate::view::Replay;
use crate::view::{Cell, RollOdds, Table};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

const PLAIN: Style = Style::new();
const STRONG: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const WARNING: Style = AnsiColor::Yellow.on_default();
const GAP: usize = 2;

/// Styled text. Whoever prints it strips the styles where they are not wanted.
pub struct Screen {
    format: Format,
    width: usize,
    /// The last paragraph was part of a list.
    is_in_list: bool,
    text: String,
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&visible(text), options)
        .into_iter()
        .map(Into::into)
        .collect()
}

impl Screen {
    pub fn new(width: usize) -> Self {
        Self {
            format: Format::Text,
            width: width.max(20),
            is_in_list: false,
            text: String::new(),
        }
    }

    /// A post wraps its own paragraphs, and has room for so wide a table.
    pub fn for_a_post(format: Format) -> Self {
        let width = if format == Format::Chat {
            chat::WIDTH
        } else {
            90
        };
        Self {
            format,
            ..Self::new(width)
        }
    }

    /// As it is printed.
    pub fn finished(&self) -> String {
        let text = match self.format {
            Format::Chat => &chat::in_parts(&self.text),
            _ => &self.text,
        };
        format!("{}\n", text.trim_end())
    }

    pub fn styled(&self) -> &str {
        &self.text
    }

    pub fn plain(&self) -> String {
        anstream::adapter::strip_str(&self.text).to_string()
    }

    fn line(&mut self, line: &str, style: Style) {
        self.text += &format!("{style}{}{style:#}\n", line.trim_end());
    }

    fn paragraph(&mut self, text: &str, role: Role) {
        let marked = match self.format {
            Format::Text => return self.wrapped(text, role),
            _ if text.trim().is_empty() => return,
            Format::Markdown => markup::markdown(text, role),
            Format::Bbcode => markup::bbcode(text, role),
            Format::Chat => chat::paragraph(text, role),
        };
        let was_in_list = std::mem::replace(&mut self.is_in_list, role.is_listed());
        if self.format == Format::Markdown && !(was_in_list && self.is_in_list) {
            self.gap();
        }
        self.line(&marked, PLAIN);
    }

    fn wrapped(&mut self, text: &str, role: Role) {
        let (lead, style) = match role {
            Role::Heading => ("", STRONG),
            Role::Plain => ("", PLAIN),
            Role::Aside => ("", FAINT),
            Role::Warning => ("! ", WARNING),
            Role::Item => ("  ", PLAIN),
            Role::Consequence => ("    ", PLAIN),
        };
        let indent = " ".repeat(lead.width());
        for (index, line) in wrap(text, self.width - indent.len()).iter().enumerate() {
            self.line(
                &format!("{}{line}", if index == 0 { lead } else { &indent }),
                style,
            );
        }
    }

    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub fn heading(&mut self, text: &str) {
        self.gap();
        self.paragraph(text, Role::Heading);
    }

    pub fn say(&mut self, text: &str) {
        self.paragraph(text, Role::Plain);
    }

    pub fn item(&mut self, text: &str) {
        self.paragraph(text, Role::Item);
    }

    pub fn aside(&mut self, text: &str) {
        self.paragraph(text, Role::Aside);
    }

    pub fn warn(&mut self, text: &str) {
        self.paragraph(text, Role::Warning);
    }

    /// A path or a command, which must not be broken.
    pub fn unbroken(&mut self, text: &str) {
        match self.format {
            Format::Text => self.line(&visible(text), PLAIN),
            _ => self.say(text),
        }
    }

    pub fn table(&mut self, table: &Table) {
        self.gap();
        if !table.title.is_empty() {
            self.heading(&table.title);
        }
        let width = self.width;
        let plain_grid = |table: &Table| {
            let mut grid = Self::new(width);
            grid.grid(table);
            grid.plain()
        };
        match self.format {
            Format::Text => self.grid(table),
            Format::Markdown => {
                self.gap();
                self.text += &markup::markdown_table(table);
            }
            // Forums differ in their tags for tables, and all have this one.
            Format::Bbcode => {
                self.text += &format!(
                    "[code]\n{}[/code]\n",
                    markup::bbcode_text(&plain_grid(table))
                );
            }
            Format::Chat if self.suits_cards(table) => {
                self.text += &chat::table(table, &chat::cards)
            }
            Format::Chat => self.text += &chat::table(table, &plain_grid),
        }
        if !table.note.is_empty() {
            self.aside(&table.note);
        }
        self.gap();
    }

    fn suits_cards(&self, table: &Table) -> bool {
        let widths = self.column_widths(table);
        let has_long_name = |row: &Vec<Cell>| row[0].text.width() > chat::WIDEST_REPEATED;
        widths.iter().sum::<usize>() + GAP * (widths.len() - 1) > self.width
            && table.rows.iter().any(has_long_name)
    }

    /// Headings wrap first, then words; a table that is still too wide goes on in a second one.
    fn grid(&mut self, table: &Table) {
        let widths = self.column_widths(table);
        let mut rest = 1..widths.len();
        while !rest.is_empty() {
            let mut used = widths[0];
            let fits = |column: &usize| {
                used += GAP + widths[*column];
                used <= self.width
            };
            let count = rest.clone().take_while(fits).count().max(1);
            let columns: Vec<usize> = std::iter::once(0)
                .chain(rest.by_ref().take(count))
                .collect();
            self.row(
                table,
                &columns,
                &widths,
                |column| &table.head[column],
                FAINT,
            );
            for row in &table.rows {
                self.row(table, &columns, &widths, |column| &row[column].text, PLAIN);
            }
            if !rest.is_empty() {
                self.gap();
            }
        }
    }

    fn column_widths(&self, table: &Table) -> Vec<usize> {
        let widest = |column: usize, measure: &dyn Fn(&str) -> usize| {
            table
                .rows
                .iter()
                .map(|row| measure(&visible(&row[column].text)))
                .max()
                .unwrap_or(0)
        };
        let longest_word = |text: &str| text.split(' ').map(str::width).max().unwrap_or(0);
        let columns = 0..table.head.len();
        let mut widths: Vec<usize> = columns
            .clone()
            .map(|column| {
                widest(column, &|text| text.width()).max(visible(&table.head[column]).width())
            })
            .collect();
        for wraps_cells in [false, true] {
            let least = |column: usize| {
                let cells = if wraps_cells && table.holds_words(column) {
                    widest(column, &longest_word).clamp(14, 28)
                } else {
                    widest(column, &|text| text.width())
                };
                cells
                    .max(longest_word(&table.head[column]).min(28))
                    .min((self.width - GAP) / 2 + usize::from(!wraps_cells) * self.width)
            };
            let least: Vec<usize> = columns.clone().map(least).collect();
            while widths.iter().sum::<usize>() + GAP * (widths.len() - 1) > self.width {
                let Some(roomiest) = columns
                    .clone()
                    .filter(|&column| widths[column] > least[column])
                    .max_by_key(|&column| widths[column])
                else {
                    break;
                };
                widths[roomiest] -= 1;
            }
        }
        widths
    }

    fn row<'a>(
        &mut self,
        table: &Table,
        columns: &[usize],
        widths: &[usize],
        text: impl Fn(usize) -> &'a String,
        style: Style,
    ) {
        let cells: Vec<Vec<String>> = columns
            .iter()
            .map(|&column| wrap(text(column), widths[column]))
            .collect();
        let height = cells.iter().map(Vec::len).max().unwrap_or(0);
        for line in 0..height {
            let pad = |(&column, cell): (&usize, &Vec<String>)| {
                // A heading sits on the rows under it.
                let index = if style == FAINT {
                    (line + cell.len()).checked_sub(height)
                } else {
                    Some(line)
                };
                let text = index
                    .and_then(|index| cell.get(index))
                    .map_or("", String::as_str);
                let blank = " ".repeat(widths[column].saturating_sub(text.width()));
                if table.holds_words(column) {
                    format!("{text}{blank}")
                } else {
                    format!("{blank}{text}")
                }
            };
            self.line(
                &columns
                    .iter()
                    .zip(&cells)
                    .map(pad)
                    .collect::<Vec<_>>()
                    .join(&" ".repeat(GAP)),
                style,
            );
        }
    }

    pub fn odds(&mut self, odds: &RollOdds, lang: Lang) {
        let longest_bar = match self.format {
            Format::Chat => 0.0,
            _ => (self.width / 4).min(30) as f64,
        };
        let likeliest = odds
            .outcomes
            .iter()
            .map(|outcome| outcome.2.value())
            .fold(0.0, f64::max);
        let rows = odds.outcomes.iter().map(|(_, label, chance)| {
            let bar = "█".repeat((chance.value() / likeliest * longest_bar).round() as usize);
            [
                label.clone(),
                format!("{}/{}", chance.ways, chance.of),
                lang.percent(crate::stats::Estimate::exact(chance.value())),
                bar,
            ]
        });
        self.table(&Table::new(
            odds.question.clone(),
            ["column-outcome", "column-ways", "column-chance"]
                .map(|id| lang.say(id, &[]))
                .into_iter()
                .chain([String::new()]),
            rows,
        ));
        for (_, label, chance) in &odds.totals {
            let chance = lang.percent(crate::stats::Estimate::exact(*chance));
            self.say(&format!("{label}: {chance}"));
        }
    }

    pub fn replay(&mut self, replay: &Replay, lang: Lang) {
        for (heading, lines) in replay.told(lang) {
            self.heading(&heading);
            lines.iter().for_each(|line| {
                self.paragraph(
                    &line.text,
                    if line.is_consequence {
                        Role::Consequence
                    } else {
                        Role::Item
                    },
                )
            });
        }
    }
}
