//! Random scenarios, for property tests.

use super::setup::language::{Operator, Variable};
pub use super::terms::Action;
use super::terms::*;
use crate::dice::{Dice, Seed, Seeded};
use crate::text::Word;
use std::ops::RangeInclusive;

/// Writes a valid scenario that depends only on its seed.
pub struct Author(Seeded);

impl Author {
    pub fn new(seed: u64) -> Self {
        Self(Seeded::new(Seed(seed), 0))
    }

    fn number(&mut self, range: RangeInclusive<i32>) -> i32 {
        let sides = (range.end() - range.start() + 1) as u8;
        range.start() + i32::from(self.0.die(sides, |_| ()).0) - 1
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.number(0..=items.len() as i32 - 1) as usize]
    }

    fn word<W: Word>(&mut self) -> &'static str {
        self.one_of(W::ALL).key()
    }

    /// The text, or one time in two nothing.
    fn maybe(&mut self, text: impl FnOnce(&mut Self) -> String) -> String {
        if self.one_of(&[true, false]) {
            text(self)
        } else {
            String::new()
        }
    }

    fn several(&mut self, count: i32, text: impl Fn(&mut Self, i32) -> String) -> String {
        (0..count).map(|index| text(self, index)).collect()
    }

    fn comparison(&mut self) -> String {
        let variable = self.one_of(Variable::ALL);
        let value = match variable {
            Variable::Position | Variable::AllyPosition => self.word::<Position>().to_owned(),
            _ => self.number(0..=5).to_string(),
        };
        format!("{} {} {value}", variable.key(), self.word::<Operator>())
    }

    fn condition(&mut self, depth: u8) -> String {
        match self.number(0..=4) {
            0 if depth > 0 => format!("not ({})", self.condition(depth - 1)),
            1 | 2 if depth > 0 => {
                let link = self.one_of(&["and", "or"]);
                format!(
                    "({} {link} {})",
                    self.condition(depth - 1),
                    self.condition(depth - 1)
                )
            }
            _ => self.comparison(),
        }
    }

    fn line(&mut self) -> String {
        let action = self.one_of(&Action::ALL[1..]).key();
        let condition = self.maybe(|author| format!(" if {}", author.condition(2)));
        format!("{action}{condition}")
    }

    fn character(&mut self, index: i32) -> String {
        let stats = ["physical", "mental", "social"]
            .map(|stat| format!("{stat} = {}\n", self.number(-1..=3)));
        let health = self.maybe(|author| {
            let (physical, mental) = (author.number(0..=5), author.number(0..=5));
            format!("health = {{ physical = {physical}, mental = {mental} }}\n")
        });
        let position = self.one_of(&Position::ALL[..7]).key();
        let (bargain, defence) = (self.word::<Bargain>(), self.word::<DefenceHabit>());
        let lines = self.several(10, |author, _| format!("'{}', ", author.line()));
        format!(
            "[[party]]\nname = 'c{index}'\n{}{health}position = '{position}'\n\
             bargain = '{bargain}'\ndefence = '{defence}'\ntactic = [{lines}]\n\
             aspects = [{{ name = 'x', compel = 0.2 }}]\n",
            stats.concat()
        )
    }

    fn exit(&mut self, to: i32) -> String {
        let work = self.maybe(|author| format!(", work = {}", author.number(1..=2)));
        let obstacle = self.one_of(&[0, 0, 11]);
        format!("{{ to = 'z{to}', obstacle = {obstacle}{work} }}, ")
    }

    /// Each zone leads to an earlier one, so that the map is whole.
    fn zone(&mut self, index: i32) -> String {
        let exits = self.several(index.min(2), |author, _| {
            let to = author.number(0..=index - 1);
            author.exit(to)
        });
        let barrier = self.maybe(|author| {
            let (integrity, arrival) = (author.number(1..=2), author.one_of(&["safe", "steady"]));
            format!(
                "barrier = {{ defence = 12, integrity = {integrity} }}\narrival = '{arrival}'\n"
            )
        });
        format!(
            "[[zone]]\nname = 'z{index}'\npressure = {}\ngrowth = {}\nhorror = {}\n\
             materials = {}\ncover = '{}'\nexits = [{exits}]\n{barrier}",
            self.number(0..=4),
            self.one_of(&[0.0, 0.4]),
            self.one_of(&[0.0, 0.4]),
            self.one_of(&[true, false]),
            self.one_of(&Position::ALL[3..7]).key(),
        )
    }

    fn group(&mut self, index: i32) -> String {
        format!(
            "[[npc]]\nname = 'g{index}'\nsize = {}\nhelpless = {}\norganization = {}\n",
            self.number(1..=8),
            self.number(0..=4),
            self.number(0..=3),
        )
    }

    fn event(&mut self, zones: i32, rounds: i32) -> String {
        format!(
            "[[event]]\nround = {}\nzone = 'z{}'\npressure = {}\n{} = true\n",
            self.number(1..=rounds),
            self.number(0..=zones - 1),
            self.number(-2..=2),
            self.one_of(&["shock", "breach", "relief"]),
        )
    }

    pub fn scenario(&mut self, characters: i32, rounds: i32) -> String {
        let (zones, groups) = (self.number(2..=5), self.number(0..=2));
        [
            format!("rounds = {rounds}\n"),
            format!(
                "rules.action.self_rescue = {}\n",
                self.one_of(&[true, false])
            ),
            format!("rules.npc.idle_defence = {}\n", self.one_of(&[0, 12])),
            format!("goal = 'z{}'\n", zones - 1).repeat(self.one_of(&[0, 1, 1])),
            self.several(characters, Self::character),
            self.several(zones, Self::zone),
            self.several(groups, Self::group),
            self.several(2, |author, _| author.event(zones, rounds)),
        ]
        .concat()
    }
}
