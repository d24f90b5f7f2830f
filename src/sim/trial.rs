//! Plays one trial with seeded dice.

use super::{Sampler, Tally};
use crate::dice::{Chance, Seed, Seeded, Stream, ThreeD6};
use crate::engine::{Game, Id, Observer, Play, Set, Stepper};

/// An observer that follows the rounds of a trial.
pub trait Record<Event>: Observer<Event> {
    fn begin_trial(&mut self);
    fn next_round(&mut self);
}

pub fn start<G: Game, O>(game: &G, log: O) -> Play<'_, G, Seeded, O> {
    Play { game, state: game.start().clone(), dice: Seeded::new(Seed(0), 0), log }
}

pub fn play<G: Game, O: Record<G::Event>>(play: &mut Play<'_, G, Seeded, O>, seed: Seed, trial: u64) {
    let game = play.game;
    game.reset(&mut play.state);
    play.dice = Seeded::new(seed, trial);
    play.log.begin_trial();
    game.prepare(play);
    for round in 1..game.rounds() + 1 {
        if game.is_over(&play.state) {
            break;
        }
        play.dice.next_round();
        play.log.next_round();
        game.play_round(round, play);
    }
}

impl<G: Game> Sampler for Play<'_, G, Seeded, Tally> {
    fn play(&mut self, seed: Seed, trial: u64) -> &[i32] {
        play(self, seed, trial);
        self.log.values()
    }

    fn into_tally(self: Box<Self>) -> Tally {
        self.log
    }
}

/// With a single state, the steps of a round are plain calls.
impl<G: Game, C: Chance, O: Observer<G::Event>> Stepper<G> for Play<'_, G, C, O> {
    type Dice = C;
    type Log = O;

    #[inline(always)]
    fn step(&mut self, step: impl Fn(&mut Play<'_, G, C, O>)) {
        step(self);
    }

    #[inline(always)]
    fn for_each<I: Id>(&mut self, among: impl Fn(&G::State) -> Set<I>, turn: impl Fn(&mut Self, I)) {
        let mut waiting = among(&self.state);
        while let Some(id) = waiting.first() {
            turn(self, id);
            waiting = among(&self.state).after(id);
        }
    }

    #[inline(always)]
    fn with_shared_roll(&mut self, stream: Stream, steps: impl Fn(&mut Self, ThreeD6)) {
        self.dice.stream(stream);
        let (roll, ()) = self.dice.total_3d6(|_| ());
        steps(self, roll);
    }
}
