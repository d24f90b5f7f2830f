//! Going from zone to zone: moving, carrying, escorting and fleeing.

use super::events::{ActionEvent, Grounds, GroupEvent, NerveEvent};
use super::{Log, Modifier, Modifiers, Plan, Situation, Trial};
use crate::dice::Dice;
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::setup::Exit;
use crate::games::daejeon::state::{Character, Kept};
use crate::games::daejeon::terms::*;

impl Situation<'_, '_> {
    /// Adds what the zone does for leaving it.
    #[inline]
    pub fn for_crossing(self, who: CharacterId, modifiers: Modifiers) -> Modifiers {
        let (rules, zone) = (&self.game.rules, self.state.zone_of(who));
        modifiers
            .with_if(zone.is_route_ready, Modifier::Route, rules.route_bonus)
            .with_if(
                zone.groups.meets(self.state.roster.panicking),
                Modifier::Panic,
                -rules.panic_penalty,
            )
    }

    /// Nobody arrives safe behind a barrier that has fallen.
    pub fn arrival_in(self, zone: ZoneId) -> Position {
        let sheet = &self.game.zone_sheets[zone];
        match sheet.barrier {
            Some(barrier)
                if sheet.arrival == Position::Safe && self.state.zones[zone].barrier == 0 =>
            {
                barrier.falls_to
            }
            _ => sheet.arrival,
        }
    }

    /// What a plain move would get from the sheet and the zone.
    #[inline(always)]
    pub fn crossing_bonus(self, who: CharacterId) -> Modifiers {
        self.for_crossing(who, self.equipped(who, Action::Move, Stat::Physical))
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    /// A move, alone or with an ally. The groups follow the last able character out.
    #[inline(never)]
    pub(super) fn move_on(
        &mut self,
        who: CharacterId,
        action: Action,
        exit: &Exit,
        with: Option<CharacterId>,
    ) {
        let from = self.state.characters[who].zone;
        if self.cross(who, action, exit, with) {
            let left = &self.state.zones[from];
            if !left.groups.is_empty() && !self.state.anyone(left.here, |someone| someone.is_able())
            {
                self.groups_follow(from, exit.to);
            } else if O::LISTENS && !self.state.anyone(left.here, Character::is_free) {
                let caught = self.state.those(left.here, Character::is_able);
                for group in left.groups - self.state.roster.panicking {
                    self.log.tell(|| GroupEvent::StaysWith { group, caught });
                }
            }
        }
    }

    /// As a carry, and the ally's turn goes on it.
    pub(super) fn escort(&mut self, who: CharacterId, exit: &Exit, ally: CharacterId) {
        self.move_on(who, Action::Escort, exit, Some(ally));
        let ally = &mut self.state.characters[ally].marks;
        ally.was_escorted = ally.has_changed_zone;
    }

    /// A full move, but no group follows.
    pub(super) fn flee(&mut self, who: CharacterId) {
        if self.state.characters[who].position >= Position::Exposed
            && let Some(exit) = self.situation().way_to_flee(who)
        {
            self.declare(who, Plan::Move(exit), Grounds::StressReaction);
            self.cross(who, Action::Move, exit, None);
        } else {
            self.log.tell(|| NerveEvent::NowhereToFlee);
        }
    }

    /// Tells whether they got through.
    #[inline(always)]
    fn cross(
        &mut self,
        who: CharacterId,
        action: Action,
        exit: &Exit,
        with: Option<CharacterId>,
    ) -> bool {
        if !self.exert(who) || !self.crossing_check(who, action, exit, with.is_some()) {
            return false;
        }
        let mut staying = self.state.allies(who);
        if let Some(ally) = with {
            staying.remove(ally);
        }
        let allies = self.state.those(staying, |ally| {
            ally.position <= Position::Grabbed || ally.is_helpless()
        });
        if !allies.is_empty() {
            self.log.tell(|| ActionEvent::Abandons { who, allies });
            self.shock(Set::of(who));
            self.witnessed(who, -self.game.rules.abandon_cost);
        }
        self.go_through(who, exit);
        if let Some(ally) = with {
            self.go_through(ally, exit);
        }
        true
    }

    #[inline(always)]
    fn crossing_check(
        &mut self,
        who: CharacterId,
        action: Action,
        exit: &Exit,
        is_burdened: bool,
    ) -> bool {
        let (rules, from) = (&self.game.rules, self.state.characters[who].zone);
        let Some(difficulty) = self.situation().crossing_difficulty(from, exit) else {
            self.log.tell(|| ActionEvent::NoCheckNeeded);
            return true;
        };
        let bonus = self.equip(who, action, Stat::Physical);
        let modifiers = self.situation().for_crossing(who, bonus).with_if(
            is_burdened,
            Modifier::Burden,
            -rules.carry_penalty,
        );
        let modifiers = self.begin_action(who, Stat::Physical, modifiers);
        self.action_check(who, action, Stat::Physical, modifiers, difficulty)
            .is_some()
    }

    pub(super) fn go_through(&mut self, who: CharacterId, exit: &Exit) {
        let zone = exit.to;
        self.log
            .add(self.game.meters.crossings.of(exit.number.into()), 1);
        if Some(zone) == self.game.goal {
            return self.escape(who);
        }
        let position = self.situation().arrival_in(zone);
        self.state.relocate(who, zone, position);
        self.state.characters[who].marks.has_changed_zone = true;
        self.log.tell(|| ActionEvent::Enters {
            who,
            zone,
            position,
        });
    }

    fn escape(&mut self, who: CharacterId) {
        let (meters, roster) = (&self.game.meters, self.state.roster);
        self.log.tell(|| ActionEvent::Escapes {
            who,
            character: self.state.characters[who],
        });
        if !roster.lost.contains(who) {
            self.settle_fate(who);
            self.log.shift(meters.escaped.of(who.index()), 1);
            self.log.shift(meters.escapees, 1);
            self.deliver_objectives(who);
            self.log.add(
                meters.all_escaped,
                (roster.at_large().without(who) | roster.lost)
                    .is_empty()
                    .into(),
            );
        }
        let remembered = self
            .game
            .is_chapter
            .then(|| Kept::of(&self.state.characters[who], &self.game.sheets[who]));
        self.leave_play(who);
        if let Some(kept) = remembered {
            kept.restore(&mut self.state.characters[who]);
        }
    }
}
