//! The changes that a form makes to a file. Whatever names a thing follows it, and no comment is lost.

use super::rewrite::struck_out;
use super::tree::{Location, Node, Value};
use super::{Draft, Field, Kind, PLAYED, Preset, Record, Setting, Source};
use crate::text::{Lang, fold_name, t};
use std::sync::Arc;
use toml_parser::lexer::TokenKind;

/// A path is of canonical keys and indices.
#[derive(serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Amendment {
    Set {
        path: Vec<String>,
        value: String,
    },
    SetList {
        path: Vec<String>,
        values: Vec<String>,
    },
    /// A table, or one more in a list of them.
    Add {
        path: Vec<String>,
    },
    /// A key, which goes back to its default, or an item of a list.
    Remove {
        path: Vec<String>,
    },
    /// Each is `KEY=VALUE`, as advice gives it.
    Apply {
        settings: Vec<String>,
    },
}

/// What becomes of a name wherever it is used.
#[derive(Clone, Copy)]
struct Renaming<'a> {
    list: &'a str,
    old: &'a str,
    /// None if the thing is gone.
    new: Option<&'a str>,
    is_in_the_past: bool,
}

fn typed(value: Value) -> Node {
    Node {
        value,
        location: Location::new(&Arc::new(Source::of_flag("", "")), 0..0),
    }
}

fn text(text: &str) -> Node {
    typed(Value::Text(text.to_owned()))
}

impl Draft {
    /// The text of the file with the change made. An `Err` says why it cannot be.
    pub fn amended(mut self, amendment: &Amendment) -> Result<String, String> {
        let lang = self.lang;
        let done = match amendment {
            Amendment::Set { path, value } => {
                self.follow_renaming(path, value.trim())?;
                self.reach(path).map(|(node, _)| *node = text(value.trim()))
            }
            Amendment::SetList { path, values } => {
                let list = typed(Value::List(
                    values.iter().map(|value| text(value.trim())).collect(),
                ));
                self.reach(path).map(|(node, _)| *node = list)
            }
            Amendment::Add { path } => self.add(path),
            Amendment::Remove { path } => self.remove(path),
            Amendment::Apply { settings } => settings
                .iter()
                .try_for_each(|setting| self.set(&Setting::split("--set", setting)?).map(drop)),
        };
        done.ok_or_else(|| t!(lang, "amend-no-place"))?;
        Ok(with_comments_of(&self.source.text, self.to_toml()))
    }

    /// The value at a path, with its key. Tables on the way are made.
    fn reach(&mut self, path: &[String]) -> Option<(&mut Node, &'static Field)> {
        let (mut node, mut kind, mut last) =
            (&mut self.root, Kind::Record(self.format.record), None);
        for step in path {
            (node, kind) = match (kind, &node.value) {
                (Kind::Record(record) | Kind::Rules(record), Value::Table(_)) => {
                    let field = last.insert(record.find(step)?);
                    let is_a_list = matches!(field.kind, Kind::Records { .. });
                    let blank = || {
                        typed(if is_a_list {
                            Value::List(Vec::new())
                        } else {
                            Value::Table(Vec::new())
                        })
                    };
                    (node.get_or(field.key, blank), field.kind)
                }
                (Kind::Records { record, .. }, _) => {
                    let Value::List(items) = &mut node.value else {
                        return None;
                    };
                    (
                        items.get_mut(step.parse::<usize>().ok()?)?,
                        Kind::Record(record),
                    )
                }
                _ => return None,
            };
        }
        Some((node, last?))
    }

    fn names_in(&self, list: &str) -> Vec<String> {
        let items = self.root.get(list).map_or(&[][..], Node::items);
        items
            .iter()
            .map(|item| item.get("name").and_then(Node::text).unwrap_or_default())
            .collect()
    }

    fn follow_renaming(&mut self, path: &[String], new: &str) -> Result<(), String> {
        let [list, place, key] = path else {
            return Ok(());
        };
        let (mut names, lang) = (self.names_in(list), self.lang);
        let Some(place) = place
            .parse()
            .ok()
            .filter(|&place| key == "name" && place < names.len())
        else {
            return Ok(());
        };
        let old = names.remove(place);
        if new.is_empty() {
            return Err(t!(lang, "amend-no-name"));
        } else if names.iter().any(|other| fold_name(other) == fold_name(new)) {
            return Err(t!(lang, "amend-name-taken", name = new));
        }
        Renaming {
            list,
            old: &old,
            new: Some(new),
            is_in_the_past: false,
        }
        .follow(&mut self.root, self.format.record);
        Ok(())
    }

    fn add(&mut self, path: &[String]) -> Option<()> {
        // Nothing is made to name what it belongs to.
        let owner = path
            .get(1)
            .and_then(|place| self.names_in(&path[0]).into_iter().nth(place.parse().ok()?));
        let (lang, known) = (self.lang, self.clone());
        let (node, field) = self.reach(path)?;
        match (field.kind, &mut node.value) {
            (Kind::Records { record, .. }, Value::List(items)) => {
                let taken = items
                    .iter()
                    .filter_map(|item| item.get(record.identity()?)?.text());
                let taken = Vec::from_iter(taken.chain(owner).map(|name| fold_name(&name)));
                items.push(known.blank(record, &taken, lang)?);
            }
            (Kind::Record(record), _) => *node = known.blank(record, &[], lang)?,
            _ => return None,
        }
        Some(())
    }

    /// A table with what it cannot do without. Its name is none of those `taken`.
    fn blank(&self, record: &'static Record, taken: &[String], lang: Lang) -> Option<Node> {
        let (mut table, is_free) = (typed(Value::Table(Vec::new())), |name: &String| {
            !taken.contains(&fold_name(name))
        });
        for field in record.fields {
            let is_required = field.preset == Preset::Required;
            let value = match (field.sample, field.refers_to, field.kind) {
                (_, Some(list), Kind::Name) if is_required => {
                    self.names_in(list).into_iter().rfind(is_free)?
                }
                (_, Some(list), Kind::Name) if field.is_basic => {
                    self.names_in(list).into_iter().next()?
                }
                (Some(sample), ..)
                    if is_required || field.is_basic && field.preset != Preset::Absent =>
                {
                    sample.to_owned()
                }
                (_, None, Kind::Name) if is_required => (1..)
                    .map(|number| format!("{} {number}", record.one(lang)))
                    .find(is_free)?,
                _ => continue,
            };
            table.put(field.key, text(&value));
        }
        Some(table)
    }

    fn remove(&mut self, path: &[String]) -> Option<()> {
        let (last, above) = path.split_last()?;
        if let Ok(place) = last.parse::<usize>() {
            if let ([list], Some(old)) = (
                above,
                self.names_in(&path[0])
                    .get(place)
                    .filter(|name| !name.is_empty()),
            ) {
                Renaming {
                    list,
                    old,
                    new: None,
                    is_in_the_past: false,
                }
                .follow(&mut self.root, self.format.record);
            }
            *self.reach(path)?.0 = struck_out();
            return Some(());
        }
        let is_a_rule = above
            .first()
            .and_then(|key| self.format.record.find(key))
            .is_some_and(|field| matches!(field.kind, Kind::Rules(_)));
        let (node, field) = self.reach(path)?;
        if is_a_rule {
            // Its line stays, with whatever the designer has noted beside it.
            *node = Node::loose(field.default_text()?, &text("").location);
            return Some(());
        }
        let table = if above.is_empty() {
            &mut self.root
        } else {
            self.reach(above)?.0
        };
        table.remove(|key| key == field.key);
        Some(())
    }
}

impl Renaming<'_> {
    fn is_it(self, name: &str) -> bool {
        fold_name(name) == fold_name(self.old)
    }

    /// Gives false if the table means nothing without what is gone.
    fn follow(self, table: &mut Node, record: &'static Record) -> bool {
        let Value::Table(entries) = &mut table.value else {
            return true;
        };
        let mut stands = true;
        entries.retain_mut(|entry| {
            let Some(field) = record.find(&entry.key) else {
                return true;
            };
            let within = Self {
                is_in_the_past: self.is_in_the_past || field.key == PLAYED,
                ..self
            };
            // The records lose their own line of what is gone, so that a newcomer is not taken for it, and nothing else.
            if within.is_in_the_past
                && self.new.is_none()
                && field.refers_to.is_some()
                && field.key != "name"
            {
                return true;
            }
            let stays = within.follow_in(&mut entry.node, field);
            stands &= stays || field.preset != Preset::Required;
            stays
        });
        stands
    }

    /// Gives false if the value is to go.
    fn follow_in(self, node: &mut Node, field: &Field) -> bool {
        let names_it = |node: &Node| node.text().is_some_and(|name| self.is_it(&name));
        let refers = field.refers_to == Some(self.list);
        if refers && names_it(node) {
            return self.new.map(|new| *node = text(new)).is_some();
        }
        match (field.kind, &mut node.value) {
            (Kind::Record(inner), _) => return self.follow(node, inner),
            (Kind::Records { record, .. }, Value::List(items)) => {
                for item in items {
                    if !self.follow(item, record) {
                        *item = struck_out();
                    }
                }
            }
            (_, Value::List(names)) if refers && names.iter().any(names_it) => {
                let kept = names.iter().filter_map(|name| {
                    if names_it(name) {
                        self.new.map(text)
                    } else {
                        Some(name.clone())
                    }
                });
                *node = typed(Value::List(kept.collect()));
            }
            (_, Value::Table(entries)) if refers => {
                entries.retain_mut(|entry| {
                    !self.is_it(&entry.key)
                        || self.new.map(|new| entry.key = new.to_owned()).is_some()
                });
            }
            _ => {}
        }
        true
    }
}

/// Puts back each comment that went with a removed key, at the first line that changed.
fn with_comments_of(old: &str, mut new: String) -> String {
    let comments = |text: &str| {
        let tokens = toml_parser::Source::new(text)
            .lex()
            .filter(|token| token.kind() == TokenKind::Comment);
        Vec::from_iter(
            tokens.map(|token| text[token.span().start()..token.span().end()].to_owned()),
        )
    };
    let (mut kept, mut lost) = (comments(&new), String::new());
    for comment in comments(old) {
        match kept.iter().position(|other| *other == comment) {
            Some(place) => drop(kept.swap_remove(place)),
            None => lost += &format!("{comment}\n"),
        }
    }
    let same = old
        .bytes()
        .zip(new.bytes())
        .take_while(|(a, b)| a == b)
        .count();
    let line_ends = toml_parser::Source::new(&new)
        .lex()
        .filter(|token| token.kind() == TokenKind::Newline)
        .map(|token| token.span().end());
    let place = line_ends.take_while(|&end| end <= same).last().unwrap_or(0);
    new.insert_str(place, &lost);
    new
}
