//! What no table would do, even where the odds allow it. Each rule that forbids waiting leaves
//! something that the rules of the game allow.

use super::View;
use super::options::{Detour, all, plain};
use crate::engine::{CharacterId, OptionId, Set};
use crate::games::daejeon::rules::{Plan, Situation};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::Character;
use crate::games::daejeon::terms::Action::*;
use crate::games::daejeon::terms::{GroupId, Position};

/// Whether they would hardly get through an exit by themself.
fn needs_a_hand(someone: &Character) -> bool {
    !someone.is_able() || someone.physical == 1
}

impl View<'_> {
    fn forbid(&mut self, options: Set<OptionId>) {
        self.candidates = self.candidates - options;
    }

    #[inline(always)]
    pub(super) fn use_common_sense(&mut self, situation: Situation, who: CharacterId) {
        let Self {
            company, heading, ..
        } = *self;
        let Situation { game, state, round } = situation;
        let (own, zone) = (&state.characters[who], state.zone_of(who));
        let (fortifying, preparing) =
            (all([Barricade, FindAdvantage]), all([Assess, PrepareRoute]));
        let is_in_danger = state.is_in_danger(who);

        // Whoever is caught fights, runs a group or helps a friend, even at poor odds.
        if is_in_danger
            && own.position <= Position::Pinned
            && situation.plan(who, HoldPosition, None).is_some()
        {
            self.forbid(fortifying | preparing | all([Wait, Predict]));
        }
        // Nobody looks on while a friend is dragged down.
        if company.has_pinned
            && let Some(Plan::Rescue(ally)) = situation.plan(who, Rescue, None)
            && state.characters[ally].position <= Position::Grabbed
            && !state.roster.lost.contains(ally)
        {
            self.forbid(fortifying | all([Wait]));
        }
        if !is_in_danger {
            let is_passing_through =
                heading.has_path && !heading.waits && zone.pressure == 0 && heading.rise == 0;
            if is_passing_through || self.detours[Detour::Friend as usize].is_some() {
                self.forbid(fortifying);
            }
            if (own.injury > 0 || company.has_injured)
                && situation.plan(who, FirstAid, None).is_some()
            {
                self.forbid(all([Wait]));
            }
        }
        if round == game.file.rounds {
            self.forbid(
                all([FindAdvantage])
                    | if company.hands == 0 {
                        preparing
                    } else {
                        Set::EMPTY
                    },
            );
        }
        if let Some(exit) = self.way
            && (company.has_frail || Some(exit.to) == game.goal)
            && situation.plan(who, Move, Some(exit.to)).is_some()
        {
            self.leave_sensibly(situation, who, exit);
        }
    }

    /// At an exit that the character could take now.
    #[inline(never)]
    fn leave_sensibly(&mut self, situation: Situation, who: CharacterId, exit: &Exit) {
        let Situation { game, state, round } = situation;
        let (from, here) = (state.characters[who].zone, state.zone_of(who).here);
        let is_free = situation.crossing_difficulty(from, exit).is_none();
        let is_any_frail = state.anyone(here.without(who) - state.roster.lost, needs_a_hand);
        let takes_along = |action| match situation.plan(who, action, Some(exit.to)) {
            Some(Plan::Carry(_, ally) | Plan::Escort(_, ally)) => {
                needs_a_hand(&state.characters[ally]) && !state.roster.lost.contains(ally)
            }
            _ => false,
        };
        // The frail are taken along where it costs nothing, and the helpless before those who can walk.
        let (carries, escorts) = (
            is_any_frail && takes_along(Carry),
            is_any_frail && takes_along(Escort),
        );
        if carries {
            self.forbid(all([Escort]));
        }
        if is_free && (carries || escorts) {
            self.forbid(all([Move]));
        }
        if Some(exit.to) != game.goal {
            return;
        }

        let can_follow =
            |id: GroupId| state.groups[id].organization > 0 && state.groups[id].helpless == 0;
        if round == game.file.rounds {
            self.candidates = self.candidates & all([Move, Escort, Carry, Rescue]);
        } else if is_free
            && !is_any_frail
            && state.friends_elsewhere(who).is_empty()
            && self.detours.iter().all(Option::is_none)
            && here
                .into_iter()
                .all(|someone| situation.objective(someone).is_none())
            && state.zones[from].groups.into_iter().all(can_follow)
            && !state.anyone(here, |someone| someone.position < Position::Exposed)
            && !needs_a_hand(&state.characters[who])
        {
            self.candidates = Set::of(plain(Move));
        } else if round == exit.closes {
            self.forbid(all([Wait]));
        }
    }
}
