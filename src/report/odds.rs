//! The JSON and the spreadsheet of `odds`.

use crate::analysis::ByName;
use crate::view::{RollOdds, Spreadsheet};
use serde::Serialize;

#[derive(Serialize)]
pub struct OddsJson {
    /// The worst first.
    outcomes: Vec<BandChance>,
    totals: ByName<f64>,
}

#[derive(Serialize)]
struct BandChance {
    name: &'static str,
    numerator: u64,
    denominator: u64,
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
        let rows = self.outcomes.iter().map(|band| {
            vec![
                band.name.into(),
                band.numerator.into(),
                band.denominator.into(),
                band.value.into(),
            ]
        });
        Spreadsheet::new("odds", &["name", "numerator", "denominator", "value"], rows)
    }
}
