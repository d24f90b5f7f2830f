//! Resolve on a roll that matters: an action, an order, or a check of fear, nerve or exertion.

use super::{ResolveUses, gain_of_reroll};
use crate::dice::{Dice, Throw};
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::Spend;

/// A roll as it stands once the player has had their say.
#[derive(Clone, Copy, Debug)]
pub struct Paid {
    pub dice: Throw,
    pub spent: Option<Spend>,
    /// What the lowest die showed when it was rolled again.
    pub reroll: Option<u8>,
}

impl Paid {
    pub fn faces(self) -> Vec<u8> {
        self.dice.shown().into_iter().chain(self.reroll).collect()
    }

    /// What Resolve has added to the total.
    pub fn gain(self, rules: &Rulebook) -> i32 {
        match (self.spent, self.reroll) {
            (Some(Spend::Boost), _) => rules.resolve_boost,
            (_, Some(face)) => gain_of_reroll(self.dice.lowest(), face),
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum FirstLook<Verdict> {
    Stands(Verdict),
    Boosted(Verdict),
    Rerolled { total: i32, lowest: i32 },
}

impl Rulebook {
    /// A reroll is worth a point if this face would do, and so at least half of the faces.
    fn fair_face(&self) -> u8 {
        self.check_dice.sides() / 2 + 1
    }

    /// Rolls a check. Habit spends on the first of `uses` that could save a roll that `fails`, and the
    /// player has the `last_word` on that.
    #[inline(always)]
    pub fn roll_decisive<Verdict: Copy + PartialEq>(
        &self,
        dice: &mut impl Dice,
        uses: ResolveUses,
        judge: impl Fn(i32) -> Verdict,
        fails: impl Fn(Verdict) -> bool,
        last_word: impl FnOnce(Throw, Option<Spend>) -> Option<Spend>,
    ) -> (Paid, Verdict) {
        let may_reroll = uses.allow(Spend::Reroll);
        let paying = |roll: Throw, spend| match spend {
            Some(Spend::Boost) => FirstLook::Boosted(judge(roll.total() + self.resolve_boost)),
            Some(Spend::Reroll) => FirstLook::Rerolled {
                total: roll.total(),
                lowest: roll.lowest(),
            },
            _ => FirstLook::Stands(judge(roll.total())),
        };
        let (roll, mut look) = dice.throw(
            &self.check_dice,
            may_reroll,
            #[inline(always)]
            |roll| {
                let would_do = |gain| !fails(judge(roll.total() + gain));
                if uses == ResolveUses::NONE || would_do(0) {
                    paying(roll, None)
                } else if uses.allow(Spend::Boost) && would_do(self.resolve_boost) {
                    paying(roll, Some(Spend::Boost))
                } else if may_reroll && would_do(gain_of_reroll(roll.lowest(), self.fair_face())) {
                    paying(roll, Some(Spend::Reroll))
                } else {
                    paying(roll, None)
                }
            },
        );
        let habit = match look {
            FirstLook::Stands(_) => None,
            FirstLook::Boosted(_) => Some(Spend::Boost),
            FirstLook::Rerolled { .. } => Some(Spend::Reroll),
        };
        let spend = last_word(roll, habit);
        if spend != habit {
            look = paying(roll, spend);
        }
        let paid = |spent, reroll| Paid {
            dice: roll,
            spent,
            reroll,
        };
        match look {
            FirstLook::Stands(verdict) => (paid(None, None), verdict),
            FirstLook::Boosted(verdict) => (paid(Some(Spend::Boost), None), verdict),
            FirstLook::Rerolled { total, lowest } => {
                let (face, verdict) = dice.die(self.check_dice.sides(), |face| {
                    judge(total + gain_of_reroll(lowest, face))
                });
                (paid(Some(Spend::Reroll), Some(face)), verdict)
            }
        }
    }
}
