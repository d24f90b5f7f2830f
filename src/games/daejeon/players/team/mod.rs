//! Ordinary play: one small network, trained once on generated modules, that plays any scenario.
//!
//! A turn is put to it as a [`View`]: a few dozen [`facts`] that mean the same in every scenario, and the
//! options that are open. It scores those options, and the best is played.

mod common_sense;
mod facts;
mod network;
mod options;
mod second_thoughts;
#[cfg(test)]
mod tests;
mod training;
mod view;

pub use training::train;
pub use view::View;

use crate::engine::{CharacterId, Gauges, Id, MAX_OPTIONS, OptionId, Scores, Set};
use crate::games::daejeon::rules::events::{Grounds, Purpose};
use crate::games::daejeon::rules::{Decision, Plan, Situation};
use crate::games::daejeon::terms::Action;
use second_thoughts::is_folly;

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
        best(situation, who)
    };
    Decision {
        plan,
        grounds,
        stance: None,
        counted_in: uses.of(Id::index(plan.declared().0)),
    }
}

/// The highest score among the options that the rules allow, and of equals the first. A folly is
/// played only if all are.
#[inline(always)]
fn best<'game>(situation: Situation<'game, '_>, who: CharacterId) -> (Plan<'game>, Grounds) {
    let view = View::of(situation, who, None);
    let (mut left, mut scores) = (view.candidates, [0; MAX_OPTIONS]);
    if left.size() > 1 {
        let hidden = network::Hidden::of(&view.facts);
        left.for_each(|option| scores[option.index()] = hidden.score(option));
    }
    let mut best_folly = None;
    while let Some(best) = left.min_by_key(|option| -scores[option.index()]) {
        left = left.without(best);
        match view.plan(situation, who, best) {
            Some(choice) if !is_folly(situation, who, choice.0) => return choice,
            folly => best_folly = best_folly.or(folly),
        }
    }
    best_folly.expect("waiting, struggling or leaving is always allowed")
}

/// The options that the rules allow, how far each scores behind `team`'s choice, and that choice.
pub fn advice<'game>(
    view: &View<'game>,
    situation: Situation<'game, '_>,
    who: CharacterId,
) -> (Set<OptionId>, Scores, OptionId) {
    // Practice may show that something against common sense is better.
    let (mut options, mut sensible) = (Set::EMPTY, Set::EMPTY);
    for option in view.candidates | view.unseemly {
        if let Some((plan, _)) = view.plan(situation, who, option) {
            options.insert(option);
            sensible.set(option, !is_folly(situation, who, plan));
        }
    }
    let (seemly, sensible) = (options - view.unseemly, sensible - view.unseemly);
    let (scores, best) = network::scores(
        &view.facts,
        if sensible.is_empty() {
            seemly
        } else {
            sensible
        },
    );
    (options, scores, best)
}
