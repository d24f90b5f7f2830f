//! What the GM has given of a round, read and checked.

use super::declaration::Declaration;
use super::keys::{Draw, Key, character};
use crate::dice::{Formula, Throw};
use crate::engine::{CharacterId, Seating};
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::dilemmas::{Answer, Topic};
use crate::games::daejeon::terms::*;
use crate::live::Given;
use crate::scenario::{Setting, parse_flag};
use crate::text::{Lang, Word, fold_word, listed, suggestion, t};

#[derive(Clone, Copy)]
pub enum Said {
    Faces(Throw),
    Total(u8),
    Die(u8),
    Answer(Answer),
    /// It is left to the dice or to habit, and is not to be asked for.
    Nothing,
}

pub struct Script {
    /// Those who were named first, and then the rest.
    pub seating: Seating,
    /// None for one who is left to their tactic.
    pub actions: Vec<(CharacterId, Option<Declaration>)>,
    pub said: Vec<(Key, Said)>,
    /// In which to say why a part of it cannot be.
    pub lang: Lang,
}

impl Script {
    pub fn read(given: &Given, game: &Daejeon, lang: Lang) -> Result<Self, String> {
        let actions = read_actions(&given.actions, game, lang)?;
        let mut said: Vec<(Key, Said)> = Vec::new();
        let rolls = given.rolls.iter().map(|setting| (setting, true));
        for (setting, is_of_dice) in
            rolls.chain(given.choices.iter().map(|setting| (setting, false)))
        {
            let within = |cause| format!("{}: {cause}", setting.as_typed());
            let key = Key::parse(&setting.key, is_of_dice, game, lang).map_err(within)?;
            if said.iter().any(|(earlier, _)| *earlier == key) {
                return Err(within(t!(lang, "given-twice", key = setting.key)));
            }
            said.push((
                key,
                read_value(key, &setting.value, game, lang).map_err(within)?,
            ));
        }
        let named = || actions.iter().map(|(who, _)| *who);
        let seating = named()
            .chain(
                game.party()
                    .filter(|who| named().all(|other| other != *who)),
            )
            .collect();
        Ok(Self {
            seating,
            actions,
            said,
            lang,
        })
    }

    /// With the key that it was given under.
    pub fn on(&self, key: Key) -> Option<(Key, Said)> {
        let find = |key| self.said.iter().copied().find(|(given, _)| *given == key);
        find(key).or_else(|| find(key.twin()?))
    }
}

pub fn read_actions(
    given: &[Setting],
    game: &Daejeon,
    lang: Lang,
) -> Result<Vec<(CharacterId, Option<Declaration>)>, String> {
    let mut actions: Vec<(CharacterId, _)> = Vec::new();
    for setting @ Setting {
        key: name, value, ..
    } in given
    {
        let within = |cause| format!("{}: {cause}", setting.as_typed());
        let fix = || suggestion(name, game.party().map(|who| game.name(who).as_str()), lang);
        let who = character(name, game)
            .ok_or_else(|| within(t!(lang, "who-unknown", name, fix = fix())))?;
        if actions.iter().any(|(earlier, _)| *earlier == who) {
            return Err(within(t!(lang, "given-twice", key = name)));
        }
        let action = (!value.is_empty()).then(|| Declaration::read(value, game, lang));
        actions.push((who, action.transpose().map_err(within)?));
    }
    Ok(actions)
}

fn read_value(key: Key, text: &str, game: &Daejeon, lang: Lang) -> Result<Said, String> {
    let pieces = text
        .split([',', ';', '+', ' ', '[', ']'])
        .filter(|piece| !piece.is_empty());
    let numbers: Option<Vec<u8>> = pieces.map(|piece| piece.parse().ok()).collect();
    let dice = key.dice(game);
    match (key.draw(), numbers.as_deref()) {
        _ if text.is_empty() => Ok(Said::Nothing),
        (Some((_, Draw::Throw)), Some(faces)) if let Some(throw) = dice.with_faces(faces) => {
            Ok(Said::Faces(throw))
        }
        (Some((_, Draw::Throw)), Some(&[total]))
            if dice
                .totals()
                .any(|(possible, _)| possible == i32::from(total)) =>
        {
            Ok(Said::Total(total))
        }
        (Some((_, Draw::Throw)), _) => Err(how_to_type(dice, lang)),
        (Some((_, Draw::OneDie)), Some(&[face])) if (1..=dice.sides()).contains(&face) => {
            Ok(Said::Die(face))
        }
        (Some((_, Draw::OneDie)), _) => Err(t!(lang, "dice-one", sides = dice.sides())),
        _ => {
            let answers = answers_to(key, game);
            let spellings = || listed(answers.iter().map(|answer| answer.spelt(game, lang)));
            let found = answers.iter().find(|answer| answer.is_spelt(text, game));
            let unknown = || {
                t!(
                    lang,
                    "answer-unknown",
                    word = text,
                    fix = t!(lang, "one-of", words = spellings())
                )
            };
            found
                .map(|&answer| Said::Answer(answer))
                .ok_or_else(unknown)
        }
    }
}

fn how_to_type(dice: Formula, lang: Lang) -> String {
    let faces = [4, 5, 2, 3, 1, 4].map(|face: u8| {
        face.min(dice.sides() - u8::from(dice.explodes()))
            .to_string()
    });
    let [least, most] = [dice.totals().next(), dice.totals().next_back()]
        .map(|end| end.map_or(0, |(total, _)| total));
    let (count, sides, example) = (
        dice.count(),
        dice.sides(),
        faces[..dice.count().into()].join(","),
    );
    let how = t!(
        lang,
        "dice-throw",
        dice = dice.to_string(),
        count,
        sides,
        example,
        least,
        most
    );
    if dice.explodes() {
        format!("{how}; {}", t!(lang, "dice-exploding", sides))
    } else {
        how
    }
}

/// All that could ever be possible.
fn answers_to(key: Key, game: &Daejeon) -> Vec<Answer> {
    fn each<W: Word>(answer: fn(W) -> Answer) -> Vec<Answer> {
        W::ALL.iter().copied().map(answer).collect()
    }
    match key {
        Key::Choice(_, Topic::Spend(roll)) => {
            let hold = (roll == OwnRoll::Defence).then_some(Spend::Hold);
            let spends = [Spend::Boost, Spend::Reroll]
                .into_iter()
                .chain(hold)
                .map(Some);
            spends.chain([None]).map(Answer::Spend).collect()
        }
        Key::Choice(_, Topic::Defence) => each(Answer::Defence),
        Key::Choice(_, Topic::Bargain) => each(Answer::Bargain),
        Key::Choice(_, Topic::Reaction) => each(Answer::Reaction),
        Key::Choice(_, Topic::Compels) => each(Answer::Compels),
        Key::Choice(who, Topic::Cling) => game
            .party()
            .filter(|&ally| ally != who)
            .map(Answer::Ally)
            .collect(),
        _ => vec![Answer::Yes, Answer::No],
    }
}

impl Answer {
    pub fn spelt(self, game: &Daejeon, lang: Lang) -> String {
        match self {
            Self::Spend(Some(spend)) => spend.spelt(lang).into(),
            Self::Spend(None) => t!(lang, "spelt-no-spend"),
            Self::Defence(stat) => stat.spelt(lang).into(),
            Self::Bargain(Bargain::Never) => t!(lang, "spelt-no-bargain"),
            Self::Bargain(bargain) => bargain.spelt(lang).into(),
            Self::Reaction(reaction) => reaction.spelt(lang).into(),
            Self::Ally(ally) => game.name(ally).clone(),
            Self::Compels(habit) => habit.spelt(lang).into(),
            Self::Yes => t!(lang, "yes"),
            Self::No => t!(lang, "no"),
        }
    }

    fn is_spelt(self, text: &str, game: &Daejeon) -> bool {
        let flag = parse_flag(text);
        let is_none = flag == Some(false) || fold_word(text) == "none";
        match self {
            Self::Spend(Some(spend)) => Spend::parse(text) == Some(spend),
            Self::Spend(None) | Self::No => is_none,
            Self::Defence(stat) => Stat::parse(text) == Some(stat),
            Self::Bargain(bargain) => {
                Bargain::parse(text).or(is_none.then_some(Bargain::Never)) == Some(bargain)
            }
            Self::Reaction(reaction) => Reaction::parse(text) == Some(reaction),
            Self::Ally(ally) => character(text, game) == Some(ally),
            Self::Compels(habit) => {
                Consent::parse(text) == Some(habit) || flag == Some(habit == Consent::Accept)
            }
            Self::Yes => flag == Some(true),
        }
    }
}
