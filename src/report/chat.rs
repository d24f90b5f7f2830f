//! A screen as messages for Discord or Telegram. They share bold, code and fences, and no escapes.

use super::markup::{BREAK, Role, bare};
use crate::text::visible;
use crate::view::{Cell, Table};

/// A phone shows so many columns of code without wrapping them.
pub const WIDTH: usize = 36;
/// A table too wide for a phone repeats its first column. One wider than this makes it cards.
pub const WIDEST_REPEATED: usize = 14;
/// Discord's limit, and under Telegram's.
const MOST_IN_A_PART: usize = 2000;
const ROOM_FOR_A_NUMBER: usize = 20;
/// Of a paragraph or a fence. The rest of a part is for its number and a heading.
const MOST_IN_A_BLOCK: usize = 1700;
const FENCE: &str = "```";

/// As a chat counts it.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The pieces with `joint` between them, in as few texts of up to `most` as will hold them.
fn joined(pieces: impl IntoIterator<Item = String>, joint: &str, most: usize) -> Vec<String> {
    let mut blocks: Vec<String> = Vec::new();
    for piece in pieces {
        match blocks.last_mut() {
            Some(block) if length(block) + length(&piece) < most => {
                block.extend([joint, &piece]);
            }
            _ => blocks.push(piece),
        }
    }
    blocks
}

fn without_mentions(text: &str) -> String {
    text.replace('@', &format!("@{BREAK}"))
}

/// A word that a chat would take for markup stands as code, where a backtick cannot.
fn word(word: &str) -> String {
    let [before, core, after] = bare(word).map(|part| without_mentions(&part.replace('`', "'")));
    let is_markup = core.contains(['*', '_', '~', '|', '\\'])
        || ["--", "](", "://", "<#", "</"]
            .iter()
            .any(|mark| core.contains(mark))
        || core.contains(':') && !core.starts_with(|c: char| c.is_alphanumeric());
    let mark = if is_markup { "`" } else { "" };
    format!("{before}{mark}{core}{mark}{after}")
}

/// A line, or several where one would not fit a message.
pub fn paragraph(text: &str, role: Role) -> String {
    // Even with every letter doubled, a word of this many fits.
    let options = textwrap::Options::new(MOST_IN_A_BLOCK / 4);
    let text = visible(text.trim());
    let pieces = text
        .split(' ')
        .flat_map(|whole| textwrap::wrap(whole, &options));
    let line = |text: String| match role {
        Role::Heading => format!("**{text}**"),
        Role::Warning => format!("⚠ {text}"),
        Role::Item => format!("• {text}"),
        Role::Consequence => format!("↳ {text}"),
        // These would begin a heading, a quotation or a list.
        _ if text.starts_with(|c: char| "#>-+".contains(c) || c.is_ascii_digit()) => {
            format!("{BREAK}{text}")
        }
        Role::Plain | Role::Aside => text,
    };
    let lines = joined(pieces.map(|piece| word(&piece)), " ", MOST_IN_A_BLOCK);
    Vec::from_iter(lines.into_iter().map(line)).join("\n")
}

/// Each row as its name, with its figures under it.
pub fn cards(table: &Table) -> String {
    let wrapped = |text: &str, indent: &'static str| {
        let options = textwrap::Options::new(WIDTH)
            .initial_indent(indent)
            .subsequent_indent(indent);
        textwrap::fill(
            text,
            options.word_splitter(textwrap::WordSplitter::NoHyphenation),
        ) + "\n"
    };
    let labelled = |(heading, cell): (&String, &Cell)| match heading.as_str() {
        "" => visible(&cell.text),
        _ => visible(&format!("{heading}: {}", cell.text)),
    };
    let card = |row: &Vec<Cell>| {
        let cells = table.head.iter().zip(row).skip(1);
        let filled = cells.filter(|(_, cell)| !cell.text.is_empty());
        let lines = joined(filled.map(labelled), " · ", WIDTH - 4);
        let figures: String = lines.iter().map(|line| wrapped(line, "  ")).collect();
        wrapped(&visible(&row[0].text), "") + &figures
    };
    table.rows.iter().map(card).collect()
}

/// A long table goes on in further fences, each with the headings.
pub fn table(table: &Table, grid: &dyn Fn(&Table) -> String) -> String {
    let parted = format!("`{BREAK}`");
    let text = without_mentions(&grid(table))
        .replace("``", &parted)
        .replace("``", &parted);
    let fences = joined(text.lines().map(String::from), "\n", MOST_IN_A_BLOCK);
    if fences.len() > 1 && table.rows.len() > 1 {
        let share = |rows: &[_]| {
            let share = Table {
                head: table.head.clone(),
                rows: rows.to_vec(),
                words: table.words.clone(),
                ..Table::default()
            };
            self::table(&share, grid)
        };
        let rows = table.rows.len().div_ceil(fences.len());
        return table.rows.chunks(rows).map(share).collect();
    }
    let fenced = |lines: &String| format!("{FENCE}\n{lines}\n{FENCE}\n");
    fences.iter().map(fenced).collect()
}

/// What must stay in one message: a line or a fence, with any heading above it.
fn unbreakable(text: &str) -> Vec<String> {
    let (mut runs, mut lines) = (Vec::<String>::new(), text.split_inclusive('\n'));
    let mut is_after_heading = false;
    while let Some(line) = lines.next() {
        let mut run = line.to_owned();
        if line.trim_end() == FENCE {
            run.extend(lines.by_ref().take_while(|line| line.trim_end() != FENCE));
            run.extend([FENCE, "\n"]);
        }
        let fits = |last: &String| length(last) + length(&run) < MOST_IN_A_PART - ROOM_FOR_A_NUMBER;
        match runs.last_mut() {
            Some(last) if is_after_heading && fits(last) => *last += &run,
            _ => runs.push(run),
        }
        is_after_heading = line.starts_with("**") || is_after_heading && line == "\n";
    }
    runs
}

/// Each part begins with a line that numbers it, unless one is enough.
pub fn in_parts(text: &str) -> String {
    if length(text) < MOST_IN_A_PART {
        return text.to_owned();
    }
    let parts = joined(unbreakable(text), "", MOST_IN_A_PART - ROOM_FOR_A_NUMBER);
    let numbered = |(part, number): (&String, usize)| {
        format!(
            "✂ {number}/{}\n{}\n\n",
            parts.len(),
            part.trim_matches('\n')
        )
    };
    parts.iter().zip(1..).map(numbered).collect()
}
