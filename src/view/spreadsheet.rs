//! Tables for programs.

use crate::stats::Estimate;
use serde_json::Value;

/// The contents of a CSV file, the same in every language.
#[derive(serde::Serialize)]
pub struct Spreadsheet {
    /// The file's name without its extension.
    #[serde(rename = "name")]
    pub id: String,
    #[serde(rename = "columns")]
    pub head: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl Spreadsheet {
    pub fn new(id: &str, head: &[&str], rows: impl IntoIterator<Item = Vec<Value>>) -> Self {
        Self {
            id: id.to_owned(),
            head: head.iter().copied().map(String::from).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    /// Each row is what it is about, then `value,low,high`.
    pub fn of_estimates(
        id: &str,
        about: &[&str],
        rows: impl IntoIterator<Item = (Vec<Value>, Estimate)>,
    ) -> Self {
        let row =
            |(about, estimate): (Vec<Value>, Estimate)| [about, estimate.cells().into()].concat();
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
