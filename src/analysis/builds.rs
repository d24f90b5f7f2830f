//! Every way of building one character, ranked on the same dice.

use super::caveats::{Caveat, Gathering};
use super::race::{Length, Placing, Race, Runner, Side};
use super::refusal::{character_named, metric_named};
use super::tradeoffs::Shift;
use super::vary::refuse_too_many;
use super::{Approach, ByName, Provenance, Refusal, Simulator, bad_input, tradeoffs};
use crate::engine::{CharacterId, Id, Metric};
use crate::model::Loaded;
use crate::scenario::fields::MAX_MODIFIER;
use crate::scenario::{Setting, key_of, spelt};
use crate::text::listed;
use serde::Serialize;
use serde_json::Value;
use std::ops::RangeInclusive;

const GAMES_IN_ALL: u64 = 2_000_000;
const GAMES_EACH: RangeInclusive<u64> = 10_000..=200_000;
const TRIALS_FOR_WARNINGS: u64 = 5_000;
const TRIALS_FOR_TRADEOFFS: u64 = 20_000;
/// Unless the character has a lower stat, or the points call for one.
const LOWEST_STAT: i64 = -1;

/// What there is to share out. What is not given is as the character has it.
pub struct Allowance {
    pub points: Option<i64>,
    pub range: Option<RangeInclusive<i64>>,
    pub dice: Option<Vec<String>>,
}

#[derive(Serialize)]
pub struct Builds {
    pub metric: Metric,
    pub who: String,
    /// The best first.
    pub builds: Vec<Build>,
    /// Those that the scenario does not allow, as when the file gives more health than they have.
    pub left_out: usize,
    /// What the best costs, against the build in the file.
    pub gives_up: Vec<Shift>,
    #[serde(skip)]
    pub provenance: Provenance,
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

#[derive(Serialize)]
pub struct Build {
    pub set: ByName<Value>,
    #[serde(flatten)]
    pub placing: Placing,
    /// The place in the list of a build that is better beyond noise both for the character and for the party.
    pub dominated_by: Option<usize>,
    pub as_written: bool,
}

pub struct BuildsPlan<'a> {
    scenario: &'a Loaded,
    who: CharacterId,
    metric: &'a Metric,
    keys: Vec<String>,
    variants: Vec<Loaded>,
    left_out: usize,
}

fn stats_of(scenario: &Loaded, who: CharacterId) -> Vec<Value> {
    let resolved = scenario.model.resolved();
    scenario
        .system
        .stats
        .keys()
        .map(|stat| resolved["party"][who.index()][stat].clone())
        .collect()
}

/// Every list of so many numbers of the range that add up to the points.
fn spreads(count: usize, points: i64, range: &RangeInclusive<i64>) -> Vec<Vec<String>> {
    if count == 0 {
        return Vec::from_iter((points == 0).then(Vec::new));
    }
    let beginning_with = |first: i64| {
        spreads(count - 1, points - first, range)
            .into_iter()
            .map(move |rest| [vec![first.to_string()], rest].concat())
    };
    range.clone().rev().flat_map(beginning_with).collect()
}

/// Every different list of so many of the dice.
fn assignments(count: usize, dice: &[String]) -> Vec<Vec<String>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let firsts = (0..dice.len()).filter(|&index| !dice[..index].contains(&dice[index]));
    let beginning_with = |index: usize| {
        let rest = assignments(count - 1, &[&dice[..index], &dice[index + 1..]].concat());
        rest.into_iter()
            .map(move |rest| [vec![dice[index].clone()], rest].concat())
    };
    firsts.flat_map(beginning_with).collect()
}

impl<'a> BuildsPlan<'a> {
    pub fn new(
        scenario: &'a Loaded,
        who: &str,
        allowance: Allowance,
        metric: &str,
    ) -> Result<Self, Refusal> {
        let (who, (_, metric)) = (
            character_named(scenario, who)?,
            metric_named(scenario, metric)?,
        );
        let name = &scenario.model.survival().names[who.index()];
        let keys: Vec<String> = scenario
            .system
            .stats
            .keys()
            .map(|stat| key_of(&["party", name, stat]))
            .collect();
        let own = stats_of(scenario, who);
        let numbers: Option<Vec<i64>> = own.iter().map(Value::as_i64).collect();
        let (flag, lists) = match (numbers, allowance) {
            (
                Some(own),
                Allowance {
                    points,
                    range,
                    dice: None,
                },
            ) => {
                let (points, count) = (points.unwrap_or(own.iter().sum()), own.len() as i64);
                let lowest = own
                    .iter()
                    .copied()
                    .fold(LOWEST_STAT.min(points.div_euclid(count)), i64::min);
                let highest = (points - (count - 1) * lowest).min(MAX_MODIFIER);
                (
                    "--range",
                    spreads(keys.len(), points, &range.unwrap_or(lowest..=highest)),
                )
            }
            (
                None,
                Allowance {
                    points: None,
                    range: None,
                    dice,
                },
            ) => {
                // `8` and `d8` are one die.
                let spelling = |die: String| {
                    Ok(spelt(
                        &stats_of(
                            &scenario.with(&[Setting::new("--dice", &keys[0], &die)])?,
                            who,
                        )[0],
                    ))
                };
                let dice = dice.unwrap_or_else(|| own.iter().map(spelt).collect());
                let dice = dice
                    .into_iter()
                    .map(spelling)
                    .collect::<Result<Vec<_>, Refusal>>()?;
                ("--dice", assignments(keys.len(), &dice))
            }
            (None, _) => return Err(bad_input!(scenario.lang(), "builds-takes-dice")),
            _ => return Err(bad_input!(scenario.lang(), "builds-takes-points")),
        };
        refuse_too_many(lists.len(), scenario.lang())?;
        let (mut variants, mut problems) = (Vec::new(), Vec::new());
        for values in &lists {
            let settings: Vec<Setting> = keys
                .iter()
                .zip(values)
                .map(|(key, value)| Setting::new(flag, key, value))
                .collect();
            match scenario.with(&settings) {
                Ok(variant) => variants.push(variant),
                Err(found) => problems.push(found),
            }
        }
        if variants.is_empty() {
            return Err(match (problems.pop(), flag) {
                (Some(problems), _) => problems.into(),
                (None, "--dice") => bad_input!(scenario.lang(), "builds-few-dice"),
                (None, _) => bad_input!(scenario.lang(), "builds-no-spread"),
            });
        }
        Ok(Self {
            scenario,
            who,
            metric,
            keys,
            variants,
            left_out: problems.len(),
        })
    }

    pub fn run(&self, simulator: Simulator) -> Result<Builds, Refusal> {
        let (model, count) = (self.scenario.model.as_ref(), self.variants.len());
        let usual = (GAMES_IN_ALL / count as u64 / 1000 * 1000)
            .clamp(*GAMES_EACH.start(), *GAMES_EACH.end());
        let size = simulator.approach_for(model, usual, count)?.fixed_size();
        let (gathering, mut runners) = (Gathering::new(self.scenario), Vec::new());
        let for_warnings = Approach::trials(simulator.affordable_trials(
            model,
            simulator.at_most_asked(TRIALS_FOR_WARNINGS),
            10 * count,
        )?);
        for (number, variant) in self.variants.iter().enumerate() {
            let stats = self
                .scenario
                .system
                .stats
                .keys()
                .zip(stats_of(variant, self.who));
            let name = listed(stats.map(|(stat, value)| format!("{stat}={}", spelt(&value))));
            gathering.add(
                number,
                &name,
                variant,
                &simulator.results(variant.model.as_ref(), for_warnings)?,
            );
            runners.push(Runner::new(
                variant.model.as_ref(),
                metric_named(variant, &self.metric.name)?.0,
                self.who,
            ));
        }
        let race = Race::run(&runners, Length::Each(size), simulator)?;
        let (placings, own) = (race.placings(), stats_of(self.scenario, self.who));
        let build = |placing: &Placing| {
            let leads = placings.iter().flat_map(|other| {
                [Side::Party, Side::Own].map(|side| race.lead(other.runner, placing.runner, side))
            });
            let stats = stats_of(&self.variants[placing.runner], self.who);
            Build {
                placing: placing.clone(),
                dominated_by: race
                    .are_real(&Vec::from_iter(leads))
                    .chunks(2)
                    .position(|sides| sides == [true; 2]),
                as_written: stats == own,
                set: self.keys.iter().cloned().zip(stats).collect(),
            }
        };
        let caveats = gathering.finish();
        let aside = Approach::trials(simulator.affordable_trials(
            model,
            simulator.at_most_asked(TRIALS_FOR_TRADEOFFS),
            20,
        )?);
        let best = self.variants[placings[0].runner].model.as_ref();
        let (before, after) = (
            simulator.results(model, aside)?,
            simulator.results(best, aside)?,
        );
        Ok(Builds {
            metric: self.metric.clone(),
            who: model.survival().names[self.who.index()].clone(),
            builds: placings.iter().map(build).collect(),
            left_out: self.left_out,
            gives_up: tradeoffs::given_up((model, &before), (best, &after)),
            provenance: simulator.provenance(size.into()),
            caveats,
        })
    }
}
