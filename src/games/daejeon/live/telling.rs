//! A live round in words, for the GM or for the players, and the question that it stopped at.

use super::declaration::Declaration;
use super::keys::{Key, as_key};
use super::script::Script;
use super::table::{Minutes, Stop};
use crate::engine::{CharacterId, Set};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::present::{reply, status::in_sight};
use crate::games::daejeon::rules::dilemmas::Topic;
use crate::games::daejeon::rules::events::*;
use crate::games::daejeon::terms::{Forced, ZoneId};
use crate::live::{Audience, Question, Told, Wants};
use crate::text::{Lang, Word, listed, t};
use crate::view::Narrate;

pub struct Teller<'a> {
    pub game: &'a Daejeon,
    pub audience: Audience,
    pub lang: Lang,
}

impl Teller<'_> {
    /// `occupied` are the zones where someone is by the end of it.
    pub fn story(&self, minutes: &Minutes, occupied: Set<ZoneId>) -> Vec<Told> {
        let Self {
            game,
            audience,
            lang,
        } = *self;
        let events = &minutes.events[..minutes
            .stop
            .as_ref()
            .map_or(minutes.events.len(), |(before, _)| *before)];
        let seen = in_sight(game, occupied) | game.start.roster.occupied;
        let event_at = |index: Option<usize>| events.get(index?).map(|(_, event, _)| event);
        let told = events
            .iter()
            .enumerate()
            .filter_map(|(index, (round, event, marks))| {
                let (before, after) = (event_at(index.checked_sub(1)), event_at(Some(index + 1)));
                // Later rounds open with nothing but the meeting of a newcomer with a group.
                let is_news = *round > 0 || is_recognition(Some(event)) || is_recognition(before);
                let sentence = match (audience, event) {
                    (Audience::Gm, _) if is_news || game.past.is_none() => {
                        game.narrate(event, lang)
                    }
                    _ if !is_news || self.is_secret(event, before, after, seen) => return None,
                    // A tactic's reasons may rest on what the players do not know.
                    (
                        _,
                        &Event::Action(ActionEvent::Acts {
                            who,
                            action,
                            target,
                            ..
                        }),
                    ) => game.narrate(
                        &ActionEvent::Acts {
                            who,
                            action,
                            target,
                            grounds: Grounds::Declared,
                        }
                        .into(),
                        lang,
                    ),
                    _ => game.narrate(event, lang),
                };
                Some(Told {
                    round: *round,
                    sentence,
                    marks: marks.clone(),
                })
            });
        told.collect()
    }

    fn is_secret(
        &self,
        event: &Event,
        before: Option<&Event>,
        after: Option<&Event>,
        seen: Set<ZoneId>,
    ) -> bool {
        let is_unseen = |zones: &[ZoneId]| zones.iter().any(|&zone| !seen.contains(zone));
        match *event {
            Event::Onslaught(OnslaughtEvent::Bitten { .. } | OnslaughtEvent::BiteMisses { .. }) => {
                true
            }
            // It would tell of a bite, and a death says as much by itself.
            Event::Scene(SceneEvent::ObjectiveForfeited { .. }) => {
                !matches!(before, Some(Event::Character(CharacterEvent::Dies { .. })))
            }
            Event::Scene(SceneEvent::Scheduled { zone, .. })
            | Event::Onslaught(OnslaughtEvent::BarrierFalls { zone })
            | Event::Crowd(
                CrowdEvent::Pressure { zone, .. } | CrowdEvent::CrowdGrows { zone, .. },
            ) => is_unseen(&[zone]),
            Event::Scene(
                SceneEvent::ExitOpens { between } | SceneEvent::ExitCloses { between },
            ) => is_unseen(&between),
            Event::Crowd(
                CrowdEvent::CrowdSpreads { from, to } | CrowdEvent::DoorBattered { from, to, .. },
            ) => is_unseen(&[from, to]),
            Event::Group(GroupEvent::Meets { group, .. }) => !seen
                .into_iter()
                .any(|zone| self.game.start.zones[zone].groups.contains(group)),
            _ => {
                is_recognition(Some(event))
                    && after.is_none_or(|meeting| self.is_secret(meeting, None, None, seen))
            }
        }
    }

    /// An `Err` if the round stopped at something that was given and cannot be.
    pub fn question(
        &self,
        stop: Stop,
        possible: &[(CharacterId, Vec<Declaration>)],
        script: &Script,
    ) -> Result<Question, String> {
        let Self {
            game,
            audience,
            lang,
        } = *self;
        let possible = |who, lang| {
            let own = possible
                .iter()
                .filter(|(actor, _)| *actor == who)
                .flat_map(|(_, actions)| actions);
            Vec::from_iter(own.map(|action| action.spelt(lang)))
        };
        match stop {
            Stop::Impossible(who, zone, position) => {
                let declared = script
                    .actions
                    .iter()
                    .filter(|(actor, _)| *actor == who)
                    .filter_map(|(_, action)| action.as_ref());
                let (name, action) = (
                    game.name(who),
                    listed(declared.map(|action| action.spelt(lang))),
                );
                let (zone, position, possible) = (
                    game.zone_name(zone),
                    position.label(lang),
                    listed(possible(who, lang)),
                );
                Err(t!(
                    lang,
                    "action-impossible",
                    name,
                    action,
                    zone,
                    position,
                    possible
                ))
            }
            Stop::NotOnOffer(dilemma, answer) => {
                let key = Key::Choice(dilemma.who, dilemma.topic).spelt(game, lang);
                let possible = listed(
                    dilemma
                        .answers
                        .iter()
                        .map(|(answer, _)| answer.spelt(game, lang)),
                );
                let cause = match dilemma.topic {
                    Topic::Spend(_) => t!(lang, "answer-needs-resolve"),
                    Topic::Bargain => t!(lang, "answer-too-strained"),
                    Topic::Defence => t!(lang, "answer-no-such-defence"),
                    _ => t!(lang, "answer-no-such-ally"),
                };
                Err(t!(
                    lang,
                    "answer-impossible",
                    key,
                    answer = answer.spelt(game, lang),
                    cause,
                    possible
                ))
            }
            Stop::Dice(key) => {
                let text = t!(
                    lang,
                    if matches!(key, Key::Reroll(..)) {
                        "ask-die"
                    } else {
                        "ask-dice"
                    },
                    roll = key.label(game, lang)
                );
                Ok(Question::open(Wants::Dice, key.spelt(game, Lang::En), text))
            }
            Stop::Action(who, habit) => Ok(Question {
                answers: possible(who, Lang::En),
                habit: Some(habit.spelt(Lang::En)),
                outcomes: possible(who, lang),
                spelt: (as_key(game.name(who)), possible(who, lang)),
                ..Question::open(
                    Wants::Action,
                    as_key(game.name(who)),
                    t!(lang, "ask-action", name = game.name(who)),
                )
            }),
            Stop::Choice(dilemma) => {
                let key = Key::Choice(dilemma.who, dilemma.topic);
                let answers = |lang| {
                    Vec::from_iter(
                        dilemma
                            .answers
                            .iter()
                            .map(|(answer, _)| answer.spelt(game, lang)),
                    )
                };
                Ok(Question {
                    wants: Wants::Choice,
                    key: key.spelt(game, Lang::En),
                    answers: answers(Lang::En),
                    habit: Some(dilemma.habit.spelt(game, Lang::En)),
                    outcomes: dilemma
                        .answers
                        .iter()
                        .map(|answer| reply(game, answer, audience, lang))
                        .collect(),
                    spelt: (key.spelt(game, lang), answers(lang)),
                    text: game.narrate(&dilemma.into(), lang).text,
                })
            }
        }
    }
}

fn is_recognition(event: Option<&Event>) -> bool {
    matches!(
        event,
        Some(Event::Nerve(NerveEvent::ForcedCheck {
            check: Forced::Recognition,
            ..
        }))
    )
}
