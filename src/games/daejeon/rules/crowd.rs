//! Pressure: how it grows, spreads, is held back and is led away.

use super::{Log, Phase, Situation, Trial, onslaught_of};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::planner::Landmark;
use crate::games::daejeon::rules::events::CrowdEvent;
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{GateId, MAX_PRESSURE, ZoneId};

/// A crowd spreads into a neighbour whose pressure is at least this much lower.
const GAP_THAT_SPREADS: u8 = 2;

impl Situation<'_, '_> {
    fn can_rise(self, id: ZoneId) -> bool {
        let zone = &self.state.zones[id];
        zone.pressure < self.game.zone_sheets[id].max_pressure && !zone.is_held()
    }

    /// A lock keeps the crowd out for good, unless the exit has a door for it to break.
    pub fn can_spread(self, from: ZoneId, exit: &Exit) -> bool {
        let zones = &self.state.zones;
        zones[exit.to].pressure + GAP_THAT_SPREADS <= zones[from].pressure
            && Some(exit.to) != self.game.goal
            && exit.is_open_in(self.round)
            && (self.work_left(exit) == 0 || self.game.map.door(exit).is_some())
    }

    /// The successes in one round that lead a crowd away, with any that have been made.
    pub fn redirects_needed(self, from: ZoneId, decoy: ZoneId) -> u8 {
        let zones = &self.state.zones;
        zones[from].pressure.max(zones[decoy].pressure)
    }

    /// Where `who` could lead the crowd: the quietest empty neighbour that is off their way.
    pub(super) fn decoy(self, who: CharacterId) -> Option<ZoneId> {
        let (zones, from) = (&self.state.zones, self.state.characters[who].zone);
        if zones[from].pressure == 0 || zones[from].marks.has_shifted {
            return None;
        }
        let next = self.next_zone(who);
        let (mut decoy, mut lowest) = (None, MAX_PRESSURE);
        for exit in self.game.map.exits(from) {
            let (to, zone) = (Some(exit.to), &zones[exit.to]);
            if to != next
                && !self.game.never_decoys.contains(exit.to)
                && zone.pressure < lowest
                && zone.here.is_empty()
                && !self.has_standing_door(exit)
                && !self.has_pending_objective(exit.to)
            {
                (decoy, lowest) = (to, zone.pressure);
            }
        }
        decoy
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    fn put_pressure(&mut self, zone: ZoneId, to: u8) -> u8 {
        let from = std::mem::replace(&mut self.state.zones[zone].pressure, to);
        self.state.roster.crowded.set(zone, to > 0);
        self.state
            .roster
            .terrain
            .change(Landmark::Pressure(zone), from.into(), to.into());
        self.log.shift(
            self.game.meters.pressure.of(zone.index()),
            i32::from(to) - i32::from(from),
        );
        from
    }

    pub(super) fn change_pressure(&mut self, zone: ZoneId, change: i8) {
        let to = self.state.zones[zone]
            .pressure
            .saturating_add_signed(change)
            .min(MAX_PRESSURE);
        let from = self.put_pressure(zone, to);
        if to != from {
            self.log.tell(|| CrowdEvent::Pressure { zone, from, to });
        }
    }

    #[inline(always)]
    pub(super) fn grow(&mut self, id: ZoneId) {
        let (sheet, zone) = (&self.game.zone_sheets[id], &self.state.zones[id]);
        if self.situation().can_rise(id) {
            self.dice.stream(Phase::Growth.of(id));
            if self.dice.happens(sheet.growth) || self.state.roster.pushed.contains(id) {
                let to = zone.pressure + 1;
                self.put_pressure(id, to);
                self.log.tell(|| CrowdEvent::CrowdGrows { zone: id, to });
            }
        }
    }

    /// The crowd in `from` may push through one exit. Pressures change only once all have pushed.
    #[inline(never)]
    pub(super) fn spread(&mut self, from: ZoneId, exit: &Exit) {
        if !self.situation().can_spread(from, exit) {
            return;
        }
        self.dice.stream(Phase::spread(from, exit.to));
        if !self.dice.happens(self.game.zone_sheets[from].spread) {
            return;
        }
        match exit
            .gate
            .filter(|_| self.situation().has_standing_door(exit))
        {
            Some(gate) => self.batter_door(gate, from, exit.to),
            None if self.situation().can_rise(exit.to) => {
                self.state.roster.pushed.insert(exit.to);
                self.log
                    .tell(|| CrowdEvent::CrowdSpreads { from, to: exit.to });
            }
            None => {}
        }
    }

    /// A door loses integrity as a barrier does, with no bonus.
    fn batter_door(&mut self, gate: GateId, from: ZoneId, to: ZoneId) {
        let (game, pressure) = (self.game, self.state.zones[from].pressure);
        let (Some(door), Some(fallen)) = (
            game.map.gates[gate.index()].door,
            game.meters.door_fallen[gate.index()],
        ) else {
            return;
        };
        let damage = |total| {
            game.rules
                .damage_to_barrier(onslaught_of(total, pressure), door.defence)
        };
        let (roll, damage) = self.dice.total(&game.rules.onslaught_dice, damage);
        let integrity = &mut self.state.gates[gate].door;
        let left = integrity.saturating_sub(damage.into());
        self.state.roster.terrain.change(
            Landmark::Door(gate),
            std::mem::replace(integrity, left),
            left,
        );
        self.log.tell(|| CrowdEvent::DoorBattered {
            from,
            to,
            roll,
            pressure,
            defence: door.defence,
            is_damaged: damage > 0,
            left,
        });
        if left == 0 {
            self.log.shift(fallen, 1);
        }
    }

    pub(super) fn hold_crowd(&mut self, zone: ZoneId) {
        self.state.mark(zone).holds += 1;
        let (sheet, zone) = (&self.game.zone_sheets[zone], &self.state.zones[zone]);
        // A line is formed for its defence too, where there is no growth to hold back.
        if sheet.can_grow && zone.pressure < sheet.max_pressure {
            self.log.tell(|| CrowdEvent::HoldsBack {
                holds: zone.marks.holds,
                needed: zone.pressure.max(1),
            });
        }
    }

    pub(super) fn lure_crowd(&mut self, from: ZoneId, decoy: ZoneId) {
        let needed = self.situation().redirects_needed(from, decoy);
        let marks = self.state.mark(from);
        marks.redirects += 1;
        self.log.tell(|| CrowdEvent::Redirects {
            to: decoy,
            redirects: marks.redirects,
            needed,
        });
        if marks.redirects >= needed {
            marks.has_shifted = true;
            self.change_pressure(from, -1);
            self.change_pressure(decoy, 1);
        }
    }
}
