//! The games themselves: a row for each, those that meet a condition, and how they are spread.

mod columns;
mod filter;
mod selection;
mod spread;

pub use columns::Columns;
pub use filter::Filter;
pub use selection::{Games, Selection, select};
pub use spread::{Distribution, distributions, groups};
