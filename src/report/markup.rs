//! A screen's paragraphs and tables, for a chat or a forum post.

use crate::text::{visible, words};
use crate::view::Table;

words! {
    pub enum Format: "format" {
        Text = "text",
        Markdown = "markdown" | "md",
        Bbcode = "bbcode",
        Chat = "chat",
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
pub const BREAK: char = '\u{200B}';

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
    let mut broken = String::new();
    for (at, letter) in text.char_indices() {
        // A list of numbers is no tag, and may be copied into a command.
        let is_tag =
            letter == '[' && !text[at + 1..].starts_with(|c: char| c.is_ascii_digit() || c == '-');
        broken.push(letter);
        broken.extend((is_tag || letter == '@').then_some(BREAK));
    }
    broken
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

/// A word with the punctuation of its sentence on either side set apart.
pub fn bare(word: &str) -> [&str; 3] {
    let opened = word.trim_start_matches(['(', '«', '“', '`']);
    let mut core = opened.trim_end_matches(['.', ',', ';', ':', '?', '!', '»', '”', '`']);
    if !core.contains('(') {
        core = core.trim_end_matches(')');
    }
    [
        &word[..word.len() - opened.len()],
        core,
        &opened[core.len()..],
    ]
}

fn is_flag(word: &str) -> bool {
    let name = word.strip_prefix("--");
    name.is_some_and(|name| name.starts_with(|c: char| c.is_ascii_lowercase()))
}

/// A forum makes a dash of `--` outside `[code]`. So a flag goes in there, where it can still be
/// copied, with its `KEY=VALUE`; any other pair is parted. No tag is left open round the code.
fn bbcode_within(text: &str, [open, close]: [&str; 2]) -> String {
    let prose = |text: &str| match text.trim() {
        "" => text.to_owned(),
        _ => {
            let parted = format!("-{BREAK}-");
            let text = bbcode_text(text)
                .replace("--", &parted)
                .replace("--", &parted);
            format!("{open}{text}{close}")
        }
    };
    let (mut marked, mut plain) = (String::new(), String::new());
    let mut words = text.split(' ').peekable();
    while let Some(word) = words.next() {
        if is_flag(bare(word)[1]) {
            let setting = words.next_if(|next| bare(word)[2].is_empty() && next.contains('='));
            let whole = setting.map_or(word.to_owned(), |setting| format!("{word} {setting}"));
            let [before, flag, after] = bare(&whole);
            marked += &format!(
                "{}[code]{}[/code]",
                prose(&(plain + before)),
                bbcode_text(flag)
            );
            plain = after.to_owned();
        } else {
            plain += word;
        }
        plain.extend(words.peek().map(|_| ' '));
    }
    marked + &prose(&plain)
}

pub fn bbcode(text: &str, role: Role) -> String {
    let (lead, tags) = match role {
        Role::Heading => ("", ["[b]", "[/b]"]),
        Role::Plain => ("", [""; 2]),
        Role::Aside => ("", ["[i]", "[/i]"]),
        Role::Warning => ("[b]![/b] ", [""; 2]),
        Role::Item => ("• ", [""; 2]),
        // A forum drops plain spaces at the start of a line.
        Role::Consequence => ("\u{A0}\u{A0}\u{A0}\u{A0}", [""; 2]),
    };
    format!("{lead}{}", bbcode_within(&visible(text.trim()), tags))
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
