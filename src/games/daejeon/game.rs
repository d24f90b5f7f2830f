//! A reviewed file made playable: names become indices, tactics are compiled, bonuses worked out.

use super::meters::Meters;
use super::players::Tactics;
use super::rules::Lookup;
use super::setup::file::File;
use super::setup::rulebook::Rulebook;
use super::setup::{CharacterSheet, Map, ZoneSheet};
use super::state::State;
use super::terms::*;
use crate::engine::{CharacterId, Id, Metrics, Per, Set};

pub struct Daejeon {
    pub(super) file: File,
    pub(super) rules: Rulebook,
    pub(super) lookup: Lookup,
    pub(super) sheets: Per<CharacterId, CharacterSheet>,
    pub(super) zone_sheets: Per<ZoneId, ZoneSheet, MAX_ZONES>,
    pub(super) map: Map,
    pub(super) goal: Option<ZoneId>,
    /// For each round, its events' indices in the file and their zones.
    pub(super) schedule: Vec<Vec<(usize, ZoneId)>>,
    pub(super) tactics: Tactics,
    pub(super) can_be_compelled: Set<CharacterId>,
    pub(super) horrifying: Set<ZoneId>,
    pub(super) growing: Set<ZoneId>,
    pub(super) start: State,
    pub(super) metrics: Metrics,
    pub(super) meters: Meters,
}

impl Daejeon {
    pub(super) fn new(mut file: File) -> Self {
        let rules = file.rules.clone();
        for index in 0..file.party.len() {
            let zone = &file.zones[file.zone_id(file.party[index].zone.as_ref()).index()];
            let character = &mut file.party[index];
            character.zone = Some(zone.name.clone());
            character.position.get_or_insert(zone.arrival);
            character.resolve.get_or_insert(rules.resolve_start);
        }
        let map = Map::new(&file);
        let sheets: Per<CharacterId, CharacterSheet> = file
            .party
            .iter()
            .map(|character| CharacterSheet::new(character, &rules))
            .collect();
        let zone_sheets: Per<ZoneId, ZoneSheet, MAX_ZONES> = file
            .zones
            .iter()
            .enumerate()
            .map(|(index, zone)| ZoneSheet::new(zone, map.onward(index), &rules))
            .collect();
        let mut schedule = vec![Vec::new(); usize::from(file.rounds) + 1];
        for (index, event) in file
            .events
            .iter()
            .enumerate()
            .filter(|(_, event)| event.round <= file.rounds)
        {
            schedule[usize::from(event.round)].push((index, file.zone_id(event.zone.as_ref())));
        }
        let start = State::new(&file, &sheets, &zone_sheets);
        let mut metrics = Metrics::default();
        let meters = Meters::declare(&mut metrics, &file, &start);
        let zones = || ZoneId::first(file.zones.len());
        Self {
            lookup: Lookup::new(&rules, sheets.0.iter().map(|sheet| sheet.resolve_uses)),
            tactics: Tactics::compile(&file, &zone_sheets, &mut metrics),
            can_be_compelled: start
                .roster
                .in_play
                .such_that(|who| sheets[who].compel.is_possible()),
            horrifying: zones()
                .filter(|&zone| zone_sheets[zone].horror.is_possible())
                .collect(),
            growing: zones()
                .filter(|&zone| zone_sheets[zone].growth.is_possible())
                .collect(),
            goal: file.goal_id(),
            file,
            rules,
            sheets,
            zone_sheets,
            map,
            schedule,
            start,
            metrics,
            meters,
        }
    }

    pub(super) fn party(&self) -> impl Iterator<Item = CharacterId> + Clone + use<> {
        CharacterId::first(self.file.party.len())
    }

    pub(super) fn zones(&self) -> impl Iterator<Item = ZoneId> + Clone + use<> {
        ZoneId::first(self.file.zones.len())
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = GroupId> + Clone + use<> {
        GroupId::first(self.file.groups.len())
    }

    pub(super) fn name(&self, who: CharacterId) -> &String {
        &self.file.party[who.index()].name
    }

    pub(super) fn zone_name(&self, zone: ZoneId) -> &String {
        &self.file.zones[zone.index()].name
    }

    pub(super) fn group_name(&self, group: GroupId) -> &String {
        &self.file.groups[group.index()].name
    }
}
