//! From the text of a file to the fixed facts of a game.

pub mod built_in;
pub mod file;
pub mod language;
mod map;
pub mod past;
pub mod review;
pub mod routes;
pub mod rulebook;
mod sheets;
pub mod snapshot;
pub mod splicing;
mod start;
pub mod timetable;

pub use map::{Exit, Map};
pub use sheets::{CharacterSheet, ObjectiveSheet, ResolveUses, ZoneSheet};
