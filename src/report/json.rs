//! Results as JSON text, written straight from their structs.

use serde::Serialize;

const FORMAT: u32 = 1;

/// The fields that every result has, followed by its own.
#[derive(Serialize)]
struct Stamped<'a, T> {
    format: u32,
    version: &'static str,
    #[serde(flatten)]
    result: &'a T,
}

/// A command's result.
pub fn stamped(result: &impl Serialize) -> String {
    text(&Stamped {
        format: FORMAT,
        version: env!("CARGO_PKG_VERSION"),
        result,
    })
}

pub fn text(value: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(value).expect("results have only text for keys");
    // JSON escapes only the first 32 control characters; the rest can steer a terminal too.
    let mut text = String::with_capacity(json.len() + 1);
    for c in json.chars() {
        if c >= '\u{7F}' && c.is_control() {
            text += &format!("\\u{:04x}", u32::from(c))
        } else {
            text.push(c)
        }
    }
    text + "\n"
}
