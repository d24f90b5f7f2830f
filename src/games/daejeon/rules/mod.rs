//! The rules, a file for each topic of the book. This one gives the order of a round.

mod aftermath;
mod blow;
mod checks;
mod crowd;
mod decisive;
mod defence;
pub mod dilemmas;
pub mod events;
mod groups;
mod health;
mod history;
mod items;
mod lookup;
mod mental;
mod modifiers;
mod movement;
mod nerve;
mod objectives;
mod onslaught;
mod orders;
mod physical;
mod possible;
mod purposes;
mod resolve;
mod situation;
mod stance;
mod timetable;
mod turn;
mod ways;

#[cfg(test)]
mod tests;

pub use super::setup::ResolveUses;
pub use blow::{Bite, Blow, FirstBlow, gain_of_reroll};
pub use checks::{Attempt, COLLAPSE_MARGIN, IMPROVISED, passes};
pub use decisive::Paid;
pub use lookup::Lookup;
pub use mental::Patient;
pub use modifiers::{Modifier, Modifiers};
pub use onslaught::onslaught_of;
pub use possible::{Leaving, Plan, Whom};
pub use situation::Situation;
pub use stance::Stance;
pub use turn::{Decision, Player};

use super::Daejeon;
use super::setup::file::MAX_EVENTS;
use super::state::CharacterMarks;
use super::terms::{GroupId, MAX_ZONES, ZoneId};
use crate::dice::{Dice, Stream};
use crate::engine::{self, CharacterId, Id, MAX_CHARACTERS, Observer, Set, Stepper};
use events::{Event, SceneEvent};

/// A game of Daejeon Blues in progress.
pub type Trial<'a, D, O> = engine::Trial<'a, Daejeon, D, O>;

pub trait Log: Observer<Event> {}

impl<O: Observer<Event>> Log for O {}

/// What a stream of dice is for. A new one goes at the end, so that old seeds keep their games.
#[derive(Clone, Copy)]
pub enum Phase {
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
    /// These take several numbers each, since they have more subjects than a stream can name.
    Recognition,
    Spread = Self::Recognition as isize + MAX_CHARACTERS as isize,
    Event = Self::Spread as isize + MAX_ZONES as isize,
    OwnOnslaught = Self::Event as isize + MAX_EVENTS.div_ceil(256) as isize,
}

impl Phase {
    pub fn of(self, subject: impl Id) -> Stream {
        Stream {
            phase: self as u8,
            subject: subject.index() as u8,
        }
    }

    pub fn spread(from: ZoneId, to: ZoneId) -> Stream {
        Stream {
            phase: Self::Spread as u8 + from.0,
            subject: to.0,
        }
    }

    pub fn event(index: u16) -> Stream {
        let [high, low] = index.to_be_bytes();
        Stream {
            phase: Self::Event as u8 + high,
            subject: low,
        }
    }

    pub fn recognition(who: CharacterId, group: GroupId) -> Stream {
        Stream {
            phase: Self::Recognition as u8 + who.0,
            subject: group.0,
        }
    }
}

pub fn prepare(game: &Daejeon, stepper: &mut impl Stepper<Daejeon>) {
    for who in game.party() {
        stepper.step(|trial| trial.introduce(who));
        for group in game
            .groups()
            .filter(|_| game.start.roster.at_large().contains(who))
        {
            stepper.step(|trial| trial.meet(who, group));
        }
    }
    if game.has_history {
        stepper.step(|trial| trial.take_up_history());
    }
}

#[inline(always)]
pub fn play_round(
    game: &Daejeon,
    round: u16,
    player: &impl Player,
    stepper: &mut impl Stepper<Daejeon>,
) {
    // With nobody in play no round is played, but whoever was not found is stranded only when time runs out.
    stepper.provided(
        |roster| !roster.in_play.is_empty(),
        #[inline(always)]
        |stepper| play_phases(game, round, player, stepper),
    );
    if round == game.strands_in {
        stepper.step(|trial| trial.strand_the_rest());
    }
}

#[inline(always)]
fn play_phases(
    game: &Daejeon,
    round: u16,
    player: &impl Player,
    stepper: &mut impl Stepper<Daejeon>,
) {
    // 1. Events.
    for &entry in &game.timetable[usize::from(round)] {
        stepper.step(|trial| trial.keep_to_timetable(entry));
    }
    // 2. Nerve, for those whom anything could shake.
    stepper.step_in_turn(
        |roster| roster.in_play & (game.can_be_compelled | roster.on_the_brink | roster.pending),
        |trial, who| trial.nerve(who, player),
    );
    // 3. Actions.
    for &wave in game.waves_of_turns(round) {
        stepper.step_in_turn(
            |roster| roster.in_play & wave,
            |trial, who| trial.take_turn(who, player),
        );
    }
    // 4. The onslaught.
    stepper.for_each(
        |roster| roster.occupied & (roster.crowded | roster.with_orders),
        |stepper, zone| onslaught::assail(game, zone, stepper),
    );
    // 5. The aftermath.
    stepper.step_in_turn(|roster| roster.infected, |trial, who| trial.incubate(who));
    stepper.step_each(
        |roster| roster.occupied & game.horrifying,
        |trial, zone| trial.horror(zone),
    );
    stepper.in_turn(
        |roster| roster.shocked & roster.in_play,
        |stepper, who| stepper.step_concerning(Set::of(who), |trial| trial.fear(who)),
    );
    // 6. Pressure.
    for from in game.spreading {
        for exit in game.map.exits(from) {
            stepper.step(|trial| trial.spread(from, exit));
        }
    }
    for zone in game.growing {
        stepper.step(|trial| trial.grow(zone));
    }
    // 7. This round's marks end.
    stepper.step(|trial| trial.end_round());
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    fn introduce(&mut self, who: CharacterId) {
        let state = &self.state;
        if state.roster.in_play.contains(who) {
            self.log.tell(|| SceneEvent::Starts {
                who,
                character: state.characters[who],
                pressure: state.zone_of(who).pressure,
            });
        }
        if O::LISTENS
            && self.game.file.party[who.index()].has_history()
            && !state.roster.unfound.contains(who)
        {
            self.log.tell(|| SceneEvent::Resumes { who });
        }
    }

    #[inline(always)]
    fn end_round(&mut self) {
        let (game, state) = (self.game, &mut self.state);
        for character in state.characters.first_mut(game.file.party.len()) {
            character.strains.pass_round();
            character.marks = CharacterMarks::default();
        }
        if std::mem::take(&mut state.roster.has_marks) {
            state
                .zones
                .first_mut(game.file.zones.len())
                .iter_mut()
                .for_each(|zone| zone.marks = Default::default());
            state
                .groups
                .first_mut(game.file.groups.len())
                .iter_mut()
                .for_each(|group| group.orders_given = 0);
        }
        let roster = &mut state.roster;
        (roster.shocked, roster.evacuated, roster.pushed) = Default::default();
        self.log.add(game.meters.survival.rounds, 1);
        if !roster.unfound.is_empty() {
            self.let_the_found_join();
        }
    }
}
