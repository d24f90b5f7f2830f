//! The characters that come with text pasted from a chat or a word processor, and cannot be seen.

/// Where in a TOML text a character stands.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Code,
    Comment,
    /// With the quotes that will end it.
    Quoted(&'static str),
}

const QUOTES: [&str; 4] = ["\"\"\"", "'''", "\"", "'"];

/// The text as it looks: whatever breaks a line is a line feed, any blank is a space, and what has
/// no width is gone. A line break inside quotes stays, since TOML takes it as part of the text.
pub fn plain_text(text: &str) -> String {
    let text = text
        .trim_end_matches('\u{1A}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{FEFF}', '\u{200B}', '\u{2060}'], "")
        .replace(['\u{A0}', '\u{2007}', '\u{202F}'], " ");
    let (mut plain, mut place, mut rest) = (String::new(), Place::Code, text.as_str());
    while let Some(c) = rest.chars().next() {
        let opening = QUOTES.into_iter().find(|quote| rest.starts_with(quote));
        let own = &rest[..c.len_utf8()];
        let (read, written) = match (place, opening) {
            (Place::Quoted(end), _) if rest.starts_with(end) => {
                place = Place::Code;
                (end, end)
            }
            (Place::Quoted(end), _) if end.starts_with('"') && is_escape(rest) => {
                (&rest[..2], &rest[..2])
            }
            (Place::Quoted(end), _) if c != '\n' || end.len() > 1 => (own, own),
            _ if ends_line(c) => {
                place = Place::Code;
                (own, "\n")
            }
            (Place::Code, Some(quote)) => {
                place = Place::Quoted(quote);
                (quote, quote)
            }
            _ if c == '#' => {
                place = Place::Comment;
                (own, own)
            }
            (Place::Code, _) if c.is_whitespace() && c != '\t' => (own, " "),
            (Place::Code, _) if has_no_width(c) => (own, ""),
            _ => (own, own),
        };
        plain.push_str(written);
        rest = &rest[read.len()..];
    }
    plain
}

fn is_escape(text: &str) -> bool {
    text.starts_with("\\\"") || text.starts_with("\\\\")
}

fn ends_line(c: char) -> bool {
    matches!(
        c,
        '\n' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}'
    )
}

/// Soft hyphens, joiners, fillers, and marks of direction.
fn has_no_width(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{180E}' | '\u{3164}' | '\u{200C}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2061}'..='\u{2069}')
}
