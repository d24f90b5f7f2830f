//! How the games are spread: the round of each escape, and the shape that survivors are in.

use super::simulator::{Games, REMEMBERED};
use crate::engine::Measured;
use crate::records::Column;
use crate::stats::Estimate;
use serde::Serialize;
use std::collections::BTreeMap;

/// In a large scenario fewer games are read, to keep within this many turns.
const MOST_TURNS: u64 = 1_000_000;

#[derive(Serialize)]
pub struct Distribution {
    /// `escaped_in`, or a family of metrics.
    pub topic: &'static str,
    /// The games that it rests on.
    pub games: u64,
    pub characters: Vec<Histogram>,
}

#[derive(Serialize)]
pub struct Histogram {
    pub name: String,
    /// In ascending order, after the games with no value.
    pub shares: Vec<Share>,
}

#[derive(Serialize)]
pub struct Share {
    /// None if they never escape, or are lost.
    pub value: Option<i64>,
    pub games: u64,
    pub share: Estimate,
}

fn histogram(name: &str, values: Vec<Option<i64>>) -> Histogram {
    let mut counts = BTreeMap::new();
    values
        .iter()
        .for_each(|&value| *counts.entry(value).or_default() += 1);
    let share = |(value, games)| Share {
        value,
        games,
        share: Estimate::wilson(games, values.len() as u64),
    };
    Histogram {
        name: name.to_owned(),
        shares: counts.into_iter().map(share).collect(),
    }
}

/// Over the first games.
pub fn distributions(games: Games) -> Vec<Distribution> {
    let game: &dyn Measured = games.game;
    let (survival, size) = (game.survival(), game.survival().names.len());
    let of_each = |column: &dyn Fn(usize) -> Column| Vec::from_iter((0..size).map(column));
    let escapes = survival.escape.map(|escape| escape.each);
    let escapes = escapes.map(|escapes| {
        (
            "escaped_in",
            of_each(&|who| Column::round_of(escapes.of(who), game)),
        )
    });
    let healths = game.healths().into_iter().map(|health| {
        (
            game.metrics()[health.of(0).metric].family.name,
            of_each(&|who| Column::Metric(health.of(who).metric)),
        )
    });
    let (topics, columns): (Vec<_>, Vec<_>) = escapes.into_iter().chain(healths).unzip();
    let columns = [
        of_each(&|who| Column::Metric(survival.each.of(who).metric)),
        columns.concat(),
    ]
    .concat();
    let count = (MOST_TURNS / (u64::from(game.rounds()) * size as u64)).min(REMEMBERED as u64);
    let rows: Vec<_> = games.rows(columns, count).collect();
    let distribution = |(topic, number): (&'static str, usize)| {
        let of_character = |(who, name): (usize, &String)| {
            let values = rows
                .iter()
                .map(|row| row[number * size + who].filter(|_| row[who] == Some(1)));
            histogram(name, values.collect())
        };
        Distribution {
            topic,
            games: rows.len() as u64,
            characters: survival
                .names
                .iter()
                .enumerate()
                .map(of_character)
                .collect(),
        }
    };
    topics
        .into_iter()
        .zip(1..)
        .filter(|_| !rows.is_empty())
        .map(distribution)
        .collect()
}
