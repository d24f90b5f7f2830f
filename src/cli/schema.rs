//! `onslaught schema`

use super::console::Console;
use super::failure::Failure;
use super::streams;
use crate::games::FORMATS;
use crate::scenario::json_schema;

pub fn execute(console: Console) -> Result<(), Failure> {
    let schema = json_schema(&FORMATS, console.lang);
    Ok(streams::print_json(&schema)?)
}
