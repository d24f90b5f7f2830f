//! Positions, and the physical actions that leave the actor where they are.

use super::events::{ActionEvent, CharacterEvent};
use super::{Log, Situation, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Set};
use crate::games::daejeon::planner::Landmark;
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Action, Position, Stat, ZoneId};

impl Situation<'_, '_> {
    pub(super) fn can_hold_position(self, who: CharacterId) -> bool {
        self.state.characters[who].position < self.state.zone_of(who).best_position()
    }

    /// The worst placed ally, if pinned or worse.
    #[inline(always)]
    pub(super) fn ally_to_rescue(
        self,
        who: CharacterId,
        among: Set<CharacterId>,
    ) -> Option<CharacterId> {
        let in_need = self.state.those(self.state.allies(who) & among, |ally| {
            ally.position <= Position::Pinned
        });
        self.state.worst_placed(in_need)
    }

    pub(super) fn can_hold_back(self, who: CharacterId) -> bool {
        let id = self.state.characters[who].zone;
        let (zone, sheet) = (&self.state.zones[id], &self.game.zone_sheets[id]);
        sheet.can_grow && zone.pressure > 0 && zone.pressure < sheet.max_pressure && !zone.is_held()
    }

    /// The worst placed of those here who are steady or covered, given materials.
    pub(super) fn someone_to_barricade(
        self,
        who: CharacterId,
        among: Set<CharacterId>,
    ) -> Option<CharacterId> {
        let zone = self.state.characters[who].zone;
        if !self.game.zone_sheets[zone].materials {
            return None;
        }
        self.state.worst_placed(
            self.state
                .placed(zone, Position::Steady..=Position::Covered)
                & among,
        )
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    pub(super) fn set_position(&mut self, who: CharacterId, to: Position) {
        let from = std::mem::replace(&mut self.state.characters[who].position, to);
        if to != from {
            self.log.tell(|| CharacterEvent::Moves { who, from, to });
        }
    }

    pub(super) fn worsen(&mut self, who: CharacterId, steps: u8) {
        self.set_position(who, self.state.characters[who].position.worse_by(steps));
    }

    pub(super) fn improve(&mut self, who: CharacterId, steps: u8, limit: Position) {
        self.set_position(
            who,
            self.state.characters[who].position.better_by(steps, limit),
        );
    }

    #[inline(never)]
    pub(super) fn hold_position(&mut self, who: CharacterId) {
        if let Some(steps) = self.physical_action(who, Action::HoldPosition) {
            self.improve(who, steps, self.state.zone_of(who).best_position());
        }
    }

    #[inline(never)]
    pub(super) fn rescue(&mut self, who: CharacterId, ally: CharacterId) {
        let was_in_its_grip = self.state.characters[ally].position <= Position::Grabbed;
        if let Some(steps) = self.physical_action(who, Action::Rescue) {
            self.improve(ally, steps, Position::Steady);
            if was_in_its_grip {
                if self.state.characters[who].mental
                    < self.game.sheets[who].max_health(Stat::Mental)
                    || !self.state.zone_of(who).groups.is_empty()
                {
                    self.log.tell(|| ActionEvent::Heroic);
                }
                self.hearten(who, self.game.rules.rescue_reward);
                self.witnessed(who, self.game.rules.rescue_reward);
            }
        }
    }

    #[inline(never)]
    pub(super) fn hold_back(&mut self, who: CharacterId) {
        if self.physical_action(who, Action::HoldBack).is_some() {
            self.hold_crowd(self.state.characters[who].zone);
        }
    }

    #[inline(never)]
    pub(super) fn redirect(&mut self, who: CharacterId, decoy: ZoneId) {
        if self.physical_action(who, Action::Redirect).is_some() {
            self.lure_crowd(self.state.characters[who].zone, decoy);
        }
    }

    #[inline(never)]
    pub(super) fn barricade(&mut self, who: CharacterId, someone: CharacterId) {
        if let Some(steps) = self.physical_action(who, Action::Barricade) {
            self.improve(someone, steps, Position::WellCovered);
        }
    }

    #[inline(never)]
    pub(super) fn work(&mut self, who: CharacterId, exit: &Exit) {
        if let Some(successes) = self.physical_action(who, Action::Work) {
            self.work_on_exit(exit, successes);
        }
    }

    pub(super) fn work_on_exit(&mut self, exit: &Exit, successes: u8) {
        let Some(gate) = exit.gate else { return };
        let left = &mut self.state.gates[gate].work_left;
        let before = std::mem::replace(left, left.saturating_sub(successes.into()));
        self.state
            .roster
            .terrain
            .change(Landmark::Lock(gate), before, *left);
        self.log.tell(|| ActionEvent::WorkDone {
            to: exit.to,
            left: *left,
        });
    }
}
