//! The document and the sheets of `tune`.

use crate::analysis::tune::{Reach, TriedValue, Tuning};
use crate::engine::Unit;
use crate::model::Loaded;
use crate::stats::Estimate;
use crate::text::{Change, Lang, t};
use crate::view::{Axis, Chart, Content, Document, Plot, Series, Spreadsheet, Stroke, Table};

/// `scenario` is one that has the key.
pub fn document(tuning: &Tuning, title: String, scenario: &Loaded, lang: Lang) -> Document {
    let other_crossing = tuning
        .other_crossing
        .as_ref()
        .map(|[from, to]| t!(lang, "tune-other", from, to));
    let setting = Change::Set(tuning.setting.to_string()).advised(t!(lang, "tune-use"));
    tuning
        .confirmed_on
        .document(title, "confirmed", tuning.seed, lang)
        .lead(Content::Verdict, [conclusion(tuning, scenario, lang)])
        .lead(
            Content::Remedy,
            matches!(tuning.reached, Reach::Reached).then_some(setting),
        )
        .lead(Content::Chart, [chart(tuning, scenario, lang)])
        .lead(
            Content::Table,
            [table(tuning, scenario, lang).with_words([2])],
        )
        .lead(Content::Note, other_crossing)
}

/// With the digits that the user gave.
fn target(tuning: &Tuning, lang: Lang) -> String {
    match tuning.metric.unit() {
        Unit::Probability if tuning.metric.less.is_some() => t!(
            lang,
            "points",
            difference = lang.plain(tuning.target * 100.0)
        ),
        Unit::Probability => format!("{}%", lang.plain(tuning.target * 100.0)),
        Unit::Mean => lang.plain(tuning.target),
    }
}

pub fn conclusion(tuning: &Tuning, scenario: &Loaded, lang: Lang) -> String {
    let (quantity, metric) = (&tuning.metric, tuning.metric.label(lang));
    let setting = scenario.draft.setting_shown(&tuning.setting);
    let target = target(tuning, lang);
    match tuning.reached {
        Reach::Reached if tuning.is_off_target() => {
            let miss = quantity
                .unit()
                .show_difference(tuning.estimate.plus(Estimate::exact(-tuning.target)), lang);
            t!(
                lang,
                "tune-off-target",
                setting,
                metric,
                value = quantity.show(tuning.estimate, lang),
                target,
                miss
            )
        }
        Reach::Reached => {
            let value = quantity.show(tuning.estimate, lang);
            t!(lang, "tune-reached", setting, metric, value, target)
        }
        Reach::OutOfReach { low, high } => {
            let (low, high) = (quantity.show(low, lang), quantity.show(high, lang));
            t!(
                lang,
                "tune-out-of-reach",
                setting,
                metric,
                target,
                low,
                high
            )
        }
    }
}

fn table(tuning: &Tuning, scenario: &Loaded, lang: Lang) -> Table {
    let row = |tried: &TriedValue| {
        let mark = tried.is_nearest.then(|| t!(lang, "tune-nearest"));
        [
            tried
                .value
                .as_str()
                .map_or(tried.number.to_string(), String::from),
            tuning.metric.show(tried.estimate, lang),
            mark.unwrap_or_default(),
        ]
    };
    let head = [
        scenario.draft.key_shown(&tuning.key),
        tuning.metric.label(lang),
        String::new(),
    ];
    Table::new(String::new(), head, tuning.confirmed.iter().map(row))
}

pub fn sheet(tuning: &Tuning) -> Spreadsheet<'_> {
    let stages = [
        ("search", &tuning.searched),
        ("confirmation", &tuning.confirmed),
    ];
    let rows = stages.into_iter().flat_map(|(stage, values)| {
        values.iter().map(move |tried| {
            let trials = tried.trials.games_played();
            (
                vec![tried.value.clone(), stage.into(), trials.into()],
                tried.estimate,
            )
        })
    });
    Spreadsheet::of_estimates("tune", &["setting", "stage", "trials"], rows)
}

fn chart(tuning: &Tuning, scenario: &Loaded, lang: Lang) -> Chart {
    let searched = tuning.searched.iter();
    let (values, points): (Vec<f64>, Vec<Estimate>) =
        searched.map(|tried| (tried.number, tried.estimate)).unzip();
    let target = Series {
        label: t!(lang, "tune-target", target = target(tuning, lang)),
        points: vec![Estimate::exact(tuning.target); points.len()],
        stroke: Stroke::Target,
    };
    let words = tuning
        .searched
        .iter()
        .filter_map(|tried| tried.value.as_str());
    let names = Vec::from_iter(words.map(String::from));
    let x = Axis {
        label: scenario.draft.key_shown(&tuning.key),
        // Named points stand at 0, 1, 2 and so on, wherever their range begins.
        values: match names.len() as u32 {
            0 => values,
            count => (0..count).map(f64::from).collect(),
        },
        names,
        ..Axis::default()
    };
    let (metric, series) = (&tuning.metric, vec![Series::new("", &points), target]);
    // The axis of a chance does not go below 0.
    let unit = if metric.less.is_some() {
        Unit::Mean
    } else {
        metric.unit()
    };
    let plot = Plot::lines(x, metric.label(lang), unit, series);
    let title = t!(
        lang,
        "tune-title",
        setting = scenario.draft.setting_shown(&tuning.setting)
    );
    Chart::new("tune", title, plot)
}
