//! `onslaught check`

use super::{Console, Failure, args, input};
use crate::text::{listed, t};
use serde_json::json;

pub fn check(args: &args::Check, console: Console) -> Result<(), Failure> {
    let lang = console.lang;
    let (mut screen, mut reports, mut all_are_sound) = (console.screen(), Vec::new(), true);
    for path in &args.scenarios {
        let file = path.display().to_string();
        match input::scenario(path, &args.changes, lang) {
            Ok(scenario) => {
                let metrics: Vec<&String> = scenario
                    .model
                    .metrics()
                    .outcomes()
                    .map(|(_, metric)| &metric.name)
                    .collect();
                screen.heading(&t!(
                    lang,
                    "check-sound",
                    file,
                    title = scenario.title(),
                    game = scenario.draft.format.title(lang)
                ));
                scenario
                    .model
                    .summary(lang)
                    .iter()
                    .for_each(|sentence| screen.item(sentence));
                scenario
                    .changed_rules(lang)
                    .iter()
                    .for_each(|sentence| screen.item(sentence));
                screen.gap();
                screen.aside(&t!(lang, "check-metrics", metrics = listed(&metrics)));
                reports.push(json!({ "file": file, "valid": true, "problems": scenario.warnings.to_json(), "metrics": metrics, "resolved": scenario.resolved() }));
            }
            Err(failure) => {
                let problems = if let Failure::Scenario(problems) = &failure {
                    problems.to_json()
                } else {
                    Vec::new()
                };
                reports.push(json!({ "file": file, "valid": false, "problems": problems }));
                failure.report(lang);
                all_are_sound = false;
            }
        }
    }
    if console.is_json || !screen.styled().is_empty() {
        console.show(screen, json!({ "scenarios": reports }))?;
    }
    if all_are_sound {
        Ok(())
    } else {
        Err(Failure::Told(2))
    }
}
