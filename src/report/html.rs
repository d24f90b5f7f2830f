//! `report.html`: a run on one page that needs nothing else.

use super::{Caption, Notices, RunReport, draw};
use crate::engine::{SampleSize, Unit, Unwatched};
use crate::model::RuleInForce;
use crate::scenario::spelt;
use crate::sim::{self, Wanted};
use crate::text::{Lang, Word, t, visible};
use crate::view::{Chart, Replay, Table};
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// How many trials to search for a game to tell.
const SEARCHED: u64 = 20_000;

pub fn page(report: &RunReport, notices: &Notices, caption: &Caption, command: &str) -> String {
    // The page has the warnings once, at its top.
    let caption = &Caption {
        notes: notices.changes.clone(),
        ..caption.clone()
    };
    let (findings, lang, title) = (
        &report.findings,
        report.lang,
        visible(&report.scenario.title()),
    );
    let markup = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Onslaught" }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { (title) }
                p.aside { (report.provenance()) }
                @for sentence in &notices.changes { p { (visible(sentence)) } }
                @if let Some(range) = &report.range {
                    p.verdict { (visible(&range.headline())) }
                    (table(&range.table()))
                    h2 { (t!(lang, "skill-heading")) }
                    ul { @for line in range.explanation() { li { (visible(&line)) } } }
                    h2 { (t!(lang, "ordinary-heading")) }
                }
                p.verdict[report.range.is_none()] { (visible(&findings.verdict.join(" "))) }
                @if let Some(about) = report.about_skill() { p.aside { (visible(&about)) } }
                @for warning in &notices.warnings { p.warning { (visible(warning)) } }
                @for outcomes in &findings.tables { (table(outcomes)) }
                h2 { (t!(lang, "page-curves")) }
                @for chart in &findings.charts { (figure(chart, caption)) }
                h2 { (t!(lang, "why")) }
                ul { @for reason in &findings.reasons { li { (visible(reason)) } } }
                @for chart in &findings.cause_charts { (figure(chart, caption)) }
                h2 { (t!(lang, "page-tables")) }
                details {
                    summary { (t!(lang, "page-details")) }
                    @for details in &findings.details { (table(details)) }
                }
                details {
                    summary { (t!(lang, "page-every-metric")) }
                    (table(&every_metric(report)))
                }
                h2 { (t!(lang, "page-games")) }
                (games(report))
                (rules(report))
                h2 { (t!(lang, "page-remake")) }
                pre { code { (visible(command)) } }
                p.aside { "Onslaught " (env!("CARGO_PKG_VERSION")) }
                div #tip hidden {}
                script { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    markup.into_string()
}

fn table(table: &Table) -> Markup {
    let words: Vec<bool> = (0..table.head.len())
        .map(|column| table.holds_words(column))
        .collect();
    html! {
        div.table { table {
            thead { tr {
                @for (heading, &words) in table.head.iter().zip(&words) {
                    th.words[words] scope="col" { (visible(heading)) }
                }
            } }
            tbody { @for row in &table.rows { tr {
                @for (cell, &words) in row.iter().zip(&words) {
                    td.words[words] { (visible(&cell.text)) }
                }
            } } }
        } }
        @if !table.note.is_empty() { p.aside { (visible(&table.note)) } }
    }
}

/// Drawn twice, since a wide chart shrunk to a phone is too small to read.
fn figure(chart: &Chart, caption: &Caption) -> Markup {
    let drawn = |width| PreEscaped(draw::chart(chart, caption, width).interactive(&chart.title));
    html! {
        figure {
            div.wide { (drawn(draw::WIDE)) }
            div.narrow { (drawn(draw::NARROW)) }
        }
    }
}

fn every_metric(report: &RunReport) -> Table {
    let lang = report.lang;
    let rows = report
        .scenario
        .model
        .metrics()
        .outcomes()
        .map(|(id, metric)| {
            let estimate = report.results.of(id);
            let shown = if metric.family.unit == Unit::Mean && metric.start == 0 {
                report.results.show_count(id, lang)
            } else {
                metric.family.unit.show(estimate, lang)
            };
            [metric.label(lang), shown, metric.name.clone()]
        });
    Table::new(
        String::new(),
        ["column-metric", "column-value", "column-key"].map(|id| t!(lang, id)),
        rows,
    )
}

fn games(report: &RunReport) -> Markup {
    let (model, results, lang) = (report.scenario.model.as_ref(), report.results, report.lang);
    let limit = match results.sample_size() {
        SampleSize::Games(games) => games.min(SEARCHED),
        SampleSize::Exact => SEARCHED,
    };
    let find = |wanted: Wanted| {
        let is_seen = |curve| results.of(curve).value > 0.0;
        let can_exist = wanted == Wanted::Typical
            || is_seen(if wanted == Wanted::Wipe {
                model.survival().wipe
            } else {
                model.survival().any_loss
            });
        can_exist
            .then(|| {
                sim::find(model, wanted, results.seed, limit, &Unwatched)
                    .ok()
                    .flatten()
            })
            .flatten()
            .map(|trial| (wanted, trial))
    };
    let found = [
        find(Wanted::Typical),
        find(Wanted::Wipe).or_else(|| find(Wanted::Loss)),
    ];
    html! {
        @for (wanted, trial) in found.into_iter().flatten() {
            details.game {
                summary { (t!(lang, "page-game", kind = wanted.label(lang), trial)) }
                (replay(&model.replay(results.seed, trial, lang), lang))
            }
        }
    }
}

fn replay(replay: &Replay, lang: Lang) -> Markup {
    html! {
        @for (round, lines) in replay.rounds.iter().enumerate() {
            h3 { (Replay::heading(round, lang)) }
            @for line in lines { p.consequence[line.is_consequence] { (visible(&line.text)) } }
        }
    }
}

fn rules(report: &RunReport) -> Markup {
    let (lang, record) = (report.lang, report.scenario.draft.format.rules());
    let listing = |wanted: &dyn Fn(&RuleInForce) -> bool| {
        let rules = report
            .scenario
            .rules()
            .into_iter()
            .filter(|rule| wanted(rule));
        let rows = rules.map(|rule| {
            [
                record.meaning(rule.field, lang),
                spelt(&rule.value),
                rule.field.key.to_owned(),
            ]
        });
        Table::new(
            String::new(),
            ["column-meaning", "column-value", "column-key"].map(|id| t!(lang, id)),
            rows,
        )
    };
    let changed = listing(&RuleInForce::is_changed);
    html! {
        @if !changed.rows.is_empty() {
            h2 { (t!(lang, "page-changed")) }
            (table(&changed))
        }
        h2 { (t!(lang, "page-rulings")) }
        p { (t!(lang, "rulings-are-ours")) }
        (table(&listing(&RuleInForce::is_ruling)))
        h3 { (t!(lang, "readings-heading")) }
        ul { @for reading in report.scenario.readings(lang) { li { (reading) } } }
    }
}
