//! A reviewed file made playable: names become indices, tactics are compiled, bonuses worked out.

use super::file::{Barrier, CharacterFile, File, ZoneFile};
use super::meters::Meters;
use super::rulebook::Rulebook;
use super::rules::{Lookup, Means};
use super::state::State;
use super::tactics::Tactics;
use super::terms::*;
use crate::dice::Probability;
use crate::engine::{CharacterId, Id, Metrics, Per, Set};
use crate::text::Word;

pub struct Daejeon {
    pub(super) file: File,
    pub(super) rules: Rulebook,
    pub(super) lookup: Lookup,
    pub(super) sheets: Per<CharacterId, Sheet>,
    pub(super) places: Per<ZoneId, Place, MAX_ZONES>,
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

/// What never changes about a character.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Sheet {
    stats: [i32; 3],
    aspects: [i32; 3],
    max_health: [i8; 3],
    spends: [bool; 5],
    pub means: Means,
    pub compel: Probability,
    pub defence: DefenceHabit,
    pub bargain: Bargain,
    pub compels: CompelHabit,
}

impl Sheet {
    fn new(character: &CharacterFile, rules: &Rulebook) -> Self {
        let by_stat = |value: &dyn Fn(Stat) -> i8| [Stat::Physical, Stat::Mental, Stat::Social].map(value);
        Self {
            stats: by_stat(&|stat| character.stat(stat)).map(i32::from),
            aspects: by_stat(&|stat| character.best_aspect(stat)).map(i32::from),
            max_health: by_stat(&|stat| (rules.health_base + character.stat(stat)).max(0)),
            spends: std::array::from_fn(|index| character.spend.contains(&Spend::ALL[index])),
            compel: character.aspects.iter().map(|aspect| aspect.compel.value()).fold(0.0, f64::max).into(),
            means: Means::of(&character.spend),
            defence: character.defence,
            bargain: character.bargain,
            compels: character.compels,
        }
    }

    pub fn stat(&self, stat: Stat) -> i32 {
        self.stats[stat.index()]
    }

    pub fn aspect(&self, stat: Stat) -> i32 {
        self.aspects[stat.index()]
    }

    pub fn bonus(&self, stat: Stat) -> i32 {
        self.stat(stat) + self.aspect(stat)
    }

    pub fn max_health(&self, stat: Stat) -> i8 {
        self.max_health[stat.index()]
    }

    pub fn spends(&self, on: Spend) -> bool {
        self.spends[on.index()]
    }
}

/// What never changes about a zone.
#[derive(Clone, Copy, Default)]
#[repr(align(128))]
pub struct Place {
    pub growth: Probability,
    pub horror: Probability,
    pub max_pressure: u8,
    /// Of an action here, by pressure.
    difficulty: [i32; 8],
    pub arrival: Position,
    pub materials: bool,
    pub barrier: Option<Barrier>,
    /// The exit to the next zone on the way to the goal.
    pub onward: Option<Exit>,
}

impl Place {
    fn new(zone: &ZoneFile, onward: Option<Exit>, rules: &Rulebook) -> Self {
        let by_pressure = |pressure: usize| rules.action_difficulty[pressure.min(MAX_PRESSURE.into())];
        Self {
            growth: zone.growth,
            horror: zone.horror,
            max_pressure: zone.max_pressure,
            difficulty: std::array::from_fn(|pressure| zone.difficulty.unwrap_or(by_pressure(pressure))),
            arrival: zone.arrival,
            materials: zone.materials,
            barrier: zone.barrier,
            onward,
        }
    }

    pub fn difficulty(&self, pressure: u8) -> i32 {
        self.difficulty[usize::from(pressure) % self.difficulty.len()]
    }

    pub fn next(&self) -> Option<ZoneId> {
        self.onward.map(|exit| exit.to)
    }
}

#[derive(Clone, Copy)]
pub struct Exit {
    pub to: ZoneId,
    pub obstacle: i32,
    pub work: u16,
}

pub struct Map {
    /// For each zone, in the order of the zones they lead to.
    pub exits: Vec<Vec<Exit>>,
    /// How many exits each zone is from the goal.
    pub distances: Vec<Option<usize>>,
}

impl Map {
    pub fn new(file: &File) -> Self {
        let mut exits = vec![Vec::<Exit>::new(); file.zones.len()];
        for (here, zone) in ZoneId::first(file.zones.len()).zip(&file.zones) {
            for exit in &zone.exits {
                let there = file.zone_id(Some(&exit.to));
                for (from, to) in [(here, there), (there, here)] {
                    let exits = &mut exits[from.index()];
                    match exits.binary_search_by_key(&to.index(), |exit| exit.to.index()) {
                        Ok(same) => {
                            exits[same] = Exit {
                                to,
                                obstacle: exits[same].obstacle.max(exit.obstacle),
                                work: exits[same].work.max(exit.work),
                            };
                        }
                        Err(place) => exits.insert(place, Exit { to, obstacle: exit.obstacle, work: exit.work }),
                    }
                }
            }
        }
        let mut distances = vec![None; exits.len()];
        let mut frontier: Set<ZoneId> = file.goal_id().into_iter().collect();
        for distance in 0..exits.len() {
            frontier.for_each(|zone| distances[zone.index()] = Some(distance));
            let neighbours = frontier.flat_map(|zone| &exits[zone.index()]).map(|exit| exit.to);
            frontier = neighbours.filter(|zone| distances[zone.index()].is_none()).collect();
        }
        Self { exits, distances }
    }

    fn onward(&self, zone: usize) -> Option<Exit> {
        let nearer = self.distances[zone]?.checked_sub(1);
        self.exits[zone].iter().copied().find(|exit| self.distances[exit.to.index()] == nearer)
    }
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
        let sheets: Per<CharacterId, Sheet> =
            file.party.iter().map(|character| Sheet::new(character, &rules)).collect();
        let places: Per<ZoneId, Place, MAX_ZONES> =
            file.zones.iter().enumerate().map(|(index, zone)| Place::new(zone, map.onward(index), &rules)).collect();
        let mut schedule = vec![Vec::new(); usize::from(file.rounds) + 1];
        for (index, event) in file.events.iter().enumerate().filter(|(_, event)| event.round <= file.rounds) {
            schedule[usize::from(event.round)].push((index, file.zone_id(event.zone.as_ref())));
        }
        let start = State::new(&file, &sheets, &places);
        let mut metrics = Metrics::default();
        let meters = Meters::declare(&mut metrics, &file, &start);
        let zones = || ZoneId::first(file.zones.len());
        Self {
            lookup: Lookup::new(&rules, sheets.0.iter().map(|sheet| sheet.means)),
            tactics: Tactics::compile(&file, &places, &mut metrics),
            can_be_compelled: start.roster.in_play.such_that(|who| sheets[who].compel.is_possible()),
            horrifying: zones().filter(|&zone| places[zone].horror.is_possible()).collect(),
            growing: zones().filter(|&zone| places[zone].growth.is_possible()).collect(),
            goal: file.goal_id(),
            file,
            rules,
            sheets,
            places,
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
