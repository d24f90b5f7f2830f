//! What the loader needs to know of a file's `[[played]]` records: when it is, and which of the GM's changes last.

use super::{Draft, Kind, Setting, key_of};

/// The key of the records.
pub const PLAYED: &str = "played";
/// In place of a flag, for a change that is as much a part of the file as what is written above it.
pub(super) const RECORDED: &str = "[[played]] lasting";

/// A point in a recorded game. Records count from 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    Now,
    /// As this record's round began.
    Before(usize),
    /// After its dice, and before the GM's changes.
    Rolled(usize),
}

impl Draft {
    /// For a draft that has just been opened. Makes the lasting changes that the GM had made by then.
    pub fn at(mut self, moment: Moment) -> Self {
        let past = match moment {
            Moment::Now => usize::MAX,
            Moment::Before(index) | Moment::Rolled(index) => index,
        };
        let records = self
            .root
            .get(PLAYED)
            .into_iter()
            .flat_map(|list| list.items())
            .take(past);
        let changes = records
            .filter_map(|record| record.get("lasting"))
            .flat_map(|list| list.items());
        for text in Vec::from_iter(changes.filter_map(|change| change.text())) {
            self.set_under_the_state(
                &Setting::split(RECORDED, &text).unwrap_or(Setting::new(RECORDED, &text, "")),
            );
        }
        Self { moment, ..self }
    }

    /// As [`Draft::set`], but a recorded state stands above it.
    pub fn set_under_the_state(&mut self, setting: &Setting) {
        self.set(&Setting {
            flag: RECORDED,
            ..setting.clone()
        });
    }

    /// Those that are in force, as they were typed.
    pub fn lasting_changes(&self) -> impl Iterator<Item = &Setting> {
        self.changes
            .iter()
            .map(|change| &change.setting)
            .filter(|setting| setting.flag == RECORDED)
    }

    /// Whether all that it changes is what play changes too, and a record's state therefore holds.
    pub fn sets_only_state(&self, setting: &Setting) -> bool {
        let is_state = |path: &Vec<String>| {
            let mut record = Some(self.format.record);
            let mut keys = path.iter().filter(|step| step.parse::<usize>().is_err());
            keys.any(|key| {
                let field = record.and_then(|record| record.find(key));
                record = field.and_then(|field| match field.kind {
                    Kind::Record(inner) | Kind::Records { record: inner, .. } => Some(inner),
                    _ => None,
                });
                field.is_some_and(|field| field.is_state)
            })
        };
        self.paths_of(setting).iter().all(is_state)
    }

    /// The same change to each thing by its name, so that it does not pass to whatever is added to the file later.
    pub fn by_names(&self, setting: &Setting) -> Vec<Setting> {
        let is_place = |step: &str| step.trim() == "*" || step.trim().parse::<usize>().is_ok();
        if !setting.key.split('.').any(is_place) {
            return vec![setting.clone()];
        }
        let named = |path: &Vec<String>| {
            let (mut node, mut steps) = (Some(&self.root), Vec::new());
            for step in path {
                let item = step
                    .parse()
                    .ok()
                    .and_then(|place: usize| node?.items().get(place));
                let name = item.and_then(|item| item.get("name").or(item.get("to"))?.text());
                steps.push(name.filter(|name| !is_place(name)).unwrap_or(step.clone()));
                node = item.or_else(|| node?.get(step));
            }
            Setting {
                key: key_of(&Vec::from_iter(steps.iter().map(String::as_str))),
                ..setting.clone()
            }
        };
        self.paths_of(setting).iter().map(named).collect()
    }

    /// Whether it reaches into the records themselves.
    pub fn sets_a_record(&self, setting: &Setting) -> bool {
        let first = setting.key.split('.').next().unwrap_or_default();
        self.format
            .record
            .find(first)
            .is_some_and(|field| field.key == PLAYED)
    }
}
