//! Everything that changes in a trial.

use super::setup::file::{CharacterFile, File, Load};
use super::terms::{Counter, Degree, Die, Track};
use crate::engine::{CharacterId, Id, Seating, Set};
use crate::text::Word;
use std::ops::{Index, IndexMut};

#[derive(Clone, Default)]
pub struct State {
    pub seating: Seating,
    pub party: Party,
    pub characters: Vec<Character>,
    /// The scenes won that a later one hangs on.
    pub wins: Vec<usize>,
}

/// Whether the rounds of a scene are still played, and if not, why.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Course {
    #[default]
    Played,
    Won,
    Defused,
    /// The story has taken another branch.
    Skipped,
}

/// Who is out, and how the current scene stands.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Party {
    pub lost: Set<CharacterId>,
    pub fled: Set<CharacterId>,
    /// In a fight or a quarrel, the opponent's conditions, counted in minor ones.
    pub progress: u32,
    pub is_won: bool,
    /// Someone has talked the fight down this round or before.
    pub is_defused: bool,
    /// It changes only between rounds, so the round that ends a scene is played out.
    pub course: Course,
    pub is_opponent_crippled: bool,
    /// Someone has rolled or rested this round.
    pub has_acted: bool,
}

#[derive(Default, PartialEq, Eq, Hash)]
pub struct Character {
    pub counters: [u32; 3],
    pub conditions: [Conditions; 3],
    /// Options put into a choke hold in this fight.
    pub hold: u8,
    /// Oldest first. Conditions that have no clock are newer than those that have.
    pub clocks: Vec<Clock>,
    pub bonds: Vec<Bond>,
}

impl Clone for Character {
    fn clone(&self) -> Self {
        Self {
            clocks: self.clocks.clone(),
            bonds: self.bonds.clone(),
            ..*self
        }
    }

    /// Keeps the lists' memory, so that a trial allocates nothing.
    fn clone_from(&mut self, source: &Self) {
        (self.counters, self.conditions, self.hold) =
            (source.counters, source.conditions, source.hold);
        self.clocks.clone_from(&source.clocks);
        self.bonds.clone_from(&source.bonds);
    }
}

/// How many there are of each degree on one track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Conditions([u16; 4]);

impl Index<Degree> for Conditions {
    type Output = u16;

    fn index(&self, degree: Degree) -> &u16 {
        &self.0[degree.index()]
    }
}

impl IndexMut<Degree> for Conditions {
    fn index_mut(&mut self, degree: Degree) -> &mut u16 {
        &mut self.0[degree.index()]
    }
}

impl Conditions {
    fn merged(load: &Load, merge: u16) -> Self {
        let serious = load.serious + load.minor / merge;
        Self([
            0,
            load.minor % merge,
            serious % merge,
            load.critical + serious / merge,
        ])
    }

    /// The same conditions under another rule of merging.
    pub fn merged_anew(self, merge: u16) -> Self {
        let [minor, serious, critical] = Degree::REAL.map(|degree| self[degree]);
        Self::merged(
            &Load {
                minor,
                serious,
                critical,
            },
            merge,
        )
    }

    /// Adds one, and merges.
    pub fn add(&mut self, degree: Degree, merge: u16) {
        self[degree] += 1;
        for degree in [Degree::Minor, Degree::Serious] {
            let merges = u16::from(self[degree] >= merge);
            self[degree] -= merges * merge;
            self[degree.graver_if(true)] += merges;
        }
    }

    pub fn gravest(self) -> Degree {
        Degree::REAL
            .into_iter()
            .rfind(|&degree| self[degree] > 0)
            .unwrap_or(Degree::None)
    }

    /// All of them, counted in minor ones.
    pub fn weight(self, merge: u16) -> i32 {
        Degree::REAL.into_iter().rfold(0, |graver, degree| {
            graver * i32::from(merge) + i32::from(self[degree])
        })
    }
}

/// The days that one condition still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    pub track: Track,
    pub degree: Degree,
    pub days: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bond {
    /// None once it is broken.
    pub die: Option<Die>,
    /// Sizes that it is worse until the next rest.
    pub quarrels: u8,
    pub is_hostile: bool,
}

impl Character {
    fn new(given: &CharacterFile, merge: u16) -> Self {
        let (points, loads) = (&given.counters, &given.conditions);
        Self {
            counters: [points.stress, points.emotion, points.tension]
                .map(Option::unwrap_or_default),
            conditions: [&loads.wound, &loads.emotion, &loads.addiction]
                .map(|load| Conditions::merged(load, merge)),
            bonds: given
                .bonds
                .iter()
                .map(|bond| Bond {
                    die: Some(bond.die),
                    quarrels: 0,
                    is_hostile: bond.hostile,
                })
                .collect(),
            ..Self::default()
        }
    }

    pub fn points(&self, counter: Counter) -> u32 {
        self.counters[counter.index()]
    }

    pub fn on(&self, track: Track) -> Conditions {
        self.conditions[track.index()]
    }
}

impl State {
    pub fn new(file: &File) -> Self {
        Self {
            seating: Seating::listed(file.party.len()),
            party: Party::default(),
            wins: Vec::new(),
            characters: file
                .party
                .iter()
                .map(|given| Character::new(given, file.rules.merge))
                .collect(),
        }
    }
}

impl Index<CharacterId> for State {
    type Output = Character;

    fn index(&self, who: CharacterId) -> &Character {
        &self.characters[who.index()]
    }
}

impl IndexMut<CharacterId> for State {
    fn index_mut(&mut self, who: CharacterId) -> &mut Character {
        &mut self.characters[who.index()]
    }
}
