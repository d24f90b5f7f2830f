//! Was it the dice, or the play? Each round of a recorded game is valued at four points, on the same dice.

mod actions;
mod turning_points;

pub use actions::{Excuse, JudgedAction};
pub use turning_points::{Step, TurningPoint};

use super::refusal::metric_named;
use super::{Refusal, Simulator, bad_input, live_game};
use crate::dice::Seed;
use crate::engine::{Better, Metric, MetricId, Unit};
use crate::live::{Entry, Given, Record};
use crate::model::Loaded;
use crate::scenario::{Moment, Setting};
use crate::stats::{Difference, Estimate, Moments};
use serde::Serialize;

/// From each point of the game.
const DEFAULT_TRIALS: u64 = 10_000;
/// They are held in memory.
const MOST_TRIALS: u64 = 10_000_000;
/// The games that a round takes in all, as so many times those from one point.
const POINTS_IN_A_ROUND: usize = 10;

#[derive(Serialize)]
pub struct Review {
    pub metric: Metric,
    pub trials: u64,
    pub over: bool,
    pub rounds: Vec<ReviewedRound>,
    pub whole_game: Steps,
    pub turning_points: Vec<TurningPoint>,
    #[serde(skip)]
    pub seed: Seed,
}

#[derive(Serialize)]
pub struct ReviewedRound {
    pub round: u16,
    #[serde(flatten)]
    pub steps: Steps,
    /// Those who declared an action.
    pub characters: Vec<JudgedAction>,
    /// The value given the actions, and after the dice.
    #[serde(skip)]
    pub between: [Estimate; 2],
}

/// `before` and the three steps add up to `after`.
#[derive(Clone, Copy, Serialize)]
pub struct Steps {
    pub before: Estimate,
    pub choices: Estimate,
    pub luck: Estimate,
    pub changes: Estimate,
    pub after: Estimate,
}

/// Loads the game as it stood at a moment.
pub type Rewind<'a> = &'a dyn Fn(Moment) -> Result<Loaded, Refusal>;

pub struct ReviewPlan<'a> {
    now: &'a Loaded,
    records: &'a [Record],
    metric: &'a Metric,
    rewind: Rewind<'a>,
}

/// What values a point of the game.
#[derive(Clone, Copy)]
struct Scales<'a> {
    plan: &'a ReviewPlan<'a>,
    /// The game as it began. Skilled characters learn that, and play every later point alike.
    opening: &'a Loaded,
    simulator: Simulator<'a>,
    trials: u64,
}

impl<'a> ReviewPlan<'a> {
    pub fn new(now: &'a Loaded, metric: &str, rewind: Rewind<'a>) -> Result<Self, Refusal> {
        let (records, (id, metric)) = (live_game(now)?.records(), metric_named(now, metric)?);
        if records.is_empty() {
            return Err(bad_input!(now.lang(), "review-no-rounds"));
        }
        // What these count begins anew at each point of the game.
        if metric.family.is_detail
            || now
                .model
                .survival()
                .further_loss
                .is_some_and(|curve| curve.metric == id)
        {
            return Err(bad_input!(
                now.lang(),
                "review-not-of-the-whole",
                name = metric.name
            ));
        }
        Ok(Self {
            now,
            records,
            metric,
            rewind,
        })
    }

    pub fn run(&self, simulator: Simulator) -> Result<Review, Refusal> {
        let opening = (self.rewind)(Moment::Before(0))?;
        if metric_named(&opening, &self.metric.name).is_err() {
            return Err(bad_input!(
                opening.lang(),
                "review-joined-later",
                name = self.metric.name
            ));
        }
        simulator.prepare(opening.model.as_ref())?;
        let approach = simulator.approach_for(
            opening.model.as_ref(),
            DEFAULT_TRIALS,
            POINTS_IN_A_ROUND * self.records.len(),
        )?;
        let trials = approach.fixed_size().games_played().min(MOST_TRIALS);
        let scales = Scales {
            plan: self,
            opening: &opening,
            simulator,
            trials,
        };
        // Rounds cost much alike, so the one point that each is sure to value stands for all its work.
        simulator
            .watch
            .expect(trials * (self.records.len() as u64 + 1));

        let mut before = scales.at(Moment::Before(0))?;
        let mut values = scales.worth(&before)?;
        let (mut rounds, mut sums) = (Vec::new(), [(); 3].map(|()| vec![0; trials as usize]));
        for (index, record) in self.records.iter().enumerate() {
            let given = scales.given(record, &before);
            let declared = scales.forecast(&before, &given, trials)?;
            let characters = actions::judge(scales, &before, record, &given, &declared)?;
            let rolled = scales.at(Moment::Rolled(index))?;
            let after = scales.at(if index + 1 < self.records.len() {
                Moment::Before(index + 1)
            } else {
                Moment::Now
            })?;
            let of_dice = scales.worth(&rolled)?;
            let of_changes = if after.plays_the_same_as(&rolled) {
                of_dice.clone()
            } else {
                simulator.watch.expect(trials);
                scales.worth(&after)?
            };

            let points = [&values, &declared, &of_dice, &of_changes];
            for (sum, pair) in sums.iter_mut().zip(points.windows(2)) {
                sum.iter_mut()
                    .zip(pair[0].iter().zip(pair[1]))
                    .for_each(|(sum, (from, to))| *sum += to - from);
            }
            let step = |first: usize| {
                scales.step(Moments::of_differences(points[first], points[first + 1]))
            };
            let steps = Steps {
                before: scales.estimate(&before, &values),
                choices: step(0),
                luck: step(1),
                changes: step(2),
                after: scales.estimate(&after, &of_changes),
            };
            let between = [
                scales.estimate(&before, &declared),
                scales.estimate(&rolled, &of_dice),
            ];
            rounds.push(ReviewedRound {
                round: record.round,
                steps,
                characters,
                between,
            });
            (before, values) = (after, of_changes);
        }
        let [choices, luck, changes] = sums.map(|sum| scales.step(sum.into_iter().collect()));
        Ok(Review {
            metric: self.metric.clone(),
            trials,
            over: self.now.model.has_ended(),
            whole_game: Steps {
                before: rounds[0].steps.before,
                choices,
                luck,
                changes,
                after: rounds[rounds.len() - 1].steps.after,
            },
            turning_points: turning_points::find(scales, &rounds)?,
            rounds,
            seed: simulator.seed,
        })
    }
}

impl Scales<'_> {
    fn at(self, moment: Moment) -> Result<Loaded, Refusal> {
        (self.plan.rewind)(moment).inspect(|scenario| self.opening.lend_skill(scenario))
    }

    fn metric_in(self, scenario: &Loaded) -> Result<MetricId, Refusal> {
        Ok(metric_named(scenario, &self.plan.metric.name)?.0)
    }

    /// The declared actions of those who are still in the file. One for someone who is not is left to the tactic.
    fn given(self, record: &Record, before: &Loaded) -> Given {
        let actions = record.declared().filter_map(|action| {
            let reads = |action: &Setting| {
                before.live().is_some_and(|live| {
                    live.declared(std::slice::from_ref(action), before.lang())
                        .is_ok()
                })
            };
            let left = Setting {
                value: String::new(),
                ..action.clone()
            };
            [action, left].into_iter().find(reads)
        });
        Given {
            actions: actions.collect(),
            rolls: Vec::new(),
            choices: Vec::new(),
            seed: self.simulator.seed,
            trial: 1,
        }
    }

    /// The round with every roll and choice as it fell.
    fn as_played(self, record: &Record, before: &Loaded) -> Given {
        let settings = |entries: &[Entry], flag| {
            Vec::from_iter(entries.iter().map(|entry| entry.setting(flag)))
        };
        Given {
            actions: self.given(record, before).actions,
            rolls: settings(&record.rolls, "--roll"),
            choices: settings(&record.choices, "--choose"),
            ..record.given()
        }
    }

    /// The metric in each trial, under the scenario's own play.
    fn worth(self, scenario: &Loaded) -> Result<Vec<i32>, Refusal> {
        let (model, metric) = (scenario.model.as_ref(), self.metric_in(scenario)?);
        let read = |values: &[i32]| model.survival().of_whole_game(metric, values);
        Ok(self.simulator.readings(model, read, 1..self.trials + 1)?)
    }

    fn forecast(self, before: &Loaded, given: &Given, trials: u64) -> Result<Vec<i32>, Refusal> {
        let (survival, metric) = (before.model.survival(), self.metric_in(before)?);
        self.simulator.forecast(
            before,
            given,
            &|values| survival.of_whole_game(metric, values),
            1..trials + 1,
        )
    }

    fn estimate(self, scenario: &Loaded, values: &[i32]) -> Estimate {
        let (model, moments) = (&scenario.model, Moments::from_iter(values.iter().copied()));
        match self.metric_in(scenario) {
            Ok(metric) => model.estimate(metric, moments),
            _ => Estimate::exact(moments.average()),
        }
    }

    fn difference(self, moments: Moments) -> Difference {
        let span = self
            .metric_in(self.opening)
            .map(|metric| self.opening.model.span(metric));
        match span {
            Ok(span) if moments.squares > 0 => Difference::new(moments, [span; 2]),
            _ => Difference::of_identical(moments),
        }
    }

    fn step(self, moments: Moments) -> Estimate {
        self.difference(moments).estimate
    }

    /// 1 if more of the metric is better, else −1.
    fn sign(self) -> i32 {
        if self.plan.metric.family.better == Better::Higher {
            1
        } else {
            -1
        }
    }

    /// What so many points a character come to in the metric. A chance is of one thing, whatever the party.
    fn points(self, points: f64, scenario: &Loaded) -> f64 {
        let family = self.plan.metric.family;
        let is_of_one = family.unit == Unit::Probability || family.is_personal;
        points / 100.0
            * if is_of_one {
                1.0
            } else {
                scenario.model.survival().names.len() as f64
            }
    }
}
