//! The games of a run that meet a condition: their figures, and their rows.

use super::Simulator;
use crate::dice::Seed;
use crate::engine::{Interim, Results, Stopped};
use crate::model::Model;
use crate::records::{Column, Filter};
use crate::sim::{Effort, Playable, Queue, Totals, Values, Wanted, batches, margin_to_narrow};
use rayon::prelude::*;

/// So many of the first games that match are remembered, and need not be searched for again.
pub const REMEMBERED: usize = 30_000;
/// A precision is given up on if none of so many games matches.
const HOPELESS: u64 = 1_000_000;
/// The values that are in memory at one time.
const BLOCK: usize = 1 << 18;

pub struct Selection {
    pub played: u64,
    /// In all the games played.
    pub rounds_played: u64,
    /// Over the games that match; None if none does.
    pub results: Option<Results>,
    /// The numbers of the first of them.
    pub first: Vec<u64>,
    pub is_partial: bool,
}

impl Simulator<'_> {
    /// The first game of that kind among the first `limit`. A typical one has the median number of survivors.
    pub fn find_trial(
        self,
        model: &dyn Model,
        wanted: Wanted,
        limit: u64,
    ) -> Result<Option<u64>, Stopped> {
        let (survival, survivors) = (model.survival(), model.survival().survivors.metric);
        let everyone = (survival.names.len() - survival.already_lost.size()) as i32;
        let fitting = match wanted {
            Wanted::Wipe => 0..=0,
            Wanted::Loss => 0..=everyone - 1,
            Wanted::Clean => everyone..=everyone,
            Wanted::Typical => {
                let size = limit.min(10_001);
                self.prepare(model)?;
                self.watch.expect(size);
                let mut sample = self.trial_values(model, survivors, 1..size + 1)?;
                let median = *sample.select_nth_unstable(size as usize / 2).1;
                median..=median
            }
        };
        let fits = |_, values: &Values| fitting.contains(&values.now[survivors.index()]);
        self.find_match(model, fits, limit)
    }

    /// The first game among the first `limit` that fits, by its number and its metrics.
    pub fn find_match(
        self,
        model: &dyn Model,
        fits: impl Fn(u64, &Values) -> bool + Sync,
        limit: u64,
    ) -> Result<Option<u64>, Stopped> {
        const BLOCK: u64 = 4096;
        self.prepare(model)?;
        self.watch.expect(limit);
        for searched in (0..limit).step_by(BLOCK as usize) {
            let until = (searched + BLOCK).min(limit);
            let trials = (searched + 1..until + 1)
                .into_par_iter()
                .filter(|_| !self.watch.is_stopped());
            let verdicts = trials.map_init(
                || model.recorder(),
                |recorder, trial| fits(trial, recorder.record(self.seed, trial)).then_some(trial),
            );
            let found = verdicts.flatten().find_first(|_| true);
            if self.watch.is_stopped() {
                return Err(Stopped);
            }
            if found.is_some() {
                self.watch.forgo(limit - searched);
                return Ok(found);
            }
            self.watch.advance(until - searched);
            self.watch.found(Interim::Searched(until));
        }
        Ok(None)
    }

    /// Each game is played to see whether it matches, and if so once more, to be tallied.
    pub fn select(
        self,
        game: &dyn Model,
        filter: &Filter,
        effort: Effort,
    ) -> Result<Selection, Stopped> {
        self.prepare(game)?;
        let Self { seed, watch, .. } = self;
        let (mut totals, rounds) = (Totals::default(), game.survival().rounds.index());
        let mut found = Selection {
            played: 0,
            rounds_played: 0,
            results: None,
            first: Vec::new(),
            is_partial: false,
        };
        let margin = |found: &Selection| match &found.results {
            Some(results) => margin_to_narrow(game, results),
            None => f64::from(found.played < HOPELESS),
        };
        while let Some(target) = effort.next_target(found.played, || margin(&found))
            && !found.is_partial
        {
            watch.expect(target - found.played);
            for batch in batches(found.played, target).take_while(|_| !watch.is_stopped()) {
                let queue = Queue::new(game, batch, watch);
                let shares = queue.share(|| {
                    let (mut recorder, mut sampler) = (game.recorder(), game.sampler());
                    let (mut played, mut rounds_played, mut first) = (0, 0, Vec::new());
                    queue.drain(|trial| {
                        let values = recorder.record(seed, trial);
                        (played, rounds_played) =
                            (played + 1, rounds_played + values.now[rounds] as u64);
                        if filter.admits(trial, values) {
                            sampler.play(seed, trial);
                            first.extend((first.len() < REMEMBERED).then_some(trial));
                        }
                    });
                    (sampler.into_tally(), played, rounds_played, first)
                });
                for (tally, played, rounds_played, first) in shares {
                    totals.merge(&tally);
                    found.played += played;
                    found.rounds_played += rounds_played;
                    found.first.extend(first);
                }
                found.first.sort_unstable();
                found.first.truncate(REMEMBERED);
            }
            found.is_partial = found.played < target;
            found.results = (totals.trials > 0).then(|| totals.results(game, seed));
        }
        if found.played == 0 {
            Err(Stopped)
        } else {
            Ok(found)
        }
    }
}

/// Some games of a run, which are played again whenever they are read.
#[derive(Clone, Copy)]
pub struct Games<'a> {
    pub game: &'a dyn Playable,
    pub seed: Seed,
    /// The run's.
    pub trials: u64,
    /// With [`Selection::first`]. None for every game.
    pub filter: Option<(&'a Filter, &'a [u64])>,
}

impl<'a> Games<'a> {
    /// The first `count`, made a block at a time.
    pub fn rows(
        self,
        columns: Vec<Column>,
        count: u64,
    ) -> impl Iterator<Item = Vec<Option<i64>>> + Send + 'a {
        let (known, searched) = match self.filter {
            None => (&[][..], 0),
            Some((_, first)) if first.len() < REMEMBERED => (first, self.trials),
            Some((_, first)) => (first, first[REMEMBERED - 1]),
        };
        let mut numbers = known.iter().copied().chain(searched + 1..=self.trials);
        let size = (BLOCK / columns.len()).min(count as usize).max(1);
        let blocks = std::iter::from_fn(move || {
            Some(Vec::from_iter(numbers.by_ref().take(size))).filter(|block| !block.is_empty())
        });
        let rows = blocks.flat_map(move |block| {
            let rows = block.par_iter().with_min_len(64).map_init(
                || self.game.recorder(),
                |recorder, &trial| {
                    let values = recorder.record(self.seed, trial);
                    let matches = self
                        .filter
                        .is_none_or(|(filter, _)| filter.admits(trial, values));
                    matches.then(|| {
                        columns
                            .iter()
                            .map(|column| column.read(trial, values))
                            .collect()
                    })
                },
            );
            rows.flatten().collect::<Vec<_>>()
        });
        rows.take(count as usize)
    }
}
