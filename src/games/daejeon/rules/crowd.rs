//! Pressure: how it grows, is held back and is led away; and the scenario's events.

use super::{Log, Phase, Situation, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::rules::events::Event;
use crate::games::daejeon::terms::{MAX_PRESSURE, ZoneId};

impl Situation<'_, '_> {
    /// Where `who` could lead the crowd: the quietest empty neighbour that is off their way.
    pub(super) fn decoy(self, who: CharacterId) -> Option<ZoneId> {
        let (zones, from) = (&self.state.zones, self.state.characters[who].zone);
        if zones[from].pressure == 0 || zones[from].marks.has_shifted {
            return None;
        }
        let next = self.way_on(who).map(|exit| exit.to);
        let neighbours = self.game.map.exits[from.index()].iter().map(|exit| exit.to);
        neighbours
            .filter(|&zone| Some(zone) != next && Some(zone) != self.game.goal)
            .filter(|&zone| zones[zone].pressure < MAX_PRESSURE && zones[zone].here.is_empty())
            .min_by_key(|&zone| zones[zone].pressure)
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    fn put_pressure(&mut self, zone: ZoneId, to: u8) -> u8 {
        let from = std::mem::replace(&mut self.state.zones[zone].pressure, to);
        self.state.roster.crowded.set(zone, to > 0);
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
            self.log.tell(|| Event::Pressure { zone, from, to });
        }
    }

    #[inline(always)]
    pub(super) fn grow(&mut self, id: ZoneId) {
        let (sheet, zone) = (&self.game.zone_sheets[id], &self.state.zones[id]);
        if zone.pressure < sheet.max_pressure && !zone.is_held() {
            self.dice.stream(Phase::Growth.of(id));
            if self.dice.happens(sheet.growth) {
                let to = zone.pressure + 1;
                self.put_pressure(id, to);
                self.log.tell(|| Event::CrowdGrows { zone: id, to });
            }
        }
    }

    pub(super) fn hold_crowd(&mut self, zone: ZoneId) {
        self.state.mark(zone).holds += 1;
        let zone = &self.state.zones[zone];
        self.log.tell(|| Event::HoldsBack {
            holds: zone.marks.holds,
            needed: zone.pressure.max(1),
        });
    }

    pub(super) fn lure_crowd(&mut self, from: ZoneId, decoy: ZoneId) {
        let needed = self.state.zones[from]
            .pressure
            .max(self.state.zones[decoy].pressure);
        let marks = self.state.mark(from);
        marks.redirects += 1;
        self.log.tell(|| Event::Redirects {
            redirects: marks.redirects,
            needed,
        });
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
