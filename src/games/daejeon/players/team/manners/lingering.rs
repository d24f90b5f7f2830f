//! Staying in a zone when it is time to go.

use super::super::View;
use super::super::options::plain;

use super::super::turn::Turn;
use super::friends::needs_a_hand;
use super::groups::can_follow;
use super::odds::{EVEN, GOOD, POOR, SOME_HOPE, VERY_GOOD};
use super::{
    BADLY_HURT, HORDE, LONG_WAIT, ROUNDS_FOR_A_TRY, THICKEST_TO_STAY_IN, TIME_TO_REST,
    passes_the_time,
};
use crate::engine::CharacterId;
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::{Order, Position, ZoneId};

impl Turn<'_, '_> {
    /// The crowd beyond the exit is as thick as can be, this one is attacking, and nobody here could be better prepared.
    fn is_ready_for_a_horde(self, exit: &Exit) -> bool {
        let (state, zone) = (self.situation.state, self.here());
        state.zones[exit.to].pressure > HORDE
            && self.is_in_danger()
            && zone.is_route_ready
            && self.own().insight > 0
            && !state.anyone(zone.here, Character::is_strained)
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
            let is_behind =
                is_elsewhere && game.map.distance(someone.zone) >= game.map.distance(self.zone);
            situation.objective(other).is_some()
                && (is_behind || situation.plan(other, Objective, None).is_some())
                || someone.position <= Position::Pinned
                || needs_a_hand(someone) && (other == self.who || !someone.is_able())
                || is_behind
                    && zone.pressure <= THICKEST_TO_STAY_IN
                    && (!self.is_in_danger() || state.is_in_danger(other))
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
        // These leave them no nearer to safety.
        let least = match plan {
            Plan::Organize(_) | Plan::Barricade(_) | Plan::FindAdvantage
                if turn.situation.game.file.must_escape =>
            {
                POOR
            }
            _ => VERY_GOOD,
        };
        is_for_too_little
            && turn.is_in_danger()
            && self.way.is_some_and(|exit| {
                Some(exit.to) == turn.situation.game.goal
                    && turn.can_take(exit)
                    && !turn.situation.would_likely_collapse(turn.who)
                    && turn.odds_of_crossing(Move, exit).success >= least
            })
    }

    /// At an open way out, someone with a good chance of their own makes ready: in a thick crowd for at most one other, or with less skill than they would go.
    pub(super) fn prepares_too_late(&self, turn: Turn<'game, '_>) -> bool {
        let is_better_at_going = || {
            let going = turn.odds(HoldPosition).success;
            going >= VERY_GOOD && turn.odds(PrepareRoute).success + SOME_HOPE / 2 < going
        };
        (turn.here().pressure > THICKEST_TO_STAY_IN && self.company.hands <= 1
            || is_better_at_going())
            && turn.is_in_danger()
            && self.way.is_some_and(|exit| {
                Some(exit.to) == turn.situation.game.goal
                    && turn.can_take(exit)
                    && turn.best_chance_of_crossing(Move, exit) >= GOOD
                    && self.could_go(turn)
            })
    }

    /// The way on takes no roll, and no crowd is to be expected on either side of it.
    pub(super) fn prepares_a_clear_way(&self, turn: Turn<'game, '_>) -> bool {
        self.heading.rise + self.heading.rise_ahead == 0
            && self.detours.iter().all(Option::is_none)
            && self.way.is_some_and(|exit| !turn.needs_a_roll(exit))
    }

    /// Someone who is steady improves their cover in a quiet place: at an open way out, or where no crowd is to be expected
    /// and there is a way to go or a friend to calm.
    #[inline(always)]
    pub(super) fn digs_in_for_nothing(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        matches!(
            plan,
            Plan::HoldPosition | Plan::Barricade(_) | Plan::FindAdvantage
        ) && turn.here().pressure + self.heading.spare == 0
            && (self.heading.rise == 0 && (self.heading.has_path || self.could_calm_a_friend(turn))
                || self.way.is_some_and(|exit| {
                    Some(exit.to) == turn.situation.game.goal && turn.can_take(exit)
                }))
            && turn.own().position >= Position::Steady
    }

    /// The way into the goal, or to a quiet place, is open, or takes no more successes than the several that would lead the crowd away.
    pub(super) fn could_be_out_sooner(&self, turn: Turn<'game, '_>, decoy: ZoneId) -> bool {
        let situation = turn.situation;
        let is_sooner = |exit: &Exit| {
            let (needed, work) = (turn.redirects_needed(decoy), situation.work_left(exit));
            let is_quiet = situation.state.zones[exit.to].pressure == 0
                && !self.company.has_pinned
                && (self.heading.has_path || self.heading.rise_ahead == 0);
            let is_a_step_away = is_quiet
                && work == 0
                && turn.here().pressure > 1
                && turn.odds_of_crossing(Move, exit).success >= EVEN
                && self.could_go(turn);
            (needed > 2 || is_a_step_away)
                && (Some(exit.to) == situation.game.goal || is_quiet)
                && work <= needed.into()
                && exit.obstacle == 0
        };
        turn.here().marks.redirects == 0
            && self.heading.spare == 0
            && turn.own().position >= Position::Exposed
            && self.way.is_some_and(is_sooner)
    }

    /// Nobody stands about in a thick crowd with a thinner one a step ahead.
    #[inline(always)]
    pub(super) fn loiters_in_a_horde(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let pressure = turn.here().pressure;
        let can_wait = match plan {
            Plan::HoldPosition => turn.own().position >= Position::Steady && self.heading.has_path,
            Plan::Organize(group) => turn.situation.state.groups[group].organization > 0,
            _ => passes_the_time(plan),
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
                    && self.could_go(turn)
            })
    }

    /// With a long wait ahead, someone would see it out in a thick crowd, though they would likely get back into an empty room.
    #[inline(always)]
    pub(super) fn waits_in_a_horde(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        turn.here().pressure > THICKEST_TO_STAY_IN
            && self.heading.spare > LONG_WAIT
            && (passes_the_time(plan) || matches!(plan, Plan::HoldPosition | Plan::PrepareRoute))
            && turn.is_in_danger()
            && self.candidates.contains(plain(Retreat))
            && turn.has_a_refuge()
            && (turn.plan(Retreat).and_then(Plan::exit))
                .is_some_and(|exit| turn.odds_of_crossing(Move, exit).success >= EVEN)
    }

    /// With no goal to reach, someone idles beside a crowd, though they would likely get into a room where none is to be expected.
    #[inline(always)]
    pub(super) fn stays_out_of_a_refuge(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let heading = self.heading;
        !heading.has_path
            && !heading.waits
            && heading.rise_ahead == 0
            && turn.here().pressure > 0
            && (passes_the_time(plan) || plan == Plan::Predict)
            && self.way.is_some_and(|exit| {
                turn.situation.state.zones[exit.to].pressure == 0
                    && turn.can_take(exit)
                    && turn.odds_of_crossing(Move, exit).success >= GOOD
                    && !turn.has_cause_to_stay()
                    && self.could_go(turn)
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
                if turn.here().pressure == 0
                    && (turn.own().position >= Position::Steady || !turn.needs_a_roll(exit)) =>
            {
                true
            }
            Plan::Calm(ally) if turn.is_overcome(ally) => false,
            Plan::Calm(ally) if turn.situation.state.characters[ally].stress == 0 => true,
            Plan::Calm(_)
                if turn.here().pressure == 0
                    && turn.unease(exit.to) < turn.unease(turn.zone)
                    && !turn.needs_a_roll(exit) =>
            {
                true
            }
            Plan::HoldBack
                if turn.situation.state.zones[exit.to].pressure <= turn.here().pressure
                    || turn.is_ready_for_a_horde(exit) =>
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
        let is_time_for_the_lock = plan == Plan::Wait
            && heading.spare <= heading.hurdle_ahead
            && heading.lead >= Heading::URGENT;
        is_delay
            && (heading.spare == 0 || is_time_for_the_lock || is_better_to_wait_there())
            && turn.can_take(exit)
            && self.should_go(turn, plan, exit)
            && self.could_go(turn)
    }

    /// There is the time to wait for a strain to end, and no friend has gone on or is in danger elsewhere.
    pub(super) fn may_rest(&self, turn: Turn<'game, '_>) -> bool {
        let Situation { game, state, .. } = turn.situation;
        let is_ahead =
            |friend: &Character| game.map.distance(friend.zone) < game.map.distance(turn.zone);
        !turn.is_in_danger()
            && self.heading.haste <= TIME_TO_REST
            && !turn.has_a_friend_in_danger_elsewhere()
            && !state.anyone(state.friends_elsewhere(turn.who), is_ahead)
    }

    /// Whether taking the exit is plainly better than this delay.
    #[inline(never)]
    fn should_go(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        let (situation, state) = (turn.situation, turn.situation.state);
        let is_out = Some(exit.to) == situation.game.goal;
        let mut allies = state.allies(turn.who) - state.roster.lost;
        let readies_the_others = match plan {
            Plan::Assess if is_out && turn.is_in_danger() || turn.is_ready_for_a_horde(exit) => {
                false
            }
            Plan::PrepareRoute
                if is_out && turn.here().pressure > THICKEST_TO_STAY_IN && allies.size() == 1 =>
            {
                false
            }
            Plan::Assess | Plan::PrepareRoute => !allies.is_empty() && turn.needs_a_roll(exit),
            _ => false,
        };
        let rests_before_a_horde = || {
            turn.here().pressure + self.heading.rise + self.heading.rise_ahead == 0
                && state.zones[exit.to].pressure >= HORDE
                && state.friends_elsewhere(turn.who).is_empty()
                && state.anyone(turn.here().here, Character::is_strained)
                && self.can_spare(turn, 2 * ROUNDS_FOR_A_TRY)
        };
        if readies_the_others || turn.has_cause_to_stay() || rests_before_a_horde() {
            return false;
        }

        let is_worth_the_wait = |someone: &Character| {
            someone.is_strained()
                && (someone.strains.longest() == 1 || self.heading.lead < Heading::CLEAR_LEAD)
        };
        let is_resting = self.may_rest(turn) && state.anyone(turn.here().here, is_worth_the_wait);
        if !turn.needs_a_roll(exit) {
            // Whoever means to go back for something may first rest off a strain.
            return !(plan == Plan::Wait
                && is_resting
                && turn.own().is_strained()
                && turn.has_an_errand_in_reach());
        }
        // Out of danger, a failure costs only the turn.
        // Where the crowd ahead only grows, waiting will not mend the odds.
        let is_losing_ground = (self.heading.lead >= Heading::URGENT
            || is_out && turn.is_in_danger() && plan != Plan::Wait)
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
            Plan::Calm(_) | Plan::Wait
                if is_out && pressure == 0 && situation.game.horrifying.contains(turn.zone) =>
            {
                turn.best_chance_of_crossing(Move, exit) >= SOME_HOPE
            }
            // A miss at the last exit costs nothing that a rest would save.
            _ if is_resting && !is_out || !can_cross(turn.who) => false,
            Plan::Redirect(_) | Plan::Calm(_) | Plan::FirstAid(_) | Plan::Order(..) => {
                allies.all(can_cross)
            }
            _ => true,
        }
    }
}
