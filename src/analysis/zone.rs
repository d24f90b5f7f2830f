//! How deadly each place is, at each pressure and for each length of stay.

use super::by_name::{curves, final_values};
use super::skilled::SkilledPlay;
use super::{BadRequest, ByName, Provenance, Refusal, Simulator};
use crate::engine::{Danger, RatedPlace, RatingRequest, Results, SampleSize, VariantName};
use crate::model::{Loaded, Model};
use crate::stats::Estimate;
use serde::Serialize;

const DEFAULT_TRIALS: u64 = 30_000;

#[derive(Serialize)]
pub struct Ratings {
    /// The chance of losing anyone that the GM will put up with.
    pub risk: f64,
    pub cells: Vec<PlaceRating>,
    #[serde(skip)]
    pub provenance: Provenance,
}

/// One place at one pressure.
#[derive(Serialize)]
pub struct PlaceRating {
    pub zone: String,
    /// None in a game without pressure.
    pub pressure: Option<u8>,
    pub rating: Danger,
    /// The last round whose whole interval lies under the risk.
    pub longest_stay: usize,
    pub trials: SampleSize,
    pub metrics: ByName<Estimate>,
    pub curves: ByName<Vec<Estimate>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skilled: Option<SkilledPlay>,
    /// Whether this is the pressure that the scenario gives the place.
    #[serde(skip)]
    pub as_written: bool,
    /// The chance of losing anyone, from round 0.
    #[serde(skip)]
    pub losses: Vec<Estimate>,
}

impl PlaceRating {
    pub fn rounds(&self) -> usize {
        self.losses.len() - 1
    }

    pub fn final_loss(&self) -> Estimate {
        self.losses[self.rounds()]
    }

    pub fn stays_under_risk(&self) -> bool {
        self.longest_stay == self.rounds()
    }
}

impl Ratings {
    /// Each place as the scenario has it; failing that, the hardest that can be borne.
    pub fn headline_indices(&self) -> Vec<usize> {
        let all = || 0..self.cells.len();
        let written: Vec<usize> = all()
            .filter(|&index| self.cells[index].as_written)
            .collect();
        if !written.is_empty() {
            return written;
        }
        let loss = |index: &usize| self.cells[*index].final_loss().value;
        let by_loss = |a: &usize, b: &usize| loss(a).total_cmp(&loss(b));
        let is_bearable = |&index: &usize| {
            self.cells[index].pressure.is_some() && self.cells[index].stays_under_risk()
        };
        Vec::from_iter(
            all()
                .filter(is_bearable)
                .max_by(by_loss)
                .or(all().max_by(by_loss)),
        )
    }
}

pub struct RatingPlan {
    places: Vec<RatedPlace<Box<dyn Model>>>,
    risk: f64,
    rounds: Option<u16>,
    /// The scenario under skilled play, if its figures are wanted too.
    skilled: Option<Loaded>,
}

impl RatingPlan {
    pub fn new(scenario: &Loaded, request: &RatingRequest, risk: f64) -> Result<Self, Refusal> {
        let places = scenario
            .model
            .rated_places(request)
            .map_err(BadRequest::Unrated)?;
        Ok(Self {
            places,
            risk,
            rounds: request.rounds,
            skilled: None,
        })
    }

    pub fn add_skilled_play(&mut self, scenario: Loaded) {
        self.skilled = Some(scenario);
    }

    /// For a scenario that is only a stand-in, whose own pressure means nothing.
    pub fn ignore_written_pressure(&mut self) {
        for place in &mut self.places {
            place.as_written = false;
        }
    }

    pub fn run(&self, simulator: Simulator) -> Result<Ratings, Refusal> {
        let approach = simulator.approach_or(DEFAULT_TRIALS);
        let cells = simulator.for_each_variant(
            approach,
            &self.places,
            |place| VariantName::Place {
                name: place.name.clone(),
                pressure: place.pressure,
            },
            |place, results_of| Ok(self.rate(place, &results_of(place.game.as_ref())?)),
        )?;
        let mut ratings = Ratings {
            risk: self.risk,
            cells,
            provenance: simulator.provenance(approach),
        };
        if let Some(skilled) = &self.skilled {
            for index in ratings.headline_indices() {
                let cell = &mut ratings.cells[index];
                let request = RatingRequest {
                    only: Some(cell.zone.clone()),
                    pressure: cell.pressure,
                    rounds: self.rounds,
                };
                for place in skilled
                    .model
                    .rated_places(&request)
                    .map_err(BadRequest::Unrated)?
                {
                    cell.skilled = Some(SkilledPlay::of(place.game.as_ref(), approach, simulator)?);
                }
            }
        }
        Ok(ratings)
    }

    fn rate(&self, place: &RatedPlace<Box<dyn Model>>, results: &Results) -> PlaceRating {
        let metrics = place.game.metrics();
        let losses = results.curve(place.game.survival().any_loss).to_vec();
        PlaceRating {
            zone: place.name.clone(),
            pressure: place.pressure,
            rating: Danger::of(losses[losses.len() - 1].value),
            longest_stay: losses
                .iter()
                .rposition(|loss| loss.high < self.risk)
                .unwrap_or(0),
            trials: results.sample_size(),
            metrics: final_values(metrics.outcomes(), results),
            curves: curves(metrics.outcomes(), results),
            skilled: None,
            as_written: place.as_written,
            losses,
        }
    }
}
