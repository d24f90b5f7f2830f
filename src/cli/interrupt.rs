//! Ctrl-C.

use crate::engine::Stopped;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub const INTERRUPTED: u8 = 130;

static IS_STOPPED: AtomicBool = AtomicBool::new(false);
/// How many [`Listener`]s there are.
static LISTENERS: AtomicUsize = AtomicUsize::new(0);
/// Held while files are being put in place.
static WRITING: Mutex<()> = Mutex::new(());

/// Work that listens gets a moment to show what it has; anything else ends at once.
fn on_interrupt() {
    IS_STOPPED.store(true, SeqCst);
    if LISTENERS.load(SeqCst) > 0 {
        std::thread::sleep(Duration::from_millis(800));
    }
    let _finished = WRITING.lock();
    std::process::exit(INTERRUPTED.into());
}

/// Held by work that will notice Ctrl-C and wind up.
pub struct Listener(());

impl Listener {
    pub fn new() -> Self {
        // Without a handler Ctrl-C still ends the program, only less gracefully.
        drop(ctrlc::set_handler(on_interrupt));
        LISTENERS.fetch_add(1, SeqCst);
        Self(())
    }

    pub fn is_stopped(&self) -> bool {
        IS_STOPPED.load(SeqCst)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        LISTENERS.fetch_sub(1, SeqCst);
    }
}

/// Ctrl-C waits for `write`, which does not begin if Ctrl-C came first.
pub fn uninterrupted<T>(write: impl FnOnce() -> T) -> Result<T, Stopped> {
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    if IS_STOPPED.load(SeqCst) {
        Err(Stopped)
    } else {
        Ok(write())
    }
}
