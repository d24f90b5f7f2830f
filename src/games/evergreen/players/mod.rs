//! Who chooses.

mod features;
mod habits;
mod outlook;
mod skilled;

pub use habits::Habits;
pub use outlook::Outlook;
pub use skilled::Party;
