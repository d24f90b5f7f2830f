//! The best that one character can do, found by trying every action and stance under every roll, and how
//! near skilled play comes to it.

use crate::dice::{Enumerator, Seed};
use crate::engine::{CharacterId, Curve, Game, Id, MetricId, Observer, Trial, Unwatched, Visitor};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::events::Grounds;
use crate::games::daejeon::rules::{Decision, Player, Situation, Stance, play_round};
use crate::games::daejeon::state::State;
use crate::games::daejeon::terms::{Action, Bargain, ZoneId};
use crate::games::testing::draft;
use crate::learn::{Practice, practise};
use crate::text::Word;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, OnceLock};

type Deed = (Action, Option<ZoneId>);
const WAIT: Deed = (Action::Wait, None);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Fingerprint(u64);

impl Visitor for DefaultHasher {
    fn part<T: crate::engine::Part>(&mut self, part: &mut T) {
        part.hash(self);
    }
}

fn fingerprint(game: &Daejeon, state: &mut State) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    game.visit(state, &mut hasher);
    Fingerprint(hasher.finish())
}

/// Does one thing if it can, and notes what it saw and what else it could have done.
struct Stubborn<'a> {
    deed: Deed,
    stance: Stance,
    saw: OnceLock<Fingerprint>,
    deeds: &'a Mutex<Vec<Deed>>,
}

impl Player for Stubborn<'_> {
    fn choose<'game>(&self, situation: Situation<'game, '_>, who: CharacterId) -> Decision<'game> {
        let game = situation.game;
        let plan = |(action, to): Deed| situation.plan(who, action, to);
        self.saw
            .get_or_init(|| fingerprint(game, &mut situation.state.clone()));
        if self.deed == WAIT {
            let ways = [Action::Move, Action::Work].into_iter();
            let ways = ways.flat_map(|action| game.zones().map(move |to| (action, Some(to))));
            let deeds = &mut *self.deeds.lock().unwrap();
            for deed in Action::ALL.iter().map(|&action| (action, None)).chain(ways) {
                if !deeds.contains(&deed) && plan(deed).is_some() {
                    deeds.push(deed);
                }
            }
        }
        Decision {
            plan: plan(self.deed).or(plan(WAIT)).unwrap(),
            grounds: Grounds::NoLineApplies,
            stance: Some(self.stance),
            counted_in: game.meters.resolve_spent,
        }
    }
}

/// The change in the aim.
struct Gain<'a>(&'a Daejeon, f64);

impl<Event> Observer<Event> for Gain<'_> {
    fn add(&mut self, metric: MetricId, change: i32) {
        for (_, weight) in self.0.aim.iter().filter(|(id, _)| *id == metric) {
            self.1 += weight * f64::from(change);
        }
    }

    fn shift(&mut self, curve: Curve, change: i32) {
        Observer::<Event>::add(self, curve.metric, change);
    }
}

/// The most that can be gained, on average, from the start of `round` on.
fn best(
    game: &Daejeon,
    state: &mut State,
    round: u16,
    known: &mut HashMap<(Fingerprint, u16), f64>,
) -> f64 {
    if round > game.file.rounds || game.is_over(state) {
        return 0.0;
    }
    let key = (fingerprint(game, state), round);
    if let Some(&value) = known.get(&key) {
        return value;
    }
    // Dice may fall before the turn, so the best deed is chosen for each thing that may be seen.
    let mut best_on_seeing = HashMap::new();
    let (deeds, mut tried) = (Mutex::new(vec![WAIT]), 0);
    let stance = |&(on_action, on_defence)| {
        Bargain::ALL
            .iter()
            .map(move |&bargain| Stance::new(bargain, on_action, on_defence))
    };
    let has_resolve = state.characters[CharacterId::new(0)].resolve > 0;
    let payments = [(true, true), (true, false), (false, true), (false, false)];
    let stances: Vec<Stance> = payments[..if has_resolve { 4 } else { 1 }]
        .iter()
        .flat_map(stance)
        .collect();
    while let Some(deed) = { deeds.lock().unwrap().get(tried / stances.len()).copied() } {
        let stance = stances[tried % stances.len()];
        let mut on_seeing: HashMap<_, f64> = HashMap::new();
        let (dice, log) = (Enumerator::default(), Gain(game, 0.0));
        let mut trial = Trial {
            game,
            round,
            state: state.clone(),
            dice,
            log,
        };
        loop {
            let player = Stubborn {
                deed,
                stance,
                saw: OnceLock::new(),
                deeds: &deeds,
            };
            play_round(game, round, &player, &mut trial);
            let later = best(game, &mut trial.state, round + 1, known);
            *on_seeing.entry(player.saw.get().copied()).or_default() +=
                trial.dice.probability() * (std::mem::take(&mut trial.log.1) + later);
            if !trial.dice.advance() {
                break;
            }
            trial.state.clone_from(state);
        }
        for (seen, value) in on_seeing {
            let most = best_on_seeing.entry(seen).or_insert(value);
            *most = value.max(*most);
        }
        tried += 1;
    }
    let value = best_on_seeing.values().sum();
    known.insert(key, value);
    value
}

/// In each, `team` falls well short, so that there is something to learn.
const SCENES: [&str; 3] = [
    "rounds = 3
    goal = 'out'
    party = [{ name = 'Ada', physical = 1, mental = 2, resolve = 1, bargain = 'never' }]
    zone = [{ name = 'hall', exits = [{ to = 'out', obstacle = 17 }] }, 'out']",
    "rounds = 3
    party = [{ name = 'Ada', resolve = 0, position = 'exposed', health = { physical = 2 } }]
    zone = [{ name = 'hall', pressure = 2, exits = ['closet'] }, 'closet']",
    "rounds = 3
    goal = 'out'
    party = [{ name = 'Ada', physical = 1, resolve = 0 }]
    zone = [
        { name = 'hall', exits = ['yard', 'lane'] },
        { name = 'yard', exits = ['out'] },
        { name = 'lane', pressure = 1, exits = ['out'] },
        'out',
    ]
    event = [{ round = 2, zone = 'yard', pressure = 4 }]",
];

#[test]
fn skilled_play_comes_within_two_points_of_the_true_optimum() {
    for scene in SCENES {
        let load = |tactic| {
            Daejeon::load(&draft(scene, &format!("tactic={tactic}")))
                .unwrap()
                .0
        };
        let exactly = |game: &Daejeon, seed| {
            let practice = Practice {
                seed: Seed(seed),
                games: Practice::DEFAULT_GAMES,
            };
            practise(game, practice, &Unwatched).unwrap();
            let results = crate::exact::solve(game, Seed(1), &Unwatched).unwrap();
            results.of(game.aim[0].0).value
        };
        let game = load("team");
        let at_start = f64::from(game.metrics[game.aim[0].0].start);
        let optimum = at_start + best(&game, &mut game.start.clone(), 1, &mut HashMap::new());
        // The luck of learning moves one seed's figure by about half a point.
        let skilled = [1, 2].map(|seed| exactly(&load("skilled"), seed));
        let (team, skilled) = (exactly(&game, 1), skilled[0].midpoint(skilled[1]));
        let figures = format!("team {team}, skilled {skilled}, optimum {optimum} in\n{scene}");
        assert!(
            (optimum - 0.02..optimum + 1e-9).contains(&skilled),
            "{figures}"
        );
        assert!(team < optimum - 0.02, "{figures}");
    }
}
