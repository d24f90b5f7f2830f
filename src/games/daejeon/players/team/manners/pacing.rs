//! The network has no memory, so left alone it may leave a zone, come back and leave again. A player looks a step ahead.

use super::super::View;
use super::super::network::Merits;
use super::super::turn::Turn;
use crate::engine::CharacterId;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::State;
use std::cell::RefCell;

thread_local! {
    /// A whole state is too large to clone for each look ahead.
    static IMAGINED: RefCell<Box<State>> = RefCell::default();
}

impl<'game> View<'game> {
    /// The next turn would undo this step. It is asked only of a step that leads no nearer to the goal and fetches
    /// nobody, and of an escort who takes a friend into a thicker crowd before the way out opens.
    #[inline(always)]
    pub(super) fn is_undone_at_once(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let Situation { game, state, round } = turn.situation;
        let (exit, led) = match plan {
            Plan::Move(exit) | Plan::Retreat(exit) => (exit, None),
            Plan::Escort(exit, ally) => (exit, Some(ally)),
            _ => return false,
        };
        if self.is_imagined || round == game.file.rounds || Some(exit.to) == game.goal {
            return false;
        }
        let there = &state.zones[exit.to];
        let leads_aside = game.map.distance(exit.to) >= game.map.distance(turn.zone)
            && there.groups.is_empty()
            && !turn.is_bound_for_an_errand(exit);
        let is_early = self.heading.spare > 0 && there.pressure > turn.here().pressure;
        leads_aside && turn.would_come_back(turn.who, exit, led)
            || is_early && led.is_some_and(|ally| turn.would_come_back(ally, exit, led))
    }
}

impl Turn<'_, '_> {
    /// Pictures someone's next turn, by their own lines first, once this character has gone through the exit with `led`.
    /// All else stays as it is.
    #[cold]
    #[inline(never)]
    fn would_come_back(self, someone: CharacterId, exit: &Exit, led: Option<CharacterId>) -> bool {
        let Situation { game, state, round } = self.situation;
        IMAGINED.with_borrow_mut(|imagined| {
            imagined.copy_from(state, game);
            imagined.seating = state.seating;
            for who in led.into_iter().chain([self.who]) {
                imagined.relocate(who, exit.to, self.situation.arrival_in(exit.to));
            }
            let then = Situation {
                game,
                state: imagined,
                round: round + 1,
            };
            let by_judgement = || {
                let mut view = View::of(then, someone);
                view.is_imagined = true;
                view.choose(then, someone, &mut { Merits::EVEN }).plan
            };
            match (game.tactics.scripted(then, someone)).unwrap_or_else(by_judgement) {
                Plan::Move(back) | Plan::Retreat(back) => back.to == self.zone,
                // To fetch a friend is a reason for the step.
                Plan::Escort(back, ally) => {
                    back.to == self.zone && !state.zones[exit.to].here.contains(ally)
                }
                _ => false,
            }
        })
    }
}
