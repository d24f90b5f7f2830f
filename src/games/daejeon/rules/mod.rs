//! The rules, a file for each topic of the book. This one gives the order of a round.

mod aftermath;
mod blow;
mod checks;
mod crowd;
mod defence;
mod groups;
mod health;
mod lookup;
mod mental;
mod modifiers;
mod movement;
mod nerve;
mod onslaught;
mod orders;
mod outset;
mod physical;
mod resolve;
mod turn;

#[cfg(test)]
mod tests;

pub use blow::{Blow, Means, gain_of_reroll};
pub use checks::{Attempt, passes};
pub use lookup::Lookup;
pub use modifiers::{Modifier, Modifiers};
pub use onslaught::onslaught_of;

use super::Daejeon;
use super::events::Event;
use super::state::CharacterMarks;
use super::terms::GroupId;
use crate::dice::{Chance, Stream};
use crate::engine::{CharacterId, Id, Observer, Play, Stepper};

/// A game of Daejeon Blues in progress.
type Table<'a, C, O> = Play<'a, Daejeon, C, O>;

pub trait Log: Observer<Event> {}

impl<O: Observer<Event>> Log for O {}

/// What a stream of dice is for. A new one goes at the end, so that old seeds keep their games.
#[derive(Clone, Copy)]
enum Phase {
    Compel,
    Nerve,
    Reaction,
    Exertion,
    Action,
    Onslaught,
    Order,
    Defence,
    Bite,
    Horror,
    Fear,
    Growth,
    Recognition,
}

impl Phase {
    #[inline(always)]
    fn of(self, subject: impl Id) -> Stream {
        Stream { phase: self as u8, subject: subject.index() as u8 }
    }

    fn recognition(who: CharacterId, group: GroupId) -> Stream {
        Stream { phase: Self::Recognition as u8 + who.0, subject: group.0 }
    }
}

pub fn prepare(game: &Daejeon, stepper: &mut impl Stepper<Daejeon>) {
    for who in game.party() {
        stepper.step(|table| table.introduce(who));
        for group in game.groups() {
            stepper.step(|table| table.meet(who, group));
        }
    }
}

#[inline(always)]
pub fn play_round(game: &Daejeon, round: u16, stepper: &mut impl Stepper<Daejeon>) {
    for &(index, zone) in &game.schedule[usize::from(round)] {
        stepper.step(|table| table.scheduled_event(index, zone));
    }
    stepper.for_each(
        |state| state.roster.in_play & (game.can_be_compelled | state.roster.on_the_brink | state.roster.pending),
        |stepper, who| stepper.step(|table| table.nerve(who)),
    );
    stepper.for_each(|state| state.roster.in_play, |stepper, who| stepper.step(|table| table.take_turn(who, round)));
    stepper.for_each(
        |state| state.roster.occupied & (state.roster.crowded | state.roster.with_orders),
        |stepper, zone| {
            stepper.with_shared_roll(Phase::Onslaught.of(zone), |stepper, roll| {
                stepper.step(|table| table.begin_onslaught(zone, roll));
                stepper.for_each(
                    |state| state.roster.defending,
                    |stepper, who| stepper.step(|table| table.defend(who, roll)),
                );
            });
            stepper.step(|table| table.end_onslaught(zone));
        },
    );
    stepper.for_each(|state| state.roster.infected, |stepper, who| stepper.step(|table| table.incubate(who)));
    stepper.for_each(
        |state| state.roster.occupied & game.horrifying,
        |stepper, zone| stepper.step(|table| table.horror(zone)),
    );
    stepper.for_each(
        |state| state.roster.shocked & state.roster.in_play,
        |stepper, who| stepper.step(|table| table.fear(who)),
    );
    for zone in game.growing {
        stepper.step(|table| table.grow(zone));
    }
    stepper.step(|table| table.end_round());
}

impl<C: Chance, O: Log> Table<'_, C, O> {
    fn introduce(&mut self, who: CharacterId) {
        let state = &self.state;
        self.log.tell(|| Event::Starts {
            who,
            character: state.characters[who],
            pressure: state.zone_of(who).pressure,
        });
    }

    #[inline(always)]
    fn end_round(&mut self) {
        let (game, state, penalty) = (self.game, &mut self.state, self.game.rules.strain_penalty);
        for character in state.characters.first_mut(game.file.party.len()) {
            character.strain = character.strain.saturating_sub(1);
            character.marks = CharacterMarks { strain: penalty * u8::from(character.strain > 0), ..Default::default() };
        }
        if std::mem::take(&mut state.roster.has_marks) {
            state.zones.first_mut(game.file.zones.len()).iter_mut().for_each(|zone| zone.marks = Default::default());
            state.groups.first_mut(game.file.groups.len()).iter_mut().for_each(|group| group.orders_given = 0);
        }
        let roster = &mut state.roster;
        (roster.shocked, roster.evacuated) = Default::default();
        self.log.add(game.meters.survival.rounds, 1);
    }
}
