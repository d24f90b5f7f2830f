//! A live game as a screen. Nothing here changes the file: a round gives the text that it would leave.

use super::answers::setup;
use super::forms::choices;
use super::shown::{Post, Shown};
use super::{Bench, Choice, Extras, ScenarioFile};
use crate::analysis::live_game;
use crate::dice::Seed;
use crate::engine::{CharacterId, Id};
use crate::live::{Audience, Given, Live, Wants};
use crate::report::live::PlayOutcome;
use crate::report::options::action_label;
use crate::request::{Answer, Found, Refusal, questions};
use crate::text::{Lang, capitalised};
use crate::view::Content;
use serde_json::{Value, json};

const LINES_BEFORE_A_QUESTION: usize = 3;

crossing! { Deserialize:
    pub struct TableAsk {
        file: ScenarioFile,
    }

    pub struct RoundAsk {
        file: ScenarioFile,
        /// The dice of a new game come of it.
        secret: u64,
        /// In the order of turns.
        actions: Vec<Declared>,
        replies: Vec<Reply>,
        /// The GM's word after the round, each as `KEY=VALUE`.
        changes: Vec<String>,
        asks_for_dice: bool,
        asks_for_choices: bool,
    }

    pub struct Declared {
        who: String,
        /// Empty leaves it to their tactic.
        action: String,
        /// In place of the action.
        improvised: Option<Improvised>,
    }

    pub struct Improvised {
        deed: String,
        stat: String,
        difficulty: String,
    }

    /// An empty value leaves it to the dice or to habit.
    pub struct Reply {
        key: String,
        value: String,
        is_of_dice: bool,
    }

    pub struct UndoAsk {
        file: ScenarioFile,
    }

    pub struct WorthAsk {
        file: ScenarioFile,
        who: String,
        actions: Vec<Declared>,
        games: u64,
    }

    pub struct ReviewAsk {
        file: ScenarioFile,
        games: u64,
    }
}

crossing! { Serialize:
    pub struct Table {
        /// The next to play.
        round: u16,
        rounds_played: usize,
        is_over: bool,
        status: Shown,
        post: Post,
        turns: Vec<Turn>,
        stats: Vec<Choice>,
    }

    pub struct Turn {
        who: String,
        name: String,
        actions: Vec<Choice>,
    }

    pub struct Round {
        /// For the GM, as far as it has got.
        shown: Shown,
        post: Post,
        /// It has either a question, or the text of the file with the round in it.
        question: Option<Asked>,
        text: Option<String>,
    }

    pub struct Asked {
        key: String,
        text: String,
        /// The last few things that were told before it.
        latest: Vec<String>,
        is_of_dice: bool,
        /// Faces that the dice could show.
        example: String,
        /// Every face is one digit, and no total is three.
        has_small_dice: bool,
        answers: Vec<Choice>,
        habit: Option<String>,
    }

    pub struct Reviewed {
        shown: Shown,
        /// None while the game is on.
        post: Option<Post>,
    }
}

impl Declared {
    fn spelt(&self, live: &dyn Live) -> String {
        let improvised = self
            .improvised
            .as_ref()
            .map(|own| live.improvised(&own.stat, own.difficulty.trim(), &own.deed));
        format!(
            "{}={}",
            self.who,
            improvised.as_ref().unwrap_or(&self.action)
        )
    }
}

/// What is possible now, and what usually becomes so before their turn.
fn turns(live: &dyn Live, names: &[String], lang: Lang) -> Result<Vec<Turn>, Refusal> {
    let nothing = Given {
        actions: Vec::new(),
        rolls: Vec::new(),
        choices: Vec::new(),
        seed: Seed(1),
        trial: 1,
    };
    let (usual, in_play) = (
        live.alternatives(&nothing, None, lang)
            .map_err(Refusal::BadInput)?,
        live.in_play(),
    );
    let turn = |who: CharacterId| {
        let mut actions = live.possible_now(who);
        actions.extend(Vec::from_iter(
            usual[who.index()]
                .iter()
                .filter(|action| !actions.contains(action))
                .cloned(),
        ));
        let labelled = |value: String| {
            Some(Choice {
                label: capitalised(&action_label(&live.option(&value)?, None, lang)),
                value,
            })
        };
        Turn {
            who: live.key_of(who),
            name: names[who.index()].clone(),
            actions: actions.into_iter().filter_map(labelled).collect(),
        }
    };
    Ok(CharacterId::first(names.len())
        .filter(|who| in_play.contains(&names[who.index()]))
        .map(turn)
        .collect())
}

impl TableAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<Table, Refusal> {
        let scenario = self.file.load(bench.lang)?;
        let (live, model) = (live_game(&scenario)?, &scenario.model);
        let status = |audience: Audience| {
            bench.ask::<questions::Status>(
                json!({ "game": self.file.path(), "for": audience }),
                &[&self.file],
                Extras::default(),
            )
        };
        Ok(Table {
            round: model.first_round(),
            rounds_played: live.records().len(),
            is_over: model.has_ended(),
            status: bench.lead_of(&status(Audience::Gm)?.document),
            post: Post::of(&status(Audience::Players)?.document),
            turns: if model.has_ended() {
                Vec::new()
            } else {
                turns(live, &model.survival().names, bench.lang)?
            },
            stats: choices(scenario.system.stats, bench.lang),
        })
    }
}

impl RoundAsk {
    fn question(&self, actions: &[String], audience: Audience) -> Value {
        let replies = |are_of_dice| {
            Vec::from_iter(
                self.replies
                    .iter()
                    .filter(|reply| reply.is_of_dice == are_of_dice)
                    .map(|reply| format!("{}={}", reply.key, reply.value)),
            )
        };
        // An empty change says that there are no more.
        let changes = [self.changes.as_slice(), &[String::new()]].concat();
        json!({
            "game": self.file.path(), "for": audience,
            "do": actions, "roll": replies(true), "choose": replies(false), "then": changes,
            "ask": self.asks_for_choices, "ask_for_all": self.asks_for_dice,
        })
    }

    pub(super) fn answer(mut self, bench: Bench) -> Result<Round, Refusal> {
        let scenario = self.file.load(bench.lang)?;
        let live = live_game(&scenario)?;
        let actions = Vec::from_iter(self.actions.iter().map(|action| action.spelt(live)));
        let play = |round: &Self, audience| {
            bench.ask::<questions::Play>(
                round.question(&actions, audience),
                &[&round.file],
                Extras {
                    secret: round.secret,
                    ..Extras::default()
                },
            )
        };
        let mut for_players = play(&self, Audience::Players)?;
        while let Some(unwanted) =
            asked(&for_players).filter(|asked| !asked.is_of_dice && !self.asks_for_choices)
        {
            self.replies.push(Reply {
                key: unwanted.key,
                value: String::new(),
                is_of_dice: false,
            });
            for_players = play(&self, Audience::Players)?;
        }
        let mut for_gm = play(&self, Audience::Gm)?;
        let question = asked(&for_gm);
        // The page puts the question itself, and lists the GM's changes in its own form.
        let typed_changes = crate::text::t!(
            bench.lang,
            "play-changes",
            changes = self.changes.join("; ")
        );
        for_gm.document.parts.retain(|part| match &part.content {
            Content::Story(_) => true,
            Content::Sentence(text) if *text == typed_changes => false,
            _ => question.is_none(),
        });
        let shown = bench.lead_of(&for_gm.document);
        Ok(Round {
            shown,
            post: Post::of(&for_players.document),
            question,
            text: for_gm.rewrite.map(|rewrite| rewrite.now.text),
        })
    }
}

fn asked(answer: &Answer) -> Option<Asked> {
    let Found::Play(played) = &answer.found else {
        return None;
    };
    let PlayOutcome::Asks { question } = &played.outcome else {
        return None;
    };
    let answers = question
        .answers
        .iter()
        .zip(&question.outcomes)
        .map(|(value, label)| Choice {
            value: value.clone(),
            label: capitalised(label),
        });
    let told = Vec::from_iter(played.texts().map(String::from));
    Some(Asked {
        latest: told[told.len().saturating_sub(LINES_BEFORE_A_QUESTION)..].to_vec(),
        key: question.key.clone(),
        text: question.text.clone(),
        is_of_dice: question.wants == Wants::Dice,
        example: question.dice.map_or_else(String::new, example_of),
        has_small_dice: question.dice.is_some_and(|dice| dice.sides() <= 8),
        answers: answers.collect(),
        habit: question.habit.clone(),
    })
}

fn example_of(dice: crate::dice::Formula) -> String {
    let faces = [4, 5, 2, 3, 1, 4].into_iter().take(dice.count().into());
    Vec::from_iter(faces.map(|face: u8| face.min(dice.sides() - 1).to_string())).join(" ")
}

impl UndoAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<String, Refusal> {
        let answer = bench.ask::<questions::Play>(
            json!({ "game": self.file.path(), "undo": true }),
            &[&self.file],
            Extras::default(),
        )?;
        Ok(answer
            .rewrite
            .map_or(self.file.text, |rewrite| rewrite.now.text))
    }
}

impl WorthAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<Shown, Refusal> {
        let scenario = self.file.load(bench.lang)?;
        let live = live_game(&scenario)?;
        let actions = Vec::from_iter(self.actions.iter().map(|action| action.spelt(live)));
        let question = json!({ "scenario": self.file.path(), "who": self.who, "do": actions, "setup": setup(self.games) });
        Ok(bench.shown(&bench.ask::<questions::Options>(
            question,
            &[&self.file],
            Extras::default(),
        )?))
    }
}

impl ReviewAsk {
    pub(super) fn answer(self, bench: Bench) -> Result<Reviewed, Refusal> {
        let question = json!({ "game": self.file.path(), "sampling": { "trials": self.games } });
        let answer = bench.ask::<questions::Review>(question, &[&self.file], Extras::default())?;
        let scenario = self.file.load(bench.lang)?;
        let post = match &answer.found {
            Found::Review(review) if review.over => {
                Some(Post::of(&crate::report::review::document(
                    review,
                    &scenario,
                    live_game(&scenario)?,
                    Audience::Players,
                    bench.lang,
                )))
            }
            _ => None,
        };
        Ok(Reviewed {
            shown: bench.shown(&answer),
            post,
        })
    }
}
