//! A reviewed file made playable: names become indices, tactics are compiled, bonuses worked out.

use super::chances::Chances;
use super::meters::Meters;
use super::planner::Planner;
use super::players::{Skilled, Tactics, aim};
use super::rules::{Leaving, Lookup};
use super::setup::file::File;
use super::setup::past::Past;
use super::setup::routes::Routes;
use super::setup::rulebook::Rulebook;
use super::setup::splicing::Ending;
use super::setup::timetable::{Entry, timetable};
use super::setup::{CharacterSheet, Map, ObjectiveSheet, ZoneSheet};
use super::state::State;
use super::terms::*;
use crate::engine::{Aim, CharacterId, Id, Metrics, Per, Set, Skill};
use crate::text::Lang;
use std::sync::Arc;

pub struct Daejeon {
    pub(super) file: File,
    /// None unless rounds are recorded in the file.
    pub(super) past: Option<Arc<Past>>,
    /// By group, all the people that it began with.
    pub(super) people: Vec<u16>,
    pub(super) rules: Rulebook,
    pub(super) leaving: Leaving,
    pub(super) lookup: Lookup,
    pub(super) sheets: Per<CharacterId, CharacterSheet>,
    pub(super) zone_sheets: Per<ZoneId, ZoneSheet, MAX_ZONES>,
    pub(super) objectives: Vec<ObjectiveSheet>,
    pub(super) map: Map,
    pub(super) chances: Chances,
    pub(super) planner: Planner,
    pub(super) routes: Routes,
    pub(super) goal: Option<ZoneId>,
    /// The goal; in a rated zone, also the way on that the whole scenario has.
    pub(super) never_decoys: Set<ZoneId>,
    pub(super) timetable: Vec<Vec<Entry>>,
    pub(super) tactics: Tactics,
    /// None if the file has no lines of its own.
    pub(super) lines_written_in: Option<Lang>,
    /// None if nobody is.
    pub(super) skilled: Option<Box<Skilled>>,
    pub(super) skill: Skill,
    pub(super) aim: Aim,
    /// Each of these has all its turns before the next begins. The last is everyone, and serves every round but the first.
    waves: Vec<Set<CharacterId>>,
    pub(super) can_be_compelled: Set<CharacterId>,
    pub(super) horrifying: Set<ZoneId>,
    pub(super) spreading: Set<ZoneId>,
    pub(super) growing: Set<ZoneId>,
    /// The failed fear checks that are worth counting.
    pub(super) most_fears: u8,
    pub(super) has_items: bool,
    /// The round at whose end those short of the goal are stranded; 0 for none.
    pub(super) strands_in: u16,
    /// Something has happened before the first round.
    pub(super) has_history: bool,
    /// Those who escape are remembered for a later chapter.
    pub(super) is_chapter: bool,
    pub(super) start: State,
    pub(super) metrics: Metrics,
    pub(super) meters: Meters,
}

impl Daejeon {
    pub(super) fn new(file: File, leaving: Leaving) -> Self {
        Self::with_past(file, None, leaving)
    }

    pub(super) fn with_past(mut file: File, past: Option<Arc<Past>>, leaving: Leaving) -> Self {
        let rules = file.rules.clone();
        for index in 0..file.party.len() {
            let zone = &file.zones[file.zone_id(file.party[index].zone.as_ref()).index()];
            let character = &mut file.party[index];
            character.zone = Some(zone.name.clone());
            character.position.get_or_insert(zone.first_position());
            character.resolve.get_or_insert(rules.resolve_start);
        }
        let map = Map::new(&file);
        let chances = Chances::new(&rules);
        // A game that is played round by round must go on as it would have in one sitting.
        let opening = past.as_ref().map(|past| past.at_the_opening(&file));
        let opening_map = opening.as_ref().map(Map::new);
        let (opening, opening_map) = (
            opening.as_ref().unwrap_or(&file),
            opening_map.as_ref().unwrap_or(&map),
        );
        let planner = Planner::new(opening, opening_map, &chances);
        let routes = Routes::new(opening, opening_map, &planner).on(&map);
        let people = opening
            .groups
            .iter()
            .map(|group| group.size + group.helpless)
            .collect();
        let sheet = |who| CharacterSheet::new(who, &file);
        let sheets: Per<CharacterId, CharacterSheet> =
            CharacterId::first(file.party.len()).map(sheet).collect();
        let zones: Set<ZoneId> = ZoneId::first(file.zones.len()).collect();
        let zone_sheets: Per<ZoneId, ZoneSheet, MAX_ZONES> = zones
            .map(|zone| ZoneSheet::new(zone, &file, &map))
            .collect();
        let start = State::new(&file, &sheets, &map, past.as_deref());
        let mut metrics = Metrics::default();
        let mut game = Self {
            lookup: Lookup::new(
                &rules,
                leaving,
                sheets.0.iter().map(|sheet| sheet.resolve_uses),
            ),
            meters: Meters::declare(&mut metrics, &file, &map, &start, past.as_deref()),
            objectives: file
                .objectives
                .iter()
                .map(|objective| ObjectiveSheet::new(objective, &file))
                .collect(),
            timetable: timetable(&file, &map),
            tactics: Tactics::default(),
            lines_written_in: None,
            skilled: None,
            skill: Skill::default(),
            aim: Aim::new(),
            waves: vec![Set::ANY; 2],
            can_be_compelled: start
                .roster
                .at_large()
                .such_that(|who| sheets[who].compel.is_possible()),
            horrifying: zones.such_that(|zone| zone_sheets[zone].horror.is_possible()),
            spreading: zones.such_that(|zone| zone_sheets[zone].spread.is_possible()),
            growing: zones.such_that(|zone| zone_sheets[zone].can_grow),
            most_fears: match rules.habituation {
                0 => 0,
                each => rules.habituation_limit.div_ceil(each),
            },
            has_history: past.is_some()
                || file
                    .party
                    .iter()
                    .any(|character| character.bitten_in.is_some() || character.fate.is_some())
                || file
                    .objectives
                    .iter()
                    .any(|objective| objective.done_by.is_some()),
            has_items: file
                .party
                .iter()
                .any(|character| character.items().next().is_some()),
            strands_in: if file.goal.is_some() && !file.has_ended() {
                file.rounds
            } else {
                0
            },
            is_chapter: false,
            goal: file.goal_id(),
            never_decoys: file.goal_id().into_iter().collect(),
            metrics: Metrics::default(),
            file,
            past,
            people,
            rules,
            leaving,
            sheets,
            zone_sheets,
            map,
            chances,
            planner,
            routes,
            start,
        };
        game.tactics = Tactics::compile(&game, &mut metrics);
        let skilled: Set<CharacterId> = game
            .party()
            .filter(|&who| game.tactics.of(who).ending == Ending::Skill)
            .collect();
        game.skilled =
            (!skilled.is_empty()).then(|| Box::new(Skilled::new(skilled, &game, &mut metrics)));
        game.metrics = metrics;
        game.aim = aim(&game);
        game
    }

    /// In the first round, as those who have declared their actions do in a live one.
    pub(super) fn let_act_first(&mut self, first: impl Iterator<Item = CharacterId> + Clone) {
        let rest = Set::ANY - first.clone().collect();
        self.waves = first.map(Set::of).chain([rest, Set::ANY]).collect();
    }

    #[inline(always)]
    pub(super) fn waves_of_turns(&self, round: u16) -> &[Set<CharacterId>] {
        let (first, later) = self.waves.split_at(self.waves.len() - 1);
        if round == self.file.start_round {
            first
        } else {
            later
        }
    }

    pub(super) fn gates(&self) -> impl Iterator<Item = GateId> + Clone + use<> {
        GateId::first(self.map.gates.len())
    }

    pub(super) fn objective_ids(&self) -> impl Iterator<Item = ObjectiveId> + Clone + use<> {
        ObjectiveId::first(self.objectives.len())
    }

    pub(super) fn objective_name(&self, objective: ObjectiveId) -> &String {
        &self.file.objectives[objective.index()].name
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
