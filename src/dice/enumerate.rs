//! Dice that fall every way in turn: the same code is run again for each sequence of verdicts.

use super::{Dice, Faces, Formula, MAX_POOL, Pool, Probability, Throw};

/// One verdict that a draw can have.
#[derive(Clone, Copy)]
struct Branch {
    /// A face, or a place among a formula's outcomes, that gives this verdict.
    example: u16,
    weight: f64,
}

/// A draw on the current path. Its branches are `first..end`, and their weights add up to `whole`.
struct Fork {
    first: usize,
    end: usize,
    taken: usize,
    whole: f64,
}

#[derive(Default)]
pub struct Enumerator {
    branches: Vec<Branch>,
    path: Vec<Fork>,
    depth: usize,
}

impl Enumerator {
    /// The chance of the sequence of draws just made.
    pub fn probability(&self) -> f64 {
        self.path
            .iter()
            .map(|fork| self.branches[fork.taken].weight / fork.whole)
            .product()
    }

    /// The same as a count of ways; meaningful only where every draw was a die.
    fn fraction(&self) -> Fraction {
        let ways = self
            .path
            .iter()
            .map(|fork| self.branches[fork.taken].weight as u128)
            .product();
        Fraction {
            ways,
            of: self.path.iter().map(|fork| fork.whole as u128).product(),
        }
    }

    /// Moves on to the next sequence of draws; false, and ready to start again, after the last.
    pub fn advance(&mut self) -> bool {
        self.depth = 0;
        while let Some(fork) = self.path.last_mut() {
            fork.taken += 1;
            if fork.taken < fork.end {
                return true;
            }
            self.branches.truncate(fork.first);
            self.path.pop();
        }
        false
    }

    fn draw<T: Copy + PartialEq>(
        &mut self,
        outcomes: impl Iterator<Item = Branch>,
        judge: impl Fn(u16) -> T,
    ) -> (u16, T) {
        if self.depth == self.path.len() {
            self.fork(outcomes, &judge);
        }
        let example = self.branches[self.path[self.depth].taken].example;
        self.depth += 1;
        (example, judge(example))
    }

    fn fork<T: Copy + PartialEq>(
        &mut self,
        outcomes: impl Iterator<Item = Branch>,
        judge: impl Fn(u16) -> T,
    ) {
        // Later verdicts than these get a branch for each outcome, which is slower and still right.
        let mut verdicts = [None; 16];
        let first = self.branches.len();
        let mut whole = 0.0;
        for outcome in outcomes {
            whole += outcome.weight;
            let verdict = Some(judge(outcome.example));
            let known = self.branches.len() - first;
            if let Some(same) = verdicts[..known.min(verdicts.len())]
                .iter()
                .rposition(|seen| *seen == verdict)
            {
                self.branches[first + same].weight += outcome.weight;
            } else {
                self.branches.push(outcome);
                if let Some(slot) = verdicts.get_mut(known) {
                    *slot = verdict;
                }
            }
        }
        self.path.push(Fork {
            first,
            end: self.branches.len(),
            taken: first,
            whole,
        });
    }
}

impl Dice for Enumerator {
    fn die<T: Copy + PartialEq>(&mut self, sides: u8, judge: impl Fn(u8) -> T) -> (u8, T) {
        let faces = (1..=sides.into()).map(|example| Branch {
            example,
            weight: 1.0,
        });
        let (face, verdict) = self.draw(faces, |face| judge(face as u8));
        (face as u8, verdict)
    }

    fn throw<T: Copy + PartialEq>(
        &mut self,
        formula: &Formula,
        sees_lowest: bool,
        judge: impl Fn(Throw) -> T,
    ) -> (Throw, T) {
        let outcomes = formula.outcomes(sees_lowest);
        let branches = (0..).zip(outcomes).map(|(example, &(_, ways))| Branch {
            example,
            weight: ways as f64,
        });
        let (place, verdict) = self.draw(branches, |place| judge(outcomes[usize::from(place)].0));
        (outcomes[usize::from(place)].0, verdict)
    }

    fn pool<T: Copy + PartialEq>(&mut self, pool: Pool, judge: impl Fn(u8) -> T) -> (Faces, T) {
        // The ways for every die to show from `low` to `high`.
        let within = |low: u8, high: u8| {
            let faces = |sides: u8| f64::from((high.min(sides) + 1).saturating_sub(low));
            faces(pool.first) * faces(pool.others).powi(i32::from(pool.count) - 1)
        };
        let ways = |kept: u8| match pool.keeps_highest {
            true => within(1, kept) - within(1, kept - 1),
            false => within(kept, pool.others) - within(kept + 1, pool.others),
        };
        let outcomes = (1..=pool.others).map(|example| Branch {
            example: example.into(),
            weight: ways(example),
        });
        let (kept, verdict) = self.draw(outcomes.filter(|outcome| outcome.weight > 0.0), |kept| {
            judge(kept as u8)
        });
        ([kept as u8; MAX_POOL], verdict)
    }

    fn happens(&mut self, chance: Probability) -> bool {
        chance.foregone().unwrap_or_else(|| {
            let outcomes = [
                Branch {
                    example: 0,
                    weight: 1.0 - chance.value,
                },
                Branch {
                    example: 1,
                    weight: chance.value,
                },
            ];
            self.draw(outcomes.into_iter(), |hit| hit == 1).1
        })
    }
}

/// So many ways out of so many, not reduced: 3d6 stays "of 216".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    pub ways: u128,
    pub of: u128,
}

impl Fraction {
    pub fn value(self) -> f64 {
        self.ways as f64 / self.of as f64
    }

    /// Orders by value, exactly. It is for rolls of a few dice, whose ways can be multiplied.
    pub fn compare(self, other: Self) -> std::cmp::Ordering {
        (self.ways * other.of).cmp(&(other.ways * self.of))
    }
}

/// Every outcome of one roll of the rules, with its exact chance.
pub struct Odds<T>(Vec<(T, Fraction, f64)>);

impl<T> Odds<T> {
    pub fn of(mut roll: impl FnMut(&mut Enumerator) -> T) -> Self {
        let mut dice = Enumerator::default();
        let mut outcomes = Vec::new();
        loop {
            outcomes.push((roll(&mut dice), dice.fraction(), dice.probability()));
            if !dice.advance() {
                return Self(outcomes);
            }
        }
    }

    pub fn chance(&self, wanted: impl Fn(&T) -> bool) -> f64 {
        let hits = self.0.iter().filter(|outcome| wanted(&outcome.0));
        // Rounding must not turn a certainty into "almost always".
        if hits.clone().count() == self.0.len() {
            1.0
        } else {
            hits.fold(0.0, |sum, outcome| sum + outcome.2)
        }
    }

    /// The ways to get a wanted outcome of a roll that is made of dice alone.
    pub fn fraction(&self, wanted: impl Fn(&T) -> bool) -> Fraction {
        let of = self
            .0
            .iter()
            .fold(1, |of, outcome| least_common_multiple(of, outcome.1.of));
        let hits = self.0.iter().filter(|outcome| wanted(&outcome.0));
        Fraction {
            ways: hits.map(|(_, part, _)| part.ways * (of / part.of)).sum(),
            of,
        }
    }
}

fn least_common_multiple(a: u128, b: u128) -> u128 {
    let (mut divisor, mut rest) = (a, b);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    a / divisor * b
}

#[cfg(test)]
mod tests {
    use super::*;

    fn three_d6() -> Formula {
        Formula::parse("3d6").unwrap()
    }

    #[test]
    fn three_d6_has_the_known_counts() {
        let odds = Odds::of(|dice| dice.total(&three_d6(), |total| total).1);
        let ways: Vec<_> = (3..=18)
            .map(|total| odds.fraction(|&rolled| rolled == total).ways)
            .collect();
        assert_eq!(
            ways,
            [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]
        );
    }

    #[test]
    fn rolls_with_one_verdict_share_a_branch() {
        let odds = Odds::of(|dice| dice.total(&three_d6(), |total| total > 12).1);
        assert_eq!(odds.0.len(), 2);
        assert_eq!(
            odds.fraction(|&passed| passed),
            Fraction { ways: 56, of: 216 }
        );
    }

    #[test]
    fn many_verdicts_are_all_kept() {
        let odds = Odds::of(|dice| {
            dice.throw(&three_d6(), true, |roll| (roll.total(), roll.lowest()))
                .1
        });
        assert_eq!(
            odds.fraction(|&(_, lowest)| lowest >= 4),
            Fraction { ways: 27, of: 216 }
        );
    }

    #[test]
    fn a_pool_has_the_odds_of_its_dice_rolled_one_by_one() {
        for (first, others, count, keeps_highest) in [
            (6, 8, 3, false),
            (10, 12, 2, true),
            (4, 4, 1, false),
            (6, 8, 1, false),
        ] {
            let at_once = Odds::of(|dice| {
                dice.pool(
                    Pool {
                        first,
                        others,
                        count,
                        keeps_highest,
                    },
                    |kept| kept,
                )
                .1
            });
            let one_by_one = Odds::of(|dice| {
                let faces = (0..count).map(|index| {
                    dice.die(if index == 0 { first } else { others }, |face| face)
                        .1
                });
                if keeps_highest {
                    faces.max()
                } else {
                    faces.min()
                }
            });
            for face in 1..=12 {
                assert_eq!(
                    at_once.fraction(|&kept| kept == face),
                    one_by_one.fraction(|&kept| kept == Some(face))
                );
            }
        }
    }

    #[test]
    fn later_draws_may_depend_on_earlier_ones() {
        let odds = Odds::of(|dice| dice.die(4, |face| face == 1).1 && dice.happens(0.2.into()));
        assert!((odds.chance(|&both| both) - 0.05).abs() < 1e-15);
    }
}
