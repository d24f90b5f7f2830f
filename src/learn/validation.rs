//! After practice, each learner and the advice play the same fresh dice. That shows whether practice
//! helped, and how far the learners' figures differ by the luck of their learning.

use super::worker::Opening;
use crate::dice::Seed;
use crate::engine::{Aim, Game, LEARNERS, Luck, Policy, Stopped, Watch};
use crate::sim::{Queue, Tally, Totals, trial};
use crate::stats::{Moments, Z_95};
use statrs::distribution::{ContinuousCDF, StudentsT};

pub struct Validation<'a, G: Game> {
    pub game: &'a G,
    pub opening: Opening<'a, G>,
    pub seed: Seed,
    pub trials: u64,
    pub watch: &'a dyn Watch,
}

impl<G: Game> Validation<'_, G> {
    fn totals_of(&self, policy: &Policy) -> Result<Totals, Stopped> {
        let (game, queue) = (
            self.game,
            Queue::new(self.game, 1..self.trials + 1, self.watch),
        );
        let tallies = queue.share(|| {
            let mut trial = trial::start(game, Tally::new(game));
            queue.drain(|number| {
                trial::reset(&mut trial, self.seed, number);
                (self.opening)(&mut trial.state, number);
                trial::play_on(&mut trial, game.rounds(), |trial| {
                    game.practise_round(trial.round, std::slice::from_ref(policy), trial)
                });
            });
            trial.log
        });
        let mut totals = Totals::default();
        tallies.iter().for_each(|tally| totals.merge(tally));
        if self.watch.is_stopped() {
            Err(Stopped)
        } else {
            Ok(totals)
        }
    }

    /// A learner who does no better than the advice plays the advice.
    pub fn judge(&self, policies: &mut [Policy; LEARNERS], aim: &Aim) -> Result<Luck, Stopped> {
        let score = |totals: &Totals| -> f64 {
            aim.iter()
                .map(|&(metric, weight)| weight * totals.at_the_end(self.game, metric).average())
                .sum()
        };
        let (advised, mut learners) = (self.totals_of(&Policy::untrained())?, Vec::new());
        for policy in policies {
            let learned =
                Some(self.totals_of(policy)?).filter(|learned| score(learned) > score(&advised));
            if learned.is_none() {
                *policy = Policy::untrained();
            }
            learners.push(learned);
        }

        // So few learners tell their spread only roughly, which Student's t allows for.
        let count = LEARNERS as f64;
        let allowance =
            StudentsT::new(0.0, 1.0, count - 1.0).map_or(1.0, |t| t.inverse_cdf(0.975) / *Z_95);
        let of_metric = |(id, _)| {
            let curves = learners
                .iter()
                .map(|totals| totals.as_ref().unwrap_or(&advised).moments(self.game, id));
            let curves =
                Vec::from_iter(curves.map(|points| Vec::from_iter(points.map(Moments::average))));
            let of_point = |point: usize| {
                // Measured from the first, so that equal figures have no spread at all.
                let values = || curves.iter().map(|curve| curve[point] - curves[0][point]);
                let mean = values().sum::<f64>() / count;
                let variance = values()
                    .map(|value| (value - mean) * (value - mean))
                    .sum::<f64>()
                    / (count - 1.0);
                allowance * (variance / count).sqrt()
            };
            (0..curves[0].len()).map(of_point).collect()
        };
        Ok(Luck(self.game.metrics().iter().map(of_metric).collect()))
    }
}
