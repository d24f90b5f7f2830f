//! Samples a scenario whose order of turns rotates: each order has its own game and its own tally.

use super::{Sampler, Tally, trial};
use crate::dice::{Seed, Seeded};
use crate::engine::{Game, Rotation, Trial, rotation_of};

type Tallied<'a, G> = Trial<'a, G, Seeded, Tally>;

pub struct Rotating<'a, G: Game> {
    listed: Tallied<'a, G>,
    others: Vec<(&'a Rotation<G>, Tallied<'a, G>)>,
    values: Vec<i32>,
}

impl<'a, G: Game> Rotating<'a, G> {
    pub fn new(game: &'a G, rotations: &'a [Rotation<G>]) -> Self {
        let start = |game: &'a G| trial::start(game, Tally::new(game));
        Self {
            listed: start(game),
            others: rotations
                .iter()
                .map(|rotation| (rotation, start(&rotation.game)))
                .collect(),
            values: vec![0; game.metrics().count()],
        }
    }
}

impl<G: Game> Sampler for Rotating<'_, G> {
    fn play(&mut self, seed: Seed, number: u64) -> &[i32] {
        let Some(index) = rotation_of(number, self.others.len()) else {
            return self.listed.play(seed, number);
        };
        let (rotation, trial) = &mut self.others[index];
        rotation.relist(trial.play(seed, number), &mut self.values);
        &self.values
    }

    fn into_tally(self: Box<Self>) -> Tally {
        let (mut tally, metrics) = (self.listed.log, self.listed.game.metrics());
        for (rotation, trial) in &self.others {
            for (id, metric) in rotation.game.metrics().iter() {
                let listed = rotation.as_listed[id.index()];
                tally.absorb(
                    &trial.log,
                    (id, metric.curve),
                    (listed, metrics[listed].curve),
                );
            }
            tally.trials += trial.log.trials;
        }
        tally
    }
}
