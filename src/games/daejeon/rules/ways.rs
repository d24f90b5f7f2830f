//! Which way a character is going, whether it can be passed, and whom they could take along.

use super::Situation;
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::planner::Destination;
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::terms::{Position, Route, Stat, ZoneId};

impl<'game> Situation<'game, '_> {
    /// The exit to the character's next zone: towards their objective, or else the goal.
    #[inline]
    pub fn way_on(self, who: CharacterId) -> Option<&'game Exit> {
        self.route(who).map(|(exit, _)| exit)
    }

    /// Whoever arrives there is behind a standing barrier.
    pub fn is_sheltered(self, zone: ZoneId) -> bool {
        self.state.zones[zone].barrier > 0 && self.game.zone_sheets[zone].arrival == Position::Safe
    }

    /// The way on, and whether the route says to wait before taking it.
    #[inline(always)]
    fn route(self, who: CharacterId) -> Option<(&'game Exit, bool)> {
        let (from, objective) = (self.state.characters[who].zone, self.objective(who));
        if self.game.file.route == Route::Watchful {
            let destination = objective
                .map(Destination::Objective)
                .or(self.game.goal.and(Some(Destination::Goal)))?;
            let heading = self.heading(from, destination);
            return Some((
                self.exit_of(from, heading).filter(|_| heading.has_path)?,
                heading.waits,
            ));
        }
        let ways = match objective {
            Some(objective) => &self.game.routes.to_objectives[objective.index()],
            None => &self.game.routes.to_goal,
        };
        Some((ways.next[from].as_ref()?, false))
    }

    pub fn next_zone(self, who: CharacterId) -> Option<ZoneId> {
        self.way_on(who).map(|exit| exit.to)
    }

    /// The exit to the neighbour named, or with none named to the next zone.
    #[inline(always)]
    fn way(self, who: CharacterId, to: Option<ZoneId>) -> Option<&'game Exit> {
        match to {
            Some(to) => self.game.map.exit(self.state.characters[who].zone, to),
            None => self.way_on(who),
        }
    }

    pub fn work_left(self, exit: &Exit) -> u16 {
        exit.gate.map_or(0, |gate| self.state.gates[gate].work_left)
    }

    pub fn is_passable(self, exit: &Exit) -> bool {
        self.work_left(exit) == 0 && exit.is_open_in(self.round)
    }

    pub fn has_standing_door(self, exit: &Exit) -> bool {
        exit.gate
            .is_some_and(|gate| self.state.gates[gate].door > 0)
    }

    #[inline(always)]
    pub(super) fn passable_way(self, who: CharacterId, to: Option<ZoneId>) -> Option<&'game Exit> {
        let exit = match to {
            Some(_) => self.way(who, to),
            None => self
                .route(who)
                .and_then(|(exit, waits)| (!waits).then_some(exit)),
        };
        exit.filter(|exit| self.is_passable(exit))
    }

    /// Work can go into an exit whether or not it is open.
    #[inline(always)]
    pub(super) fn locked_way(self, who: CharacterId, to: Option<ZoneId>) -> Option<&'game Exit> {
        self.way(who, to).filter(|exit| self.work_left(exit) > 0)
    }

    /// The passable exit to the quietest neighbour but `except`, if that is quieter than here.
    fn way_to_quiet(self, who: CharacterId, except: Option<ZoneId>) -> Option<&'game Exit> {
        let from = self.state.characters[who].zone;
        let pressure = |zone: ZoneId| self.state.zones[zone].pressure;
        let exits = self.game.map.exits(from).iter();
        exits
            .filter(|exit| {
                pressure(exit.to) < pressure(from)
                    && Some(exit.to) != except
                    && self.is_passable(exit)
            })
            .min_by_key(|exit| pressure(exit.to))
    }

    pub(super) fn way_to_flee(self, who: CharacterId) -> Option<&'game Exit> {
        self.way_to_quiet(who, None)
    }

    pub(super) fn way_to_retreat(self, who: CharacterId) -> Option<&'game Exit> {
        self.way_to_quiet(who, self.game.goal)
    }

    /// The hardest of the two zones' crowds and the obstacle; None if the way is clear.
    #[inline(always)]
    pub fn crossing_difficulty(self, from: ZoneId, exit: &Exit) -> Option<i32> {
        let of_crowd = |zone: ZoneId| {
            let pressure = self.state.zones[zone].pressure;
            if pressure > 0 {
                self.game.zone_sheets[zone].difficulty(pressure)
            } else {
                i32::MIN
            }
        };
        let obstacle = if exit.obstacle > 0 {
            exit.obstacle.into()
        } else {
            i32::MIN
        };
        Some(of_crowd(from).max(of_crowd(exit.to)).max(obstacle))
            .filter(|&hardest| hardest > i32::MIN)
    }

    /// The first ally who is free of the crowd, and helpless or broken.
    pub(super) fn ally_to_carry(
        self,
        who: CharacterId,
        among: Set<CharacterId>,
    ) -> Option<CharacterId> {
        self.state.first(self.state.allies(who) & among, |ally| {
            !ally.is_able() && ally.position >= Position::Exposed
        })
    }

    /// The weakest ally who is weaker than `who`, free to go, and going the same way.
    pub(super) fn ally_to_escort(
        self,
        who: CharacterId,
        to: Option<ZoneId>,
        among: Set<CharacterId>,
    ) -> Option<CharacterId> {
        let can_be_led = |&id: &CharacterId| {
            let ally = &self.state.characters[id];
            self.strength(id) < self.strength(who)
                && ally.is_free()
                && ally.marks.reaction.is_none()
                && !ally.marks.has_changed_zone
                && !self.state.roster.ordering.contains(id)
                && (to.is_some() || self.next_zone(id) == self.next_zone(who))
        };
        let willing = (self.state.allies(who) & among).filter(can_be_led);
        self.state
            .seating
            .lowest(willing, |ally| self.strength(ally))
    }

    /// The physical bonus less injury.
    pub fn strength(self, who: CharacterId) -> i32 {
        self.game.sheets[who].bonus(Stat::Physical) - i32::from(self.state.characters[who].injury)
    }

    /// What they would add to a physical action, but for what helps everyone in a zone alike.
    pub fn vigour(self, who: CharacterId) -> i32 {
        self.strength(who) - i32::from(self.state.characters[who].strains.count())
    }
}
