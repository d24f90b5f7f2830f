//! The document and the sheets of `fit`.

use super::targets;
use crate::analysis::fit::{Fit, RulesFile};
use crate::analysis::verify::Status;
use crate::scenario::spelt;
use crate::text::{Change, Lang, Remedy, listed, t};
use crate::view::{Content, Document, Spreadsheet, Table};
use serde_json::Value;

/// Each key, with its present value and its fitted one.
fn values(fit: &Fit) -> impl Iterator<Item = (&str, &Value, &Value)> {
    fit.set
        .iter()
        .zip(fit.from.values())
        .map(|((key, to), from)| (key, from, to))
}

pub fn document(fit: &Fit, title: String, lang: Lang) -> Document {
    let changed = values(fit).filter(|(_, from, to)| from != to).count();
    let verdict = match (fit.verification.all_hold(), changed) {
        (true, 0) => t!(lang, "fit-already"),
        (true, count) => t!(lang, "fit-found", count),
        (false, _) if fit.verification.count(Status::Misses) == 0 => t!(lang, "fit-unsure"),
        (false, _) => t!(lang, "fit-nearest"),
    };
    let conflict = |names: &Vec<String>| {
        let quoted = listed(names.iter().map(|text| t!(lang, "quoted", text)));
        t!(
            lang,
            if names.len() == 1 {
                "fit-out-of-reach"
            } else {
                "fit-conflict"
            },
            names = quoted
        )
    };
    let is_named = |name: &String| fit.conflicts.iter().any(|names| names.contains(name));
    let has_bystander = !fit.conflicts.is_empty()
        && fit
            .verification
            .targets
            .iter()
            .any(|target| target.status == Status::Misses && !is_named(&target.name));
    let verdicts = std::iter::once(verdict)
        .chain(fit.conflicts.iter().map(conflict))
        .chain(has_bystander.then(|| t!(lang, "fit-given-up")));
    let rows = values(fit).map(|(key, from, to)| {
        [
            key.to_owned(),
            if from.is_null() {
                "—".into()
            } else {
                spelt(from)
            },
            spelt(to),
            if from == to {
                String::new()
            } else {
                t!(lang, "fit-changed")
            },
        ]
    });
    let head = [
        t!(lang, "column-key"),
        t!(lang, "column-now"),
        t!(lang, "column-fitted"),
        String::new(),
    ];
    let remedy = |text, file: Option<usize>| {
        let rules = file.map(|number| Change::Rules(file_name(fit, number)));
        let settings = fit
            .other_settings
            .iter()
            .map(|setting| Change::Set(setting.to_string()));
        Remedy {
            text,
            changes: rules.into_iter().chain(settings).collect(),
        }
    };
    let remedies = match fit.rules_files.len() {
        count @ ..=1 => vec![remedy(t!(lang, "fit-use"), count.checked_sub(1))],
        _ => (0..)
            .zip(&fit.rules_files)
            .map(|(number, file)| {
                remedy(t!(lang, "fit-use-for", system = file.system), Some(number))
            })
            .collect(),
    };
    let is_held_back = !fit.kept_in_order.is_empty() && !fit.verification.all_hold();
    let opening = |document: Document| {
        document
            .lead(Content::Verdict, verdicts)
            .lead(
                Content::Table,
                [Table::new(String::new(), head, rows).with_words([3])],
            )
            .lead(Content::Remedy, remedies)
    };
    targets::document("fit", &fit.verification, title, opening, lang)
        .lead(
            Content::Note,
            is_held_back.then(|| t!(lang, "fit-in-order", keys = listed(&fit.kept_in_order))),
        )
        .lead(
            Content::Note,
            (fit.searched > 0).then(|| t!(lang, "fit-method", games = lang.games(fit.searched))),
        )
}

pub fn sheets(fit: &Fit) -> Vec<Spreadsheet<'_>> {
    let rows = values(fit).map(|(key, from, to)| vec![key.into(), from.clone(), to.clone()]);
    vec![
        targets::sheet("fit", &fit.verification.targets),
        Spreadsheet::new("values", &["key", "from", "to"], rows),
    ]
}

/// Of one of its files of rules.
pub fn file_name(fit: &Fit, number: usize) -> String {
    match number {
        0 => "rules.toml".into(),
        _ => format!("rules-{}.toml", fit.rules_files[number].system),
    }
}

pub fn rules_text(file: &RulesFile, all_hold: bool, lang: Lang) -> String {
    let heading = t!(
        lang,
        if all_hold {
            "fit-file"
        } else {
            "fit-file-nearest"
        }
    );
    let rules: String = file
        .rules
        .iter()
        .map(|(key, value)| format!("{key} = {}\n", value.to_string().replace(',', ", ")))
        .collect();
    format!(
        "# {heading}\nsystem = \"{}\"\n\n[rules]\n{rules}",
        file.system
    )
}
