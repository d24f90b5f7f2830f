//! What `team` makes of a marginal result, for a character whose `bargain` leaves that to the player.

use super::turn::Turn;
use crate::engine::Set;
use crate::games::daejeon::rules::{Plan, Situation, Stance};
use crate::games::daejeon::terms::Bargain::{self, *};
use crate::games::daejeon::terms::{Action, BargainHabit, Position};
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
        if !is_vital && self.is_too_small_for_a_strain(plan.declared().0) {
            return Set::of(Never);
        }
        // No GM gives Resolve for a roll that was made in a quiet room only to earn some.
        let has_stakes = self.here().pressure > 0
            || plan.exit().is_some()
            || matches!(plan, Plan::Work(_) | Plan::Objective(_) | Plan::Organize(_));
        let gains_resolve = self.own().marks.resolve_gained < game.rules.resolve_gain_limit;
        Set::first_few(Bargain::ALL.len()).such_that(|bargain| match bargain {
            Never => !is_vital && !self.is_too_risky_to_refuse(plan),
            Light => true,
            Serious => has_stakes && gains_resolve,
        })
    }

    /// Less the follies, which training leaves open: letting a rescue fail, staying pinned on the way out, a strain for insight,
    /// one too many for a small gain, and a long one for it while there is Resolve in hand.
    #[inline(always)]
    pub(super) fn sensible_bargains(self, plan: Plan) -> Set<Bargain> {
        let (mut open, own) = (self.bargains(plan), self.own());
        if !open.contains(Light) {
            let holds_up_an_escape = plan == Plan::HoldPosition
                && own.position <= Position::Pinned
                && self.situation.game.goal.is_some();
            return if holds_up_an_escape && !open.is_empty() {
                Set::of(Light)
            } else {
                open
            };
        }
        let is_the_last = own.strains.count() + 1 >= self.situation.game.rules.most_strains;
        let is_one_too_many = match plan {
            Plan::Assess => true,
            Plan::FindAdvantage | Plan::Barricade(_) | Plan::Calm(_) => own.is_strained(),
            Plan::HoldPosition if own.position < Position::Exposed => false,
            Plan::HoldPosition | Plan::Predict | Plan::HoldBack => is_the_last && own.is_strained(),
            _ => false,
        };
        match plan {
            _ if is_one_too_many && open.contains(Never) => return Set::of(Never),
            Plan::Rescue(_) if self.is_in_danger() && !is_the_last => open.remove(Never),
            Plan::Assess
            | Plan::FindAdvantage
            | Plan::Predict
            | Plan::HoldBack
            | Plan::Barricade(_)
                if own.resolve > 0 =>
            {
                open.remove(Serious)
            }
            _ => {}
        }
        open
    }

    /// Nobody piles up strains for a small gain: not a second in a quiet room or for insight, and nowhere the last that can be borne.
    /// Cover is not worth even one where no crowd is to be expected, or where a house rule makes a strain outweigh it.
    #[inline(always)]
    pub(super) fn is_too_small_for_a_strain(self, action: Action) -> bool {
        let (Situation { game, state, .. }, own, zone) = (self.situation, self.own(), self.here());
        let (borne, is_quiet) = (own.strains.count(), zone.pressure == 0);
        let is_the_last = borne > 0 && borne + 1 >= game.rules.most_strains;
        let is_piled_up = is_the_last || borne > 0 && is_quiet;
        let is_heavy = || game.rules.strain_penalty > 1 && self.is_in_danger();
        let is_needless = || is_quiet && !game.growing.contains(self.zone);
        match action {
            Action::Assess => borne > 0 || is_heavy(),
            Action::FindAdvantage | Action::Barricade => is_piled_up || is_heavy() || is_needless(),
            Action::HoldPosition if is_quiet => {
                is_piled_up || is_needless() && own.position >= Position::Exposed
            }
            Action::HoldPosition => own.position >= Position::Exposed && is_heavy(),
            Action::PrepareRoute => is_the_last && self.is_in_danger(),
            Action::Organize => is_piled_up && !zone.groups.meets(state.roster.panicking),
            Action::Calm => is_the_last && !zone.here.meets(state.roster.on_the_brink),
            _ => false,
        }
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
