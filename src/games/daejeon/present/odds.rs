//! The exact odds of single rolls, got by enumerating the simulator's own rules.

use crate::dice::{Dice, Odds};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::{Bite, Blow, FirstBlow, ResolveUses, onslaught_of};
use crate::games::daejeon::setup::rulebook::Rulebook;
use crate::games::daejeon::terms::{Band, Bargain, Position, Shortfall, Spend};
use crate::text::{Lang, Word, listed, t};
use crate::view::RollOdds;

impl Rulebook {
    pub fn roll_onslaught(&self, dice: &mut impl Dice, pressure: u8) -> i32 {
        dice.total(&self.onslaught_dice, |total| onslaught_of(total, pressure))
            .1
    }

    fn roll_band(&self, dice: &mut impl Dice, bonus: i32, difficulty: i32) -> Band {
        dice.total(&self.check_dice, |total| {
            self.attempt(total + bonus - difficulty, Bargain::Never)
                .band
        })
        .1
    }

    pub fn check_odds(&self, bonus: i32, difficulty: i32) -> Odds<Band> {
        Odds::of(|dice| self.roll_band(dice, bonus, difficulty))
    }

    /// The opponent's total is the difficulty.
    pub fn opposed_odds(&self, bonus: i32, against: i32) -> Odds<Band> {
        Odds::of(|dice| {
            let theirs = dice.total(&self.check_dice, |total| total + against).1;
            self.roll_band(dice, bonus, theirs)
        })
    }

    /// `modifier` includes the position's; None is no defence at all.
    pub fn roll_defence(
        &self,
        dice: &mut impl Dice,
        position: Position,
        modifier: Option<i32>,
        pressure: u8,
        uses: ResolveUses,
    ) -> Blow {
        let onslaught = self.roll_onslaught(dice, pressure);
        let Some(modifier) = modifier else {
            return self.blow(position, Shortfall::Severe, None);
        };
        let blow_for = |gap| self.blow_after_resolve(position, gap, uses);
        let by_habit = |roll| FirstBlow::by_habit(roll, onslaught - modifier, blow_for);
        let (_, first) = dice.throw(&self.check_dice, uses.allow(Spend::Reroll), by_habit);
        self.land(dice, position, first).0
    }

    /// The health that an onslaught costs before any roll.
    pub fn crush(&self, position: Position) -> u8 {
        if position == Position::UnderCrowd {
            self.crush_damage
        } else {
            0
        }
    }

    pub fn chance_of_harm(&self, position: Position, modifier: Option<i32>, pressure: u8) -> f64 {
        let blows = Odds::of(|dice| {
            self.roll_defence(dice, position, modifier, pressure, ResolveUses::NONE)
        });
        blows.chance(|blow| self.crush(position) + blow.damage > 0)
    }

    pub fn chance_of_bite(&self, position: Position, modifier: Option<i32>, pressure: u8) -> f64 {
        let bites = Odds::of(|dice| {
            let blow = self.roll_defence(dice, position, modifier, pressure, ResolveUses::NONE);
            self.bites(dice, blow.bite)
        });
        bites.chance(|&is_bitten| is_bitten)
    }

    pub fn roll_risk(&self, dice: &mut impl Dice, bonus: i32, pressure: u8) -> Shortfall {
        let onslaught = self.roll_onslaught(dice, pressure);
        self.roll_order(dice, bonus, onslaught, ResolveUses::NONE, |_, habit| habit)
            .1
    }

    /// None if the dice are the book's.
    pub fn dice_in_words(&self, lang: Lang) -> Option<String> {
        let [check, onslaught] = [self.check_dice, self.onslaught_dice].map(String::from);
        let book = Self::RECORD.find("dice.check")?.default_text()?;
        (check != book || onslaught != book).then(|| t!(lang, "dice-in-force", check, onslaught))
    }

    /// `−5…−3`: the margins of a band.
    pub fn margins(&self, band: Band, lang: Lang) -> String {
        let top = |index: usize| self.check_bands.get(index).copied();
        span(
            band.index()
                .checked_sub(1)
                .and_then(top)
                .map(|below| below + 1),
            top(band.index()),
            |margin| lang.modifier(margin),
        )
    }
}

fn span(from: Option<i32>, to: Option<i32>, show: impl Fn(i32) -> String) -> String {
    match (from, to) {
        (Some(from), Some(to)) if from > to => "—".into(),
        (Some(from), Some(to)) if from == to => show(from),
        (Some(from), Some(to)) => format!("{}…{}", show(from), show(to)),
        (Some(from), None) => format!("≥{}", show(from)),
        (None, to) => format!("≤{}", show(to.unwrap_or_default())),
    }
}

fn shortfalls(band: Shortfall, least: i32, [slight, serious]: [i32; 2], lang: Lang) -> String {
    let ends = [None, Some(least - 1), Some(slight), Some(serious), None];
    span(
        ends[band.index()].map(|below| below + 1),
        ends[band.index() + 1],
        |gap| lang.plain(gap.into()),
    )
}

impl Daejeon {
    fn bands(&self, question: String, odds: &Odds<Band>, lang: Lang) -> RollOdds {
        RollOdds::new(question, odds, Band::ALL.iter().copied(), |band| {
            format!("{} ({})", band.label(lang), self.rules.margins(band, lang))
        })
        .with_totals(
            [
                ("success", Band::Success),
                ("success_with_consequences", Band::Marginal),
            ]
            .map(|(name, least)| (name, odds.chance(|&band| band >= least))),
            lang,
        )
    }

    /// `short by 5+: under the crowd, health −2, a bite 50% of the time`
    fn defence_outcome(&self, from: Position, band: Shortfall, lang: Lang) -> String {
        let rules = &self.rules;
        let (blow, crush) = (rules.blow(from, band, None), rules.crush(from));
        let position = blow.position.label(lang);
        let position = if blow.position == from {
            t!(lang, "odds-stays", position)
        } else {
            format!("→ {position}")
        };
        let harm = match (crush + blow.damage, crush) {
            (0, _) => None,
            (damage, 0) => Some(t!(lang, "odds-harm", damage)),
            (damage, _) => Some(t!(lang, "odds-harm-with-crush", damage)),
        };
        let percent = lang.plain(rules.bite_chance.value() * 100.0);
        let bite = match blow.bite {
            Bite::None => None,
            Bite::Possible => Some(t!(lang, "odds-may-bite", percent)),
            Bite::Sure => Some(t!(lang, "odds-bites")),
        };
        let effects = listed(std::iter::once(position).chain(harm).chain(bite));
        if band == Shortfall::None {
            return t!(lang, "odds-holds", effects);
        }
        let by = shortfalls(band, rules.tie_holds.into(), rules.defence_bands, lang);
        t!(lang, "odds-fails", by, effects)
    }

    pub fn odds_of_check(&self, bonus: i32, difficulty: i32, lang: Lang) -> RollOdds {
        self.bands(
            t!(lang, "odds-check", bonus = lang.modifier(bonus), difficulty),
            &self.rules.check_odds(bonus, difficulty),
            lang,
        )
    }

    pub fn odds_of_opposed(&self, bonus: i32, against: i32, lang: Lang) -> RollOdds {
        let question = t!(
            lang,
            "odds-opposed",
            bonus = lang.modifier(bonus),
            against = lang.modifier(against)
        );
        self.bands(question, &self.rules.opposed_odds(bonus, against), lang)
    }

    pub fn odds_of_defence(
        &self,
        bonus: i32,
        position: Position,
        pressure: u8,
        lang: Lang,
    ) -> Result<RollOdds, String> {
        if position == Position::Safe {
            return Err(t!(lang, "odds-safe"));
        }
        let rules = &self.rules;
        let modifier = rules.position_modifier(position);
        let odds = Odds::of(|dice| {
            rules
                .roll_defence(
                    dice,
                    position,
                    Some(bonus + modifier),
                    pressure,
                    ResolveUses::NONE,
                )
                .shortfall
        });
        let total = Some(bonus + modifier);
        let totals = [
            ("holds", odds.chance(|&band| band == Shortfall::None)),
            ("harm", rules.chance_of_harm(position, total, pressure)),
            ("bite", rules.chance_of_bite(position, total, pressure)),
        ];
        let label = |band| self.defence_outcome(position, band, lang);
        let question = t!(
            lang,
            "odds-defence",
            bonus = lang.modifier(bonus),
            position = position.label(lang),
            modifier = lang.modifier(modifier),
            pressure
        );
        Ok(
            RollOdds::new(question, &odds, Shortfall::ALL.iter().rev().copied(), label)
                .with_totals(totals, lang),
        )
    }

    pub fn odds_of_order(&self, bonus: i32, pressure: u8, lang: Lang) -> RollOdds {
        let rules = &self.rules;
        let odds = Odds::of(|dice| rules.roll_risk(dice, bonus, pressure));
        let label = |risk: Shortfall| {
            t!(
                lang,
                format!("odds-order-{}", risk.key()),
                by = shortfalls(risk, 1, rules.npc_bands, lang),
                lost = rules.people_lost(risk),
                percent = lang.plain(rules.npc_partial.value() * 100.0)
            )
        };
        let partly = odds.chance(|&risk| risk == Shortfall::Serious) * rules.npc_partial.value();
        let totals = [
            (
                "done",
                odds.chance(|&risk| risk <= Shortfall::Slight) + partly,
            ),
            (
                "people_lost",
                odds.chance(|&risk| rules.people_lost(risk) > 0),
            ),
        ];
        RollOdds::new(
            t!(lang, "odds-order", bonus = lang.modifier(bonus), pressure),
            &odds,
            Shortfall::ALL.iter().rev().copied(),
            label,
        )
        .with_totals(totals, lang)
    }
}
