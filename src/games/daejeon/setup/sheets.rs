//! What never changes about a character, a zone or an objective.

use super::Map;
use super::file::{Barrier, File, ObjectiveFile};
use crate::dice::Probability;
use crate::engine::{CharacterId, Id, Per, Set};
use crate::games::daejeon::terms::*;
use crate::text::Word;

/// What a sheet adds to one kind of roll.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Bonus {
    pub aspect: i8,
    pub flaw: i8,
    /// With the stat.
    pub total: i8,
}

/// What never changes about a character.
#[derive(Clone, Copy, Default)]
#[repr(align(128))]
pub struct CharacterSheet {
    stats: [i8; 3],
    /// By the stat that is rolled, as are the next two.
    plain: [Bonus; 3],
    on_defence: [Bonus; 3],
    on_rolls: Per<Roll, [Bonus; 3]>,
    /// The actions that one of their items is for.
    pub equipped: Set<Action>,
    /// The actions that an aspect, a flaw or an item names.
    pub particular: Set<Action>,
    max_health: [i8; 3],
    spends: [bool; 5],
    pub resolve_uses: ResolveUses,
    /// The rolls that the player pays for.
    pub decisive: Set<Roll>,
    pub compel: Probability,
    /// Those whose `who` includes the character.
    pub objectives: Set<ObjectiveId>,
    /// They are out of play until this is done.
    pub awaits: Option<ObjectiveId>,
    pub defence: DefenceHabit,
    pub bargain: BargainHabit,
    pub compels: CompelHabit,
}

impl CharacterSheet {
    pub fn new(who: CharacterId, file: &File) -> Self {
        let character = &file.party[who.index()];
        let objectives = ObjectiveId::first(file.objectives.len());
        let by_stat =
            |value: &dyn Fn(Stat) -> i8| [Stat::Physical, Stat::Mental, Stat::Social].map(value);
        let on = |occasion: Option<Occasion>| {
            [Stat::Physical, Stat::Mental, Stat::Social].map(|stat| {
                let occasion = occasion.unwrap_or(stat.into());
                let (aspect, flaw) = (
                    character.best_aspect(occasion, stat),
                    character.worst_flaw(occasion, stat),
                );
                Bonus {
                    aspect,
                    flaw,
                    total: character.stat(stat) + aspect - flaw,
                }
            })
        };
        let named = || {
            let helped = character.aspects.iter().flat_map(|aspect| &aspect.helps);
            helped.chain(character.flaws.iter().flat_map(|flaw| &flaw.hinders))
        };
        let (plain, named_rolls): (_, Set<Roll>) = (
            on(None),
            named().filter_map(|occasion| occasion.roll()).collect(),
        );
        let on_roll = |&roll: &Roll| {
            if named_rolls.contains(roll) {
                on(Some(Occasion::Roll(roll)))
            } else {
                plain
            }
        };
        Self {
            stats: by_stat(&|stat| character.stat(stat)),
            plain,
            on_defence: on(Some(Occasion::DEFENCE)),
            on_rolls: Roll::ALL.iter().map(on_roll).collect(),
            equipped: character
                .items()
                .flat_map(|(_, item, _)| &item.helps)
                .filter_map(|occasion| occasion.action())
                .collect(),
            particular: named().filter_map(|occasion| occasion.action()).collect(),
            max_health: by_stat(&|stat| (file.rules.health_base + character.stat(stat)).max(0)),
            spends: std::array::from_fn(|index| character.spend.contains(&Spend::ALL[index])),
            decisive: character.decisive.iter().copied().collect(),
            compel: character.strongest_compel().1,
            objectives: objectives
                .filter(|id| file.objectives[id.index()].is_for(character))
                .collect(),
            awaits: file.awaited_by(character),
            resolve_uses: ResolveUses::of(&character.spend),
            defence: character.defence,
            bargain: character.bargain,
            compels: character.compels,
        }
    }

    pub fn stat(&self, stat: Stat) -> i32 {
        self.stats[stat.index()].into()
    }

    #[inline(always)]
    pub fn bonus_on(&self, occasion: Occasion, stat: Stat) -> Bonus {
        let by_stat = match occasion {
            Occasion::Stat(_) => &self.plain,
            Occasion::Defence(_) => &self.on_defence,
            Occasion::Roll(roll) => &self.on_rolls[roll],
        };
        by_stat[stat.index()]
    }

    /// With the aspects and flaws of the stat alone.
    pub fn bonus(&self, stat: Stat) -> i32 {
        self.plain[stat.index()].total.into()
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
