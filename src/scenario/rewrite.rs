//! Writes a draft back as TOML: the user's own file, comments and all, with the changes worked in.

use super::shape::{Kind, Record, fold_key};
use super::tree::{Location, Node, Value};
use super::{Draft, Source, parse_fraction, parse_whole};
use crate::text::fold_name;
use std::sync::Arc;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike};

impl Draft {
    pub fn to_toml(&self) -> String {
        let mut document: DocumentMut = self.source.text.parse().unwrap_or_default();
        Rewriter {
            original: &self.source,
        }
        .table(
            document.as_table_mut(),
            &self.root,
            Kind::Record(self.format.record),
            true,
        );
        document.to_string()
    }
}

/// Stands in the place of an item that is to go, so that the others keep theirs until the file is written.
pub(super) fn struck_out() -> Node {
    Node::empty_table(&Location::new(
        &Arc::new(Source::of_flag(STRUCK_OUT, "")),
        0..0,
    ))
}

const STRUCK_OUT: &str = "struck out";

fn is_struck_out(node: &Node) -> bool {
    node.location.source.is_flag && node.location.source.name == STRUCK_OUT
}

struct Rewriter<'a> {
    original: &'a Arc<Source>,
}

fn record_of(kind: Kind) -> Option<&'static Record> {
    match kind {
        Kind::Record(record) | Kind::Rules(record) => Some(record),
        _ => None,
    }
}

fn kind_of_entry(table: Kind, key: &str) -> Kind {
    if let Some(each) = table.of_each_name() {
        return each;
    }
    record_of(table)
        .and_then(|record| record.find(key))
        .map_or(Kind::Tactic, |field| field.kind)
}

impl Rewriter<'_> {
    fn is_original(&self, node: &Node) -> bool {
        Arc::ptr_eq(&node.location.source, self.original)
    }

    fn table(&self, table: &mut dyn TableLike, node: &Node, kind: Kind, is_top: bool) {
        if let Kind::Rules(_) = kind {
            let changed = |rule: &Node| {
                !self.is_original(rule) || rule.items().iter().any(|item| !self.is_original(item))
            };
            for rule in node.entries().iter().filter(|rule| changed(&rule.node)) {
                put_dotted(
                    table,
                    &rule.key,
                    value(&rule.node, kind_of_entry(kind, &rule.key)),
                );
            }
            return;
        }
        let canonical = |key: &str| {
            record_of(kind)
                .and_then(|record| record.find(key))
                .map_or(fold_name(key), |field| field.key.to_owned())
        };
        let written: Vec<String> = table.iter().map(|(key, _)| key.to_owned()).collect();
        for key in written.iter().filter(|key| {
            !node
                .entries()
                .iter()
                .any(|entry| canonical(&entry.key) == canonical(key))
        }) {
            table.remove(key);
        }
        for entry in node.entries() {
            let kind = kind_of_entry(kind, &entry.key);
            let spellings: Vec<&String> = written
                .iter()
                .filter(|key| canonical(key) == canonical(&entry.key))
                .collect();
            // A list written under two spellings of its header is written anew, as one.
            spellings
                .iter()
                .filter(|_| spellings.len() > 1)
                .for_each(|key| drop(table.remove(key)));
            let key = spellings.first().copied().unwrap_or(&entry.key);
            match table.get_mut(key) {
                Some(item) => self.item(item, &entry.node, kind, is_top),
                None => drop(table.insert(key, item(&entry.node, kind, is_top))),
            }
        }
    }

    fn item(&self, written: &mut Item, node: &Node, kind: Kind, is_top: bool) {
        if self.is_original(node) {
            if let Some(table) = written.as_table_like_mut() {
                return self.table(table, node, kind, false);
            }
            if let (Kind::Records { record, .. }, Some(tables)) =
                (kind, written.as_array_of_tables_mut())
            {
                let (kind, mut nodes) = (Kind::Record(record), node.items().iter());
                for (table, node) in tables
                    .iter_mut()
                    .zip(&mut nodes)
                    .filter(|(_, node)| !is_struck_out(node))
                {
                    self.table(table, node, kind, false);
                }
                tables.extend(nodes.map(|node| headed(value(node, kind))));
                let mut nodes = node.items().iter();
                tables.retain(|_| !nodes.next().is_some_and(is_struck_out));
                return;
            }
            if let (Kind::Records { record, .. }, Some(list)) = (kind, written.as_array_mut()) {
                let (kind, mut nodes) = (Kind::Record(record), node.items().iter());
                for (written, node) in list.iter_mut().zip(&mut nodes) {
                    self.list_item(written, node, kind);
                }
                nodes.for_each(|node| list.push(value(node, kind)));
                let mut nodes = node.items().iter();
                list.retain(|_| !nodes.next().is_some_and(is_struck_out));
                return;
            }
            if self.is_untouched(node) {
                return;
            }
        }
        match written.as_value_mut() {
            Some(old) => replace(old, value(node, kind)),
            None => *written = item(node, kind, is_top),
        }
    }

    /// An inline table, or the bare name that stands for one.
    fn list_item(&self, written: &mut toml_edit::Value, node: &Node, kind: Kind) {
        match written.as_inline_table_mut() {
            Some(table) if self.is_original(node) => self.table(table, node, kind, false),
            _ if self.is_untouched(node) => {}
            _ => replace(written, value(node, kind)),
        }
    }

    fn is_untouched(&self, node: &Node) -> bool {
        let mut inner = node
            .items()
            .iter()
            .chain(node.entries().iter().map(|entry| &entry.node));
        self.is_original(node) && inner.all(|node| self.is_untouched(node))
    }
}

/// Keeps the comment beside the old value, and moves those inside it to the head of the new one.
fn replace(old: &mut toml_edit::Value, mut new: toml_edit::Value) {
    if let (Some(was), Some(list)) = (old.as_array(), new.as_array_mut()) {
        let margins = was
            .iter()
            .flat_map(|item| [item.decor().prefix(), item.decor().suffix()])
            .chain([Some(was.trailing())]);
        let lines = margins
            .flatten()
            .filter_map(|margin| margin.as_str())
            .flat_map(str::lines)
            .map(str::trim);
        let comments: String = lines
            .filter(|line| line.starts_with('#'))
            .map(|comment| format!("\n  {comment}"))
            .collect();
        match list.get_mut(0) {
            _ if comments.is_empty() => {}
            Some(first) => first.decor_mut().set_prefix(comments + "\n  "),
            None => list.set_trailing(comments + "\n"),
        }
    }
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// Sets a dotted key, however the table nests it.
fn put_dotted(table: &mut dyn TableLike, key: &str, new: toml_edit::Value) {
    let written = |table: &dyn TableLike, wanted: &str| {
        table
            .iter()
            .map(|(key, _)| key.to_owned())
            .find(|key| fold_key(key) == fold_key(wanted))
    };
    if let Some(old) = written(table, key).and_then(|key| table.get_mut(&key)?.as_value_mut()) {
        return replace(old, new);
    }
    let Some((head, tail)) = key.split_once('.') else {
        return drop(table.insert(key, Item::Value(new)));
    };
    let head = written(table, head).unwrap_or(head.to_owned());
    if !table.contains_key(&head) {
        let mut dotted = InlineTable::new();
        dotted.set_dotted(true);
        table.insert(&head, Item::Value(dotted.into()));
    }
    if let Some(inner) = table.get_mut(&head).and_then(Item::as_table_like_mut) {
        put_dotted(inner, tail, new);
    }
}

fn headed(value: toml_edit::Value) -> Table {
    value
        .as_inline_table()
        .cloned()
        .unwrap_or_default()
        .into_table()
}

/// At the top of a file, tables get headers.
fn item(node: &Node, kind: Kind, is_top: bool) -> Item {
    match (value(node, kind), kind) {
        (toml_edit::Value::Array(tables), Kind::Records { .. }) if is_top && !tables.is_empty() => {
            Item::ArrayOfTables(tables.into_iter().map(headed).collect::<ArrayOfTables>())
        }
        (table @ toml_edit::Value::InlineTable(_), _) if is_top => Item::Table(headed(table)),
        (value, _) => Item::Value(value),
    }
}

fn value(node: &Node, kind: Kind) -> toml_edit::Value {
    match &node.value {
        Value::Bare(text) | Value::Text(text) => {
            let typed = match kind {
                Kind::Whole { .. } | Kind::OneOrMore { .. } => parse_whole(text).map(Into::into),
                Kind::Chance | Kind::Weight => parse_fraction(text).map(Into::into),
                Kind::Flag => text.parse::<bool>().ok().map(Into::into),
                _ => None,
            };
            typed.unwrap_or_else(|| text.into())
        }
        Value::List(items) => {
            let inner = match kind {
                Kind::Numbers { min, max, .. } | Kind::OneOrMore { min, max, .. } => {
                    Kind::Whole { min, max }
                }
                Kind::Records { record, .. } => Kind::Record(record),
                _ => Kind::Name,
            };
            let mut list: Array = items
                .iter()
                .filter(|item| !is_struck_out(item))
                .map(|item| value(item, inner))
                .collect();
            if matches!(kind, Kind::Tactic) && items.len() > 1 {
                list.iter_mut()
                    .for_each(|line| line.decor_mut().set_prefix("\n  "));
                list.set_trailing_comma(true);
                list.set_trailing("\n");
            }
            list.into()
        }
        Value::Table(entries) => {
            let mut table = InlineTable::new();
            for entry in entries {
                let inner = value(&entry.node, kind_of_entry(kind, &entry.key));
                if let Kind::Rules(_) = kind {
                    put_dotted(&mut table, &entry.key, inner)
                } else {
                    drop(table.insert(&entry.key, inner))
                }
            }
            table.into()
        }
    }
}
