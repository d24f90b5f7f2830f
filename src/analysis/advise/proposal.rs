//! A way of playing that differs a little from the scenario's own.

use crate::engine::{Base, Habit, TacticLine};
use crate::scenario::{Setting, key_of};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Proposal {
    /// None in a game without tactics.
    pub base: Option<Base>,
    /// Everyone tries these first.
    pub lines: Vec<TacticLine>,
    /// The new value of each habit that changes, by its key.
    pub habits: BTreeMap<String, String>,
}

fn key_of_habit(habit: &Habit) -> String {
    key_of(&["party", &habit.who, habit.name])
}

impl Proposal {
    /// None if the habit stays as it is.
    pub fn new_value(&self, habit: &Habit) -> Option<&str> {
        self.habits.get(&key_of_habit(habit)).map(String::as_str)
    }

    pub fn with_habit(&self, habit: &Habit, value: &str) -> Self {
        let mut changed = self.clone();
        changed.habits.insert(key_of_habit(habit), value.into());
        changed
    }

    pub fn settings(&self) -> Vec<Setting> {
        let habits = self
            .habits
            .iter()
            .map(|(key, value)| Setting::new("--set", key, value));
        self.tactic_settings().into_iter().chain(habits).collect()
    }

    fn tactic_settings(&self) -> Vec<Setting> {
        let is_changed = |base: &&Base| base.shared.is_some() || !self.lines.is_empty();
        let Some(base) = self.base.as_ref().filter(is_changed) else {
            return Vec::new();
        };
        let mut settings: Vec<Setting> = base
            .cleared
            .iter()
            .map(|key| Setting::new("--set", key, "none"))
            .collect();
        let mut ahead: Vec<String> = self.lines.iter().map(ToString::to_string).collect();
        if base.owners.len() > 1 {
            let (name, key) = &base.common;
            settings.push(Setting::of_list(
                key,
                &std::mem::replace(&mut ahead, vec![name.clone()]),
            ));
        }
        let owners = base.owners.iter();
        settings.extend(
            owners.map(|(key, own)| Setting::of_list(key, &[ahead.as_slice(), own].concat())),
        );
        settings
    }

    pub fn with_line(&self, place: usize, line: TacticLine) -> Self {
        let mut changed = self.clone();
        changed.lines.insert(place, line);
        changed
    }

    pub fn without_line(&self, place: usize) -> Self {
        let mut changed = self.clone();
        changed.lines.remove(place);
        changed
    }
}
