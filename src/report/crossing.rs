//! The part of `zone`'s answer that is about getting through each zone.

use crate::analysis::zone::{Crossing, PlaceRating, Ratings, place_label};
use crate::engine::Danger;
use crate::text::{Lang, Word, t};
use crate::view::{Cell, Chart, Plot, Range, Spreadsheet, Table};

pub fn sentence(cell: &PlaceRating, lang: Lang) -> Option<String> {
    let crossing = cell.crossing.as_ref()?;
    let (place, to) = (place_label(&cell.zone, cell.pressure, lang), &crossing.to);
    let (danger, rounds) = (range(crossing), lang.decimal(crossing.rounds.value, 1));
    let sentence = t!(
        lang,
        "crossing-sentence",
        place,
        to,
        word = danger.rating(lang),
        loss = danger.chance(lang),
        rounds
    );
    Some(match crossing.by_time {
        chance if chance.is_telling() => format!(
            "{sentence} {}",
            t!(lang, "crossing-by-time", chance = lang.percent(chance))
        ),
        _ => sentence,
    })
}

fn range(crossing: &Crossing) -> Range {
    Range(
        crossing.danger,
        crossing.skilled.as_ref().map(|skilled| skilled.danger),
    )
}

/// A row for each of these cells that has a way on.
pub fn brief(cells: &[&PlaceRating], lang: Lang) -> Table {
    let crossed = Vec::from_iter(
        cells
            .iter()
            .filter_map(|cell| Some((cell, cell.crossing.as_ref()?))),
    );
    let row = |&(cell, crossing): &(&&PlaceRating, &Crossing)| {
        let Range(ordinary, skilled) = range(crossing);
        let about = [
            format!("{} → {}", cell.zone, crossing.to),
            cell.pressure.unwrap_or(0).to_string(),
            Danger::word(ordinary, lang),
        ];
        about.into_iter().chain(
            [ordinary]
                .into_iter()
                .chain(skilled)
                .map(|chance| lang.percent(chance)),
        )
    };
    let chances: &[_] = if crossed[0].1.skilled.is_some() {
        &["play-ordinary", "play-skilled"]
    } else {
        &["column-chance"]
    };
    let head = ["column-crossing", "pressure", "column-rating"]
        .iter()
        .chain(chances);
    Table::new(
        t!(lang, "crossing-title"),
        head.map(|id| t!(lang, id)),
        crossed.iter().map(row),
    )
    .with_words([2])
}

/// A row for each zone that has a way on, and a column for each pressure. None if none has.
pub fn table(zones: &[&[PlaceRating]], lang: Lang) -> Option<Table> {
    let rows: Vec<_> = zones
        .iter()
        .filter_map(|&zone| {
            Some((
                format!("{} → {}", zone[0].zone, zone[0].crossing.as_ref()?.to),
                zone,
            ))
        })
        .collect();
    let pressures = rows
        .first()?
        .1
        .iter()
        .map(|cell| cell.pressure.unwrap_or(0).to_string())
        .zip(0..);
    let chance = |zone: &&[PlaceRating], &index: &usize| {
        let star = if zone[index].as_written { "* " } else { "" };
        zone[index]
            .crossing
            .as_ref()
            .map_or(Cell::default(), |crossing| {
                let loss = crossing.danger;
                Cell::shaded(
                    format!("{star}{}", lang.brief_percent(loss)),
                    loss.value,
                    loss.value,
                )
            })
    };
    Some(Table::grid(
        t!(lang, "crossing-question"),
        t!(lang, "column-crossing"),
        rows,
        pressures,
        chance,
    ))
}

pub fn chart(table: &Table, lang: Lang) -> Chart {
    let key = ["rating-key", "rating-starred", "crossing-premise"]
        .map(|id| t!(lang, id))
        .join(" ");
    let maps = vec![Table {
        title: String::new(),
        note: String::new(),
        ..table.clone()
    }];
    Chart::new(
        "crossing",
        t!(lang, "crossing-title"),
        Plot::Heat {
            columns: t!(lang, "pressure"),
            maps,
            key,
        },
    )
}

pub fn sheet(ratings: &Ratings) -> Spreadsheet<'_> {
    let rows = ratings.cells.iter().filter_map(|cell| {
        let crossing = cell.crossing.as_ref()?;
        let about = vec![
            cell.zone.as_str().into(),
            cell.pressure.into(),
            crossing.to.as_str().into(),
            crossing.rating.key().into(),
        ];
        Some((about, crossing.danger))
    });
    Spreadsheet::of_estimates("crossing", &["zone", "pressure", "to", "rating"], rows)
}
