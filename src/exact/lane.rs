//! One share of a step's states. The shares do not depend on the number of threads, and so neither
//! does any sum.

use super::factored::Outcomes;
use super::key::{Block, Key, Slots};
use super::parts::Parts;
use super::states::{Distinct, Outbox, States};
use crate::dice::Enumerator;
use crate::engine::{Changes, Game, Seating, Trial};
use std::ops::Range;

/// A lane stops for its states to be merged once they take about this much room.
const BLOCKS_IN_AN_OUTBOX: usize = 1 << 13;

pub type Enumerated<'a, G> = Trial<'a, G, Enumerator, Changes>;
/// Behind a pointer, so that the solver is compiled once for a game, and not once for each step.
pub type Step<'s, G> = &'s (dyn Fn(&mut Enumerated<G>) + Sync);

pub struct Lane<'a, G: Game> {
    pub trial: Enumerated<'a, G>,
    /// The key of the trial's state.
    held: Vec<Block>,
    /// The states that it has yet to finish.
    pub todo: Range<usize>,
    pub outbox: Outbox,
    /// Each metric's expected change in this step, apart from the running total, in which small
    /// terms would be rounded away.
    pub drift: Vec<f64>,
}

impl<'a, G: Game> Lane<'a, G> {
    pub fn new(game: &'a G, seating: Seating, parts: &Parts) -> Self {
        let mut state = game.start().clone();
        *G::seating(&mut state) = seating;
        Self {
            trial: Trial {
                game,
                round: 0,
                state,
                dice: Enumerator::default(),
                log: Changes::default(),
            },
            held: parts.start(),
            todo: 0..0,
            outbox: Outbox::new(parts.start().len()),
            drift: vec![0.0; game.metrics().count()],
        }
    }

    pub fn unpack(&mut self, key: &Key, parts: &Parts) -> &G::State {
        parts.unpack(self.trial.game, key, &mut self.trial.state, &mut self.held);
        &self.trial.state
    }

    fn next_state<'s>(&self, states: &'s States) -> Option<(&'s Key, f64)> {
        let has_room = self.outbox.len() * self.held.len() < BLOCKS_IN_AN_OUTBOX;
        (has_room && !self.todo.is_empty()).then(|| states.get(self.todo.start))
    }

    /// Plays the present sequence of draws from a state of this weight, and gives its chance.
    fn play(&mut self, key: &Key, weight: f64, parts: &Parts, step: Step<G>) -> f64 {
        self.unpack(key, parts);
        step(&mut self.trial);
        parts.repack(self.trial.game, &mut self.trial.state, &mut self.held);
        let chance = self.trial.dice.probability();
        for (metric, change) in self.trial.log.0.drain(..) {
            self.drift[metric.index()] += weight * chance * f64::from(change);
        }
        chance
    }

    pub fn pass_on(&mut self, states: &States) {
        while let Some((key, weight)) = self.next_state(states) {
            self.outbox.push(key, weight);
            self.todo.start += 1;
        }
    }

    /// It may stop between two sequences of draws of one state, since the dice keep their place.
    pub fn step(&mut self, states: &States, parts: &Parts, step: Step<G>) {
        while let Some((key, weight)) = self.next_state(states) {
            let chance = self.play(key, weight, parts, step);
            self.outbox.push(&self.held, weight * chance);
            self.todo.start += usize::from(!self.trial.dice.advance());
        }
    }

    /// All that a step makes of each of its states, none of which may change at `rest`.
    pub fn outcomes(
        &mut self,
        states: &States,
        parts: &Parts,
        rest: &Slots,
        step: Step<G>,
    ) -> Outcomes {
        let mut all = Outcomes {
            states: States::new(states.width()),
            counts: Vec::new(),
        };
        let mut of_one = Distinct::new(states.width(), 0);
        while !self.todo.is_empty() {
            let (key, weight) = states.get(self.todo.start);
            let chance = self.play(key, weight, parts, step);
            assert!(
                rest.agree(&self.held, key),
                "a step changes only the characters that it concerns"
            );
            of_one.add(&self.held, chance);
            if !self.trial.dice.advance() {
                all.counts.push(of_one.states.len());
                all.states.append(&of_one.states);
                of_one.clear();
                self.todo.start += 1;
            }
        }
        all
    }
}
