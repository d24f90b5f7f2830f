//! Moves towards values that meet every target: sketch the ground about the best point so far,
//! play what the sketch proposes, and keep it if it is better. Every point is played on the same dice.

use super::FitPlan;
use super::sketch::{Point, Scale, Sketch};
use crate::analysis::{Approach, Refusal, Simulator};
use crate::engine::{Interim, SampleSize, Unit};
use crate::model::Loaded;
use crate::scenario::Setting;
use crate::targets::Target;
use rayon::prelude::*;
use std::collections::BTreeMap;

const MOST_MOVES: usize = 14;
/// Sketches in a row that bring nothing better.
const PATIENCE: usize = 3;
const PROPOSALS: usize = 5;
/// Being outside a band by its half-width weighs as much as so many steps of change.
const WEIGHT_OF_A_MISS: f64 = 1_000.0;
/// A table out of order is worse than any miss.
const WEIGHT_OF_DISORDER: f64 = 1e12;
/// A point is played until its standard error is this share of the narrowest band's half-width.
const SHARPNESS: f64 = 1.0 / 14.0;
const GAMES: std::ops::RangeInclusive<u64> = 12_000..=200_000;
/// A glance plays this many times fewer, since it is read only against the centre.
const GLANCE: u64 = 3;

/// Each target's metric at a point; None where the point is not valid.
type Readings = BTreeMap<Point, Option<Vec<f64>>>;

pub struct Search<'a> {
    plan: &'a FitPlan<'a>,
    simulator: Simulator<'a>,
    /// For each setup, the games of a full look.
    sizes: Vec<SampleSize>,
    /// The share of each band's half-width to aim within, so that fresh dice will confirm it.
    aim: f64,
    looks: Readings,
    glances: Readings,
    /// The best that is known of each point played.
    pub known: BTreeMap<Point, Vec<f64>>,
    pub games_played: u64,
}

impl<'a> Search<'a> {
    pub fn new(plan: &'a FitPlan<'a>, simulator: Simulator<'a>) -> Result<Self, Refusal> {
        let mut sizes = Vec::new();
        for (setup, scenario) in plan.targets.scenarios.iter().enumerate() {
            let model = scenario.model.as_ref();
            let own = plan
                .targets
                .targets
                .iter()
                .filter(|target| target.setup == setup);
            let needed = own.map(|target| {
                let deviation = match (target.metric.unit(), target.metric.limits()) {
                    (Unit::Probability, _) if target.metric.less.is_some() => 0.5,
                    (Unit::Probability, _) => (target.expect * (1.0 - target.expect))
                        .max(target.within.min(0.25))
                        .sqrt(),
                    (Unit::Mean, Some([least, most])) => f64::from(most - least) / 3.0,
                    (Unit::Mean, None) => target.expect.abs().max(1.0),
                };
                (deviation / (SHARPNESS * target.within)).powi(2) as u64
            });
            let wanted = needed
                .max()
                .unwrap_or(0)
                .clamp(*GAMES.start(), *GAMES.end());
            let looks = plan.targets.setups.len() * plan.dials.len() * MOST_MOVES;
            sizes.push(match simulator.approach.map(Approach::fixed_size) {
                Some(SampleSize::Exact) => SampleSize::Exact,
                Some(SampleSize::Games(most)) => SampleSize::Games(wanted.min(most)),
                None => SampleSize::Games(simulator.affordable_trials(model, wanted, looks)?),
            });
        }
        let aim = if sizes.contains(&SampleSize::Exact) {
            1.0
        } else {
            0.7
        };
        Ok(Self {
            plan,
            simulator,
            sizes,
            aim,
            looks: Readings::new(),
            glances: Readings::new(),
            known: BTreeMap::new(),
            games_played: 0,
        })
    }

    /// For when the values found lie too near the edge of a band to be confirmed.
    pub fn aim_deeper(&mut self) {
        self.aim /= 2.0;
    }

    /// How far a value is outside this share of a target's band, in half-widths.
    pub fn miss(&self, target: usize, value: f64, share: f64) -> f64 {
        let target = &self.plan.targets.targets[target];
        ((value - target.expect).abs() / target.within - share).max(0.0)
    }

    fn cost(&self, point: &Point, values: &[f64]) -> f64 {
        let misses = values.iter().enumerate().map(|(target, &value)| {
            // A band's own edge counts again, so that no target is pushed out to centre the others.
            let (near, far) = (
                self.miss(target, value, self.aim),
                self.miss(target, value, 0.95_f64.max(self.aim)),
            );
            WEIGHT_OF_A_MISS * (near / 10.0 + far + far * far / 10.0)
                + self.miss(target, value, 0.0) / 100.0
        });
        misses.sum::<f64>()
            + self.plan.change(point)
            + WEIGHT_OF_DISORDER * self.plan.disorder(point)
    }

    /// Skilled characters play as they learned to in `teachers`, if there are any.
    fn play(
        &self,
        scenarios: &[Loaded],
        thinning: u64,
        teachers: &[Loaded],
    ) -> Result<Option<Vec<f64>>, Refusal> {
        let mut results = Vec::new();
        for (setup, (scenario, &size)) in scenarios.iter().zip(&self.sizes).enumerate() {
            teachers
                .get(setup)
                .iter()
                .for_each(|teacher| teacher.lend_skill(scenario));
            let approach = match size {
                SampleSize::Games(games) => Approach::trials(games.div_ceil(thinning)),
                SampleSize::Exact => Approach::Exact,
            };
            results.push(self.simulator.results(scenario.model.as_ref(), approach)?);
        }
        let value = |target: &Target| {
            target.metric.value(
                scenarios[target.setup].model.metrics(),
                &results[target.setup],
            )
        };
        Ok(self.plan.targets.targets.iter().map(value).collect())
    }

    fn games_of_a_look(&self) -> u64 {
        self.sizes.iter().map(|size| size.games_played()).sum()
    }

    /// Gives the scenarios too, for their skill. None if the point is not valid.
    fn look(&mut self, point: &Point) -> Result<Option<(f64, Vec<Loaded>)>, Refusal> {
        let scenarios = self.plan.scenarios(point).ok();
        let values = scenarios
            .as_ref()
            .map(|scenarios| self.play(scenarios, 1, &[]))
            .transpose()?
            .flatten();
        self.games_played += self.games_of_a_look();
        self.looks.insert(point.clone(), values.clone());
        self.known
            .extend(values.clone().map(|values| (point.clone(), values)));
        Ok(values
            .map(|values| self.cost(point, &values))
            .zip(scenarios))
    }

    fn glance_at(&mut self, mut points: Vec<Point>, teachers: &[Loaded]) -> Result<(), Refusal> {
        points.retain(|point| !self.glances.contains_key(point));
        let glance = |point: &Point| -> Result<_, Refusal> {
            let values = self
                .plan
                .scenarios(point)
                .ok()
                .map(|scenarios| self.play(&scenarios, GLANCE, teachers));
            Ok((point.clone(), values.transpose()?.flatten()))
        };
        // One exact solution may take all the memory that is promised.
        let together = if self.sizes.contains(&SampleSize::Exact) {
            points.len().max(1)
        } else {
            1
        };
        let glances: Vec<_> = points
            .par_iter()
            .with_min_len(together)
            .map(glance)
            .collect::<Result<_, _>>()?;
        self.games_played += points.len() as u64 * (self.games_of_a_look() / GLANCE);
        self.glances.extend(glances);
        Ok(())
    }

    /// What a glance adds to the stretched values at the centre.
    fn effect(&self, point: &Point, centre: &Point, scales: &[Scale]) -> Option<Vec<f64>> {
        let (there, here) = (
            self.glances.get(point)?.as_ref()?,
            self.glances.get(centre)?.as_ref()?,
        );
        Some(
            there
                .iter()
                .zip(here)
                .zip(scales)
                .map(|((&there, &here), scale)| scale.stretched(there) - scale.stretched(here))
                .collect(),
        )
    }

    /// Moves each key alone: a little, a little more, and if `is_wide` to the ends of its range.
    fn sketch(
        &mut self,
        centre: &Point,
        is_wide: bool,
        teachers: &[Loaded],
    ) -> Result<Sketch, Refusal> {
        let moved = |key: usize, notch| {
            let mut point = centre.clone();
            point[key] = notch;
            point
        };
        let notches = self.plan.dials.iter().zip(centre).map(|(dial, &here)| {
            let stride = (dial.last / 20).max(1);
            let far = [0, dial.last, here / 2, (here + dial.last) / 2]
                .into_iter()
                .filter(|_| is_wide);
            let mut notches: Vec<_> = [-2, -1, 0, 1, 2]
                .map(|steps| (here + steps * stride).clamp(0, dial.last))
                .into_iter()
                .chain(far)
                .collect();
            notches.sort_unstable();
            notches.dedup();
            notches
        });
        let notches: Vec<Vec<_>> = notches.collect();
        let mut points: Vec<Point> = notches
            .iter()
            .enumerate()
            .flat_map(|(key, own)| own.iter().map(move |&notch| moved(key, notch)))
            .collect();
        points.sort_unstable();
        points.dedup();
        self.glance_at(points, teachers)?;
        let scales: Vec<Scale> = self.plan.targets.targets.iter().map(Scale::of).collect();
        let effects = notches.iter().enumerate().map(|(key, own)| {
            own.iter()
                .filter_map(|&notch| {
                    Some((notch, self.effect(&moved(key, notch), centre, &scales)?))
                })
                .collect()
        });
        Ok(Sketch {
            centre: centre.clone(),
            levels: self.known[centre]
                .iter()
                .zip(&scales)
                .map(|(&value, scale)| scale.stretched(value))
                .collect(),
            effects: effects.collect(),
            scales,
        })
    }

    /// Of the points glanced at but not looked at, the one that seems to cost least.
    fn most_promising(&mut self, sketch: &Sketch) -> Option<(f64, Point)> {
        let seeming = self
            .glances
            .keys()
            .filter(|point| !self.looks.contains_key(*point))
            .filter_map(|point| {
                let effect = self.effect(point, &sketch.centre, &sketch.scales)?;
                let values = effect
                    .iter()
                    .zip(&sketch.levels)
                    .zip(&sketch.scales)
                    .map(|((effect, level), scale)| scale.restored(level + effect));
                Some((point.clone(), Vec::from_iter(values)))
            });
        let seeming: Vec<(Point, Vec<f64>)> = seeming.collect();
        let best = seeming
            .iter()
            .map(|(point, values)| (self.cost(point, values), point.clone()))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        self.known.extend(seeming);
        best
    }

    /// The best point found, with a wide sketch about it. `start` must be valid.
    pub fn run(&mut self, start: Point) -> Result<Sketch, Refusal> {
        let Some((mut least, mut teachers)) = self.look(&start)? else {
            unreachable!("the plan has checked its start");
        };
        let (mut centre, mut fruitless) = (start, 0);
        for moves in 0..MOST_MOVES {
            let sketch = self.sketch(&centre, moves == 0 || fruitless > 0, &teachers)?;
            let cost = |point: &Point, values: &[f64]| {
                if self.glances.contains_key(point) {
                    f64::INFINITY
                } else {
                    self.cost(point, values)
                }
            };
            let mut proposals: Vec<Point> = sketch
                .cheapest(&self.plan.dials, cost, PROPOSALS)
                .into_iter()
                .map(|(_, point)| point)
                .collect();
            // The sketch is truer near its centre.
            let halfway = proposals.first().map(|best| {
                best.iter()
                    .zip(&centre)
                    .map(|(there, here)| here + (there - here) / 2)
                    .collect()
            });
            proposals.extend(halfway);
            self.glance_at(proposals, &teachers)?;
            fruitless += 1;
            if let Some((_, point)) = self.most_promising(&sketch)
                && let Some((cost, scenarios)) = self.look(&point)?
                && cost < least
            {
                fruitless = if cost < least - 0.05 { 0 } else { fruitless };
                (least, centre, teachers) = (cost, point, scenarios);
                let settings = self.plan.settings(&centre);
                self.simulator.watch.found(Interim::BestValues(
                    settings.iter().map(Setting::to_string).collect(),
                ));
            }
            if fruitless >= PATIENCE {
                break;
            }
        }
        let sketch = self.sketch(&centre, true, &teachers)?;
        self.most_promising(&sketch);
        Ok(sketch)
    }
}
