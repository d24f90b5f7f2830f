//! `--set KEY=VALUE`: finds the key in the tree by the file's shape, and replaces its value.

use super::changes::Change;
use super::setting::{Quote, Setting};
use super::shape::{Field, Kind, Preset, Record};
use super::tidy::Tidier;
use super::tree::{Location, Node, Value};
use super::{Draft, Source};
use crate::text::{fold_name, suggestion, t};
use std::sync::Arc;

/// A part of a key between dots.
struct Part {
    is_quoted: bool,
    name: String,
}

/// How far a `*` goes for a key that has a use in none of its items.
#[derive(PartialEq)]
enum Reach {
    WhereOfUse,
    Anywhere,
}

/// Why a key leads nowhere: the cause and the fix.
type Miss = (String, String);

struct Editor<'a> {
    tidier: Tidier<'a>,
    value: Node,
    /// Whether a `*` passes over the items in which the key has no use.
    is_choosy: bool,
    is_under_star: bool,
    path: Path,
    reached: Vec<Path>,
}

/// The way to a value, by canonical keys and indices.
type Path = Vec<String>;

impl Draft {
    /// Applies the change, and tells what kind of value the key holds. A bad key is reported
    /// with the other problems when the draft is finished.
    pub fn set(&mut self, setting: &Setting) -> Option<Kind> {
        let (kind, paths) = self.edit(setting, Reach::Anywhere)?;
        self.changes.push(Change {
            setting: setting.clone(),
            paths,
        });
        Some(kind)
    }

    /// Whether the key leads to something that this scenario has.
    pub fn has_key(&self, setting: &Setting) -> bool {
        self.clone().edit(setting, Reach::WhereOfUse).is_some()
    }

    /// Changes the drafts that have the key. If none has, it changes them all, so that they say why.
    pub fn set_where_it_fits(drafts: &mut [Self], setting: &Setting) {
        let fits: Vec<bool> = drafts.iter().map(|draft| draft.has_key(setting)).collect();
        for (draft, &has_key) in drafts.iter_mut().zip(&fits) {
            if has_key || !fits.contains(&true) {
                draft.set(setting);
            }
        }
    }

    /// The way to each value that a key leads to, as a resolved scenario spells it.
    pub fn paths_of(&self, setting: &Setting) -> Vec<Path> {
        self.clone()
            .edit(setting, Reach::WhereOfUse)
            .map_or(Vec::new(), |(_, paths)| paths)
    }

    /// Whether the `later` settings replace all that the `earlier` one sets, however they are spelt.
    pub fn is_undone(&self, earlier: &Setting, later: &[Setting]) -> bool {
        let mut draft = self.clone();
        let mut reach = |setting| {
            draft
                .edit(setting, Reach::Anywhere)
                .map_or(Vec::new(), |(_, paths)| paths)
        };
        let (earlier, later) = (reach(earlier), Vec::from_iter(later.iter().flat_map(reach)));
        let is_replaced = |path: &Path| later.iter().any(|other| path.starts_with(other));
        !earlier.is_empty() && earlier.iter().all(is_replaced)
    }

    fn edit(&mut self, setting: &Setting, reach: Reach) -> Option<(Kind, Vec<Path>)> {
        let source = Arc::new(Source::of_flag(setting.flag, &setting.to_string()));
        let key = Source::new("", &setting.key).text;
        let key_location = Location::new(&source, 0..key.len());
        let value_text = source.text.get(key.len() + 1..).unwrap_or_default();
        let value = Node::loose(
            value_text,
            &Location::new(&source, key.len() + 1..source.text.len()),
        );
        let mut quote = Quote::default();
        let part = |typed: &str| {
            let is_quoted = typed.trim_start().starts_with(['"', '\'', '«', '“']);
            let unquoted = is_quoted
                .then(|| Node::loose(typed, &key_location).text())
                .flatten();
            Part {
                is_quoted,
                name: unquoted.unwrap_or_else(|| typed.to_owned()),
            }
        };
        let parts: Vec<Part> = key
            .split(|c| quote.is_outside(c) && c == '.')
            .take(MOST_PARTS)
            .map(part)
            .collect();

        let tidier = Tidier {
            format: self.format,
            formats: self.formats,
            problems: &mut self.problems,
            lang: self.lang,
            places: Vec::new(),
        };
        let mut editor = Editor {
            tidier,
            value,
            is_choosy: true,
            is_under_star: false,
            path: Path::new(),
            reached: Vec::new(),
        };
        let whole = Kind::Record(self.format.record);
        // If the key has a use nowhere, setting it everywhere brings out the reason.
        let found = editor.set(&mut self.root, whole, &parts).or_else(|miss| {
            if reach == Reach::WhereOfUse {
                return Err(miss);
            }
            editor.is_choosy = false;
            editor.set(&mut self.root, whole, &parts)
        });
        let reached = editor.reached;
        found
            .map(|kind| (kind, reached))
            .map_err(|(cause, fix)| self.problems.error(&key_location, cause, fix))
            .ok()
    }
}

/// More parts than a name of nothing but dots could give.
const MOST_PARTS: usize = 512;
const MOST_PARTS_OF_A_RULE: usize = 3;

fn joined(parts: &[Part]) -> String {
    parts
        .iter()
        .map(|part| part.name.as_str())
        .collect::<Vec<_>>()
        .join(".")
}

/// The table's own spelling of a name, if it has one.
fn as_written(table: &Node, name: &str) -> String {
    let known = table
        .entries()
        .iter()
        .find(|entry| fold_name(&entry.key) == fold_name(name));
    known.map_or(name, |entry| &entry.key).to_owned()
}

/// A zone with no barrier has no place for a barrier's defence, nor a rest for an opponent.
fn has_place(table: &Node, field: &Field, rest: &[Part]) -> bool {
    let lacks_table = matches!(field.kind, Kind::Record(inner) if inner.has_required_keys())
        && !rest.is_empty()
        && table.get(field.key).is_none();
    !lacks_table && (field.has_use)(&|key| Some(table.get(key)?.text().unwrap_or_default()))
}

impl Editor<'_> {
    fn set_within(
        &mut self,
        step: &str,
        node: &mut Node,
        kind: Kind,
        parts: &[Part],
    ) -> Result<Kind, Miss> {
        self.path.push(step.to_owned());
        let found = self.set(node, kind, parts);
        self.path.pop();
        found
    }

    fn set(&mut self, node: &mut Node, kind: Kind, parts: &[Part]) -> Result<Kind, Miss> {
        let lang = self.tidier.lang;
        let Some((first, rest)) = parts.split_first() else {
            *node = self.tidier.tidy(self.value.clone(), kind);
            self.reached.push(self.path.clone());
            return Ok(kind);
        };
        match kind {
            Kind::Record(record) | Kind::Rules(record) => self.set_field(node, record, parts),
            Kind::Records { record, .. } => {
                self.set_in_list(node, Kind::Record(record), record.identity(), parts)
            }
            Kind::Numbers { min, max, .. } | Kind::OneOrMore { min, max, .. } => {
                self.set_in_list(node, Kind::Whole { min, max }, None, parts)
            }
            Kind::Words(vocabulary) => self.set_in_list(node, Kind::Word(vocabulary), None, parts),
            Kind::Names | Kind::Tactic => self.set_in_list(node, Kind::Name, None, parts),
            _ if let Some(each) = kind.of_each_name() => {
                let name = as_written(node, &joined(parts));
                let number = node.get_or(&name, || self.value.clone());
                self.set_within(&fold_name(&name), number, each, &[])
            }
            Kind::Tactics => {
                let name = as_written(node, &first.name);
                self.set_within(
                    &name,
                    node.get_or(&name, || Node::loose("[]", &self.value.location)),
                    Kind::Tactic,
                    rest,
                )
            }
            _ => Err((
                t!(lang, "setting-too-deep", part = first.name),
                t!(lang, "setting-too-deep-fix"),
            )),
        }
    }

    fn set_field(
        &mut self,
        table: &mut Node,
        record: &'static Record,
        parts: &[Part],
    ) -> Result<Kind, Miss> {
        let lang = self.tidier.lang;
        let field = (1..=parts.len().min(MOST_PARTS_OF_A_RULE))
            .find_map(|used| Some((record.find(&joined(&parts[..used]))?, &parts[used..])));
        let Some((field, rest)) = field else {
            let is_dotted = record.keys().any(|key| key.contains('.'));
            let words = parts
                .iter()
                .take_while(|part| part.name.parse::<usize>().is_err());
            let most = if is_dotted { MOST_PARTS_OF_A_RULE } else { 1 };
            let key = joined(&parts[..words.count().clamp(1, most)]);
            let whole_key = joined(parts);
            let fix = match self.tidier.format.rules().find(&whole_key) {
                Some(rule) => t!(lang, "did-you-mean", word = format!("rules.{}", rule.key)),
                None => suggestion(&key, record.keys(), lang),
            };
            return Err((t!(lang, "unknown-key", key), fix));
        };
        if self.is_choosy && self.is_under_star && !has_place(table, field, rest) {
            return Err(Miss::default());
        }
        if rest.is_empty() && self.clears(field) {
            self.reached
                .push([&self.path[..], &[field.key.to_owned()]].concat());
            table.remove(|key| key == field.key);
            return Ok(field.kind);
        }
        let blank = if matches!(
            field.kind,
            Kind::Record(_) | Kind::Weights | Kind::Wholes { .. }
        ) {
            "{}"
        } else {
            "[]"
        };
        let node = table.get_or(field.key, || {
            Node::loose(field.default_text().unwrap_or(blank), &self.value.location)
        });
        self.set_within(field.key, node, field.kind, rest)
    }

    /// `none` takes away a key that need not be there, such as a goal or a barrier.
    fn clears(&self, field: &Field) -> bool {
        let has_no_such_word =
            !matches!(field.kind, Kind::Word(vocabulary) if vocabulary.find("none").is_some());
        field.preset == Preset::Absent
            && has_no_such_word
            && self.value.text().is_some_and(|text| text == "none")
    }

    /// Picks items by `*`, by name or by an index from 0.
    fn set_in_list(
        &mut self,
        list: &mut Node,
        kind: Kind,
        identity: Option<&str>,
        parts: &[Part],
    ) -> Result<Kind, Miss> {
        let lang = self.tidier.lang;
        let name = |item: &Node| {
            identity
                .and_then(|key| item.get(key)?.text())
                .unwrap_or_default()
        };
        let names: Vec<String> = list.items().iter().map(name).collect();
        let folded: Vec<String> = names.iter().map(|name| fold_name(name)).collect();
        let by_name = (1..=parts.len())
            .rev()
            .filter(|_| identity.is_some())
            .find_map(|used| {
                let wanted = fold_name(&joined(&parts[..used]));
                folded
                    .iter()
                    .position(|name| *name == wanted)
                    .map(|index| (index..index + 1, used))
            });
        let bare = if parts[0].is_quoted {
            ""
        } else {
            parts[0].name.trim()
        };
        let by_index = bare
            .parse::<usize>()
            .ok()
            .filter(|&index| index < names.len());
        let every = (bare == "*").then_some((0..names.len(), 1));
        let (chosen, used) = every
            .or(by_name)
            .or(by_index.map(|index| (index..index + 1, 1)))
            .unwrap_or((0..0, 1));

        self.is_under_star |= bare == "*";
        let mut outcomes = Vec::new();
        if let Value::List(items) = &mut list.value {
            for index in chosen {
                let step = index.to_string();
                outcomes.push(self.set_within(&step, &mut items[index], kind, &parts[used..]));
            }
        }
        // Under `*`, a key that only some of them have changes those.
        outcomes.into_iter().reduce(Result::or).unwrap_or_else(|| {
            let fix = match names
                .len()
                .checked_sub(1)
                .filter(|_| names.iter().any(String::is_empty))
            {
                Some(last) => t!(lang, "index-range", last),
                None => suggestion(&parts[0].name, names.iter().map(String::as_str), lang),
            };
            Err((t!(lang, "setting-no-such", part = parts[0].name), fix))
        })
    }
}
