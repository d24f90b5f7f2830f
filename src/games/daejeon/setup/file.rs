//! The keys of a Daejeon Blues scenario.

use super::rulebook::{DIFFICULTY, Rulebook};
use super::snapshot;
use crate::dice::Probability;
use crate::engine::{Id, MAX_CHARACTERS, MAX_ROUNDS};
use crate::games::daejeon::strains::Strains;
use crate::games::daejeon::terms::*;
use crate::live::Record;
use crate::scenario::fields::*;
use crate::scenario::{Field, Kind, record};
use std::collections::BTreeMap;

pub const MAX_EVENTS: usize = 1000;
const PRESSURE: Field = whole(0, MAX_PRESSURE as i64);
const ROUND: Field = whole(1, MAX_ROUNDS as i64);
const INTEGRITY: Field = whole(1, 10_000).nudged().state();
const DEFENCE: Field = DIFFICULTY.nudged().also(&["defense"]);
const PEOPLE: Field = whole(0, 10_000);
const STAT: Field = MODIFIER.or("0").nudged();
const HEALTH: Field = whole(-1, 40).optional().nudged();

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[serde(untagged)]
pub enum TacticRef {
    Named(String),
    Lines(Vec<String>),
}

/// The rounds left of one strain, or of each of several.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[serde(untagged)]
pub enum Strained {
    Once(u8),
    Each(Vec<u8>),
}

impl Default for Strained {
    fn default() -> Self {
        Self::Each(Vec::new())
    }
}

impl Strained {
    pub fn strains(&self) -> Strains {
        match self {
            Self::Once(rounds) => Strains::from_iter([*rounds]),
            Self::Each(each) => each.iter().copied().collect(),
        }
    }
}

record! {
    pub struct File: "daejeon" {
        name: Option<String> = NAME.optional().basic(),
        system: ThisGame = word::<ThisGame>().or("daejeon-blues"),
        rounds: u16 = ROUND.or("10").nudged().basic(),
        start_round: u16 = ROUND.or("1"),
        goal: Option<String> = NAME.optional().basic().naming("zone"),
        must_escape: bool = FLAG.or("false").basic(),
        route: Route = word::<Route>().or("watchful").nudged(),
        avoid: Vec<String> = of_kind(Kind::Names).or("[]").naming("zone"),
        tactic: TacticRef = of_kind(Kind::Tactic).or("team"),
        aims: Option<BTreeMap<String, f64>> = of_kind(Kind::Weights).optional(),
        party: Vec<CharacterFile> = tables(CharacterFile::RECORD, MAX_CHARACTERS).basic(),
        zones as "zone": Vec<ZoneFile> = tables(ZoneFile::RECORD, MAX_ZONES).basic(),
        groups as "npc": Vec<GroupFile> = tables(GroupFile::RECORD, MAX_GROUPS).or("[]").basic(),
        objectives as "objective": Vec<ObjectiveFile> =
            tables(ObjectiveFile::RECORD, MAX_OBJECTIVES).or("[]").basic(),
        events as "event": Vec<EventFile> = tables(EventFile::RECORD, MAX_EVENTS).or("[]").basic(),
        tactics: BTreeMap<String, Vec<String>> = of_kind(Kind::Tactics).or("{}"),
        rules: Rulebook = of_kind(Kind::Rules(Rulebook::RECORD)).or("{}"),
        played: Vec<Record> = tables(snapshot::PLAYED, MAX_ROUNDS as usize).or("[]"),
    }

    pub struct CharacterFile: "daejeon-party" {
        name: String = NAME,
        physical: i8 = STAT.also(&["физика"]).basic(),
        mental: i8 = STAT.also(&["менталка"]).basic(),
        social: i8 = STAT.also(&["социалка"]).basic(),
        aspects: Vec<Aspect> = tables(Aspect::RECORD, MAX_ASPECTS).or("[]").basic(),
        flaws: Vec<Flaw> = tables(Flaw::RECORD, MAX_ASPECTS).or("[]"),
        zone: Option<String> = NAME.optional().state().naming("zone"),
        position: Option<Position> = word::<Position>().optional().nudged().state(),
        joins: Option<String> = NAME.optional().of_the_scenario().naming("objective"),
        resolve: Option<u16> = whole(0, 100).optional().nudged().state(),
        health: Health = table(Health::RECORD).or("{}").state(),
        injury: Option<u8> = AMOUNT.optional().state(),
        treated: bool = FLAG.or("false").state(),
        bitten_in: Option<i16> = whole(-(MAX_ROUNDS as i64), MAX_ROUNDS as i64).optional().state(),
        fate: Option<Fate> = word::<Fate>().optional().state(),
        strained: Strained = of_kind(Kind::OneOrMore { min: 0, max: 100, most: MAX_STRAINS }).or("0").state(),
        insight: u8 = AMOUNT.or("0").state(),
        steadied: bool = FLAG.or("false").state(),
        pending: bool = FLAG.or("false").state(),
        fear_failed: u16 = whole(0, 10_000).or("0").state(),
        standing: Option<BTreeMap<String, i8>> = of_kind(Kind::Wholes { min: 0, max: 40 }).optional().state().naming("npc"),
        recognised: Option<bool> = FLAG.optional().also(&["recognized"]).state(),
        tactic: Option<TacticRef> = of_kind(Kind::Tactic).optional(),
        defence: DefenceHabit = word::<DefenceHabit>().or("best").also(&["defense"]),
        bargain: BargainHabit = word::<BargainHabit>().or("best"),
        compels: CompelHabit = word::<CompelHabit>().or("best"),
        spend: Vec<Spend> = words::<Spend>().or("[boost, reroll, hold, steel, override]"),
        decisive: Vec<Roll> = words::<Roll>().or("[move, retreat, carry, escort, rescue, objective]"),
        reactions: Vec<Reaction> = words::<Reaction>().or("[freeze, flee, rage, deny, cling, babble, impulse]"),
    }

    pub struct Aspect: "daejeon-aspect" {
        name: String = NAME,
        bonus: i8 = MODIFIER.or("1").nudged().basic(),
        helps: Vec<Occasion> = words::<Occasion>().or("[physical, mental, social]").basic(),
        uses: Option<u8> = whole(1, 99).optional().nudged().state().such_as("2"),
        compel: Probability = CHANCE.or("0").nudged(),
    }

    pub struct Flaw: "daejeon-flaw" {
        name: String = NAME,
        penalty: i8 = AMOUNT.or("0").nudged().basic().such_as("1"),
        hinders: Vec<Occasion> = words::<Occasion>().or("[physical, mental, social]").basic(),
        compel: Probability = CHANCE.or("0").nudged().basic(),
    }

    pub struct Health: "daejeon-health" {
        physical: Option<i8> = HEALTH.also(&["физика", "физическое"]),
        mental: Option<i8> = HEALTH.also(&["менталка", "ментальное"]),
        social: Option<i8> = HEALTH.also(&["социалка", "социальное"]),
    }

    pub struct ZoneFile: "daejeon-zone" {
        name: String = NAME,
        pressure: u8 = PRESSURE.or("0").nudged().state().basic(),
        growth: Probability = CHANCE.or("0").nudged().basic(),
        spread: Option<Probability> = CHANCE.optional().nudged(),
        max_pressure: u8 = PRESSURE.or("5").nudged(),
        horror: Probability = CHANCE.or("0").nudged(),
        difficulty: Option<i32> = DIFFICULTY.optional().nudged().such_as("12"),
        arrival: Position = word::<Position>().or("steady").nudged(),
        cover: Position = word::<Position>().or("steady").nudged().state(),
        materials: bool = FLAG.or("true").nudged(),
        route_ready: bool = FLAG.or("false").state(),
        barrier: Option<Barrier> = table(Barrier::RECORD).optional(),
        exits: Vec<ExitFile> = tables(ExitFile::RECORD, MAX_ZONES).or("[]").basic(),
    }

    #[derive(Copy)]
    pub struct Barrier: "daejeon-barrier" {
        defence: i32 = DEFENCE.such_as("14"),
        integrity: u16 = INTEGRITY.such_as("3"),
        falls_to: Position = word::<Position>().or("covered").nudged(),
    }

    pub struct ExitFile: "daejeon-exit" {
        to: String = NAME.naming("zone"),
        obstacle: i32 = DIFFICULTY.or("0").nudged(),
        work: u16 = whole(0, 10_000).or("0").nudged().state(),
        door: Option<Door> = table(Door::RECORD).optional(),
        opens: Option<u16> = ROUND.optional().nudged().basic(),
        closes: Option<u16> = ROUND.optional().nudged().basic(),
    }

    #[derive(Copy)]
    pub struct Door: "daejeon-door" {
        defence: i32 = DEFENCE.such_as("14"),
        integrity: u16 = INTEGRITY.such_as("3"),
    }

    pub struct ObjectiveFile: "daejeon-objective" {
        name: String = NAME,
        zone: Option<String> = NAME.optional().basic().naming("zone"),
        who: Option<Vec<String>> = of_kind(Kind::Names).optional().naming("party"),
        stat: Stat = word::<Stat>().or("physical").basic(),
        work: u16 = whole(1, 10_000).or("1").nudged().state().basic(),
        difficulty: Option<i32> = DIFFICULTY.optional().nudged().such_as("12"),
        until: Option<u16> = ROUND.optional().nudged(),
        done_by: Option<String> = NAME.optional().state().naming("party"),
    }

    pub struct GroupFile: "daejeon-npc" {
        name: String = NAME,
        zone: Option<String> = NAME.optional().state().basic().naming("zone"),
        size: u16 = PEOPLE.nudged().state().such_as("10"),
        helpless: u16 = PEOPLE.or("0").nudged().state().basic(),
        organization: u8 = whole(0, MAX_ORGANIZATION as i64).or("0").nudged().state().also(&["organisation"]).basic(),
    }

    pub struct EventFile: "daejeon-event" {
        name: Option<String> = NAME.optional().basic(),
        round: u16 = ROUND.nudged().such_as("3"),
        until: Option<u16> = ROUND.optional().nudged(),
        chance: Probability = CHANCE.or("1").nudged(),
        once: bool = FLAG.or("false"),
        zone: Option<String> = NAME.optional().basic().naming("zone"),
        pressure: i8 = MODIFIER.or("0").nudged().basic().such_as("1"),
        shock: bool = FLAG.or("false").basic(),
        breach: bool = FLAG.or("false"),
        relief: bool = FLAG.or("false"),
    }
}

impl File {
    /// The zone of this name; the first zone if none is given.
    pub fn zone_id(&self, name: Option<&String>) -> ZoneId {
        ZoneId(
            self.zones
                .iter()
                .position(|zone| Some(&zone.name) == name)
                .unwrap_or(0) as u8,
        )
    }

    pub fn spread(&self, zone: ZoneId) -> Probability {
        self.zones[zone.index()].spread.unwrap_or(self.rules.spread)
    }

    /// The round at whose end someone bitten in this one turns; None if bites are not fatal.
    pub fn turning_round(&self, bitten_in: i16) -> Option<i32> {
        self.rules
            .bite_fatal
            .then(|| i32::from(bitten_in) + i32::from(self.rules.incubation))
    }

    /// The names that a line with this action may give as whom it is for.
    pub fn names_for(&self, action: Action) -> Vec<String> {
        let party = self
            .party
            .iter()
            .map(|one| &one.name)
            .filter(|_| action.can_name_a_character());
        let groups = self
            .groups
            .iter()
            .map(|one| &one.name)
            .filter(|_| action.can_name_a_group());
        let objectives = self
            .objectives
            .iter()
            .map(|one| &one.name)
            .filter(|_| action == Action::Objective);
        party.chain(groups).chain(objectives).cloned().collect()
    }

    /// Its last round has been played, or nobody is left in play.
    pub fn has_ended(&self) -> bool {
        self.start_round > self.rounds
            || !self
                .party
                .iter()
                .any(|character| self.is_in_play(character))
    }

    /// The objective that has still to be done before a character enters play.
    pub fn awaited_by(&self, character: &CharacterFile) -> Option<ObjectiveId> {
        let name = character
            .joins
            .as_ref()
            .filter(|_| character.fate.is_none())?;
        let mut objectives = self.objectives.iter();
        objectives
            .position(|objective| objective.name == *name && objective.done_by.is_none())
            .map(ObjectiveId::new)
    }

    pub fn is_in_play(&self, character: &CharacterFile) -> bool {
        character.fate.is_none() && self.awaited_by(character).is_none()
    }

    pub fn goal_id(&self) -> Option<ZoneId> {
        self.goal.as_ref().map(|goal| self.zone_id(Some(goal)))
    }
}

impl ZoneFile {
    /// In a game that has been played, it may have fallen.
    pub fn has_standing_barrier(&self) -> bool {
        self.barrier.is_some_and(|barrier| barrier.integrity > 0)
    }

    /// The position of someone who is put here before play.
    pub fn first_position(&self) -> Position {
        match self.barrier {
            Some(fallen) if fallen.integrity == 0 && self.arrival == Position::Safe => {
                fallen.falls_to
            }
            _ => self.arrival,
        }
    }
}

impl CharacterFile {
    pub fn has_been_bitten(&self) -> bool {
        self.bitten_in.is_some() || self.fate == Some(Fate::Turned)
    }

    pub fn is_lost(&self, rules: &Rulebook) -> bool {
        matches!(self.fate, Some(Fate::Dead | Fate::Turned))
            || rules.bite_fatal && self.bitten_in.is_some()
    }
    pub fn stat(&self, stat: Stat) -> i8 {
        match stat {
            Stat::Physical => self.physical,
            Stat::Mental => self.mental,
            Stat::Social => self.social,
        }
    }

    /// Whether earlier rounds have left more on them than health, Resolve and standing tell.
    pub fn has_history(&self) -> bool {
        self.has_own_injury()
            || self.bitten_in.is_some()
            || self.steadied
            || self.pending
            || self.fate.is_some()
            || self.strained.strains().count() > 0
            || self.insight > 0
            || self.fear_failed > 0
    }

    pub fn has_own_injury(&self) -> bool {
        self.injury > Some(0) || self.treated
    }

    /// The first standing with a group; None where a recognition check decides it.
    pub fn standing_with(&self, group: &str, rules: &Rulebook) -> Option<i8> {
        let with_group = self
            .standing
            .as_ref()
            .and_then(|standing| standing.get(group));
        let by_recognition = self
            .recognised
            .map(|is_recognised| self.standing_if(is_recognised, rules));
        with_group
            .copied()
            .or(self.health.social)
            .or(by_recognition)
    }

    pub fn standing_if(&self, is_recognised: bool, rules: &Rulebook) -> i8 {
        let standing = rules.starting_standing + if is_recognised { self.social } else { 0 };
        standing.min(rules.health_base + self.social).max(0)
    }

    /// On this occasion, where `stat` is rolled. Only the worst flaw counts.
    pub fn worst_flaw(&self, occasion: Occasion, stat: Stat) -> i8 {
        let hindering = self
            .flaws
            .iter()
            .filter(|flaw| names(&flaw.hinders, occasion, stat));
        hindering.map(|flaw| flaw.penalty).max().unwrap_or(0)
    }

    /// Each with the uses that it has left.
    pub fn items(&self) -> impl Iterator<Item = (AspectId, &Aspect, u8)> {
        AspectId::first(MAX_ASPECTS)
            .zip(&self.aspects)
            .filter_map(|(id, aspect)| Some((id, aspect, aspect.uses?)))
    }

    /// The aspect or flaw most likely to work against them, the first of equals, with its chance.
    pub fn strongest_compel(&self) -> (&str, Probability) {
        let of_aspects = self
            .aspects
            .iter()
            .map(|aspect| (&aspect.name, aspect.compel));
        let compels = of_aspects.chain(self.flaws.iter().map(|flaw| (&flaw.name, flaw.compel)));
        let strongest = compels.min_by(|a, b| b.1.value().total_cmp(&a.1.value()));
        strongest.map_or(("", 0.0.into()), |(name, chance)| (name, chance))
    }

    /// Only one aspect ever counts. Items are left out, since they may be used up.
    pub fn best_aspect(&self, occasion: Occasion, stat: Stat) -> i8 {
        let helping = self
            .aspects
            .iter()
            .filter(|aspect| aspect.uses.is_none() && names(&aspect.helps, occasion, stat));
        helping.map(|aspect| aspect.bonus).max().unwrap_or(0)
    }

    /// The stat with that aspect and that flaw.
    pub fn bonus(&self, occasion: Occasion, stat: Stat) -> i8 {
        self.stat(stat) + self.best_aspect(occasion, stat) - self.worst_flaw(occasion, stat)
    }
}

fn names(listed: &[Occasion], occasion: Occasion, stat: Stat) -> bool {
    listed.contains(&occasion) || listed.contains(&stat.into())
}

impl EventFile {
    pub fn last_round(&self) -> u16 {
        self.until.unwrap_or(self.round)
    }
}

impl ObjectiveFile {
    /// Neither done nor past its last round.
    pub fn is_pending_in(&self, round: u16) -> bool {
        self.done_by.is_none() && self.until.is_none_or(|until| until >= round)
    }
    pub fn is_for(&self, character: &CharacterFile) -> bool {
        self.who
            .as_ref()
            .is_none_or(|who| who.contains(&character.name))
    }
}
