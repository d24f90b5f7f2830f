//! Solves a small scenario as a Markov chain: each step of the game's own rules is run on every
//! reachable state under every sequence of draws, and equal states are merged between steps.

mod budget;
mod parts;
mod states;

pub use budget::Unsolved;

use crate::dice::{Dice, Enumerator, Seed, Stream, ThreeD6};
use crate::engine::Watch;
use crate::engine::rotations;
use crate::engine::{
    Curve, Game, Id, Method, Metric, MetricId, Observer, Results, Set, Stepper, Trial, Unit,
};
use crate::stats::Estimate;
use budget::Budget;
use parts::Parts;
use states::{Merger, States};

/// The changes to metrics along one sequence of draws, kept until its chance is known.
#[derive(Default)]
pub struct Changes(Vec<(MetricId, i32)>);

impl<Event> Observer<Event> for Changes {
    fn add(&mut self, metric: MetricId, change: i32) {
        if change != 0 {
            self.0.push((metric, change));
        }
    }

    fn shift(&mut self, curve: Curve, change: i32) {
        Observer::<Event>::add(self, curve.metric, change);
    }
}

struct Solver<'a, G: Game> {
    trial: Trial<'a, G, Enumerator, Changes>,
    parts: Parts,
    states: States,
    /// Each metric's expected change so far.
    drift: Vec<f64>,
    budget: Budget<'a>,
}

/// Under a rotating order of turns, the mean of the orders.
pub fn solve<G: Game>(game: &G, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved> {
    let mut mean = solve_as_listed(game, seed, watch)?;
    for (rotation, count) in rotations(game).iter().zip(2u8..) {
        let results = solve_as_listed(&rotation.game, seed, watch)?;
        let include = |mean: &mut Estimate, new: Estimate| {
            *mean = Estimate::exact(mean.value + (new.value - mean.value) / f64::from(count));
        };
        for (id, metric) in rotation.game.metrics().iter() {
            let listed = rotation.as_listed[id.index()];
            include(&mut mean.values[listed.index()], results.of(id));
            if let (Some(theirs), Some(ours)) = (metric.curve, game.metrics()[listed].curve) {
                for (mean, &new) in mean.curves[ours.column()]
                    .iter_mut()
                    .zip(results.curve(theirs))
                {
                    include(mean, new);
                }
            }
        }
    }
    Ok(mean)
}

fn solve_as_listed<G: Game>(game: &G, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved> {
    let mut trial = Trial {
        game,
        round: 0,
        state: game.start().clone(),
        dice: Enumerator::default(),
        log: Changes::default(),
    };
    let parts = Parts::new(game, &mut trial.state);
    let mut states = States::new(parts.key().len());
    states.push(parts.key(), 1.0);
    let budget = Budget::new(game.rounds(), parts.key().len(), watch);
    let mut solver = Solver {
        trial,
        parts,
        states,
        drift: vec![0.0; game.metrics().count()],
        budget,
    };
    let mut curves = vec![Vec::new(); game.metrics().curve_count()];
    let mut values = Vec::new();
    for round in 0..=game.rounds() {
        solver.trial.round = round;
        if round == 0 {
            game.prepare(&mut solver)
        } else if round >= game.first_round() {
            game.play_round(round, &mut solver)
        }
        solver.budget.end_round()?;
        // A finished trial changes no metric, so it can be forgotten.
        let is_over = solver.survey(|state| game.is_over(state));
        solver.states = solver.states.split(|index| !is_over[index]).0;
        values = game
            .metrics()
            .iter()
            .map(|(id, metric)| expectation(metric, solver.drift[id.index()]))
            .collect();
        for curve in game.metrics().iter().filter_map(|(_, metric)| metric.curve) {
            curves[curve.column()].push(values[curve.metric.index()]);
        }
    }
    Ok(Results {
        method: Method::Exact,
        seed,
        trials: 0,
        rounds_played: 0,
        is_partial: false,
        values,
        curves,
    })
}

/// Millions of sums leave an error near 10⁻¹³, which must not make a certainty look like 99.99…%.
fn expectation(metric: &Metric, drift: f64) -> Estimate {
    let is_whole = drift.round() != 0.0 && (drift - drift.round()).abs() < 1e-11;
    let value = f64::from(metric.start) + if is_whole { drift.round() } else { drift };
    Estimate::exact(if metric.family.unit == Unit::Probability {
        value.clamp(0.0, 1.0)
    } else {
        value
    })
}

impl<G: Game> Solver<'_, G> {
    fn survey<T>(&mut self, look: impl Fn(&G::State) -> T) -> Vec<T> {
        self.budget.spend(self.states.len() / 4);
        let look = |(key, _)| {
            self.parts
                .unpack(self.trial.game, key, &mut self.trial.state);
            look(&self.trial.state)
        };
        self.states.iter().map(look).collect()
    }
}

impl<G: Game> Stepper<G> for Solver<'_, G> {
    type Dice = Enumerator;
    type Log = Changes;

    fn step(&mut self, step: impl Fn(&mut Trial<'_, G, Enumerator, Changes>)) {
        let (game, trial) = (self.trial.game, &mut self.trial);
        let states = self.states.take();
        let mut next = Merger::like(&states);

        // Summed apart from the running total, where small terms would be rounded away.
        let mut drift = vec![0.0; self.drift.len()];
        for (before, weight) in states.iter() {
            loop {
                self.parts.unpack(game, before, &mut trial.state);
                step(trial);
                let weight = weight * trial.dice.probability();
                for (metric, change) in trial.log.0.drain(..) {
                    drift[metric.index()] += weight * f64::from(change);
                }
                self.parts.repack(game, &mut trial.state);
                next.add(self.parts.key(), weight);
                if !self.budget.allows(next.len(), self.parts.count()) {
                    return;
                }
                if !trial.dice.advance() {
                    break;
                }
            }
        }
        self.drift
            .iter_mut()
            .zip(drift)
            .for_each(|(total, step)| *total += step);
        self.states = next.finish();
    }

    fn for_each<I: Id>(
        &mut self,
        among: impl Fn(&G::State) -> Set<I>,
        turn: impl Fn(&mut Self, I),
    ) {
        let mut last = None;
        while !self.budget.is_spent() {
            let sets = self.survey(&among);
            let anywhere = sets.iter().fold(Set::EMPTY, |all, &set| all | set);
            let Some(id) = last.map_or(anywhere, |last| anywhere.after(last)).first() else {
                break;
            };
            let (members, others) = if sets.iter().all(|set| set.contains(id)) {
                let all = self.states.take();
                (all, self.states.take())
            } else {
                self.states.split(|index| sets[index].contains(id))
            };
            drop(sets);
            self.states = members;
            turn(self, id);
            self.states.append(&others);
            self.budget.allows(self.states.len(), self.parts.count());
            last = Some(id);
        }
    }

    fn with_shared_roll(&mut self, _: Stream, steps: impl Fn(&mut Self, ThreeD6)) {
        let before = self.states.take();
        let mut after = Merger::like(&before);
        let mut dice = Enumerator::default();
        loop {
            let (roll, _) = dice.total_3d6(|total| total);
            self.states = before.scaled(dice.probability());
            steps(self, roll);
            self.budget.spend(self.states.len() / 2);
            self.states
                .take()
                .iter()
                .for_each(|(key, weight)| after.add(key, weight));
            if !self.budget.allows(after.len(), self.parts.count()) {
                return;
            }
            if !dice.advance() {
                break;
            }
        }
        self.states = after.finish();
    }
}
