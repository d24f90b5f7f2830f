//! The state in which a scenario's file says that play begins.

use super::file::File;
use super::past::{Past, named};
use super::{CharacterSheet, Map};
use crate::engine::{CharacterId, Id, Per, Seating};
use crate::games::daejeon::state::{Character, Gate, Group, MOST_FEARS, Objective, State, Zone};
use crate::games::daejeon::terms::*;

impl State {
    pub fn new(
        file: &File,
        sheets: &Per<CharacterId, CharacterSheet>,
        map: &Map,
        past: Option<&Past>,
    ) -> Self {
        let mut state = Self {
            seating: Seating::listed(file.party.len()),
            ..Self::default()
        };
        for (id, zone) in ZoneId::first(file.zones.len()).zip(&file.zones) {
            state.zones[id] = Zone {
                pressure: zone.pressure,
                cover: zone.cover,
                barrier: zone.barrier.map_or(0, |barrier| barrier.integrity),
                is_route_ready: zone.route_ready,

                ..Zone::default()
            };
        }
        for (who, given) in CharacterId::first(file.party.len()).zip(&file.party) {
            let sheet = &sheets[who];
            let physical = match given.fate {
                Some(Fate::Dead) => -1,
                _ => given
                    .health
                    .physical
                    .unwrap_or(sheet.max_health(Stat::Physical)),
            };
            let mental = given
                .health
                .mental
                .unwrap_or(sheet.max_health(Stat::Mental));
            let zone = file.zone_id(given.zone.as_ref());
            let injury_of_health = if physical < sheet.max_health(Stat::Physical) {
                file.rules.injury_at(physical)
            } else {
                0
            };
            let recorded =
                past.and_then(|past| named(&past.latest.party, &given.name, |one| &one.name));
            state.characters[who] = Character {
                zone,
                position: given.position.unwrap_or_default(),
                physical,
                mental,
                resolve: given.resolve.unwrap_or_default(),
                injury: given.injury.unwrap_or(injury_of_health),
                is_treated: given.treated,
                strains: given.strained.strains(),
                insight: given.insight,
                is_steadied: given.steadied,
                fears_failed: given.fear_failed.min(MOST_FEARS.into()) as u8,

                was_broken: mental <= 0 || recorded.is_some_and(|own| own.breakdown),
                has_disorder: mental < 0 || recorded.is_some_and(|own| own.disorder),
                ..Character::default()
            };
            for (id, group) in GroupId::first(file.groups.len()).zip(&file.groups) {
                // Until the recognition check, where the file leaves it to one.
                state.ties[who].standing[id] = given
                    .standing_with(&group.name, &file.rules)
                    .unwrap_or(file.rules.starting_standing);
            }
            state.kits[who] = given
                .aspects
                .iter()
                .map(|aspect| aspect.uses.unwrap_or(0))
                .collect();
            state.roster.in_play.set(who, file.is_in_play(given));
            state.roster.unfound.set(who, sheet.awaits.is_some());
            state
                .roster
                .pending
                .set(who, given.pending && given.fate.is_none());
        }
        for (id, group) in GroupId::first(file.groups.len()).zip(&file.groups) {
            state.groups[id] = Group {
                size: group.size,
                helpless: group.helpless,
                organization: group.organization,
                ..Group::default()
            };
            let zone = file.zone_id(group.zone.as_ref());
            state.zones[zone]
                .groups
                .set(id, group.size > 0 && Some(zone) != file.goal_id());
        }
        for (id, gate) in GateId::first(map.gates.len()).zip(&map.gates) {
            state.gates[id] = Gate {
                work_left: gate.work,
                door: gate.door.map_or(0, |door| door.integrity),
            };
        }
        for (id, objective) in ObjectiveId::first(file.objectives.len()).zip(&file.objectives) {
            let finisher = file
                .party
                .iter()
                .position(|character| Some(&character.name) == objective.done_by.as_ref());
            state.objectives[id] = Objective {
                work_left: if finisher.is_some() {
                    0
                } else {
                    objective.work
                },
                done_by: finisher.map(CharacterId::new),
            };
            // Where the round before was played, a deadline is still to be told.
            let round = file.start_round - u16::from(past.is_some_and(|past| past.rounds > 0));
            state
                .roster
                .pending_objectives
                .set(id, objective.is_pending_in(round));
        }
        state.rebuild_caches(file, sheets);
        state
    }
}
