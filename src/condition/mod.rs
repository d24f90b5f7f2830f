//! Comparisons joined by `not`, `and` and `or`. What is compared is up to whoever uses them.

mod parse;

pub use parse::{BadSyntax, Parser, Token};

use crate::text::{Word, words};
use std::fmt::{self, Display, Formatter};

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

impl<Operand: Display> Display for Condition<Operand> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let part = |part: &Self| match (self, part) {
            (_, Self::Any(_)) | (Self::Not(_) | Self::All(_), Self::All(_)) => format!("({part})"),
            _ => part.to_string(),
        };
        let joined = |parts: &[Self], link| parts.iter().map(part).collect::<Vec<_>>().join(link);
        match self {
            Self::Compare(left, operator, right) => {
                write!(out, "{left} {} {right}", operator.key())
            }
            Self::Not(inner) => write!(out, "not {}", part(inner)),
            Self::All(parts) => out.write_str(&joined(parts, " and ")),
            Self::Any(parts) => out.write_str(&joined(parts, " or ")),
        }
    }
}
