//! Sheets to CSV that spreadsheets open safely.

use super::folder::OutputFile;
use crate::text::visible;
use crate::view::{Dialect, Spreadsheet};
use polars::prelude::{
    Column, CsvWriter, DataFrame, PolarsError, PolarsResult, QuoteStyle, SerWriter,
};
use serde_json::Value;
use std::io::{self, Write};

/// A spreadsheet splits a row at the one that its country uses, whichever the file has. A tab is
/// never written as itself.
const SEPARATORS: [char; 2] = [',', ';'];

impl Dialect {
    fn separator(self) -> char {
        SEPARATORS[usize::from(self == Self::ExcelRu)]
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

fn column<'a>(
    name: &str,
    cells: impl Iterator<Item = &'a Value> + Clone,
    dialect: Dialect,
) -> Column {
    let all = |test: fn(&Value) -> bool| cells.clone().all(|cell| cell.is_null() || test(cell));
    let name = inert(name, dialect).into();
    if all(Value::is_i64) {
        Column::new(name, cells.map(Value::as_i64).collect::<Vec<_>>())
    } else if all(Value::is_number) {
        Column::new(
            name,
            cells
                .map(|cell| cell.as_f64().map(|number| number + 0.0))
                .collect::<Vec<_>>(),
        )
    } else {
        let text = |cell: &Value| match cell {
            Value::Null => None,
            Value::Number(number) if dialect == Dialect::ExcelRu => {
                Some(number.to_string().replace('.', ","))
            }
            Value::Number(number) => Some(number.to_string()),
            other => {
                Some(inert(&crate::scenario::spelt(other), dialect)).filter(|text| !text.is_empty())
            }
        };
        Column::new(name, cells.map(text).collect::<Vec<_>>())
    }
}

/// The cells that are in memory at one time.
const BATCH: usize = 1 << 17;

fn write(mut sheet: Spreadsheet, dialect: Dialect, out: &mut dyn Write) -> PolarsResult<()> {
    let (mut is_first, batch) = (true, BATCH.div_ceil(sheet.head.len()));
    loop {
        let rows: Vec<Vec<Value>> = sheet.rows.by_ref().take(batch).collect();
        let columns =
            sheet.head.iter().enumerate().map(|(index, name)| {
                column(name, rows.iter().map(move |row| &row[index]), dialect)
            });
        CsvWriter::new(&mut *out)
            .include_header(is_first)
            .include_bom(is_first && dialect != Dialect::Plain)
            .with_separator(dialect.separator() as u8)
            // Text comes quoted.
            .with_quote_style(QuoteStyle::Never)
            .with_decimal_comma(dialect == Dialect::ExcelRu)
            .finish(&mut DataFrame::new(rows.len(), columns.collect())?)?;
        if rows.len() < batch {
            return Ok(());
        }
        is_first = false;
    }
}

pub fn files<'a>(sheets: Vec<Spreadsheet<'a>>, dialect: Dialect) -> Vec<OutputFile<'a>> {
    let file = |sheet: Spreadsheet<'a>| {
        OutputFile::streamed(format!("{}.csv", sheet.id), move |out| {
            write(sheet, dialect, out).map_err(|error| match error {
                PolarsError::IO { error, .. } => io::Error::new(error.kind(), error),
                other => io::Error::other(other),
            })
        })
    };
    sheets.into_iter().map(file).collect()
}
