use super::advise::{AdviceEffort, AdvicePlan};
use super::compare::{Comparison, ComparisonPlan, Verdict};
use super::sensitivity::SensitivityPlan;
use super::sweep::SweepPlan;
use super::tune::{Reach, Tuning, TuningPlan};
use super::zone::{RatingPlan, Ratings};
use super::*;
use crate::dice::Seed;
use crate::engine::{RatingRequest, SampleSize, Unwatched};
use crate::games::testing::load;
use crate::learn::Practice;
use crate::model::Loaded;
use crate::scenario::Origin;
use crate::stats::Estimate;
use serde_json::Value;

const LONE: &str = "rounds = 4
tactic = ['hold-position']
party = ['Ada']
zone = [{ name = 'hall', pressure = 3, max_pressure = 5 }]";
const STATION: &str = include_str!("../../tests/cases/station.toml");
const BAD_WEEK: &str = include_str!("../../scenarios/bad-week.toml");

const SOLVING: Simulator = Simulator {
    approach: Some(Approach::Exact),
    seed: Seed(1),
    practice: Practice {
        seed: Seed(1),
        games: 4_000,
    },
    watch: &Unwatched,
};

fn sampling(trials: u64) -> Simulator<'static> {
    Simulator {
        approach: Some(Approach::trials(trials)),
        ..SOLVING
    }
}

impl<T> std::ops::Index<&str> for ByName<T> {
    type Output = T;

    fn index(&self, name: &str) -> &T {
        self.get(name).expect(name)
    }
}

fn exactly(settings: &str, metric: &str) -> f64 {
    run::run(&load(LONE, settings), None, None, &|_| {}, SOLVING)
        .unwrap()
        .metrics[metric]
        .value
}

fn outcomes(scenario: &Loaded, trials: u64) -> ByName<Estimate> {
    run::run(scenario, None, None, &|_| {}, sampling(trials))
        .unwrap()
        .metrics
}

fn compare(toml: &str, change: &str, simulator: Simulator) -> Comparison {
    let (a, b) = (load(toml, ""), load(toml, change));
    let plan = ComparisonPlan::new(&a, &b, "survivors").unwrap();
    plan.run(simulator).unwrap()
}

fn tune(settings: &str, vary: &str, target: &str, simulator: Simulator) -> Tuning {
    let scenarios = [load(LONE, settings)];
    let plan = TuningPlan::new(&scenarios, vary, target).unwrap();
    plan.run(simulator).unwrap()
}

fn rate(toml: &str, request: &RatingRequest, trials: u64) -> Ratings {
    let scenario = load(toml, "");
    let plan = RatingPlan::new(&scenario, request, 0.1).unwrap();
    plan.run(sampling(trials)).unwrap()
}

fn refused_sweep(varied: &[&str]) -> Refusal {
    let varied: Vec<String> = varied.iter().map(ToString::to_string).collect();
    SweepPlan::new(&load(LONE, ""), &varied, "survivors")
        .err()
        .unwrap()
}

#[test]
fn a_scenario_against_itself_differs_by_exactly_0() {
    let comparison = compare(STATION, "", sampling(2_000));
    assert_eq!(comparison.verdict, Verdict::Identical);
    for (name, compared) in comparison.metrics.iter() {
        assert_eq!(compared.difference, Estimate::exact(0.0), "{name}");
    }
}

#[test]
fn compares_verdict_tells_a_change_from_noise() {
    let verdict = |change, simulator| compare(LONE, change, simulator).verdict;
    let stronger = "party.Ada.physical=2";
    assert_eq!(verdict(stronger, sampling(2_000)), Verdict::BeyondNoise);
    assert_eq!(verdict(stronger, SOLVING), Verdict::ExactlyDifferent);
    assert_eq!(verdict("", SOLVING), Verdict::ExactlySame);
}

#[test]
fn compares_intervals_cover_the_exact_difference_about_95_times_in_100() {
    let change = "party.Ada.physical=1";
    let truth = exactly(change, "survivors") - exactly("", "survivors");
    let covers = |&seed: &u64| {
        let simulator = Simulator {
            seed: Seed(seed),
            practice: crate::learn::Practice {
                seed: Seed(seed),
                games: 8_000,
            },
            ..sampling(1_000)
        };
        let difference = compare(LONE, change, simulator).metrics["survivors"].difference;
        (difference.low..=difference.high).contains(&truth)
    };
    // 380 is expected, give or take 4.4.
    let covered = (1..=400).filter(covers).count();
    assert!((367..=393).contains(&covered), "{covered}");
}

#[test]
fn pairing_saves_trials_on_the_station() {
    for (change, least) in [
        ("party.Минджун.physical=3", 2.0),
        ("zone.Переход.pressure=3", 2.0),
        ("rules.bite.chance=0.3", 50.0),
    ] {
        let saved = compare(STATION, change, sampling(30_000)).metrics["survivors"].pairing_saved;
        assert!(saved >= Some(least), "{change}: {saved:?}");
    }
}

#[test]
fn a_cell_of_a_sweep_is_the_run_with_those_settings() {
    let scenario = load(LONE, "");
    let varied = [
        "zone.hall.growth=0..1:50%",
        "party.Ada.position=открыт,Covered",
    ];
    let plan = SweepPlan::new(&scenario, &varied.map(String::from), "wipe").unwrap();
    let cells = plan.run(sampling(1_000)).unwrap().cells;
    assert_eq!(cells.len(), 6);
    assert_eq!(cells[2].set["zone.hall.growth"], 0.5);
    assert_eq!(cells[2].set["party.Ada.position"], "exposed");
    let by_hand = load(LONE, "zone.hall.growth=0.5; party.Ada.position=exposed");
    assert_eq!(cells[2].metrics, outcomes(&by_hand, 1_000));
}

#[test]
fn a_sweep_with_a_bad_cell_or_range_is_refused_before_any_work() {
    for vary in ["zone.hall.pressure=1..6", "round=1"] {
        assert!(matches!(refused_sweep(&[vary]), Refusal::Scenario(_)));
    }
    for (vary, reason) in [
        ("rounds", "KEY=VALUE"),
        ("zone.hall.growth=0,5", "decimal comma"),
        ("zone.hall.growth=0,01", "decimal comma"),
        ("zone.hall.growth=0..100%:25", "wider than"),
        ("zone.hall.growth=0.1..0.5", "needs a step"),
        ("rounds=5..1", "low to high"),
        ("rounds=1..5:0", "low to high"),
        ("rounds=", "Cannot read"),
        ("zone.hall.growth=0..1:0.00001", "10,000"),
    ] {
        let refusal = format!("{:?}", refused_sweep(&[vary]));
        assert!(refusal.contains(reason), "{vary}: {refusal}");
    }
}

#[test]
fn a_sweep_refuses_two_keys_for_one_thing() {
    assert!(matches!(
        refused_sweep(&["party.0.physical=0,3", "party.*.physical=1,2"]),
        Refusal::BadInput(text) if text == crate::text::t!(crate::text::Lang::En, "vary-twice", key = "party.0.physical")
    ));
}

#[test]
fn tune_recovers_a_planted_value() {
    let target = format!("wipe={}", exactly("zone.hall.growth=0.37", "wipe"));
    let fraction = tune("", "zone.hall.growth=0..1", &target, sampling(100_000));
    assert_eq!(fraction.reached, Reach::Reached);
    let found = fraction.value.as_f64().unwrap();
    assert!((found - 0.37).abs() < 0.04, "{found}");

    let target = format!("wipe={}", exactly("party.Ada.physical=2", "wipe"));
    for range in ["-3..5", "-5..20"] {
        let vary = format!("party.Ada.physical={range}");
        let whole = tune("", &vary, &target, sampling(100_000));
        assert_eq!((whole.value, whole.reached), (2.into(), Reach::Reached));
        assert_eq!(whole.neighbours.len(), 2);
    }
}

#[test]
fn tune_finds_a_target_that_neither_end_of_the_range_brackets() {
    // The weak are hit too hard for Resolve to help, and the strong never need it.
    let habit = "party.Ada.spend=[boost]; party.Ada.resolve=9; party.Ada.defence=physical";
    let settings = format!("{habit}; rounds=1");
    let spent = |bonus: i64| {
        exactly(
            &format!("{settings}; rules.position.steady={bonus}"),
            "resolve_spent",
        )
    };
    assert!(spent(-20).max(spent(20)) < 0.1 && spent(0) > 0.2);
    let vary = "rules.position.steady=-20..20";
    let found = tune(&settings, vary, "resolve_spent=0.15", sampling(100_000));
    assert_eq!(found.reached, Reach::Reached);
    assert!((spent(found.value.as_i64().unwrap()) - 0.15).abs() < 0.03);
}

#[test]
fn tune_says_what_the_range_gives_when_a_target_is_out_of_reach() {
    let found = tune("", "zone.hall.pressure=1..3", "wipe=99%", SOLVING);
    let [low, high] = ["zone.hall.pressure=1", "zone.hall.pressure=3"]
        .map(|setting| Estimate::exact(exactly(setting, "wipe")));
    assert_eq!(found.reached, Reach::OutOfReach { low, high });
    assert_eq!(found.value, 3);
    assert!(
        found
            .searched
            .iter()
            .all(|tried| tried.trials == SampleSize::Exact)
    );
}

#[test]
fn sensitivity_lists_every_nudge_largest_first_and_each_can_be_repeated() {
    let scenario = load(LONE, "");
    let plan = SensitivityPlan::new(&scenario, "survivors", &Unwatched).unwrap();
    let rows = plan.run(sampling(2_000)).unwrap().rows;
    assert!(
        rows.iter()
            .map(|row| -row.difference.value.abs())
            .is_sorted()
    );
    let fields = scenario.draft.format.rules().fields.iter();
    // The rest only counts between chapters, and dice have no next value.
    for field in
        fields.filter(|field| field.key != "campaign.rest" && !field.key.starts_with("dice."))
    {
        let key = format!("rules.{}", field.key);
        assert!(
            rows.iter().any(|row| row.nudged.key.starts_with(&key)),
            "{key}"
        );
    }
    let row = |key: &str, to: Value| {
        rows.iter()
            .find(|row| row.nudged.key == key && row.nudged.to == to)
            .unwrap()
    };
    assert_eq!(
        row("party.Ada.physical", 1.into()).difference,
        compare(LONE, "party.Ada.physical=1", sampling(2_000)).metrics["survivors"].difference
    );
    assert_eq!(
        row("rules.bite.contact", "after".into()).nudged.origin,
        Origin::Ruling
    );
    assert!(!row("rules.npc.partial", 0.6.into()).beyond_noise);
}

#[test]
fn a_rule_that_sensitivity_skips_changes_no_game() {
    use crate::games::daejeon::testing::Author;
    let random = (0..10).map(|seed| Author::new(seed).scenario(3, 6));
    let mut skipped = 0;
    for toml in random.chain([LONE, STATION, BAD_WEEK].map(String::from)) {
        let scenario = load(&toml, "");
        let as_written = outcomes(&scenario, 200);
        for nudged in nudges::all(&scenario) {
            let rule = nudged.key.strip_prefix("rules.");
            if rule.is_some_and(|rule| scenario.model.cannot_reach(rule))
                && let Ok(variant) = scenario.with(&[nudged.setting()])
            {
                assert_eq!(outcomes(&variant, 200), as_written, "{}", nudged.key);
                skipped += 1;
            }
        }
    }
    assert!(skipped > 200, "{skipped}");
}

#[test]
fn sensitivity_stops_small_effects_early_and_calls_no_false_one_real() {
    let scenario = load(LONE, "rounds=3");
    let plan = SensitivityPlan::new(&scenario, "survivors", &Unwatched).unwrap();
    let truth = plan.run(SOLVING).unwrap().rows;
    let rows = plan
        .run(Simulator {
            approach: None,
            ..SOLVING
        })
        .unwrap()
        .rows;
    let games = |row: &sensitivity::NudgeEffect| row.trials.games_played();
    for (rank, exact) in truth.iter().enumerate() {
        let setting = exact.nudged.setting().to_string();
        let row = rows
            .iter()
            .find(|row| row.nudged.setting().to_string() == setting)
            .unwrap();
        assert!(exact.beyond_noise || !row.beyond_noise, "{setting}");
        assert!(
            rank >= 12 || row.beyond_noise && games(row) == 20_000,
            "{setting}"
        );
    }
    assert!(rows.iter().map(games).sum::<u64>() < 20_000 * rows.len() as u64 / 3);
}

#[test]
fn tune_finds_a_chance_to_within_noise_in_about_two_full_samples() {
    let target = exactly("zone.hall.growth=0.37", "wipe");
    for seed in 1..=5 {
        let simulator = Simulator {
            seed: Seed(seed),
            ..sampling(100_000)
        };
        let found = tune(
            "",
            "zone.hall.growth=0..1",
            &format!("wipe={target}"),
            simulator,
        );
        let truth = exactly(&found.setting.to_string(), "wipe");
        assert!(
            (truth - target).abs() < 1.5 * found.estimate.margin(),
            "{seed}: {truth}"
        );
        let searched: u64 = found
            .searched
            .iter()
            .map(|tried| tried.trials.games_played())
            .sum();
        assert!(searched <= 300_000, "{seed}: {searched}");
    }
}

#[test]
fn advice_beats_idleness_repeats_and_loads() {
    let scenario = load(&format!("# Mine.\n{LONE}"), "tactic=idle; rounds=8");
    let effort = AdviceEffort {
        search: Some(300_000),
        confirmation: Some(20_000),
    };
    let plan = AdvicePlan::new(&scenario, Some("wipe"), effort).unwrap();
    let advise = || {
        plan.run(Simulator {
            approach: None,
            ..SOLVING
        })
        .unwrap()
    };
    let advice = advise();
    assert!(advice.is_gain && advice.headline.after.high < advice.headline.before.low);
    let replayed = outcomes(&load(&advice.scenario, ""), 20_000)["wipe"];
    assert!((replayed.value - advice.headline.after.value).abs() < 0.02);
    assert!(advice.scenario.starts_with("# Mine.") && advice.scenario == advise().scenario);
}

#[test]
fn a_rated_cell_is_the_scenario_with_everyone_holding_out_there() {
    let request = RatingRequest {
        only: Some("переход".into()),
        pressure: Some(3),
        rounds: None,
    };
    let cell = &rate(STATION, &request, 1_000).cells[0];
    let by_hand = load(
        STATION,
        "goal=none; party.*.zone=Переход; npc.*.zone=Переход; zone.Переход.pressure=3",
    );
    assert_eq!(cell.metrics, outcomes(&by_hand, 1_000));
    let (stay, losses) = (cell.longest_stay, &cell.curves.read().unwrap()["any_loss"]);
    assert!(losses[stay].high < 0.1 && losses[stay + 1].high >= 0.1);
}

#[test]
fn the_goal_is_not_rated_and_scenes_are_rated_alone() {
    let count = |toml: &str| rate(toml, &RatingRequest::default(), 10).cells.len();
    assert_eq!(count(STATION), 4 * 6);
    assert_eq!(count(BAD_WEEK), 8);
}

#[test]
fn json_keeps_the_order_of_names_and_the_last_value_of_one_given_twice() {
    let named = [("b", 1), ("a", 2), ("b", 3)].map(|(name, value)| (name.to_owned(), value));
    let text = serde_json::to_string(&ByName::from_iter(named)).unwrap();
    assert_eq!(text, r#"{"b":3,"a":2}"#);
}

#[test]
fn intervals_cover_rare_means_and_rare_differences_at_least_93_times_in_100() {
    let on_seed = |seed, trials| Simulator {
        seed: Seed(seed),
        ..sampling(trials)
    };
    let assert_covers = |truth: f64, estimate: &dyn Fn(u64) -> Estimate| {
        let covered = (1..=300)
            .filter(|&seed| !estimate(seed).excludes(truth))
            .count();
        assert!(covered >= 279, "{covered} of 300 cover {truth}");
    };
    // From a fraction of an event in a sample to several.
    let calm = "zone.hall.pressure=1; party.Ada.physical=2";
    let (scenario, truth) = (load(LONE, calm), exactly(calm, "survivors"));
    for events in [0.2, 1.0, 5.0] {
        let trials = (events / (1.0 - truth)) as u64;
        assert_covers(truth, &|seed| {
            run::run(&scenario, None, None, &|_| {}, on_seed(seed, trials))
                .unwrap()
                .metrics["survivors"]
        });
    }
    let change = "rules.bite.chance=0.49";
    let truth = exactly(change, "survivors") - exactly("", "survivors");
    for events in [0.2, 1.0, 5.0] {
        let trials = (events / truth.abs()) as u64;
        assert_covers(truth, &|seed| {
            compare(LONE, change, on_seed(seed, trials)).metrics["survivors"].difference
        });
    }
}

#[test]
fn default_effort_shrinks_only_for_a_large_scenario() {
    let simulator = Simulator {
        approach: None,
        ..SOLVING
    };
    let trials = |toml: &str| {
        simulator
            .affordable_trials(load(toml, "").model.as_ref(), 20_000, 500)
            .unwrap()
    };
    assert_eq!(trials(STATION), 20_000);
    // 1,000 rounds of 4 turns, 500 times over, within 10⁹ turns.
    assert_eq!(
        trials("rounds = 1000\nparty = ['a', 'b', 'c', 'd']\nzone = ['z']"),
        500
    );
}

#[test]
fn the_progress_of_a_search_for_a_game_is_measured_against_the_whole_search() {
    #[derive(Default)]
    struct Bar(std::sync::Mutex<(u64, u64)>);
    impl crate::engine::Watch for Bar {
        fn expect(&self, work: u64) {
            self.0.lock().unwrap().1 += work;
        }

        fn advance(&self, work: u64) {
            let (done, expected) = &mut *self.0.lock().unwrap();
            *done += work;
            assert_eq!(*expected, 5_000);
        }
    }
    let (bar, scenario) = (Bar::default(), load(LONE, "zone.hall.pressure=0"));
    let simulator = Simulator {
        watch: &bar,
        ..SOLVING
    };
    let found = simulator.find_trial(scenario.model.as_ref(), crate::sim::Wanted::Wipe, 5_000);
    assert_eq!(
        (found.unwrap(), bar.0.into_inner().unwrap()),
        (None, (5_000, 5_000))
    );
}
