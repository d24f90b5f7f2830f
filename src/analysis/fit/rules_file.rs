//! The fitted rules, with the house rules that they were fitted under, as a file for `--rules`.

use super::FitPlan;
use super::sketch::Point;
use crate::analysis::Refusal;
use crate::analysis::caveats::Caveat;
use crate::model::Loaded;
use crate::scenario::{Draft, Setting};
use crate::text::{Remark, t};
use serde_json::Value;

/// The rules of one game.
pub struct RulesFile {
    pub system: &'static str,
    pub rules: Vec<(String, Value)>,
}

#[derive(Default)]
pub struct Written {
    pub files: Vec<RulesFile>,
    /// The command's own settings and the fitted keys, but for the rules in those files.
    pub others: Vec<Setting>,
    pub caveats: Vec<Caveat>,
}

/// The rule that a setting changes, or changes a number of.
fn rule_of(setting: &Setting, draft: &Draft) -> Option<String> {
    match draft.paths_of(setting).first()?.as_slice() {
        [table, key, ..] if table == "rules" => Some(key.clone()),
        _ => None,
    }
}

pub fn write(plan: &FitPlan, point: &Point) -> Result<Written, Refusal> {
    let (targets, settings, mut written) = (plan.targets, plan.settings(point), Written::default());
    for (index, (setup, scenario)) in targets.setups.iter().zip(&targets.scenarios).enumerate() {
        let (mut draft, system) = (setup.base.clone(), setup.base.format.system());
        let fitted: Vec<String> = plan
            .reaching(index, &settings)
            .filter_map(|setting| rule_of(setting, &draft))
            .collect();
        if fitted.is_empty() {
            continue;
        }
        for setting in plan.reaching(index, &settings) {
            draft.set(setting);
        }
        let mut keys = draft.keys_of_rules_in(&targets.rules_for(&draft));
        keys.extend(
            targets
                .shared_settings
                .iter()
                .filter_map(|setting| rule_of(setting, &draft))
                .chain(fitted),
        );
        let in_force = Loaded::new(scenario.system, draft)?.rules().into_iter();
        let rules = in_force
            .map(|rule| (rule.field.key.to_owned(), rule.value))
            .filter(|(key, _)| keys.contains(key));
        match written.files.iter().find(|file| file.system == system) {
            None => written.files.push(RulesFile {
                system,
                rules: rules.collect(),
            }),
            Some(file) => {
                for (key, _) in rules.filter(|rule| !file.rules.contains(rule)) {
                    let fact = t!(scenario.lang(), "fit-rule-differs", key);
                    let caveat =
                        Remark::new(fact, t!(scenario.lang(), "fit-rule-differs-fix")).everywhere();
                    if !written.caveats.contains(&caveat) {
                        written.caveats.push(caveat);
                    }
                }
            }
        }
    }
    let is_rule = |setting: &Setting| {
        targets
            .setups
            .iter()
            .any(|setup| rule_of(setting, &setup.base).is_some())
    };
    let is_in_a_file = |setting: &Setting| is_rule(setting) && !written.files.is_empty();
    written.others = targets
        .shared_settings
        .iter()
        .chain(&settings)
        .filter(|setting| !is_in_a_file(setting))
        .cloned()
        .collect();
    Ok(written)
}
