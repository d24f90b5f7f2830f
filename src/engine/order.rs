//! Who goes first. Under a rotating order each trial is a game of its own list of characters.

use super::{CharacterId, Game, Id, MetricId};
use crate::text::words;
use std::collections::HashMap;
use std::sync::OnceLock;

words! {
    pub enum TurnOrder: "turn-order" {
        Listed = "listed" | "по списку",
        Rotating = "rotating" | "по кругу",
    }
}

/// The scenario with its party listed from another character on.
pub struct Rotation<G> {
    pub game: G,
    /// For each of its metrics, the same one in the scenario as listed.
    pub as_listed: Vec<MetricId>,
}

/// A game's rotations, made when they are first played.
pub struct OtherOrders<G>(OnceLock<Vec<Rotation<G>>>);

impl<G> Default for OtherOrders<G> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<G: Game> Rotation<G> {
    fn new(listed: &G, first: CharacterId) -> Self {
        let game = listed.beginning_with(first);
        let by_name: HashMap<_, _> = listed
            .metrics()
            .iter()
            .map(|(id, metric)| (&metric.name, id))
            .collect();
        // Names with dots in them can coincide, but only among metrics that keep their place.
        let as_listed = game.metrics().iter().map(|(id, metric)| {
            if listed.metrics()[id].name == metric.name {
                id
            } else {
                by_name[&metric.name]
            }
        });
        Self {
            as_listed: as_listed.collect(),
            game,
        }
    }

    /// Puts one value for each of its metrics in the listed scenario's order.
    pub fn relist<T: Copy>(&self, values: &[T], relisted: &mut [T]) {
        for (id, &value) in self.as_listed.iter().zip(values) {
            relisted[id.index()] = value;
        }
    }
}

/// The orders that trials take in turn after the listed one; none unless the order rotates.
pub fn rotations<G: Game>(game: &G) -> &[Rotation<G>] {
    match game.turn_order() {
        (TurnOrder::Listed, _) => &[],
        (TurnOrder::Rotating, others) => others.0.get_or_init(|| {
            let later = CharacterId::first(game.survival().names.len()).skip(1);
            later.map(|first| Rotation::new(game, first)).collect()
        }),
    }
}

/// Which of `rotations` a trial is played in; None for the order listed. Trials count from 1.
pub fn rotation_of(trial: u64, rotations: usize) -> Option<usize> {
    (((trial + rotations as u64) % (rotations as u64 + 1)) as usize).checked_sub(1)
}

/// The order of turns that one trial is played in.
pub struct Seating<'a, G> {
    pub game: &'a G,
    rotation: Option<&'a Rotation<G>>,
    /// The place in the file of whoever goes first.
    first: usize,
}

impl<'a, G: Game> Seating<'a, G> {
    pub fn of(listed: &'a G, trial: u64) -> Self {
        let others = rotations(listed);
        let index = rotation_of(trial, others.len());
        let rotation = index.map(|index| &others[index]);
        Self {
            game: rotation.map_or(listed, |rotation| &rotation.game),
            rotation,
            first: index.map_or(0, |index| index + 1),
        }
    }

    /// Who the character in this place of the file is in [`Seating::game`].
    pub fn seat(&self, listed: usize) -> CharacterId {
        let size = self.game.survival().names.len();
        CharacterId::new((listed + size - self.first) % size)
    }

    /// Puts one value for each metric of [`Seating::game`] in the listed scenario's order.
    pub fn relist<T: Copy>(&self, values: &[T], relisted: &mut [T]) {
        match self.rotation {
            Some(rotation) => rotation.relist(values, relisted),
            None => relisted.copy_from_slice(values),
        }
    }
}
