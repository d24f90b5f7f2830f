//! Staying in a zone when it is time to go.

use super::super::View;
use super::super::options::all;
use super::super::turn::Turn;
use super::friends::needs_a_hand;
use super::groups::can_follow;
use super::odds::{GOOD, SOME_HOPE, VERY_GOOD};
use super::{BADLY_HURT, THICKEST_TO_STAY_IN, TIME_IN_HAND};
use crate::engine::CharacterId;
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::{Order, Position, ZoneId};

impl Turn<'_, '_> {
    /// No way into the goal is open after it.
    pub(super) fn last_round_to_get_out(self) -> Option<u16> {
        let game = self.situation.game;
        let closes = game.map.exits(game.goal?).iter().map(|exit| exit.closes);
        Some(closes.max()?.min(game.file.rounds))
    }

    /// A friend needs help or has yet to come, or people or an errand need seeing to. Standing in a crowd does nothing
    /// for a friend who is far off, or caught next door.
    fn has_cause_to_stay(self) -> bool {
        let (situation, zone) = (self.situation, self.here());
        let Situation { game, state, .. } = situation;
        let holds_them_up = |other: CharacterId| {
            let someone = &state.characters[other];
            let is_elsewhere = someone.zone != self.zone;
            let is_about_to_come = || {
                someone.position > Position::Pinned
                    && game.map.exit(self.zone, someone.zone).is_some()
            };
            if is_elsewhere && self.is_in_danger() && !is_about_to_come() {
                return false;
            }
            situation.objective(other).is_some()
                && (is_elsewhere || situation.plan(other, Objective, None).is_some())
                || someone.position <= Position::Pinned
                || needs_a_hand(someone) && (other == self.who || !someone.is_able())
                || is_elsewhere
                    && zone.pressure <= THICKEST_TO_STAY_IN
                    && (!self.is_in_danger() || state.is_in_danger(other))
                    && game.map.distance(someone.zone) >= game.map.distance(self.zone)
        };
        (state.roster.in_play - state.roster.lost).any(holds_them_up)
            || !state.roster.unfound.is_empty()
            || !zone
                .groups
                .into_iter()
                .all(|id| can_follow(&state.groups[id]))
    }
}

impl<'game> View<'game> {
    /// At an exit to the goal that the character could take now.
    #[inline(always)]
    pub(super) fn take_the_last_chance(&mut self, turn: Turn<'game, '_>, exit: &Exit) {
        let round = turn.situation.round;
        if turn.last_round_to_get_out() == Some(round)
            && self.candidates.meets(all([Move, Escort, Carry]))
        {
            self.candidates = self.candidates & all([Move, Escort, Carry, Rescue]);
        } else if round == exit.closes {
            self.forbid(all([Wait]));
        }
    }

    /// Only a step in every round from now on reaches the goal in time, so anything else is to be stranded.
    #[inline(always)]
    fn is_now_or_never(&self, turn: Turn<'game, '_>) -> bool {
        let arrival = turn.situation.round + u16::from(self.heading.distance) - 1;
        self.heading.lead >= Heading::URGENT
            && turn.last_round_to_get_out() == Some(arrival)
            && self.way.is_some_and(|exit| turn.can_take(exit))
    }

    /// No plight keeps someone from their last chance.
    #[inline(always)]
    pub(in super::super) fn allow_the_last_chance(&mut self, turn: Turn<'game, '_>) {
        if self.company.has_pinned && self.is_now_or_never(turn) {
            self.candidates |= self.unseemly & all([Move, Escort]);
        }
    }

    /// It may be given up only to free a friend who can still take theirs.
    #[inline(always)]
    pub(super) fn misses_the_last_chance(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        plan.exit().is_none()
            && !matches!(plan, Plan::Rescue(friend) if turn.has_a_turn_to_come(friend))
            && self.is_now_or_never(turn)
    }

    /// Someone pinned can still reach the goal in time, but only if they are free by the end of this round.
    #[inline(always)]
    pub(super) fn must_get_free_now(&self, turn: Turn<'game, '_>) -> bool {
        let Situation { game, round, .. } = turn.situation;
        turn.own().position == Position::Pinned
            && game.file.must_escape
            && self.heading.has_path
            && turn.last_round_to_get_out() == Some(round + u16::from(self.heading.distance))
            && !turn.has_a_rescuer_to_come()
            && !turn.situation.would_likely_collapse(turn.who)
    }

    /// An assessment would use up the character's own insight: in a thick crowd, or a good one that an urgent crossing needs.
    pub(super) fn squanders_insight(&self, turn: Turn<'game, '_>) -> bool {
        let insight = turn.own().insight;
        insight > 0 && turn.is_in_danger() && turn.here().pressure > THICKEST_TO_STAY_IN
            || insight > 1
                && self.heading.spare == 0
                && self.heading.lead >= Heading::URGENT
                && self.way.is_some_and(|exit| turn.needs_a_roll(exit))
    }

    /// With good odds at an open way out, someone badly hurt stays in the crowd for less than a life, or someone
    /// steady sees to their cover and neither helps a friend nor leaves.
    #[inline(always)]
    pub(super) fn lingers_at_the_way_out(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let is_for_too_little = match plan {
            Plan::Rescue(_) | Plan::Objective(_) => false,
            Plan::HoldPosition
                if self.company.has_pinned && turn.own().position >= Position::Steady =>
            {
                true
            }
            _ => turn.own().physical <= BADLY_HURT && plan.exit().is_none(),
        };
        is_for_too_little
            && turn.is_in_danger()
            && self.way.is_some_and(|exit| {
                Some(exit.to) == turn.situation.game.goal
                    && turn.can_take(exit)
                    && !turn.situation.would_likely_collapse(turn.who)
                    && turn.odds_of_crossing(Move, exit).success >= VERY_GOOD
            })
    }

    /// The way into the goal is open or one success from it, and leading the crowd away takes several at the same odds.
    pub(super) fn could_be_out_sooner(&self, turn: Turn<'game, '_>, decoy: ZoneId) -> bool {
        turn.here().marks.redirects == 0
            && self.heading.spare == 0
            && turn.redirects_needed(decoy) > 2
            && turn.own().position >= Position::Exposed
            && self.way.is_some_and(|exit| {
                Some(exit.to) == turn.situation.game.goal
                    && turn.situation.work_left(exit) <= 1
                    && exit.obstacle == 0
            })
    }

    /// Nobody stands about in a thick crowd with a thinner one a step ahead.
    #[inline(always)]
    pub(super) fn loiters_in_a_horde(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let pressure = turn.here().pressure;
        let can_wait = match plan {
            Plan::Wait | Plan::Assess | Plan::FindAdvantage | Plan::Barricade(_) => true,
            Plan::Organize(group) => turn.situation.state.groups[group].organization > 0,
            _ => false,
        };
        pressure > THICKEST_TO_STAY_IN
            && can_wait
            && turn.is_in_danger()
            && self.way.is_some_and(|exit| {
                turn.situation.state.zones[exit.to].pressure < pressure
                    && turn.can_take(exit)
                    && !turn.could_be_better_led(
                        exit,
                        turn.who,
                        turn.situation.game.rules.carry_penalty,
                    )
            })
    }

    /// The route says to go now, the odds are good, and there is nobody and nothing to stay for.
    #[inline(always)]
    pub(super) fn dawdles(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let (heading, game) = (self.heading, turn.situation.game);
        let Some(exit) = self.way.filter(|_| heading.has_path && !heading.waits) else {
            return false;
        };
        let is_delay = match plan {
            Plan::PrepareRoute | Plan::Order(Order::ClearPassage, _)
                if !turn.needs_a_roll(exit) && !self.company.has_pinned =>
            {
                return turn.situation.is_passable(exit);
            }
            Plan::Wait | Plan::Predict | Plan::FindAdvantage | Plan::Barricade(_) => true,
            Plan::Assess | Plan::PrepareRoute => true,
            Plan::HoldPosition
                if turn.here().pressure == 0 && turn.own().position >= Position::Steady =>
            {
                true
            }
            Plan::Calm(ally) if turn.situation.state.characters[ally].stress == 0 => true,
            Plan::HoldBack
                if turn.situation.state.zones[exit.to].pressure <= turn.here().pressure =>
            {
                true
            }
            _ if Some(exit.to) != game.goal => false,
            Plan::Retreat(_) => true,
            Plan::HoldPosition | Plan::Organize(_) | Plan::HoldBack | Plan::Redirect(_) => true,
            Plan::Calm(_) | Plan::FirstAid(_) => true,
            Plan::Order(order, _) => matches!(
                order,
                Order::FormLine | Order::HoldBarricade | Order::Divert
            ),
            _ => false,
        };
        let is_better_to_wait_there = || {
            heading.rise_ahead <= heading.rise
                && turn.unease(exit.to) < turn.unease(turn.zone)
                && (!turn.needs_a_roll(exit) || turn.situation.state.zones[exit.to].pressure == 0)
        };
        is_delay
            && (heading.spare == 0 || is_better_to_wait_there())
            && turn.can_take(exit)
            && self.should_go(turn, plan, exit)
    }

    /// Whether taking the exit is plainly better than this delay.
    #[inline(never)]
    fn should_go(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        let (situation, state) = (turn.situation, turn.situation.state);
        let is_out = Some(exit.to) == situation.game.goal;
        let mut allies = state.allies(turn.who) - state.roster.lost;
        let readies_the_others = match plan {
            Plan::Assess if is_out && turn.is_in_danger() => false,
            Plan::PrepareRoute
                if is_out && turn.here().pressure > THICKEST_TO_STAY_IN && allies.size() == 1 =>
            {
                false
            }
            Plan::Assess | Plan::PrepareRoute => !allies.is_empty() && turn.needs_a_roll(exit),
            _ => false,
        };
        if readies_the_others || turn.has_cause_to_stay() {
            return false;
        }

        let is_resting = !turn.is_in_danger()
            && state.anyone(turn.here().here, |someone| someone.is_strained())
            && self.heading.haste <= TIME_IN_HAND
            && !turn.has_a_friend_in_danger_elsewhere();
        if !turn.needs_a_roll(exit) {
            // Whoever means to go back for something may first rest off a strain.
            return !(plan == Plan::Wait
                && is_resting
                && turn.own().is_strained()
                && turn.has_an_errand_in_reach());
        }
        // Out of danger, a failure costs only the turn.
        // Where the crowd ahead only grows, waiting will not mend the odds.
        let is_losing_ground = self.heading.lead >= Heading::URGENT
            && matches!(
                plan,
                Plan::Wait | Plan::Predict | Plan::FindAdvantage | Plan::Barricade(_)
            )
            && !turn.could_be_better_led(exit, turn.who, situation.game.rules.carry_penalty);
        let least = match turn.is_in_danger() {
            _ if is_losing_ground => SOME_HOPE,
            true => VERY_GOOD,
            false => GOOD,
        };
        let can_cross = |who| Turn { who, ..turn }.odds_of_crossing(Move, exit).success >= least;
        let pressure = turn.here().pressure;
        match plan {
            // That takes several rolls as hard as the one that leads out.
            Plan::Redirect(_)
                if pressure > 1 && i32::from(exit.obstacle) <= situation.difficulty(turn.who) =>
            {
                true
            }
            Plan::HoldBack if pressure > 1 => true,
            // A miss at the last exit costs nothing that a rest would save.
            _ if is_resting && !is_out || !can_cross(turn.who) => false,
            Plan::Redirect(_) | Plan::Calm(_) | Plan::FirstAid(_) | Plan::Order(..) => {
                allies.all(can_cross)
            }
            _ => true,
        }
    }
}
