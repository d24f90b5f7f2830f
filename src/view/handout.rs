//! Odds for the players.

use super::{Cell, Table};
use crate::dice::{Fraction, Odds};
use crate::text::{Lang, Word, t};

/// A page of the players' handout.
pub struct Page {
    pub title: String,
    /// From top to bottom; the blocks of a row stand side by side.
    pub rows: Vec<Vec<Block>>,
    /// The rulings that its figures rest on: rule keys, or the messages of those that have no key.
    pub rulings: Vec<&'static str>,
}

/// A table that answers one question.
pub struct Block {
    /// Its files' name without the extension; never a user's text.
    pub id: String,
    pub table: Table,
    /// The columns' names in CSV, the same in every language.
    pub columns: Vec<String>,
    pub note: String,
}

/// A column of a [`Block`]: its name in CSV, its heading, and what it stands for.
pub type Column<C> = (String, String, C);

impl Block {
    /// A grid whose question and corner are the messages `ask-<id>` and `ask-<id>-rows`.
    pub fn grid<R, C>(
        id: &str,
        lang: Lang,
        rows: impl IntoIterator<Item = (String, R)>,
        columns: impl IntoIterator<Item = Column<C>>,
        cell: impl Fn(&R, &C) -> Cell,
    ) -> Self {
        let (keys, columns): (Vec<_>, Vec<_>) = columns
            .into_iter()
            .map(|(key, label, column)| (key, (label, column)))
            .unzip();
        let table = Table::grid(
            t!(lang, format!("ask-{id}")),
            t!(lang, format!("ask-{id}-rows")),
            rows,
            columns,
            cell,
        );
        let columns = std::iter::once("row".to_owned()).chain(keys).collect();
        Self {
            id: id.to_owned(),
            table,
            columns,
            note: String::new(),
        }
    }

    pub fn with_words(self, columns: impl IntoIterator<Item = usize>) -> Self {
        Self {
            table: self.table.with_words(columns),
            ..self
        }
    }

    pub fn noted(self, note: String) -> Self {
        Self { note, ..self }
    }
}

/// The exact odds of one roll.
pub struct RollOdds {
    pub question: String,
    /// From worst to best: the name in JSON, the label, and the chance.
    pub outcomes: Vec<(&'static str, String, Fraction)>,
    /// What the outcomes add up to: the name in JSON, the label, and the chance.
    pub totals: Vec<(&'static str, String, f64)>,
}

impl RollOdds {
    pub fn new<W: Word + PartialEq>(
        question: String,
        odds: &Odds<W>,
        worst_first: impl Iterator<Item = W>,
        label: impl Fn(W) -> String,
    ) -> Self {
        let outcome = |band: W| {
            (
                band.key(),
                label(band),
                odds.fraction(|&rolled| rolled == band),
            )
        };
        Self {
            question,
            outcomes: worst_first.map(outcome).collect(),
            totals: Vec::new(),
        }
    }

    /// Each label is the message `odds-total-<name>`.
    pub fn with_totals(
        self,
        totals: impl IntoIterator<Item = (&'static str, f64)>,
        lang: Lang,
    ) -> Self {
        let labelled = |(name, chance): (&'static str, f64)| {
            let id = format!("odds-total-{}", name.replace('_', "-"));
            (name, t!(lang, id), chance)
        };
        Self {
            totals: totals.into_iter().map(labelled).collect(),
            ..self
        }
    }
}
