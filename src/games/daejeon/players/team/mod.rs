//! Ordinary play: one small network, trained once on generated modules, that plays any scenario.
//!
//! A turn is put to it as a [`View`]: about a hundred [`facts`] that mean the same in every scenario, and the
//! options that are open. It scores those options, and the best that is within a table's [`manners`] is played.

mod bargains;
mod compels;
mod detours;
mod duties;
mod facts;
mod manners;
mod network;
mod options;
mod specialities;
#[cfg(test)]
mod tests;
mod training;
mod turn;
mod view;

pub use compels::consent;
pub use training::train;
pub use view::View;

use crate::engine::{CharacterId, Gauges, Id, OptionId, Scores, Set};
use crate::games::daejeon::rules::events::{Grounds, Purpose};
use crate::games::daejeon::rules::{Decision, Plan, Situation, Stance};
use crate::games::daejeon::terms::{Action, Bargain};
use network::Merits;
use turn::Turn;

/// `uses` counts the actions taken.
#[inline(never)]
pub fn decide<'game>(
    situation: Situation<'game, '_>,
    who: CharacterId,
    uses: Gauges,
) -> Decision<'game> {
    let position = situation.state.characters[who].position;
    let can_only_wait = situation.game.lookup.actions_from(position) == Set::of(Action::Wait);
    let (plan, grounds, stance) = if can_only_wait {
        (Plan::Wait, Grounds::Judgement(Purpose::Evident), None)
    } else {
        let (mut view, mut merits) = (View::blank(), Merits::EVEN);
        view.take_in(situation, who, None);
        let Choice { plan, grounds, .. } = view.choose(situation, who, &mut merits);
        let turn = Turn::of(situation, who);
        let bargain = merits.best_bargain(plan.declared().0, turn.sensible_bargains(plan));
        (
            plan,
            grounds,
            bargain.map(|bargain| turn.stance(plan, bargain)),
        )
    };
    Decision {
        plan,
        grounds,
        stance,
        counted_in: uses.of(Id::index(plan.declared().0)),
    }
}

/// The bargain for an action that somebody else chose. It is wanted, so none is refused that habit would take.
#[inline(never)]
pub fn stance_on(situation: Situation, who: CharacterId, plan: Plan) -> Option<Stance> {
    let (turn, action) = (Turn::of(situation, who), plan.declared().0);
    let mut open = turn.sensible_bargains(plan);
    if situation.habit_on(who, action).0 != Bargain::Never {
        open.remove(Bargain::Never);
    }
    let mut merits = Merits::EVEN;
    if open.size() > 1 {
        merits.weigh(&View::of(situation, who).facts, Set::EMPTY);
    }
    Some(turn.stance(plan, merits.best_bargain(action, open)?))
}

/// What `team` thinks of a turn.
pub struct Advice {
    /// Those that the rules may allow.
    pub options: Set<OptionId>,
    /// Its own choice, and how far each option scores behind that.
    pub option: OptionId,
    pub prior: Scores,
    merits: Merits,
}

impl Advice {
    /// None where it would keep to habit.
    pub fn bargain(&self, situation: Situation, who: CharacterId, plan: Plan) -> Option<Bargain> {
        let open = Turn::of(situation, who).sensible_bargains(plan);
        self.merits.best_bargain(plan.declared().0, open)
    }
}

struct Choice<'game> {
    option: OptionId,
    plan: Plan<'game>,
    grounds: Grounds,
    /// The candidates that nothing had spoken against by then.
    rivals: Set<OptionId>,
}

impl<'game> View<'game> {
    /// The best option that the rules allow and that is no folly. If all are, it is the best of them, or a wait in place of a disaster.
    #[inline(always)]
    fn choose(
        &mut self,
        situation: Situation<'game, '_>,
        who: CharacterId,
        merits: &mut Merits,
    ) -> Choice<'game> {
        self.think_again(Turn::of(situation, who));
        let (mut rivals, mut best_folly) = (self.rivals(), None);
        merits.weigh(&self.facts, rivals);
        if !situation.game.sheets[who].particular.is_empty() {
            self.weigh_specialities(situation, who, rivals, merits);
        }
        // What a folly has shown to be owed is tried first.
        let mut owed = Set::EMPTY;
        let first = |rivals: Set<OptionId>, owed| {
            if rivals.meets(owed) {
                rivals & owed
            } else {
                rivals
            }
        };
        while let Some(option) = merits.best(first(rivals, owed)) {
            let Some((plan, grounds)) = self.plan(situation, who, option) else {
                rivals.remove(option);
                self.impossible.insert(option);
                continue;
            };
            let choice = Choice {
                option,
                plan,
                grounds,
                rivals: first(rivals, owed),
            };
            rivals.remove(option);
            if rivals.is_empty() && best_folly.is_none() {
                return choice;
            }
            let Some(folly) = self.folly_in(Turn::of(situation, who), plan) else {
                return choice;
            };
            best_folly.get_or_insert(choice);
            if !rivals.meets(owed) {
                owed = folly.owed;
            }
        }
        let best = best_folly.expect("waiting, struggling or leaving is always allowed");
        let turn = Turn::of(situation, who);
        let is_worth_any_chance = self.last_chance.is_some() || turn.is_locked_in(best.plan);
        if !turn.does_only_harm(best.plan)
            && (is_worth_any_chance || !turn.courts_disaster(best.plan))
        {
            return best;
        }
        let option = options::plain(Action::Wait);
        Choice {
            option,
            plan: Plan::Wait,
            grounds: Grounds::Judgement(Purpose::Evident),
            rivals: Set::of(option),
        }
    }

    #[inline(always)]
    pub fn advice(&mut self, situation: Situation<'game, '_>, who: CharacterId) -> Advice {
        let mut merits = Merits::EVEN;
        let Choice { option, rivals, .. } = self.choose(situation, who, &mut merits);
        // Practice may show that something against good manners is better.
        let options = (self.candidates | self.unseemly | rivals) - self.impossible;
        Advice {
            options,
            option,
            prior: merits.as_prior(rivals, option),
            merits,
        }
    }
}
