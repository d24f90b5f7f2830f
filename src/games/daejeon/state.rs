//! Everything that changes in a trial: small, fixed in size and free of pointers.

use super::Daejeon;
use super::file::File;
use super::setup::{Place, Sheet};
use super::terms::*;
use crate::engine::{CharacterId, Id, Per, Set, Visitor};

#[derive(Clone, Default)]
pub struct State {
    pub roster: Roster,
    pub characters: Per<CharacterId, Character>,
    pub ties: Per<CharacterId, Ties>,
    pub zones: Per<ZoneId, Zone, MAX_ZONES>,
    pub groups: Per<GroupId, Group, MAX_GROUPS>,
}

/// Who and what each phase concerns, so that a phase with nothing to do costs one test.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Roster {
    pub in_play: Set<CharacterId>,
    pub lost: Set<CharacterId>,
    /// Mental health 2 or less.
    pub on_the_brink: Set<CharacterId>,
    /// A stress reaction is due next round.
    pub pending: Set<CharacterId>,
    /// Bitten, and going to turn.
    pub infected: Set<CharacterId>,
    pub shocked: Set<CharacterId>,
    pub evacuated: Set<CharacterId>,
    /// Their orders wait for the onslaught.
    pub ordering: Set<CharacterId>,
    pub occupied: Set<ZoneId>,
    /// Pressure 1 or more.
    pub crowded: Set<ZoneId>,
    pub with_orders: Set<ZoneId>,
    /// Organization 0.
    pub panicking: Set<GroupId>,
    /// Organized enough to give a social defence.
    pub protective: Set<GroupId>,
    /// Some zone or group has been marked this round.
    pub has_marks: bool,
    /// The pressure that the onslaught now being resolved was rolled with, and who must defend.
    pub onslaught_pressure: u8,
    pub defending: Set<CharacterId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub struct Character {
    pub zone: ZoneId,
    pub position: Position,
    pub physical: i8,
    pub mental: i8,
    pub resolve: u16,
    pub injury: u8,
    pub is_treated: bool,
    /// The penalty that comes of the current mental health.
    pub stress: u8,
    /// Rounds of strain left, this one included.
    pub strain: u8,
    pub insight: u8,
    /// The bonus to fear checks from those failed before.
    pub habituation: u8,
    pub is_steadied: bool,
    pub is_bitten: bool,
    /// Whole rounds until the infected turn.
    pub turns_in: u16,
    pub was_broken: bool,
    pub has_disorder: bool,
    pub marks: CharacterMarks,
}

/// What lasts for one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct CharacterMarks {
    pub reaction: Option<Reaction>,
    pub clings_to: Option<CharacterId>,
    /// The penalties for being strained and clung to.
    pub strain: u8,
    pub cling: u8,
    pub resolve_gained: u8,
}

impl Character {
    pub fn is_helpless(&self) -> bool {
        self.physical <= 0
    }

    pub fn is_broken(&self) -> bool {
        self.mental <= 0
    }

    pub fn is_able(&self) -> bool {
        !self.is_helpless() & !self.is_broken()
    }
}

/// A character's dealings with the groups.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Ties {
    pub standing: Per<GroupId, i8, MAX_GROUPS>,
    /// The groups with which the standing is 0.
    pub hostile: Set<GroupId>,
    pub order: Option<WaitingOrder>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct WaitingOrder {
    pub order: Action,
    pub group: GroupId,
    pub bonus: i16,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(64))]
pub struct Zone {
    /// The characters in play here.
    pub here: Set<CharacterId>,
    /// The groups present.
    pub groups: Set<GroupId>,
    pub pressure: u8,
    pub cover: Position,
    /// The barrier's integrity; 0 if none stands.
    pub barrier: u16,
    /// Successes still needed to unlock the exit to the next zone.
    pub work_left: u16,
    pub is_route_ready: bool,
    pub marks: ZoneMarks,
}

/// What lasts for one round.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(16))]
pub struct ZoneMarks {
    pub holds: u8,
    pub redirects: u8,
    pub has_shifted: bool,
    pub is_predicted: bool,
    pub foresight: u8,
    /// What orders add to the defence in each position; under safe, to the barrier's.
    pub support: [u8; 8],
}

impl Zone {
    pub fn best_position(&self) -> Position {
        if self.barrier > 0 { Position::Safe } else { self.cover }
    }

    pub fn is_held(&self) -> bool {
        self.marks.holds >= self.pressure.max(1)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Group {
    pub size: u16,
    pub helpless: u16,
    pub organization: u8,
    pub orders_given: u8,
    pub has_broken: bool,
}

impl State {
    pub fn new(file: &File, sheets: &Per<CharacterId, Sheet>, places: &Per<ZoneId, Place, MAX_ZONES>) -> Self {
        let mut state = Self::default();
        for (id, zone) in ZoneId::first(file.zones.len()).zip(&file.zones) {
            state.zones[id] = Zone {
                pressure: zone.pressure,
                cover: zone.cover,
                barrier: zone.barrier.map_or(0, |barrier| barrier.integrity),
                work_left: places[id].onward.map_or(0, |exit| exit.work),
                ..Zone::default()
            };
            state.roster.crowded.set(id, zone.pressure > 0);
        }
        for (who, given) in CharacterId::first(file.party.len()).zip(&file.party) {
            let sheet = &sheets[who];
            let physical = given.health.physical.unwrap_or(sheet.max_health(Stat::Physical));
            let mental = given.health.mental.unwrap_or(sheet.max_health(Stat::Mental));
            let zone = file.zone_id(given.zone.as_ref());
            state.characters[who] = Character {
                zone,
                position: given.position.unwrap_or_default(),
                physical,
                mental,
                resolve: given.resolve.unwrap_or_default(),
                injury: if physical < sheet.max_health(Stat::Physical) { file.rules.injury_at(physical) } else { 0 },
                stress: file.rules.stress_at(mental, sheet.max_health(Stat::Mental)),
                was_broken: mental <= 0,
                has_disorder: mental < 0,
                ..Character::default()
            };
            state.roster.in_play.insert(who);
            state.roster.on_the_brink.set(who, mental <= 2);
            state.roster.occupied.insert(zone);
            state.zones[zone].here.insert(who);
        }
        for (id, group) in GroupId::first(file.groups.len()).zip(&file.groups) {
            state.groups[id] = Group {
                size: group.size,
                helpless: group.helpless,
                organization: group.organization,
                ..Group::default()
            };
            state.zones[file.zone_id(group.zone.as_ref())].groups.set(id, group.size > 0);
            state.roster.panicking.set(id, group.organization == 0);
            state.roster.protective.set(id, group.organization >= file.rules.defence_needs);
        }
        state
    }

    /// Copies only the parts in use.
    pub fn reset(&mut self, game: &Daejeon) {
        let start = &game.start;
        self.roster = start.roster;
        game.party().for_each(|who| (self.characters[who], self.ties[who]) = (start.characters[who], start.ties[who]));
        game.zones().for_each(|zone| self.zones[zone] = start.zones[zone]);
        game.groups().for_each(|group| self.groups[group] = start.groups[group]);
    }

    pub fn visit(&mut self, game: &Daejeon, visitor: &mut impl Visitor) {
        visitor.part(&mut self.roster);
        game.party().for_each(|who| visitor.part(&mut self.characters[who]));
        game.zones().for_each(|zone| visitor.part(&mut self.zones[zone]));
        game.groups().for_each(|group| visitor.part(&mut self.groups[group]));
        if !game.file.groups.is_empty() {
            game.party().for_each(|who| visitor.part(&mut self.ties[who]));
        }
    }

    pub fn zone_of(&self, who: CharacterId) -> &Zone {
        &self.zones[self.characters[who].zone]
    }

    pub fn mark(&mut self, zone: ZoneId) -> &mut ZoneMarks {
        self.roster.has_marks = true;
        &mut self.zones[zone].marks
    }

    pub fn allies(&self, who: CharacterId) -> Set<CharacterId> {
        self.zone_of(who).here.without(who)
    }

    #[inline(always)]
    pub fn is_in_danger(&self, who: CharacterId) -> bool {
        (self.zone_of(who).pressure > 0) & (self.characters[who].position != Position::Safe)
    }

    /// Those of `among` for whom `test` holds.
    #[inline(always)]
    pub fn those(&self, among: Set<CharacterId>, test: impl Fn(&Character) -> bool) -> Set<CharacterId> {
        among.such_that(|who| test(&self.characters[who]))
    }

    #[inline(always)]
    pub fn anyone(&self, mut among: Set<CharacterId>, test: impl Fn(&Character) -> bool) -> bool {
        among.any(|who| test(&self.characters[who]))
    }

    /// The first of those with the lowest position.
    #[inline(always)]
    pub fn worst_placed(&self, among: Set<CharacterId>) -> Option<CharacterId> {
        among.min_by_key(|&who| self.characters[who].position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_of_the_state_stay_small() {
        assert_eq!([size_of::<Character>(), size_of::<Ties>(), size_of::<Zone>(), size_of::<Group>()], [32, 32, 64, 8]);
    }
}
