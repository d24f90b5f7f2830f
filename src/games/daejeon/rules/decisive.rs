//! Resolve on a roll that matters: an action, an order, or a check of fear, nerve or exertion.

use super::{ResolveUses, gain_of_reroll};
use crate::dice::{Dice, ThreeD6};
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::Spend;

/// A reroll is worth a point if this face would do, and so half of the faces.
const FAIR_FACE: i32 = 4;

/// A roll as it stands once the player has had their say.
#[derive(Clone, Copy, Debug)]
pub struct Paid {
    pub dice: ThreeD6,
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
    /// Rolls 3d6. Habit spends on the first of `uses` that could save a roll that `fails`, and the
    /// player has the `last_word` on that.
    #[inline(always)]
    pub fn roll_decisive<Verdict: Copy + PartialEq>(
        &self,
        dice: &mut impl Dice,
        uses: ResolveUses,
        judge: impl Fn(i32) -> Verdict,
        fails: impl Fn(Verdict) -> bool,
        last_word: impl FnOnce(ThreeD6, Option<Spend>) -> Option<Spend>,
    ) -> (Paid, Verdict) {
        let may_reroll = uses.allow(Spend::Reroll);
        let paying = |roll: ThreeD6, spend| match spend {
            Some(Spend::Boost) => FirstLook::Boosted(judge(roll.total() + self.resolve_boost)),
            Some(Spend::Reroll) => FirstLook::Rerolled {
                total: roll.total(),
                lowest: roll.lowest(),
            },
            _ => FirstLook::Stands(judge(roll.total())),
        };
        let (roll, mut look) = dice.three_d6(may_reroll, |roll| {
            let would_do = |gain| !fails(judge(roll.total() + gain));
            if uses == ResolveUses::NONE || would_do(0) {
                paying(roll, None)
            } else if uses.allow(Spend::Boost) && would_do(self.resolve_boost) {
                paying(roll, Some(Spend::Boost))
            } else if may_reroll && would_do((FAIR_FACE - roll.lowest()).max(0)) {
                paying(roll, Some(Spend::Reroll))
            } else {
                paying(roll, None)
            }
        });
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
                let (face, verdict) =
                    dice.die(6, |face| judge(total + gain_of_reroll(lowest, face)));
                (paid(Some(Spend::Reroll), Some(face)), verdict)
            }
        }
    }
}
