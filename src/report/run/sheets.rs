//! The spreadsheets of a run.

use crate::analysis::run::Run;
use crate::analysis::{ByName, Games};
use crate::engine::Results;
use crate::model::Model;
use crate::records::Columns;
use crate::report::spread;
use crate::stats::Estimate;
use crate::view::Spreadsheet;
use serde_json::Value;

pub fn sheets<'a>(run: &'a Run, model: &'a dyn Model) -> Vec<Spreadsheet<'a>> {
    let Some(results) = &run.results else {
        return Vec::new();
    };
    let outcomes = |id, metrics: &'a ByName<Estimate>| {
        Spreadsheet::of_estimates(
            id,
            &["metric"],
            metrics
                .iter()
                .map(|(name, &estimate)| (vec![name.into()], estimate)),
        )
    };
    let curves = run
        .curves
        .iter()
        .map(|(name, points)| (name, points.clone()));
    let mut sheets = vec![
        outcomes("outcomes", &run.metrics),
        survival(model, results),
        by_round("curves", "metric", curves.collect()),
        causes(model, results),
        spread::sheet(&run.distributions),
    ];
    sheets.extend(
        run.skilled
            .as_ref()
            .map(|skilled| outcomes("skilled", &skilled.metrics)),
    );
    sheets
}

fn by_round<'a>(
    id: &str,
    name_column: &str,
    curves: Vec<(&'a str, Vec<Estimate>)>,
) -> Spreadsheet<'a> {
    let rows = (0..curves[0].1.len()).flat_map(move |round| {
        let row = |(name, points): &(&str, Vec<Estimate>)| {
            (vec![round.into(), (*name).into()], points[round])
        };
        Vec::from_iter(curves.iter().map(row))
    });
    Spreadsheet::of_estimates(id, &["round", name_column], rows)
}

fn survival<'a>(model: &'a dyn Model, results: &Results) -> Spreadsheet<'a> {
    let survival = model.survival();
    let each = survival.names.iter().enumerate();
    let each =
        each.map(|(who, name)| (name.as_str(), results.curve(survival.each.of(who)).to_vec()));
    let not = |curve| Vec::from_iter(results.curve(curve).iter().map(|point| point.complement()));
    let party = [
        ("party.all_alive", not(survival.any_loss)),
        ("party.anyone_alive", not(survival.wipe)),
    ];
    by_round("survival", "subject", each.chain(party).collect())
}

fn causes(model: &dyn Model, results: &Results) -> Spreadsheet<'static> {
    let mut rows = Vec::new();
    for (round, rise) in (0..).zip(results.rises(model.survival().risk())) {
        rows.push((vec!["first_loss".into(), Value::Null, round.into()], rise));
    }
    for (id, metric) in model.metrics().details() {
        let about = |round| vec![metric.family.name.into(), metric.subject().into(), round];
        match metric.curve {
            Some(curve) => {
                let points = results.curve(curve).iter().enumerate();
                rows.extend(points.map(|(round, &point)| (about(round.into()), point)));
            }
            None => rows.push((about(Value::Null), results.of(id))),
        }
    }
    Spreadsheet::of_estimates("causes", &["topic", "subject", "round"], rows)
}

/// A row for each of the first `count`.
pub fn games_sheet(games: Games<'_>, count: u64) -> Spreadsheet<'_> {
    let Columns { names, columns } = Columns::of(games.game);
    let rows = games
        .rows(columns, count)
        .map(|row| row.into_iter().map(Value::from).collect());
    Spreadsheet {
        id: "games".into(),
        head: names,
        rows: Box::new(rows),
    }
}
