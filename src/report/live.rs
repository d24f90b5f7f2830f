//! What `play` and `status` have to say.

use super::replay::ToldEvent;
use crate::analysis::ByName;
use crate::engine::{CharacterId, Id, MetricId, Results};
use crate::live::{Audience, Given, Live, Mark, Question, Record, Status, Told, Wants};
use crate::model::Loaded;
use crate::scenario::Setting;
use crate::text::{Lang, Shell, Word, listed, t};
use crate::view::{Content, Document, Range, Sentence, Table, heading_of_round};
use serde::Serialize;
use serde_json::Value;

/// A game, with how it goes on under its own play. The players are given no odds.
pub type WithOdds<'a> = (&'a Loaded, &'a Results);

#[derive(Serialize)]
pub struct StatusJson {
    /// The next to play.
    round: u16,
    over: bool,
    state: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<ByName<crate::stats::Estimate>>,
}

#[derive(Serialize)]
pub struct PlayJson {
    pub round: u16,
    #[serde(flatten)]
    pub outcome: PlayOutcome,
    events: Vec<ToldEvent>,
    /// For each event, who settled it where the players did not.
    marks: Vec<Vec<Mark>>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum PlayOutcome {
    Asks {
        question: Question,
    },
    Ends {
        over: bool,
        state: Value,
        #[serde(skip_serializing_if = "Option::is_none")]
        metrics: Option<ByName<i32>>,
    },
}

impl PlayJson {
    pub fn new(round: u16, told: &[Told], outcome: PlayOutcome) -> Self {
        let events = told
            .iter()
            .map(|told| ToldEvent::new(told.round.into(), told.sentence.clone()));
        Self {
            round,
            outcome,
            events: events.collect(),
            marks: told.iter().map(|told| told.marks.clone()).collect(),
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.events.iter().map(|event| event.text.as_str())
    }
}

impl PlayOutcome {
    pub fn of(after: &Loaded, live: &dyn Live, status: &Status, audience: Audience) -> Self {
        let (survival, values) = (after.model.survival(), live.values_so_far());
        let of_the_rest = survival.further_loss.map(MetricId::from);
        let metrics = after
            .model
            .metrics()
            .outcomes()
            .filter(|(id, _)| Some(*id) != of_the_rest);
        let metrics =
            metrics.map(|(id, metric)| (metric.name.clone(), survival.of_whole_game(id, &values)));
        Self::Ends {
            over: after.model.has_ended(),
            state: status.state.clone(),
            metrics: (audience == Audience::Gm).then(|| metrics.collect()),
        }
    }
}

impl StatusJson {
    pub fn new(scenario: &Loaded, status: &Status, odds: Option<&Results>) -> Self {
        let named = |results: &Results| {
            let metrics = at_stake(scenario).chain([scenario.model.survival().danger()]);
            metrics
                .map(|id| (scenario.model.metrics()[id].name.clone(), results.of(id)))
                .collect()
        };
        Self {
            round: scenario.model.first_round(),
            over: scenario.model.has_ended(),
            state: status.state.clone(),
            odds: odds.map(named),
        }
    }
}

/// Each character's coming through, and how many do.
fn at_stake(scenario: &Loaded) -> impl Iterator<Item = MetricId> {
    let survival = scenario.model.survival();
    let each = CharacterId::first(survival.names.len()).map(|who| survival.comes_through(who));
    each.chain((survival.names.len() > 1).then(|| survival.come_through()))
}

fn story(told: &[Told], lang: Lang) -> Vec<(String, Vec<Sentence>)> {
    let marked = |Told {
                      sentence, marks, ..
                  }: &Told| match listed(marks.iter().map(|mark| mark.label(lang)))
    {
        marks if marks.is_empty() => sentence.clone(),
        marks => Sentence {
            text: format!("{} ({marks})", sentence.text),
            ..sentence.clone()
        },
    };
    let rounds = told.chunk_by(|a, b| a.round == b.round);
    rounds
        .map(|round| {
            (
                heading_of_round(round[0].round, lang),
                round.iter().map(marked).collect(),
            )
        })
        .collect()
}

/// The marks of habit do not explain themselves.
fn legend(told: &[Told], lang: Lang) -> Option<String> {
    let is_habit = |mark: &Mark| {
        matches!(
            mark,
            Mark::Habit | Mark::HabitOfResolve | Mark::HabitOfBargain
        )
    };
    told.iter()
        .flat_map(|told| &told.marks)
        .any(is_habit)
        .then(|| t!(lang, "marks-legend"))
}

fn with_status(document: Document, scenario: &Loaded, status: &Status) -> Document {
    let (lang, model) = (document.lang, &scenario.model);
    let heading = match status.ending {
        Some(_) => t!(lang, "status-over"),
        None => t!(
            lang,
            "status-before",
            round = model.first_round(),
            last = model.rounds()
        ),
    };
    document
        .lead(Content::Heading, [heading])
        .lead(Content::Verdict, status.ending.clone())
        .lead(
            Content::Item,
            status
                .party
                .iter()
                .filter(|_| status.ending.is_none())
                .cloned(),
        )
        .lead(Content::Sentence, status.scene.clone())
}

/// Where everyone stands once the round that was to come next has been taken back.
pub fn taken_back(scenario: &Loaded, status: &Status, lang: Lang) -> Document {
    let news = t!(lang, "undo-post", round = scenario.model.first_round());
    let document = Document::titled(scenario.title(), lang).lead(Content::Sentence, [news]);
    with_status(document, scenario, status)
}

pub fn status(scenario: &Loaded, status: &Status, odds: Option<&Results>, lang: Lang) -> Document {
    let document = with_status(Document::titled(scenario.title(), lang), scenario, status);
    let Some(results) = odds else { return document };
    let (model, survival) = (&scenario.model, scenario.model.survival());
    let open = CharacterId::first(survival.names.len())
        .filter(|&who| !survival.already_lost.contains(who) && survival.names.len() > 1);
    let chance = |who: CharacterId| {
        format!(
            "{} {}",
            survival.names[who.index()],
            lang.brief_percent(results.of(survival.comes_through(who)))
        )
    };
    let each = Some(listed(open.map(chance))).filter(|each| !each.is_empty());
    let message = if model.escapes().and(survival.escape).is_some() {
        "status-chances-out"
    } else {
        "status-chances"
    };
    document
        .lead(
            Content::Heading,
            [t!(lang, "status-odds", games = lang.games(results.trials))],
        )
        .lead(
            Content::Sentence,
            [survival.verdict(Range(results.of(survival.danger()), None), lang)],
        )
        .lead(Content::Sentence, each.map(|each| t!(lang, message, each)))
}

/// `odds` are those before the round and after it.
pub fn round(
    after: &Loaded,
    told: &[Told],
    amendments: Vec<String>,
    changes: &[String],
    status: &Status,
    odds: Option<[WithOdds; 2]>,
    lang: Lang,
) -> Document {
    let changes =
        (!changes.is_empty()).then(|| t!(lang, "play-changes", changes = changes.join("; ")));
    let document = Document::titled(after.title(), lang)
        .lead(Content::Story, [story(told, lang)])
        .lead(
            Content::Heading,
            (!amendments.is_empty()).then(|| t!(lang, "play-amended")),
        )
        .lead(Content::Item, amendments)
        .lead(Content::Sentence, changes);
    with_status(document, after, status)
        .lead(Content::Table, odds.map(|odds| moved(odds, lang)))
        .lead(Content::Note, legend(told, lang))
}

fn moved(sides @ [_, (after, results)]: [WithOdds; 2], lang: Lang) -> Table {
    let row = |id: MetricId| {
        let metric = &after.model.metrics()[id];
        let figure =
            |(scenario, results): WithOdds| match scenario.model.metrics().find(&metric.name) {
                Some(id) if metric.family.is_personal => lang.brief_percent(results.of(id)),
                Some(id) => lang.mean(results.of(id)),
                None => "—".into(),
            };
        let [before, after] = sides.map(figure);
        [metric.label(lang), before, after]
    };
    let head = [
        String::new(),
        t!(lang, "column-before-round"),
        t!(lang, "column-after-round"),
    ];
    Table::new(
        t!(lang, "status-odds", games = lang.games(results.trials)),
        head,
        at_stake(after).map(row),
    )
}

/// Each answer as a flag to add.
pub fn as_flags(question: &Question) -> impl Iterator<Item = String> {
    let (key, answers) = &question.spelt;
    let flag = if question.wants == Wants::Action {
        "--do"
    } else {
        "--choose"
    };
    answers
        .iter()
        .map(move |answer| format!("{flag} {}", Shell::OURS.word(&format!("{key}={answer}"))))
}

pub fn question(
    scenario: &Loaded,
    told: &[Told],
    question: &Question,
    audience: Audience,
    lang: Lang,
) -> Document {
    let mut document = Document::titled(scenario.title(), lang)
        .lead(Content::Story, [story(told, lang)])
        .lead(Content::Heading, [question.text.clone()]);
    for (outcome, flag) in question.outcomes.iter().zip(as_flags(question)) {
        let flag = (audience == Audience::Gm).then(|| format!("      {flag}"));
        document = document
            .lead(Content::Item, [outcome.clone()])
            .lead(Content::Code, flag);
    }
    document
}

/// The command that plays a round again as it was.
pub fn command_of(
    record: &Record,
    given: &Given,
    file: &str,
    audience: Audience,
    lang: Lang,
) -> String {
    let each = |flag, settings: &[Setting]| {
        Vec::from_iter(settings.iter().map(|setting| (flag, setting.to_string())))
    };
    let flags = (record.set.iter().map(|setting| ("--set", setting.clone())))
        .chain(each("--do", &given.actions))
        .chain(each("--roll", &given.rolls))
        .chain(each("--choose", &given.choices))
        .chain(record.then.iter().map(|change| ("--then", change.clone())))
        .chain([("--seed", record.seed.clone())])
        .chain([("--trial", record.trial.to_string())])
        .chain(
            ["--party", "--rules", "--play"]
                .into_iter()
                .filter_map(|flag| {
                    let value = record
                        .with
                        .iter()
                        .find_map(|change| change.strip_prefix(&flag[2..])?.strip_prefix('='))?;
                    Some((flag, value.to_owned()))
                }),
        )
        .chain((audience == Audience::Players).then(|| ("--for", audience.key().into())))
        .chain((lang != Lang::En).then(|| ("--lang", lang.code().into())));
    let flags = String::from_iter(
        flags.map(|(flag, value)| format!(" {flag} {}", Shell::OURS.word(&value))),
    );
    format!("onslaught play {}{flags}", Shell::OURS.path(file))
}
