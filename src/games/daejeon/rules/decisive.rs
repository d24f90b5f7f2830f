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
        self.dice.faces.into_iter().chain(self.reroll).collect()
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
    /// Rolls 3d6, and spends on the first of `uses` that could save a roll that `fails`.
    #[inline(always)]
    pub fn roll_decisive<Verdict: Copy + PartialEq>(
        &self,
        dice: &mut impl Dice,
        uses: ResolveUses,
        judge: impl Fn(i32) -> Verdict,
        fails: impl Fn(Verdict) -> bool,
    ) -> (Paid, Verdict) {
        let may_reroll = uses.allow(Spend::Reroll);
        let (roll, look) = dice.three_d6(may_reroll, |roll| {
            let (total, lowest) = (roll.total(), roll.lowest());
            let plain = judge(total);
            if uses == ResolveUses::NONE || !fails(plain) {
                FirstLook::Stands(plain)
            } else if uses.allow(Spend::Boost) && !fails(judge(total + self.resolve_boost)) {
                FirstLook::Boosted(judge(total + self.resolve_boost))
            } else if may_reroll && !fails(judge(total + (FAIR_FACE - lowest).max(0))) {
                FirstLook::Rerolled { total, lowest }
            } else {
                FirstLook::Stands(plain)
            }
        });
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
