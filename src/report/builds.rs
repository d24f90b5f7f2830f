//! The document and the sheets of `builds`.

use super::{ranking, tradeoffs};
use crate::analysis::builds::{Build, Builds};
use crate::model::Loaded;
use crate::scenario::spelt;
use crate::text::{Lang, capitalised, listed, t};
use crate::view::{Chart, Content, Document, Plot, Spreadsheet, Table};
use serde_json::Value;

const MOST_SHOWN: usize = 40;

struct Reading<'a> {
    builds: &'a Builds,
    /// The stats' names.
    stats: Vec<String>,
    lang: Lang,
}

pub fn document(builds: &Builds, scenario: &Loaded, lang: Lang) -> Document {
    let vocabulary = scenario.system.stats;
    let stats = vocabulary
        .keys()
        .map(|stat| vocabulary.label(stat, lang))
        .collect();
    let reading = Reading {
        builds,
        stats,
        lang,
    };
    let mut shown: Vec<&Build> = builds.builds.iter().collect();
    shown.sort_by_key(|build| build.placing.rank);
    let unshown = shown.len().saturating_sub(MOST_SHOWN);
    let notes = [
        Some(t!(lang, "builds-premise")),
        shown
            .iter()
            .any(|build| build.dominated_by.is_some())
            .then(|| t!(lang, "builds-dominated-means")),
        (unshown > 0).then(|| t!(lang, "more-in-csv", count = unshown)),
        (builds.left_out > 0).then(|| t!(lang, "builds-left-out", count = builds.left_out)),
    ];
    builds
        .provenance
        .document(
            t!(
                lang,
                "builds-title",
                title = scenario.title(),
                name = builds.who
            ),
            lang,
        )
        .lead(Content::Verdict, reading.verdict())
        .lead(Content::Chart, [reading.chart(&shown)])
        .lead(Content::Table, [reading.table(&shown)])
        .lead(Content::Note, notes.into_iter().flatten())
}

impl Reading<'_> {
    fn stat(&self, value: &Value) -> String {
        value
            .as_i64()
            .map_or_else(|| spelt(value), |number| self.lang.modifier(number as i32))
    }

    /// `physical +2, mental +1, social 0`
    fn label(&self, build: &Build) -> String {
        listed(
            self.stats
                .iter()
                .zip(build.set.values())
                .map(|(stat, value)| format!("{stat} {}", self.stat(value))),
        )
    }

    fn verdict(&self) -> Vec<String> {
        let (
            Builds {
                builds,
                metric,
                who,
                ..
            },
            lang,
        ) = (self.builds, self.lang);
        let (best, tied) = (
            self.label(&builds[0]),
            builds.iter().filter(|build| build.placing.tied).count(),
        );
        let first = match tied {
            1 => t!(lang, "builds-best", best),
            _ if tied == builds.len() => t!(lang, "builds-all-tied"),
            _ => t!(lang, "builds-best-tied", best, count = tied - 1),
        };
        let safest = builds
            .iter()
            .max_by(|a, b| a.placing.own().value.total_cmp(&b.placing.own().value));
        let safest = safest
            .filter(|safest| safest.placing.own().low > builds[0].placing.own().high)
            .map(|safest| {
                t!(
                    lang,
                    "builds-safest",
                    name = who,
                    build = self.label(safest),
                    chance = lang.percent(safest.placing.own())
                )
            });
        let written = builds
            .iter()
            .find(|build| build.as_written && !build.placing.tied)
            .map(|build| {
                t!(
                    lang,
                    "builds-as-written",
                    metric = metric.label(lang),
                    gap = ranking::gap(&build.placing, metric, lang)
                )
            });
        std::iter::once(first)
            .chain(tradeoffs::sentence(
                "builds-gives-up",
                &self.builds.gives_up,
                lang,
            ))
            .chain(safest)
            .chain(written)
            .collect()
    }

    fn table(&self, shown: &[&Build]) -> Table {
        let (metric, lang) = (&self.builds.metric, self.lang);
        let places = ranking::places(shown.iter().map(|build| build.placing.rank));
        let row = |(build, place): (&&Build, String)| {
            let marks = [
                build.as_written.then(|| t!(lang, "builds-written")),
                build.dominated_by.map(|_| t!(lang, "builds-dominated")),
            ];
            let figures = [
                lang.percent(build.placing.own()),
                metric.family.unit.show(build.placing.metric, lang),
                ranking::gap(&build.placing, metric, lang),
                listed(marks.into_iter().flatten()),
            ];
            Vec::from_iter(
                [place]
                    .into_iter()
                    .chain(build.set.values().map(|value| self.stat(value)))
                    .chain(figures),
            )
        };
        let figures = [
            ranking::own_column(&shown[0].placing, lang),
            metric.label(lang),
            t!(lang, "column-against-best"),
            String::new(),
        ];
        let head = [t!(lang, "column-place")]
            .into_iter()
            .chain(self.stats.iter().map(|stat| capitalised(stat)))
            .chain(figures);
        Table::new(
            String::new(),
            head,
            shown.iter().zip(places).take(MOST_SHOWN).map(row),
        )
        .with_words([self.stats.len() + 4])
    }

    fn chart(&self, shown: &[&Build]) -> Chart {
        let (metric, lang) = (&self.builds.metric, self.lang);
        let bars = shown
            .iter()
            .take(MOST_SHOWN)
            .map(|build| ranking::bar(self.label(build), &build.placing, metric, lang));
        let measure = t!(lang, "race-axis", metric = metric.label(lang));
        let plot = Plot::bars(measure, metric.family.unit, bars);
        Chart::new("builds", t!(lang, "builds-chart"), plot)
    }
}

pub fn sheet(builds: &Builds) -> Spreadsheet<'_> {
    let keys = builds.builds[0].set.iter().map(|(key, _)| key);
    let head = keys
        .chain(["rank", "tied", "dominated"])
        .chain(ranking::COLUMNS.split(' '));
    let rows = builds.builds.iter().map(|build| {
        let placing = &build.placing;
        let marks = [
            placing.rank.into(),
            placing.tied.into(),
            build.dominated_by.is_some().into(),
        ];
        let stats = build.set.values().cloned();
        stats.chain(marks).chain(ranking::cells(placing)).collect()
    });
    Spreadsheet::new("builds", &Vec::from_iter(head), rows)
}
