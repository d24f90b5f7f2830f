//! A document as paragraphs and tables for a terminal of a given width, or to be pasted elsewhere.

use super::chat;
use super::markup::{self, Format, Role};
use crate::text::visible;
use crate::view::{Cell, Content, Depth, Document, Table};
use anstyle::{AnsiColor, Style};
use std::mem::discriminant;
use unicode_width::UnicodeWidthStr;

const PLAIN: Style = Style::new();
const STRONG: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const WARNING: Style = AnsiColor::Yellow.on_default();
const GAP: usize = 2;
const ROOM_FOR_BARS: usize = 76;

#[derive(Clone, Copy)]
pub enum Layout {
    /// So many columns wide. It has styles, and leaves out the warnings about files, which a terminal has
    /// shown with their lines.
    Terminal(usize),
    /// Text to be read elsewhere, which wraps its own paragraphs.
    Post(Format),
}

impl Document {
    pub fn text(&self, layout: Layout, depth: Depth) -> String {
        let mut screen = match layout {
            Layout::Terminal(width) => Screen {
                is_styled: true,
                ..Screen::new(Format::Text, width.max(20))
            },
            Layout::Post(Format::Text) => Screen::new(Format::Text, usize::from(u16::MAX)),
            Layout::Post(Format::Chat) => Screen::new(Format::Chat, chat::WIDTH),
            Layout::Post(format) => Screen::new(format, 90),
        };
        screen.paragraph(&self.title, Role::Heading);
        screen.paragraph(&self.provenance, Role::Aside);
        self.notices
            .changes
            .iter()
            .for_each(|sentence| screen.paragraph(sentence, Role::Plain));
        screen.parts(self.down_to(depth));
        screen.gap();
        let shown = if screen.is_styled {
            self.notices.about_files.len()
        } else {
            0
        };
        let mut warnings = self.notices.warnings().skip(shown).peekable();
        while let Some(warning) = warnings.next() {
            let is_advised_below = warnings
                .peek()
                .is_some_and(|next| next.advice == warning.advice);
            screen.paragraph(
                &if is_advised_below {
                    warning.fact.clone()
                } else {
                    warning.to_string()
                },
                Role::Warning,
            );
        }
        let text = if screen.format == Format::Chat {
            chat::in_parts(&screen.text)
        } else {
            screen.text
        };
        format!("{}\n", text.trim_end())
    }
}

struct Screen {
    format: Format,
    width: usize,
    is_styled: bool,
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
    fn new(format: Format, width: usize) -> Self {
        Self {
            format,
            width,
            is_styled: false,
            is_in_list: false,
            text: String::new(),
        }
    }

    fn parts<'a>(&mut self, parts: impl Iterator<Item = &'a Content>) {
        let mut before: Option<&Content> = None;
        for part in parts.filter(|part| !matches!(part, Content::Chart(_))) {
            let runs_on = match (before, part) {
                (None, _) | (_, Content::Heading(_)) => false,
                (Some(Content::Heading(_)), _) | (_, Content::Code(_) | Content::Remedy(_)) => true,
                (Some(before), _) => discriminant(before) == discriminant(part),
            };
            if !runs_on {
                self.gap();
            }
            self.part(part);
            before = Some(part);
        }
    }

    fn part(&mut self, part: &Content) {
        match part {
            Content::Heading(text) => self.paragraph(text, Role::Heading),
            Content::Verdict(text) | Content::Sentence(text) => self.paragraph(text, Role::Plain),
            Content::Item(text) => self.paragraph(text, Role::Item),
            Content::Note(text) => self.paragraph(text, Role::Aside),
            Content::Code(text) if self.format == Format::Text => self.line(&visible(text), PLAIN),
            Content::Code(text) => self.paragraph(text, Role::Plain),
            Content::Remedy(remedy) => self.paragraph(&remedy.to_string(), Role::Plain),
            Content::Odds(table) if self.width < ROOM_FOR_BARS => {
                let mut table = table.clone();
                table.head.pop();
                self.table(&table);
            }
            Content::Table(table) | Content::Odds(table) => self.table(table),
            Content::Story(rounds) => {
                for (heading, lines) in rounds {
                    self.gap();
                    self.paragraph(heading, Role::Heading);
                    for line in lines {
                        self.paragraph(
                            &line.text,
                            if line.is_consequence {
                                Role::Consequence
                            } else {
                                Role::Item
                            },
                        );
                    }
                }
            }
            Content::Fold((_, parts)) => self.parts(parts.iter()),
            Content::Chart(_) | Content::Link(_) | Content::Gallery(_) => {}
        }
    }

    fn line(&mut self, line: &str, style: Style) {
        let style = if self.is_styled { style } else { PLAIN };
        self.text += &format!("{style}{}{style:#}\n", line.trim_end());
    }

    fn paragraph(&mut self, text: &str, role: Role) {
        let marked = match self.format {
            _ if text.trim().is_empty() => return,
            Format::Text => return self.wrapped(text, role),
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

    fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    fn table(&mut self, table: &Table) {
        self.gap();
        self.paragraph(&table.title, Role::Heading);
        let width = self.width;
        let plain_grid = |table: &Table| {
            let mut grid = Self::new(Format::Text, width);
            grid.grid(table);
            grid.text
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
        self.paragraph(&table.note, Role::Aside);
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
            if table.head.iter().any(|heading| !heading.is_empty()) {
                self.row(
                    table,
                    &columns,
                    &widths,
                    |column| &table.head[column],
                    FAINT,
                );
            }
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
                    widest(column, &longest_word).clamp(14, 40)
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
}
