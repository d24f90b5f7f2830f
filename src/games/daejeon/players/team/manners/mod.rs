//! What no table would do, whatever the odds say. The network chooses among the rest.
//!
//! A plight narrows the options before any is scored, in training too. A folly is looked for only in an option
//! that is about to be played.

mod company;
mod crowd;
mod endgame;
mod errands;
mod friends;
mod groups;
mod leaving;
mod lingering;
mod locks;
mod odds;
mod pacing;
mod rescue;
mod rolls;

pub use endgame::LastChance;

use super::View;
use super::options::{Detour, all, of_detour};
use super::turn::Turn;
use crate::engine::{OptionId, Set};
use crate::games::daejeon::rules::{Patient, Plan};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Action::*, Order, Position};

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

    /// What training leaves out: a plainer way than the route's, a lock to open for a friend, whom to help first,
    /// and a last chance, from which no plight keeps anyone.
    #[inline(always)]
    pub(super) fn think_again(&mut self, turn: Turn<'game, '_>) {
        if let Some(exit) = self.plainer_way(turn) {
            *self = Self {
                is_imagined: self.is_imagined,
                ..Self::BLANK
            };
            self.take_in(turn.situation, turn.who, Some(exit));
        }
        if self.duty.is_none() {
            self.duty = self.let_a_friend_in(turn);
        }
        if self.company.has_pinned {
            self.pass_over_those_past_help(turn);
        }
        if turn.here().marks.redirects > 0
            && turn
                .decoy()
                .is_some_and(|decoy| self.blocks_the_others(turn, decoy))
        {
            self.candidates |= self.unseemly;
        }
        self.last_chance = self.find_last_chance(turn);
        if self.company.has_pinned && self.last_chance == Some(LastChance::Leave) {
            self.candidates |= self.unseemly & all([Move, Escort]);
        }
    }

    /// A folly is played only if every option is one.
    #[inline(always)]
    pub(super) fn is_folly(&self, turn: Turn<'game, '_>, plan: Plan<'game>) -> bool {
        let state = turn.situation.state;
        match self.last_chance {
            Some(chance) if chance.is_missed_by(turn, plan) => return true,
            Some(chance) if chance.excuses(turn, plan) => return false,
            _ => {}
        }
        let is_odd_in_itself = match plan {
            Plan::Rescue(friend) => {
                turn.rescues_in_vain(friend)
                    || self.had_better_clear_a_passage(turn, friend)
                    || turn.had_better_free_themself(friend)
            }
            Plan::HoldPosition => self.had_better_clear_a_passage(turn, turn.who),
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
                    || self.is_for_a_hopeless_errand(turn, exit)
                    || self.would_not_try_the_errand(turn, plan, exit)
            }
            Plan::Redirect(decoy) => {
                turn.fouls_the_way(decoy)
                    || turn.overreaches(Redirect)
                    || self.spoils_a_refuge(turn, decoy)
                    || self.blocks_the_others(turn, decoy)
                    || turn.leads_the_crowd_to_people()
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
                        && (turn.would_foul_the_way()
                            || turn.leads_the_crowd_to_people()
                            || turn
                                .decoy()
                                .is_some_and(|decoy| self.blocks_the_others(turn, decoy))
                            || turn.diverts_alone())
                    || order == Order::FormLine && turn.lines_up_for_nobody(self.company.hands)
                    || matches!(order, Order::FormLine | Order::HoldBarricade)
                        && self.could_have_a_friend_pulled_out(turn)
            }
            Plan::FindAdvantage => {
                turn.has_no_use_for_better_cover() || self.puts_off_taking_cover(turn)
            }
            Plan::Calm(ally) => turn.calms_in_vain(ally) || turn.calms_before_first_aid(ally),
            Plan::Barricade(_) => turn.is_in_danger() && turn.own().position < Position::Steady,
            Plan::FirstAid(Patient::Character(patient)) => {
                state.roster.infected.contains(patient) && state.characters[patient].turns_in == 0
            }
            _ => false,
        };
        is_odd_in_itself
            || turn.courts_disaster(plan)
            || self.overlooks_a_friend(turn, plan)
            || self.hangs_back(turn, plan)
            || self.neglects_the_helpless(turn, plan)
            || self.lags_behind(turn, plan)
            || self.dawdles(turn, plan)
            || self.digs_in_for_nothing(turn, plan)
            || self.leaves_a_friend_next_door(turn, plan)
            || self.loiters_in_a_horde(turn, plan)
            || self.stays_out_of_a_refuge(turn, plan)
            || self.neglects_a_lock(turn, plan)
            || self.lingers_at_the_way_out(turn, plan)
            || self.shirks_an_errand(turn, plan)
            || self.is_undone_at_once(turn, plan)
    }

    /// Whoever is kept from a plan for the sake of a friend or of their people does something for them.
    #[inline(never)]
    pub(super) fn owed_before(&self, turn: Turn<'game, '_>, plan: Plan) -> Set<OptionId> {
        match plan.exit() {
            Some(exit) if self.walks_out_on_a_friend(turn, plan, exit) => {
                all([Rescue, PullOut, ClearPassage, Redirect, Divert])
            }
            Some(exit) if self.leaves_a_friend_to_their_fear(turn, exit) => all([Calm]),
            Some(_) if self.deserts_a_group(turn, plan) => all([Organize, Evacuate, FirstAid]),
            None if matches!(plan, Plan::Rescue(friend) if self.had_better_clear_a_passage(turn, friend)) => {
                all([ClearPassage])
            }
            None if self.overlooks_a_friend(turn, plan) => all([Rescue, PullOut, Redirect, Divert]),
            None if self.neglects_the_helpless(turn, plan) => all([Evacuate, FirstAid]),
            _ => Set::EMPTY,
        }
    }

    #[inline(always)]
    fn is_a_bad_departure(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        self.leaves_badly(turn, plan, exit)
            || turn.would_collapse_on_the_way(exit)
            || self.deserts_a_group(turn, plan)
            || self.walks_out_on_a_friend(turn, plan, exit)
            || self.leaves_a_friend_to_their_fear(turn, exit)
            || self.breaks_ranks(turn, plan, exit)
            || self.goes_ahead_of_the_strong(turn, plan, exit)
            || self.turns_from_the_way_out(turn, plan, exit)
            || self.backs_out_alone(turn, plan, exit)
            || self.retreats_in_vain(turn, plan, exit)
            || self.usurps_an_errand(turn, plan, exit)
            || self.turns_back_for_anothers_errand(turn, exit)
            || self.would_not_try_the_errand(turn, plan, exit)
            || self.is_for_a_hopeless_errand(turn, exit)
            || self.prefers_a_crowd_to_a_refuge(turn, exit)
    }
}
