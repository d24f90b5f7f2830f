//! The document and the sheets of `verify`, which is also the heart of `fit`'s.

use crate::analysis::verify::{Status, Verdict, Verification};
use crate::engine::{SampleSize, Unit};
use crate::stats::Estimate;
use crate::text::{Change, Lang, Word, t};
use crate::view::{Bar, Chart, Content, Document, Plot, Spreadsheet, Table};

/// So that one wild miss does not squeeze the other bars to nothing.
const LONGEST_BAR: f64 = 5.0;

/// `id` names its picture. `opening` adds what comes before the count of the targets.
pub fn document(
    id: &'static str,
    verification: &Verification,
    title: String,
    opening: impl FnOnce(Document) -> Document,
    lang: Lang,
) -> Document {
    let (verdicts, undecided) = (&verification.targets, verification.count(Status::Undecided));
    let most = verdicts
        .iter()
        .map(|verdict| verdict.trials.games_played())
        .max()
        .unwrap_or(0);
    let is_exact = verification.most == SampleSize::Exact;
    let size = if is_exact {
        SampleSize::Exact
    } else {
        SampleSize::Games(most)
    };
    opening(size.document(title, "verify-provenance", verification.seed, lang))
        .lead(Content::Verdict, [conclusion(verification, lang)])
        .lead(
            Content::Remedy,
            (undecided > 0).then(|| Change::MoreTrials.advised(t!(lang, "verify-undecided"))),
        )
        .lead(Content::Table, [table(verdicts, lang).with_words([1, 4])])
        .lead(Content::Chart, [chart(id, verdicts, lang)])
        .lead(
            Content::Note,
            (!is_exact).then(|| t!(lang, "verify-method")),
        )
}

pub fn conclusion(verification: &Verification, lang: Lang) -> String {
    let [holds, misses, undecided] =
        [Status::Holds, Status::Misses, Status::Undecided].map(|status| verification.count(status));
    if verification.all_hold() {
        t!(lang, "verify-all-hold", holds)
    } else {
        t!(lang, "verify-counts", holds, misses, undecided)
    }
}

/// `20–30%`
fn band(verdict: &Verdict, lang: Lang) -> String {
    let (low, high) = (
        verdict.expect - verdict.within,
        verdict.expect + verdict.within,
    );
    match verdict.metric.unit() {
        Unit::Probability if verdict.metric.less.is_some() => t!(
            lang,
            "points",
            difference = format!("{}…{}", lang.plain(low * 100.0), lang.plain(high * 100.0))
        ),
        Unit::Probability => format!(
            "{}–{}%",
            lang.plain(low.max(0.0) * 100.0),
            lang.plain(high.min(1.0) * 100.0)
        ),
        Unit::Mean => format!("{}…{}", lang.plain(low), lang.plain(high)),
    }
}

fn table(verdicts: &[Verdict], lang: Lang) -> Table {
    let row = |verdict: &Verdict| {
        let status = match verdict.status {
            Status::Misses if verdict.estimate.value > verdict.expect => {
                t!(lang, "status-too-high")
            }
            Status::Misses => t!(lang, "status-too-low"),
            other => other.label(lang),
        };
        [
            verdict.name.clone(),
            verdict.metric.label(lang),
            band(verdict, lang),
            verdict.metric.show(verdict.estimate, lang),
            status,
        ]
    };
    let head = [
        "column-target",
        "column-metric",
        "column-wanted",
        "column-found",
        "column-verdict",
    ];
    Table::new(
        String::new(),
        head.map(|id| t!(lang, id)),
        verdicts.iter().map(row),
    )
}

pub fn sheet<'a>(id: &str, verdicts: &'a [Verdict]) -> Spreadsheet<'a> {
    let rows = verdicts.iter().map(|verdict| {
        let about = vec![
            verdict.name.as_str().into(),
            verdict.metric.name().into(),
            verdict.expect.into(),
            verdict.within.into(),
            verdict.status.key().into(),
            verdict.trials.games_played().into(),
        ];
        (about, verdict.estimate)
    });
    Spreadsheet::of_estimates(
        id,
        &["target", "metric", "expect", "within", "status", "trials"],
        rows,
    )
}

fn chart(id: &'static str, verdicts: &[Verdict], lang: Lang) -> Chart {
    let bar = |verdict: &Verdict| {
        let along = |value: f64| {
            ((value - verdict.expect) / verdict.within).clamp(-LONGEST_BAR, LONGEST_BAR)
        };
        let Estimate { value, low, high } = verdict.estimate;
        let found = verdict.metric.show(verdict.estimate, lang);
        Bar {
            label: verdict.name.clone(),
            estimate: Estimate {
                value: along(value),
                low: along(low),
                high: along(high),
            },
            text: t!(
                lang,
                "verify-bar",
                found,
                band = band(verdict, lang),
                status = verdict.status.label(lang)
            ),
            shade: verdict.status.index(),
        }
    };
    let measure = t!(lang, "verify-axis", longest = lang.plain(LONGEST_BAR));
    let plot = Plot::bars(measure, Unit::Mean, verdicts.iter().map(bar));
    Chart::new(id, t!(lang, "verify-chart"), plot)
}
