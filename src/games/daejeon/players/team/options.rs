//! What `team` may choose: each action, where leaving is by the way to the goal, and then the detours.

use super::View;
use super::facts::Fact;
use super::turn::Turn;
use crate::engine::{CharacterId, Id, MAX_OPTIONS, OptionId, Set};
use crate::games::daejeon::rules::events::{Grounds, Purpose};
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Action, GroupId, Order, Position};
use crate::text::Word;

#[derive(Clone, Copy, PartialEq)]
pub enum Detour {
    Errand,
    Friend,
    Stray,
}

const DETOURS: [(Detour, Action); 6] = [
    (Detour::Errand, Action::Move),
    (Detour::Errand, Action::Escort),
    (Detour::Errand, Action::Work),
    (Detour::Friend, Action::Move),
    (Detour::Stray, Action::Move),
    (Detour::Stray, Action::Work),
];
/// A duty takes the place of the detour to a friend.
const DUTY: OptionId = OptionId(Action::ALL.len() as u8 + 3);
const _: () = assert!(Action::ALL.len() + DETOURS.len() <= MAX_OPTIONS);

pub fn plain(action: Action) -> OptionId {
    OptionId::new(action as usize)
}

pub fn action_of(option: OptionId) -> Action {
    Action::ALL
        .get(option.index())
        .copied()
        .unwrap_or_else(|| DETOURS[option.index() - Action::ALL.len()].1)
}

pub fn of_detour(wanted: Detour) -> Set<OptionId> {
    let own = (Action::ALL.len()..)
        .zip(DETOURS)
        .filter(|(_, (detour, _))| *detour == wanted);
    own.map(|(number, _)| OptionId::new(number)).collect()
}

/// It pays only some rounds later, if all goes well.
pub fn is_venture(option: OptionId) -> bool {
    option.index() >= Action::ALL.len() || option == plain(Action::Objective)
}

pub fn all(actions: impl IntoIterator<Item = Action>) -> Set<OptionId> {
    actions.into_iter().map(plain).collect()
}

impl<'game> View<'game> {
    /// Those that a glance at the table does not rule out. Asking the rules about each would take longer
    /// than scoring it, so that is left to [`View::plan`].
    #[inline(always)]
    pub(super) fn list_candidates(&mut self, situation: Situation, who: CharacterId) {
        use Action::*;
        let company = self.company;
        let (state, game) = (situation.state, situation.game);
        let (own, zone) = (&state.characters[who], state.zone_of(who));
        let is_in_danger = state.is_in_danger(who);
        let mut offer =
            |is_open: bool, options| self.candidates |= if is_open { options } else { Set::EMPTY };

        offer(true, all([Wait]));
        offer(own.position < zone.best_position(), all([HoldPosition]));
        let takes_orders =
            |id: GroupId| state.groups[id].orders_given < state.groups[id].organization;
        let can_order = zone.groups.into_iter().any(takes_orders);
        offer(
            can_order && (company.has_pinned || own.position <= Position::Grabbed),
            all([PullOut]),
        );
        if own.position < Position::Pinned {
            return;
        }
        offer(true, all([Assess, Barricade, FindAdvantage]));
        offer(!zone.groups.is_empty(), all([Organize, FirstAid]));
        offer(
            can_order,
            all([FormLine, HoldBarricade, ClearPassage, Evacuate]),
        );
        offer(can_order && !game.map.gates.is_empty(), all([Task]));
        offer(
            !is_in_danger && (own.injury > 0 || company.has_injured),
            all([FirstAid]),
        );
        offer(!game.objectives.is_empty(), all([Objective]));
        offer(company.has_pinned, all([Rescue]));
        offer(company.has_shaken, all([Calm]));
        offer(
            (is_in_danger || company.has_endangered) && !zone.marks.is_predicted,
            all([Predict]),
        );
        if let Some(exit) = self.way {
            let can_go = situation.is_passable(exit) && own.position >= Position::Exposed;
            offer(can_go, all([Move]));
            offer(can_go && company.has_unable, all([Carry]));
            offer(can_go && company.has_weaker, all([Escort]));
            offer(situation.work_left(exit) > 0, all([Work]));
            offer(!zone.is_route_ready, all([PrepareRoute]));
        }
        for (number, &(detour, _)) in (Action::ALL.len()..).zip(&DETOURS) {
            offer(
                self.detours[detour as usize].is_some(),
                Set::of(OptionId::new(number)),
            );
        }
        if zone.pressure > 0 {
            self.offer_answers_to_the_crowd(situation, who);
        }
    }

    /// Nobody begins a joint effort that too few `hands` are left to finish.
    #[inline(always)]
    fn offer_answers_to_the_crowd(&mut self, situation: Situation, who: CharacterId) {
        let (state, zone) = (situation.state, situation.state.zone_of(who));
        let [holders, hands] = [Order::FormLine, Order::Divert]
            .map(|order| self.company.hands + 1 + Turn::of(situation, who).orders_waiting(order));
        let holds = zone.pressure.saturating_sub(zone.marks.holds);
        if holds <= holders && situation.plan(who, Action::HoldBack, None).is_some() {
            self.candidates.insert(plain(Action::HoldBack));
            self.facts.note(Fact::HoldsNeeded, holds);
        }
        if zone.pressure <= zone.marks.redirects + hands
            && let Some(Plan::Redirect(decoy)) = situation.plan(who, Action::Redirect, None)
        {
            let redirects = situation
                .redirects_needed(state.characters[who].zone, decoy)
                .saturating_sub(zone.marks.redirects);
            if redirects <= hands {
                self.candidates.insert(plain(Action::Redirect));
                self.candidates
                    .set(plain(Action::Divert), !zone.groups.is_empty());
                self.facts.note(Fact::RedirectsNeeded, redirects);
            }
        }
        // Where the route itself turns back, that is a move.
        if let Some(Plan::Retreat(exit)) = situation.plan(who, Action::Retreat, None) {
            let is_another_way =
                Some(exit) != self.way && !situation.game.planner.avoided.contains(exit.to);
            self.candidates.set(plain(Action::Retreat), is_another_way);
        }
    }

    /// The options to be scored. The rules always allow one of them.
    pub(super) fn rivals(&self) -> Set<OptionId> {
        self.duty.map_or(self.candidates, |_| Set::of(DUTY))
    }

    /// Those of them that the rules allow.
    pub(super) fn allowed(
        &self,
        situation: Situation<'game, '_>,
        who: CharacterId,
    ) -> Set<OptionId> {
        self.rivals()
            .such_that(|option| self.plan(situation, who, option).is_some())
    }

    /// None if the rules do not allow it.
    #[inline(never)]
    pub fn plan(
        &self,
        situation: Situation<'game, '_>,
        who: CharacterId,
        option: OptionId,
    ) -> Option<(Plan<'game>, Grounds)> {
        if let Some((plan, purpose)) = self.duty.filter(|_| option == DUTY) {
            return Some((plan, Grounds::Judgement(purpose)));
        }
        let (action, way): (Action, Option<(&Exit, Purpose)>) =
            match Action::ALL.get(option.index()) {
                Some(&action) => (
                    action,
                    self.way
                        .filter(|_| action.can_name_a_zone())
                        .map(|exit| (exit, self.purpose)),
                ),
                None => {
                    let (detour, action) = DETOURS[option.index() - Action::ALL.len()];
                    (action, self.detours[detour as usize])
                }
            };
        let plan = situation.plan_for(who, action, way.map(|(exit, _)| exit.to), &self.whom)?;
        Some((
            plan,
            Grounds::Judgement(way.map_or(Purpose::Evident, |(_, purpose)| purpose)),
        ))
    }
}
