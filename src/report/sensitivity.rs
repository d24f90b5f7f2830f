//! The document and the sheets of `sensitivity`.

use crate::analysis::sensitivity::{LEADERS, NudgeEffect, Sensitivity};
use crate::engine::{Metric, Unit};
use crate::model::Loaded;
use crate::scenario::{Origin, spelt};
use crate::text::{Change, Lang, Word, t};
use crate::view::{Bar, Chart, Content, Document, Plot, Spreadsheet, Table};

const MOST_ROWS_SHOWN: usize = 24;

pub fn document(sensitivity: &Sensitivity, scenario: &Loaded, lang: Lang) -> Document {
    let (metric, all) = (&sensitivity.metric, sensitivity.rows.len());
    let real: Vec<&NudgeEffect> = sensitivity
        .rows
        .iter()
        .filter(|row| row.beyond_noise)
        .collect();
    let (shown, unshown) = real.split_at(real.len().min(MOST_ROWS_SHOWN));
    let notes = [
        (!unshown.is_empty()).then(|| t!(lang, "more-in-csv", count = unshown.len())),
        Some(t!(lang, "sensitivity-quiet", count = all - real.len(), all)),
        stopped_early(sensitivity, lang),
        Some(t!(
            lang,
            "sensitivity-readings",
            count = scenario.readings(lang).len()
        )),
    ];
    sensitivity
        .provenance
        .document(scenario.title(), lang)
        .lead(
            Content::Verdict,
            conclusion(sensitivity, &real, scenario, lang),
        )
        .lead(Content::Chart, [tornado(metric, &real, scenario, lang)])
        .lead(
            Content::Table,
            (!shown.is_empty()).then(|| table(metric, shown, scenario, lang)),
        )
        .lead(Content::Note, notes.into_iter().flatten())
        .lead(
            Content::Remedy,
            unseen(sensitivity, lang).map(|text| Change::MoreTrials.advised(text)),
        )
}

fn stopped_early(sensitivity: &Sensitivity, lang: Lang) -> Option<String> {
    let short = 1..sensitivity.trials.games_played();
    let count = sensitivity
        .rows
        .iter()
        .filter(|row| short.contains(&row.trials.games_played()))
        .count();
    (count > 0).then(|| t!(lang, "sensitivity-stopped", count))
}

/// How large an effect that passed for noise could be.
fn unseen(sensitivity: &Sensitivity, lang: Lang) -> Option<String> {
    let quiet = sensitivity.rows.iter().filter(|row| !row.beyond_noise);
    let reach = quiet
        .map(|row| row.difference.high.max(-row.difference.low))
        .fold(0.0, f64::max);
    let size = match sensitivity.metric.family.unit {
        Unit::Probability => t!(lang, "points", difference = lang.at_most(reach)),
        Unit::Mean => lang.at_most(reach / 100.0),
    };
    (reach > 0.0).then(|| t!(lang, "sensitivity-unseen", size))
}

/// `2 → 3`, in words that `--set` takes.
fn shift(row: &NudgeEffect, lang: Lang) -> String {
    let worded = |value| row.nudged.kind.worded(&spelt(value), lang);
    format!("{} → {}", worded(&row.nudged.from), worded(&row.nudged.to))
}

/// What the key is, and for a reader who types keys, the key.
fn named(row: &NudgeEffect, scenario: &Loaded, lang: Lang) -> String {
    let (draft, key) = (&scenario.draft, &row.nudged.key);
    let words = t!(lang, "quoted", text = draft.key_in_words(key));
    if draft.speaks_plainly {
        words
    } else {
        format!("{words}, {key}")
    }
}

/// The metric as it stands, then the largest effect of each origin.
fn conclusion(
    sensitivity: &Sensitivity,
    real: &[&NudgeEffect],
    scenario: &Loaded,
    lang: Lang,
) -> Vec<String> {
    let (metric, unit) = (
        sensitivity.metric.label(lang),
        sensitivity.metric.family.unit,
    );
    let value = unit.show(sensitivity.base, lang);
    let largest = |origin: &Origin| {
        let row = real.iter().find(|row| row.nudged.origin == *origin)?;
        let id = format!("sensitivity-{}", origin.key());
        let effect = unit.show_difference(row.difference, lang);
        Some(t!(
            lang,
            id,
            key = named(row, scenario, lang),
            shift = shift(row, lang),
            effect
        ))
    };
    std::iter::once(t!(lang, "sensitivity-base", metric, value))
        .chain(Origin::ALL.iter().filter_map(largest))
        .collect()
}

fn table(metric: &Metric, shown: &[&NudgeEffect], scenario: &Loaded, lang: Lang) -> Table {
    let draft = &scenario.draft;
    // A reader who types no keys has no use for their column.
    let skipped = usize::from(draft.speaks_plainly);
    let head = [
        t!(lang, "column-key"),
        t!(lang, "column-what-it-is"),
        t!(lang, "column-change"),
        t!(lang, "column-origin"),
        metric.label(lang),
    ];
    let rows = shown.iter().map(|row| {
        let key = &row.nudged.key;
        let effect = metric.family.unit.show_difference(row.difference, lang);
        [
            key.clone(),
            draft.key_in_words(key),
            shift(row, lang),
            row.nudged.origin.label(lang),
            effect,
        ]
        .into_iter()
        .skip(skipped)
    });
    Table::new(String::new(), head.into_iter().skip(skipped), rows).with_words(1..4 - skipped)
}

pub fn sheet(sensitivity: &Sensitivity) -> Spreadsheet<'_> {
    let rows = sensitivity.rows.iter().map(|row| {
        let about = vec![
            row.nudged.key.as_str().into(),
            row.nudged.from.clone(),
            row.nudged.to.clone(),
            row.nudged.origin.key().into(),
            row.beyond_noise.into(),
        ];
        (about, row.difference)
    });
    let head = ["key", "from", "to", "origin", "beyond_noise"];
    Spreadsheet::of_estimates("sensitivity", &head, rows)
}

/// Keys by their largest effect, with a key's two directions together.
fn tornado(metric: &Metric, real: &[&NudgeEffect], scenario: &Loaded, lang: Lang) -> Chart {
    let (metric, unit) = (metric.label(lang), metric.family.unit);
    let mut rows = real.to_vec();
    rows.sort_by_cached_key(|row| {
        real.iter()
            .position(|other| other.nudged.key == row.nudged.key)
    });
    let bar = |row: &&NudgeEffect| {
        let (key, origin) = (
            scenario.draft.key_in_words(&row.nudged.key),
            row.nudged.origin,
        );
        Bar {
            label: format!("{key}: {} ({})", shift(row, lang), origin.label(lang)),
            estimate: row.difference,
            text: unit.show_difference(row.difference, lang),
            shade: origin.index(),
        }
    };
    let bars = rows.iter().take(LEADERS).map(bar);
    let plot = Plot::bars(t!(lang, "sensitivity-axis", metric), unit, bars);
    Chart::new("sensitivity", t!(lang, "sensitivity-title", metric), plot)
}
