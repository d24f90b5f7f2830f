//! Plays scenarios one after another, and follows the characters by name. Names no game.

mod chronicle;
mod journey;

pub use chronicle::{ChapterFigures, Chronicle, Whereabouts};

use crate::dice::Seed;
use crate::engine::{
    Chapter, CharacterId, Id, Interim, MetricId, Observer, SampleSize, Set, Stopped, Watch,
};
use crate::learn::{self, Practice};
use crate::sim::{Effort, Queue};
use crate::text::fold_name;
use chronicle::Tally;
use journey::{Company, Fate, Journey};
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
    /// For each group of its file, its place among the campaign's groups.
    groups: Vec<usize>,
}

pub struct Campaign<G> {
    stages: Vec<Stage<G>>,
    /// Everyone in any chapter, as first spelt.
    names: Vec<String>,
    /// The same for the groups.
    group_names: Vec<String>,
}

/// The place of a name in a list, which it joins if it is new.
fn enrol(names: &mut Vec<String>, name: &str) -> usize {
    let known = names
        .iter()
        .position(|known| fold_name(known) == fold_name(name));
    known.unwrap_or_else(|| {
        names.push(name.to_owned());
        names.len() - 1
    })
}

impl<G: Chapter> Campaign<G> {
    /// Among the names, those whom a first chapter in progress has lost before play begins.
    fn already_lost(&self) -> Vec<usize> {
        let first = &self.stages[0];
        let lost = first.game.survival().written_off();
        lost.map(|who| first.cast[who.index()]).collect()
    }
}

impl<G: Chapter> Stage<G> {
    /// Puts the company into the state that a trial starts in.
    fn receive(
        &self,
        company: &Company<G::Kept>,
        state: &mut G::State,
        log: &mut impl Observer<G::Event>,
    ) {
        for (who, &member) in CharacterId::first(self.cast.len()).zip(&self.cast) {
            match &company.party[member] {
                Fate::New => {}
                Fate::GoesOn(kept) => self.game.admit(state, who, kept, log),
                Fate::Lost => self.game.leave_out(state, who),
            }
        }
        for (group, &known) in self.groups.iter().enumerate() {
            if let Some(people) = company.groups[known] {
                self.game.admit_group(state, group, people, log);
            }
        }
        self.game.settle(state);
    }

    /// The standard error of a metric that comes of what skilled play happened to learn here.
    fn luck(&self, metric: MetricId) -> f64 {
        self.game.luck().map_or(0.0, |luck| luck.at_the_end(metric))
    }

    /// Those of its file whom the campaign has not lost.
    fn present(&self, company: &Company<G::Kept>) -> Set<CharacterId> {
        let listed = CharacterId::first(self.cast.len());
        listed
            .filter(|who| !company.party[self.cast[who.index()]].is_lost())
            .collect()
    }

    fn has_anyone_in_play(&self, company: &Company<G::Kept>) -> bool {
        !(self.present(company) - self.game.out_of_play()).is_empty()
    }
}

impl<G: Chapter> Campaign<G> {
    pub fn new<'a>(games: impl Iterator<Item = &'a G> + Clone) -> Self {
        let (mut names, mut group_names) = (Vec::new(), Vec::new());
        let most_people = |name: &str| {
            let listings = games.clone().flat_map(Chapter::groups);
            let own = listings.filter(|(other, _)| fold_name(other) == fold_name(name));
            own.map(|(_, people)| people.count()).max().unwrap_or(0)
        };
        let stage = |game: &G| Stage {
            cast: game
                .survival()
                .names
                .iter()
                .map(|name| enrol(&mut names, name))
                .collect(),
            groups: game
                .groups()
                .into_iter()
                .map(|(name, _)| enrol(&mut group_names, name))
                .collect(),
            game: game.as_chapter(&most_people),
        };
        Self {
            stages: games.clone().map(stage).collect(),
            names,
            group_names,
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
            effort.next_target(tally.trials, || tally.chronicle(self).margin_to_narrow())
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
                        variant: "campaign".into(),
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
                    |journey, number| journey.company_before(index, seed, number),
                );
            let arrivals: Vec<_> = arrivals
                .filter(|company| stage.has_anyone_in_play(company))
                .collect();
            let opening = |state: &mut G::State, number: u64| {
                if let Some(drawn) = seed.fresh(number).0.checked_rem(arrivals.len() as u64) {
                    stage.receive(&arrivals[drawn as usize], state, &mut ());
                }
            };
            learn::practise_from(&stage.game, &opening, practice, watch)?;
        }
        Ok(())
    }
}
