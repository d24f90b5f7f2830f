//! The document and the sheets of `zone`.

use super::crossing;
use crate::analysis::zone::{PlaceRating, Ratings, place_label};
use crate::engine::Danger;
use crate::model::Loaded;
use crate::text::{Lang, Word, capitalised, listed, t};
use crate::view::{
    Cell, Chart, Content, Depth, Document, Plot, Range, RatingLabels, Spreadsheet, Table,
};
use serde_json::Value;

const MOST_COLUMNS: usize = 10;
/// With more zones than this, each gets a row and not a table.
const MOST_TABLES: usize = 8;

/// Where the party that was rated came from.
#[derive(Clone, Copy)]
pub enum RatedParty {
    OfScenario,
    /// From `--party`, in the standard place.
    OfOwnFile,
    Standard {
        size: usize,
    },
}

/// The same chances, laid out for the screen and for the chart.
struct Layout {
    tables: Vec<Table>,
    heat_maps: Vec<Table>,
    /// What the columns count.
    columns: String,
}

pub fn document(ratings: &Ratings, scenario: &Loaded, party: RatedParty, lang: Lang) -> Document {
    let labels = scenario.model.rating_labels(lang);
    // A row for each pressure in a table for each zone, or a row for each scene in one table.
    let zones = Vec::from_iter(
        ratings
            .cells
            .chunk_by(|a, b| a.pressure.is_none() || a.place == b.place),
    );
    let is_unreached = |cell: &&PlaceRating| {
        cell.fresh
            .as_ref()
            .is_some_and(|fresh| fresh.reached.value == 0.0)
    };
    let names = listed(
        ratings
            .cells
            .iter()
            .filter(is_unreached)
            .map(|cell| &cell.zone),
    );
    let premise = match names.is_empty() {
        true => labels.premise.clone(),
        false => format!("{} {}", labels.premise, t!(lang, "rating-unreached", names)),
    };
    let longest = ratings
        .cells
        .iter()
        .map(PlaceRating::rounds)
        .max()
        .unwrap_or(1);
    let risk = lang.plain(ratings.risk * 100.0);
    let layout = if zones.len() > MOST_TABLES {
        row_for_each_zone(&zones, longest, labels, lang)
    } else {
        table_for_each_zone(&zones, longest, labels, &risk, lang)
    };

    let has_star = ratings.cells.iter().any(|cell| cell.as_written);
    let starred = has_star.then(|| t!(lang, "rating-starred"));
    let (title, about_party) = match party {
        RatedParty::OfScenario => (scenario.title(), None),
        RatedParty::OfOwnFile => (listed(&scenario.model.survival().names), None),
        RatedParty::Standard { size } => (scenario.title(), Some(t!(lang, "standard-party", size))),
    };
    let headlines: Vec<&PlaceRating> = ratings
        .headline_indices()
        .into_iter()
        .map(|index| &ratings.cells[index])
        .collect();
    let has_range = headlines.iter().any(|cell| {
        cell.skilled.is_some()
            || cell
                .crossing
                .as_ref()
                .is_some_and(|crossing| crossing.skilled.is_some())
    });
    // Of the crossings only the hardest gets a sentence at first, since a table has the rest.
    let danger = |cell: &&PlaceRating| cell.crossing.as_ref().map(|crossing| crossing.danger.value);
    let hardest = headlines.iter().filter_map(danger).fold(0.0, f64::max);
    let hardest = headlines
        .iter()
        .position(|cell| danger(cell) == Some(hardest));
    let (mut leading, mut others) = (Vec::new(), Vec::new());
    for (place, cell) in headlines.iter().enumerate() {
        match crossing::sentence(cell, lang) {
            Some(sentence) if Some(place) != hardest => others.push(sentence),
            crossing => leading.push(crossing.unwrap_or_else(|| sentence(cell, &risk, lang))),
        }
    }
    let crossings = crossing::table(&zones, lang);
    let events = driven_by_events(&headlines, lang);
    let key = [
        Some(t!(lang, "rating-key")),
        starred.clone(),
        Some(premise.clone()),
        events.clone(),
    ];
    let heat = Plot::Heat {
        columns: layout.columns,
        maps: layout.heat_maps,
        key: Vec::from_iter(key.into_iter().flatten()).join(" "),
    };
    let about_stays = [Some(premise), events, starred].into_iter().flatten();
    let stays = Chart::new(
        "zone",
        t!(
            lang,
            if crossings.is_some() {
                "rating-stay-title"
            } else {
                "rating-title"
            }
        ),
        heat,
    );
    let brief = (!others.is_empty()).then(|| crossing::brief(&headlines, lang));
    let lead_if = |is_short: bool| if is_short { Depth::Lead } else { Depth::Detail };
    let stays_lead = crossings.is_none();
    ratings
        .provenance
        .document(title, lang)
        .lead(Content::Verdict, leading)
        .lead(
            Content::Chart,
            crossings.iter().map(|table| crossing::chart(table, lang)),
        )
        .detail(Content::Sentence, others)
        .with(lead_if(brief.is_none()), Content::Table, crossings)
        .with(Depth::Summary, Content::Table, brief)
        .lead(
            Content::Note,
            (!stays_lead).then(|| t!(lang, "crossing-premise")),
        )
        .lead(Content::Chart, [stays])
        .with(
            lead_if(stays_lead && layout.tables.len() == 1),
            Content::Table,
            layout.tables,
        )
        .lead(Content::Note, about_party)
        .with(lead_if(stays_lead), Content::Note, about_stays)
        .detail(Content::Note, [scale(lang)])
        .lead(Content::Note, has_range.then(|| t!(lang, "rating-skilled")))
}

fn driven_by_events(headlines: &[&PlaceRating], lang: Lang) -> Option<String> {
    let places: Vec<String> = headlines
        .iter()
        .filter_map(|cell| {
            let (with, without) = (
                lang.percent(cell.final_loss()),
                lang.percent(cell.without_events?),
            );
            Some(t!(
                lang,
                "rating-events-of",
                place = place_label(&cell.zone, cell.pressure, lang),
                with,
                without
            ))
        })
        .collect();
    (!places.is_empty()).then(|| t!(lang, "rating-events", places = places.join("; ")))
}

fn loss_by(round: usize, cell: &PlaceRating, lang: Lang) -> Cell {
    cell.losses.get(round).map_or(Cell::default(), |&loss| {
        Cell::shaded(lang.brief_percent(loss), loss.value, loss.value)
    })
}

fn row_for_each_zone(
    zones: &[&[PlaceRating]],
    rounds: usize,
    labels: RatingLabels,
    lang: Lang,
) -> Layout {
    let pressures = zones[0]
        .iter()
        .map(|cell| cell.pressure.unwrap_or(0).to_string());
    let stay = t!(lang, "rounds", count = rounds);
    let table = Table::grid(
        t!(lang, "rating-after", rounds = stay),
        format!("{} →", labels.place),
        zones.iter().map(|zone| (zone[0].zone.clone(), zone)),
        pressures.zip(0..),
        |zone, &index: &usize| loss_by(rounds, &zone[index], lang),
    );
    Layout {
        tables: vec![table.clone()],
        heat_maps: vec![table],
        columns: labels.place,
    }
}

fn table_for_each_zone(
    zones: &[&[PlaceRating]],
    longest: usize,
    labels: RatingLabels,
    risk: &str,
    lang: Lang,
) -> Layout {
    let stride = longest.div_ceil(MOST_COLUMNS);
    let rounds = (1..=longest).filter(|round| round % stride == 0 || *round == longest);
    let row_label = |cell: &PlaceRating| match cell.pressure {
        Some(pressure) if cell.as_written => format!("{pressure} *"),
        Some(pressure) => pressure.to_string(),
        None => cell.zone.clone(),
    };
    let heat_map = |zone: &&[PlaceRating]| {
        Table::grid(
            zone[0]
                .pressure
                .map_or(String::new(), |_| zone[0].zone.clone()),
            labels.place.clone(),
            zone.iter().map(|cell| (row_label(cell), cell)),
            rounds.clone().map(|round| (round.to_string(), round)),
            |cell, &round| loss_by(round, cell, lang),
        )
    };
    let heat_maps: Vec<Table> = zones.iter().map(heat_map).collect();

    let question = t!(lang, "rating-question", by = labels.time.to_lowercase());
    let mut tables = heat_maps.clone();
    for (table, zone) in tables.iter_mut().zip(zones) {
        table.title = if table.title.is_empty() {
            capitalised(&question)
        } else {
            format!("{}: {question}", table.title)
        };
        table.words.push(table.head.len());
        table
            .head
            .extend([t!(lang, "column-rating"), t!(lang, "column-stay", risk)]);
        let has_fresh = zone.iter().any(|cell| cell.fresh.is_some());
        table
            .head
            .extend(has_fresh.then(|| t!(lang, "column-fresh")));
        for (row, cell) in table.rows.iter_mut().zip(*zone) {
            let or_longer = if cell.stays_under_risk() { "+" } else { "" };
            row.push(Danger::word(cell.final_loss(), lang).into());
            row.push(format!("{}{or_longer}", cell.longest_stay).into());
            if has_fresh {
                let fresh = cell
                    .fresh
                    .as_ref()
                    .map_or(cell.final_loss(), |fresh| fresh.any_loss);
                row.push(lang.brief_percent(fresh).into());
            }
        }
    }
    Layout {
        tables,
        heat_maps,
        columns: labels.time,
    }
}

fn sentence(cell: &PlaceRating, risk: &str, lang: Lang) -> String {
    let rounds = |count: usize| t!(lang, "rounds", count);
    let stay = match cell.longest_stay {
        0 => t!(lang, "rating-stay-none", risk),
        _ if cell.stays_under_risk() => t!(lang, "rating-stay-all", risk),
        count => t!(lang, "rating-stay-some", risk, rounds = rounds(count)),
    };
    let loss = Range(
        cell.final_loss(),
        cell.skilled.as_ref().map(|skilled| skilled.danger),
    );
    t!(
        lang,
        "rating-sentence",
        place = place_label(&cell.zone, cell.pressure, lang),
        word = loss.rating(lang),
        loss = loss.chance(lang),
        rounds = rounds(cell.rounds()),
        stay
    )
}

/// What each rating means.
fn scale(lang: Lang) -> String {
    let limits = Danger::ALL
        .iter()
        .zip(Danger::LIMITS)
        .map(|(danger, limit)| format!("{} < {}%", danger.label(lang), lang.plain(limit * 100.0)));
    let worst = Danger::Hopeless.label(lang);
    t!(lang, "rating-scale", limits = listed(limits), worst)
}

pub fn sheets(ratings: &Ratings) -> Vec<Spreadsheet<'_>> {
    let about = |cell: &PlaceRating, round: usize| -> Vec<Value> {
        vec![
            cell.zone.as_str().into(),
            cell.pressure.into(),
            round.into(),
        ]
    };
    let losses = ratings.cells.iter().flat_map(move |cell| {
        let by_round = cell.losses.iter().enumerate();
        by_round.map(move |(round, &loss)| (about(cell, round), loss))
    });
    let verdicts = ratings.cells.iter().map(move |cell| {
        let mut row = about(cell, cell.rounds());
        row.extend([
            cell.rating.key().into(),
            ratings.risk.into(),
            cell.longest_stay.into(),
        ]);
        row
    });
    let head = [
        "zone",
        "pressure",
        "rounds",
        "rating",
        "risk",
        "longest_stay",
    ];
    let mut sheets = vec![
        Spreadsheet::of_estimates("zone", &["zone", "pressure", "round"], losses),
        Spreadsheet::new("ratings", &head, verdicts),
    ];
    sheets.extend(
        ratings
            .cells
            .iter()
            .any(|cell| cell.crossing.is_some())
            .then(|| crossing::sheet(ratings)),
    );
    sheets
}
