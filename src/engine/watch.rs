//! How long work reports its progress, and is stopped.

use crate::text::Lang;

/// Hears how long work is going, and may stop it.
pub trait Watch: Sync {
    /// This much more work has come into view.
    fn expect(&self, _work: u64) {}

    fn advance(&self, _work: u64) {}

    /// A sentence worth showing if the work is stopped before it has an answer.
    fn found(&self, _sentence: &dyn Fn(Lang) -> String) {}

    fn is_stopped(&self) -> bool {
        false
    }
}

pub struct Unwatched;

impl Watch for Unwatched {}

/// The [`Watch`] stopped the work.
#[derive(Debug)]
pub struct Stopped;
