//! A question to a file: a scenario in, a typed result out. Names no game, and words only its refusals and caveats.
//!
//! A *plan* is a question that has been checked, so that a mistake is refused before any work is
//! done. Running it on a [`Simulator`] gives the result, whose serialized fields are a promise to
//! scripts: add to them, never change them. Fields that are skipped are there for `report`.

pub mod advise;
pub mod builds;
mod by_name;
pub mod campaign;
pub mod caveats;
pub mod compare;
mod curve_spool;
mod effort;
pub mod fit;
mod gauge;
mod nudges;
pub mod options;
mod race;
mod refusal;
pub mod review;
pub mod run;
pub mod sensitivity;
mod simulator;
pub mod skilled;
pub mod spread;
pub mod sweep;
pub mod tradeoffs;
pub mod tune;
mod vary;
pub mod verify;
pub mod zone;

pub use by_name::ByName;
pub use curve_spool::CurveSpool;
pub use race::Placing;
pub(crate) use refusal::bad_input;
pub use refusal::{Refusal, live_game, refuse_overridden};
pub use simulator::{Approach, Games, Provenance, Simulator};

/// Every key that has a number or a word to change.
#[cfg(test)]
pub fn nudged_keys(scenario: &crate::model::Loaded) -> Vec<String> {
    let nudges = nudges::all(scenario).into_iter();
    nudges.map(|nudged| nudged.key).collect()
}

#[cfg(test)]
mod tests;
