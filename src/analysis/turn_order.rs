//! Whether the order in which a file lists its party decides who survives.

use super::caveats::{Caveat, Scope, Trouble};
use super::{Approach, Refusal, Simulator};
use crate::engine::SampleSize;
use crate::model::Model;
use crate::stats::Estimate;

/// A difference in someone's chance to survive that a reader should be told of.
const WORTH_TELLING: f64 = 0.03;
/// The games for all the orders together: a small share of a default run.
const MOST_GAMES: u64 = 48_000;
/// For a run of fewer games than that, which is meant to be quick.
const LEAST_GAMES: u64 = 8_000;
/// In a large scenario the games are fewer, to keep within this many turns.
const MOST_TURNS: u64 = 4_000_000;

/// The character whose survival moves most with the order of turns.
#[derive(PartialEq)]
pub struct OrderEffect {
    pub name: String,
    pub lowest: Estimate,
    pub highest: Estimate,
}

impl OrderEffect {
    fn size(&self) -> f64 {
        self.highest.value - self.lowest.value
    }
}

/// The caveat about the order of turns, if one is due. It is not worth a practice of its own.
pub fn caveat(
    model: &dyn Model,
    scope: Scope,
    size: SampleSize,
    simulator: Simulator,
) -> Result<Option<Caveat>, Refusal> {
    if model
        .lesson()
        .is_some_and(|lesson| lesson.skill.policy().is_none())
    {
        return Ok(None);
    }
    let effect = order_effect(model, size, simulator)?;
    Ok(effect.map(|effect| Caveat {
        scope,
        trouble: Trouble::TurnOrder(effect),
    }))
}

/// Plays the party listed from each character in turn. None if the order rotates already, or
/// moves nobody's survival by much and beyond noise.
fn order_effect(
    model: &dyn Model,
    size: SampleSize,
    simulator: Simulator,
) -> Result<Option<OrderEffect>, Refusal> {
    let names = &model.survival().names;
    let affordable = MOST_TURNS / (u64::from(model.rounds()) * names.len() as u64);
    let wanted = match size {
        SampleSize::Games(..MOST_GAMES) => LEAST_GAMES,
        _ => MOST_GAMES,
    };
    let approach = Approach::trials((wanted.min(affordable) / names.len() as u64).max(1));
    // For each order, each character's chance as the file lists them.
    let mut chances: Vec<Vec<Estimate>> = Vec::new();
    for (first, order) in model.fixed_orders().enumerate() {
        let results = simulator.results(order.as_ref(), approach)?;
        let survival = (0..names.len()).map(|who| results.of(order.survival().each.of(who)));
        let mut survival: Vec<Estimate> = survival.collect();
        survival.rotate_right(first);
        chances.push(survival);
    }
    let effect = |(who, name): (usize, &String)| {
        let by_value = |a: &Estimate, b: &Estimate| a.value.total_cmp(&b.value);
        let own = || chances.iter().map(|order| order[who]);
        Some(OrderEffect {
            name: name.clone(),
            lowest: own().min_by(by_value)?,
            highest: own().max_by(by_value)?,
        })
    };
    let effects = names.iter().enumerate().filter_map(effect);
    // The extremes of many noisy figures lie far apart by chance, and the more so the more there are.
    let noise = |effect: &OrderEffect| {
        (effect.lowest.margin() + effect.highest.margin()) * (1.0 + (names.len() as f64).ln() / 4.0)
    };
    Ok(effects
        .filter(|effect| effect.size() > WORTH_TELLING.max(noise(effect)))
        .max_by(|a, b| a.size().total_cmp(&b.size())))
}
