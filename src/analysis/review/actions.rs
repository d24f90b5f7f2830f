//! Each declared action against the best that the character could have done instead.

use super::Scales;
use crate::analysis::{Refusal, live_game};
use crate::engine::{CharacterId, Id, MetricId, TurnOption};
use crate::live::{Given, Record};
use crate::model::Loaded;
use crate::stats::{Difference, Estimate, Moments};
use serde::Serialize;

/// For each character.
const POINTS_OF_A_MISTAKE: f64 = 5.0;
/// A position is lost if even the best action gains less than this share of what is still at stake.
const HOPE_IN_A_LOST_POSITION: f64 = 0.1;
/// The rivals play so small a share of the games from one point, and so many of them go on.
const HEATS: [(u64, usize); 2] = [(40, 3), (8, 1)];
/// The share for the winner's match with the declared action. Those dice had no part in picking it.
const FINAL: u64 = 2;

#[derive(Serialize)]
pub struct JudgedAction {
    pub name: String,
    pub action: String,
    /// The same as `action`, if nothing was found to be better.
    pub best: String,
    pub cost: Estimate,
    pub mistake: bool,
    pub excuse: Option<Excuse>,
    /// `action` and `best`; None for an improvised action.
    #[serde(skip)]
    pub options: Option<[TurnOption; 2]>,
}

/// Why an action is not called a mistake, whatever it cost.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Excuse {
    /// Only the GM knows what it could have done.
    Improvised,
    LostPosition,
    /// What it cost in the metric was the price of an objective, or of people saved.
    ForTheCause,
    /// The better action would have cost the character much of their own chance.
    ForOneself,
    /// It was the worse only because of events to come.
    Unforeseeable,
}

/// One character's turn in a round, with the others' actions as they were declared.
struct Turn<'a> {
    scales: Scales<'a>,
    before: &'a Loaded,
    given: &'a Given,
    place: usize,
    who: CharacterId,
    /// The action is work on an objective, or the step to one.
    is_an_errand: bool,
}

/// `declared` is the metric in each trial that begins with the actions as they were.
pub(super) fn judge(
    scales: Scales,
    before: &Loaded,
    record: &Record,
    given: &Given,
    declared: &[i32],
) -> Result<Vec<JudgedAction>, Refusal> {
    let typed = || {
        given
            .actions
            .iter()
            .enumerate()
            .filter(|(_, action)| !action.value.is_empty())
    };
    if typed().next().is_none() {
        return Ok(Vec::new());
    }
    let played = scales.as_played(record, before);
    let (live, alternatives) = (
        live_game(before)?,
        scales.simulator.alternatives(before, given, &played)?,
    );
    let mut judged = Vec::new();
    for (place, action, who) in typed()
        .filter_map(|(place, action)| Some((place, &action.value, live.character(&action.key)?)))
    {
        let own = live.option(action);
        let mut verdict = JudgedAction {
            name: before.model.survival().names[who.index()].clone(),
            action: action.clone(),
            best: action.clone(),
            cost: Estimate::exact(0.0),
            mistake: false,
            excuse: own.is_none().then_some(Excuse::Improvised),
            options: None,
        };
        if own.is_some() {
            Turn {
                scales,
                before,
                given,
                place,
                who,
                is_an_errand: live.is_an_errand(who, action),
            }
            .weigh(&mut verdict, &alternatives[who.index()], declared)?;
        }
        verdict.options = own.zip(live.option(&verdict.best)).map(Into::into);
        judged.push(verdict);
    }
    Ok(judged)
}

impl Turn<'_> {
    fn with(&self, action: &str) -> Given {
        let mut given = self.given.clone();
        action.clone_into(&mut given.actions[self.place].value);
        given
    }

    /// Of equals, the one that was declared.
    fn best<'a>(
        &self,
        declared: &'a String,
        alternatives: &'a [String],
    ) -> Result<&'a String, Refusal> {
        let mut rivals = Vec::from_iter(
            [declared]
                .into_iter()
                .chain(alternatives.iter().filter(|other| *other != declared)),
        );
        for (heat, (share, going_on)) in (1..).zip(HEATS) {
            let scales = Scales {
                simulator: self.scales.simulator.on_fresh_dice(heat),
                ..self.scales
            };
            let score = |action: &'a String| {
                let values = scales.forecast(
                    self.before,
                    &self.with(action),
                    scales.trials.div_ceil(share),
                )?;
                Ok((
                    values
                        .into_iter()
                        .map(|value| i64::from(-scales.sign() * value))
                        .sum::<i64>(),
                    action,
                ))
            };
            let mut scores = rivals
                .into_iter()
                .map(score)
                .collect::<Result<Vec<_>, Refusal>>()?;
            scores.sort_by_key(|(loss, action)| (*loss, *action != declared));
            rivals = scores
                .into_iter()
                .take(going_on)
                .map(|(_, action)| action)
                .collect();
        }
        Ok(rivals[0])
    }

    /// How much worse the first did than the second.
    fn cost(&self, declared: &[i32], better: &[i32]) -> Difference {
        let gains = Moments::of_differences(&declared[..better.len()], better);
        self.scales.difference(if self.scales.sign() > 0 {
            gains
        } else {
            gains.negated()
        })
    }

    fn is_grave(&self, cost: Difference) -> bool {
        let actions = self
            .scales
            .plan
            .records
            .iter()
            .flat_map(|record| &record.actions)
            .filter(|action| action.typed);
        cost.estimate.value >= self.scales.points(POINTS_OF_A_MISTAKE, self.before)
            && cost.stands_out_of(actions.count())
    }

    fn weigh(
        &self,
        verdict: &mut JudgedAction,
        alternatives: &[String],
        declared: &[i32],
    ) -> Result<(), Refusal> {
        let (scales, best) = (self.scales, self.best(&verdict.action, alternatives)?);
        if *best == verdict.action {
            return Ok(());
        }
        let (instead, trials) = (self.with(best), scales.trials.div_ceil(FINAL));
        let better = scales.forecast(self.before, &instead, trials)?;
        let cost = self.cost(declared, &better);
        if cost.estimate.value <= 0.0 {
            return Ok(());
        }
        (verdict.best, verdict.cost) = (best.clone(), cost.estimate);
        if self.is_grave(cost) {
            let blind = self
                .before
                .with(&[live_game(self.before)?.without_surprises()])?;
            self.before.lend_skill(&blind);
            let unwarned = |given| scales.forecast(&blind, given, trials);
            verdict.excuse = match self.is_lost(declared, &better) {
                true => Some(Excuse::LostPosition),
                false if self.is_an_errand || self.serves_the_aim(&instead, trials)? => {
                    Some(Excuse::ForTheCause)
                }
                false if self.saves_their_own_life(&instead, trials)? => Some(Excuse::ForOneself),
                false => (!self.is_grave(self.cost(&unwarned(self.given)?, &unwarned(&instead)?)))
                    .then_some(Excuse::Unforeseeable),
            };
            verdict.mistake = verdict.excuse.is_none();
        }
        Ok(())
    }

    /// Whether it did notably more for the objectives and groups, as ordinary play weighs them. Whether that was
    /// worth its price is for the players to say.
    fn serves_the_aim(&self, instead: &Given, trials: u64) -> Result<bool, Refusal> {
        let model = &self.before.model;
        let (mut aim, stakes) = (model.aim(), model.stakes());
        aim.retain(|(id, _)| stakes.contains(id));
        Ok(!aim.is_empty() && self.gains_in(&aim, instead, trials)?)
    }

    /// Nobody is faulted for declining to risk their character for the others.
    fn saves_their_own_life(&self, instead: &Given, trials: u64) -> Result<bool, Refusal> {
        let own = self.before.model.survival().comes_through(self.who);
        self.gains_in(&[(own, 1.0)], instead, trials)
    }

    /// Whether the declared action does notably more for an aim than the other.
    fn gains_in(
        &self,
        aim: &[(MetricId, f64)],
        instead: &Given,
        trials: u64,
    ) -> Result<bool, Refusal> {
        const POINTS: f64 = 100.0;
        let read = |values: &[i32]| {
            let terms = aim
                .iter()
                .map(|&(id, weight)| weight * f64::from(values[id.index()]));
            (POINTS * terms.sum::<f64>()).round() as i32
        };
        let mean = |given| {
            let values =
                self.scales
                    .simulator
                    .forecast(self.before, given, &read, 1..trials + 1)?;
            Ok::<_, Refusal>(Moments::from_iter(values).average())
        };
        Ok(mean(self.given)? - mean(instead)? >= POINTS_OF_A_MISTAKE)
    }

    /// What is still at stake is the span of all the endings that were seen.
    fn is_lost(&self, declared: &[i32], better: &[i32]) -> bool {
        let sign = self.scales.sign();
        let endings = || declared.iter().chain(better).map(|value| sign * value);
        let [worst, best] =
            [endings().min(), endings().max()].map(|ending| f64::from(ending.unwrap_or(0)));
        let hope = Moments::from_iter(better.iter().map(|value| sign * value)).average();
        hope - worst < HOPE_IN_A_LOST_POSITION * (best - worst)
    }
}
