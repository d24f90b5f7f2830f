//! What never changes about a character or a zone.

use super::Exit;
use super::file::{Barrier, CharacterFile, ZoneFile};
use super::rulebook::Rulebook;
use crate::dice::Probability;
use crate::games::daejeon::terms::*;
use crate::text::Word;

/// What never changes about a character.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct CharacterSheet {
    stats: [i32; 3],
    aspects: [i32; 3],
    max_health: [i8; 3],
    spends: [bool; 5],
    pub resolve_uses: ResolveUses,
    pub compel: Probability,
    pub defence: DefenceHabit,
    pub bargain: Bargain,
    pub compels: CompelHabit,
}

impl CharacterSheet {
    pub fn new(character: &CharacterFile, rules: &Rulebook) -> Self {
        let by_stat =
            |value: &dyn Fn(Stat) -> i8| [Stat::Physical, Stat::Mental, Stat::Social].map(value);
        Self {
            stats: by_stat(&|stat| character.stat(stat)).map(i32::from),
            aspects: by_stat(&|stat| character.best_aspect(stat)).map(i32::from),
            max_health: by_stat(&|stat| (rules.health_base + character.stat(stat)).max(0)),
            spends: std::array::from_fn(|index| character.spend.contains(&Spend::ALL[index])),
            compel: character
                .aspects
                .iter()
                .map(|aspect| aspect.compel.value())
                .fold(0.0, f64::max)
                .into(),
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

/// The uses of Resolve that are open to a defender.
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

impl ZoneSheet {
    pub fn new(zone: &ZoneFile, onward: Option<Exit>, rules: &Rulebook) -> Self {
        let by_pressure =
            |pressure: usize| rules.action_difficulty[pressure.min(MAX_PRESSURE.into())];
        Self {
            growth: zone.growth,
            horror: zone.horror,
            max_pressure: zone.max_pressure,
            difficulty: std::array::from_fn(|pressure| {
                zone.difficulty.unwrap_or(by_pressure(pressure))
            }),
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
