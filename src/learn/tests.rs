use super::*;
use crate::engine::Unwatched;
use crate::games::daejeon::testing::Author;
use crate::games::testing::{load, seeded};
use crate::model::Loaded;
use crate::sim::{self, Effort};
use crate::stats::Estimate;
use proptest::prelude::*;

const STATION: &str = include_str!("../../scenarios/daejeon-station.toml");
const SKILLED: &str = "tactic=skilled; party.*.tactic=none";
/// The door is hard going, and the child lies the other way.
const ERRAND: &str = "rounds = 4
goal = 'out'
party = [{ name = 'Ada', physical = 1 }, { name = 'Bo', physical = 1 }]
zone = [{ name = 'hall', exits = [{ to = 'out', obstacle = 13 }, 'nursery'] }, 'nursery', 'out']
objective = [{ name = 'child', zone = 'nursery', work = 1 }]";

fn practised(toml: &str, settings: &str, seed: u64, games: u64) -> Loaded {
    let scenario = load(toml, settings);
    let practice = Practice {
        seed: Seed(seed),
        games,
    };
    scenario.model.practise(practice, &Unwatched).unwrap();
    scenario
}

fn policies(scenario: &Loaded) -> [Policy; LEARNERS] {
    scenario
        .model
        .lesson()
        .unwrap()
        .skill
        .policies()
        .unwrap()
        .clone()
}

fn measured(scenario: &Loaded, metric: &str) -> Estimate {
    let model = scenario.model.as_ref();
    let results = sim::run(model, Seed(9), Effort::Trials(4_000), &Unwatched).unwrap();
    results.of(model.metrics().find(metric).expect(metric))
}

#[test]
fn what_is_learned_depends_on_the_seed_and_not_on_the_threads() {
    // However well `team` plays, it cannot know of this.
    let ambushed = format!("{SKILLED}; event=[{{round=2, zone=Footbridge, pressure=4}}]");
    let on = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap()
            .install(|| policies(&practised(STATION, &ambushed, seed, 8_000)))
    };
    let alone = on(1, 1);
    assert!(alone.iter().any(|policy| *policy != Policy::untrained()));
    assert!(alone == on(2, 1) && alone == on(7, 1) && alone != on(2, 2));
}

#[test]
fn with_no_practice_skilled_play_is_team() {
    let [skilled, team] = [SKILLED, "tactic=team; party.*.tactic=none"]
        .map(|play| measured(&practised(STATION, play, 1, 0), "escaped").value);
    assert_eq!(skilled, team);
}

#[test]
fn it_serves_the_scenarios_aims() {
    let aiming = |aims| practised(ERRAND, &format!("{SKILLED}; aims={aims}"), 1, 10_000);
    let (callous, devoted) = (aiming("{'done.child'=-1}"), aiming("{'done.child'=1}"));
    assert!(measured(&callous, "done.child").value < 0.1);
    assert!(measured(&devoted, "done.child").value > 0.9);
}

#[test]
fn the_others_keep_their_tactics_beside_a_skilled_character() {
    let mixed = practised(
        ERRAND,
        "objective=[]; tactic=idle; party.Bo.tactic=skilled",
        1,
        4_000,
    );
    assert_eq!(measured(&mixed, "escaped.Ada").value, 0.0);
    assert!(measured(&mixed, "escaped.Bo").value > 0.7);
}

proptest! {
    #![proptest_config(seeded(12))]

    /// So little practice learns mostly noise, which validation must throw out.
    #[test]
    fn it_is_never_worse_than_team(seed: u64, games in 4u64..2_000) {
        let scene = Author::new(seed).scenario(3, 4);
        let [skilled, team] = ["skilled", "team"].map(|tactic| {
            let play = format!("tactic={tactic}; party.*.tactic=none; aims={{survivors=1}}");
            measured(&practised(&scene, &play, seed, games), "survivors")
        });
        prop_assert!(skilled.high >= team.low, "{skilled:?} against {team:?} in\n{scene}");
    }
}
