//! Text to a tree. Where TOML refuses a line, this works out what its author meant.

use super::Problems;
use super::source::{Reading, Source};
use super::tree::{Location, Node};
use crate::text::{Lang, capitalised, t};
use std::sync::Arc;
use toml::de::DeTable;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '«', '»', '‘', '’'];

pub fn parse(source: &Arc<Source>, problems: &mut Problems, lang: Lang) -> Option<Node> {
    let text = &source.text;
    let at = |offset: usize| Location::new(source, offset..offset);
    let refusal = match source.reading {
        Reading::TooLarge => Some((0, "file-too-large")),
        Reading::Damaged => Some((
            text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0),
            "file-damaged",
        )),
        _ => text.find('\0').map(|offset| (offset, "file-not-text")),
    };
    if let Some((offset, id)) = refusal {
        problems.error(&at(offset), t!(lang, id), t!(lang, format!("{id}-fix")));
        return None;
    }
    if let Reading::Guessed(encoding) = source.reading {
        let first_guess = text.find(|c: char| !c.is_ascii()).unwrap_or(0);
        problems.warn(
            &at(first_guess),
            t!(
                lang,
                "file-guessed",
                encoding = capitalised(encoding.name())
            ),
            t!(lang, "file-guessed-fix"),
        );
    }

    let (table, mut errors) = DeTable::parse_recoverable(text);
    if errors.is_empty() {
        return Some(Node::from_table(table.get_ref(), at(0), &|span| {
            Location::new(source, span)
        }));
    }
    errors.sort_by_key(|error| error.span().map(|span| span.start));
    // One mistake often trips the parser several times on its line.
    let mut reported_up_to = None;
    let mut repairs = Vec::new();
    for error in errors {
        let span = error.span().unwrap_or(0..0);
        let start = text.floor_char_boundary(span.start);
        if problems.is_full() || reported_up_to.is_some_and(|end| start <= end) {
            continue;
        }
        let from = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let to = text[start..]
            .find('\n')
            .map_or(text.len(), |newline| start + newline);
        reported_up_to = Some(to);
        let culprit = text.get(span.clone()).unwrap_or_default();
        let (cause, fix, repaired) =
            diagnose(text[from..to].trim(), culprit, error.message(), lang);
        problems.error(&Location::new(source, span), cause, fix);
        repairs.push(repaired.map(|line| (from..to, line)));
    }

    // If every bad line has a known fix, the rest of the file can be checked in the same pass.
    let mut repaired = text.clone();
    for (span, line) in repairs
        .into_iter()
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .rev()
    {
        repaired.replace_range(span, &line);
    }
    let repaired = Arc::new(Source::new(&source.name, &repaired));
    let table = DeTable::parse(&repaired.text).ok()?;
    Some(Node::from_table(table.get_ref(), at(0), &|span| {
        Location::new(&repaired, span)
    }))
}

/// The line without its comment, with whatever is inside quotes blanked out byte for byte; and
/// whether a quote is left open.
fn outside_quotes(line: &str) -> (String, bool) {
    let (mut bare, mut open, mut escaped) = (String::new(), None, false);
    for c in line.chars() {
        match open {
            None if c == '#' => break,
            None if c == '"' || c == '\'' => open = Some(c),
            Some(quote) if c == quote && !escaped => open = None,
            _ => {}
        }
        escaped = !escaped && c == '\\' && open == Some('"');
        if open.is_some() {
            bare.extend(std::iter::repeat_n('"', c.len_utf8()))
        } else {
            bare.push(c)
        }
    }
    (bare, open.is_some())
}

/// A comma between digits that is not inside a list.
fn decimal_comma(bare: &str) -> Option<usize> {
    let mut brackets = Vec::new();
    let bytes = bare.as_bytes();
    (0..bytes.len()).find(|&index| {
        match bytes[index] {
            open @ (b'[' | b'{') => brackets.push(open),
            b']' | b'}' => drop(brackets.pop()),
            _ => {}
        }
        let between_digits = index > 0
            && bytes[index - 1].is_ascii_digit()
            && bytes.get(index + 1).is_some_and(u8::is_ascii_digit);
        bytes[index] == b',' && between_digits && brackets.last() != Some(&b'[')
    })
}

/// The line with quotes put round each value that is neither a number nor quoted.
fn with_values_quoted(line: &str, bare: &str) -> String {
    let mut fixed = String::new();
    let mut start = 0;
    for piece in bare.split_inclusive(['=', ',', '[', ']', '{', '}']) {
        let original = &line[start..start + piece.len()];
        start += piece.len();
        let word = piece.trim_end_matches([',', '[', ']', '{', '}']).trim();
        let is_number = word.replace('_', "").parse::<f64>().is_ok();
        fixed += &match word.to_lowercase().as_str() {
            flag @ ("true" | "false") => original.replace(word, flag),
            _ if word.is_empty()
                || is_number
                || word.contains(['"', '\''])
                || word.ends_with('=') =>
            {
                original.to_owned()
            }
            _ => original.replace(word, &format!("\"{word}\"")),
        };
    }
    fixed.trim().to_owned()
}

/// The cause, the fix, and the line as it should be if that is known.
fn diagnose(
    line: &str,
    culprit: &str,
    parser_says: &str,
    lang: Lang,
) -> (String, String, Option<String>) {
    let (bare, is_open) = outside_quotes(line);
    let code = &line[..bare.len()];
    let rewrite = |id: &str, line: String| {
        (
            t!(lang, id),
            t!(lang, "write-this", line = line.trim()),
            Some(line),
        )
    };
    let advise = |id: &str| (t!(lang, id), t!(lang, format!("{id}-fix")), None);
    let header = bare
        .trim_end()
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let key = bare.split_once('=').map(|(key, _)| key.trim());
    let quoted = with_values_quoted(code, &bare);

    if line.starts_with("```") {
        (
            t!(lang, "syntax-fence"),
            t!(lang, "syntax-fence-fix"),
            Some(String::new()),
        )
    } else if bare.contains(CURLY_QUOTES) || (is_open && line.contains(CURLY_QUOTES)) {
        rewrite("syntax-curly-quotes", code.replace(CURLY_QUOTES, "\""))
    } else if is_open {
        advise("syntax-open-quote")
    } else if let Some(slashes) = bare.find("//") {
        rewrite(
            "syntax-comment",
            format!("{}#{}", &code[..slashes], &line[slashes + 2..]),
        )
    } else if key.is_some() && !bare.contains(['[', '{']) && bare.trim_end().ends_with([';', ',']) {
        rewrite(
            "syntax-line-end",
            code.trim_end().trim_end_matches([';', ',']).to_owned(),
        )
    } else if let Some(point) = bare
        .find(" .")
        .or(bare.find("=."))
        .filter(|point| bare[point + 2..].starts_with(|c: char| c.is_ascii_digit()))
    {
        rewrite(
            "syntax-bare-point",
            format!("{}0{}", &code[..=point], &code[point + 1..]),
        )
    } else if let Some(key) = key.filter(|key| {
        key.contains(|c: char| c.is_ascii_alphabetic()) && key.contains(|c: char| !c.is_ascii())
    }) {
        (
            t!(lang, "syntax-mixed-key", key),
            t!(lang, "syntax-mixed-key-fix"),
            None,
        )
    } else if let Some(comma) = decimal_comma(&bare) {
        rewrite(
            "syntax-decimal-comma",
            format!("{}.{}", &code[..comma], &code[comma + 1..]),
        )
    } else if bare.contains(['−', '–', '—']) {
        rewrite("syntax-dash", code.replace(['−', '–', '—'], "-"))
    } else if parser_says.contains("duplicate") {
        match header.map(|name| name.trim_matches(['[', ']'])) {
            Some(key) => (
                t!(lang, "syntax-table-twice", key),
                t!(lang, "syntax-table-twice-fix", key),
                None,
            ),
            None => (
                t!(lang, "key-twice", key = culprit),
                t!(lang, "key-twice-fix"),
                None,
            ),
        }
    } else if let Some(key) =
        key.filter(|key| !key.contains('"') && key.contains(|c: char| !c.is_ascii() || c == ' '))
    {
        rewrite(
            "syntax-bare-key",
            code.replacen(key, &format!("\"{key}\""), 1),
        )
    } else if parser_says.contains("recurs") {
        advise("syntax-too-deep")
    } else if line.contains('\\') {
        advise("syntax-backslash")
    } else if parser_says.contains("comma") || parser_says.contains("unclosed") {
        advise("syntax-list")
    } else if parser_says.contains("leading zero") {
        advise("syntax-leading-zero")
    } else if key.is_none() && bare.contains(':') {
        rewrite("syntax-colon", code.replacen(':', " =", 1))
    } else if key.is_some() && bare.trim_end().ends_with('=') {
        advise("syntax-no-value")
    } else if header.is_none()
        && quoted != code.trim()
        && (key.is_some() || parser_says.contains("quoted"))
    {
        rewrite("syntax-unquoted", quoted)
    } else {
        advise("syntax-other")
    }
}
