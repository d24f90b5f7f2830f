//! The player, the dice and the observer of a live round. Each takes what the GM has given, leaves the rest to
//! tactics, seeded dice and habits, and notes which was which.

use super::declaration::Declaration;
use super::hindrance::why_not;
use super::keys::{Draw, Key};
use super::script::{Said, Script};
use crate::dice::{Dice, Formula, Probability, Seed, Seeded, Stream, Throw};
use crate::engine::{CharacterId, Curve, Game, MetricId, Observer, Seating, Set};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::players::{Party, has_failed};
use crate::games::daejeon::rules::dilemmas::{Answer, Dilemma, Topic};
use crate::games::daejeon::rules::events::{Event, Grounds};
use crate::games::daejeon::rules::{self, Decision, Player, Situation, Stance, Trial};
use crate::games::daejeon::terms::{Consent, Position, Reaction, Spend};
use crate::live::{Mark, Stops};
use crate::sim::Values;
use parking_lot::{Mutex, MutexGuard};

/// Why a round cannot go on as it is.
pub enum Stop {
    Choice(Dilemma),
    Dice(Key),
    /// With what the character's tactic would do.
    Action(CharacterId, Declaration),
    /// With why, in words.
    Impossible(CharacterId, String),
    /// The answer that was given is not among the dilemma's.
    NotOnOffer(Dilemma, Answer),
}

/// All that is noted of a round. The rules cannot be broken off, so after a stop they play on unheeded.
#[derive(Default)]
pub struct Minutes {
    pub events: Vec<(u16, Event, Vec<Mark>)>,
    /// Each with whether it was given.
    pub actions: Vec<(CharacterId, Declaration, bool)>,
    pub settled: Vec<(Key, Said, bool)>,
    /// The keys, as they were given, of what has come up.
    pub used: Vec<Key>,
    pub possible: Vec<(CharacterId, Vec<Declaration>)>,
    /// The first, with the number of events before it.
    pub stop: Option<(usize, Stop)>,
    /// For the next event.
    marks: Vec<Mark>,
    round: u16,
}

impl Minutes {
    /// Those whose action came to nothing.
    pub fn failed(&self) -> Set<CharacterId> {
        let events = self.events.iter().map(|(_, event, _)| event);
        let actors = self.actions.iter().map(|(who, ..)| *who);
        actors
            .filter(|&who| has_failed(who, events.clone()))
            .collect()
    }

    fn stop(&mut self, stop: Stop) {
        self.stop.get_or_insert((self.events.len(), stop));
    }

    fn mark(&mut self, mark: Mark) {
        self.marks
            .extend(Some(mark).filter(|mark| !self.marks.contains(mark)));
    }
}

pub struct Table<'a> {
    game: &'a Daejeon,
    script: &'a Script,
    keys: Vec<Key>,
    stops: Stops,
    /// None where only the outcome is wanted.
    minutes: Option<Mutex<Minutes>>,
}

impl<'a> Table<'a> {
    pub fn minuted(game: &'a Daejeon, script: &'a Script, stops: Stops) -> Self {
        Self {
            game,
            script,
            keys: Key::all(game),
            stops,
            minutes: Some(Mutex::default()),
        }
    }

    /// It takes the script's actions, dice and chances, and leaves every choice to habit.
    pub fn silent(game: &'a Daejeon, script: &'a Script) -> Self {
        let keys = script.said.iter().map(|(key, _)| *key).collect();
        Self {
            game,
            script,
            keys,
            stops: Stops::Never,
            minutes: None,
        }
    }

    fn minutes(&self) -> Option<MutexGuard<'_, Minutes>> {
        self.minutes.as_ref().map(Mutex::lock)
    }

    pub fn into_minutes(self) -> Minutes {
        self.minutes.unwrap_or_default().into_inner()
    }

    /// The trial once the round has been played, back in its own order of turns.
    pub fn play(&self, seed: Seed, number: u64) -> Trial<'a, Seeded, Values> {
        let (game, mut seeded, mut values) =
            (self.game, Seeded::new(seed, number), Values::default());
        let (mut usual, round) = (
            Seating::listed(game.file.party.len()),
            game.file.start_round,
        );
        usual.arrange(game.turn_order(), number, &mut seeded);
        values.restart(game);
        let mut trial = Trial {
            game,
            round: 0,
            state: game.start.clone(),
            dice: TableDice {
                table: self,
                seeded,
                stream: None,
            },
            log: Listener {
                table: self,
                values,
            },
        };
        trial.state.seating = self.script.seating;
        trial.state.seating.learner = usual.learner;
        rules::prepare(game, &mut trial);
        (0..round).for_each(|_| trial.dice.seeded.next_round());
        for round in round..=round.max(game.strands_in) {
            trial.round = round;
            self.minutes()
                .iter_mut()
                .for_each(|minutes| minutes.round = round);
            rules::play_round(game, round, self, &mut trial);
            // If the game has ended early, the table is also told who was never found.
            if self.minutes.is_none() || !trial.state.roster.in_play.is_empty() {
                break;
            }
        }
        trial.state.seating = usual;
        Trial {
            game,
            round,
            state: trial.state,
            dice: trial.dice.seeded,
            log: trial.log.values,
        }
    }

    fn skilled(&self) -> Option<impl Player> {
        let (skilled, judges) = (
            self.game.skilled.as_ref()?,
            self.game.skill.policies()?.as_slice(),
        );
        Some(Party {
            tactics: &self.game.tactics,
            skilled,
            judges,
        })
    }

    fn by_tactic<'game>(&self, now: Situation<'game, '_>, who: CharacterId) -> Decision<'game> {
        match self.skilled() {
            Some(party) => party.choose(now, who),
            None => self.game.tactics.choose(now, who),
        }
    }
}

impl Player for Table<'_> {
    #[inline(never)]
    fn choose<'game>(&self, now: Situation<'game, '_>, who: CharacterId) -> Decision<'game> {
        let named = self.script.actions.iter().find(|(actor, _)| *actor == who);
        let declared = named.and_then(|(_, action)| action.as_ref());
        let mut decision = match declared.and_then(|action| action.plan(now, who)) {
            Some(plan) => Decision {
                plan,
                grounds: Grounds::Declared,
                // At the table the bargain is the player's to ask for. A round that is only imagined has nobody to ask.
                stance: match self.minutes {
                    Some(_) => None,
                    None => self.game.tactics.stance_on(now, who, plan),
                },
                counted_in: MetricId::default(),
            },
            None => self.by_tactic(now, who),
        };
        let Some(mut minutes) = self.minutes() else {
            return decision;
        };
        // Whether habit would pay for the roll depends on what will be made of a marginal result.
        if let Some((_, Said::Answer(Answer::Bargain(bargain)))) =
            self.script.on(Key::Choice(who, Topic::Bargain))
        {
            decision.stance = Some(Stance::new(
                bargain,
                now.habit_on(who, decision.plan.declared().0).1,
                true,
            ));
        }
        let (mut action, is_declared) = (
            Declaration::of(decision.plan, self.game),
            decision.grounds == Grounds::Declared,
        );
        if let (Declaration::Check(.., deed), Some(Declaration::Check(.., typed))) =
            (&mut action, declared)
        {
            deed.clone_from(typed);
        }
        if let Some(declared) = declared.filter(|_| !is_declared) {
            minutes.stop(Stop::Impossible(
                who,
                why_not(now, who, declared, self.script.lang),
            ));
        } else if named.is_none() && self.stops == Stops::AtEverything {
            minutes.stop(Stop::Action(who, action.clone()));
        }
        // Someone under the crowd has nothing to declare.
        if !is_declared && now.state.characters[who].position > Position::UnderCrowd {
            minutes.mark(Mark::Tactic);
        }
        minutes.actions.push((who, action, is_declared));
        minutes
            .possible
            .push((who, Declaration::possible(now, who)));
        decision
    }

    fn consent(&self, now: Situation, who: CharacterId) -> Consent {
        self.game.tactics.consent(now, who)
    }

    fn pays_for_nerve(&self, now: Situation, who: CharacterId) -> Option<bool> {
        self.skilled()?.pays_for_nerve(now, who)
    }

    fn reaction(&self, now: Situation, who: CharacterId) -> Option<Reaction> {
        self.skilled()?.reaction(now, who)
    }
}

/// Seeded dice are drawn even where they are overruled, so that a typed roll shifts no other.
struct TableDice<'t, 'a> {
    table: &'t Table<'a>,
    seeded: Seeded,
    stream: Option<Stream>,
}

impl TableDice<'_, '_> {
    /// What was given for this draw, or else what was `rolled`.
    fn settle(&self, draw: Draw, rolled: Said, is_worth_noting: bool) -> Said {
        let (table, here) = (self.table, self.stream.map(|stream| (stream, draw)));
        let Some(&key) = table
            .keys
            .iter()
            .find(|key| key.draw().is_some_and(|own| Some(own) == here))
        else {
            return rolled;
        };
        let named = table.script.on(key);
        let given = named
            .map(|(_, said)| said)
            .filter(|said| !matches!(said, Said::Nothing));
        let said = given.unwrap_or(rolled);
        if let Some(mut minutes) = table
            .minutes()
            .filter(|_| is_worth_noting || given.is_some())
        {
            minutes.used.extend(named.map(|(key, _)| key));
            minutes.settled.push((key, said, given.is_some()));
            let is_told = !matches!(said, Said::Answer(Answer::No))
                || matches!(key, Key::Bite(_) | Key::OrderDone(_));
            match given {
                None if is_told => minutes.mark(Mark::Rolled),
                Some(_) if is_told && draw == Draw::Chance => minutes.mark(Mark::Gm),
                _ => {}
            }
            if named.is_none() && draw != Draw::Chance && table.stops == Stops::AtEverything {
                minutes.stop(Stop::Dice(key));
            }
        }
        said
    }
}

impl Dice for TableDice<'_, '_> {
    fn stream(&mut self, stream: Stream) {
        self.seeded.stream(stream);
        self.stream = Some(stream);
        self.table
            .minutes()
            .iter_mut()
            .for_each(|minutes| minutes.marks.clear());
    }

    fn die<T: Copy + PartialEq>(&mut self, sides: u8, judge: impl Fn(u8) -> T) -> (u8, T) {
        let (rolled, ()) = self.seeded.die(sides, |_| ());
        let face = match self.settle(Draw::OneDie, Said::Die(rolled), true) {
            Said::Die(face) => face,
            _ => rolled,
        };
        (face, judge(face))
    }

    fn throw<T: Copy + PartialEq>(
        &mut self,
        formula: &Formula,
        _: bool,
        judge: impl Fn(Throw) -> T,
    ) -> (Throw, T) {
        let mut spare = self.seeded.clone();
        let (rolled, ()) = self.seeded.throw(formula, true, |_| ());
        let roll = match self.settle(Draw::Throw, Said::Faces(rolled), true) {
            Said::Faces(roll) => roll,
            Said::Total(total) => formula.with_total(total, &mut spare).unwrap_or(rolled),
            _ => rolled,
        };
        (roll, judge(roll))
    }

    fn happens(&mut self, chance: Probability) -> bool {
        let rolled = if self.seeded.happens(chance) {
            Answer::Yes
        } else {
            Answer::No
        };
        let said = self.settle(
            Draw::Chance,
            Said::Answer(rolled),
            chance.foregone().is_none(),
        );
        matches!(said, Said::Answer(Answer::Yes))
    }
}

struct Listener<'t, 'a> {
    table: &'t Table<'a>,
    values: Values,
}

impl Observer<Event> for Listener<'_, '_> {
    const LISTENS: bool = true;

    fn add(&mut self, metric: MetricId, change: i32) {
        self.values.now[metric.index()] += change;
    }

    fn shift(&mut self, curve: Curve, change: i32) {
        self.add(curve.metric, change);
    }

    fn tell<Told: Into<Event>>(&mut self, event: impl FnOnce() -> Told) {
        if let Some(mut minutes) = self.table.minutes() {
            let told = (
                minutes.round,
                event().into(),
                std::mem::take(&mut minutes.marks),
            );
            minutes.events.push(told);
        }
    }

    fn has_players(&self) -> bool {
        self.table.minutes.is_some()
    }

    fn consult(&mut self, question: Event) -> Option<usize> {
        let (Event::Dilemma(dilemma), mut minutes) = (question, self.table.minutes()?) else {
            return None;
        };
        let key = Key::Choice(dilemma.who, dilemma.topic);
        let place = |wanted| {
            dilemma
                .answers
                .iter()
                .position(|(answer, _)| *answer == wanted)
        };
        match self.table.script.on(key) {
            Some((as_given, Said::Answer(answer))) if let Some(place) = place(answer) => {
                minutes.used.push(as_given);
                minutes.settled.push((key, Said::Answer(answer), true));
                return Some(place);
            }
            // There was no step to hold, so the offer never came up.
            Some((_, Said::Answer(Answer::Spend(Some(Spend::Hold)))))
                if dilemma.answers.len() > 1 =>
            {
                return place(Answer::Spend(None));
            }
            Some((_, Said::Answer(answer))) => minutes.stop(Stop::NotOnOffer(dilemma, answer)),
            None if dilemma.matters() && self.table.stops != Stops::Never => {
                minutes.stop(Stop::Choice(dilemma))
            }
            _ if dilemma.matters() => {
                minutes
                    .settled
                    .push((key, Said::Answer(dilemma.habit), false));
                if !dilemma.goes_without_saying() {
                    // Which choice was left to habit needs saying only to a player who made another.
                    let has_chosen =
                        self.table.script.said.iter().any(
                            |(key, _)| matches!(key, Key::Choice(who, _) if *who == dilemma.who),
                        );
                    minutes.mark(match dilemma.topic {
                        _ if !has_chosen => Mark::Habit,
                        Topic::Spend(_) => Mark::HabitOfResolve,
                        Topic::Bargain => Mark::HabitOfBargain,
                        _ => Mark::Habit,
                    });
                }
            }
            _ => {}
        }
        None
    }
}
