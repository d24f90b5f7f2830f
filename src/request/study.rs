//! What the commands that play games have in common.

use super::loading::Changes;
use super::values::{Count, FileName, Precision, SeedNumber};
use super::{Answer, Asking, Found, Subject};
use crate::analysis::{Approach, Refusal, Simulator};
use crate::dice::Seed;
use crate::learn::Practice;
use crate::live::Audience;
use crate::model::Loaded;
use crate::report::{Inputs, ScenarioInputs, skill};
use crate::sim::Effort;

use crate::view::{Content, Document, Notices};

question! {
    #[derive(Default)]
    pub struct Sampling {
        takes {
            #[arg(long, value_name = "N")] trials: Option<Count>,
            #[arg(long, value_name = "N", default_value = "1")] seed: SeedNumber,
            #[arg(long, value_name = "N")] practice: Option<Count>,
        }
    }

    #[derive(Default)]
    pub struct Setup {
        takes {
            #[command(flatten)] changes: Changes,
            #[command(flatten)] sampling: Sampling,
            #[arg(long, value_name = "P")] precision: Option<Precision>,
            #[arg(long)] exact: bool,
        }
    }

    #[derive(Default)]
    pub struct WithSkill {
        takes {
            #[arg(long, overrides_with = "no_skilled")] skilled: bool,
            #[arg(long)] no_skilled: bool,
        }
    }
}

impl Setup {
    /// For a command that can only sample.
    pub(super) fn sampled(changes: &Changes, sampling: &Sampling) -> Self {
        Self {
            changes: changes.clone(),
            sampling: sampling.clone(),
            ..Self::default()
        }
    }
}

impl WithSkill {
    /// The scenarios under skilled play, if their figures are wanted. Unasked, they are given only
    /// where a person reads the answer and has not asked for a quick one.
    pub(super) fn scenarios(
        &self,
        study: &Study,
        least_trials: u64,
    ) -> Result<Option<Vec<Loaded>>, Refusal> {
        let Study {
            asking,
            setup,
            scenarios,
            ..
        } = study;
        let is_quick = setup
            .sampling
            .trials
            .is_some_and(|trials| trials.0 < least_trials);
        let is_chosen = setup.changes.play.is_some()
            || scenarios
                .iter()
                .any(|scenario| scenario.model.lesson().is_some());
        let by_default = !(asking.request.for_a_program || setup.exact || is_quick || is_chosen);
        if self.no_skilled || !(self.skilled || by_default) {
            return Ok(None);
        }
        Ok(Some(
            scenarios
                .iter()
                .map(Loaded::with_skilled_play)
                .collect::<Result<_, _>>()?,
        ))
    }

    /// For an answer that rests on one.
    pub(super) fn scenario(
        &self,
        study: &Study,
        least_trials: u64,
    ) -> Result<Option<Loaded>, Refusal> {
        Ok(self
            .scenarios(study, least_trials)?
            .and_then(|mut only| only.pop()))
    }
}

/// Scenarios that have been loaded to be played. There are several where the answer rests on each alike, as on chapters.
pub(super) struct Study<'a> {
    pub asking: Asking<'a>,
    pub setup: &'a Setup,
    pub scenarios: &'a [Loaded],
    pub inputs: Inputs,
    pub subject: Subject,
}

impl<'a> Asking<'a> {
    pub fn study<'f>(
        self,
        setup: &'a Setup,
        scenarios: &'a [Loaded],
        files: impl IntoIterator<Item = &'f FileName>,
    ) -> Study<'a> {
        let (changes, sampling) = (&setup.changes, &setup.sampling);
        let inputs = Inputs {
            seed: Some(Seed(sampling.seed.0)),
            party: changes.party.as_ref().map(FileName::bare),
            rules_file: changes.rules.as_ref().map(FileName::bare),
            play: changes.play.clone(),
            practice: sampling.practice.map(|games| games.0),
            others: scenarios[1..].iter().map(ScenarioInputs::of).collect(),
            ..Inputs::new(&scenarios[0], &changes.set)
        };
        let files = files.into_iter().map(|file| file.0.clone()).collect();
        let subject = Subject {
            name: scenarios[0].stem(),
            files,
            condition: None,
        };
        Study {
            asking: self,
            setup,
            scenarios,
            inputs,
            subject,
        }
    }
}

impl<'a> Study<'a> {
    /// To be called once nothing more can be wrong with the request.
    pub fn begin(&self) -> Result<Simulator<'a>, Refusal> {
        let (
            Setup {
                sampling,
                precision,
                exact,
                ..
            },
            world,
        ) = (self.setup, self.asking.world);
        world.prepare(&self.subject)?;
        let seed = Seed(sampling.seed.0);
        Ok(Simulator {
            approach: match precision {
                _ if *exact => Some(Approach::Exact),
                Some(margin) => Some(Approach::Sample(Effort::Precision(margin.0))),
                None => sampling.trials.map(|trials| Approach::trials(trials.0)),
            },
            seed,
            practice: Practice {
                seed,
                games: sampling
                    .practice
                    .map_or(Practice::DEFAULT_GAMES, |games| games.0),
            },
            watch: world.watch(),
        })
    }

    /// As [`Study::answer`], about a live game. The players get none of what it adds, since that may tell a secret.
    pub fn answer_for(mut self, audience: Audience, document: Document, found: Found) -> Answer {
        self.inputs.is_live = true;
        match audience {
            Audience::Gm => self.answer(document, found),
            Audience::Players => Answer {
                is_for_players: true,
                ..Answer::new(found, document)
            },
        }
    }

    /// Adds what every answer that rests on a scenario must carry.
    pub fn answer(self, document: Document, found: Found) -> Answer {
        let lang = self.asking.lang;
        let has_variants =
            !matches!(found, Found::Run(_) | Found::Replay(_)) && !self.inputs.is_live;
        let document = Document {
            notices: Notices::new(&self.inputs, self.scenarios, found.caveats(), lang),
            remake: self.asking.request.remake(),
            ..document.lead(
                Content::Remedy,
                skill::note_on_variants(self.scenarios, lang).filter(|_| has_variants),
            )
        };
        Answer {
            inputs: Some(self.inputs),
            ..Answer::new(found, document)
        }
    }
}
