//! The designer's questions.

use super::answers::setup;
use super::shown::Shown;
use super::{Bench, Extras, ScenarioFile};
use crate::analysis::bad_input;
use crate::model::Loaded;
use crate::request::{Refusal, questions};
use crate::scenario::Setting;
use crate::text::t;
use serde_json::json;

/// A sweep has about so many values at most.
const STEPS: f64 = 12.0;
const MOST_PASSED_OVER: usize = 50;

crossing! { Deserialize:
    pub struct TuningAsk {
        file: ScenarioFile,
        metric: String,
        games: u64,
        study: Study,
    }

    #[serde(tag = "kind")]
    pub enum Study {
        Sweep { dial: Dial },
        /// The target of a chance has its percent sign.
        Tune { dial: Dial, target: String },
        Compare { original: String },
        Sensitivity,
    }

    pub struct Dial {
        key: String,
        from: f64,
        to: f64,
        is_percent: bool,
    }
}

impl Dial {
    /// Without those values at its ends that the scenario cannot have, as a health above its maximum.
    fn within(mut self, scenario: &Loaded) -> Self {
        let (low, high) = (self.from.min(self.to) as i64, self.from.max(self.to) as i64);
        let is_sound = |value: &i64| {
            scenario
                .with(&[Setting::new("--set", &self.key, &value.to_string())])
                .is_ok()
        };
        if !self.is_percent
            && let Some(from) = (low..=high).take(MOST_PASSED_OVER).find(is_sound)
            && let Some(to) = (from..=high).rev().take(MOST_PASSED_OVER).find(is_sound)
        {
            (self.from, self.to) = (from as f64, to as f64);
        }
        self
    }
    fn range(&self, has_steps: bool) -> String {
        let (low, high) = (self.from.min(self.to), self.from.max(self.to));
        let step = ((high - low) / if self.is_percent { 10.0 } else { STEPS })
            .ceil()
            .max(1.0);
        let [low, high, step] = [low, high, step].map(|number| {
            if self.is_percent {
                number / 100.0
            } else {
                number.round()
            }
        });
        format!(
            "{}={low}..{high}{}",
            self.key,
            if has_steps {
                format!(":{step}")
            } else {
                String::new()
            }
        )
    }
}

impl TuningAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<Shown, Refusal> {
        let (
            Self {
                mut file,
                metric,
                games,
                study,
            },
            lang,
        ) = (self, bench.lang);
        let (setup, extras) = (setup(games), Extras::default());
        let answer = match study {
            Study::Sweep { dial } => {
                let question = json!({ "scenario": file.path(), "vary": [dial.within(&file.load(lang)?).range(true)], "metric": metric, "setup": setup });
                bench.ask::<questions::Sweep>(question, &[&file], extras)
            }
            Study::Tune { dial, target } => {
                let question = json!({ "scenarios": [file.path()], "vary": [dial.within(&file.load(lang)?).range(false)], "target": format!("{metric}={target}"), "setup": setup });
                bench.ask::<questions::Tune>(question, &[&file], extras)
            }
            Study::Sensitivity => bench.ask::<questions::Sensitivity>(
                json!({ "scenario": file.path(), "metric": metric, "setup": setup }),
                &[&file],
                extras,
            ),
            Study::Compare { original: text } => {
                file.name = t!(lang, "compare-now");
                let original = ScenarioFile {
                    name: t!(lang, "compare-original"),
                    text,
                };
                if original.load(lang)?.plays_the_same_as(&file.load(lang)?) {
                    return Err(bad_input!(lang, "compare-unchanged"));
                }
                let question = json!({ "a": original.path(), "b": file.path(), "metric": metric, "setup": setup });
                bench.ask::<questions::Compare>(question, &[&original, &file], extras)
            }
        };
        Ok(bench.shown(&answer?))
    }
}
