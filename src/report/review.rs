//! The document and the sheet of `review`.

use super::options::action_label;
use crate::analysis::review::{Excuse, JudgedAction, Review, ReviewedRound, Step, TurningPoint};
use crate::engine::{Better, SampleSize, TurnOption};
use crate::live::{Audience, Live};
use crate::model::Loaded;
use crate::scenario::Setting;
use crate::stats::Estimate;
use crate::text::{Lang, Word, listed, t};
use crate::view::{Axis, Chart, Content, Document, Plot, Series, Spreadsheet, Stroke, Table};

#[derive(Clone, Copy)]
struct Reviewer<'a> {
    review: &'a Review,
    audience: Audience,
    lang: Lang,
}

pub fn document(
    review: &Review,
    scenario: &Loaded,
    live: &dyn Live,
    audience: Audience,
    lang: Lang,
) -> Document {
    let (reviewer, records) = (
        Reviewer {
            review,
            audience,
            lang,
        },
        live.records(),
    );
    let status = live.status(audience, lang);
    let outcome = status
        .ending
        .map(|ending| [vec![ending], status.stakes].concat().join(" "));
    let title = t!(lang, "review-title", title = scenario.title());
    let mut document = match audience {
        Audience::Gm => {
            SampleSize::Games(review.trials).document(title, "review-provenance", review.seed, lang)
        }
        Audience::Players => Document::titled(title, lang),
    };
    let points = review.turning_points.iter().map(|point| {
        let record = records
            .iter()
            .find(|record| record.round == point.round && audience == Audience::Gm);
        let edited = [t!(lang, "review-file-edited")];
        let shown = |change: &String| {
            Setting::split("--then", change).map_or(change.clone(), |change| {
                scenario.draft.setting_shown(&change)
            })
        };
        let changes = record.map(|record| Vec::from_iter(record.then.iter().map(shown)));
        reviewer.turning_point(
            point,
            changes.as_ref().map_or(
                &[],
                |changes| if changes.is_empty() { &edited } else { changes },
            ),
        )
    });
    let judged = || {
        review.rounds.iter().flat_map(|round| {
            round
                .characters
                .iter()
                .map(move |action| (round.round, action))
        })
    };
    let mistakes = Vec::from_iter(
        judged()
            .filter(|(_, action)| action.mistake)
            .map(|(round, action)| reviewer.mistake(round, action)),
    );
    // The players' heading promises some, so with none it is left out.
    let has_section = audience == Audience::Gm || !mistakes.is_empty();
    let no_mistakes = (mistakes.is_empty() && has_section).then(|| {
        t!(
            lang,
            if judged().count() > 0 {
                "review-no-mistakes"
            } else {
                "review-none-declared"
            }
        )
    });
    document = document
        .lead(Content::Verdict, reviewer.verdict())
        .lead(Content::Sentence, [t!(lang, "review-how-to-read")])
        .lead(Content::Sentence, outcome)
        .lead(Content::Chart, [reviewer.chart()]);
    document
        .lead(Content::Heading, [t!(lang, "review-turning-points")])
        .lead(
            Content::Item,
            points.chain(
                review
                    .turning_points
                    .is_empty()
                    .then(|| t!(lang, "review-no-turning-points")),
            ),
        )
        .lead(
            Content::Heading,
            has_section.then(|| t!(lang, reviewer.tactfully("review-mistakes"))),
        )
        .lead(Content::Item, mistakes.into_iter().chain(no_mistakes))
        .detail(Content::Table, [reviewer.rounds()])
        .detail(
            Content::Table,
            judged().next().map(|_| reviewer.actions(judged())),
        )
        .lead(Content::Note, [t!(lang, "review-premise")])
        .lead(
            Content::Note,
            judged()
                .any(|(_, action)| action.mistake)
                .then(|| t!(lang, reviewer.tactfully("review-what-a-mistake-is"))),
        )
}

impl Reviewer<'_> {
    fn value(&self, value: Estimate) -> String {
        self.review.metric.family.unit.show(value, self.lang)
    }

    fn step(&self, size: Estimate) -> String {
        let unit = self.review.metric.family.unit;
        match self.audience {
            Audience::Gm => unit.show_difference(size, self.lang),
            Audience::Players => unit.show_round_difference(size, self.lang),
        }
    }

    /// In the players' own thread, a choice that the figures are against is not called a mistake.
    fn tactfully(&self, message: &str) -> String {
        match self.audience {
            Audience::Gm => message.into(),
            Audience::Players => format!("{message}-for-players"),
        }
    }

    /// The end of a message's name, by whether a step is to the party's good.
    fn side(&self, size: Estimate) -> &'static str {
        if (size.value > 0.0) == (self.review.metric.family.better == Better::Higher) {
            "good"
        } else {
            "bad"
        }
    }

    fn verdict(&self) -> [String; 2] {
        let (Self { review, lang, .. }, whole) = (*self, &self.review.whole_game);
        let (metric, before, after) = (
            review.metric.label(lang),
            self.value(whole.before),
            self.value(whole.after),
        );
        let span = t!(
            lang,
            if review.over {
                "review-ended"
            } else {
                "review-so-far"
            },
            metric,
            before,
            after
        );
        let mut steps = whole.each();
        steps.sort_by(|a, b| b.1.value.abs().total_cmp(&a.1.value.abs()));
        let [(largest, size), (_, next), _] = steps;
        let is_clear = size.value.abs() - size.margin() > next.value.abs() + next.margin();
        let mut cause = match is_clear {
            true => t!(
                lang,
                format!("review-mostly-{}-{}", largest.key(), self.side(size))
            ),
            false => t!(lang, "review-no-one-cause"),
        };
        let is_blameless = !review
            .rounds
            .iter()
            .flat_map(|round| &round.characters)
            .any(|action| action.mistake || action.excuse.is_some() && action.options.is_some());
        let is_costly =
            |point: &TurningPoint| point.step == Step::Choices && self.side(point.size) == "bad";
        if is_clear && largest == Step::Choices && self.side(size) == "bad" {
            if is_blameless {
                cause += &format!(" {}", t!(lang, "review-only-trifles"));
            } else if !review.turning_points.iter().any(is_costly) {
                cause += &format!(" {}", t!(lang, "review-little-by-little"));
            }
        }
        let [choices, luck, changes] = whole.each().map(|(_, size)| self.step(size));
        [
            span,
            format!(
                "{cause} {}",
                t!(lang, "review-split", choices, luck, changes)
            ),
        ]
    }

    fn turning_point(&self, point: &TurningPoint, changes: &[String]) -> String {
        let lang = self.lang;
        let message = format!(
            "review-point-{}-{}",
            point.step.key(),
            self.side(point.size)
        );
        let round = self
            .review
            .rounds
            .iter()
            .filter(|round| round.round == point.round);
        let judged = Vec::from_iter(round.clone().flat_map(|round| &round.characters));
        let deeds = Vec::from_iter(
            judged
                .iter()
                .filter(|action| point.step == Step::Changes && action.options.is_none())
                .map(|action| format!("{} — {}", action.name, self.labels(action)[0])),
        );
        // What an improvised action achieves is written in by the GM, but is no gift of theirs.
        let message = if deeds.is_empty() {
            message
        } else {
            "review-point-improvised".into()
        };
        let opening = t!(
            lang,
            message,
            round = point.round,
            size = self.step(point.size)
        );
        let unwarned = Some(self.excused(&judged, Excuse::Unforeseeable))
            .filter(|actions| point.step == Step::Choices && !actions.is_empty())
            .map(|actions| t!(lang, "review-could-not-know", actions));
        let causes = match point.step {
            Step::Luck => Vec::from_iter(point.rolls.iter().map(|roll| {
                let (worth, words) = (self.step(roll.worth), &roll.in_words);
                match &roll.action {
                    Some(action) => t!(
                        lang,
                        match (roll.has_failed, self.side(roll.worth)) {
                            (Some(true), "good") => "review-lucky-failure",
                            (Some(false), "bad") => "review-unlucky-success",
                            _ => "review-roll-of",
                        },
                        roll = words,
                        action = action_label(action, None, lang),
                        worth
                    ),
                    None => format!("{words} ({worth})"),
                }
            })),
            Step::Choices => {
                let mut actions = Vec::from_iter(round.flat_map(|round| &round.characters));
                if actions.is_empty() {
                    return format!("{opening} {}", t!(lang, "review-only-the-order"));
                }
                // A loss is laid only to those who could have done better, and in public only for a mistake.
                if self.side(point.size) == "bad" {
                    actions.retain(|action| match self.audience {
                        Audience::Gm => action.cost.low > 0.0,
                        Audience::Players => action.mistake,
                    });
                }
                if actions.is_empty() {
                    let sentences = [opening, self.with_nobody_to_blame(point, &judged)];
                    return Vec::from_iter(sentences.into_iter().chain(unwarned)).join(" ");
                }
                actions
                    .into_iter()
                    .map(|action| format!("{} — {}", action.name, self.labels(action)[0]))
                    .collect()
            }
            Step::Changes => [&deeds, changes].concat(),
        };
        let gone = Vec::from_iter(
            point
                .lost
                .iter()
                .filter(|name| !point.doomed.contains(name)),
        );
        let is_tactless = self.audience == Audience::Players && self.side(point.size) == "good";
        let sentences = [
            (!causes.is_empty()).then(|| match point.step {
                Step::Choices => t!(lang, "review-above-all", causes = causes.join("; ")),
                Step::Luck => format!("{}.{}", causes.join(". "), self.offset(point)),
                Step::Changes => format!("{}.", causes.join("; ")),
            }),
            unwarned,
            (!gone.is_empty() && !is_tactless)
                .then(|| t!(lang, "review-lost", names = listed(gone))),
            (!point.doomed.is_empty())
                .then(|| t!(lang, "review-doomed", names = listed(&point.doomed))),
            (!point.escaped.is_empty())
                .then(|| t!(lang, "ending-escaped", names = listed(&point.escaped))),
        ];
        Vec::from_iter([opening].into_iter().chain(sentences.into_iter().flatten())).join(" ")
    }

    /// Those of the actions that have this excuse, each with its character.
    fn excused(&self, judged: &[&JudgedAction], excuse: Excuse) -> String {
        let actions = judged.iter().filter(|action| action.excuse == Some(excuse));
        let actions = actions.map(|action| format!("{} — {}", action.name, self.labels(action)[0]));
        Vec::from_iter(actions).join("; ")
    }

    /// Why a round's choices cost, though none was a mistake.
    fn with_nobody_to_blame(&self, point: &TurningPoint, judged: &[&JudgedAction]) -> String {
        let lang = self.lang;
        let ventures = self.excused(judged, Excuse::ForTheCause);
        if !ventures.is_empty() {
            return t!(lang, "review-for-the-cause", actions = ventures);
        }
        let differs = |(name, usual): &&(String, TurnOption)| {
            let is_the_same = |action: &&JudgedAction| {
                action.name == *name && self.labels(action)[0] == action_label(usual, None, lang)
            };
            !judged.iter().any(is_the_same)
        };
        let usual = point.ordinary.iter().filter(differs);
        let usual =
            usual.map(|(name, action)| format!("{name} — {}", action_label(action, None, lang)));
        let actions = Vec::from_iter(usual).join("; ");
        let usual = (!actions.is_empty()).then(|| t!(lang, "review-ordinary-play", actions));
        Vec::from_iter(
            [t!(lang, "review-nobody-to-blame")]
                .into_iter()
                .chain(usual),
        )
        .join(" ")
    }

    /// Without it, a roll that is worth more than its whole round would look like a slip.
    fn offset(&self, point: &TurningPoint) -> String {
        let named: f64 = point.rolls.iter().map(|roll| roll.worth.value).sum();
        match named / point.size.value > 1.2 {
            true => format!(" {}", t!(self.lang, "review-other-rolls-offset")),
            false => String::new(),
        }
    }

    /// What was declared, and the best.
    fn labels(&self, action: &JudgedAction) -> [String; 2] {
        match &action.options {
            Some(options) => options
                .each_ref()
                .map(|option| action_label(option, None, self.lang)),
            None => match action.action.split_once(": ") {
                Some((_, deed)) => [deed.to_owned(), String::new()],
                None => [t!(self.lang, "review-improvised"), String::new()],
            },
        }
    }

    fn mistake(&self, round: u16, judged: &JudgedAction) -> String {
        let ([action, best], cost) = (
            self.labels(judged),
            self.step(self.review.metric.change_for(judged.cost)),
        );
        t!(
            self.lang,
            self.tactfully("review-mistake"),
            round,
            name = judged.name,
            action,
            best,
            cost
        )
    }

    fn rounds(&self) -> Table {
        let lang = self.lang;
        let steps = Step::ALL.iter().map(|step| step.label(lang));
        let head = [t!(lang, "round"), t!(lang, "column-before-round")]
            .into_iter()
            .chain(steps)
            .chain([t!(lang, "column-after-round")]);
        let row = |ReviewedRound { round, steps, .. }: &ReviewedRound| {
            let sizes = steps.each().map(|(_, size)| self.step(size));
            [round.to_string(), self.value(steps.before)]
                .into_iter()
                .chain(sizes)
                .chain([self.value(steps.after)])
        };
        Table::new(
            self.review.metric.label(lang),
            head,
            self.review.rounds.iter().map(row),
        )
    }

    fn actions<'a>(&self, judged: impl Iterator<Item = (u16, &'a JudgedAction)>) -> Table {
        let lang = self.lang;
        let row = |(round, judged): (u16, &JudgedAction)| {
            let ([action, best], is_behind) = (self.labels(judged), judged.cost.low > 0.0);
            let cost = self.step(self.review.metric.change_for(judged.cost));
            let remark = match judged.excuse {
                Some(Excuse::Improvised) => t!(lang, "excuse-improvised"),
                Some(Excuse::LostPosition) => t!(lang, "excuse-lost-position"),
                Some(Excuse::ForTheCause) => t!(lang, "excuse-for-the-cause"),
                Some(Excuse::ForOneself) => t!(lang, "excuse-for-oneself"),
                Some(Excuse::Unforeseeable) => t!(lang, "excuse-unforeseeable"),
                None if judged.mistake => t!(lang, "excuse-none"),
                None => String::new(),
            };
            let [best, cost] = if is_behind {
                [best, cost]
            } else {
                ["—".to_owned(), String::new()]
            };
            [
                format!("{round}. {}", judged.name),
                action,
                best,
                cost,
                remark,
            ]
        };
        let head = [
            t!(lang, "round"),
            t!(lang, "column-action"),
            t!(lang, "column-better"),
            t!(lang, "column-against-best"),
            String::new(),
        ];
        Table::new(t!(lang, "review-actions"), head, judged.map(row)).with_words([1, 2, 4])
    }

    /// One line, on which each round takes its three steps.
    fn chart(&self) -> Chart {
        let Self { review, lang, .. } = *self;
        let ends = review
            .rounds
            .iter()
            .flat_map(|round| [round.between[0], round.between[1], round.steps.after]);
        let points = Vec::from_iter([review.whole_game.before].into_iter().chain(ends));
        let start = f64::from(review.rounds[0].round - 1);
        let axis = Axis {
            label: t!(lang, "review-axis"),
            values: (0..points.len())
                .map(|index| start + index as f64 / Step::ALL.len() as f64)
                .collect(),
            ..Axis::default()
        };
        let legs = review.whole_game.each().map(|(step, size)| Series {
            stroke: Stroke::Leg,
            ..Series::new(
                &format!("{}: {}", step.label(lang), self.step(size)),
                &points,
            )
        });
        let plot = Plot::lines(
            axis,
            review.metric.label(lang),
            review.metric.family.unit,
            legs.into(),
        );
        Chart::new("review", t!(lang, "review-chart"), plot)
    }
}

pub fn sheet(review: &Review) -> Spreadsheet<'_> {
    let rows = review
        .rounds
        .iter()
        .flat_map(|ReviewedRound { round, steps, .. }| {
            let figures = [("before", steps.before)]
                .into_iter()
                .chain(steps.each().map(|(step, size)| (step.key(), size)))
                .chain([("after", steps.after)]);
            figures.map(move |(name, figure)| (vec![(*round).into(), name.into()], figure))
        });
    Spreadsheet::of_estimates("review", &["round", "figure"], rows)
}
