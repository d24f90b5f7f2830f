//! A Monte Carlo balance analyzer for the tabletop games *Daejeon Blues* and *The Evergreen State*.
//!
//! The `onslaught` command is the product. This library is the little of it that a program needs:
//! load a scenario, change it, and get its figures.
//!
//! ```
//! use onslaught::Scenario;
//!
//! let scenario = Scenario::parse(
//!     r#"
//!     rounds = 5
//!     [[party]]
//!     name = "Ada"
//!     [[zone]]
//!     name = "hall"
//!     pressure = 2
//!     "#,
//! )?;
//! let sampled = scenario.simulate(10_000, 1).metric("survival.Ada").unwrap();
//! let harder = scenario.with("zone.hall.pressure=4")?.solve()?.metric("survival.Ada").unwrap();
//! assert!(harder.value < sampled.low);
//! # Ok::<(), onslaught::Error>(())
//! ```

mod analysis;
#[warn(missing_docs)]
mod api;
mod campaign;
#[cfg(feature = "cli")]
mod cli;
mod condition;
mod dice;
mod engine;
mod exact;
mod games;
mod learn;
mod link;
mod live;
mod model;
mod records;
mod report;
#[doc(hidden)]
pub mod request;
mod scenario;
mod sim;
mod stats;
mod targets;
mod text;
mod view;
#[doc(hidden)]
pub mod workbench;

pub use api::{Error, Outcome, Scenario};
pub use stats::Estimate;

#[doc(hidden)]
pub use games::daejeon::train_team;

/// Runs the `onslaught` command on this process's arguments.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    cli::main()
}
