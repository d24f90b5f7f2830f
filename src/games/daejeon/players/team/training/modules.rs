//! The modules that `team` is trained on: escapes and sieges of many shapes, under varied rules.

use crate::dice::Seed;
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::setup::file::{
    Barrier, CharacterFile, Door, EventFile, ExitFile, File, Strained, ZoneFile,
};
use crate::games::daejeon::terms::{BargainHabit, Position, Route, Stat};
use crate::scenario::Source;
use crate::text::{Lang, Word};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::ops::RangeInclusive;

const GOAL: &str = "goal";

/// One of everything, at its defaults, to be copied and changed.
pub fn blank() -> File {
    let text = "party = [{ name = 'a', aspects = ['trade'], flaws = ['flaw'] }]
        zone = [{ name = 'a', exits = ['b'] }, 'b']
        npc = [{ name = 'a', size = 1 }]
        objective = [{ name = 'a', zone = 'a' }]
        event = [{ round = 1, zone = 'a', shock = true }]";
    let draft = crate::games::open(Source::new("blank.toml", text), Lang::En).ok();
    let loaded = draft.and_then(|draft| Daejeon::load(&draft).ok());
    loaded.expect("it is a valid scenario").0.file
}

/// Writes a module that depends only on its seed.
pub struct Author<'a> {
    blank: &'a File,
    file: File,
    random: Xoshiro256PlusPlus,
}

impl<'a> Author<'a> {
    pub fn new(blank: &'a File, seed: Seed) -> Self {
        let file = File {
            party: Vec::new(),
            zones: Vec::new(),
            groups: Vec::new(),
            objectives: Vec::new(),
            events: Vec::new(),
            ..blank.clone()
        };
        Self {
            blank,
            file,
            random: Xoshiro256PlusPlus::seed_from_u64(!seed.0),
        }
    }

    fn number(&mut self, range: RangeInclusive<u16>) -> u16 {
        self.random.random_range(range)
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[usize::from(self.number(0..=items.len() as u16 - 1))]
    }

    fn percent(&mut self, chance: u16) -> bool {
        self.number(1..=100) <= chance
    }

    /// Any but the goal, which is added last.
    fn some_zone(&mut self) -> usize {
        self.number(0..=self.file.zones.len() as u16 - 1).into()
    }

    fn name(&self, zone: usize) -> String {
        self.file.zones[zone].name.clone()
    }

    fn add_zone(&mut self, pressures: &[u8]) -> usize {
        let mut zone = ZoneFile {
            name: self.file.zones.len().to_string(),
            pressure: self.one_of(pressures),
            growth: self
                .one_of(&[0.0, 0.0, 0.0, 0.0, 0.1, 0.2, 0.2, 0.3, 0.4, 0.5])
                .into(),
            max_pressure: self.one_of(&[5, 5, 5, 5, 4, 3]),
            horror: self.one_of(&[0.0, 0.0, 0.0, 0.0, 0.2, 0.3, 0.6]).into(),
            cover: self.one_of(&[
                Position::Steady,
                Position::Steady,
                Position::Covered,
                Position::WellCovered,
            ]),
            materials: self.percent(88),
            exits: Vec::new(),
            ..self.blank.zones[0].clone()
        };
        zone.max_pressure = zone.max_pressure.max(zone.pressure);
        if self.percent(10) {
            zone.arrival = self.one_of(&[Position::Exposed, Position::Exposed, Position::Covered]);
            zone.cover = self.one_of(&[zone.arrival, zone.cover.max(zone.arrival)]);
        }
        if self.percent(5) {
            zone.difficulty = Some(self.number(9..=15).into());
        }
        if self.percent(6) {
            zone.spread = Some(self.one_of(&[0.3, 0.5]).into());
        }
        self.file.zones.push(zone);
        self.file.zones.len() - 1
    }

    fn fortify(&mut self, zone: usize) {
        let barrier = Barrier {
            defence: self.number(11..=16).into(),
            integrity: self.number(1..=6),
            falls_to: Position::Covered,
        };
        let is_inside = self.percent(85);
        let zone = &mut self.file.zones[zone];
        zone.barrier = Some(barrier);
        if is_inside {
            zone.arrival = Position::Safe;
        }
    }

    fn join(&mut self, from: usize, to: String) -> &mut ExitFile {
        let mut exit = ExitFile {
            to,
            ..self.blank.zones[0].exits[0].clone()
        };
        match self.number(1..=20) {
            ..=12 => {}
            13..=15 => exit.obstacle = self.one_of(&[10, 12, 12, 14, 14, 16]),
            16..=19 => exit.work = self.one_of(&[1, 1, 2, 2, 3, 3, 5]),
            _ => (exit.obstacle, exit.work) = (12, 2),
        }
        self.file.zones[from].exits.push_mut(exit)
    }

    fn character(&mut self, number: u16) -> CharacterFile {
        let mut stats = self.one_of(&[
            [2, 1, 0],
            [2, 0, 0],
            [1, 1, 0],
            [2, 1, -1],
            [3, 0, -1],
            [1, 0, 0],
            [1, 0, -1],
            [0, 0, 0],
            [2, 1, 0],
            [1, 1, 0],
            [1, 0, 0],
            [3, 1, 0],
            [2, 2, 1],
            [4, 0, -2],
        ]);
        stats.shuffle(&mut self.random);
        let [physical, mental, social] = stats;
        let mut character = CharacterFile {
            name: number.to_string(),
            physical,
            mental,
            social,
            zone: None,
            position: None,
            ..self.blank.party[0].clone()
        };
        character.aspects[0].bonus = self.one_of(&[0, 1, 1, 1, 2]);
        if self.percent(80) {
            character.aspects[0].helps = vec![self.one_of(Stat::ALL).into()];
        }
        if self.percent(25) {
            let flaw = &mut character.flaws[0];
            (flaw.penalty, flaw.hinders) = (
                self.one_of(&[0, 1, 1, 2]),
                vec![self.one_of(Stat::ALL).into()],
            );
            flaw.compel = self.one_of(&[0.0, 0.1, 0.1]).into();
        }
        character.resolve = Some(self.one_of(&[1, 1, 1, 1, 1, 1, 0, 2, 3]));
        if self.percent(12) {
            character.bargain = self.one_of(BargainHabit::ALL);
        }
        character
    }

    /// Stages with forks, and perhaps loops, side rooms, a timetable and a horde at the door.
    fn escape(&mut self) {
        let stages = self.one_of(&[0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 5, 7]);
        self.file.rounds = 2 + 2 * stages + self.one_of(&[1, 3, 5, 6, 7, 8, 9, 10, 14]);
        let mut stage = vec![self.add_zone(if stages == 0 {
            &[1, 2, 3, 4]
        } else {
            &[0, 0, 0, 0, 1, 1, 2, 3]
        })];
        for _ in 0..stages {
            let width = self.one_of(&[1, 1, 2, 2, 2, 3]);
            let next: Vec<usize> = (0..width)
                .map(|_| self.add_zone(&[0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4]))
                .collect();
            for (place, &from) in stage.iter().enumerate() {
                for (other, &to) in next.iter().enumerate() {
                    if place == 0 || other == 0 || self.percent(70) {
                        self.join(from, self.name(to));
                    }
                }
            }
            if width > 1 && self.percent(20) {
                self.join(next[0], self.name(next[1]));
            }
            stage = next;
        }
        let rounds = self.file.rounds;
        let opens = self.percent(35).then(|| self.number(2..=rounds));
        let closes = opens
            .filter(|_| self.percent(75))
            .map(|opens| opens + self.number(1..=4));
        for &from in &stage {
            let exit = self.join(from, GOAL.into());
            (exit.opens, exit.closes) = (opens, closes);
            if opens.is_some() && from % 4 != 0 {
                (exit.work, exit.obstacle) = (0, 0);
            }
        }
        if self.percent(10) {
            let (zone, closes) = (self.some_zone(), self.number(2..=rounds));
            let is_early = self.percent(50);
            if let Some(exit) = self.file.zones[zone]
                .exits
                .first_mut()
                .filter(|exit| exit.opens.is_none())
            {
                *(if is_early {
                    &mut exit.closes
                } else {
                    &mut exit.opens
                }) = Some(closes);
            }
        }
        if self.percent(10) {
            let zone = self.some_zone();
            self.fortify(zone);
        }
        (self.file.goal, self.file.must_escape) = (Some(GOAL.into()), true);
        if self.percent(4) {
            self.file.route = self.one_of(&[Route::Quietest, Route::Shortest]);
        }
    }

    fn siege(&mut self) {
        self.file.rounds = self.one_of(&[2, 4, 6, 6, 7, 8, 9, 10, 10, 11, 12, 16]);
        let start = self.add_zone(&[0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4]);
        if self.percent(35) {
            self.fortify(start);
        }
        for _ in 0..self.one_of(&[0, 0, 1, 1, 2, 2, 3]) {
            let from = if self.percent(75) {
                start
            } else {
                self.some_zone()
            };
            let room = self.add_zone(&[0, 1, 1, 2, 2, 3, 4]);
            self.join(from, self.name(room));
            if self.percent(8) {
                self.fortify(room);
            }
        }
    }

    /// A zone that is there already, or a new side room.
    fn place_for_something(&mut self) -> String {
        let mut zone = self.some_zone();
        if self.percent(60) {
            let room = self.add_zone(&[0, 0, 1, 1, 2, 2, 3]);
            self.join(room, self.name(zone));
            zone = room;
        }
        self.name(zone)
    }

    fn add_objective(&mut self) {
        let mut objective = self.blank.objectives[0].clone();
        objective.name = self.file.objectives.len().to_string();
        objective.zone = Some(self.place_for_something());
        (objective.stat, objective.work) = (self.one_of(Stat::ALL), self.one_of(&[1, 1, 1, 2, 3]));
        objective.difficulty = self.percent(25).then(|| self.number(10..=15).into());
        objective.until = self.percent(25).then(|| self.number(2..=self.file.rounds));
        if self.percent(65) {
            let chosen = self.file.party.iter().take(self.random.random_range(1..=2));
            objective.who = Some(chosen.map(|character| character.name.clone()).collect());
        }
        self.file.objectives.push(objective);
    }

    fn add_group(&mut self) {
        let mut group = self.blank.groups[0].clone();
        group.name = self.file.groups.len().to_string();
        group.zone = self.percent(25).then(|| self.place_for_something());
        group.size = if self.percent(85) {
            self.number(4..=16)
        } else {
            self.number(1..=40)
        };
        (group.helpless, group.organization) = (
            self.one_of(&[0, 0, 0, 1, 3, 3, 6]),
            self.one_of(&[0, 0, 0, 1, 1, 2, 3]),
        );
        self.file.groups.push(group);
    }

    fn add_event(&mut self) {
        let (zone, last) = (self.some_zone(), self.file.rounds);
        let round = if self.percent(50) {
            self.number(1..=2)
        } else {
            self.number(1..=last)
        };
        let event = EventFile {
            round,
            zone: Some(self.name(zone)),
            pressure: self.one_of(&[1, 1, 2, 2, 2, 3, 3, 4, 0, -1]),
            shock: self.percent(60),
            ..self.blank.events[0].clone()
        };
        self.file.events.push(event);
    }

    fn add_horde(&mut self) {
        let near = if self.percent(75) {
            0
        } else {
            self.some_zone()
        };
        let street = self.add_zone(&[5, 5, 4]);
        self.file.zones[street].spread = Some(self.one_of(&[0.3, 0.5, 0.7, 1.0]).into());
        let door = self.percent(80).then(|| Door {
            defence: self.number(12..=15).into(),
            integrity: self.number(1..=5),
        });
        let exit = self.join(street, self.name(near));
        (exit.door, exit.work) = (door, 0);
    }

    /// As a GM would write the file some rounds in.
    fn wear_down(&mut self) {
        let is_scattered = self.percent(50);
        for index in 0..self.file.party.len() {
            let (mut character, base) =
                (self.file.party[index].clone(), self.file.rules.health_base);
            let mut health = |stat: i8| {
                self.percent(45)
                    .then(|| (self.number(0..=6) as i8).min(base + stat))
            };
            (character.health.physical, character.health.mental) =
                (health(character.physical), health(character.mental));
            character.position = self.percent(35).then(|| self.one_of(&Position::ALL[..6]));
            character.strained = Strained::Once(self.one_of(&[0, 0, 0, 2]));
            character.bitten_in = (index > 0 && self.percent(6)).then_some(0);
            if is_scattered && self.percent(50) {
                let zone = self.some_zone();
                character.zone = Some(self.name(zone));
            }
            self.file.party[index] = character;
        }
    }

    fn vary_rules(&mut self) {
        let mut rules = self.file.rules.clone();
        match self.number(0..=13) {
            0 => {
                let shift = self.one_of(&[-2, -1, 1, 2]);
                rules.action_difficulty =
                    rules.action_difficulty.map(|difficulty| difficulty + shift);
            }
            1 => {
                rules.action_difficulty =
                    self.one_of(&[[12; 6], [10, 10, 13, 13, 14, 14], [8, 10, 12, 14, 16, 18]])
            }
            2 => rules.strain_penalty = self.one_of(&[0, 2]),
            3 => rules.most_strains = self.one_of(&[0, 1]),
            4 => rules.idle_defence = self.one_of(&[0, 11, 13, 14]),
            5 => rules.bite_chance = self.one_of(&[0.0, 0.25, 1.0]).into(),
            6 => rules.health_base = self.one_of(&[4, 5, 8]),
            7 => rules.self_rescue = true,
            8 => rules.defence_damage = self.one_of(&[[0, 0, 1], [1, 1, 2], [0, 2, 3]]),
            9 => rules.defence_bands = self.one_of(&[[1, 3], [3, 6]]),
            10 => rules.check_bands = self.one_of(&[[-5, -2, 0, 2, 4], [-7, -4, -1, 2, 4]]),
            11 | 12 => {
                rules.strain_rounds =
                    self.one_of(&[[0, 2], [1, 2], [2, 2], [2, 8], [4, 6], [5, 10]])
            }
            _ => rules.fear = self.one_of(&[10, 14]),
        }
        self.file.rules = rules;
    }

    pub fn module(mut self) -> File {
        for _ in 0..self.one_of(&[0, 0, 0, 0, 0, 0, 1, 2]) {
            self.vary_rules();
        }
        let size = self.one_of(&[1, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 6, 8]);
        self.file.party = (0..size).map(|number| self.character(number)).collect();
        let is_escape = self.percent(68);
        if is_escape {
            self.escape()
        } else {
            self.siege()
        }
        for _ in 0..self.one_of(if is_escape {
            &[0, 0, 0, 0, 0, 1, 1, 2]
        } else {
            &[0, 0, 0, 0, 0, 0, 0, 1]
        }) {
            self.add_objective();
        }
        for _ in 0..self.one_of(&[0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2]) {
            self.add_group();
        }
        for _ in 0..self.one_of(&[0, 0, 0, 1, 1, 2]) {
            self.add_event();
        }
        if self.percent(20) {
            self.wear_down();
        }
        if self.percent(if is_escape { 25 } else { 10 }) {
            self.add_horde();
        }
        if is_escape {
            self.file.zones.push(ZoneFile {
                name: GOAL.into(),
                exits: Vec::new(),
                ..self.blank.zones[0].clone()
            });
        }
        self.file
    }
}
