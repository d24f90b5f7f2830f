//! The last rounds, in which one thing may be all that is left to gain.

use super::super::View;
use super::super::options::all;
use super::super::turn::Turn;
use super::odds::POOR;
use crate::engine::CharacterId;
use crate::games::daejeon::chances::ONE_ROLL;
use crate::games::daejeon::planner::Heading;
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::{Contact, Order, Position};

/// What has to be done in this turn or never.
#[derive(Clone, Copy, PartialEq)]
pub enum LastChance {
    /// The character's own fate is settled, and a friend's is not.
    Rescue,
    /// They are caught, and will never reach the goal unless they get free now.
    GetFree,
    /// Only a step in every round from now on reaches the goal in time.
    Leave,
    /// A siege ends with this round, and nobody here can be lost but through a risk that they take.
    SitItOut,
}

impl LastChance {
    pub(super) fn is_missed_by(self, turn: Turn, plan: Plan) -> bool {
        let distance = |zone| turn.situation.game.map.distance(zone);
        match (self, plan) {
            (Self::Rescue, Plan::Rescue(_) | Plan::Order(Order::PullOut, _)) => false,
            (Self::GetFree, Plan::HoldPosition) => false,
            (Self::GetFree, Plan::Rescue(friend)) => {
                turn.situation.would_likely_collapse(turn.who)
                    || turn.has_a_turn_to_come(friend)
                        && turn.situation.vigour(friend) > turn.situation.vigour(turn.who)
            }
            (Self::GetFree, Plan::Order(Order::ClearPassage, _)) => false,
            // It may be given up to free a friend who can still take theirs.
            (Self::Leave, Plan::Rescue(friend)) => !turn.has_a_turn_to_come(friend),
            (Self::Leave, Plan::Escort(exit, ally))
                if !turn.gets_more_through_together(exit, ally) =>
            {
                true
            }
            (Self::Leave, _) => plan
                .exit()
                .is_none_or(|exit| distance(exit.to) >= distance(turn.zone)),
            (Self::SitItOut, Plan::Order(order, _)) => order != Order::Evacuate,
            (Self::SitItOut, Plan::Rescue(_)) => turn.own().position == Position::Pinned,
            (Self::SitItOut, _) => plan.exit().is_some() && turn.friend_to_rescue().is_some(),
            _ => true,
        }
    }

    /// The character has nothing left to lose, though someone who leaves may still owe a friend their hand.
    pub(super) fn excuses(self, turn: Turn, plan: Plan) -> bool {
        match (self, plan) {
            (Self::Rescue | Self::GetFree, _) | (Self::Leave, Plan::Escort(..)) => true,
            (Self::Leave, Plan::Move(exit)) => !turn.strands_a_friend(exit),
            _ => false,
        }
    }
}

impl Turn<'_, '_> {
    /// No way into the goal is open after it.
    fn last_round_to_get_out(self) -> Option<u16> {
        let game = self.situation.game;
        let closes = game.map.exits(game.goal?).iter().map(|exit| exit.closes);
        Some(closes.max()?.min(game.file.rounds))
    }

    /// With one try each, an escort would get more of the two through the exit than going apart. If it fails, an ally whose turn is to come still has theirs.
    fn gets_more_through_together(self, exit: &Exit, ally: CharacterId) -> bool {
        let alone = |who| Turn { who, ..self }.best_chance_of_crossing(Move, exit);
        let by_themself = if self.is_yet_to_act(ally) {
            alone(ally)
        } else {
            0
        };
        self.best_chance_of_crossing(Escort, exit) * (2 * ONE_ROLL - by_themself)
            >= alone(self.who) * ONE_ROLL
    }

    pub(super) fn is_the_end_of_a_siege(self) -> bool {
        let Situation { game, round, .. } = self.situation;
        round == game.file.rounds && game.goal.is_none()
    }

    /// No turn is left in which to do anything beyond the exit, so only a thinner crowd is a reason to take it.
    pub(super) fn moves_for_nothing_at_the_end(self, exit: &Exit) -> bool {
        self.is_the_end_of_a_siege() && self.unease(exit.to) >= self.unease(self.zone)
    }

    /// The onslaught could neither kill nor bite someone who is not in the crowd's grip.
    fn can_bear_any_blow(self) -> bool {
        let rules = &self.situation.game.rules;
        rules.bite_contact == Contact::Before
            && (rules.defence_damage.iter()).all(|&damage| self.own().physical >= damage as i8)
    }

    /// In the last round of a siege, someone pinned who can bear the worst blow is lost only through a catastrophe.
    pub(super) fn will_see_it_out(self) -> bool {
        self.is_the_end_of_a_siege()
            && self.own().position == Position::Pinned
            && self.is_in_danger()
            && self.can_bear_any_blow()
    }

    /// From this round's onslaught.
    pub(super) fn is_secure(self) -> bool {
        !self.is_in_danger() || self.own().position >= Position::Pinned && self.can_bear_any_blow()
    }

    fn will_all_see_it_out(self) -> bool {
        self.is_the_end_of_a_siege()
            && (self.here().here - self.situation.state.roster.lost)
                .all(|who| Turn { who, ..self }.is_secure())
    }

    fn friend_to_rescue(self) -> Option<CharacterId> {
        match self.plan(Rescue)? {
            Plan::Rescue(friend) if !self.situation.state.roster.lost.contains(friend) => {
                Some(friend)
            }
            _ => None,
        }
    }

    /// The siege ends with this round, a friend who is caught may not survive it, and the character could bear a fall and the worst blow.
    fn will_outlast_a_rescue(self) -> bool {
        let is_in_peril = |who| !Turn { who, ..self }.is_secure();
        self.is_the_end_of_a_siege()
            && self.own().position >= Position::Exposed
            && self.can_bear_any_blow()
            && self.friend_to_rescue().is_some_and(is_in_peril)
            && (self.own().position > Position::Exposed
                || self.odds(Rescue).success >= POOR
                || !self.has_a_rescuer_to_come())
    }

    /// A struggle would likely cost the last point of health, but to lie still in the crowd is to be lost for certain.
    fn has_only_a_last_effort(self) -> bool {
        let could_get_free = |ally: &Character| {
            ally.is_able() && ally.position == Position::Pinned && ally.physical > 1
        };
        (Position::Grabbed..=Position::Pinned).contains(&self.own().position)
            && self.is_in_danger()
            && self.situation.would_likely_collapse(self.who)
            && self.has_only_themself()
            && !self
                .situation
                .state
                .anyone(self.situation.state.allies(self.who), could_get_free)
    }

    /// The last way out closes on the pinned character whatever they do, and a friend who is freed could still take it.
    fn could_send_a_friend_out(self) -> bool {
        let Situation { game, state, round } = self.situation;
        let could_leave = |friend| {
            state.characters[friend].position == Position::Pinned && self.has_a_turn_to_come(friend)
        };
        self.own().position == Position::Pinned
            && game.file.must_escape
            && self.last_round_to_get_out() == Some(round)
            && game.map.distance(self.zone) == Some(1)
            && self.friend_to_rescue().is_some_and(could_leave)
    }
}

impl<'game> View<'game> {
    /// At an exit to the goal that the character could take now.
    #[inline(always)]
    pub(super) fn mind_the_closing(&mut self, turn: Turn<'game, '_>, exit: &Exit) {
        let round = turn.situation.round;
        if turn.last_round_to_get_out() == Some(round)
            && self.candidates.meets(all([Move, Escort, Carry]))
        {
            self.candidates = self.candidates & all([Move, Escort, Carry, Rescue]);
        } else if round == exit.closes {
            self.forbid(all([Wait]));
        }
    }

    /// The timetable would allow a delay of so many rounds.
    pub(super) fn can_spare(&self, turn: Turn<'game, '_>, rounds: u16) -> bool {
        let arrival = turn.situation.round + u16::from(self.heading.distance) + rounds;
        !self.heading.has_path
            || turn
                .last_round_to_get_out()
                .is_none_or(|last| arrival <= last + 1)
    }

    #[inline(always)]
    pub(super) fn find_last_chance(&self, turn: Turn<'game, '_>) -> Option<LastChance> {
        let (Situation { game, round, .. }, heading) = (turn.situation, self.heading);
        let is_just_in_time = |first_step: u16| {
            turn.last_round_to_get_out() == Some(first_step + u16::from(heading.distance) - 1)
        };
        if self.company.has_pinned
            && (turn.will_outlast_a_rescue() || turn.could_send_a_friend_out())
        {
            Some(LastChance::Rescue)
        } else if turn.will_all_see_it_out() {
            Some(LastChance::SitItOut)
        } else if heading.has_path && turn.has_only_a_last_effort() {
            Some(LastChance::GetFree)
        } else if turn.own().position == Position::Pinned {
            let must_get_free = game.file.must_escape
                && heading.has_path
                && is_just_in_time(round + 1)
                && !turn.has_a_rescuer_to_come()
                && !turn.situation.would_likely_collapse(turn.who);
            must_get_free.then_some(LastChance::GetFree)
        } else {
            let must_leave = heading.lead >= Heading::URGENT
                && is_just_in_time(round)
                && self.way.is_some_and(|exit| turn.can_take(exit));
            must_leave.then_some(LastChance::Leave)
        }
    }
}
