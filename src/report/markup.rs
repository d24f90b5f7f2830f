//! A screen's paragraphs and tables, for a chat or a forum post.

use crate::text::{visible, words};
use crate::view::Table;

words! {
    pub enum Format: "format" {
        Text = "text",
        Markdown = "markdown" | "md",
        Bbcode = "bbcode",
    }
}

/// What a paragraph is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Heading,
    Plain,
    Aside,
    Warning,
    Item,
    Consequence,
}

impl Role {
    pub fn is_listed(self) -> bool {
        matches!(self, Self::Item | Self::Consequence)
    }
}

/// Has no width, and breaks up a tag or a mention. BBCode has no escapes.
const BREAK: char = '\u{200B}';

fn markdown_text(text: &str) -> String {
    let (text, mut escaped) = (visible(text.trim()), String::new());
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    for (at, letter) in text.char_indices() {
        let begins_a_list = at == 0 && "-+=".contains(letter)
            || at == digits
                && at > 0
                && ".)".contains(letter)
                && text[at + 1..].chars().next().is_none_or(|next| next == ' ');
        let begins_a_link = text[at..].starts_with("://");
        if "\\`*_[]<>|#~&$".contains(letter) || begins_a_list || begins_a_link {
            escaped.push('\\');
        }
        escaped.push(letter);
        escaped.extend((letter == '@').then_some(BREAK));
    }
    escaped
}

pub fn bbcode_text(text: &str) -> String {
    text.replace('[', &format!("[{BREAK}"))
        .replace('@', &format!("@{BREAK}"))
}

pub fn markdown(text: &str, role: Role) -> String {
    let text = markdown_text(text);
    match role {
        Role::Heading => format!("**{text}**"),
        Role::Plain => text,
        Role::Aside => format!("*{text}*"),
        Role::Warning => format!("> ⚠ {text}"),
        Role::Item => format!("- {text}"),
        Role::Consequence => format!("  - {text}"),
    }
}

pub fn bbcode(text: &str, role: Role) -> String {
    let text = bbcode_text(&visible(text.trim()));
    match role {
        Role::Heading => format!("[b]{text}[/b]"),
        Role::Plain => text,
        Role::Aside => format!("[i]{text}[/i]"),
        Role::Warning => format!("[b]![/b] {text}"),
        Role::Item => format!("• {text}"),
        // A forum drops plain spaces at the start of a line.
        Role::Consequence => format!("{}{text}", "\u{A0}".repeat(4)),
    }
}

pub fn markdown_table(table: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let head = table.head.iter().map(|heading| markdown_text(heading));
    let rule = (0..table.head.len()).map(|column| {
        if table.holds_words(column) {
            "---"
        } else {
            "---:"
        }
        .to_owned()
    });
    let rows = table
        .rows
        .iter()
        .map(|row| row.iter().map(|cell| markdown_text(&cell.text)).collect());
    [head.collect(), rule.collect()]
        .into_iter()
        .chain(rows)
        .map(line)
        .collect()
}
