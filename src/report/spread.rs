//! The distributions of a run.

use crate::analysis::spread::Distribution;
use crate::stats::Estimate;
use crate::text::{Lang, t};
use crate::view::{Cell, Chart, Findings, Plot, Spreadsheet, Table};
use std::ops::RangeInclusive;

const MOST_COLUMNS: i64 = 10;

/// The round of escape and the weightiest health join the tables, and the rest the details.
pub fn add_to(findings: &mut Findings, distributions: &[Distribution], lang: Lang) {
    let Some(first) = distributions.first() else {
        return;
    };
    let how = t!(lang, "spread-how", games = lang.games(first.games));
    let mut tables: Vec<Table> = distributions
        .iter()
        .map(|distribution| table(distribution, lang))
        .collect();
    let heat = Plot::Heat {
        columns: String::new(),
        maps: tables.clone(),
        key: format!("{} {how}", t!(lang, "spread-key")),
    };
    findings
        .cause_charts
        .push(Chart::new("distributions", t!(lang, "spread-title"), heat));
    findings
        .details
        .extend(tables.pop().map(|table| table.noted(how.clone())));
    if let Some(last) = tables.last_mut() {
        last.note = how;
    }
    findings.tables.extend(tables);
}

fn table(distribution: &Distribution, lang: Lang) -> Table {
    let (characters, topic) = (
        &distribution.characters,
        distribution.topic.replace(['.', '_'], "-"),
    );
    let seen = || {
        characters
            .iter()
            .flat_map(|character| &character.shares)
            .filter_map(|share| share.value)
    };
    let (least, most) = (seen().min().unwrap_or(0), seen().max().unwrap_or(-1));
    let width = (most - least) / MOST_COLUMNS + 1;
    let bin = |from: i64| {
        let to = (from + width - 1).min(most);
        let [first, last] = [from, to].map(|end| lang.plain(end as f64));
        (
            if from == to {
                first
            } else {
                format!("{first}…{last}")
            },
            Some(from)..=Some(to),
        )
    };
    let none = if distribution.topic == "escaped_in" {
        "spread-never"
    } else {
        "spread-lost"
    };
    let bins = (least..=most)
        .step_by(width as usize)
        .map(bin)
        .chain([(t!(lang, none), None..=None)]);
    let rows = characters
        .iter()
        .map(|character| (character.name.clone(), character));
    Table::grid(
        t!(lang, format!("spread-{topic}")),
        t!(lang, "column-character"),
        rows,
        bins,
        |character, bin: &RangeInclusive<Option<i64>>| {
            let within = character
                .shares
                .iter()
                .filter(|share| bin.contains(&share.value));
            match within.map(|share| share.games).sum() {
                0 => Cell::shaded("—".into(), 0.0, 0.0),
                games => {
                    let share = Estimate::wilson(games, distribution.games);
                    Cell::shaded(lang.brief_percent(share), share.value, share.value)
                }
            }
        },
    )
}

pub fn sheet(distributions: &[Distribution]) -> Spreadsheet<'_> {
    let rows = distributions.iter().flat_map(|distribution| {
        distribution.characters.iter().flat_map(move |character| {
            character.shares.iter().map(move |share| {
                (
                    vec![
                        distribution.topic.into(),
                        character.name.as_str().into(),
                        share.value.into(),
                    ],
                    share.share,
                )
            })
        })
    });
    Spreadsheet::of_estimates("distributions", &["topic", "subject", "outcome"], rows)
}
