//! Sheets to CSV that spreadsheets open safely.

use super::OutputFile;
use crate::text::{visible, words};
use crate::view::Spreadsheet;
use polars::prelude::{Column, CsvWriter, DataFrame, PolarsResult, SerWriter};
use serde_json::Value;

words! {
    pub enum Dialect: "csv" {
        Plain = "plain",
        /// With a byte order mark.
        Excel = "excel",
        /// Also with semicolons and decimal commas.
        ExcelRu = "excel-ru",
    }
}

/// A spreadsheet would run text that starts like a formula.
fn inert(text: &str) -> String {
    let text = visible(text);
    if text.starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text
    }
}

fn column<'a>(
    name: &str,
    cells: impl Iterator<Item = &'a Value> + Clone,
    dialect: Dialect,
) -> Column {
    let all = |test: fn(&Value) -> bool| cells.clone().all(|cell| cell.is_null() || test(cell));
    let name = inert(name).into();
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
            other => Some(inert(&crate::scenario::spelt(other))).filter(|text| !text.is_empty()),
        };
        Column::new(name, cells.map(text).collect::<Vec<_>>())
    }
}

fn bytes(sheet: &Spreadsheet, dialect: Dialect) -> PolarsResult<Vec<u8>> {
    let columns =
        sheet.head.iter().enumerate().map(|(index, name)| {
            column(name, sheet.rows.iter().map(move |row| &row[index]), dialect)
        });
    let mut frame = DataFrame::new(sheet.rows.len(), columns.collect())?;
    let mut bytes = Vec::new();
    CsvWriter::new(&mut bytes)
        .include_bom(dialect != Dialect::Plain)
        .with_separator(if dialect == Dialect::ExcelRu {
            b';'
        } else {
            b','
        })
        .with_decimal_comma(dialect == Dialect::ExcelRu)
        .finish(&mut frame)?;
    Ok(bytes)
}

pub fn files(sheets: &[Spreadsheet], dialect: Dialect) -> Result<Vec<OutputFile>, String> {
    let file = |sheet: &Spreadsheet| {
        Ok(OutputFile::new(
            format!("{}.csv", sheet.id),
            bytes(sheet, dialect).map_err(|error| error.to_string())?,
        ))
    };
    sheets.iter().map(file).collect()
}
