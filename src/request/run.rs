//! What happens in a scenario?

use super::study::{Setup, WithSkill};
use super::values::{Count, FileName};
use super::{Answer, Asking, Ending, Found, Question, Refusal, Request};
use crate::analysis::run::{run, run_where};
use crate::analysis::{self, ByName, Simulator};
use crate::engine::{Results, SampleSize, Stopped};
use crate::model::Loaded;
use crate::records::Filter;
use crate::report::run::{self as report, Telling};
use crate::sim::Wanted;
use crate::stats::Estimate;
use crate::text::{Remark, Remedy, t};
use crate::view::{Range, Spreadsheet};
use serde::Serialize;
use serde_json::Value;
use std::sync::Arc;

const LEAST_TRIALS_FOR_RANGE: u64 = 100_000;
/// How many trials to search for a game to tell.
const SEARCHED: u64 = 20_000;

question! {
    pub struct Run {
        needs { scenario: FileName, }
        takes {
            #[arg(long, value_name = "CONDITION", allow_hyphen_values = true)] r#where: Option<String>,
            #[arg(long, value_name = "N")] games: Option<Count>,
            #[command(flatten)] setup: Setup,
            #[command(flatten)] range: WithSkill,
        }
    }
}

/// A run, with the rules and the scenario that it rests on.
#[derive(Serialize)]
pub struct RunResult {
    #[serde(flatten)]
    pub run: analysis::run::Run,
    rulings: ByName<Value>,
    /// The rulings that have no key.
    readings: Vec<String>,
    resolved: Value,
    #[serde(skip)]
    scenario: Arc<[Loaded]>,
    #[serde(skip)]
    filter: Option<Filter>,
    #[serde(skip)]
    games: Option<Count>,
}

impl RunResult {
    /// The chance that its rating goes by. A game that is over has none.
    pub fn danger(&self) -> Option<Estimate> {
        let model = Some(&self.scenario[0].model).filter(|model| !model.has_ended())?;
        Some(self.run.results.as_ref()?.of(model.survival().danger()))
    }
    pub fn sheets(&self) -> Vec<Spreadsheet<'_>> {
        let games = self.run.games(&self.scenario[0], self.filter.as_ref());
        let mut sheets = report::sheets(&self.run, self.scenario[0].model.as_ref());
        sheets.extend(self.games.map(|count| report::games_sheet(games, count.0)));
        sheets
    }
}

impl Run {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let scenarios: Arc<[Loaded]> =
            Arc::new([asking.scenario(&self.scenario, &self.setup.changes)?]);
        let (scenario, lang) = (&scenarios[0], asking.lang);
        let filter = asking.filter(self.r#where.as_deref(), scenario)?;
        let mut study = asking.study(&self.setup, &scenarios, [&self.scenario]);
        study.subject.condition.clone_from(&self.r#where);
        let skilled = match filter {
            None => self.range.scenario(&study, LEAST_TRIALS_FOR_RANGE)?,
            Some(_) => None,
        };
        let simulator = study.begin()?;
        let mut run = match &filter {
            None => run(
                scenario,
                skilled.as_ref(),
                asking.world.played_elsewhere(),
                &|results| {
                    let survival = scenario.model.survival();
                    if !scenario.model.has_ended() {
                        asking.world.foretell(
                            &survival.verdict(Range(results.of(survival.danger()), None), lang),
                        );
                    }
                },
                simulator,
            ),
            Some(filter) => run_where(scenario, filter, simulator),
        }?;
        let has_page = asking.request.with_files && !run.partial;
        if has_page {
            run.add_distributions(scenario, filter.as_ref());
        }
        let mut document = report::document(&run, scenario, skilled.as_ref(), lang);
        if let Some(results) = run.results.as_ref().filter(|_| has_page) {
            let games = games_to_tell(&run, results, scenario, simulator)?;
            document = report::with_appendix(document, scenario, results, games);
        }

        let (about_subset, is_partial) = (report::about_subset(&run, lang), run.partial);
        let settled = Request {
            question: Question::Run(self.settled(&run)),
            ..*asking.request
        };
        let rulings = scenario.rules().into_iter().filter(|rule| rule.is_ruling());
        let result = RunResult {
            run,
            rulings: rulings
                .map(|rule| (rule.field.key.to_owned(), rule.value))
                .collect(),
            readings: scenario.readings(lang),
            resolved: scenario.resolved(),
            scenario: Arc::clone(&scenarios),
            filter,
            games: self.games,
        };
        let mut answer = study.answer(document, Found::Run(Box::new(result)));
        answer.document.remake = settled.remake();
        let notices = &mut answer.document.notices;
        about_subset
            .into_iter()
            .for_each(|sentence| notices.add(sentence));
        if is_partial {
            let partial = Remark::new(t!(lang, "partial"), Remedy::default());
            notices.about_figures.insert(0, partial);
            answer.ending = Ending::Stopped;
        }
        Ok(answer)
    }

    /// With all that was left to a default spelt out.
    fn settled(&self, run: &analysis::run::Run) -> Self {
        let (mut settled, skilled) = (self.clone(), run.skilled.is_some());
        if let SampleSize::Games(games) = run.trials {
            (settled.setup.sampling.trials, settled.setup.precision) = (Some(Count(games)), None);
        }
        settled.range = WithSkill {
            skilled,
            no_skilled: !skilled,
        };
        settled
    }
}

/// A typical game and the worst that is found, or else the first that meets the run's condition.
fn games_to_tell(
    run: &analysis::run::Run,
    results: &Results,
    scenario: &Loaded,
    simulator: Simulator,
) -> Result<Vec<Telling>, Stopped> {
    let (model, survival) = (scenario.model.as_ref(), scenario.model.survival());
    let limit = match results.sample_size() {
        SampleSize::Games(games) => games.min(SEARCHED),
        SampleSize::Exact => SEARCHED,
    };
    let first_of = |kinds: &[(Wanted, bool)]| {
        for &(kind, _) in kinds.iter().filter(|(_, is_seen)| *is_seen) {
            if let Some(trial) = simulator.find_trial(model, kind, limit)? {
                return Ok(Some((Some(kind), trial)));
            }
        }
        Ok::<_, Stopped>(None)
    };
    let is_seen = |curve| results.of(curve).value > 0.0;
    let found = match &run.subset {
        Some(subset) => [subset.first.first().map(|&trial| (None, trial)), None],
        None => [
            first_of(&[(Wanted::Typical, true)])?,
            first_of(&[
                (Wanted::Wipe, is_seen(survival.wipe)),
                (Wanted::Loss, is_seen(survival.risk())),
            ])?,
        ],
    };
    found
        .into_iter()
        .flatten()
        .map(|(kind, trial)| Ok((kind, simulator.replay(scenario, trial)?)))
        .collect()
}
