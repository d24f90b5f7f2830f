//! Staying in a zone when it is time to go.

use super::super::View;
use super::super::options::all;
use super::super::view::Turn;
use super::friends::needs_a_hand;
use super::groups::can_follow;
use super::odds::{GOOD, VERY_GOOD};
use super::{THICKEST_TO_STAY_IN, TIME_IN_HAND};
use crate::engine::CharacterId;
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::{Order, Position};

impl Turn<'_, '_> {
    /// A friend needs help or has yet to come, or people or an errand need seeing to. Standing in a crowd does nothing
    /// for a friend who is far off, or in its grip next door.
    fn has_cause_to_stay(self) -> bool {
        let (situation, zone) = (self.situation, self.here());
        let Situation { game, state, .. } = situation;
        let holds_them_up = |other: CharacterId| {
            let someone = &state.characters[other];
            let is_elsewhere = someone.zone != self.zone;
            let is_about_to_come = || {
                someone.position > Position::Grabbed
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
        let Situation { game, round, .. } = turn.situation;
        let is_the_last = round == game.file.rounds
            || round == exit.closes
                && (game.map.exits(exit.to).iter()).all(|other| other.closes <= round);
        if is_the_last && self.candidates.meets(all([Move, Escort, Carry])) {
            self.candidates = self.candidates & all([Move, Escort, Carry, Rescue]);
        } else if round == exit.closes {
            self.forbid(all([Wait]));
        }
    }

    /// Only a step in every round from now on reaches the goal in time, so anything else is to be stranded.
    #[inline(always)]
    pub(super) fn misses_the_last_chance(&self, turn: Turn<'game, '_>, plan: Plan) -> bool {
        let Situation { game, round, .. } = turn.situation;
        let arrival = round + u16::from(self.heading.distance) - 1;
        let is_the_last = |goal| {
            let closes = game.map.exits(goal).iter().map(|exit| exit.closes);
            closes.max().unwrap_or(0).min(game.file.rounds) == arrival
        };
        self.heading.lead >= Heading::URGENT
            && plan.exit().is_none()
            && !matches!(plan, Plan::Rescue(_))
            && game.goal.is_some_and(is_the_last)
            && self.way.is_some_and(|exit| turn.can_take(exit))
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
        is_delay && heading.spare == 0 && turn.can_take(exit) && self.should_go(turn, plan, exit)
    }

    /// Whether taking the exit is plainly better than this delay.
    #[inline(never)]
    fn should_go(&self, turn: Turn<'game, '_>, plan: Plan, exit: &Exit) -> bool {
        let (situation, state) = (turn.situation, turn.situation.state);
        let is_out = Some(exit.to) == situation.game.goal;
        let mut allies = state.allies(turn.who) - state.roster.lost;
        let readies_the_others = match plan {
            Plan::Assess if is_out && turn.is_in_danger() => false,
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
        let least = if turn.is_in_danger() { VERY_GOOD } else { GOOD };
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
