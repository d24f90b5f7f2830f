//! The odds of a roll as its player would reckon them, with the consequences that they could take.

use super::super::turn::Turn;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::chances::{ONE_ROLL, TWO_ROLLS};
use crate::games::daejeon::rules::Modifiers;
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Action, Bargain, GroupId, ObjectiveId, Spend, Stat};

/// In the ways of one roll.
pub const NEXT_TO_NONE: u32 = ONE_ROLL / 25;
pub const POOR: u32 = ONE_ROLL / 4;
pub const SOME_HOPE: u32 = ONE_ROLL / 3;
pub const EVEN: u32 = ONE_ROLL / 2;
pub const GOOD: u32 = ONE_ROLL * 3 / 5;
pub const VERY_GOOD: u32 = ONE_ROLL * 7 / 10;
pub const EXCELLENT: u32 = ONE_ROLL * 4 / 5;
pub const NEARLY_SURE: u32 = ONE_ROLL - NEXT_TO_NONE;

#[derive(Clone, Copy)]
pub struct Odds {
    pub success: u32,
    /// With no consequences.
    pub clean: u32,
    pub catastrophe: u32,
}

impl Odds {
    const CERTAIN: Self = Self {
        success: ONE_ROLL,
        clean: ONE_ROLL,
        catastrophe: 0,
    };
}

impl Turn<'_, '_> {
    #[inline(always)]
    fn odds_of(self, action: Action, stat: Stat, bonus: Modifiers, difficulty: i32) -> Odds {
        let Self { situation, who, .. } = self;
        let needed = difficulty - situation.for_action(who, stat, bonus).total();
        let bargains = if self.weighs_bargains() {
            !self.is_too_small_for_a_strain(action)
        } else {
            situation.habit_on(who, action).0 != Bargain::Never && situation.can_bargain(who)
        };
        let chances = &situation.game.chances;
        Odds {
            success: chances.success(needed, bargains),
            clean: chances.success(needed, false),
            catastrophe: chances.catastrophe(needed),
        }
    }

    /// For a physical or a mental action against the zone's difficulty.
    #[inline(never)]
    pub(super) fn odds(self, action: Action) -> Odds {
        let (Self { situation, who, .. }, stat) = (self, action.stats()[0]);
        let bonus = situation.equipped(who, action, stat);
        self.odds_of(action, stat, bonus, situation.difficulty(who))
    }

    pub(super) fn odds_of_crossing(self, action: Action, exit: &Exit) -> Odds {
        self.odds_of_crossing_with(action, exit, 0)
    }

    /// Its chance for someone who would spend Resolve on it, if they have any.
    pub(super) fn best_chance_of_crossing(self, action: Action, exit: &Exit) -> u32 {
        let pays = self.own().resolve > 0
            && self.situation.habit_on(self.who, action).1
            && self.situation.game.sheets[self.who].spends(Spend::Boost);
        let boost = if pays {
            self.situation.game.rules.resolve_boost
        } else {
            0
        };
        self.odds_of_crossing_with(action, exit, boost).success
    }

    #[inline(never)]
    fn odds_of_crossing_with(self, action: Action, exit: &Exit, edge: i32) -> Odds {
        let Self { situation, who, .. } = self;
        let Some(difficulty) = situation.crossing_difficulty(self.zone, exit) else {
            return Odds::CERTAIN;
        };
        let burden = match action {
            Action::Escort | Action::Carry => situation.game.rules.carry_penalty,
            _ => 0,
        };
        let bonus = situation.for_crossing(who, situation.equipped(who, action, Stat::Physical));
        self.odds_of(action, Stat::Physical, bonus, difficulty + burden - edge)
    }

    pub(super) fn odds_of_errand(self, objective: ObjectiveId) -> Odds {
        self.odds_of_errand_with(objective, 0)
    }

    /// The step there uses up any insight.
    pub(super) fn chance_of_errand_on_arrival(self, objective: ObjectiveId) -> u32 {
        self.odds_of_errand_with(objective, -i32::from(self.own().insight))
            .success
    }

    #[inline(never)]
    fn odds_of_errand_with(self, objective: ObjectiveId, edge: i32) -> Odds {
        let Self { situation, who, .. } = self;
        let stat = situation.game.objectives[objective.index()].stat;
        let bonus = situation.equipped(who, Action::Objective, stat);
        self.odds_of(
            Action::Objective,
            stat,
            bonus,
            situation.difficulty_of(objective) - edge,
        )
    }

    pub(super) fn odds_of_calming(self, ally: CharacterId) -> Odds {
        let Self { situation, who, .. } = self;
        let bonus = situation.equipped(who, Action::Calm, situation.stat_to_calm_with(who));
        let mental = situation.state.characters[ally].mental;
        self.odds_of(
            Action::Calm,
            Stat::Mental,
            bonus,
            situation.game.rules.difficulty_of_calming(mental),
        )
    }

    /// For organizing, or for an order. One that meets an onslaught counts as a success if it costs no lives.
    #[inline(never)]
    pub(super) fn odds_of_leading(self, action: Action, group: GroupId) -> Odds {
        let Self { situation, who, .. } = self;
        let (bonus, pressure) = (situation.social_bonus(who, group), self.here().pressure);
        if action == Action::Organize || pressure == 0 {
            return self.odds_of(action, Stat::Social, bonus, situation.difficulty(who));
        }
        let bonus = situation.for_action(who, Stat::Social, bonus).total();
        let success = (TWO_ROLLS - situation.game.chances.failed_order(pressure, bonus)) / ONE_ROLL;
        Odds {
            success,
            clean: success,
            catastrophe: 0,
        }
    }
}
