//! Changes to a character: position, health, Resolve and fate.

use super::Narrator;
use crate::games::daejeon::rules::events::CharacterEvent;
use crate::text::Word;
use crate::view::{Sentence, say};

impl Narrator<'_> {
    pub(super) fn character_event(&self, event: &CharacterEvent) -> Sentence {
        let Self { game, lang } = *self;
        match *event {
            CharacterEvent::Dies { who, .. } => {
                say!(lang, consequence, "dies", name = game.name(who))
            }
            CharacterEvent::Turns { who, .. } => say!(lang, new, "turns", name = game.name(who)),
            CharacterEvent::Moves { who, from, to } => {
                say!(
                    lang,
                    consequence,
                    "position",
                    name = game.name(who),
                    from = from.label(lang),
                    to = to.label(lang)
                )
            }
            CharacterEvent::Physical {
                who,
                from,
                to,
                injury,
            } if injury > 0 && to > 0 => {
                say!(
                    lang,
                    consequence,
                    "injured",
                    name = game.name(who),
                    from,
                    to,
                    injury
                )
            }
            CharacterEvent::Physical {
                who, from, to: 0, ..
            } => say!(
                lang,
                consequence,
                "made-helpless",
                name = game.name(who),
                from
            ),
            CharacterEvent::Mental {
                who,
                from: from @ 1..,
                to: to @ ..=0,
            } => say!(
                lang,
                consequence,
                "broken",
                name = game.name(who),
                from,
                to = lang.plain(to.into())
            ),
            CharacterEvent::ResolveAtLimit { who } => {
                say!(lang, consequence, "resolve-at-limit", name = game.name(who))
            }
            CharacterEvent::Physical { who, from, to, .. } => {
                say!(
                    lang,
                    consequence,
                    "physical",
                    name = game.name(who),
                    from,
                    to = lang.plain(to.into())
                )
            }
            CharacterEvent::Mental { who, from, to } => {
                say!(
                    lang,
                    consequence,
                    "mental",
                    name = game.name(who),
                    from = lang.plain(from.into()),
                    to = lang.plain(to.into())
                )
            }
            CharacterEvent::ResolveGained { who, now } => {
                say!(
                    lang,
                    consequence,
                    "resolve-gained",
                    name = game.name(who),
                    now
                )
            }
            CharacterEvent::ResolveSpent { who, on, left } => {
                say!(
                    lang,
                    consequence,
                    "resolve-spent",
                    name = game.name(who),
                    on = on.label(lang),
                    left
                )
            }
        }
    }
}
