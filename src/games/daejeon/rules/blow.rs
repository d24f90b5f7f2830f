//! What a defence roll comes to: the bands of failure, the uses of Resolve, and bites.

use crate::dice::{Chance, ThreeD6};
use crate::games::daejeon::rulebook::Rulebook;
use crate::games::daejeon::terms::*;
use crate::text::Word;

impl Shortfall {
    /// `least` is the smallest shortfall that fails; `tops` end the first two bands of failure.
    #[inline(always)]
    pub fn of(shortfall: i32, least: i32, tops: [i32; 2]) -> Self {
        Self::ALL[usize::from(shortfall >= least) + usize::from(shortfall > tops[0]) + usize::from(shortfall > tops[1])]
    }

    /// This band's entry in a table of the three failures; 0 if there is no failure.
    pub fn pick(self, [slight, serious, severe]: [u8; 3]) -> u8 {
        [0, slight, serious, severe][self.index()]
    }
}

/// The uses of Resolve that are open to a defender.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Means(u8);

impl Means {
    pub const NONE: Self = Self(0);
    pub const COUNT: usize = 8;

    pub fn of(spends: &[Spend]) -> Self {
        Self(spends.iter().filter(|&&spend| spend <= Spend::Hold).fold(0, |means, spend| means | 1 << spend.index()))
    }

    fn allow(self, spend: Spend) -> bool {
        self.0 >> spend.index() & 1 == 1
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bite {
    None,
    Possible,
    Sure,
}

/// How a defence comes out.
#[derive(Clone, Copy, PartialEq)]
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
    /// It costs something besides position.
    pub is_grave: bool,
}

/// The lowest die is rolled again, and the higher of the two is kept.
pub fn gain_of_reroll(lowest: i32, face: u8) -> i32 {
    (i32::from(face) - lowest).max(0)
}

impl Rulebook {
    /// The band of a total that is `gap` below the onslaught.
    pub fn shortfall(&self, gap: i32) -> Shortfall {
        Shortfall::of(gap, self.tie_holds.into(), self.defence_bands)
    }

    /// What a band does to someone in this position.
    pub fn blow(&self, from: Position, shortfall: Shortfall, spent: Option<Spend>) -> Blow {
        let position = from.worse_by(shortfall.pick(self.defence_steps) - u8::from(spent == Some(Spend::Hold)));
        let contact = if self.bite_contact == Contact::Before { from } else { position };
        let bite = if from == Position::UnderCrowd && shortfall.index() >= self.bite_band.into() {
            Bite::Sure
        } else if shortfall == Shortfall::Severe && contact <= Position::Grabbed {
            Bite::Possible
        } else {
            Bite::None
        };
        let (damage, goes_under) =
            (shortfall.pick(self.defence_damage), from > Position::UnderCrowd && position == Position::UnderCrowd);
        let is_grave = damage > 0 || bite != Bite::None || goes_under || spent.is_some();
        Blow { shortfall, position, damage, bite, goes_under, spent, rerolls_up_to: 0, is_grave }
    }

    /// The blow for a total `gap` below the onslaught, after the first use of Resolve that applies.
    pub fn answer(&self, from: Position, gap: i32, means: Means) -> Blow {
        let shortfall = self.shortfall(gap);
        let steps = shortfall.pick(self.defence_steps);
        let hurts = shortfall >= Shortfall::Serious;
        let is_dire =
            shortfall > Shortfall::None && from > Position::UnderCrowd && from.worse_by(steps) <= Position::Grabbed;

        let boosted = self.shortfall(gap - self.resolve_boost);
        if means.allow(Spend::Boost) && (hurts || is_dire) && boosted < shortfall {
            return self.blow(from, boosted, Some(Spend::Boost));
        }
        let a_six_would_help = |lowest: &u8| self.shortfall(gap - gain_of_reroll((*lowest).into(), 6)) < shortfall;
        let rerolls_up_to =
            if means.allow(Spend::Reroll) && hurts { (1..6).rfind(a_six_would_help).unwrap_or(0) } else { 0 };
        let holds = means.allow(Spend::Hold) && is_dire && steps > 0 && from.worse_by(steps - 1) > from.worse_by(steps);
        Blow { rerolls_up_to, ..self.blow(from, shortfall, holds.then_some(Spend::Hold)) }
    }

    /// Rolls a defence whose dice must reach `needed`. `answer` is [`Rulebook::answer`] or its
    /// table. Also gives the dice, and the die rerolled, for telling.
    #[inline(always)]
    pub fn roll_blow(
        &self,
        dice: &mut impl Chance,
        from: Position,
        needed: i32,
        means: Means,
        answer: impl Fn(i32) -> Blow,
    ) -> (Blow, ThreeD6, Option<u8>) {
        let (roll, (blow, reroll)) = dice.three_d6(means.allow(Spend::Reroll), |roll| {
            let gap = needed - roll.total();
            let blow = answer(gap);
            let rerolls = roll.lowest() <= blow.rerolls_up_to.into();
            (Blow { rerolls_up_to: 0, ..blow }, rerolls.then_some(gap + roll.lowest()))
        });
        let Some(gap_without_lowest) = reroll else { return (blow, roll, None) };
        std::hint::cold_path();
        // The higher die is kept, so the band is the better of the two.
        let (face, shortfall) =
            dice.die(6, |face| self.shortfall(gap_without_lowest - i32::from(face)).min(blow.shortfall));
        (self.blow(from, shortfall, Some(Spend::Reroll)), roll, Some(face))
    }

    pub fn bites(&self, dice: &mut impl Chance, bite: Bite) -> bool {
        bite == Bite::Sure || (bite == Bite::Possible && dice.happens(self.bite_chance))
    }
}
