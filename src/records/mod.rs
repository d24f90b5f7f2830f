//! Single games as rows: their columns, and conditions over them.

mod columns;
mod filter;

pub use columns::{Column, Columns};
pub use filter::Filter;
