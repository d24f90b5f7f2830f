//! The follies that each kind of plan may be. They are looked for in the option that is about to be played.

use super::super::View;
use super::super::options::{all, plain};
use super::super::turn::Turn;
use crate::engine::{OptionId, Set};
use crate::games::daejeon::rules::{Patient, Plan};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Action::*, Order, Position};

pub struct Folly {
    /// What should be tried first instead, if anything in particular.
    pub owed: Set<OptionId>,
}

impl<'game> View<'game> {
    /// None if the plan is sensible. A folly is played only if every option is one.
    #[inline(always)]
    pub(in super::super) fn folly_in(
        &self,
        turn: Turn<'game, '_>,
        plan: Plan<'game>,
    ) -> Option<Folly> {
        let is_too_late = match self.last_chance {
            Some(chance) if chance.is_missed_by(turn, plan) => true,
            Some(chance) if chance.excuses(turn, plan) => return None,
            _ => false,
        };
        let owed = self.owed_before(turn, plan);
        (is_too_late || !owed.is_empty() || self.is_odd(turn, plan)).then_some(Folly { owed })
    }

    #[inline(always)]
    fn is_odd(&self, turn: Turn<'game, '_>, plan: Plan<'game>) -> bool {
        let state = turn.situation.state;
        let is_odd_in_itself = match plan {
            Plan::Rescue(friend) => {
                turn.rescues_in_vain(friend) || turn.had_better_free_themself(friend)
            }
            Plan::Assess => {
                self.squanders_insight(turn)
                    || self.assesses_idly(turn)
                    || self.prepares_too_late(turn)
                    || self.puts_off_taking_cover(turn)
                    || turn.is_the_end_of_a_siege()
            }
            Plan::PrepareRoute => self.prepares_too_late(turn) || self.prepares_a_clear_way(turn),
            Plan::Wait => self.has_better_to_do(turn) || self.could_have_a_friend_pulled_out(turn),
            Plan::Move(exit)
            | Plan::Escort(exit, _)
            | Plan::Carry(exit, _)
            | Plan::Retreat(exit) => self.is_a_bad_departure(turn, plan, exit),
            Plan::Work(exit) => {
                self.leads_nowhere_better(turn, exit)
                    || self.passes_over_a_refuge(turn)
                    || self.parts_from_a_friend(turn, exit)
                    || self.is_for_a_hopeless_errand(turn, exit)
                    || self.would_not_try_the_errand(turn, plan, exit)
            }
            Plan::Redirect(decoy) => {
                self.misleads_the_crowd(turn, decoy)
                    || turn.overreaches(Redirect)
                    || self.spoils_a_refuge(turn, decoy)
                    || turn.begins_in_vain(Redirect, turn.redirects_needed(decoy))
                    || self.candidates.meets(all([Divert])) && turn.had_better_divert()
                    || self.could_be_out_sooner(turn, decoy)
            }
            Plan::HoldBack => {
                turn.begins_in_vain(HoldBack, turn.here().pressure)
                    || turn.own().position <= Position::Pinned && turn.is_in_danger()
                    || turn.has_nothing_to_hold_back()
                    || self.could_leave_the_zone_quiet(turn)
            }
            Plan::Organize(group) => {
                turn.organizes_in_vain(group)
                    || turn.organizes_before_taking_cover(group)
                    || turn.speaks_out_of_turn(Organize, group)
            }
            Plan::Order(order, group) => {
                turn.wastes_people(order, group)
                    || turn.stakes_people_needlessly(order, group)
                    || turn.speaks_out_of_turn(order.action(), group)
                    || order == Order::Divert
                        && (self.would_mislead_the_crowd(turn) || turn.diverts_alone())
                    || order == Order::Task && self.sets_a_useless_task(turn)
                    || order == Order::FormLine && turn.lines_up_for_nobody(self.company.hands)
                    || matches!(order, Order::FormLine | Order::HoldBarricade)
                        && self.could_have_a_friend_pulled_out(turn)
            }
            Plan::FindAdvantage => {
                turn.has_no_use_for_better_cover()
                    || self.puts_off_taking_cover(turn)
                    || self.spends_insight_on_cover(turn)
            }
            Plan::Calm(ally) => turn.calms_in_vain(ally) || turn.calms_before_first_aid(ally),
            Plan::Barricade(_) => {
                turn.is_in_danger() && turn.own().position < Position::Steady
                    || self.spends_insight_on_cover(turn)
            }
            Plan::FirstAid(Patient::Character(patient)) => {
                state.roster.infected.contains(patient) && state.characters[patient].turns_in == 0
            }
            _ => false,
        };
        is_odd_in_itself
            || turn.courts_disaster(plan)
            || turn.does_only_harm(plan)
            || self.hangs_back(turn, plan)
            || self.lags_behind(turn, plan)
            || self.dawdles(turn, plan)
            || self.digs_in_for_nothing(turn, plan)
            || self.leaves_a_friend_nearby(turn, plan)
            || self.loiters_in_a_horde(turn, plan)
            || self.waits_in_a_horde(turn, plan)
            || self.stays_out_of_a_refuge(turn, plan)
            || self.neglects_a_lock(turn, plan)
            || self.lingers_at_the_way_out(turn, plan)
            || self.shirks_an_errand(turn, plan)
            || self.is_undone_at_once(turn, plan)
    }

    /// Whoever is kept from a plan for the sake of a friend or of their people does something for them.
    #[inline(always)]
    fn owed_before(&self, turn: Turn<'game, '_>, plan: Plan) -> Set<OptionId> {
        match plan.exit() {
            Some(exit) if self.walks_out_on_a_friend(turn, plan, exit) => {
                all([Rescue, PullOut, ClearPassage, Redirect, Divert])
            }
            Some(exit) if self.leaves_a_friend_to_their_fear(turn, exit) => all([Calm]),
            Some(_) if self.deserts_a_group(turn, plan) => all([Organize, Evacuate, FirstAid]),

            None if self.overlooks_a_friend(turn, plan) => all([Rescue, PullOut, Redirect, Divert]),
            None if self.neglects_the_helpless(turn, plan) => all([Evacuate, FirstAid]),
            None if self.drops_a_joint_effort(turn, plan) => all([Redirect]),
            None if let Some(order) = self.overlooked_order(turn, plan) => all([order]),
            _ => all(match plan {
                Plan::Rescue(friend) => self.better_order_for(turn, friend),
                Plan::HoldPosition => self.better_order_for(turn, turn.who),
                _ => None,
            }),
        }
    }

    /// It is no folly to stay while every way of going on is one. Several manners ask, so the answer is kept.
    #[inline(never)]
    pub(super) fn could_go(&self, turn: Turn<'game, '_>) -> bool {
        let could_take = |exit: &Exit| {
            let open = [Move, Escort, Carry].into_iter();
            open.filter(|&action| self.candidates.contains(plain(action)))
                .filter_map(|action| turn.situation.plan(turn.who, action, Some(exit.to)))
                .any(|plan| {
                    self.owed_before(turn, plan).is_empty()
                        && !self.is_a_bad_departure(turn, plan, exit)
                        && !self.is_undone_at_once(turn, plan)
                })
        };
        *self
            .could_go
            .get_or_init(|| self.way.is_some_and(could_take))
    }

    #[inline(always)]
    fn is_a_bad_departure(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        self.leaves_badly(turn, plan, exit)
            || turn.would_collapse_on_the_way(exit)
            || self.breaks_ranks(turn, plan, exit)
            || self.goes_off_to_wait_alone(turn, exit)
            || self.goes_ahead_of_the_strong(turn, plan, exit)
            || self.turns_from_the_way_out(turn, plan, exit)
            || self.backs_out_alone(turn, plan, exit)
            || self.passes_a_friend_in_the_door(turn, plan, exit)
            || self.retreats_in_vain(turn, plan, exit)
            || self.leaves_the_gate(turn, plan, exit)
            || self.usurps_an_errand(turn, plan, exit)
            || self.turns_back_in_vain_for_an_errand(turn, exit)
            || self.would_not_try_the_errand(turn, plan, exit)
            || self.is_for_a_hopeless_errand(turn, exit)
            || self.prefers_a_crowd_to_a_refuge(turn, exit)
            || turn.moves_for_nothing_at_the_end(exit)
            || self.parts_from_a_friend(turn, exit)
    }
}
