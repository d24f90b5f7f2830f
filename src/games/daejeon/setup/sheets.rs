//! What never changes about a character, a zone or an objective.

use super::Map;
use super::file::{Barrier, File, ObjectiveFile};
use crate::dice::Probability;
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::terms::*;
use crate::text::Word;

/// What never changes about a character.
#[derive(Clone, Copy, Default)]
#[repr(align(128))]
pub struct CharacterSheet {
    stats: [i32; 3],
    aspects: [i32; 3],
    flaws: [i32; 3],
    /// The sum of those three, which every roll needs.
    bonuses: [i32; 3],
    max_health: [i8; 3],
    spends: [bool; 5],
    pub resolve_uses: ResolveUses,
    /// The rolls that the player pays for.
    pub decisive: Set<Roll>,
    pub compel: Probability,
    /// Those whose `who` includes the character.
    pub objectives: Set<ObjectiveId>,
    pub defence: DefenceHabit,
    pub bargain: Bargain,
    pub compels: CompelHabit,
}

impl CharacterSheet {
    pub fn new(who: CharacterId, file: &File) -> Self {
        let character = &file.party[who.index()];
        let objectives = ObjectiveId::first(file.objectives.len());
        let by_stat =
            |value: &dyn Fn(Stat) -> i8| [Stat::Physical, Stat::Mental, Stat::Social].map(value);
        let stats = by_stat(&|stat| character.stat(stat)).map(i32::from);
        let aspects = by_stat(&|stat| character.best_aspect(stat)).map(i32::from);
        let flaws = by_stat(&|stat| character.worst_flaw(stat)).map(i32::from);
        Self {
            stats,
            aspects,
            flaws,
            bonuses: std::array::from_fn(|stat| stats[stat] + aspects[stat] - flaws[stat]),
            max_health: by_stat(&|stat| (file.rules.health_base + character.stat(stat)).max(0)),
            spends: std::array::from_fn(|index| character.spend.contains(&Spend::ALL[index])),
            decisive: character.decisive.iter().copied().collect(),
            compel: character.strongest_compel().1,
            objectives: objectives
                .filter(|id| file.objectives[id.index()].is_for(character))
                .collect(),
            resolve_uses: ResolveUses::of(&character.spend),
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

    pub fn flaw(&self, stat: Stat) -> i32 {
        self.flaws[stat.index()]
    }

    pub fn bonus(&self, stat: Stat) -> i32 {
        self.bonuses[stat.index()]
    }

    pub fn max_health(&self, stat: Stat) -> i8 {
        self.max_health[stat.index()]
    }

    pub fn spends(&self, on: Spend) -> bool {
        self.spends[on.index()]
    }
}

/// The uses of Resolve that are open on one roll.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ResolveUses(u8);

impl ResolveUses {
    pub const NONE: Self = Self(0);
    pub const COUNT: usize = 8;

    pub fn of(spends: &[Spend]) -> Self {
        Self(
            spends
                .iter()
                .filter(|&&spend| matches!(spend, Spend::Boost | Spend::Reroll | Spend::Hold))
                .fold(0, |uses, spend| uses | 1 << spend.index()),
        )
    }

    pub fn allow(self, spend: Spend) -> bool {
        self.0 >> spend.index() & 1 == 1
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }
}

/// What never changes about a zone.
#[derive(Clone, Copy, Default)]
#[repr(align(128))]
pub struct ZoneSheet {
    pub growth: Probability,
    pub spread: Probability,
    pub horror: Probability,
    pub max_pressure: u8,
    /// Of an action here, by pressure.
    difficulty: [i32; 8],
    pub arrival: Position,
    pub materials: bool,
    pub barrier: Option<Barrier>,
    /// By itself, or from a neighbour that spreads.
    pub can_grow: bool,
}

impl ZoneSheet {
    pub fn new(id: ZoneId, file: &File, map: &Map) -> Self {
        let (zone, rules) = (&file.zones[id.index()], &file.rules);
        let is_spread_into = map
            .exits(id)
            .iter()
            .any(|exit| file.spread(exit.to).is_possible());
        let by_pressure =
            |pressure: usize| rules.action_difficulty[pressure.min(MAX_PRESSURE.into())];
        Self {
            growth: zone.growth,
            spread: file.spread(id),
            horror: zone.horror,
            max_pressure: zone.max_pressure,
            difficulty: std::array::from_fn(|pressure| {
                zone.difficulty.unwrap_or(by_pressure(pressure))
            }),
            arrival: zone.arrival,
            materials: zone.materials,
            barrier: zone.barrier,
            can_grow: zone.growth.is_possible() || is_spread_into,
        }
    }

    pub fn difficulty(&self, pressure: u8) -> i32 {
        self.difficulty[usize::from(pressure) % self.difficulty.len()]
    }
}

/// What never changes about an objective.
pub struct ObjectiveSheet {
    pub zone: ZoneId,
    pub stat: Stat,
    /// None for the zone's.
    pub difficulty: Option<i32>,
}

impl ObjectiveSheet {
    pub fn new(objective: &ObjectiveFile, file: &File) -> Self {
        Self {
            zone: file.zone_id(objective.zone.as_ref()),
            stat: objective.stat,
            difficulty: objective.difficulty,
        }
    }
}
