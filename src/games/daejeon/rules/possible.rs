//! Which actions are possible, and on whom. Nothing here changes the game or rolls a die.

use super::Situation;
use super::events::Target;
use super::mental::Patient;
use crate::engine::{CharacterId, Set};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::*;
use crate::text::Word;

/// A possible action with its target: the only thing that can be performed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plan<'game> {
    Wait,
    HoldPosition,
    Move(&'game Exit),
    Carry(&'game Exit, CharacterId),
    Escort(&'game Exit, CharacterId),
    Retreat(&'game Exit),
    Rescue(CharacterId),
    HoldBack,
    Redirect(ZoneId),
    Barricade(CharacterId),
    Work(&'game Exit),
    Objective(ObjectiveId),
    Assess,
    PrepareRoute,
    Predict,
    FindAdvantage,
    FirstAid(Patient),
    Calm(CharacterId),
    Organize(GroupId),
    Order(Order, GroupId),
    /// A check against this difficulty, for something that the rules do not have.
    Improvise(Stat, i32),
}

/// Those whom an action may be for. The rules pick among them.
#[derive(Clone, Copy)]
pub struct Whom {
    pub characters: Set<CharacterId>,
    pub groups: Set<GroupId>,
    pub objectives: Set<ObjectiveId>,
}

impl Whom {
    pub const ANYONE: Self = Self {
        characters: Set::ANY,
        groups: Set::ANY,
        objectives: Set::ANY,
    };

    /// Whoever has this name, as a line gives it.
    pub fn named(name: Option<&String>, game: &Daejeon) -> Self {
        name.map_or(Self::ANYONE, |name| Self {
            characters: game.party().filter(|&who| game.name(who) == name).collect(),
            groups: game
                .groups()
                .filter(|&group| game.group_name(group) == name)
                .collect(),
            objectives: game
                .objective_ids()
                .filter(|&id| game.objective_name(id) == name)
                .collect(),
        })
    }
}

impl<'game> Situation<'game, '_> {
    /// How `who` would carry out the action; None if it is not possible. `to` names a neighbour to
    /// stand in for their next zone.
    #[inline(always)]
    pub fn plan(self, who: CharacterId, action: Action, to: Option<ZoneId>) -> Option<Plan<'game>> {
        self.plan_for(who, action, to, &Whom::ANYONE)
    }

    /// As [`Situation::plan`], for one of these only.
    #[inline(always)]
    pub fn plan_for(
        self,
        who: CharacterId,
        action: Action,
        to: Option<ZoneId>,
        whom: &Whom,
    ) -> Option<Plan<'game>> {
        let position = self.state.characters[who].position;
        if !self.game.lookup.actions_from(position).contains(action) {
            return None;
        }
        self.plan_from_a_fit_position(who, action, to, whom)
    }

    /// As [`Situation::plan_for`], for a player who knows that the character's position allows the action.
    #[inline(always)]
    pub fn plan_from_a_fit_position(
        self,
        who: CharacterId,
        action: Action,
        to: Option<ZoneId>,
        whom: &Whom,
    ) -> Option<Plan<'game>> {
        match action {
            Action::Wait => Some(Plan::Wait),
            Action::HoldPosition => self.can_hold_position(who).then_some(Plan::HoldPosition),
            Action::Move => self.passable_way(who, to).map(Plan::Move),
            Action::Carry => Some(Plan::Carry(
                self.passable_way(who, to)?,
                self.ally_to_carry(who, whom.characters)?,
            )),
            Action::Escort => Some(Plan::Escort(
                self.passable_way(who, to)?,
                self.ally_to_escort(who, to, whom.characters)?,
            )),
            Action::Retreat => self.way_to_retreat(who).map(Plan::Retreat),
            Action::Rescue => self.ally_to_rescue(who, whom.characters).map(Plan::Rescue),
            Action::HoldBack => self.can_hold_back(who).then_some(Plan::HoldBack),
            Action::Redirect => self.decoy(who).map(Plan::Redirect),
            Action::Barricade => self
                .someone_to_barricade(who, whom.characters)
                .map(Plan::Barricade),
            Action::Work => self.locked_way(who, to).map(Plan::Work),
            Action::Objective => self
                .objective_at_hand(who, whom.objectives)
                .map(Plan::Objective),
            Action::Assess => self.can_assess(who).then_some(Plan::Assess),
            Action::PrepareRoute => self.can_prepare_route(who).then_some(Plan::PrepareRoute),
            Action::Predict => self.can_predict(who).then_some(Plan::Predict),
            Action::FindAdvantage => self.can_find_advantage(who).then_some(Plan::FindAdvantage),
            Action::FirstAid => self.patient(who, whom).map(Plan::FirstAid),
            Action::Calm => self.ally_to_calm(who, whom.characters).map(Plan::Calm),
            Action::Organize => self.group_to_organize(who, whom.groups).map(Plan::Organize),
            Action::FormLine => self.plan_order(who, Order::FormLine, whom.groups),
            Action::HoldBarricade => self.plan_order(who, Order::HoldBarricade, whom.groups),
            Action::ClearPassage => self.plan_order(who, Order::ClearPassage, whom.groups),
            Action::PullOut => self.plan_order(who, Order::PullOut, whom.groups),
            Action::Divert => self.plan_order(who, Order::Divert, whom.groups),
            Action::Evacuate => self.plan_order(who, Order::Evacuate, whom.groups),
            Action::Task => self.plan_order(who, Order::Task, whom.groups),
        }
    }

    #[cfg(test)]
    pub fn is_possible(self, who: CharacterId, action: Action) -> bool {
        self.plan(who, action, None).is_some()
    }

    #[cfg(test)]
    pub fn possible_actions(self, who: CharacterId) -> impl Iterator<Item = Action> {
        Action::ALL
            .iter()
            .copied()
            .filter(move |&action| self.is_possible(who, action))
    }
}

/// Whether characters may choose to leave their zone. They may not while a stay there is rated.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaving {
    Allowed,
    OnlyInFlight,
}

impl Rulebook {
    /// The actions that a position does not rule out.
    pub fn actions_from(&self, position: Position, leaving: Leaving) -> Set<Action> {
        let allowed = Action::ALL
            .iter()
            .copied()
            .filter(|action| leaving == Leaving::Allowed || !action.is_leaving());
        allowed
            .filter(|action| position >= action.least_position(self))
            .collect()
    }
}

impl Action {
    /// Nobody acts from under the crowd, the grabbed can only struggle or call for help, and the pinned cannot leave.
    fn least_position(self, rules: &Rulebook) -> Position {
        match self {
            Self::Wait => Position::UnderCrowd,
            Self::HoldPosition if rules.self_rescue => Position::UnderCrowd,
            Self::HoldPosition | Self::PullOut => Position::Grabbed,
            _ if self.is_leaving() => Position::Exposed,
            _ => Position::Pinned,
        }
    }
}

impl<'game> Plan<'game> {
    /// The exit that it goes through.
    pub fn exit(self) -> Option<&'game Exit> {
        match self {
            Self::Move(exit)
            | Self::Carry(exit, _)
            | Self::Escort(exit, _)
            | Self::Retreat(exit) => Some(exit),
            _ => None,
        }
    }
    /// The action and its target, as a player would declare them.
    pub fn declared(self) -> (Action, Target) {
        match self {
            Self::Wait | Self::Improvise(..) => (Action::Wait, Target::Nothing),
            Self::HoldPosition => (Action::HoldPosition, Target::Nothing),
            Self::Move(exit) => (Action::Move, Target::Zone(exit.to)),
            Self::Carry(_, ally) => (Action::Carry, Target::Character(ally)),
            Self::Escort(_, ally) => (Action::Escort, Target::Character(ally)),
            Self::Retreat(exit) => (Action::Retreat, Target::Zone(exit.to)),
            Self::Rescue(ally) => (Action::Rescue, Target::Character(ally)),
            Self::HoldBack => (Action::HoldBack, Target::Nothing),
            Self::Redirect(decoy) => (Action::Redirect, Target::Zone(decoy)),
            Self::Barricade(someone) => (Action::Barricade, Target::Character(someone)),
            Self::Work(exit) => (Action::Work, Target::Zone(exit.to)),
            Self::Objective(objective) => (Action::Objective, Target::Objective(objective)),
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
