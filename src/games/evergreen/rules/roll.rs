//! A roll: compels, hindrance, what points buy, and the three outcomes.

use super::{Log, Phase, Player, Trial, Wager};
use crate::dice::{Dice, Faces, Odds, Pool};
use crate::engine::{CharacterId, Id};
use crate::games::evergreen::rules::events::{Basis, Event};
use crate::games::evergreen::setup::Scene;
use crate::games::evergreen::setup::file::{CharacterFile, File, SceneFile};
use crate::games::evergreen::setup::rulebook::Rulebook;
use crate::games::evergreen::terms::*;
use crate::text::Word;

/// What is bought for one roll, and the dice that come of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purchase {
    pub advantages: u8,
    pub has_step: bool,
    pub cost: u8,
    pub pool: Pool,
}

/// By hindrance, then by points. The last serves for any more.
struct Prices([Vec<Purchase>; 2]);

impl Prices {
    fn new(character: &CharacterFile, stat: Stat, die: Die, rules: &Rulebook) -> Self {
        let traits = character.traits_for(stat);
        Self([false, true].map(|is_hindered| {
            rules.purchases_by_points(character.spend, die, traits, is_hindered)
        }))
    }

    fn with(&self, points: u32, is_hindered: bool) -> Purchase {
        let by_points = &self.0[usize::from(is_hindered)];
        by_points[(points as usize).min(by_points.len() - 1)]
    }
}

/// What one character buys.
pub struct Purchases {
    by_stat: [Prices; 3],
    /// By counter, then by die. Empty where nobody concentrates on that counter, or may spend on it.
    concentrating: [Vec<Prices>; 3],
}

impl Purchases {
    pub fn new(character: &CharacterFile, file: &File) -> Self {
        let rules = &file.rules;
        let concentrating = |stat: Stat| {
            let is_used = |scene: &SceneFile| {
                scene.kind == Move::Concentrate && scene.counter() == stat.counter()
            };
            let dice = Die::ALL
                .iter()
                .filter(|_| rules.concentrate_spends && file.scenes.iter().any(is_used));
            dice.map(|&die| Prices::new(character, stat, die, rules))
                .collect()
        };
        let stats = [Stat::Reptile, Stat::Limbic, Stat::Neocortex];
        Self {
            by_stat: stats.map(|stat| Prices::new(character, stat, character.die(stat), rules)),
            concentrating: stats.map(concentrating),
        }
    }

    pub fn with(&self, points: u32, stat: Stat, is_hindered: bool) -> Purchase {
        self.by_stat[stat.index()].with(points, is_hindered)
    }

    /// The rules must let points be spent on that.
    pub fn to_concentrate(&self, points: u32, stat: Stat, die: Die, is_hindered: bool) -> Purchase {
        self.concentrating[stat.index()][die.index()].with(points, is_hindered)
    }
}

impl Rulebook {
    /// One advantage cancels a hindrance, so there is room for one more.
    pub fn most_advantages(&self, is_hindered: bool) -> u8 {
        self.max_dice - u8::from(!is_hindered)
    }

    pub fn purchase(
        &self,
        die: Die,
        advantages: u8,
        has_step: bool,
        is_hindered: bool,
    ) -> Purchase {
        let keeps_highest = is_hindered && advantages == 0;
        let count = if keeps_highest {
            2
        } else {
            advantages + u8::from(!is_hindered)
        };
        let pool = Pool {
            first: if has_step { die.smaller() } else { die }.sides(),
            others: die.sides(),
            count,
            keeps_highest,
        };
        Purchase {
            advantages,
            has_step,
            cost: advantages * self.advantage_cost + u8::from(has_step) * self.step_cost,
            pool,
        }
    }

    pub fn roll(&self, dice: &mut impl Dice, pool: Pool) -> (Faces, Outcome) {
        dice.pool(pool, |kept| match self.bands {
            [full, _] if kept <= full => Outcome::Full,
            [_, partial] if kept <= partial => Outcome::Partial,
            _ => Outcome::Failure,
        })
    }

    pub fn odds(&self, pool: Pool) -> Odds<Outcome> {
        Odds::of(|dice| self.roll(dice, pool).1)
    }

    /// What a player of this habit buys with 0 points, with 1, and so on until more changes nothing.
    pub fn purchases_by_points(
        &self,
        habit: Spending,
        die: Die,
        traits: u8,
        is_hindered: bool,
    ) -> Vec<Purchase> {
        let advantages = if matches!(habit, Spending::Advantage | Spending::Best) {
            traits.min(self.most_advantages(is_hindered))
        } else {
            0
        };
        let may_step = matches!(habit, Spending::Step | Spending::Best) && die > Die::D4;
        let with_steps = |advantages| {
            (0..=u8::from(may_step))
                .map(move |steps| self.purchase(die, advantages, steps == 1, is_hindered))
        };
        let mut wishes: Vec<Purchase> = (0..=advantages).flat_map(with_steps).rev().collect();
        if habit == Spending::Best {
            let chance = |purchase: &Purchase, outcome: Outcome| {
                self.odds(purchase.pool)
                    .fraction(|&rolled| rolled == outcome)
            };
            let mut rated: Vec<_> = wishes
                .iter()
                .map(|wish| {
                    (
                        *wish,
                        chance(wish, Outcome::Failure),
                        chance(wish, Outcome::Full),
                    )
                })
                .collect();
            rated.sort_by(|(a, a_fails, a_full), (b, b_fails, b_full)| {
                a_fails
                    .compare(*b_fails)
                    .then(b_full.compare(*a_full))
                    .then(a.cost.cmp(&b.cost))
                    .then(a.advantages.cmp(&b.advantages))
            });
            wishes = rated.into_iter().map(|(wish, ..)| wish).collect();
        }
        (0..=wishes[0].cost)
            .filter_map(|points| wishes.iter().copied().find(|wish| wish.cost <= points))
            .collect()
    }
}

impl<D: Dice, O: Log> Trial<'_, D, O> {
    pub(super) fn set_points(&mut self, who: CharacterId, counter: Counter, to: u32) {
        let from = std::mem::replace(&mut self.state[who].counters[counter.index()], to);
        self.log.shift(
            self.game.meters.points[counter.index()].of(who.index()),
            to as i32 - from as i32,
        );
        if to != from {
            self.log.tell(|| Event::Points {
                who,
                counter,
                from,
                to,
            });
        }
    }

    pub(super) fn gain(&mut self, who: CharacterId, counter: Counter, points: u32) {
        self.set_points(who, counter, self.state[who].points(counter) + points);
    }

    /// A trait may be turned against its owner: a point, and a hindrance. Tells whether it is.
    #[inline(always)]
    pub(super) fn compel(&mut self, who: CharacterId, counter: Counter) -> bool {
        self.dice.stream(Phase::Compel.of(who, counter));
        let chance = self.game.sheets[who.index()].compel;
        let is_compelled = chance.is_possible() && self.dice.happens(chance);
        if is_compelled {
            self.log.tell(|| Event::Compelled { who });
            self.gain(who, counter, 1);
        }
        is_compelled
    }

    #[inline(always)]
    pub(super) fn throw(
        &mut self,
        who: CharacterId,
        basis: Basis,
        purchase: Purchase,
        is_hindered: bool,
    ) -> Outcome {
        self.dice.stream(Phase::Roll.of(
            who,
            if let Basis::Stat(stat) = basis {
                stat
            } else {
                Stat::Reptile
            },
        ));
        let (faces, outcome) = self.game.rules.roll(&mut self.dice, purchase.pool);
        self.state.party.has_acted = true;
        self.log
            .add(self.game.meters.advantages, purchase.advantages.into());
        if purchase.has_step {
            self.log.add(self.game.meters.steps, 1);
        }
        self.log.add(self.game.meters.rolls.of(outcome.index()), 1);
        self.log.tell(|| Event::Rolls {
            who,
            basis,
            purchase,
            is_hindered,
            faces,
            outcome,
        });
        outcome
    }

    /// Rolls a stat, paying for what the player buys. A failure gives a point.
    #[inline(always)]
    pub(super) fn roll_stat(
        &mut self,
        who: CharacterId,
        scene: &Scene,
        stat: Stat,
        player: &impl Player,
    ) -> Outcome {
        let counter = stat.counter();
        let is_compelled = self.compel(who, counter);
        let is_crippled = stat
            .track()
            .is_some_and(|track| self.state[who].on(track)[Degree::Critical] > 0);
        let is_hindered = scene.hindered.contains(who) || is_compelled || is_crippled;
        let points = self.state[who].points(counter);
        let purchase = player.purchase(
            self.situation(who, scene),
            Wager {
                stat,
                die: None,
                is_hindered,
            },
        );
        let outcome = self.throw(who, Basis::Stat(stat), purchase, is_hindered);
        let left = points - u32::from(purchase.cost);
        // A replay tells the payment and the gain apart; a tally need not.
        if O::LISTENS {
            self.set_points(who, counter, left);
        }
        self.set_points(who, counter, left + u32::from(outcome == Outcome::Failure));
        outcome
    }
}
