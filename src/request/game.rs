//! A GM's questions: how deadly is this place, how might a game go, what now, and who lives to the end?

use super::loading::{Changes, STANDARD_PARTY_SIZE, standard};
use super::study::{Sampling, Setup, WithSkill};
use super::values::{Count, FileName, Risk, Whole};
use super::{Answer, Asking, Found, Question, Refusal, Request};
use crate::analysis::campaign::CampaignPlan;
use crate::analysis::options::OptionsPlan;
use crate::analysis::zone::{self, RatingPlan, SkilledRange};
use crate::engine::RatingRequest;
use crate::report::replay::ReplayJson;
use crate::report::zone::RatedParty;
use crate::report::{self, Format, Layout};
use crate::sim::Wanted;
use crate::text::{Word, t};
use crate::view::Depth;

const LEAST_CAMPAIGNS_FOR_RANGE: u64 = 30_000;
/// The most that `run` plays by default.
const SEARCHED: u64 = 1_000_000;

question! {
    pub struct Zone {
        takes {
            scenario: Option<FileName>,
            #[arg(long, value_name = "NAME", alias = "scene")] zone: Option<String>,
            #[arg(long, value_name = "N")] pressure: Option<Whole<0, 5>>,
            #[arg(long, value_name = "N")] party_size: Option<Whole<1, 32>>,
            #[arg(long, value_name = "N")] rounds: Option<Whole<1, 1000>>,
            #[arg(long, value_name = "P", default_value = "10%")] risk: Risk,
            #[command(flatten)] setup: Setup,
            #[command(flatten)] range: WithSkill,
        }
    }

    pub struct Replay {
        needs { scenario: FileName, }
        takes {
            #[arg(long, value_name = "N")] trial: Option<Count>,
            #[arg(long, value_name = "KIND")] find: Option<Wanted>,
            #[arg(long, value_name = "CONDITION", allow_hyphen_values = true)] r#where: Option<String>,
            #[command(flatten)] changes: Changes,
            #[command(flatten)] sampling: Sampling,
        }
    }

    pub struct Options {
        needs { scenario: FileName, }
        takes {
            #[arg(long, value_name = "NAME")] who: Option<String>,
            #[arg(long, value_name = "NAME=ACTION")]
            r#do: Vec<String>,
            #[arg(long)] metric: Option<String>,
            #[command(flatten)] setup: Setup,
        }
    }

    pub struct Campaign {
        needs { #[arg(required = true, value_name = "SCENARIO")] chapters: Vec<FileName>,
        }
        takes {
            #[command(flatten)]
            setup: Setup,
            #[command(flatten)]
            range: WithSkill, }
    }
}

impl Zone {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let (changes, lang) = (&self.setup.changes, asking.lang);
        let size = self
            .party_size
            .map_or(STANDARD_PARTY_SIZE, |size| size.0 as usize);
        let (source, party) = match (&self.scenario, &changes.party) {
            (Some(file), _) => (asking.read(file)?, RatedParty::OfScenario),
            (None, Some(_)) => (standard(size, lang), RatedParty::OfOwnFile),
            (None, None) => (standard(size, lang), RatedParty::Standard { size }),
        };
        let scenarios @ [scenario] = &[asking.load(source, changes)?];
        let study = asking.study(&self.setup, scenarios, &self.scenario);
        let request = RatingRequest {
            only: self.zone.clone(),
            pressure: self.pressure.map(|pressure| pressure.0 as u8),
            rounds: self.rounds.map(|rounds| rounds.0 as u16),
        };
        let mut plan = RatingPlan::new(scenario, &request, self.risk.0)?;
        if self.scenario.is_none() {
            plan.ignore_written_pressure();
        }
        let skilled = self.range.scenario(&study, zone::DEFAULT_TRIALS)?;
        let mut settled = self.clone();
        settled.range.no_skilled = skilled.is_none();
        plan.skilled = skilled.map(|scenario| SkilledRange {
            scenario,
            is_asked_for: self.range.skilled,
            practice: self.setup.sampling.practice.map(|games| games.0),
        });
        plan.spool = asking.world.spool();
        let ratings = plan.run(study.begin()?)?;
        let mut answer = study.answer(
            report::zone::document(&ratings, scenario, party, lang),
            Found::Zone(ratings),
        );
        answer.document.remake = Request {
            question: Question::Zone(settled),
            ..*asking.request
        }
        .remake();
        Ok(answer)
    }
}

impl Replay {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let (setup, lang) = (Setup::sampled(&self.changes, &self.sampling), asking.lang);
        let scenarios @ [scenario] = &[asking.scenario(&self.scenario, &self.changes)?];
        let filter = asking.filter(self.r#where.as_deref(), scenario)?;
        let mut study = asking.study(&setup, scenarios, [&self.scenario]);
        study.subject.condition.clone_from(&self.r#where);
        let (simulator, model) = (study.begin()?, scenario.model.as_ref());
        let wanted = self.find.unwrap_or(Wanted::Typical);
        let limit = self.sampling.trials.map_or(SEARCHED, |trials| trials.0);
        let (kind, trial) = match (self.trial, &filter) {
            (Some(trial), _) => ("", Some(trial.0)),
            (None, Some(filter)) => (
                filter.text.as_str(),
                simulator.find_match(model, |trial, game| filter.admits(trial, game), limit)?,
            ),
            (None, None) => (wanted.key(), simulator.find_trial(model, wanted, limit)?),
        };
        let not_found = || {
            Refusal::Failed(t!(
                lang,
                "replay-not-found",
                kind,
                count = lang.count(limit)
            ))
        };
        let replay = simulator.replay(scenario, trial.ok_or_else(not_found)?)?;
        let document = report::replay::document(&replay, scenario, simulator.seed, lang);
        let mut answer = study.answer(document, Found::Replay(ReplayJson::new(replay, scenario)));
        answer.attach(
            "replay.txt",
            answer
                .document
                .text(Layout::Post(Format::Text), Depth::Lead),
        );
        Ok(answer)
    }
}

impl Options {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let scenarios @ [scenario] = &[asking.scenario(&self.scenario, &self.setup.changes)?];
        let study = asking.study(&self.setup, scenarios, [&self.scenario]);
        let metric = scenario.metric_or_default(self.metric.as_deref());
        let options = OptionsPlan::new(
            scenario,
            self.who.as_deref(),
            &asking.settings("--do", &self.r#do)?,
            metric,
        )?
        .run(study.begin()?)?;
        Ok(study.answer(
            report::options::document(&options, scenario, asking.lang),
            Found::Options(options),
        ))
    }
}

impl Campaign {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let chapters = asking.chapters(&self.chapters, &self.setup.changes)?;
        let study = asking.study(&self.setup, &chapters, &self.chapters);
        let plan = CampaignPlan::new(&chapters)?;
        let skilled = self.range.scenarios(&study, LEAST_CAMPAIGNS_FOR_RANGE)?;
        let campaign = plan.run(
            skilled.as_deref(),
            &|chronicle| {
                asking
                    .world
                    .foretell(&report::campaign::verdict(chronicle, asking.lang))
            },
            study.begin()?,
        )?;
        let mut settled = self.clone();
        settled.range = WithSkill {
            skilled: skilled.is_some(),
            no_skilled: skilled.is_none(),
        };
        let mut answer = study.answer(
            report::campaign::document(&campaign, &chapters, asking.lang),
            Found::Campaign(campaign.into()),
        );
        answer.document.remake = Request {
            question: Question::Campaign(settled),
            ..*asking.request
        }
        .remake();
        Ok(answer)
    }
}
