//! `report.html`: the page of a run.

use super::{figure, frame, table};
use crate::engine::{SampleSize, Unit, Unwatched};
use crate::model::RuleInForce;
use crate::report::{Caption, Notices, RunReport};
use crate::scenario::spelt;
use crate::sim::{self, Wanted};
use crate::text::{Lang, Word, t, visible};
use crate::view::{Replay, Table};
use maud::{Markup, html};

/// How many trials to search for a game to tell.
const SEARCHED: u64 = 20_000;

pub fn page(report: &RunReport, notices: &Notices, caption: &Caption, command: &str) -> String {
    let caption = &caption.on_a_page(notices);
    let (findings, lang, title) = (&report.findings, report.lang, report.scenario.title());
    let body = html! {
        @if let Some(range) = &report.range {
            p.verdict { (visible(&range.headline())) }
            (table(&range.table()))
            h2 { (t!(lang, "skill-heading")) }
            ul { @for line in range.explanation() { li { (visible(&line)) } } }
            h2 { (t!(lang, "ordinary-heading")) }
        }
        p.verdict[report.range.is_none()] { (visible(&findings.verdict.join(" "))) }
        @if let Some(about) = report.about_skill() { p.aside { (visible(&about)) } }
        @for warning in &notices.warnings { p.warning { (visible(&warning.to_string())) } }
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
    };
    frame(&title, &report.provenance(), notices, body, command, lang)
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
                model.survival().risk()
            });
        can_exist
            .then(|| {
                sim::find(model, wanted, results.seed, limit, &Unwatched)
                    .ok()
                    .flatten()
            })
            .flatten()
            .map(|trial| (wanted.label(lang), trial))
    };
    let found = match &report.run.subset {
        Some(subset) => vec![
            subset
                .first
                .first()
                .map(|&trial| (t!(lang, "where-first"), trial)),
        ],
        None => vec![
            find(Wanted::Typical),
            find(Wanted::Wipe).or_else(|| find(Wanted::Loss)),
        ],
    };
    html! {
        @for (kind, trial) in found.into_iter().flatten() {
            details.game {
                summary { (t!(lang, "page-game", kind, trial)) }
                (replay(&model.replay(results.seed, trial, lang), lang))
            }
        }
    }
}

fn replay(replay: &Replay, lang: Lang) -> Markup {
    html! {
        @for (heading, lines) in replay.told(lang) {
            h3 { (heading) }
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
