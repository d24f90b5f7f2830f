//! A roll spelt out: its dice, each modifier, and what it came to.

use super::Narrator;
use crate::dice::ThreeD6;
use crate::games::daejeon::rules::{Attempt, Blow, Modifiers, gain_of_reroll};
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

    /// `[4 2 6] +1 stat −1 injury = 12`
    pub(super) fn sum(&self, roll: ThreeD6, terms: &str, bonus: i32) -> String {
        let [a, b, c] = roll.faces;
        format!(
            "[{a} {b} {c}]{terms} = {}",
            self.lang.plain((roll.total() + bonus).into())
        )
    }

    pub(super) fn onslaught(&self, roll: ThreeD6, pressure: u8) -> String {
        let term = format!(" +{pressure} {}", t!(self.lang, "variable-pressure"));
        self.sum(roll, &term, pressure.into())
    }

    pub(super) fn rolled(&self, roll: ThreeD6, modifiers: Modifiers) -> String {
        self.sum(roll, &self.itemised(modifiers), modifiers.total())
    }

    pub(super) fn action_check(
        &self,
        roll: ThreeD6,
        modifiers: Modifiers,
        difficulty: i32,
        attempt: Attempt,
    ) -> Sentence {
        let lang = self.lang;
        let boost = self.game.rules.resolve_boost * i32::from(attempt.is_boosted);
        let terms = self.itemised(modifiers)
            + &if attempt.is_boosted {
                format!(" +{boost} {}", t!(lang, "variable-resolve"))
            } else {
                String::new()
            };
        let result = match attempt.band {
            Band::Marginal => t!(
                lang,
                if attempt.effect.is_some() {
                    "tell-bargain"
                } else {
                    "tell-no-bargain"
                }
            ),
            band => band.label(lang),
        };
        say!(
            self.lang,
            consequence,
            "check",
            roll = self.sum(roll, &terms, modifiers.total() + boost),
            difficulty,
            result
        )
        .with_dice(&roll.faces)
    }

    pub(super) fn shortfall(&self, shortfall: Shortfall, by: i32) -> String {
        if shortfall == Shortfall::None {
            t!(self.lang, "tell-holds")
        } else {
            t!(self.lang, "tell-short", by)
        }
    }

    pub(super) fn defence(
        &self,
        name: &str,
        stat: Stat,
        modifiers: Modifiers,
        onslaught: i32,
        blow: Blow,
        (roll, reroll): (ThreeD6, Option<u8>),
    ) -> Sentence {
        let lang = self.lang;
        let total = roll.total() + modifiers.total();
        let (gain, second_thought) = match (blow.spent, reroll) {
            (Some(Spend::Boost), _) => {
                let boost = self.game.rules.resolve_boost;
                (
                    boost,
                    t!(lang, "tell-boosted", boost, total = total + boost),
                )
            }
            (_, Some(face)) => {
                let gain = gain_of_reroll(roll.lowest(), face);
                (
                    gain,
                    t!(
                        lang,
                        "tell-rerolled",
                        lowest = roll.lowest(),
                        face,
                        total = total + gain
                    ),
                )
            }
            _ => (0, String::new()),
        };
        let result = self.shortfall(blow.shortfall, onslaught - total - gain);
        let dice: Vec<u8> = roll.faces.into_iter().chain(reroll).collect();
        say!(
            self.lang,
            new,
            "defends",
            name,
            stat = stat.label(lang),
            roll = self.rolled(roll, modifiers) + &second_thought,
            onslaught,
            result
        )
        .with_dice(&dice)
    }
}
