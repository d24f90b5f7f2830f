//! A draft as a form sees it: what is written under each key, and what each key is called.

use super::tree::Node;
use super::{Draft, Kind, Setting};
use crate::text::t;

/// A value as the file has it, right or wrong.
#[derive(Clone, Copy)]
pub struct Written<'a>(&'a Node);

impl Written<'_> {
    pub fn get(self, key: &str) -> Option<Self> {
        self.0.get(key).map(Self)
    }

    pub fn text(self) -> Option<String> {
        self.0.text()
    }

    pub fn items(self) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator {
        self.0.items().iter().map(Self)
    }

    pub fn entries(self) -> impl Iterator<Item = (String, Self)> {
        self.0
            .entries()
            .iter()
            .map(|entry| (entry.key.clone(), Self(&entry.node)))
    }

    /// The way to the innermost value that begins at this byte of the file.
    pub fn path_to(self, offset: usize) -> Option<Vec<String>> {
        let items = self
            .items()
            .enumerate()
            .map(|(index, item)| (index.to_string(), item));
        let inner = items
            .chain(self.entries())
            .find_map(|(step, inner)| Some([vec![step], inner.path_to(offset)?].concat()));
        let location = &self.0.location;
        inner.or((location.span.start == offset && !location.source.is_flag).then(Vec::new))
    }
}

impl Draft {
    pub fn written(&self) -> Written<'_> {
        Written(&self.root)
    }

    /// `Hall → Barrier → Defence`, for a path of canonical keys and indices.
    pub fn path_in_words(&self, path: &[String]) -> String {
        let (lang, mut words) = (self.lang, Vec::new());
        let (mut record, mut table, mut steps) =
            (self.format.record, Some(self.written()), path.iter());
        while let Some(field) = steps.next().and_then(|key| record.find(key)) {
            let (label, node) = (
                record.label(field, lang),
                table.and_then(|table| table.get(field.key)),
            );
            match (field.kind, steps.len()) {
                (Kind::Rules(inner), 1..) => (record, table) = (inner, node),
                (Kind::Record(inner), 1..) => {
                    words.push(label);
                    (record, table) = (inner, node);
                }
                (Kind::Records { record: inner, .. }, 1..) => {
                    let index = steps.next().and_then(|step| step.parse().ok()).unwrap_or(0);
                    table = node.and_then(|list| list.items().nth(index));
                    let name =
                        table.and_then(|item| item.get(inner.identity().unwrap_or("name"))?.text());
                    words.push(match name {
                        _ if path
                            .get(path.len() - steps.len() - 1)
                            .is_some_and(|step| step == "*") =>
                        {
                            t!(lang, "every-one-of", list = label)
                        }
                        Some(name) if inner.fields[0].refers_to.is_some() => {
                            format!("{label}: {name}")
                        }
                        Some(name) => name,
                        None => format!("{label}: {}", index + 1),
                    });
                    record = inner;
                }
                (Kind::Numbers { .. }, 1..) => {
                    let index = steps.next().and_then(|step| step.parse().ok()).unwrap_or(0);
                    words.push(format!(
                        "{label} ({})",
                        record.label_of_place(field, index, lang)
                    ));
                }
                _ => {
                    words.push(label);
                    break;
                }
            }
        }
        words.join(" → ")
    }

    /// A key as `--set` takes it, or in words if that is how its reader knows it.
    pub fn key_shown(&self, key: &str) -> String {
        if self.speaks_plainly {
            self.key_in_words(key)
        } else {
            key.to_owned()
        }
    }

    pub fn key_in_words(&self, key: &str) -> String {
        let paths = self.paths_of(&Setting::new("--set", key, "0"));
        let Some(mut path) = paths.first().cloned() else {
            return key.to_owned();
        };
        for (place, step) in path.iter_mut().enumerate() {
            if paths
                .iter()
                .any(|other| other.get(place) != paths[0].get(place))
            {
                "*".clone_into(step);
            }
        }
        self.path_in_words(&path)
    }

    /// The same where it stands inside a sentence.
    pub fn key_quoted(&self, key: &str) -> String {
        if self.speaks_plainly {
            t!(self.lang, "quoted", text = self.key_shown(key))
        } else {
            key.to_owned()
        }
    }

    pub fn setting_shown(&self, setting: &Setting) -> String {
        if self.speaks_plainly {
            format!("{} = {}", self.key_quoted(&setting.key), setting.value)
        } else {
            setting.to_string()
        }
    }
}
