//! A character's defence against the onslaught, and what failing it costs.

use super::{Log, Modifier, Modifiers, Phase, Table};
use crate::dice::{Chance, ThreeD6};
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::events::Event;
use crate::games::daejeon::rulebook::Rulebook;
use crate::games::daejeon::terms::*;
use crate::text::Word;
use std::hint::select_unpredictable;

/// The social defence adds the standing above this.
const NEUTRAL_STANDING: i32 = 3;

impl Shortfall {
    /// `least` is the smallest shortfall that fails; `tops` end the first two bands of failure.
    #[inline(always)]
    pub fn of(shortfall: i32, least: i32, tops: [i32; 2]) -> Self {
        Self::ALL[usize::from(shortfall >= least) + usize::from(shortfall > tops[0]) + usize::from(shortfall > tops[1])]
    }

    /// This band's entry in a table of the three failures; 0 if there is no failure.
    #[inline(always)]
    pub fn pick(self, [slight, serious, severe]: [u8; 3]) -> u8 {
        [0, slight, serious, severe][self.index()]
    }
}

impl Rulebook {
    #[inline(always)]
    pub fn shortfall(&self, shortfall: i32) -> Shortfall {
        Shortfall::of(shortfall, self.tie_holds.into(), self.defence_bands)
    }

    /// Whether the blow bites: None if it cannot, else whether it does.
    #[inline(always)]
    pub fn bite(&self, dice: &mut impl Chance, position: Position, blow: Blow) -> Option<bool> {
        let is_sure = (position == Position::UnderCrowd) & (blow.shortfall.index() >= self.bite_band.into());
        let contact = if self.bite_contact == Contact::Before { position } else { position.worse_by(blow.steps) };
        let is_possible = (blow.shortfall == Shortfall::Severe) & (contact <= Position::Grabbed);
        (is_sure | is_possible).then(|| is_sure || dice.happens(self.bite_chance))
    }
}

/// The uses of Resolve that are open to a defender.
#[derive(Clone, Copy, Default)]
pub struct Means {
    pub boost: bool,
    pub reroll: bool,
    pub hold: bool,
}

/// A defence about to be rolled.
#[derive(Clone, Copy)]
pub struct Defence {
    pub position: Position,
    /// Everything added to the dice, the position's modifier included.
    pub modifier: i32,
    pub onslaught: i32,
    /// None without Resolve.
    pub means: Option<Means>,
}

/// How a defence came out.
#[derive(Clone, Copy)]
pub struct Blow {
    pub shortfall: Shortfall,
    pub steps: u8,
    pub damage: u8,
    pub spent: Option<Spend>,
    /// The dice, and the die rerolled; only for telling.
    pub roll: Option<ThreeD6>,
    pub reroll: Option<u8>,
}

impl Blow {
    #[inline(always)]
    pub fn new(rules: &Rulebook, shortfall: Shortfall) -> Self {
        let (steps, damage) = (shortfall.pick(rules.defence_steps), shortfall.pick(rules.defence_damage));
        Self { shortfall, steps, damage, spent: None, roll: None, reroll: None }
    }
}

impl Defence {
    #[inline(always)]
    pub fn roll(self, rules: &Rulebook, dice: &mut impl Chance) -> Blow {
        let Some(means) = self.means else {
            let (roll, shortfall) = dice.total_3d6(|total| rules.shortfall(self.gap(total)));
            return Blow { roll: Some(roll), ..Blow::new(rules, shortfall) };
        };
        self.roll_with_resolve(means, rules, dice)
    }

    #[inline(always)]
    fn gap(self, total: i32) -> i32 {
        self.onslaught - (total + self.modifier)
    }

    #[inline(always)]
    fn roll_with_resolve(self, means: Means, rules: &Rulebook, dice: &mut impl Chance) -> Blow {
        let (roll, (shortfall, spent, rerolled)) = dice.three_d6(|roll| {
            let gap = self.gap(roll.total());
            match self.use_of_resolve(means, rules, roll) {
                Some(Spend::Boost) => (rules.shortfall(gap - rules.resolve_boost), Some(Spend::Boost), None),
                Some(Spend::Reroll) => (rules.shortfall(gap), Some(Spend::Reroll), Some((gap, roll.lowest()))),
                spent => (rules.shortfall(gap), spent, None),
            }
        });
        let (reroll, shortfall) = rerolled.map_or((None, shortfall), |(gap, lowest)| {
            let (face, shortfall) = dice.die(6, |face| rules.shortfall(gap - gain_of_reroll(lowest, face)));
            (Some(face), shortfall)
        });
        let blow = Blow::new(rules, shortfall);
        Blow { steps: blow.steps - u8::from(spent == Some(Spend::Hold)), spent, roll: Some(roll), reroll, ..blow }
    }

    /// The first use that applies, if any.
    #[inline(always)]
    fn use_of_resolve(self, means: Means, rules: &Rulebook, roll: ThreeD6) -> Option<Spend> {
        let gap = self.gap(roll.total());
        let shortfall = rules.shortfall(gap);
        let steps = shortfall.pick(rules.defence_steps);
        let after = self.position.worse_by(steps);
        let hurts = shortfall >= Shortfall::Serious;
        let is_dire =
            (shortfall > Shortfall::None) & (self.position > Position::UnderCrowd) & (after <= Position::Grabbed);
        if !(hurts | is_dire) {
            None
        } else if means.boost && rules.shortfall(gap - rules.resolve_boost) < shortfall {
            Some(Spend::Boost)
        } else if means.reroll && hurts && rules.shortfall(gap - gain_of_reroll(roll.lowest(), 6)) < shortfall {
            Some(Spend::Reroll)
        } else {
            (means.hold && is_dire && steps > 0 && self.position.worse_by(steps - 1) > after).then_some(Spend::Hold)
        }
    }
}

/// The lowest die is rolled again, and the higher of the two is kept.
#[inline(always)]
pub fn gain_of_reroll(lowest: i32, face: u8) -> i32 {
    (i32::from(face) - lowest).max(0)
}

impl<C: Chance, O: Log> Table<'_, C, O> {
    #[inline(always)]
    pub(super) fn defend(&mut self, who: CharacterId) {
        let (rules, sheet) = (&self.game.rules, &self.game.sheets[who]);
        let (position, onslaught) = (self.state.characters[who].position, self.state.roster.onslaught);
        if position == Position::UnderCrowd {
            self.log.tell(|| Event::Crushed { who });
            if !self.wound(who, rules.crush_damage) {
                return self.die(who, Cause::Crush, position);
            }
        }

        let blow = if let Some((stat, modifier)) = self.choose_defence(who) {
            let means = (self.state.characters[who].resolve > 0).then(|| Means {
                boost: sheet.spends(Spend::Boost),
                reroll: sheet.spends(Spend::Reroll),
                hold: sheet.spends(Spend::Hold),
            });
            self.dice.stream(Phase::Defence.of(who));
            let blow = Defence { position, modifier, onslaught, means }.roll(rules, &mut self.dice);
            if O::LISTENS {
                let modifiers = self.defence_modifiers(who, stat);
                self.log.tell(|| Event::Defends { who, stat, modifiers, onslaught, blow });
            }
            blow
        } else {
            self.log.tell(|| Event::Defenceless { who });
            Blow::new(rules, Shortfall::Severe)
        };
        if let Some(on) = blow.spent {
            self.spend(who, on);
        }

        self.worsen(who, blow.steps);
        if !self.wound(who, blow.damage) {
            return self.die(who, Cause::Wounds, position);
        }
        let goes_under =
            (position > Position::UnderCrowd) & (self.state.characters[who].position == Position::UnderCrowd);
        self.state.roster.shocked |= Set::when(goes_under, who);
        if !self.state.characters[who].is_bitten {
            self.dice.stream(Phase::Bite.of(who));
            match rules.bite(&mut self.dice, position, blow) {
                Some(true) => self.be_bitten(who, position),
                Some(false) => self.log.tell(|| Event::BiteMisses { who }),
                None => {}
            }
        }
    }

    /// The best standing among the groups here that are organized enough to help.
    #[inline(always)]
    fn backing(&self, who: CharacterId) -> Option<i8> {
        let able = self
            .state
            .zone_of(who)
            .groups
            .filter(|&group| self.state.groups[group].organization >= self.game.rules.defence_needs);
        able.map(|group| self.state.ties[who].standing[group]).max()
    }

    #[inline(always)]
    fn defence_modifiers(&self, who: CharacterId, stat: Stat) -> Modifiers {
        let (rules, position, marks) =
            (&self.game.rules, self.state.characters[who].position, self.state.zone_of(who).marks);
        let own = match stat {
            Stat::Social => Modifiers::default()
                .with(Modifier::Standing, self.backing(who).map_or(0, i32::from) - NEUTRAL_STANDING)
                .with(Modifier::Aspect, self.game.sheets[who].aspect(Stat::Social)),
            _ => self.bonus(who, stat),
        };
        let is_in_line = marks.has_line & matches!(position, Position::Exposed | Position::Steady);
        let is_barricaded = marks.is_barricade_held & (position >= Position::Covered);
        self.hampered(who, stat, own)
            .with(Modifier::Position, rules.position_modifier(position))
            .with(Modifier::Foresight, marks.foresight.into())
            .with(
                Modifier::Support,
                rules.line_bonus * i32::from(is_in_line) + rules.barricade_bonus * i32::from(is_barricaded),
            )
    }

    /// The defence that the character makes and its modifier; None if they can make none.
    #[inline(always)]
    pub(super) fn choose_defence(&self, who: CharacterId) -> Option<(Stat, i32)> {
        const UNAVAILABLE: i32 = i32::MIN;
        let character = &self.state.characters[who];
        let can_think = character.is_able()
            & (character.reaction != Some(Reaction::Deny))
            & (character.position > Position::Grabbed);
        let option = |stat, is_available| {
            select_unpredictable(is_available, self.defence_modifiers(who, stat).total(), UNAVAILABLE)
        };
        let physical = option(Stat::Physical, !character.is_helpless());
        let mental = option(Stat::Mental, can_think);
        let social = if self.backing(who).is_some() { option(Stat::Social, true) } else { UNAVAILABLE };
        let habit = self.game.sheets[who].defence;
        let (options, best) = ([physical, mental, social, UNAVAILABLE], physical.max(mental).max(social));
        let (stat, modifier) = match options[habit.index()] {
            UNAVAILABLE => (usize::from(physical != best) * (1 + usize::from(mental != best)), best),
            modifier => (habit.index().min(2), modifier),
        };
        (modifier != UNAVAILABLE).then(|| (Stat::ALL[stat], modifier))
    }

    fn be_bitten(&mut self, who: CharacterId, position: Position) {
        let rules = &self.game.rules;
        self.log.tell(|| Event::Bitten { who });
        self.log.add(self.game.meters.bitten.of(who.index()), 1);
        self.state.characters[who].is_bitten = true;
        self.state.roster.shocked |= self.state.zone_of(who).here;
        if rules.bite_fatal {
            self.state.characters[who].turns_in = rules.incubation;
            self.state.roster.infected.insert(who);
            self.lose(who, Cause::Bite, position);
        }
    }
}
