//! The odds of each kind of roll under the rules in force, as a player could work them out.
//! They are whole numbers, so that sums of them do not depend on their order.

use super::setup::rulebook::Rulebook;
use super::terms::{Band, Bargain, Shortfall};
use std::array::from_fn;

/// What a certainty counts for, on one roll and on two. They are the ways of 3d6, which is thus counted exactly.
pub const ONE_ROLL: u32 = 216;
pub const TWO_ROLLS: u32 = ONE_ROLL * ONE_ROLL;

/// A difficulty less a bonus, or a pressure less a defence, is as good as never beyond this span.
const SPAN: usize = 128;
const LOWEST: i32 = -40;

/// Each outcome with its chance.
type Spread = Vec<(i32, f64)>;

/// By how much the crowd's dice beat a character's.
fn leads_of_the_crowd(rules: &Rulebook) -> Spread {
    let mut leads = std::collections::BTreeMap::new();
    let own = Spread::from_iter(rules.check_dice.totals());
    for (theirs, their_chance) in rules.onslaught_dice.totals() {
        own.iter().for_each(|(own, chance)| {
            *leads.entry(theirs - own).or_insert(0.0) += their_chance * chance
        });
    }
    leads.into_iter().collect()
}

/// For each slot, the mean of `value` over the outcomes, as so many parts of the `whole`.
fn means(spread: &Spread, whole: u32, value: impl Fn(i32, i32) -> u8) -> [u32; SPAN] {
    from_fn(|slot| {
        let parts = spread
            .iter()
            .map(|&(outcome, chance)| chance * f64::from(value(outcome, LOWEST + slot as i32)));
        (parts.sum::<f64>() * f64::from(whole)).round() as u32
    })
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
    catastrophes: [u32; SPAN],
    risks: [u8; SPAN],
    /// The rest are by how far the crowd's side is ahead before the dice.
    threats: [Threat; SPAN],
    failed_orders: [u32; SPAN],
    frayed_groups: [u32; SPAN],
    door_damage: [u32; SPAN],
}

pub fn sixteenths(ways: u32, of: u32) -> i32 {
    ((16 * ways + of / 2) / of) as i32
}

fn slot(value: i32) -> usize {
    ((value - LOWEST).max(0) as usize).min(SPAN - 1)
}

impl Chances {
    pub fn new(rules: &Rulebook) -> Self {
        let [own, theirs] =
            [rules.check_dice, rules.onslaught_dice].map(|dice| Spread::from_iter(dice.totals()));
        let leads = leads_of_the_crowd(rules);
        let [steps, damage] = [rules.defence_steps, rules.defence_damage].map(|costs| {
            means(&leads, TWO_ROLLS, |lead, edge| {
                rules.shortfall(lead + edge).pick(costs)
            })
        });
        let successes = [Bargain::Never, Bargain::Light].map(|bargain| {
            means(&own, ONE_ROLL, |total, needed| {
                rules
                    .attempt(total - needed, bargain)
                    .effect
                    .is_some()
                    .into()
            })
        });
        Self {
            successes,
            catastrophes: means(&own, ONE_ROLL, |total, needed| {
                (rules.band(total - needed) == Band::Catastrophe).into()
            }),
            risks: from_fn(|slot| {
                16 - sixteenths(successes[0][slot] + successes[1][slot], 2 * ONE_ROLL) as u8
            }),
            threats: from_fn(|slot| Threat {
                steps: steps[slot],
                damage: damage[slot],
            }),
            failed_orders: means(&leads, TWO_ROLLS, |lead, edge| {
                (rules.risk(lead + edge) > Shortfall::Slight).into()
            }),
            frayed_groups: means(&theirs, ONE_ROLL, |total, edge| {
                (rules.risk(total + edge) > Shortfall::None).into()
            }),
            door_damage: means(&theirs, ONE_ROLL, |total, edge| {
                rules.damage_to_barrier(total + edge, 0)
            }),
        }
    }

    /// Of [`ONE_ROLL`]. `needed` is the difficulty less the bonus.
    pub fn success(&self, needed: i32, takes_bargain: bool) -> u32 {
        self.successes[usize::from(takes_bargain)][slot(needed)]
    }

    /// Of [`ONE_ROLL`].
    pub fn catastrophe(&self, needed: i32) -> u32 {
        self.catastrophes[slot(needed)]
    }

    /// In sixteenths: an action is no clean success. Half of a bargain is counted, since it is a success that costs.
    pub fn risk(&self, needed: i32) -> i32 {
        self.risks[slot(needed)].into()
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
    fn the_chances_follow_the_dice_in_force() {
        let settings = "rules.dice.check=d20; rules.dice.onslaught=d2";
        let game = Daejeon::load(&draft("party = ['a']\nzone = ['z']", settings))
            .unwrap()
            .0;
        // Against 15, five faces of the twenty succeed.
        assert_eq!(game.chances.success(15, false), ONE_ROLL / 4);
        // A door of 1 is beaten only by the 2, and an order at −2 falls 3 short only with a 1 against that 2.
        assert_eq!(game.chances.door_damage(0, 1), ONE_ROLL / 2);
        assert_eq!(
            game.chances.failed_order(0, -2),
            (f64::from(TWO_ROLLS) / 40.0).round() as u32
        );
    }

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
        // A catastrophe is 6 or less.
        assert_eq!(game.chances.catastrophe(12), 20);
        let totals = || (3..).zip([1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]);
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
