//! Random scenarios, for property tests.

use super::setup::language::{Operator, Sort, Variable};
pub use super::terms::Action;
use super::terms::*;
use crate::dice::{Dice, Seed, Seeded};
use crate::engine::TurnOrder;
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

    /// Every scenario has the zones `z0` and `z1`.
    fn comparison(&mut self) -> String {
        let variable = self.one_of(Variable::ALL);
        let of_its_sort: Vec<_> = Variable::ALL
            .iter()
            .filter(|other| other.sort() == variable.sort())
            .collect();
        let (other, operator) = (self.one_of(&of_its_sort).key(), self.word::<Operator>());
        let (operator, value) = match (variable.sort(), self.number(0..=3)) {
            (Sort::Zone, _) => (
                self.one_of(&["==", "!="]),
                format!("z{}", self.number(0..=1)),
            ),
            (Sort::Position, 0) => (operator, other.to_owned()),
            (Sort::Position, _) => (operator, self.word::<Position>().to_owned()),
            (Sort::Number, 0) => (operator, format!("{other} {:+}", self.number(-2..=2))),
            (Sort::Number, _) => (operator, self.number(0..=5).to_string()),
        };
        let mut sides = [variable.key(), &value];
        sides.rotate_left(self.one_of(&[0, 0, 1]));
        sides.join(&format!(" {operator} "))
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
        let action = self.one_of(&Action::ALL[1..]);
        let to = self.maybe(|author| {
            format!(" to z{}", author.number(0..=1)).repeat(action.can_name_a_zone().into())
        });
        let condition = self.maybe(|author| format!(" if {}", author.condition(2)));
        let whom = if action.can_name_a_character() && condition.is_empty() {
            " c0"
        } else {
            ""
        };
        format!("{}{whom}{to}{condition}", action.key())
    }

    fn character(&mut self, index: i32) -> String {
        let stats = ["physical", "mental", "social"]
            .map(|stat| format!("{stat} = {}\n", self.number(-1..=3)));
        let health = self.maybe(|author| {
            let (physical, mental) = (author.number(0..=5), author.number(0..=5));
            format!("health = {{ physical = {physical}, mental = {mental} }}\n")
        });
        let position = self.one_of(&Position::ALL[..7]).key();
        let (bargain, defence) = (self.word::<BargainHabit>(), self.word::<DefenceHabit>());
        let lines = self.several(10, |author, _| format!("'{}', ", author.line()));
        format!(
            "[[party]]\nname = 'c{index}'\n{}{health}position = '{position}'\n\
             bargain = '{bargain}'\ndefence = '{defence}'\ntactic = [{lines}]\n\
             aspects = [{{ name = 'x', compel = 0.2 }}]\nflaws = [{{ name = 'y', penalty = {} }}]\n",
            stats.concat(),
            self.number(0..=1)
        )
    }

    fn exit(&mut self, to: i32) -> String {
        let work = self.maybe(|author| format!(", work = {}", author.number(1..=2)));
        let obstacle = self.one_of(&[0, 0, 11]);
        let more = self.one_of(&[
            "",
            "",
            ", opens = 2",
            ", closes = 4",
            ", door = { defence = 12, integrity = 2 }",
        ]);
        format!("{{ to = 'z{to}', obstacle = {obstacle}{work}{more} }}, ")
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
            "[[event]]\nround = {}\nzone = 'z{}'\npressure = {}\n{} = true\n{}",
            self.number(1..=rounds),
            self.number(0..=zones - 1),
            self.number(-2..=2),
            self.one_of(&["shock", "breach", "relief"]),
            self.one_of(&[
                "",
                "until = 9\nchance = 0.4\n",
                "until = 9\nchance = 0.6\nonce = true\n"
            ]),
        )
    }

    fn objective(&mut self, index: i32, zones: i32) -> String {
        format!(
            "[[objective]]\nname = 'o{index}'\nzone = 'z{}'\nstat = '{}'\nwork = {}\nuntil = {}\n{}",
            self.number(0..=zones - 2),
            self.word::<Stat>(),
            self.number(1..=2),
            self.number(2..=6),
            self.maybe(|_| "who = ['c0']\n".into()),
        )
    }

    fn house_rules(&mut self) -> String {
        let dice = ["3d6", "2d10", "4d6kh3", "2d8!"];
        format!(
            "rules.dice = {{ check = '{}', onslaught = '{}' }}\nrules.onslaught.roll = '{}'\n\
             rules.stress = {{ levels = [5, 4, {}, 1], applies = '{}' }}\n",
            self.one_of(&dice),
            self.one_of(&dice),
            self.word::<OnslaughtRoll>(),
            self.number(1..=4),
            self.word::<StressScope>(),
        )
    }

    /// One in three has house rules, an item, and if it can someone to be found.
    pub fn scenario(&mut self, characters: i32, rounds: i32) -> String {
        let plain = self.scenario_by_the_book(characters, rounds);
        if self.number(1..=3) > 1 {
            return plain;
        }
        let item =
            "aspects = [{ name = 'z', bonus = 2, helps = ['move', 'hold-position'], uses = 2 }, ";
        let found = format!("name = 'c{}'\n", characters - 1);
        let joins = "joins = 'o0'\n".repeat((characters > 1 && plain.contains("'o0'")).into());
        let varied = plain.replacen("aspects = [", item, 1);
        self.house_rules() + &varied.replace(&found, &(found.clone() + &joins))
    }

    fn scenario_by_the_book(&mut self, characters: i32, rounds: i32) -> String {
        let (zones, groups) = (self.number(2..=5), self.number(0..=2));
        [
            format!("rounds = {rounds}\n"),
            format!(
                "rules.action.self_rescue = {}\n",
                self.one_of(&[true, false])
            ),
            format!("rules.npc.idle_defence = {}\n", self.one_of(&[0, 12])),
            format!("rules.crowd.spread = {}\n", self.one_of(&[0.0, 0.5])),
            format!("rules.turn.order = '{}'\n", self.word::<TurnOrder>()),
            format!(
                "goal = 'z{}'\nmust_escape = {}\n",
                zones - 1,
                self.one_of(&[true, false])
            )
            .repeat(self.one_of(&[0, 1, 1])),
            self.several(characters, Self::character),
            self.several(zones, Self::zone),
            self.several(groups, Self::group),
            self.several(groups, |author, index| author.objective(index, zones)),
            self.several(2, |author, _| author.event(zones, rounds)),
        ]
        .concat()
    }
}
