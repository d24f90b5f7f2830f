//! Who goes first. The order is part of a trial's state, and also settles every tie between characters.

use super::{CharacterId, Id, LEARNERS, MAX_CHARACTERS, Per, Set};
use crate::dice::{Dice, Stream};
use crate::text::words;

words! {
    pub enum TurnOrder: "turn-order" {
        Any = "any" | "любой",
        Listed = "listed" | "по списку",
        Rotating = "rotating" | "по кругу",
    }
}

/// A larger party has too many orders to solve them all.
const LARGEST_SOLVED_IN_EVERY_ORDER: usize = 4;
/// No game uses it.
const SHUFFLE: Stream = Stream {
    phase: u8::MAX,
    subject: u8::MAX,
};

/// The order of turns in one trial.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seating {
    turns: [CharacterId; MAX_CHARACTERS],
    places: Per<CharacterId, u8>,
    size: u8,
    /// Which of the practised parties plays, where there is skilled play.
    pub learner: u8,
}

impl FromIterator<CharacterId> for Seating {
    fn from_iter<Turns: IntoIterator<Item = CharacterId>>(turns: Turns) -> Self {
        let mut seating = Self::default();
        for who in turns {
            seating.turns[usize::from(seating.size)] = who;
            seating.places[who] = seating.size;
            seating.size += 1;
        }
        seating
    }
}

impl Seating {
    pub fn listed(size: usize) -> Self {
        CharacterId::first(size).collect()
    }

    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Whose turn comes at this place, from 0.
    pub fn at(&self, place: usize) -> CharacterId {
        self.turns[place % MAX_CHARACTERS]
    }

    pub fn place(&self, who: CharacterId) -> u8 {
        self.places[who]
    }

    pub fn turns(&self) -> &[CharacterId] {
        &self.turns[..self.size()]
    }

    pub fn first(&self, among: impl Iterator<Item = CharacterId>) -> Option<CharacterId> {
        among.min_by_key(|&who| self.places[who])
    }

    /// The first of those with the lowest `value`.
    pub fn lowest<Value: Ord>(
        &self,
        among: impl Iterator<Item = CharacterId>,
        value: impl Fn(CharacterId) -> Value,
    ) -> Option<CharacterId> {
        among.min_by_key(|&who| (value(who), self.places[who]))
    }

    /// A set in the order of turns. It borrows nothing, so the state may change on the way.
    pub fn in_turn(self, among: Set<CharacterId>) -> impl Iterator<Item = CharacterId> {
        (0..self.size())
            .map(move |place| self.at(place))
            .filter(move |&who| among.contains(who))
    }

    /// Becomes the order of the trial of this number, which counts from 1.
    #[inline]
    pub fn arrange(&mut self, order: TurnOrder, trial: u64, dice: &mut impl Dice) {
        // By the golden ratio, so that each gets an even share of any stretch of trials and of each order.
        self.learner =
            (((trial.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) * LEARNERS as u64) >> 32) as u8;
        let size = self.size();
        match order {
            TurnOrder::Listed => return,
            TurnOrder::Rotating => {
                let first = ((trial + size as u64 - 1) % size as u64) as usize;
                for (place, turn) in self.turns[..size].iter_mut().enumerate() {
                    *turn = CharacterId::new((first + place) % size);
                }
            }
            TurnOrder::Any => {
                dice.stream(SHUFFLE);
                self.turns[0] = CharacterId(0);
                for who in 1..size {
                    let place = dice.die(who as u8 + 1, |face| usize::from(face) - 1).1;
                    self.turns[who] = self.at(place);
                    self.turns[place] = CharacterId::new(who);
                }
            }
        }
        for place in 0..self.size {
            self.places[self.turns[usize::from(place)]] = place;
        }
    }

    /// The orders whose mean is the exact answer.
    pub fn all(order: TurnOrder, names: &[String]) -> Vec<Self> {
        let mut party: Vec<CharacterId> = CharacterId::first(names.len()).collect();
        match order {
            TurnOrder::Listed => vec![Self::from_iter(party)],
            TurnOrder::Rotating => rotations(&party).collect(),
            TurnOrder::Any if party.len() <= LARGEST_SOLVED_IN_EVERY_ORDER => permutations(&party)
                .into_iter()
                .map(Self::from_iter)
                .collect(),
            // Each is in each place equally often, and as often before any other as after them.
            TurnOrder::Any => {
                party.sort_by_key(|who| &names[who.index()]);
                let reversed: Vec<CharacterId> = party.iter().rev().copied().collect();
                rotations(&party).chain(rotations(&reversed)).collect()
            }
        }
    }
}

fn rotations(party: &[CharacterId]) -> impl Iterator<Item = Seating> {
    (0..party.len()).map(|first| {
        party[first..]
            .iter()
            .chain(&party[..first])
            .copied()
            .collect()
    })
}

fn permutations(party: &[CharacterId]) -> Vec<Vec<CharacterId>> {
    let Some((&last, others)) = party.split_last() else {
        return vec![Vec::new()];
    };
    let with_last = |order: Vec<CharacterId>| {
        (0..=order.len())
            .rev()
            .map(move |place| [&order[..place], &[last], &order[place..]].concat())
    };
    permutations(others)
        .into_iter()
        .flat_map(with_last)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Odds;

    fn names(letters: &str) -> Vec<String> {
        letters.chars().map(String::from).collect()
    }

    #[test]
    fn any_order_is_as_likely_as_any_other() {
        let odds = Odds::of(|dice| {
            let mut seating = Seating::listed(4);
            seating.arrange(TurnOrder::Any, 1, dice);
            seating
        });
        let all = Seating::all(TurnOrder::Any, &names("abcd"));
        assert_eq!(all.len(), 24);
        for order in all {
            assert_eq!(
                odds.fraction(|drawn| drawn.turns() == order.turns())
                    .value(),
                1.0 / 24.0
            );
        }
    }

    #[test]
    fn the_orders_solved_for_a_large_party_are_balanced_and_ignore_the_file() {
        let spelt = |letters: &str| {
            let names = names(letters);
            let spell = |order: Seating| {
                String::from_iter(order.turns().iter().map(|who| names[who.index()].as_str()))
            };
            Vec::from_iter(Seating::all(TurnOrder::Any, &names).into_iter().map(spell))
        };
        let orders = spelt("abcde");
        assert_eq!(orders, spelt("dbeac"));
        for one in 'a'..='e' {
            for place in 0..5 {
                assert_eq!(
                    orders
                        .iter()
                        .filter(|order| order.find(one) == Some(place))
                        .count(),
                    2
                );
            }
            for other in ('a'..='e').filter(|&other| other != one) {
                assert_eq!(
                    orders
                        .iter()
                        .filter(|order| order.find(one) < order.find(other))
                        .count(),
                    5
                );
            }
        }
    }
}
