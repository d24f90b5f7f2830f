//! The page on orders and barriers.

use super::{Author, about, pressures};
use crate::dice::Odds;
use crate::games::daejeon::terms::Shortfall;
use crate::text::t;
use crate::view::{Block, Cell, Page};

impl Author<'_> {
    pub(super) fn order_done(&self, bonus: i32, pressure: u8) -> Cell {
        let odds = Odds::of(|dice| {
            let risk = self.rules.roll_risk(dice, bonus, pressure);
            self.rules.is_order_done(dice, risk)
        });
        Cell::hope(odds.chance(|&is_done| is_done), self.lang)
    }

    fn order_risk(&self, least: Shortfall, bonus: i32, pressure: u8) -> Cell {
        Cell::fear(
            Odds::of(|dice| self.rules.roll_risk(dice, bonus, pressure))
                .chance(|&risk| risk >= least),
            self.lang,
        )
    }

    pub(super) fn orders(&self) -> Page {
        let Self { rules, lang } = *self;
        let done = Block::grid(
            "order",
            lang,
            self.bonuses(-2..=7),
            pressures(),
            |&bonus, &pressure| self.order_done(bonus, pressure),
        );
        let risk = |id, least| {
            Block::grid(
                id,
                lang,
                self.bonuses(-2..=7),
                pressures(),
                |&bonus, &pressure| self.order_risk(least, bonus, pressure),
            )
        };
        let defences = || {
            about(10..=20, rules.onslaught_dice)
                .step_by(2)
                .map(|defence: i32| (defence.to_string(), defence))
        };
        let damage = |defence, pressure| {
            Odds::of(|dice| rules.damage_to_barrier(rules.roll_onslaught(dice, pressure), defence))
        };
        let lasts = |integrity: usize| {
            let mut block = Block::grid(
                "barrier",
                lang,
                defences(),
                pressures(),
                |&defence, &pressure| {
                    let rounds = half_life(&damage(defence, pressure), integrity);
                    rounds.map_or(
                        Cell {
                            risk: Some(0.0),
                            ..format!(">{LONGEST_SIEGE}").into()
                        },
                        |rounds| {
                            Cell::shaded(
                                rounds.to_string(),
                                rounds as f64,
                                (2.0 / rounds as f64).min(1.0),
                            )
                        },
                    )
                },
            );
            block.id = format!("barrier-{integrity}");
            block.table.title = t!(lang, "ask-barrier-of", integrity);
            block.noted(t!(lang, "ask-barrier-note", bonus = rules.barricade_bonus))
        };
        let [serious, severe] = rules.npc_losses;
        Page {
            title: t!(lang, "page-orders"),
            rows: vec![
                vec![
                    done.noted(t!(lang, "ask-order-note")),
                    risk("order-disarray", Shortfall::Slight),
                ],
                vec![
                    risk("order-losses", Shortfall::Serious).noted(t!(
                        lang,
                        "ask-order-losses-note",
                        serious,
                        severe
                    )),
                    risk("order-rout", Shortfall::Severe),
                ],
                vec![lasts(3), lasts(6)],
            ],
            rulings: vec![
                "npc.partial",
                "npc.losses",
                "barrier.damage",
                "defence.tie_holds",
                "npc.barricade_bonus",
            ],
        }
    }
}

const LONGEST_SIEGE: usize = 99;

/// The round by which a barrier has fallen in half of all sieges.
fn half_life(damage: &Odds<u8>, integrity: usize) -> Option<usize> {
    let of_damage: Vec<f64> = (0..integrity)
        .map(|amount| damage.chance(|&dealt| usize::from(dealt) == amount))
        .collect();
    // The chance that it stands, by the damage it has taken.
    let mut stands = vec![0.0; integrity];
    stands[0] = 1.0;
    (1..=LONGEST_SIEGE).find(|_| {
        stands = (0..integrity)
            .map(|total| {
                (0..=total)
                    .map(|before| stands[before] * of_damage[total - before])
                    .sum()
            })
            .collect();
        stands.iter().sum::<f64>() <= 0.5
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn a_barrier_hit_every_other_round_lasts_as_the_binomial_says() {
        // Three heads or more: 5 of 16 in four tosses, exactly half in five.
        assert_eq!(
            half_life(&Odds::of(|dice| dice.die(2, |face| face - 1).1), 3),
            Some(5)
        );
        assert_eq!(half_life(&Odds::of(|_| 0), 3), None);
    }
}
