//! The keys of a `[[played]]` record, and the state that it holds. They are stored data: add to them, never change them.

use super::file::{File, Strained};
use crate::engine::{MAX_CHARACTERS, MAX_ROUNDS};
use crate::games::daejeon::terms::*;
use crate::live::Entry;
use crate::scenario::fields::*;
use crate::scenario::{Field, Kind, Record, record};
use crate::sim::MAX_TRIALS;
use std::collections::BTreeMap;

const COUNT: Field = whole(0, 1_000_000).or("0");
const PEOPLE: Field = whole(0, 20_000);
const WORK: Field = whole(0, 10_000);
const TEXTS: Field = of_kind(Kind::Texts).or("[]");
const ENTRIES: Field = tables(Entry::RECORD, 10_000).or("[]");
const STATE: Field = table(Snapshot::RECORD);
const NO: Field = FLAG.or("false");

/// The shape of a [`crate::live::Record`] in this game.
pub const PLAYED: &Record = &Record {
    topic: "played",
    fields: &[
        whole(1, MAX_ROUNDS as i64).keyed("round"),
        of_kind(Kind::Text).keyed("seed"),
        whole(1, MAX_TRIALS as i64).keyed("trial"),
        TEXTS.keyed("set"),
        TEXTS.keyed("with"),
        STATE.optional().keyed("before"),
        ENTRIES.keyed("actions"),
        ENTRIES.keyed("rolls"),
        ENTRIES.keyed("choices"),
        TEXTS.keyed("unused"),
        STATE.optional().keyed("before_then"),
        TEXTS.keyed("then"),
        TEXTS.keyed("lasting"),
        STATE.keyed("state"),
    ],
};

record! {
    pub struct Snapshot: "state" {
        party: Vec<CharacterState> = tables(CharacterState::RECORD, MAX_CHARACTERS),
        zones: Vec<ZoneState> = tables(ZoneState::RECORD, MAX_ZONES),
        exits: Vec<ExitState> = tables(ExitState::RECORD, MAX_ZONES * MAX_ZONES).or("[]"),
        groups: Vec<GroupState> = tables(GroupState::RECORD, MAX_GROUPS).or("[]"),
        objectives: Vec<ObjectiveState> = tables(ObjectiveState::RECORD, MAX_OBJECTIVES).or("[]"),
        happened: Vec<String> = TEXTS.naming("event"),
        resolve_spent: i32 = COUNT,
        reactions: Vec<ReactionCount> = tables(ReactionCount::RECORD, 100).or("[]"),
    }

    #[derive(Default)]
    pub struct CharacterState: "state-party" {
        name: String = NAME.naming("party"),
        fate: Option<Fate> = word::<Fate>().optional(),
        zone: String = NAME.naming("zone"),
        position: Position = word::<Position>(),
        physical: i8 = whole(-1, 60),
        mental: i8 = whole(-1, 60),
        resolve: u16 = whole(0, 60_000),
        injury: u8 = AMOUNT.or("0"),
        treated: bool = NO,
        bitten_in: Option<i16> = whole(-(MAX_ROUNDS as i64), MAX_ROUNDS as i64).optional(),
        strained: Strained = of_kind(Kind::OneOrMore { min: 0, max: 100, most: MAX_STRAINS }).or("[]"),
        insight: u8 = AMOUNT.or("0"),
        steadied: bool = NO,
        pending: bool = NO,
        fear_failed: u16 = whole(0, 20_000).or("0"),
        standing: BTreeMap<String, i8> = of_kind(Kind::Wholes { min: 0, max: 60 }).or("{}").naming("npc"),
        reactions: i32 = COUNT,
        breakdown: bool = NO,
        disorder: bool = NO,
        items: BTreeMap<String, u8> = of_kind(Kind::Wholes { min: 0, max: 99 }).or("{}"),
        used: i32 = COUNT,
    }

    pub struct ZoneState: "state-zones" {
        name: String = NAME.naming("zone"),
        pressure: u8 = whole(0, MAX_PRESSURE as i64),
        cover: Position = word::<Position>().or("steady"),
        barrier: Option<u16> = WORK.optional(),
        route_ready: bool = NO,
    }

    pub struct ExitState: "state-exits" {
        from: String = NAME.naming("zone"),
        to: String = NAME.naming("zone"),
        work: u16 = WORK,
        door: Option<u16> = WORK.optional(),
    }

    pub struct GroupState: "state-groups" {
        name: String = NAME.naming("npc"),
        zone: String = NAME.naming("zone"),
        size: u16 = PEOPLE,
        helpless: u16 = PEOPLE.or("0"),
        organization: u8 = whole(0, MAX_ORGANIZATION as i64),
        lost: i32 = COUNT,
        saved: i32 = COUNT,
    }

    pub struct ObjectiveState: "state-objectives" {
        name: String = NAME.naming("objective"),
        work: u16 = WORK,
        done_by: Option<String> = NAME.optional().naming("party"),
    }

    pub struct ReactionCount: "state-reactions" {
        kind: Reaction = word::<Reaction>(),
        times: i32 = COUNT,
    }
}

impl Snapshot {
    pub fn read(checked: &serde_json::Value) -> Self {
        serde::Deserialize::deserialize(checked)
            .expect("a checked state has the types that its shape declares")
    }
}

impl File {
    /// How `happened` knows an event, so that it is still known when others are added.
    pub fn labels_of_events(&self) -> Vec<String> {
        (0..self.events.len())
            .map(|index| self.label_of_event(index))
            .collect()
    }

    pub fn label_of_event(&self, index: usize) -> String {
        let event = &self.events[index];
        event.name.clone().unwrap_or_else(|| {
            let place =
                |zone: &Option<String>| zone.as_ref().unwrap_or(&self.zones[0].name).clone();
            let alike = self.events[..index].iter().filter(|other| {
                other.once
                    && other.name.is_none()
                    && other.round == event.round
                    && place(&other.zone) == place(&event.zone)
            });
            format!(
                "{}, {}{}",
                place(&event.zone),
                event.round,
                "+".repeat(alike.count())
            )
        })
    }
}
