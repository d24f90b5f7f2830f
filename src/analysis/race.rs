//! Ranks variants of a scenario on the same dice, for the party and for one character, and stops
//! playing those that are clearly behind.

use super::compare::exact_difference;
use super::{Approach, Refusal, Simulator};
use crate::engine::{Better, CharacterId, Id, MetricId, SampleSize};
use crate::model::Model;
use crate::stats::{Difference, Estimate, Moments, Span, beyond_noise};
use serde::Serialize;

const LEAST_HEAT: u64 = 2_000;
/// The games of a heat are held in memory, for all the runners together.
const MOST_HELD: u64 = 1 << 22;
/// The chance of so large a lead by luck at which a runner is stopped. It allows for many looks.
const CLEARLY: f64 = 1e-4;
/// A smaller gain in a chance to survive decides nothing.
pub const LEAST_GAIN: f64 = 0.005;
const LEAST_TRIALS: u64 = 100;

#[derive(Clone, Copy)]
pub enum Side {
    Party,
    /// The character comes through: gets out, or with no goal survives.
    Own,
    Survival,
}

const SIDES: usize = 3;

/// One variant, with the metric of each [`Side`].
pub struct Runner<'a> {
    model: &'a dyn Model,
    metrics: [MetricId; SIDES],
    /// Those who fall clearly behind it are stopped. If any runner does, only such a one can be the best.
    pub sets_the_pace: bool,
}

impl<'a> Runner<'a> {
    pub fn new(model: &'a dyn Model, metric: MetricId, who: CharacterId) -> Self {
        Self {
            model,
            metrics: [
                metric,
                model.survival().comes_through(who),
                model.survival().each.of(who.index()).metric,
            ],
            sets_the_pace: false,
        }
    }
}

/// How long a race is.
#[derive(Clone, Copy)]
pub enum Length {
    /// For each runner that is not stopped.
    Each(SampleSize),
    /// Games for all the runners together.
    Shared(u64),
}

/// Where one runner ended.
#[derive(Clone, Serialize)]
pub struct Placing {
    pub metric: Estimate,
    pub survival: Estimate,
    /// The character's chance of getting out; None in a scenario with no goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub escape: Option<Estimate>,
    /// How much worse its metric is than the best's.
    pub behind_best: Estimate,
    /// It is not behind the best beyond noise.
    pub tied: bool,
    /// From 1. A new one begins only where the gap to the runner above is beyond noise.
    pub rank: usize,
    pub trials: SampleSize,
    /// Its place in the list of runners.
    #[serde(skip)]
    pub runner: usize,
    /// It is the one recommended, or exactly its equal.
    #[serde(skip)]
    pub is_best: bool,
}

impl Placing {
    /// The character's own chance of coming through.
    pub fn own(&self) -> Estimate {
        self.escape.unwrap_or(self.survival)
    }
}

pub struct Race {
    /// 1 if more of the party's metric is better, else −1.
    sign: i32,
    spans: [Span; SIDES],
    has_goal: bool,
    /// For each runner, whether it may be called the best.
    is_eligible: Vec<bool>,
    /// Each runner's figures, on its own games.
    figures: Vec<[Estimate; SIDES]>,
    trials: Vec<SampleSize>,
    /// For each runner and each earlier one, its lead in the games that both played. Empty if they were solved exactly.
    leads: Vec<Vec<[Moments; SIDES]>>,
    running: Vec<usize>,
}

impl Race {
    /// There must be a runner.
    pub fn run(runners: &[Runner], length: Length, simulator: Simulator) -> Result<Self, Refusal> {
        let Runner { model, metrics, .. } = runners[0];
        // The spans know the luck of learning only afterwards.
        runners
            .iter()
            .try_for_each(|runner| simulator.prepare(runner.model))?;
        let is_paced = runners.iter().any(|runner| runner.sets_the_pace);
        let mut race = Self {
            sign: if model.metrics()[metrics[0]].family.better == Better::Higher {
                1
            } else {
                -1
            },
            has_goal: model.survival().escape.is_some(),
            is_eligible: runners
                .iter()
                .map(|runner| runner.sets_the_pace || !is_paced)
                .collect(),
            spans: std::array::from_fn(|side| {
                runners
                    .iter()
                    .map(|runner| runner.model.span(runner.metrics[side]))
                    .fold(model.span(metrics[side]), Span::or)
            }),
            figures: vec![[Estimate::exact(0.0); SIDES]; runners.len()],
            trials: vec![SampleSize::Exact; runners.len()],
            leads: Vec::new(),
            running: (0..runners.len()).collect(),
        };
        match length {
            Length::Each(SampleSize::Exact) => {
                for (runner, figures) in runners.iter().zip(&mut race.figures) {
                    let results = simulator.results(runner.model, Approach::Exact)?;
                    *figures = runner.metrics.map(|metric| results.of(metric));
                }
            }
            Length::Each(SampleSize::Games(each)) => {
                race.sample(runners, each, u64::MAX, simulator)?
            }
            Length::Shared(games) => {
                race.sample(runners, (games / 4).max(LEAST_TRIALS), games, simulator)?
            }
        }
        Ok(race)
    }

    fn sample(
        &mut self,
        runners: &[Runner],
        most_each: u64,
        mut budget: u64,
        simulator: Simulator,
    ) -> Result<(), Refusal> {
        self.leads = (0..runners.len())
            .map(|earlier| vec![Default::default(); earlier])
            .collect();
        let (mut own, mut played) = (vec![[Moments::default(); SIDES]; runners.len()], 0);
        let mut to_come = budget.min(most_each.saturating_mul(runners.len() as u64));
        simulator.watch.expect(to_come);
        loop {
            let count = self.running.len() as u64;
            let affordable = (budget / count).max(if played == 0 { LEAST_TRIALS } else { 0 });
            // Even the worst are worth a figure that can be read.
            let wanted = if played == 0 {
                (most_each / 16).min(affordable / 3)
            } else {
                played / 2
            };
            let heat = wanted
                .max(LEAST_HEAT)
                .min(MOST_HELD / count)
                .min(affordable)
                .min(most_each - played);
            if heat == 0 {
                simulator.watch.forgo(to_come);
                return Ok(());
            }
            let mut heats: Vec<Vec<[i32; SIDES]>> = Vec::new();
            for &index in &self.running {
                let Runner { model, metrics, .. } = runners[index];
                let read = |values: &[i32]| metrics.map(|metric| values[metric.index()]);
                let values = simulator.readings(model, read, played + 1..played + heat + 1)?;
                for side in 0..SIDES {
                    own[index][side].merge(values.iter().map(|value| value[side]).collect());
                    self.figures[index][side] = model.estimate(metrics[side], own[index][side]);
                    for (&earlier, theirs) in self.running.iter().zip(&heats) {
                        let leads = values
                            .iter()
                            .zip(theirs)
                            .map(|(ours, theirs)| ours[side] - theirs[side]);
                        self.leads[index][earlier][side].merge(leads.collect());
                    }
                }
                self.trials[index] = SampleSize::Games(played + heat);
                heats.push(values);
            }
            (played, budget) = (played + heat, budget.saturating_sub(heat * count));
            self.running = self
                .running
                .iter()
                .copied()
                .filter(|&index| self.is_in_contention(index, runners))
                .collect();
            let left = budget.min((most_each - played).saturating_mul(self.running.len() as u64));
            simulator
                .watch
                .forgo(to_come.saturating_sub(heat * count + left));
            to_come = left;
        }
    }

    /// It may yet be the best for the party, or better than that for the character.
    fn is_in_contention(&self, index: usize, runners: &[Runner]) -> bool {
        let pacesetters = || {
            self.running
                .iter()
                .copied()
                .filter(|&other| runners[other].sets_the_pace)
        };
        let is_beaten = |side| {
            pacesetters().any(|other| {
                let lead = self.lead(other, index, side);
                lead.moments.sum > 0 && lead.p_value() < CLEARLY
            })
        };
        let may_gain = || {
            let gain = self
                .lead(index, self.best_of(pacesetters()), Side::Own)
                .estimate;
            runners[index].sets_the_pace && gain.value + 2.0 * gain.margin() >= LEAST_GAIN
        };
        !is_beaten(Side::Party) || !is_beaten(Side::Own) && may_gain()
    }

    fn is_exact(&self) -> bool {
        self.leads.is_empty()
    }

    /// How much better one runner did than another.
    pub fn lead(&self, one: usize, other: usize, side: Side) -> Difference {
        let sign = match side {
            Side::Party => self.sign,
            Side::Own | Side::Survival => 1,
        };
        let side = side as usize;
        if one == other {
            return Difference::of_identical(Moments::default());
        }
        if self.is_exact() {
            let lead =
                exact_difference(self.figures[other][side], self.figures[one][side]).unwrap_or(0.0);
            return Difference::of_exact(lead * f64::from(sign), [self.spans[side]; 2]);
        }
        let moments = self.leads[one.max(other)][one.min(other)][side];
        let moments = if (one > other) == (sign > 0) {
            moments
        } else {
            moments.negated()
        };
        Difference::new(moments, [self.spans[side]; 2])
    }

    /// Which of these leads are beyond noise, allowing for how many there are.
    pub fn are_real(&self, leads: &[Difference]) -> Vec<bool> {
        let is_certain = beyond_noise(leads);
        leads
            .iter()
            .zip(is_certain)
            .map(|(lead, is_certain)| is_certain && lead.estimate.value > 0.0)
            .collect()
    }

    /// Whether a lead is real, if it is the one that looks largest out of so many.
    fn stands_out(&self, lead: &Difference, count: usize) -> bool {
        lead.estimate.value > 0.0 && lead.stands_out_of(count)
    }

    /// Whether the two came out the same in every game.
    pub fn are_alike(&self, one: usize, other: usize) -> bool {
        [Side::Party, Side::Own]
            .iter()
            .map(|&side| self.lead(one, other, side))
            .all(|lead| lead.moments.squares == 0 && lead.estimate.value == 0.0)
    }

    /// The first of equals.
    fn best_of(&self, runners: impl Iterator<Item = usize>) -> usize {
        let loss = |index: usize| -f64::from(self.sign) * self.figures[index][0].value;
        runners
            .min_by(|&a, &b| loss(a).total_cmp(&loss(b)))
            .unwrap_or(0)
    }

    /// The best first.
    pub fn placings(&self) -> Vec<Placing> {
        let count = self.figures.len();
        let best = self.best_of(
            self.running
                .iter()
                .copied()
                .filter(|&index| self.is_eligible[index]),
        );
        let placing = |runner: usize| {
            // One that was stopped had its own share of luck, which its gap to the best is free of.
            let figure = |side: Side, sign: i32| {
                if self.trials[runner] == self.trials[best] {
                    return self.figures[runner][side as usize];
                }
                let mut gap = self.lead(runner, best, side).estimate;
                gap = if sign > 0 {
                    gap
                } else {
                    Estimate::exact(0.0).less(gap)
                };
                self.figures[best][side as usize].moved_by(gap, self.spans[side as usize])
            };
            let personal = |side: Side| {
                let (by_gap, own) = (figure(side, 1), self.figures[runner][side as usize]);
                if own.margin() < by_gap.margin() {
                    own
                } else {
                    by_gap
                }
            };
            let behind = self.lead(best, runner, Side::Party);
            Placing {
                metric: figure(Side::Party, self.sign),
                survival: personal(Side::Survival),
                escape: self.has_goal.then(|| personal(Side::Own)),
                behind_best: behind.estimate,
                // The best was picked for its luck too, so any pair could have been this one.
                tied: !self.stands_out(&behind, count * (count - 1)),
                rank: 1,
                trials: self.trials[runner],
                runner,
                is_best: self.is_eligible[runner] && behind.estimate == Estimate::exact(0.0),
            }
        };
        let mut placings: Vec<Placing> = (0..count)
            .filter(|&index| index != best)
            .map(placing)
            .collect();
        placings.sort_by(|a, b| a.behind_best.value.total_cmp(&b.behind_best.value));
        placings.insert(0, placing(best));
        for place in 1..count {
            let (above, own) = (&placings[place - 1], &placings[place]);
            let is_apart = !own.tied
                && self.stands_out(&self.lead(above.runner, own.runner, Side::Party), count);
            placings[place].rank = above.rank + usize::from(is_apart);
        }
        placings
    }
}
