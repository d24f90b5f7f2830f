//! The characters that come with text pasted from a chat or a word processor, and cannot be seen.

/// The text as it looks: whatever breaks a line is a line feed, any blank is a space, and what has
/// no width is gone. A line break inside quotes stays, since TOML takes it as part of the text.
pub fn plain_text(text: &str) -> String {
    let text = text
        .trim_end_matches('\u{1A}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{FEFF}', '\u{200B}', '\u{2060}'], "")
        .replace(['\u{A0}', '\u{2007}', '\u{202F}'], " ");
    let (mut plain, mut rest) = (String::new(), text.as_str());
    while let Some(c) = rest.chars().next() {
        let length = match c {
            '"' | '\'' => toml_parser::Source::new(rest)
                .lex()
                .next()
                .map_or(1, |string| string.span().end()),
            '#' => rest.find(ends_line).unwrap_or(rest.len()),
            _ => c.len_utf8(),
        };
        plain += match c {
            _ if ends_line(c) => "\n",
            _ if c.is_whitespace() && c != '\t' => " ",
            _ if has_no_width(c) => "",
            _ => &rest[..length],
        };
        rest = &rest[length..];
    }
    plain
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
