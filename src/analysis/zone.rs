//! How deadly each place is, at each pressure and for each length of stay.

use super::{Job, Refusal};
use crate::engine::{Danger, RatedPlace, RatingRequest};
use crate::model::{Loaded, Model};
use crate::stats::Estimate;
use crate::text::{Lang, Word, listed, t};
use crate::view::{Answer, Cell, Chart, Plot, RatingLabels, Spreadsheet, Table};
use serde_json::{Value, json};

const DEFAULT_TRIALS: u64 = 30_000;
const MOST_COLUMNS: usize = 10;
/// With more zones than this, each gets a row and not a table.
const MOST_TABLES: usize = 8;

pub struct Zone {
    places: Vec<RatedPlace<Box<dyn Model>>>,
    /// The chance of losing anyone that the GM will put up with.
    risk: f64,
}

struct Rated<'a> {
    place: &'a RatedPlace<Box<dyn Model>>,
    /// The chance of losing anyone, from round 0.
    losses: Vec<Estimate>,
    longest_stay: usize,
    json: Value,
}

impl Rated<'_> {
    fn rounds(&self) -> usize {
        self.losses.len() - 1
    }

    fn danger(&self) -> Danger {
        Danger::of(self.losses[self.rounds()].value)
    }

    fn stay(&self) -> String {
        format!(
            "{}{}",
            self.longest_stay,
            if self.longest_stay == self.rounds() {
                "+"
            } else {
                ""
            }
        )
    }

    fn label(&self) -> String {
        self.place
            .pressure
            .map_or(self.place.name.clone(), |pressure| {
                format!(
                    "{pressure}{}",
                    if self.place.as_written { " *" } else { "" }
                )
            })
    }

    fn cell(&self, round: usize, lang: Lang) -> Cell {
        self.losses.get(round).map_or(Cell::default(), |&loss| {
            Cell::shaded(lang.brief_percent(loss), loss.value, loss.value)
        })
    }
}

impl Zone {
    pub fn new(
        scenario: &Loaded,
        request: &RatingRequest,
        risk: f64,
        lang: Lang,
    ) -> Result<Self, Refusal> {
        let places = scenario
            .model
            .rated_places(request)
            .map_err(|unrated| unrated.explain(lang))?;
        Ok(Self { places, risk })
    }

    /// For a scenario that is only a stand-in, whose own pressure means nothing.
    pub fn without_own_pressure(mut self) -> Self {
        self.places
            .iter_mut()
            .for_each(|place| place.as_written = false);
        self
    }

    pub fn answer(&self, job: Job) -> Result<Answer, Refusal> {
        let (lang, approach) = (job.lang, job.approach_or(DEFAULT_TRIALS));
        let places: Vec<_> = self.places.iter().collect();
        let rated = job.run_all(
            approach,
            &places,
            |place| place.label(lang),
            |&place, run| {
                let (results, metrics) = (run(place.game.as_ref())?, place.game.metrics());
                let losses = results.curve(place.game.survival().any_loss).to_vec();
                let longest_stay = losses
                    .iter()
                    .rposition(|loss| loss.high < self.risk)
                    .unwrap_or(0);
                let mut rated = Rated {
                    place,
                    losses,
                    longest_stay,
                    json: Value::Null,
                };
                rated.json = json!({
                    "zone": place.name,
                    "pressure": place.pressure,
                    "rating": rated.danger(),
                    "longest_stay": longest_stay,
                    "trials": results.trials,
                    "metrics": results.values_by_name(metrics.outcomes()),
                    "curves": results.curves_by_name(metrics.outcomes()),
                });
                Ok(rated)
            },
        )?;

        let (tables, maps, columns) = self.tables(&rated, lang);
        let limits = Danger::ALL
            .iter()
            .zip(Danger::LIMITS)
            .map(|(danger, limit)| {
                format!("{} < {}%", danger.label(lang), lang.plain(limit * 100.0))
            });
        let scale = t!(
            lang,
            "rating-scale",
            limits = listed(limits),
            worst = Danger::Hopeless.label(lang)
        );
        let starred = rated
            .iter()
            .any(|rated| rated.place.as_written)
            .then(|| t!(lang, "rating-starred"));
        let key = format!(
            "{} {}",
            t!(lang, "rating-key"),
            starred.clone().unwrap_or_default()
        );
        Ok(Answer {
            provenance: job.provenance(approach),
            tables,
            conclusion: self.conclusion(&rated, lang),
            notes: std::iter::once(scale).chain(starred).collect(),
            sheets: self.sheets(&rated),
            charts: vec![Chart::new(
                "zone",
                t!(lang, "rating-title"),
                Plot::Heat { columns, maps, key },
            )],
            json: json!({ "risk": self.risk, "cells": rated.into_iter().map(|rated| rated.json).collect::<Value>() }),
        })
    }

    /// The tables for the screen, the same for the heat map, and what their columns count.
    fn tables(&self, rated: &[Rated], lang: Lang) -> (Vec<Table>, Vec<Table>, String) {
        let RatingLabels {
            place: place_label,
            time: time_label,
        } = &self.places[0].game.rating_labels(lang);
        let zones: Vec<&[Rated]> = rated
            .chunk_by(|a, b| a.place.pressure.is_none() || a.place.name == b.place.name)
            .collect();
        let longest = rated.iter().map(Rated::rounds).max().unwrap_or(1);
        if zones.len() > MOST_TABLES {
            let rows = zones.iter().map(|zone| (zone[0].place.name.clone(), zone));
            let pressures = zones[0]
                .iter()
                .enumerate()
                .map(|(index, rated)| (rated.place.pressure.unwrap_or(0).to_string(), index));
            let title = t!(
                lang,
                "rating-after",
                rounds = t!(lang, "rounds", count = longest)
            );
            let table = Table::grid(
                title,
                format!("{place_label} →"),
                rows,
                pressures,
                |zone, &index| zone[index].cell(longest, lang),
            );
            return (vec![table.clone()], vec![table], place_label.clone());
        }
        let stride = longest.div_ceil(MOST_COLUMNS);
        let rounds = || {
            (1..=longest)
                .filter(|round| round % stride == 0 || *round == longest)
                .map(|round| (round.to_string(), round))
        };
        let map = |zone: &&[Rated]| {
            let title = if zone[0].place.pressure.is_some() {
                zone[0].place.name.clone()
            } else {
                String::new()
            };
            Table::grid(
                title,
                place_label.clone(),
                zone.iter().map(|rated| (rated.label(), rated)),
                rounds(),
                |rated, &round| rated.cell(round, lang),
            )
        };
        let maps: Vec<Table> = zones.iter().map(map).collect();
        let with_ratings = |(map, zone): (&Table, &&[Rated])| {
            let mut table = map.clone();
            let question = t!(lang, "rating-question", by = time_label.to_lowercase());
            table.title = if map.title.is_empty() {
                crate::text::capitalised(&question)
            } else {
                format!("{}: {question}", map.title)
            };
            table.head.extend([
                t!(lang, "column-rating"),
                t!(lang, "column-stay", risk = lang.plain(self.risk * 100.0)),
            ]);
            table.rows.iter_mut().zip(*zone).for_each(|(row, rated)| {
                row.extend([
                    Danger::word(rated.losses[rated.rounds()], lang).into(),
                    rated.stay().into(),
                ])
            });
            table
        };
        (
            maps.iter().zip(&zones).map(with_ratings).collect(),
            maps,
            time_label.clone(),
        )
    }

    /// A sentence for each place as the scenario has it; failing that, for the hardest that can be borne.
    fn conclusion(&self, rated: &[Rated], lang: Lang) -> Vec<String> {
        let risk = lang.plain(self.risk * 100.0);
        let sentence = |rated: &Rated| {
            let place = rated.place.label(lang);
            let stay = match rated.longest_stay {
                0 => t!(lang, "rating-stay-none", risk),
                count if count == rated.rounds() => t!(lang, "rating-stay-all", risk),
                count => t!(
                    lang,
                    "rating-stay-some",
                    risk,
                    rounds = t!(lang, "rounds", count)
                ),
            };
            let (loss, rounds) = (
                lang.percent(rated.losses[rated.rounds()]),
                t!(lang, "rounds", count = rated.rounds()),
            );
            t!(
                lang,
                "rating-sentence",
                place,
                word = Danger::word(rated.losses[rated.rounds()], lang),
                loss,
                rounds,
                stay
            )
        };
        let written: Vec<String> = rated
            .iter()
            .filter(|rated| rated.place.as_written)
            .map(sentence)
            .collect();
        let by_loss = |a: &&Rated, b: &&Rated| {
            a.losses[a.rounds()]
                .value
                .total_cmp(&b.losses[b.rounds()].value)
        };
        let bearable = rated
            .iter()
            .filter(|rated| rated.place.pressure.is_some() && rated.longest_stay == rated.rounds())
            .max_by(by_loss);
        if written.is_empty() {
            bearable
                .or(rated.iter().max_by(by_loss))
                .map(sentence)
                .into_iter()
                .collect()
        } else {
            written
        }
    }

    fn sheets(&self, rated: &[Rated]) -> Vec<Spreadsheet> {
        let about = |rated: &Rated| vec![json!(rated.place.name), json!(rated.place.pressure)];
        let losses = rated.iter().flat_map(|rated| {
            rated
                .losses
                .iter()
                .enumerate()
                .map(move |(round, &loss)| ([about(rated), vec![json!(round)]].concat(), loss))
        });
        let ratings = rated.iter().map(|rated| {
            [
                about(rated),
                vec![
                    json!(rated.rounds()),
                    json!(rated.danger()),
                    json!(self.risk),
                    json!(rated.longest_stay),
                ],
            ]
            .concat()
        });
        vec![
            Spreadsheet::of_estimates("zone", &["zone", "pressure", "round"], losses),
            Spreadsheet::new(
                "ratings",
                &[
                    "zone",
                    "pressure",
                    "rounds",
                    "rating",
                    "risk",
                    "longest_stay",
                ],
                ratings,
            ),
        ]
    }
}
