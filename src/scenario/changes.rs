//! The settings that a draft has been given: which came to nothing, and what they mean in words.

use super::tree::Node;
use super::{Draft, Kind, Setting};
use crate::text::{Lang, listed, t};

/// Beyond so many, those whom one setting changes are counted and not named.
const MOST_NAMED: usize = 3;

#[derive(Clone)]
pub(super) struct Change {
    pub setting: Setting,
    /// The way to each value that it set, by canonical keys and indices.
    pub paths: Vec<Vec<String>>,
}

impl Draft {
    /// The first setting from one of these flags that has no effect in any draft, and the one that replaces it.
    pub fn overridden<'a>(drafts: &[&'a Self], flags: &[&str]) -> Option<[&'a Setting; 2]> {
        let settings = drafts
            .iter()
            .flat_map(|draft| &draft.changes)
            .map(|change| &change.setting);
        // `--play` also clears each character's own tactic, which the user has not typed.
        let mut typed = settings.filter(|setting| {
            flags.contains(&setting.flag) && (setting.flag != "--play" || setting.value != "none")
        });
        typed.find_map(|earlier| {
            let successors: Option<Vec<&Setting>> = drafts
                .iter()
                .filter_map(|draft| draft.successor_of(earlier))
                .collect();
            Some([earlier, successors?[0]])
        })
    }

    /// None if the draft lacks the setting; `Some(None)` if it has some effect, or is only repeated.
    fn successor_of(&self, setting: &Setting) -> Option<Option<&Setting>> {
        let place = self
            .changes
            .iter()
            .rposition(|change| change.setting == *setting)?;
        let replacing = |path: &Vec<String>| {
            let mut later = self.changes[place + 1..].iter().rev();
            let last =
                later.find(|change| change.paths.iter().any(|other| path.starts_with(other)))?;
            Some(&last.setting)
                .filter(|later| later.value != setting.value || later.flag == "--vary")
        };
        let each: Option<Vec<&Setting>> = self.changes[place].paths.iter().map(replacing).collect();
        Some(each.and_then(|each| each.first().copied()))
    }

    /// What each use of a flag has changed, apart from the rules: `Platform: the crowd's pressure — 4`.
    pub fn changes_in_words(&self, flag: &'static str, lang: Lang) -> impl Iterator<Item = String> {
        let typed = self
            .changes
            .iter()
            .filter(move |change| change.setting.flag == flag);
        typed.filter_map(move |change| {
            let each: Vec<(String, String)> = change
                .paths
                .iter()
                .filter_map(|path| self.in_words(path, lang))
                .collect();
            let (owner, what) = each.first()?;
            let owners = match each.len() {
                ..=MOST_NAMED => listed(each.iter().map(|(owner, _)| owner)),
                count => t!(lang, "change-of-many", owner, count = count - 1),
            };
            Some(if owners.is_empty() {
                what.clone()
            } else {
                format!("{owners}: {what}")
            })
        })
    }

    /// Whose value it is, and what it is and has become.
    fn in_words(&self, path: &[String], lang: Lang) -> Option<(String, String)> {
        let (mut record, mut table, mut owners) = (self.format.record, &self.root, Vec::new());
        let mut steps = path.iter();
        loop {
            let field = record.find(steps.next()?)?;
            let (node, meaning) = (table.get(field.key), record.meaning(field, lang));
            match (field.kind, node) {
                (Kind::Rules(_), _) => return None,
                (Kind::Record(inner), Some(node)) if steps.len() > 0 => {
                    (record, table) = (inner, node)
                }
                (Kind::Records { record: inner, .. }, Some(node)) if steps.len() > 1 => {
                    let index: usize = steps.next()?.parse().ok()?;
                    (record, table) = (inner, node.items().get(index)?);
                    let name = inner.identity().and_then(|key| table.get(key)?.text());
                    owners.push(
                        name.unwrap_or_else(|| t!(lang, "change-of-unnamed", number = index + 1)),
                    );
                }
                (kind, node) => {
                    let value = node.map_or_else(
                        || t!(lang, "change-to-none"),
                        |node| kind.worded(&plain(node), lang),
                    );
                    return Some((owners.join(" → "), t!(lang, "change-to", meaning, value)));
                }
            }
        }
    }
}

fn plain(node: &Node) -> String {
    let entries = node
        .entries()
        .iter()
        .map(|entry| format!("{} {}", entry.key, plain(&entry.node)));
    node.text()
        .unwrap_or_else(|| listed(node.items().iter().map(plain).chain(entries)))
}
