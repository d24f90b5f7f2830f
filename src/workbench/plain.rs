//! Messages that were written for a file and a terminal, for a reader who has only forms.

use crate::games::FORMATS;
use crate::request::Refusal;
use crate::scenario::{Format, Kind, Record};
use crate::text::{Lang, capitalised, t};

/// What a form calls a key of any table.
fn label(key: &str, record: &'static Record, lang: Lang) -> Option<String> {
    let own = record
        .fields
        .iter()
        .find(|field| field.key == key)
        .map(|field| record.label(field, lang));
    own.or_else(|| {
        record
            .fields
            .iter()
            .filter(|field| field.key != crate::scenario::PLAYED)
            .find_map(|field| match field.kind {
                Kind::Record(inner) | Kind::Records { record: inner, .. } => {
                    label(key, inner, lang)
                }
                Kind::Rules(inner) => label(key.strip_prefix("rules.").unwrap_or(key), inner, lang),
                _ => None,
            })
    })
}

/// Whether it tells of something to type.
fn is_for_a_keyboard(sentence: &str) -> bool {
    let quotes_a_line = sentence
        .split('`')
        .skip(1)
        .step_by(2)
        .any(|quoted| quoted.contains(['=', '[']) || quoted.starts_with("onslaught "));
    quotes_a_line || sentence.contains(" --")
}

/// Keys get their labels, and a sentence about flags or the lines of a file is left out.
pub fn words(text: &str, formats: &[&Format], lang: Lang) -> String {
    let kept = text
        .split_inclusive('\n')
        .flat_map(|line| line.split_inclusive(". "))
        .filter(|sentence| !is_for_a_keyboard(sentence));
    let kept = String::from_iter(kept);
    let piece = |(place, piece): (usize, &str)| match place % 2 {
        0 => piece.to_owned(),
        _ => t!(
            lang,
            "quoted",
            text = formats
                .iter()
                .find_map(|format| label(piece, format.record, lang))
                .unwrap_or(piece.to_owned())
        ),
    };
    String::from_iter(kept.split('`').enumerate().map(piece))
        .trim()
        .to_owned()
}

/// A cause and its fix, as sentences.
pub fn problem(cause: &str, fix: &str, formats: &[&Format], lang: Lang) -> String {
    let sentence = |text: String| match text.is_empty() || text.ends_with(['.', '?']) {
        true => capitalised(&text),
        false => format!("{}.", capitalised(&text)),
    };
    let cause = Some(words(cause, formats, lang))
        .filter(|cause| !cause.is_empty())
        .unwrap_or_else(|| t!(lang, "see-the-text"));
    // A fix with an equals sign is a line to write.
    let fix = if fix.contains(" = ") { "" } else { fix };
    format!(
        "{} {}",
        sentence(cause),
        sentence(words(fix, formats, lang))
    )
    .trim_end()
    .to_owned()
}

pub fn refusal(refused: &Refusal, lang: Lang) -> String {
    match refused {
        Refusal::Scenario(problems) => Vec::from_iter(
            problems
                .errors()
                .map(|(cause, fix)| problem(&cause, &fix, &FORMATS, lang)),
        )
        .join("\n"),
        Refusal::Within(place, inner) => {
            format!("{}\n{}", words(place, &FORMATS, lang), refusal(inner, lang))
                .trim()
                .to_owned()
        }
        other => {
            // It may open with the flag that was at fault.
            let text = other.explain(lang);
            let text = text
                .split_once(": ")
                .filter(|_| text.starts_with("--"))
                .map_or(text.as_str(), |(_, cause)| cause);
            problem(text, "", &FORMATS, lang)
        }
    }
}
