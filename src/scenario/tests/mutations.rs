//! No damage to a file or a setting makes the program panic.

use super::CLEAN;
use crate::dice::Seed;
use crate::engine::Unwatched;
use crate::games::testing::{load, seeded};
use crate::games::{self, EXAMPLES};
use crate::model::Loaded;
use crate::scenario::{Field, Kind, Problems, Setting, Source, spelt};
use crate::sim::{self, Effort};
use crate::text::Lang;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

const SCRAPS: [&str; 30] = [
    "",
    "0",
    "-1",
    "20",
    "-20",
    "1000",
    "99999999999999999999",
    "1e308",
    "nan",
    "0,5",
    "\"\"",
    "\"safe\"",
    "[]",
    "[[]]",
    "{}",
    "[",
    "\"",
    "«я»",
    "true",
    "none",
    "\n",
    ".",
    "*",
    "=",
    "\u{1b}",
    "é",
    "1979-05-27",
    "not (",
    " if ",
    "[1, 2, 3]",
];

/// Whatever loads must play and be reported; whatever does not must say why.
fn plays_or_explains(loaded: Result<Loaded, Problems>) {
    match loaded {
        Ok(scenario) => {
            let results = sim::run(
                scenario.model.as_ref(),
                Seed(1),
                Effort::Trials(20),
                &Unwatched,
            )
            .unwrap();
            assert!(
                !scenario
                    .model
                    .findings(&results, Lang::Ru)
                    .tables
                    .is_empty()
            );
            assert!(
                !scenario
                    .model
                    .replay(Seed(1), 1, Lang::Ru)
                    .rounds
                    .is_empty()
            );
        }
        Err(problems) => assert!(problems.render(false, 80).contains("help")),
    }
}

const JUMBLE: [&str; 18] = [
    "move",
    "if",
    "not",
    "(",
    ")",
    "and",
    "or",
    "round",
    "ally.position",
    "<=",
    "!=",
    "3",
    "safe",
    "\"",
    ".",
    "=",
    "party",
    "*",
];

/// A rule at one end of its range.
fn extreme(field: &Field, is_high: bool) -> Value {
    match field.kind {
        Kind::Whole { min, max } => json!(if is_high { max } else { min }),
        Kind::Numbers {
            len,
            min,
            max,
            ascending,
        } => {
            let (len, step) = (len as i64, i64::from(ascending));
            let first = if is_high { max - (len - 1) * step } else { min };
            (0..len).map(|index| first + index * step).collect()
        }
        _ => field.default_value().unwrap(),
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_mutated_file_never_panics(
        example in any::<Index>(),
        edits in vec((any::<Index>(), select(&SCRAPS)), 1..4),
    ) {
        let text = example.get(EXAMPLES).text;
        let mut words: Vec<&str> = text.split_inclusive([' ', '\n', '"']).collect();
        for (location, scrap) in edits {
            *location.get_mut(&mut words) = scrap;
        }
        let source = Source::new("test.toml", &words.concat());
        plays_or_explains(games::open(source, Lang::En).and_then(games::load));
    }

    #[test]
    fn a_mutated_setting_never_panics(
        example in any::<Index>(),
        edits in vec((any::<Index>(), any::<Index>(), select(&SCRAPS)), 1..3),
    ) {
        let scenario = load(example.get(EXAMPLES).text, "");
        let keys = crate::analysis::nudged_keys(&scenario);
        let setting = |(key, cut, scrap): (Index, Index, &str)| {
            let parts: Vec<&str> = key.get(&keys).split('.').take(cut.index(20) + 1).collect();
            Setting::new("--set", &parts.join("."), scrap)
        };
        plays_or_explains(scenario.with(&edits.into_iter().map(setting).collect::<Vec<_>>()));
    }

    #[test]
    fn a_jumbled_tactic_or_key_never_panics(words in vec(select(&JUMBLE), 0..9)) {
        let scenario = load(CLEAN, "");
        let tactic = json!([format!("move {}", words.join(" "))]).to_string();
        plays_or_explains(scenario.with(&[Setting::new("--set", "tactic", &tactic)]));
        plays_or_explains(scenario.with(&[Setting::new("--set", &words.concat(), "1")]));
    }

    #[test]
    fn every_rule_at_the_end_of_its_range_plays(
        example in any::<Index>(),
        ends in vec((any::<Index>(), any::<bool>()), 1..25),
    ) {
        let scenario = load(example.get(EXAMPLES).text, "");
        let setting = |(rule, is_high): (Index, bool)| {
            let field = rule.get(scenario.draft.format.rules().fields);
            let value = spelt(&extreme(field, is_high));
            Setting::new("--set", &format!("rules.{}", field.key), &value)
        };
        plays_or_explains(scenario.with(&ends.into_iter().map(setting).collect::<Vec<_>>()));
    }
}
