//! Going from zone to zone: moving, carrying and fleeing.

use super::turn::{TAKEN, Taken};
use super::{Log, Modifier, Table};
use crate::dice::Chance;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::events::{Event, Target, Turn};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::*;

impl<C: Chance, O: Log> Table<'_, C, O> {
    /// The exit to the next zone, if there is one and it is unlocked.
    #[inline(always)]
    pub(super) fn way_on(&self, zone: ZoneId) -> Option<Exit> {
        self.game.places[zone].onward.filter(|_| self.state.zones[zone].work_left == 0)
    }

    /// Work only ever goes into an exit on the way to the goal, so the zone before it keeps the count.
    fn is_locked(&self, from: ZoneId, exit: Exit) -> bool {
        let worked_from = [(from, exit.to), (exit.to, from)]
            .into_iter()
            .find(|&(zone, next)| self.game.places[zone].next() == Some(next));
        worked_from.map_or(exit.work, |(zone, _)| self.state.zones[zone].work_left) > 0
    }

    #[inline(always)]
    pub(super) fn move_on(&mut self, turn: Turn) -> Taken {
        let exit = self.way_on(self.state.characters[turn.who].zone)?;
        self.lead(turn, None, exit);
        TAKEN
    }

    #[inline(always)]
    pub(super) fn carry(&mut self, turn: Turn) -> Taken {
        let exit = self.way_on(self.state.characters[turn.who].zone)?;
        let burdens = self
            .state
            .those(self.state.allies(turn.who), |ally| (ally.position >= Position::Exposed) & !ally.is_able());
        self.lead(turn, Some(burdens.first()?), exit);
        TAKEN
    }

    #[inline(never)]
    fn lead(&mut self, turn: Turn, burden: Option<CharacterId>, exit: Exit) {
        let from = self.state.characters[turn.who].zone;
        let is_last_able = |table: &Self| !table.state.anyone(table.state.zones[from].here, |left| left.is_able());
        if self.cross(turn, burden, exit) && !self.state.zones[from].groups.is_empty() && is_last_able(self) {
            self.groups_follow(from, exit.to);
        }
    }

    pub(super) fn flee(&mut self, who: CharacterId) {
        let (from, position) = (self.state.characters[who].zone, self.state.characters[who].position);
        let pressure = |zone: ZoneId| self.state.zones[zone].pressure;
        let refuges = self.game.map.exits[from.index()]
            .iter()
            .filter(|&&exit| pressure(exit.to) < pressure(from) && !self.is_locked(from, exit));
        if let Some(&exit) = refuges.min_by_key(|exit| pressure(exit.to)).filter(|_| position >= Position::Exposed) {
            self.cross(Turn { who, action: Action::Move, line: None }, None, exit);
        }
    }

    /// None if the way is clear.
    fn crossing_difficulty(&self, from: ZoneId, exit: Exit) -> Option<i32> {
        let of_crowd = |zone: ZoneId| {
            let pressure = self.state.zones[zone].pressure;
            (pressure > 0).then(|| self.game.places[zone].difficulty(pressure))
        };
        of_crowd(from).max(of_crowd(exit.to)).max((exit.obstacle > 0).then_some(exit.obstacle))
    }

    /// Tells whether they got through.
    #[inline(always)]
    fn cross(&mut self, turn: Turn, burden: Option<CharacterId>, exit: Exit) -> bool {
        let (rules, who) = (&self.game.rules, turn.who);
        let from = self.state.characters[who].zone;
        self.log.tell(|| Event::Acts { turn, target: burden.map_or(Target::Zone(exit.to), Target::Character) });
        if !self.exert(who) {
            return false;
        }
        if let Some(difficulty) = self.crossing_difficulty(from, exit) {
            let zone = &self.state.zones[from];
            let modifiers = self
                .bonus(who, Stat::Physical)
                .with_if(zone.is_route_ready, Modifier::Route, rules.route_bonus)
                .with_if(!(zone.groups & self.state.roster.panicking).is_empty(), Modifier::Panic, -rules.panic_penalty)
                .with_if(burden.is_some(), Modifier::Burden, -rules.carry_penalty);
            let modifiers = self.for_action(who, Stat::Physical, modifiers);
            if self.action_check(turn, modifiers, difficulty).is_none() {
                return false;
            }
        } else {
            self.log.tell(|| Event::NoCheckNeeded);
        }

        let staying = burden.into_iter().fold(self.state.allies(who), |allies, burden| allies.without(burden));
        if self.state.anyone(staying, |ally| (ally.position <= Position::Grabbed) | ally.is_helpless()) {
            self.log.tell(|| Event::Abandons { who });
            self.state.roster.shocked.insert(who);
            self.witnessed(who, -rules.abandon_cost);
        }
        self.enter(who, exit.to);
        if let Some(burden) = burden {
            self.enter(burden, exit.to);
        }
        true
    }

    pub(super) fn leave_zone(&mut self, who: CharacterId) {
        let zone = self.state.characters[who].zone;
        self.state.zones[zone].here.remove(who);
        self.state.roster.occupied.set(zone, !self.state.zones[zone].here.is_empty());
    }

    pub(super) fn enter(&mut self, who: CharacterId, zone: ZoneId) {
        if Some(zone) == self.game.goal {
            return self.escape(who);
        }
        self.leave_zone(who);
        let place = &self.game.places[zone];
        let position = match place.barrier {
            Some(barrier) if place.arrival == Position::Safe && self.state.zones[zone].barrier == 0 => barrier.falls_to,
            _ => place.arrival,
        };
        let character = &mut self.state.characters[who];
        (character.zone, character.position) = (zone, position);
        self.state.zones[zone].here.insert(who);
        self.state.roster.occupied.insert(zone);
        self.log.tell(|| Event::Enters { who, zone, position });
    }

    fn escape(&mut self, who: CharacterId) {
        let (meters, roster) = (&self.game.meters, self.state.roster);
        self.log.tell(|| Event::Escapes { who });
        if !roster.lost.contains(who) {
            self.settle_fate(who);
            self.log.add(meters.escaped.of(who.index()), 1);
            self.log.add(meters.escapees, 1);
            self.log.add(meters.all_escaped, (roster.in_play.without(who) | roster.lost).is_empty().into());
        }
        self.leave_play(who);
    }
}
