//! The weights being learned, and the way that practice says they should move.

use super::explorer::Step;

use crate::engine::{MAX_OPTIONS, Policy, ROWS, Row};
use wide::f32x4;

/// For each weight, the sum over some decisions of how much raising it would have paid.
pub struct Gradient {
    rows: Vec<[i32; MAX_OPTIONS]>,
    is_touched: Vec<bool>,
}

impl Gradient {
    const UNIT: f32 = 2048.0;
    /// A game counts for no more than this, so that no sum overflows.
    const LARGEST_ADVANTAGE: f32 = 32.0;

    pub fn new() -> Self {
        Self {
            rows: vec![[0; MAX_OPTIONS]; ROWS],
            is_touched: vec![false; ROWS],
        }
    }

    /// Leans towards what was taken by its `advantage`, and towards even chances by `entropy_bonus`.
    pub fn add(&mut self, step: &Step, advantage: f32, entropy_bonus: f32) {
        let advantage = advantage.clamp(-Self::LARGEST_ADVANTAGE, Self::LARGEST_ADVANTAGE);
        let mut change = [0; MAX_OPTIONS];
        let slopes = step
            .towards_what_was_taken
            .as_chunks::<4>()
            .0
            .iter()
            .zip(step.towards_even_chances.as_chunks::<4>().0);
        for (change, (&taken, &even)) in change.as_chunks_mut().0.iter_mut().zip(slopes) {
            let slope = f32x4::from_array(taken) * (advantage * Self::UNIT)
                + f32x4::from_array(even) * (entropy_bonus * Self::UNIT);
            *change = slope.fast_trunc_int().to_array();
        }
        for row in step.rows() {
            self.is_touched[row.index()] = true;
            for (sum, change) in self.rows[row.index()].iter_mut().zip(change) {
                *sum = sum.wrapping_add(change);
            }
        }
    }

    /// Takes a row out, and adds it to `sum`.
    fn drain(&mut self, row: Row, sum: &mut [i32; MAX_OPTIONS]) {
        if std::mem::take(&mut self.is_touched[row.index()]) {
            for (sum, part) in sum
                .iter_mut()
                .zip(std::mem::take(&mut self.rows[row.index()]))
            {
                *sum = sum.wrapping_add(part);
            }
        }
    }
}

/// One row of weights, with Adam's running means of their gradients and of those squared.
#[derive(Default)]
struct AdamRow {
    weights: [f32; MAX_OPTIONS],
    first_moment: [f32; MAX_OPTIONS],
    second_moment: [f32; MAX_OPTIONS],
    steps: i32,
}

pub struct Weights {
    rows: Vec<Option<Box<AdamRow>>>,
    /// The same weights, rounded.
    pub policy: Policy,
}

impl Weights {
    pub fn new() -> Self {
        Self {
            rows: (0..ROWS).map(|_| None).collect(),
            policy: Policy::untrained(),
        }
    }

    /// Takes one step of Adam, and empties the gradients. `left` is the share of practice to come.
    pub fn adam_step(&mut self, gradients: &mut [&mut Gradient], left: f32) {
        /// How much of its past each running mean keeps.
        const BETA_1: f32 = 0.8;
        const BETA_2: f32 = 0.99;
        /// Large for Adam, so that a row seen in few games moves little.
        const EPSILON: f32 = 1.0;
        let rate = 0.01 + 0.07 * left;
        let mut touched = vec![false; ROWS];
        for gradient in gradients.iter() {
            touched
                .iter_mut()
                .zip(&gradient.is_touched)
                .for_each(|(any, own)| *any |= own);
        }
        for row in (0..ROWS)
            .filter(|&row| touched[row])
            .map(|row| Row(row as u16))
        {
            let mut sum = [0; MAX_OPTIONS];
            gradients
                .iter_mut()
                .for_each(|gradient| gradient.drain(row, &mut sum));
            let learning = self.rows[row.index()].get_or_insert_default();
            learning.steps += 1;
            let unbias = (1.0 - BETA_2.powi(learning.steps)).recip();
            for (lane, sum) in sum.into_iter().enumerate() {
                let slope = sum as f32 / Gradient::UNIT;
                let (first_moment, second_moment) = (
                    &mut learning.first_moment[lane],
                    &mut learning.second_moment[lane],
                );
                *first_moment += (1.0 - BETA_1) * (slope - *first_moment);
                *second_moment += (1.0 - BETA_2) * (slope * slope - *second_moment);
                let step = rate * *first_moment / ((*second_moment * unbias).sqrt() + EPSILON);
                learning.weights[lane] = (learning.weights[lane] + step)
                    .clamp(-Policy::LARGEST_WEIGHT, Policy::LARGEST_WEIGHT);
            }
            self.policy.rows[row.index()].0 = learning
                .weights
                .map(|weight| (weight * Policy::UNIT) as i16);
        }
    }
}
