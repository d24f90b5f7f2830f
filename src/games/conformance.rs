//! What must hold for every game, checked on every bundled example and on random small scenarios.

use super::daejeon::testing::{Action, Author};
use super::testing::{load, seeded};
use super::{EXAMPLES, Example, FORMATS};
use crate::dice::Seed;
use crate::engine::{Metric, Results, Unit, Unwatched};
use crate::model::Loaded;
use crate::scenario::{Kind, Record};
use crate::sim::{self, Effort};
use crate::text::{Lang, Word};
use proptest::prelude::*;
use std::collections::BTreeMap;

fn examples() -> impl Iterator<Item = Loaded> {
    EXAMPLES.iter().map(|example| load(example.text, ""))
}

/// Those whose outcome is still up to the dice.
fn open_examples() -> impl Iterator<Item = Loaded> {
    examples().filter(|scenario| !scenario.model.has_ended())
}

fn sample(scenario: &Loaded, trials: u64) -> Results {
    sim::run(
        scenario.model.as_ref(),
        Seed(1),
        Effort::Trials(trials),
        &Unwatched,
    )
    .unwrap()
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    for scenario in examples() {
        let on = |threads| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(|| sample(&scenario, 9_000))
        };
        assert!(on(1) == on(2) && on(1) == on(7), "{}", scenario.title());
    }
}

#[test]
fn chances_are_chances_and_survival_never_rises() {
    for scenario in examples() {
        let (results, survival) = (sample(&scenario, 3_000), scenario.model.survival());
        for (id, metric) in scenario
            .model
            .metrics()
            .iter()
            .filter(|(_, metric)| metric.family.unit == Unit::Probability)
        {
            let chance = results.of(id);
            assert!(
                [0.0, chance.low, chance.value, chance.high, 1.0].is_sorted(),
                "{}",
                metric.name
            );
        }
        for who in 0..survival.names.len() {
            assert!(
                results
                    .curve(survival.each.of(who))
                    .is_sorted_by(|before, after| before.value >= after.value)
            );
        }
    }
}

#[test]
fn observing_changes_no_draw_and_replays_add_up_to_the_run() {
    const TRIALS: u64 = 150;
    for scenario in examples() {
        let results = sample(&scenario, TRIALS);
        let replays: Vec<_> = (1..=TRIALS)
            .map(|trial| {
                scenario
                    .model
                    .replay(Seed(1), trial, [Lang::En, Lang::Ru][trial as usize % 2])
            })
            .collect();
        for (id, metric) in scenario.model.metrics().iter() {
            let moments = replays
                .iter()
                .map(|replay| replay.values[id.index()])
                .collect();
            assert_eq!(
                scenario.model.estimate(id, moments),
                results.of(id),
                "{}",
                metric.name
            );
        }
    }
}

#[test]
fn a_run_to_a_precision_is_the_run_of_that_many_trials() {
    for scenario in open_examples() {
        let results = sim::run(
            scenario.model.as_ref(),
            Seed(1),
            Effort::Precision(0.01),
            &Unwatched,
        )
        .unwrap();
        assert!((0.008..=0.01).contains(&sim::widest_margin(scenario.model.as_ref(), &results)));
        assert!(results == sample(&scenario, results.trials));
    }
}

#[test]
fn the_resolved_scenario_loads_to_the_same_game() {
    for scenario in open_examples() {
        let again = load(&toml::to_string(&scenario.resolved()).unwrap(), "");
        assert_eq!(again.resolved(), scenario.resolved());
        assert!(sample(&again, 100) == sample(&scenario, 100));
    }
}

#[test]
fn every_example_is_neither_a_stroll_nor_certain_death_and_draws_no_warning() {
    for scenario in open_examples() {
        let results = sample(&scenario, 20_000);
        assert!(
            (0.03..0.75).contains(&results.of(scenario.model.survival().danger()).value),
            "{}",
            scenario.title()
        );
        assert!(scenario.warnings.is_empty());
        let warnings = scenario.model.warnings(&results, Lang::En);
        assert!(warnings.is_empty(), "{warnings:?}");
        let lines = scenario.model.own_lines(&results);
        assert!(lines.iter().all(|line| line.is_used), "{lines:?}");
    }
}

#[test]
fn team_is_never_far_behind_another_built_in_tactic() {
    for example in EXAMPLES
        .iter()
        .filter(|example| !example.text.contains("evergreen-state"))
    {
        let score = |tactic: &str| {
            let scenario = load(example.text, &format!("party.*.tactic={tactic}"));
            let (results, aim) = (sample(&scenario, 10_000), scenario.model.aim());
            aim.iter()
                .map(|&(id, weight)| weight * results.of(id).value)
                .sum::<f64>()
        };
        let team = score("team");
        for other in ["basic", "hold"] {
            assert!(team >= score(other) - 0.03, "{other} in {}", example.name);
        }
    }
}

#[test]
fn every_key_and_metric_has_words_in_both_languages() {
    fn check(record: &Record) {
        for field in record.fields {
            assert_ne!(
                record.meaning(field, Lang::En),
                record.meaning(field, Lang::Ru)
            );
            if let Kind::Record(inner) | Kind::Records { record: inner, .. } | Kind::Rules(inner) =
                field.kind
            {
                check(inner);
            }
        }
    }
    FORMATS.iter().for_each(|format| check(format.record));
    for scenario in examples() {
        assert!(
            scenario
                .model
                .metrics()
                .outcomes()
                .all(|(_, metric)| metric.label(Lang::En) != metric.label(Lang::Ru))
        );
    }
}

#[test]
fn ranges_of_trials_played_apart_and_sent_as_text_add_up_to_the_run() {
    for example in ["last-train", "bad-week"].map(|name| {
        EXAMPLES
            .iter()
            .find(|example| example.name == name)
            .unwrap()
    }) {
        let (scenario, mut whole) = (load(example.text, ""), sim::Totals::default());
        let game = scenario.model.as_ref();
        for trials in [301..501, 1..301] {
            let part =
                serde_json::to_string(&sim::Totals::of(trials, game, Seed(1), &Unwatched)).unwrap();
            whole.add(serde_json::from_str(&part).unwrap());
        }
        assert!(whole.results(game, Seed(1)) == sample(&scenario, 500));
    }
}

/// A speed-up must leave this alone. A change of rules, dice or examples gives a new one.
#[test]
fn the_signature_of_the_examples_results_is_unchanged() {
    let signature = |example: &Example| {
        let results = sample(&load(example.text, ""), 5_000);
        let figures = results.values.iter().chain(results.curves.iter().flatten());
        let signature = figures.fold(0u64, |hash, figure| {
            (hash.rotate_left(5) ^ figure.value.to_bits()).wrapping_mul(0x0100_0000_01B3)
        });
        format!("{} {signature:016x}\n", example.name)
    };
    let (now, path) = (
        String::from_iter(EXAMPLES.iter().map(signature)),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/signatures.txt"),
    );
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(path, &now).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    let moved = Vec::from_iter(now.lines().filter(|line| !kept.contains(line)));
    assert!(
        moved.is_empty(),
        "if these are meant to move, run the tests with BLESS=1: {moved:?}"
    );
}

#[test]
fn each_russian_twin_is_the_same_game_as_its_english_example() {
    let twins: Vec<_> = EXAMPLES
        .iter()
        .filter_map(|russian| {
            let name = russian.name.strip_suffix("-ru")?;
            Some([
                russian,
                EXAMPLES
                    .iter()
                    .find(|example| example.name == name)
                    .unwrap(),
            ])
        })
        .collect();
    assert_eq!(twins.len(), 5);
    for [russian, english] in twins {
        assert!(
            sample(&load(russian.text, ""), 2_000) == sample(&load(english.text, ""), 2_000),
            "{}",
            english.name
        );
    }
}

#[test]
fn an_order_of_turns_is_solved_as_the_mean_of_the_files_listed_in_its_orders() {
    let party = [
        "{name=a, physical=2, tactic=[rescue, hold-position]}",
        "{name=b, position=grabbed, tactic=[hold-position, assess]}",
        "{name=c, position=pinned, tactic=[rescue]}",
    ];
    let solved = |turns: [usize; 3], order: &str| {
        let settings = format!(
            "party=[{}]; rules.turn.order={order}",
            turns.map(|who| party[who]).join(",")
        );
        let toml = "rounds = 1\nparty = ['x']\nzone = [{ name = 'z', pressure = 3 }]\nrules.resolve.start = 0";
        let model = load(toml, &settings).model;
        let results = model.solve(Seed(1), &Unwatched).unwrap();
        results
            .of(model.metrics().find("health.physical.b").unwrap())
            .value
    };
    let listed = [
        [0, 1, 2],
        [1, 2, 0],
        [2, 0, 1],
        [0, 2, 1],
        [1, 0, 2],
        [2, 1, 0],
    ]
    .map(|turns| solved(turns, "listed"));
    assert!((listed[0] - listed[1]).abs() > 1e-3);
    for (order, count) in [("rotating", 3), ("any", 6)] {
        let mean = listed[..count].iter().sum::<f64>() / count as f64;
        assert!((solved([0, 1, 2], order) - mean).abs() < 1e-12, "{order}");
    }
}

#[test]
fn under_a_rotating_order_each_trial_begins_with_the_next_character() {
    let scenario = load(
        "party = ['a', 'b', 'c']\nzone = ['z']",
        "rules.turn.order=rotating",
    );
    for (trial, names) in [
        (1, "a, b, c."),
        (2, "b, c, a."),
        (3, "c, a, b."),
        (4, "a, b, c."),
    ] {
        let replay = scenario.model.replay(Seed(1), trial, Lang::En);
        assert!(
            replay.rounds[0].last().unwrap().text.ends_with(names),
            "{trial}"
        );
    }
}

/// Gives the exact solution.
fn agrees_with_the_exact_solution(scenario: &Loaded) -> Results {
    const TRIALS: u64 = 20_000;
    let (exact, sampled) = (
        scenario.model.solve(Seed(1), &Unwatched).unwrap(),
        sample(scenario, TRIALS),
    );
    for (id, metric) in scenario.model.metrics().iter() {
        let points = |results: &Results| {
            metric
                .curve
                .map_or(vec![results.of(id)], |curve| results.curve(curve).to_vec())
        };
        for (exact, sampled) in points(&exact).into_iter().zip(points(&sampled)) {
            let allowed = 2.6 * sampled.margin() + 20.0 / TRIALS as f64;
            assert!(
                (exact.value - sampled.value).abs() <= allowed,
                "{}: {exact:?} against {sampled:?}",
                metric.name
            );
        }
    }
    exact
}

#[test]
fn sampling_agrees_with_the_exact_solver_on_random_scenarios_of_daejeon_blues() {
    // The scenario of seed 6 is too large to solve.
    for seed in (0..13).filter(|&seed| seed != 6) {
        let (characters, rounds) = if seed % 2 == 0 { (1, 2) } else { (2, 1) };
        agrees_with_the_exact_solution(&load(&Author::new(seed).scenario(characters, rounds), ""));
    }
}

#[test]
fn the_exact_solution_is_the_same_on_any_number_of_threads() {
    let toml = "rounds = 2\nparty = ['a', 'b']\nzone = [{ name = 'z', pressure = 3 }]";
    let scenario = load(toml, "");
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let results = pool.install(|| scenario.model.solve(Seed(1), &Unwatched).unwrap());
        (results.values, results.curves)
    };
    assert!(on(1) == on(2) && on(1) == on(7));
    agrees_with_the_exact_solution(&scenario);
}

#[test]
fn an_onslaught_that_concerns_nobody_is_solved_as_one_that_concerns_everyone() {
    let toml = "rounds = 2\nparty = ['a', 'b']\ntactic = ['hold-position']\n\
                zone = [{ name = 'here', pressure = 3 }, { name = 'far', pressure = 0 }]";
    let solved = |toml: &str| {
        let model = load(toml, "").model;
        let results = model.solve(Seed(1), &Unwatched).unwrap();
        let named = |(id, metric): (_, &Metric)| (metric.name.clone(), results.of(id).value);
        BTreeMap::from_iter(model.metrics().iter().map(named))
    };
    let with_a_group = solved(&format!(
        "{toml}\nnpc = [{{ name = 'g', size = 2, zone = 'far' }}]"
    ));
    for (name, value) in solved(toml) {
        let other = with_a_group[&name];
        assert!(
            (value - other).abs() < 1e-12,
            "{name}: {value} against {other}"
        );
    }
}

/// Every action is possible for `a` in the first round, with one of the changes below.
const CROWDED_ROOM: &str = "
    rounds = 2
    goal = 'out'
    party = [
        { name = 'a', position = 'exposed', recognised = true, spend = ['boost'] },
        { name = 'b', position = 'safe', health = { physical = 0 }, recognised = true, resolve = 0 },
    ]
    npc = [{ name = 'g', size = 2, helpless = 2, organization = 1 }]
    event = [{ round = 2, zone = 'in', pressure = -1, relief = true }]
    [[zone]]
    name = 'in'
    pressure = 1
    growth = 0.3
    barrier = { defence = 12, integrity = 1 }
    exits = ['out', 'side']
    [[zone]]
    name = 'side'
    [[zone]]
    name = 'out'
";

#[test]
fn sampling_agrees_with_the_exact_solver_on_every_action() {
    for action in Action::ALL.iter().map(|action| action.key()) {
        let change = match action {
            "rescue" | "pull-out" => "party.b.position=grabbed",
            "escort" => "party.a.physical=1; party.b.health={}",
            "objective" => "objective=[{name=o, zone=in}]",
            "barricade" => "party.a.position=steady",
            "work" | "task" => "zone.in.exits.out.work=2",
            "calm" => "party.b.health={mental=0}; party.b.reactions=[freeze]",
            _ => "",
        };
        let scenario = load(CROWDED_ROOM, &format!("tactic=[{action}]; {change}"));
        let uses = scenario.model.metrics().find("uses.tactic.0").unwrap();
        assert!(
            agrees_with_the_exact_solution(&scenario).of(uses).value >= 1.0,
            "{action}"
        );
    }
}

#[test]
fn sampling_agrees_with_the_exact_solver_on_a_story_that_branches() {
    let story = "
        system = 'evergreen-state'
        party = [{ name = 'a', fight = 'talk', reserve = 1, traits = ['x'] }, 'b']
        scene = [
            { name = 'row', move = 'insist', opponent = { toughness = 1 } },
            { name = 'brawl', move = 'fight', unless_won = 'row', repeat = 2 },
            { name = 'run', move = 'overcome', if_won = 'row', trigger = 'stress', trigger_chance = 0.5 },
        ]
    ";
    agrees_with_the_exact_solution(&load(story, ""));
}

#[test]
fn sampling_agrees_with_the_exact_solver_as_days_pass() {
    let days = "system = 'evergreen-state'
        party = [{ name = 'a', conditions.wound = { critical = 1, serious = 1 } }]
        scene = [{ name = 'class', move = 'school' }, { name = 'hike', move = 'endure', days = 2 }]";
    agrees_with_the_exact_solution(&load(days, ""));
}

const MOVES: [&str; 10] = [
    "overcome",
    "endure",
    "fight",
    "open-up",
    "insist",
    "analyze",
    "project",
    "school",
    "concentrate",
    "rest",
];

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn sampling_agrees_with_the_exact_solver_in_the_evergreen_state(
        moves in proptest::sample::subsequence(&MOVES, 2..4).prop_shuffle(),
        spend in proptest::sample::select(&["advantage", "step", "best"]),
        fight in proptest::sample::select(&["attack", "guard", "choke", "aim", "flee", "talk", "best"]),
    ) {
        let scenes: Vec<_> = moves.iter().map(|kind| {
            // Two characters who heal as well are too many states; the test above has a day.
            let days = if *kind == "school" { ", days = 0" } else { "" };
            format!("{{ name = '{kind}', move = '{kind}'{days} }}")
        }).collect();
        let toml = format!(
            "system = 'evergreen-state'\nrules.turn.order = 'rotating'\nscene = [{}]\n\
             party = [{{ name = 'a', traits = ['x'], spend = '{spend}', fight = '{fight}', counters.stress = 3 }},\n\
             {{ name = 'b', reptile = 12, conditions = {{ wound = {{ critical = 1, serious = 2 }}, emotion.serious = 1 }} }}]",
            scenes.join(","),
        );
        agrees_with_the_exact_solution(&load(&toml, ""));
    }
}
