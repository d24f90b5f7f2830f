//! What must hold at every turn of any game, checked on random scenarios.

use crate::dice::{Enumerator, Seed, Seeded};
use crate::engine::{CharacterId, Curve, Game, MetricId, Observer};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::players::{terms, value_of};
use crate::games::daejeon::rules::events::{ActionEvent, Event, Grounds, GroupEvent};
use crate::games::daejeon::rules::{self, Decision, Player, Situation, Trial};
use crate::games::daejeon::setup::language::{Condition, Line, Operator};
use crate::games::daejeon::setup::splicing::Ending;
use crate::games::daejeon::state::State;
use crate::games::daejeon::terms::Action;
use crate::games::daejeon::testing::Author;
use crate::games::testing::draft;
use crate::text::Word;
use std::collections::BTreeSet;
use std::sync::Mutex;

/// Plays the scenario's tactics, and shows each situation to a test first.
struct Inspector<Inspect>(Inspect);

impl<Inspect: Fn(Situation, CharacterId) + Sync> Player for Inspector<Inspect> {
    fn choose<'game>(&self, situation: Situation<'game, '_>, who: CharacterId) -> Decision<'game> {
        self.0(situation, who);
        situation.game.tactics.choose(situation, who)
    }
}

fn at_every_turn(inspect: impl Fn(Situation, CharacterId) + Sync) {
    let inspector = Inspector(inspect);
    for seed in 0..150 {
        let toml = Author::new(seed).scenario(1 + seed as i32 % 4, 8);
        let (game, _) = Daejeon::load(&draft(&toml, "")).expect(&toml);
        for number in 0..4 {
            let dice = Seeded::new(Seed(seed), number);
            let mut trial = Trial {
                game: &game,
                round: 0,
                state: game.start.clone(),
                dice,
                log: (),
            };
            game.prepare(&mut trial);
            for round in 1..=game.file.rounds {
                trial.round = round;
                trial.dice.next_round();
                rules::play_round(&game, round, &inspector, &mut trial);
                assert_caches_agree(&game, &trial.state);
            }
        }
    }
}

#[track_caller]
fn assert_caches_agree(game: &Daejeon, state: &State) {
    let mut rebuilt = state.clone();
    rebuilt.rebuild_caches(&game.file, &game.sheets);
    assert_eq!(state.roster, rebuilt.roster);
    assert!(*state == rebuilt, "a cache outside the roster is stale");
}

#[test]
fn the_caches_agree_with_the_state() {
    at_every_turn(|situation, _| assert_caches_agree(situation.game, situation.state));
}

/// Hears whether an action was got as far as having its effect.
#[derive(Default)]
struct Witness {
    has_succeeded: bool,
}

impl Observer<Event> for Witness {
    fn add(&mut self, _: MetricId, _: i32) {}

    fn shift(&mut self, _: Curve, _: i32) {}

    fn tell<Told: Into<Event>>(&mut self, event: impl FnOnce() -> Told) {
        self.has_succeeded |= match event().into() {
            Event::Action(ActionEvent::ActionCheck { attempt, .. }) => attempt.effect.is_some(),
            Event::Action(ActionEvent::NoCheckNeeded | ActionEvent::ObeyedAsLeader)
            | Event::Group(GroupEvent::OrderWaits { .. }) => true,
            _ => false,
        };
    }
}

/// Whether more has changed than what any check costs its maker.
fn has_taken_effect(before: &State, after: &State, who: CharacterId) -> bool {
    let mut after = after.clone();
    let (was, now) = (&before.characters[who], &mut after.characters[who]);
    (now.strains, now.resolve, now.marks) = (was.strains, was.resolve, was.marks);
    now.insight = now.insight.max(was.insight);
    after != *before
}

#[test]
fn every_possible_action_can_be_performed_however_the_dice_fall() {
    let succeeded = Mutex::new(BTreeSet::from([Action::Wait]));
    at_every_turn(|situation @ Situation { game, state, round }, who| {
        for action in situation.possible_actions(who) {
            let plan = situation.plan(who, action, None).unwrap();
            assert_eq!(plan.declared().0, action);
            let mut dice = Enumerator::default();
            loop {
                let mut trial = Trial {
                    game,
                    round,
                    state: state.clone(),
                    dice,
                    log: Witness::default(),
                };
                trial.perform(who, plan);
                assert_caches_agree(game, &trial.state);
                if trial.log.has_succeeded {
                    // Someone may be calmed who is steadied already.
                    assert!(
                        action == Action::Calm || has_taken_effect(state, &trial.state, who),
                        "{plan:?}"
                    );
                    succeeded.lock().unwrap().insert(action);
                }
                dice = trial.dice;
                if !dice.advance() {
                    break;
                }
            }
        }
    });
    assert_eq!(Vec::from_iter(succeeded.into_inner().unwrap()), Action::ALL);
}

fn holds(condition: &Condition, situation: Situation, who: CharacterId) -> bool {
    match condition {
        Condition::Not(inner) => !holds(inner, situation, who),
        Condition::All(parts) => parts.iter().all(|part| holds(part, situation, who)),
        Condition::Any(parts) => parts.iter().any(|part| holds(part, situation, who)),
        Condition::Compare(left, operator, right) => {
            let value = |operand| match terms(operand, &situation.game.file) {
                (Some(variable), added) => Some(value_of(variable, situation, who)? + added),
                (None, constant) => Some(constant),
            };
            value(left)
                .zip(value(right))
                .is_some_and(|(left, right)| match operator {
                    Operator::Less => left < right,
                    Operator::AtMost => left <= right,
                    Operator::Equal => left == right,
                    Operator::Unequal => left != right,
                    Operator::AtLeast => left >= right,
                    Operator::Greater => left > right,
                })
        }
    }
}

#[test]
fn a_compiled_tactic_chooses_what_a_plain_reading_of_its_lines_would() {
    let lines_chosen = Mutex::new(BTreeSet::new());
    at_every_turn(|situation, who| {
        let named_zone = |line: &Line| Some(situation.game.file.zone_id(Some(line.to.as_ref()?)));
        let fits = |line: &Line| {
            line.condition
                .iter()
                .all(|condition| holds(condition, situation, who))
                && situation
                    .plan_for(
                        who,
                        line.action,
                        named_zone(line),
                        &rules::Whom::named(line.whom.as_ref(), situation.game),
                    )
                    .is_some()
        };
        let lines = &situation.game.tactics.of(who).lines;
        let first = lines.iter().position(fits);
        let expected = match first {
            Some(index) => (lines[index].action, Grounds::Line(index as u8)),
            None => (Action::Wait, Grounds::NoLineApplies),
        };
        let decision = situation.game.tactics.choose(situation, who);
        if first.is_none() && situation.game.tactics.of(who).ending == Ending::Team {
            assert!(matches!(decision.grounds, Grounds::Judgement(_)));
        } else {
            assert_eq!((decision.plan.declared().0, decision.grounds), expected);
        }
        lines_chosen.lock().unwrap().insert(first);
    });
    assert_eq!(lines_chosen.into_inner().unwrap().len(), 11);
}
