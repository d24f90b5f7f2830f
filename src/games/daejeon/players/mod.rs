//! Who chooses.

mod aims;
mod choices;
mod conditions;
mod features;
#[cfg(test)]
mod optimum;
mod options;
mod skilled;
mod tactics;
mod team;
mod variables;

pub use aims::{aim, progress};
pub use choices::{choices, without_unused_lines};
pub use options::{deed, has_failed, lines_in, turn_option, turn_options};
pub use skilled::{Party, Skilled};
pub use tactics::{Tactic, Tactics};
pub use team::train as train_team;
#[cfg(test)]
pub use {conditions::terms, variables::value_of};
