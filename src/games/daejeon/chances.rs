//! The odds of each kind of roll under the rules in force, as a player could work them out.
//! They are counts of ways, so that sums of them do not depend on their order.

use super::setup::rulebook::Rulebook;
use super::terms::{Bargain, Shortfall};
use std::array::from_fn;

/// The ways in which 3d6 can fall, and two rolls of it.
pub const ONE_ROLL: u32 = 216;
pub const TWO_ROLLS: u32 = ONE_ROLL * ONE_ROLL;

/// Beyond these spans no band of any rules is within the reach of the dice.
const SPAN: usize = 96;
const LOWEST: i32 = -40;

/// Each total of 3d6, with its ways.
fn totals() -> impl Iterator<Item = (i32, u32)> + Clone {
    (3..).zip([1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1])
}

/// What an onslaught does to one defender, summed over [`TWO_ROLLS`].
#[derive(Clone, Copy, Default)]
pub struct Threat {
    /// Positions lost.
    pub steps: u32,
    pub damage: u32,
}

pub struct Chances {
    /// With no bargain and with one, by the difficulty less the bonus.
    successes: [[u32; SPAN]; 2],
    /// The rest are by how far the crowd's side is ahead before the dice.
    threats: [Threat; SPAN],
    failed_orders: [u32; SPAN],
    frayed_groups: [u32; SPAN],
    door_damage: [u32; SPAN],
}

fn slot(value: i32) -> usize {
    ((value - LOWEST).max(0) as usize).min(SPAN - 1)
}

impl Chances {
    pub fn new(rules: &Rulebook) -> Self {
        let over_one = |value: &dyn Fn(i32, i32) -> u32| {
            from_fn(|slot| {
                totals()
                    .map(|(total, ways)| ways * value(total, LOWEST + slot as i32))
                    .sum()
            })
        };
        // The difference of two rolls is one more roll less 21, since 3d6 is symmetrical.
        let over_two = |value: &dyn Fn(i32) -> u32| -> [u32; SPAN] {
            let once: [u32; SPAN] = over_one(&|total, edge| value(total + edge));
            over_one(&|total, edge| once[slot(total + edge - 21)])
        };
        let steps = over_two(&|gap| rules.shortfall(gap).pick(rules.defence_steps).into());
        let damage = over_two(&|gap| rules.shortfall(gap).pick(rules.defence_damage).into());
        Self {
            successes: [Bargain::Never, Bargain::Light].map(|bargain| {
                over_one(&|total, needed| {
                    rules
                        .attempt(total - needed, bargain)
                        .effect
                        .is_some()
                        .into()
                })
            }),
            threats: from_fn(|slot| Threat {
                steps: steps[slot],
                damage: damage[slot],
            }),
            failed_orders: over_two(&|gap| (rules.risk(gap) > Shortfall::Slight).into()),
            frayed_groups: over_one(&|total, edge| {
                (rules.risk(total + edge) > Shortfall::None).into()
            }),
            door_damage: over_one(&|total, edge| rules.damage_to_barrier(total + edge, 0).into()),
        }
    }

    /// Of [`ONE_ROLL`]. `needed` is the difficulty less the bonus.
    pub fn success(&self, needed: i32, takes_bargain: bool) -> u32 {
        self.successes[usize::from(takes_bargain)][slot(needed)]
    }

    pub fn threat(&self, pressure: u8, defence: i32) -> Threat {
        self.threats[slot(i32::from(pressure) - defence)]
    }

    /// Of [`TWO_ROLLS`]: the order costs lives.
    pub fn failed_order(&self, pressure: u8, bonus: i32) -> u32 {
        self.failed_orders[slot(i32::from(pressure) - bonus)]
    }

    /// Of [`ONE_ROLL`]: a group with no order comes to some harm.
    pub fn frayed_group(&self, pressure: u8, defence: i32) -> u32 {
        self.frayed_groups[slot(i32::from(pressure) - defence)]
    }

    /// The integrity that a door or a barrier loses, summed over [`ONE_ROLL`].
    pub fn door_damage(&self, pressure: u8, defence: i32) -> u32 {
        self.door_damage[slot(i32::from(pressure) - defence)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::daejeon::Daejeon;
    use crate::games::testing::draft;

    #[test]
    fn the_chances_are_those_of_the_book() {
        let game = Daejeon::load(&draft("party = ['a']\nzone = ['z']", ""))
            .unwrap()
            .0;
        // Against 12, a success takes 13 or more, and a bargain 10 or more.
        assert_eq!(
            [false, true].map(|bargain| game.chances.success(12, bargain)),
            [56, 135]
        );
        let by_hand = |cost: [u32; 3]| -> u32 {
            let pairs = totals().flat_map(|crowd| totals().map(move |own| (crowd, own)));
            let cost = |gap| match gap {
                ..=0 => 0,
                1..=2 => cost[0],
                3..=4 => cost[1],
                _ => cost[2],
            };
            pairs
                .map(|(crowd, own)| crowd.1 * own.1 * cost(crowd.0 + 3 - own.0 - 1))
                .sum()
        };
        let threat = game.chances.threat(3, 1);
        assert_eq!(
            [threat.steps, threat.damage],
            [by_hand([1, 1, 2]), by_hand([0, 1, 2])]
        );
    }
}
