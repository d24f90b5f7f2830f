//! Tables for programs.

use crate::stats::Estimate;
use serde_json::Value;

crate::text::words! {
    #[derive(Default)]
    pub enum Dialect: "csv" {
        #[default]
        Plain = "plain",
        /// With a byte order mark.
        Excel = "excel",
        /// Also with semicolons and decimal commas.
        ExcelRu = "excel-ru",
    }
}

/// The contents of a CSV file, the same in every language.
pub struct Spreadsheet<'a> {
    /// The file's name without its extension.
    pub id: String,
    pub head: Vec<String>,
    /// Made as they are written, since there may be millions.
    pub rows: Box<dyn Iterator<Item = Vec<Value>> + Send + 'a>,
}

impl<'a> Spreadsheet<'a> {
    pub fn new(
        id: &str,
        head: &[&str],
        rows: impl IntoIterator<Item = Vec<Value>, IntoIter: Send + 'a>,
    ) -> Self {
        Self {
            id: id.to_owned(),
            head: head.iter().copied().map(String::from).collect(),
            rows: Box::new(rows.into_iter()),
        }
    }

    /// Each row is what it is about, then `value,low,high`.
    pub fn of_estimates(
        id: &str,
        about: &[&str],
        rows: impl IntoIterator<Item = (Vec<Value>, Estimate), IntoIter: Send + 'a>,
    ) -> Self {
        let row = |(mut about, estimate): (Vec<Value>, Estimate)| {
            about.extend(estimate.cells());
            about
        };
        Self::new(
            id,
            &[about, &["value", "low", "high"]].concat(),
            rows.into_iter().map(row),
        )
    }
}

impl Estimate {
    pub(crate) fn cells(self) -> [Value; 3] {
        [self.value, self.low, self.high].map(Value::from)
    }
}
