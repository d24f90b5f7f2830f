//! Which actions are possible, and on whom. Nothing here changes the game or rolls a die.

use super::Situation;
use super::events::Target;
use super::mental::Patient;
use crate::engine::CharacterId;
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::*;
#[cfg(test)]
use crate::text::Word;

/// A possible action with its target: the only thing that can be performed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plan<'game> {
    Wait,
    HoldPosition,
    Move(&'game Exit),
    Carry(&'game Exit, CharacterId),
    Rescue(CharacterId),
    HoldBack,
    Redirect(ZoneId),
    Barricade(CharacterId),
    Work,
    Assess,
    PrepareRoute,
    Predict,
    FindAdvantage,
    FirstAid(Patient),
    Calm(CharacterId),
    Organize(GroupId),
    Order(Order, GroupId),
}

impl<'game> Situation<'game, '_> {
    /// How `who` would carry out the action; None if it is not possible.
    #[inline(always)]
    pub fn plan(self, who: CharacterId, action: Action) -> Option<Plan<'game>> {
        if self.state.characters[who].position < self.game.lookup.least_position(action) {
            return None;
        }
        match action {
            Action::Wait => Some(Plan::Wait),
            Action::HoldPosition => self.can_hold_position(who).then_some(Plan::HoldPosition),
            Action::Move => self.open_way_on(who).map(Plan::Move),
            Action::Carry => Some(Plan::Carry(
                self.open_way_on(who)?,
                self.ally_to_carry(who)?,
            )),
            Action::Rescue => self.ally_to_rescue(who).map(Plan::Rescue),
            Action::HoldBack => self.can_hold_back(who).then_some(Plan::HoldBack),
            Action::Redirect => self.decoy(who).map(Plan::Redirect),
            Action::Barricade => self.someone_to_barricade(who).map(Plan::Barricade),
            Action::Work => self.is_way_on_locked(who).then_some(Plan::Work),
            Action::Assess => self.can_assess(who).then_some(Plan::Assess),
            Action::PrepareRoute => self.can_prepare_route(who).then_some(Plan::PrepareRoute),
            Action::Predict => self.can_predict(who).then_some(Plan::Predict),
            Action::FindAdvantage => self.can_find_advantage(who).then_some(Plan::FindAdvantage),
            Action::FirstAid => self.patient(who).map(Plan::FirstAid),
            Action::Calm => self.ally_to_calm(who).map(Plan::Calm),
            Action::Organize => self.group_to_organize(who).map(Plan::Organize),
            Action::FormLine => self.plan_order(who, Order::FormLine),
            Action::HoldBarricade => self.plan_order(who, Order::HoldBarricade),
            Action::ClearPassage => self.plan_order(who, Order::ClearPassage),
            Action::PullOut => self.plan_order(who, Order::PullOut),
            Action::Divert => self.plan_order(who, Order::Divert),
            Action::Evacuate => self.plan_order(who, Order::Evacuate),
            Action::Task => self.plan_order(who, Order::Task),
        }
    }

    #[cfg(test)]
    pub fn is_possible(self, who: CharacterId, action: Action) -> bool {
        self.plan(who, action).is_some()
    }

    #[cfg(test)]
    pub fn possible_actions(self, who: CharacterId) -> impl Iterator<Item = Action> {
        Action::ALL
            .iter()
            .copied()
            .filter(move |&action| self.is_possible(who, action))
    }
}

impl Action {
    /// Nobody acts from under the crowd, the grabbed can only struggle, and the pinned cannot leave.
    pub fn least_position(self, rules: &Rulebook) -> Position {
        match self {
            Self::Wait => Position::UnderCrowd,
            Self::HoldPosition if rules.self_rescue => Position::UnderCrowd,
            Self::HoldPosition => Position::Grabbed,
            Self::Move | Self::Carry => Position::Exposed,
            _ => Position::Pinned,
        }
    }
}

impl Plan<'_> {
    /// The action and its target, as a player would declare them.
    pub fn declared(self) -> (Action, Target) {
        match self {
            Self::Wait => (Action::Wait, Target::Nothing),
            Self::HoldPosition => (Action::HoldPosition, Target::Nothing),
            Self::Move(exit) => (Action::Move, Target::Zone(exit.to)),
            Self::Carry(_, ally) => (Action::Carry, Target::Character(ally)),
            Self::Rescue(ally) => (Action::Rescue, Target::Character(ally)),
            Self::HoldBack => (Action::HoldBack, Target::Nothing),
            Self::Redirect(decoy) => (Action::Redirect, Target::Zone(decoy)),
            Self::Barricade(someone) => (Action::Barricade, Target::Character(someone)),
            Self::Work => (Action::Work, Target::Nothing),
            Self::Assess => (Action::Assess, Target::Nothing),
            Self::PrepareRoute => (Action::PrepareRoute, Target::Nothing),
            Self::Predict => (Action::Predict, Target::Nothing),
            Self::FindAdvantage => (Action::FindAdvantage, Target::Nothing),
            Self::FirstAid(Patient::Character(someone)) => {
                (Action::FirstAid, Target::Character(someone))
            }
            Self::FirstAid(Patient::Group(group)) => (Action::FirstAid, Target::Group(group)),
            Self::Calm(ally) => (Action::Calm, Target::Character(ally)),
            Self::Organize(group) => (Action::Organize, Target::Group(group)),
            Self::Order(order, group) => (order.action(), Target::Group(group)),
        }
    }
}
