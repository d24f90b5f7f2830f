//! Sheets to CSV files, in batches.

use super::folder::OutputFile;
use crate::view::{Dialect, Spreadsheet};
use polars::prelude::{
    Column, CsvWriter, DataFrame, PolarsError, PolarsResult, QuoteStyle, SerWriter,
};
use serde_json::Value;
use std::io::{self, Write};

fn column<'a>(
    name: &str,
    cells: impl Iterator<Item = &'a Value> + Clone,
    dialect: Dialect,
) -> Column {
    let all = |test: fn(&Value) -> bool| cells.clone().all(|cell| cell.is_null() || test(cell));
    let name = dialect.cell(&name.into()).into();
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
        let text = |cell| Some(dialect.cell(cell)).filter(|text| !text.is_empty());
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
