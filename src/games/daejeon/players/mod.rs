//! Who chooses.

mod choices;
mod tactics;
mod variables;

pub use choices::choices;
pub use tactics::{Tactic, Tactics};
#[cfg(test)]
pub use variables::value_of;
