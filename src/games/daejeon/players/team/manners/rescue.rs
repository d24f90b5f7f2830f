//! Standing by a friend who is caught in the same zone.

use super::super::View;
use super::super::options::all;
use super::super::turn::{Turn, count, steps_below};
use super::odds::{EVEN, EXCELLENT, GOOD, POOR, SOME_HOPE, VERY_GOOD};
use super::{
    BADLY_HURT, FAR_STRONGER, HORDE, ROUNDS_FOR_A_TRY, THICKEST_TO_STAY_IN, TIME_IN_HAND,
    fortifying, leaving, preparing,
};
use crate::engine::CharacterId;
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Patient, Plan, Situation, Whom};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::{self, *};
use crate::games::daejeon::terms::{Order, Position};

/// Leading the crowd away helps a friend only if it takes no more successes than this.
const MOST_REDIRECTS: u8 = 2;

impl Turn<'_, '_> {
    /// The friend whom a rescue would be for, and its chance. None if they are lost already, or the try courts disaster.
    fn rescue_at_hand(self, whom: &Whom) -> Option<(CharacterId, u32)> {
        let plan @ Plan::Rescue(friend) = self.situation.plan_for(self.who, Rescue, None, whom)?
        else {
            return None;
        };
        let is_in_vain =
            self.situation.state.roster.lost.contains(friend) || self.courts_disaster(plan);
        (!is_in_vain).then(|| (friend, self.odds(Rescue).success))
    }

    /// No rescue would give them a defence against this round's onslaught.
    fn is_defenceless(self, id: CharacterId) -> bool {
        self.situation.state.characters[id].position <= Position::Grabbed
            && self.is_in_danger()
            && self.situation.choose_defence(id).is_none()
    }

    /// The friend is about to die or turn whatever is done. Or they are pinned like the character, and an order to free both has been given.
    pub(super) fn rescues_in_vain(self, id: CharacterId) -> bool {
        let state = self.situation.state;
        let friend = &state.characters[id];
        let is_turning = state.roster.infected.contains(id)
            && (friend.turns_in == 0
                || !friend.is_able()
                || friend.position == Position::UnderCrowd);
        let is_seen_to = friend.position == Position::Pinned
            && self.own().position == Position::Pinned
            && self.orders_waiting(Order::ClearPassage) > 0;
        is_turning && self.is_in_danger() || self.is_defenceless(id) || is_seen_to
    }

    /// While there is the crowd to think of, the ally is lost, could not act anyway, or is as calm as they can be made.
    pub(super) fn calms_in_vain(self, id: CharacterId) -> bool {
        let Situation { game, state, .. } = self.situation;
        let ally = &state.characters[id];
        self.is_in_danger()
            && (state.roster.lost.contains(id)
                || ally.position == Position::UnderCrowd && !game.rules.self_rescue
                || ally.is_steadied && ally.marks.reaction.is_none() && ally.mental > 0)
    }

    /// The ally's nerves cost them nothing yet, and someone here has a bad wound that could be treated.
    pub(super) fn calms_before_first_aid(self, ally: CharacterId) -> bool {
        let state = self.situation.state;
        let own = &state.characters[ally];
        own.stress == 0
            && own.marks.reaction.is_none()
            && matches!(self.plan(FirstAid), Some(Plan::FirstAid(Patient::Character(patient))) if state.characters[patient].injury > 1)
    }

    /// Both are pinned, and the friend is in better health. They have had their turn, or would likelier get free by themself.
    pub(super) fn had_better_free_themself(self, id: CharacterId) -> bool {
        let (own, friend) = (self.own(), &self.situation.state.characters[id]);
        own.position == Position::Pinned
            && friend.position == Position::Pinned
            && friend.physical > own.physical
            && (!self.has_a_turn_to_come(id)
                || self.situation.vigour(id) >= self.situation.vigour(self.who) + FAR_STRONGER)
            && !self.courts_disaster(Plan::HoldPosition)
    }

    /// Those who are still to act and would do it better could free all who are caught, with a try to spare for the badly hurt.
    fn has_enough_fitter_rescuers(self) -> bool {
        let Self { situation, who, .. } = self;
        let (state, allies) = (situation.state, situation.state.allies(who));
        let tries = |ally: CharacterId| {
            let Character {
                position, physical, ..
            } = state.characters[ally];
            match steps_below(position, Position::Exposed) {
                ..=0 => 0,
                steps => steps + i32::from(physical <= BADLY_HURT),
            }
        };
        let fitter = allies.such_that(|ally| {
            self.is_yet_to_act(ally) && situation.vigour(ally) > situation.vigour(who)
        });
        count(fitter) >= (allies - state.roster.lost).map(tries).sum()
    }
}

impl<'game> View<'game> {
    /// Left to themselves, the rules pick the worst placed, who may be past help, or may see the siege out as they are.
    #[inline(never)]
    pub(super) fn pass_over_those_past_help(&mut self, turn: Turn<'game, '_>) {
        let state = turn.situation.state;
        let caught = state.those(state.allies(turn.who), |ally| {
            ally.position <= Position::Pinned
        });
        let past_help =
            caught.such_that(|id| state.roster.lost.contains(id) || turn.is_defenceless(id));
        let in_peril = (caught - past_help)
            .such_that(|who| turn.is_the_end_of_a_siege() && !Turn { who, ..turn }.is_secure());
        if !in_peril.is_empty() {
            self.whom.characters = self.whom.characters - (caught - in_peril);
        } else if past_help != caught {
            self.whom.characters = self.whom.characters - past_help;
        }
    }

    /// Nobody looks on while a friend is caught beside them. Where a rescue is likely to work, nobody walks off
    /// either, unless they would soon be caught too, and a friend in the crowd's grip comes before all else.
    #[inline(never)]
    pub(super) fn stand_by_the_caught(&mut self, turn: Turn<'game, '_>) {
        let (state, own) = (turn.situation.state, turn.own());
        let Some((id, chance)) = turn.rescue_at_hand(&self.whom) else {
            return;
        };
        let friend = &state.characters[id];
        let is_in_its_grip = friend.position <= Position::Grabbed;
        if is_in_its_grip {
            self.forbid(fortifying() | all([Wait]));
        }
        if own.position < Position::Exposed {
            return;
        }
        let pressure = turn.here().pressure;
        let is_next_in_line = own.position == Position::Exposed;
        let is_free_to_try = chance >= EVEN && !is_next_in_line;
        if is_free_to_try {
            self.forbid(fortifying());
        }
        if turn.has_enough_fitter_rescuers() {
            return;
        }
        if is_free_to_try && is_in_its_grip {
            self.forbid(preparing() | all([Predict]));
        }
        let least = match pressure {
            0..THICKEST_TO_STAY_IN => GOOD,
            THICKEST_TO_STAY_IN => VERY_GOOD,
            _ => EXCELLENT,
        };
        if chance < least {
            return;
        }

        let is_past_help = friend.is_helpless()
            || friend.position == Position::UnderCrowd && friend.physical <= BADLY_HURT;
        let is_thinner = |exit: &Exit| state.zones[exit.to].pressure < pressure;
        let is_a_gamble =
            pressure > THICKEST_TO_STAY_IN || pressure == THICKEST_TO_STAY_IN && chance < EXCELLENT;
        let would_be_caught_too = is_next_in_line
            && (friend.position == Position::UnderCrowd
                || is_a_gamble && self.way.is_some_and(is_thinner));
        let may_go = own.physical <= BADLY_HURT
            || is_past_help
            || would_be_caught_too
            || self.has_no_time_for_a_rescue(turn, chance, is_in_its_grip);
        let mut helpful = all([Rescue, PullOut, Carry])
            | all((is_next_in_line && pressure >= THICKEST_TO_STAY_IN).then_some(HoldPosition));
        let is_near_enough =
            |decoy| turn.redirects_needed(decoy) <= turn.here().marks.redirects + MOST_REDIRECTS;
        if self.candidates.meets(all([Redirect])) && turn.decoy().is_some_and(is_near_enough) {
            helpful |= all([Redirect, Divert]);
        }
        if !is_in_its_grip || is_past_help {
            helpful |= all([ClearPassage, Evacuate, Work, Task, Objective, Calm]);
        }
        let unhelpful = self.candidates - helpful;
        self.forbid(if may_go {
            unhelpful - leaving()
        } else {
            unhelpful
        });
    }

    /// The order that would be far likelier to free someone whom the character would likely fail to free by hand.
    pub(super) fn better_order_for(
        &self,
        turn: Turn<'game, '_>,
        caught: CharacterId,
    ) -> Option<Action> {
        let state = turn.situation.state;
        let action = match state.characters[caught].position {
            Position::Pinned => ClearPassage,
            Position::Grabbed if state.worst_placed(turn.here().here) == Some(caught) => PullOut,
            _ => return None,
        };
        let is_better = self.candidates.meets(all([action])) && {
            let by_hand = turn.odds(Rescue).success;
            by_hand < EVEN && self.can_order(turn, action, (2 * by_hand).clamp(SOME_HOPE, GOOD))
        };
        is_better.then_some(action)
    }

    /// Someone who is not past help is in the crowd's grip, and the character's people would likely pull them out.
    #[inline(always)]
    pub(super) fn could_have_a_friend_pulled_out(&self, turn: Turn<'game, '_>) -> bool {
        let state = turn.situation.state;
        let is_in_need = |id: CharacterId| {
            state.characters[id].position <= Position::Grabbed && !turn.is_defenceless(id)
        };
        self.can_order(turn, PullOut, EVEN)
            && state.worst_placed(turn.here().here).is_some_and(is_in_need)
    }

    /// Even one round's delay would cost much, and the way on is little worse than staying.
    fn has_no_time_for_a_rescue(&self, turn: Turn<'game, '_>, chance: u32, is_dire: bool) -> bool {
        let Situation { game, state, round } = turn.situation;
        let (heading, pressure, is_sure) =
            (self.heading, turn.here().pressure, chance >= EXCELLENT);
        if !heading.has_path {
            return pressure > THICKEST_TO_STAY_IN + 1;
        }
        let cannot_wait = |exit: &Exit| match Some(exit.to) == game.goal {
            true => !is_sure || exit.closes.min(game.file.rounds) <= round + 1,
            false if is_sure => state.zones[exit.to].pressure < pressure,
            false => state.zones[exit.to].pressure <= pressure + u8::from(!is_dire),
        };
        let is_safe_to_stay = is_sure && turn.own().position >= Position::Steady;
        heading.lead >= Heading::URGENT + u8::from(is_safe_to_stay)
            && heading.haste > TIME_IN_HAND + u8::from(is_sure)
            && self.way.is_some_and(cannot_wait)
    }

    /// Someone who stays beside a friend who is in the crowd's grip or pinned and badly hurt, and would likely free them, sees to something that can wait.
    /// Beside one who is only pinned, that is better cover for someone who is steady.
    #[inline(always)]
    pub(super) fn overlooks_a_friend(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        if !self.company.has_pinned || turn.own().position < Position::Exposed {
            return false;
        }
        let Some((id, chance)) = turn.rescue_at_hand(&self.whom) else {
            return false;
        };
        let (state, own) = (turn.situation.state, turn.own());
        let friend = &state.characters[id];
        let is_dire = friend.position <= Position::Grabbed || friend.physical <= BADLY_HURT;
        let can_wait = match plan {
            Plan::HoldPosition => {
                own.position >= Position::Steady
                    || own.physical > BADLY_HURT + 1
                        && (friend.position == Position::Grabbed
                            || chance >= EXCELLENT
                            || is_dire && turn.here().pressure == 1)
            }
            Plan::Redirect(decoy)
                if turn.redirects_needed(decoy) > turn.here().marks.redirects + MOST_REDIRECTS =>
            {
                is_dire
            }
            // Whoever is under it is likely to be bitten by any crowd that is left.
            Plan::Redirect(_) => {
                friend.position == Position::UnderCrowd
                    && friend.physical > BADLY_HURT
                    && turn.here().pressure > 1
            }
            Plan::Work(_) | Plan::HoldBack | Plan::Organize(_) | Plan::FirstAid(_) => is_dire,
            Plan::Assess | Plan::PrepareRoute | Plan::Barricade(_) | Plan::FindAdvantage => is_dire,
            Plan::Order(Order::Task | Order::HoldBarricade | Order::FormLine, _) => is_dire,
            Plan::Order(Order::ClearPassage, _) => friend.position <= Position::Grabbed,
            _ => false,
        };
        // These gain so little that a poorer hope will do.
        let least = match plan {
            Plan::Assess | Plan::PrepareRoute => SOME_HOPE,
            Plan::HoldPosition if turn.here().pressure == 1 => POOR,
            _ => EVEN,
        };
        can_wait && chance >= least && state.is_in_danger(id) && !turn.has_enough_fitter_rescuers()
    }

    /// A friend who is caught would be left by someone who is fit, has the time and would likely free them, and too few who are
    /// fitter are still to act.
    #[inline(always)]
    pub(super) fn walks_out_on_a_friend(
        &self,
        turn: Turn<'game, '_>,
        plan: Plan,
        exit: &Exit,
    ) -> bool {
        if !self.company.has_pinned || matches!(plan, Plan::Carry(..)) {
            return false;
        }
        let (state, left) = (turn.situation.state, turn.left_by(plan));
        let pressure = turn.here().pressure;
        let can_be_freed = |friend: &Character| {
            let most_damage = if pressure < THICKEST_TO_STAY_IN {
                1
            } else {
                BADLY_HURT + 1
            };
            friend.is_able()
                && match friend.position {
                    Position::UnderCrowd => friend.physical > most_damage,
                    position => position <= Position::Pinned,
                }
        };
        let least = match pressure {
            ..=THICKEST_TO_STAY_IN => EVEN,
            HORDE.. => EXCELLENT,
            _ => VERY_GOOD,
        };
        let is_worth_a_round = |chance| {
            let is_no_better_ahead = state.zones[exit.to].pressure >= pressure;
            let is_bearable = pressure <= THICKEST_TO_STAY_IN
                || pressure < HORDE && (chance >= EXCELLENT || is_no_better_ahead);
            let is_only_pinned = || !state.anyone(left, |ally| ally.position < Position::Pinned);
            let is_at_leisure = self.heading.has_path && self.heading.haste <= TIME_IN_HAND;
            chance >= least && self.heading.lead <= Heading::URGENT + u8::from(is_bearable)
                || chance >= EVEN && pressure < HORDE && is_at_leisure
                || chance >= if pressure < HORDE { GOOD } else { VERY_GOOD }
                    && self.can_spare(turn, ROUNDS_FOR_A_TRY)
                    && (is_no_better_ahead || pressure <= THICKEST_TO_STAY_IN || is_only_pinned())
        };
        let by_hand = turn.rescue_at_hand(&self.whom).map(|(_, chance)| chance);
        turn.own().physical > BADLY_HURT + 1
            && state.anyone(left, can_be_freed)
            && (by_hand.is_some_and(is_worth_a_round)
                || self.could_have_a_friend_pulled_out(turn)
                    && self.can_spare(turn, ROUNDS_FOR_A_TRY))
            && !turn.has_enough_fitter_rescuers()
    }
}
