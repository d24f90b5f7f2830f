//! Ctrl-C.

use super::streams;
use crate::engine::{Stopped, Watch};
use crate::text::{Lang, t};
use parking_lot::Mutex;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

pub const INTERRUPTED: u8 = 130;
/// How long work that listens has to show what it has found.
const GRACE: Duration = Duration::from_secs(3);

static IS_STOPPED: AtomicBool = AtomicBool::new(false);
/// How many [`Listener`]s there are.
static LISTENERS: AtomicUsize = AtomicUsize::new(0);
/// Whether the files are in place. It is held while they are being put there.
static HAS_WRITTEN: Mutex<bool> = Mutex::new(false);

pub fn handle(lang: Lang) {
    // Without a handler Ctrl-C still ends the program, only less gracefully.
    drop(ctrlc::set_handler(move || {
        IS_STOPPED.store(true, SeqCst);
        if LISTENERS.load(SeqCst) > 0 {
            std::thread::sleep(GRACE);
        }
        acknowledge(lang);
        std::process::exit(INTERRUPTED.into());
    }));
}

pub fn is_stopped() -> bool {
    IS_STOPPED.load(SeqCst)
}

/// Says what became of the files: once, whichever thread comes first.
pub fn acknowledge(lang: Lang) {
    static TOLD: Once = Once::new();
    let has_written = HAS_WRITTEN.lock();
    TOLD.call_once(|| {
        streams::tell(&t!(
            lang,
            if *has_written {
                "interrupted-after-writing"
            } else {
                "interrupted"
            }
        ))
    });
}

/// Held by work that will notice Ctrl-C and wind up. Anything else is ended at once.
pub struct Listener(());

impl Listener {
    pub fn new() -> Self {
        LISTENERS.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Watch for Listener {
    fn is_stopped(&self) -> bool {
        is_stopped()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        LISTENERS.fetch_sub(1, SeqCst);
    }
}

/// Ctrl-C waits for `write`, which does not begin if Ctrl-C came first.
pub fn uninterrupted<T, E>(write: impl FnOnce() -> Result<T, E>) -> Result<Result<T, E>, Stopped> {
    let mut has_written = HAS_WRITTEN.lock();
    if is_stopped() {
        return Err(Stopped);
    }
    let written = write();
    *has_written = written.is_ok();
    Ok(written)
}
