//! The rules, a file for each topic of the book. This one gives the order of a round.

mod arrival;
mod bonds;
mod conditions;
pub mod events;
mod fight;
mod moves;
mod powers;
mod roll;
mod turn;

#[cfg(test)]
mod tests;

pub use fight::{Blows, HOLD_THAT_CHOKES};
pub use roll::{Purchase, Purchases};
pub use turn::{Player, Situation, Wager};

use super::Evergreen;
use super::setup::{Scene, Slot};
use super::state::{Course, Party};
use super::terms::{Counter, Move, Stat};
use crate::dice::{Dice, Stream};
use crate::engine::{self, CharacterId, LeadIn, Observer, Set, Stepper};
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
    Trigger,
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
    pub fn participants(&self, scene: &Scene) -> Set<CharacterId> {
        scene.who - self.lost - self.fled
    }
}

pub fn prepare(game: &Evergreen, stepper: &mut impl Stepper<Evergreen>) {
    match game.lead_in {
        Some(_) => stepper.step(|trial| trial.unmeasured(|trial| trial.introduce())),
        None => stepper.step(|trial| trial.introduce()),
    }
}

#[inline(always)]
pub fn play_round(
    game: &Evergreen,
    round: u16,
    player: &impl Player,
    stepper: &mut impl Stepper<Evergreen>,
) {
    match game.lead_in {
        Some(LeadIn { rounds, reached }) if round <= rounds => {
            stepper.step(|trial| trial.unmeasured(|trial| play_slot(game, round, player, trial)));
            if round == rounds {
                stepper.step(|trial| trial.arrive(&game.scenes[game.scenes.len() - 1], reached));
            }
        }
        _ => play_slot(game, round, player, stepper),
    }
}

#[inline(always)]
fn play_slot(
    game: &Evergreen,
    round: u16,
    player: &impl Player,
    stepper: &mut impl Stepper<Evergreen>,
) {
    let slot = game.schedule[usize::from(round) - 1];
    let scene = &game.scenes[slot.scene];
    stepper.step(|trial| {
        trial.log.tell(|| Event::Round {
            slot,
            course: trial.state.party.course,
        })
    });
    let rolling = |party: &Party| match party.course {
        Course::Played if !(party.is_won && scene.kind == Move::Concentrate) => {
            party.participants(scene)
        }
        _ => Set::EMPTY,
    };
    if scene.kind == Move::School {
        stepper.in_turn(rolling, |stepper, who| {
            for &stat in Stat::ALL {
                stepper.step(|trial| trial.school(who, scene, stat, player));
            }
            stepper.step(|trial| trial.trigger(who, scene));
        });
    } else {
        stepper.step_in_turn(rolling, |trial, who| trial.make_move(who, scene, player));
    }
    stepper.step(|trial| trial.end_round(slot, scene));
    if scene.days > 0 {
        let healing = |party: &Party| match party.course {
            Course::Skipped => Set::EMPTY,
            _ => game.everyone - party.lost,
        };
        stepper.step_each(healing, |trial, who| {
            trial.pass_days(who, scene, scene.days)
        });
    }
    if slot.is_last {
        stepper.step(|trial| trial.end_scene(scene));
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    fn introduce(&mut self) {
        self.game
            .everyone
            .for_each(|who| self.log.tell(|| Event::Starts { who }));
        for who in self.state.seating.in_turn(self.game.everyone) {
            self.check_start(who);
        }
    }
    #[inline(always)]
    fn end_round(&mut self, slot: Slot, scene: &Scene) {
        let party = &mut self.state.party;
        self.log.add(
            self.game.meters.survival.rounds,
            std::mem::take(&mut party.has_acted).into(),
        );
        if party.is_won {
            party.course = Course::Won;
        } else if party.is_defused
            && party.course == Course::Played
            && let Some(defused) = scene.defused
        {
            party.course = Course::Defused;
            self.log.add(defused, 1);
            self.log.tell(|| Event::Defused);
        }
        if slot.is_last {
            self.reward(scene);
        }
    }

    /// Notes how a scene has ended, and tells whether the next one is played.
    fn branch(&mut self, ended: &Scene) -> Course {
        let (scenes, wins) = (&self.game.scenes, &mut self.state.wins);
        if self.state.party.is_won {
            wins.push(ended.index);
        }
        // What no later scene asks about is forgotten, so that the exact solver can merge states.
        wins.retain(|&won| scenes[won].remembered_until > Some(ended.index));
        let was_won = |earlier| wins.contains(&earlier);
        match scenes.get(ended.index + 1) {
            Some(next)
                if !next.if_won.is_none_or(was_won) || next.unless_won.is_some_and(was_won) =>
            {
                Course::Skipped
            }
            _ => Course::Played,
        }
    }

    fn reward(&mut self, scene: &Scene) {
        if scene.reward > 0 && self.state.party.course != Course::Skipped {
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
    }

    fn end_scene(&mut self, scene: &Scene) {
        let course = if self.game.has_branches {
            self.branch(scene)
        } else {
            Course::Played
        };
        self.state.party = Party {
            lost: self.state.party.lost,
            course,
            ..Party::default()
        };
        self.state
            .characters
            .iter_mut()
            .for_each(|character| character.hold = 0);
    }
}
