//! Going from zone to zone: moving, carrying and fleeing.

use super::checks::Boost;
use super::events::{Event, Grounds};
use super::{Log, Modifier, Plan, Situation, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::*;

impl<'game> Situation<'game, '_> {
    /// The exit to the character's next zone.
    pub fn way_on(self, who: CharacterId) -> Option<&'game Exit> {
        self.game.zone_sheets[self.state.characters[who].zone]
            .onward
            .as_ref()
    }

    pub(super) fn is_way_on_locked(self, who: CharacterId) -> bool {
        self.state.zone_of(who).work_left > 0
    }

    /// The exit to the next zone, if it is unlocked.
    pub(super) fn open_way_on(self, who: CharacterId) -> Option<&'game Exit> {
        self.way_on(who).filter(|_| !self.is_way_on_locked(who))
    }

    /// Work only ever goes into an exit on the way to the goal, so the zone before it keeps the count.
    fn is_locked(self, from: ZoneId, exit: &Exit) -> bool {
        let worked_from = [(from, exit.to), (exit.to, from)]
            .into_iter()
            .find(|&(zone, next)| self.game.zone_sheets[zone].next() == Some(next));
        worked_from.map_or(exit.work, |(zone, _)| self.state.zones[zone].work_left) > 0
    }

    /// The first ally who is free of the crowd, and helpless or broken.
    pub(super) fn ally_to_carry(self, who: CharacterId) -> Option<CharacterId> {
        self.state.first(self.state.allies(who), |ally| {
            !ally.is_able() && ally.position >= Position::Exposed
        })
    }

    /// The unlocked exit to the quietest neighbour, if that is quieter than here.
    fn way_to_flee(self, who: CharacterId) -> Option<&'game Exit> {
        let from = self.state.characters[who].zone;
        let pressure = |zone: ZoneId| self.state.zones[zone].pressure;
        let exits = self.game.map.exits[from.index()].iter();
        exits
            .filter(|exit| pressure(exit.to) < pressure(from) && !self.is_locked(from, exit))
            .min_by_key(|exit| pressure(exit.to))
    }

    /// The hardest of the two zones' crowds and the obstacle; None if the way is clear.
    fn crossing_difficulty(self, from: ZoneId, exit: &Exit) -> Option<i32> {
        let of_crowd = |zone: ZoneId| {
            let pressure = self.state.zones[zone].pressure;
            (pressure > 0).then(|| self.game.zone_sheets[zone].difficulty(pressure))
        };
        of_crowd(from)
            .max(of_crowd(exit.to))
            .max((exit.obstacle > 0).then_some(exit.obstacle))
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    /// A move, alone or with an ally. The groups follow the last able character out.
    #[inline(never)]
    pub(super) fn move_on(&mut self, who: CharacterId, exit: &Exit, with: Option<CharacterId>) {
        let from = self.state.characters[who].zone;
        if self.cross(who, exit, with) {
            let left = &self.state.zones[from];
            if !left.groups.is_empty() && !self.state.anyone(left.here, |someone| someone.is_able())
            {
                self.groups_follow(from, exit.to);
            }
        }
    }

    /// A full move, but no group follows.
    pub(super) fn flee(&mut self, who: CharacterId) {
        if self.state.characters[who].position >= Position::Exposed
            && let Some(exit) = self.situation().way_to_flee(who)
        {
            self.declare(who, Plan::Move(exit), Grounds::StressReaction);
            self.cross(who, exit, None);
        }
    }

    /// Tells whether they got through.
    #[inline(always)]
    fn cross(&mut self, who: CharacterId, exit: &Exit, with: Option<CharacterId>) -> bool {
        if !self.exert(who) || !self.crossing_check(who, exit, with.is_some()) {
            return false;
        }
        let mut staying = self.state.allies(who);
        if let Some(ally) = with {
            staying.remove(ally);
        }
        if self.state.anyone(staying, |ally| {
            ally.position <= Position::Grabbed || ally.is_helpless()
        }) {
            self.log.tell(|| Event::Abandons { who });
            self.state.roster.shocked.insert(who);
            self.witnessed(who, -self.game.rules.abandon_cost);
        }
        self.enter(who, exit.to);
        if let Some(ally) = with {
            self.enter(ally, exit.to);
        }
        true
    }

    #[inline(always)]
    fn crossing_check(&mut self, who: CharacterId, exit: &Exit, is_burdened: bool) -> bool {
        let (rules, from) = (&self.game.rules, self.state.characters[who].zone);
        let Some(difficulty) = self.situation().crossing_difficulty(from, exit) else {
            self.log.tell(|| Event::NoCheckNeeded);
            return true;
        };
        let zone = &self.state.zones[from];
        let modifiers = self
            .situation()
            .bonus(who, Stat::Physical)
            .with_if(zone.is_route_ready, Modifier::Route, rules.route_bonus)
            .with_if(
                zone.groups.meets(self.state.roster.panicking),
                Modifier::Panic,
                -rules.panic_penalty,
            )
            .with_if(is_burdened, Modifier::Burden, -rules.carry_penalty);
        let modifiers = self.begin_action(who, Stat::Physical, modifiers);
        self.action_check(who, modifiers, difficulty, Boost::Allowed)
            .is_some()
    }

    pub(super) fn leave_zone(&mut self, who: CharacterId) {
        let zone = self.state.characters[who].zone;
        self.state.zones[zone].here.remove(who);
        self.state
            .roster
            .occupied
            .set(zone, !self.state.zones[zone].here.is_empty());
    }

    pub(super) fn enter(&mut self, who: CharacterId, zone: ZoneId) {
        if Some(zone) == self.game.goal {
            return self.escape(who);
        }
        self.leave_zone(who);
        let sheet = &self.game.zone_sheets[zone];
        let position = match sheet.barrier {
            Some(barrier)
                if sheet.arrival == Position::Safe && self.state.zones[zone].barrier == 0 =>
            {
                barrier.falls_to
            }
            _ => sheet.arrival,
        };
        let character = &mut self.state.characters[who];
        (character.zone, character.position) = (zone, position);
        self.state.zones[zone].here.insert(who);
        self.state.roster.occupied.insert(zone);
        self.log.tell(|| Event::Enters {
            who,
            zone,
            position,
        });
    }

    fn escape(&mut self, who: CharacterId) {
        let (meters, roster) = (&self.game.meters, self.state.roster);
        self.log.tell(|| Event::Escapes { who });
        if !roster.lost.contains(who) {
            self.settle_fate(who);
            self.log.add(meters.escaped.of(who.index()), 1);
            self.log.add(meters.escapees, 1);
            self.log.add(
                meters.all_escaped,
                (roster.in_play.without(who) | roster.lost)
                    .is_empty()
                    .into(),
            );
        }
        self.leave_play(who);
    }
}
