//! The onslaught, against a barrier and against each defender.

use super::Narrator;
use crate::games::daejeon::rules::events::OnslaughtEvent;
use crate::games::daejeon::terms::Shortfall;
use crate::view::{Sentence, say};

impl Narrator<'_> {
    pub(super) fn onslaught_event(&self, event: &OnslaughtEvent) -> Sentence {
        let Self { game, lang } = *self;
        match *event {
            OnslaughtEvent::Onslaught {
                zone,
                roll,
                pressure,
            } => {
                let roll_text = self.onslaught(roll, pressure);
                say!(
                    lang,
                    new,
                    "onslaught",
                    zone = game.zone_name(zone),
                    roll = roll_text
                )
                .with_dice(&roll.shown())
            }
            OnslaughtEvent::BarrierHit {
                shortfall: Shortfall::None,
                defence,
                ..
            } => {
                say!(lang, new, "barrier-holds", defence)
            }
            OnslaughtEvent::BarrierHit {
                defence, integrity, ..
            } => {
                say!(lang, new, "barrier-hit", defence, integrity)
            }
            OnslaughtEvent::BarrierFalls { zone } => {
                say!(
                    lang,
                    consequence,
                    "barrier-falls",
                    zone = game.zone_name(zone)
                )
            }
            OnslaughtEvent::OwnOnslaught {
                who,
                roll,
                pressure,
            } => say!(
                lang,
                new,
                "own-onslaught",
                name = game.name(who),
                roll = self.onslaught(roll, pressure)
            )
            .with_dice(&roll.shown()),
            OnslaughtEvent::Crushed { who } => say!(lang, new, "crushed", name = game.name(who)),
            OnslaughtEvent::Defends {
                who,
                stat,
                modifiers,
                onslaught,
                blow,
                roll,
                reroll,
            } => self.defence(
                game.name(who),
                stat,
                modifiers,
                onslaught,
                blow,
                (roll, reroll),
            ),
            OnslaughtEvent::Shielded { who } => say!(lang, new, "shielded", name = game.name(who)),
            OnslaughtEvent::Defenceless { who } => {
                say!(lang, new, "defenceless", name = game.name(who))
            }
            OnslaughtEvent::BiteMisses { who } => say!(
                lang,
                consequence,
                "bite-misses",
                name = game.name(who),
                percent = lang.plain(game.rules.bite_chance.value() * 100.0)
            ),
            OnslaughtEvent::Bitten { who } => {
                say!(lang, consequence, "bitten", name = game.name(who))
            }
        }
    }
}
