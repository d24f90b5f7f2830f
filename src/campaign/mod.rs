//! Plays scenarios one after another, and follows the characters by name. Names no game.

mod chronicle;
mod journey;

pub use chronicle::{ChapterFigures, Chronicle};

use crate::dice::Seed;
use crate::engine::{
    Chapter, Id, Interim, Observer, SampleSize, Seating, Stopped, VariantName, Watch,
};
use crate::learn::{self, Practice};
use crate::sim::{Effort, Queue};
use crate::text::fold_name;
use chronicle::Tally;
use journey::{Fate, Journey};
use rayon::prelude::*;

/// The parties that a chapter is practised on.
const ARRIVALS: u64 = 4_000;
/// Tells their dice from those of any run.
const ARRIVAL_DICE: u64 = u64::MAX - 2;

/// How to play a campaign.
#[derive(Clone, Copy)]
pub struct Sampling<'a> {
    pub seed: Seed,
    pub effort: Effort,
    pub practice: Practice,
    pub watch: &'a dyn Watch,
}

/// One chapter, ready to be played.
struct Stage<G> {
    game: G,
    /// For each character of its file, their place among the campaign's names.
    cast: Vec<usize>,
}

pub struct Campaign<G> {
    stages: Vec<Stage<G>>,
    /// Everyone in any chapter, as first spelt.
    names: Vec<String>,
}

impl<G: Chapter> Campaign<G> {
    /// Among the names, those whom a first chapter in progress has lost before play begins.
    fn already_lost(&self) -> Vec<usize> {
        let first = &self.stages[0];
        let lost = first.game.survival().already_lost;
        lost.map(|who| first.cast[who.index()]).collect()
    }
}

impl<G: Chapter> Stage<G> {
    /// Puts the party into the state that the trial of this number starts in.
    fn receive(
        &self,
        party: &[Fate<G::Kept>],
        number: u64,
        state: &mut G::State,
        log: &mut impl Observer<G::Event>,
    ) {
        let seating = Seating::of(&self.game, number);
        for (listed, &member) in self.cast.iter().enumerate() {
            match &party[member] {
                Fate::New => {}
                Fate::GoesOn(kept) => seating.game.admit(state, seating.seat(listed), kept, log),
                Fate::Lost => seating.game.leave_out(state, seating.seat(listed)),
            }
        }
        seating.game.settle(state);
    }

    fn has_anyone(&self, party: &[Fate<G::Kept>]) -> bool {
        self.cast.iter().any(|&member| !party[member].is_lost())
    }
}

impl<G: Chapter> Campaign<G> {
    pub fn new<'a>(games: impl Iterator<Item = &'a G>) -> Self {
        let mut names: Vec<String> = Vec::new();
        let mut member = |name: &String| {
            names
                .iter()
                .position(|known| fold_name(known) == fold_name(name))
                .unwrap_or_else(|| {
                    names.push(name.clone());
                    names.len() - 1
                })
        };
        let stage = |game: &G| {
            let game = game.as_chapter();
            Stage {
                cast: game.survival().names.iter().map(&mut member).collect(),
                game,
            }
        };
        Self {
            stages: games.map(stage).collect(),
            names,
        }
    }

    pub fn play(&self, sampling: Sampling) -> Result<Chronicle, Stopped> {
        let Sampling {
            seed,
            effort,
            watch,
            ..
        } = sampling;
        self.practise(sampling)?;
        let longest = self
            .stages
            .iter()
            .max_by_key(|stage| usize::from(stage.game.rounds()) * stage.cast.len());
        let longest = &longest.expect("a campaign has a chapter").game;
        let mut tally = Tally::new(self);
        while let Some(target) =
            effort.next_target(tally.trials, || tally.chronicle(self).widest_margin())
        {
            watch.expect(target - tally.trials);
            let queue = Queue::new(longest, tally.trials + 1..target + 1, watch);
            let shares = queue.share(|| {
                let (mut journey, mut share) = (Journey::new(self), Tally::new(self));
                queue.drain(|number| journey.record(seed, number, &mut share));
                share
            });
            shares.into_iter().for_each(|share| tally.merge(share));
            if watch.is_stopped() {
                if tally.trials > 0 {
                    let (so_far, end) = (tally.chronicle(self), self.stages.len());
                    watch.found(Interim::Survival {
                        variant: VariantName::Literal("campaign".into()),
                        survivors: so_far.survivors[end],
                        any_loss: so_far.any_loss[end],
                        size: SampleSize::Games(tally.trials),
                        seed,
                    });
                }
                return Err(Stopped);
            }
        }
        Ok(tally.chronicle(self))
    }

    /// Each chapter in turn, on the parties that come out of those before it.
    fn practise(
        &self,
        Sampling {
            practice, watch, ..
        }: Sampling,
    ) -> Result<(), Stopped> {
        for (index, stage) in self
            .stages
            .iter()
            .enumerate()
            .filter(|(_, stage)| stage.game.lesson().is_some())
        {
            let seed = practice.seed.fresh(ARRIVAL_DICE);
            let arrivals = (1..ARRIVALS + 1)
                .into_par_iter()
                .filter(|_| !watch.is_stopped())
                .map_init(
                    || Journey::new(self),
                    |journey, number| journey.party_before(index, seed, number),
                );
            let arrivals: Vec<_> = arrivals.filter(|party| stage.has_anyone(party)).collect();
            // Drawn at random, so that each party meets every order of turns.
            let opening = |state: &mut G::State, number: u64| {
                if let Some(drawn) = seed.fresh(number).0.checked_rem(arrivals.len() as u64) {
                    stage.receive(&arrivals[drawn as usize], number, state, &mut ());
                }
            };
            learn::practise_from(&stage.game, &opening, practice, watch)?;
        }
        Ok(())
    }
}
