//! Everything that changes in a trial: small, fixed in size and free of pointers.

use super::Daejeon;
use super::planner::Terrain;
use super::rules::Stance;
use super::setup::CharacterSheet;
use super::setup::file::File;
use super::strains::Strains;
use super::terms::*;
use crate::engine::{CharacterId, Id, Per, Seating, Set, Visitor};
use crate::scenario::fields::MAX_MODIFIER;
use std::ops::RangeInclusive;

/// So many failed fear checks reach any `stress.habituation_limit`.
pub const MOST_FEARS: u8 = MAX_MODIFIER as u8;

#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub seating: Seating,
    pub roster: Roster,
    pub characters: Per<CharacterId, Character>,
    pub ties: Per<CharacterId, Ties>,
    pub kits: Per<CharacterId, Kit>,
    pub zones: Per<ZoneId, Zone, MAX_ZONES>,
    pub groups: Per<GroupId, Group, MAX_GROUPS>,
    pub gates: Per<GateId, Gate, MAX_GATES>,
    pub objectives: Per<ObjectiveId, Objective, MAX_OBJECTIVES>,
}

/// The uses left of each of a character's aspects that is an item.
pub type Kit = Per<AspectId, u8, MAX_ASPECTS>;

/// Who and what each phase concerns, so that a phase with nothing to do costs one test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Roster {
    pub in_play: Set<CharacterId>,
    /// Out of play until an objective is done.
    pub unfound: Set<CharacterId>,
    pub lost: Set<CharacterId>,
    /// Lost to a campaign in an earlier chapter.
    pub left_out: Set<CharacterId>,
    /// A stress reaction is due next round.
    pub pending: Set<CharacterId>,
    /// Bitten, and going to turn.
    pub infected: Set<CharacterId>,
    pub shocked: Set<CharacterId>,
    pub evacuated: Set<CharacterId>,
    /// Not done, and not past their last round.
    pub pending_objectives: Set<ObjectiveId>,
    /// The events that happen once, and have.
    pub spent_events: Set<OnceId>,
    /// A neighbour's crowd is spreading into them just now.
    pub pushed: Set<ZoneId>,
    /// The pressure that the onslaught now being resolved was rolled with, and who must defend.
    pub onslaught_pressure: u8,
    pub defending: Set<CharacterId>,

    // The rest are caches. `State::rebuild_caches` says what each one holds.
    pub terrain: Terrain,
    pub on_the_brink: Set<CharacterId>,
    pub ordering: Set<CharacterId>,
    pub occupied: Set<ZoneId>,
    pub crowded: Set<ZoneId>,
    pub with_orders: Set<ZoneId>,
    pub panicking: Set<GroupId>,
    pub protective: Set<GroupId>,
    pub has_marks: bool,
}

impl Roster {
    /// Those whose part has not ended, whether or not it has begun.
    pub fn at_large(&self) -> Set<CharacterId> {
        self.in_play | self.unfound
    }
}

/// Its size is a power of two, so that finding one is a shift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(64))]
pub struct Character {
    pub zone: ZoneId,
    pub position: Position,
    pub physical: i8,
    pub mental: i8,
    pub resolve: u16,
    pub injury: u8,
    pub is_treated: bool,
    /// The penalty that comes of the current mental health. A cache.
    pub stress: u8,
    pub strains: Strains,
    pub insight: u8,
    /// Counted only as far as it can matter.
    pub fears_failed: u8,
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
    /// For being clung to. A cache.
    pub cling_penalty: u8,
    pub resolve_gained: u8,
    pub has_changed_zone: bool,
    /// That costs the turn, if it is still to come.
    pub was_escorted: bool,
    pub stance: Stance,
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

    /// Able, and not caught by the crowd.
    pub fn is_free(&self) -> bool {
        self.is_able() && self.position >= Position::Exposed
    }

    /// Caught by the crowd, but not yet under it.
    pub fn is_within_reach(&self) -> bool {
        (Position::Grabbed..=Position::Pinned).contains(&self.position)
    }

    pub fn is_strained(&self) -> bool {
        self.strains.count() > 0
    }

    /// Fit for a mental defence.
    pub fn can_think_clearly(&self) -> bool {
        self.is_able()
            && self.position > Position::Grabbed
            && self.marks.reaction != Some(Reaction::Deny)
    }
}

/// What a character takes into the next chapter.
#[derive(Clone, Copy, Default)]
pub struct Kept {
    /// The maxima of the last chapter's sheet.
    pub max_physical: i8,
    pub max_mental: i8,
    pub physical: i8,
    pub mental: i8,
    resolve: u16,
    injury: u8,
    is_treated: bool,
    fears_failed: u8,
}

impl Kept {
    pub fn of(
        &Character {
            physical,
            mental,
            resolve,
            injury,
            is_treated,
            fears_failed,
            ..
        }: &Character,
        sheet: &CharacterSheet,
    ) -> Self {
        Self {
            max_physical: sheet.max_health(Stat::Physical),
            max_mental: sheet.max_health(Stat::Mental),
            physical,
            mental,
            resolve,
            injury,
            is_treated,
            fears_failed,
        }
    }

    pub fn restore(self, character: &mut Character) {
        let Self {
            physical,
            mental,
            resolve,
            injury,
            is_treated,
            fears_failed,
            ..
        } = self;
        *character = Character {
            physical,
            mental,
            resolve,
            injury,
            is_treated,
            fears_failed,
            ..*character
        };
    }
}

/// A character's dealings with the groups.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Ties {
    pub standing: Per<GroupId, i8, MAX_GROUPS>,
    /// The groups with which the standing is 0. A cache.
    pub hostile: Set<GroupId>,
    pub order: Option<WaitingOrder>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct WaitingOrder {
    pub order: Order,
    pub group: GroupId,
    pub bonus: i16,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(64))]
pub struct Zone {
    /// The characters in play here. A cache.
    pub here: Set<CharacterId>,
    /// The groups present.
    pub groups: Set<GroupId>,
    pub pressure: u8,
    pub cover: Position,
    /// The barrier's integrity; 0 if none stands.
    pub barrier: u16,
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
        if self.barrier > 0 {
            Position::Safe
        } else {
            self.cover
        }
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

/// An exit's lock and door.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Gate {
    /// Successes still needed to unlock it.
    pub work_left: u16,
    /// The door's integrity; 0 if none stands.
    pub door: u16,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Objective {
    pub work_left: u16,
    pub done_by: Option<CharacterId>,
}

impl State {
    /// Works out every cache from the rest of the state. In play, the rules keep them up to date.
    pub fn rebuild_caches(&mut self, file: &File, sheets: &Per<CharacterId, CharacterSheet>) {
        let (rules, in_play) = (&file.rules, self.roster.in_play);
        let zones: Set<ZoneId> = ZoneId::first(file.zones.len()).collect();
        let groups: Set<GroupId> = GroupId::first(file.groups.len()).collect();
        for who in self.roster.at_large() {
            let is_clung_to = self
                .characters
                .0
                .iter()
                .any(|other| other.marks.clings_to == Some(who));
            self.ties[who].hostile = groups.such_that(|group| self.ties[who].standing[group] == 0);
            let character = &mut self.characters[who];
            character.stress =
                rules.stress_at(character.mental, sheets[who].max_health(Stat::Mental));
            character.marks.cling_penalty = if is_clung_to { rules.cling_penalty } else { 0 };
        }
        for zone in zones {
            self.zones[zone].here = self.those(in_play, |someone| someone.zone == zone);
        }
        let ordering = in_play.such_that(|who| self.ties[who].order.is_some());
        self.roster = Roster {
            terrain: Terrain::of(self, file.zones.len(), MAX_GATES),
            on_the_brink: self.those(in_play, |someone| rules.is_on_the_brink(someone.mental)),
            ordering,
            occupied: zones.such_that(|zone| !self.zones[zone].here.is_empty()),
            crowded: zones.such_that(|zone| self.zones[zone].pressure > 0),
            with_orders: zones.such_that(|zone| self.zones[zone].here.meets(ordering)),
            panicking: groups.such_that(|group| self.groups[group].organization == 0),
            protective: groups
                .such_that(|group| self.groups[group].organization >= rules.defence_needs),
            // It may be set with nothing to clear, but never unset with something.
            has_marks: self.roster.has_marks
                || zones
                    .into_iter()
                    .any(|zone| self.zones[zone].marks != ZoneMarks::default())
                || groups
                    .into_iter()
                    .any(|group| self.groups[group].orders_given > 0),
            ..self.roster
        };
    }

    /// Copies only the parts in use, and not the seating.
    pub fn copy_from(&mut self, other: &Self, game: &Daejeon) {
        self.roster = other.roster;
        game.party().for_each(|who| {
            (self.characters[who], self.ties[who]) = (other.characters[who], other.ties[who])
        });
        if game.has_items {
            game.party()
                .for_each(|who| self.kits[who] = other.kits[who]);
        }
        game.zones()
            .for_each(|zone| self.zones[zone] = other.zones[zone]);
        game.groups()
            .for_each(|group| self.groups[group] = other.groups[group]);
        game.gates()
            .for_each(|gate| self.gates[gate] = other.gates[gate]);
        game.objective_ids()
            .for_each(|id| self.objectives[id] = other.objectives[id]);
    }

    pub fn visit(&mut self, game: &Daejeon, visitor: &mut impl Visitor) {
        visitor.part(&mut self.roster);
        game.party()
            .for_each(|who| visitor.part_of(who, &mut self.characters[who]));
        game.zones()
            .for_each(|zone| visitor.part(&mut self.zones[zone]));
        game.groups()
            .for_each(|group| visitor.part(&mut self.groups[group]));
        game.gates()
            .for_each(|gate| visitor.part(&mut self.gates[gate]));
        game.objective_ids()
            .for_each(|id| visitor.part(&mut self.objectives[id]));
        for who in game.party().filter(|&who| game.meters.used[who].is_some()) {
            visitor.part_of(who, &mut self.kits[who]);
        }
        if !game.file.groups.is_empty() {
            game.party()
                .for_each(|who| visitor.part_of(who, &mut self.ties[who]));
        }
    }

    pub fn zone_of(&self, who: CharacterId) -> &Zone {
        &self.zones[self.characters[who].zone]
    }

    pub fn zone_of_mut(&mut self, who: CharacterId) -> &mut Zone {
        &mut self.zones[self.characters[who].zone]
    }

    /// For changing what lasts one round in a zone.
    pub fn mark(&mut self, zone: ZoneId) -> &mut ZoneMarks {
        self.roster.has_marks = true;
        &mut self.zones[zone].marks
    }

    pub fn leave_zone(&mut self, who: CharacterId) {
        let zone = self.characters[who].zone;
        self.zones[zone].here.remove(who);
        let is_occupied = !self.zones[zone].here.is_empty();
        self.roster.occupied.set(zone, is_occupied);
    }

    pub fn relocate(&mut self, who: CharacterId, zone: ZoneId, position: Position) {
        self.leave_zone(who);
        let character = &mut self.characters[who];
        (character.zone, character.position) = (zone, position);
        self.zones[zone].here.insert(who);
        self.roster.occupied.insert(zone);
    }

    pub fn allies(&self, who: CharacterId) -> Set<CharacterId> {
        self.zone_of(who).here.without(who)
    }

    /// Those in other zones who are in play and not lost.
    pub fn friends_elsewhere(&self, who: CharacterId) -> Set<CharacterId> {
        self.roster.in_play - self.roster.lost - self.zone_of(who).here
    }

    pub fn is_in_danger(&self, who: CharacterId) -> bool {
        self.zone_of(who).pressure > 0 && self.characters[who].position != Position::Safe
    }

    /// Those of `among` for whom `test` holds.
    pub fn those(
        &self,
        among: Set<CharacterId>,
        test: impl Fn(&Character) -> bool,
    ) -> Set<CharacterId> {
        among.such_that(|who| test(&self.characters[who]))
    }

    pub fn anyone(&self, mut among: Set<CharacterId>, test: impl Fn(&Character) -> bool) -> bool {
        among.any(|who| test(&self.characters[who]))
    }

    /// The first of `among` for whom `test` holds.
    pub fn first(
        &self,
        among: Set<CharacterId>,
        test: impl Fn(&Character) -> bool,
    ) -> Option<CharacterId> {
        self.seating
            .first(among.filter(|&who| test(&self.characters[who])))
    }

    /// Those in a zone who are in one of these positions.
    pub fn placed(&self, zone: ZoneId, positions: RangeInclusive<Position>) -> Set<CharacterId> {
        self.those(self.zones[zone].here, |someone| {
            positions.contains(&someone.position)
        })
    }

    /// The first of those with the lowest position.
    pub fn worst_placed(&self, among: Set<CharacterId>) -> Option<CharacterId> {
        self.seating
            .lowest(among, |who| self.characters[who].position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_of_the_state_stay_small() {
        assert_eq!(
            [
                size_of::<Character>(),
                size_of::<Ties>(),
                size_of::<Zone>(),
                size_of::<Group>()
            ],
            [64, 32, 64, 8]
        );
    }
}
