//! How deadly each place is, at each pressure: to cross, and for each length of stay.

use super::by_name::{curves, final_values};
use super::caveats::{Caveat, Gathering};
use super::curve_spool::{CurveSpool, SpooledCurves};
use super::effort::is_affordable;
use super::skilled::SkilledPlay;
use super::{Approach, ByName, Provenance, Refusal, Simulator, bad_input, refuse_overridden};
use crate::engine::{Danger, RatedPlace, RatingKind, RatingRequest, Results, SampleSize, Unrated};
use crate::model::{Loaded, Model};
use crate::scenario::Setting;
use crate::stats::Estimate;
use crate::text::{Lang, suggestion, t};
use serde::Serialize;

pub const DEFAULT_TRIALS: u64 = 8_000;
/// One crossing takes less learning than a whole scenario.
const PRACTICE_OF_A_CROSSING: u64 = 60_000;
/// Events drive a stay if they move the chance of a loss by this much.
const DRIVEN_BY_EVENTS: f64 = 0.05;

#[derive(Serialize)]
pub struct Ratings {
    /// The chance of losing anyone that the GM will put up with.
    pub risk: f64,
    pub cells: Vec<PlaceRating>,
    #[serde(skip)]
    pub provenance: Provenance,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

/// One place at one pressure. All but `crossing` is about a stay.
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
    pub curves: SpooledCurves,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skilled: Option<SkilledPlay>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossing: Option<Crossing>,
    /// None unless the party comes to the place through others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fresh: Option<Fresh>,
    /// Whether this is the pressure that the scenario gives the place.
    #[serde(skip)]
    pub as_written: bool,
    /// Its place in the file.
    #[serde(skip)]
    pub place: usize,
    /// The chance of losing anyone, by the rounds stayed.
    #[serde(skip)]
    pub losses: Vec<Estimate>,
    /// The last of those had there been no events, where that is far from it.
    #[serde(skip)]
    pub without_events: Option<Estimate>,
}

/// The same stay for the party as the file starts it.
#[derive(Serialize)]
pub struct Fresh {
    pub rating: Danger,
    pub metrics: ByName<Estimate>,
    /// The chance that the story comes to the place. If it never does, the rating is this one.
    pub reached: Estimate,
    #[serde(skip)]
    pub any_loss: Estimate,
}

/// Getting from a place to the next one on the way to the goal.
#[derive(Serialize)]
pub struct Crossing {
    pub to: String,
    pub rating: Danger,
    pub trials: SampleSize,
    pub metrics: ByName<Estimate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skilled: Option<SkilledPlay>,
    /// The chance that someone does not get across.
    #[serde(skip)]
    pub danger: Estimate,
    /// The part of it in which nobody is lost, and the rounds run out.
    #[serde(skip)]
    pub by_time: Estimate,
    #[serde(skip)]
    pub rounds: Estimate,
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
    /// Each place as the scenario has it, or at the one pressure asked for; failing that, the
    /// hardest that can be borne.
    pub fn headline_indices(&self) -> Vec<usize> {
        let all = || 0..self.cells.len();
        let has_one_pressure = self
            .cells
            .iter()
            .all(|cell| cell.pressure.is_some() && cell.pressure == self.cells[0].pressure);
        let written: Vec<usize> = all()
            .filter(|&index| has_one_pressure || self.cells[index].as_written)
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

/// The scenario under skilled play.
pub struct SkilledRange {
    pub scenario: Loaded,
    /// If not, it is left out where it would take too long.
    pub is_asked_for: bool,
    /// The games that the user asked it to learn from.
    pub practice: Option<u64>,
}

pub struct RatingPlan<'a> {
    scenario: &'a Loaded,
    places: Vec<RatedPlace>,
    risk: f64,
    pub skilled: Option<SkilledRange>,
    pub spool: CurveSpool,
}

/// `Shop, at pressure 3`
pub fn place_label(name: &str, pressure: Option<u8>, lang: Lang) -> String {
    match pressure {
        Some(pressure) => t!(lang, "rating-place", name, pressure),
        None => name.to_owned(),
    }
}

fn refusal(unrated: Unrated, lang: Lang) -> Refusal {
    match unrated {
        Unrated::NoSuchPlace { name, known } => {
            let fix = suggestion(&name, known.iter().map(String::as_str), lang);
            bad_input!(lang, "rating-no-such-place", name, fix)
        }
        Unrated::PressureTooHigh { most } => bad_input!(lang, "rating-pressure-range", most),
        Unrated::GameHasEnded => bad_input!(lang, "rating-game-ended"),
        Unrated::GameHasNoPressure => bad_input!(lang, "rating-no-pressure"),
    }
}

impl<'a> RatingPlan<'a> {
    fn name_of(&self, place: &RatedPlace) -> String {
        place_label(&place.name, place.pressure, self.scenario.lang())
    }
    pub fn new(scenario: &'a Loaded, request: &RatingRequest, risk: f64) -> Result<Self, Refusal> {
        let places = scenario
            .model
            .rated_places(request)
            .map_err(|unrated| refusal(unrated, scenario.lang()))?;
        let mut draft = scenario.draft.clone();
        for (flag, key, value) in places.iter().take(1).flat_map(|place| &place.replaces) {
            draft.set(&Setting::new(flag, key, &value.to_string()));
        }
        refuse_overridden(&[&draft])?;
        Ok(Self {
            scenario,
            places,
            risk,
            skilled: None,
            spool: CurveSpool::new(std::io::Cursor::new(Vec::new())),
        })
    }

    /// For a scenario that is only a stand-in, whose own pressure means nothing.
    pub fn ignore_written_pressure(&mut self) {
        for place in &mut self.places {
            place.as_written = false;
        }
    }

    pub fn run(&self, simulator: Simulator) -> Result<Ratings, Refusal> {
        let model = self.scenario.model.as_ref();
        let crossed: Vec<usize> = (0..self.places.len())
            .filter(|&index| self.places[index].way_on.is_some())
            .collect();
        let approach = match self.places.last() {
            Some(place) => simulator.approach_for(
                model.at_place(place, RatingKind::Stay).as_ref(),
                DEFAULT_TRIALS,
                self.places.len() + crossed.len(),
            )?,
            None => simulator.approach_or(DEFAULT_TRIALS),
        };
        if self
            .places
            .last()
            .is_some_and(|place| model.at_place(place, RatingKind::Stay).lead_in().is_some())
        {
            simulator.prepare(model)?;
        }
        let gathering = Gathering::new(self.scenario);
        let cells = simulator.for_each_variant(
            approach,
            &self.places,
            |place| self.name_of(place),
            |number, place, results_of| {
                let stay = stay_in(self.scenario, place);
                let results = results_of(stay.as_ref())?;
                gathering.add_lines(number, stay.as_ref(), &results);
                let Some(lead_in) = stay.lead_in() else {
                    return self.rate_stay(place, stay.as_ref(), &results);
                };
                simulator.watch.expect(results.trials);
                let alone = model.at_place(place, RatingKind::Fresh);
                let fresh = results_of(alone.as_ref())?;
                let any_loss = fresh.of(alone.survival().risk());
                let rating = match results.after(lead_in, stay.as_ref()) {
                    Some(arriving) => self.rate_stay(place, stay.as_ref(), &arriving),
                    None => self.rate_stay(place, alone.as_ref(), &fresh),
                };
                Ok(PlaceRating {
                    fresh: Some(Fresh {
                        rating: Danger::of(any_loss.value),
                        metrics: final_values(alone.metrics().outcomes(), &fresh),
                        reached: results.of(lead_in.reached),
                        any_loss,
                    }),
                    ..rating?
                })
            },
        )?;
        let mut ratings = Ratings {
            risk: self.risk,
            cells,
            provenance: simulator.provenance(approach),
            caveats: Vec::new(),
        };

        let crossings = simulator.for_each_variant(
            approach,
            &crossed,
            |&index| self.name_of(&self.places[index]),
            |_, &index, results_of| {
                let crossing = model.at_place(&self.places[index], RatingKind::Crossing);
                let results = results_of(crossing.as_ref())?;
                gathering.add_lines(index, crossing.as_ref(), &results);
                Ok(rate_crossing(
                    &self.places[index],
                    crossing.as_ref(),
                    &results,
                ))
            },
        )?;
        for (&index, crossing) in crossed.iter().zip(crossings) {
            ratings.cells[index].crossing = Some(crossing);
        }
        ratings.caveats = gathering.finish_with_fix("warn-unused-in-rating");
        self.weigh_events(&mut ratings, approach, simulator)?;
        self.add_skilled_play(&mut ratings, approach, simulator)?;
        Ok(ratings)
    }

    fn weigh_events(
        &self,
        ratings: &mut Ratings,
        approach: Approach,
        simulator: Simulator,
    ) -> Result<(), Refusal> {
        let mut eventful = ratings.headline_indices();
        eventful.retain(|&index| self.places[index].has_events);
        let losses = simulator.for_each_variant(
            approach,
            &eventful,
            |&index| self.name_of(&self.places[index]),
            |_, &index, results_of| {
                let quiet = self
                    .scenario
                    .model
                    .at_place(&self.places[index], RatingKind::StayWithoutEvents);
                Ok(results_of(quiet.as_ref())?.of(quiet.survival().risk()))
            },
        )?;
        for (index, quiet) in eventful.into_iter().zip(losses) {
            let loss = ratings.cells[index].final_loss();
            let is_driven = (loss.value - quiet.value).abs()
                > DRIVEN_BY_EVENTS.max(loss.margin() + quiet.margin());
            ratings.cells[index].without_events = is_driven.then_some(quiet);
        }
        Ok(())
    }

    /// For the figure that leads: the crossing, or where there is none, the stay.
    fn add_skilled_play(
        &self,
        ratings: &mut Ratings,
        approach: Approach,
        simulator: Simulator,
    ) -> Result<(), Refusal> {
        let headlines = ratings.headline_indices();
        let games = headlines.len() as u64 * simulator.practice.games;
        let is_wanted = |skilled: &&SkilledRange| {
            skilled.is_asked_for || is_affordable(skilled.scenario.model.as_ref(), games)
        };
        let Some(SkilledRange {
            scenario, practice, ..
        }) = self.skilled.as_ref().filter(is_wanted)
        else {
            return Ok(());
        };
        for index in headlines {
            let cell = &mut ratings.cells[index];
            if let Some(crossing) = &mut cell.crossing {
                let way = scenario
                    .model
                    .at_place(&self.places[index], RatingKind::Crossing);
                let mut simulator = simulator;
                simulator.practice.games = practice.unwrap_or(PRACTICE_OF_A_CROSSING);
                crossing.skilled = Some(SkilledPlay::of(way.as_ref(), approach, simulator)?);
                continue;
            }
            if cell.fresh.is_some() {
                simulator.prepare(scenario.model.as_ref())?;
            }
            let stay = stay_in(scenario, &self.places[index]);
            let results = simulator.results(stay.as_ref(), approach)?;
            let arriving = match stay.lead_in() {
                Some(lead_in) => results.after(lead_in, stay.as_ref()),
                None => Some(results),
            };
            cell.skilled =
                arriving.map(|results| SkilledPlay::new(stay.as_ref(), results, simulator));
        }
        Ok(())
    }

    fn rate_stay(
        &self,
        place: &RatedPlace,
        stay: &dyn Model,
        results: &Results,
    ) -> Result<PlaceRating, Refusal> {
        let before = usize::from(stay.first_round() - 1);
        let losses = results.curve(stay.survival().risk())[before..].to_vec();
        Ok(PlaceRating {
            zone: place.name.clone(),
            pressure: place.pressure,
            rating: Danger::of(losses[losses.len() - 1].value),
            longest_stay: losses
                .iter()
                .rposition(|loss| loss.high < self.risk)
                .unwrap_or(0),
            trials: results.sample_size(),
            metrics: final_values(stay.metrics().outcomes(), results),
            curves: self
                .spool
                .store(&curves(stay.metrics().outcomes(), results))
                .map_err(Refusal::NoRoom)?,
            skilled: None,
            crossing: None,
            fresh: None,
            as_written: place.as_written,
            place: place.index,
            losses,
            without_events: None,
        })
    }
}

/// A place that is come to through others is played with the skill of the whole scenario, which must have practised.
/// Practice on that place alone would throw away all that comes before it.
fn stay_in(scenario: &Loaded, place: &RatedPlace) -> Box<dyn Model> {
    let stay = scenario.model.at_place(place, RatingKind::Stay);
    if stay.lead_in().is_some() {
        scenario.lend_skill_to(stay.as_ref());
    }
    stay
}

fn rate_crossing(place: &RatedPlace, crossing: &dyn Model, results: &Results) -> Crossing {
    let survival = crossing.survival();
    let danger = results.of(survival.danger());
    Crossing {
        to: place.way_on.clone().unwrap_or_default(),
        rating: Danger::of(danger.value),
        trials: results.sample_size(),
        metrics: final_values(crossing.metrics().outcomes(), results),
        skilled: None,
        danger,
        by_time: survival
            .escape
            .map_or(Estimate::exact(0.0), |escape| results.of(escape.by_time)),
        rounds: results.of(survival.rounds),
    }
}
