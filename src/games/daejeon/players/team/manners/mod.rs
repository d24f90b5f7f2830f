//! What no table would do, whatever the odds say. The network chooses among the rest.
//!
//! A plight narrows the options before any is scored, in training too. A folly is looked for only in an option
//! that is about to be played.

mod company;
mod crowd;
mod endgame;
mod errands;
mod follies;
mod friends;
mod going_back;
mod groups;
mod idling;
mod leaving;
mod lingering;
mod locks;
mod odds;
mod pacing;
mod rescue;
mod rolls;
mod ways;

pub use endgame::LastChance;

use super::View;
use super::options::{Detour, all, of_detour};
use super::turn::Turn;
use crate::engine::{OptionId, Set};

use crate::games::daejeon::rules::Plan;
use crate::games::daejeon::terms::{Action::*, Position};

/// As a heading's haste: a few rounds' delay costs under a twentieth of the chance to come through, under a tenth, and under a third.
const TIME_IN_HAND: u8 = 3;
const TIME_TO_REST: u8 = 4;
const TIME_FOR_ONE_TRY: u8 = 5;
/// In rounds.
const LONG_WAIT: u8 = 3;
/// One for the try, and one for a miss on the way out.
const ROUNDS_FOR_A_TRY: u16 = 2;
const THICKEST_TO_STAY_IN: u8 = 2;
const HORDE: u8 = 4;

/// In physical health. Nobody who is so badly hurt is expected to stay for anything.
const BADLY_HURT: i8 = 2;
/// In the bonus to a physical roll.
const FAR_STRONGER: i32 = 2;

/// It is what one does with a turn when there is nothing else to do.
fn passes_the_time(plan: Plan) -> bool {
    matches!(
        plan,
        Plan::Wait | Plan::Assess | Plan::FindAdvantage | Plan::Barricade(_)
    )
}

fn fortifying() -> Set<OptionId> {
    all([Barricade, FindAdvantage])
}

fn preparing() -> Set<OptionId> {
    all([Assess, PrepareRoute])
}

fn leaving() -> Set<OptionId> {
    all([Move, Escort, Retreat]) | of_detour(Detour::Errand) | of_detour(Detour::Stray)
}

impl<'game> View<'game> {
    fn forbid(&mut self, options: Set<OptionId>) {
        self.candidates = self.candidates - options;
    }

    /// Each rule that forbids waiting leaves something that the rules of the game allow.
    #[inline(always)]
    pub(super) fn heed_the_plight(&mut self, turn: Turn<'game, '_>) {
        let (game, round) = (turn.situation.game, turn.situation.round);
        if round == game.file.rounds {
            self.forbid(all([FindAdvantage, HoldBack]));
            if self.company.hands == 0 {
                self.forbid(preparing());
            }
        }
        if !turn.is_in_danger() {
            self.mind_the_quiet(turn);
        }
        if turn.own().position <= Position::Pinned {
            self.struggle(turn);
        }
        if turn.situation.state.roster.has_marks {
            self.join_in(turn);
        }
        if self.company.has_pinned {
            self.stand_by_the_caught(turn);
        }
        if turn.situation.would_likely_collapse(turn.who) && turn.own().position > Position::Grabbed
        {
            self.candidates |= all([Wait]);
        }
        if let Some(exit) = self.way {
            if self.company.has_frail && turn.can_take(exit) {
                self.take_the_frail_along(turn, exit);
            }
            if Some(exit.to) == game.goal && turn.can_take(exit) {
                self.mind_the_closing(turn, exit);
            }
        }
    }

    /// What training leaves out: another way than the route's, a lock to open for a friend, whom to help first, a rest from a hopeless struggle,
    /// and a last chance, from which no plight keeps anyone.
    #[inline(always)]
    pub(super) fn think_again(&mut self, turn: Turn<'game, '_>) {
        if let other_way @ Some(_) = self.other_way(turn) {
            *self = Self {
                is_imagined: self.is_imagined,
                ..Self::blank()
            };
            self.take_in(turn.situation, turn.who, other_way);
        }
        if self.duty.is_none() {
            self.duty = self.let_a_friend_in(turn);
        }
        if self.company.has_pinned {
            self.pass_over_those_past_help(turn);
        }

        if turn.does_only_harm(Plan::HoldPosition) {
            self.candidates |= self.unseemly & all([Wait, Predict]);
        }
        self.last_chance = self.find_last_chance(turn);
        if self.company.has_pinned && self.last_chance == Some(LastChance::Leave) {
            self.candidates |= self.unseemly & all([Move, Escort]);
        }
    }
}
