//! A designer's questions: what does this number do, and which value do I want?

use super::loading::Changes;
use super::study::{Sampling, Setup, Study};
use super::values::{Count, FileName, Stats, Whole};
use super::{Answer, Asking, Attachment, Ending, Found, Refusal};
use crate::analysis::advise::{AdviceEffort, AdvicePlan};
use crate::analysis::bad_input;
use crate::analysis::builds::{Allowance, BuildsPlan};
use crate::analysis::compare::ComparisonPlan;
use crate::analysis::fit::FitPlan;
use crate::analysis::sensitivity::SensitivityPlan;
use crate::analysis::sweep::SweepPlan;
use crate::analysis::tune::{Reach, TuningPlan};
use crate::analysis::verify::{Verification, verify};
use crate::model::Loaded;
use crate::report::compare::Sides;
use crate::report::{self, ScenarioInputs};
use crate::targets::Targets;
use crate::text::Lang;

question! {
    pub struct Sweep {
        needs {
            scenario: FileName,
            #[arg(long, value_name = "KEY=VALUES", required = true)] vary: Vec<String>,
        }
        takes {
            #[arg(long)] metric: Option<String>,
            #[command(flatten)] setup: Setup,
        }
    }

    pub struct Compare {
        needs { a: FileName, }
        takes {
            b: Option<FileName>,
            #[arg(long, value_name = "KEY=VALUE")] with: Vec<String>,
            #[arg(long, value_name = "FILE")]
            with_rules: Option<FileName>,
            #[arg(long)] metric: Option<String>,
            #[command(flatten)] setup: Setup,
        }
    }

    pub struct Tune {
        needs {
            #[arg(required = true, value_name = "SCENARIO")]
            scenarios: Vec<FileName>,
            #[arg(long, value_name = "KEY=LOW..HIGH", required = true)]
            vary: Vec<String>,
            #[arg(long, value_name = "METRIC=VALUE")] target: String,
        }
        takes { #[command(flatten)] setup: Setup, }
    }

    pub struct Sensitivity {
        needs { scenario: FileName, }
        takes {
            #[arg(long)] metric: Option<String>,
            #[command(flatten)] setup: Setup,
        }
    }

    pub struct Advise {
        needs { scenario: FileName, }
        takes {
            #[arg(long)] metric: Option<String>,
            #[arg(long, value_name = "N")] budget: Option<Count>,
            #[command(flatten)] changes: Changes,
            #[command(flatten)] sampling: Sampling,
        }
    }

    pub struct Verify {
        needs { targets: FileName, }
        takes { #[command(flatten)] setup: Setup, }
    }

    pub struct Fit {
        needs {
            targets: FileName,
            #[arg(long, value_name = "KEY=LOW..HIGH", required = true)] vary: Vec<String>,
        }
        takes { #[command(flatten)] setup: Setup, }
    }

    pub struct Builds {
        needs {
            scenario: FileName,
            #[arg(long, value_name = "NAME")] who: String,
        }
        takes {
            #[arg(long, value_name = "N")] points: Option<Whole<-60, 60>>,
            #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true)] range: Option<Stats>,
            #[arg(long, value_name = "DICE", value_delimiter = ',')] dice: Option<Vec<String>>,
            #[arg(long)] metric: Option<String>,
            #[command(flatten)] setup: Setup,
        }
    }
}

impl Sweep {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let scenarios @ [scenario] = &[asking.scenario(&self.scenario, &self.setup.changes)?];
        let study = asking.study(&self.setup, scenarios, [&self.scenario]);
        let metric = scenario.metric_or_default(self.metric.as_deref());
        let sweep = SweepPlan::new(scenario, &self.vary, metric)?.run(study.begin()?)?;
        Ok(study.answer(
            report::sweep::document(&sweep, scenario, asking.lang),
            Found::Sweep(sweep),
        ))
    }
}

impl Compare {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let load = |file| asking.scenario(file, &self.setup.changes);
        let scenarios @ [a] = &[load(&self.a)?];
        let other = self
            .b
            .as_ref()
            .filter(|&b| *b != self.a)
            .map(load)
            .transpose()?;
        let (unchanged, settings) = (
            other.as_ref().unwrap_or(a),
            asking.settings("--with", &self.with)?,
        );
        let mut draft = unchanged.draft.clone();
        if let Some(rules) = &self.with_rules {
            draft.take_rules(asking.read(rules)?);
        }
        settings.iter().for_each(|setting| _ = draft.set(setting));
        let b = &Loaded::new(unchanged.system, draft)?;
        // Getting out is the default only where both have somewhere to get to.
        let plainer = if b.model.survival().escape.is_none() {
            b
        } else {
            a
        };
        let plan = ComparisonPlan::new(a, b, plainer.metric_or_default(self.metric.as_deref()))?;
        let mut study = asking.study(&self.setup, scenarios, [&self.a].into_iter().chain(&self.b));
        study.inputs.with.clone_from(&self.with);
        study.inputs.with_rules = self.with_rules.as_ref().map(FileName::bare);
        let changes_to_b =
            Vec::from_iter(study.inputs.with_rules.iter().chain(&self.with).cloned());
        study.inputs.others.push(ScenarioInputs::of(b));
        let comparison = plan.run(study.begin()?)?;
        let sides = Sides {
            a,
            b,
            are_two_files: other.is_some(),
            changes_to_b: &changes_to_b,
        };
        Ok(study.answer(
            report::compare::document(&comparison, &sides, asking.lang),
            Found::Compare(comparison),
        ))
    }
}

impl Tune {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let ([varied], lang) = (self.vary.as_slice(), asking.lang) else {
            return Err(bad_input!(asking.lang, "tune-one-key"));
        };
        let scenarios = match self.scenarios.as_slice() {
            [only] => vec![asking.scenario(only, &self.setup.changes)?],
            chapters => asking.chapters(chapters, &self.setup.changes)?,
        };
        let study = asking.study(&self.setup, &scenarios, &self.scenarios);
        let tuning = TuningPlan::new(&scenarios, varied, &self.target)?.run(study.begin()?)?;
        let scenario = scenarios
            .iter()
            .find(|scenario| scenario.draft.has_key(&tuning.setting))
            .unwrap_or(&scenarios[0]);
        let ending = match tuning.reached {
            Reach::Reached => Ending::Done,
            Reach::OutOfReach { .. } => {
                Ending::Missed(report::tune::conclusion(&tuning, scenario, lang))
            }
        };
        let document =
            report::tune::document(&tuning, report::campaign::title(&scenarios), scenario, lang);
        Ok(Answer {
            ending,
            ..study.answer(document, Found::Tune(tuning.into()))
        })
    }
}

impl Sensitivity {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let scenarios @ [scenario] = &[asking.scenario(&self.scenario, &self.setup.changes)?];
        let study = asking.study(&self.setup, scenarios, [&self.scenario]);
        let metric = scenario.metric_or_default(self.metric.as_deref());
        let found =
            SensitivityPlan::new(scenario, metric, asking.world.watch())?.run(study.begin()?)?;
        Ok(study.answer(
            report::sensitivity::document(&found, scenario, asking.lang),
            Found::Sensitivity(found),
        ))
    }
}

impl Advise {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let setup = Setup::sampled(&self.changes, &self.sampling);
        let scenarios @ [scenario] = &[asking.scenario(&self.scenario, &self.changes)?];
        let study = asking.study(&setup, scenarios, [&self.scenario]);
        let effort = AdviceEffort {
            search: self.budget.map(|games| games.0),
            confirmation: self.sampling.trials.map(|games| games.0),
        };
        let advice =
            AdvicePlan::new(scenario, self.metric.as_deref(), effort)?.run(study.begin()?)?;
        let (advised, document) = (
            advice.scenario.clone(),
            report::advise::document(&advice, scenario, asking.lang),
        );
        let mut answer = study.answer(document, Found::Advise(advice.into()));
        answer.attach("advised.toml", advised);
        Ok(answer)
    }
}

fn study_of_targets<'a>(
    asking: Asking<'a>,
    setup: &'a Setup,
    file: &FileName,
    targets: &'a Targets,
) -> Study<'a> {
    let mut study = asking.study(setup, &targets.scenarios, [file]);
    study.subject.name = file.0.file_stem().unwrap_or_default().display().to_string();
    study.inputs.make_of_targets(file.bare());
    study
}

fn ending(verification: &Verification, lang: Lang) -> Ending {
    if verification.all_hold() {
        Ending::Done
    } else {
        Ending::Missed(report::targets::conclusion(verification, lang))
    }
}

impl Verify {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let (targets, lang) = (
            asking.targets(&self.targets, &self.setup.changes)?,
            asking.lang,
        );
        let study = study_of_targets(asking, &self.setup, &self.targets, &targets);
        let found = verify(&targets, &targets.scenarios, study.begin()?)?;
        let document =
            report::targets::document("verify", &found, self.targets.bare(), |empty| empty, lang);
        Ok(Answer {
            ending: ending(&found, lang),
            ..study.answer(document, Found::Verify(found))
        })
    }
}

impl Fit {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let (targets, lang) = (
            asking.targets(&self.targets, &self.setup.changes)?,
            asking.lang,
        );
        let study = study_of_targets(asking, &self.setup, &self.targets, &targets);
        let fit = FitPlan::new(&targets, &self.vary)?.run(study.begin()?)?;
        let attachment = |(number, file)| Attachment {
            name: report::fit::file_name(&fit, number).into(),
            text: report::fit::rules_text(file, fit.verification.all_hold(), lang),
        };
        Ok(Answer {
            ending: ending(&fit.verification, lang),
            attachments: fit.rules_files.iter().enumerate().map(attachment).collect(),
            ..study.answer(
                report::fit::document(&fit, self.targets.bare(), lang),
                Found::Fit(fit),
            )
        })
    }
}

impl Builds {
    pub(super) fn answer(&self, asking: Asking) -> Result<Answer, Refusal> {
        let scenarios @ [scenario] = &[asking.scenario(&self.scenario, &self.setup.changes)?];
        let study = asking.study(&self.setup, scenarios, [&self.scenario]);
        let allowance = Allowance {
            points: self.points.map(|points| points.0.into()),
            range: self.range.map(|Stats(span)| span.0..=span.1),
            dice: self.dice.clone(),
        };
        let metric = scenario.metric_or_default(self.metric.as_deref());
        let builds =
            BuildsPlan::new(scenario, &self.who, allowance, metric)?.run(study.begin()?)?;
        Ok(study.answer(
            report::builds::document(&builds, scenario, asking.lang),
            Found::Builds(builds),
        ))
    }
}
