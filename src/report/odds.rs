//! What `odds` has to say.

use crate::analysis::ByName;
use crate::stats::Estimate;
use crate::text::{Lang, t};
use crate::view::{Content, Document, RollOdds, Spreadsheet, Table};
use serde::Serialize;

const LONGEST_BAR: f64 = 24.0;

pub fn document(odds: &RollOdds, lang: Lang) -> Document {
    let percent = |chance| lang.percent(Estimate::exact(chance));
    let likeliest = odds
        .outcomes
        .iter()
        .map(|outcome| outcome.2.value())
        .fold(0.0, f64::max);
    let rows = odds.outcomes.iter().map(|(_, label, chance)| {
        let bar = "█".repeat((chance.value() / likeliest * LONGEST_BAR).round() as usize);
        [
            label.clone(),
            format!("{}/{}", chance.ways, chance.of),
            percent(chance.value()),
            bar,
        ]
    });
    let head = ["column-outcome", "column-ways", "column-chance"].map(|id| t!(lang, id));
    let table = Table::new(String::new(), head.into_iter().chain([String::new()]), rows);
    Document::titled(odds.question.clone(), lang)
        .lead(Content::Odds, [table.with_words([3])])
        .lead(
            Content::Sentence,
            odds.totals
                .iter()
                .map(|(_, label, chance)| format!("{label}: {}", percent(*chance))),
        )
}

#[derive(Serialize)]
pub struct OddsJson {
    /// The worst first.
    outcomes: Vec<BandChance>,
    totals: ByName<f64>,
}

#[derive(Serialize)]
struct BandChance {
    name: &'static str,
    numerator: u128,
    denominator: u128,
    value: f64,
}

impl OddsJson {
    pub fn new(odds: &RollOdds) -> Self {
        let outcomes = odds.outcomes.iter().map(|&(name, _, chance)| BandChance {
            name,
            numerator: chance.ways,
            denominator: chance.of,
            value: chance.value(),
        });
        Self {
            outcomes: outcomes.collect(),
            totals: (odds.totals.iter())
                .map(|&(name, _, chance)| (name.to_owned(), chance))
                .collect(),
        }
    }

    pub fn sheet(&self) -> Spreadsheet<'_> {
        let digits = |ways: u128| ways.to_string().into();
        let rows = self.outcomes.iter().map(move |band| {
            vec![
                band.name.into(),
                digits(band.numerator),
                digits(band.denominator),
                band.value.into(),
            ]
        });
        Spreadsheet::new("odds", &["name", "numerator", "denominator", "value"], rows)
    }
}
