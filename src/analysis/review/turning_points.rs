//! The largest steps of a game, and what lay behind each.

use super::{ReviewedRound, Scales, Steps};
use crate::analysis::{Refusal, live_game};
use crate::engine::{Curves, Id, TurnOption};
use crate::live::{Audience, Entry, Given, Outcome, Record, Round, Stops};
use crate::model::Loaded;
use crate::scenario::Moment;
use crate::stats::{Estimate, Moments};
use crate::text::words;
use serde::Serialize;

const MOST: usize = 3;
const MOST_ROLLS: usize = 2;
/// For each character. A smaller step turns nothing.
const LEAST_POINTS: f64 = 1.0;
/// Nor does one that is this small beside the largest.
const LEAST_SHARE: f64 = 0.2;
/// Each roll is weighed on so small a share of the games from one point.
const SHARE_FOR_A_ROLL: u64 = 5;

words! {
    pub enum Step: "step" {
        Choices = "choices",
        Luck = "luck",
        Changes = "changes",
    }
}

impl Steps {
    pub fn each(&self) -> [(Step, Estimate); 3] {
        [
            (Step::Choices, self.choices),
            (Step::Luck, self.luck),
            (Step::Changes, self.changes),
        ]
    }
}

#[derive(Serialize)]
pub struct TurningPoint {
    pub round: u16,
    pub step: Step,
    pub size: Estimate,
    /// For luck: those that did the most, in the order in which they fell.
    pub rolls: Vec<WeightyRoll>,
    /// Those whom this step lost, and those whom it brought to the goal.
    pub lost: Vec<String>,
    pub escaped: Vec<String>,
    /// Those of the lost who are still on their feet.
    pub doomed: Vec<String>,
    /// For choices: what each character would have done under ordinary play, on the same dice.
    #[serde(skip)]
    pub ordinary: Vec<(String, TurnOption)>,
}

#[derive(Serialize)]
pub struct WeightyRoll {
    pub key: String,
    pub value: String,
    /// How far it moved the metric, given the rolls before it.
    pub worth: Estimate,
    #[serde(skip)]
    pub in_words: String,
    /// What was attempted, if it is the roll of an action that the rules have.
    #[serde(skip)]
    pub action: Option<TurnOption>,
    /// Whether that attempt failed. A failure can be the lucky roll, and a success the unlucky one.
    #[serde(skip)]
    pub has_failed: Option<bool>,
}

/// In the order of the game.
pub(super) fn find(scales: Scales, rounds: &[ReviewedRound]) -> Result<Vec<TurningPoint>, Refusal> {
    let steps = rounds
        .iter()
        .enumerate()
        .flat_map(|(index, round)| round.steps.each().map(|(step, size)| (index, step, size)));
    let least = scales.points(LEAST_POINTS, scales.opening);
    let steps = steps.filter(|(.., size)| size.excludes(0.0) && size.value.abs() >= least);
    let explain = |(index, step, size)| explain(scales, index, step, size);
    largest(steps.collect(), MOST, |(.., size)| size.value)
        .into_iter()
        .map(explain)
        .collect()
}

/// Keeps their order.
fn largest<T>(mut items: Vec<T>, most: usize, size: impl Fn(&T) -> f64) -> Vec<T> {
    let mut sizes = Vec::from_iter(items.iter().map(|item| size(item).abs()));
    sizes.sort_by(|a, b| b.total_cmp(a));
    let least = sizes
        .get(most - 1)
        .copied()
        .unwrap_or(0.0)
        .max(sizes.first().map_or(0.0, |top| LEAST_SHARE * top));
    items.retain(|item| size(item).abs() >= least);
    items.truncate(most);
    items
}

fn explain(
    scales: Scales,
    index: usize,
    step: Step,
    size: Estimate,
) -> Result<TurningPoint, Refusal> {
    let record = &scales.plan.records[index];
    let mut point = TurningPoint {
        round: record.round,
        step,
        size,
        rolls: Vec::new(),
        lost: Vec::new(),
        escaped: Vec::new(),
        doomed: Vec::new(),
        ordinary: Vec::new(),
    };
    if step == Step::Choices {
        point.ordinary = ordinary_round(scales, &scales.at(Moment::Before(index))?, record)?;
    }
    if step == Step::Luck {
        let (before, rolled) = (
            scales.at(Moment::Before(index))?,
            scales.at(Moment::Rolled(index))?,
        );
        let (was, is) = (
            live_game(&before)?.values_so_far(),
            live_game(&rolled)?.values_so_far(),
        );
        let changed = |of: fn(&Loaded) -> Option<Curves>| {
            let value = |scenario, values: &[i32], who: usize| {
                Some(values[of(scenario)?.of(who).metric.index()])
            };
            let names = before.model.survival().names.iter().enumerate();
            names
                .filter(|&(who, _)| value(&before, &was, who) != value(&rolled, &is, who))
                .map(|(_, name)| name.clone())
                .collect()
        };
        point.lost = changed(|scenario| Some(scenario.model.survival().each));
        let standing = live_game(&rolled)?.in_play();
        point.doomed = point
            .lost
            .iter()
            .filter(|name| standing.contains(name) && !rolled.model.has_ended())
            .cloned()
            .collect();
        point.escaped = changed(|scenario| scenario.model.escapes());
        point.rolls = weighty_rolls(scales, &before, record, size.value)?;
    }
    Ok(point)
}

fn ordinary_round(
    scales: Scales,
    before: &Loaded,
    record: &Record,
) -> Result<Vec<(String, TurnOption)>, Refusal> {
    let (live, names) = (live_game(before)?, &before.model.survival().names);
    let undeclared = Given {
        actions: Vec::new(),
        rolls: Vec::from_iter(
            record
                .rolls
                .iter()
                .filter(|roll| live.roll_in_words(roll, before.lang()).is_some())
                .map(|roll| roll.setting("--roll")),
        ),
        ..scales.given(record, before)
    };
    // An edit of the file may have left the record's dice with nothing to stand for.
    let Ok(Round {
        outcome: Outcome::Ends { record, .. },
        ..
    }) = scales
        .simulator
        .live_round(before, &undeclared, Stops::Never, Audience::Gm)
    else {
        return Ok(Vec::new());
    };
    let done = |action: &Entry| {
        Some((
            names[live.character(&action.key)?.index()].clone(),
            live.option(&action.value)?,
        ))
    };
    Ok(record.actions.iter().filter_map(done).collect())
}

/// The round is played with more and more of its rolls known, and each is credited with the difference that it makes.
fn weighty_rolls(
    scales: Scales,
    before: &Loaded,
    record: &Record,
    luck: f64,
) -> Result<Vec<WeightyRoll>, Refusal> {
    let (mut given, trials) = (
        scales.given(record, before),
        scales.trials.div_ceil(SHARE_FOR_A_ROLL),
    );
    let (mut values, mut weighed) = (scales.forecast(before, &given, trials)?, Vec::new());
    let as_played = scales.as_played(record, before);
    let replayed = scales
        .simulator
        .live_round(before, &as_played, Stops::Never, Audience::Gm);
    let failed = match replayed.map(|round| round.outcome) {
        Ok(Outcome::Ends { failed, .. }) => Some(failed),
        _ => None,
    };
    for roll in &record.rolls {
        // One that the file no longer has a place for cannot be weighed.
        let Some(in_words) = live_game(before)?.roll_in_words(roll, before.lang()) else {
            continue;
        };
        given.rolls.push(roll.setting("--roll"));
        let with_it = scales.forecast(before, &given, trials)?;
        let worth = scales.difference(Moments::of_differences(&values, &with_it));
        if worth.estimate.value * luck > 0.0 && worth.stands_out_of(record.rolls.len()) {
            let (live, actor) = (live_game(before)?, roll.key.strip_suffix(".action"));
            let declared = record
                .actions
                .iter()
                .find(|action| Some(&*action.key) == actor);
            weighed.push(WeightyRoll {
                action: declared.and_then(|action| live.option(&action.value)),
                has_failed: actor.and_then(|actor| Some(failed?.contains(live.character(actor)?))),
                key: roll.key.clone(),
                value: roll.value.clone(),
                worth: worth.estimate,
                in_words,
            });
        }
        values = with_it;
    }
    Ok(largest(weighed, MOST_ROLLS, |roll| roll.worth.value))
}
