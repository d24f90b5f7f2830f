//! Ordinary play: one small network, trained once on generated modules, that plays any scenario.
//!
//! A turn is put to it as a [`View`]: about a hundred [`facts`] that mean the same in every scenario, and the
//! options that are open. It scores those options, and the best that is within a table's [`manners`] is played.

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
mod view;

pub use training::train;
pub use view::View;

use crate::engine::{CharacterId, Gauges, Id, OptionId, Scores, Set};
use crate::games::daejeon::rules::events::{Grounds, Purpose};
use crate::games::daejeon::rules::{Decision, Plan, Situation};
use crate::games::daejeon::terms::Action;
use network::Merits;
use view::Turn;

/// `uses` counts the actions taken.
#[inline(never)]
pub fn decide<'game>(
    situation: Situation<'game, '_>,
    who: CharacterId,
    uses: Gauges,
) -> Decision<'game> {
    let position = situation.state.characters[who].position;
    let (plan, grounds) = if situation.game.lookup.actions_from(position) == Set::of(Action::Wait) {
        (Plan::Wait, Grounds::Judgement(Purpose::Evident))
    } else {
        let (mut view, mut merits) = (View::BLANK, Merits::EVEN);
        view.take_in(situation, who, None);
        let choice = view.choose(situation, who, &mut merits);
        (choice.plan, choice.grounds)
    };
    Decision {
        plan,
        grounds,
        stance: None,
        counted_in: uses.of(Id::index(plan.declared().0)),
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
    /// The best option that the rules allow and that is no folly.
    #[inline(always)]
    fn choose(
        &mut self,
        situation: Situation<'game, '_>,
        who: CharacterId,
        merits: &mut Merits,
    ) -> Choice<'game> {
        let (mut rivals, mut best_folly) = (self.rivals(), None);
        merits.weigh(&self.facts, rivals);
        if !situation.game.sheets[who].particular.is_empty() {
            self.weigh_specialities(situation, who, rivals, merits);
        }
        while let Some(option) = merits.best(rivals) {
            let Some((plan, grounds)) = self.plan(situation, who, option) else {
                rivals.remove(option);
                self.impossible.insert(option);
                continue;
            };
            let choice = Choice {
                option,
                plan,
                grounds,
                rivals,
            };
            rivals.remove(option);
            if rivals.is_empty() && best_folly.is_none()
                || !self.is_folly(Turn::of(situation, who), plan)
            {
                return choice;
            }
            best_folly.get_or_insert(choice);
        }
        best_folly.expect("waiting, struggling or leaving is always allowed")
    }

    /// The options that the rules may allow, how far each scores behind `team`'s choice, and that choice.
    pub fn advice(
        &mut self,
        situation: Situation<'game, '_>,
        who: CharacterId,
    ) -> (Set<OptionId>, Scores, OptionId) {
        let mut merits = Merits::EVEN;
        let Choice { option, rivals, .. } = self.choose(situation, who, &mut merits);
        // Practice may show that something against good manners is better.
        let options = (self.candidates | self.unseemly | rivals) - self.impossible;
        (options, merits.as_prior(rivals, option), option)
    }
}
