//! The exact odds of a single roll, got by enumerating the simulator's own rules.

use crate::games::evergreen::Evergreen;
use crate::games::evergreen::rules::Purchase;
use crate::games::evergreen::setup::rulebook::Rulebook;
use crate::games::evergreen::terms::{Die, Outcome};
use crate::text::{Lang, Word, listed, t};
use crate::view::RollOdds;

impl Purchase {
    /// `2 advantages, a step`; empty if nothing is bought.
    pub fn describe(self, lang: Lang) -> Vec<String> {
        let advantages =
            (self.advantages > 0).then(|| t!(lang, "advantages", count = self.advantages));
        advantages
            .into_iter()
            .chain(self.has_step.then(|| t!(lang, "a-step")))
            .collect()
    }
}

impl Rulebook {
    /// `partial success (3–4)`
    pub fn outcome_label(&self, outcome: Outcome, lang: Lang) -> String {
        let [full, partial] = self.bands;
        let faces = match outcome {
            Outcome::Full => format!("≤{full}"),
            Outcome::Partial => format!("{}–{partial}", full + 1),
            Outcome::Failure => format!("{}+", partial + 1),
        };
        format!("{} ({faces})", outcome.label(lang))
    }
}

impl Evergreen {
    pub fn odds_of_move(
        &self,
        die: Die,
        advantages: u8,
        is_hindered: bool,
        has_step: bool,
        lang: Lang,
    ) -> Result<RollOdds, String> {
        let rules = &self.rules;
        if advantages > rules.most_advantages(is_hindered) {
            return Err(t!(
                lang,
                "odds-too-many-advantages",
                most = rules.most_advantages(is_hindered),
                dice = rules.max_dice
            ));
        }
        let purchase = rules.purchase(die, advantages, has_step, is_hindered);
        let terms = std::iter::once(die.key().to_owned())
            .chain(is_hindered.then(|| t!(lang, "hindered")))
            .chain(purchase.describe(lang));
        let question = t!(lang, "odds-move", terms = listed(terms));
        let odds = rules.odds(purchase.pool);
        let total = (
            "at_least_partial",
            odds.chance(|&outcome| outcome != Outcome::Failure),
        );
        Ok(RollOdds::new(
            question,
            &odds,
            Outcome::ALL.iter().rev().copied(),
            |outcome| rules.outcome_label(outcome, lang),
        )
        .with_totals([total], lang))
    }
}
