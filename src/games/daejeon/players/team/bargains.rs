//! What `team` makes of a marginal result, for a character whose `bargain` leaves that to the player.

use super::view::Turn;
use crate::engine::Set;
use crate::games::daejeon::rules::{Plan, Situation, Stance};
use crate::games::daejeon::terms::Bargain::{self, *};
use crate::games::daejeon::terms::{BargainHabit, Position};
use crate::text::Word;

impl Turn<'_, '_> {
    /// Those that a table would think of. There are none where habit decides, or no marginal result can come.
    #[inline(always)]
    pub(super) fn bargains(self, plan: Plan) -> Set<Bargain> {
        let Situation { game, state, .. } = self.situation;
        let is_rolled = match plan {
            Plan::Wait | Plan::Improvise(..) => false,
            Plan::Order(..) => self.here().pressure == 0,
            Plan::Move(exit)
            | Plan::Retreat(exit)
            | Plan::Escort(exit, _)
            | Plan::Carry(exit, _) => {
                if Some(exit.to) == game.goal && self.weighs_bargains() {
                    return Set::of(Light);
                }
                self.needs_a_roll(exit)
            }
            _ => true,
        };
        if !is_rolled || !self.weighs_bargains() {
            return Set::EMPTY;
        }
        let is_in_its_grip = |who| state.characters[who].position <= Position::Grabbed;
        // A crossing or a joint effort is not rolled for only to be given up.
        let is_vital = match plan {
            Plan::HoldPosition => is_in_its_grip(self.who),
            Plan::Rescue(ally) => is_in_its_grip(ally),
            Plan::Objective(_) | Plan::Redirect(_) => true,
            _ => plan.exit().is_some(),
        };
        if !is_vital && self.is_too_small_for_a_strain(plan) {
            return Set::of(Never);
        }
        // No GM gives Resolve for a roll that was made in a quiet room only to earn some.
        let has_stakes = self.here().pressure > 0
            || plan.exit().is_some()
            || matches!(plan, Plan::Work(_) | Plan::Objective(_) | Plan::Organize(_));
        let gains_resolve = self.own().marks.resolve_gained < game.rules.resolve_gain_limit;
        Set::first_few(Bargain::ALL.len()).such_that(|bargain| match bargain {
            Never => !is_vital,
            Light => true,
            Serious => has_stakes && gains_resolve,
        })
    }

    /// Less a folly: under a house rule that makes strains heavy, one takes more from a defence than these actions add.
    #[inline(always)]
    pub(super) fn sensible_bargains(self, plan: Plan) -> Set<Bargain> {
        let open = self.bargains(plan);
        let adds_one = || match plan {
            Plan::Barricade(_) | Plan::FindAdvantage | Plan::Assess => true,
            Plan::HoldPosition => self.own().position >= Position::Exposed,
            _ => false,
        };
        let is_heavy = self.situation.game.rules.strain_penalty > 1;
        if is_heavy && open.contains(Never) && self.is_in_danger() && adds_one() {
            return Set::of(Never);
        }
        open
    }

    /// Nobody piles up strains for a small gain: not a second in a quiet room, and nowhere the last that can be borne.
    #[inline(always)]
    fn is_too_small_for_a_strain(self, plan: Plan) -> bool {
        let (Situation { game, state, .. }, borne) = (self.situation, self.own().strains.count());
        let is_small = || match plan {
            Plan::Assess | Plan::FindAdvantage | Plan::Barricade(_) => true,
            Plan::HoldPosition => self.here().pressure == 0,
            Plan::Organize(group) => state.groups[group].organization > 0,
            _ => false,
        };
        borne > 0
            && (self.here().pressure == 0 || borne + 1 >= game.rules.most_strains)
            && is_small()
    }

    #[inline(always)]
    pub(super) fn weighs_bargains(self) -> bool {
        self.situation.game.sheets[self.who].bargain == BargainHabit::Best
            && self.situation.can_bargain(self.who)
    }

    /// With Resolve spent by habit.
    pub(super) fn stance(self, plan: Plan, bargain: Bargain) -> Stance {
        let (_, pays) = self.situation.habit_on(self.who, plan.declared().0);
        Stance::new(bargain, pays, true)
    }
}
