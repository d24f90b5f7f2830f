//! Physical actions, but for moving; and positions.

use super::turn::{Taken, possible_when};
use super::{Log, Table};
use crate::dice::Chance;
use crate::engine::CharacterId;
use crate::games::daejeon::events::{Event, Target, Turn};
use crate::games::daejeon::terms::{Position, Stat::Physical, ZoneId};

impl<C: Chance, O: Log> Table<'_, C, O> {
    #[inline(always)]
    pub(super) fn set_position(&mut self, who: CharacterId, to: Position) {
        let from = std::mem::replace(&mut self.state.characters[who].position, to);
        if to != from {
            self.log.tell(|| Event::Moves { who, from, to });
        }
    }

    #[inline(always)]
    pub(super) fn worsen(&mut self, who: CharacterId, steps: u8) {
        self.set_position(who, self.state.characters[who].position.worse_by(steps));
    }

    #[inline(always)]
    pub(super) fn improve(&mut self, who: CharacterId, steps: u8, limit: Position) {
        self.set_position(who, self.state.characters[who].position.better_by(steps, limit));
    }

    #[inline(always)]
    pub(super) fn hold_position(&mut self, turn: Turn) -> Taken {
        let best = self.state.zone_of(turn.who).best_position();
        possible_when(self.state.characters[turn.who].position < best)?;
        self.perform(move |table| {
            let steps = table.attempt(turn, Target::Nothing, Physical).unwrap_or(0);
            table.improve(turn.who, steps, best);
        })
    }

    #[inline(always)]
    pub(super) fn rescue(&mut self, turn: Turn) -> Taken {
        let ally = self.state.worst_placed(self.state.allies(turn.who))?;
        let plight = self.state.characters[ally].position;
        possible_when(plight <= Position::Pinned)?;
        self.perform(move |table| {
            if let Some(steps) = table.attempt(turn, Target::Character(ally), Physical) {
                table.improve(ally, steps, Position::Steady);
                if plight <= Position::Grabbed {
                    table.hearten(turn.who, table.game.rules.rescue_reward);
                    table.witnessed(turn.who, table.game.rules.rescue_reward);
                }
            }
        })
    }

    #[inline(always)]
    pub(super) fn hold_back(&mut self, turn: Turn) -> Taken {
        let id = self.state.characters[turn.who].zone;
        let zone = &self.state.zones[id];
        possible_when(zone.pressure > 0 && zone.pressure < self.game.places[id].max_pressure && !zone.is_held())?;
        self.perform(move |table| {
            if table.attempt(turn, Target::Nothing, Physical).is_some() {
                table.hold_crowd(id);
            }
        })
    }

    pub(super) fn redirect(&mut self, turn: Turn) -> Taken {
        let zone = self.state.characters[turn.who].zone;
        let decoy = self.decoy(zone)?;
        self.perform(move |table| {
            if table.attempt(turn, Target::Zone(decoy), Physical).is_some() {
                table.lure_crowd(zone, decoy);
            }
        })
    }

    pub(super) fn barricade(&mut self, turn: Turn) -> Taken {
        let here = self.state.zone_of(turn.who).here;
        let sheltered =
            self.state.those(here, |someone| matches!(someone.position, Position::Steady | Position::Covered));
        let target = self.state.worst_placed(sheltered)?;
        self.perform(move |table| {
            let steps = table.attempt(turn, Target::Character(target), Physical).unwrap_or(0);
            table.improve(target, steps, Position::WellCovered);
        })
    }

    #[inline(always)]
    pub(super) fn work(&mut self, turn: Turn) -> Taken {
        let zone = self.state.characters[turn.who].zone;
        possible_when(self.state.zones[zone].work_left > 0)?;
        self.perform(move |table| {
            if let Some(successes) = table.attempt(turn, Target::Nothing, Physical) {
                table.work_on_exit(zone, successes);
            }
        })
    }

    pub(super) fn work_on_exit(&mut self, zone: ZoneId, successes: u8) {
        let left = &mut self.state.zones[zone].work_left;
        *left = left.saturating_sub(successes.into());
        self.log.tell(|| Event::WorkDone { left: *left });
    }
}
