//! The skilled player: it puts each turn to a [`Judge`], with what `team` would do as advice.

use super::features;
use super::tactics::{Tactics, might_be_possible};
use crate::engine::{
    Better, CharacterId, Family, Gauges, Id, Judge, MAX_OPTIONS, Metrics, OptionId, Per, Question,
    Set,
};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::events::Grounds;
use crate::games::daejeon::rules::{Decision, Plan, Player, Situation, Stance};
use crate::games::daejeon::terms::{Action, Bargain, MAX_ZONES, Position, ZoneId};
use crate::text::Word;
use std::cell::Cell;

/// The options are the actions, and then these again through some exit other than the way on.
const ELSEWHERE: [Action; 4] = [Action::Move, Action::Carry, Action::Escort, Action::Work];
const _: () = assert!(Action::ALL.len() + ELSEWHERE.len() <= MAX_OPTIONS);

#[derive(Clone, Copy)]
enum Choice {
    Plain(Action),
    Elsewhere(Action),
}

impl Choice {
    fn of(option: OptionId) -> Self {
        match Action::ALL.get(option.index()) {
            Some(&action) => Self::Plain(action),
            None => Self::Elsewhere(ELSEWHERE[option.index() - Action::ALL.len()]),
        }
    }
}

/// What the skilled characters of a scenario need, besides their policy.
pub struct Skilled {
    pub who: Set<CharacterId>,
    /// Those of them who have no lines to try first.
    unscripted: Set<CharacterId>,
    adviser: Tactics,
    /// For each zone and position, the options that may be possible.
    options: Per<ZoneId, [Set<OptionId>; 8], MAX_ZONES>,
    /// How often each skilled character takes each action.
    pub uses: Per<CharacterId, Gauges>,
}

impl Skilled {
    pub fn new(who: Set<CharacterId>, game: &Daejeon, metrics: &mut Metrics) -> Self {
        let options_in = |zone: ZoneId| {
            let is_plausible = |option: &OptionId| match Choice::of(*option) {
                Choice::Plain(action) => might_be_possible(action, None, zone, game),
                Choice::Elsewhere(action) => game
                    .map
                    .exits(zone)
                    .iter()
                    .any(|exit| might_be_possible(action, Some(exit.to), zone, game)),
            };
            let plausible: Set<OptionId> = OptionId::first(Action::ALL.len() + ELSEWHERE.len())
                .filter(is_plausible)
                .collect();
            std::array::from_fn(|position| {
                plausible.such_that(|option| {
                    let (Choice::Plain(action) | Choice::Elsewhere(action)) = Choice::of(option);
                    game.lookup
                        .actions_from(Position::ALL[position])
                        .contains(action)
                })
            })
        };
        let mut uses = Per::default();
        for who in who {
            let actions = Action::VOCABULARY
                .keys()
                .map(|action| format!("{}.{action}", game.name(who)));
            uses[who] = metrics.counters(Family::mean("skilled", Better::Higher).detail(), actions);
        }
        Self {
            who,
            unscripted: who.such_that(|who| game.tactics.of(who).lines.is_empty()),
            adviser: Tactics::of_team(game),
            options: game.zones().map(options_in).collect(),
            uses,
        }
    }

    #[inline(never)]
    fn decide<'game>(
        &self,
        judge: &impl Judge,
        situation: Situation<'game, '_>,
        who: CharacterId,
    ) -> Decision<'game> {
        let character = &situation.state.characters[who];
        let advice = self.adviser.choose(situation, who).plan;
        let advised = advice.declared().0;
        let question: Question<_> = Question {
            rows: features::of_action(situation, who, advised),
            options: self.options[character.zone][character.position.index()],
            advised: OptionId::new(Id::index(advised)),
        };
        // The option that is picked is most often the last that was found possible.
        let found = Cell::new((question.advised, advice));
        let picked = judge.pick(&question, |option| match Choice::of(option) {
            Choice::Plain(action) => situation
                .plan(who, action, None)
                .map(|plan| found.set((option, plan)))
                .is_some(),
            Choice::Elsewhere(action) => !other_exits(situation, who, action).is_empty(),
        });
        let (action, plan) = match Choice::of(picked) {
            Choice::Plain(action) if picked == found.get().0 => (action, Some(found.get().1)),
            _ if picked == question.advised => (advised, Some(advice)),
            Choice::Plain(action) => (action, plan(situation, who, action, None)),
            Choice::Elsewhere(action) => (
                action,
                plan(
                    situation,
                    who,
                    action,
                    pick_exit(judge, situation, who, action),
                ),
            ),
        };
        Decision {
            plan: plan.expect("a judge picks only what is possible"),
            grounds: Grounds::Skill,
            stance: Some(pick_stance(judge, situation, who, action)),
            counted_in: self.uses[who].of(Id::index(action)),
        }
    }
}

/// Three questions on the same rows: the bargain, and whether to pay for the action and the defence.
#[inline(always)]
fn pick_stance(
    judge: &impl Judge,
    situation: Situation,
    who: CharacterId,
    action: Action,
) -> Stance {
    let rows = features::of_stance(situation, who, action);
    let character = &situation.state.characters[who];
    // Where nothing hangs on the answer, the advice is the only option.
    let ask = |first: usize, count: usize, advised: usize, matters: bool| Question {
        rows,
        options: Set::from_bits(if matters {
            ((1 << count) - 1) << first
        } else {
            0
        }),
        advised: OptionId::new(first + advised),
    };
    let (bargains, (habit, pays)) = (Bargain::ALL.len(), situation.habit_on(who, action));
    let (has_resolve, rolls) = (character.resolve > 0, action != Action::Wait);
    let [bargain, on_action, on_defence] = judge.pick_each([
        ask(
            0,
            bargains,
            habit.index(),
            rolls && situation.can_bargain(who),
        ),
        ask(bargains, 2, pays.into(), rolls && has_resolve),
        ask(bargains + 2, 2, 1, has_resolve),
    ]);
    Stance::new(
        Bargain::ALL[bargain.index()],
        on_action.index() > bargains,
        on_defence.index() > bargains + 2,
    )
}

/// One copy of the rules' long match serves all of this file's rarer needs.
#[inline(never)]
fn plan<'game>(
    situation: Situation<'game, '_>,
    who: CharacterId,
    action: Action,
    to: Option<ZoneId>,
) -> Option<Plan<'game>> {
    situation.plan(who, action, to)
}

/// The exits, by their number in the zone, that the action could take in place of the way on.
#[inline(never)]
fn other_exits(situation: Situation, who: CharacterId, action: Action) -> Set<OptionId> {
    let next = situation.next_zone(who);
    let exits = OptionId::first(MAX_OPTIONS).zip(
        situation
            .game
            .map
            .exits(situation.state.characters[who].zone),
    );
    exits
        .filter(|(_, exit)| {
            Some(exit.to) != next && plan(situation, who, action, Some(exit.to)).is_some()
        })
        .map(|(number, _)| number)
        .collect()
}

#[inline(never)]
fn pick_exit(
    judge: &impl Judge,
    situation: Situation,
    who: CharacterId,
    action: Action,
) -> Option<ZoneId> {
    let exits = situation
        .game
        .map
        .exits(situation.state.characters[who].zone);
    let options = other_exits(situation, who, action);
    let quietest =
        options.min_by_key(|number| situation.state.zones[exits[number.index()].to].pressure)?;
    let question: Question<_> = Question {
        rows: features::of_exit(situation, who),
        options,
        advised: quietest,
    };
    Some(exits[judge.pick(&question, |_| true).index()].to)
}

/// Everyone's written lines come first; where those give nothing, the skilled ask the judge.
pub struct Party<'a, J> {
    pub tactics: &'a Tactics,
    pub skilled: &'a Skilled,
    pub judge: &'a J,
}

impl<J: Judge> Player for Party<'_, J> {
    #[inline(always)]
    fn choose<'game>(&self, situation: Situation<'game, '_>, who: CharacterId) -> Decision<'game> {
        if !self.skilled.unscripted.contains(who) {
            let written = self.tactics.choose(situation, who);
            if written.grounds != Grounds::NoLineApplies || !self.skilled.who.contains(who) {
                return written;
            }
        }
        self.skilled.decide(self.judge, situation, who)
    }
}
