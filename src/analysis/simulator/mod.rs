//! The one place where a scenario is played or solved for an answer.

mod run;
mod selection;

pub use selection::{Games, REMEMBERED, Selection};

use super::{Refusal, live_game};
use crate::campaign::{Chronicle, Sampling};
use crate::dice::Seed;
use crate::engine::{CharacterId, Deed, Interim, MetricId, Results, SampleSize, Stopped, Watch};
use crate::exact::Unsolved;
use crate::learn::Practice;
use crate::live::{Audience, Given, Reading, Round, Stops};
use crate::model::{Loaded, Model, Replay};
use crate::sim::{self, Effort, Paired, Totals, Trials};
use crate::stats::{Moments, Z_95};
use rayon::prelude::*;

/// How to get a scenario's results.
#[derive(Clone, Copy, Debug)]
pub enum Approach {
    Sample(Effort),
    Exact,
}

impl Approach {
    pub fn trials(trials: u64) -> Self {
        Self::Sample(Effort::Trials(trials))
    }

    /// For work that must know its size in advance: a precision becomes the trials that are
    /// surely enough for it.
    pub fn fixed_size(self) -> SampleSize {
        match self {
            Self::Sample(Effort::Trials(trials)) => SampleSize::Games(trials),
            Self::Sample(Effort::Precision(margin)) => {
                SampleSize::Games((*Z_95 / margin / 2.0).powi(2).ceil() as u64)
            }
            Self::Exact => SampleSize::Exact,
        }
    }
}

impl From<SampleSize> for Approach {
    fn from(size: SampleSize) -> Self {
        match size {
            SampleSize::Games(trials) => Self::trials(trials),
            SampleSize::Exact => Self::Exact,
        }
    }
}

/// How the figures of a result were got.
#[derive(Clone, Copy, Debug)]
pub struct Provenance {
    pub approach: Approach,
    pub seed: Seed,
}

/// Plays scenarios as the user asked, under a watch.
#[derive(Clone, Copy)]
pub struct Simulator<'a> {
    /// None leaves it to the analysis.
    pub approach: Option<Approach>,
    pub seed: Seed,
    /// It keeps the user's seed, whatever dice are played.
    pub practice: Practice,
    pub watch: &'a dyn Watch,
}

/// Gives the results of one of the scenarios of [`Simulator::for_each_variant`].
pub type ResultsOf<'a> = &'a dyn Fn(&dyn Model) -> Result<Results, Unsolved>;

/// Passes on only what a larger piece of work does not report for itself.
struct Part<'a> {
    whole: &'a dyn Watch,
    counts_games: bool,
}

impl Watch for Part<'_> {
    fn advance(&self, work: u64) {
        if self.counts_games {
            self.whole.advance(work);
        }
    }

    fn includes_practice(&self) {
        self.whole.includes_practice();
    }

    fn is_stopped(&self) -> bool {
        self.whole.is_stopped()
    }
}

fn whole(results: Results) -> Result<Results, Unsolved> {
    if results.is_partial {
        Err(Unsolved::Stopped)
    } else {
        Ok(results)
    }
}

impl Simulator<'_> {
    pub fn approach_or(self, trials: u64) -> Approach {
        self.approach.unwrap_or(Approach::trials(trials))
    }

    pub fn provenance(self, approach: Approach) -> Provenance {
        Provenance {
            approach,
            seed: self.seed,
        }
    }

    /// The same on dice that nothing else has used; each `purpose` gets its own.
    pub fn on_fresh_dice(self, purpose: u64) -> Self {
        Self {
            seed: self.seed.fresh(purpose),
            ..self
        }
    }

    /// Has the scenario's skilled characters learn it, unless they have.
    pub fn prepare(self, model: &dyn Model) -> Result<(), Stopped> {
        model.practise(self.practice, self.watch)
    }

    /// A run that is stopped gives the results of its first trials.
    pub fn results_so_far(
        self,
        model: &dyn Model,
        approach: Approach,
    ) -> Result<Results, Unsolved> {
        self.prepare(model)?;
        match approach {
            Approach::Sample(effort) => Ok(sim::run(model, self.seed, effort, self.watch)?),
            Approach::Exact => model.solve(self.seed, self.watch),
        }
    }

    /// For where part of a run is of no use.
    pub fn results(self, model: &dyn Model, approach: Approach) -> Result<Results, Unsolved> {
        self.results_so_far(model, approach).and_then(whole)
    }

    /// Keeps what `measure` makes of each variant. It builds the scenario itself, so that
    /// thousands of them do not sit in memory together. It is given the variant's number too.
    pub fn for_each_variant<Variant: Sync, Measured: Send>(
        self,
        approach: Approach,
        variants: &[Variant],
        name: impl Fn(&Variant) -> String + Sync,
        measure: impl Fn(usize, &Variant, ResultsOf) -> Result<Measured, Refusal> + Sync,
    ) -> Result<Vec<Measured>, Refusal> {
        // Where the games cannot be counted ahead, the variants are.
        let trials = match approach {
            Approach::Sample(Effort::Trials(trials)) => Some(trials),
            _ => None,
        };
        let part = |counts_games| Part {
            whole: self.watch,
            counts_games,
        };
        let (practice, play) = (part(false), part(trials.is_some()));
        let [practice, play]: [&dyn Watch; 2] = if variants.len() == 1 {
            [self.watch; 2]
        } else {
            self.watch
                .expect(trials.unwrap_or(1) * variants.len() as u64);
            [&practice, &play]
        };
        let one = |(number, variant)| {
            if self.watch.is_stopped() {
                return Err(Stopped.into());
            }
            measure(number, variant, &|model| {
                Simulator {
                    watch: practice,
                    ..self
                }
                .prepare(model)?;
                let results = Simulator {
                    watch: play,
                    ..self
                }
                .results_so_far(model, approach)?;
                self.watch
                    .advance(u64::from(trials.is_none() && variants.len() > 1));
                self.watch
                    .found(Interim::survival(name(variant), model.survival(), &results));
                whole(results)
            })
        };
        // One exact solution may take all the memory that is promised.
        if matches!(approach, Approach::Exact) {
            variants.iter().enumerate().map(one).collect()
        } else {
            variants.par_iter().enumerate().map(one).collect()
        }
    }

    /// Two scenarios on the same dice.
    pub fn paired(
        self,
        [a, b]: [&dyn Model; 2],
        metrics: &[(MetricId, MetricId)],
        effort: Effort,
    ) -> Result<Paired, Stopped> {
        self.prepare(a)?;
        self.prepare(b)?;
        sim::paired([a, b], metrics, self.seed, effort, self.watch)
    }

    /// One metric's value in each trial, as by [`Simulator::readings`].
    pub fn trial_values(
        self,
        model: &dyn Model,
        metric: MetricId,
        trials: Trials,
    ) -> Result<Vec<i32>, Stopped> {
        self.readings(model, |values| values[metric.index()], trials)
    }

    /// One metric less another, game by game.
    pub fn gaps(
        self,
        model: &dyn Model,
        [one, other]: [MetricId; 2],
        trials: Trials,
    ) -> Result<Moments, Stopped> {
        const BLOCK: u64 = 1 << 20;
        let of_block = |first: u64| {
            let gap = |values: &[i32]| values[one.index()] - values[other.index()];
            Ok(Moments::from_iter(self.readings(
                model,
                gap,
                first..(first + BLOCK).min(trials.end),
            )?))
        };
        self.watch.expect(trials.end - trials.start);
        trials.clone().step_by(BLOCK as usize).map(of_block).sum()
    }

    /// How each variant's `values` differ from a metric of one scenario, on the same dice. Variants are
    /// made as they are needed, so that hundreds of them do not sit in memory together.
    pub fn differences<Variant: Sync>(
        self,
        (model, metric): (&dyn Model, MetricId),
        variants: &[Variant],
        values: impl Fn(&Variant, Trials) -> Result<Vec<i32>, Stopped> + Sync,
        trials: Trials,
    ) -> Result<Vec<Moments>, Stopped> {
        const BLOCK: u64 = 1 << 20;
        let mut totals = vec![Moments::default(); variants.len()];
        self.prepare(model)?;
        self.watch
            .expect((trials.end - trials.start) * (variants.len() as u64 + 1));
        for first in trials.clone().step_by(BLOCK as usize) {
            let block = || first..(first + BLOCK).min(trials.end);
            let before = self.trial_values(model, metric, block())?;
            let each = totals.par_iter_mut().zip(variants);
            each.try_for_each(|(total, variant)| {
                values(variant, block())
                    .map(|after| total.merge(Moments::of_differences(&before, &after)))
            })?;
        }
        Ok(totals)
    }

    /// What `read` makes of the metrics at the end of each trial. The caller announces this work to the watch.
    pub fn readings<T: Clone + Default + Send>(
        self,
        model: &dyn Model,
        read: impl Fn(&[i32]) -> T + Sync,
        trials: Trials,
    ) -> Result<Vec<T>, Stopped> {
        self.prepare(model)?;
        sim::readings(model, read, self.seed, trials, self.watch)
    }

    /// What came of the first line of a character's tactic, in each first round in which it was tried.
    pub fn deeds(
        self,
        model: &dyn Model,
        who: CharacterId,
        trials: Trials,
    ) -> Result<Vec<Deed>, Stopped> {
        self.prepare(model)?;
        let trials = trials.into_par_iter().filter(|_| !self.watch.is_stopped());
        let deeds = trials
            .filter_map(|trial| model.deed(who, self.seed, trial))
            .collect();
        if self.watch.is_stopped() {
            Err(Stopped)
        } else {
            Ok(deeds)
        }
    }

    /// The chapters one after another. There must be one.
    pub fn campaign(self, chapters: &[&dyn Model], effort: Effort) -> Result<Chronicle, Stopped> {
        let Self {
            seed,
            practice,
            watch,
            ..
        } = self;
        chapters[0].play_campaign(
            &chapters[1..],
            Sampling {
                seed,
                effort,
                practice,
                watch,
            },
        )
    }

    /// One trial, told in the language of its scenario.
    pub fn replay(self, scenario: &Loaded, trial: u64) -> Result<Replay, Stopped> {
        self.prepare(scenario.model.as_ref())?;
        Ok(scenario.model.replay(self.seed, trial, scenario.lang()))
    }

    /// The next round of a live game.
    pub fn live_round(
        self,
        scenario: &Loaded,
        given: &Given,
        stops: Stops,
        audience: Audience,
    ) -> Result<Round, Refusal> {
        self.prepare(scenario.model.as_ref())?;
        live_game(scenario)?
            .play(given, stops, audience, scenario.lang())
            .map_err(Refusal::BadInput)
    }

    /// A metric in each trial that begins with this round, on the simulator's dice.
    pub fn forecast(
        self,
        scenario: &Loaded,
        given: &Given,
        read: Reading,
        trials: Trials,
    ) -> Result<Vec<i32>, Refusal> {
        const BLOCK: u64 = 1 << 12;
        self.prepare(scenario.model.as_ref())?;
        let (live, given, mut values) = (
            live_game(scenario)?,
            Given {
                seed: self.seed,
                ..given.clone()
            },
            Vec::new(),
        );
        for first in trials.clone().step_by(BLOCK as usize) {
            if self.watch.is_stopped() {
                return Err(Stopped.into());
            }
            let block = first..(first + BLOCK).min(trials.end);
            values.extend(
                live.forecast(&given, read, block, scenario.lang())
                    .map_err(Refusal::BadInput)?,
            );
        }
        Ok(values)
    }

    /// For each character, the actions that are usually possible in this round.
    pub fn alternatives(
        self,
        scenario: &Loaded,
        given: &Given,
        played: &Given,
    ) -> Result<Vec<Vec<String>>, Refusal> {
        self.prepare(scenario.model.as_ref())?;
        let given = Given {
            seed: self.seed,
            ..given.clone()
        };
        live_game(scenario)?
            .alternatives(&given, Some(played), scenario.lang())
            .map_err(Refusal::BadInput)
    }

    /// Some of the trials of a run that several programs share.
    pub fn share(self, model: &dyn Model, trials: Trials) -> Result<Totals, Stopped> {
        self.prepare(model)?;
        Ok(Totals::of(trials, model, self.seed, self.watch))
    }

    /// Adds to a sample until it has so many trials.
    pub fn extend(
        self,
        sample: &mut Totals,
        model: &dyn Model,
        trials: u64,
    ) -> Result<(), Stopped> {
        self.prepare(model)?;
        sample.play_up_to(trials, model, self.seed, self.watch);
        if sample.trials < trials {
            Err(Stopped)
        } else {
            Ok(())
        }
    }
}
