//! A question to a player, and what each answer leads to.

use super::Narrator;
use crate::games::daejeon::Daejeon;
use crate::games::daejeon::rules::Bite;
use crate::games::daejeon::rules::dilemmas::{Answer, Answers, Cast, Dilemma, Prospect, Topic};
use crate::games::daejeon::terms::{Bargain, Consent, Spend};
use crate::live::Audience;
use crate::text::{Lang, Word, listed, t};
use crate::view::Sentence;

impl Narrator<'_> {
    pub(super) fn dilemma(
        &self,
        &Dilemma {
            who, topic, cast, ..
        }: &Dilemma,
    ) -> Sentence {
        let Self { game, lang } = *self;
        let name = game.name(who);
        let roll = cast.map_or(
            String::new(),
            |Cast {
                 dice,
                 bonus,
                 against,
             }| {
                let terms = if bonus == 0 {
                    String::new()
                } else {
                    format!(" {}", lang.modifier(bonus))
                };
                t!(
                    lang,
                    "ask-roll-so-far",
                    roll = self.sum(dice, &terms, bonus),
                    against
                )
            },
        );
        let text = match topic {
            Topic::Spend(own) => {
                let against = cast.map_or(0, |cast| cast.against);
                let needed = game.rules.total_needed(own, against);
                let is_met = cast.is_some_and(|cast| cast.dice.total() + cast.bonus >= needed);
                let message = if is_met {
                    "ask-spend-more"
                } else {
                    "ask-spend"
                };
                t!(lang, message, name, check = own.label(lang), roll, needed)
            }
            Topic::Defence => t!(lang, "ask-defence", name, roll),
            Topic::Bargain => t!(lang, "ask-marginal", name, roll),
            Topic::Reaction => t!(lang, "ask-reaction", name),
            Topic::Cling => t!(lang, "ask-cling", name),
            Topic::Compels => t!(lang, "ask-compels", name),
            Topic::Override => t!(lang, "ask-override", name),
            Topic::Steel => t!(lang, "ask-steel", name),
        };
        Sentence::new("question", text)
    }
}

/// Each answer in words, with what it leads to.
pub fn replies(game: &Daejeon, answers: &Answers, audience: Audience, lang: Lang) -> Vec<String> {
    let unpaid = answers
        .iter()
        .find(|(answer, _)| *answer == Answer::Spend(None));
    let reply = |(answer, prospects): &(Answer, Vec<Prospect>)| {
        let is_wasted = matches!(answer, Answer::Spend(Some(_)))
            && unpaid.is_some_and(|(_, same)| prospects.iter().all(|one| *one == same[0]));
        match is_wasted {
            true => t!(
                lang,
                "answer-wasted",
                answer = reply(game, answer, &[], audience, lang)
            ),
            false => reply(game, answer, prospects, audience, lang),
        }
    };
    answers.iter().map(reply).collect()
}

fn reply(
    game: &Daejeon,
    answer: &Answer,
    prospects: &[Prospect],
    audience: Audience,
    lang: Lang,
) -> String {
    let rules = &game.rules;
    let strain =
        |message: &str, rounds: u8| t!(lang, message, penalty = rules.strain_penalty, rounds);
    let words = match *answer {
        Answer::Spend(None) => t!(lang, "answer-keep"),
        Answer::Spend(Some(Spend::Boost)) => t!(lang, "answer-boost", boost = rules.resolve_boost),
        Answer::Spend(Some(Spend::Reroll)) => t!(lang, "answer-reroll"),
        Answer::Spend(Some(other)) => other.label(lang),
        Answer::Defence(stat) => stat.label(lang),
        Answer::Bargain(Bargain::Never) => t!(lang, "answer-no-bargain"),
        Answer::Bargain(Bargain::Light) => strain("answer-light", rules.strain_rounds[0]),
        Answer::Bargain(Bargain::Serious) => strain("answer-serious", rules.strain_rounds[1]),
        Answer::Reaction(reaction) => reaction.label(lang),
        Answer::Ally(ally) => game.name(ally).clone(),
        Answer::Compels(Consent::Accept) => t!(lang, "answer-accept"),
        Answer::Compels(Consent::Refuse) => t!(lang, "answer-refuse"),
        Answer::Yes => t!(lang, "answer-pay"),
        Answer::No => t!(lang, "answer-keep"),
    };
    let outcomes = Vec::from_iter(prospects.iter().map(|&one| prospect(one, audience, lang)));
    let (mut first, mut told) = (1, Vec::new());
    for alike in outcomes.chunk_by(|a, b| a == b) {
        let last = first + alike.len() - 1;
        let faces = if last > first {
            format!("{first}–{last}")
        } else {
            first.to_string()
        };
        told.push(match alike.len() == outcomes.len() {
            true => alike[0].clone(),
            false => t!(lang, "answer-on-faces", faces, outcome = alike[0]),
        });
        first = last + 1;
    }
    if told.is_empty() {
        words
    } else {
        format!("{words}: {}", told.join("; "))
    }
}

fn prospect(prospect: Prospect, audience: Audience, lang: Lang) -> String {
    match prospect {
        Prospect::Catastrophe => t!(lang, "prospect-catastrophe"),
        Prospect::Failure => t!(lang, "prospect-failure"),
        Prospect::Marginal => t!(lang, "prospect-marginal"),
        Prospect::Pass => t!(lang, "prospect-effect", effect = 1),
        Prospect::Effect(effect) => t!(lang, "prospect-effect", effect),
        Prospect::Band(band) => band.label(lang),
        Prospect::Collapse => t!(lang, "prospect-collapse"),
        Prospect::Risk(shortfall) => t!(lang, format!("prospect-order-{}", shortfall.key())),
        Prospect::Blow {
            position,
            damage,
            bite,
        } => {
            let bite = match bite {
                Bite::None => None,
                // To call it sure would tell the thread who is bitten.
                Bite::Sure if audience == Audience::Gm => Some(t!(lang, "prospect-bite")),
                Bite::Sure | Bite::Possible => Some(t!(lang, "prospect-contact")),
            };
            let wound = t!(lang, "prospect-damage", damage);
            listed([position.label(lang), wound].into_iter().chain(bite))
        }
    }
}
