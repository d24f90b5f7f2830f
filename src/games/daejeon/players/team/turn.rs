//! One character's turn, and the questions about it that both the facts and the manners ask.

use crate::engine::{CharacterId, Set};
use crate::games::daejeon::rules::{Modifiers, Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::{Character, Zone};
use crate::games::daejeon::terms::{Action, Order, Position, Stat, ZoneId};

#[derive(Clone, Copy)]
pub(super) struct Turn<'game, 'state> {
    pub situation: Situation<'game, 'state>,
    pub who: CharacterId,
    pub zone: ZoneId,
}

pub(super) fn steps_below(position: Position, better: Position) -> i32 {
    better as i32 - position as i32
}

/// Most are empty, and counting bits takes a dozen instructions on the processors that we build for.
pub(super) fn count(set: Set<CharacterId>) -> i32 {
    if set.is_empty() { 0 } else { set.size() as i32 }
}

impl<'game, 'state> Turn<'game, 'state> {
    pub(super) fn of(situation: Situation<'game, 'state>, who: CharacterId) -> Self {
        Self {
            situation,
            who,
            zone: situation.state.characters[who].zone,
        }
    }

    pub(super) fn own(self) -> &'state Character {
        &self.situation.state.characters[self.who]
    }

    pub(super) fn here(self) -> &'state Zone {
        &self.situation.state.zones[self.zone]
    }

    pub(super) fn is_in_danger(self) -> bool {
        self.situation.state.is_in_danger(self.who)
    }

    /// None if it is not possible.
    #[inline(always)]
    pub(super) fn plan(self, action: Action) -> Option<Plan<'game>> {
        self.situation.plan(self.who, action, None)
    }

    /// The ally's turn is still to come, and nothing will take it from them.
    #[inline(always)]
    pub(super) fn has_a_turn_to_come(self, ally: CharacterId) -> bool {
        let state = self.situation.state;
        let own = &state.characters[ally];
        (state.seating.place(ally) > state.seating.place(self.who))
            & own.is_able()
            & (own.position >= Position::Pinned)
            & own.marks.reaction.is_none()
            & !own.marks.was_escorted
    }

    /// Of [`ONE_ROLL`](crate::games::daejeon::chances::ONE_ROLL), once the character is there.
    pub(super) fn chance_of_a_rescue_in(self, zone: ZoneId) -> u32 {
        let Situation { game, state, .. } = self.situation;
        let difficulty = game.zone_sheets[zone].difficulty(state.zones[zone].pressure);
        game.chances
            .success(difficulty - self.situation.vigour(self.who), true)
    }

    /// Of those given here this round.
    pub(super) fn orders_waiting(self, order: Order) -> u8 {
        let state = self.situation.state;
        let given =
            (state.roster.ordering & self.here().here).flat_map(|ally| state.ties[ally].order);
        given.filter(|waiting| waiting.order == order).count() as u8
    }

    pub(super) fn can_take(self, exit: &Exit) -> bool {
        self.situation
            .plan(self.who, Action::Move, Some(exit.to))
            .is_some()
    }

    pub(super) fn needs_a_roll(self, exit: &Exit) -> bool {
        self.situation
            .crossing_difficulty(self.zone, exit)
            .is_some()
    }

    /// The chance that an action is no clean success.
    #[inline(always)]
    pub(super) fn risk(self, kind: Stat, bonus: Modifiers, difficulty: i32) -> i32 {
        let bonus = self.situation.for_action(self.who, kind, bonus).total();
        self.situation.game.chances.risk(difficulty - bonus)
    }

    #[inline(always)]
    pub(super) fn crossing_risk(self, exit: &Exit) -> i32 {
        self.crossing_risk_with(exit, 0)
    }

    /// For an action whose bonus is higher by `edge` than a plain move's.
    #[inline(always)]
    pub(super) fn crossing_risk_with(self, exit: &Exit, edge: i32) -> i32 {
        let Some(difficulty) = self.situation.crossing_difficulty(self.zone, exit) else {
            return 0;
        };
        self.risk(
            Stat::Physical,
            self.situation.crossing_bonus(self.who),
            difficulty - edge,
        )
        .max(1)
    }
}
