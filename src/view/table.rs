//! Tables for people.

use crate::text::Lang;

#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Table {
    pub title: String,
    pub head: Vec<String>,
    /// The first cell of a row names it.
    pub rows: Vec<Vec<Cell>>,
    /// The columns after the first that hold words, and are set to the left. The others hold figures.
    pub words: Vec<usize>,
    /// How to read it; may be empty.
    pub note: String,
}

#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Cell {
    pub text: String,
    /// The figure at full precision.
    pub value: Option<f64>,
    /// How dark to shade it, from 0 to 1.
    pub risk: Option<f64>,
}

impl Cell {
    pub fn shaded(text: String, value: f64, risk: f64) -> Self {
        Self {
            text,
            value: Some(value),
            risk: Some(risk),
        }
    }

    /// The known chance of something wanted.
    pub fn hope(chance: f64, lang: Lang) -> Self {
        Self::shaded(lang.whole_percent(chance), chance, 1.0 - chance)
    }

    /// The known chance of something feared.
    pub fn fear(chance: f64, lang: Lang) -> Self {
        Self::shaded(lang.whole_percent(chance), chance, chance)
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self {
            text,
            value: None,
            risk: None,
        }
    }
}

impl Table {
    pub fn new<Row: IntoIterator<Item: Into<Cell>>>(
        title: String,
        head: impl IntoIterator<Item = String>,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        let rows = rows
            .into_iter()
            .map(|row| row.into_iter().map(Into::into).collect())
            .collect();
        Self {
            title,
            head: head.into_iter().collect(),
            rows,
            ..Self::default()
        }
    }

    pub fn noted(self, note: String) -> Self {
        Self { note, ..self }
    }

    /// A cell for each row and column, under `corner`.
    pub fn grid<R, C>(
        title: String,
        corner: String,
        rows: impl IntoIterator<Item = (String, R)>,
        columns: impl IntoIterator<Item = (String, C)>,
        cell: impl Fn(&R, &C) -> Cell,
    ) -> Self {
        let (labels, columns): (Vec<String>, Vec<C>) = columns.into_iter().unzip();
        let row = |(label, row): (String, R)| {
            std::iter::once(label.into())
                .chain(columns.iter().map(|column| cell(&row, column)))
                .collect::<Vec<Cell>>()
        };
        Self::new(
            title,
            std::iter::once(corner).chain(labels),
            rows.into_iter().map(row),
        )
    }

    pub fn with_words(self, columns: impl IntoIterator<Item = usize>) -> Self {
        Self {
            words: columns.into_iter().collect(),
            ..self
        }
    }

    pub fn holds_words(&self, column: usize) -> bool {
        column == 0 || self.words.contains(&column)
    }
}
