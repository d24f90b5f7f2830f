//! One share of a step's states. The shares do not depend on the number of threads, and so neither
//! does any sum.

use super::parts::Parts;
use super::states::{Distinct, Outbox, States};
use crate::dice::Enumerator;
use crate::engine::{Changes, Game, MetricId, Trial};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// A lane stops for its states to be merged once they take about this much room.
const NUMBERS_IN_AN_OUTBOX: usize = 1 << 15;

pub type Enumerated<'a, G> = Trial<'a, G, Enumerator, Changes>;

pub struct Lane<'a, G: Game> {
    pub trial: Enumerated<'a, G>,
    /// The key of the trial's state.
    held: Vec<u32>,
    /// The states that it has yet to finish.
    pub todo: Range<usize>,
    pub outbox: Outbox,
    /// Each metric's expected change in this step, apart from the running total, in which small
    /// terms would be rounded away.
    pub drift: Vec<f64>,
}

/// All that a step can make of one state.
struct Outcomes {
    states: States,
    drift: Vec<(MetricId, f64)>,
}

/// What one thread has worked out of a step that concerns one character, with the others left out.
#[derive(Default)]
pub struct Memo {
    known: FxHashMap<Box<[u32]>, Outcomes>,
    numbers: usize,
}

impl Memo {
    pub fn keep_within(&mut self, numbers: usize) {
        if self.numbers > numbers {
            *self = Self::default();
        }
    }
}

impl<'a, G: Game> Lane<'a, G> {
    pub fn new(game: &'a G, parts: &Parts) -> Self {
        Self {
            trial: Trial {
                game,
                round: 0,
                state: game.start().clone(),
                dice: Enumerator::default(),
                log: Changes::default(),
            },
            held: parts.start.clone(),
            todo: 0..0,
            outbox: Outbox::new(parts.start.len()),
            drift: vec![0.0; game.metrics().count()],
        }
    }

    pub fn unpack(&mut self, key: &[u32], parts: &Parts) -> &G::State {
        parts.unpack(self.trial.game, key, &mut self.trial.state, &mut self.held);
        &self.trial.state
    }

    fn next_state<'s>(&self, states: &'s States) -> Option<(&'s [u32], f64)> {
        let has_room = self.outbox.len() * self.held.len() < NUMBERS_IN_AN_OUTBOX;
        (has_room && !self.todo.is_empty()).then(|| states.get(self.todo.start))
    }

    /// Plays the present sequence of draws, and gives its chance.
    fn play(&mut self, key: &[u32], parts: &Parts, step: impl Fn(&mut Enumerated<G>)) -> f64 {
        self.unpack(key, parts);
        step(&mut self.trial);
        parts.repack(self.trial.game, &mut self.trial.state, &mut self.held);
        self.trial.dice.probability()
    }

    pub fn pass_on(&mut self, states: &States) {
        while let Some((key, weight)) = self.next_state(states) {
            self.outbox.push(key, weight);
            self.todo.start += 1;
        }
    }

    /// It may stop between two sequences of draws of one state, since the dice keep their place.
    pub fn step(&mut self, states: &States, parts: &Parts, step: impl Fn(&mut Enumerated<G>)) {
        while let Some((key, weight)) = self.next_state(states) {
            let weight = weight * self.play(key, parts, &step);
            for (metric, change) in self.trial.log.0.drain(..) {
                self.drift[metric.index()] += weight * f64::from(change);
            }
            self.outbox.push(&self.held, weight);
            self.todo.start += usize::from(!self.trial.dice.advance());
        }
    }

    /// For a step that neither reads nor changes the parts at `others`.
    pub fn step_alone(
        &mut self,
        states: &States,
        parts: &Parts,
        (others, memo): (&[usize], &mut Memo),
        step: impl Fn(&mut Enumerated<G>),
    ) {
        let mut key = parts.start.clone();
        while let Some((before, weight)) = self.next_state(states) {
            key.copy_from_slice(before);
            others
                .iter()
                .for_each(|&slot| key[slot] = parts.start[slot]);
            let outcomes = match memo.known.get(&key[..]) {
                Some(outcomes) => outcomes,
                None => {
                    let outcomes = self.outcomes(&key, parts, others, &step);
                    memo.numbers += (outcomes.states.len() + 1) * (key.len() + 16);
                    memo.known.entry(key[..].into()).or_insert(outcomes)
                }
            };
            for &(metric, change) in &outcomes.drift {
                self.drift[metric.index()] += weight * change;
            }
            for (after, chance) in outcomes.states.iter() {
                key.copy_from_slice(after);
                others.iter().for_each(|&slot| key[slot] = before[slot]);
                self.outbox.push(&key, weight * chance);
            }
            self.todo.start += 1;
        }
    }

    fn outcomes(
        &mut self,
        key: &[u32],
        parts: &Parts,
        others: &[usize],
        step: impl Fn(&mut Enumerated<G>),
    ) -> Outcomes {
        let (mut after, mut drift) = (Distinct::new(key.len(), 0), Vec::<(MetricId, f64)>::new());
        loop {
            let chance = self.play(key, parts, &step);
            assert!(
                others.iter().all(|&slot| self.held[slot] == key[slot]),
                "a step about one character changes no other"
            );
            for (metric, change) in self.trial.log.0.drain(..) {
                let change = chance * f64::from(change);
                match drift.iter_mut().find(|(known, _)| *known == metric) {
                    Some((_, total)) => *total += change,
                    None => drift.push((metric, change)),
                }
            }
            after.add(&self.held, chance);
            if !self.trial.dice.advance() {
                let states = after.states;
                return Outcomes { states, drift };
            }
        }
    }
}
