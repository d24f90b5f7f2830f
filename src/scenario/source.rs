//! Bytes to text, as editors save them.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251};

pub const MAX_FILE_BYTES: usize = 1 << 20;

/// A named text that errors can point into: a file, or one `--set`.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    pub(super) reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Sure,
    GuessedWindows1251,
    /// Some bytes stand for no character, and have become U+FFFD.
    Damaged,
    TooLarge,
}

impl Source {
    /// Goes by the byte order mark, then tries UTF-8, then Windows-1251.
    pub fn decode(name: &str, bytes: &[u8]) -> Self {
        if bytes.len() > MAX_FILE_BYTES {
            return Self {
                name: name.to_owned(),
                text: String::new(),
                reading: Reading::TooLarge,
            };
        }
        let marked = Encoding::for_bom(bytes).or_else(|| Some((unmarked_utf16(bytes)?, 0)));
        let (encoding, mark) = marked.unwrap_or((encoding_rs::UTF_8, 0));
        let (text, reading) = match encoding.decode_without_bom_handling(&bytes[mark..]) {
            (text, false) => (text, Reading::Sure),
            (text, true) if marked.is_some() || is_mostly_sound(&text) => (text, Reading::Damaged),
            _ => (
                WINDOWS_1251.decode_without_bom_handling(bytes).0,
                Reading::GuessedWindows1251,
            ),
        };
        Self {
            reading,
            ..Self::new(name, &text)
        }
    }

    pub fn new(name: &str, text: &str) -> Self {
        let text = text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\u{FEFF}', "");
        let text = text
            .trim_end_matches('\u{1A}')
            .replace(['\u{A0}', '\u{2007}', '\u{202F}'], " ");
        Self {
            name: name.to_owned(),
            text,
            reading: Reading::Sure,
        }
    }
}

/// UTF-16 without a mark shows itself by the zero byte of every Latin letter and space.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset: usize| {
        bytes
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    match (zeros(0), zeros(1)) {
        (0, odd) if odd * 16 > bytes.len() => Some(UTF_16LE),
        (even, 0) if even * 16 > bytes.len() => Some(UTF_16BE),
        _ => None,
    }
}

/// UTF-8 with a few bad bytes, which would turn to nonsense if read as Windows-1251.
fn is_mostly_sound(text: &str) -> bool {
    let damaged = text.matches(char::REPLACEMENT_CHARACTER).count();
    text.chars().filter(|c| !c.is_ascii()).count() > 2 * damaged
}
