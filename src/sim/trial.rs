//! Plays one trial with seeded dice.

use super::{Sampler, Tally};
use crate::dice::{Dice, Formula, Seed, Seeded, Stream, Throw};
use crate::engine::{CharacterId, Game, Id, Observer, Set, Stepper, Trial};

/// An observer that follows the rounds of a trial.
pub trait RoundObserver<Event>: Observer<Event> {
    fn begin_trial(&mut self);
    fn next_round(&mut self);
}

pub fn start<G: Game, O>(game: &G, log: O) -> Trial<'_, G, Seeded, O> {
    Trial {
        game,
        round: 0,
        state: game.start().clone(),
        dice: Seeded::new(Seed(0), 0),
        log,
    }
}

pub fn play<G: Game, O: RoundObserver<G::Event>>(
    trial: &mut Trial<'_, G, Seeded, O>,
    seed: Seed,
    number: u64,
) {
    reset(trial, seed, number);
    play_on(
        trial,
        trial.game.rounds(),
        #[inline(always)]
        |trial| trial.game.play_round(trial.round, trial),
    );
}

/// Makes the trial the one of this number, as the file has it start.
#[inline(always)]
pub fn reset<G: Game, O: RoundObserver<G::Event>>(
    trial: &mut Trial<'_, G, Seeded, O>,
    seed: Seed,
    number: u64,
) {
    trial.game.reset(&mut trial.state);
    trial.round = 0;
    trial.dice = Seeded::new(seed, number);
    G::seating(&mut trial.state).arrange(trial.game.turn_order(), number, &mut trial.dice);
    trial.log.begin_trial();
}

/// Plays a trial that has been [`reset`] up to round `last`, each round by `play_round`.
#[inline(always)]
pub fn play_on<G: Game, O: RoundObserver<G::Event>>(
    trial: &mut Trial<'_, G, Seeded, O>,
    last: u16,
    play_round: impl FnMut(&mut Trial<'_, G, Seeded, O>),
) {
    prepare(trial);
    play_rounds(trial, last, play_round);
}

#[inline(always)]
fn next_round<G: Game, O: RoundObserver<G::Event>>(trial: &mut Trial<'_, G, Seeded, O>) {
    trial.round += 1;
    trial.dice.next_round();
    trial.log.next_round();
}

/// All that comes before the first round that is played.
#[inline(always)]
pub fn prepare<G: Game, O: RoundObserver<G::Event>>(trial: &mut Trial<'_, G, Seeded, O>) {
    let game = trial.game;
    game.prepare(trial);
    (1..game.first_round()).for_each(|_| next_round(trial));
}

#[inline(always)]
pub fn play_rounds<G: Game, O: RoundObserver<G::Event>>(
    trial: &mut Trial<'_, G, Seeded, O>,
    last: u16,
    mut play_round: impl FnMut(&mut Trial<'_, G, Seeded, O>),
) {
    while trial.round < last && !trial.game.is_over(&trial.state) {
        next_round(trial);
        play_round(trial);
    }
}

impl<G: Game> Sampler for Trial<'_, G, Seeded, Tally> {
    fn play(&mut self, seed: Seed, trial: u64) -> &[i32] {
        play(self, seed, trial);
        self.log.values()
    }

    fn into_tally(self: Box<Self>) -> Tally {
        self.log
    }
}

/// With a single state, the steps of a round are plain calls.
impl<G: Game, D: Dice, O: Observer<G::Event>> Stepper<G> for Trial<'_, G, D, O> {
    type Dice = D;
    type Log = O;

    #[inline(always)]
    fn step(&mut self, step: impl Fn(&mut Trial<'_, G, D, O>)) {
        step(self);
    }

    #[inline(always)]
    fn for_each<I: Id>(
        &mut self,
        among: impl Fn(&G::Roster) -> Set<I>,
        turn: impl Fn(&mut Self, I),
    ) {
        let mut waiting = among(G::roster(&self.state));
        while let Some(id) = waiting.first() {
            turn(self, id);
            waiting = among(G::roster(&self.state)).after(id);
        }
    }

    #[inline(always)]
    fn in_turn(
        &mut self,
        among: impl Fn(&G::Roster) -> Set<CharacterId>,
        turn: impl Fn(&mut Self, CharacterId),
    ) {
        let (mut place, mut passed) = (0, Set::EMPTY);
        let mut waiting = among(G::roster(&self.state));
        while !waiting.is_empty() {
            let who = G::seating(&mut self.state).at(place);
            place += 1;
            passed.insert(who);
            if waiting.contains(who) {
                turn(self, who);
                waiting = among(G::roster(&self.state)) - passed;
            }
        }
    }

    #[inline(always)]
    fn provided(&mut self, holds: impl Fn(&G::Roster) -> bool, steps: impl Fn(&mut Self)) {
        if holds(G::roster(&self.state)) {
            steps(self);
        }
    }

    #[inline(always)]
    fn with_shared_roll(
        &mut self,
        stream: Stream,
        formula: &Formula,
        steps: impl Fn(&mut Self, Throw),
    ) {
        self.dice.stream(stream);
        let (roll, _) = self.dice.total(formula, |total| total);
        steps(self, roll);
    }
}
