//! The players' questions: one roll, and the handout.

use super::files::ShownCard;
use super::shown::Shown;
use super::{Bench, Extras, ScenarioFile};
use crate::games::{daejeon, evergreen};
use crate::link::Card;
use crate::request::{Found, Refusal, questions};
use crate::scenario::spelt;
use serde_json::json;

crossing! { Deserialize:
    pub struct OddsAsk {
        /// Its house rules hold, if the roll is of its game.
        file: Option<ScenarioFile>,
        roll: OneRoll,
    }

    #[serde(tag = "kind")]
    pub enum OneRoll {
        Check { bonus: i32, difficulty: i32 },
        Defence { bonus: i32, position: String, pressure: u8 },
        Order { bonus: i32, pressure: u8 },
        Opposed { bonus: i32, against: i32 },
        Move { die: String, advantage: u8, hindrance: bool, step: bool },
    }

    pub struct HandoutAsk {
        file: ScenarioFile,
        /// Otherwise it has only the tables that serve any party.
        with_cards: bool,
        is_on_letter_paper: bool,
    }
}

crossing! { Serialize:
    pub struct Sheet {
        /// For a screen.
        card: ShownCard,
        /// For paper.
        svg: String,
    }
}

impl OddsAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<Shown, Refusal> {
        let system = if matches!(self.roll, OneRoll::Move { .. }) {
            evergreen::SYSTEM
        } else {
            daejeon::SYSTEM
        };
        let roll = match self.roll {
            OneRoll::Check { bonus, difficulty } => {
                json!({ "roll": "check", "roller": { "bonus": bonus }, "difficulty": difficulty })
            }
            OneRoll::Defence {
                bonus,
                position,
                pressure,
            } => {
                json!({ "roll": "defence", "roller": { "bonus": bonus }, "position": position, "pressure": pressure })
            }
            OneRoll::Order { bonus, pressure } => {
                json!({ "roll": "order", "roller": { "bonus": bonus }, "pressure": pressure })
            }
            OneRoll::Opposed { bonus, against } => {
                json!({ "roll": "opposed", "roller": { "bonus": bonus }, "against": against })
            }
            OneRoll::Move {
                die,
                advantage,
                hindrance,
                step,
            } => {
                json!({ "roll": "move", "die": die, "advantage": advantage, "hindrance": hindrance, "step": step })
            }
        };
        let scenario = self.file.map(|file| file.load(bench.lang)).transpose()?;
        let rules = scenario
            .iter()
            .filter(|scenario| scenario.draft.format.system() == system.format.system())
            .flat_map(|scenario| scenario.house_rules());
        let set = Vec::from_iter(
            rules.map(|rule| format!("rules.{}={}", rule.field.key, spelt(&rule.value))),
        );
        Ok(bench.lead_of(
            &bench
                .ask::<questions::Odds>(
                    json!({ "roll": roll, "set": set }),
                    &[],
                    Extras::default(),
                )?
                .document,
        ))
    }
}

impl HandoutAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<Vec<Sheet>, Refusal> {
        let question = json!({ "scenario": self.file.path(), "paper": if self.is_on_letter_paper { "letter" } else { "a4" } });
        let Found::Charts(mut handout) = bench
            .ask::<questions::Charts>(question, &[&self.file], Extras::default())?
            .found
        else {
            unreachable!("charts gives a handout")
        };
        handout.cards.retain(|_| self.with_cards);
        let pages = handout
            .tables
            .iter()
            .chain(&handout.cards)
            .zip(handout.printed());
        Ok(pages
            .map(|(page, drawing)| Sheet {
                card: bench.card(Card::of(page)),
                svg: drawing.interactive(&page.title),
            })
            .collect())
    }
}
