//! The progress bar, and what is shown of work that Ctrl-C has stopped.

use super::forecast::{Forecast, roughly};
use super::interrupt::Listener;
use super::streams;
use crate::engine::{Interim, Watch};
use crate::text::{Lang, listed, t, visible};
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

const MOST_FOUND: usize = 30;

/// Shown on standard error, if that is a terminal, until it is dropped.
pub struct Progress {
    bar: ProgressBar,
    lang: Lang,
    /// The latest of what has been found, to show after Ctrl-C.
    found: Mutex<VecDeque<Interim>>,
    interrupt: Listener,
    began: Instant,
    forecast: Mutex<Forecast>,
    /// The flag that sets how much work there is.
    effort_flag: &'static str,
    has_practice: AtomicBool,
}

impl Progress {
    pub fn new(effort_flag: &'static str, lang: Lang) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        Self {
            bar: ProgressBar::new(0)
                .with_style(style)
                .with_message(t!(lang, "playing")),
            lang,
            found: Mutex::default(),
            interrupt: Listener::new(),
            began: Instant::now(),
            forecast: Mutex::default(),
            effort_flag,
            has_practice: AtomicBool::new(false),
        }
    }

    /// Above the bar.
    pub fn tell(&self, line: &str) {
        self.bar.suspend(|| streams::tell(line));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
        let found = self.found.get_mut();
        if self.interrupt.is_stopped() && !found.is_empty() {
            streams::tell(&t!(self.lang, "partial"));
            for interim in found {
                streams::tell(&visible(&interim.worded(self.lang)));
            }
        }
    }
}

impl Watch for Progress {
    fn expect(&self, work: u64) {
        self.bar.inc_length(work);
        self.forecast.lock().expect(work, self.began.elapsed());
    }

    fn forgo(&self, work: u64) {
        self.bar.dec_length(work);
        self.forecast.lock().forgo(work);
    }

    fn advance(&self, work: u64) {
        self.bar.inc(work);
        let left = self.forecast.lock().advance(work, self.began.elapsed());
        if let Some(left) = left {
            let practice = self
                .has_practice
                .load(Ordering::Relaxed)
                .then_some("--practice");
            let flags = listed(std::iter::once(self.effort_flag).chain(practice));
            self.tell(&t!(
                self.lang,
                "long-work",
                time = roughly(left, self.lang),
                flags
            ));
        }
    }

    fn includes_practice(&self) {
        self.has_practice.store(true, Ordering::Relaxed);
    }

    fn found(&self, interim: Interim) {
        let mut found = self.found.lock();
        // These outdate all that came before.
        if matches!(
            interim,
            Interim::BestPlay(_) | Interim::BestValues(_) | Interim::Searched(_)
        ) {
            found.clear();
        }
        if found.len() == MOST_FOUND {
            found.pop_front();
        }
        found.push_back(interim);
    }

    fn is_stopped(&self) -> bool {
        self.interrupt.is_stopped()
    }
}
