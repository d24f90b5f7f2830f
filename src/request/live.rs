//! The questions about a live game that leave its file as it is: where does everyone stand, and was it luck?

use super::loading::Changes;
use super::study::{Sampling, Setup};
use super::values::FileName;
use super::{Answer, Asking, Found, Refusal};
use crate::analysis::review::ReviewPlan;
use crate::analysis::{Simulator, bad_input, live_game};
use crate::engine::Results;
use crate::games::{self, FORMATS};
use crate::live::Audience;
use crate::model::Loaded;
use crate::report::{self, live::StatusJson};
use crate::scenario::{Draft, Moment, Source};
use crate::targets;

/// Enough for whole percents, and few enough to answer at once.
const TRIALS_FOR_ODDS: u64 = 10_000;
/// They are scaled down as if for so many scenarios, since the GM is waiting.
const HASTE: usize = 200;

question! {
    pub struct Status {
        needs {
            game: FileName,
        }
        takes {
            #[arg(long, value_name = "READER")]
            r#for: Option<Audience>,
            #[command(flatten)]
            changes: Changes,
            #[command(flatten)]
            sampling: Sampling,
        }
    }

    pub struct Review {
        needs {
            game: FileName,
        }
        takes {
            #[arg(long)]
            metric: Option<String>,
            #[arg(long, value_name = "READER")]
            r#for: Option<Audience>,
            #[command(flatten)]
            changes: Changes,
            #[command(flatten)]
            sampling: Sampling,
        }
    }
}

/// A game's file, to be taken up at any of its moments.
pub(super) struct Rewinder<'a> {
    asking: Asking<'a>,
    draft: Draft,
    changes: &'a targets::Changes,
}

impl<'a> Rewinder<'a> {
    pub fn new(
        asking: Asking<'a>,
        source: Source,
        changes: &'a targets::Changes,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            asking,
            draft: Draft::open(source, &FORMATS, asking.lang)?,
            changes,
        })
    }

    /// The settings change the rules and the sheets, but no state that is on record.
    pub fn draft(&self, moment: Moment) -> Result<Draft, Refusal> {
        let mut draft = self
            .asking
            .with_changes(self.draft.clone().at(moment), self.changes)?;
        self.changes
            .settings
            .iter()
            .for_each(|setting| draft.set_under_the_state(setting));
        Ok(draft)
    }

    pub fn at(&self, moment: Moment) -> Result<Loaded, Refusal> {
        Ok(games::load(self.draft(moment)?)?)
    }
}

/// How a game goes on under its own play.
pub(super) fn odds(scenario: &Loaded, simulator: Simulator) -> Result<Results, Refusal> {
    let model = scenario.model.as_ref();
    Ok(simulator.results(
        model,
        simulator.approach_for(model, TRIALS_FOR_ODDS, HASTE)?,
    )?)
}

impl Status {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let (setup, audience) = (
            Setup::sampled(&self.changes, &self.sampling),
            self.r#for.unwrap_or_default(),
        );
        let scenarios @ [scenario] = &[asking.scenario(&self.game, &self.changes)?];
        let status = live_game(scenario)?.status(audience, asking.lang);
        let study = asking.study(&setup, scenarios, [&self.game]);
        let has_odds = audience == Audience::Gm && !scenario.model.has_ended();
        let odds = has_odds
            .then(|| odds(scenario, study.begin()?))
            .transpose()?;
        let document = report::live::status(scenario, &status, odds.as_ref(), asking.lang);
        Ok(study.answer_for(
            audience,
            document,
            Found::Status(StatusJson::new(scenario, &status, odds.as_ref())),
        ))
    }
}

impl Review {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let (setup, audience) = (
            Setup::sampled(&self.changes, &self.sampling),
            self.r#for.unwrap_or_default(),
        );
        let (source, changes) = (
            asking.read(&self.game)?,
            asking.read_changes(&self.changes)?,
        );
        let scenarios @ [now] = &[asking.load_with(source.clone(), &changes)?];
        let rewinder = Rewinder::new(asking, source, &changes)?;
        let rewind = |moment| match moment {
            Moment::Now => Ok(now.with(&[])?),
            past => rewinder.at(past),
        };
        let plan = ReviewPlan::new(now, now.metric_or_default(self.metric.as_deref()), &rewind)?;
        if audience == Audience::Players && !now.model.has_ended() {
            return Err(bad_input!(asking.lang, "review-game-is-on"));
        }
        let study = asking.study(&setup, scenarios, [&self.game]);
        let review = plan.run(study.begin()?)?;
        let document =
            report::review::document(&review, now, live_game(now)?, audience, asking.lang);
        Ok(study.answer_for(audience, document, Found::Review(Box::new(review))))
    }
}
