//! `play --ask` in a terminal: each question of the round is put to the GM, and the round is asked for again with the reply.

use super::commands::Invocation;
use super::machine::Machine;
use super::streams;
use crate::live;
use crate::report::live::PlayOutcome;
use crate::request::{Answer, Found, Play, Question, Refusal, Request};
use crate::text::{Lang, t, visible};
use std::io::{self, IsTerminal, Write};

pub fn are_wanted(play: &Play, invocation: &Invocation) -> bool {
    play.ask
        && !invocation.request.for_a_program
        && io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && io::stderr().is_terminal()
}

pub fn converse(
    play: &Play,
    invocation: &Invocation,
    machine: &mut Machine,
) -> Result<Answer, Refusal> {
    let (lang, mut play) = (
        invocation.request.lang,
        Play {
            ask_for_all: true,
            ..play.clone()
        },
    );
    let mut ask = |play: &Play| {
        let answer = Request {
            question: Question::Play(play.clone()),
            ..invocation.request
        }
        .answer(&*machine);
        machine.end_progress();
        // A mistake in a reply is told here, so that the question can be put again.
        answer.map_err(|refusal| refusal.explain(lang))
    };
    let mut answer = ask(&play).map_err(Refusal::BadInput)?;
    let mut shown = 0;
    streams::tell(&t!(lang, "prompt-how"));
    loop {
        let Found::Play(round) = &answer.found else {
            return Ok(answer);
        };
        let PlayOutcome::Asks { question } = &round.outcome else {
            return Ok(answer);
        };
        for text in round.texts().skip(shown) {
            streams::tell(&format!("  {}", visible(text)));
            shown += 1;
        }
        let mut replied = play.clone();
        replied.reply(question, &put(question, lang)?);
        match ask(&replied) {
            Ok(Answer {
                found: Found::Play(next),
                ..
            }) if next.round != round.round => {
                return Err(Refusal::Failed(t!(
                    lang,
                    "game-changed",
                    path = play.game.0.display().to_string()
                )));
            }
            Ok(next) => (play, answer) = (replied, next),
            Err(cause) => streams::tell(&cause),
        }
    }
}

fn put(question: &live::Question, lang: Lang) -> Result<String, Refusal> {
    streams::tell(&format!("\n{}", visible(&question.text)));
    for ((number, answer), outcome) in (1..).zip(&question.answers).zip(&question.outcomes) {
        let usual = if question.habit.as_ref() == Some(answer) {
            "*"
        } else {
            " "
        };
        streams::tell(&format!("{usual}{number:>3}. {}", visible(outcome)));
    }
    let mut line = String::new();
    match write!(io::stderr(), "> ").and_then(|()| io::stdin().read_line(&mut line)) {
        Ok(1..) => Ok(line.trim().to_owned()),
        _ => Err(Refusal::Failed(t!(lang, "prompt-ended"))),
    }
}
