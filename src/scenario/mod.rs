//! One loader for every game: decode, parse to a tree that remembers where everything was written,
//! tidy the keys, apply the flags, then check field by field, collecting every error.

mod amend;
mod changes;
mod edit;
mod invisible;
mod outline;
mod played;
mod problem;
mod review;
mod rewrite;
mod saved;
mod schema;
mod setting;
mod shape;
mod source;
mod stray;
mod syntax;
mod tidy;
mod tree;
mod values;

pub use amend::Amendment;
pub use outline::Written;
pub use played::{Moment, PLAYED};
pub use problem::{Placed, ProblemEntry, Problems};
pub use review::Review;
pub(crate) use review::at;
pub use saved::Saved;
pub use schema::{FileKind, Schemas};
pub use setting::{Setting, key_of};
pub(crate) use shape::record;
pub use shape::{Field, Format, Kind, Neighbours, Nudge, Origin, Preset, Record, fields};
pub use source::Source;
pub use tree::{spelt, split_list};
pub use values::{MAX_TACTIC_LINES, parse_flag, parse_fraction, parse_whole};

use crate::text::{Lang, fold_name, fold_word, suggestion, t};
use serde::de::DeserializeOwned;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use tidy::Tidier;
use tree::{Node, Value};

/// A scenario as written and changed so far. Its values are not checked yet.
#[derive(Clone)]
pub struct Draft {
    pub format: &'static Format,
    formats: &'static [&'static Format],
    source: Arc<Source>,
    root: Node,
    keys_as_written: Vec<String>,
    changes: Vec<changes::Change>,
    problems: Problems,
    moment: Moment,
    /// The places in the party of those who act before the rest in the first round, in order.
    pub first_to_act: Vec<usize>,
    /// Its reader knows the keys only by what a form calls them.
    pub speaks_plainly: bool,
    /// In one tactic.
    most_lines: usize,
    lang: Lang,
}

impl Draft {
    /// Reads the file as the format that its `system` key names, or as the first.
    pub fn open(
        source: Source,
        formats: &'static [&'static Format],
        lang: Lang,
    ) -> Result<Self, Problems> {
        let source = Arc::new(source);
        let mut problems = Problems::new(lang);
        let root = syntax::parse(&source, &mut problems, lang).ok_or_else(|| problems.clone())?;
        let format = format_of(&root, formats, &mut problems, lang)
            .unwrap_or(Some(formats[0]))
            .ok_or_else(|| problems.clone())?;
        let keys_as_written = root
            .entries()
            .iter()
            .map(|entry| entry.key.clone())
            .collect();
        let root = Tidier {
            format,
            formats,
            problems: &mut problems,
            lang,
            places: Vec::new(),
        }
        .document(root);
        Ok(Self {
            format,
            formats,
            source,
            root,
            keys_as_written,
            changes: Vec::new(),
            problems,
            moment: Moment::Now,
            first_to_act: Vec::new(),
            speaks_plainly: false,
            most_lines: MAX_TACTIC_LINES,
            lang,
        })
    }

    /// Whether the file has this key at its top, known to the format or not.
    pub fn has(&self, key: &str) -> bool {
        self.keys_as_written.iter().any(|written| written == key)
    }

    /// Whether the value at this dotted key is given for the character in this place of the party.
    pub fn gives_character(&self, index: usize, key: &str) -> bool {
        let character = self
            .root
            .get("party")
            .and_then(|party| party.items().get(index));
        character.is_some_and(|character| key.split('.').try_fold(character, Node::get).is_some())
    }

    /// One error about the whole file, where those about its keys would mislead.
    pub fn refused(&self, cause: String, fix: String) -> Problems {
        let mut problems = Problems::new(self.lang);
        problems.error(&tree::Location::new(&self.source, 0..0), cause, fix);
        problems
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The language of its errors and warnings.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// Gives a tactic with one line ahead of it, which does not count towards the user's limit.
    pub fn put_line_ahead(&mut self, key: &str, line: &str, tactic: &[String]) {
        self.most_lines += 1;
        self.set(&Setting::of_list(
            key,
            &[&[line.to_owned()], tactic].concat(),
        ));
    }

    fn tidier(&mut self) -> Tidier<'_> {
        Tidier {
            format: self.format,
            formats: self.formats,
            problems: &mut self.problems,
            lang: self.lang,
            places: Vec::new(),
        }
    }

    /// Another file of the same game, tidied. None, after reporting it, if it is not one.
    fn companion(&mut self, source: Source) -> Option<Node> {
        let (source, lang) = (Arc::new(source), self.lang);
        let other = syntax::parse(&source, &mut self.problems, lang)?;
        let format = format_of(&other, self.formats, &mut self.problems, lang)
            .unwrap_or(Some(self.format))?;
        let [theirs, ours] = [format, self.format].map(Format::system);
        if theirs != ours {
            let cause = t!(lang, "file-other-game", theirs, ours);
            self.problems
                .error(&other.location, cause, t!(lang, "file-other-game-fix"));
            return None;
        }
        Some(self.tidier().document(other))
    }

    /// The keys that these files of rules set.
    pub fn keys_of_rules_in(&self, sources: &[Source]) -> Vec<String> {
        let files = sources
            .iter()
            .filter_map(|source| self.clone().companion(source.clone()));
        let keys = |file: Node| {
            Vec::from_iter(
                file.get("rules")
                    .map_or(&[][..], Node::entries)
                    .iter()
                    .map(|rule| rule.key.clone()),
            )
        };
        files.flat_map(keys).collect()
    }

    /// Takes each key under another file's `[rules]`, over the scenario's own.
    pub fn take_rules(&mut self, source: Source) {
        let lang = self.lang;
        let Some(other) = self.companion(source) else {
            return;
        };
        let Some(rules) = other.get("rules") else {
            return self.problems.error(
                &other.location,
                t!(lang, "rules-missing"),
                t!(lang, "rules-missing-fix"),
            );
        };
        if !matches!(rules.value, Value::Table(_)) {
            // The check of values will say what is wrong with it.
            return self.root.put("rules", rules.clone());
        }
        let own = self
            .root
            .get_or("rules", || Node::empty_table(&rules.location));
        for rule in rules.entries() {
            own.put(&rule.key, rule.node.clone());
        }
    }

    /// Takes the party from another file, with its default tactic and the tactics it names.
    /// A namesake keeps the state that the scenario gives them, unless that file gives its own.
    pub fn take_party(&mut self, source: Source) {
        let lang = self.lang;
        let Some(other) = self.companion(source) else {
            return;
        };
        let Some(party) = other.get("party") else {
            return self.problems.error(
                &other.location,
                t!(lang, "party-missing"),
                t!(lang, "add-record", key = "party"),
            );
        };
        if let Some(rules) = other.get("rules") {
            self.problems.warn(
                &rules.location,
                t!(lang, "party-rules"),
                t!(lang, "party-rules-fix"),
            );
        }
        let named = tactics_named(party, &other);
        let mut party = party.clone();
        if let (Value::List(newcomers), Some(own)) = (&mut party.value, self.root.get("party")) {
            let name = |character: &Node| Some(fold_name(&character.get("name")?.text()?));
            for newcomer in newcomers {
                let namesake = own
                    .items()
                    .iter()
                    .find(|known| name(known).is_some() && name(known) == name(newcomer));
                let states = self
                    .format
                    .character()
                    .fields
                    .iter()
                    .filter(|field| field.is_state || field.is_of_the_scenario);
                for (key, given) in
                    states.filter_map(|field| Some((field.key, namesake?.get(field.key)?)))
                {
                    fill_in(newcomer.get_or(key, || given.clone()), given);
                }
            }
        }
        self.root.put("party", party);
        if let Some(tactic) = other.get("tactic") {
            self.root.put("tactic", tactic.clone());
        }
        for tactic in other.get("tactics").map_or(&[][..], Node::entries) {
            if named.contains(&fold_name(&tactic.key)) {
                let tactics = self
                    .root
                    .get_or("tactics", || Node::empty_table(&other.location));
                tactics.remove(|key| fold_name(key) == fold_name(&tactic.key));
                tactics.put(&tactic.key, tactic.node.clone());
            }
        }
    }

    /// Checks every value, then lets the game check them against each other and build itself.
    /// What can only be checked against the built game, `build` reports.
    pub fn finish<File: DeserializeOwned, Game>(
        &self,
        review: impl FnOnce(&mut File, &mut Review),
        build: impl FnOnce(File, &mut Review) -> Game,
    ) -> Result<(Game, Problems), Problems> {
        let mut reviewer = Review::new(self);
        let file = values::check(&self.root, self.format.record, &mut reviewer).map(|checked| {
            let mut file = serde_json::from_value(checked)
                .expect("a checked file has the types that its shape declares");
            review(&mut file, &mut reviewer);
            file
        });
        let game = file
            .filter(|_| !reviewer.has_errors())
            .map(|file| build(file, &mut reviewer));
        let problems = reviewer.into_problems();
        match game {
            Some(game) if !problems.has_errors() => Ok((game, problems)),
            _ => Err(problems),
        }
    }
}

/// Gives a table each entry of another that it lacks.
fn fill_in(table: &mut Node, other: &Node) {
    if matches!(table.value, Value::Table(_)) {
        for entry in other.entries() {
            table.get_or(&entry.key, || entry.node.clone());
        }
    }
}

/// The folded names that a party's tactics mention, directly or through the file's other tactics.
fn tactics_named(party: &Node, file: &Node) -> HashSet<String> {
    let entries = file.get("tactics").map_or(&[][..], Node::entries).iter();
    let defined: HashMap<_, _> = entries
        .map(|entry| (fold_name(&entry.key), &entry.node))
        .collect();
    let owners = party.items().iter().chain([file]);
    let mut unread: Vec<&Node> = owners.filter_map(|owner| owner.get("tactic")).collect();
    let mut named = HashSet::new();
    while let Some(node) = unread.pop() {
        unread.extend(node.items());
        if let Some(name) = node.text().map(|text| fold_name(&text)) {
            let tactic = defined.get(&name);
            if named.insert(name) {
                unread.extend(tactic);
            }
        }
    }
    named
}

/// None if the file names no system; `Some(None)`, after reporting it, if it names an unknown one.
fn format_of(
    root: &Node,
    formats: &[&'static Format],
    problems: &mut Problems,
    lang: Lang,
) -> Option<Option<&'static Format>> {
    let named = &root
        .entries()
        .iter()
        .find(|entry| fold_word(&entry.key) == "system")?
        .node;
    let word = named.text().unwrap_or_default();
    let format = formats
        .iter()
        .copied()
        .find(|format| format.names.find(&word).is_some());
    if format.is_none() {
        let systems = formats.iter().map(|format| format.system());
        problems.error(
            &named.location,
            t!(lang, "unknown-system", word),
            suggestion(&word, systems, lang),
        );
    }
    Some(format)
}

#[cfg(test)]
mod tests;
