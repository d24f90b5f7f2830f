//! What happens in a scenario as it is written.

use super::by_name::{curves, final_values};
use super::caveats::{self, Caveat};
use super::simulator::{Games, Selection};
use super::skilled::{SkilledPlay, aim_of};
use super::spread::{Distribution, distributions};
use super::{Approach, ByName, Refusal, Simulator, tradeoffs};
use crate::dice::Seed;
use crate::engine::{Method, Results, SampleSize};
use crate::exact::Unsolved;
use crate::model::Loaded;
use crate::records::Filter;
use crate::sim::{MAX_TRIALS, Totals};
use crate::stats::Estimate;
use crate::text::{Change, Remark, t};
use serde::Serialize;

/// Only some of them will meet the condition.
const TRIALS_FOR_A_SUBSET: u64 = 1_000_000;
/// More games would not sharpen a figure that moves more than that with the luck of practice.
const MOST_SKILLED_TRIALS: u64 = 30_000;

const TRIALS_FOR_WARNINGS: u64 = 100_000;
/// With fewer, a chance is not known to within 10 points.
const FEW_GAMES: u64 = 100;

#[derive(Serialize)]
pub struct Run {
    pub scenario: String,
    pub system: &'static str,
    pub method: Method,
    pub seed: Seed,
    pub trials: SampleSize,
    pub rounds_played: u64,
    /// It was stopped early, and these are the figures of its first trials.
    pub partial: bool,
    pub metrics: ByName<Estimate>,
    pub curves: ByName<Vec<Estimate>>,
    pub details: ByName<Estimate>,
    pub detail_curves: ByName<Vec<Estimate>>,
    /// What the skilled characters here aimed at, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aim: Option<ByName<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skilled: Option<SkilledPlay>,
    /// The figures are over these games alone.
    #[serde(rename = "where", skip_serializing_if = "Option::is_none")]
    pub subset: Option<Subset>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub distributions: Vec<Distribution>,
    /// The same figures as the game's own findings read them. None if no game meets the condition.
    #[serde(skip)]
    pub results: Option<Results>,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

#[derive(Serialize)]
pub struct Subset {
    pub condition: String,
    pub matched: u64,
    pub share: Estimate,
    /// The numbers of the first of them.
    #[serde(skip)]
    pub first: Vec<u64>,
}

/// `skilled` is the same scenario under skilled play, if its figures are wanted too. `played` are its games, if others have played them.
/// `foretell` is given the first figures of ordinary play, if there is skilled play to wait for.
pub fn run(
    scenario: &Loaded,
    skilled: Option<&Loaded>,
    played: Option<&Totals>,
    foretell: &dyn Fn(&Results),
    simulator: Simulator,
) -> Result<Run, Refusal> {
    let model = scenario.model.as_ref();
    let results = match played {
        Some(totals) => simulator
            .prepare(model)
            .map(|()| totals.results(model, simulator.seed))?,
        None => simulator.run(model, skilled.and(Some(foretell)))?,
    };
    let (size, caveats) = (
        results.sample_size(),
        caveats::of_results(scenario, &results),
    );
    let mut run = Run::new(scenario, Some(results), caveats, simulator.seed);
    run.finish(|run| {
        if let (Some(skilled), Some(results)) = (skilled, &run.results) {
            let (skilled, size) = (skilled.model.as_ref(), size.at_most(MOST_SKILLED_TRIALS));
            let mut play = SkilledPlay::of(skilled, size.into(), simulator)?;
            play.gives_up = tradeoffs::given_up((model, results), (skilled, &play.results));
            run.skilled = Some(play);
        }
        Ok(())
    })?;
    Ok(run)
}

/// Over the games that meet a condition.
pub fn run_where(scenario: &Loaded, filter: &Filter, simulator: Simulator) -> Result<Run, Refusal> {
    let model = scenario.model.as_ref();
    let Approach::Sample(effort) = simulator.approach_or(TRIALS_FOR_A_SUBSET) else {
        unreachable!("a request for both is refused");
    };
    let Selection {
        played,
        rounds_played,
        results,
        first,
        is_partial,
    } = simulator.select(model, filter, effort)?;
    let matched = results.as_ref().map_or(0, |results| results.trials);
    let mut run = Run {
        trials: SampleSize::Games(played),
        rounds_played,
        partial: is_partial,
        subset: Some(Subset {
            condition: filter.text.clone(),
            matched,
            share: Estimate::wilson(matched, played),
            first,
        }),
        ..Run::new(scenario, results, Vec::new(), simulator.seed)
    };
    run.finish(|run| {
        // What never happens in some games says nothing against the scenario.
        let whole = simulator.results(model, Approach::trials(played.min(TRIALS_FOR_WARNINGS)))?;
        if let (count @ 1..FEW_GAMES, lang) = (matched, scenario.lang()) {
            let advice = Change::MoreTrials.advised(t!(lang, "more-games"));
            run.caveats
                .push(Remark::new(t!(lang, "where-few", count), advice).everywhere());
        }
        run.caveats.extend(caveats::of_results(scenario, &whole));
        Ok(())
    })?;
    Ok(run)
}

impl Run {
    fn new(scenario: &Loaded, results: Option<Results>, caveats: Vec<Caveat>, seed: Seed) -> Self {
        let (metrics, found) = (scenario.model.metrics(), results.as_ref());
        Self {
            scenario: scenario.title(),
            system: scenario.draft.format.system(),
            method: found.map_or(Method::MonteCarlo, |results| results.method),
            seed,
            trials: found.map_or(SampleSize::Games(0), Results::sample_size),
            rounds_played: found.map_or(0, |results| results.rounds_played),
            partial: found.is_some_and(|results| results.is_partial),
            metrics: found.map_or(ByName::default(), |all| {
                final_values(metrics.outcomes(), all)
            }),
            curves: found.map_or(ByName::default(), |all| curves(metrics.outcomes(), all)),
            details: found.map_or(ByName::default(), |all| {
                final_values(metrics.details(), all)
            }),
            detail_curves: found.map_or(ByName::default(), |all| curves(metrics.details(), all)),
            aim: aim_of(scenario.model.as_ref()),
            skilled: None,
            subset: None,
            distributions: Vec::new(),
            results,
            caveats,
        }
    }

    /// The figures so far are worth showing even if what comes after them is stopped.
    fn finish(
        &mut self,
        rest: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        match (!self.partial).then(|| rest(self)) {
            None | Some(Err(Refusal::Unsolved(Unsolved::Stopped))) => self.partial = true,
            Some(finished) => finished?,
        }
        Ok(())
    }

    /// It plays the first games again, which takes longer than a short run itself.
    pub fn add_distributions(&mut self, scenario: &Loaded, filter: Option<&Filter>) {
        self.distributions = distributions(self.games(scenario, filter));
    }

    /// Its games that meet the filter it was run with. An exact solution has as many as are read.
    pub fn games<'a>(&'a self, scenario: &'a Loaded, filter: Option<&'a Filter>) -> Games<'a> {
        Games {
            game: scenario.model.as_ref(),
            seed: self.seed,
            trials: match self.trials {
                SampleSize::Games(games) => games,
                SampleSize::Exact => MAX_TRIALS,
            },
            filter: filter.zip(self.subset.as_ref().map(|subset| subset.first.as_slice())),
        }
    }
}
