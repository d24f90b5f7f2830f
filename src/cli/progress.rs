//! The progress bar, the threads, and Ctrl-C.

use super::Failure;
use super::args::{Playing, Sampling};
use super::failure::INTERRUPTED;
use crate::engine::Watch;
use crate::model::Approach;
use crate::sim::Effort;
use crate::text::{Lang, t};
use indicatif::{ProgressBar, ProgressStyle};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

static IS_STOPPED: AtomicBool = AtomicBool::new(false);
/// How many pieces of work are under way that will notice a stop and wind up.
static WATCHED: AtomicUsize = AtomicUsize::new(0);
/// Held while files are being put in place.
static WRITING: Mutex<()> = Mutex::new(());

/// Work that is watched gets a moment to show what it has; anything else ends at once.
fn on_interrupt() {
    IS_STOPPED.store(true, SeqCst);
    if WATCHED.load(SeqCst) > 0 {
        std::thread::sleep(Duration::from_millis(800));
    }
    let _finished = WRITING.lock();
    std::process::exit(INTERRUPTED.into());
}

/// Ctrl-C waits for `write`, which does not begin if Ctrl-C came first.
pub fn uninterrupted<T, E: Into<Failure>>(
    write: impl FnOnce() -> Result<T, E>,
) -> Result<T, Failure> {
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    if IS_STOPPED.load(SeqCst) {
        Err(crate::engine::Stopped.into())
    } else {
        write().map_err(Into::into)
    }
}

/// Shown on standard error, if that is a terminal, until it is dropped.
pub struct Progress {
    bar: ProgressBar,
    lang: Lang,
    /// The latest of what has been found, to show after Ctrl-C.
    found: Mutex<VecDeque<String>>,
}

const MOST_FOUND: usize = 30;

impl Playing {
    pub fn start(&self, lang: Lang) -> Result<Progress, Failure> {
        let threads = self.threads.unwrap_or(0) as usize;
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build_global()
            .map_err(|error| Failure::Other(t!(lang, "no-threads", cause = error.to_string())))?;
        // Without a handler Ctrl-C still ends the program, only less gracefully.
        drop(ctrlc::set_handler(on_interrupt));
        WATCHED.fetch_add(1, SeqCst);
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(0)
            .with_style(style)
            .with_message(t!(lang, "playing"));
        Ok(Progress {
            bar,
            lang,
            found: Mutex::default(),
        })
    }

    pub fn approach(&self) -> Option<Approach> {
        self.trials
            .map(|trials| Approach::Sample(Effort::Trials(trials)))
    }
}

impl Sampling {
    /// None if the user left it to the command.
    pub fn approach(&self) -> Option<Approach> {
        let precision = self
            .precision
            .map(|margin| Approach::Sample(Effort::Precision(margin)));
        self.exact
            .then_some(Approach::Exact)
            .or(precision)
            .or(self.playing.approach())
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
        let found = self.found.get_mut().unwrap_or_else(PoisonError::into_inner);
        if IS_STOPPED.load(SeqCst) && !found.is_empty() {
            super::output::tell(&t!(self.lang, "partial"));
            found
                .iter()
                .for_each(|sentence| super::output::tell(&crate::text::visible(sentence)));
        }
        WATCHED.fetch_sub(1, SeqCst);
    }
}

impl Watch for Progress {
    fn expect(&self, work: u64) {
        self.bar.inc_length(work);
    }

    fn advance(&self, work: u64) {
        self.bar.inc(work);
    }

    fn found(&self, sentence: &dyn Fn(Lang) -> String) {
        let sentence = sentence(self.lang);
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if found.len() == MOST_FOUND {
            found.pop_front();
        }
        found.push_back(sentence);
    }

    fn is_stopped(&self) -> bool {
        IS_STOPPED.load(SeqCst)
    }
}
