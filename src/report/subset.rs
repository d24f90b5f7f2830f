//! The games of a run that meet a condition, and the table of games.

use crate::analysis::Games;
use crate::analysis::run::Run;
use crate::records::Columns;
use crate::text::{Lang, t};
use crate::view::Spreadsheet;
use serde_json::Value;

/// Which games the figures are of; None if of all.
pub fn sentence(run: &Run, lang: Lang) -> Option<String> {
    let (subset, played) = (run.subset.as_ref()?, lang.count(run.trials.games_played()));
    let (condition, share) = (&subset.condition, lang.percent(subset.share));
    Some(match subset.matched {
        0 => t!(lang, "where-none", condition, played, share),
        matched => t!(
            lang,
            "where-some",
            condition,
            matched = lang.count(matched),
            played,
            share
        ),
    })
}

/// A row for each of the first `count`.
pub fn sheet(games: Games<'_>, count: u64) -> Spreadsheet<'_> {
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
