//! Who chooses.

mod choices;
mod conditions;
mod tactics;
mod variables;

pub use choices::choices;
pub use tactics::{Tactic, Tactics};
#[cfg(test)]
pub use {conditions::terms, variables::value_of};
