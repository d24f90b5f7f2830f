//! Comparisons joined by `not`, `and` and `or`. What is compared is up to whoever uses them.

mod parse;

pub use parse::{BadSyntax, Parser, Token, unquoted};

use crate::text::{Lang, Word, words};

words! {
    pub enum Operator: "operator" {
        Less = "<",
        AtMost = "<=" | "≤" | "=<",
        Equal = "==" | "=",
        Unequal = "!=" | "≠" | "<>",
        AtLeast = ">=" | "≥" | "=>",
        Greater = ">",
    }

    pub enum Keyword: "keyword" {
        If = "if" | "если",
        Not = "not" | "не",
        And = "and" | "и",
        Or = "or" | "или",
        Open = "(",
        Close = ")",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Condition<Operand> {
    Compare(Operand, Operator, Operand),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

impl Operator {
    pub fn holds(self, left: f64, right: f64) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::AtLeast => left >= right,
            Self::Greater => left > right,
        }
    }

    /// The same comparison with its sides swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
            Self::Equal | Self::Unequal => self,
        }
    }
}

impl<Operand> Condition<Operand> {
    /// A comparison is false when a side has no value.
    pub fn holds(&self, value: &impl Fn(&Operand) -> Option<f64>) -> bool {
        match self {
            Self::Compare(left, operator, right) => value(left)
                .zip(value(right))
                .is_some_and(|(left, right)| operator.holds(left, right)),
            Self::Not(inner) => !inner.holds(value),
            Self::All(parts) => parts.iter().all(|part| part.holds(value)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(value)),
        }
    }

    pub fn operands_mut(&mut self) -> Vec<&mut Operand> {
        match self {
            Self::Compare(left, _, right) => vec![left, right],
            Self::Not(inner) => inner.operands_mut(),
            Self::All(parts) | Self::Any(parts) => {
                parts.iter_mut().flat_map(Self::operands_mut).collect()
            }
        }
    }
}

impl<Operand> Condition<Operand> {
    /// So that it parses back to the same.
    pub fn spelt(&self, lang: Lang, operand: &impl Fn(&Operand) -> String) -> String {
        let part = |part: &Self| match (self, part) {
            (_, Self::Any(_)) | (Self::Not(_) | Self::All(_), Self::All(_)) => {
                format!("({})", part.spelt(lang, operand))
            }
            _ => part.spelt(lang, operand),
        };
        let joined = |parts: &[Self], link: Keyword| {
            Vec::from_iter(parts.iter().map(part)).join(&format!(" {} ", link.spelt(lang)))
        };
        match self {
            Self::Compare(left, operator, right) => {
                format!("{} {} {}", operand(left), operator.key(), operand(right))
            }
            Self::Not(inner) => format!("{} {}", Keyword::Not.spelt(lang), part(inner)),
            Self::All(parts) => joined(parts, Keyword::And),
            Self::Any(parts) => joined(parts, Keyword::Or),
        }
    }
}
