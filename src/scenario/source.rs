//! Bytes to text, as editors save them.

use super::Saved;
use super::invisible::plain_text;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// A named text that errors can point into: a file, or one `--set`.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    pub saved: Saved,
    pub(super) reading: Reading,
    /// It was typed on the command line.
    pub(super) is_flag: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Sure,
    Guessed(&'static Encoding),
    /// Some bytes stand for no character, and have become U+FFFD.
    Damaged,
    TooLarge,
}

impl Source {
    pub const MAX_BYTES: usize = 1 << 20;
    pub fn decode(name: &str, bytes: &[u8]) -> Self {
        if bytes.len() > Source::MAX_BYTES {
            return Self {
                reading: Reading::TooLarge,
                ..Self::new(name, "")
            };
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let guess = detector.guess(Some(b"ru"), Utf8Detection::Allow);
        // A byte order mark overrules the guess.
        let (text, encoding, is_damaged) = guess.decode(bytes);
        let reading = match encoding {
            _ if is_damaged => Reading::Damaged,
            _ if [UTF_8, UTF_16BE, UTF_16LE].contains(&encoding) => Reading::Sure,
            guessed => Reading::Guessed(guessed),
        };
        let saved = Saved {
            text: encoding.decode_without_bom_handling(bytes).0.into_owned(),
            encoding,
        };
        Self {
            reading,
            saved,
            ..Self::new(name, &text)
        }
    }

    pub fn new(name: &str, text: &str) -> Self {
        Self {
            name: name.to_owned(),
            text: plain_text(text),
            saved: Saved::plain(text),
            reading: Reading::Sure,
            is_flag: false,
        }
    }

    /// Whether its text is all that its bytes held.
    pub fn is_whole(&self) -> bool {
        matches!(self.reading, Reading::Sure | Reading::Guessed(_)) && !self.text.contains('\0')
    }

    pub(super) fn of_flag(flag: &str, text: &str) -> Self {
        Self {
            is_flag: true,
            ..Self::new(flag, text)
        }
    }
}
