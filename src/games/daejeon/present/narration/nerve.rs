//! Compels, forced checks and stress reactions.

use super::Narrator;
use crate::engine::{CharacterId, Id};
use crate::games::daejeon::rules::COLLAPSE_MARGIN;
use crate::games::daejeon::rules::events::NerveEvent;
use crate::games::daejeon::terms::{Consent, Forced};
use crate::text::{Word, listed, t};
use crate::view::{Sentence, say};

impl Narrator<'_> {
    pub(super) fn nerve_event(&self, event: &NerveEvent) -> Sentence {
        let Self { game, lang } = *self;
        let compelling = |who: CharacterId| game.file.party[who.index()].strongest_compel().0;
        match *event {
            NerveEvent::Compelled { who } => say!(
                lang,
                new,
                "compelled",
                name = game.name(who),
                aspect = compelling(who)
            ),
            NerveEvent::CompelAnswered {
                answer: Consent::Accept,
            } => say!(lang, consequence, "compel-accepted"),
            NerveEvent::CompelAnswered {
                answer: Consent::Refuse,
            } => say!(lang, consequence, "compel-refused"),
            NerveEvent::Shocked { who, is_again } => {
                let message = if is_again {
                    "tell-shocked-again"
                } else {
                    "tell-shocked"
                };
                let names = listed(who.map(|who| game.name(who)));
                Sentence::consequence("shocked", t!(lang, message, names))
            }
            NerveEvent::NowhereToFlee => say!(lang, consequence, "nowhere-to-flee"),
            NerveEvent::ForcedCheck {
                who,
                zone,
                check,
                roll,
                modifiers,
                difficulty,
                passed,
            } => {
                let (rolled, total) = self.rolled(roll, modifiers);
                let result = match passed {
                    true => t!(lang, "tell-passed"),
                    false if total == difficulty => {
                        t!(lang, "tell-only-equalled", needed = total + 1)
                    }
                    false if check == Forced::Exertion && total - difficulty <= COLLAPSE_MARGIN => {
                        t!(lang, "tell-collapses")
                    }
                    false => t!(lang, "tell-not-passed"),
                };
                let message = match check {
                    Forced::Fear => "tell-fear-check",
                    Forced::Nerve => "tell-nerve-check",
                    Forced::Exertion => "tell-exertion-check",
                    Forced::Recognition => "tell-forced-check",
                };
                let text = t!(
                    lang,
                    message,
                    name = game.name(who),
                    zone = game.zone_name(zone),
                    check = check.label(lang),
                    roll = rolled,
                    difficulty,
                    result
                );
                Sentence::new("forced-check", text).with_dice(&roll.faces())
            }
            NerveEvent::ReactionForced { who, trigger } => {
                say!(
                    lang,
                    new,
                    "reaction-forced",
                    name = game.name(who),
                    trigger = trigger.label(lang)
                )
            }
            NerveEvent::Reacts {
                who,
                clings_to: Some(ally),
                ..
            } => {
                say!(
                    lang,
                    consequence,
                    "clings",
                    name = game.name(who),
                    ally = game.name(ally),
                    penalty = game.rules.cling_penalty
                )
            }
            NerveEvent::Reacts { who, reaction, .. } => {
                say!(
                    lang,
                    consequence,
                    "reacts",
                    name = game.name(who),
                    reaction = reaction.label(lang)
                )
            }
            NerveEvent::LosesTurn {
                who,
                reaction: None,
            } => say!(lang, new, "helpless", name = game.name(who)),
            NerveEvent::LosesTurn {
                who,
                reaction: Some(reaction),
            } => {
                say!(
                    lang,
                    new,
                    "acts-out",
                    name = game.name(who),
                    reaction = reaction.label(lang)
                )
            }
            NerveEvent::IsBeingEscorted { who } => {
                say!(lang, new, "escorted", name = game.name(who))
            }
            NerveEvent::Steadied { who, ends_reaction } => {
                let id = if ends_reaction {
                    "tell-reaction-ends"
                } else {
                    "tell-steadied"
                };
                let bonus = game.rules.steadied_bonus;
                Sentence::consequence("steadied", t!(lang, id, name = game.name(who), bonus))
            }
            NerveEvent::Horror { zone } => say!(lang, new, "horror", zone = game.zone_name(zone)),
            NerveEvent::ReactionPending { who } => {
                say!(lang, consequence, "reaction-pending", name = game.name(who))
            }
        }
    }
}
