//! The document and the sheets of `sweep`.

use crate::analysis::sweep::{Sweep, SweepCell, SweptKey};
use crate::engine::{Better, Unit};
use crate::model::Loaded;
use crate::scenario::{Setting, spelt};
use crate::stats::Estimate;
use crate::text::{Change, Lang, listed, t};
use crate::view::{Axis, Cell, Chart, Content, Document, Plot, Series, Spreadsheet, Table};
use serde_json::Value;

const MOST_ROWS_SHOWN: usize = 60;
/// The shades of a heat map cover at least this share of the whole.
const LEAST_SHADED_RANGE: f64 = 0.25;

pub fn document(sweep: &Sweep, scenario: &Loaded, lang: Lang) -> Document {
    let (mut tables, plot) = match sweep.keys.as_slice() {
        [only] => (
            vec![table(sweep, only, scenario, lang)],
            line(sweep, only, scenario, lang),
        ),
        _ => heat_maps(sweep, lang),
    };
    let height = |table: &Table| table.rows.len() * table.head.len().div_ceil(12);
    let mut notes = Vec::new();
    if tables.iter().map(height).sum::<usize>() > MOST_ROWS_SHOWN {
        tables.clear();
        notes.push(t!(lang, "sweep-too-long", count = sweep.cells.len()));
    }
    let keys = listed(
        sweep
            .keys
            .iter()
            .map(|swept| scenario.draft.key_quoted(&swept.key)),
    );
    let chart_title = t!(lang, "sweep-title", metric = sweep.metric.label(lang), keys);
    let (verdict, is_in_doubt) = conclusion(sweep, scenario, lang);
    sweep
        .provenance
        .document(scenario.title(), lang)
        .lead(Content::Verdict, [verdict])
        .lead(
            Content::Remedy,
            is_in_doubt.then(|| Change::MoreTrials.advised(t!(lang, "more-games"))),
        )
        .lead(Content::Chart, [Chart::new("sweep", chart_title, plot)])
        .lead(Content::Table, tables)
        .lead(Content::Note, notes)
}

fn spelt_settings(settings: &[Setting]) -> String {
    listed(settings.iter().map(Setting::to_string))
}

/// With whether it could all be noise.
fn conclusion(sweep: &Sweep, scenario: &Loaded, lang: Lang) -> (String, bool) {
    let ([lowest, highest], metric) = (sweep.extremes(), sweep.metric.label(lang));
    let show = |cell: &SweepCell| sweep.metric.family.unit.show(cell.headline, lang);
    let [(low, low_at), (high, high_at)] = [lowest, highest].map(|cell| {
        (
            show(cell),
            listed(
                cell.settings
                    .iter()
                    .map(|setting| scenario.draft.setting_shown(setting)),
            ),
        )
    });
    match sweep.is_flat() {
        true if low == high => (t!(lang, "sweep-flat", metric, value = low), false),
        true => (t!(lang, "sweep-within-noise", metric, low, high), true),
        false => (
            t!(lang, "sweep-range", metric, low, low_at, high, high_at),
            false,
        ),
    }
}

pub fn sheet(sweep: &Sweep) -> Spreadsheet<'_> {
    let keys = sweep.keys.iter().map(|swept| swept.key.as_str());
    let rows = sweep.cells.iter().flat_map(|cell| {
        cell.metrics.iter().map(|(name, &estimate)| {
            (
                cell.set.values().cloned().chain([name.into()]).collect(),
                estimate,
            )
        })
    });
    Spreadsheet::of_estimates("sweep", &Vec::from_iter(keys.chain(["metric"])), rows)
}

/// The metric asked about, beside those of survival.
fn table(sweep: &Sweep, swept: &SweptKey, scenario: &Loaded, lang: Lang) -> Table {
    let (survival, metrics) = (scenario.model.survival(), scenario.model.metrics());
    let beside = [survival.survivors, survival.any_loss, survival.wipe]
        .into_iter()
        .map(|curve| &metrics[curve.metric])
        .filter(|metric| metric.name != sweep.metric.name);
    let columns = std::iter::once(&sweep.metric).chain(beside);
    Table::grid(
        String::new(),
        scenario.draft.key_shown(&swept.key),
        swept.values.iter().map(spelt).zip(&sweep.cells),
        columns.map(|metric| (metric.label(lang), metric)),
        |cell, metric| match cell.metrics.get(&metric.name) {
            Some(&estimate) => metric.family.unit.show(estimate, lang).into(),
            None => Cell::default(),
        },
    )
}

fn line(sweep: &Sweep, swept: &SweptKey, scenario: &Loaded, lang: Lang) -> Plot {
    let numbers: Option<Vec<f64>> = swept.values.iter().map(Value::as_f64).collect();
    let (values, names) = match numbers {
        Some(numbers) if numbers.is_sorted_by(|a, b| a < b) => (numbers, Vec::new()),
        _ => swept
            .values
            .iter()
            .zip(0..)
            .map(|(value, index)| (f64::from(index), spelt(value)))
            .unzip(),
    };
    let points: Vec<Estimate> = sweep.cells.iter().map(|cell| cell.headline).collect();
    let x = Axis {
        label: scenario.draft.key_shown(&swept.key),
        values,
        names,
        spans: Vec::new(),
    };
    let (metric, series) = (&sweep.metric, vec![Series::new("", &points)]);
    Plot::lines(x, metric.label(lang), metric.family.unit, series)
}

/// The first key down, the second across, and a map for each combination of the rest.
fn heat_maps(sweep: &Sweep, lang: Lang) -> (Vec<Table>, Plot) {
    let (down, across, family) = (&sweep.keys[0], &sweep.keys[1], sweep.metric.family);
    let [low, high] = sweep.extremes().map(|cell| cell.headline);
    // Neither noise nor a tiny range may look like a great difference.
    let least = LEAST_SHADED_RANGE * high.value.abs().max(1.0);
    let span = (high.value - low.value)
        .max(20.0 * high.margin())
        .max(least);
    let shaded = |estimate: Estimate| {
        let text = match family.unit {
            Unit::Probability => lang.brief_percent(estimate),
            Unit::Mean => lang.mean(estimate),
        };
        let risk = match family.better {
            Better::Lower => estimate.value - low.value,
            Better::Higher => high.value - estimate.value,
        };
        Cell::shaded(text, estimate.value, risk / span)
    };
    let width = across.values.len();
    let count = sweep.cells.len() / (down.values.len() * width);
    let map = |first: usize| {
        Table::grid(
            spelt_settings(&sweep.cells[first].settings[2..]),
            down.key.clone(),
            down.values.iter().map(spelt).zip(0_usize..),
            across.values.iter().map(spelt).zip(0_usize..),
            |row, column| shaded(sweep.cells[(row * width + column) * count + first].headline),
        )
    };
    let maps: Vec<Table> = (0..count).map(map).collect();
    let (metric, columns) = (sweep.metric.label(lang), across.key.clone());
    let titled = |map: &Table| Table {
        title: t!(
            lang,
            "sweep-across",
            metric,
            key = columns,
            rest = map.title
        ),
        ..map.clone()
    };
    let tables = maps.iter().map(titled).collect();
    let [low, high] = [low, high].map(|estimate| family.unit.show(estimate, lang));
    let key = match family.better {
        Better::Lower => t!(lang, "sweep-darker-higher", low, high),
        Better::Higher => t!(lang, "sweep-darker-lower", low, high),
    };
    (tables, Plot::Heat { columns, maps, key })
}
