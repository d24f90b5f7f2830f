//! `KEY=VALUE` as it is typed.

use crate::text::{Lang, t};

/// One change to a scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// The flag it came from, for errors.
    pub flag: &'static str,
    pub key: String,
    pub value: String,
}

impl Setting {
    pub fn new(flag: &'static str, key: &str, value: &str) -> Self {
        Self {
            flag,
            key: key.trim().to_owned(),
            value: value.trim().to_owned(),
        }
    }

    /// Sets a key to a list of texts.
    pub fn of_list(key: &str, lines: &[String]) -> Self {
        Self::new("--set", key, &serde_json::Value::from(lines).to_string())
    }

    /// With its flag, for naming it in an error.
    pub fn as_typed(&self) -> String {
        match self.flag {
            "--play" | "play" | "--rounds" | "--pressure" => {
                format!("{} {}", self.flag, self.value)
            }
            "--vary" => format!("{} {}", self.flag, self.key),
            flag => format!("{flag} {self}"),
        }
    }

    /// None unless the text is `KEY=VALUE`.
    pub fn split(flag: &'static str, text: &str) -> Option<Self> {
        let mut quote = Quote::default();
        let equals = text.find(|c| quote.is_outside(c) && c == '=')?;
        Some(Self::new(flag, &text[..equals], &text[equals + 1..]))
    }

    pub fn parse(flag: &'static str, text: &str, lang: Lang) -> Result<Self, String> {
        let own_form = Some(format!("setting-form{flag}")).filter(|message| lang.knows(message));
        Self::split(flag, text)
            .ok_or_else(|| t!(lang, own_form.unwrap_or("setting-form".into()), flag, text))
    }
}

impl std::fmt::Display for Setting {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}={}", self.key, self.value)
    }
}

/// Follows the quotes round the parts of a key. A quote inside a part, as in O'Neil, is a letter.
#[derive(Default)]
pub(super) struct Quote {
    closer: Option<char>,
    within_part: bool,
    escaped: bool,
}

impl Quote {
    pub(super) fn is_outside(&mut self, c: char) -> bool {
        match self.closer {
            Some(closer) if c == closer && !self.escaped => self.closer = None,
            Some(closer) => self.escaped = closer == '"' && c == '\\' && !self.escaped,
            None if !self.within_part && matches!(c, '"' | '\'' | '«' | '“') => {
                self.closer = Some(match c {
                    '«' => '»',
                    '“' => '”',
                    same => same,
                });
            }
            None => self.within_part = c != '.' && (self.within_part || c != ' '),
        }
        self.closer.is_none()
    }
}

/// Joins names into a key that `--set` reads back as the same names.
pub fn key_of(parts: &[&str]) -> String {
    let part = |part: &&str| {
        let is_plain = part
            .chars()
            .all(|c| c.is_alphanumeric() || c == '_' || c == '-');
        if is_plain {
            (*part).to_owned()
        } else {
            serde_json::Value::from(*part).to_string()
        }
    };
    parts.iter().map(part).collect::<Vec<_>>().join(".")
}
