//! What a defence roll comes to: the bands of failure, the uses of Resolve, and bites.

use crate::dice::{Dice, Throw};
use crate::games::daejeon::setup::ResolveUses;
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::*;
use crate::text::Word;

impl Shortfall {
    /// `least` is the smallest gap that fails; `slight` and `serious` end those two bands.
    pub fn of(gap: i32, least: i32, [slight, serious]: [i32; 2]) -> Self {
        match gap {
            _ if gap < least => Self::None,
            _ if gap <= slight => Self::Slight,
            _ if gap <= serious => Self::Serious,
            _ => Self::Severe,
        }
    }

    /// This band's entry in a table of the three failures; 0 if there is no failure.
    pub fn pick(self, [slight, serious, severe]: [u8; 3]) -> u8 {
        match self {
            Self::None => 0,
            Self::Slight => slight,
            Self::Serious => serious,
            Self::Severe => severe,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bite {
    None,
    Possible,
    Sure,
}

/// How a defence comes out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(8))]
pub struct Blow {
    pub shortfall: Shortfall,
    /// Where it leaves the defender.
    pub position: Position,
    pub damage: u8,
    pub bite: Bite,
    pub goes_under: bool,
    pub spent: Option<Spend>,
    /// If the lowest die shows no more than this, Resolve goes on rerolling it instead.
    rerolls_up_to: u8,
    /// Most blows do, and the rest of the rules can be skipped for them.
    pub costs_only_position: bool,
}

/// A defence once its dice are down.
#[derive(Clone, Copy, PartialEq)]
pub struct FirstBlow {
    blow: Blow,
    /// If the lowest die is to be rolled again, how far short the others fall.
    gap_without_lowest: Option<i32>,
}

impl FirstBlow {
    /// The dice must reach `needed`. `blow_for` is [`Rulebook::blow_after_resolve`] or its table.
    #[inline(always)]
    pub fn by_habit(roll: Throw, needed: i32, blow_for: impl Fn(i32) -> Blow) -> Self {
        let gap = needed - roll.total();
        let blow = blow_for(gap);
        let rerolls = roll.lowest() <= blow.rerolls_up_to.into();
        Self {
            blow: Blow {
                rerolls_up_to: 0,
                ..blow
            },
            gap_without_lowest: rerolls.then_some(gap + roll.lowest()),
        }
    }

    pub fn spent(self) -> Option<Spend> {
        self.gap_without_lowest
            .map_or(self.blow.spent, |_| Some(Spend::Reroll))
    }
}

/// The lowest die is rolled again, and the higher of the two is kept.
pub fn gain_of_reroll(lowest: i32, face: u8) -> i32 {
    (i32::from(face) - lowest).max(0)
}

impl Rulebook {
    /// The band of a total that is `gap` below the onslaught.
    pub fn shortfall(&self, gap: i32) -> Shortfall {
        let least = if self.tie_holds { 1 } else { 0 };
        Shortfall::of(gap, least, self.defence_bands)
    }

    /// What a band does to someone in this position.
    pub fn blow(&self, from: Position, shortfall: Shortfall, spent: Option<Spend>) -> Blow {
        let position = from
            .worse_by(shortfall.pick(self.defence_steps) - u8::from(spent == Some(Spend::Hold)));
        let contact = if self.bite_contact == Contact::Before {
            from
        } else {
            position
        };
        let bite = if from == Position::UnderCrowd && shortfall.index() >= self.bite_band.into() {
            Bite::Sure
        } else if shortfall == Shortfall::Severe && contact <= Position::Grabbed {
            Bite::Possible
        } else {
            Bite::None
        };
        let (damage, goes_under) = (
            shortfall.pick(self.defence_damage),
            from > Position::UnderCrowd && position == Position::UnderCrowd,
        );
        let costs_only_position =
            damage == 0 && bite == Bite::None && !goes_under && spent.is_none();
        Blow {
            shortfall,
            position,
            damage,
            bite,
            goes_under,
            spent,
            rerolls_up_to: 0,
            costs_only_position,
        }
    }

    /// The blow for a total `gap` below the onslaught, after the first use of Resolve that applies.
    pub fn blow_after_resolve(&self, from: Position, gap: i32, uses: ResolveUses) -> Blow {
        let shortfall = self.shortfall(gap);
        let steps = shortfall.pick(self.defence_steps);
        let hurts = shortfall >= Shortfall::Serious;
        let is_dire = shortfall > Shortfall::None
            && from > Position::UnderCrowd
            && from.worse_by(steps) <= Position::Grabbed;

        let boosted = self.shortfall(gap - self.resolve_boost);
        if uses.allow(Spend::Boost) && (hurts || is_dire) && boosted < shortfall {
            return self.blow(from, boosted, Some(Spend::Boost));
        }
        let top = self.check_dice.sides();
        let top_face_would_help =
            |lowest: &u8| self.shortfall(gap - gain_of_reroll((*lowest).into(), top)) < shortfall;
        let rerolls_up_to = if uses.allow(Spend::Reroll) && hurts {
            (1..top).rfind(top_face_would_help).unwrap_or(0)
        } else {
            0
        };
        let holds = uses.allow(Spend::Hold)
            && is_dire
            && steps > 0
            && from.worse_by(steps - 1) > from.worse_by(steps);
        Blow {
            rerolls_up_to,
            ..self.blow(from, shortfall, holds.then_some(Spend::Hold))
        }
    }

    /// As a player has chosen to pay for it.
    pub fn first_blow(
        &self,
        from: Position,
        roll: Throw,
        needed: i32,
        spend: Option<Spend>,
    ) -> FirstBlow {
        let gap = needed - roll.total();
        let boost = if spend == Some(Spend::Boost) {
            self.resolve_boost
        } else {
            0
        };
        FirstBlow {
            blow: self.blow(from, self.shortfall(gap - boost), spend),
            gap_without_lowest: (spend == Some(Spend::Reroll)).then_some(gap + roll.lowest()),
        }
    }

    /// Makes the reroll, if there is to be one, and gives its face too.
    #[inline(always)]
    pub fn land(
        &self,
        dice: &mut impl Dice,
        from: Position,
        first: FirstBlow,
    ) -> (Blow, Option<u8>) {
        let FirstBlow {
            blow,
            gap_without_lowest,
        } = first;
        let Some(gap_without_lowest) = gap_without_lowest else {
            return (blow, None);
        };
        // The higher die is kept, so the band is the better of the two.
        let (face, shortfall) = dice.die(self.check_dice.sides(), |face| {
            self.shortfall(gap_without_lowest - i32::from(face))
                .min(blow.shortfall)
        });
        (self.blow(from, shortfall, Some(Spend::Reroll)), Some(face))
    }

    pub fn bites(&self, dice: &mut impl Dice, bite: Bite) -> bool {
        bite == Bite::Sure || (bite == Bite::Possible && dice.happens(self.bite_chance))
    }
}
