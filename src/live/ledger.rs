//! Adds a record to the text of the GM's file, and takes one out. No other letter of the file is touched.

use crate::scenario::{PLAYED, Saved};
use crate::text::fold_word;
use std::ops::Range;
use toml_parser::lexer::TokenKind;

fn line_end(text: &str) -> &'static str {
    let found = ["\r\n", "\n", "\r"]
        .into_iter()
        .find(|end| text.contains(end));
    found.unwrap_or("\n")
}

/// The record goes before the last line end, if there is one, so that taking it out leaves the file as it was.
pub fn with_record(file: &Saved, lines: &[String]) -> String {
    let end = line_end(&file.text);
    let body = file.text.trim_end_matches('\u{1A}');
    let (body, tail) = file
        .text
        .split_at(body.strip_suffix(end).unwrap_or(body).len());
    let escaped = |letter: char| match letter {
        _ if file.can_hold(letter) && !letter.is_control() => letter.to_string(),
        _ => format!("\\U{:08X}", u32::from(letter)),
    };
    let lines = Vec::from_iter(
        lines
            .iter()
            .map(|line| String::from_iter(line.chars().map(escaped))),
    );
    format!("{body}{end}{end}{}{tail}", lines.join(end))
}

/// The GM's own comments within the record stay. None if there is no record under a header.
pub fn without_last_record(text: &str) -> Option<String> {
    let (record, end) = (last_record(text)?, line_end(text));
    let tokens = toml_parser::Source::new(&text[record.clone()]).lex();
    let comments = tokens.filter(|token| token.kind() == TokenKind::Comment);
    let comment = |token: toml_parser::lexer::Token| {
        format!(
            "{end}{}",
            &text[record.clone()][token.span().start()..token.span().end()]
        )
    };
    let above = &text[..record.start];
    let above = (0..2).fold(above, |above, _| above.strip_suffix(end).unwrap_or(above));
    Some(format!(
        "{above}{}{}",
        String::from_iter(comments.map(comment)),
        &text[record.end..]
    ))
}

/// From its header to the end of its last line that is not blank or a comment.
fn last_record(text: &str) -> Option<Range<usize>> {
    let (mut record, mut is_within, mut start) = (None, false, 0);
    for line in text.split_inclusive(['\n', '\r']) {
        let (code, end) = (
            line.split('#').next().unwrap_or_default().trim(),
            start + line.trim_end_matches(['\n', '\r', '\u{1A}']).len(),
        );
        if code.starts_with('[') {
            is_within = fold_word(code.trim_matches(['[', ']'])) == PLAYED;
            record = is_within.then_some(start..end).or(record);
        } else if let Some(record) = record
            .as_mut()
            .filter(|_| is_within && !code.trim_matches('\u{1A}').is_empty())
        {
            record.end = end;
        }
        start += line.len();
    }
    record
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Source;

    fn added(text: &str) -> String {
        let lines = [
            "[[played]]",
            "round = 1",
            "state.party = [",
            "  { name = \"# [1]\" },",
            "]",
        ];
        with_record(&Source::new("", text).saved, &lines.map(String::from))
    }

    #[test]
    fn taking_a_record_out_leaves_the_file_as_it_was_however_it_ends() {
        for end in ["\n", "\r\n", "\r"] {
            for text in [
                "a = 1\nb = 2",
                "a = 1\n",
                "a = 1\n\n\n",
                "a = 1\n# the end",
                "a = 1\n\u{1A}",
            ] {
                let text = text.replace('\n', end);
                let (once, twice) = (added(&text), added(&added(&text)));
                assert!(!once.replace(end, "").contains(['\r', '\n']), "{once:?}");
                assert_eq!(without_last_record(&twice).as_ref(), Some(&once));
                assert_eq!(without_last_record(&once).as_ref(), Some(&text));
                assert_eq!(without_last_record(&text), None);
            }
        }
    }

    #[test]
    fn what_the_gm_has_written_in_a_record_and_below_it_stays() {
        let text = added("a = 1\n").replace("round = 1", "round = 1 # a bad one")
            + "\n# new\n[[zone]]\nname = 'z'\n";
        assert_eq!(
            without_last_record(&text).unwrap(),
            "a = 1\n# a bad one\n\n# new\n[[zone]]\nname = 'z'\n"
        );
    }
}
