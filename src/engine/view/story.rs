//! The sentences of a replay.

/// One sentence of a replay.
#[derive(Clone, Debug)]
pub struct Line {
    pub kind: &'static str,
    pub dice: Vec<u8>,
    pub text: String,
    /// It follows from the line before, and is set in under it.
    pub is_consequence: bool,
}

impl Line {
    pub fn new(kind: &'static str, text: String) -> Self {
        Self { kind, dice: Vec::new(), text, is_consequence: false }
    }

    pub fn consequence(kind: &'static str, text: String) -> Self {
        Self { is_consequence: true, ..Self::new(kind, text) }
    }

    pub fn with_dice(self, dice: &[u8]) -> Self {
        Self { dice: dice.to_vec(), ..self }
    }
}

/// `say!(lang, new | consequence, "kind", blanks...)`: a [`Line`] with the message `tell-<kind>`.
macro_rules! say {
    ($lang:expr, $line:ident, $kind:literal $(, $($blanks:tt)*)?) => {
        Line::$line($kind, $crate::text::t!($lang, concat!("tell-", $kind) $(, $($blanks)*)?))
    };
}

pub(crate) use say;
