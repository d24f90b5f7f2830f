//! A file letter for letter as its editor saved it, so that it can be changed and saved in the same way.

use super::Source;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

#[derive(Clone, Debug)]
pub struct Saved {
    /// With its byte order mark, its own line ends, and all that cannot be seen.
    pub text: String,
    pub(super) encoding: &'static Encoding,
}

impl Saved {
    pub(super) fn plain(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            encoding: UTF_8,
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let units = self.text.encode_utf16();
        match self.encoding {
            wide if wide == UTF_16LE => units.flat_map(u16::to_le_bytes).collect(),
            wide if wide == UTF_16BE => units.flat_map(u16::to_be_bytes).collect(),
            other => other.encode(&self.text).0.into_owned(),
        }
    }

    pub fn can_hold(&self, letter: char) -> bool {
        !self.encoding.encode(letter.encode_utf8(&mut [0; 4])).2
    }

    /// What a reader will find once the file has this text. None if that would be anything else, as when
    /// the file would be too large, or its encoding would now be taken for another.
    pub fn with_text(&self, name: &str, text: String) -> Option<Source> {
        let changed = Self { text, ..*self };
        Some(Source::decode(name, &changed.bytes()))
            .filter(|source| source.saved.text == changed.text)
    }
}
