//! The cells of a CSV file, such that spreadsheets open it safely.

use crate::scenario::spelt;
use crate::text::visible;
use crate::view::Dialect;
use serde_json::Value;

/// A spreadsheet splits a row at the one that its country uses, whichever the file has. A tab is
/// never written as itself.
const SEPARATORS: [char; 2] = [',', ';'];

impl Dialect {
    pub fn separator(self) -> char {
        SEPARATORS[usize::from(self == Self::ExcelRu)]
    }

    /// With its quotes, if it needs any. It is empty for no value.
    pub fn cell(self, value: &Value) -> String {
        match value {
            Value::Null => String::new(),
            Value::Number(number) if self == Self::ExcelRu => number.to_string().replace('.', ","),
            Value::Number(number) => number.to_string(),
            other => inert(&spelt(other), self),
        }
    }
}

/// A spreadsheet would run text that starts like a formula. Quotes are no guard where it splits
/// at the other separator, so what follows each of those starts a cell too.
fn inert(text: &str, dialect: Dialect) -> String {
    let text = visible(text);
    let is_list_of_numbers = text.starts_with('[')
        && text
            .chars()
            .all(|c| c.is_ascii_digit() || "[]-., ".contains(c));
    let is_foreign = |c| SEPARATORS.contains(&c) && c != dialect.separator() && !is_list_of_numbers;
    let mut cell = String::new();
    for piece in text.split_inclusive(is_foreign) {
        let is_formula = piece
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        cell.extend([if is_formula { "'" } else { "" }, piece]);
    }
    if cell.contains(SEPARATORS) || cell.contains('"') {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}
