//! The rules, a file for each topic of the book. This one gives the order of a round.

mod bonds;
mod conditions;
pub mod events;
mod fight;
mod moves;
mod powers;
mod roll;

#[cfg(test)]
mod tests;

pub use conditions::roll_healing;
pub use roll::{Purchase, Purchases};

use super::Evergreen;
use super::setup::{Scene, Slot};
use super::state::Party;
use super::terms::{Counter, Move, Stat};
use crate::dice::{Dice, Stream};
use crate::engine::{self, CharacterId, Observer, Set, Stepper};
use crate::text::Word;
use events::Event;

/// A game of The Evergreen State in progress.
type Trial<'a, D, O> = engine::Trial<'a, Evergreen, D, O>;

pub trait Log: Observer<Event> {}

impl<O: Observer<Event>> Log for O {}

/// What a stream of dice is for. Each has three, for the three counters or tracks.
#[derive(Clone, Copy)]
enum Phase {
    Compel,
    Roll,
    Healing,
}

impl Phase {
    fn of(self, who: CharacterId, which: impl Word) -> Stream {
        Stream {
            phase: self as u8 * 3 + which.index() as u8,
            subject: who.0,
        }
    }
}

impl Party {
    fn participants(&self, scene: &Scene) -> Set<CharacterId> {
        scene.who - self.lost - self.fled
    }
}

pub fn prepare(game: &Evergreen, stepper: &mut impl Stepper<Evergreen>) {
    stepper.step(|trial| game.everyone.for_each(|who| trial.introduce(who)));
}

pub fn play_round(game: &Evergreen, round: u16, stepper: &mut impl Stepper<Evergreen>) {
    let slot = game.schedule[usize::from(round) - 1];
    let scene = &game.scenes[slot.scene];
    stepper.step(|trial| {
        trial.log.tell(|| Event::Round {
            slot,
            is_settled: trial.state.party.is_settled,
        })
    });
    stepper.for_each(
        |state| {
            if state.party.is_settled {
                Set::EMPTY
            } else {
                state.party.participants(scene)
            }
        },
        |stepper, who| match scene.kind {
            Move::School => {
                for &stat in Stat::ALL {
                    stepper.step(|trial| trial.school(who, scene, stat));
                }
                stepper.step(|trial| trial.trigger(who, scene));
            }
            _ => stepper.step(|trial| trial.make_move(who, scene)),
        },
    );
    stepper.step(|trial| trial.end_round(slot, scene));
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    #[inline(always)]
    fn end_round(&mut self, slot: Slot, scene: &Scene) {
        let party = &mut self.state.party;
        self.log.add(
            self.game.meters.survival.rounds,
            std::mem::take(&mut party.has_acted).into(),
        );
        party.is_settled = party.is_won;
        if slot.is_last {
            self.end_scene(scene);
        }
    }

    fn end_scene(&mut self, scene: &Scene) {
        if scene.reward > 0 {
            let counters = match scene.kind {
                Move::School => Counter::ALL,
                Move::UseBond | Move::Rest => &[],
                Move::Concentrate => &[scene.counter],
                _ => &[scene.stat.counter()],
            };
            for who in self.state.party.participants(scene) {
                counters
                    .iter()
                    .for_each(|&counter| self.gain(who, counter, scene.reward));
            }
        }
        self.state.party = Party {
            lost: self.state.party.lost,
            ..Party::default()
        };
        self.state
            .characters
            .iter_mut()
            .for_each(|character| character.hold = 0);
    }
}
