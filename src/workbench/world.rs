//! The page as the [`World`] of a request: the few texts that it has sent, and its progress bar.

use super::{Extras, Progress, ScenarioFile};
use crate::engine::Watch;
use crate::request::World;
use crate::scenario::Source;
use crate::sim::Totals;
use parking_lot::Mutex;
use std::io;
use std::path::Path;

pub struct Desk<'a> {
    files: &'a [&'a ScenarioFile],
    extras: Extras,
    progress: Progress<'a>,
    work: Mutex<Work>,
}

#[derive(Default)]
struct Work {
    expected: u64,
    done: u64,
    told_percent: u64,
}

impl<'a> Desk<'a> {
    pub(super) fn new(
        files: &'a [&'a ScenarioFile],
        extras: Extras,
        progress: Progress<'a>,
    ) -> Self {
        Self {
            files,
            extras,
            progress,
            work: Mutex::default(),
        }
    }

    fn find(&self, name: &Path) -> Option<&ScenarioFile> {
        self.files
            .iter()
            .copied()
            .find(|file| name == Path::new(&file.path()))
    }
}

impl World for Desk<'_> {
    fn is_file(&self, name: &Path) -> bool {
        self.find(name).is_some()
    }

    fn read(&self, name: &Path) -> io::Result<Source> {
        Ok(self.find(name).ok_or(io::ErrorKind::NotFound)?.source())
    }

    fn secret(&self, _: &Path) -> u64 {
        self.extras.secret
    }

    fn played_elsewhere(&self) -> Option<&Totals> {
        self.extras.played.as_ref()
    }

    fn watch(&self) -> &dyn Watch {
        self
    }
}

impl Watch for Desk<'_> {
    fn expect(&self, more: u64) {
        self.work.lock().expected += more;
    }

    fn forgo(&self, needless: u64) {
        self.advance(needless);
    }

    fn advance(&self, more: u64) {
        let mut work = self.work.lock();
        work.done += more;
        let percent = (100 * work.done / work.expected.max(1)).min(100);
        if std::mem::replace(&mut work.told_percent, percent) != percent {
            (self.progress)(percent as f64 / 100.0);
        }
    }
}
