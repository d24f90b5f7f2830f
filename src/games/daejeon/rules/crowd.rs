//! Pressure: how it grows, is held back and is led away; and the scenario's events.

use super::turn::possible_when;
use super::{Log, Phase, Table};
use crate::dice::Chance;
use crate::engine::Id;
use crate::games::daejeon::events::Event;
use crate::games::daejeon::terms::{MAX_PRESSURE, ZoneId};

impl<C: Chance, O: Log> Table<'_, C, O> {
    #[inline(always)]
    fn put_pressure(&mut self, zone: ZoneId, to: u8) -> u8 {
        let from = std::mem::replace(&mut self.state.zones[zone].pressure, to);
        self.state.roster.crowded.set(zone, to > 0);
        self.log.shift(self.game.meters.pressure.of(zone.index()), i32::from(to) - i32::from(from));
        from
    }

    pub(super) fn change_pressure(&mut self, zone: ZoneId, change: i8) {
        let to = self.state.zones[zone].pressure.saturating_add_signed(change).min(MAX_PRESSURE);
        let from = self.put_pressure(zone, to);
        if to != from {
            self.log.tell(|| Event::Pressure { zone, from, to });
        }
    }

    #[inline(always)]
    pub(super) fn grow(&mut self, id: ZoneId) {
        let (place, zone) = (&self.game.places[id], &self.state.zones[id]);
        if zone.pressure < place.max_pressure && !zone.is_held() {
            self.dice.stream(Phase::Growth.of(id));
            if self.dice.happens(place.growth) {
                let to = zone.pressure + 1;
                self.put_pressure(id, to);
                self.log.tell(|| Event::CrowdGrows { zone: id, to });
            }
        }
    }

    pub(super) fn hold_crowd(&mut self, zone: ZoneId) {
        self.state.mark(zone).holds += 1;
        let zone = &self.state.zones[zone];
        self.log.tell(|| Event::HoldsBack { holds: zone.marks.holds, needed: zone.pressure.max(1) });
    }

    /// Where the crowd here could be led, if it can be.
    pub(super) fn decoy(&self, from: ZoneId) -> Option<ZoneId> {
        let (game, zones) = (self.game, &self.state.zones);
        possible_when(zones[from].pressure > 0 && !zones[from].marks.has_shifted)?;
        let is_off_the_way = |zone: ZoneId| Some(zone) != game.places[from].next() && Some(zone) != game.goal;
        let neighbours = game.map.exits[from.index()].iter().map(|exit| exit.to);
        neighbours
            .filter(|&zone| is_off_the_way(zone) && zones[zone].pressure < MAX_PRESSURE && zones[zone].here.is_empty())
            .min_by_key(|&zone| zones[zone].pressure)
    }

    pub(super) fn lure_crowd(&mut self, from: ZoneId, decoy: ZoneId) {
        let needed = self.state.zones[from].pressure.max(self.state.zones[decoy].pressure);
        let marks = self.state.mark(from);
        marks.redirects += 1;
        self.log.tell(|| Event::Redirects { redirects: marks.redirects, needed });
        if marks.redirects >= needed {
            marks.has_shifted = true;
            self.change_pressure(from, -1);
            self.change_pressure(decoy, 1);
        }
    }

    pub(super) fn scheduled_event(&mut self, index: usize, zone: ZoneId) {
        let (event, here) = (&self.game.file.events[index], self.state.zones[zone].here);
        self.log.tell(|| Event::Scheduled { index, zone });
        self.change_pressure(zone, event.pressure);
        if event.shock {
            self.state.roster.shocked |= here;
        }
        if event.breach {
            self.damage_barrier(zone, u16::MAX);
            self.drop_the_safe(zone);
        }
        if event.relief {
            here.for_each(|who| self.hearten(who, 1));
        }
    }
}
