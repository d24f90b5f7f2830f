//! What a character does with their turn, and what comes of it.

use super::Narrator;
use crate::engine::CharacterId;
use crate::games::daejeon::rules::events::{ActionEvent, Grounds, Target};
use crate::games::daejeon::terms::Action;
use crate::text::Word;
use crate::view::{Sentence, say};

impl Narrator<'_> {
    pub(super) fn action_event(&self, event: &ActionEvent) -> Sentence {
        let Self { game, lang } = *self;
        match *event {
            ActionEvent::Acts {
                who,
                action,
                target,
                grounds,
            } => self.declaration(who, action, target, grounds),
            ActionEvent::ActionCheck {
                roll,
                modifiers,
                difficulty,
                attempt,
            } => self.action_check(roll, modifiers, difficulty, attempt),
            ActionEvent::NoCheckNeeded => say!(lang, consequence, "no-check"),
            ActionEvent::Strained { who, rounds, count } => {
                say!(
                    lang,
                    consequence,
                    "strained",
                    name = game.name(who),
                    rounds,
                    count,
                    penalty = game.rules.strain_penalty
                )
            }
            ActionEvent::Enters {
                who,
                zone,
                position,
            } => {
                say!(
                    lang,
                    consequence,
                    "enters",
                    name = game.name(who),
                    zone = game.zone_name(zone),
                    position = position.label(lang)
                )
            }
            ActionEvent::Escapes { who } => {
                say!(lang, consequence, "escapes", name = game.name(who))
            }
            ActionEvent::Abandons { who } => {
                say!(lang, consequence, "abandons", name = game.name(who))
            }
            ActionEvent::WorkDone { left: 0 } => say!(lang, consequence, "unlocked"),
            ActionEvent::WorkDone { left } => say!(lang, consequence, "work-done", left),
            ActionEvent::Insight { bonus } => say!(lang, consequence, "insight", bonus),
            ActionEvent::RouteReady => say!(lang, consequence, "route-ready"),
            ActionEvent::Foresight { bonus } => say!(lang, consequence, "foresight", bonus),
            ActionEvent::CoverFound { cover } => say!(
                lang,
                consequence,
                "cover-found",
                position = cover.label(lang)
            ),
            ActionEvent::Treated { who, injury } => {
                say!(lang, consequence, "treated", name = game.name(who), injury)
            }
        }
    }

    fn declaration(
        &self,
        who: CharacterId,
        action: Action,
        target: Target,
        grounds: Grounds,
    ) -> Sentence {
        let Self { game, lang } = *self;
        let target = target.name(game);
        let action = action.label(self.lang)
            + &target.map_or(String::new(), |target| format!(" → {target}"));
        match grounds {
            Grounds::Line(line) => say!(
                lang,
                new,
                "acts",
                name = game.name(who),
                action,
                line = line + 1
            ),
            Grounds::NoLineApplies | Grounds::Skill | Grounds::StressReaction => {
                say!(lang, new, "acts-unbidden", name = game.name(who), action)
            }
        }
    }
}
