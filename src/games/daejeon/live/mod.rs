//! Daejeon Blues at a real table. A live round is the same `play_round` as any other, with the [`table`] for
//! its player, its dice and its observer.

mod amendments;
mod declaration;
mod hindrance;
mod keys;
mod script;
mod states;
mod table;
mod telling;
#[cfg(test)]
mod tests;

use super::Daejeon;
use super::players::turn_option;
use super::present::status;
use super::rules::Situation;
use super::setup::language::Line;
use super::setup::snapshot::Snapshot;
use super::terms::Action;
use crate::dice::Seed;
use crate::engine::{CharacterId, Id, TurnOption};
use crate::live::{Audience, Entry, Given, Live, Outcome, Reading, Record, Round, Status, Stops};
use crate::scenario::{Setting, parse_flag};
use crate::sim::{self, Trials};
use crate::text::{Lang, Word, listed, t};
use declaration::{Declaration, Improvised};
use keys::{Key, as_key};
use rayon::prelude::*;
use script::{Said, Script, read_actions};
use serde_json::{Value, json};
use table::{Minutes, Table};
use telling::Teller;

/// The playings of a round from which it is judged what is usually possible in it.
const LOOKS: u64 = 16;

impl Live for Daejeon {
    fn records(&self) -> &[Record] {
        self.past.as_ref().map_or(&[], |past| &past.records)
    }

    fn state(&self) -> Value {
        json!(Snapshot::of(self))
    }

    fn values_so_far(&self) -> Vec<i32> {
        sim::transcript(self, Seed(0), 1, 0).values
    }

    fn in_play(&self) -> Vec<String> {
        self.start
            .roster
            .in_play
            .map(|who| self.name(who).clone())
            .collect()
    }

    fn status(&self, audience: Audience, lang: Lang) -> Status {
        status::status(self, audience, lang)
    }

    fn play(
        &self,
        given: &Given,
        stops: Stops,
        audience: Audience,
        lang: Lang,
    ) -> Result<Round, String> {
        let script = Script::read(given, self, lang)?;
        let table = Table::minuted(self, &script, stops);
        let trial = table.play(given.seed, given.trial);
        let (mut minutes, teller) = (
            table.into_minutes(),
            Teller {
                game: self,
                audience,
                lang,
            },
        );
        let reached = if minutes.stop.is_some() {
            &self.start
        } else {
            &trial.state
        };
        let told = teller.story(&minutes, reached);
        if let Some(stop) = minutes.stop.take() {
            let question = teller.question(stop, &minutes, &script)?;
            return Ok(Round {
                told,
                outcome: Outcome::Asks(question),
            });
        }
        let events = minutes.events.iter().map(|(_, event, _)| event);
        let (before, after) = (
            Live::state(self),
            Snapshot::after(self, &trial.state, &trial.log.now, events),
        );
        let record = Record {
            round: self.file.start_round,
            seed: given.seed.0.to_string(),
            trial: given.trial,
            before: Some(before).filter(|before| {
                self.past
                    .as_ref()
                    .is_none_or(|past| json!(past.latest) != *before)
            }),
            state: json!(after),
            ..self.account_of(&script, &minutes)
        };
        let remarks = self.remarks(&script, &minutes, lang);
        Ok(Round {
            told,
            outcome: Outcome::Ends {
                record: Box::new(record),
                remarks,
                failed: minutes.failed(),
            },
        })
    }

    fn forecast(
        &self,
        given: &Given,
        read: Reading,
        trials: Trials,
        lang: Lang,
    ) -> Result<Vec<i32>, String> {
        let script = Script::read(given, self, lang)?;
        let table = Table::silent(self, &script);
        let one = |number| {
            let mut trial = table.play(given.seed, number);
            sim::play_the_rest(&mut trial);
            read(&trial.log.now)
        };
        Ok(trials.into_par_iter().map(one).collect())
    }

    fn alternatives(
        &self,
        given: &Given,
        played: Option<&Given>,
        lang: Lang,
    ) -> Result<Vec<Vec<String>>, String> {
        let look = |script: &Script, seed, number| {
            let table = Table::minuted(self, script, Stops::Never);
            table.play(seed, number);
            table.into_minutes().possible
        };
        let script = Script::read(given, self, lang)?;
        let turns =
            Vec::from_iter((1..=LOOKS).flat_map(|number| look(&script, given.seed, number)));
        // An edit of the file may have left the record's dice with nothing to stand for.
        let real = played.and_then(|played| {
            Some(look(
                &Script::read(played, self, lang).ok()?,
                played.seed,
                played.trial,
            ))
        });
        let usual = |who: CharacterId| {
            let own = Vec::from_iter(
                turns
                    .iter()
                    .filter(|(actor, _)| *actor == who)
                    .map(|(_, possible)| possible),
            );
            let is_usual = |action: &&Declaration| {
                2 * own.iter().filter(|turn| turn.contains(action)).count() >= own.len()
                    && real
                        .iter()
                        .flatten()
                        .all(|(actor, turn)| *actor != who || turn.contains(action))
            };
            let spelt = own
                .iter()
                .copied()
                .flatten()
                .filter(is_usual)
                .map(|action| action.spelt(Lang::En));
            Vec::from_iter(std::collections::BTreeSet::from_iter(spelt))
        };
        Ok(self.party().map(usual).collect())
    }

    fn possible_now(&self, who: CharacterId) -> Vec<String> {
        let now = Situation {
            game: self,
            state: &self.start,
            round: self.file.start_round,
        };
        Declaration::possible(now, who)
            .iter()
            .map(|action| action.spelt(Lang::En))
            .collect()
    }

    fn improvised(&self, stat: &str, difficulty: &str, deed: &str) -> String {
        format!("{} {stat} {difficulty}: {deed}", Improvised::Check.key())
    }

    fn key_of(&self, who: CharacterId) -> String {
        as_key(self.name(who))
    }

    fn declared(
        &self,
        actions: &[Setting],
        lang: Lang,
    ) -> Result<Vec<(CharacterId, TurnOption)>, String> {
        let now = Situation {
            game: self,
            state: &self.start,
            round: self.file.start_round.min(self.file.rounds),
        };
        let as_option = |(who, action): (CharacterId, Option<Declaration>)| {
            let line = match action? {
                Declaration::Action(line)
                    if line.to.is_none()
                        && line.action.can_name_a_zone()
                        && self.start.roster.in_play.contains(who) =>
                {
                    Line {
                        to: now.next_zone(who).map(|zone| self.zone_name(zone).clone()),
                        ..line
                    }
                }
                Declaration::Action(line) => line,
                Declaration::Check(..) => Line::bare(Action::Wait),
            };
            Some((who, turn_option(line, self)))
        };
        Ok(read_actions(actions, self, lang)?
            .into_iter()
            .filter_map(as_option)
            .collect())
    }

    fn option(&self, action: &str) -> Option<TurnOption> {
        Line::parse(action).ok().map(|line| turn_option(line, self))
    }

    fn is_an_errand(&self, who: CharacterId, action: &str) -> bool {
        let mut own = self.start.roster.pending_objectives & self.sheets[who].objectives;
        Line::parse(action).is_ok_and(|line| {
            let enters =
                |zone| line.action.is_leaving() && line.to.as_ref() == Some(self.zone_name(zone));
            line.action == Action::Objective
                || own.any(|id| enters(self.objectives[id.index()].zone))
        })
    }

    fn character(&self, key: &str) -> Option<CharacterId> {
        keys::character(key, self)
    }

    fn roll_in_words(&self, roll: &Entry, lang: Lang) -> Option<String> {
        let key = Key::parse(&roll.key, true, self, lang).ok()?;
        Some(
            match parse_flag(&roll.value).filter(|_| !key.takes_dice()) {
                Some(happens) => key.outcome(happens, self, lang),
                None => format!(
                    "{} [{}]",
                    key.label(self, lang),
                    roll.value.replace(',', " ")
                ),
            },
        )
    }

    fn amendments(&self, lang: Lang) -> Vec<String> {
        let rolled = self
            .records()
            .last()
            .and_then(|record| record.before_then.as_ref());
        rolled.map_or(Vec::new(), |rolled| {
            amendments::told(&Snapshot::read(rolled), self, lang)
        })
    }

    fn respelt(&self, given: &Given, lang: Lang) -> Option<Given> {
        let script = Script::read(given, self, lang).ok()?;
        let action = |(who, action): &(CharacterId, Option<Declaration>)| {
            let action = action
                .as_ref()
                .map_or(String::new(), |action| action.spelt(lang));
            Setting::new("--do", &as_key(self.name(*who)), &action)
        };
        let said = |flag, said: &[(Key, Said)]| {
            let one = |&(key, said): &(Key, Said)| {
                Setting::new(flag, &key.spelt(self, lang), &self.spelt_value(said, lang))
            };
            said.iter().map(one).collect()
        };
        let (rolls, choices) = script.said.split_at(given.rolls.len());
        Some(Given {
            actions: script.actions.iter().map(action).collect(),
            rolls: said("--roll", rolls),
            choices: said("--choose", choices),
            ..*given
        })
    }

    fn without_surprises(&self) -> Setting {
        Setting::new("--set", "event", "[]")
    }
}

impl Daejeon {
    fn spelt_value(&self, said: Said, lang: Lang) -> String {
        match said {
            Said::Faces(roll) => Vec::from_iter(roll.shown().iter().map(u8::to_string)).join(","),
            Said::Total(number) | Said::Die(number) => number.to_string(),
            Said::Answer(answer) => answer.spelt(self, lang),
            Said::Nothing => String::new(),
        }
    }

    /// What was given and never came up, as it would be typed.
    fn unused(&self, script: &Script, minutes: &Minutes, lang: Lang) -> Vec<String> {
        let idle = script
            .actions
            .iter()
            .filter(|(who, _)| minutes.actions.iter().all(|(actor, ..)| actor != who));
        let actions = idle.filter_map(|(who, action)| {
            Some(format!(
                "{}={}",
                as_key(self.name(*who)),
                action.as_ref()?.spelt(lang)
            ))
        });
        let spare = script
            .said
            .iter()
            .filter(|(key, said)| !minutes.used.contains(key) && !matches!(said, Said::Nothing));
        actions
            .chain(spare.map(|&(key, said)| {
                format!("{}={}", key.spelt(self, lang), self.spelt_value(said, lang))
            }))
            .collect()
    }

    /// The part of a record that says what was done and rolled.
    fn account_of(&self, script: &Script, minutes: &Minutes) -> Record {
        let action = |&who: &CharacterId| {
            let done = minutes
                .actions
                .iter()
                .find(|(actor, ..)| *actor == who)
                .map(|(_, action, typed)| (action, *typed));
            let declared = || {
                Some((
                    script
                        .actions
                        .iter()
                        .find(|(actor, _)| *actor == who)?
                        .1
                        .as_ref()?,
                    true,
                ))
            };
            let (value, typed) = done
                .or_else(declared)
                .map_or((String::new(), false), |(action, typed)| {
                    (action.spelt(Lang::En), typed)
                });
            Entry {
                key: as_key(self.name(who)),
                value,
                typed,
            }
        };
        let entries = |are_drawn: bool| {
            let own = minutes
                .settled
                .iter()
                .filter(|(key, ..)| key.draw().is_some() == are_drawn);
            own.map(|&(key, said, typed)| Entry {
                key: key.spelt(self, Lang::En),
                value: self.spelt_value(said, Lang::En),
                typed,
            })
            .collect()
        };
        let in_play = script
            .seating
            .turns()
            .iter()
            .filter(|&&who| self.start.roster.in_play.contains(who));
        Record {
            actions: in_play.map(action).collect(),
            rolls: entries(true),
            choices: entries(false),
            unused: self.unused(script, minutes, Lang::En),
            ..Record::default()
        }
    }

    fn remarks(&self, script: &Script, minutes: &Minutes, lang: Lang) -> Vec<String> {
        let unused = self.unused(script, minutes, lang);
        let guessed = minutes.settled.iter().filter_map(|&(key, ..)| match key {
            Key::Reroll(who, roll) => script
                .on(Key::Roll(who, roll))
                .filter(|(_, said)| matches!(said, Said::Total(_))),
            _ => None,
        });
        let guessed = listed(guessed.map(|(key, _)| key.spelt(self, lang)));
        let remarks = [
            (!unused.is_empty()).then(|| t!(lang, "play-unused", given = unused.join("; "))),
            (!guessed.is_empty()).then(|| t!(lang, "play-lowest-guessed", keys = guessed)),
        ];
        remarks.into_iter().flatten().collect()
    }
}
