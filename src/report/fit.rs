//! The answer of `fit`.

use super::targets;
use crate::analysis::fit::{Fit, RulesFile};
use crate::analysis::verify::Status;
use crate::scenario::spelt;
use crate::text::{Lang, Shell, listed, t};
use crate::view::{Answer, Spreadsheet, Table};
use serde_json::Value;

/// `files` names the files of rules, if they are written.
pub fn answer<'a>(fit: &'a Fit, title: String, files: &[String], lang: Lang) -> Answer<'a> {
    let mut answer = targets::answer("fit", &fit.verification, title, lang);
    let changes = || {
        fit.set
            .iter()
            .zip(fit.from.values())
            .map(|((key, to), from)| (key, from, to))
    };
    let changed = changes().filter(|(_, from, to)| from != to).count();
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
    answer.lead = std::iter::once(verdict)
        .chain(fit.conflicts.iter().map(conflict))
        .chain(has_bystander.then(|| t!(lang, "fit-given-up")))
        .collect();
    let rows = changes().map(|(key, from, to): (&str, &Value, &Value)| {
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
    answer
        .tables
        .insert(0, Table::new(String::new(), head, rows));
    let settings = fit
        .other_settings
        .iter()
        .map(|setting| format!("--set {}", Shell::OURS.word(&setting.to_string())));
    let settings = Vec::from_iter(settings);
    let advice = |file: Option<&String>| {
        let rules = file.map(|file| format!("--rules {}", Shell::OURS.word(file)));
        Vec::from_iter(rules.into_iter().chain(settings.iter().cloned())).join(" ")
    };
    if files.len() > 1 {
        let of_game = |(file, rules): (_, &RulesFile)| {
            t!(
                lang,
                "fit-use-for",
                system = rules.system,
                flags = advice(Some(file))
            )
        };
        answer
            .conclusion
            .extend(files.iter().zip(&fit.rules_files).map(of_game));
    } else {
        answer
            .conclusion
            .push(t!(lang, "fit-use", flags = advice(files.first())));
    }
    if fit.searched > 0 {
        answer
            .notes
            .insert(0, t!(lang, "fit-method", games = lang.games(fit.searched)));
    }
    if !fit.kept_in_order.is_empty() && !fit.verification.all_hold() {
        answer
            .conclusion
            .push(t!(lang, "fit-in-order", keys = listed(&fit.kept_in_order)));
    }
    let values = changes().map(|(key, from, to)| vec![key.into(), from.clone(), to.clone()]);
    answer.sheets.push(Spreadsheet::new(
        "values",
        &["key", "from", "to"],
        Vec::from_iter(values),
    ));
    answer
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
