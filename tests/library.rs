//! The library's released items. If this stops compiling, a program written against them has too.

use onslaught::{Error, Estimate, Outcome, Scenario};

const _: fn(&str) -> Result<Scenario, Error> = Scenario::parse;
const _: fn(&Scenario, &str) -> Result<Scenario, Error> = Scenario::with;
const _: fn(&Scenario, u64, u64) -> Outcome = Scenario::simulate;
const _: fn(&Scenario) -> Result<Outcome, Error> = Scenario::solve;
const _: fn(&Outcome, &str) -> Option<Estimate> = Outcome::metric;
const _: for<'a> fn(&'a Outcome, &str) -> Option<&'a [Estimate]> = Outcome::curve;
const _: fn(&Outcome) -> u64 = Outcome::rounds_played;
#[cfg(feature = "cli")]
const _: fn() -> std::process::ExitCode = onslaught::main;

fn shareable<T: Send + Sync + 'static>(value: T) -> T {
    value
}

fn plain_data<T: Copy + std::fmt::Debug + PartialEq + serde::Serialize>(value: T) -> T {
    value
}

#[test]
fn a_program_loads_changes_and_plays_a_scenario_of_format_1() {
    let scenario = shareable(Scenario::parse(include_str!("released/daejeon.toml")).unwrap());
    let outcome = shareable(scenario.with("rounds=1").unwrap().simulate(100, 1));
    assert_eq!(outcome.rounds_played(), 100);
    assert_eq!(outcome.curve("survivors").unwrap().len(), 2);
    let Estimate {
        value, low, high, ..
    } = plain_data(outcome.metric("any_loss").unwrap());
    assert!([0.0_f64, low, value, high, 1.0].is_sorted());
}

#[test]
fn an_error_is_a_standard_one_and_names_the_cause() {
    let error: Box<dyn std::error::Error + Send + Sync> =
        Scenario::parse("zone = ['hall']").err().unwrap().into();
    assert!(error.to_string().contains("`party` is missing"));
}
