//! A roll spelt out: its dice, each modifier, and what it came to.

use super::Narrator;
use crate::dice::{Formula, Throw};
use crate::games::daejeon::rules::{Attempt, Blow, IMPROVISED, Modifiers, Paid};
use crate::games::daejeon::terms::*;
use crate::text::{Word, t};
use crate::view::{Sentence, say};

impl Narrator<'_> {
    pub(super) fn itemised(&self, modifiers: Modifiers) -> String {
        modifiers
            .items()
            .map(|(modifier, value)| {
                format!(
                    " {} {}",
                    self.lang.modifier(value),
                    modifier.label(self.lang)
                )
            })
            .collect()
    }

    pub(super) fn sum(&self, roll: Throw, terms: &str, bonus: i32) -> String {
        self.sum_of(self.game.rules.check_dice, roll, terms, bonus)
    }

    /// `[4 2 6] +1 stat −1 injury = 12`. A die that is dropped is in brackets of its own.
    fn sum_of(&self, dice: Formula, roll: Throw, terms: &str, bonus: i32) -> String {
        let face = |(face, is_kept): (u8, bool)| {
            if is_kept {
                face.to_string()
            } else {
                format!("({face})")
            }
        };
        let faces = Vec::from_iter(dice.faces_of(roll).into_iter().map(face)).join(" ");
        format!(
            "[{faces}]{terms} = {}",
            self.lang.plain((roll.total() + bonus).into())
        )
    }

    pub(super) fn onslaught(&self, roll: Throw, pressure: u8) -> String {
        let term = format!(" +{pressure} {}", t!(self.lang, "variable-pressure"));
        self.sum_of(self.game.rules.onslaught_dice, roll, &term, pressure.into())
    }

    pub(super) fn rolled(&self, roll: Paid, modifiers: Modifiers) -> (String, i32) {
        self.paid(roll, &self.itemised(modifiers), modifiers.total())
    }

    /// A roll with what Resolve has done to it, and the total that stands.
    pub(super) fn paid(&self, roll: Paid, terms: &str, bonus: i32) -> (String, i32) {
        let (lang, gain) = (self.lang, roll.gain(&self.game.rules));
        let total = roll.dice.total() + bonus + gain;
        let second_thought = match (roll.spent, roll.reroll) {
            (Some(Spend::Boost), _) => t!(lang, "tell-boosted", boost = gain, total),
            (_, Some(face)) if gain == 0 => t!(
                lang,
                "tell-rerolled-in-vain",
                lowest = roll.dice.lowest(),
                face,
                total
            ),
            (_, Some(face)) => t!(
                lang,
                "tell-rerolled",
                lowest = roll.dice.lowest(),
                face,
                total
            ),
            _ => String::new(),
        };
        (self.sum(roll.dice, terms, bonus) + &second_thought, total)
    }

    pub(super) fn action_check(
        &self,
        action: Action,
        stat: Stat,
        roll: Paid,
        modifiers: Modifiers,
        difficulty: i32,
        attempt: Attempt,
    ) -> Sentence {
        let lang = self.lang;
        let result = match attempt.band {
            Band::Marginal => t!(
                lang,
                if attempt.effect.is_some() {
                    "tell-bargain"
                } else {
                    "tell-no-bargain"
                },
                needed = self.game.rules.total_needed(OwnRoll::Action, difficulty)
            ),
            band => match attempt.effect {
                Some(effect @ 2..) if action != IMPROVISED => {
                    let message = if action.has_degrees() {
                        "tell-counts-as"
                    } else {
                        "tell-counts-as-one"
                    };
                    t!(lang, message, band = band.label(lang), effect)
                }
                _ => band.label(lang),
            },
        };
        let result = match attempt.effect {
            None if action.is_leaving() => t!(lang, "tell-gets-nowhere", result),
            _ => result,
        };
        let rolled = self.rolled(roll, modifiers).0;
        say!(
            self.lang,
            consequence,
            "check",
            roll = t!(lang, "tell-roll-of", stat = stat.label(lang), rolled),
            difficulty,
            result
        )
        .with_dice(&roll.faces())
    }

    pub(super) fn shortfall(&self, shortfall: Shortfall, by: i32) -> String {
        match (shortfall, by) {
            (Shortfall::None, 0) => t!(self.lang, "tell-holds-on-a-tie"),
            (Shortfall::None, _) => t!(self.lang, "tell-holds"),
            _ => t!(self.lang, "tell-short", by),
        }
    }

    pub(super) fn defence(
        &self,
        name: &str,
        stat: Stat,
        modifiers: Modifiers,
        onslaught: i32,
        blow: Blow,
        (roll, reroll): (Throw, Option<u8>),
    ) -> Sentence {
        let (lang, roll) = (
            self.lang,
            Paid {
                dice: roll,
                spent: blow.spent,
                reroll,
            },
        );
        let (rolled, total) = self.rolled(roll, modifiers);
        let result = self.shortfall(blow.shortfall, onslaught - total);
        say!(
            self.lang,
            new,
            "defends",
            name,
            // Its sum has no stat in it, which would look like a slip.
            stat = match stat {
                Stat::Social => t!(lang, "defence-by-standing"),
                _ => stat.label(lang),
            },
            roll = rolled,
            onslaught,
            result
        )
        .with_dice(&roll.faces())
    }
}
