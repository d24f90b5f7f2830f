//! A live round in words, for the GM or for the players, and the question that it stopped at.

use super::declaration::Declaration;
use super::keys::{Key, as_key};
use super::script::Script;
use super::table::{Minutes, Stop};
use crate::engine::{CharacterId, Id, Set};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::present::{replies, status::in_sight};
use crate::games::daejeon::rules::dilemmas::Topic;
use crate::games::daejeon::rules::events::*;
use crate::games::daejeon::setup::language::Line;
use crate::games::daejeon::state::State;
use crate::games::daejeon::terms::{Forced, GroupId, ZoneId};
use crate::live::{Audience, Question, Told, Wants};
use crate::text::{Lang, Shell, Word, listed, t};
use crate::view::{Narrate, Sentence};

pub struct Teller<'a> {
    pub game: &'a Daejeon,
    pub audience: Audience,
    pub lang: Lang,
}

impl Teller<'_> {
    /// `reached` is the state at the end of it.
    pub fn story(&self, minutes: &Minutes, reached: &State) -> Vec<Told> {
        let Self {
            game,
            audience,
            lang,
        } = *self;
        let events = &minutes.events[..minutes
            .stop
            .as_ref()
            .map_or(minutes.events.len(), |(before, _)| *before)];
        let seen = in_sight(game, reached.roster.occupied) | game.start.roster.occupied;
        let event_at = |index: Option<usize>| events.get(index?).map(|(_, event, _)| event);
        let is_stranding = |(_, event, _): &(u16, Event, _)| {
            matches!(
                event,
                Event::Scene(SceneEvent::Stranded { .. } | SceneEvent::NeverFound { .. })
            )
        };
        let ending = events.iter().position(is_stranding).unwrap_or(events.len());
        let told = events
            .iter()
            .enumerate()
            .filter_map(|(index, (round, event, marks))| {
                let (before, after) = (event_at(index.checked_sub(1)), event_at(Some(index + 1)));
                // Later rounds open with nothing but the meeting of a newcomer with a group.
                let is_news = *round > 0 || is_recognition(Some(event)) || is_recognition(before);
                let sentence = match (audience, event) {
                    _ if let Some(sentence) = self.as_declared(event, minutes) => sentence,
                    (Audience::Gm, _) if is_news || game.past.is_none() => {
                        game.narrate(event, lang)
                    }
                    _ if !is_news || self.is_secret(event, after, seen) => return None,
                    // A tactic's reasons may rest on what the players do not know.
                    (
                        _,
                        &Event::Action(ActionEvent::Acts {
                            who,
                            action,
                            target,
                            taken_to,
                            grounds,
                        }),
                    ) if grounds != Grounds::Judgement(Purpose::Powerless) => game.narrate(
                        &ActionEvent::Acts {
                            who,
                            action,
                            target,
                            taken_to,
                            grounds: Grounds::Declared,
                        }
                        .into(),
                        lang,
                    ),
                    _ => game.narrate(event, lang),
                };
                let sentence = self.with_lock(sentence, event);
                Some(Told {
                    round: *round,
                    sentence,
                    marks: marks.clone(),
                    is_of_the_ending: index >= ending,
                })
            });
        let mut told = Vec::from_iter(told);
        if audience == Audience::Players
            && minutes.stop.is_none()
            && told.iter().all(|told| !told.is_of_the_ending)
        {
            told.extend(
                game.groups()
                    .filter_map(|group| self.first_sight(group, reached)),
            );
        }
        told
    }

    /// Recognition is rolled before the game, and kept from the players until the group and the character come into sight.
    fn first_sight(&self, group: GroupId, reached: &State) -> Option<Told> {
        let Self { game, lang, .. } = *self;
        let sees = |state: &State| {
            in_sight(game, state.roster.occupied)
                .any(|zone| state.zones[zone].groups.contains(group))
        };
        let was_told = sees(&game.start) || game.past.is_none();
        let news = reached
            .roster
            .in_play
            .filter(|&who| sees(reached) && (!was_told || game.start.roster.unfound.contains(who)));
        let standing = listed(
            news.map(|who| format!("{} {}", game.name(who), reached.ties[who].standing[group])),
        );
        (!standing.is_empty()).then(|| Told {
            round: game.file.start_round,
            sentence: Sentence::new(
                "meets",
                t!(
                    lang,
                    "tell-met-earlier",
                    group = game.group_name(group),
                    standing
                ),
            ),
            marks: Vec::new(),
            is_of_the_ending: false,
        })
    }

    /// An action of which the GM's words say more than the rules' event does.
    fn as_declared(&self, event: &Event, minutes: &Minutes) -> Option<Sentence> {
        let Self {
            game,
            audience,
            lang,
        } = *self;
        let Event::Action(ActionEvent::Acts { who, .. } | ActionEvent::Improvises { who, .. }) =
            *event
        else {
            return None;
        };
        let (name, (_, action, is_typed)) = (
            game.name(who),
            minutes.actions.iter().find(|(actor, ..)| *actor == who)?,
        );
        match action {
            Declaration::Check(stat, _, deed) if !deed.is_empty() => Some(Sentence::new(
                "improvises",
                t!(lang, "tell-attempts", name, deed, stat = stat.label(lang)),
            )),
            Declaration::Action(Line {
                action,
                whom: Some(whom),
                to: Some(zone),
                ..
            }) if *is_typed || audience == Audience::Players => Some(Sentence::new(
                "acts-unbidden",
                t!(
                    lang,
                    "tell-acts-with",
                    name,
                    action = action.label(lang),
                    whom,
                    zone
                ),
            )),
            _ => None,
        }
    }

    /// Told only that a way opens, the players would run for it.
    fn with_lock(&self, mut sentence: Sentence, event: &Event) -> Sentence {
        let game = self.game;
        if let (
            Audience::Players,
            Event::Scene(SceneEvent::ExitOpens {
                between: [from, to],
            }),
        ) = (self.audience, event)
            && game.map.exits(*from).iter().any(|exit| {
                exit.to == *to
                    && exit
                        .gate
                        .is_some_and(|gate| game.start.gates[gate].work_left > 0)
            })
        {
            sentence.text += &format!(" {}", t!(self.lang, "tell-still-locked"));
        }
        sentence
    }

    /// What has befallen a character, or the one `whom` their action is for, earlier in the round.
    fn what_befell(
        &self,
        who: CharacterId,
        whom: Option<&String>,
        minutes: &Minutes,
        events: usize,
    ) -> String {
        let Self { game, lang, .. } = *self;
        let of_one = |(round, event, _): &(u16, Event, _)| match *event {
            _ if *round == 0 => None,
            Event::Nerve(NerveEvent::Compelled { who: one }) if one == who => {
                let [flag, refusal] =
                    [Key::Compelled(who), Key::Choice(who, Topic::Compels)].map(|key| {
                        Shell::OURS.word(&format!("{}={}", key.spelt(game, lang), t!(lang, "no")))
                    });
                Some(format!(
                    "{} {}",
                    game.narrate(event, lang).text,
                    t!(lang, "befell-compelled", flag, refusal)
                ))
            }
            Event::Character(CharacterEvent::Moves { who: one, .. })
            | Event::Action(
                ActionEvent::Enters { who: one, .. } | ActionEvent::Escapes { who: one, .. },
            ) if one == who || whom == Some(game.name(one)) => Some(game.narrate(event, lang).text),
            _ => None,
        };
        let events = Vec::from_iter(minutes.events[..events].iter().filter_map(of_one)).join(" ");
        if events.is_empty() {
            events
        } else {
            format!(" {}", t!(lang, "befell", events))
        }
    }

    fn is_secret(&self, event: &Event, after: Option<&Event>, seen: Set<ZoneId>) -> bool {
        let is_unseen = |zones: &[ZoneId]| zones.iter().any(|&zone| !seen.contains(zone));
        match *event {
            Event::Onslaught(OnslaughtEvent::Bitten { .. } | OnslaughtEvent::BiteMisses { .. }) => {
                true
            }
            // Whom a blow shocks would tell whether it bit. The fear checks say who is shocked, and not why.
            Event::Nerve(NerveEvent::Shocked { .. }) => true,
            // Either, or the lack of it, would tell of a bite. The status says as much as the players can see.
            Event::Scene(
                SceneEvent::ObjectiveForfeited { .. } | SceneEvent::ObjectiveDelivered { .. },
            ) => true,
            Event::Scene(SceneEvent::ObjectiveMissed { objective }) => {
                is_unseen(&[self.game.objectives[objective.index()].zone])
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
            Event::Group(GroupEvent::Meets { who, .. })
                if self.game.start.roster.unfound.contains(who) =>
            {
                true
            }
            Event::Group(GroupEvent::Meets { group, .. }) => !seen
                .into_iter()
                .any(|zone| self.game.start.zones[zone].groups.contains(group)),
            _ => {
                is_recognition(Some(event))
                    && after.is_none_or(|meeting| self.is_secret(meeting, None, seen))
            }
        }
    }

    /// An `Err` if the round stopped at something that was given and cannot be.
    pub fn question(
        &self,
        (events, stop): (usize, Stop),
        minutes: &Minutes,
        script: &Script,
    ) -> Result<Question, String> {
        let Self {
            game,
            audience,
            lang,
        } = *self;
        let possible = |who, lang| {
            let own = minutes
                .possible
                .iter()
                .filter(|(actor, _)| *actor == who)
                .flat_map(|(_, actions)| actions);
            Vec::from_iter(own.map(|action| action.spelt(lang)))
        };
        match stop {
            Stop::Impossible(who, why) => {
                let declared = script
                    .actions
                    .iter()
                    .find(|(actor, _)| *actor == who)
                    .and_then(|(_, action)| action.as_ref());
                let whom = match declared {
                    Some(Declaration::Action(line)) => line.whom.as_ref(),
                    _ => None,
                };
                let (name, action) = (
                    game.name(who),
                    listed(declared.map(|action| action.spelt(lang))),
                );
                Err(format!(
                    "{}{} {}",
                    t!(
                        lang,
                        "action-impossible",
                        name,
                        action,
                        why,
                        possible = listed(possible(who, lang))
                    ),
                    self.what_befell(who, whom, minutes, events),
                    t!(lang, "action-impossible-fix", key = as_key(name))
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
                    roll = key.label(game, lang),
                    dice = key.dice(game).to_string()
                );
                Ok(Question {
                    dice: (!matches!(key, Key::Reroll(..))).then(|| key.dice(game)),
                    ..Question::open(Wants::Dice, key.spelt(game, Lang::En), text)
                })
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
                    outcomes: replies(game, &dilemma.answers, audience, lang),
                    spelt: (key.spelt(game, lang), answers(lang)),
                    text: game.narrate(&dilemma.into(), lang).text,
                    dice: None,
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
