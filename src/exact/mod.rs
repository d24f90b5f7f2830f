//! Solves a small scenario as a Markov chain: each step of the game's own rules is run on every
//! reachable state under every sequence of draws, and equal states are merged between steps.

mod budget;
mod factored;
mod key;
mod lane;
mod parts;
mod states;

pub use budget::Unsolved;

use crate::dice::{Dice, Enumerator, Formula, Seed, Stream, Throw};
use crate::engine::{
    Changes, CharacterId, Game, Id, LEARNERS, Method, Metric, Results, Set, Stepper, Unit,
};
use crate::engine::{Seating, Watch};
use crate::stats::{Estimate, Z_95};
use budget::Budget;
use factored::{Factored, Merging, Transitions};
use lane::{Enumerated, Lane, Step};
use parts::Parts;
use rayon::prelude::*;
use states::{FEW_STATES, Merger, States};

const LANES: usize = 32;
/// The outcomes of all the cores of a step are held at once, so there must not be too many.
const MOST_CORES: usize = 1 << 17;
/// Playing a core is worth waking another thread for sooner than merging a state is.
const FEW_CORES: usize = 32;

struct Solver<'a, G: Game> {
    seating: Seating,
    lanes: Vec<Lane<'a, G>>,
    parts: Parts,
    states: States,
    /// Each metric's expected change so far.
    drift: Vec<f64>,
    budget: Budget<'a>,
}

/// The mean over the orders of turns.
pub fn solve<G: Game>(game: &G, seed: Seed, watch: &dyn Watch) -> Result<Results, Unsolved> {
    // From outside the pool, each of thousands of steps would wait for a worker to wake.
    rayon::scope(|_| solve_in_every_order(game, seed, watch))
}

fn solve_in_every_order<G: Game>(
    game: &G,
    seed: Seed,
    watch: &dyn Watch,
) -> Result<Results, Unsolved> {
    let learners = if game.lesson().is_some() { LEARNERS } else { 1 };
    let mut orders = Seating::all(game.turn_order(), &game.survival().names).repeat(learners);
    let each = orders.len() / learners;
    (0..)
        .zip(&mut orders)
        .for_each(|(index, seating)| seating.learner = (index / each) as u8);
    watch.expect(orders.len() as u64 * (u64::from(game.rounds()) + 1));
    let mut mean = solve_in_order(game, orders[0], seed, watch)?;
    for (&seating, count) in orders[1..].iter().zip(2u16..) {
        let results = solve_in_order(game, seating, seed, watch)?;
        let ours = mean
            .values
            .iter_mut()
            .chain(mean.curves.iter_mut().flatten());
        for (mean, new) in ours.zip(results.values.iter().chain(results.curves.iter().flatten())) {
            *mean = Estimate::exact(mean.value + (new.value - mean.value) / f64::from(count));
        }
    }
    for (id, metric) in game.metrics().iter().filter(|_| learners > 1) {
        mean.values[id.index()] = game.span(id).widen(mean.of(id), *Z_95);
        let Some(curve) = metric.curve else { continue };
        for (round, point) in mean.curves[curve.column()].iter_mut().enumerate() {
            *point = game.span_at(id, round).widen(*point, *Z_95);
        }
    }
    Ok(mean)
}

fn solve_in_order<G: Game>(
    game: &G,
    seating: Seating,
    seed: Seed,
    watch: &dyn Watch,
) -> Result<Results, Unsolved> {
    let parts = Parts::new(game);
    let mut states = States::new(parts.start().len());
    states.push(&parts.start(), 1.0);
    let budget = Budget::new(game, parts.count(), watch);
    let mut solver = Solver {
        seating,
        lanes: (0..LANES)
            .map(|_| Lane::new(game, seating, &parts))
            .collect(),
        parts,
        states,
        drift: vec![0.0; game.metrics().count()],
        budget,
    };
    let mut curves = vec![Vec::new(); game.metrics().curve_count()];
    let mut values = Vec::new();
    for round in 0..=game.rounds() {
        solver
            .lanes
            .iter_mut()
            .for_each(|lane| lane.trial.round = round);
        if round == 0 {
            game.prepare(&mut solver)
        } else if round >= game.first_round() {
            game.play_round(round, &mut solver)
        }
        solver.budget.end_round()?;
        // A finished trial changes no metric, so it can be forgotten.
        let is_over = solver.survey(|state| game.is_over(state));
        solver.states.keep(|index, _| !is_over[index]);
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

impl<'a, G: Game> Solver<'a, G> {
    /// Gives the number of lanes that have got any.
    fn share_out(&mut self, states: usize, least: usize) -> usize {
        let share = states.div_ceil(LANES).max(least);
        let starts = (0..states).step_by(share);
        for (lane, start) in self.lanes.iter_mut().zip(starts.clone()) {
            lane.todo = start..states.min(start + share);
        }
        starts.len()
    }

    fn survey<T: Send>(&mut self, look: impl Fn(&G::State) -> T + Sync) -> Vec<T> {
        self.budget.spend(self.states.len() / 4);
        let busy = self.share_out(self.states.len(), FEW_STATES);
        let (states, parts, look) = (&self.states, &self.parts, &look);
        let of_lane = |lane: &mut Lane<G>| {
            let todo = lane.todo.clone();
            Vec::from_iter(todo.map(|index| look(lane.unpack(states.get(index).0, parts))))
        };
        let seen: Vec<Vec<T>> = self.lanes[..busy].par_iter_mut().map(of_lane).collect();
        seen.into_iter().flatten().collect()
    }

    /// Has the lanes `work` through the present states, and merges what they make of them.
    fn pour(
        &mut self,
        into: &mut Merger,
        work: &(dyn Fn(&mut Lane<'a, G>, &States, &Parts) + Sync),
    ) {
        let states = self.states.take();
        let busy = self.share_out(states.len(), FEW_STATES);
        let lanes = &mut self.lanes[..busy];
        while lanes.iter().any(|lane| !lane.todo.is_empty()) && !self.budget.is_spent() {
            lanes.par_iter_mut().for_each(|lane| {
                lane.outbox.clear();
                work(lane, &states, &self.parts);
            });
            let outboxes = Vec::from_iter(lanes.iter().map(|lane| &lane.outbox));
            into.absorb(&outboxes);
            self.budget
                .spend(outboxes.iter().map(|outbox| outbox.len()).sum());
            self.budget.judge(into.len(), self.parts.settle());
        }
        self.gather_drift(busy);
    }

    /// Those who are `among` the set in some state.
    fn anywhere<I: Id>(&mut self, among: &impl Fn(&G::Roster) -> Set<I>) -> Set<I> {
        self.budget.spend(self.states.len() / 4);
        let roster = self.parts.roster_reader::<G>();
        let sets = self.states.iter().map(|(key, _)| among(roster(key)));
        sets.fold(Set::EMPTY, |all, set| all | set)
    }

    /// Runs the turn in the states where `id` is `among` the set.
    fn take_turn<I: Id>(
        &mut self,
        id: I,
        among: &(impl Fn(&G::Roster) -> Set<I> + Sync),
        turn: &impl Fn(&mut Self, I),
    ) {
        let roster = self.parts.roster_reader::<G>();
        let others = self.states.keep(|_, key| among(roster(key)).contains(id));
        drop(roster);
        turn(self, id);
        self.states.append(&others);
        self.budget.judge(self.states.len(), self.parts.settle());
    }

    fn gather_drift(&mut self, busy: usize) {
        for lane in &mut self.lanes[..busy] {
            for (total, step) in self.drift.iter_mut().zip(&mut lane.drift) {
                *total += std::mem::take(step);
            }
        }
    }

    fn step_whole(&mut self, step: Step<G>) {
        let mut next = Merger::like(&self.states);
        self.pour(&mut next, &|lane, states, parts| {
            lane.step(states, parts, step)
        });
        if !self.budget.is_spent() {
            self.states = next.finish();
        }
    }

    fn step_factored(&mut self, concerned: Set<CharacterId>, step: Step<G>) {
        let rest = self.parts.of_others(concerned);
        if rest.is_empty() || self.budget.is_spent() {
            return self.step_whole(step);
        }
        // Where nobody is concerned, hardly two states have the same rest.
        let merging = if concerned.is_empty() {
            Merging::Later
        } else {
            Merging::Now
        };
        let states = self.states.take();
        let factored = Factored::new(&states, &rest, &self.parts.start(), merging);
        if factored.cores.len() > MOST_CORES {
            drop(factored);
            self.states = states;
            return self.step_whole(step);
        }
        let busy = self.share_out(factored.cores.len(), FEW_CORES);
        let play = |lane: &mut Lane<G>| lane.outcomes(&factored.cores, &self.parts, &rest, step);
        let outcomes: Vec<_> = self.lanes[..busy].par_iter_mut().map(play).collect();
        self.gather_drift(busy);
        self.advance_factored(&factored, &Transitions::new(states.width(), &outcomes));
    }

    fn advance_factored(&mut self, factored: &Factored, transitions: &Transitions) {
        for shares in factored.shares().chunks(LANES) {
            let advance = |share: &&_| factored.advance(share, transitions);
            let made: Vec<_> = shares.par_iter().map(advance).collect();
            self.states
                .reserve(made.iter().map(|(states, _)| states.len()).sum());
            for (states, branches) in made {
                self.states.append(&states);
                self.budget.spend(branches);
            }
            self.budget.judge(self.states.len(), self.parts.settle());
            if self.budget.is_spent() {
                self.states.take();
                return;
            }
        }
    }
}

impl<G: Game> Stepper<G> for Solver<'_, G> {
    type Dice = Enumerator;
    type Log = Changes;

    fn step(&mut self, step: impl Fn(&mut Enumerated<G>) + Sync) {
        self.step_whole(&step);
    }

    fn step_concerning(
        &mut self,
        concerned: Set<CharacterId>,
        step: impl Fn(&mut Enumerated<G>) + Sync,
    ) {
        self.step_factored(concerned, &step);
    }

    fn for_each<I: Id>(
        &mut self,
        among: impl Fn(&G::Roster) -> Set<I> + Sync,
        turn: impl Fn(&mut Self, I),
    ) {
        let mut last = None;
        while !self.budget.is_spent() {
            let anywhere = self.anywhere(&among);
            let Some(id) = last.map_or(anywhere, |last| anywhere.after(last)).first() else {
                break;
            };
            self.take_turn(id, &among, &turn);
            last = Some(id);
        }
    }

    fn in_turn(
        &mut self,
        among: impl Fn(&G::Roster) -> Set<CharacterId> + Sync,
        turn: impl Fn(&mut Self, CharacterId),
    ) {
        let mut anywhere = self.anywhere(&among);
        for place in 0..self.seating.size() {
            let who = self.seating.at(place);
            if anywhere.contains(who) && !self.budget.is_spent() {
                self.take_turn(who, &among, &turn);
                anywhere = self.anywhere(&among);
            }
        }
    }

    fn provided(&mut self, holds: impl Fn(&G::Roster) -> bool + Sync, steps: impl Fn(&mut Self)) {
        let among = |roster: &G::Roster| Set::<CharacterId>::from_bits(holds(roster).into());
        self.take_turn(CharacterId(0), &among, &|solver, _| steps(solver));
    }

    fn with_shared_roll(&mut self, _: Stream, formula: &Formula, steps: impl Fn(&mut Self, Throw)) {
        let before = self.states.take();
        let mut after = Merger::like(&before);
        let mut dice = Enumerator::default();
        loop {
            let (roll, _) = dice.total(formula, |total| total);
            self.states = before.scaled(dice.probability());
            steps(self, roll);
            self.pour(&mut after, &|lane, states, _| lane.pass_on(states));
            if self.budget.is_spent() {
                return;
            }
            if !dice.advance() {
                break;
            }
        }
        self.states = after.finish();
    }
}
