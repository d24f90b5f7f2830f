//! The document and the sheets of `compare`.

use crate::analysis::compare::{ComparedMetric, Comparison, Verdict};
use crate::engine::{Better, Unit};
use crate::model::{Loaded, RuleInForce};
use crate::text::{Change, Lang, listed, t};
use crate::view::{Axis, Bar, Chart, Content, Document, Plot, Section, Series, Spreadsheet, Table};

const MOST_ROWS_SHOWN: usize = 16;

/// The two scenarios, as the user named them.
pub struct Sides<'a> {
    pub a: &'a Loaded,
    pub b: &'a Loaded,
    pub are_two_files: bool,
    /// The file of `--with-rules`, and each `--with`.
    pub changes_to_b: &'a [String],
}

impl Sides<'_> {
    fn title(&self, changes_to_b: &[String]) -> String {
        let are_namesakes = self.are_two_files && self.a.title() == self.b.title();
        let [a, b] = [self.a, self.b].map(if are_namesakes {
            Loaded::stem
        } else {
            Loaded::title
        });
        let b = listed(std::iter::once(&b).chain(changes_to_b));
        format!("A: {a} · B: {b}")
    }

    fn title_in_words(&self, lang: Lang) -> String {
        let of_a = self.a.rules();
        let differs = |rule: &RuleInForce| {
            of_a.iter()
                .any(|own| own.field.key == rule.field.key && own.value != rule.value)
        };
        let rules = self.b.rules().into_iter().filter(differs);
        let rules = rules.map(|rule| self.b.rule_in_words(&rule, lang));
        self.title(&Vec::from_iter(
            self.b.draft.changes_in_words("--with", lang).chain(rules),
        ))
    }
}

pub fn document(comparison: &Comparison, sides: &Sides, lang: Lang) -> Document {
    let all: Vec<&ComparedMetric> = comparison.metrics.values().collect();
    let (asked, others) = (all[0], &all[1..]);
    let mut shown = vec![asked];
    shown.extend(others.iter().filter(|other| other.beyond_noise));
    let quiet = all.len() - shown.len();
    let unshown = shown.len().saturating_sub(MOST_ROWS_SHOWN);
    shown.truncate(MOST_ROWS_SHOWN);

    let called = |name: &String| {
        let known = [sides.a, sides.b]
            .into_iter()
            .map(|side| side.model.metrics())
            .find_map(|all| Some(&all[all.find(name)?]));
        known
            .filter(|_| sides.a.draft.speaks_plainly)
            .map_or(name.clone(), |metric| metric.label(lang))
    };
    let names = listed(comparison.unshared.iter().take(6).map(called));
    let notes = [
        (unshown > 0).then(|| t!(lang, "more-in-csv", count = unshown)),
        (quiet > 0).then(|| t!(lang, "compare-quiet", count = quiet)),
        (!names.is_empty()).then(|| t!(lang, "compare-unshared", names)),
    ];
    let about_skill = super::skill::note_on_variants(std::slice::from_ref(sides.b), lang);
    let charts = [
        differences(&shown, sides.a, lang),
        losses(comparison, sides, lang),
    ];
    let is_in_doubt = matches!(comparison.verdict, Verdict::WithinNoise);
    comparison
        .provenance
        .document(sides.title(sides.changes_to_b), lang)
        .lead(Content::Verdict, conclusion(comparison, asked, lang))
        .lead(
            Content::Remedy,
            is_in_doubt.then(|| Change::MoreTrials.advised(t!(lang, "more-games"))),
        )
        .lead(Content::Table, [table(&shown, lang)])
        .lead(
            Content::Chart,
            charts.map(|chart| Chart {
                subtitle: Some(sides.title_in_words(lang)),
                ..chart
            }),
        )
        .lead(Content::Note, notes.into_iter().flatten())
        .lead(
            Content::Remedy,
            about_skill.filter(|_| sides.a.model.lesson().is_none()),
        )
}

fn table(shown: &[&ComparedMetric], lang: Lang) -> Table {
    let row = |compared: &&ComparedMetric| {
        let unit = compared.metric.family.unit;
        [
            compared.metric.label(lang),
            unit.show(compared.a, lang),
            unit.show(compared.b, lang),
            unit.show_difference(compared.difference, lang),
        ]
    };
    let head = [
        t!(lang, "column-metric"),
        "A".into(),
        "B".into(),
        "B − A".into(),
    ];
    Table::new(String::new(), head, shown.iter().map(row))
}

fn conclusion(comparison: &Comparison, asked: &ComparedMetric, lang: Lang) -> Vec<String> {
    let (metric, games) = (asked.metric.label(lang), comparison.trials.games_played());
    let difference = asked
        .metric
        .family
        .unit
        .show_difference(asked.difference, lang);
    let verdict = match comparison.verdict {
        Verdict::BeyondNoise => t!(lang, "compare-real", metric, difference),
        Verdict::WithinNoise => t!(lang, "compare-noise", metric, difference),
        Verdict::SameInEveryGame => t!(
            lang,
            "compare-unseen",
            metric,
            difference,
            games = lang.games(games)
        ),
        Verdict::Identical => t!(lang, "compare-identical"),
        Verdict::ExactlyDifferent => t!(lang, "compare-exact", metric, difference),
        Verdict::ExactlySame => t!(lang, "compare-same", metric),
    };
    let saving = asked
        .pairing_saved
        .filter(|_| asked.is_saving_sure)
        .map(|saving| {
            let times = lang.decimal(saving, i32::from(saving < 10.0));
            let games = lang.games(to_two_digits(saving * games as f64));
            t!(lang, "compare-saving", times, games)
        });
    std::iter::once(verdict).chain(saving).collect()
}

fn to_two_digits(count: f64) -> u64 {
    let unit = 10f64.powf(count.log10().floor() - 1.0).max(1.0);
    ((count / unit).round() * unit) as u64
}

pub fn sheet(comparison: &Comparison) -> Spreadsheet<'_> {
    let head = "metric a a_low a_high b b_low b_high difference difference_low difference_high beyond_noise";
    let rows = comparison.metrics.iter().map(|(name, compared)| {
        let mut row = vec![name.into()];
        for estimate in [compared.a, compared.b, compared.difference] {
            row.extend(estimate.cells());
        }
        row.push(compared.beyond_noise.into());
        row
    });
    Spreadsheet::new("compare", &Vec::from_iter(head.split(' ')), rows)
}

/// Chances share an axis, and means only with those of their own kind.
fn differences(shown: &[&ComparedMetric], scenario: &Loaded, lang: Lang) -> Chart {
    let rounds = &scenario.model.metrics()[scenario.model.survival().rounds];
    let bar = |compared: &&ComparedMetric| {
        let family = compared.metric.family;
        let text = family.unit.show_difference(compared.difference, lang);
        // A longer game is neither good nor bad.
        let is_neutral = !compared.beyond_noise || compared.metric.name == rounds.name;
        let (shade, text) =
            match (compared.difference.value > 0.0) == (family.better == Better::Higher) {
                _ if is_neutral => (2, text),
                true => (0, t!(lang, "compare-better", text)),
                false => (1, t!(lang, "compare-worse", text)),
            };
        Bar {
            label: compared.metric.label(lang),
            estimate: compared.difference,
            text,
            shade,
        }
    };
    let kind = |compared: &ComparedMetric| {
        let family = compared.metric.family;
        (family.unit == Unit::Mean).then_some(family.name)
    };
    let mut sorted = shown.to_vec();
    sorted.sort_by_key(|compared| shown.iter().position(|first| kind(first) == kind(compared)));
    let section = |alike: &[&ComparedMetric]| Section {
        title: String::new(),
        measure: t!(
            lang,
            kind(alike[0]).map_or("compare-chances", |_| "compare-means")
        ),
        unit: alike[0].metric.family.unit,
        bars: alike.iter().map(bar).collect(),
    };
    let sections = sorted
        .chunk_by(|a, b| kind(a) == kind(b))
        .map(section)
        .collect();
    Chart::new("compare", t!(lang, "compare-title"), Plot::Bars(sections))
}

fn losses(comparison: &Comparison, sides: &Sides, lang: Lang) -> Chart {
    let [a, b] = &comparison.losses;
    let x = Axis::rounds(sides.a.model.rounds().max(sides.b.model.rounds()), lang);
    let series = vec![Series::new("A", a), Series::new("B", b)];
    let plot = Plot::steps(x, t!(lang, "rating-title"), series);
    Chart::new("compare-losses", t!(lang, "compare-curves-title"), plot)
        .beginning_in(sides.a.model.first_round().min(sides.b.model.first_round()))
}
